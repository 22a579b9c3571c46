"""Plane geometry for laying out a map: cutting gaps in walls, and dividing things into sections."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, product
from typing import TypeAlias

from timescoop.skirmish.board.measure import Point, apart, outline

Segment: TypeAlias = tuple[Point, Point]
Polygon: TypeAlias = tuple[Point, ...]

# Rounding puts the ends of a gap in a slanting wall a little off its line.
_OFF_LINE = 2


def along(start: Point, end: Point, length: float) -> Point:
    share = length / apart(start, end) if length else 0
    return round(start[0] + (end[0] - start[0]) * share), round(start[1] + (end[1] - start[1]) * share)


def middle(corners: Sequence[Point]) -> Point:
    return sum(x for x, _ in corners) // len(corners), sum(y for _, y in corners) // len(corners)


def nearest_on(at: Point, a: Point, b: Point) -> Point:
    return along(a, b, min(apart(a, b), max(0.0, _placed(at, a, b)[0]))) if a != b else a


def nearest_of(at: Point, segments: Iterable[Segment]) -> Point:
    return min((nearest_on(at, a, b) for a, b in segments), key=lambda each: apart(at, each))


def encloses(corners: Sequence[Point], at: Point) -> bool:
    x, y = at
    crossed = (
        (ay > y) != (by > y) and ((bx - ax) * (y - ay) > (by - ay) * (x - ax)) == (by > ay)
        for (ax, ay), (bx, by) in outline(corners)
    )
    return sum(crossed) % 2 == 1


def away_from(corners: Sequence[Point], at: Point) -> float:
    """How far a point is from a polygon, or from a line of two points: 0 inside."""
    return 0.0 if encloses(corners, at) else apart(at, nearest_of(at, outline(corners)))


def is_near(corners: Polygon, at: Point, length: float) -> bool:
    """Whether `away_from` is at most this length. It is quick for what is far off."""
    west, south, east, north = _bounds(corners)
    boxed = west - length <= at[0] <= east + length and south - length <= at[1] <= north + length
    return boxed and away_from(corners, at) <= length


@lru_cache(maxsize=2048)
def _bounds(corners: Polygon) -> tuple[int, int, int, int]:
    across, up = zip(*corners, strict=True)
    return min(across), min(up), max(across), max(up)


def shared(side: Segment, other: Segment) -> tuple[float, float] | None:
    """The stretch of a side that another segment lies along, measured from the side's start."""
    (first, first_off), (last, last_off) = sorted(_placed(end, *side) for end in other)
    first, last = max(0.0, first), min(apart(*side), last)
    return (first, last) if max(first_off, last_off) <= _OFF_LINE and last - first > _OFF_LINE else None


def without(side: Segment, gaps: Iterable[Segment]) -> Iterator[Segment]:
    """What is left of a side once the gaps that lie along it are cut out."""
    done, whole = 0.0, apart(*side)
    for first, last in (*sorted(filter(None, (shared(side, gap) for gap in gaps))), (whole, whole)):
        if first - done > _OFF_LINE or (first == whole and not done):
            yield along(*side, done), along(*side, first)
        done = max(done, last)


def divided(side: Segment, count: int) -> list[Segment]:
    return list(pairwise(along(*side, apart(*side) * step / count) for step in range(count + 1)))


def strip(a: Point, b: Point, width: int) -> Polygon:
    """The rectangle of this width that has ab down its middle."""
    x, y = (round(each * width / 2 / apart(a, b)) for each in (a[1] - b[1], b[0] - a[0]))
    return (a[0] - x, a[1] - y), (b[0] - x, b[1] - y), (b[0] + x, b[1] + y), (a[0] + x, a[1] + y)


def tiles(corners: Polygon, most: int) -> Iterator[Polygon]:
    """A polygon cut by an even grid into pieces that are no more than `most` across."""
    cuts = []
    for values in zip(*corners, strict=True):
        least, span = min(values), max(values) - min(values)
        count = math.ceil(span / most)
        cuts.append(list(pairwise(least + span * step // count for step in range(count + 1))))
    for (south, north), (west, east) in product(cuts[1], cuts[0]):
        piece = corners
        for axis, limit, sign in ((0, west, 1), (0, east, -1), (1, south, 1), (1, north, -1)):
            piece = tuple(_clipped(piece, axis, limit, sign)) if piece else ()
        if piece and sum(ax * by - ay * bx for (ax, ay), (bx, by) in outline(piece)):
            yield tuple(a for a, b in outline(piece) if a != b)


def _clipped(corners: Polygon, axis: int, limit: int, sign: int) -> Iterator[Point]:
    for a, b in outline(corners):
        a_in, b_in = sign * (a[axis] - limit), sign * (b[axis] - limit)
        if a_in >= 0:
            yield a
        if a_in * b_in < 0:
            yield along(a, b, apart(a, b) * a_in / (a_in - b_in))


def _placed(at: Point, a: Point, b: Point) -> tuple[float, float]:
    """How far along the line from a to b a point is, and how far off it."""
    dx, dy, x, y, whole = b[0] - a[0], b[1] - a[1], at[0] - a[0], at[1] - a[1], apart(a, b)
    return (x * dx + y * dy) / whole, abs(x * dy - y * dx) / whole
