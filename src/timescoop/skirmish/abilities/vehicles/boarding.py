"""Getting in and out, and changing places at the wheel."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.names import plural
from timescoop.engine.records import replace
from timescoop.engine.requests import Rule
from timescoop.skirmish.abilities import carrying
from timescoop.skirmish.abilities.vehicles import doorstep, outings, seats, tardis
from timescoop.skirmish.board.arrays import np
from timescoop.skirmish.board.codes import FREE
from timescoop.skirmish.board.measure import CONTACT, INCH, Point, inches, ring, within
from timescoop.skirmish.plugins.offers import NOTHING, Deed, Pointed, Preview
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import contact, cues, morale, movement, survey, travel

if TYPE_CHECKING:
    from timescoop.skirmish.board.reach import Path

BOARD, LIMIT, WHEEL = "SK-VEHICLE-board", "SK-VEHICLE-board-limit", "SK-VEHICLE-drive"
# Marks: on a vehicle for each model that gets in or out, and on a model with the id of the vehicle that it left.
PASSED, LEFT = "passed-door", "left:"
# A vehicle this near has its button, even if it is out of reach.
AT_HAND = 6 * INCH

Refusal = tuple[str, str]


def ways_in(state: State, me: Model, activation: Activation) -> Iterator[Deed]:
    for vehicle in state.vehicles():
        if not within(me, vehicle, AT_HAND):
            continue
        refusal = cannot_board(state, me, vehicle) or _cannot_pass(state, me, vehicle, activation)
        path = None if refusal else doorstep.way_to(state, me, vehicle)
        if not refusal and path is None:
            half = inches(doorstep.half_move(state, me))
            refusal = BOARD, f'{me.name} must get to {vehicle.name} in half a Move: {half}, or 1" over rough ground.'
        rule, reason = refusal or (BOARD, None)
        vacant = not seats.is_fixed(vehicle) and not seats.driver(state, vehicle)
        ways = [("board", f"Get into {vehicle.name}" + " and take the wheel" * vacant, True)]
        if vacant and vehicle.card.guns:
            ways.append(("man", f"Get into {vehicle.name} as a gunner", False))
        for id, label, may_drive in ways:
            perform = partial(_board, id=me.id, vehicle_id=vehicle.id, path=path, may_drive=may_drive)
            gain = outings.for_boarding(state, me, vehicle, drives=vacant and may_drive) if path else NOTHING
            yield Deed(
                f"{id}:{vehicle.id}", label, rule, _cost(vehicle), perform, refusal=reason, gain=gain, target=vehicle.id
            )


def from_inside(state: State, me: Model, vehicle: Model, activation: Activation) -> Iterator[Deed]:
    out = WayOut(state, me, vehicle)
    rule, reason = _cannot_pass(state, me, vehicle, activation) or (BOARD, None)
    pointed = Pointed(
        f"Point to where {me.name} gets out.", out.preview, out.perform, out.spots, out.area, carries=True
    )
    gain = outings.for_leaving(state, me, vehicle)
    yield Deed("leave", f"Get out of {vehicle.name}", rule, _cost(vehicle), pointed, refusal=reason, gain=gain)
    for rider in (each for each in state.riders(vehicle.id) if each.stunned and not each.captor):
        yield _unloading(state, me, rider, vehicle)
    if seats.is_fixed(vehicle):
        return
    if not (at_wheel := seats.driver(state, vehicle)) or (at_wheel.side == me.side and at_wheel.id != me.id):
        gain = outings.for_wheel(state, me, vehicle)
        yield Deed("take-wheel", "Take the wheel", WHEEL, 1, partial(_take_wheel, id=me.id), gain=gain)
    elif at_wheel.id == me.id and vehicle.card.guns and not vehicle.aloft:
        gain = outings.for_guns(state, me, vehicle)
        yield Deed("man-guns", "Leave the wheel for the guns", WHEEL, 1, partial(_leave_wheel, id=me.id), gain=gain)


def cannot_board(state: State, me: Model, vehicle: Model) -> Refusal | None:
    """Why the vehicle is not for this model, however near it is."""
    if seats.is_fixed(vehicle) and (locked := tardis.locked_to(state, me, vehicle)):
        return tardis.BOX, locked
    if reason := seats.cannot_seat(state, vehicle, _party(state, me)):
        return "SK-VEHICLE-capacity", reason
    held = [each for each in state.riders(vehicle.id) if each.free and each.side != me.side and not each.disguised]
    if held:
        return BOARD, f"{held[0].name} holds {vehicle.name}."
    if any(mark.startswith(LEFT) and mark != LEFT + vehicle.id for mark in me.marks):
        return LIMIT, f"{me.name} has left another vehicle this turn."
    return None


def _party(state: State, me: Model) -> list[Model]:
    """Captives go in and out with their captor, and a stunned model may be carried in."""
    load = carrying.load_of(state, me.id)
    return [me, *state.captives(me.id), *([load] if load else [])]


def _cost(vehicle: Model) -> int:
    """SK-VEHICLE-rider-actions"""
    return 1 + len(seats.moves_made(vehicle))


def _cannot_pass(state: State, me: Model, vehicle: Model, activation: Activation) -> Refusal | None:
    """What stops a model going in or out alike."""
    if refusal := _cannot_open(vehicle, len(_party(state, me))):
        return refusal
    if me.aloft:
        return "SK-VEHICLE-air-aloft", f"{me.name} must land first."
    if _cost(vehicle) > max(1, activation.actions):
        used = plural(_cost(vehicle) - 1, "action")
        return "SK-VEHICLE-rider-actions", f"{vehicle.name} has used {used} this turn, which leaves {me.name} none."
    try:
        movement.need_legs(state, replace(me, aboard=None), activation, 1)
    except IllegalMove as error:
        return error.rule, error.cause
    return None


def _cannot_open(vehicle: Model, models: int) -> Refusal | None:
    if vehicle.aloft:
        return "SK-VEHICLE-air-aloft", f"{vehicle.name} must land first."
    most = tardis.THROUGH_DOOR if seats.is_fixed(vehicle) else seats.chassis(vehicle).capacity
    if vehicle.marks.count(PASSED) + models > most:
        return tardis.BOX if seats.is_fixed(vehicle) else LIMIT, f"Only {most} can get in or out of it in a turn."
    return None


def _count_as_move(state: State, id: str, vehicle_id: str) -> None:
    act.amend(state, id, moves=1)
    state.mark(id, movement.MOVED)
    state.mark(vehicle_id, *[PASSED] * len(_party(state, state.models[id])))


def _board(state: State, id: str, vehicle_id: str, path: Path | None, may_drive: bool) -> Rule[None]:
    assert path is not None
    if not (yield from movement.sets_off(state, id)):
        return
    me, vehicle = state.models[id], state.models[vehicle_id]
    _count_as_move(state, id, vehicle_id)
    yield from travel.follow(state, state.models[id], path, me.facing, BOARD, f"{me.name} gets into {vehicle.name}.")
    for each in _party(state, me):
        seats.seat(state, each.id, vehicle_id, may_drive=may_drive)
        if each.id != id:
            yield Event(BOARD, f"{each.name} is bundled in too.", cues.focus(each.id))
    outings.note_boarding(state, id)
    yield from morale.confront(state, state.models[id])
    yield from travel.moved(state, id, path.length, BOARD)


def _unloading(state: State, me: Model, rider: Model, vehicle: Model) -> Deed:
    """Ours: without it, a stunned rider would keep its seat until it came round."""

    def perform(state: State) -> Rule[None]:
        state.mark(vehicle.id, PASSED)
        yield Event(BOARD, f"{me.name} lifts {rider.name} out.", cues.focus(me.id))
        if (yield from travel.bring_beside(state, rider.id, vehicle, BOARD)):
            seats.unseat(state, rider.id)

    rule, reason = _cannot_open(vehicle, 1) or (BOARD, None)
    return Deed(f"unload:{rider.id}", f"Put {rider.name} out", rule, 1, perform, refusal=reason, target=rider.id)


def _take_wheel(state: State, id: str) -> Rule[None]:
    me = state.models[id]
    assert me.aboard is not None
    seats.give_wheel(state, me.aboard.vehicle, id)
    yield Event(WHEEL, f"{me.name} takes the wheel.", cues.focus(id))


def _leave_wheel(state: State, id: str) -> Rule[None]:
    me = state.models[id]
    assert me.aboard is not None
    state.note(me.aboard.vehicle, seats.DRIVER, None)
    yield Event(WHEEL, f"{me.name} leaves the wheel for the guns.", cues.focus(id))


class WayOut:
    """Getting out: to any point within half a Move of the vehicle's side."""

    def __init__(self, state: State, me: Model, vehicle: Model) -> None:
        self._state, self._me, self._vehicle = state, me, vehicle

    def preview(self, to: Point) -> Preview:
        path = self._path(to)
        made = contact.contacts_made(self._state, replace(self._me, aboard=None, at=to))
        return Preview(path.points, tuple(f"It engages {self._state.models[each.other].name}." for each in made))

    def perform(self, state: State, to: Point, facing: int | None) -> Rule[None]:
        path, id, vehicle = self._path(to), self._me.id, self._vehicle
        if not (yield from movement.sets_off(state, id)):
            return
        _count_as_move(state, id, vehicle.id)
        state.mark(id, LEFT + vehicle.id)
        outings.note_leaving(state, id)
        me = seats.unseat(state, id)
        facing = survey.natural_facing(state, replace(me, at=to), me.facing) if facing is None else facing
        me = yield from travel.follow(state, me, path, facing, BOARD, f"{me.name} gets out of {vehicle.name}.")
        for captive in state.captives(id):
            yield from travel.bring_beside(state, captive.id, me, BOARD)
        if (yield from morale.confront(state, me)):
            yield from contact.engage(state, state.models[id])
            act.amend(state, id, broke_free=False)
            yield from travel.look_around(state, state.models[id])
            yield from travel.moved(state, id, path.length, BOARD)

    def spots(self) -> list[Point]:
        near = self._me.card.radius + self._vehicle.radius + CONTACT
        far = near + doorstep.half_move(self._state, self._me) - 2 * CONTACT
        points = survey.spots([*ring(self._vehicle.at, far, 8), *ring(self._vehicle.at, near, 8)])
        free = survey.room(self._state, replace(self._me, aboard=None), points) == FREE
        return [at for index in np.flatnonzero(free) if self._will_do(at := survey.point_at(points, index))]

    def area(self) -> list[list[Point]]:
        far = 2 * self._me.card.radius + self._vehicle.radius + doorstep.half_move(self._state, self._me)
        return [ring(self._vehicle.at, far, 60)]

    def _will_do(self, to: Point) -> bool:
        try:
            return bool(self._path(to))
        except IllegalMove:
            return False

    def _path(self, to: Point) -> Path:
        state, me, vehicle = self._state, replace(self._me, aboard=None), self._vehicle
        movement.need_room(state, me, to)
        movement.need_within_limits(state, me, to)
        movement.need_room_to_fight(state, me, to)
        if path := doorstep.way_from(state, me, vehicle, to):
            return path
        half = inches(doorstep.half_move(state, me))
        cause = f'{me.name} can go only half a Move from {vehicle.name}: {half}, or 1" over rough ground.'
        raise IllegalMove(BOARD, cause, "Point nearer.")
