"""What follows from a change, so that the rules find the table as they expect to."""

from collections.abc import Callable
from functools import partial
from typing import Any

from timescoop.engine.errors import BadInput
from timescoop.engine.events import Event
from timescoop.engine.records import replace
from timescoop.engine.requests import Rule
from timescoop.skirmish.abilities.carrying import CARRIER, HELPERS
from timescoop.skirmish.board.measure import touching
from timescoop.skirmish.position.frames import Fight, Frame, Moment, Nerve, Placing
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import Contact, State
from timescoop.skirmish.referee.changes import Lines, said
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import capture, contact, hooks, morale
from timescoop.skirmish.rules.fights import REELING
from timescoop.skirmish.schema.setup import Revision


def follow(rule: Rule[object]) -> Lines:
    """Run a rule of the game. The referee's word throws no die, and asks nobody."""
    for request in rule:
        if not isinstance(request, Event):
            raise BadInput("The rules need a roll or a choice for that.", "Let it happen in play.")
        yield request


def announce(state: State, moment: Moment) -> Lines:
    """Let the rules react. If that takes dice or a choice, it is the next thing to happen."""
    react: Callable[[State], Rule[None]] = partial(hooks.announce, moment=moment)
    if all(isinstance(request, Event) for request in react(state.copy())):
        yield from follow(react(state))
    else:
        state.push(moment)


def revise(state: State, **changes: Any) -> None:
    state.battle = state.battle.revised((state.battle.revision or Revision()).model_copy(update=changes))


def engage(state: State, id: str) -> Lines:
    """Record whom a model touches where it now stands, and keep the melees that it is still in."""
    model = state.models[id]
    if model.aboard:
        return
    made = {each.other: each for each in contact.contacts_made(state, model)} if model.playing else {}

    def holds(each: Contact) -> bool:
        now = made.get(each.other if each.entrant == id else each.entrant)
        return id not in (each.entrant, each.other) or (now is not None and now.barrier == each.barrier)

    state.contacts = tuple(filter(holds, state.contacts))
    new = [each for each in made.values() if not contact.contact_between(state, id, each.other)]
    if new and (mobbed := contact.crowded(state, model, made.values())):
        raise BadInput(f"There would be too many in melee with {mobbed.name}.", "Leave a gap between their bases.")
    for each in new:
        # One that is stunned picks no fight, but is in reach of whoever stands over it.
        first, second = (model, state.models[each.other]) if model.free else (state.models[each.other], model)
        if first.free:
            state.contacts += (Contact(first.id, second.id, each.barrier),)
            yield said(f"{first.name} is in melee with {second.name}.")


def stand_down(state: State, id: str) -> None:
    """Nothing that was about to happen waits on this model any more."""
    act.cut_short(state, id)
    contact.part(state, id)
    state.plot = replace(state.plot, arriving=tuple(each for each in state.plot.arriving if each.model != id))
    state.stack[:] = [frame for frame in state.stack if not _is_for(frame, id)]


def tie_up(before: State, state: State) -> Lines:
    """Undo whatever holds, loads and blows a change has made impossible."""
    changed = {id for id, model in state.models.items() if model != before.models.get(id)}
    for id in state.models:
        model = state.models[id]
        if model.captor and {id, model.captor} & changed and not _is_held(model, state.models[model.captor]):
            yield from follow(capture.release(state, id))
        team = {id, model.note(CARRIER), *str(model.note(HELPERS) or "").split()}
        if model.note(CARRIER) and team & changed:
            state.note(id, HELPERS, None)
            yield said(f"{state.note(id, CARRIER, None).name} is put down.")
    parted = _pairs(before) - _pairs(state)
    state.stack[:] = [_fought_on(state, each, parted) if isinstance(each, Fight) else each for each in state.stack]
    for id, side in state.sides.items():
        lost, wiped_out = morale.losses(state, id)[0], morale.is_wiped_out(state, id)
        has_recovered = lost < morale.losses(before, id)[0] or (morale.is_wiped_out(before, id) and not wiped_out)
        if has_recovered:
            state.sides[id] = replace(
                side,
                losses_faced=min(side.losses_faced, lost),
                lost_before_turn=min(side.lost_before_turn, lost),
                wiped_out=side.wiped_out and wiped_out,
            )


def _is_for(frame: Frame, id: str) -> bool:
    arriving = isinstance(frame, Placing) and (frame.token, frame.item) == ("model", id)
    return arriving or (isinstance(frame, Nerve | Moment) and frame.model == id)


def _is_held(captive: Model, captor: Model) -> bool:
    if captive.status == "away":
        return True
    together = captive.aboard == captor.aboard and captive.aloft == captor.aloft and touching(captive, captor)
    return captive.playing and captor.free and together and captive.side != captor.side


def _pairs(state: State) -> set[frozenset[str]]:
    return {frozenset((each.entrant, each.other)) for each in state.contacts}


def _fought_on(state: State, fight: Fight, parted: set[frozenset[str]]) -> Fight:
    blows = tuple(blow for blow in fight.blows if {blow.attacker, blow.target} not in parted)
    for id in fight.models if fight.blows and not blows else ():
        state.edit(id, marks=tuple(mark for mark in state.models[id].marks if mark != REELING))
    called_off = fight.orders and {fight.orders.model, fight.orders.target} in parted
    return replace(fight, blows=blows, orders=None if called_off else fight.orders)
