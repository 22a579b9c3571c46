"""The map as one kind of model meets it on one level: where it can stand, and the ways round things."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
import shapely

from timescoop.skirmish.board import paths
from timescoop.skirmish.board.codes import FREE, OFF_TABLE, ON_TERRAIN
from timescoop.skirmish.board.gait import Gait
from timescoop.skirmish.board.kernel import (
    Flags,
    Floats,
    Ints,
    capsules_of,
    in_capsules,
    in_polygons,
    packed,
    room,
    table,
)
from timescoop.skirmish.board.measure import STRIDE, Disc, Point, Spans, outline
from timescoop.skirmish.board.reach import Path, Reach, Ways
from timescoop.skirmish.board.shapes import Polygon
from timescoop.skirmish.board.terrain import BARRIER_THICKNESS, IMPASSABLE, ROUGH, WALL_THICKNESS, Opening, Segment
from timescoop.skirmish.board.travel import ROUGH_COST, STEP_PROOF, THINNING, Travel, lattice

if TYPE_CHECKING:
    from timescoop.skirmish.board.board import Board

# A base may overhang the edge of a deck, so long as its centre is this far in.
FOOTHOLD = 30


class Footing:
    def __init__(self, board: Board, gait: Gait) -> None:
        terrain, radius = board.terrain, gait.radius
        self.gait = gait
        self.radius = radius
        self._board = board
        self._bounds = np.array([radius, radius, terrain.size[0] - radius, terrain.size[1] - radius], dtype=np.float64)
        grounded = not gait.level and not gait.aloft
        # SK-ABILITY-aquatic, SK-ABILITY-flyer
        barred = IMPASSABLE if grounded else frozenset({"solid"})
        if gait.swims:
            barred -= {"water"}
        patches = [each for each in gait.patches if each.level == gait.level and not gait.aloft]
        impassable = [area.points for area in terrain.areas if area.kind in barred]
        impassable += [each.points for each in patches if each.blocks]
        rough = [area.points for area in terrain.areas if area.kind in ROUGH and grounded]
        rough += [each.points for each in patches if not each.blocks]
        # SK-ABILITY-hover
        rough = [] if gait.hovers else rough
        self._outlines, self._impassable, self._rough = impassable, packed(impassable), packed(rough)
        self._buildings = packed(terrain.roofs if grounded else [])

        def on_the_ground(segments: Iterable[Segment], thickness: int) -> Floats:
            return capsules_of(segments if grounded else (), radius + thickness / 2)

        standing = [each for each in terrain.openings.values() if each.id not in terrain.gone]
        windows = on_the_ground([(each.a, each.b) for each in standing if each.kind == "window"], WALL_THICKNESS)
        barriers = on_the_ground(terrain.barrier_segments, BARRIER_THICKNESS)
        edges = capsules_of(board.decks.edges(gait.level), min(radius, FOOTHOLD))
        self._walls = np.concatenate(
            (on_the_ground(terrain.walls, WALL_THICKNESS), capsules_of(sides(impassable), radius), edges)
        )
        self._solid = np.concatenate((self._walls, on_the_ground(terrain.fences, WALL_THICKNESS)))
        self._no_room = np.concatenate((self._solid, barriers, windows))
        self._obstacles = windows if gait.hovers else np.concatenate((barriers, windows))
        self._slowing = np.concatenate((self._obstacles, capsules_of(sides(rough), 1)))

    @cached_property
    def _all_ways(self) -> Ways:
        return Ways(self._solid, self._bounds)

    @cached_property
    def _open_ways(self) -> Ways:
        slowed = len(self._slowing) > 0
        return Ways(np.concatenate((self._solid, self._slowing)), self._bounds) if slowed else self._all_ways

    @cached_property
    def open_ground(self) -> Floats:
        """Every point on a half-inch lattice where the base can stand, to search for a legal spot."""
        west, south, east, north = self._bounds
        across, up = np.meshgrid(np.arange(west, east + 1, 50), np.arange(south, north + 1, 50))
        points = np.column_stack((across.ravel(), up.ravel()))
        return np.compress(self.standable(points), points, axis=0)

    def travel(self, goals: Sequence[Point], level: int = 0) -> Travel:
        """Roughly how far each spot is from the nearest goal, round walls and by ladders and hatches."""
        return self._board.atlas(self.gait).travel(tuple(goals), level, self.gait.level)

    @cached_property
    def going(self) -> Floats:
        """What each cell of the lattice costs to cross, fences apart."""
        cells = lattice(self._board.terrain.size)
        going = np.where(self.in_rough(cells) | self.on_obstacle(cells), ROUGH_COST, 1.0)
        walls = np.concatenate((self._walls - (0, 0, 0, 0, THINNING), self._pinches()))
        going[(in_capsules(cells, walls) >= 0) | self._no_floor(cells)] = math.inf
        return going

    def _pinches(self) -> Floats:
        """Bars across the gaps that are too narrow for the base, which thinning would open."""
        width, depth = self._board.terrain.size
        rim = capsules_of(outline([(0, 0), (width, 0), (width, depth), (0, depth)]), self.radius)
        solid = np.concatenate((self._solid, rim))
        lines = np.asarray(shapely.linestrings(solid[:, :4].reshape(-1, 2, 2)))
        one, other = shapely.STRtree(lines).query(lines, "dwithin", distance=2 * solid[:, 4].max())
        gaps = shapely.distance(lines[one], lines[other])
        narrow = (one < other) & (gaps > 1) & (gaps < solid[one, 4] + solid[other, 4])
        ends = shapely.get_coordinates(shapely.shortest_line(lines[one[narrow]], lines[other[narrow]])).reshape(-1, 4)
        return np.column_stack((ends, np.full(len(ends), STEP_PROOF)))

    def connects(
        self, starts: Sequence[Point], goals: Sequence[Point], closing: Iterable[Polygon], leaps: Sequence[Segment]
    ) -> bool:
        """Whether the base can get from touching a start to touching a goal, were some shapes impassable too."""
        closed = shapely.union_all([shapely.Polygon(each).buffer(self.radius) for each in closing])
        regions = shapely.get_parts(shapely.difference(self._roaming, closed))

        def touching(points: Sequence[Point]) -> set[int]:
            near = shapely.dwithin(regions, shapely.MultiPoint(points), self.radius + 1)
            return set(np.flatnonzero(near).tolist())

        reached, ends = touching(starts), [(touching([a]), touching([b])) for a, b in leaps]
        for _ in ends:
            reached = reached.union(*(far for near, far in ends if near & reached))
        return bool(reached & touching(goals))

    @cached_property
    def _roaming(self) -> shapely.Geometry:
        lines = shapely.buffer(shapely.linestrings(self._solid[:, :4].reshape(-1, 2, 2)), self._solid[:, 4])
        return shapely.box(*self._bounds) - shapely.union_all([*lines, *map(shapely.Polygon, self._outlines)])

    def _no_floor(self, points: Floats) -> Flags:
        barred = in_polygons(points, *self._impassable, 0)
        return barred | ~self._board.decks.on(self.gait.level, points) if self.gait.level else barred

    def blockers(self, bases: Iterable[Disc], openings: Iterable[Opening] = ()) -> Floats:
        """Capsules that keep this base's centre off other bases and out of closed openings."""
        rows: list[float] = []
        for each in bases:
            x, y = each.at
            rows += x, y, x, y, each.radius + self.radius
        for opening in openings:
            rows += *opening.a, *opening.b, self.radius + WALL_THICKNESS / 2
        return np.array(rows, dtype=np.float64).reshape(-1, 5)

    def room(self, points: Floats, blockers: Floats) -> Ints:
        """For each point, FREE if the base can stand there, or else what is in the way."""
        found = room(points, blockers, self._no_room, *self._impassable, self._bounds)
        if self.gait.level:
            found[(found != OFF_TABLE) & ~self._board.decks.on(self.gait.level, points)] = ON_TERRAIN
        return found

    def standable(self, points: Floats) -> Flags:
        """Where the terrain leaves room for the base, whoever stands there now."""
        free: Flags = self.room(points, self.blockers(())) == FREE
        return free

    def outside(self, points: Floats, blockers: Floats) -> Flags:
        return in_capsules(points, blockers) < 0

    def in_rough(self, points: Floats) -> Flags:
        return in_polygons(points, *self._rough, 1)

    def on_obstacle(self, points: Floats) -> Flags:
        return in_capsules(points, self._obstacles) >= 0

    def indoors(self, points: Floats) -> Flags:
        return in_polygons(points, *self._buildings, 0)

    def slows(self, path: Path, *, indoors_too: bool) -> tuple[Spans, Spans]:
        """The stretches of a path that are rough going of any kind, and those that are on an obstacle."""
        lengths, points = paths.samples(table(path.points, 2), path.length, STRIDE)
        obstacles = self.on_obstacle(points)
        rough = obstacles | self.in_rough(points)
        if indoors_too:
            rough |= self.indoors(points)
        return tuple(paths.spans(lengths, rough)), tuple(paths.spans(lengths, obstacles))

    def reach(self, start: Point, budget: float, blockers: Floats, *, over_rough: bool) -> Reach:
        """Paths that may cross rough ground and obstacles, or those that keep clear of them."""
        if over_rough:
            return Reach(self._all_ways, start, budget, blockers)
        return Reach(self._open_ways, start, 0 if self.in_rough(table([start], 2))[0] else budget, blockers)

    def snapped(self, at: Point, blockers: Floats, pull: int) -> Point:
        """The point moved to just touch whatever it overlaps, or misses by less than `pull`."""
        x, y = float(at[0]), float(at[1])
        capsules = np.concatenate((blockers, self._no_room))
        for attempt in range(6):
            found = int(in_capsules(table([(x, y)], 2), capsules + np.array([0, 0, 0, 0, 0 if attempt else pull]))[0])
            if found < 0:
                break
            x, y = _against(x, y, capsules[found])
        west, south, east, north = self._bounds
        return round(min(max(x, west), east)), round(min(max(y, south), north))


def sides(polygons: Iterable[Sequence[Point]]) -> list[Segment]:
    return [side for polygon in polygons for side in outline(polygon)]


def _against(x: float, y: float, capsule: Floats) -> tuple[float, float]:
    """The nearest point just outside a capsule, still outside after rounding."""
    ax, ay, bx, by, radius = capsule.tolist()
    whole = (bx - ax) ** 2 + (by - ay) ** 2
    along = min(1.0, max(0.0, ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / whole)) if whole else 0.0
    nx, ny = ax + (bx - ax) * along, ay + (by - ay) * along
    dx, dy = (x - nx, y - ny) if (x, y) != (nx, ny) else (ay - by, bx - ax or 1.0)
    scale = (radius + 2) / math.hypot(dx, dy)
    return nx + dx * scale, ny + dy * scale
