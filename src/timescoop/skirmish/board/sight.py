"""Sight from base to base (SK-RULING-3): three rays, to the top of the target's centre and of its flanks.

A body is a row (x, y, radius, height, group, floor, team). Bodies in the looker's or the target's group never screen,
and nor do those of the looker's team. Walls and rocks are one level high, and earth goes all the way up.
A ray that touches a wall, even at its very end, is cut. A ray that only grazes a base is not screened.
"""

import math
from typing import TypeAlias

import numpy as np

from timescoop.skirmish.board.codes import ALOFT, CLEAR, HIDDEN, PARTIAL, SCREENED
from timescoop.skirmish.board.kernel import Flags, Floats, Ints, helper, kernel, meeting, to_outline, to_segment
from timescoop.skirmish.measure import CONTACT, LEVEL, SLACK
from timescoop.skirmish.terrain import BARRIER_HEIGHT, BARRIER_THICKNESS, WALL_THICKNESS

WALL, BARRIER, OPENING, EARTH, NOTHING = range(5)
WOODS, LOW, THICK, ROOF, DECK = range(5)
DEEPEST_WOODS = 200
# A row as a tuple, which unlike a slice of an array costs nothing to pass.
Body: TypeAlias = tuple[float, float, float, float, float, float, float]
Line: TypeAlias = tuple[float, float, float, float, float]


@helper
def _body(rows: Floats, row: int) -> Body:
    return rows[row, 0], rows[row, 1], rows[row, 2], rows[row, 3], rows[row, 4], rows[row, 5], rows[row, 6]


@helper
def _touches(body: Body, line: Line, thickness: int) -> bool:
    reach = body[2] + thickness / 2 + CONTACT
    return bool(to_segment(body[0], body[1], line[0], line[1], line[2], line[3]) <= reach * reach)


@helper
def _height(looker: Body, target: Body, along: float) -> float:
    eye = looker[5] + looker[3]
    return float(eye + (target[5] + target[3] - eye) * along)


@helper
def _past_lines(
    looker: Body, target: Body, x: float, y: float, lines: Floats, shut: Flags, near: Ints, count: int
) -> int:
    """A line is a row (x1, y1, x2, y2, kind). Openings come first, in the order of `shut`.

    Only the first `count` of those that are `near` are tried.
    """
    seen, raised = CLEAR, looker[5] + target[5] > 0
    for place in range(count):
        index = near[place]
        line = lines[index, 0], lines[index, 1], lines[index, 2], lines[index, 3], lines[index, 4]
        along = meeting(looker[0], looker[1], x, y, line[0], line[1], line[2], line[3])
        if along < 0:
            continue
        height = _height(looker, target, along)
        if line[4] == EARTH:
            return HIDDEN
        if line[4] == NOTHING or (raised and (height > LEVEL or max(looker[5], target[5]) == ALOFT)):
            continue
        if line[4] == BARRIER:
            if raised and (target[5] or not _touches(target, line, BARRIER_THICKNESS)):
                continue
            if raised or not _touches(looker, line, BARRIER_THICKNESS):
                seen = PARTIAL
            if height < BARRIER_HEIGHT - SLACK:
                return HIDDEN
        elif line[4] == WALL or shut[index]:
            return HIDDEN
        elif _touches(target, line, WALL_THICKNESS):
            seen = PARTIAL
        elif not _touches(looker, line, WALL_THICKNESS):
            return HIDDEN
    return seen


@helper
def _depth(
    ax: float, ay: float, bx: float, by: float, corners: Floats, starts: Ints, first: int, last: int, cuts: Floats
) -> float:
    """How much of the segment ab lies strictly inside any of a run of polygons. `cuts` is room to work in."""
    cuts[0], count = 0.0, 1
    for polygon in range(first, last + 1):
        before = starts[polygon + 1] - 1
        for corner in range(starts[polygon], starts[polygon + 1]):
            cx, cy, dx, dy = corners[before, 0], corners[before, 1], corners[corner, 0], corners[corner, 1]
            along, before = meeting(ax, ay, bx, by, cx, cy, dx, dy), corner
            if along >= 0:
                place = count
                while cuts[place - 1] > along:
                    cuts[place] = cuts[place - 1]
                    place -= 1
                cuts[place] = along
                count += 1
    cuts[count] = 1.0
    inside = 0.0
    for index in range(count):
        middle = (cuts[index] + cuts[index + 1]) / 2
        x, y = ax + (bx - ax) * middle, ay + (by - ay) * middle
        for polygon in range(first, last + 1):
            if to_outline(x, y, corners, starts[polygon], starts[polygon + 1]) < -SLACK:
                inside += cuts[index + 1] - cuts[index]
                break
    return inside * math.sqrt((bx - ax) ** 2 + (by - ay) ** 2)


