"""Shortest paths for a base's centre among capsules, by a visibility graph over their corners."""

import math

import numpy as np

from timescoop.skirmish.board.kernel import Flags, Floats, Ints, helper, kernel, meeting, to_segment, turn
from timescoop.skirmish.board.measure import SLACK

# An octagon that just clears a circle: its corners lie this much farther out than its sides.
OCTAGON = 1.0825
MARGIN = 2
# The radius of a hair-thin blocker, which a path can go round at its second end.
SPOKE = 1
_DIAGONAL = math.sqrt(0.5)


@helper
def _clear(ax: float, ay: float, bx: float, by: float, capsules: Floats) -> bool:
    """Whether the segment ab enters no capsule. Touching is allowed."""
    west, east, south, north = min(ax, bx), max(ax, bx), min(ay, by), max(ay, by)
    for row in range(len(capsules)):
        cx, cy, dx, dy = capsules[row, 0], capsules[row, 1], capsules[row, 2], capsules[row, 3]
        radius = capsules[row, 4]
        if min(cx, dx) - radius > east or max(cx, dx) + radius < west:
            continue
        if min(cy, dy) - radius > north or max(cy, dy) + radius < south:
            continue
        # Both ends well to one side of the line.
        one, other = turn(ax, ay, bx, by, cx, cy), turn(ax, ay, bx, by, dx, dy)
        if one * other > 0 and min(one * one, other * other) > radius * radius * ((bx - ax) ** 2 + (by - ay) ** 2):
            continue
        limit = radius * radius - SLACK
        if to_segment(cx, cy, ax, ay, bx, by) < limit or to_segment(dx, dy, ax, ay, bx, by) < limit:
            return False
        if to_segment(ax, ay, cx, cy, dx, dy) < limit or to_segment(bx, by, cx, cy, dx, dy) < limit:
            return False
        if meeting(ax, ay, bx, by, cx, cy, dx, dy) >= 0:
            return False
    return True


@kernel("b1(f8, f8, f8, f8, f8[:, ::1])")
def clear(ax: float, ay: float, bx: float, by: float, capsules: Floats) -> bool:
    return _clear(ax, ay, bx, by, capsules)


@kernel("b1[:, ::1](f8[:, ::1], f8[:, ::1])")
def links(corners: Floats, capsules: Floats) -> Flags:
    """Which corners see each other."""
    found = np.zeros((len(corners), len(corners)), np.bool_)
    for a in range(len(corners)):
        for b in range(a):
            found[a, b] = found[b, a] = _clear(corners[a, 0], corners[a, 1], corners[b, 0], corners[b, 1], capsules)
    return found


@kernel("f8[:, ::1](f8, f8, f8, f8[:, ::1])")
def nearby(x: float, y: float, budget: float, capsules: Floats) -> Floats:
    """The capsules that a path of this length could meet."""
    found, count = np.empty((len(capsules), 5)), 0
    for row in range(len(capsules)):
        away = to_segment(x, y, capsules[row, 0], capsules[row, 1], capsules[row, 2], capsules[row, 3])
        if away <= (budget + capsules[row, 4]) ** 2:
            for column in range(5):
                found[count, column] = capsules[row, column]
            count += 1
    return found[:count]


@kernel()
def _stops(x: float, y: float, budget: float, corners: Floats, blockers: Floats, bounds: Floats) -> Floats:
    """The start, the corners in range, an octagon round each base, and the spokes' tips: rows (x, y, corner or -1)."""
    found, count = np.empty((1 + len(corners) + 8 * len(blockers), 3)), 1
    found[0, 0], found[0, 1], found[0, 2] = x, y, -1
    for index in range(len(corners)):
        if (corners[index, 0] - x) ** 2 + (corners[index, 1] - y) ** 2 <= budget * budget:
            found[count, 0], found[count, 1], found[count, 2] = corners[index, 0], corners[index, 1], index
            count += 1
    for row in range(len(blockers)):
        if blockers[row, 0] != blockers[row, 2] or blockers[row, 1] != blockers[row, 3]:
            if blockers[row, 4] == SPOKE:
                dx, dy = blockers[row, 2] - blockers[row, 0], blockers[row, 3] - blockers[row, 1]
                out = (SPOKE + 2 * MARGIN) / math.sqrt(dx * dx + dy * dy)
                px, py = np.rint(blockers[row, 2] + dx * out), np.rint(blockers[row, 3] + dy * out)
                if bounds[0] <= px <= bounds[2] and bounds[1] <= py <= bounds[3]:
                    found[count, 0], found[count, 1], found[count, 2] = px, py, -1
                    count += 1
            continue
        for east in range(-1, 2):
            for north in range(-1, 2):
                out = (blockers[row, 4] + MARGIN) * OCTAGON * (_DIAGONAL if east and north else 1.0)
                px, py = np.rint(blockers[row, 0] + east * out), np.rint(blockers[row, 1] + north * out)
                if (east or north) and bounds[0] <= px <= bounds[2] and bounds[1] <= py <= bounds[3]:
                    found[count, 0], found[count, 1], found[count, 2] = px, py, -1
                    count += 1
    return found[:count]


