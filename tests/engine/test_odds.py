from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from tests.engine.toy import inlined
from timescoop.engine.odds import Chance, chance, odds, odds_of
from timescoop.engine.requests import Call, Pick, Roll, any_at_least, choose, count_at_least, total, total_at_most


def roll(dice, read):
    return (yield Roll(dice, read, "rule", "why"))


def shot(wounds):
    """Hit on 4+, fail a 5+ save, then do D3."""
    if (yield Call(roll, (1, count_at_least(4)))) and not (yield Call(roll, (1, count_at_least(5)))):
        wounds += ((yield Roll(1, total, "rule", "damage")) + 1) // 2
    return wounds


@pytest.mark.parametrize("read", [total, max, count_at_least(5), any_at_least(6), total_at_most(9)])
@pytest.mark.parametrize("dice", [1, 2, 4])
def test_a_pools_odds_are_those_of_counting_every_throw(dice, read):
    counted = Counter(map(read, product(range(1, 7), repeat=dice)))
    assert odds(roll, dice, read) == {result: Fraction(ways, 6**dice) for result, ways in counted.items()}


@pytest.mark.parametrize("shots", [1, 3, 15])
def test_a_volley_agrees_exactly_with_icepool(shots):
    one = ((icepool.d6 >= 4) & (icepool.d6 < 5)).if_else(icepool.d(3), 0)
    volley = shots @ one
    assert odds(shot, 0, times=shots) == {each: volley.probability(each) for each in volley.outcomes()}


def test_cached_odds_equal_flat_odds():
    assert odds(shot, 0, times=3) == odds_of(lambda: inlined(Call(shot, (0,), times=3).run()))


def test_each_policy_has_its_own_cached_odds():
    def gamble():
        dice = yield from choose("ann", "topic", "rule", "How many?", [Pick("One", 1), Pick("Two", 2)])
        return (yield Call(roll, (dice, total)))

    assert chance(odds(gamble), int) == Fraction(7, 2)
    assert chance(odds(gamble, policy=lambda choice: 1), int) == 7


def test_a_chance_is_shown_both_rounded_and_exact():
    assert Chance.of(Fraction(5, 16)) == Chance(p=0.3125, exact="5/16")
