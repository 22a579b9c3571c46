"""Sheets that are filed, who scouts, which weapon is meant, and what is told after a roll."""

import pytest

from tests.twilight.tabled import ANN, REFEREE, ask, begin, character, rolled, rule, rules_logged, sheet, texts
from timescoop import twilight
from timescoop.tables import showing
from timescoop.twilight import Refusal

KIT = sheet("Kit", "Ann", {"Mechanic": 4, "Rifle": 6}, weapons=["AK-74", "Knife"])
LEE = sheet("Lee", "Bob", {"Mechanic": 8})


def test_nobody_learns_by_watching_one_who_is_unskilled():
    """TW-WATCH-ratio"""
    table = begin(sheet("Kit"), sheet("Max"))
    rolled(table, "kit", "Average: Mechanic or STR", 1)
    with pytest.raises(Refusal):
        rule(table, "watch", who="kit", watchers=["max"])


def test_observation_one_scouts_before_none_at_all():
    """TW-WATCH-group-level"""
    table = begin(sheet("Max"), sheet("Kit", skills={"Observation": 1}))
    rule(table, "scout", who=["max", "kit"])
    assert "Kit" in texts(table)[-1]


def test_an_opponent_is_named_in_the_workings_only_if_one_of_the_party():
    table = begin(KIT, LEE)
    rule(table, "add", sheets=[sheet("Spy", skills={"Mechanic": 8})], party=False)
    friend, stranger = (ask(table, "rank", task="Average: Mechanic", against=id).rows[-1] for id in ("lee", "spy"))
    assert "Lee's Mechanic 8" in friend.prospect.workings[0]
    assert "the opponent's Mechanic 8" in stranger.prospect.workings[0]


def test_a_character_keeps_their_player_when_only_the_side_is_given():
    table = begin(KIT)
    rule(table, "recast", who="kit", party=True)
    assert (character(table, "kit").player, [line for line in texts(table) if "played by" in line]) == (ANN, [])


def test_only_the_referee_is_told_that_a_new_sheets_points_are_ignored():
    table = begin(KIT)
    rule(table, "add", sheets=[KIT | {"strength": 9, "experience": 3}])
    assert "keeps the points" in texts(table)[-1]
    assert "keeps the points" not in texts(table, ANN)[-1]


def test_half_the_best_language_serves_for_the_one_that_is_meant_and_for_no_other():
    """TW-RULING-17"""
    assert twilight.odds("lang-identify", {"Language (Polish)": 8}, language="Hungarian").target is None


def test_each_stage_of_a_job_cites_its_own_difficulty():
    """TW-TASK-stages"""
    table = begin(KIT)
    rolled(table, "kit", "Easy: Mechanic then Difficult: Mechanic", 1, 1)
    assert [line.rule for line in showing.log(table, REFEREE) if line.thrown] == ["TW-TASK-easy", "TW-TASK-difficult"]


def test_one_who_cannot_even_try_to_float_sinks():
    """TW-SWIM-sink"""
    table = begin(sheet("Max"))
    rolled(table, "max", "swim-float", difficulty="Impossible")
    assert "TW-SWIM-sink" in rules_logged(table)
