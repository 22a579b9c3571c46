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
from timescoop.skirmish.board.measure import CONTACT, LEVEL, SLACK
from timescoop.skirmish.board.terrain import BARRIER_HEIGHT, BARRIER_THICKNESS, WALL_THICKNESS

WALL, BARRIER, OPENING, EARTH, NOTHING = range(5)
WOODS, LOW, THICK, ROOF, DECK = range(5)
DEEPEST_WOODS = 200
# The columns of a body, and of an area. A line has its KIND in the same place, and an area its FLOOR.
X, Y, RADIUS, HEIGHT, GROUP, FLOOR, TEAM = range(7)
WEST, SOUTH, EAST, NORTH, KIND = range(5)
# A row as a tuple, which unlike a slice of an array costs nothing to pass.
Body: TypeAlias = tuple[float, float, float, float, float, float, float]
Line: TypeAlias = tuple[float, float, float, float, float]


@helper
def _body(rows: Floats, row: int) -> Body:
    return rows[row, 0], rows[row, 1], rows[row, 2], rows[row, 3], rows[row, 4], rows[row, 5], rows[row, 6]


@helper
def _touches(body: Body, line: Line, thickness: int) -> bool:
    reach = body[RADIUS] + thickness / 2 + CONTACT
    return bool(to_segment(body[X], body[Y], line[0], line[1], line[2], line[3]) <= reach * reach)


@helper
def _height(looker: Body, target: Body, along: float) -> float:
    """Of the ray, this share of the way to the target."""
    eye = looker[FLOOR] + looker[HEIGHT]
    return float(eye + (target[FLOOR] + target[HEIGHT] - eye) * along)


@helper
def _past_lines(
    looker: Body, target: Body, x: float, y: float, lines: Floats, shut: Flags, near: Ints, count: int
) -> int:
    """A line is a row (x1, y1, x2, y2, kind). Openings come first, in the order of `shut`.

    Only the first `count` of those that are `near` are tried.
    """
    seen, raised = CLEAR, looker[FLOOR] + target[FLOOR] > 0
    for place in range(count):
        index = near[place]
        line = lines[index, 0], lines[index, 1], lines[index, 2], lines[index, 3], lines[index, 4]
        along = meeting(looker[X], looker[Y], x, y, line[0], line[1], line[2], line[3])
        if along < 0:
            continue
        height = _height(looker, target, along)
        if line[KIND] == EARTH:
            return HIDDEN
        if line[KIND] == NOTHING or (raised and (height > LEVEL or max(looker[FLOOR], target[FLOOR]) == ALOFT)):
            continue
        if line[KIND] == BARRIER:
            if raised and (target[FLOOR] or not _touches(target, line, BARRIER_THICKNESS)):
                continue
            if raised or not _touches(looker, line, BARRIER_THICKNESS):
                seen = PARTIAL
            if height < BARRIER_HEIGHT - SLACK:
                return HIDDEN
        elif line[KIND] == WALL or shut[index]:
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
    low = looker if looker[FLOOR] < target[FLOOR] else target
    if not low[FLOOR] < floor <= max(looker[FLOOR], target[FLOOR]):
        return CLEAR
    if max(looker[FLOOR], target[FLOOR]) == ALOFT:
        return HIDDEN if kind == ROOF and to_outline(low[X], low[Y], corners, first, end) < 0 else CLEAR
    eye = looker[FLOOR] + looker[HEIGHT]
    for part, seen in ((1.0, HIDDEN), (0.5, PARTIAL)):
        rise = target[FLOOR] + target[HEIGHT] * part - eye
        along = min(1.0, max(0.0, (floor - eye) / rise)) if rise else 0.0
        at_x, at_y = looker[X] + (x - looker[X]) * along, looker[Y] + (y - looker[Y]) * along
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
        if max(looker[X], x) < areas[index, WEST] or max(looker[Y], y) < areas[index, SOUTH]:
            continue
        if min(looker[X], x) > areas[index, EAST] or min(looker[Y], y) > areas[index, NORTH]:
            continue
        kind, start, end = areas[index, KIND], starts[index], starts[index + 1]
        if kind >= ROOF:
            if looker[FLOOR] != target[FLOOR]:
                seen = max(seen, _past_floor(looker, target, x, y, kind, areas[index, FLOOR], corners, start, end))
            continue
        if max(looker[FLOOR], target[FLOOR]) == ALOFT:
            continue
        depth = _depth(looker[X], looker[Y], x, y, corners, starts, index, index, cuts)
        if depth <= SLACK:
            continue
        from_looker = to_outline(looker[X], looker[Y], corners, start, end) - looker[RADIUS]
        if kind == WOODS:
            woods, first, last = woods + depth, min(first, index), index
        elif kind == THICK or looker[FLOOR] + target[FLOOR] > 0:
            from_target = to_outline(target[X], target[Y], corners, start, end) - target[RADIUS]
            if looker[FLOOR] + target[FLOOR] > 0:
                # From above, low things shelter only those who are right among them.
                seen = max(seen, PARTIAL if from_target <= CONTACT and not target[FLOOR] else CLEAR)
                continue
            if min(from_looker + looker[RADIUS], from_target + target[RADIUS]) > 0:
                return HIDDEN
        if from_looker > CONTACT:
            seen = max(seen, PARTIAL)
    if woods > DEEPEST_WOODS and first < last:
        # Where woods overlap, the ground that they share counts once.
        woods = _depth(looker[X], looker[Y], x, y, corners, starts, first, last, cuts)
    return HIDDEN if woods > DEEPEST_WOODS + SLACK else seen


