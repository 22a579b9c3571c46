"""What follows from a change, so that the rules find the table as they expect to."""

from collections.abc import Callable
from dataclasses import replace

from timescoop.engine.errors import BadInput
from timescoop.engine.events import Event
from timescoop.engine.requests import Rule
from timescoop.skirmish.frames import Fight, Frame, Moment, Nerve, Placing
from timescoop.skirmish.referee.changes import Lines
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import contact, hooks
from timescoop.skirmish.state import State


def lines_of(rule: Rule[object]) -> Lines:
    """Run a rule that asks for nothing."""
    for request in rule:
        assert isinstance(request, Event)
        yield request


def at_once(state: State, rule: Callable[[State], Rule[object]]) -> bool:
    """Whether a rule would run to its end with no die and no choice."""
    return all(isinstance(request, Event) for request in rule(state.copy()))


def announce(state: State, moment: Moment) -> Lines:
    """Let the rules react. If that takes dice or a choice, it is the next thing to happen."""
    if at_once(state, lambda trial: hooks.announce(trial, moment)):
        yield from lines_of(hooks.announce(state, moment))
    else:
        state.push(moment)


def engage(state: State, id: str) -> Lines:
    """Record whom a model touches where it now stands, and keep the melees that it is still in."""
    model = state.models[id]
    made = contact.contacts_made(state, model) if model.playing else []
    kept = {(each.other, each.barrier) for each in made}
    state.contacts = tuple(
        each
        for each in state.contacts
        if id not in (each.entrant, each.other)
        or (each.other if each.entrant == id else each.entrant, each.barrier) in kept
    )
    new = [each for each in made if not contact.contact_between(state, id, each.other)]
    if new and model.free and (mobbed := contact.crowded(state, model, made)):
        raise BadInput(f"There would be too many in melee with {mobbed.name}.", "Leave a gap between their bases.")
    yield from lines_of(contact.engage(state, model))


def stand_down(state: State, id: str) -> None:
    """Nothing that was about to happen waits on this model any more."""
    act.cut_short(state, id)
    contact.part(state, id)
    state.plot = replace(state.plot, arriving=tuple(each for each in state.plot.arriving if each.model != id))
    state.stack[:] = [_without(frame, id) for frame in state.stack if not _is_for(frame, id)]


def _is_for(frame: Frame, id: str) -> bool:
    arriving = isinstance(frame, Placing) and (frame.token, frame.item) == ("model", id)
    return arriving or (isinstance(frame, Nerve) and frame.model == id)


def _without(frame: Frame, id: str) -> Frame:
    if not isinstance(frame, Fight):
        return frame
    return replace(
        frame,
        waves=tuple(tuple(each for each in wave if each != id) for wave in frame.waves),
        orders=None if frame.orders and id in (frame.orders.model, frame.orders.target) else frame.orders,
        blows=tuple(blow for blow in frame.blows if id not in (blow.attacker, blow.target)),
    )
