"""Moving a model or a vehicle, taking it off the table, and putting it back."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from timescoop.engine.events import Event
from timescoop.engine.forms import Blank
from timescoop.engine.match import TABLE_RULE
from timescoop.skirmish.frames import Moment
from timescoop.skirmish.options import where
from timescoop.skirmish.referee import upkeep
from timescoop.skirmish.referee.changes import Change, Lines, number, pick, spot, subject_of
from timescoop.skirmish.rules import items
from timescoop.skirmish.rules.obstructions import need_room
from timescoop.skirmish.state import Model, State, Status

FATES = {"casualty": "A casualty", "gone": "Nobody's loss"}


def changes(state: State, model: Model) -> Iterator[Change]:
    it = subject_of(state, model)
    if model.playing and not model.aboard and state.turn:
        facing: Blank = number("facing", "Facing, in degrees from east", model.facing, 0, 359)
        yield it.change("move", "Move", partial(_move, id=model.id), spot("to", "Place", model.at), facing)
        yield it.change("remove", "Remove", partial(_remove, id=model.id), pick("fate", "It is", FATES, "casualty"))


def _move(state: State, id: str, to: list[int], facing: int) -> Lines:
    was = state.models[id]
    model = replace(was, at=(to[0], to[1]), facing=facing)
    if model != was:
        need_room(state, model, model.at)
        state.put(model)
        facts = {"kind": "move", "model": id, "path": [was.at, model.at], "facing": facing}
        yield Event(TABLE_RULE, f"{model.name} is moved to {where(model.at)}.", facts)
        yield from upkeep.engage(state, id)


def _remove(state: State, id: str, fate: Status) -> Lines:
    upkeep.stand_down(state, id)
    model = state.edit(id, status=fate)
    yield Event(TABLE_RULE, f"{model.name} is removed.", {"kind": "gone", "model": id})
    for item in state.held_by(id):
        yield from upkeep.lines_of(items.drop(state, model, item))
    yield from upkeep.announce(state, Moment("removed", model.owner, id))
