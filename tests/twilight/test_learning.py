"""The edges of earning, spending, watching and teaching."""

import pytest

from tests.twilight.tabled import (
    ANN,
    ask,
    begin,
    character,
    play,
    points,
    rolled,
    rule,
    rules_logged,
    sheet,
    texts,
    view,
)
from timescoop.twilight import Refusal

SKILLS = {"Mechanic": 4, "Electronics": 6, "Rifle": 8, "Instruction": 5, "Chemistry": 1}
KIT = sheet("Kit", "Ann", SKILLS, weapons=["AK-74", "Knife"])


def school(*others, **house):
    table = begin(KIT, sheet("Lee"), *others, **house)
    rule(table, "lull")
    return table


def feat(table):
    return ask(table, "awards").proposals[0].award.feat


def test_only_an_outstanding_shot_or_blow_is_a_feat():
    """TW-INIT-bonus"""
    table = school()
    rolled(table, "kit", "Average: Electronics", 1)
    rolled(table, "kit", "fire", 5, difficulty="Average")
    assert not feat(table)
    rolled(table, "kit", "fire", 4, difficulty="Average")
    assert feat(table)


def test_the_awards_are_read_out_with_initiative_points_apart():
    """TW-XP-base, TW-XP-play-bonus, TW-INIT-firefight"""
    table = school()
    rule(table, "awards", awards=[{"who": "kit", "play": True, "firefight": True}])
    assert texts(table)[-1].startswith("Kit gains 2 points and 1 Initiative point: ")


@pytest.mark.parametrize(
    ("kind", "move", "words"),
    [
        ("awards", {"awards": [{"who": "kit"}, {"who": "Kit"}]}, "in the awards twice"),
        ("awards", {"awards": [{"who": "spy"}]}, "Spy is not in the party"),
        ("tick", {"who": "kit", "skill": "Mechanic", "on": False}, "Mechanic is not ticked"),
        ("lull", {}, "already a lull"),
        ("buy", {"who": "kit", "expertise": {"Knife": 1}}, "not a rifle or a pistol"),
        ("teach", {"who": "kit", "subject": "Mechanic", "students": ["spy"]}, "Spy is not in the party"),
    ],
)
def test_what_would_count_twice_or_for_a_stranger_is_refused(kind, move, words):
    table = school()
    rule(table, "add", sheets=[sheet("Spy")], party=False)
    with pytest.raises(Refusal, match=words):
        rule(table, kind, **move)


@pytest.mark.parametrize(
    ("held", "basket", "cited"),
    [
        ({"initiative": 1, "initiative_points": 4}, {"levels": {"Initiative": 2}}, "TW-INIT-cost"),
        ({"experience": 5}, {"levels": {"Mechanic": 5}}, "TW-XP-cost"),
        ({"skill_points": {"Tracking": 1}}, {"levels": {"Tracking": 1}}, "TW-NEW-cost"),
        ({"experience": 10}, {"expertise": {"AK-74": 1}}, "TW-EXPERT-arms-cost"),
    ],
)
def test_exactly_enough_points_are_enough(held, basket, cited):
    table = begin(KIT | held)
    rule(table, "lull")
    play(table, ANN, "buy", who="kit", **basket)
    assert (points(table, "kit"), rules_logged(table)[-1]) == ((0, 0, 0, {}), cited)


def test_points_that_belong_to_the_rifle_skill_buy_no_expertise():
    """TW-RULING-28, TW-EXPERT-arms-cost"""
    table = begin(KIT | {"experience": 10, "skill_points": {"Rifle": 3}})
    rule(table, "lull")
    play(table, ANN, "buy", who="kit", expertise={"AK-74": 1})
    assert points(table, "kit") == (0, 0, 0, {"Small Arms (Rifle)": 3})


def test_the_house_ceiling_can_be_reached():
    """TW-RULING-30"""
    table = school(sheet("Max", skills={"Mechanic": 9}, experience=10), ceiling=True)
    rule(table, "buy", who="max", levels={"Mechanic": 10})
    assert character(table, "max").sheet.skills == {"Mechanic": 10}


@pytest.mark.parametrize(("skill", "watcher"), [("Mechanic", {"Mechanic": 2}), ("Chemistry", {})])
def test_exactly_twice_as_good_is_good_enough_to_learn_from_and_so_is_level_1(skill, watcher):
    """TW-WATCH-ratio, TW-WATCH-gain, TW-RULING-34"""
    table = school(sheet("Max", skills=watcher))
    rolled(table, "kit", f"Average: {skill}", 1)
    rule(table, "watch", who="kit", watchers=["max"])
    assert (points(table, "max")[3], "TW-WATCH-gain" in rules_logged(table)) == ({skill: 1}, True)


def test_of_two_skills_in_a_task_one_is_watched_and_only_by_the_party():
    """TW-RULING-34"""
    table = school()
    rule(table, "add", sheets=[sheet("Spy")], party=False)
    rolled(table, "kit", "Average: Mechanic and Electronics", 1)
    with pytest.raises(Refusal, match="Say which was watched"):
        rule(table, "watch", who="kit", watchers=["lee"])
    with pytest.raises(Refusal, match="not someone else in the party"):
        rule(table, "watch", who="kit", watchers=["spy"], skill="Mechanic")
    rule(table, "watch", who="kit", watchers=["lee"], skill="Electronics")
    assert points(table, "lee")[3] == {"Electronics": 1}


def test_two_points_that_are_earned_in_secret_both_come_with_the_awards():
    table = school()
    for skill in ("Mechanic", "Electronics"):
        rolled(table, "kit", f"Average: {skill}", 1, how="secret")
        rule(table, "watch", who="kit", watchers=["lee"], secret=True)
    rule(table, "awards", awards=[])
    assert points(table, "lee")[3] == {"Electronics": 1, "Mechanic": 1}


@pytest.mark.parametrize(
    ("students", "gain", "cited"),
    [(["lee", "max"], 3, "TW-TEACH-small-class"), (["lee", "max", "ned"], 1, "TW-TEACH-large-class")],
)
def test_level_1_is_enough_to_teach_beginners(students, gain, cited):
    """TW-TEACH-knows, TW-TEACH-lower"""
    table = school(sheet("Max"), sheet("Ned"))
    rule(table, "teach", who="kit", subject="Chemistry", students=students)
    with pytest.raises(Refusal, match="already has a class"):
        rule(table, "teach", who="kit", subject="Mechanic", students=["lee"])
    rule(table, "lesson", who="kit", days=7)
    rule(table, "roll", who="kit", dice=[5])
    assert (points(table, "lee")[3], cited in rules_logged(table)) == ({"Chemistry": gain}, True)


def test_a_bad_week_of_teaching_or_bad_scouting_is_no_catastrophe():
    """TW-RULING-33, TW-RULING-8: one die is all that is asked for."""
    table = school()
    rule(table, "teach", who="kit", subject="Mechanic", students=["lee"])
    rule(table, "lesson", who="kit", days=7)
    rule(table, "scout", who=["lee"])
    for who in ("kit", "lee"):
        rule(table, "roll", who=who, dice=[10])
    assert [each.outcome for each in view(table).calls] == ["failure", "failure"]
