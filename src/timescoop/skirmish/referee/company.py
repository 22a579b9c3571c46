"""Who is with whom: a vehicle's crew, captives, and whom a spy is passing as."""

from collections.abc import Iterator
from functools import partial

from timescoop.engine.blanks import pick
from timescoop.engine.errors import BadInput
from timescoop.engine.events import REFEREE, Event
from timescoop.engine.match import TABLE_RULE
from timescoop.skirmish.abilities.infiltrators import PASSES_AS, suspects
from timescoop.skirmish.abilities.vehicles import seats
from timescoop.skirmish.board.measure import touching
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.referee import upkeep
from timescoop.skirmish.referee.changes import ADD, Change, Lines, Subject, names, said, subject_of
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import capture, contact

# No model's id has a space in it.
_NOBODY = "no one"


def changes(state: State, model: Model) -> Iterator[Change]:
    it = subject_of(state, model)
    if model.status == "vehicle" and state.turn:
        if outside := names(each for each in state.playing() if not each.aboard):
            blank = pick("model", "Model", outside)
            yield it.change("board", "Put a model aboard", partial(_board, id=model.id), blank)
        if not seats.is_fixed(model) and (state.riders(model.id) or model.note(seats.RUNAWAY)):
            now, fit = seats.driver(state, model), names(each for each in state.riders(model.id) if each.free)
            blank = pick("driver", "Driver", {_NOBODY: "Nobody: it is parked", **fit}, now.id if now else _NOBODY)
            yield it.change("drive", "Choose its driver", partial(_drive, id=model.id), blank)
    if model.playing and model.captor:
        yield it.change("free", "Set free", lambda state: upkeep.follow(capture.release(state, model.id, TABLE_RULE)))
    if host := model.note(PASSES_AS):
        hosts = names([state.models[str(host)], *suspects(state, model)])
        blank = pick("host", "Passing as", hosts, str(host))
        yield it.change("pose", "Change its cover", partial(_pose, id=model.id), blank)


def captures(state: State) -> Iterator[Change]:
    if state.turn and (models := names(state.playing())):
        blanks = pick("captive", "Captive", models), pick("captor", "Held by", models)
        yield Subject(ADD, "A captive").change("capture", "Take captive", _capture, *blanks)


def _board(state: State, id: str, model: str) -> Lines:
    vehicle, rider = state.models[id], state.models[model]
    if reason := seats.cannot_seat(state, vehicle, [rider]):
        raise BadInput(reason, "Choose another model, or move one out.")
    if enemy := next((each for each in state.riders(id) if each.side != rider.side and not each.captor), None):
        raise BadInput(f"{enemy.name} is aboard, and is an enemy of {rider.name}.", "Move it out first.")
    seats.seat(state, model, id)
    at_wheel = ", at the wheel" if seats.is_driver(state, state.models[model]) else ""
    yield said(f"{rider.name} is put aboard {vehicle.name}{at_wheel}.", vehicle)


def _drive(state: State, id: str, driver: str) -> Lines:
    vehicle = state.models[id]
    if driver != _NOBODY and vehicle.note(seats.DRIVER) != driver:
        seats.give_wheel(state, id, driver)
        yield said(f"{state.models[driver].name} now drives {vehicle.name}.", vehicle)
    elif driver == _NOBODY and (vehicle.note(seats.DRIVER) or vehicle.note(seats.RUNAWAY)):
        state.note(id, seats.DRIVER, None)
        yield said(f"{vehicle.name} is parked, with no driver.", state.note(id, seats.RUNAWAY, None))


def _capture(state: State, captive: str, captor: str) -> Lines:
    taken, taker = state.models[captive], state.models[captor]
    if taken.side == taker.side or not taker.free:
        raise BadInput(f"{taker.name} cannot hold {taken.name}.", "Choose an enemy that is at liberty.")
    if reason := capture.cannot_hold(state, taker, taken):
        raise BadInput(reason, "Choose another model.")
    if not touching(taken, taker) or (taken.aboard, taken.aloft) != (taker.aboard, taker.aloft):
        raise BadInput(f"{taker.name} is not touching {taken.name}.", "Move one to the other first.")
    act.cut_short(state, captive)
    contact.part(state, captive)
    state.note(captive, capture.TAKEN_IN, state.turn)
    yield said(f"{taken.name} is now the captive of {taker.name}.", state.edit(captive, captor=captor))
    yield from upkeep.announce(state, Moment("captured", taken.owner, captive, captor, TABLE_RULE))


def _pose(state: State, id: str, host: str) -> Lines:
    spy = state.models[id]
    if host != spy.note(PASSES_AS):
        state.note(id, PASSES_AS, host)
        yield Event(TABLE_RULE, f"{spy.name} is now passing as {state.models[host].name}.", seen_by=(spy.side, REFEREE))
