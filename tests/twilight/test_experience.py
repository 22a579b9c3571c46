"""Ticks, awards, purchases, watching and teaching."""

import pytest

from tests.twilight.tabled import (
    ANN,
    amend,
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

SKILLS = {"Mechanic": 4, "Chemistry": 2, "Rifle": 6, "Swimming": 1}
KIT = sheet("Kit", "Ann", SKILLS, weapons=["AK-74", "M9"])


def proposal(table, who="kit"):
    return next(each.award for each in ask(table, "awards").proposals if each.award.who == who)


def in_a_lull(*sheets, **house):
    table = begin(*sheets, **house)
    rule(table, "lull")
    return table


def refused_whole(table, words, **basket):
    before = view(table), ask(table, "ledger", who="kit")
    with pytest.raises(Refusal, match=words):
        play(table, ANN, "buy", who="kit", **basket)
    assert (view(table), ask(table, "ledger", who="kit")) == before


def test_the_skills_that_a_roll_uses_are_ticked_and_others_by_hand():
    """TW-XP-used-skills"""
    table = begin(KIT)
    rolled(table, "kit", "Average: Mechanic or Chemistry", 5)
    rolled(table, "kit", "Average: STR + Swimming then Average: Chemistry", 7)
    play(table, ANN, "tick", who="kit", skill="rifle")
    assert character(table, "kit").ticks == ["Mechanic", "Swimming", "Small Arms (Rifle)"]
    play(table, ANN, "tick", who="kit", skill="Swimming", on=False)
    rule(table, "awards")
    assert (character(table, "kit").ticks, character(table, "kit").points.used) == (
        [],
        ["Mechanic", "Small Arms (Rifle)"],
    )


def test_an_evening_earns_a_point_unless_it_is_withheld_or_the_player_is_away():
    """TW-XP-base, TW-XP-play-bonus, TW-RULING-29"""
    table = begin(KIT, sheet("Lee", "Bob"), sheet("Max"))
    rule(table, "player", id="Bob", name="Bob", away=True)
    rule(table, "awards")
    assert [points(table, each)[0] for each in ("kit", "lee", "max")] == [1, 0, 1]
    rule(table, "awards", awards=[{"who": "kit", "base": False, "play": True}, {"who": "lee", "play": True}])
    assert [points(table, each)[:2] for each in ("kit", "lee", "max")] == [(1, 1), (2, 0), (0, 1)]


def test_a_bonus_is_proposed_for_danger_or_hard_work_and_never_for_what_is_easy():
    """TW-XP-skill-bonus, TW-XP-trivial"""
    table = begin(KIT)
    for _ in range(3):
        rolled(table, "kit", "Easy: Mechanic", 1)
        rolled(table, "kit", "chem-gunpowder", 1)
        rolled(table, "kit", "Average: Swimming", 1, routine=True)
    assert proposal(table).skills == ()
    rolled(table, "kit", "chem-dynamite", 3)
    for count in range(3):
        assert proposal(table).skills == ("Chemistry",), count
        rolled(table, "kit", "Average: Mechanic", 1)
    assert proposal(table).skills == ("Mechanic", "Chemistry")
    with pytest.raises(Refusal, match="has not used Tracking"):
        rule(table, "awards", awards=[{"who": "kit", "skills": ["Tracking"]}])
    rule(table, "awards")
    assert points(table, "kit") == (3, 0, 0, {})


def test_by_a_house_rule_a_bonus_serves_only_its_skill():
    """TW-XP-per-skill"""
    table = in_a_lull(KIT, per_skill=True)
    for skill in ("Mechanic", "Swimming"):
        rule(table, "tick", who="kit", skill=skill)
    rule(table, "awards", awards=[{"who": "kit", "skills": ["Mechanic", "mechanic"]}])
    assert points(table, "kit") == (1, 0, 0, {"Mechanic": 1})
    refused_whole(table, "costs 2 points, and there is 1", levels={"Swimming": 2})


def test_a_firefight_earns_everyone_one_initiative_point_and_a_fine_shot_another():
    """TW-INIT-firefight, TW-INIT-bonus, TW-RULING-31"""
    table = begin(KIT, sheet("Lee"))
    rolled(table, "kit", "fire", 1, difficulty="Average", routine=True)
    assert not proposal(table).firefight
    for _ in range(3):
        rolled(table, "kit", "fire", 2, difficulty="Average")
    rule(table, "awards")
    assert [points(table, each)[2] for each in ("kit", "lee")] == [2, 1]
    rule(table, "awards", awards=[{"who": "lee", "feat": True}])
    assert [points(table, each)[2] for each in ("kit", "lee")] == [2, 2]


def test_initiative_points_and_the_rest_do_not_mix():
    """TW-INIT-separate"""
    refused_whole(in_a_lull(KIT | {"experience": 50}), "No other points can buy it", levels={"Initiative": 2})
    refused_whole(in_a_lull(KIT | {"initiative_points": 50}), "there are none", levels={"Swimming": 2})


def test_nothing_is_bought_outside_a_lull():
    """TW-XP-lull"""
    refused_whole(begin(KIT | {"experience": 50}), "only in a lull", levels={"Swimming": 2})


@pytest.mark.parametrize(
    ("basket", "words"),
    [
        (
            {"levels": {"Swimming": 2, "Chemistry": 3, "Mechanic": 6}},
            "Mechanic from 4 to 6 costs 11 points, and there are 10",
        ),
        ({"levels": {"Mechanic": 4}}, "at level 4 already"),
        ({"levels": {"Strength": 6}}, "attribute, not a skill"),
        ({"levels": {"Tracking": 1}}, "Watch it used, or be taught it"),
        ({"levels": {"Pistol": 1}}, "is new to Kit"),
        ({"levels": {"Mechanic": 5, "mech": 5}}, "twice"),
        ({"expertise": {"AK-74": 2}}, "costs 22 points"),
        ({"expertise": {"AK-74": 4}}, "no expertise of level 4"),
        ({}, "Nothing is being bought"),
    ],
)
def test_a_purchase_that_cannot_be_made_is_refused_whole(basket, words):
    """TW-RULING-30, TW-NEW-access"""
    refused_whole(in_a_lull(KIT | {"experience": 15}), words, **basket)


def test_there_is_a_ceiling_only_by_a_house_rule():
    table = in_a_lull(sheet("Kit", "Ann", {"Mechanic": 10}, experience=23))
    play(table, ANN, "buy", who="kit", levels={"Mechanic": 11})
    amend(table, "house", ceiling=True)
    refused_whole(table, "above 10", levels={"Mechanic": 12})


def test_expertise_costs_10_22_and_36_in_all_and_needs_the_skill():
    """TW-EXPERT-arms-cost, TW-EXPERT-arms-2, TW-EXPERT-arms-3, TW-RULING-27"""
    table = in_a_lull(KIT | {"experience": 72})
    for weapon, level, left, strength in (
        ("AK-74", 1, 62, 6),
        ("AK-74", 2, 50, 7),
        ("AK-74", 3, 36, 8),
        ("M9", 3, 0, 8),
    ):
        play(table, ANN, "buy", who="kit", expertise={weapon: level})
        (line,) = [each for each in character(table, "kit").figures.weapons if each.name == weapon]
        assert (points(table, "kit")[1], line.details[-1]) == (left, f"Strength {strength} against recoil")
    refused_whole(in_a_lull(KIT | {"skills": {}, "experience": 10}), "needs Small Arms", expertise={"M9": 1})


def test_the_last_evenings_points_go_to_its_skills_and_older_ones_to_any():
    """TW-XP-save, TW-RULING-28"""
    table = in_a_lull(KIT | {"experience": 1, "skill_points": {"Chemistry": 1}})
    rule(table, "tick", who="kit", skill="Chemistry")
    rule(table, "awards", awards=[{"who": "kit", "skills": ["Chemistry"], "play": True}])
    refused_whole(table, "only to the skills that were used", levels={"Swimming": 2})
    play(table, ANN, "buy", who="kit", levels={"Chemistry": 3})
    assert points(table, "kit") == (1, 1, 0, {})
    rule(table, "awards", awards=[])
    play(table, ANN, "buy", who="kit", levels={"Swimming": 2})
    assert [
        (each.evening, each.amount, each.pool, each.why, each.balance) for each in ask(table, "ledger", who="kit").lines
    ] == [
        (1, 1, "", "Brought in on the sheet", 1),
        (1, 1, "Chemistry", "Brought in on the sheet", 1),
        (1, 1, "", "The evening's play", 2),
        (1, 1, "", "Hard use of Chemistry", 3),
        (1, 1, "", "Fine play or heroism", 4),
        (2, -1, "Chemistry", "Chemistry from 2 to 3", 0),
        (2, -2, "", "Chemistry from 2 to 3", 2),
        (3, -2, "", "Swimming from 1 to 2", 0),
    ]


def test_by_a_house_rule_fresh_points_go_to_any_skill():
    table = in_a_lull(KIT, spend_freely=True)
    rule(table, "awards", awards=[{"who": "kit", "play": True}])
    play(table, ANN, "buy", who="kit", levels={"Swimming": 2})
    assert points(table, "kit") == (0, 0, 0, {})


def test_a_purchase_shows_what_it_does_to_the_odds():
    table = in_a_lull(KIT | {"experience": 21})
    shop = ask(table, "shop", ANN, who="kit", levels={"Mechanic": 6}, expertise={"AK-74": 1})
    gains = {each.name: [(one.before.exact, one.after.exact) for one in each.gains] for each in shop.wares}
    assert gains["Mechanic"] == [("4/5", "1"), ("2/5", "3/5"), ("1/5", "3/10")]
    assert gains["AK-74"] == [("4/5", "9/10"), ("3/5", "3/5"), ("3/10", "3/10")]
    assert (shop.left.saved, shop.refusal, points(table, "kit")[1]) == (0, None, 21)


def workshop(**house):
    pupils = [
        sheet(name, skills={"Mechanic": level, "Observation": level})
        for name, level in (("Nil", 0), ("Two", 2), ("Three", 3))
    ]
    return in_a_lull(sheet("Kit", "Ann", {"Mechanic": 5, "Observation": 5, "Instruction": 2}), *pupils, **house)


def test_a_watcher_gains_one_point_from_someone_twice_as_good():
    """TW-WATCH-gain, TW-WATCH-ratio, TW-WATCH-slower, TW-RULING-34"""
    table = workshop()
    rolled(table, "kit", "Average: Mechanic", 5)
    with pytest.raises(Refusal, match="Mechanic 5 is not twice Three's 3"):
        rule(table, "watch", who="kit", watchers=["nil", "three"])
    rule(table, "watch", who="kit", watchers=["nil", "two"])
    assert [points(table, each)[3] for each in ("nil", "two", "three")] == [{"Mechanic": 1}, {"Mechanic": 1}, {}]
    assert "makes the job take longer" in texts(table)[-1]
    with pytest.raises(Refusal, match="already learnt"):
        rule(table, "watch", who="kit", watchers=["nil"])


@pytest.mark.parametrize(
    ("task", "die"),
    [("Average: Mechanic", 6), ("Easy: Mechanic", 1), ("Average: Strength", 1), ("Average: STR + Tracking", 1)],
)
def test_nothing_is_learnt_from_a_failure_an_easy_task_an_attribute_or_the_unskilled(task, die):
    table = workshop()
    rolled(table, "kit", task, die)
    with pytest.raises(Refusal, match="not a success that anyone could learn from"):
        rule(table, "watch", who="kit", watchers=["nil"])


def test_a_watcher_must_be_close_and_welcome_unless_it_is_learnt_by_example():
    """TW-WATCH-consent, TW-WATCH-example"""
    table = workshop()
    rolled(table, "kit", "Average: Mechanic", 1)
    for bar in ({"close": False}, {"willing": False}):
        with pytest.raises(Refusal, match="close by, and welcome"):
            rule(table, "watch", who="kit", watchers=["nil"], **bar)
    rolled(table, "kit", "spot-trap", 1)
    rule(table, "watch", who="kit", watchers=["nil"], willing=False)
    assert (points(table, "nil")[3], rules_logged(table)[-1]) == ({"Observation": 1}, "TW-WATCH-example")


@pytest.mark.parametrize(("die", "gains"), [(3, [0, 1, 1, 0]), (4, [0, 0, 0, 0])])
def test_a_group_rolls_on_its_best_observation_and_learns_from_a_surprise(die, gains):
    """TW-WATCH-group-level, TW-WATCH-surprise, TW-RULING-35"""
    table, group = workshop(), ["kit", "nil", "two", "three"]
    rule(table, "scout", who=group[::-1], reduction=2)
    play(table, ANN, "roll", who="kit", dice=[die])
    assert [points(table, each)[3].get("Observation", 0) for each in group] == gains


def test_a_new_skill_is_bought_for_the_point_that_watching_gave():
    """TW-NEW-cost, TW-RULING-36"""
    table = workshop()
    amend(table, "points/nil", amount=2, why="A fine map")
    rolled(table, "kit", "Average: Mechanic", 1)
    rule(table, "watch", who="kit", watchers=["nil"])
    rule(table, "buy", who="nil", levels={"Mechanic": 1})
    assert points(table, "nil") == (0, 2, 0, {})
    rule(table, "buy", who="nil", levels={"Mechanic": 2})
    assert (character(table, "nil").sheet.skills, points(table, "nil")) == ({"Mechanic": 2}, (0, 0, 0, {}))


def test_a_class_takes_seven_days_running_and_rewards_its_teacher():
    """TW-TEACH-time, TW-TEACH-teacher-xp, TW-RULING-33"""
    table = workshop()
    rule(table, "teach", who="kit", subject="Mechanic", students=["nil"])
    rule(table, "lesson", who="kit", days=6)
    rule(table, "lesson", who="kit", missed=True)
    for day in range(7):
        assert (view(table).classes[0].days, view(table).calls) == (day, [])
        rule(table, "lesson", who="kit")
    play(table, ANN, "roll", who="kit", dice=[2])
    assert [points(table, each)[3] for each in ("kit", "nil")] == [{"Instruction": 1}, {"Mechanic": 1}]
    assert view(table).classes == []


@pytest.mark.parametrize(
    ("by_subject", "die", "gains"), [(True, 2, {"Mechanic": 3}), (False, 2, {"Mechanic": 1}), (True, 10, {})]
)
def test_a_small_class_and_one_that_fails(by_subject, die, gains):
    """TW-RULING-32"""
    table = workshop(class_by_subject=by_subject)
    rule(table, "teach", who="kit", subject="Mechanic", students=["nil", "three"])
    rule(table, "lesson", who="kit", days=7)
    rule(table, "roll", who="kit", dice=[die])
    assert (points(table, "three")[3], bool(points(table, "kit")[3])) == (gains, bool(gains))


@pytest.mark.parametrize(
    ("who", "subject", "students", "words"),
    [
        ("kit", "Tracking", ["nil"], "does not know Tracking"),
        ("kit", "Mechanic", [], "cannot teach 0 students"),
        ("kit", "Mechanic", ["nil", "kit"], "Mechanic 5 is not below Kit's 5"),
        ("three", "Mechanic", ["nil"], "With Instruction 0"),
        ("kit", "Initiative", ["nil"], "no skill or attribute"),
    ],
)
def test_a_class_that_cannot_be_held(who, subject, students, words):
    """TW-TEACH-knows, TW-TEACH-lower"""
    with pytest.raises(Refusal, match=words):
        rule(workshop(), "teach", who=who, subject=subject, students=students)


def test_a_student_who_catches_up_in_midweek_stops_the_class():
    table = workshop()
    rule(table, "teach", who="kit", subject="Mechanic", students=["three"])
    rule(table, "edit", who="three", sheet=sheet("Three", skills={"Mechanic": 5}))
    with pytest.raises(Refusal, match="is not below"):
        rule(table, "lesson", who="kit", days=7)


def test_the_referee_gives_and_takes_points_but_never_more_than_there_are():
    table = begin(KIT | {"experience": 1})
    rule(table, "awards")
    with pytest.raises(Refusal, match="has 2 points"):
        amend(table, "points/kit", amount=-3, why="A slip")
    amend(table, "points/kit", amount=-2, why="A slip")
    amend(table, "points/kit", amount=4, pool="Initiative", why="An ambush")
    assert points(table, "kit") == (0, 0, 4, {})
    assert ask(table, "ledger", who="kit").lines[-1].why == "Referee: An ambush"
