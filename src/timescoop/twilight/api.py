"""What `timescoop.twilight` offers to Python programs."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import Any, TypedDict, Unpack

from timescoop.engine.altering import with_dice
from timescoop.engine.arguments import File, Files, several, sources
from timescoop.engine.charts import Chart, Charted, ChartedTuple, Row
from timescoop.engine.dice import TypedDice
from timescoop.engine.errors import BadInput
from timescoop.engine.notation import read_singles
from timescoop.engine.run import hurry
from timescoop.twilight.asking import Asked, Who, house_of, one_sheet, read_from
from timescoop.twilight.library import library
from timescoop.twilight.rules import contests
from timescoop.twilight.rules.checks import SIDES, Outcome
from timescoop.twilight.rules.trials import Trial, undergo
from timescoop.twilight.sheet import Sheet
from timescoop.twilight.telling import headline


class Circumstances(TypedDict, total=False):
    """What may be said of a task. Each is as the option of the same name on the command line."""

    conditions: Sequence[str]
    lacking: Sequence[str]
    difficulty: str
    shift: int
    against: int | File | Sheet
    using: str
    language: str
    weapon: str
    shots: int
    catastrophe: bool
    house_rules: Sequence[str]
    content: Files


@dataclass(frozen=True, slots=True)
class Odds(Charted):
    """`success` includes `outstanding`. `target` is the first stage's, and None where there is no roll."""

    target: int | None
    success: Fraction
    outstanding: Fraction
    catastrophic: Fraction
    workings: str
    _chart: Chart | None = field(default=None, repr=False, compare=False)


@dataclass(frozen=True, slots=True)
class Rolled:
    """A task that has been tried, with the `dice` that were used."""

    target: int | None
    outcome: Outcome
    dice: tuple[int, ...]
    consequences: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Task:
    """An entry of the catalogue. Its `conditions` may be named, and its `needs` may be lacking."""

    id: str
    name: str
    notation: str
    conditions: tuple[str, ...]
    needs: tuple[str, ...]


def odds(task: str, who: Who, **circumstances: Unpack[Circumstances]) -> Odds:
    """The exact chances of a task of the catalogue, or of one in the book's notation.

    >>> odds("Average: Mechanic", {"Mechanic": 4}).success
    Fraction(2, 5)

    `who` is some levels, the name of one of the sample squad, a file or a Sheet.
    """
    trial = _asked(task, circumstances).trial(who)
    chances = trial.chances()
    figures = chances.success, chances.outstanding, chances.catastrophic
    return Odds(trial.targets[0], *figures, trial.workings, chart_of(trial))


def roll(
    task: str,
    who: Who,
    *,
    dice: Sequence[int] | None = None,
    seed: int | None = None,
    **circumstances: Unpack[Circumstances],
) -> Rolled:
    """Try a task with real `dice`, or else with the computer's. A `seed` throws whatever dice are not given.

    >>> roll("Average: Mechanic", {"Mechanic": 4}, dice=[4]).outcome
    'success'
    """
    trial = _asked(task, circumstances).trial(who)
    if dice is not None and not (isinstance(dice, Sequence) and all(type(face) is int for face in dice)):
        raise BadInput("The dice must be a list of whole numbers.", "Give them as in [9, 4].")
    faces = () if dice is None else read_singles(tuple(dice), SIDES)
    cup = TypedDice([(face,) for face in faces], secrets.randbits(64) if seed is None and dice is None else seed)
    result, thrown = hurry(with_dice(undergo(trial)), cup)
    return Rolled(trial.targets[0], result.outcome, thrown, tuple(each.text for each in trial.consequences(result)))


def contest(
    task: str, *entrants: Who | int, race: bool = False, **circumstances: Unpack[Circumstances]
) -> tuple[Fraction, ...]:
    """Each one's exact chance to win. Unless it is a `race`, what is left over is the chance that all fail.

    >>> contest("Average: Agility", {"Agility": 6}, 4, race=True)
    (Fraction(16, 23), Fraction(7, 23))
    """
    entered = _asked(task, circumstances).contest(entrants, race=race)
    chances = contests.chances(entered)
    rows = [Row(each.name, chance) for each, chance in zip(entered.entrants, chances, strict=True)]
    nobody = [] if race else [Row("Nobody", Fraction(1) - sum(chances))]
    return ChartedTuple(chances).showing(Chart(f"Who wins: {entered.entrants[0].trial.title}", rows + nobody))


def tasks(words: str = "", *, content: Files = ()) -> tuple[Task, ...]:
    """The catalogue, or the part of it that the words find.

    >>> "lock-cell" in [task.id for task in tasks("lock")]
    True
    """
    book = library(sources(content)).book
    return tuple(
        Task(each.id, each.name, headline(each), tuple(book.conditions(each)), tuple(need.text for need in each.needs))
        for each in book.search(words)
    )


def character(who: File, *, content: Files = ()) -> Sheet:
    """One of the sample squad by name, or the one sheet in a file.

    >>> character("Wrona").name
    'Tomasz Wrona'
    """
    return one_sheet(library(sources(content)), who)


def party(file: File | None = None, *, content: Files = ()) -> tuple[Sheet, ...]:
    """Every sheet in a TOML or CSV file, or else the sample squad.

    >>> "Tomasz Wrona" in [sheet.name for sheet in party()]
    True
    """
    known = library(sources(content))
    return tuple(known.cast.values()) if file is None else read_from(known, Path(file)).sheets


def chart_of(trial: Trial) -> Chart:
    chances = trial.chances()
    return Chart(
        trial.title if trial.notation == trial.title else f"{trial.title} ({trial.notation})",
        (
            Row("Success", chances.success),
            Row("Outstanding", chances.outstanding),
            Row("Catastrophe", chances.catastrophic),
        ),
        (*(step.workings for step in trial.steps), *trial.notes),
    )


def _asked(task: str, circumstances: Circumstances) -> Asked:
    terms: dict[str, Any] = {"task": task, **circumstances}
    terms |= {name: several(terms[name]) for name in ("conditions", "lacking") if name in terms}
    known = library(sources(terms.pop("content", ())))
    return Asked(known, house_of(several(terms.pop("house_rules", ()))), terms)
