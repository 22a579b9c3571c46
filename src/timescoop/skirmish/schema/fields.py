"""The kinds of value that content files hold."""

import re
from itertools import combinations, groupby
from typing import Annotated, Any, TypeAlias
from unicodedata import numeric

from pydantic import AfterValidator, BeforeValidator, Field

from timescoop.engine.fields import unsigned
from timescoop.engine.names import key, slug
from timescoop.skirmish.board.measure import Point, outline, point, points

MOST_MODELS = 300
MOST_PIECES = 200
MOST_POINTS = 64
MOST_STAT = 30

_FRACTION = re.compile(r"(?:([0-9]{1,3})(?:[ -]|(?![0-9])))?(?:([0-9]{1,2})/([1-9][0-9]?)|([¼½¾⅛⅜⅝⅞]))")


def bare(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("it should be a number, not true or false")
    value = unsigned(value)
    # As it is read from a tape: 4 1/2, or 4½.
    if isinstance(value, str) and (found := _FRACTION.fullmatch(value.replace("\u2044", "/"))):
        return int(found[1] or 0) + (int(found[2]) / int(found[3]) if found[2] else numeric(found[4]))
    return value


def _word(value: Any) -> Any:
    return key(value) or value if isinstance(value, str) else value


def _printable(text: str) -> str:
    if any(letter < " " or "\x7f" <= letter <= "\x9f" for letter in text.replace("\n", "")):
        raise ValueError("it holds a control character; remove it")
    return text


def _one_line(text: str) -> str:
    if not slug(text):
        raise ValueError("it needs a letter or a digit")
    return " ".join(text.split())


def number_or(words: tuple[str, ...], most: int, whole: bool = False) -> BeforeValidator:
    """One clear error for a field that takes a number or a word, where a union would give one for each."""

    def read(value: Any) -> Any:
        value = bare(value)
        if value is None or value in words:
            return value
        try:
            if 0 <= float(value) <= most and (not whole or float(value).is_integer()):
                return int(float(value)) if whole else float(value)
        except (TypeError, ValueError, OverflowError):
            pass
        raise ValueError(f"it should be a {'whole ' * whole}number from 0 to {most}, or {' or '.join(words)}")

    return BeforeValidator(read)


Spots: TypeAlias = tuple[tuple[float, float], ...]


def _line(spots: Spots) -> Spots:
    """A point that is given twice running counts once."""
    spots = tuple(next(same) for _, same in groupby(spots, point))
    if len(spots) < 2:
        raise ValueError("all its points are the same; move them apart")
    return spots


def _shape(spots: Spots) -> Spots:
    """A shape closes by itself, so it need not end with its first point."""
    spots = _line(spots)
    spots = spots[:-1] if point(spots[0]) == point(spots[-1]) else spots
    corners = points(spots)
    if not any(_turn(corners[0], corners[1], corner) for corner in corners):
        raise ValueError("its points lie on one line, so it encloses nothing; move one off the line")
    for (first, one), (second, other) in combinations(enumerate(outline(corners)), 2):
        if 1 < second - first < len(corners) - 1 and _meet(*one, *other):
            raise ValueError("its outline crosses or touches itself; list the corners in order, going round it")
    return spots


def _turn(a: Point, b: Point, c: Point) -> int:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _meet(a: Point, b: Point, c: Point, d: Point) -> bool:
    straddle = _turn(a, b, c) * _turn(a, b, d) <= 0 and _turn(c, d, a) * _turn(c, d, b) <= 0
    # Two sides on one line always straddle, and meet only if they overlap.
    return straddle and min(a, b) <= max(c, d) and min(c, d) <= max(a, b)


Word = BeforeValidator(_word)
Inches: TypeAlias = Annotated[float, Field(ge=0, le=144), BeforeValidator(bare)]
Stat: TypeAlias = Annotated[int, Field(ge=0, le=MOST_STAT), BeforeValidator(bare)]
Name: TypeAlias = Annotated[str, Field(max_length=80), AfterValidator(_printable), AfterValidator(_one_line)]
Text: TypeAlias = Annotated[str, Field(max_length=2000), AfterValidator(_printable)]
Id: TypeAlias = Annotated[Name, AfterValidator(slug)]
Names: TypeAlias = Annotated[tuple[Name, ...], Field(max_length=40)]
Spot: TypeAlias = tuple[Inches, Inches]
Line: TypeAlias = Annotated[tuple[Spot, ...], Field(min_length=2, max_length=MOST_POINTS), AfterValidator(_line)]
Shape: TypeAlias = Annotated[tuple[Spot, ...], Field(min_length=3, max_length=MOST_POINTS), AfterValidator(_shape)]
