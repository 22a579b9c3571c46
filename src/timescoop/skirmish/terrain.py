"""A map in hundredths of an inch: its areas, barriers, walls and openings, with their heights."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from timescoop.engine.errors import BadInput
from timescoop.engine.names import quoted, slug
from timescoop.skirmish.measure import Point, apart, hundredths, outline, point, points
from timescoop.skirmish.schema.map import AreaKind, BarrierKind, BuildingSpec, BuildingStyle, DoorState, MapSpec

WALL_THICKNESS = 20
BARRIER_THICKNESS = 30
# Assumed: chest high, so that it gives cover to a standing model and hides a prone one.
BARRIER_HEIGHT = 75
ROUGH: frozenset[AreaKind] = frozenset({"woods", "undergrowth", "rough"})
IMPASSABLE: frozenset[AreaKind] = frozenset({"rock", "water"})
# Past this, the table of paths between corners takes too long to prepare.
MOST_SEGMENTS = 800

Segment = tuple[Point, Point]


@dataclass(frozen=True, slots=True)
class Area:
    kind: AreaKind
    points: tuple[Point, ...]


@dataclass(frozen=True, slots=True)
class Barrier:
    kind: BarrierKind
    points: tuple[Point, ...]


@dataclass(frozen=True, slots=True)
class Opening:
    id: str
    name: str
    kind: Literal["door", "window"]
    building: int
    a: Point
    b: Point
    starts: DoorState


@dataclass(frozen=True, slots=True)
class Building:
    name: str
    style: BuildingStyle
    points: tuple[Point, ...]
    lab: bool


class Terrain:
    def __init__(self, spec: MapSpec) -> None:
        self.size = point(spec.size)
        self.areas = [Area(area.kind, points(area.points)) for area in spec.areas]
        self.barriers = [Barrier(barrier.kind, points(barrier.points)) for barrier in spec.barriers]
        self.buildings = [Building(each.name, each.style, points(each.points), each.lab) for each in spec.buildings]
        self.barrier_segments = [side for barrier in self.barriers for side in pairwise(barrier.points)]
        self.openings: dict[str, Opening] = {}
        self.walls: list[Segment] = []
        for index, building in enumerate(spec.buildings):
            self._add_walls(index, building)
        segments = len(self.walls) + len(self.barrier_segments) + sum(len(area.points) for area in self.areas)
        if segments > MOST_SEGMENTS:
            raise BadInput(f"The map has {segments} sides and walls.", f"The limit is {MOST_SEGMENTS}.")

    def _add_walls(self, index: int, building: BuildingSpec) -> None:
        """Cut each opening out of the wall that it lies on."""
        unplaced = list(building.openings)
        for start, end in outline(points(building.points)):
            length, done = apart(start, end), 0.0
            for along, spec in sorted(((apart(start, point(each.at)), each) for each in unplaced), key=lambda x: x[0]):
                half = hundredths(spec.width) / 2
                on_wall = along + apart(point(spec.at), end) <= length + 1
                if not on_wall or along - half < done or along + half > length:
                    continue
                a, b = _along(start, end, along - half), _along(start, end, along + half)
                self.walls.append((_along(start, end, done), a))
                name = f"{building.name} {spec.kind}"
                opening = Opening(f"{slug(name)}-{len(self.openings) + 1}", name, spec.kind, index, a, b, spec.state)
                self.openings[opening.id] = opening
                unplaced.remove(spec)
                done = along + half
            self.walls.append((_along(start, end, done), end))
        if unplaced:
            raise BadInput(
                f"The {unplaced[0].kind} at {list(unplaced[0].at)} does not fit on a wall of {quoted(building.name)}.",
                "Put its centre on a wall, clear of the corners and of other openings.",
            )


def _along(start: Point, end: Point, length: float) -> Point:
    share = length / apart(start, end) if length else 0
    return round(start[0] + (end[0] - start[0]) * share), round(start[1] + (end[1] - start[1]) * share)
