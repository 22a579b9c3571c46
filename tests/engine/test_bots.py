from collections import Counter
from types import SimpleNamespace

import pytest

from tests.engine.toy import Race, Score
from timescoop.engine.bots import RandomBot, bot_stream, play_bot, play_out
from timescoop.engine.decisions import Reply
from timescoop.engine.dice import ScriptedDice, SeededDice
from timescoop.engine.errors import BadInput
from timescoop.engine.match import Match


def raises(error):
    def decide(view, decision):
        raise error

    return decide


@pytest.mark.parametrize(
    ("decide", "told"),
    [
        (raises(KeyError("oops")), "failed (KeyError)"),
        (raises(BadInput("A point is two whole numbers.", "Round them.")), "(A point is two whole numbers.)"),
        (raises(TimeoutError()), "too long"),
        (lambda view, decision: "cheat", "illegal move (There is no such move.)"),
        (lambda view, decision: None, "illegal move"),
        (lambda view, decision: Reply(0), "illegal move"),
    ],
)
def test_a_bot_that_fails_gets_a_logged_legal_fallback(decide, told):
    match = Match(Race(), Score(lucky=[]), ScriptedDice(("to score", 6)))
    note, move, _ = play_bot(match, "ann", SimpleNamespace(decide=decide))
    assert (note.rule, move.rule) == ("fallback", "throw")
    assert told in note.text
    assert match.state.points["ann"] == 1


def test_a_bot_is_given_its_seats_view_and_never_the_state():
    seen = []
    bot = SimpleNamespace(decide=lambda view, decision: seen.append(view.secret) or "pass")
    play_bot(Match(Race(), Score(), ScriptedDice()), "ann", bot)
    assert seen == [None]


def test_the_random_bot_picks_evenly_and_passes_over_an_empty_group():
    bot, decision = RandomBot(bot_stream(1, "ann")), Race().decision(Score(), "ann")
    picked = Counter(bot.decide(None, decision) for _ in range(1000))
    assert set(picked) == {"throw", "pass"}
    assert 440 < picked["throw"] < 560


def test_bots_play_to_the_end_and_one_seed_gives_one_log():
    def game(seed):
        match = Match(Race(), Score(), SeededDice(seed))
        events = play_out(match, {seat: RandomBot(bot_stream(seed, seat)) for seat in ("ann", "bob")})
        assert match.state.points[match.result.winner] == 3
        return events

    assert game(5) == game(5) != game(6)