@helper
def _past_floor(
    looker: Body, target: Body, x: float, y: float, kind: float, floor: float, corners: Floats, first: int, end: int
) -> int:
    """A deck or roof cuts a ray that passes through it, and gives cover if it hides the target to the waist."""
    low = looker if looker[5] < target[5] else target
    if not low[5] < floor <= max(looker[5], target[5]):
        return CLEAR
    if max(looker[5], target[5]) == ALOFT:
        return HIDDEN if kind == ROOF and to_outline(low[0], low[1], corners, first, end) < 0 else CLEAR
    eye = looker[5] + looker[3]
    for part, seen in ((1.0, HIDDEN), (0.5, PARTIAL)):
        rise = target[5] + target[3] * part - eye
        along = min(1.0, max(0.0, (floor - eye) / rise)) if rise else 0.0
        at_x, at_y = looker[0] + (x - looker[0]) * along, looker[1] + (y - looker[1]) * along
        if to_outline(at_x, at_y, corners, first, end) < 0:
            return seen
    return CLEAR


@helper
def _past_areas(
    looker: Body,
    target: Body,
    x: float,
    y: float,
    corners: Floats,
    starts: Ints,
    areas: Floats,
    cuts: Floats,
    near: Ints,
    count: int,
) -> int:
    """An area is a row (west, south, east, north, kind, height of a floor). Woods come first."""
    seen, woods, first, last = CLEAR, 0.0, len(areas), -1
    for place in range(count):
        index = near[place]
        if max(looker[0], x) < areas[index, 0] or max(looker[1], y) < areas[index, 1]:
            continue
        if min(looker[0], x) > areas[index, 2] or min(looker[1], y) > areas[index, 3]:
            continue
        kind, start, end = areas[index, 4], starts[index], starts[index + 1]
        if kind >= ROOF:
            if looker[5] != target[5]:
                seen = max(seen, _past_floor(looker, target, x, y, kind, areas[index, 5], corners, start, end))
            continue
        if max(looker[5], target[5]) == ALOFT:
            continue
        depth = _depth(looker[0], looker[1], x, y, corners, starts, index, index, cuts)
        if depth <= SLACK:
            continue
        from_looker = to_outline(looker[0], looker[1], corners, start, end) - looker[2]
        if kind == WOODS:
            woods, first, last = woods + depth, min(first, index), index
        elif kind == THICK or looker[5] + target[5] > 0:
            from_target = to_outline(target[0], target[1], corners, start, end) - target[2]
            if looker[5] + target[5] > 0:
                # From above, low things shelter only those who are right among them.
                seen = max(seen, PARTIAL if from_target <= CONTACT and not target[5] else CLEAR)
                continue
            if min(from_looker + looker[2], from_target + target[2]) > 0:
                return HIDDEN
        if from_looker > CONTACT:
            seen = max(seen, PARTIAL)
    if woods > DEEPEST_WOODS and first < last:
        # Where woods overlap, the ground that they share counts once.
        woods = _depth(looker[0], looker[1], x, y, corners, starts, first, last, cuts)
    return HIDDEN if woods > DEEPEST_WOODS + SLACK else seen


@helper
def _at_height_of(looker: Body, target: Body, body: Body) -> bool:
    if looker[5] == target[5]:
        return bool(body[5] == looker[5])
    dx, dy = target[0] - looker[0], target[1] - looker[1]
    along = ((body[0] - looker[0]) * dx + (body[1] - looker[1]) * dy) / max(1.0, dx * dx + dy * dy)
    return bool(body[5] <= _height(looker, target, min(1.0, max(0.0, along))) <= body[5] + body[3])


@helper
def _screened(looker: Body, target: Body, bodies: Floats) -> bool:
    if max(looker[5], target[5]) == ALOFT:
        return False
    for row in range(len(bodies)):
        if bodies[row, 4] != looker[4] and bodies[row, 4] != target[4] and bodies[row, 6] != looker[6]:
            away = to_segment(bodies[row, 0], bodies[row, 1], looker[0], looker[1], target[0], target[1])
            if away < bodies[row, 2] ** 2 - SLACK and _at_height_of(looker, target, _body(bodies, row)):
                return True
    return False


