"""The seats that no person plays, and hints for those that one does."""

from contextlib import suppress
from typing import Any

from timescoop.engine.bots import FALLBACK_RULE, RandomBot, bot_stream, play_guarded
from timescoop.engine.errors import BadInput, Refusal
from timescoop.engine.events import SPECTATOR, Event
from timescoop.engine.game import Json, Tutor
from timescoop.engine.shown import Shown
from timescoop.tables.table import Table
from timescoop.tables.thinking import in_time

REASON_RULE = "reason"
# The bot that gives hints, in a game that has one.
TUTOR = "search"


class Hint(Shown):
    """`move` can be posted as it stands, with this `seq`."""

    seq: int
    move: Json
    text: str


def bot_due(table: Table) -> str | None:
    """Bots wait while a proposal is open, or their next move would end it."""
    with table.current():
        if table.position.proposal:
            return None
        return next((seat for seat in table.prompts if not table.is_person(seat)), None)


def play_bot(table: Table) -> None:
    """One decision by whichever bot is due. It thinks without the lock, so people are never kept waiting."""
    with table.current():
        seat, number, match = bot_due(table), table.number, table.match
        if seat is None:
            return
        view, public, decision = match.view(seat), match.view(SPECTATOR), match.decision(seat)
        make = table.game.bots.get(table.sitter(seat).player, RandomBot)
        # Not the step's number, which a change of settings or a hidden roll would move on.
        random = bot_stream(table.dice.seed, seat, table.seq(seat))
    assert decision is not None
    said: list[Event] = []

    def think() -> Any:
        move = (bot := make(random)).decide(view, decision)
        # Everyone reads this, so it is worked out from what everyone knows. A move that rests on a secret gets none.
        with suppress(Refusal):
            if isinstance(bot, Tutor) and not decision.question and (reason := bot.explain(public, decision, move)).why:
                said.append(Event(REASON_RULE, str(reason), {"kind": "reason"}))
        return move

    thought = in_time(think)
    with table.current():
        if table.number == number:
            with table.change(seat) as draft:
                move, events = play_guarded(match, seat, lambda: thought.result(timeout=0))
                stood_in = any(event.rule == FALLBACK_RULE for event in events)
                table.played(seat, move, events if stood_in else [*said, *events], draft)


def hint(table: Table, seat: str) -> Hint:
    """What the game's tutor would do in a person's seat. It knows only what they do, and throws none of their dice."""
    with table.current():
        table.need_to_play(seat)
        seq, view, decision = table.seq(seat), table.game.copy(table.match.view(seat)), table.match.decision(seat)
        if decision is None:
            raise table.match.out_of_turn()
    bot = table.game.bots.get(TUTOR, RandomBot)(bot_stream(0, seat, seq))
    if decision.roll or not isinstance(bot, Tutor):
        raise BadInput("There is no hint for this.", "Roll the dice." if decision.roll else "Pick one of the options.")
    move = bot.decide(view, decision)
    return Hint(seq=seq, move=table.match.write_move(move), text=str(bot.explain(view, decision, move)))
