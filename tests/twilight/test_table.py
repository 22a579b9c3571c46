"""Calls, contests, weapons, swimmers, sheets and the referee's own book, at a real table."""

from base64 import b64encode

import pytest

from tests.tables.parley import wish
from tests.twilight.tabled import (
    ANN,
    BOB,
    REFEREE,
    amend,
    ask,
    begin,
    character,
    play,
    points,
    rolled,
    rule,
    sheet,
    texts,
    view,
)
from timescoop.tables import showing
from timescoop.tables.seating import set_dice
from timescoop.twilight import Refusal

KIT = sheet(
    "Kit", "Ann", {"Lockpick": 3, "Rifle": 3, "Swimming": 4}, weapons=["AK-74", "M9"], constitution=5, strength=8
)
LEE = sheet("Lee", "Bob", {"Lockpick": 8}, strength=4)


def prompt(table, seat):
    decision = showing.status(table, seat).decision
    return decision and decision.prompt


def test_the_party_is_ranked_by_its_chance():
    table = begin(KIT, sheet("Max"), LEE)
    (task, *_) = [each for each in ask(table, "search", text="lock").tasks if "handcuffs" in each.name]
    rows = ask(table, "rank", task=task.id, conditions=[task.conditions[0].name]).rows
    assert [(each.who, each.prospect.success.exact) for each in rows] == [("lee", "2/5"), ("kit", "1/10"), ("max", "0")]


def test_a_player_is_asked_and_rolls_only_for_their_own():
    table = begin(KIT, LEE)
    rule(table, "call", task="lock-cell", who=["Kit"])
    assert (prompt(table, ANN), prompt(table, BOB)) == (
        "Roll for Kit: Pick a cell lock, handcuffs or a deadbolt.",
        None,
    )
    for seat, move in ((BOB, {"kind": "roll", "who": "kit"}), (ANN, {"kind": "lull"}), (ANN, {"kind": "awards"})):
        with pytest.raises(Refusal, match=r"not your"):
            play(table, seat, **move)
    table.play(ANN, table.seq(ANN), showing.status(table, ANN).decision.options[0].move)
    (call,) = view(table, BOB).calls
    assert call.outcome == ("success" if call.dice[0] <= 3 else "failure")


@pytest.mark.parametrize(
    ("dice", "words"), [("11", "no 11"), ("", "0 dice"), ("x", "not the face"), ([2, 5], "takes 1 of those")]
)
def test_real_dice_that_will_not_do_change_nothing(dice, words):
    table = begin(KIT)
    rule(table, "call", task="Average: Lockpick", who=["kit"])
    before = view(table)
    with pytest.raises(Refusal, match=words):
        play(table, ANN, "roll", who="kit", dice=dice)
    assert view(table) == before


def test_a_real_die_that_fails_by_4_stands_while_the_second_is_asked_for():
    table = begin(KIT)
    rule(table, "call", task="Average: Lockpick", who=["kit"])
    play(table, ANN, "roll", who="kit", dice="0")
    assert prompt(table, ANN) == "Roll for Kit: the check for catastrophe."
    play(table, ANN, "roll", who="kit")
    (call,) = view(table).calls
    assert (call.dice[0], call.outcome) == (10, "failure" if call.dice[1] <= 3 else "catastrophic")
    with pytest.raises(Refusal, match="Another die is needed"):
        rolled(table, "kit", "Average: Lockpick", 10)


def test_a_seat_that_always_types_its_dice_is_asked_for_each():
    table = begin(KIT)
    set_dice(table, ANN, "own")
    rule(table, "call", task="Average: Lockpick", who=["kit"])
    play(table, ANN, "roll", who="kit")
    for faces in ("7", "4"):
        play(table, ANN, "dice", faces=faces)
    assert view(table).calls[0].outcome == "catastrophic"


def test_the_referee_overrules_a_roll_and_what_came_of_it():
    table = begin(KIT)
    rolled(table, "kit", "fire", 9, 9, difficulty="Average")
    assert character(table, "kit").jammed == ["AK-74"]
    wish(
        table, REFEREE, "overrule", line=next(each.n for each in showing.log(table, REFEREE) if each.thrown), faces="2"
    )
    assert (view(table).calls[0].outcome, character(table, "kit").jammed) == ("success", [])


def test_an_opponent_is_a_number_or_a_character_who_may_use_something_else():
    table = begin(KIT, LEE)
    targets = [
        [each.prospect.target for each in ask(table, "rank", task="Easy: STR", **terms).rows]
        for terms in ({"against": 5}, {"against": "Lee"}, {"against": "lee", "using": "CON"})
    ]
    assert targets == [[6, None], [8], [6]]
    rule(table, "call", task="Easy: STR", who=["lee"], against=4)
    assert (prompt(table, BOB), view(table).calls[0].outcome) == (None, "failure")


