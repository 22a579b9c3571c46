"""Calling for rolls and putting them away, and who plays whom."""

from fractions import Fraction

import pytest

from tests.twilight.tabled import (
    ANN,
    BOB,
    REFEREE,
    ask,
    begin,
    character,
    play,
    rolled,
    rule,
    rules_logged,
    sheet,
    texts,
    view,
)
from timescoop import twilight
from timescoop.tables import showing
from timescoop.twilight import Refusal

KIT = sheet("Kit", "Ann", {"Mechanic": 4, "Rifle": 6, "Swimming": 4}, weapons=["AK-74", "Knife"])
LEE = sheet("Lee", "Bob", {"Mechanic": 8})
FIRING = {"task": "fire", "difficulty": "Average"}


@pytest.mark.parametrize(
    ("kind", "move", "words"),
    [
        ("call", {"who": ["kit", "lee"], "how": "roll", "dice": [1]}, "Real dice are for one character"),
        ("call", {"who": ["kit"], "how": "ask", "dice": [1]}, "Real dice are for one character"),
        ("call", {"who": ["kit"], "shots": 2}, "no use for several shots"),
        ("call", {"who": ["kit"], "weapon": "Knife", **FIRING}, "not a rifle or a pistol"),
        ("call", {"who": ["kit"], "task": "lang-talk"}, "No language is named"),
        ("contest", {"who": ["kit", "lee"], "task": "Easy: Mechanic then Average: Mechanic"}, "one roll each"),
        ("contest", {"who": ["kit"], "rivals": [5], "shots": 2, **FIRING}, "one roll each"),
        ("contest", {"who": ["kit", "lee"], **FIRING}, "Lee has nothing to roll"),
    ],
)
def test_a_call_that_makes_no_sense_is_refused(kind, move, words):
    with pytest.raises(Refusal, match=words):
        rule(begin(KIT, LEE), kind, **{"task": "Average: Mechanic", **move})


def test_one_shot_each_is_a_contest_and_a_second_must_wait_for_it():
    """TW-OPP-compete"""
    table = begin(KIT)
    rule(table, "contest", who=["kit"], rivals=[5, 7], **FIRING)
    entrants = [(each.name, each.target) for each in view(table).contests[0].entrants]
    assert entrants == [("Kit", 6), ("Rival 1", 5), ("Rival 2", 7)]
    with pytest.raises(Refusal, match="still being rolled"):
        rule(table, "contest", who=["kit"], rivals=[5], **FIRING)


def test_clearing_the_table_keeps_what_is_awaited_unless_that_is_called_off_too():
    """TW-TASK-no-roll"""
    table = begin(KIT, LEE)
    rolled(table, "kit", "Average: Mechanic", 1)
    rule(table, "call", who=["lee"], task="Average: Mechanic")
    rule(table, "contest", who=["kit", "lee"], task="Average: Mechanic")
    rule(table, "clear")
    assert ([each.who for each in view(table).calls], len(view(table).contests)) == (["lee"], 1)
    rule(table, "clear", waiting=True)
    assert (view(table).calls, view(table).contests, texts(table)[-1]) == ([], [], "The contest is called off.")


def test_a_jam_that_is_rolled_in_secret_is_left_for_the_referee_to_mark():
    """TW-ARMS-jam"""
    table = begin(KIT)
    rolled(table, "kit", "fire", 1, how="secret", difficulty="Average")
    assert "not marked" not in texts(table)[-1]
    rolled(table, "kit", "fire", 10, 10, how="secret", difficulty="Average")
    assert (character(table, "kit").jammed, "not marked" in texts(table)[-1]) == ([], True)


def test_a_character_changes_hands_and_sides():
    table = begin(KIT, LEE)

    def recast(**move):
        rule(table, "recast", who="kit", **move)
        return character(table, "kit").party, character(table, "kit").player

    assert (recast(player="Bob"), texts(table)[-1]) == ((True, BOB), "Kit is played by Bob.")
    assert recast(player="") == (True, None)
    assert recast(party=False) == (False, None)
    assert recast(player="") == (False, None)
    assert recast(player="Ann") == (True, ANN)


