"""Where a base can get to from one point, and by what path."""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

import numpy as np
import shapely

from timescoop.engine.records import record
from timescoop.skirmish.board import paths
from timescoop.skirmish.board.kernel import Floats, in_capsules, table
from timescoop.skirmish.board.lines import points_along
from timescoop.skirmish.board.measure import SLACK, Point, apart
from timescoop.skirmish.board.outlines import rings

_ALL_ROUND, _ONWARD = np.radians(np.arange(0, 360, 2)), np.radians(np.arange(-60, 61, 4))
_GRAZE = 25


@record
class Path:
    points: tuple[Point, ...]
    length: float

    def cut(self, length: float) -> "Path":
        """The first part of the path. Its end is rounded to a whole point."""
        if length >= self.length - SLACK:
            return self
        kept, left = [self.points[0]], length
        for a, b in pairwise(self.points):
            leg = apart(a, b)
            if leg > left:
                kept.append((a[0] + round((b[0] - a[0]) * left / leg), a[1] + round((b[1] - a[1]) * left / leg)))
                break
            kept.append(b)
            left -= leg
        return Path(tuple(kept), length)

    def at(self, lengths: Floats) -> Floats:
        """The points this far along."""
        return points_along(self.points, lengths)


class Ways:
    """The fixed obstacles for one size of base, with the corners that paths turn at."""

    def __init__(self, capsules: Floats, bounds: Floats) -> None:
        self.capsules = capsules
        self.bounds = bounds
        corners = _corners(capsules)
        on_table = ((corners >= bounds[:2]) & (corners <= bounds[2:])).all(axis=1)
        self.corners = np.ascontiguousarray(corners[on_table & (in_capsules(corners, capsules) < 0)])
        self.linked = paths.links(self.corners, capsules)


def _corners(capsules: Floats) -> Floats:
    """The outward corners of the obstacles, grown a little so that a path between them clears."""
    lines = shapely.linestrings(capsules[:, :4].reshape(-1, 2, 2))
    grown = shapely.union_all(shapely.buffer(lines, (capsules[:, 4] + paths.MARGIN) * paths.OCTAGON, quad_segs=2))
    found = [np.empty((0, 2))]
    for ring in shapely.get_rings(shapely.get_parts(shapely.orient_polygons(shapely.simplify(grown, 0.5)))):
        here = shapely.get_coordinates(ring)[:-1]
        came, goes = here - np.roll(here, 1, axis=0), np.roll(here, -1, axis=0) - here
        found.append(here[came[:, 0] * goes[:, 1] > came[:, 1] * goes[:, 0]])
    # Sorted, so that ties between paths fall the same way whatever order Shapely gives.
    return np.ascontiguousarray(np.unique(np.rint(np.concatenate(found)), axis=0))


class Reach:
    """All paths of up to `budget` from `start`. `blockers` are capsules that come and go: bases and doors."""

    def __init__(self, ways: Ways, start: Point, budget: float, blockers: Floats) -> None:
        self.start = start
        self.budget = budget
        self._ways = ways
        self._walls = paths.nearby(*start, budget, ways.capsules)
        self._blockers = paths.nearby(*start, budget, blockers)
        self._capsules = np.concatenate((self._blockers, self._walls))

    @cached_property
    def _stops(self) -> Floats:
        ways = self._ways
        return paths.spread(
            *self.start, self.budget, ways.corners, ways.linked, self._walls, self._blockers, ways.bounds
        )

    def lengths(self, points: Floats) -> Floats:
        """The length of the path to each point; infinite where it is past the budget."""
        return paths.arrive(points, self._stops, self.budget, self._capsules)[0]

    def straight_to(self, end: Point) -> bool:
        return paths.clear(*self.start, *end, self._capsules)

    def path(self, end: Point) -> Path | None:
        direct = apart(self.start, end)
        if direct > self.budget + SLACK:
            return None
        if self.straight_to(end):
            return Path((self.start, end), direct)
        lengths, via = paths.arrive(table([end], 2), self._stops, self.budget, self._capsules)
        points, stop = [end], int(via[0])
        while stop >= 0:
            x, y, _, before = self._stops[stop]
            points.append((int(x), int(y)))
            stop = int(before)
        return Path(tuple(reversed(points)), float(lengths[0])) if len(points) > 1 else None

    def outline(self, radius: int) -> list[list[Point]]:
        """The rings of the ground that a base of this radius can cover, for drawing."""
        fans = shapely.simplify([shapely.Polygon(corners) for corners in self._fans()], 4)
        centres = shapely.union_all(shapely.buffer(fans, 3, join_style="bevel"))
        centres = shapely.intersection(shapely.simplify(centres, 3), shapely.box(*self._ways.bounds))
        return rings(shapely.buffer(centres, radius, quad_segs=4))

    def _fans(self) -> Iterator[Floats]:
        """All round the start, and onward from each corner that a path can graze and bend round."""
        for x, y, length, before in self._stops:
            left = self.budget - length
            if left < 10:
                continue
            if before < 0:
                yield paths.fan(x, y, left, _ALL_ROUND, self._capsules)
                continue
            heading = math.atan2(y - self._stops[int(before), 1], x - self._stops[int(before), 0])
            if paths.clear(x, y, x + _GRAZE * math.cos(heading), y + _GRAZE * math.sin(heading), self._capsules):
                yield np.vstack(((x, y), paths.fan(x, y, left, heading + _ONWARD, self._capsules)))
