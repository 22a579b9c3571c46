"""Renaming games and putting them away. None of it opens a game, so it works on a damaged one too."""

import sqlite3
import time

from timescoop.engine.errors import BadInput
from timescoop.tables import naming
from timescoop.tables.errors import NoSuchGame
from timescoop.tables.store import Store, need_room


def rename(store: Store, id: str, name: str) -> None:
    with store.transaction() as db:
        _set(db, id, "name = ?", naming.cleaned(name))


def delete(store: Store, id: str) -> None:
    """All of it stays, links included, and works again once it is restored."""
    with store.transaction() as db:
        _set(db, id, "deleted = coalesce(deleted, ?)", time.time())


def restore(store: Store, id: str) -> None:
    with store.transaction() as db:
        _set(db, id, "deleted = ?", None)
        need_room(db)


def erase(store: Store, id: str) -> None:
    """This cannot be undone, so it takes a game that has been deleted already."""
    with store.transaction() as db:
        found = db.execute("SELECT deleted FROM games WHERE id = ?", (id,)).fetchone()
        if found is None:
            raise NoSuchGame
        if found[0] is None:
            raise BadInput("Only a deleted game can be erased for good.", "Delete it first.")
        for table in ("steps", "tokens", "chat"):
            db.execute(f"DELETE FROM {table} WHERE game_id = ?", (id,))
        db.execute("DELETE FROM games WHERE id = ?", (id,))


def _set(db: sqlite3.Connection, id: str, change: str, value: object) -> None:
    if not db.execute(f"UPDATE games SET {change} WHERE id = ?", (value, id)).rowcount:
        raise NoSuchGame
