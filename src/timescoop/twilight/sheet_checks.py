"""Checking a sheet against a book. Names come out in their proper spelling."""

from collections.abc import Mapping

from timescoop.engine.content import Fault, Faults, refusal_of, validate
from timescoop.engine.errors import BadInput
from timescoop.engine.game import Json
from timescoop.engine.names import key, quoted, suggestion
from timescoop.engine.toml_lines import Location
from timescoop.twilight.book import Book
from timescoop.twilight.sheet import MOST_LEVEL, NATIVE_LEVEL, Sheet, Weapon
from timescoop.twilight.skills import ARMED, ATTRIBUTES, LANGUAGE, branch, weapon_in


def sheet_for(book: Book, given: Json) -> Sheet:
    """The sheet that a move or a query holds."""
    faults = Faults()
    sheet = checked_sheet(book, validate(Sheet, given, "The sheet"), faults)
    if faults:
        raise refusal_of(faults, "The sheet", given)
    return sheet


def need_level(what: str, level: object) -> int:
    if type(level) is not int or not 0 <= level <= MOST_LEVEL:
        raise BadInput(f"{what} cannot be {quoted(str(level))}.", f"Give a whole number from 0 to {MOST_LEVEL}.")
    return level


def loose_sheet(book: Book, levels: Mapping[str, int]) -> Sheet:
    """For someone who is only a few levels. An attribute that is not given is 0, like a skill."""
    given: dict[str, int] = {}
    for name, level in levels.items():
        asset = book.assets.named(name)
        if asset in given:
            raise BadInput(f"{asset} is given twice.", "Leave one out.")
        given[asset] = need_level(asset, level)
    attributes = {name.lower(): given.pop(name, 0) for name in ATTRIBUTES}
    return _with_specialities(Sheet(name="Someone").but(**attributes, skills=given))


def checked_sheet(book: Book, sheet: Sheet, faults: Faults, place: Location = ()) -> Sheet:
    sheet = _with_specialities(sheet)
    native: list[str] = []
    for number, name in enumerate(sheet.native):
        with faults.at(*place, "native", number):
            native.append(language_named(book, name))
    skills = _by_skill(book, sheet.skills, faults, (*place, "skills"))
    points = _by_skill(book, sheet.skill_points, faults, (*place, "skill_points"))
    # A native language needs no level of its own.
    skills = dict.fromkeys((branch(LANGUAGE, each) for each in native), NATIVE_LEVEL) | skills
    weapons = [_weapon(book, each, faults, (*place, "weapons", number)) for number, each in enumerate(sheet.weapons)]
    # TW-EXPERT-melee-choice
    specialities = [number for number, each in enumerate(weapons) if each.speciality]
    faults += (
        Fault((*place, "weapons", number), "only one weapon can be a speciality.") for number in specialities[1:]
    )
    return sheet.but(
        skills=dict(sorted(skills.items())),
        skill_points=dict(sorted(points.items())),
        native=tuple(dict.fromkeys(native)),
        weapons=tuple(weapons),
    )


def _by_skill(book: Book, given: Mapping[str, int], faults: Faults, place: Location) -> dict[str, int]:
    """Under the skills' proper names, and without those that are 0."""
    found: dict[str, int] = {}
    for name, number in given.items():
        with faults.at(*place, name):
            if (skill := book.assets.skill(name)) in found:
                raise BadInput(f"{skill} is there twice.", "Remove one.")
            found[skill] = number
    return {skill: number for skill, number in found.items() if number}


def _with_specialities(sheet: Sheet) -> Sheet:
    """The book writes one among the skills: `Melee Combat (Armed: Knife)`."""
    weapons, skills = {key(each.name): each for each in sheet.weapons}, dict[str, int]()
    for name, level in sheet.skills.items():
        if weapon := weapon_in(name):
            weapons[key(weapon)] = Weapon.model_construct(name=weapon, kind="Melee", speciality=True)
        skills[ARMED if weapon and ARMED not in sheet.skills else name] = level
    return sheet.but(skills=skills, weapons=tuple(weapons.values()))


def language_named(book: Book, name: str) -> str:
    found = [each for each in book.languages if key(name) in (key(each), key(branch(LANGUAGE, each)))]
    if not found:
        raise BadInput(f"There is no language called {quoted(name)}.", suggestion(name, book.languages))
    return found[0]


def _weapon(book: Book, weapon: Weapon, faults: Faults, place: Location) -> Weapon:
    if weapon.kind is None and (stock := book.weapons.get(key(weapon.name))):
        weapon = weapon.model_copy(update={"kind": stock.kind})
    if weapon.kind is None:
        example = quoted(f"{weapon.name} (Rifle)")
        faults.append(Fault(place, f"say which skill it uses, as in {example}: Rifle, Pistol, Melee or Other."))
    elif weapon.expertise and not weapon.is_firearm:
        faults.append(Fault(place, "only a rifle or a pistol can have levels of expertise."))
    elif weapon.speciality and weapon.kind != "Melee":
        faults.append(Fault(place, "only a melee weapon can be a speciality."))
    return weapon
