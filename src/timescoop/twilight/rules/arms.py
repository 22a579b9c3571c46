"""Weapons in hand, and expertise with them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from timescoop.engine.errors import BadInput
from timescoop.engine.names import key
from timescoop.twilight.book import Book
from timescoop.twilight.house import House
from timescoop.twilight.rules.checks import SIDES
from timescoop.twilight.rules.levels import BARE_HANDS, Levels
from timescoop.twilight.sheet import NUMERALS, Sheet, Weapon
from timescoop.twilight.skills import ARMED


@dataclass(frozen=True, slots=True)
class Expertise:
    """A row of the book's table, which gives the automatic miss for a D20. `strength` is not added to other rows'."""

    rule: str
    cost: int
    d20_misses_from: int
    strength: int

    def misses_from(self, house: House) -> int:
        """TW-RULING-25: face n misses if 2n - 1 would."""
        face = self.d20_misses_from // 2 + 1
        return min(face, SIDES) if house.ten_misses else face


EXPERTISE = (
    Expertise("TW-EXPERT-arms-0", 0, 17, 0),
    Expertise("TW-EXPERT-arms-1", 10, 18, 1),
    Expertise("TW-EXPERT-arms-2", 12, 19, 2),
    Expertise("TW-EXPERT-arms-3", 14, 20, 3),
)


def to_hand(book: Book, sheet: Sheet, others: Iterable[Weapon] = ()) -> dict[str, Weapon]:
    """By name. TW-EXPERT-arms-weapon: one that is not on the sheet, even if it is on another's, brings no expertise."""
    stock = [BARE_HANDS, *(Weapon(name=each.name, kind=each.kind) for each in book.weapons.values())]
    borrowed = (Weapon(name=each.name, kind=each.kind, recoil=each.recoil) for each in others)
    known = {key(each.name): each for each in (*stock, *borrowed, *sheet.weapons)}
    return {each.name: each for each in known.values()}


def in_hand(sheet: Sheet, worked: str | None, jammed: Sequence[Weapon] = ()) -> Weapon | None:
    """The weapon that a task takes if none is named."""
    if worked == "melee":
        blades = [each for each in sheet.weapons if each.kind == "Melee"]
        return max(blades, key=lambda each: each.speciality, default=BARE_HANDS)
    if worked == "clear" and jammed:
        return jammed[0]
    firearms = [each for each in sheet.weapons if each.is_firearm] if worked in ("fire", "clear") else []
    return min(firearms, key=lambda each: each in jammed, default=None)


def need_firearm(weapon: Weapon) -> None:
    if not weapon.is_firearm:
        raise BadInput(f"The {weapon.name} is not a rifle or a pistol.", "Pick another weapon.")


def firing_notes(sheet: Sheet, weapon: Weapon, shots: int) -> list[str]:
    """TW-EXPERT-arms-recoil: the Strength that expertise gives counts here, and nowhere else."""
    row, notes = EXPERTISE[weapon.expertise], []
    if weapon.expertise:
        notes.append(f"Expertise {NUMERALS[weapon.expertise]}.")
    if weapon.recoil is not None:
        strength, recoil = sheet.strength + row.strength, weapon.recoil * shots
        if recoil <= strength:
            notes.append(f"Recoil {recoil} is within Strength {strength}.")
        else:
            notes.append(
                f"Recoil {recoil} is too much for Strength {strength}, and the referee says what comes of that."
            )
    elif row.strength:
        notes.append(f"Strength is {row.strength} more against recoil.")
    return notes


def damage_bonus(levels: Levels) -> int:
    """TW-EXPERT-melee-damage, for the speciality."""
    return levels.level(ARMED) * levels.sheet.strength // 10
