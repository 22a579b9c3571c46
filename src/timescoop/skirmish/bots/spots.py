"""The points that a model might move to: a fan round it, the map's cover, and whatever it could touch."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np

from timescoop.engine.records import record
from timescoop.skirmish.board.gait import Gait
from timescoop.skirmish.board.measure import CONTACT, INCH, Disc, Point, apart, bearing, offset, outline, ring, within
from timescoop.skirmish.board.terrain import BARRIER_THICKNESS, IMPASSABLE, ROUGH, WALL_THICKNESS, Segment
from timescoop.skirmish.legal.routes import Routes
from timescoop.skirmish.plugins.offers import Lure
from timescoop.skirmish.rules import movement, survey

if TYPE_CHECKING:
    from timescoop.skirmish.board.board import Board
    from timescoop.skirmish.board.kernel import Flags, Floats

# Points round a circle, just inside a radius of 1, and the fans of them that are tried for a walk and for a run.
_ROUND = np.array(ring((0, 0), 10_000, 32), dtype=np.float64) / 10_002
_WALK = np.vstack((_ROUND[::2], 0.7 * _ROUND[1::2], 0.35 * _ROUND[::4]))
_RUN = np.vstack((_ROUND, 0.8 * _ROUND[1::2]))
# The gap that is left beside whatever is to be touched.
_HUG = CONTACT // 2


@record
class Spots:
    """The first point is where the model stands. `arrives` is the chance of getting there over any rough ground."""

    points: Floats
    run: Flags
    arrives: Floats


def candidates(routes: Routes, things: Iterable[Disc], lures: Iterable[Lure] = (), more: Iterable[Point] = ()) -> Spots:
    """For a model that can move. One that is prone may also stand up where it is."""
    model, budgets = routes.model, routes.budgets
    here = survey.spots([model.at])
    cover = _cover(survey.board(routes.state), model.radius)
    parts = [here + np.trunc(fan * budget) for fan, budget in zip((_WALK, _RUN), budgets, strict=False)]
    parts.append(cover[((cover - here) ** 2).sum(axis=1) <= budgets[-1] ** 2])
    for thing in things:
        if within(model, thing, budgets[-1]):
            parts.append(np.rint(thing.at + _ROUND[::3] * (model.radius + thing.radius + _HUG)))
            parts.append(survey.spots([thing.at]))
    for lure in lures:
        for goal in sorted(lure.goals, key=lambda goal: apart(goal, model.at))[:3]:
            if apart(goal, model.at) <= budgets[-1] + lure.within:
                parts += [np.rint(goal + _ROUND[::2] * max(0, lure.within - 2)), survey.spots([goal])]
    points = np.vstack((*parts, survey.spots([*more, *[model.at] * model.prone])))
    points = points[routes.free(points)]
    sure, rough = routes.lengths(points)
    reached = rough <= budgets[-1]
    points, sure, rough = points[reached], sure[reached], rough[reached]
    run = rough > budgets[0]
    walking, running = (_arrivals(model.card.move, tuple(budgets[:count])) for count in (1, 2))
    whole_inches = np.ceil(rough / INCH).astype(np.int64)
    arrives = np.where(run, running.take(whole_inches, mode="clip"), walking.take(whole_inches, mode="clip"))
    # A run is rough going indoors too.
    indoors = survey.footing(routes.state, model).indoors(np.vstack((here, points)))
    by_clear_ground = sure <= np.where(run, budgets[-1], budgets[0])
    arrives[by_clear_ground & ~(run & (indoors[0] | indoors[1:]))] = 1
    return Spots(np.vstack((here, points)), np.append(False, run), np.append(1.0, arrives))


@lru_cache(maxsize=64)
def _arrivals(move: int, budgets: tuple[int, ...]) -> Floats:
    """The chance of going each whole number of inches, were it rough all the way."""
    paces = tuple(np.diff(budgets, prepend=0).tolist())
    lengths = [min(inches * INCH, budgets[-1]) for inches in range(1, math.ceil(budgets[-1] / INCH) + 1)]
    courses = [movement.Course("", length, paces, move, False, ((0, length),)) for length in lengths]
    return np.array([1.0, *(float(movement.arrival_chance(course)) for course in courses)])


@lru_cache(maxsize=16)
def _cover(board: Board, radius: int) -> Floats:
    """Points against walls and hedges, in the fringe of woods, at doors and windows, and by corners."""
    terrain = board.terrain
    step = radius + WALL_THICKNESS // 2 + _HUG
    found = [at for opening in terrain.openings.values() for at in _beside((opening.a, opening.b), step, 1)]
    for barrier in terrain.barrier_segments:
        found += _beside(barrier, radius + BARRIER_THICKNESS // 2 + _HUG, math.ceil(apart(*barrier) / (1.5 * INCH)))
    for area in terrain.areas:
        if area.kind in IMPASSABLE:
            found += [at for corner in area.points for at in ring(corner, radius + 10, 6)]
        for side in outline(area.points) if area.kind in ROUGH else ():
            found += _beside(side, radius * 3 // 4, math.ceil(apart(*side) / (4 * INCH)))
    for building in terrain.buildings:
        found += [at for corner in building.points for at in ring(corner, radius + WALL_THICKNESS + 5, 4)]
    points = survey.spots(found)
    return np.compress(board.footing(Gait(radius)).standable(points), points, axis=0)


def _beside(line: Segment, away: int, count: int) -> Iterator[Point]:
    along, length = bearing(*line), apart(*line)
    for step in range(count):
        on_line = offset(line[0], along, round(length * (step + 0.5) / count))
        yield from (offset(on_line, along + turn, away) for turn in (90, -90))
