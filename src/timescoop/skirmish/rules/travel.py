"""Put a model at the end of a path, whether it chose to go or not."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from timescoop.engine.events import Event
from timescoop.engine.records import replace
from timescoop.engine.requests import Roll, Rule, total
from timescoop.skirmish.board.arrays import np
from timescoop.skirmish.board.codes import FREE
from timescoop.skirmish.board.measure import COMPASS, CONTACT, INCH, STRIDE, Disc, Point, inches, offset, ring
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import contact, cues, hooks, items, search, survey

if TYPE_CHECKING:
    from timescoop.skirmish.board.reach import Path


def follow(state: State, model: Model, path: Path, facing: int, rule: str, text: str) -> Rule[Model]:
    """Go along a path, through whatever doors and patches are on it."""
    if survey.grounded(model):
        yield from _pass_doors(state, model, path)
    if path.length:
        contact.part(state, model.id)
    there = state.put(replace(model, at=path.points[-1], facing=facing))
    yield Event(rule, text, cues.move(model.id, path.points, facing))
    yield from cross_patches(state, there, path)
    return state.models[model.id]


def _pass_doors(state: State, model: Model, path: Path) -> Rule[None]:
    """Opening them is free (SK-ACTION-free), and each counts who has passed (SK-BUILDING-passage)."""
    for opening, through in survey.board(state).openings_met(path, model.radius):
        doorway = state.doorways[opening.id]
        if doorway.state == "locked":
            continue
        if doorway.state == "shut":
            yield Event("SK-ACTION-free", f"{model.name} opens the {opening.name}.", cues.door(opening.id, "open"))
        passed = (*doorway.passed, model.id) if through and model.id not in doorway.passed else doorway.passed
        state.doorways[opening.id] = replace(doorway, state="open", passed=passed)


def cross_patches(state: State, model: Model, path: Path) -> Rule[None]:
    """Tell the plug-ins of each patch that a model has moved over or into."""
    if state.scenery.patches and path.length:
        points = path.at(np.append(np.arange(0, path.length, STRIDE, dtype=np.float64), path.length))
        for patch in state.scenery.patches:
            if state.models[model.id].present and survey.covers(state, patch, model, points):
                yield from hooks.announce(state, Moment("crossed", model.side, model.id, patch.id))


def bring_beside(state: State, id: str, other: Disc, rule: str) -> Rule[bool]:
    """Put a model on the free spot nearest to it that touches another, or failing that is near. False if none is."""
    model = replace(state.models[id], aboard=None, level=other.level)
    at = spot_beside(state, model, other)
    if at is not None:
        contact.part(state, id)
        state.put(replace(model, at=at))
        facts = cues.move(id, [model.at, at], model.facing)
        yield Event(rule, f"{model.name} is brought along.", facts)
    return at is not None


def spot_beside(state: State, model: Model, other: Disc) -> Point | None:
    """The free spot that is nearest to the model, in the smallest ring round the other that has one."""
    for out in (CONTACT // 2, INCH // 2, INCH, 2 * INCH, 3 * INCH, 5 * INCH):
        points = survey.spots(ring(other.at, model.radius + other.radius + out, 24))
        walled_off = survey.sheltered(state, points, replace(model, at=other.at), model.level, model.aloft)
        points = points[
            (survey.room(state, model, points) == FREE) & ~walled_off & ~survey.fenced(state, points, other)
        ]
        if len(points):
            return survey.point_at(points, np.argmin(survey.to_nearest(points, [model.at])))
    return None


def moved(state: State, id: str, length: float, rule: str) -> Rule[None]:
    """Tell the plug-ins that a model has ended a move, of whatever kind."""
    if state.models[id].present:
        yield from hooks.announce(state, Moment("moved", state.models[id].side, id, rule=rule, amount=round(length)))


def look_around(state: State, model: Model) -> Rule[None]:
    """Reveal and pick up what a move has ended on."""
    if model.playing and not model.aloft:
        yield from search.reach_markers(state, model)
        yield from items.gather(state, model)


def last_stop(state: State, model: Model, path: Path, length: float) -> Path:
    """The longest part of a path, up to `length`, that ends where the model can stand without engaging."""
    lengths = np.arange(length, 0, -STRIDE, dtype=np.float64)
    for index in np.flatnonzero(survey.room(state, model, np.rint(path.at(lengths))) == FREE):
        part = path.cut(float(lengths[index]))
        there = replace(model, at=part.points[-1])
        if survey.has_room(state, model, there.at) and not contact.contacts_made(state, there):
            return part
    return path.cut(0)


def straight(state: State, model: Model, end: Point) -> Path:
    """As much of a straight line as walls and enemies allow."""
    line = state.battle.board.line(model.at, end)
    ways = survey.reach(state, model, line.length, over_rough=True)
    for length in range(int(line.length) + STRIDE, 0, -STRIDE):
        part = line.cut(length)
        if ways.straight_to(part.points[-1]):
            return part
    return line.cut(0)


def scatter(rule: str, seat: str, dice: int = 1) -> Rule[Point]:
    """1D6" in a random direction, as an offset. Every whole degree is equally likely (SK-RULING-5)."""
    away = yield Roll(dice, total, rule, "distance", seat, says=_inches_text, worth=None)
    return offset((0, 0), (yield _direction(rule, seat)), away * INCH)


def wander(state: State, model: Model, rule: str, length: int | None = None) -> Rule[None]:
    """A random move, of 1D6" by default. It stops at bases, obstacles and edges, and never engages (SK-RULING-5)."""
    if model.aboard:
        return
    if length is None:
        east, north = yield from scatter(rule, model.side)
    else:
        east, north = offset((0, 0), (yield _direction(rule, model.side)), length)
    line = straight(state, model, (model.at[0] + east, model.at[1] + north))
    lengths = np.arange(0, line.length, STRIDE, dtype=np.float64)
    blocked = lengths[survey.room(state, model, np.rint(line.at(lengths))) != FREE]
    path = last_stop(state, model, line, float(blocked[0]) if len(blocked) else line.length)
    # The end is rounded outward, and a roll of 6 should not read as 6.01".
    text = f"{model.name} wanders {inches(min(path.length, math.hypot(east, north) // STRIDE * STRIDE))}."
    model = yield from follow(state, model, path, model.facing, rule, text)
    yield from look_around(state, model)
    yield from moved(state, model.id, path.length, rule)


def _direction(rule: str, seat: str) -> Roll:
    return Roll(1, total, rule, "direction", seat, says=_compass_text, sides=360, lot=True)


def _inches_text(away: int) -> str:
    return f'{away}"'


def _compass_text(degrees: int) -> str:
    return COMPASS[(degrees + 22) // 45 % 8]
