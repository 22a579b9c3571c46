"""What each seat is waited on for, with enough moves to play by. Any other legal move is accepted too."""

from collections.abc import Iterator

from timescoop.campaign.moves import RollIt
from timescoop.campaign.refereeing import Awaited
from timescoop.engine.decisions import Option
from timescoop.engine.events import REFEREE
from timescoop.twilight import moves
from timescoop.twilight.state import State


def awaited(state: State, seat: str) -> Awaited:
    due: list[tuple[str | None, str, moves.AnyMove]] = [
        (id, f"Roll for {call.name}: {call.asks or call.trial.title}.", RollIt(who=id))
        for id, call in state.calls.items()
        if not call.result
    ]
    again = " again" if state.contest and state.contest.round > 1 else ""
    for entrant in state.contending():
        if entrant.who:
            text = f"Roll{again} for {entrant.name} in the contest."
            due.append((entrant.who, text, moves.Contend(who=entrant.who)))
    return [(text, Option(text, move)) for who, text, move in due if seat in (REFEREE, state.runner(who))]


def running(state: State) -> Iterator[Option]:
    yield Option("End the lull" if state.lull else "Declare a lull", moves.Lull(on=not state.lull))
    yield Option("End the evening, with the awards as proposed", moves.EndEvening())
    for id, each in state.classes.items():
        yield Option(f"Give up {each.teacher}'s class", moves.Teach(who=id))
