"""Re-rolls that are free, take every die, or serve only some rolls."""

import pytest

from tests.engine.toy import first_reroll, luck
from timescoop.engine.dice import ScriptedDice
from timescoop.engine.records import replace
from timescoop.engine.requests import Roll, count_at_least, either, total, total_at_most
from timescoop.engine.rerolls import FREE_TOPIC, Reroll, throw
from timescoop.engine.run import Run, play

ANN = luck("ann")
SECOND_GO = Reroll("ann", "ann", "a second go", "again", whole=True)
NERVE = Roll(2, total_at_most(7), "test", "nerve", "ann")


def to_hit(dice=1, seat="ann"):
    return Roll(dice, count_at_least(4), "hit", "to hit", seat)


def offered(roll, rerolls, *faces):
    question = Run(throw(roll, rerolls), ScriptedDice((roll.why, *faces))).question
    return [pick.label for pick in question.choice.picks if pick.value] if question else []


@pytest.mark.parametrize(("rollers", "own", "others"), [("any", 1, 1), ("own", 1, 0), ("others", 0, 1)])
def test_a_reroll_may_serve_only_ones_own_dice_or_only_the_other_sides(rollers, own, others):
    lent = (replace(ANN, rollers=rollers),)
    assert (len(offered(to_hit(), lent, 1)), len(offered(to_hit(seat="bob"), lent, 6))) == (own, others)


def test_a_reroll_for_other_rolls_is_not_offered_and_does_not_stand_in_the_way():
    wounding = Reroll("ann", "ann", "a sharp blade", "blade", only=("to wound",))
    assert offered(to_hit(), (wounding,), 1) == []
    assert offered(to_hit(), (wounding, ANN), 1) == ["Re-roll the 1 with ann's luck"]
    assert offered(replace(to_hit(), why="to wound"), (wounding,), 1) == ["Re-roll the 1 with a sharp blade"]


def test_a_free_reroll_comes_before_luck_and_is_taken_by_default():
    lent, dice = (ANN, Reroll("ann", "ann", "skill", "skill", free=True)), (("to hit", 1), ("to hit, again", 5))
    assert Run(throw(to_hit(), lent), ScriptedDice(*dice)).question.choice.topic == FREE_TOPIC
    assert play(throw(to_hit(), lent), ScriptedDice(*dice)) == (1, (ANN,))


def test_the_question_says_what_was_rolled_and_what_is_left_to_spend():
    roll = replace(to_hit(), says=either("a hit", "a miss"))
    run = Run(throw(roll, (replace(ANN, note="Ann has 2 Luck."),)), ScriptedDice(("to hit", 3), ("to hit, again", 4)))
    assert run.question.choice.prompt == "To hit: rolled 3, a miss. Roll a die again? Ann has 2 Luck."
    run.pick(1)
    assert run.events[-1].text == "To hit, again: ann's luck turns the 3 into a 4: a hit."


def test_the_die_with_the_best_prospects_is_offered_first():
    """Needing 7 or less, a 3 that is kept leaves four good faces, and a 5 only two."""
    assert offered(NERVE, (ANN,), 3, 5) == ["Re-roll the 5 with ann's luck", "Re-roll the 3 with ann's luck"]


def test_a_die_is_offered_even_if_only_a_one_would_help_and_never_for_a_face_that_it_lacks():
    assert offered(NERVE, (ANN,), 6, 6) == ["Re-roll the 6 with ann's luck"]
    assert offered(Roll(1, total, "run", "distance", "ann"), (ANN,), 6) == []


@pytest.mark.parametrize(
    ("limit", "faces", "is_offered"), [(7, (4, 4), True), (7, (3, 4), False), (2, (3, 4), True), (1, (3, 4), False)]
)
def test_a_second_go_is_only_for_a_failure_that_could_have_passed(limit, faces, is_offered):
    roll = replace(NERVE, read=total_at_most(limit))
    assert offered(roll, (SECOND_GO,), *faces) == ["Roll again with a second go"] * is_offered


def test_one_hit_of_two_is_no_failure_for_the_roller_and_the_opponent_has_a_success_rolled_again():
    assert offered(to_hit(2), (SECOND_GO,), 1, 6) == []
    assert offered(NERVE, (replace(SECOND_GO, seat="bob"),), 3, 4) == ["Roll again with a second go"]
    assert offered(NERVE, (replace(SECOND_GO, seat="bob"),), 4, 4) == []


def test_a_second_go_takes_both_dice_and_cannot_follow_a_reroll_of_one():
    """SK-CAST-RULING-5"""
    dice = ScriptedDice(("nerve", 6, 6), ("nerve, again", 5, 2))
    assert play(throw(NERVE, (SECOND_GO,)), dice, first_reroll) == (True, ())
    run = Run(throw(NERVE, (ANN, SECOND_GO)), ScriptedDice(("nerve", 6, 6), ("nerve, again", 6)))
    run.pick([pick.label for pick in run.question.choice.picks].index("Re-roll the 6 with ann's luck"))
    assert run.result == (False, (SECOND_GO,))
