from fractions import Fraction

from tests.engine.toy import first_reroll, luck
from timescoop.engine.dice import ScriptedDice
from timescoop.engine.odds import chance, odds
from timescoop.engine.requests import Roll, count_at_least, total_at_most
from timescoop.engine.rerolls import Reroll, throw
from timescoop.engine.run import Run

ANN, BOB = luck("ann"), luck("bob")


def to_hit(dice, **changes):
    return Roll(dice, count_at_least(4), "hit", "to hit", "ann", **changes)


def labels(run):
    return [pick.label for pick in run.question.choice.picks]


def test_three_dice_on_four_up_with_one_reroll_all_hit_five_times_in_sixteen():
    spread = odds(throw, to_hit(3), (ANN,), policy=first_reroll)
    assert chance(spread, lambda end: end[0] == 3) == Fraction(5, 16)
    assert chance(spread, lambda end: end[1] == (ANN,)) == Fraction(1, 8)


def test_by_default_no_reroll_is_spent():
    assert odds(throw, to_hit(1), (ANN, BOB)) == {(0, (ANN, BOB)): Fraction(1, 2), (1, (ANN, BOB)): Fraction(1, 2)}


def test_the_roller_is_asked_about_misses_and_then_the_opponent_about_hits():
    run = Run(throw(to_hit(3), (BOB, ANN)), ScriptedDice(("to hit", 1, 2, 6), ("to hit, again", 3)))
    assert labels(run) == ["Let it stand", "Re-roll the 1 with ann's luck"]
    run.pick(0)
    assert labels(run) == ["Let it stand", "Re-roll the 6 with bob's luck"]
    run.pick(1)
    assert run.result == (0, (ANN,))
    assert [event.thrown.again for event in run.events] == [False, True]


def test_no_die_is_rolled_a_third_time():
    spare = Reroll("ann", "cat", "the cat's luck", "luck")
    for face in (1, 6):
        run = Run(throw(to_hit(1), (ANN, spare, BOB)), ScriptedDice(("to hit", 2), ("to hit, again", face)))
        run.pick(1)
        assert (run.question, run.result) == (None, (face == 6, (spare, BOB)))


def test_only_a_die_that_could_change_the_outcome_is_offered():
    test = Roll(2, total_at_most(4), "test", "nerve", "ann")
    assert labels(Run(throw(test, (ANN,)), ScriptedDice(("nerve", 3, 6))))[1:] == ["Re-roll the 6 with ann's luck"]
    assert Run(throw(test, (ANN,)), ScriptedDice(("nerve", 4, 6))).result == (False, (ANN,))


def test_a_roller_who_does_not_want_the_outcome_is_asked_about_successes():
    roll = to_hit(2, unwanted=True)
    assert labels(Run(throw(roll, (ANN,)), ScriptedDice(("to hit", 1, 5))))[1:] == ["Re-roll the 5 with ann's luck"]