def test_a_jam_stops_that_weapon_until_it_is_cleared():
    """TW-ARMS-jam, TW-ARMS-clear, TW-RULING-24"""
    table = begin(KIT)
    burst = rolled(table, "kit", "fire", 3, 7, 4, difficulty="Average", shots=5)
    assert (burst.summary, burst.consequences) == (
        "1 hit from 2 shots",
        ["A hit. Damage is outside these rules.", "The weapon jams."],
    )
    held = [
        ask(table, "rank", task="fire", difficulty="Easy", weapon=each).rows[0].prospect for each in ("AK-74", None)
    ]
    assert [(each.weapon, each.target) for each in held] == [("AK-74", None), ("M9", 2)]
    for die, jammed in ((7, ["AK-74"]), (6, [])):
        rolled(table, "kit", "arms-clear", die)
        assert character(table, "kit").jammed == jammed
    amend(table, "jams/kit", jammed=["M9"])
    assert character(table, "kit").jammed == ["M9"]


def test_a_swimmer_pays_by_the_minute_and_sinks_when_they_cannot():
    """TW-SWIM-sink. Endurance 25: 10 at full speed, 3 afloat, and then 6 minutes at 2."""
    table = begin(KIT)
    rolled(table, "kit", "swim-float", 4)
    for pace, minutes in (("full", 1), ("float", 3), ("half", 6)):
        play(table, ANN, "swim", who="kit", pace=pace, minutes=minutes)
    water = character(table, "kit").water
    assert (water.left, water.sunk, water.so_far) == (0, False, "96 m in 10 minutes")
    play(table, ANN, "swim", who="kit", pace="float")
    with pytest.raises(Refusal, match="Kit has sunk"):
        play(table, ANN, "swim", who="kit")
    amend(table, "water/kit", sunk=False, left=5, dressed=False)
    play(table, ANN, "swim", who="kit", pace="float", minutes=600)
    assert character(table, "kit").water.left == 5
    rolled(table, "kit", "swim-float", 5)
    assert character(table, "kit").water.sunk


def test_only_those_who_tie_for_first_roll_again_and_nothing_is_catastrophic():
    """TW-RULING-12, TW-RULING-13, TW-RULING-14"""
    table = begin(KIT, LEE, sheet("Max"))
    rule(table, "contest", task="Average: Lockpick", who=["kit", "lee", "max"])
    for seat, who, die in ((BOB, "lee", 7), (REFEREE, "max", 10), (ANN, "kit", 2)):
        play(table, seat, "contend", who=who, dice=[die])
    assert [each.due for each in view(table).contests[0].entrants] == [True, True, False]
    play(table, ANN, "contend", who="kit", dice=[4])
    play(table, BOB, "contend", who="lee", dice=[10])
    assert texts(table)[-1] == "Kit wins."
    assert character(table, "lee").ticks == ["Lockpick"]


def test_nobody_wins_a_competition_that_all_fail():
    """TW-OPP-compete-none"""
    table = begin(KIT)
    rule(table, "contest", task="Average: Lockpick", who=["kit"], rivals=[0])
    play(table, ANN, "contend", who="kit", dice=[4])
    assert texts(table)[-1] == "Everyone fails, so nobody wins."


def test_play_goes_on_when_someone_who_is_awaited_is_removed():
    table = begin(KIT, LEE | {"skills": {"Instruction": 3, "Lockpick": 8}})
    rule(table, "teach", who="lee", subject="Lockpick", students=["kit"])
    rule(table, "lesson", who="lee", days=7)
    rule(table, "contest", task="Average: 20 + Lockpick", who=["kit"], rivals=[1])
    rule(table, "discard", who=["kit"])
    assert (view(table).calls, view(table).classes, view(table).contests[0].over, prompt(table, BOB)) == (
        [],
        [],
        True,
        None,
    )


def test_a_player_makes_their_character_and_later_changes_only_its_notes():
    """TW-EXPERT-melee-choice"""
    table, made = begin(KIT), KIT | {"weapons": ["Axe (speciality)"], "strength": 9}
    with pytest.raises(Refusal, match="only one weapon can be a speciality"):
        play(table, ANN, "edit", who="kit", sheet=made | {"weapons": ["Axe (speciality)", "Club (speciality)"]})
    play(table, ANN, "edit", who="kit", sheet=made | {"experience": 50})
    assert (
        texts(table)[-1]
        == "Kit's sheet is changed by its player: weapons, Strength from 8 to 9, speciality in the Axe from 0 to 1."
    )
    rule(table, "awards", awards=[])
    with pytest.raises(Refusal, match="only the referee can change"):
        play(table, ANN, "edit", who="kit", sheet=made | {"weapons": ["Axe", "Club (speciality)"]})
    play(table, ANN, "edit", who="kit", sheet=made | {"wounds": "Left arm"})
    assert (character(table, "kit").sheet.wounds, points(table, "kit")) == ("Left arm", (0, 0, 0, {}))


def test_importing_a_party_again_replaces_its_sheets_and_keeps_its_ledgers():
    table = begin(KIT | {"experience": 3})
    rule(table, "add", sheets=[KIT | {"name": "KIT", "strength": 2, "experience": 9}, LEE])
    assert [(each.id, each.player, each.sheet.strength) for each in view(table).characters] == [
        ("kit", ANN, 2),
        ("lee", BOB, 4),
    ]
    assert points(table, "kit") == (0, 3, 0, {})
    assert "keeps the points in the ledger" in texts(table)[-1]


