"""Names match without regard to case, spacing or punctuation."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import TypeVar
from unicodedata import category, normalize

from timescoop.engine.errors import BadInput

T = TypeVar("T")
Spelling = TypeVar("Spelling", bound=str)
_MOST_LISTED = 12
# Some scripts and emoji need these two. Other invisible codes could reorder text, or command a terminal.
JOINERS = "\u200c\u200d"
_LONGEST_QUOTED = 60


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """The form in which two spellings of one name are equal."""
    return "".join(filter(str.isalnum, _folded(name)))


@lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """An id made from a name: `UNIT Soldier` gives `unit-soldier`."""
    return "-".join("".join(letter if letter.isalnum() else " " for letter in _folded(name)).split())


def _folded(name: str) -> str:
    """An accent may be typed as one character or as two, and a letter at full width."""
    return normalize("NFKC", name).casefold()


def printable(text: str) -> str:
    """Line breaks and a terminal's control codes become question marks."""
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() or each in JOINERS or category(each) == "Zs" else "?" for each in text)


def quoted(text: str) -> str:
    """Users' text, made short and printable for a message."""
    shown = printable(text[:_LONGEST_QUOTED])
    return f"'{shown}{'...' if len(text) > _LONGEST_QUOTED else ''}'"


def nearest(name: str, known: Iterable[str]) -> str | None:
    by_key = {key(each): each for each in known}
    wanted = key(name[:_LONGEST_QUOTED])
    near = get_close_matches(wanted, by_key, n=1) or [each for each in by_key if wanted and wanted in each]
    return by_key[near[0]] if near else None


def suggestion(name: str, known: Iterable[str], otherwise: str = "") -> str:
    """The fix for an unknown name: the near miss, or else `otherwise`, or else the names there are."""
    names = list({key(each): each for each in known}.values())
    if near := nearest(name, names):
        return f"Did you mean {quoted(near)}?"
    if otherwise or not names:
        return otherwise or "There are none."
    return f"Choose from: {', '.join(names[:_MOST_LISTED])}{' and more' if len(names) > _MOST_LISTED else ''}."


def find(name: str, known: Mapping[str, T], what: str) -> T:
    """The entry that `name` stands for, or a BadInput that suggests one."""
    if name in known:
        return known[name]
    wanted = key(name)
    for each, value in known.items():
        if key(each) == wanted:
            return value
    raise BadInput(f"There is no {what} called {quoted(name)}.", suggestion(name, known))


def one_of(name: str, names: Iterable[Spelling], what: str) -> Spelling:
    """The proper spelling of a name, or a BadInput that suggests one."""
    return find(name, {each: each for each in names}, what)


def plural(count: int, noun: str) -> str:
    """`1 hit`, `2 hits`."""
    return f"{count} {noun}{'' if count == 1 else 's'}"


def listed(words: Iterable[str], last: str = "and") -> str:
    """`a, b and c`."""
    *first, final = list(words) or ["nothing"]
    return f"{', '.join(first)} {last} {final}" if first else final


def capital(text: str) -> str:
    """The text with its first letter raised, and the rest as it was."""
    return text[:1].upper() + text[1:]


def uncapital(text: str) -> str:
    """The text with its first letter lowered, to follow a colon."""
    return text[:1].lower() + text[1:]
