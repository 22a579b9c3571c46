"""What the Numba kernels share: array types, and the small tests that they are built from.

A capsule is a row (x1, y1, x2, y2, radius): all points nearer than the radius to a segment. Polygons are packed
as one array of corners and one of the index at which each polygon starts.

Numba caches a kernel until its own file changes, with the constants and helpers of other files built in. So after
changing one of those, delete `board/__pycache__`.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from timescoop.skirmish.board.codes import FREE, OFF_TABLE, ON_BASE, ON_TERRAIN
from timescoop.skirmish.board.measure import SLACK, Point

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.int64]
Flags: TypeAlias = NDArray[np.bool_]
F = TypeVar("F", bound=Callable[..., Any])


def _can_cache() -> bool:
    """Numba raises, rather than do without, if it can write neither beside the source nor in the user's folder."""
    try:
        numba.njit(cache=True)(_can_cache)
    except RuntimeError:
        return False
    return True


# Division by zero gives infinity as in NumPy, which spares each division a check.
_OPTIONS: dict[str, Any] = {"cache": _can_cache(), "nogil": True, "error_model": "numpy"}


def kernel(signature: str | None = None) -> Callable[[F], F]:
    """With a signature it compiles on import, so that no move ever waits for the compiler."""
    return cast(Callable[[F], F], numba.njit(signature, **_OPTIONS))


def helper(function: F) -> F:
    """For what kernels call in their inner loops. It may make no array, and so needs no reference counting."""
    uncounted: dict[str, Any] = {**_OPTIONS, "_nrt": False}
    return cast(F, numba.njit(**uncounted)(function))


def table(rows: Iterable[Sequence[float]], width: int) -> Floats:
    """Coordinates are small integers, so floats hold them, and their products, exactly."""
    return np.array(list(rows), dtype=np.float64).reshape(-1, width)


def capsules_of(segments: Iterable[tuple[Point, Point]], radius: float) -> Floats:
    return table(((*a, *b, radius) for a, b in segments), 5)


def packed(polygons: Sequence[Sequence[Point]]) -> tuple[Floats, Ints]:
    starts = np.cumsum([0, *map(len, polygons)], dtype=np.int64)
    return table((corner for polygon in polygons for corner in polygon), 2), starts


@helper
def turn(ax: float, ay: float, bx: float, by: float, px: float, py: float) -> float:
    """Positive if p is left of the line from a to b, and exactly 0 if it is on it."""
    return (bx - ax) * (py - ay) - (by - ay) * (px - ax)


@kernel("f8(f8, f8, f8, f8, f8, f8)")
def to_segment(px: float, py: float, ax: float, ay: float, bx: float, by: float) -> float:
    """The squared distance from p to the segment ab."""
    dx, dy = bx - ax, by - ay
    along, whole = (px - ax) * dx + (py - ay) * dy, dx * dx + dy * dy
    if along <= 0:
        return (px - ax) ** 2 + (py - ay) ** 2
    if along >= whole:
        return (px - bx) ** 2 + (py - by) ** 2
    return turn(ax, ay, bx, by, px, py) ** 2 / whole


@kernel("f8(f8, f8, f8, f8, f8, f8, f8, f8)")
def meeting(ax: float, ay: float, bx: float, by: float, cx: float, cy: float, dx: float, dy: float) -> float:
    """How far along ab, from 0 to 1, it first meets cd; or -1. Touching counts."""
    if max(ax, bx) < min(cx, dx) or min(ax, bx) > max(cx, dx) or max(ay, by) < min(cy, dy) or min(ay, by) > max(cy, dy):
        return -1.0
    a_side, b_side = turn(cx, cy, dx, dy, ax, ay), turn(cx, cy, dx, dy, bx, by)
    if a_side * b_side > 0 or turn(ax, ay, bx, by, cx, cy) * turn(ax, ay, bx, by, dx, dy) > 0:
        return -1.0
    if a_side != b_side:
        return a_side / (a_side - b_side)
    whole = (bx - ax) ** 2 + (by - ay) ** 2
    nearest = min((cx - ax) * (bx - ax) + (cy - ay) * (by - ay), (dx - ax) * (bx - ax) + (dy - ay) * (by - ay))
    return max(0.0, nearest / whole) if whole else 0.0


