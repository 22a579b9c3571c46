"""The seats that no person plays."""

from timescoop.engine.bots import RandomBot, bot_stream, play_guarded
from timescoop.tables.table import Table
from timescoop.tables.thinking import in_time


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
        view, decision = match.view(seat), match.decision(seat)
        make = table.game.bots.get(table.sitter(seat).player, RandomBot)
        # Not the step's number, which a change of settings or a hidden roll would move on.
        random = bot_stream(table.dice.seed, seat, table.seq(seat))
    assert decision is not None
    thought = in_time(lambda: make(random).decide(view, decision))
    with table.current():
        if table.number == number:
            with table.change(seat) as draft:
                table.played(seat, *play_guarded(match, seat, lambda: thought.result(timeout=0)), draft)
