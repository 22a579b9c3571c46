"""The same game again, for the same people. Their links open the new table too, so nobody needs another."""

from timescoop.engine.events import REFEREE, SPECTATOR
from timescoop.tables import links
from timescoop.tables.hall import Hall
from timescoop.tables.table import Table


def rematch(hall: Hall, table: Table, *, swap: bool) -> Table:
    """With `swap`, each side's players move on to the next side. Whoever joined late must join again."""
    with table.current():
        sides = [seat for seat in table.game.seats(table.start) if seat != REFEREE]
        moves = {was: sides[(index + swap) % len(sides)] for index, was in enumerate(sides)}
        if REFEREE in table.names:
            moves[REFEREE] = REFEREE
        players = {now: table.sitter(was).player for was, now in moves.items()}
    record = table.record
    # No request could make a game whose numbers the lab has changed.
    again = hall.create(table.game.id, record.request, players, setup=None if record.request else record.setup)
    links.carry_over(hall.store, table.id, again.id, {**moves, SPECTATOR: SPECTATOR})
    with table.current(), table.change() as draft:
        draft.note("The host has begun a rematch.", "rematch")
    return again
