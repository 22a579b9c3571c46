"""What programs and commands pass to the games' public functions."""

import os
import secrets
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeAlias

from timescoop.engine.content_files import TomlFile
from timescoop.engine.errors import BadInput

SEEDS = 1_000_000
File: TypeAlias = str | os.PathLike[str]
Files: TypeAlias = File | Iterable[File | TomlFile]


def several(given: Any) -> list[Any]:
    """One name or file stands for a list of one, and not for its letters."""
    return [given] if isinstance(given, str | os.PathLike) else list(given or ())


def sources(content: Files) -> list[Path | TomlFile]:
    return [each if isinstance(each, TomlFile) else Path(each) for each in several(content)]


def need_whole(what: str, number: object) -> None:
    if type(number) is not int or number < 0:
        raise BadInput(f"The {what} cannot be {number!r}.", "Give a whole number from 0 up.")


def seed_or_any(seed: int | None) -> int:
    """One that is picked is short enough to type in again."""
    return secrets.randbelow(SEEDS) if seed is None else seed
