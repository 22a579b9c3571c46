"""Positions as people type them: `black=4,green=2`, `science=2,cunning`, `green:any`."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeAlias, TypeVar
from unicodedata import normalize

from timescoop.challenge.cards import MOST_COST, Faces, Icon, IconKind
from timescoop.challenge.rules.changes import need_face
from timescoop.challenge.symbols import (
    COLOURS,
    MOST_DICE,
    MOST_SYMBOLS,
    SYMBOLS,
    Colour,
    Die,
    Pool,
    Symbol,
    in_order,
)
from timescoop.engine.content import validate
from timescoop.engine.errors import BadInput
from timescoop.engine.game import Json
from timescoop.engine.names import capital, key, one_of, quoted

# Text, a count for each name, or a list of names.
Counted: TypeAlias = str | Mapping[str, int] | Iterable[str]
T = TypeVar("T", bound=str)
_LONGEST = 1000
# `science`, `2 science`, `2x science` or `science=2`.
_COUNT = re.compile(r"(?:(-?\d+)\s*[x*]?\s*)?([^\W\d]+)(?:\s*[=:]\s*(\S*))?")
_EXAMPLES = {"focus": "blue", "reroll": "black:2, green:any or red:all", "change": "green:diplomacy"}


def colour(name: str) -> Colour:
    return one_of(name, COLOURS, "colour")


def symbol(name: str) -> Symbol:
    return one_of(name, SYMBOLS, "symbol")


def read_pool(given: Counted, most: int = MOST_DICE) -> Pool:
    pool = _counts(given, COLOURS, "colour", "black=4,green=2")
    if not 1 <= pool.total() <= most:
        hint = " For the best of more, use 'challenge pool'." if most == MOST_DICE and pool.total() > most else ""
        raise BadInput(f"That pool has {pool.total():,} dice.", f"The limit is 1 to {most}.{hint}")
    return pool


def read_need(given: Counted) -> tuple[Symbol, ...]:
    """TD-RULING-22."""
    need = _counts(given, SYMBOLS, "symbol", "science=2,cunning")
    if not need.total():
        raise BadInput("The Challenge needs no symbols.", "Name at least one, as in science=2,cunning.")
    if need.total() > MOST_SYMBOLS:
        raise BadInput(f"That Challenge has {need.total():,} symbols.", f"The limit is {MOST_SYMBOLS}.")
    return in_order(need.elements())


def read_showing(given: str | Iterable[str], faces: Faces) -> tuple[Die, ...]:
    dice = []
    for part in _parts(given):
        words = re.split(r"\s*[:=]\s*|\s+", part)
        if len(words) != 2:
            raise BadInput(f"{quoted(part)} is not a die.", "Write each as a colour and a symbol: black:science.")
        of, shows = colour(words[0]), symbol(words[1])
        need_face(of, shows, faces[of])
        dice.append(Die(of, shows))
    return tuple(dice)


def read_icon(kind: IconKind, text: str, faces: Faces) -> Icon:
    """`COLOURS[:WHAT][@COST]`. Colours with / between are a choice, and with + may be mixed. `any` is all four."""
    found = re.fullmatch(r"([^:=@]+?)\s*(?:[:=]\s*([^:=@]+?))?\s*(?:@\s*([0-9]{1,3}))?", _plain(text))
    if found is None or (found[2] is None) != (kind == "focus"):
        called = "re-roll" if kind == "reroll" else kind
        raise BadInput(f"{quoted(text)} is not a {called} icon.", f"Write it as {_EXAMPLES[kind]}.")
    names, what, cost = found.groups()
    colours = COLOURS if key(names) == "any" else [colour(name) for name in re.split(r"[/+]", names)]
    fields: Json = {"kind": kind, "colours": colours, "mixed": "+" in names, "cost": int(cost or 0)}
    if fields["cost"] not in range(MOST_COST + 1):
        raise BadInput(f"{quoted(text)} costs too much.", f"The limit is {MOST_COST} tokens.")
    if kind == "change":
        fields["to"] = symbol(what)
    elif kind != "focus":
        fields["dice"] = what
    icon = validate(Icon, fields, f"The icon {quoted(text)}")
    if flaw := icon.flaw(faces):
        raise BadInput(f"The icon {quoted(text)} cannot be used: {flaw}")
    return icon


def _counts(given: Counted, names: tuple[T, ...], what: str, example: str) -> Counter[T]:
    counts: Counter[T] = Counter()
    for name, count in given.items() if isinstance(given, Mapping) else _pairs(given, example):
        known = one_of(str(name), names, what)
        if type(count) is not int or count < 0:
            raise BadInput(f"{quoted(str(count))} is not a count of {capital(known)}.", f"Write it as {example}.")
        counts[known] += count
    return counts


def _pairs(given: str | Iterable[str], example: str) -> Iterator[tuple[str, object]]:
    for part in _parts(given):
        found = list(_COUNT.finditer(part))
        if _COUNT.sub("", part).strip() or any(each[1] and each[3] is not None for each in found):
            raise BadInput(f"{quoted(part)} cannot be read.", f"Write it as {example}.")
        for before, name, after in (each.groups() for each in found):
            count = before or ("1" if after is None else after)
            yield name, int(count) if count.isascii() and count.isdigit() else count


def _parts(given: str | Iterable[str]) -> list[str]:
    if not isinstance(given, Iterable):
        raise BadInput(f"{quoted(str(given))} names no dice or symbols.", "Give text, such as black=4,green=2.")
    text = _plain(given if isinstance(given, str) else ",".join(map(str, given)))
    return [part.strip() for part in re.split(r"[,;]", text) if part.strip()]


def _plain(text: str) -> str:
    if len(text) > _LONGEST:
        raise BadInput(f"{quoted(text)} is too long.", f"The limit is {_LONGEST:,} characters.")
    return normalize("NFKC", text).strip()
