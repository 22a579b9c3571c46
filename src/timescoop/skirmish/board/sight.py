"""Sight from base to base (SK-RULING-3): three rays, to the top of the target's centre and of its flanks.

A body is a row (x, y, radius, height, group, floor, team). Bodies in the looker's or the target's group never screen,
and nor do those of the looker's team. Walls and rocks are one level high, and earth goes all the way up.
A ray that touches a wall, even at its very end, is cut. A ray that only grazes a base is not screened.
"""

import math

import numpy as np

from timescoop.skirmish.board.codes import ALOFT, CLEAR, HIDDEN, PARTIAL, SCREENED
from timescoop.skirmish.board.kernel import Flags, Floats, Ints, kernel, meeting, to_outline, to_segment
from timescoop.skirmish.measure import CONTACT, LEVEL, SLACK
from timescoop.skirmish.terrain import BARRIER_HEIGHT, BARRIER_THICKNESS, WALL_THICKNESS

WALL, BARRIER, OPENING, EARTH, NOTHING = range(5)
WOODS, LOW, THICK, ROOF, DECK = range(5)
DEEPEST_WOODS = 200


@kernel()
def _touches(body: Floats, line: Floats, thickness: int) -> bool:
    reach = body[2] + thickness / 2 + CONTACT
    return bool(to_segment(body[0], body[1], line[0], line[1], line[2], line[3]) <= reach * reach)


@kernel()
def _height(looker: Floats, target: Floats, along: float) -> float:
    eye = looker[5] + looker[3]
    return float(eye + (target[5] + target[3] - eye) * along)


@kernel()
def _past_lines(looker: Floats, target: Floats, x: float, y: float, lines: Floats, shut: Flags) -> int:
    """A line is a row (x1, y1, x2, y2, kind). Openings come first, in the order of `shut`."""
    seen, raised = CLEAR, looker[5] + target[5] > 0
    for index in range(len(lines)):
        along = meeting(looker[0], looker[1], x, y, lines[index, 0], lines[index, 1], lines[index, 2], lines[index, 3])
        if along < 0:
            continue
        line, height = lines[index], _height(looker, target, along)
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


@kernel()
def _depth(ax: float, ay: float, bx: float, by: float, corners: Floats, starts: Ints, cuts: Floats) -> float:
    """How much of the segment ab lies strictly inside any of the polygons. `cuts` is room to work in."""
    cuts[0], count = 0.0, 1
    for polygon in range(len(starts) - 1):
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
        for polygon in range(len(starts) - 1):
            if to_outline(x, y, corners, starts[polygon], starts[polygon + 1]) < -SLACK:
                inside += cuts[index + 1] - cuts[index]
                break
    return inside * math.sqrt((bx - ax) ** 2 + (by - ay) ** 2)


@kernel()
def _past_floor(looker: Floats, target: Floats, x: float, y: float, area: Floats, corners: Floats) -> int:
    """A deck or roof cuts a ray that passes through it, and gives cover if it hides the target to the waist."""
    low = looker if looker[5] < target[5] else target
    if not low[5] < area[5] <= max(looker[5], target[5]):
        return CLEAR
    if max(looker[5], target[5]) == ALOFT:
        return HIDDEN if area[4] == ROOF and to_outline(low[0], low[1], corners, 0, len(corners)) < 0 else CLEAR
    eye = looker[5] + looker[3]
    for part, seen in ((1.0, HIDDEN), (0.5, PARTIAL)):
        rise = target[5] + target[3] * part - eye
        along = min(1.0, max(0.0, (area[5] - eye) / rise)) if rise else 0.0
        at_x, at_y = looker[0] + (x - looker[0]) * along, looker[1] + (y - looker[1]) * along
        if to_outline(at_x, at_y, corners, 0, len(corners)) < 0:
            return seen
    return CLEAR


@kernel()
def _past_areas(
    looker: Floats, target: Floats, x: float, y: float, corners: Floats, starts: Ints, areas: Floats, cuts: Floats
) -> int:
    """An area is a row (west, south, east, north, kind, height of a floor). Woods come first."""
    seen, woods, first, last = CLEAR, 0.0, len(areas), -1
    for index in range(len(areas)):
        if max(looker[0], x) < areas[index, 0] or max(looker[1], y) < areas[index, 1]:
            continue
        if min(looker[0], x) > areas[index, 2] or min(looker[1], y) > areas[index, 3]:
            continue
        kind, start, end = areas[index, 4], starts[index], starts[index + 1]
        if kind >= ROOF:
            if looker[5] != target[5]:
                seen = max(seen, _past_floor(looker, target, x, y, areas[index], corners[start:end]))
            continue
        if max(looker[5], target[5]) == ALOFT:
            continue
        depth = _depth(looker[0], looker[1], x, y, corners, starts[index : index + 2], cuts)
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
        woods = _depth(looker[0], looker[1], x, y, corners, starts[first : last + 2], cuts)
    return HIDDEN if woods > DEEPEST_WOODS + SLACK else seen


@kernel()
def _at_height_of(looker: Floats, target: Floats, body: Floats) -> bool:
    if looker[5] == target[5]:
        return bool(body[5] == looker[5])
    dx, dy = target[0] - looker[0], target[1] - looker[1]
    along = ((body[0] - looker[0]) * dx + (body[1] - looker[1]) * dy) / max(1.0, dx * dx + dy * dy)
    return bool(body[5] <= _height(looker, target, min(1.0, max(0.0, along))) <= body[5] + body[3])


@kernel()
def _screened(looker: Floats, target: Floats, bodies: Floats) -> bool:
    if max(looker[5], target[5]) == ALOFT:
        return False
    for row in range(len(bodies)):
        if bodies[row, 4] != looker[4] and bodies[row, 4] != target[4] and bodies[row, 6] != looker[6]:
            away = to_segment(bodies[row, 0], bodies[row, 1], looker[0], looker[1], target[0], target[1])
            if away < bodies[row, 2] ** 2 - SLACK and _at_height_of(looker, target, bodies[row]):
                return True
    return False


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
    for row in range(len(lookers)):
        for column in range(len(targets)):
            looker, target = lookers[row], targets[column]
            dx, dy = target[0] - looker[0], target[1] - looker[1]
            scale = target[2] / max(1.0, math.sqrt(dx * dx + dy * dy))
            # Whole numbers keep the tests exact, and so the same when the table is mirrored or turned.
            across, up = np.rint(-dy * scale), np.rint(dx * scale)
            cut, worst = 0, CLEAR
            for flank in range(-1, 2):
                x, y = target[0] + flank * across, target[1] + flank * up
                seen = _past_lines(looker, target, x, y, lines, shut)
                if seen != HIDDEN:
                    seen = max(seen, _past_areas(looker, target, x, y, corners, starts, areas, cuts))
                cut += seen == HIDDEN
                worst = max(worst, seen)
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
            line = lines[index]
            solid = line[4] == WALL or line[4] == EARTH or (line[4] == OPENING and shut[index])
            if solid and meeting(centres[row, 0], centres[row, 1], x, y, line[0], line[1], line[2], line[3]) >= 0:
                found[row] = True
    return found
