"""What `timescoop.timelord` offers to Python programs."""

import os
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from timescoop.engine.altering import with_faces
from timescoop.engine.content_files import opened
from timescoop.engine.dice import SeededDice
from timescoop.engine.errors import BadInput
from timescoop.engine.names import find, plural
from timescoop.engine.notation import read_faces
from timescoop.engine.run import Run
from timescoop.timelord import sheet_files
from timescoop.timelord.duel import Duel, way_of
from timescoop.timelord.library import library
from timescoop.timelord.rules.difference import chance_of, plain_test
from timescoop.timelord.schema.sheet import Sheet


@dataclass(frozen=True, slots=True)
class Rolled:
    success: bool
    dice: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class AttackChances:
    hit: Fraction
    wounded: Fraction
    overcome: Fraction
    killed: Fraction


def odds(ability: int, difficulty: int) -> Fraction:
    """The exact chance that a total ability beats a difficulty."""
    _check(ability=ability, difficulty=difficulty)
    return chance_of(ability, difficulty)


def roll(ability: int, difficulty: int, *, dice: Sequence[int] | None = None, seed: int | None = None) -> Rolled:
    """Make a test with two real `dice`, or else with the computer's. They are thrown even if they cannot matter."""
    _check(ability=ability, difficulty=difficulty)
    for face in dice or ():
        _check(die=face)
    test = with_faces(
        [] if dice is None else [read_faces(tuple(dice), 2, 6)], plain_test(ability, difficulty, always=True)
    )
    run = Run(test, SeededDice(secrets.randbits(64) if seed is None else seed))
    return Rolled(bool(run.result), next(each.thrown.faces for each in run.events if each.thrown))


def character(who: str | os.PathLike[str] | Sheet) -> Sheet:
    """A ready-made character by name, or the sheet in a TOML file. A string is a file only if it ends in .toml."""
    if isinstance(who, Sheet):
        return who
    if isinstance(who, str) and not who.lower().endswith(".toml"):
        return find(who, library().cast, "character")
    sheets = sheet_files.contents(opened(Path(who))).sheets
    if len(sheets) != 1:
        raise BadInput(f"{who} holds {plural(len(sheets), 'sheet')}.", "Give a file that has just one.")
    return sheets[0]


def attack(
    attacker: str | os.PathLike[str] | Sheet,
    target: str | os.PathLike[str] | Sheet,
    *,
    weapon: str | None = None,
    mode: str | None = None,
    range: int = 0,
    defence: str = "basic",
    aim: str | None = None,
) -> AttackChances:
    """The exact chances of one attack on someone unhurt. With no `weapon`, it is the first that reaches."""
    _check(range=range)
    sheet = character(attacker)
    duel = Duel(sheet, character(target), way_of(sheet, weapon, mode, range), range, defence, aim)
    return AttackChances(**duel.chances())


def _check(**numbers: object) -> None:
    for name, number in numbers.items():
        if type(number) is not int or number < 0:
            raise BadInput(f"The {name} cannot be {number!r}.", "Give a whole number from 0 up.")
