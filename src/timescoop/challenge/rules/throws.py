"""Throwing dice and drawing lots."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from timescoop.challenge.state import SEAT, State
from timescoop.challenge.symbols import COLOURS, Die, Symbol, in_order, tallied
from timescoop.engine.events import Marks
from timescoop.engine.names import capital
from timescoop.engine.requests import Faces, Reader, Roll, Rule, Worth, total

T = TypeVar("T")


def throw(state: State, numbers: Iterable[int], rule: str) -> Rule[None]:
    """Roll some dice together, a colour at a time, since each colour has its own faces."""
    rolled = set(numbers)
    state.dice = tuple(Die(die.colour) if number in rolled else die for number, die in enumerate(state.dice))
    for colour in COLOURS:
        if count := state.dice.count(Die(colour)):
            faces = tuple(state.faces[colour])
            why, worth = f"{capital(colour)} dice", _matches(tuple(state.missing))
            roll = Roll(count, _symbols(faces), rule, why, SEAT, says=tallied, worth=worth, marks=Marks(colour, faces))
            shown = iter((yield roll))
            state.dice = tuple(Die(colour, next(shown)) if die == Die(colour) else die for die in state.dice)


def lot(among: Sequence[T], rule: str, why: str, says: Callable[[T], str] = str) -> Rule[T]:
    """A deck has no order until it is drawn from, so whatever returns to it is shuffled in."""
    if len(among) == 1:
        return among[0]
    number = yield Roll(1, total, rule, why, says=lambda n: says(among[n - 1]), sides=len(among), lot=True, worth=None)
    drawn: T = among[number - 1]
    return drawn


@lru_cache(maxsize=64)
def _symbols(faces: tuple[Symbol, ...]) -> Reader:
    def read(thrown: Faces) -> tuple[Symbol, ...]:
        return in_order(faces[face - 1] for face in thrown)

    return read


@lru_cache(maxsize=1_000)
def _matches(missing: tuple[Symbol, ...]) -> Worth:
    """A throw is worth the missing symbols that it brings. Any more of the same are no luck."""
    wanted = Counter(missing).items()
    return lambda shown: sum(min(count, shown.count(symbol)) for symbol, count in wanted)
