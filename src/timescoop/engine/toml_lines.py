"""Which line of a TOML text each value is on. The parser keeps no positions, so this goes over the text again."""

import re
import tomllib
from collections import Counter, deque
from collections.abc import Sequence
from typing import Any, TypeAlias

Location: TypeAlias = tuple[str | int, ...]

# No possessive repeats: early releases of Python 3.11 match them wrongly. Valid TOML gives nothing to backtrack over.
COMMENT_OR_STRING = (
    r"\#[^\n]*"
    r'|"""[^"\\]*(?:(?:\\.|"(?!""))[^"\\]*)*"{3,5}'
    r"|'''.*?'{3,5}"
    r'|"[^"\\]*(?:\\.[^"\\]*)*"'
    r"|'[^']*'"
)
_TOKEN = re.compile(COMMENT_OR_STRING + r"""|[\[\]{}=,]|[^\s\[\]{}=,\#"'][^\n\[\]{}=,\#"']*""", re.DOTALL)
# No error is reported deeper than this, and a path for every level of a hostile file would be costly.
_DEEPEST = 16


class Lines:
    """The text must be valid TOML."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._tokens = deque(token for token in _TOKEN.finditer(text) if token[0][0] != "#")
        self._starts: dict[Location, int] = {}
        self._entries: Counter[Location] = Counter()
        table: Location = ()
        while self._tokens:
            if self._take("["):
                table = self._heading()
            else:
                self._pair(table)

    def of(self, location: Sequence[str | int]) -> int | None:
        """The line of a value, or of the nearest thing round it if it is not written."""
        for depth in range(len(location), 0, -1):
            if (start := self._starts.get(tuple(location[:depth]))) is not None:
                return self._text.count("\n", 0, start) + 1
        return None

    def _heading(self) -> Location:
        listed = self._take("[")
        start, keys = self._keys(before="]")
        table: Location = ()
        for depth, key in enumerate(keys, 1):
            table = self._note(table, key, start)
            if listed and depth == len(keys):
                self._entries[table] += 1
            if self._entries[table]:
                table = self._note(table, self._entries[table] - 1, start)
        self._take("]")
        return table

    def _pair(self, table: Location) -> None:
        start, keys = self._keys(before="=")
        for key in keys:
            table = self._note(table, key, start)
        self._value(table)

    def _value(self, location: Location) -> None:
        opening = self._tokens.popleft()[0]
        number = 0
        while opening in ("[", "{") and not self._take("]" if opening == "[" else "}"):
            if opening == "[":
                self._value(self._note(location, number, self._tokens[0].start()))
                number += 1
            else:
                self._pair(location)
            self._take(",")

    def _keys(self, before: str) -> tuple[int, list[str]]:
        """Where a key starts, and its dotted parts."""
        start, written = self._tokens[0].start(), ""
        while not self._take(before):
            written += self._tokens.popleft()[0]
        if '"' not in written and "'" not in written:
            return start, [part.strip() for part in written.split(".")]
        keys: list[str] = []
        inside: Any = tomllib.loads(f"{written} = 0")
        while inside:
            key, inside = inside.popitem()
            keys.append(key)
        return start, keys

    def _note(self, parent: Location, step: str | int, start: int) -> Location:
        location = (*parent, step)[:_DEEPEST]
        self._starts.setdefault(location, start)
        return location

    def _take(self, mark: str) -> bool:
        found = bool(self._tokens) and self._tokens[0][0] == mark
        if found:
            self._tokens.popleft()
        return found
