"""The walk to or from a vehicle's side, which may be up to half a Move (SK-VEHICLE-board)."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from timescoop.skirmish.board.arrays import np
from timescoop.skirmish.board.measure import CONTACT, INCH, Point, apart, bearing, offset, ring, within
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import movement, survey

if TYPE_CHECKING:
    from timescoop.skirmish.board.reach import Path

# The least that the die for rough ground can give, so a step this short needs no roll.
SURE_STEP = INCH


def half_move(state: State, me: Model) -> int:
    return movement.paces(state, replace(me, aboard=None), 1)[0] // 2


def way_to(state: State, me: Model, vehicle: Model) -> Path | None:
    if me.level != vehicle.level or not within(me, vehicle, half_move(state, me) + CONTACT):
        return None
    ends = _doorsteps(state, me, vehicle, me.at)
    return survey.board(state).line(me.at, me.at) if within(me, vehicle, CONTACT) and ends else _walk(state, me, ends)


def way_from(state: State, me: Model, vehicle: Model, to: Point) -> Path | None:
    """From the vehicle's centre, by one of the few doorsteps that are nearest to the point."""
    for step in sorted(_doorsteps(state, me, vehicle, to), key=lambda each: apart(each, to))[:3]:
        if path := _walk(state, replace(me, at=step), [to]):
            return replace(path, points=(vehicle.at, *path.points))
    return None


def _walk(state: State, me: Model, ends: list[Point]) -> Path | None:
    """The shortest way to any of the points, within half a Move."""
    half, points = half_move(state, me), survey.spots(ends)
    for budget, over_rough in ((half, False), (min(half, SURE_STEP), True)):
        ways = survey.reach(state, me, budget, over_rough=over_rough)
        if ends and np.isfinite((lengths := ways.lengths(points)).min()):
            return ways.path(ends[int(lengths.argmin())])
    return None


def _doorsteps(state: State, me: Model, vehicle: Model, towards: Point) -> list[Point]:
    """The points that touch the vehicle, with no wall between."""
    out = me.card.radius + vehicle.radius + CONTACT // 2
    points = survey.spots([offset(vehicle.at, bearing(vehicle.at, towards), out), *ring(vehicle.at, out, 16)])
    good = survey.footing(state, replace(me, aboard=None)).standable(points)
    good &= ~survey.board(state).shielded(points, vehicle.at, survey.shut_doors(state))
    return [survey.point_at(points, index) for index in np.flatnonzero(good)]
