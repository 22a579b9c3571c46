"""TOML text as people type it, within limits that keep a hostile file from costing much."""

import re
import tomllib
from typing import Any

import tomli_w

from timescoop.engine.names import quoted
from timescoop.engine.toml_lines import COMMENT_OR_STRING

NESTING = 16
# Each wrong value costs far more to report than to read.
MOST_VALUES = 50_000
LARGEST_NUMBER = 2**64
# A number is tried first, so that its inch mark does not open a string. A string never closed takes the rest with it.
_SIGNED = re.compile(rf"""(?<=\d)(?:["”″+]|'')(?=[ \t]*(?:$|[,\]}}#]))|({COMMENT_OR_STRING}|["'].*)""", re.S | re.M)
_LONG_KEY = re.compile(rf"\.(?:[^.,=\n]*\.){{{NESTING}}}")
_SLIPS = (
    (r"[^\S \t]", "It holds a non-breaking or other special space; type a plain one."),
    (r"[\u2018\u2019\u201c\u201d]", "It holds a curly quotation mark; type a straight one."),
    (r"```", "Remove the lines of backticks."),
    (r"[^\W\d]", "If that is text, put it in quotation marks."),
)
_TOO_DEEP = "It nests its brackets or keys too deeply.", f"The limit is {NESTING} levels."
_SHORT_LIST = re.compile(r"""\[\n((?: +(?:-?[\d.]+|\[[-\d., ]+\]|"[\w ()-]{1,24}"),\n)+) *\]""")


class Unreadable(ValueError):
    def __init__(self, cause: str, fix: str, line: int | None = None) -> None:
        super().__init__(f"{cause} {fix}")
        self.cause, self.fix, self.line = cause, fix, line


def plain(text: str) -> str:
    """With `6"` written as 6, and `4+` as 4."""
    return _SIGNED.sub(lambda found: found[1] or "", text)


def loads(text: str) -> tuple[str, dict[str, Any]]:
    """The text as it was read, which is valid TOML, and what it holds."""
    # The parser takes quadratic time over a key of many parts.
    if _LONG_KEY.search(text) and _LONG_KEY.search(_SIGNED.sub("", text)):
        raise Unreadable(*_TOO_DEEP)
    try:
        return text, _loads(text)
    except Unreadable:
        if (tidied := plain(text)) == text:
            raise
    return tidied, _loads(tidied)


def dumps(data: dict[str, Any]) -> str:
    """A list of points, or of short names, stays on one line."""
    text = tomli_w.dumps(_without_nulls(data), indent=2)
    # Once for the points, and again for lists of them.
    for _ in range(2):
        text = _SHORT_LIST.sub(lambda found: f"[{' '.join(map(str.strip, found[1].splitlines()))[:-1]}]", text)
    return text


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _without_nulls(each) for name, each in value.items() if each is not None}
    return [_without_nulls(each) for each in value if each is not None] if isinstance(value, list) else value


def _loads(text: str) -> dict[str, Any]:
    try:
        data = tomllib.loads(text)
    except ValueError as error:
        raise _syntax(text, str(error)) from None
    except RecursionError:
        raise Unreadable(*_TOO_DEEP) from None
    if _size(data, NESTING) > MOST_VALUES:
        raise Unreadable("It holds too much.", f"The limit is {MOST_VALUES:,} values; split it into several files.")
    return data


def _size(value: Any, levels_left: int) -> int:
    if isinstance(value, dict | list):
        if not levels_left:
            raise Unreadable(*_TOO_DEEP)
        return 1 + sum(_size(each, levels_left - 1) for each in (value.values() if isinstance(value, dict) else value))
    if isinstance(value, int) and abs(value) > LARGEST_NUMBER:
        raise Unreadable("It holds too large a number.", f"The limit is {LARGEST_NUMBER:,}.")
    return 1


def _syntax(text: str, error: str) -> Unreadable:
    """The parser gives a place, but cannot tell when the cause is hard to see."""
    cause = f"It is not valid TOML: {error if len(error) < 200 else f'{error[:100]}...{error[-50:]}'}."
    place = re.search(r"\(at line (\d+), column (\d+)\)$", error)
    if place is None:
        return Unreadable(cause, "Look for a bracket or a quotation mark that is never closed.", text.count("\n") + 1)
    line = text.split("\n")[int(place[1]) - 1]
    rest = line[int(place[2]) - 1 :]
    fix = next((fix for start, fix in _SLIPS if re.match(start, rest)), "Correct it and try again.")
    return Unreadable(f"{cause} The line is {quoted(line.strip())}.", fix, int(place[1]))
