"""How well a throw fell for its roller, beside the exact mean and variance of all the ways it could have fallen."""

from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import Any

from timescoop.engine.events import Fortune
from timescoop.engine.odds import chance, odds_of_pool
from timescoop.engine.requests import Best, Faces, Reader, Roll, Tally, Worth

# Any reader but a Tally or a Best is tried on every set of faces, and play does not wait for more than this.
MOST_SETS = 5_000


def judge(roll: Roll, faces: Faces) -> Fortune | None:
    """None where no way of falling is better than another.

    Dice that are rolled again are judged by what they change, given those that were kept. So a roll and its re-rolls
    add up to the outcome that stood.
    """
    whole, kept, replaced = roll.part_of or (roll, (), ())
    read, worth = whole.read, whole.worth
    if worth is None or whole.lot or whole.seat is None:
        return None
    spread = _spread(whole.dice, whole.sides, read, worth)
    if spread is None:
        return None
    mean, variance, span = spread
    if kept:
        mean, variance, _ = _moments(len(faces), whole.sides, lambda new: read((*kept, *new)), worth)
    # What the throw was worth before these dice were rolled again.
    was = worth(read((*kept, *replaced))) if replaced else 0
    # One die, from its worst face to its best, weighs no more than one success.
    weight = (-1 if whole.unwanted else 1) / max(1, span / whole.dice)
    return Fortune(worth(read((*kept, *faces))) - was, mean - was, variance, weight)


@lru_cache(maxsize=1_000)
def _spread(dice: int, sides: int, read: Reader, worth: Worth) -> tuple[float, float, float] | None:
    if not isinstance(read, Tally | Best) and comb(dice + sides - 1, dice) > MOST_SETS:
        return None
    mean, variance, span = _moments(dice, sides, read, worth)
    return (mean, variance, span) if span else None


def _moments(dice: int, sides: int, read: Reader, worth: Worth) -> tuple[float, float, float]:
    """The mean, the variance, and the distance from the worst to the best."""
    spread = odds_of_pool(dice, sides, read)
    worths: dict[Any, Fraction] = {outcome: Fraction(worth(outcome)) for outcome in spread}
    mean = chance(spread, worths.__getitem__)
    variance = chance(spread, lambda outcome: (worths[outcome] - mean) ** 2)
    return float(mean), float(variance), float(max(worths.values()) - min(worths.values()))