def test_a_new_player_takes_over_one_of_the_party_or_one_of_the_sample_squad():
    table, ready_made = begin(sheet("Max")), twilight.party()[0].name
    rule(table, "player", name="Ann", character="Max")
    rule(table, "player", name="Bob", character=ready_made)
    assert [(each.name, each.player) for each in view(table).characters] == [("Max", ANN), (ready_made, BOB)]


def test_a_strangers_sheet_seats_no_player_and_two_sheets_cannot_share_a_name():
    table = begin()
    rule(table, "add", sheets=[sheet("Spy", "Ann")], party=False)
    assert (view(table).players, character(table, "spy").player) == ([], None)
    with pytest.raises(Refusal, match="Two of the sheets have one name"):
        rule(table, "add", sheets=[sheet("Max"), sheet("max")])


def test_a_sheet_that_is_brought_in_again_with_its_own_points_says_only_what_changed():
    table = begin(KIT | {"experience": 3})
    rule(table, "awards", awards=[{"who": "kit"}])
    rule(table, "add", sheets=[KIT | {"player": "Bob", "strength": 9, "experience": 3 + 1}])
    assert texts(table)[-2:] == ["Kit's sheet is replaced: Strength from 5 to 9.", "Kit is played by Bob."]


def test_of_two_who_cannot_fail_the_likelier_to_shine_is_ranked_first():
    """TW-OUTCOME-outstanding: targets of 10 and 12."""
    table = begin(sheet("Kit", skills={"Mechanic": 5}), sheet("Lee", skills={"Mechanic": 6}))
    rows = ask(table, "rank", task="Easy: Mechanic").rows
    assert [(each.who, each.prospect.outstanding.exact) for each in rows] == [("lee", "4/5"), ("kit", "3/5")]


def test_a_job_with_one_hard_stage_or_an_easy_one_under_fire_is_not_trivial():
    """TW-XP-trivial"""
    table = begin(KIT, sheet("Max"), sheet("Ned"))
    rolled(table, "kit", "Easy: Mechanic then Average: Mechanic", 1, 1)
    rule(table, "watch", who="kit", watchers=["max"])
    rolled(table, "kit", "Easy: Mechanic", 1, dangerous=True)
    rule(table, "watch", who="kit", watchers=["ned"])
    assert [character(table, each).points.tied for each in ("max", "ned")] == [{"Mechanic": 1}] * 2


@pytest.mark.parametrize(
    ("task", "cited"),
    [
        ("Easy: Mechanic", "TW-TASK-easy"),
        ("Easy: Mechanic or Average: Swimming", "TW-ASSET-alternatives"),
        ("mech-assess", "TW-MECH-assess"),
    ],
)
def test_a_roll_cites_the_rule_that_gave_its_target(task, cited):
    table = begin(KIT)
    rule(table, "call", who=["kit"], task=task)
    assert rules_logged(table)[-1] == cited


def test_floating_goes_nowhere_and_a_swimmer_may_leave_the_water():
    """TW-SWIM-float-cost"""
    table = begin(KIT)
    rolled(table, "kit", "swim-float", 4)
    play(table, ANN, "swim", who="kit", pace="float", minutes=2)
    assert rules_logged(table)[-1] == "TW-SWIM-float-cost"
    play(table, ANN, "swim", who="kit", pace="half")
    assert rules_logged(table)[-1] == "TW-SWIM-cost"
    play(table, ANN, "swim", who="kit")
    assert (character(table, "kit").water, texts(table)[-1]) == (None, "Kit is out of the water.")


