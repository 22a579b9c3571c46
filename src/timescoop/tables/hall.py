"""All the tables of one store: start a game, or find one again."""

import secrets
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from weakref import WeakValueDictionary

from timescoop.engine import game as games
from timescoop.engine.game import Json
from timescoop.tables.errors import reading_a_save
from timescoop.tables.seating import first_seats
from timescoop.tables.shapes import Listed
from timescoop.tables.store import Record, Store
from timescoop.tables.table import Table


def new_id() -> str:
    return secrets.token_hex(6)


class Hall:
    def __init__(self, store: Store, content: Sequence[Path] = ()) -> None:
        self.store = store
        self.content = content
        # There is one Table for a game while anyone uses it, and none after.
        self._tables: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._lock = threading.Lock()

    def create(self, name: str, request: Json, players: Mapping[str, str], seed: int | None = None) -> Table:
        game = games.load(name)
        record = Record(new_id(), game.id, request, game.prepare(request, self.content))
        table = Table(self.store, game, record, self.content)
        table.begin(first_seats(game, table.names, players), secrets.randbits(64) if seed is None else seed)
        with self._lock:
            return self._tables.setdefault(table.id, table)

    def adopt(self, made: Table) -> Table:
        """Take in a game from the scratch store where it was made."""
        with made.store.transaction() as db:
            db.execute("UPDATE games SET summary = ?", (made.summary().model_dump_json(),))
        self.store.adopt(made.store)
        return self.table(made.id)

    def table(self, id: str) -> Table:
        with self._lock:
            table = self._tables.get(id)
            if table is None:
                with reading_a_save():
                    record = self.store.record(id)
                    table = self._tables[id] = Table(self.store, games.load(record.game), record, self.content)
        with table.current():
            return table

    def listed(self) -> list[Listed]:
        return [Listed.model_validate(summary) for summary in self.store.summaries()]
