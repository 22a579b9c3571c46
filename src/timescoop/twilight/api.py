"""What `timescoop.twilight` offers to Python programs."""

import os
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any, TypedDict, Unpack

from timescoop.engine.altering import with_dice
from timescoop.engine.dice import TypedDice
from timescoop.engine.errors import BadInput
from timescoop.engine.notation import read_singles
from timescoop.engine.run import hurry
from timescoop.twilight.asking import Asked, Who, house_of, one_sheet, read_from
from timescoop.twilight.library import Library, library
from timescoop.twilight.rules import contests
from timescoop.twilight.rules.checks import SIDES, Outcome
from timescoop.twilight.rules.trials import undergo
from timescoop.twilight.sheet import Sheet
from timescoop.twilight.telling import headline

Files = Sequence[str | os.PathLike[str]]


class Circumstances(TypedDict, total=False):
    conditions: Sequence[str]
    lacking: Sequence[str]
    difficulty: str
    shift: int
    against: int | str | os.PathLike[str] | Sheet
    using: str
    language: str
    weapon: str
    shots: int
    catastrophe: bool
    house_rules: Sequence[str]
    content: Files


@dataclass(frozen=True, slots=True)
class Odds:
    target: int | None
    success: Fraction
    outstanding: Fraction
    catastrophic: Fraction
    workings: str


@dataclass(frozen=True, slots=True)
class Rolled:
    target: int | None
    outcome: Outcome
    dice: tuple[int, ...]
    consequences: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Task:
    id: str
    name: str
    notation: str
    conditions: tuple[str, ...]
    needs: tuple[str, ...]


def odds(task: str, who: Who, **circumstances: Unpack[Circumstances]) -> Odds:
    """The exact chances of a task of the catalogue, or of one in the book's notation."""
    trial = _asked(task, circumstances).trial(who)
    chances = trial.chances()
    return Odds(trial.targets[0], chances.success, chances.outstanding, chances.catastrophic, trial.workings)


def roll(
    task: str,
    who: Who,
    *,
    dice: Sequence[int] | None = None,
    seed: int | None = None,
    **circumstances: Unpack[Circumstances],
) -> Rolled:
    """Try a task with real `dice`, or else with the computer's. A `seed` throws whatever dice are not given."""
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
    """Each one's exact chance to win. Unless it is a `race`, what is left over is the chance that all fail."""
    return tuple(contests.chances(_asked(task, circumstances).contest(entrants, race=race)))


def tasks(words: str = "", *, content: Files = ()) -> tuple[Task, ...]:
    """The catalogue, or the part of it that the words find."""
    book = _library(content).book
    return tuple(
        Task(each.id, each.name, headline(each), tuple(book.conditions(each)), tuple(need.text for need in each.needs))
        for each in book.search(words)
    )


def character(who: str | os.PathLike[str], *, content: Files = ()) -> Sheet:
    """One of the sample squad by name, or the one sheet in a file."""
    return one_sheet(_library(content), who)


def party(file: str | os.PathLike[str] | None = None, *, content: Files = ()) -> tuple[Sheet, ...]:
    """Every sheet in a TOML or CSV file, or else the sample squad."""
    known = _library(content)
    return tuple(known.cast.values()) if file is None else read_from(known, Path(file)).sheets


def _library(content: Files) -> Library:
    return library([Path(each) for each in _several(content)])


def _several(given: Any) -> Any:
    return [given] if isinstance(given, str | os.PathLike) else given


def _asked(task: str, circumstances: Circumstances) -> Asked:
    terms: dict[str, Any] = {"task": task, **circumstances}
    terms |= {name: _several(terms[name]) for name in ("conditions", "lacking") if name in terms}
    return Asked(_library(terms.pop("content", ())), house_of(_several(terms.pop("house_rules", ()))), terms)
