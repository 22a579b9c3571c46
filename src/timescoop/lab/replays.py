"""A game of a study as a saved game, to be watched move by move."""

from contextlib import closing, suppress
from hashlib import blake2b

from timescoop.engine.bots import STALLED
from timescoop.engine.errors import BadInput, Refusal
from timescoop.lab.notebook import Notebook
from timescoop.skirmish.game import SKIRMISH
from timescoop.tables import shelving
from timescoop.tables.errors import NoSuchGame
from timescoop.tables.hall import Hall
from timescoop.tables.limits import GAME_NAME_LETTERS
from timescoop.tables.naming import shortened
from timescoop.tables.position import Sitter
from timescoop.tables.store import Record, Store
from timescoop.tables.table import Table


def replay(book: Notebook, hall: Hall, id: str, version: int, number: int) -> Table:
    """Its moves are made again with its seed, so no bot is needed. Asking twice gives the same saved game."""
    study, moves = book.study(id), book.moves(id, version, number)
    saved_as = blake2b(f"{id}/{version}/{number}".encode(), digest_size=6).hexdigest()
    with suppress(NoSuchGame):
        shelving.restore(hall.store, saved_as)
        return hall.table(saved_as)
    played, (row,) = study.versions[version], book.rows(id, version, number - 1, 1)
    if row.ended_by == STALLED.ended_by:
        raise BadInput("That game never came to an end, so it cannot be saved as a replay.", "Pick another.")
    mark = f" (lab game {number + 1})"
    title = study.title if played.label == study.title else f"{study.title}, {played.label}"
    name = shortened(title, GAME_NAME_LETTERS - len(mark))
    with closing(Store(None)) as scratch:
        request = {} if played.changes else played.request
        table = Table(scratch, SKIRMISH, Record(saved_as, SKIRMISH.id, request, played.setup, name + mark))
        table.begin({seat: Sitter(player=bot) for seat, bot in played.bots.items()}, study.seed_of(number))
        with suppress(Refusal):
            for seat, written in moves:
                with table.change(seat) as draft:
                    move = table.match.read_move(written)
                    table.played(seat, move, table.match.play(seat, move), draft)
        result = table.match.result
        if result and (result.winner or "", table.match.decisions) == (row.winner, row.decisions):
            return hall.adopt(table)
    raise BadInput(
        "A rule has been corrected since that game was played, and it no longer goes the same way.",
        "Run the study again.",
    )
