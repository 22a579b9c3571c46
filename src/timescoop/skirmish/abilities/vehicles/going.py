"""The table as a vehicle meets it: how far a Move takes it along a line, and what stops it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from timescoop.skirmish.abilities.vehicles import seats
from timescoop.skirmish.abilities.vehicles.solids import (
    Stop,
    earth,
    is_loose,
    meetings,
    patches,
    solids_for,
    to_segments,
)
from timescoop.skirmish.board import shapes
from timescoop.skirmish.board.arrays import np
from timescoop.skirmish.board.codes import BARRED, OPEN, ROAD, ROUGH_GROUND, WATER, WOODS
from timescoop.skirmish.board.lines import points_along
from timescoop.skirmish.board.measure import INCH, Point, apart
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import survey

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Floats, Ints

GROUNDS = ("dry land", "rough ground", "woods", "water")
# The column of the table below for each of the board's kinds of ground. What is barred is met as a solid thing.
_COLUMNS = {OPEN: 0, ROAD: 0, ROUGH_GROUND: 1, WOODS: 2, WATER: 3, BARRED: 0}
# SK-VEHICLE-terrain. The book has no row for an aerial vehicle, which we let stand on open or rough ground.
SPEED_FACTORS = {
    "wheeled": (1, 0.5, 0, 0),
    "tracked": (1, 0.75, 0.25, 0),
    "hover": (1, 1, 0, 1),
    "water": (0, 0, 0, 1),
    "aerial": (1, 1, 0, 0),
    "fixed": (1, 1, 0, 0),
}
# SK-VEHICLE-road
ROAD_BONUS = {"wheeled": 4 * INCH, "tracked": 2 * INCH}
# How finely the ground is sampled, and how far short of a solid thing a base stops.
STEP, CLEARANCE = 5, 2


class Run(NamedTuple):
    """The part of a route that one Move covers."""

    points: tuple[Point, ...]
    length: float
    stop: Stop | None = None
    on_road: bool = False
    slowed: bool = False

    @property
    def end(self) -> Point:
        return self.points[-1]


def air_speed(vehicle: Model) -> int:
    """0 if it cannot fly."""
    flies = vehicle.card.has("Flyer") or seats.chassis(vehicle).kind == "aerial"
    return (vehicle.card.rating("Flyer") * INCH or vehicle.card.move) if flies else 0


class Going:
    """In the air, terrain counts for nothing (SK-VEHICLE-air-move)."""

    def __init__(self, state: State, vehicle: Model, *, flying: bool) -> None:
        self.state, self.vehicle, self.flying = state, vehicle, flying
        self.speed = air_speed(vehicle) if flying else vehicle.card.move
        kind = seats.chassis(vehicle).kind
        self.bonus = 0 if flying else ROAD_BONUS.get(kind, 0)
        self._factors = np.array([SPEED_FACTORS[kind][_COLUMNS[code]] for code in sorted(_COLUMNS)], dtype=np.float64)
        solids = list(earth(state) if flying else solids_for(state, vehicle))
        self._stops = [stop for stop, _ in solids]
        self._capsules = np.array([capsule for _, capsule in solids], dtype=np.float64).reshape(-1, 5)
        self._capsules[:, 4] += vehicle.radius

    def run(self, route: Sequence[Point], speed: float | None = None, *, may_leave: bool = False) -> Run:
        """Go along a route until something stops it. With a `speed` of its own, it has no road bonus."""
        length, stop = self._room(route, 0 if may_leave else self.vehicle.radius)
        if self.flying:
            limit = self.speed if speed is None else speed
            length, stop = (limit, Stop("speed", "its speed")) if length > limit + 0.5 else (length, stop)
            return Run(_cut(route, length), length, stop)
        count = max(1, math.ceil(length / STEP))
        step = length / count
        kinds = self._grounds(points_along(route, (np.arange(count) + 0.5) * step))
        factors = self._factors[kinds]
        # Mixed ground is paid for pro rata (SK-RULING-34).
        spent = np.cumsum(step / np.maximum(factors, 1e-9))
        on_road = np.logical_and.accumulate(kinds == ROAD)
        budget = self.speed + self.bonus * on_road if speed is None else speed
        over = np.flatnonzero(spent > budget + 0.5)
        done = int(over[0]) if len(over) else count
        if done < count:
            length = done * step
            stop = Stop("speed", "its speed") if factors[done] else Stop("ground", GROUNDS[_COLUMNS[kinds[done]]])
        road = bool(done and self.bonus and on_road[done - 1])
        return Run(_cut(route, length), length, stop, road, bool((factors[:done] < 1).any()))

    def is_on_something(self, at: Point) -> bool:
        """Whether its base would be on or in a solid thing at this point."""
        inside = any(shapes.encloses(roof, at) for roof in survey.terrain(self.state).roofs)
        inside = inside or survey.board(self.state).going(survey.spots([at]))[0] == BARRED
        return inside or bool((to_segments(at, self._capsules) < self._capsules[:, 4]).any())

    def can_stand(self, at: Point) -> bool:
        ground = survey.board(self.state).going(survey.spots([at]))[0]
        return bool(self._factors[ground]) and not self.is_on_something(at)

    def in_the_way(self, run: Run) -> list[Model]:
        """The models on foot that the base would sweep over, in the order that it meets them."""
        found: dict[str, Model] = {}
        for start, end in pairwise(() if self.flying else run.points):
            for model in sorted(on_foot(self.state, self.vehicle), key=lambda each: apart(start, each.at)):
                reach = model.radius + self.vehicle.radius - CLEARANCE
                stops_on = apart(model.at, run.end) < reach + CLEARANCE
                if start != end and (stops_on or survey.board(self.state).to_line(model.at, start, end) < reach):
                    found.setdefault(model.id, model)
        return list(found.values())

    def _grounds(self, points: Floats) -> Ints:
        """A patch, such as a web, makes open ground rough."""
        board = survey.board(self.state)
        kinds = board.going(points)
        for patch in patches(self.state, self.vehicle):
            kinds[(board.to_shape(points, patch.points) <= 0) & np.isin(kinds, (OPEN, ROAD))] = ROUGH_GROUND
        return kinds

    def _room(self, route: Sequence[Point], margin: int) -> tuple[float, Stop | None]:
        """How far it is to the first solid thing, or the table's edge."""
        done, size = 0.0, self.state.battle.terrain.size
        for start, end in pairwise(route):
            if not (leg := apart(start, end)):
                continue
            way = (np.array(end, dtype=np.float64) - start) / leg
            edge = min(((size[i] - margin if way[i] > 0 else margin) - start[i]) / way[i] for i in (0, 1) if way[i])
            meets = meetings(np.array(start, dtype=np.float64), way, self._capsules)
            if len(meets) and (first := float(meets.min())) < min(leg, edge):
                return done + max(0.0, first - CLEARANCE), self._stops[int(meets.argmin())]
            if edge < leg - 0.01:
                return done + max(0.0, float(edge)), Stop("edge", "the table's edge")
            done += leg
        return done, None


def on_foot(state: State, vehicle: Model) -> list[Model]:
    """Those that it could run over."""
    return [each for each in state.bases() if each.level == vehicle.level and not each.aloft and is_loose(each)]


def _cut(route: Sequence[Point], length: float) -> tuple[Point, ...]:
    kept = [route[0]]
    for a, b in pairwise(route):
        leg = apart(a, b)
        if leg > length + 0.01:
            return (*kept, (a[0] + int((b[0] - a[0]) * length / leg), a[1] + int((b[1] - a[1]) * length / leg)))
        kept.append(b)
        length -= leg
    return tuple(kept)
