"""The rule that carries out each move."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from timescoop.campaign.moves import Dismiss, Edit, RollIt, Seat
from timescoop.campaign.refereeing import Referee
from timescoop.engine.events import Event
from timescoop.engine.requests import Rule
from timescoop.engine.saves import read_as
from timescoop.twilight import moves, secrets
from timescoop.twilight.experience import awards, buying, teaching, watching
from timescoop.twilight.rules import calls, company, defining, matches, water
from timescoop.twilight.state import TABLE, State

_RULES: dict[type, Callable[[State, str, Any], Rule[None]]] = {
    moves.CallFor: calls.call_for,
    RollIt: calls.roll,
    moves.Scout: calls.scout,
    Dismiss: calls.dismiss,
    moves.Clear: calls.clear,
    moves.Match: matches.start,
    moves.Contend: matches.contend,
    moves.Swim: water.swim,
    moves.TickSkill: awards.tick,
    moves.EndEvening: awards.end_evening,
    moves.Lull: buying.lull,
    moves.Buy: buying.buy,
    moves.Watch: watching.watch,
    moves.Teach: teaching.teach,
    moves.Lesson: teaching.lesson,
    moves.Add: company.add,
    Edit: company.edit,
    moves.Recast: company.recast,
    moves.Discard: company.discard,
    Seat: company.seat_player,
    moves.Define: defining.define,
    moves.Forget: defining.forget,
}
_GROWING = (moves.Add, Edit, Seat, moves.Define, moves.EndEvening, moves.Buy)


def tidy(state: State) -> Rule[None]:
    """The referee may have removed anyone, or changed any sheet."""
    known, party = state.characters, {each.id for each in state.party()}
    for id, taught in list(state.classes.items()):
        students = tuple(each for each in taught.students if each in party)
        if id not in known or not students:
            del state.classes[id]
            yield Event(TABLE, f"{taught.teacher}'s class in {taught.subject} cannot go on.")
        else:
            state.classes[id] = replace(taught, students=students)
    ready = {id for id, each in state.classes.items() if each.days == moves.WEEK}
    state.calls = {
        id: call for id, call in state.calls.items() if id in known and (call.result or not call.lesson or id in ready)
    }
    state.secret_calls = {id: call for id, call in state.secret_calls.items() if id in known}
    if state.contest and any(each.who not in party for each in state.contending()):
        yield from matches.go_on(state, state.contest)


THE_REFEREE = Referee(_RULES, _GROWING, secrets.view, tidy, partial(read_as, State))
