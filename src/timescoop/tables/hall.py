"""All the tables of one store: start a game, or find one again."""

import secrets
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from weakref import WeakValueDictionary

from timescoop.engine import game as games
from timescoop.engine.errors import BadInput, Refusal
from timescoop.engine.game import Json
from timescoop.engine.names import find, quoted
from timescoop.tables.errors import StoreTrouble
from timescoop.tables.shapes import Listed
from timescoop.tables.store import Record, Store
from timescoop.tables.table import HUMAN, Table


class Hall:
    def __init__(self, store: Store, content: Sequence[Path] = ()) -> None:
        self.store = store
        self.content = content
        # There is one Table for a game while anyone uses it, and none after.
        self._tables: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._lock = threading.Lock()

    def create(self, name: str, request: Json, players: Mapping[str, str], seed: int | None = None) -> Table:
        game = games.load(name)
        setup = game.prepare(request, self.content)
        ids = {id: id for id in game.seats(game.start(setup))}
        kinds = {kind: kind for kind in (HUMAN, *game.bots)}
        given = {find(seat, ids, "seat"): find(player, kinds, "player") for seat, player in players.items()}
        if empty := next((id for id in ids if id not in given), None):
            raise BadInput(f"Nobody has the seat {quoted(empty)}.", f"Give it to one of: {', '.join(kinds)}.")
        seats = {id: {"player": given[id], "asks": {}} for id in ids}
        record = Record(
            secrets.token_hex(6), game.id, request, setup, secrets.randbits(64) if seed is None else seed, seats
        )
        table = Table.create(self.store, game, record)
        with self._lock:
            return self._tables.setdefault(table.id, table)

    def table(self, id: str) -> Table | None:
        with self._lock:
            table = self._tables.get(id)
            if table is None:
                try:
                    record = self.store.record(id)
                    if record is None:
                        return None
                    table = self._tables[id] = Table.open(self.store, games.load(record.game), record)
                except StoreTrouble:
                    raise
                except (Refusal, LookupError, TypeError, ValueError) as error:
                    cause = f"This game's save is damaged ({type(error).__name__}), so it cannot be opened."
                    raise StoreTrouble(cause, "It has been left as it is, and other games are not affected.") from None
            return table

    def listed(self) -> list[Listed]:
        return [Listed.model_validate(summary) for summary in self.store.summaries()]

    def tokens(self, table: Table) -> dict[str, str]:
        """A new token for each person's seat. Earlier ones still work."""
        return {seat: self.store.issue_token(table.id, seat) for seat in table.humans}
