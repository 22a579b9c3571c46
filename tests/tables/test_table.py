from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from tests.tables.seated import begin, due, new_table, play, play_any, play_option, reopened, seen
from timescoop.engine.errors import IllegalMove, NotYourTurn
from timescoop.tables.errors import Stale
from timescoop.tables.rewinding import undo
from timescoop.tables.seating import set_asks
from timescoop.tables.showing import explain, log, status

POSITION = ("view", "decision", "due", "result", "interjections")


def seqs(table):
    return {seat: status(table, seat, options=False).seq for seat in ("heroes", "monsters")}


def until_a_luck_question(table, random):
    set_asks(table, "heroes", {"reroll": "always"})
    while not ((decision := status(table, "heroes", options=False).decision) and decision.question):
        play_any(table, random)
    return decision


def test_a_seat_s_seq_changes_when_it_moves_and_not_when_the_other_does(tmp_path):
    table = new_table(tmp_path)

    play_option(table, "Deploy as shown")

    assert seqs(table) == {"heroes": 1, "monsters": 0}


def test_one_move_sent_from_many_tabs_at_once_applies_once(tmp_path):
    table = new_table(tmp_path)

    with ThreadPoolExecutor(8) as tabs:
        sent = [tabs.submit(table.play, "heroes", 0, {"kind": "arrange", "layout": 1}) for _ in range(8)]

    assert sorted(type(each.exception()).__name__ for each in sent) == ["NoneType"] + ["Stale"] * 7
    assert seqs(table)["heroes"] == 1


def test_a_move_out_of_turn_is_refused_as_that_even_if_it_is_nonsense(tmp_path):
    table = new_table(tmp_path)

    for move in ({"kind": "ready"}, {"kind": "nonsense"}):
        with pytest.raises(NotYourTurn):
            table.play("monsters", 0, move)


def test_move_undo_move_undo_returns_to_the_position_at_every_step_of_a_game(tmp_path):
    table, random, undone, refused = new_table(tmp_path, seed=4), Random(4), 0, 0
    for _ in range(70):
        seat, before, logged = due(table), seen(table, *POSITION), len(log(table, "heroes"))
        for _ in range(2):
            play_any(table, random)
            if not status(table, seat, options=False).can_undo:
                break
            undo(table, seat, seqs(table)[seat])
            assert seen(table, *POSITION) == before
            undone += 1
        else:
            play_any(table, random)
            continue
        after_a_roll = '"question":{' in "".join(before)
        assert after_a_roll or any(
            line.thrown or line.rule == "SK-SCEN-swarm-hidden" for line in log(table, "heroes", logged)
        )
        with pytest.raises(IllegalMove, match="once a die is rolled"):
            undo(table, seat, seqs(table)[seat])
        refused += 1
    assert undone > 20
    assert refused > 10


def test_several_quiet_moves_can_be_taken_back_in_turn_even_after_a_restart(tmp_path):
    table = new_table(tmp_path)
    start = seen(table, *POSITION)
    play(table, {"kind": "arrange", "layout": 1})
    play(table, {"kind": "deploy", "model": "soldier-1", "to": [2400, 2700]})

    table = reopened(tmp_path, table)
    undo(table, "heroes", 2)
    undo(table, "heroes", 3)

    assert seen(table, *POSITION) == start
    assert not status(table, "heroes").can_undo


def test_a_move_that_shows_a_marker_cannot_be_taken_back(tmp_path):
    table = begin(new_table(tmp_path))
    while True:
        seat, logged = due(table), len(log(table, "heroes"))
        labels = [each.label for each in status(table, seat).decision.options]
        play_option(table, next(words for words in ("to marker", "towards marker", "") if words in "".join(labels)))
        lines = log(table, "heroes", logged)
        if any(line.rule == "SK-SCEN-swarm-hidden" for line in lines) and not any(line.thrown for line in lines):
            break

    assert not status(table, seat).can_undo


def test_a_restart_at_any_step_finds_the_same_game_and_rolls_the_same_dice(tmp_path):
    steady, restarted = new_table(tmp_path / "a", seed=9), new_table(tmp_path / "b", seed=9)
    for table in (steady, restarted):
        set_asks(table, "heroes", {"reroll": "always", "followers": "always"})
    questions = 0
    for step in range(70):
        restarted = reopened(tmp_path / "b", restarted)
        assert seen(restarted) == seen(steady)
        questions += '"question":{' in seen(steady)[0]
        for table in (steady, restarted):
            play_any(table, Random(step))

    assert log(restarted, "heroes") == log(steady, "heroes")
    assert questions > 2


def test_luck_is_offered_with_the_odds_either_way(tmp_path):
    decision = until_a_luck_question(begin(new_table(tmp_path)), Random(0))

    assert decision.question.topic == "reroll"
    assert decision.options[0].label == "Let it stand"
    assert all(option.chance for option in decision.options)


def test_surprise_during_a_question_waits_for_the_gap_and_survives_a_restart(tmp_path):
    table = begin(new_table(tmp_path))
    until_a_luck_question(table, Random(0))

    play(table, status(table, "heroes").interjections[0].move, "heroes")
    table = reopened(tmp_path, table)
    assert not status(table, "heroes").interjections
    assert "SK-OWN-doctor-surprise" not in [line.rule for line in log(table, "heroes")]
    while status(table, "heroes", options=False).decision.question:
        play_option(table, "Let it stand")

    assert status(table, "heroes").decision.prompt == "The Doctor has 2 actions left."


def test_surprise_in_the_enemy_phase_replaces_the_enemy_s_decision(tmp_path):
    table = begin(new_table(tmp_path))
    while due(table) == "heroes":
        play_option(table, "End your phase")
    before = seqs(table)

    play(table, status(table, "heroes").interjections[0].move, "heroes")

    assert due(table) == "heroes"
    with pytest.raises(Stale):
        table.play("monsters", before["monsters"], {"kind": "end"})


def test_a_flag_asks_about_one_move_only(tmp_path):
    table = begin(new_table(tmp_path))
    while due(table) != "heroes":
        play_option(table, "End your phase")
    pose = {"kind": "pose", "facing": 90}

    play(table, {**pose, "model": "the-brigadier"}, ask=["followers"])
    assert status(table, "heroes").decision.question.topic == "followers"
    play_option(table, "Nobody")
    play(table, {**pose, "model": "the-doctor"})

    assert status(table, "heroes").decision.question is None
    assert "The Doctor leads" in log(table, "heroes")[-2].text


def test_asking_for_odds_and_options_leaves_the_dice_alone(tmp_path):
    curious, plain = begin(new_table(tmp_path / "a")), begin(new_table(tmp_path / "b"))
    for step in range(25):
        seat = due(curious)
        for model in status(curious, seat).view.models[step % 4 :: 4]:
            explain(curious, seat, {"model": model.id})
            explain(curious, seat, {"model": model.id, "at": [2400, 2400]})
        for table in (curious, plain):
            play_any(table, Random(step))

    assert log(curious, "heroes") == log(plain, "heroes")
    assert sum(line.thrown is not None for line in log(plain, "heroes")) > 5
