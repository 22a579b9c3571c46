"""The two kinds of number that a table of chances can hold: floats, which are quick, and whole numbers."""

from fractions import Fraction
from typing import Any, Protocol

import numpy as np

from timescoop.challenge.solver.hands import Array, Hands
from timescoop.challenge.symbols import SIDES


class Arithmetic(Protocol):
    def certain(self, where: Array) -> Array:
        """A new table, of 1 where it is true and 0 elsewhere."""

    def expected(self, table: Array, hands: Hands, allowance: int) -> Array:
        """The mean after a re-roll. The table has three axes, and the hands lie along the middle one."""

    def mean(self, table: Array, weights: Array, dice: int) -> Any:
        """The mean along the first of two axes, with weights that come from rolling this many dice."""


class Floats:
    def certain(self, where: Array) -> Array:
        return where.astype(np.float64)

    def expected(self, table: Array, hands: Hands, allowance: int) -> Array:
        chances = hands.chances(allowance)
        mean: Array = table[:, :, 0] @ chances.T if table.shape[2] == 1 else chances @ table
        return mean

    def mean(self, table: Array, weights: Array, dice: int) -> Any:
        return (weights / SIDES**dice) @ table


class Whole:
    """Chances out of 6 to the power of the most dice that could be rolled, so that every division is exact."""

    def __init__(self, dice: int) -> None:
        self._one: int = SIDES**dice

    def fraction(self, chance: int) -> Fraction:
        return Fraction(chance, self._one)

    def certain(self, where: Array) -> Array:
        table: Array = np.array([0, self._one], object)[where.astype(np.intp)]
        return table

    def expected(self, table: Array, hands: Hands, allowance: int) -> Array:
        mean, lines, known = np.empty_like(table), table.swapaxes(0, 1), {}
        for kept, weights in enumerate(hands.weights(allowance)):
            if (row := weights.tobytes()) not in known:
                known[row] = self.mean(lines, weights, hands.count(allowance))
            mean[:, kept] = known[row]
        return mean

    def mean(self, table: Array, weights: Array, dice: int) -> Any:
        # Python's own integers are slow, and most weights are 0.
        first, *rest = np.flatnonzero(weights)
        if not rest:
            return table[first]
        return sum((table[n] * int(weights[n]) for n in rest), table[first] * int(weights[first])) // SIDES**dice
