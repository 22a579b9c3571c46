"""Saved games, in one SQLite file. Steps are only ever added, and each is on disk before it is acknowledged."""

import json
import sqlite3
import time
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from timescoop.engine.game import Json
from timescoop.engine.patches import diff, patched
from timescoop.tables import limits
from timescoop.tables.database import Database
from timescoop.tables.errors import Full, NoSuchGame, Stale

SNAPSHOT_EVERY = 50

_ADD_STEP = "INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
_POSITIONS = "SELECT position FROM steps WHERE game_id = ? AND number BETWEEN ? AND ? ORDER BY number"


@dataclass(frozen=True, slots=True)
class Record:
    """How a game was set up. `request` is what the player asked for, and `setup` all the content that it needs."""

    id: str
    game: str
    request: Json
    setup: Json
    name: str | None = None


@dataclass(frozen=True, slots=True)
class Step:
    """One change to a table, with its events. Step 0 is the start.

    `seat` is set if a seat played `move`. A step goes on from the one before it, unless it went `back_to` another.
    `chapter` is the game's word on progress, where that has changed, and `logged` is the position's own.
    """

    number: int
    back_to: int | None
    chapter: str | None
    logged: dict[str, int]
    seat: str | None
    move: Json | None
    events: list[Json]


class Landmark(NamedTuple):
    """A step that opens a chapter or goes back, without its events."""

    number: int
    back_to: int | None
    chapter: str | None
    logged: dict[str, int]


