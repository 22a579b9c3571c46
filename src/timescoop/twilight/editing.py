"""Checking what is added to a book, and sheets against one. Names come out in their proper spelling."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeAlias

from timescoop.engine.content import Fault, refusal_of, validate
from timescoop.engine.errors import BadInput
from timescoop.engine.game import Json
from timescoop.engine.names import key, quoted, slug, suggestion
from timescoop.engine.toml_lines import Location
from timescoop.twilight.book import Book
from timescoop.twilight.catalogue import MOST_ENTRIES, Additions, Condition, Standing, Task
from timescoop.twilight.notation.job import written
from timescoop.twilight.notation.reading import is_notation, read_difficulty, read_job
from timescoop.twilight.sheet import MOST_LEVEL, NATIVE_LEVEL, Sheet, Weapon
from timescoop.twilight.skills import ARMED, ATTRIBUTES, LANGUAGE, Entry, branch, weapon_in

# Turns faults into the error that names their file and lines.
Blame: TypeAlias = Callable[..., BadInput]


class Faults(list[Fault]):
    @contextmanager
    def at(self, *place: str | int) -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            self.append(Fault(place, str(error)))

    def add(self, cause: str, *place: str | int) -> None:
        self.append(Fault(place, cause))


def checked_additions(book: Book, new: Additions, blame: Blame, *, again: bool = False) -> Additions:
    """What the book would gain. Those that are being checked `again` may keep the names that they have taken.

    Each kind may refer to those before it, so the first that has a fault stops the rest.
    """
    faults = Faults(() if again else _clashes(book, new))
    done = Additions(skills=new.skills, languages=new.languages, weapons=new.weapons)
    if not faults:
        wider = book.adding(done)
        faults += _lost_names(book, wider, new)
    if not faults:
        done = done.model_copy(update={"tasks": tuple(_tasks(wider, new, faults))})
    if not faults:
        wider = book.adding(done)
        conditions = (_standing(wider, each, faults, ("conditions", n)) for n, each in enumerate(new.conditions))
        done = done.model_copy(update={"conditions": tuple(conditions)})
    if faults:
        raise blame(*faults)
    return done


def _clashes(book: Book, new: Additions) -> Iterator[Fault]:
    """Content never silently replaces other content."""
    for field in ("skills", "languages", "weapons", "tasks"):
        taken = {key(each.name): each.name for each in getattr(book.parts, field)}
        entries: tuple[Entry, ...] = getattr(new, field)
        for number, entry in enumerate(entries):
            if key(entry.name) in taken and not entry.replaces and entry not in getattr(book.parts, field):
                yield Fault(
                    (field, number),
                    "that name is taken. Choose another, or say that it replaces the first (replaces = true).",
                    ("name",),
                )
            taken[key(entry.name)] = entry.name
        if len(taken) > MOST_ENTRIES:
            yield Fault((field,), f"the limit is {MOST_ENTRIES} of these, the book's included.")


def _lost_names(book: Book, wider: Book, new: Additions) -> Iterator[Fault]:
    """Sheets and tasks already use the old names, which must go on meaning what they did."""
    for number, skill in enumerate(new.skills):
        for name in (skill.name, *skill.short):
            if (was := book.assets.exactly(name)) not in (None, skill.name) or is_notation(name):
                yield Fault(("skills", number), f"{quoted(name)} already stands for {was or 'a difficulty'}.")
    if lost := [each for each in book.assets.held if each not in wider.assets.held]:
        yield Fault(("skills" if new.skills else "languages",), f"{lost[0]} would be lost. Keep it, spelt as it is.")


def _tasks(book: Book, new: Additions, faults: Faults) -> Iterator[Task]:
    known = {key(name): each for each in book.parts.tasks for name in (each.name, each.id)}
    for number, task in enumerate(new.tasks):
        if task.like:
            if key(task.like) not in known:
                near = suggestion(task.like, (each.name for each in known.values()))
                faults.add(f"there is no task called {quoted(task.like)}. {near}", "tasks", number, "like")
                continue
            task = task.after(known[key(task.like)])
        old = known.get(key(task.name))
        id = old.id if old else slug(task.id or task.rule.removeprefix("TW-")) or slug(task.name)
        if (other := known.get(key(id))) and key(other.name) != key(task.name):
            faults.add(f"{quoted(id)} already stands for {other.name}. Choose another.", "tasks", number)
        with faults.at("tasks", number, "task"):
            task = task.model_copy(update={"id": id, "task": written(read_job(task.task, book.assets))})
        for index, condition in enumerate(task.conditions):
            _check_condition(condition, faults, ("tasks", number, "conditions", index))
        known[key(task.name)] = known[key(id)] = task
        yield task


def _check_condition(condition: Condition, faults: Faults, place: Location) -> None:
    with faults.at(*place, "at_least"):
        if condition.at_least and isinstance(read_difficulty(condition.at_least), str):
            raise BadInput("It should be a level, such as Difficult.", "For no chance at all, write impossible = true.")


def _standing(book: Book, condition: Standing, faults: Faults, place: Location) -> Standing:
    def task_id(name: str) -> str:
        if (task := book.listed(name)) is None:
            raise BadInput(
                f"There is no task called {quoted(name)}.", suggestion(name, (t.name for t in book.parts.tasks))
            )
        return task.id

    _check_condition(condition, faults, place)
    if not (condition.tasks or condition.skills):
        faults.add("it bears on nothing. List some tasks or skills.", *place)
    for field, proper in (("tasks", task_id), ("unless", task_id), ("skills", book.assets.named)):
        with faults.at(*place, field):
            condition = condition.model_copy(update={field: tuple(map(proper, getattr(condition, field)))})
    return condition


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
    sheet, changes = _with_specialities(sheet), dict[str, object]()
    native: list[str] = []
    for number, name in enumerate(sheet.native):
        with faults.at(*place, "native", number):
            native.append(language_named(book, name))
    for field, given in (("skills", sheet.skills), ("skill_points", sheet.skill_points)):
        levels: dict[str, int] = {}
        for name, level in given.items():
            with faults.at(*place, field, name):
                if (skill := book.assets.skill(name)) in levels:
                    raise BadInput(f"{skill} is there twice.", "Remove one.")
                levels[skill] = level
        if field == "skills":
            levels |= {skill: NATIVE_LEVEL for each in native if not levels.get(skill := branch(LANGUAGE, each))}
        changes[field] = {name: level for name, level in sorted(levels.items()) if level}
    weapons = [_weapon(book, each, faults, (*place, "weapons", number)) for number, each in enumerate(sheet.weapons)]
    # TW-EXPERT-melee-choice
    for number in [number for number, each in enumerate(weapons) if each.speciality][1:]:
        faults.add("only one weapon can be a speciality.", *place, "weapons", number)
    return sheet.but(**changes, native=tuple(dict.fromkeys(native)), weapons=tuple(weapons))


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
        faults.add(
            f"say which skill it uses, as in {quoted(f'{weapon.name} (Rifle)')}: Rifle, Pistol, Melee or Other.", *place
        )
    elif weapon.expertise and not weapon.is_firearm:
        faults.add("only a rifle or a pistol can have levels of expertise.", *place)
    elif weapon.speciality and weapon.kind != "Melee":
        faults.add("only a melee weapon can be a speciality.", *place)
    return weapon
