"""Dice that a person throws, and rules that are run with no log."""

from fractions import Fraction

import pytest

from timescoop.engine.dice import DiceNeeded, ScriptedDice, ScriptError, SeededDice, TypedDice
from timescoop.engine.odds import odds
from timescoop.engine.requests import Call, Pick, Roll, best_plus, choose, total
from timescoop.engine.run import Diverged, Run, hurry

TWO_DICE = Roll(2, total, "rule", "range")


def roll(request):
    return (yield request)


def test_typed_dice_come_first_and_only_a_seed_throws_more():
    seeded, bare = TypedDice([(2, 5)], seed=7), TypedDice([(2, 5)])
    assert [seeded.throw(TWO_DICE), seeded.throw(TWO_DICE)] == [(2, 5), SeededDice(7).throw(TWO_DICE)]
    assert bare.throw(TWO_DICE) == (2, 5)
    with pytest.raises(DiceNeeded, match="Another roll is needed: range"):
        bare.throw(TWO_DICE)


@pytest.mark.parametrize("faces", [(3, 7), (0, 3)])
def test_one_face_that_no_die_bears_spoils_a_scripted_throw(faces):
    with pytest.raises(ScriptError):
        ScriptedDice(("range", *faces)).throw(TWO_DICE)


@pytest.mark.parametrize(("typed", "result"), [((2, 5), 7), (None, 2)])
def test_the_log_marks_only_the_dice_that_were_typed(typed, result):
    run = Run(roll(TWO_DICE), ScriptedDice(("range", 1, 1)), is_typed=lambda roll: True)
    run.throw(typed)
    assert (run.result, run.events[0].thrown.typed) == (result, typed is not None)


def test_saved_answers_that_outlast_their_rule_are_not_taken_for_its_own():
    answers = Run(roll(TWO_DICE), ScriptedDice(("range", 2, 5))).answers
    with pytest.raises(Diverged):
        Run(roll(TWO_DICE), ScriptedDice(), answers * 2)


def test_a_rule_that_is_hurried_takes_each_default_and_follows_its_calls():
    def charge():
        bonus = yield from choose("ann", "topic", "rule", "How fast?", [Pick("Walk", 10), Pick("Run", 20)])
        return bonus + (yield Call(roll, (TWO_DICE,)))

    assert hurry(charge(), ScriptedDice(("range", 2, 5))) == 10 + 7


def test_the_better_of_two_dice_plus_three_is_nine_on_eleven_throws_and_four_on_one():
    spread = odds(roll, Roll(2, best_plus(3), "rule", "opposed test"))
    assert (spread[9], spread[4]) == (Fraction(11, 36), Fraction(1, 36))
