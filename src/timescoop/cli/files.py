"""Files that a command reads or writes whole. A dash stands for standard input or output."""

import os
import secrets
import sys
from pathlib import Path

from timescoop.engine.errors import BadInput

STREAM = Path("-")


def read_file(path: Path, most: int) -> bytes:
    """No more than `most` bytes of it."""
    try:
        if path == STREAM:
            return sys.stdin.buffer.read(most)
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}.", "Check the file's name and place.") from None


def write_file(path: Path, content: bytes, *, replace: bool, private: bool) -> None:
    """The file appears whole or not at all, and one that holds something is kept unless `replace` is set."""
    if path == STREAM:
        sys.stdout.buffer.write(content)
        return
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device must stay what it is.
            path.write_bytes(content)
        elif path.exists() and path.stat().st_size and not replace:
            raise BadInput(f"{path} already exists, and has been left alone.", "Pick another name, or add --force.")
        else:
            _swap_in(Path(os.path.realpath(path)), content, 0o600 if private else 0o666)
    except OSError as error:
        fix = "Nothing was changed. Check that its folder exists and is yours, and that the disk has room."
        raise BadInput(f"{path} cannot be written: {error.strerror}.", fix) from None


def _swap_in(path: Path, content: bytes, mode: int) -> None:
    unfinished = path.with_name(f".timescoop-{secrets.token_hex(4)}.part")
    try:
        with open(unfinished, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
