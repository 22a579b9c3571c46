"""The store's format versions. An older store is backed up, and then upgraded wholly or not at all."""

import os
import sqlite3
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple, TypeAlias

from timescoop.tables.errors import StoreTrouble

Statement: TypeAlias = str | Callable[[sqlite3.Connection], None]
# Marks the file as ours, so that another program's database is never written to.
APPLICATION_ID = int.from_bytes(b"Scop")

# Each entry takes the store up one format version. Once released, an entry is never edited.
MIGRATIONS: tuple[Sequence[Statement], ...] = (
    (
        f"PRAGMA application_id = {APPLICATION_ID}",
        """CREATE TABLE games (
            id TEXT PRIMARY KEY, game TEXT NOT NULL, request TEXT NOT NULL, setup BLOB NOT NULL, name TEXT,
            summary TEXT NOT NULL, created REAL NOT NULL, updated REAL NOT NULL, deleted REAL)""",
        """CREATE TABLE steps (
            game_id TEXT NOT NULL REFERENCES games, number INTEGER NOT NULL, back_to INTEGER, chapter TEXT,
            logged TEXT NOT NULL, seat TEXT, move TEXT, events BLOB NOT NULL, position BLOB NOT NULL,
            PRIMARY KEY (game_id, number))""",
        "CREATE INDEX turns ON steps (game_id, number, back_to) WHERE back_to IS NOT NULL",
        "CREATE INDEX chapters ON steps (game_id, number, chapter) WHERE chapter IS NOT NULL",
        """CREATE TABLE tokens (
            hash TEXT NOT NULL, game_id TEXT NOT NULL REFERENCES games, seat TEXT NOT NULL, salt TEXT NOT NULL,
            PRIMARY KEY (hash, game_id))""",
        """CREATE TABLE chat (
            game_id TEXT NOT NULL REFERENCES games, number INTEGER NOT NULL, person TEXT NOT NULL, seat TEXT NOT NULL,
            name TEXT NOT NULL, text TEXT NOT NULL, at REAL NOT NULL, PRIMARY KEY (game_id, number))""",
    ),
)


class Formats(NamedTuple):
    """One kind of file: what it holds, in words, its mark, and its migrations."""

    holds: str
    owner: int
    steps: Sequence[Sequence[Statement]]


def known_version(db: sqlite3.Connection, path: Path, formats: Formats) -> int:
    """The store's format version, which is 0 while it is empty."""
    query = "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version, pragma_application_id"
    version, owner, parts = db.execute(query).fetchone()
    if version > (latest := len(formats.steps)):
        cause = f"{path} was saved by a newer Timescoop, in format {version}. This one reads up to {latest}."
        raise StoreTrouble(cause, "Nothing was changed. Update Timescoop to open it.")
    if (version or parts) and (owner != formats.owner or version < 1):
        fix = "Nothing was changed. Move it away, or pick another folder with --data."
        raise StoreTrouble(f"{path} is not a store of {formats.holds} in any format that Timescoop knows.", fix)
    return int(version)


def upgrade(db: sqlite3.Connection, path: Path, formats: Formats) -> None:
    """The write lock is held throughout, so a second server waits, and then finds nothing left to do."""
    backup = None
    db.execute("BEGIN IMMEDIATE")
    try:
        with db:
            version = known_version(db, path, formats)
            if 0 < version < len(formats.steps):
                backup = _back_up(path, version, formats)
            for number, statements in enumerate(formats.steps[version:], version + 1):
                for statement in (*statements, f"PRAGMA user_version = {number}"):
                    if isinstance(statement, str):
                        db.execute(statement)
                    else:
                        statement(db)
    except Exception as error:
        if backup is None:
            raise
        # Or every start that fails would leave another.
        backup.unlink()
        cause = f"The {formats.holds} in {path} could not be upgraded from format {version}: {error}."
        fix = "Nothing was changed, and the Timescoop that saved them still opens them. Check that the disk has room."
        raise StoreTrouble(cause, fix) from error


def _back_up(path: Path, version: int, formats: Formats) -> Path:
    """It takes its name only once it is complete, and never that of an earlier one."""
    stem, unfinished = f"backup-format-{version}-{time.strftime('%Y%m%d-%H%M%S')}-", None
    try:
        handle, name = tempfile.mkstemp(".part", stem, path.parent)
        os.close(handle)
        unfinished = Path(name)
        # SQLite cannot back up through the connection that holds the write lock.
        with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(unfinished)) as copy:
            source.backup(copy)
        return unfinished.rename(unfinished.with_suffix(path.suffix))
    except (OSError, sqlite3.Error) as error:
        if unfinished:
            unfinished.unlink()
        why = error.strerror if isinstance(error, OSError) else error
        cause = f"The {formats.holds} in {path} must be backed up before they are upgraded, and that failed: {why}."
        raise StoreTrouble(cause, "Nothing was changed. Make room on the disk for a copy of that file.") from None
