"""The game's tables, as plain data. Each entry says where its numbers come from."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from timescoop.engine.names import key

CONTENT = Path(__file__).parent / "content"


@cache
def _tables() -> dict[str, Any]:
    return tomllib.loads((CONTENT / "tables.toml").read_text("utf-8"))


def table(name: str) -> dict[str, dict[str, Any]]:
    found: dict[str, dict[str, Any]] = _tables()[name]
    return found


def numbers(entry: dict[str, Any]) -> dict[str, Any]:
    """An entry without the word on where it comes from."""
    return {name: value for name, value in entry.items() if name not in ("source", "note")}


@cache
def specials() -> dict[str, str]:
    """Each special ability in the book, with the common one that it adds to."""
    return dict(sorted((name, parent) for parent, names in _tables()["specials"].items() for name in names))


def special_named(name: str) -> str | None:
    """The book's spelling of a special ability, if it has it."""
    return _spellings().get(key(name))


@cache
def _spellings() -> dict[str, str]:
    return {key(name): name for name in specials()} | {key(was): now for was, now in _tables()["aliases"].items()}