@helper
def _in_the_lane(looker: Body, target: Body, rows: Floats, boxes: bool, near: Ints) -> int:
    """Lists in `near` the lines, or the boxes, that any of the three rays might meet, and says how many."""
    x, y, wide = looker[0], looker[1], target[2] + 2
    west, east = min(x, target[0] - wide), max(x, target[0] + wide)
    south, north = min(y, target[1] - wide), max(y, target[1] + wide)
    dx, dy = target[0] - x, target[1] - y
    lane, count = wide * math.sqrt(dx * dx + dy * dy), 0
    for row in range(len(rows)):
        ax, ay, bx, by = rows[row, 0], rows[row, 1], rows[row, 2], rows[row, 3]
        if min(ax, bx) > east or max(ax, bx) < west or min(ay, by) > north or max(ay, by) < south:
            continue
        one, other = dx * (ay - y) - dy * (ax - x), dx * (by - y) - dy * (bx - x)
        least, most = min(one, other), max(one, other)
        if boxes:
            one, other = dx * (ay - y) - dy * (bx - x), dx * (by - y) - dy * (ax - x)
            least, most = min(least, one, other), max(most, one, other)
        if least <= lane and most >= -lane:
            near[count] = row
            count += 1
    return count


@kernel("i8[:, ::1](f8[:, ::1], f8[:, ::1], f8[:, ::1], f8[:, ::1], b1[::1], f8[:, ::1], i8[::1], f8[:, ::1])")
def sight(
    lookers: Floats,
    targets: Floats,
    bodies: Floats,
    lines: Floats,
    shut: Flags,
    corners: Floats,
    starts: Ints,
    areas: Floats,
) -> Ints:
    """How each looker sees each target: CLEAR, PARTIAL, HIDDEN or SCREENED."""
    found = np.empty((len(lookers), len(targets)), np.int64)
    cuts, near_lines, near_areas = (
        np.empty(len(corners) + 2),
        np.empty(len(lines), np.int64),
        np.empty(len(areas), np.int64),
    )
    for row in range(len(lookers)):
        for column in range(len(targets)):
            looker, target = _body(lookers, row), _body(targets, column)
            line_count = _in_the_lane(looker, target, lines, False, near_lines)
            area_count = _in_the_lane(looker, target, areas, True, near_areas)
            dx, dy = target[0] - looker[0], target[1] - looker[1]
            scale = target[2] / max(1.0, math.sqrt(dx * dx + dy * dy))
            # Whole numbers keep the tests exact, and so the same when the table is mirrored or turned.
            across, up = np.rint(-dy * scale), np.rint(dx * scale)
            cut, worst = 0, CLEAR
            for flank in range(-1, 2):
                x, y = target[0] + flank * across, target[1] + flank * up
                seen = _past_lines(looker, target, x, y, lines, shut, near_lines, line_count) if line_count else CLEAR
                if seen != HIDDEN and area_count:
                    seen = max(
                        seen, _past_areas(looker, target, x, y, corners, starts, areas, cuts, near_areas, area_count)
                    )
                cut += seen == HIDDEN
                worst = max(worst, seen)
                if worst != CLEAR and cut < flank + 2:
                    break
            if cut == 3:
                found[row, column] = HIDDEN
            else:
                found[row, column] = SCREENED if _screened(looker, target, bodies) else min(worst, PARTIAL)
    return found


@kernel("b1[::1](f8[:, ::1], f8, f8, f8[:, ::1], b1[::1])")
def shielded(centres: Floats, x: float, y: float, lines: Floats, shut: Flags) -> Flags:
    """Whether a solid wall or a shut door stands between each blast centre and a point (SK-RULING-16)."""
    found = np.zeros(len(centres), np.bool_)
    for row in range(len(centres)):
        for index in range(len(lines)):
            line = lines[index, 0], lines[index, 1], lines[index, 2], lines[index, 3], lines[index, 4]
            solid = line[4] == WALL or line[4] == EARTH or (line[4] == OPENING and shut[index])
            if solid and meeting(centres[row, 0], centres[row, 1], x, y, line[0], line[1], line[2], line[3]) >= 0:
                found[row] = True
    return found
