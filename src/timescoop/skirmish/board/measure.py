"""Distances and angles. Lengths are integer hundredths of an inch from the south-west corner (SK-RULING-1).

A facing is whole degrees anticlockwise from east.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, Protocol, TypeAlias

Point: TypeAlias = tuple[int, int]
# Stretches of a path, each from one distance along it to another.
Spans: TypeAlias = tuple[tuple[float, float], ...]
Edge: TypeAlias = Literal["north", "east", "south", "west"]

INCH = 100
CONTACT = 5
LEVEL = 3 * INCH
# How finely a path is searched, for rough ground or for somewhere to stop.
STRIDE = 5
# Far below the least difference that integer points can make, and far above rounding error.
SLACK = 1e-6
EDGES: tuple[Edge, ...] = ("north", "east", "south", "west")
COMPASS = ("east", "north-east", "north", "north-west", "west", "south-west", "south", "south-east")

# Rounded to integers, so that no machine's own sine can change a result.
_UNIT = 1_000_000
_HEADINGS = [
    (round(math.cos(math.radians(degree)) * _UNIT), round(math.sin(math.radians(degree)) * _UNIT))
    for degree in range(360)
]


class Disc(Protocol):
    """Anything round on the table: a base, a marker or an item."""

    @property
    def at(self) -> Point: ...

    @property
    def radius(self) -> int: ...

    @property
    def level(self) -> int: ...


def hundredths(inches: float) -> int:
    return round(inches * INCH)


def point(spot: tuple[float, float]) -> Point:
    """From inches, as authors write them."""
    return hundredths(spot[0]), hundredths(spot[1])


def points(spots: Sequence[tuple[float, float]]) -> tuple[Point, ...]:
    return tuple(point(spot) for spot in spots)


def inches(length: float) -> str:
    """A length for people. It rounds up, so a move that is too long never shows as the limit."""
    return f'{math.ceil(length - SLACK) / INCH:g}"'


def squared(a: Point, b: Point) -> int:
    east, north = a[0] - b[0], a[1] - b[1]
    return east * east + north * north


def apart(a: Point, b: Point) -> float:
    return math.sqrt(squared(a, b))


def gap(a: Disc, b: Disc) -> float:
    """From edge to edge, height included."""
    across = max(0.0, apart(a.at, b.at) - a.radius - b.radius)
    return across if a.level == b.level else math.hypot(across, LEVEL * (a.level - b.level))


def within(a: Disc, b: Disc, length: int) -> bool:
    """Inclusive, and exact."""
    if a.level != b.level:
        return gap(a, b) <= length + SLACK
    (ax, ay), (bx, by), apart = a.at, b.at, length + a.radius + b.radius
    return (ax - bx) * (ax - bx) + (ay - by) * (ay - by) <= apart * apart


def touching(a: Disc, b: Disc) -> bool:
    """SK-RULING-2"""
    return within(a, b, CONTACT)


def bearing(start: Point, end: Point) -> int:
    return round(math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))) % 360


def in_front(at: Point, facing: int, other: Point) -> bool:
    """In the front half, going by centres; the boundary is front (SK-RULING-4)."""
    east, north = _HEADINGS[facing]
    return east * (other[0] - at[0]) + north * (other[1] - at[1]) >= 0


def offset(start: Point, degrees: int, length: int) -> Point:
    """The point `length` away. It rounds outward, so it is never nearer than that."""
    east, north = _HEADINGS[degrees % 360]
    return start[0] + _outward(east * length), start[1] + _outward(north * length)


def _outward(scaled: int) -> int:
    return -(-scaled // _UNIT) if scaled > 0 else scaled // _UNIT


def ring(centre: Point, length: int, count: int) -> list[Point]:
    return [offset(centre, 360 * step // count, length) for step in range(count)]


def outline(corners: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    """The sides of a polygon."""
    return pairwise([*corners, corners[0]])


def from_edge(at: Point, size: Point, edge: Edge) -> int:
    return {"north": size[1] - at[1], "east": size[0] - at[0], "south": at[1], "west": at[0]}[edge]


def on_table(at: Point, size: Point) -> bool:
    return 0 <= at[0] <= size[0] and 0 <= at[1] <= size[1]
