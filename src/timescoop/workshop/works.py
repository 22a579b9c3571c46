"""The workshop's store. A work is one content file, which may be an unfinished draft."""

import secrets
import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from timescoop.engine.content_files import MOST_BYTES, MOST_FILES, Sources, TomlFile, from_text
from timescoop.engine.errors import BadInput
from timescoop.engine.toml_text import Unreadable
from timescoop.tables.database import WORKSHOP_FILE, Database
from timescoop.tables.errors import Full, NotFound, Stale
from timescoop.tables.migrations import Formats

_OWNER = int.from_bytes(b"ScWk")
# Each entry takes the file up one format version. Once released, an entry is never edited.
MIGRATIONS = (
    (
        f"PRAGMA application_id = {_OWNER}",
        """CREATE TABLE works (
            id TEXT PRIMARY KEY, game TEXT NOT NULL, revision INTEGER NOT NULL, pack TEXT, updated REAL NOT NULL,
            deleted REAL, text TEXT NOT NULL)""",
        "CREATE TABLE pictures (id TEXT PRIMARY KEY, added REAL NOT NULL, jpeg BLOB NOT NULL)",
    ),
    ("ALTER TABLE works ADD COLUMN known_as TEXT",),
)
MOST_PICTURES = 500
# Undo may bring back a picture that no work has now.
_UNUSED_SECONDS = 7 * 24 * 3600


@dataclass(frozen=True)
class Work:
    """`pack` names the one that it came in. `revision` moves on with every change to it.

    While a renaming is unfinished, `known_as` is its earlier text, with the names that other works still use.
    """

    id: str
    game: str
    revision: int
    pack: str | None
    updated: float
    deleted: float | None
    text: str
    known_as: str | None

    @cached_property
    def file(self) -> TomlFile | None:
        """None while it is not even TOML."""
        try:
            return replace(from_text(self.text, f"your workshop, as {self.id}"), game=self.game, spare=True)
        except (BadInput, Unreadable):
            return None


class Workshop(Database):
    file_name, holds = WORKSHOP_FILE, "things that you have made"

    def __init__(self, folder: Path | None) -> None:
        super().__init__(folder)
        self._known: dict[tuple[str, int], Work] = {}

    @property
    def formats(self) -> Formats:
        return Formats(self.holds, _OWNER, MIGRATIONS)

    def works(self, *, deleted: bool = False) -> list[Work]:
        """The last changed comes last, so it is the one at fault if two have one name."""
        known, rows = self._known, self.read("SELECT id, revision FROM works ORDER BY updated, rowid")
        found = {row: work for row in rows if (work := known.get(row) or self._read(row[0]))}
        self._known = found
        return [work for work in found.values() if bool(work.deleted) == deleted]

    def work(self, id: str) -> Work:
        if (found := self._read(id)) is None:
            raise NotFound("There is no such work, or it has been erased.", "The workshop lists those that there are.")
        return found

    def add(
        self,
        texts: Sequence[tuple[str, str]],
        pack: str | None = None,
        pictures: Mapping[str, bytes] | None = None,
        replacing: Sequence[str] = (),
    ) -> list[Work]:
        """Each text comes after its game. All of it is done, or none."""
        ids, now = [secrets.token_hex(4) for _ in texts], time.time()
        with self.transaction() as db:
            for id in replacing:
                db.execute("UPDATE works SET deleted = ?, revision = revision + 1 WHERE id = ?", (now, id))
            for id, (game, text) in zip(ids, texts, strict=True):
                row = id, game, pack, now, _fitting(text)
                db.execute("INSERT INTO works (id, game, pack, updated, text, revision) VALUES (?, ?, ?, ?, ?, 1)", row)
            _need_room(db)
            for id, jpeg in (pictures or {}).items():
                _keep_picture(db, id, jpeg)
        return list(map(self.work, ids))

    def save(
        self,
        id: str,
        revision: int,
        text: str,
        *,
        known_as: str | None = None,
        followers: Mapping[Work, str] | None = None,
    ) -> Work:
        """`revision` is the one that was edited. `followers` are other works, with the texts that go with this one."""
        change = """UPDATE works SET text = ?, updated = ?, known_as = ?, revision = revision + 1
            WHERE id = ? AND revision = ?"""
        with self.transaction() as db:
            changed = db.execute(change, (_fitting(text), time.time(), known_as, id, revision)).rowcount
            if changed and followers:
                rows = [
                    (_fitting(new), each.updated, each.known_as, each.id, each.revision)
                    for each, new in followers.items()
                ]
                db.executemany(change, rows)
        # A request whose reply was lost may be sent again.
        if (work := self.work(id)).text != text and not changed:
            raise Stale(
                "This has been changed elsewhere since you opened it.", "Open it again, or keep yours as a copy."
            )
        return work

    def set_aside(self, id: str, *, deleted: bool) -> Work:
        change = "UPDATE works SET deleted = ?, updated = ?, revision = revision + 1 WHERE id = ?"
        with self.transaction() as db:
            db.execute(change, (time.time() if deleted else None, time.time(), id))
            _need_room(db)
        return self.work(id)

    def erase(self, id: str) -> Work:
        if not (work := self.work(id)).deleted:
            raise BadInput("Only a deleted work can be erased.", "Delete it first.")
        with self.transaction() as db:
            db.execute("DELETE FROM works WHERE id = ?", (id,))
        return work

    def picture(self, id: str) -> bytes | None:
        return next((bytes(jpeg) for (jpeg,) in self.read("SELECT jpeg FROM pictures WHERE id = ?", id)), None)

    def add_picture(self, id: str, jpeg: bytes) -> None:
        with self.transaction() as db:
            unused = "NOT EXISTS (SELECT 1 FROM works WHERE instr(works.text, pictures.id))"
            db.execute(f"DELETE FROM pictures WHERE added < ? AND {unused}", (time.time() - _UNUSED_SECONDS,))
            _keep_picture(db, id, jpeg)

    def _read(self, id: str) -> Work | None:
        return next((Work(*row) for row in self.read("SELECT * FROM works WHERE id = ?", id)), None)


@dataclass(frozen=True, slots=True)
class Stock:
    """The files that were `given`, and whatever is in the workshop at the moment of asking, but for some works."""

    workshop: Workshop
    given: Sources = ()
    but: tuple[str, ...] = ()

    def __iter__(self) -> Iterator[Path | TomlFile]:
        yield from self.given
        yield from (work.file for work in self.workshop.works() if work.file and work.id not in self.but)


def _fitting(text: str) -> str:
    if len(text.encode()) > MOST_BYTES:
        raise BadInput("That is too large to keep.", f"The limit is {MOST_BYTES:,} bytes; split it into several.")
    return text


def _need_room(db: sqlite3.Connection) -> None:
    if db.execute("SELECT count(*) FROM works WHERE deleted IS NULL").fetchone()[0] > MOST_FILES:
        raise Full(f"The workshop holds at most {MOST_FILES} works.", "Export some in a pack, and delete them.")


def _keep_picture(db: sqlite3.Connection, id: str, jpeg: bytes) -> None:
    db.execute("INSERT OR REPLACE INTO pictures VALUES (?, ?, ?)", (id, time.time(), jpeg))
    if db.execute("SELECT count(*) FROM pictures").fetchone()[0] > MOST_PICTURES:
        fix = "Erase the works that you no longer need. A picture that no work uses goes after a week."
        raise Full(f"The workshop holds at most {MOST_PICTURES} pictures.", fix)