@kernel("f8[:, ::1](f8, f8, f8, f8[:, ::1], b1[:, ::1], f8[:, ::1], f8[:, ::1], f8[::1])")
def spread(
    x: float, y: float, budget: float, corners: Floats, linked: Flags, walls: Floats, blockers: Floats, bounds: Floats
) -> Floats:
    """Dijkstra from a point. Gives each stop within the budget, nearest first: rows (x, y, length, stop before)."""
    stops = _stops(x, y, budget, corners, blockers, bounds)
    best, before = np.full(len(stops), math.inf), np.full(len(stops), -1.0)
    done, found, count = np.zeros(len(stops), np.bool_), np.empty((len(stops), 4)), 0
    best[0], here = 0.0, 0
    while here >= 0:
        done[here] = True
        hx, hy, following = stops[here, 0], stops[here, 1], -1
        found[count, 0], found[count, 1], found[count, 2], found[count, 3] = hx, hy, best[here], before[here]
        for there in range(len(stops)):
            if done[there]:
                continue
            fixed = stops[here, 2] >= 0 and stops[there, 2] >= 0
            if not fixed or linked[int(stops[here, 2]), int(stops[there, 2])]:
                tx, ty = stops[there, 0], stops[there, 1]
                length = best[here] + math.sqrt((tx - hx) ** 2 + (ty - hy) ** 2)
                shorter = length <= budget and length < best[there] - SLACK
                if shorter and _clear(hx, hy, tx, ty, blockers) and (fixed or _clear(hx, hy, tx, ty, walls)):
                    best[there], before[there] = length, count
            if best[there] < math.inf and (following < 0 or best[there] < best[following]):
                following = there
        here, count = following, count + 1
    return found[:count]


@kernel("Tuple((f8[::1], i8[::1]))(f8[:, ::1], f8[:, ::1], f8, f8[:, ::1])")
def arrive(points: Floats, stops: Floats, budget: float, capsules: Floats) -> tuple[Floats, Ints]:
    """For each point, the length of its path (infinite past the budget) and the last stop on the way."""
    lengths, via = np.full(len(points), math.inf), np.full(len(points), -1)
    for index in range(len(points)):
        x, y, best = points[index, 0], points[index, 1], budget + 2 * SLACK
        for stop in range(len(stops)):
            if stops[stop, 2] >= best:
                break
            length = stops[stop, 2] + math.sqrt((stops[stop, 0] - x) ** 2 + (stops[stop, 1] - y) ** 2)
            if length < best - SLACK and _clear(stops[stop, 0], stops[stop, 1], x, y, capsules):
                best, lengths[index], via[index] = length, length, stop
                if stop == 0:
                    break
    return lengths, via


@kernel("f8[:, ::1](f8, f8, f8, f8[::1], f8[:, ::1])")
def fan(x: float, y: float, length: float, angles: Floats, capsules: Floats) -> Floats:
    """How far a straight walk of this length gets at each angle, to within a fiftieth of an inch."""
    found = np.empty((len(angles), 2))
    capsules = nearby(x, y, length, capsules)
    for ray in range(len(angles)):
        dx, dy = math.cos(angles[ray]), math.sin(angles[ray])
        reached, blocked, trying = 0.0, length, length
        while blocked - reached > 2:
            if _clear(x, y, x + dx * trying, y + dy * trying, capsules):
                reached = trying
            else:
                blocked = trying
            trying = (reached + blocked) / 2
        found[ray, 0], found[ray, 1] = x + dx * reached, y + dy * reached
    return found


@kernel("Tuple((f8[::1], f8[:, ::1]))(f8[:, ::1], f8, f8)")
def samples(corners: Floats, length: float, stride: float) -> tuple[Floats, Floats]:
    """Distances along a path at every stride and at its end, with the point at each."""
    count = math.ceil(length / stride) + 1
    lengths, points = np.empty(count), np.empty((count, 2))
    leg, start = 0, 0.0
    for index in range(count):
        lengths[index] = along = min(length, index * stride)
        while True:
            dx, dy = corners[leg + 1, 0] - corners[leg, 0], corners[leg + 1, 1] - corners[leg, 1]
            whole = math.sqrt(dx * dx + dy * dy)
            if along < start + whole or leg + 2 == len(corners):
                break
            leg, start = leg + 1, start + whole
        if along >= start + whole:
            points[index, 0], points[index, 1] = corners[leg + 1, 0], corners[leg + 1, 1]
        else:
            points[index, 0] = corners[leg, 0] + dx / whole * (along - start)
            points[index, 1] = corners[leg, 1] + dy / whole * (along - start)
    return lengths, points


@kernel("List(UniTuple(f8, 2))(f8[::1], b1[::1])")
def spans(lengths: Floats, flagged: Flags) -> list[tuple[float, float]]:
    """Each run of flagged samples, widened to the clear samples on either side."""
    found, first, last = [(0.0, 0.0) for _ in range(0)], 0, len(lengths) - 1
    for index in range(len(lengths)):
        if not flagged[index]:
            first = index
        elif index == last or not flagged[index + 1]:
            found.append((lengths[first], lengths[min(index + 1, last)]))
    return found
