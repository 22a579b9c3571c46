"""All the tables of one store: start a game, or find one again."""

import secrets
import threading
from collections.abc import Container, Mapping
from typing import Any
from weakref import WeakValueDictionary

from pydantic import ValidationError

from timescoop.engine import game as games
from timescoop.engine.content_files import Sources
from timescoop.engine.errors import Refusal
from timescoop.engine.game import Game, Json
from timescoop.tables.errors import NoSuchGame, NotInstalled, reading_a_save
from timescoop.tables.seating import first_seats
from timescoop.tables.shapes import Listed, Summary
from timescoop.tables.store import Record, Store
from timescoop.tables.table import Table


def new_id() -> str:
    return secrets.token_hex(6)


def installed_game(id: str) -> Game[Any]:
    if not (load := games.installed().get(id)):
        raise NotInstalled(id)
    return load()


class Hall:
    def __init__(self, store: Store, content: Sources = ()) -> None:
        self.store = store
        self.content = content
        # There is one Table for a game while anyone uses it, and none after.
        self._tables: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._lock = threading.Lock()

    def create(
        self, name: str, request: Json, players: Mapping[str, str], seed: int | None = None, setup: Json | None = None
    ) -> Table:
        game = games.load(name)
        record = Record(new_id(), game.id, request, setup or game.prepare(request, self.content))
        table = Table(self.store, game, record, self.content)
        table.begin(first_seats(game, table.names, players), secrets.randbits(64) if seed is None else seed)
        with self._lock:
            return self._tables.setdefault(table.id, table)

    def adopt(self, made: Table) -> Table:
        """Take in a game from the scratch store where it was made."""
        self.store.adopt(made.store, made.summary().model_dump(mode="json"))
        return self.table(made.id)

    def table(self, id: str) -> Table:
        with self._lock:
            table = self._tables.get(id)
            if table is None:
                with reading_a_save():
                    record = self.store.record(id)
                    table = self._tables[id] = Table(self.store, installed_game(record.game), record, self.content)
        with table.current():
            return table

    def listed(self, *, deleted: bool = False) -> list[Listed]:
        known = games.installed()
        return [self._listed(entry, known) for entry in self.store.shelf(deleted=deleted)]

    def listing(self, id: str) -> Listed:
        if not (found := self.store.shelf(id=id)):
            raise NoSuchGame
        return self._listed(found[0], games.installed())

    def _listed(self, entry: Json, known: Container[str]) -> Listed:
        """A summary is only a shortcut, so a damaged one is made again from its game."""
        problem = None if entry["game"] in known else str(NotInstalled(entry["game"]))
        try:
            summary = Summary.model_validate_json(entry.pop("summary"))
        except ValidationError:
            try:
                with (table := self.table(entry["id"])).current():
                    summary = table.summary()
            except Refusal as refusal:
                summary, problem = Summary(title="A game", progress="", seats=[], result=None), str(refusal)
        return Listed(**entry, **dict(summary), problem=problem)