@helper
def to_outline(px: float, py: float, corners: Floats, first: int, end: int) -> float:
    """The distance from p to a polygon's outline, negative inside."""
    inside, least, before = False, math.inf, end - 1
    for corner in range(first, end):
        ax, ay, bx, by = corners[before, 0], corners[before, 1], corners[corner, 0], corners[corner, 1]
        if (ay > py) != (by > py) and (turn(ax, ay, bx, by, px, py) > 0) == (by > ay):
            inside = not inside
        least = min(least, to_segment(px, py, ax, ay, bx, by))
        before = corner
    return -math.sqrt(least) if inside else math.sqrt(least)


@kernel("f8[::1](f8[:, ::1], f8[:, ::1], i8[::1])")
def to_polygons(points: Floats, corners: Floats, starts: Ints) -> Floats:
    """For each point, the distance to the nearest polygon, negative inside one."""
    found = np.empty(len(points))
    for index in range(len(points)):
        least = math.inf
        for polygon in range(len(starts) - 1):
            x, y = points[index, 0], points[index, 1]
            least = min(least, to_outline(x, y, corners, starts[polygon], starts[polygon + 1]))
        found[index] = least
    return found


@helper
def box_of(points: Floats, first: int, end: int) -> tuple[float, float, float, float]:
    """West, south, east and north."""
    west, south, east, north = math.inf, math.inf, -math.inf, -math.inf
    for row in range(first, end):
        west, east = min(west, points[row, 0]), max(east, points[row, 0])
        south, north = min(south, points[row, 1]), max(north, points[row, 1])
    return west, south, east, north


@kernel("b1[::1](f8[:, ::1], f8[:, ::1], i8[::1], f8)")
def in_polygons(points: Floats, corners: Floats, starts: Ints, margin: float) -> Flags:
    """Whether each point is inside a polygon, or less than `margin` from one."""
    found = np.zeros(len(points), np.bool_)
    for polygon in range(len(starts) - 1):
        first, end = starts[polygon], starts[polygon + 1]
        west, south, east, north = box_of(corners, first, end)
        for index in range(len(points)):
            x, y = points[index, 0], points[index, 1]
            if west - margin <= x <= east + margin and south - margin <= y <= north + margin:
                found[index] |= to_outline(x, y, corners, first, end) < margin
    return found


@kernel("i8[::1](f8[:, ::1], f8[:, ::1])")
def in_capsules(points: Floats, capsules: Floats) -> Ints:
    """For each point, the first capsule that it is strictly inside, or -1."""
    found = np.full(len(points), -1)
    west, south, east, north = box_of(points, 0, len(points))
    for row in range(len(capsules)):
        ax, ay, bx, by = capsules[row, 0], capsules[row, 1], capsules[row, 2], capsules[row, 3]
        radius = capsules[row, 4]
        if min(ax, bx) - radius > east or max(ax, bx) + radius < west:
            continue
        if min(ay, by) - radius > north or max(ay, by) + radius < south:
            continue
        for index in range(len(points)):
            if found[index] < 0 and to_segment(points[index, 0], points[index, 1], ax, ay, bx, by) < radius**2 - SLACK:
                found[index] = row
    return found


@kernel("i8[::1](f8[:, ::1], f8[:, ::1], f8[:, ::1], f8[:, ::1], i8[::1], f8[::1])")
def room(points: Floats, bases: Floats, walls: Floats, corners: Floats, starts: Ints, bounds: Floats) -> Ints:
    """For each point, FREE or what is in the way: capsules of bases or walls, polygons, or the table's edge."""
    found, walled = in_capsules(points, bases), in_capsules(points, walls)
    inside = in_polygons(points, corners, starts, 0.0)
    for index in range(len(points)):
        if not (bounds[0] <= points[index, 0] <= bounds[2] and bounds[1] <= points[index, 1] <= bounds[3]):
            found[index] = OFF_TABLE
        elif walled[index] >= 0 or inside[index]:
            found[index] = ON_TERRAIN
        else:
            found[index] = ON_BASE if found[index] >= 0 else FREE
    return found


@kernel("f8[::1](f8[:, ::1], f8[:, ::1])")
def to_nearest(points: Floats, others: Floats) -> Floats:
    found = np.empty(len(points))
    for index in range(len(points)):
        least = 1e12
        for row in range(len(others)):
            least = min(least, (points[index, 0] - others[row, 0]) ** 2 + (points[index, 1] - others[row, 1]) ** 2)
        found[index] = math.sqrt(least)
    return found
