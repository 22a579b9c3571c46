"""The server's secrets. They are kept apart from the store, so that a copy of the store lets nobody in."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from timescoop.engine.errors import BadInput


def host_key(folder: Path) -> str:
    """TIMESCOOP_KEY, or a key kept beside the games, so that an open page still works after a restart."""
    if key := os.environ.get("TIMESCOOP_KEY", "").strip():
        return _sendable(key, "TIMESCOOP_KEY", "Use ASCII letters, digits and punctuation.")
    return _kept(folder / "host-key")


def advisors_pass(folder: Path) -> str:
    """What the advisors' QR code holds. It lasts, so that the code can be printed and kept in the game's box."""
    return _kept(folder / "advisors-pass")


def _kept(file: Path) -> str:
    try:
        if not _read(file):
            _make(file)
        # A copy or a backup may have come back readable by everyone. Some disks have no permissions to set.
        with suppress(OSError):
            file.chmod(0o600)
        return _sendable(_read(file), f"The key in {file}", "Delete the file, and a new key will be made.")
    except OSError as error:
        raise BadInput(f"{file} cannot be used: {error.strerror}.", "Pick another folder with --data.") from None


def _read(file: Path) -> str:
    if not file.exists():
        return ""
    data = file.read_bytes()
    # Notepad and PowerShell may save either.
    return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", "replace").strip()


def _make(file: Path) -> None:
    """The file appears whole. Of two servers that start at once, both take the key of the first."""
    descriptor, name = tempfile.mkstemp(dir=file.parent, prefix=file.name)
    draft = Path(name)
    try:
        with os.fdopen(descriptor, "w", encoding="ascii") as out:
            out.write(secrets.token_urlsafe(24))
        try:
            file.hardlink_to(draft)
        except OSError:
            if not _read(file):
                draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


def _sendable(key: str, what: str, fix: str) -> str:
    if not (key.isascii() and key.isprintable()):
        raise BadInput(f"{what} cannot travel in an HTTP header.", fix)
    return key
