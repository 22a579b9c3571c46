"""What `timescoop.timelord` offers to Python programs."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path

from timescoop.engine.altering import with_faces
from timescoop.engine.arguments import File, Files, need_whole, sources
from timescoop.engine.charts import Chart, Charted, ChartedFraction, Row
from timescoop.engine.content_files import opened
from timescoop.engine.dice import SeededDice
from timescoop.engine.errors import BadInput
from timescoop.engine.names import capital, find, plural
from timescoop.engine.notation import read_faces
from timescoop.engine.run import Run
from timescoop.timelord import sheet_files
from timescoop.timelord.duel import Duel, way_of
from timescoop.timelord.library import library
from timescoop.timelord.rules.difference import chance_of, plain_test
from timescoop.timelord.schema.sheet import Sheet


@dataclass(frozen=True, slots=True)
class Rolled:
    """A test that has been made, and what its two dice showed."""

    success: bool
    dice: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class AttackChances(Charted):
    """For a Time Lord, to be `killed` is to have to regenerate."""

    hit: Fraction
    wounded: Fraction
    overcome: Fraction
    killed: Fraction
    _chart: Chart | None = field(default=None, repr=False, compare=False)


def odds(ability: int, difficulty: int) -> Fraction:
    """The exact chance that a total ability beats a difficulty.

    >>> odds(ability=3, difficulty=4)
    Fraction(5, 9)
    """
    need_whole("ability", ability)
    need_whole("difficulty", difficulty)
    chance = chance_of(ability, difficulty)
    rows = Row("Success", chance), Row("Failure", 1 - chance)
    return ChartedFraction(chance).showing(Chart(f"Ability {ability} against difficulty {difficulty}", rows))


def roll(ability: int, difficulty: int, *, dice: Sequence[int] | None = None, seed: int | None = None) -> Rolled:
    """Make a test with two real `dice`, or else with the computer's. They are thrown even if they cannot matter.

    >>> roll(ability=4, difficulty=4, dice=(3, 1))
    Rolled(success=True, dice=(3, 1))
    """
    need_whole("ability", ability)
    need_whole("difficulty", difficulty)
    for face in dice or ():
        need_whole("die", face)
    test = with_faces(
        [] if dice is None else [read_faces(tuple(dice), 2, 6)], plain_test(ability, difficulty, always=True)
    )
    run = Run(test, SeededDice(secrets.randbits(64) if seed is None else seed))
    return Rolled(bool(run.result), next(each.thrown.faces for each in run.events if each.thrown))


def character(who: File | Sheet, *, content: Files = ()) -> Sheet:
    """A ready-made character by name, or the sheet in a TOML file. A string is a file only if it ends in .toml.

    >>> character("leela").special("Edged Weapons")
    2
    """
    if isinstance(who, Sheet):
        return who
    known = library(sources(content))
    if isinstance(who, str) and not who.lower().endswith(".toml"):
        return find(who, known.cast, "character")
    found = sheet_files.contents(file := opened(Path(who)))
    known.check(file, found)
    if len(found.sheets) != 1:
        raise BadInput(f"{who} holds {plural(len(found.sheets), 'sheet')}.", "Give it as content, and give a name.")
    return found.sheets[0]


def attack(
    attacker: File | Sheet,
    target: File | Sheet,
    *,
    weapon: str | None = None,
    mode: str | None = None,
    range: int = 0,
    defence: str = "basic",
    aim: str | None = None,
    content: Files = (),
) -> AttackChances:
    """The exact chances of one attack on someone unhurt. With no `weapon`, it is the first that reaches.

    >>> attack("Brigadier", "Dalek", range=2, aim="eye-stalk").overcome
    Fraction(5, 36)
    """
    need_whole("range", range)
    files = sources(content)
    one, other = character(attacker, content=files), character(target, content=files)
    duel = Duel(one, other, way_of(one, weapon, mode, range), range, defence, aim)
    return AttackChances(**duel.chances(), _chart=chart_of(duel, one, other, range))


def chart_of(duel: Duel, attacker: Sheet, target: Sheet, distance: int) -> Chart:
    where = "in close combat" if duel.use.range is None else f"at range {distance}"
    rows = [Row(capital(name), chance) for name, chance in duel.chances().items()]
    return Chart(f"{attacker.name} ({duel.use.label}) against {target.name}, {where}", rows, duel.workings())
