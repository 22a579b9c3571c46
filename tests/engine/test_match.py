import json
from fractions import Fraction

import pytest

from tests.engine.toy import Race, Score
from timescoop.engine.decisions import Reply
from timescoop.engine.dice import ScriptedDice, SeededDice
from timescoop.engine.errors import BadInput, IllegalMove, NotYourTurn
from timescoop.engine.match import Match


def asking_bob():
    """Ann has thrown a 5, and Bob may have it thrown again."""
    match = Match(Race(), Score(), ScriptedDice(("to score", 5), ("to score, again", 1)))
    match.play("ann", "throw")
    return match


def test_a_question_interrupts_one_seats_move_to_ask_the_other():
    match = asking_bob()
    assert match.due() == ["bob"]
    assert [match.question.outlook(pick) for pick in (0, 1)] == [1, Fraction(1, 2)]
    assert [event.rule for event in match.play("bob", Reply(1))] == ["luck"]
    assert (match.state.points["ann"], match.state.lucky) == (0, ["ann"])


@pytest.mark.parametrize(
    ("seat", "move", "error"),
    [
        ("ann", Reply(0), NotYourTurn),
        ("bob", "throw", IllegalMove),
        ("bob", Reply(2), IllegalMove),
        ("bob", Reply(-1), IllegalMove),
    ],
)
def test_a_refused_move_changes_nothing(seat, move, error):
    match = asking_bob()
    before = match.save()
    with pytest.raises(error):
        match.play(seat, move)
    assert match.save() == before


@pytest.mark.parametrize("pick", ["1", True, 0.5, None])
def test_a_reply_needs_a_whole_number(pick):
    with pytest.raises(BadInput, match="whole number"):
        asking_bob().read_move({"kind": "reply", "pick": pick})


def test_an_any_moment_move_waits_for_the_question_to_be_answered():
    match = asking_bob()
    assert match.play("ann", "wave") == []
    assert [event.text for event in match.play("bob", Reply(0))] == ["ann: wave."]


def test_a_saved_question_is_asked_again_with_no_new_dice_or_log_lines():
    saved = json.loads(json.dumps(asking_bob().save()))
    match = Match(Race(), Score(), ScriptedDice())
    assert match.restore(saved) == []
    assert match.save() == saved
    assert match.play("bob", Reply(0)) == []
    assert match.state.points == {"ann": 1, "bob": 0}


def test_a_saved_move_that_meets_a_different_request_returns_to_its_start_and_the_log_says_so():
    match = Match(Race(needed=5), Score(), ScriptedDice())
    (note,) = match.restore(asking_bob().save())
    assert "returns to its start" in note.text
    assert (match.state, match.question, match.due()) == (Score(), None, ["ann"])


def test_asking_for_odds_does_not_change_later_dice():
    def log(curious):
        match, events, questions = Match(Race(), Score(), SeededDice(3)), [], 0
        while match.result is None:
            if match.question and curious:
                questions += match.question.outlook(0) != match.question.outlook(1)
            events += match.play(match.due()[0], Reply(0) if match.question else "throw")
        return events, questions

    (plain, _), (watched, questions) = log(False), log(True)
    assert questions >= 3
    assert watched == plain


def test_no_move_is_taken_once_the_game_is_over():
    match = Match(Race(), Score(points={"ann": 3, "bob": 0}), ScriptedDice())
    with pytest.raises(NotYourTurn, match="over"):
        match.play("ann", "wave")