@helper
def _at_height_of(looker: Body, target: Body, body: Body) -> bool:
    if looker[FLOOR] == target[FLOOR]:
        return bool(body[FLOOR] == looker[FLOOR])
    dx, dy = target[X] - looker[X], target[Y] - looker[Y]
    along = ((body[X] - looker[X]) * dx + (body[Y] - looker[Y]) * dy) / max(1.0, dx * dx + dy * dy)
    return bool(body[FLOOR] <= _height(looker, target, min(1.0, max(0.0, along))) <= body[FLOOR] + body[HEIGHT])


@helper
def _screened(looker: Body, target: Body, bodies: Floats) -> bool:
    if max(looker[FLOOR], target[FLOOR]) == ALOFT:
        return False
    for row in range(len(bodies)):
        if (
            bodies[row, GROUP] != looker[GROUP]
            and bodies[row, GROUP] != target[GROUP]
            and bodies[row, TEAM] != looker[TEAM]
        ):
            away = to_segment(bodies[row, X], bodies[row, Y], looker[X], looker[Y], target[X], target[Y])
            if away < bodies[row, RADIUS] ** 2 - SLACK and _at_height_of(looker, target, _body(bodies, row)):
                return True
    return False


@helper
def _in_the_lane(looker: Body, target: Body, rows: Floats, boxes: bool, near: Ints) -> int:
    """Lists in `near` the lines, or the boxes, that any of the three rays might meet, and says how many."""
    x, y, wide = looker[X], looker[Y], target[RADIUS] + 2
    west, east = min(x, target[X] - wide), max(x, target[X] + wide)
    south, north = min(y, target[Y] - wide), max(y, target[Y] + wide)
    dx, dy = target[X] - x, target[Y] - y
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
    cuts = np.empty(len(corners) + 2)
    near_lines, near_areas = np.empty(len(lines), np.int64), np.empty(len(areas), np.int64)
    for row in range(len(lookers)):
        for column in range(len(targets)):
            looker, target = _body(lookers, row), _body(targets, column)
            line_count = _in_the_lane(looker, target, lines, False, near_lines)
            area_count = _in_the_lane(looker, target, areas, True, near_areas)
            dx, dy = target[X] - looker[X], target[Y] - looker[Y]
            scale = target[RADIUS] / max(1.0, math.sqrt(dx * dx + dy * dy))
            # Whole numbers keep the tests exact, and so the same when the table is mirrored or turned.
            across, up = np.rint(-dy * scale), np.rint(dx * scale)
            cut, worst = 0, CLEAR
            for flank in range(-1, 2):
                x, y = target[X] + flank * across, target[Y] + flank * up
                seen = _past_lines(looker, target, x, y, lines, shut, near_lines, line_count) if line_count else CLEAR
                if seen != HIDDEN and area_count:
                    seen = max(
                        seen, _past_areas(looker, target, x, y, corners, starts, areas, cuts, near_areas, area_count)
                    )
                cut += seen == HIDDEN
                worst = max(worst, seen)
                # One ray hindered and one not cut settle it as PARTIAL.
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
            solid = line[KIND] == WALL or line[KIND] == EARTH or (line[KIND] == OPENING and shut[index])
            if solid and meeting(centres[row, 0], centres[row, 1], x, y, line[0], line[1], line[2], line[3]) >= 0:
                found[row] = True
    return found
