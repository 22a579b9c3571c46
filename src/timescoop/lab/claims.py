"""Whether some process is playing a study now. The sign is a lock on an empty file, so it ends with the process."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from timescoop.tables.errors import NotAllowed, StoreTrouble

# Long enough to outlast another process that is only looking.
PATIENCE_SECONDS = 1.0


@contextmanager
def claimed(folder: Path | None, study: str) -> Iterator[None]:
    """A scratch notebook has no folder, and nobody to share it with."""
    if folder is None:
        yield
        return
    lock = _locked(_path(folder, study))
    try:
        yield
    finally:
        lock.close()
        clear_away(folder, study)


def clear_away(folder: Path | None, study: str) -> None:
    """A file that is left means nothing: a process was killed, or on Windows another was looking at it."""
    if folder:
        with suppress(OSError):
            _path(folder, study).unlink()


def is_claimed(folder: Path | None, study: str) -> bool:
    if folder is None:
        return False
    try:
        with closing(
            sqlite3.connect(f"{_path(folder, study).resolve().as_uri()}?mode=ro", timeout=0, uri=True)
        ) as lock:
            lock.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


def played_elsewhere() -> NotAllowed:
    fix = "Let it finish, or stop it where it was started: at a terminal, with Ctrl-C."
    return NotAllowed("Another Timescoop is playing this study now.", fix)


def _path(folder: Path, study: str) -> Path:
    return folder / f"lab-{study}.lock"


def _locked(path: Path) -> sqlite3.Connection:
    """SQLite's locks are the standard library's only ones that work on every system."""
    try:
        lock = sqlite3.connect(path, timeout=PATIENCE_SECONDS)
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error:
            lock.close()
            raise
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise played_elsewhere() from None
        raise StoreTrouble(f"{path} cannot be made ({error}).", "Check that the folder is yours.") from None
    return lock
