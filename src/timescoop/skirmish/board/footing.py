"""The map as one size of base meets it: where it can stand, and the ways round things."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

import numpy as np

from timescoop.skirmish.board.codes import FREE, OFF_TABLE, ON_BASE, ON_TERRAIN
from timescoop.skirmish.board.kernel import (
    Flags,
    Floats,
    Ints,
    in_capsules,
    packed,
    table,
    to_polygons,
)
from timescoop.skirmish.board.reach import Reach, Ways
from timescoop.skirmish.board.travel import CELL, ROUGH_COST, Travel, lattice
from timescoop.skirmish.measure import Disc, Point, outline
from timescoop.skirmish.terrain import (
    BARRIER_THICKNESS,
    IMPASSABLE,
    ROUGH,
    WALL_THICKNESS,
    Opening,
    Segment,
    Terrain,
)


class Footing:
    def __init__(self, terrain: Terrain, radius: int) -> None:
        self.radius = radius
        self._size = terrain.size
        self._travel = lru_cache(maxsize=64)(lambda goals: Travel(self._going, goals))
        self._bounds = np.array([radius, radius, terrain.size[0] - radius, terrain.size[1] - radius], dtype=np.float64)
        impassable = [area.points for area in terrain.areas if area.kind in IMPASSABLE]
        rough = [area.points for area in terrain.areas if area.kind in ROUGH]
        windows = [(each.a, each.b) for each in terrain.openings.values() if each.kind == "window"]
        self._impassable, self._rough = packed(impassable), packed(rough)
        self._buildings = packed([building.points for building in terrain.buildings])
        self._solid = np.concatenate(
            (
                _capsules([*terrain.walls, *terrain.fences], radius + WALL_THICKNESS / 2),
                _capsules(sides(impassable), radius),
            )
        )
        self._obstacles = np.concatenate(
            (
                _capsules(terrain.barrier_segments, radius + BARRIER_THICKNESS / 2),
                _capsules(windows, radius + WALL_THICKNESS / 2),
            )
        )
        self._no_room = np.concatenate((self._solid, self._obstacles))
        self._open_ways = Ways(np.concatenate((self._no_room, _capsules(sides(rough), 1))), self._bounds)
        self._all_ways = Ways(self._solid, self._bounds)

    @cached_property
    def open_ground(self) -> Floats:
        """Every point on a half-inch lattice where the base can stand, to search for a legal spot."""
        west, south, east, north = self._bounds
        across, up = np.meshgrid(np.arange(west, east + 1, 50), np.arange(south, north + 1, 50))
        points = np.column_stack((across.ravel(), up.ravel()))
        return np.compress(self.standable(points), points, axis=0)

    def travel(self, goals: Sequence[Point]) -> Travel:
        """Roughly how far each spot is from the nearest goal, round walls and with rough ground counted dearer."""
        return self._travel(tuple(goals))

    @cached_property
    def _going(self) -> Floats:
        cells = lattice(self._size)
        # Walls are thinned to just over half a diagonal step: nothing steps across, and no door falls between cells.
        walls = self._solid - np.array([0, 0, 0, 0, 24])
        going = np.where(self.in_rough(cells) | self.on_obstacle(cells), ROUGH_COST, 1.0)
        going[(in_capsules(cells, walls) >= 0) | (to_polygons(cells, *self._impassable) < 0)] = math.inf
        return going.reshape(self._size[1] // CELL + 1, -1)

    def blockers(self, bases: Iterable[Disc], openings: Iterable[Opening] = ()) -> Floats:
        """Capsules that keep this base's centre off other bases and out of closed openings."""
        rows: list[Sequence[float]] = [(*each.at, *each.at, each.radius + self.radius) for each in bases]
        rows += [(*each.a, *each.b, self.radius + WALL_THICKNESS / 2) for each in openings]
        return table(rows, 5)

    def room(self, points: Floats, blockers: Floats) -> Ints:
        """For each point, FREE if the base can stand there, or else what is in the way."""
        found: Ints = np.where(in_capsules(points, blockers) >= 0, ON_BASE, FREE)
        found[(in_capsules(points, self._no_room) >= 0) | (to_polygons(points, *self._impassable) < 0)] = ON_TERRAIN
        found[((points < self._bounds[:2]) | (points > self._bounds[2:])).any(axis=1)] = OFF_TABLE
        return found

    def standable(self, points: Floats) -> Flags:
        """Where the terrain leaves room for the base, whoever stands there now."""
        free: Flags = self.room(points, self.blockers(())) == FREE
        return free

    def outside(self, points: Floats, blockers: Floats) -> Flags:
        return in_capsules(points, blockers) < 0

    def in_rough(self, points: Floats) -> Flags:
        return to_polygons(points, *self._rough) < 1

    def on_obstacle(self, points: Floats) -> Flags:
        return in_capsules(points, self._obstacles) >= 0

    def indoors(self, points: Floats) -> Flags:
        return to_polygons(points, *self._buildings) < 0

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


def _capsules(segments: Iterable[Segment], radius: float) -> Floats:
    return table(((*a, *b, radius) for a, b in segments), 5)


def _against(x: float, y: float, capsule: Floats) -> tuple[float, float]:
    """The nearest point just outside a capsule, still outside after rounding."""
    ax, ay, bx, by, radius = capsule.tolist()
    whole = (bx - ax) ** 2 + (by - ay) ** 2
    along = min(1.0, max(0.0, ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / whole)) if whole else 0.0
    nx, ny = ax + (bx - ax) * along, ay + (by - ay) * along
    dx, dy = (x - nx, y - ny) if (x, y) != (nx, ny) else (ay - by, bx - ax or 1.0)
    scale = (radius + 2) / math.hypot(dx, dy)
    return nx + dx * scale, ny + dy * scale
