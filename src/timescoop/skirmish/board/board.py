"""A map prepared for the kernels. It knows terrain and bases, and nothing of turns or sides."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np

from timescoop.skirmish.board import sight
from timescoop.skirmish.board.footing import Footing, sides
from timescoop.skirmish.board.kernel import (
    Flags,
    Floats,
    Ints,
    meeting,
    packed,
    table,
    to_polygons,
    to_segment,
)
from timescoop.skirmish.board.reach import Path
from timescoop.skirmish.measure import CONTACT, Disc, Point, apart
from timescoop.skirmish.schema.map import MapSpec
from timescoop.skirmish.terrain import (
    BARRIER_THICKNESS,
    WALL_THICKNESS,
    Opening,
    Segment,
    Terrain,
)


class Board:
    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        self._after = lru_cache(maxsize=8)(lambda fallen: Board(Terrain(terrain.spec, frozenset(fallen))))
        self._footings: dict[int, Footing] = {}
        rocks = sides([area.points for area in terrain.areas if area.kind in ("rock", "solid")])
        lines = [(*each.a, *each.b, sight.OPENING) for each in terrain.openings.values()]
        lines += [(*a, *b, sight.WALL) for a, b in [*terrain.walls, *rocks]]
        lines += [(*a, *b, sight.BARRIER) for a, b in terrain.barrier_segments]
        self._lines = table(lines, 5)
        leafy = [area for kind in ("woods", "undergrowth") for area in terrain.areas if area.kind == kind]
        self._leafy = packed([area.points for area in leafy])
        self._areas = table(
            ((*np.min(each.points, axis=0), *np.max(each.points, axis=0), each.kind == "woods") for each in leafy), 5
        )

    def after(self, fallen: tuple[str, ...]) -> "Board":
        """This map once some of its sections have fallen."""
        return self._after(fallen)

    def footing(self, radius: int) -> Footing:
        if radius not in self._footings:
            self._footings[radius] = Footing(self.terrain, radius)
        return self._footings[radius]

    def sight(self, lookers: Floats, targets: Floats, bodies: Floats, shut: Flags) -> Ints:
        return sight.sight(lookers, targets, bodies, self._lines, shut, *self._leafy, self._areas)

    def shielded(self, centres: Floats, at: Point, shut: Flags) -> Flags:
        return sight.shielded(centres, *at, self._lines, shut)

    def barriers_touched(self, base: Disc) -> list[Segment]:
        reach = base.radius + BARRIER_THICKNESS / 2 + CONTACT
        return [(a, b) for a, b in self.terrain.barrier_segments if self.to_line(base.at, a, b) <= reach]

    def openings_met(self, path: Path, radius: int) -> list[tuple[Opening, bool]]:
        """The openings that a base on this path enters, and whether it goes right through each."""
        met = []
        for opening in self.terrain.openings.values():
            if self.to_line(path.points[0], opening.a, opening.b) <= path.length + radius + WALL_THICKNESS:
                through = any(self.crosses(leg, (opening.a, opening.b)) for leg in pairwise(path.points))
                if through or self.to_line(path.points[-1], opening.a, opening.b) < radius + WALL_THICKNESS / 2:
                    met.append((opening, through))
        return met

    @staticmethod
    def line(start: Point, end: Point) -> Path:
        return Path((start, end), apart(start, end))

    @staticmethod
    def to_line(at: Point, a: Point, b: Point) -> float:
        return math.sqrt(to_segment(*at, *a, *b))

    @staticmethod
    def to_shape(points: Floats, corners: Sequence[Point]) -> Floats:
        """The distance from each point to a polygon, negative inside."""
        return to_polygons(points, *packed([corners]))

    @staticmethod
    def crosses(one: Segment, other: Segment) -> bool:
        return meeting(*one[0], *one[1], *other[0], *other[1]) >= 0


@lru_cache(maxsize=16)
def board_for(spec: MapSpec) -> Board:
    return Board(Terrain(spec))
