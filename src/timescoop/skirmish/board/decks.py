"""The raised floors of a map, level by level."""

from collections.abc import Iterator
from itertools import pairwise
from threading import Lock

import numpy as np
import shapely

from timescoop.skirmish.board.kernel import Flags, Floats, Ints, capsules_of, in_capsules
from timescoop.skirmish.board.measure import INCH, Point, apart
from timescoop.skirmish.board.outlines import rings
from timescoop.skirmish.board.shapes import Segment, divided, middle, strip
from timescoop.skirmish.board.terrain import Terrain

# Tables on one map share its floors. GEOS indexes a floor as it is first asked, without the GIL and without a lock.
_ONE_AT_A_TIME = Lock()


class Decks:
    """Decks that touch make one floor. A roof falls with the section under it."""

    def __init__(self, terrain: Terrain) -> None:
        self.top = max((deck.level for deck in terrain.decks), default=0)
        ruins = shapely.union_all(shapely.make_valid([shapely.Polygon(each) for each in terrain.ruins]))
        self._floors: dict[int, shapely.Geometry] = {}
        self._edges: dict[int, list[Segment]] = {}
        for level in range(1, self.top + 1):
            here = [(each.kind, shapely.Polygon(each.points)) for each in terrain.decks if each.level == level]
            floor = shapely.union_all([shape - ruins if kind == "roof" else shape for kind, shape in here])
            shapely.prepare(floor)
            self._floors[level] = floor
            self._edges[level] = [side for ring in rings(floor) for side in pairwise(ring) if side[0] != side[1]]

    def edges(self, level: int) -> list[Segment]:
        return self._edges.get(level, [])

    def on(self, level: int, points: Floats) -> Flags:
        if level not in self._floors:
            return np.full(len(points), level == 0)
        with _ONE_AT_A_TIME:
            return np.asarray(shapely.contains_xy(self._floors[level], points[:, 0], points[:, 1]), dtype=np.bool_)

    def clear_of(self, level: int, points: Floats, radius: int) -> Flags:
        """Whether a base at each point would miss a floor altogether."""
        return ~self.on(level, points) & (in_capsules(points, capsules_of(self.edges(level), radius)) < 0)

    def highest(self, points: Floats, below: int = 99) -> Ints:
        """The level that something dropped at each point would come to rest on."""
        found = np.zeros(len(points), dtype=np.int64)
        for level in range(1, min(self.top + 1, below)):
            found[self.on(level, points)] = level
        return found

    def brinks(self, level: int, step: int) -> Iterator[tuple[Point, Point]]:
        """Pairs of points round a floor's edge, each a step on it and a step off."""
        for side in self.edges(level):
            for part in divided(side, max(1, round(apart(*side) / (2 * INCH)))):
                corners = strip(*part, 2 * step)
                pair = middle(corners[:2]), middle(corners[2:])
                first, second = self.on(level, np.array(pair, dtype=np.float64))
                if first != second:
                    yield pair if first else (pair[1], pair[0])
