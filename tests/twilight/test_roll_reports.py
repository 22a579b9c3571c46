"""What the workings and the log say of a roll: its title, its notes, and the rule that bars it."""

import pytest

from tests.twilight.tabled import ANN, REFEREE, ask, begin, play, rolled, rule, sheet, texts
from timescoop import twilight
from timescoop.tables import showing

KIT = sheet("Kit", "Ann", {"Rifle": 6, "Swimming": 4, "Mechanic": 4, "Lockpick": 6}, weapons=["AK-74"], constitution=5)


def prospect(task, who=KIT, **terms):
    return ask(begin(who), "rank", task=task, **terms).rows[0].prospect


def armed(expertise):
    return KIT | {"weapons": [{"name": "Old gun", "kind": "Rifle", "expertise": expertise}]}


@pytest.mark.parametrize(
    ("expertise", "notes"), [(0, []), (2, ["Expertise II.", "Strength is 2 more against recoil."])]
)
def test_a_shot_notes_the_expertise_and_the_strength_that_it_gives(expertise, notes):
    """TW-EXPERT-arms-0, TW-EXPERT-arms-2, TW-EXPERT-arms-recoil"""
    assert prospect("fire", armed(expertise), difficulty="Average").notes == notes


@pytest.mark.parametrize(
    ("task", "terms", "title", "weapon"),
    [
        ("arms-clear", {}, "Clear a jam (AK-74)", "AK-74"),
        ("lock-simple", {}, "Pick a simple lock", ""),
        ("lock-simple", {"weapon": "AK-74"}, "Pick a simple lock", "AK-74"),
        ("lang-identify", {"language": "Polish"}, "Recognise a language (Polish)", ""),
    ],
)
def test_the_title_names_the_weapon_or_the_language_only_where_the_task_uses_it(task, terms, title, weapon):
    found = prospect(task, **terms)
    assert (found.title, found.weapon) == (title, weapon)


@pytest.mark.parametrize("level", ["Automatic", "Impossible"])
def test_a_task_that_the_referee_settles_is_shown_as_such(level):
    """TW-TASK-no-roll"""
    assert prospect("lock-simple", difficulty=level).notation == level


def test_one_who_is_too_laden_to_float_is_not_told_how_far_they_could_swim():
    """TW-SWIM-loaded, TW-SWIM-endurance"""
    assert prospect("swim-float").notes[0] == "Endurance 25."
    assert prospect("swim-float", conditions=["More than light gear"]).notes == []


@pytest.mark.parametrize(
    ("task", "terms", "cited"),
    [
        ("swim-tow", {"conditions": ["More than light gear"]}, "TW-SWIM-loaded"),
        ("civil-bridge", {"lacking": ["extra workers"]}, "TW-CIVIL-labour"),
        ("metal-alloy", {"lacking": ["raw materials"]}, "TW-METAL-alloy"),
    ],
)
def test_what_cannot_be_tried_cites_the_rule_that_bars_it_and_has_no_consequences(task, terms, cited):
    table = begin(KIT)
    assert rolled(table, "kit", task, **terms).consequences == []
    assert showing.log(table, REFEREE)[-1].rule == cited


def test_a_sure_success_has_its_consequences():
    """TW-TASK-no-roll, TW-ARMS-clear"""
    assert rolled(begin(KIT), "kit", "arms-clear", difficulty="Automatic").consequences == [
        "The weapon can fire again."
    ]


def test_a_vault_is_rolled_with_no_shift():
    """TW-LOCK-vault, TW-RULING-19. Half of Lockpick 6."""
    table = begin(KIT)
    rule(table, "define", additions={"conditions": [{"name": "Dark", "shift": 1, "skills": ["Lockpick"]}]})
    assert rolled(table, "kit", "lock-vault", 1, conditions=["Dark"]).prospect.target == 3
    assert [list(line.thrown.modifiers) for line in showing.log(table, REFEREE) if line.thrown] == [[]]


def test_a_secret_roll_is_logged_as_one():
    table = begin(KIT)
    rolled(table, "kit", "lock-simple", 1, how="secret")
    assert any(line.startswith("In secret, Kit tries") for line in texts(table))


def test_one_shot_is_not_summed_up_as_a_burst_is():
    table = begin(KIT)
    rolled(table, "kit", "fire", 5, difficulty="Average")
    assert [line for line in texts(table) if line.startswith("That is")] == []
    rolled(table, "kit", "fire", 5, 7, difficulty="Average", shots=2)
    assert "That is 1 hit from 2 shots." in texts(table)


@pytest.mark.parametrize(
    ("pace", "line"),
    [
        ("float", "Kit floats for 2 minutes, and has 23 endurance left."),
        ("full", "Kit swims 48 m for 2 minutes, and has 5 endurance left."),
    ],
)
def test_a_swimmer_is_told_how_far_they_went_and_what_is_left(pace, line):
    """TW-SWIM-float-cost, TW-SWIM-clothed. Dressed, Swimming 4 goes 2 m in each of 12 rounds a minute, for 10."""
    table = begin(KIT)
    rolled(table, "kit", "swim-float", 1)
    play(table, ANN, "swim", who="kit", pace=pace, minutes=2)
    assert texts(table)[-1] == line


def test_a_level_in_language_as_a_whole_serves_for_the_tongue_that_is_meant():
    """TW-LANG-identify-known. Easy doubles 4."""
    assert twilight.odds("lang-identify", {"Language": 4}, language="Hungarian").target == 8


def test_a_level_in_language_as_a_whole_is_not_a_level_in_every_related_tongue():
    """TW-LANG-identify-known. Polish 1 is doubled, and Czech is not on the sheet to do better."""
    assert twilight.odds("lang-identify", {"Language": 8, "Language (Polish)": 1}, language="Polish").target == 2


def test_the_workings_name_the_branch_that_a_cascade_goes_by():
    """TW-RULING-24"""
    assert prospect("arms-clear").workings[0].startswith("Small Arms (Rifle) 6")
    assert twilight.odds("Average: Small Arms", {"Small Arms": 6}).workings.startswith("Small Arms 6")


def test_a_task_that_names_the_speciality_goes_by_armed_melee_combat():
    """TW-EXPERT-melee-choice"""
    axeman = sheet("Kit", skills={"Melee Combat (Armed)": 6}, weapons=["Axe (speciality)"])
    assert [prospect(f"Average: Melee Combat (Armed: {each})", axeman).target for each in ("Axe", "Club")] == [6, 3]


def test_of_two_ways_the_one_that_leaves_a_roll_is_taken():
    """TW-ASSET-alternatives, TW-OPP-prevent. Against 5, Mechanic 4 leaves nothing and Lockpick 6 leaves 1."""
    assert prospect("Easy: Mechanic or Average: Lockpick", against=5).target == 1
