"""The dice of a move: how far a model gets over rough ground and obstacles."""

from __future__ import annotations

from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from timescoop.engine.events import Modifier
from timescoop.engine.odds import chance, odds
from timescoop.engine.requests import Reader, Roll, Rule
from timescoop.engine.rerolls import Rerolls, throw
from timescoop.skirmish.board.measure import INCH, Spans, inches
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import survey

if TYPE_CHECKING:
    from timescoop.skirmish.board.reach import Path


class Course(NamedTuple):
    """A path as the dice see it. `paces` is each Move action's allowance; spans are distances along the path."""

    seat: str
    length: float
    paces: tuple[int, ...]
    move: int
    crawling: bool
    rough: Spans = ()
    obstacles: Spans = ()


def go(course: Course, rerolls: Rerolls) -> Rule[tuple[tuple[float, int], Rerolls]]:
    """How far a model gets, and in how many actions. The roll limits the whole action (SK-RULING-6)."""
    done, actions = 0.0, 0
    for pace in course.paces:
        end, actions = min(course.length, done + pace), actions + 1
        if any(first < end and last > done for first, last in course.rough):
            gained, rerolls = yield from throw(_rough_roll(course, end - done), rerolls)
            end = end if gained >= end - done else done + gained
        # SK-TERRAIN-obstacle
        done = next((max(done, first) for first, last in course.obstacles if first < end < last), end)
        if done >= course.length:
            break
    return (done, actions), rerolls


@lru_cache(maxsize=256)
def arrival_chance(course: Course) -> Fraction:
    return chance(odds(go, course, ()), lambda end: end[0][0] >= course.length) if course.rough else Fraction(1)


def surveyed(state: State, model: Model, path: Path, course: Course, running: bool) -> Course:
    """Add the stretches that need a roll: rough ground, obstacles, and indoors at a run (SK-BUILDING-run)."""
    ground = survey.footing(state, model)
    rough, obstacles = ground.slows(path, indoors_too=running and not ground.gait.hovers)
    course = course._replace(rough=rough, obstacles=obstacles)
    if len(course.paces) == 2 and rough and 0 < rough[0][0] < course.paces[0]:
        # A runner may end the first Move just short of the rough, and so roll only once.
        careful = course._replace(paces=(int(rough[0][0]), course.paces[1]))
        if sum(careful.paces) >= path.length and arrival_chance(careful) >= arrival_chance(course):
            return careful
    return course


def _rough_roll(course: Course, wanted: float) -> Roll:
    """SK-TERRAIN-rough"""
    bonus = (course.move > 6 * INCH) - (course.move < 6 * INCH)
    modifiers = (Modifier(bonus, f"Move {course.move / INCH:g}", "SK-TERRAIN-rough"),) if bonus else ()
    read = _stride(bonus, INCH // 2 if course.crawling else INCH, wanted)
    enough = next((face for face in range(1, 7) if read((face,)) >= wanted), None)
    needs = f"{enough}+ to go {inches(wanted)}" if enough else ""

    def says(gained: float) -> str:
        return "no delay" if gained >= wanted else f"only {inches(gained)} this action"

    return Roll(1, read, "SK-TERRAIN-rough", "rough going", course.seat, needs, says, modifiers, worth=_in_inches)


def _in_inches(gained: float) -> float:
    return gained / INCH


@lru_cache(maxsize=256)
def _stride(bonus: int, per_pip: int, wanted: float) -> Reader:
    return lambda faces: min(wanted, (faces[0] + bonus) * per_pip)
