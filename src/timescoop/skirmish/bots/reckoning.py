"""The sums that bots do for every point and every foe, as Numba kernels. Rows are points, and columns are foes."""

import math
from typing import NamedTuple

import numpy as np

from timescoop.skirmish.board.codes import ALOFT, CLEAR, HIDDEN, PARTIAL
from timescoop.skirmish.board.kernel import Flags, Floats, Ints, kernel, to_segment
from timescoop.skirmish.rules.ranges import ALTITUDE

# An enemy that must move to find its shot may not find one.
IF_IT_MOVES, IF_IT_RUNS = 0.75, 0.45


class Prospects(NamedTuple):
    """An attack by or on each foe. `ranges` is by [foe, gun]: its range, and how far the scenario lets it be fired.

    `shots` is by [foe, gun, aimed, long range, cover].
    """

    moves: Floats
    strides: Floats
    blows: Floats
    ranges: Floats
    shots: Floats

    @classmethod
    def blank(cls, moves: Floats, strides: Floats, ranges: Floats) -> "Prospects":
        return cls(moves, strides, np.zeros(len(moves)), ranges, np.zeros((*ranges.shape[:2], 2, 2, 2)))


@kernel("f8[:, ::1](f8[:, ::1], f8[:, ::1])")
def gaps(bodies: Floats, foes: Floats) -> Floats:
    """From edge to edge, height included."""
    found = np.empty((len(bodies), len(foes)))
    for row in range(len(bodies)):
        for column in range(len(foes)):
            east, north = bodies[row, 0] - foes[column, 0], bodies[row, 1] - foes[column, 1]
            gap = math.sqrt(east * east + north * north) - (bodies[row, 2] + foes[column, 2])
            floor, other = bodies[row, 5], foes[column, 5]
            if floor != other:
                gap = max(gap, 0.0)
                gap = gap + ALTITUDE if max(floor, other) == ALOFT else math.hypot(gap, floor - other)
            found[row, column] = gap
    return found


@kernel(
    "f8[:, ::1](f8[:, ::1], i8[:, ::1], f8[:, ::1], i8[::1],"
    " f8[::1], f8[::1], f8[::1], f8[:, :, ::1], f8[:, :, :, :, ::1])"
)
def threats(
    gaps: Floats,
    seen: Ints,
    finds: Floats,
    foes: Ints,
    moves: Floats,
    strides: Floats,
    blows: Floats,
    ranges: Floats,
    shots: Floats,
) -> Floats:
    """The best attack of one activation. `foes` gives each column's row in the Prospects that follow it."""
    found = np.zeros(gaps.shape)
    for row in range(len(gaps)):
        for column in range(len(foes)):
            foe, gap = foes[column], gaps[row, column]
            closed, cover = gap - moves[foe], int(seen[row, column] != CLEAR)
            worst = blows[foe] * (IF_IT_MOVES if closed <= 0 else IF_IT_RUNS if gap <= strides[foe] else 0.0)
            for gun in range(ranges.shape[1]):
                length, furthest = ranges[foe, gun, 0], ranges[foe, gun, 1]
                if gap <= furthest and seen[row, column] < HIDDEN:
                    worst = max(worst, shots[foe, gun, 1, int(2 * gap > length), cover])
                if closed <= furthest:
                    worst = max(worst, shots[foe, gun, 0, int(2 * closed > length), cover] * finds[row, column])
            found[row, column] = worst
    return found


@kernel("f8[:, ::1](f8[:, ::1], i8[:, ::1], f8[:, :, ::1], f8, f8, b1)")
def shots(gaps: Floats, seen: Ints, values: Floats, nearest: float, furthest: float, needs_sight: bool) -> Floats:
    """What one gun would do to each foe, given its `values` by [foe, long range, cover]."""
    found = np.zeros(gaps.shape)
    for row in range(len(gaps)):
        for column in range(gaps.shape[1]):
            gap, how = gaps[row, column], seen[row, column]
            if nearest <= gap <= furthest and (how < HIDDEN or not needs_sight):
                found[row, column] = values[column, int(2 * gap > furthest), int(how == PARTIAL)]
    return found


@kernel("Tuple((f8[::1], b1[::1]))(f8[:, ::1])")
def best_of(values: Floats) -> tuple[Floats, Flags]:
    """The best in each row, or 0, and which columns are the best somewhere."""
    best, chosen = np.zeros(len(values)), np.zeros(values.shape[1], np.bool_)
    for row in range(len(values)):
        winner = -1
        for column in range(values.shape[1]):
            if values[row, column] > best[row]:
                best[row], winner = values[row, column], column
        if winner >= 0:
            chosen[winner] = True
    return best, chosen


@kernel("f8[::1](f8[:, ::1], f8, f8[:, ::1])")
def screening(points: Floats, radius: float, lines: Floats) -> Floats:
    """For a base at each point, the sum of the values of the lines that it cuts: rows (x1, y1, x2, y2, value)."""
    found = np.zeros(len(points))
    for row in range(len(points)):
        for line in range(len(lines)):
            ax, ay, bx, by = lines[line, 0], lines[line, 1], lines[line, 2], lines[line, 3]
            found[row] += lines[line, 4] * (to_segment(points[row, 0], points[row, 1], ax, ay, bx, by) < radius**2)
    return found