@pytest.mark.parametrize(
    ("task", "levels", "workings"),
    [
        ("Difficult: Mechanic", {"Mechanic": 5}, "Mechanic 5, halved: it needs 2 or less."),
        ("Easy: Mechanic", {}, "Mechanic 0 (unskilled), doubled: it needs 0 or less."),
        ("Average: Pistol", {"Rifle": 7}, "Small Arms (Pistol) 3 (half the best branch): it needs 3 or less."),
        (
            "1/3: (STR + AGL) / 2",
            {"STR": 8, "AGL": 4},
            "(Strength 8 + Agility 4) / 2, divided by 3: it needs 2 or less.",
        ),
    ],
)
def test_the_workings_show_each_step_to_the_target(task, levels, workings):
    """TW-RULING-3, TW-RULING-7, TW-RULING-38"""
    assert twilight.odds(task, levels).workings == workings


def test_a_knife_in_hand_changes_no_skill_but_melee_and_one_shift_makes_calm_water_a_roll():
    """TW-RULING-24, TW-BOAT-routine"""
    assert twilight.odds("Average: Mechanic", {"Mechanic": 4}, weapon="Knife").target == 4
    calm = [twilight.odds("boat-routine", {"Small Boat": 4}, shift=shift).target for shift in (0, 1)]
    assert calm == [None, 4]


def test_the_best_of_several_shots_is_the_outcome_and_each_is_numbered():
    """TW-OUTCOME-outstanding, TW-EXPERT-arms-auto-miss. The target is 6."""
    table = begin(KIT)
    burst = rolled(table, "kit", "fire", 6, 2, difficulty="Average", shots=2)
    assert (burst.prospect.title, burst.outcome, burst.summary) == (
        "Fire a rifle or pistol (AK-74)",
        "outstanding",
        "2 hits from 2 shots",
    )
    assert [line for line in texts(table) if "shot" in line] == [
        "Kit tries “Fire a rifle or pistol (AK-74)”, shot 1: a success.",
        "Kit tries “Fire a rifle or pistol (AK-74)”, shot 2: an outstanding success.",
        "That is 2 hits from 2 shots.",
    ]
    assert rolled(table, "kit", "fire", 6, difficulty="Average").summary == "Success"
    assert not any("shot" in line for line in texts(table)[-2:])


@pytest.mark.parametrize(("second", "verdict"), [(4, "averted"), (5, "a catastrophic failure")])
def test_the_second_die_is_told_as_averting_a_catastrophe_or_not(second, verdict):
    """TW-OUTCOME-check, TW-OUTCOME-averted, TW-OUTCOME-catastrophic"""
    table = begin(KIT)
    rolled(table, "kit", "Average: Mechanic", 8, second)
    assert f"The check for catastrophe: {verdict}." in texts(table)


def test_a_stage_that_cannot_be_done_is_told_after_the_one_that_was_rolled():
    """TW-TASK-stages, TW-TASK-no-roll"""
    table = begin(KIT)
    call = rolled(table, "kit", "Average: Mechanic then impossible", 1)
    assert call.prospect.notation == "Average: Mechanic then Impossible"
    assert [line.split("”")[1] for line in texts(table)[-2:]] == [
        ", stage 1: a success.",
        ", stage 2: a failure. The referee calls for no roll.",
    ]
    assert rules_logged(table)[-2:] == ["TW-TASK-average", "TW-TASK-no-roll"]


def test_a_tie_is_rolled_again_under_its_own_rule_and_a_secret_contest_ticks_in_secret():
    """TW-OPP-race, TW-OPP-race-tie, TW-XP-used-skills"""
    table = begin(KIT, LEE)
    rule(table, "contest", contest="race", who=["kit", "lee"], task="Average: Mechanic")
    for who, die in (("kit", 1), ("lee", 5), ("kit", 1)):
        rule(table, "contend", who=who, dice=[die])
    assert rules_logged(table)[-4:] == ["TW-OPP-race", "TW-OPP-race", "TW-OPP-race-tie", "TW-OPP-race-tie"]
    rule(table, "contest", who=["kit"], rivals=[3], task="Average: Swimming", how="secret")
    assert character(table, "kit").secret_ticks == ["Swimming"]


