"""Dice as people write them: `2D6 + 1` for what to throw, and `3 4` for what real dice showed."""

import re
from dataclasses import dataclass
from unicodedata import normalize

from timescoop.engine.dice import MOST_DICE, check_pool
from timescoop.engine.errors import BadInput
from timescoop.engine.events import Marks
from timescoop.engine.names import key, plural, quoted
from timescoop.engine.requests import Faces

MOST_SIDES = 100
MOST_BONUS = 1000
_LONGEST = 200
_THROW = re.compile(r"(\d*)\s*d\s*(\d+|%)\s*(?:([-+])\s*(\d+))?", re.ASCII | re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Throw:
    dice: int
    sides: int
    bonus: int = 0

    def __str__(self) -> str:
        return f"{self.dice}D{self.sides}{f'{self.bonus:+}' if self.bonus else ''}"


def read_throw(text: str) -> Throw:
    found = _THROW.fullmatch(_plain(text))
    if found is None:
        cause = f"{quoted(text)} is not a throw of dice." if text.strip() else "No dice were named."
        raise BadInput(cause, "Write it as D6, 2D6 or 3D10+2.")
    dice, sides, sign, bonus = found.groups()
    throw = Throw(int(dice or 1), 100 if sides == "%" else int(sides), int(sign + bonus) if sign else 0)
    check_pool(throw.dice)
    if not 2 <= throw.sides <= MOST_SIDES:
        raise BadInput(f"There is no D{throw.sides}.", f"The limit is 2 to {MOST_SIDES} sides.")
    if abs(throw.bonus) > MOST_BONUS:
        raise BadInput(f"{throw.bonus:+} is too much to add.", f"The limit is {MOST_BONUS:,} either way.")
    return throw


def read_faces(given: str | Faces, dice: int, sides: int, marks: Marks | None = None) -> Faces:
    """The faces of a pool. A 0 is the top face of a D10 or D100, and small dice may be run together: `345`."""
    if marks and isinstance(given, str):
        return _symbols(given, dice, marks)
    faces = _numbers(given, dice, sides) if isinstance(given, str) else given
    if len(faces) != dice:
        were = "1 was" if len(faces) == 1 else f"{len(faces)} were"
        raise BadInput(f"This roll is {Throw(dice, sides)}, and {were} given.", "Give one number for each die.")
    faces = tuple(face or sides for face in faces) if sides in (10, 100) else faces
    for face in faces:
        if not 1 <= face <= sides:
            raise BadInput(f"A D{sides} has no {str(face)[:9]}.", f"Give numbers from 1 to {sides}.")
    return faces


def read_singles(given: str | Faces, sides: int) -> Faces:
    """The faces of dice that are thrown one at a time, for as long as the rules ask: `9, 4`."""
    faces = _numbers(given, 1, sides) if isinstance(given, str) else given
    if not 1 <= len(faces) <= MOST_DICE:
        raise BadInput(f"{len(faces)} dice were given.", f"Give from 1 to {MOST_DICE}, as in 9, 4.")
    return read_faces(faces, len(faces), sides)


def _symbols(text: str, dice: int, marks: Marks) -> Faces:
    """A symbol may be cut short, while it is the only one that begins so."""
    numbers = {symbol: marks.faces.index(symbol) + 1 for symbol in marks.faces}

    def number(word: str) -> int:
        begun = [symbol for symbol in numbers if key(word) and key(symbol).startswith(key(word))]
        if len(begun) != 1:
            cause = f"{quoted(word)} is not one face of a {marks.die} die."
            raise BadInput(cause, f"It bears {', '.join(numbers)}.")
        return numbers[begun[0]]

    faces = tuple(map(number, _words(text)))
    if len(faces) != dice:
        raise BadInput(f"This roll needs {plural(dice, 'symbol')}, not {len(faces)}.", "Give one for each die.")
    return faces


def _words(text: str) -> list[str]:
    return _plain(text).replace(",", " ").replace(";", " ").split()


def _numbers(text: str, dice: int, sides: int) -> Faces:
    words = _words(text)
    if odd := next((word for word in words if not (word.isascii() and word.isdigit())), None):
        raise BadInput(f"{quoted(odd)} is not the face of a die.", "Give whole numbers, such as 3 5.")
    if len(words) == 1 and sides < 10 and 1 < dice <= MOST_DICE:
        words = list(words[0])
    return tuple(map(int, words))


def _plain(text: str) -> str:
    """Phones type full-width digits and true minus signs."""
    if len(text) > _LONGEST:
        raise BadInput("That is too long to be dice.", f"The limit is {_LONGEST} characters.")
    return normalize("NFKC", text).replace("\N{MINUS SIGN}", "-").replace("\N{EN DASH}", "-").strip()
