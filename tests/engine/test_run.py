from dataclasses import replace
from fractions import Fraction

import pytest

from tests.engine.toy import luck
from timescoop.engine.dice import ScriptedDice
from timescoop.engine.events import Event, Modifier
from timescoop.engine.requests import Call, Roll, Stake, count_at_least, either, total
from timescoop.engine.rerolls import throw
from timescoop.engine.run import Diverged, Run


def hit_then_wound(rerolls, wound_on=5):
    yield Event("aim", "Ann takes aim.")
    hits, rerolls = yield Call(throw, (Roll(2, count_at_least(4), "hit", "to hit", "ann"), rerolls))
    if not hits:
        return 0
    return (
        yield from throw(Roll(hits, count_at_least(wound_on), "wound", "to wound", "ann", f"{wound_on}+"), rerolls)
    )[0]


def attack(stake=None, wound_on=5):
    yield Roll(1, total, "before", "initiative")
    return (yield Call(hit_then_wound, ((luck("ann"),), wound_on), stake=stake))


def dice(*more):
    return ScriptedDice(("initiative", 3), ("to hit", 2, 6), *more)


WOUNDS = Stake("it is wounded", "target", True, lambda wounds: wounds > 0)


def test_a_roll_is_logged_with_its_faces_modifiers_and_rule():
    def rule():
        cover = Modifier(-1, "cover", "cover")
        yield Roll(1, count_at_least(5), "hit", "to hit", "ann", "5+", either("a hit", "a miss"), (cover,))
        yield Roll(1, total, "hide", "hiding place", secret=True)

    shown, hidden = Run(rule(), ScriptedDice(("to hit", 4), ("hiding place", 2))).events
    assert (shown.rule, shown.text, shown.thrown.faces) == ("hit", "To hit: a miss.", (4,))
    assert [modifier.because for modifier in shown.thrown.modifiers] == ["cover"]
    assert (shown.visible_to("ann"), hidden.visible_to("ann")) == (True, False)


def test_a_question_gives_the_odds_either_way_from_the_dice_already_thrown():
    run = Run(attack(WOUNDS), dice(("to wound", 1)))
    assert run.question.outlook(0) == Fraction(1, 3)
    assert run.question.outlook(1) == (Fraction(1, 3) + Fraction(5, 9)) / 2
    run.pick(0)
    assert (run.question.outlook(0), run.question.outlook(1)) == (0, Fraction(1, 3))


def test_a_question_shows_the_gravest_stake_that_it_can_change():
    run = Run(attack(Stake("it falls", "target", True, lambda wounds: wounds > 1, WOUNDS)), dice(("to wound", 1)))
    assert (run.question.stake.text, run.question.outlook(1)) == ("it falls", Fraction(1, 18))
    run.pick(0)
    assert run.question.stake.text == "it is wounded"


def test_saved_answers_bring_a_rule_back_to_its_question_without_throwing():
    run = Run(attack(), dice(("to wound", 1)))
    run.pick(0)
    again = Run(attack(), ScriptedDice(), run.answers)
    assert (again.question.choice.prompt, again.events) == (run.question.choice.prompt, run.events)


def test_answers_that_no_longer_fit_are_not_misread():
    run = Run(attack(), dice(("to wound", 1)))
    run.pick(0)
    answers = run.answers
    for rule, earlier in [
        (attack(wound_on=3), answers),
        (attack(), [replace(answers[0], faces=None, pick=0)]),
        (attack(), [*answers, replace(answers[2], met="another question")]),
    ]:
        with pytest.raises(Diverged):
            Run(rule, ScriptedDice(), earlier)


def test_saved_answers_that_run_out_before_a_roll_leave_it_unthrown():
    run = Run(attack(), dice(("to wound", 1)))
    again = Run(attack(), ScriptedDice(), run.answers[:1])
    assert (again.roll.why, again.events) == ("to hit", run.events[:2])
