"""Saved games, in one SQLite file. Steps are only ever added, and each is on disk before it is acknowledged."""

import hashlib
import json
import secrets
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from timescoop.engine.game import Json
from timescoop.tables.errors import Stale, StoreTrouble
from timescoop.tables.patches import diff, patched

SNAPSHOT_EVERY = 50

# Each entry takes the store up one format version. Once released, an entry is never edited.
MIGRATIONS = (
    (
        """CREATE TABLE games (
            id TEXT PRIMARY KEY, game TEXT NOT NULL, request TEXT NOT NULL, setup TEXT NOT NULL, seed TEXT NOT NULL,
            seats TEXT NOT NULL, summary TEXT NOT NULL, created REAL NOT NULL, updated REAL NOT NULL)""",
        """CREATE TABLE steps (
            game_id TEXT NOT NULL REFERENCES games, number INTEGER NOT NULL, seat TEXT, move TEXT,
            events TEXT NOT NULL, snapshot TEXT, patch TEXT, PRIMARY KEY (game_id, number))""",
        "CREATE TABLE tokens (hash TEXT PRIMARY KEY, game_id TEXT NOT NULL REFERENCES games, seat TEXT NOT NULL)",
    ),
)


@dataclass(frozen=True, slots=True)
class Record:
    """How a game was set up. `request` is what the player asked for, and `setup` all the content that it needs."""

    id: str
    game: str
    request: Json
    setup: Json
    seed: int
    seats: Json


@dataclass(frozen=True, slots=True)
class Step:
    """One move, its events, and the position that it left. Step 0 is the start."""

    number: int
    seat: str | None
    move: Json | None
    events: list[Json]
    position: Json
    summary: Json


class Store:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "games.sqlite3"
        self._lock = threading.Lock()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(self.path, isolation_level=None, check_same_thread=False)
            self._need_known_format()
            self._db.execute("PRAGMA journal_mode = WAL")
            # In WAL mode anything less may lose the last commits when the power fails.
            self._db.execute("PRAGMA synchronous = FULL")
        except (OSError, sqlite3.Error) as error:
            raise self._trouble(error) from None
        with self._transaction() as db:
            version = self._need_known_format()
            for number, statements in enumerate(MIGRATIONS[version:], version + 1):
                for statement in (*statements, f"PRAGMA user_version = {number}"):
                    db.execute(statement)

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def create(self, record: Record, first: Step) -> None:
        now = time.time()
        texts = (
            _text(record.request),
            _text(record.setup),
            str(record.seed),
            _text(record.seats),
            _text(first.summary),
        )
        with self._transaction() as db:
            db.execute(
                "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", (record.id, record.game, *texts, now, now)
            )
            self._insert(record.id, first, before=None)

    def append(self, id: str, step: Step, before: Json) -> None:
        """Add the next step. `before` is the position that the last one left."""
        with self._transaction() as db:
            try:
                self._insert(id, step, before if step.number % SNAPSHOT_EVERY else None)
            except sqlite3.IntegrityError:
                raise Stale("Another server has moved in this game.", "Look again, and use one server.") from None
            db.execute("UPDATE games SET summary = ?, updated = ? WHERE id = ?", (_text(step.summary), time.time(), id))

    def set_seats(self, id: str, seats: Json) -> None:
        with self._transaction() as db:
            db.execute("UPDATE games SET seats = ? WHERE id = ?", (_text(seats), id))

    def record(self, id: str) -> Record | None:
        rows = self._read("SELECT game, request, setup, seed, seats FROM games WHERE id = ?", id)
        if not rows:
            return None
        game, request, setup, seed, seats = rows[0]
        return Record(id, game, json.loads(request), json.loads(setup), int(seed), json.loads(seats))

    def last_step(self, id: str) -> int:
        return int(self._read("SELECT max(number) FROM steps WHERE game_id = ?", id)[0][0])

    def position(self, id: str, number: int) -> Json:
        """The position after a step, from the snapshot before it. No rule is run."""
        query = "SELECT snapshot, patch FROM steps WHERE game_id = ? AND number BETWEEN ? AND ? ORDER BY number"
        (snapshot, _), *later = self._read(query, id, number - number % SNAPSHOT_EVERY, number)
        position: Json = json.loads(snapshot)
        for _, patch in later:
            position = patched(position, json.loads(patch))
        return position

    def events(self, id: str, last: int) -> list[Json]:
        rows = self._read("SELECT events FROM steps WHERE game_id = ? AND number <= ? ORDER BY number", id, last)
        return [event for (events,) in rows for event in json.loads(events)]

    def summaries(self) -> list[Json]:
        """The most recently played first."""
        rows = self._read("SELECT id, game, updated, summary FROM games ORDER BY updated DESC")
        return [
            {"id": id, "game": game, "updated": updated, **json.loads(summary)} for id, game, updated, summary in rows
        ]

    def issue_token(self, id: str, seat: str) -> str:
        """A new secret for a seat. Only its hash is kept."""
        token = secrets.token_urlsafe(24)
        with self._transaction() as db:
            db.execute("INSERT INTO tokens VALUES (?, ?, ?)", (_hashed(token), id, seat))
        return token

    def seat_of(self, id: str, token: str) -> str | None:
        rows = self._read("SELECT seat FROM tokens WHERE hash = ? AND game_id = ?", _hashed(token), id)
        return rows[0][0] if rows else None

    def _insert(self, id: str, step: Step, before: Json | None) -> None:
        snapshot, patch = (_text(step.position), None) if before is None else (None, _text(diff(before, step.position)))
        row = (id, step.number, step.seat, step.move and _text(step.move), _text(step.events), snapshot, patch)
        self._db.execute("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?)", row)

    def _need_known_format(self) -> int:
        version: int = self._db.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise StoreTrouble(f"{self.path} was saved by a newer Timescoop.", "Update Timescoop to open it.")
        return version

    def _read(self, query: str, *values: str | int) -> list[tuple[Any, ...]]:
        with self._lock:
            try:
                return self._db.execute(query, values).fetchall()
            except sqlite3.Error as error:
                raise self._trouble(error) from None

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._lock:
            try:
                self._db.execute("BEGIN IMMEDIATE")
                # This commits on success, and otherwise rolls back.
                with self._db:
                    yield self._db
            except sqlite3.Error as error:
                raise self._trouble(error) from None

    def _trouble(self, error: Exception) -> StoreTrouble:
        cause = error.strerror if isinstance(error, OSError) else error
        return StoreTrouble(
            f"The saved games in {self.path} cannot be used: {cause}.",
            "Nothing was changed. Check that the disk has room and the folder is yours, or pick another with --data.",
        )


def _text(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
