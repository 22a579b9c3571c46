"""The whole map as one lattice for steering: every level, the leaps between them, and what must be broken through."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

import numpy as np

from timescoop.skirmish.board.gait import Gait
from timescoop.skirmish.board.kernel import Floats, Ints, capsules_of, in_capsules, table
from timescoop.skirmish.board.map_pieces import Place
from timescoop.skirmish.board.measure import INCH, LEVEL, Point, apart
from timescoop.skirmish.board.shapes import Segment, middle, strip
from timescoop.skirmish.board.terrain import WALL_THICKNESS
from timescoop.skirmish.board.travel import CELL, THINNING, Travel, cells_at, first_crossed, lattice, spread

if TYPE_CHECKING:
    from timescoop.skirmish.board.board import Board

# The id of each locked door and each fence, and the length of walk that getting through it is worth.
Tolls: TypeAlias = tuple[tuple[str, float], ...]

# As lengths of walk: a Move action, and a fall.
CLIMB_COST, DROP_COST = 6 * INCH, 30 * INCH
_PARKED_COST = 6.0


class Gateway(NamedTuple):
    """Something on the way that takes a deed to pass. From `at` it leads to `beyond`.

    `thing` is the whole id of the deed for a change of level, and else the id of a door or of a length of fence.
    """

    thing: str
    at: Point
    beyond: Place


class Atlas:
    def __init__(self, board: Board, gait: Gait, tolls: Tolls, parked: tuple[tuple[Point, int], ...]) -> None:
        self._board, self._gait = board, gait
        self._points = lattice(board.terrain.size)
        levels = range(1 if gait.aloft else board.decks.top + 1)
        going = np.stack([board.footing(gait._replace(level=level)).going for level in levels])
        self._shape = len(levels), board.terrain.size[1] // CELL + 1, board.terrain.size[0] // CELL + 1
        discs = table(((*at, *at, radius + gait.radius - THINNING) for at, radius in parked), 5)
        going[0, in_capsules(self._points, discs) >= 0] *= _PARKED_COST
        self._bars = [] if gait.aloft else list(self._barred(dict(tolls)))
        self._lines = capsules_of((line for _, line, _ in self._bars), gait.radius + WALL_THICKNESS / 2 - THINNING)
        crossed = in_capsules(self._points, self._lines)
        going[0] += np.array([*(toll for _, _, toll in self._bars), 0])[crossed] / (2 * gait.radius)
        self._going = going.reshape(self._shape)
        self._leaps: dict[tuple[int, int], Gateway] = {}
        rows = []
        if not gait.aloft:
            for deed, start, end, length in self._ways():
                near, far = self._foothold(start), self._foothold(end)
                if near is not None and far is not None and (near, far) not in self._leaps:
                    self._leaps[near, far] = Gateway(deed, start.at, end)
                    rows.append((near, far, length))
        self._rows = np.array(rows, dtype=np.int64).reshape(-1, 3)
        self._field = lru_cache(maxsize=48)(self._spread)

    def travel(self, goals: tuple[Point, ...], level: int, seen_from: int) -> Travel:
        return Travel(self._shape, *self._field(goals, level), seen_from)

    def gateway(self, goals: tuple[Point, ...], level: int, start: Place) -> Gateway | None:
        """The first thing on the best way to a goal that cannot simply be walked through."""
        if not self._leaps and not self._bars:
            return None
        cells = self.travel(goals, level, start.level).trail(start.at)
        steps = zip(cells.tolist(), cells[1:].tolist(), strict=False)
        leaps = ((count, self._leaps[step]) for count, step in enumerate(steps, 1) if step in self._leaps)
        walked, leap = next(leaps, (len(cells), None))
        points = np.vstack((start.at, self._points[cells[1:walked] % len(self._points)]))
        step, row = first_crossed(points, self._lines) if not start.level else (-1, -1)
        if row < 0:
            return leap
        thing, line, _ = self._bars[row]
        corners = strip(*line, 2 * self._gait.radius + WALL_THICKNESS + 6)
        came = int(points[step, 0]), int(points[step, 1])
        near, far = sorted((middle(corners[:2]), middle(corners[2:])), key=lambda each: apart(each, came))
        return Gateway(thing, near, Place(far, 0))

    def _spread(self, goals: tuple[Point, ...], level: int) -> tuple[Floats, Ints]:
        levels, rows, columns = self._shape
        return spread(self._going, cells_at(table(goals, 2), rows, columns, min(level, levels - 1)), self._rows)

    def _barred(self, tolls: dict[str, float]) -> Iterator[tuple[str, Segment, float]]:
        terrain = self._board.terrain
        for id, door in terrain.openings.items():
            if id in tolls:
                yield id, (door.a, door.b), tolls[id]
        for id, section in terrain.sections.items():
            if section.kind == "fence":
                yield id, (section.points[0], section.points[1]), tolls.get(section.of, math.inf)

    def _ways(self) -> Iterator[tuple[str, Place, Place, int]]:
        for link in self._board.terrain.links:
            yield from ((link.deed(start), start, end, CLIMB_COST) for start, end in link.ways)
        decks = self._board.decks
        for level in range(1, decks.top + 1):
            for on, off in decks.brinks(level, self._gait.radius + WALL_THICKNESS):
                top, foot = Place(on, level), Place(off, int(decks.highest(table([off], 2), level)[0]))
                if level - foot.level == 1 and self._gait.hovers:
                    yield from (("hover:up", foot, top, LEVEL), ("hover:down", top, foot, LEVEL))
                elif level - foot.level == 1:
                    yield "drop", top, foot, DROP_COST

    def _foothold(self, place: Place) -> int | None:
        """The nearest cell that can be stood on, if there is one close by."""
        away = ((self._points - place.at) ** 2).sum(axis=1) + self._going[place.level].ravel()
        cell = int(np.argmin(away))
        return place.level * len(self._points) + cell if away[cell] <= (INCH + self._gait.radius) ** 2 else None