def test_a_contest_goes_on_without_one_who_is_removed_and_waits_for_the_rest():
    table = begin(KIT, LEE)
    rule(table, "contest", who=["kit", "lee"], task="Average: Mechanic")
    rule(table, "discard", who=["kit"])
    assert [(each.name, each.due) for each in view(table).contests[0].entrants] == [("Kit", False), ("Lee", True)]


def test_a_roll_can_be_called_off_and_the_latest_call_is_listed_first():
    """TW-TASK-no-roll"""
    table = begin(KIT, LEE)
    rule(table, "call", who=["kit", "lee"], task="Average: Mechanic")
    rule(table, "roll", who="kit", dice=[1])
    assert [each.who for each in view(table).calls] == ["kit", "lee"]
    rule(table, "dismiss", who=["lee"])
    assert ([each.who for each in view(table).calls], texts(table)[-1]) == (
        ["kit"],
        "Lee need not roll: Average: Mechanic.",
    )


@pytest.mark.parametrize(
    ("kind", "move", "words"),
    [
        ("call", {"who": ["kit"], "task": "Average: STR", "against": "kit"}, "their own opponent"),
        ("call", {"who": ["kit"], "task": "Average: STR", "against": 4, "using": "AGL"}, "an opponent's asset"),
        ("edit", {"who": "kit", "sheet": KIT | {"name": "Lee"}}, "already a character called Lee"),
        ("edit", {"who": "kit", "sheet": KIT}, "Nothing on the sheet has changed"),
        ("recast", {"who": "lee", "party": False}, "Someone else there is called Lee"),
    ],
)
def test_nobody_opposes_themselves_or_takes_anothers_name(kind, move, words):
    table = begin(KIT, LEE)
    rule(table, "add", sheets=[sheet("Lee")], party=False)
    with pytest.raises(Refusal, match=words):
        rule(table, kind, **move)


def test_a_speciality_halves_other_weapons_rounding_down_before_the_task_doubles_them():
    """TW-EXPERT-melee-others, TW-RULING-3"""
    table = begin(sheet("Kit", skills={"Melee Combat (Armed)": 7}, weapons=["Axe (speciality)", "Knife"]))
    ranked = [ask(table, "rank", task="Easy: Melee Combat", weapon=weapon) for weapon in ("Axe", "Knife")]
    ranked.append(ask(table, "rank", task="Easy: Melee Combat (Armed: Knife)"))
    assert [each.rows[0].prospect.target for each in ranked] == [14, 6, 6]


def test_a_shift_is_listed_with_its_roll():
    """TW-LOCK-no-picks, TW-RULING-4"""
    table = begin(sheet("Kit", skills={"Lockpick": 8}))
    (without_picks, *_) = twilight.tasks("lock-cell")[0].conditions
    rolled(table, "kit", "lock-cell", 1, conditions=[without_picks])
    (thrown,) = [line.thrown for line in showing.log(table, REFEREE) if line.thrown]
    assert [(each.amount, each.rule) for each in thrown.modifiers] == [(1, "TW-LOCK-no-picks")]


def test_a_rival_who_is_a_number_competes_in_a_language_too():
    """TW-OPP-compete, TW-LANG-shared. Two equals at 5 each win half of the 3 times in 4 that someone passes."""
    assert twilight.contest("lang-talk", {"Language (Polish)": 5}, 5, language="Polish") == (Fraction(3, 8),) * 2


def test_one_who_has_never_learnt_to_swim_gets_nowhere():
    """TW-SWIM-speed, TW-SWIM-sink. Endurance 25 pays for 12 minutes at 2."""
    table = begin(sheet("Max"))
    rolled(table, "max", "swim-float", difficulty="Automatic")
    rule(table, "swim", who="max", pace="half", minutes=13)
    assert (character(table, "max").water.so_far, texts(table)[-1]) == (
        "0 m in 12 minutes",
        "Max can go on no longer, and sinks.",
    )