class Store(Database):
    def create(self, record: Record, steps: Iterable[tuple[Step, Json]], summary: Json) -> None:
        """Add a game, given each of its steps with the position that it left."""
        before: Json = {}
        rows, now = [], time.time()
        for step, position in steps:
            rows.append(_row(record.id, step, before, position))
            before = position
        game = (record.id, record.game, _text(record.request), _packed(record.setup), record.name, _text(summary))
        with self.transaction() as db:
            db.execute("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, NULL)", (*game, now, now))
            db.executemany(_ADD_STEP, rows)
            need_room(db)

    def append(self, id: str, step: Step, before: Json, position: Json, summary: Json) -> None:
        """Add the next step. `before` is the position that the last one left."""
        row = _row(id, step, before, position)
        with self.transaction() as db:
            touch = "UPDATE games SET summary = ?, updated = ? WHERE id = ? AND deleted IS NULL"
            if not db.execute(touch, (_text(summary), time.time(), id)).rowcount:
                raise NoSuchGame
            try:
                db.execute(_ADD_STEP, row)
            except sqlite3.IntegrityError:
                raise Stale("Another server has moved in this game.", "Look again.") from None

    def record(self, id: str) -> Record:
        rows = self.read("SELECT game, request, setup, name FROM games WHERE id = ? AND deleted IS NULL", id)
        if not rows:
            raise NoSuchGame
        game, request, setup, name = rows[0]
        return Record(id, game, json.loads(request), _unpacked(setup), name)

    def head(self, id: str) -> tuple[int, str | None]:
        """A game's last step, and its name."""
        last = "SELECT max(number) FROM steps WHERE game_id = id"
        rows = self.read(f"SELECT ({last}), name FROM games WHERE id = ? AND deleted IS NULL", id)
        if not rows:
            raise NoSuchGame
        number, name = rows[0]
        return number, name

    def position(self, id: str, number: int) -> Json:
        """The position after a step, from the snapshot before it. No rule is run."""
        (snapshot,), *later = self.read(_POSITIONS, id, number - number % SNAPSHOT_EVERY, number)
        if len(later) != number % SNAPSHOT_EVERY:
            raise LookupError(f"a step before {number} is missing")
        position: Json = _unpacked(snapshot)
        for (patch,) in later:
            position = patched(position, _unpacked(patch))
        return position

    def steps(self, id: str, first: int, last: int) -> list[Step]:
        columns = "number, back_to, chapter, logged, seat, move, events"
        query = f"SELECT {columns} FROM steps WHERE game_id = ? AND number BETWEEN ? AND ? ORDER BY number"
        return [
            Step(number, back_to, chapter, json.loads(logged), seat, move and json.loads(move), _unpacked(events))
            for number, back_to, chapter, logged, seat, move, events in self.read(query, id, first, last)
        ]

    def story(self, id: str, last: int) -> Iterator[tuple[Step, Json]]:
        """Every step up to `last`, with the position that it left, read a little at a time."""
        for first in range(0, last + 1, SNAPSHOT_EVERY):
            numbers = range(first, min(first + SNAPSHOT_EVERY, last + 1))
            steps, kept = self.steps(id, first, numbers[-1]), self.read(_POSITIONS, id, first, numbers[-1])
            position: Json = {}
            for number, step, (blob,) in zip(numbers, steps, kept, strict=True):
                position = _unpacked(blob) if number == first else patched(position, _unpacked(blob))
                yield step, position

    def landmarks(self, id: str, last: int) -> list[Landmark]:
        found = "SELECT number, back_to, chapter, logged FROM steps INDEXED BY {} WHERE game_id = ? AND number <= ?"
        chapters, turns = found.format("chapters"), found.format("turns")
        query = f"{chapters} AND chapter IS NOT NULL UNION {turns} AND back_to IS NOT NULL ORDER BY 1"
        rows = self.read(query, id, last, id, last)
        return [Landmark(number, back_to, chapter, json.loads(logged)) for number, back_to, chapter, logged in rows]

    def adopt(self, scratch: "Store", summary: Json) -> None:
        """Add the whole of the one game that a scratch store holds, or none of it."""
        with scratch.transaction() as db:
            db.execute("UPDATE games SET summary = ?", (_text(summary),))
        with self.transaction() as db:
            for table in ("games", "steps", "chat"):
                if rows := scratch.read(f"SELECT * FROM {table}"):
                    db.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)
            need_room(db)

    def logged(self, id: str, number: int) -> dict[str, int]:
        ((text,),) = self.read("SELECT logged FROM steps WHERE game_id = ? AND number = ?", id, number)
        logged: dict[str, int] = json.loads(text)
        return logged

    def shelf(self, *, id: str | None = None, deleted: bool = False) -> list[Json]:
        """One game's entry, or else all that are deleted or not, the latest first. Damage cannot change a type."""
        texts = ", ".join(f"CAST({name} AS TEXT)" for name in ("id", "game", "name", "summary"))
        times = ", ".join(f"max(0, min({name} + 0, 1e10))" for name in ("updated", "deleted"))
        which, value = ("(deleted IS NOT NULL) = ?", deleted) if id is None else ("id = ?", id)
        query = f"SELECT {texts}, {times} FROM games WHERE {which} ORDER BY deleted DESC, updated DESC"
        names = "id", "game", "name", "summary", "updated", "deleted"
        return [dict(zip(names, row, strict=True)) for row in self.read(query, value)]


def need_room(db: sqlite3.Connection) -> None:
    """Call last in a transaction that adds a game."""
    if db.execute("SELECT count(*) FROM games WHERE deleted IS NULL").fetchone()[0] > limits.GAMES:
        raise Full(f"There are {limits.GAMES:,} games here already, which is the limit.", "Delete one first.")


def _row(id: str, step: Step, before: Json, position: Json) -> tuple[object, ...]:
    kept = diff(before, position) if step.number % SNAPSHOT_EVERY else position
    played = step.seat, step.move and _text(step.move)
    return id, step.number, step.back_to, step.chapter, _text(step.logged), *played, _packed(step.events), _packed(kept)


def _text(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _packed(value: object) -> bytes:
    """zlib's checksum also finds damage, which SQLite's pages do not."""
    return zlib.compress(_text(value).encode())


def _unpacked(blob: bytes) -> Any:
    return json.loads(zlib.decompress(blob))
