"""The figures of a report: a plan of the table, and heat over it. Lengths are inches, with north at the top."""

import math
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from timescoop.lab.tallies import CELL
from timescoop.skirmish.board.measure import INCH, Point
from timescoop.skirmish.board.terrain import IMPASSABLE, ROADS, Terrain

SHADES = 6


class Plan(NamedTuple):
    """`shapes` are SVG paths, each with the class that it is drawn by."""

    width: float
    depth: float
    shapes: list[tuple[str, str]]


class Heat(NamedTuple):
    """An SVG path for each shade, from the faintest. `most` is the count in the hottest square."""

    shades: list[str]
    most: int


def plan(terrain: Terrain) -> Plan:
    def path(points: Iterable[Point]) -> str:
        return "M" + "L".join(f"{x / INCH:g} {(terrain.size[1] - y) / INCH:g}" for x, y in points)

    shapes = [(_ground(area.kind), path(area.points) + "Z") for area in terrain.areas]
    shapes += [("floor", path(each.points) + "Z") for each in terrain.buildings]
    shapes += [("floor", path(each.points) + "Z") for each in terrain.decks]
    shapes += [("hedge", path(each.points)) for each in terrain.barriers]
    shapes += [("wall", "".join(map(path, terrain.walls)))]
    return Plan(terrain.size[0] / INCH, terrain.size[1] / INCH, shapes)


def _ground(kind: str) -> str:
    if kind in ("water", "woods"):
        return kind
    if kind in IMPASSABLE:
        return "solid"
    return "road" if kind in ROADS else "rough"


def heat(terrain: Terrain, counts: Counter[str]) -> Heat:
    """Shades go by the root of the count, or the squares that every game starts in would drown out the rest."""
    shades, most = [""] * SHADES, max(counts.values(), default=0)
    for cell, count in sorted(counts.items()):
        column, row = map(int, cell.split(","))
        top = (terrain.size[1] - (row + 1) * CELL) / INCH
        shades[min(SHADES - 1, int(SHADES * math.sqrt(count / most)))] += f"M{column} {top:g}h1v1h-1z"
    return Heat(shades, most)
