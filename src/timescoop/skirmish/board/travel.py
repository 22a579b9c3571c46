"""Distance fields on a half-inch lattice. They only steer bots and suggestions; no move is judged by them."""

import heapq
import math
from collections.abc import Sequence

import numpy as np

from timescoop.skirmish.board.kernel import Floats, Ints, kernel
from timescoop.skirmish.measure import Point

CELL = 50
# A Move of 6" against the 3.5" that the die gives on average.
ROUGH_COST = 6 / 3.5
UNREACHABLE = 50_000.0


def lattice(size: Point) -> Floats:
    across, up = np.meshgrid(*(np.arange(0.0, side + 1, CELL) for side in size))
    return np.column_stack((across.ravel(), up.ravel()))


class Travel:
    def __init__(self, going: Floats, goals: Sequence[Point]) -> None:
        self._shape = going.shape
        self._lengths = _spread(going, self._cells(np.array(goals, dtype=np.float64))).ravel()

    def lengths(self, points: Floats) -> Floats:
        return self._lengths[self._cells(points)]

    def length(self, at: Point) -> float:
        rows, columns = self._shape
        return float(
            self._lengths[min(round(at[1] / CELL), rows - 1) * columns + min(round(at[0] / CELL), columns - 1)]
        )

    def _cells(self, points: Floats) -> Ints:
        column, row = np.rint(points / CELL).astype(np.int64).T
        return np.asarray(np.ravel_multi_index((row, column), self._shape, mode="clip"), dtype=np.int64)


@kernel("f8[:, ::1](f8[:, ::1], i8[::1])")
def _spread(going: Floats, goals: Ints) -> Floats:
    """Dijkstra with knight's steps, to keep the error under 3%. A wall's cells take a value, and pass none on."""
    rows, columns = going.shape
    found = np.full((rows, columns), UNREACHABLE)
    waiting = [(0.0, goals[index]) for index in range(len(goals))]
    for cell in goals:
        found[cell // columns, cell % columns] = 0.0
    while waiting:
        length, cell = heapq.heappop(waiting)
        row, column = cell // columns, cell % columns
        if length > found[row, column]:
            continue
        for r in range(max(0, row - 2), min(rows, row + 3)):
            for c in range(max(0, column - 2), min(columns, column + 3)):
                squared = (r - row) ** 2 + (c - column) ** 2
                if squared == 0 or squared == 4 or squared == 8:
                    continue
                cost = going[r, c]
                if squared == 5:
                    beside = going[(r + row) // 2, (c + column) // 2], going[(r + row + 1) // 2, (c + column + 1) // 2]
                    cost = max(cost, max(beside))
                    if cost == math.inf:
                        continue
                there = length + CELL * math.sqrt(squared) * (1.0 if cost == math.inf else cost)
                if there < found[r, c]:
                    found[r, c] = there
                    if cost < math.inf:
                        heapq.heappush(waiting, (there, r * columns + c))
    return found
