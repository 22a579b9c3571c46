"""What the dice of one colour can show, with the chances of going from one such hand to another."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from timescoop.challenge.symbols import SIDES, SYMBOLS, Symbol

Array: TypeAlias = NDArray[Any]
# A count for each symbol.
Counts: TypeAlias = tuple[int, ...]
# In place of a number of dice: every one, with none kept.
ALL = -1


def counts(symbols: Iterable[Symbol | None]) -> Counts:
    return tuple(map(list(symbols).count, SYMBOLS))


class Hands:
    """A hand counts the needed symbols on show, each up to `most`. The other dice are blanks.

    Hands are numbered by how many symbols they hold, so each size is a slice. Weights are whole, and are out of 6 to
    the power of the dice rolled.
    """

    def __init__(self, dice: int, faces: Counts, most: Counts) -> None:
        self.dice, self.most = dice, most
        self.hands = sorted((hand for hand in product(*(range(top + 1) for top in most)) if sum(hand) <= dice), key=sum)
        self.numbers = {hand: number for number, hand in enumerate(self.hands)}
        self.sizes = [sum(hand) for hand in self.hands]
        # For each symbol, the hand after a blank turns to it.
        self.turned = [np.array([self._plus(hand, each, 1) for hand in self.hands]) for each in range(len(SYMBOLS))]
        one_die = np.zeros((len(self), len(self)), np.int64)
        for turned, weight in zip(self.turned, faces, strict=True):
            one_die[np.arange(len(self)), turned] += weight
        # Row k of entry n is what comes of keeping hand k and rolling n blanks.
        self.rolled: list[Array] = [np.eye(len(self), dtype=np.int64)]
        for _ in range(dice):
            self.rolled.append(self.rolled[-1] @ one_die)
        self.ladder = [self._rung(size) for size in range(1, self.sizes[-1] + 1)]
        self.weights, self.chances = cache(self._weights), cache(self._chances)

    def __len__(self) -> int:
        return len(self.hands)

    def number(self, shown: Counts) -> int:
        return self.numbers[tuple(map(min, shown, self.most))]

    def count(self, allowance: int) -> int:
        return self.dice if allowance == ALL else allowance

    def _weights(self, allowance: int) -> Array:
        """Row k: keep hand k, and roll as many other dice as the allowance lets."""
        if allowance == ALL:
            return np.tile(self.rolled[self.dice][0], (len(self), 1))
        rolls = [min(allowance, self.dice - size) for size in self.sizes]
        return np.array([self.rolled[dice][kept] * SIDES ** (allowance - dice) for kept, dice in enumerate(rolls)])

    def _chances(self, allowance: int) -> Array:
        chances: Array = self.weights(allowance) / SIDES ** self.count(allowance)
        return chances

    def _plus(self, hand: Counts, symbol: int, more: int) -> int:
        other = (*hand[:symbol], hand[symbol] + more, *hand[symbol + 1 :])
        return self.numbers.get(other, self.numbers[hand])

    def _rung(self, size: int) -> tuple[int, slice, Array]:
        """The hands of one size: their blanks, their numbers, and for each the hands with one symbol less."""
        first = self.sizes.index(size)
        numbers = slice(first, first + self.sizes.count(size))
        below = [[self._plus(hand, n, -1) for n, count in enumerate(hand) if count] for hand in self.hands[numbers]]
        width = max(map(len, below))
        return self.dice - size, numbers, np.array([each + each[:1] * (width - len(each)) for each in below]).T.copy()


@lru_cache(maxsize=256)
def hands(dice: int, faces: Counts, most: Counts) -> Hands:
    return Hands(dice, faces, most)
