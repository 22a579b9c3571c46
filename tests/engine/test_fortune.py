"""What is recorded of how a throw fell, against sums done by hand or by icepool."""

from dataclasses import astuple
from itertools import product

import icepool
import pytest

from tests.engine.toy import luck
from timescoop.engine.dice import ScriptedDice
from timescoop.engine.fortune import judge
from timescoop.engine.requests import Roll, any_at_least, best_plus, count_at_least, total, total_at_most
from timescoop.engine.rerolls import Reroll, throw
from timescoop.engine.run import Run


def roll(dice, read, **changes):
    return Roll(dice, read, "rule", "why", **{"seat": "ann", **changes})


@pytest.mark.parametrize(
    ("made", "faces", "got", "peer"),
    [
        (roll(3, count_at_least(5)), (5, 6, 1), 2, 3 @ (icepool.d6 >= 5)),
        (roll(20, count_at_least(8), sides=10), (8, *[1] * 19), 1, 20 @ (icepool.d10 >= 8)),
        (roll(2, total_at_most(7)), (1, 2), 1, 2 @ icepool.d6 <= 7),
        (roll(2, total_at_most(7)), (6, 6), 0, 2 @ icepool.d6 <= 7),
        (roll(20, any_at_least(10), sides=10), (9,) * 20, 0, icepool.d10.highest(20) >= 10),
        (roll(3, best_plus(2)), (1, 4, 2), 6, icepool.d6.highest(3) + 2),
        (roll(3, total), (1, 4, 2), 7, 3 @ icepool.d6),
        (roll(1, total, worth=lambda face: face >= 5), (6,), 1, icepool.d6 >= 5),
    ],
)
def test_a_throw_is_set_against_its_exact_mean_and_variance(made, faces, got, peer):
    fortune = judge(made, faces)
    assert (fortune.got, fortune.expected, fortune.variance) == (got, float(peer.mean()), float(peer.variance()))


def test_a_die_from_worst_to_best_weighs_as_much_as_one_success():
    weights = [judge(made, (4,) * made.dice).weight for made in (roll(3, count_at_least(4)), roll(3, total))]
    assert weights == [1, 1 / 5]
    assert judge(roll(1, count_at_least(4), unwanted=True), (6,)).weight == -1


@pytest.mark.parametrize(
    "made",
    [
        roll(1, total, lot=True, sides=360),
        roll(1, total, worth=None),
        roll(1, total, seat=None),
        roll(1, count_at_least(7)),
        roll(2, tuple),
        roll(20, min, sides=10),
    ],
    ids=["a direction", "neither good nor bad", "nobody's", "hopeless", "no number", "too many ways to count"],
)
def test_some_throws_are_not_judged(made):
    assert judge(made, (1,) * made.dice) is None


def rerolled(made, reroll, first, second):
    run = Run(throw(made, (reroll,)), ScriptedDice(("why", *first), ("why, again", *second)))
    if run.question:
        run.pick(1)
    return [event.fortune for event in run.events]


def test_a_reroll_is_judged_by_what_it_changes_given_the_dice_kept():
    first, second = rerolled(roll(2, total_at_most(7)), luck("ann"), (6, 3), (2,))
    assert astuple(first) == pytest.approx((0, 21 / 36, 21 * 15 / 36**2, 1))
    # Beside the 3, four faces of six pass.
    assert astuple(second) == pytest.approx((1, 4 / 6, 8 / 36, 1))


def test_a_hit_that_the_enemy_has_rolled_again_is_not_counted_twice():
    first, second = rerolled(roll(3, count_at_least(4)), luck("bob"), (4, 5, 1), (2,))
    assert (first.got, first.expected, second.got, second.expected) == (2, 1.5, -1, -0.5)


@pytest.mark.parametrize("reroll", [luck("ann"), luck("bob"), Reroll("ann", "ann", "all", "luck", whole=True)])
def test_spending_rerolls_makes_nobody_lucky_on_average(reroll):
    again = list(product(range(1, 7), repeat=2 if reroll.whole else 1))
    games = [
        rerolled(roll(2, total_at_most(6)), reroll, *each) for each in product(product(range(1, 7), repeat=2), again)
    ]
    surpluses = [sum(each.got - each.expected for each in game) for game in games]
    assert any(len(game) == 2 for game in games)
    assert sum(surpluses) == pytest.approx(0, abs=1e-9)
    assert sum(each**2 for each in surpluses) == pytest.approx(sum(each.variance for game in games for each in game))
