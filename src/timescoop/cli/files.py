"""Files that a command reads or writes whole. A dash stands for standard input or output."""

import errno
import os
import secrets
import sys
from contextlib import suppress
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
        else:
            _need_unused(path, replace)
            _swap_in(Path(os.path.realpath(path)), content, 0o600 if private else 0o666)
    except OSError as error:
        fix = "Nothing was changed. Check that its folder exists and is yours, and that the disk has room."
        raise BadInput(f"{path} cannot be written: {error.strerror}.", fix) from None


def need_free(path: Path, *, replace: bool) -> None:
    """Refuse now a file that `write_file` plainly would, so that no long job is done for nothing."""
    if path == STREAM:
        return
    if os.path.isdir(path) or not os.path.isdir(path.parent):  # noqa: PTH112 (Path.is_dir raises for too long a name)
        raise BadInput(f"{path} cannot be written.", "Name a file, in a folder that exists.")
    try:
        # Path.exists no longer says that a name is too long, in the newest Pythons.
        with suppress(FileNotFoundError):
            path.stat()
        _need_unused(path, replace)
        if not path.exists() and not os.access(path.parent, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    except OSError as error:
        raise BadInput(
            f"{path} cannot be written: {error.strerror}.", "Pick another name, or another folder."
        ) from None


def destination(folder: Path | None, file: Path, suggested: str) -> Path:
    """`folder` is the one that holds the stores."""
    if file != STREAM and os.path.isdir(file):  # noqa: PTH112 (Path.is_dir raises for too long a name)
        return file / suggested
    real = Path(os.path.realpath(file))
    if folder and real.parent == Path(os.path.realpath(folder)) and ".sqlite3" in real.name:
        raise BadInput(f"{file} is the store of saved games itself.", "Pick another name.")
    return file


def is_missing(path: Path) -> bool:
    """Any other trouble is for whoever opens it to explain."""
    try:
        path.stat()
    except OSError as error:
        return isinstance(error, FileNotFoundError)
    return False


def _need_unused(path: Path, replace: bool) -> None:
    if path.is_file() and path.stat().st_size and not replace:
        raise BadInput(f"{path} already exists, and has been left alone.", "Pick another name, or add --force.")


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
