"""The SQLite file under the store: opening it safely, sharing it, and saying what is wrong with it."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import platformdirs

from timescoop.tables import migrations
from timescoop.tables.errors import StoreTrouble

FILE_NAME, WORKSHOP_FILE = "games.sqlite3", "workshop.sqlite3"
# How long to wait for another server or command that is writing.
PATIENCE_SECONDS = 15.0

_ROOM = "Make room on the disk, and try again."
_MEND = "Put a backup in its place, or move it away to begin afresh."
_FIXES = {
    sqlite3.SQLITE_FULL: ("cannot be written, as the disk is full", _ROOM),
    sqlite3.SQLITE_IOERR: ("cannot be used, as the disk is full or failing", _ROOM),
    sqlite3.SQLITE_CORRUPT: ("are damaged", f"Export the games that still open. {_MEND}"),
    sqlite3.SQLITE_NOTADB: ("are damaged", _MEND),
    sqlite3.SQLITE_BUSY: ("are locked by another program", "Close that program, and try again."),
}
_OTHERWISE = "cannot be used", "Check that the disk has room and the folder is yours, or pick another with --data."


def data_folder(given: Path | None) -> Path:
    return given or platformdirs.user_data_path("timescoop", appauthor=False)


class Database:
    """With no folder it is a scratch one, in memory."""

    file_name, holds = FILE_NAME, "saved games"

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self.path = folder / self.file_name if folder else Path(":memory:")
        self._lock = threading.Lock()
        with self._explained():
            if folder:
                _make_private(self.path)
            self._db = sqlite3.connect(
                self.path, timeout=PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
            )
            try:
                self._prepare()
            except BaseException:
                self._db.close()
                raise

    @property
    def formats(self) -> migrations.Formats:
        return migrations.Formats(self.holds, migrations.APPLICATION_ID, migrations.MIGRATIONS)

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def read(self, query: str, *values: str | int) -> list[Any]:
        with self._lock, self._explained():
            return self._db.execute(query, values).fetchall()

    def outside_version(self) -> int:
        """A number that changes when another server or command has written, and not when this one has."""
        return int(self.read("PRAGMA data_version")[0][0])

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self._explained():
            self._db.execute("BEGIN IMMEDIATE")
            # This commits on success, and otherwise rolls back.
            with self._db:
                # A newer Timescoop may have upgraded the file since this one opened it.
                if self._db.execute("PRAGMA user_version").fetchone()[0] != self._version:
                    cause = f"Another Timescoop has upgraded {self.path} to a newer format."
                    raise StoreTrouble(cause, "Nothing was changed. Stop this one, and carry on with the newer.")
                yield self._db

    def _prepare(self) -> None:
        db, self._version = self._db, len(self.formats.steps)
        # One damaged name must not spoil a query for every game.
        db.text_factory = lambda raw: raw.decode(errors="replace")
        version = migrations.known_version(db, self.path, self.formats)
        # In WAL mode anything less may lose the last commits when the power fails.
        db.execute("PRAGMA synchronous = FULL")
        # And on macOS the usual way of syncing stops at the drive's cache. Other systems ignore this.
        db.execute("PRAGMA fullfsync = ON")
        _write_ahead(db)
        if version < self._version:
            migrations.upgrade(db, self.path, self.formats)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            what, fix = _FIXES.get(_code(error), _OTHERWISE)
            why = error.strerror if isinstance(error, OSError) else error
            raise StoreTrouble(
                f"The {self.holds} in {self.path} {what} ({why}).", f"Nothing was changed. {fix}"
            ) from None


def _make_private(path: Path) -> None:
    """It holds every seed and secret. SQLite gives its other files the same permissions."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # An existing file is never opened here: closing it would drop the locks that this process holds on it.
    with suppress(FileExistsError):
        os.close(os.open(path, os.O_CREAT | os.O_EXCL, 0o600))
    # Some disks have no permissions to set.
    with suppress(OSError):
        if path.is_file() and (mode := path.stat().st_mode) & 0o077:
            path.chmod(mode & 0o700)


def _write_ahead(db: sqlite3.Connection) -> None:
    """SQLite does not wait for a lock on this one statement, and two servers may start together."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