OWN = {
    "skills": [{"name": "Search and Rescue", "attribute": "int", "short": ["SAR"]}],
    "languages": [{"name": "Silesian", "group": "West Slavic"}],
    "tasks": [
        {
            "name": "Dig someone out",
            "task": "avg: search and rescue and str",
            "conditions": [{"name": "Dark", "shift": 1}],
        }
    ],
}


def test_a_referee_adds_skills_and_tasks_and_takes_out_what_is_unused():
    table = begin()
    rule(table, "define", additions=OWN)
    rule(table, "add", sheets=[sheet("Kit", skills={"SAR": 4}, native="Silesian")])
    assert ask(table, "search", text="dig out").tasks[0].notation == "Average: Search and Rescue and Strength"
    assert ask(table, "rank", task="Dig someone out", conditions=["dark"]).rows[0].prospect.target == 2
    assert ask(table, "rank", task="lang-talk", language="Polish").rows[0].prospect.target == 5
    for what, name, words in (
        ("skills", "Search and Rescue", "Another of your additions"),
        ("languages", "Silesian", "Kit has a level"),
    ):
        with pytest.raises(Refusal, match=words):
            rule(table, "forget", what=what, name=name)
    rule(table, "forget", what="tasks", name="dig someone out")
    assert ask(table, "search", text="dig out").tasks == []


@pytest.mark.parametrize(
    ("additions", "words"),
    [
        ({"tasks": [{"name": "Hover", "task": "Easy: Pilot"}]}, "that name is taken"),
        ({"tasks": [{"name": "Brew", "task": "Easy: Chemestry"}]}, "Did you mean 'Chemistry'"),
        ({"tasks": [{"name": "Brew", "task": "Easy: STR", "conditions": [{"name": "Cold"}]}]}, "it changes nothing"),
        ({"skills": [{"name": "Rifle", "attribute": "STR"}]}, r"already stands for Small Arms \(Rifle\)"),
        ({"skills": [{"name": "Easy Money", "attribute": "CHR"}]}, "could not be written in a task"),
        ({"skills": [{"name": "Pilot", "attribute": "AGL", "replaces": True}]}, r"\(Fixed Wing\) would be lost"),
        ({"conditions": [{"name": "Fog", "shift": 1}]}, "it bears on nothing"),
        ({}, "nothing to add"),
    ],
)
def test_an_addition_that_would_not_work_is_refused(additions, words):
    with pytest.raises(Refusal, match=words):
        rule(begin(), "define", additions=additions)


def test_a_referee_may_replace_a_task_of_the_book_and_keep_its_conditions():
    table = begin(LEE)
    rule(
        table,
        "define",
        additions={"tasks": [{"name": "Pick a simple lock", "task": "Average: Lockpick", "replaces": True}]},
    )
    assert ask(table, "rank", task="lock-simple", conditions=["No lockpicks"]).rows[0].prospect.target == 4


def test_a_second_call_says_that_it_takes_the_place_of_the_first():
    table = begin(KIT)
    for task in ("lock-simple", "spot-trap"):
        rule(table, "call", task=task, who=["kit"])
    assert texts(table, ANN)[-2] == "Kit need not roll: Pick a simple lock."


def test_a_borrowed_weapons_jam_is_the_one_that_is_cleared():
    table = begin(KIT)
    rolled(table, "kit", "fire", 9, 9, difficulty="Average", weapon="AKM")
    rolled(table, "kit", "arms-clear", 1)
    assert character(table, "kit").jammed == []


def test_undressing_in_the_water_gives_no_endurance_back():
    table = begin(KIT)
    rolled(table, "kit", "swim-float", 1)
    play(table, ANN, "swim", who="kit", pace="full", minutes=2)
    rolled(table, "kit", "swim-float", 1, conditions=["Undressed"])
    assert (character(table, "kit").water.left, character(table, "kit").water.dressed) == (5, False)


def test_a_sheet_takes_the_referees_own_skills_with_it_and_comes_back():
    table = begin()
    rule(table, "define", additions=OWN)
    rule(table, "add", sheets=[sheet("Kit", "Ann", {"SAR": 4})])
    saved = b64encode(ask(table, "write", ANN, who=["kit"]).text.encode()).decode()
    for each in (table, begin()):
        found = ask(each, "read", name="kit.toml", base64=saved)
        rule(each, "define", additions=found.additions)
        assert (found.sheets[0].skills, list(found.additions)) == ({"Search and Rescue": 4}, ["skills"])


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ({"kind": "define", "additions": {"tasks": [{"name": "Long", "task": "E: STR" + "+CBE" * 60}]}}, "at most 300"),
        ({"kind": "add", "sheets": [sheet("Kit", skills={"Melee Combat (Armed: ,)": 3})]}, "letter or digit"),
    ],
)
def test_nothing_is_saved_that_could_not_be_opened_again(move, words):
    table = begin()
    with pytest.raises(Refusal, match=words):
        rule(table, **move)
    assert table.number == 0
