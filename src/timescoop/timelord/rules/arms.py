"""Each way in which a character can attack."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from timescoop.engine.errors import IllegalMove
from timescoop.engine.names import find, slug
from timescoop.timelord.memo import per_object
from timescoop.timelord.rules.difference import Sum
from timescoop.timelord.schema.gear import Weapon
from timescoop.timelord.schema.sheet import Sheet
from timescoop.timelord.state import Character

Mode: TypeAlias = Literal["strike", "gently", "club", "throw", "shoot", "stun", "burst", "spray", "blast"]

BURST_SHOTS, THROW_RANGE, PISTOL_RANGE, CLUB_WOUNDS = 10, 3, 4, 3
_SKILL_RULES = {
    "Brawling": "TL-SPECIAL-brawling",
    "Fisticuffs": "TL-SPECIAL-fisticuffs",
    "Martial Arts": "TL-SPECIAL-martial-arts",
}
# For each kind of weapon: its special ability, its usual mode, and its rule.
_RANGED: dict[str, tuple[str, Mode, str]] = {
    "thrown": ("Thrown Weapons", "shoot", "TL-WEAPON-thrown"),
    "grenade": ("Thrown Weapons", "blast", "TL-GRENADE-throw"),
    "bow": ("Archery", "shoot", "TL-WEAPON-bow"),
    "firearm": ("Marksmanship", "shoot", "TL-WEAPON-pistol"),
    "blaster": ("Marksmanship", "shoot", "TL-WEAPON-blaster"),
}
_LABELS: dict[Mode, str] = {
    "gently": "{}, gently",
    "club": "{} as a club",
    "throw": "{}, thrown",
    "stun": "{} on stun",
    "burst": "{}, a burst",
    "spray": "{}, spraying",
    "blast": "{} at an area",
}


@dataclass(frozen=True, slots=True)
class Use:
    """A weapon and a way to use it. `range` is None in close combat. It spends `shots`."""

    id: str
    label: str
    weapon: Weapon
    mode: Mode
    attack: Sum
    wounds: int
    rule: str
    range: int | None = None
    shots: int = 0
    penalty: int = 0
    soft: bool = False

    @property
    def is_usual(self) -> bool:
        """Whether it is the weapon's first way. Any other has an id such as `blaster/stun`."""
        return "/" not in self.id

    @property
    def at_area(self) -> bool:
        return self.mode in ("spray", "blast")

    @property
    def fits_a_crowd(self) -> bool:
        """TL-CROWD-close, TL-CROWD-ranged"""
        return self.range is None and (self.weapon.short or is_natural(self.weapon))


def is_natural(weapon: Weapon) -> bool:
    return weapon.kind in ("soft", "hard")


def best_of(sheet: Sheet, start: Sum, *skills: str) -> Sum:
    """TL-RULING-2: only the best special ability adds."""
    skill = max(skills, key=sheet.special)
    return start.plus(sheet.special(skill), skill, _SKILL_RULES.get(skill, "TL-ABILITY-total"))


def control(sheet: Sheet) -> Sum:
    return Sum((sheet.control, "Control", "TL-ATTACK-value"))


def grappling(sheet: Sheet) -> Sum:
    """TL-RULING-22"""
    return best_of(sheet, control(sheet), "Brawling", "Martial Arts")


@per_object
def uses(sheet: Sheet) -> dict[str, Use]:
    """Anyone with hands, and no natural weapon on the sheet, has fists."""
    weapons = sheet.weapons
    if sheet.hands and not any(is_natural(each) or slug(each.name) == "fists" for each in weapons):
        weapons += (Weapon(name="Fists", kind="soft"),)
    return {use.id: use for weapon in weapons for use in _uses_of(sheet, weapon)}


def use_named(character: Character, name: str | None) -> Use:
    if name is None:
        raise IllegalMove("TL-ATTACK-value", f"{character.name} has named no weapon.", "Give one in 'use'.")
    known = uses(character.sheet)
    return known.get(name) or find(name, known, f"weapon of {character.name}'s")


