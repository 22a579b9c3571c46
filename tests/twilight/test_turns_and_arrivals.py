"""Moves that come out of turn, rivals in a contest, and sheets that come and go."""

import pytest

from tests.twilight.tabled import ANN, ask, begin, play, rolled, rule, sheet, texts, view
from timescoop.campaign import state
from timescoop.twilight import Refusal

KIT = sheet("Kit", "Ann", {"Lockpick": 3})
LEE = sheet("Lee", "Bob", {"Lockpick": 8})


@pytest.mark.parametrize(
    ("kind", "move", "words"),
    [
        ("roll", {}, "Kit has no roll to make"),
        ("contend", {}, "Kit has no roll to make in a contest"),
        ("swim", {"pace": "float"}, "Kit is not in the water"),
        ("lesson", {}, "Kit has no class"),
        ("watch", {"watchers": ["lee"]}, "not a success that anyone could learn from"),
    ],
)
def test_a_move_that_follows_on_from_another_is_refused_before_it(kind, move, words):
    with pytest.raises(Refusal, match=words):
        rule(begin(KIT, LEE), kind, who="kit", **move)


def test_a_roll_that_has_been_made_cannot_be_made_again():
    """TW-TASK-roll"""
    table = begin(KIT)
    rolled(table, "kit", "Average: Lockpick", 4)
    with pytest.raises(Refusal, match="Kit has no roll to make"):
        rule(table, "roll", who="kit", dice=[1])


def test_each_in_a_contest_rolls_once_a_round_with_the_tables_die_if_they_have_none():
    """TW-OPP-compete"""
    table = begin(KIT, LEE)
    rule(table, "contest", task="Average: Lockpick", who=["kit", "lee"])
    play(table, ANN, "contend", who="kit")
    assert [len(each.dice) for each in view(table).contests[0].entrants] == [1, 0]
    with pytest.raises(Refusal, match="Kit has no roll to make in a contest"):
        rule(table, "contend", who="kit", dice=[1])


@pytest.mark.parametrize(("levels", "names"), [([4], ["Rival"]), ([4, 6], ["Rival 1", "Rival 2"])])
def test_rivals_are_numbered_only_if_there_are_several(levels, names):
    table = begin(KIT)
    rule(table, "contest", task="Average: Lockpick", who=["kit"], rivals=levels)
    assert [each.name for each in view(table).contests[0].entrants] == ["Kit", *names]


def test_one_who_has_no_level_at_all_may_be_taught_by_one_who_has_1():
    """TW-TEACH-lower"""
    table = begin(sheet("Kit", skills={"Instruction": 2, "Lockpick": 1}), sheet("Max"))
    rule(table, "teach", who="kit", subject="Lockpick", students=["max"])
    assert [(each.subject, each.points) for each in view(table).classes] == [("Lockpick", 1)]


@pytest.mark.parametrize(
    ("sheets", "party", "line"),
    [
        ([KIT], True, "Kit joins the party."),
        ([KIT, LEE], True, "Kit and Lee join the party."),
        ([sheet("Spy")], False, "Spy joins the campaign."),
    ],
)
def test_newcomers_are_announced(sheets, party, line):
    table = begin()
    rule(table, "add", sheets=sheets, party=party)
    assert texts(table)[-1] == line


def test_each_sheet_that_is_replaced_is_told_of_and_so_is_one_that_is_removed():
    table = begin(KIT, LEE)
    rule(table, "add", sheets=[each | {"skills": {"Lockpick": 5}} for each in (KIT, LEE)])
    rule(table, "discard", who=["lee"])
    assert texts(table, ANN)[-3:] == [
        "Kit's sheet is replaced: Lockpick from 3 to 5.",
        "Lee's sheet is replaced: Lockpick from 8 to 5.",
        "Lee is removed from the campaign.",
    ]


def test_a_campaign_fills_to_its_limit_and_no_further(monkeypatch):
    monkeypatch.setattr(state, "MOST_CHARACTERS", 2)
    table = begin(KIT, LEE)
    with pytest.raises(Refusal, match="at most 2 characters"):
        rule(table, "add", sheets=[sheet("Max")])


def test_a_file_names_the_player_of_each_sheet_that_has_one():
    text = ask(begin(KIT, sheet("Max")), "write", who=["kit", "max"]).text
    assert [line for line in text.splitlines() if line.startswith("player")] == ['player = "Ann"']


def test_an_addition_to_the_book_is_told_only_the_first_time():
    table, lines = begin(), []
    for _ in range(2):
        rule(table, "define", additions={"skills": [{"name": "Juggling", "attribute": "AGL"}]})
        lines.append(texts(table).count("The book gains Juggling."))
    assert lines == [1, 1]


def test_one_who_is_simply_short_of_points_is_told_to_save_up():
    """TW-XP-cost. Level 4 costs 4."""
    table = begin(KIT | {"experience": 3})
    rule(table, "lull", on=True)
    with pytest.raises(Refusal, match="save up"):
        rule(table, "buy", who="kit", levels={"Lockpick": 4})
