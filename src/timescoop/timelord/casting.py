"""Who is meant by a phrase such as "five guards"."""

import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches

from timescoop.engine.errors import BadInput
from timescoop.engine.names import capital, key, quoted
from timescoop.timelord.schema.adventure import MOST_AT_ONCE
from timescoop.timelord.schema.sheet import Sheet

_NUMBERS = (
    "one two three four five six seven eight nine ten eleven twelve "
    "thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
)
_COUNTS = {word: count for count, word in enumerate(_NUMBERS.split(), 1)} | {"a": 1, "an": 1, "dozen": 12}
_PLURALS = (
    ("men", "man"),
    ("people", "person"),
    ("ies", "y"),
    ("ves", "f"),
    ("sses", "ss"),
    ("ches", "ch"),
    ("xes", "x"),
    ("s", ""),
)
_NEAR = 0.8


def cast_as(phrase: str, known: Mapping[str, Sheet]) -> tuple[Sheet, int, bool]:
    """The sheet, how many, and whether the sheet had to be made up, with an ordinary person's numbers."""
    sheets = {key(name): sheet for name, sheet in known.items()}
    if key(phrase) in sheets:
        return sheets[key(phrase)], 1, False
    count, name = _counted(phrase)
    if not 1 <= count <= MOST_AT_ONCE:
        raise BadInput(f"{count} cannot come in at once.", f"The limit is 1 to {MOST_AT_ONCE}.")
    if not key(name):
        raise BadInput(f"{quoted(phrase)} does not say who comes in.", "Add a name, as in 'five guards'.")
    singles = [name[: -len(ending)] + single for ending, single in _PLURALS if name.lower().endswith(ending)]
    spellings = [key(each) for each in (name, *singles)]
    if found := _first(spellings, sheets):
        return sheets[found], count, False
    if near := next((match for each in spellings for match in get_close_matches(each, sheets, 1, _NEAR)), None):
        fix = f"Did you mean {quoted(sheets[near].name)}? For someone new of that name, write a sheet."
        raise BadInput(f"There is no sheet called {quoted(name)}.", fix)
    if count > 1 and singles and key(singles[0]):
        name = singles[0]
    return Sheet(name=capital(name)), count, True


def _first(spellings: list[str], names: Collection[str]) -> str | None:
    """An exact name, or else the only one that begins or ends so: "Sarah", or "soldier"."""
    for each in spellings:
        if each in names:
            return each
        ends = [name for name in names if name.startswith(each) or name.endswith(each)]
        if len(each) > 3 and len(ends) == 1:
            return ends[0]
    return None


def _counted(phrase: str) -> tuple[int, str]:
    """How many, and of whom: "five guards", "a dozen guards", "5 x guard" or "guard x5"."""
    words = re.sub(r"(?i)^a\s+(?=dozen\b)", "", phrase).split()
    first, last = (word.lower().replace("\N{MULTIPLICATION SIGN}", "x") for word in (words[0], words[-1]))
    after_first = " ".join(words[2:] if words[1:2] == ["x"] else words[1:])
    if first in _COUNTS:
        return _COUNTS[first], after_first
    if first.removesuffix("x").isdecimal():
        return int(first.removesuffix("x")), after_first
    if last.startswith("x") and last[1:].isdecimal():
        return int(last[1:]), " ".join(words[:-1])
    return 1, phrase