def _uses_of(sheet: Sheet, weapon: Weapon) -> Iterator[Use]:
    plain = Use(slug(weapon.name), weapon.name, weapon, "strike", control(sheet), weapon.wounds, "")
    if is_natural(weapon):
        return _natural(sheet, plain)
    return _ranged(sheet, plain) if weapon.kind in _RANGED else _held(sheet, plain)


def _skilled(sheet: Sheet, *skills: str) -> Sum:
    return best_of(sheet, control(sheet), *skills)


def _as(mode: Mode, use: Use) -> Use:
    """A further way to use the same weapon."""
    return replace(use, id=f"{use.id}/{mode}", label=_LABELS[mode].format(use.weapon.name), mode=mode)


def _natural(sheet: Sheet, plain: Use) -> Iterator[Use]:
    hard = replace(plain, wounds=sheet.strength, rule="TL-WEAPON-hard")
    soft = replace(plain, wounds=sheet.strength // 2, rule="TL-WEAPON-soft", soft=True)
    if plain.weapon.kind == "hard":
        yield hard
    elif sheet.special("Martial Arts"):
        yield replace(hard, attack=_skilled(sheet, "Martial Arts"), rule="TL-SPECIAL-martial-arts")
        yield _as("gently", replace(soft, attack=_skilled(sheet, "Fisticuffs", "Martial Arts")))
    else:
        yield replace(soft, attack=_skilled(sheet, "Fisticuffs"))


def _held(sheet: Sheet, plain: Use) -> Iterator[Use]:
    weapon = plain.weapon
    skills = [f"{weapon.kind.title()} Weapons"]
    if weapon.improvised:
        skills.append("Brawling")
    yield replace(plain, attack=_skilled(sheet, *skills), rule=f"TL-WEAPON-{weapon.kind}")
    if weapon.thrown:
        throw = replace(plain, attack=_skilled(sheet, "Thrown Weapons"), rule="TL-WEAPON-thrown")
        yield _as("throw", replace(throw, wounds=weapon.thrown, range=THROW_RANGE))


def _ranged(sheet: Sheet, plain: Use) -> Iterator[Use]:
    weapon = plain.weapon
    skill, mode, rule = _RANGED[weapon.kind]
    rule = _firearm_rule(weapon) if weapon.kind == "firearm" else rule
    shot = replace(plain, mode=mode, attack=_skilled(sheet, skill), rule=rule, range=weapon.range, shots=1)
    if weapon.kind == "grenade":
        yield replace(shot, wounds=weapon.blast)
        return
    yield replace(shot, penalty=weapon.penalty)
    if weapon.kind == "blaster":
        # TL-RULING-23
        yield _as("stun", replace(shot, wounds=weapon.wounds // 2, penalty=weapon.penalty))
    if weapon.burst:
        yield _as("burst", replace(shot, wounds=weapon.burst, shots=BURST_SHOTS, rule="TL-WEAPON-smg-burst"))
        yield _as("spray", replace(shot, shots=BURST_SHOTS, rule="TL-WEAPON-smg-spray"))
    if weapon.blast:
        yield _as("blast", replace(shot, wounds=weapon.blast, rule="TL-WEAPON-bazooka"))
    if skill == "Marksmanship" and not weapon.built_in:
        butt = _skilled(sheet, "Blunt Weapons", "Brawling")
        yield _as("club", replace(plain, attack=butt, wounds=CLUB_WOUNDS, rule="TL-WEAPON-blunt"))


def _firearm_rule(weapon: Weapon) -> str:
    if weapon.burst:
        return "TL-WEAPON-smg-single"
    if weapon.blast:
        return "TL-WEAPON-bazooka"
    return "TL-WEAPON-rifle" if weapon.range > PISTOL_RANGE else "TL-WEAPON-pistol"
