"""Distance fields on a half-inch lattice. They only steer bots and suggestions; no move is judged by them."""

import math
from itertools import product

import numpy as np

from timescoop.skirmish.board.kernel import Floats, Ints, helper, kernel, meeting
from timescoop.skirmish.board.measure import Point

CELL = 50
# A Move of 6" against the 3.5" that the die gives on average.
ROUGH_COST = 6 / 3.5
UNREACHABLE = 50_000.0
# Walls are thinned to just over half a diagonal step: nothing steps across, and no door falls between cells.
THINNING, STEP_PROOF = 24, 36
_STEPS = np.array([step for step in product(range(-2, 3), repeat=2) if math.gcd(*step) == 1])
_LENGTHS = CELL * np.sqrt((_STEPS**2).sum(axis=1))


def lattice(size: Point) -> Floats:
    across, up = np.meshgrid(*(np.arange(0.0, side + 1, CELL) for side in size))
    return np.column_stack((across.ravel(), up.ravel()))


@kernel("i8[::1](f8[:, ::1], i8, i8, i8)")
def cells_at(points: Floats, rows: int, columns: int, level: int) -> Ints:
    """The number of the cell that each point is in, on a lattice with so many rows and columns to a level."""
    found = np.empty(len(points), np.int64)
    for index in range(len(points)):
        column, row = round(points[index, 0] / CELL), round(points[index, 1] / CELL)
        found[index] = (level * rows + min(max(row, 0), rows - 1)) * columns + min(max(column, 0), columns - 1)
    return found


class Travel:
    """A field as it is seen from one level. `onward` gives each cell the next on the way, and -1 at the end."""

    def __init__(self, shape: tuple[int, int, int], lengths: Floats, onward: Ints, level: int) -> None:
        self._shape = shape
        self._lengths = lengths
        self._onward = onward
        self._level = min(level, shape[0] - 1)

    def lengths(self, points: Floats) -> Floats:
        return self._lengths[cells_at(points, self._shape[1], self._shape[2], self._level)]

    def length(self, at: Point) -> float:
        return float(self._lengths[self._cell(at)])

    def trail(self, at: Point) -> Ints:
        """The cells on the way from a point to the nearest goal."""
        return _trail(self._onward, self._cell(at))

    def _cell(self, at: Point) -> int:
        _, rows, columns = self._shape
        row, column = min(round(at[1] / CELL), rows - 1), min(round(at[0] / CELL), columns - 1)
        return (self._level * rows + row) * columns + column


@kernel("i8[::1](i8[::1], i8)")
def _trail(onward: Ints, cell: int) -> Ints:
    found = [cell]
    while onward[found[-1]] >= 0:
        found.append(onward[found[-1]])
    return np.array(found)


@kernel("UniTuple(i8, 2)(f8[:, ::1], f8[:, ::1])")
def first_crossed(points: Floats, lines: Floats) -> tuple[int, int]:
    """The first step between points that meets any of the lines, and which line; or -1 for both."""
    for step in range(len(points) - 1):
        ax, ay, bx, by = points[step, 0], points[step, 1], points[step + 1, 0], points[step + 1, 1]
        for row in range(len(lines)):
            if meeting(ax, ay, bx, by, lines[row, 0], lines[row, 1], lines[row, 2], lines[row, 3]) >= 0:
                return step, row
    return -1, -1


@helper
def _queue(heads: Ints, entries: Ints, count: int, cell: int, length: float) -> int:
    bucket = int(length / CELL)
    entries[count, 0], entries[count, 1], heads[bucket] = cell, heads[bucket], count
    return count + 1


@kernel("Tuple((f8[::1], i8[::1]))(f8[:, :, ::1], i8[::1], i8[:, ::1])")
def spread(going: Floats, goals: Ints, leaps: Ints) -> tuple[Floats, Ints]:
    """Dijkstra with knight's steps, to keep the error under 3%. A wall's cells take a value, and pass none on.

    A leap is a row (from cell, to cell, length). No step is shorter than a cell, so the cells that wait within one
    cell's length of each other can be taken in any order, and need no heap.
    """
    _, rows, columns = going.shape
    costs, size = going.ravel(), going.size
    found, onward = np.full(size, UNREACHABLE), np.full(size, -1)
    landing, done = np.zeros(size, np.bool_), np.zeros(size, np.bool_)
    # Each bucket is a linked list of entries. A cell has at most one entry for each way into it.
    heads, entries = (
        np.full(int(UNREACHABLE) // CELL + 1, -1),
        np.empty((16 * size + len(goals) + len(leaps), 2), np.int64),
    )
    count = 0
    for cell in goals:
        found[cell] = 0.0
        count = _queue(heads, entries, count, cell, 0.0)
    for leap in range(len(leaps)):
        landing[leaps[leap, 1]] = True
    for bucket in range(len(heads)):
        while heads[bucket] >= 0:
            cell, heads[bucket] = entries[heads[bucket], 0], entries[heads[bucket], 1]
            if done[cell]:
                continue
            done[cell], length = True, found[cell]
            for leap in range(len(leaps) if landing[cell] else 0):
                start, there = leaps[leap, 0], length + leaps[leap, 2]
                if leaps[leap, 1] == cell and there < found[start]:
                    found[start], onward[start] = there, cell
                    count = _queue(heads, entries, count, start, there)
            row, column = cell // columns % rows, cell % columns
            for step in range(len(_STEPS)):
                up, across = _STEPS[step, 0], _STEPS[step, 1]
                start = cell + up * columns + across
                if not (0 <= row + up < rows and 0 <= column + across < columns) or done[start]:
                    continue
                cost = costs[start]
                if abs(up * across) == 2:
                    cost = max(cost, costs[cell + up // 2 * columns + across // 2])
                    cost = max(cost, costs[cell + (up + 1) // 2 * columns + (across + 1) // 2])
                    if cost == math.inf:
                        continue
                there = length + _LENGTHS[step] * (1.0 if cost == math.inf else cost)
                if there < found[start]:
                    found[start], onward[start] = there, cell
                    if cost < math.inf:
                        count = _queue(heads, entries, count, start, there)
    return found, onward
