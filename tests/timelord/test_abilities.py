"""Beating the difference, and the abilities that a called roll is made on."""

import pytest

from tests.timelord.campaign import PLAYER, Campaign, hero, person, ready_made, refused
from timescoop.engine.errors import BadInput
from timescoop.engine.events import REFEREE


def total(character, ability, scene=None, **terms):
    game = Campaign(character, scene=scene)
    game.call("ann", ability, 0, **terms)
    return game.test("Ann tries")[0]


@pytest.mark.parametrize(("faces", "passes"), [((6, 6), False), ((5, 3), False), ((3, 5), False), ((1, 4), True)])
def test_the_difference_of_the_dice_must_beat_the_gap_and_a_tie_fails(faces, passes):
    """TL-DICE-result, TL-TEST-beat, TL-TEST-difficulty"""
    assert Campaign(hero("Ann")).call("ann", "Control", 5, ("Control", *faces)) is passes


def test_an_ability_above_the_difficulty_needs_no_roll_and_one_equal_to_it_does():
    """TL-TEST-automatic"""
    game = Campaign(hero("Ann"))
    assert game.call("ann", "Control", 2) is True
    assert game.call("ann", "Control", 3, ("Control", 0)) is False


def test_a_roll_for_show_changes_nothing():
    """TL-TEST-show-roll"""
    assert Campaign(hero("Ann")).call("ann", "Control", 2, ("Control", 0), always=True) is True


def test_scores_may_pass_the_usual_scales_and_a_gap_of_five_fails_on_the_best_roll():
    """TL-RULING-1, TL-EXT-above-six"""
    game = Campaign(hero("Ann", knowledge=8))
    assert game.call("ann", "Knowledge", 12, ("Knowledge", 1, 6)) is True
    assert game.call("ann", "Knowledge", 13, ("Knowledge", 1, 6), always=True) is False


def test_a_hidden_difficulty_is_always_rolled_for_and_its_outcome_waits_to_be_told():
    """TL-TEST-secret"""
    game = Campaign(hero("Ann", player=True)).do("call", who=["ann"], ability="Control", difficulty=1, hidden=True)
    game.do("roll", ("Control", 0), who="ann", seat=PLAYER)
    (mine,), (referees,) = game.show(PLAYER).calls, game.show(REFEREE).calls
    assert (mine.difficulty, mine.chance, mine.success) == (None, None, None)
    assert (referees.difficulty, referees.success) == (1, True)
    assert not any("success" in each.text for each in game.log if each.visible_to(PLAYER))
    assert game.do("tell", who="ann").show(PLAYER).calls[0].success is True


def test_real_dice_can_be_typed_in():
    game = Campaign(hero("Ann", player=True)).do("call", who=["ann"], ability="Control", difficulty=5)
    assert game.do("roll", who="ann", dice="2 5", seat=PLAYER).state.calls["ann"].success is True


def test_everyone_has_the_eight_common_abilities_at_a_humans_values():
    """TL-ABILITY-common, TL-ABILITY-norms"""
    usual = dict.fromkeys(["Strength", "Control", "Size", "Move", "Knowledge", "Determination", "Awareness"], 3)
    usual["Weight"] = 4
    assert {name: total(hero("Ann"), name) for name in usual} == usual


def test_a_special_ability_adds_to_its_parent_and_without_it_the_parent_stands_alone():
    """TL-ABILITY-total"""
    ann = hero("Ann", "Science 2", knowledge=5, control=2)
    assert [total(ann, name) for name in ("Science", "Knowledge", "History", "Escapology")] == [7, 5, 5, 2]


PLAIN = {
    "control": "Archery, Blunt Weapons, Dancing, Edged Weapons, Escapology, Juggling, Leaping, Marksmanship, "
    "Mountaineering, Sense of Balance, Sleight of Hand, Sports, Thrown Weapons",
    "move": "Driving, Piloting, Riding, Running, Sailing, Swimming",
    "knowledge": "Astrogation, Computing, Cryptanalysis, Cybernetics, Electronics, Engineering, Explosives, First Aid, "
    "Medicine, History, Law, Linguistics, MacGuffin, Mathematics, Mechanics, Navigation, Occultism, "
    "Photographic Memory, Poisons, Pseudoscience, Robotics, Science, Temporal Science, Transmat, Wilderness Lore",
    "determination": "Animal Handling, Command, Hypnotism",
    "awareness": "Acting, Acute Hearing, Animal Empathy, Artist, Bargaining, Bureaucracy, Con, Disguise, Eloquence, "
    "Gambling, Intuition, Musicianship, Precision, Refined Palate, Screaming, Sensitive Nose, Serendipity, Singing, "
    "Striking Appearance, Tracking, Ventriloquism",
}


@pytest.mark.parametrize("parent", PLAIN)
def test_each_plain_special_ability_has_the_parent_that_the_book_gives_it(parent):
    """TL-SPECIAL-plain"""
    names = PLAIN[parent].split(", ")
    game = Campaign(hero("Ann", *(f"{name} 2" for name in names), **{parent: 6}))
    for name in names:
        game.call("ann", name, 0)
        assert game.test("Ann tries") == (8, 0), name


def test_only_the_best_special_ability_adds_unless_the_referee_adds_another():
    """TL-RULING-2, TL-SPECIAL-gymnastics"""
    assert total(hero("Ann", "Leaping 1", "Gymnastics 2"), "Leaping") == 5
    hacker = hero("Ann", "Computing 2", "Cryptanalysis 1")
    assert (total(hacker, "Computing"), total(hacker, "Computing", also=["Cryptanalysis"])) == (5, 6)


def test_a_child_squeezes_through_a_gap_that_an_adult_must_roll_for():
    """TL-ABILITY-size"""
    game = Campaign(hero("Ann"), hero("Tim", size=4))
    assert game.call("tim", "Size", 3) is True
    assert game.call("ann", "Size", 3, ("Size", 0)) is False


@pytest.mark.parametrize(
    ("ability", "special", "difficulty"),
    [
        ("Hypnotism", "Indomitable Will 2", 6),
        ("Hypnotism", "Independent Spirit 2", 4),
        ("Con", "Independent Spirit 2", 6),
        ("Command", "Independent Spirit 2", 6),
        ("Command", "Indomitable Will 2", 4),
    ],
)
def test_determination_resists_the_mind_with_the_special_ability_that_fits(ability, special, difficulty):
    """TL-ABILITY-resist, TL-SPECIAL-independent-spirit, TL-SPECIAL-indomitable-will"""
    game = Campaign(person("Master", determination=9, awareness=9), hero("Ann", special, determination=4))
    game.call("master", ability, against="ann")
    assert game.test("Master tries") == (9, difficulty)


def test_a_watcher_rolls_against_control_plus_stealth_plus_the_range():
    """TL-SPECIAL-stealth, TL-RULING-4"""
    game = Campaign(person("Guard", awareness=4), hero("Ann", "Stealth 2", at=3))
    assert game.call("guard", "Awareness", None, ("Awareness", 4), against="ann") is True
    assert game.test("Guard tries") == (4, 3 + 2 + 2)


def test_keen_sight_is_no_help_in_total_darkness():
    """TL-SPECIAL-keen-sight"""
    ann = hero("Ann", "Keen Sight 2")
    assert (total(ann, "Keen Sight"), total(ann, "Keen Sight", scene={"dark": True})) == (5, 3)


def test_a_lock_needs_a_tool_and_an_electronic_one_takes_other_abilities():
    """TL-SPECIAL-lockpicking"""
    skills = "Lockpicking and Safecracking 2", "Electronics 1", "MacGuffin 3"
    with refused("TL-SPECIAL-lockpicking"):
        total(hero("Ann", *skills), "Lockpicking")
    assert total(hero("Ann", *skills, kit=["lockpick"]), "Lockpicking") == 5
    assert total(hero("Ann", *skills), "Lockpicking", supplied=True) == 5
    assert total(hero("Ann", *skills, knowledge=6), "Lockpicking", electronic=True) == 9


def test_only_someone_with_the_ability_can_work_the_tardis():
    """TL-SPECIAL-tardis"""
    assert total(hero("Ann", "TARDIS 1"), "TARDIS") == 4
    with refused("TL-SPECIAL-tardis"):
        total(hero("Ann", knowledge=6), "TARDIS")


def test_a_ready_made_doctor_has_the_sheet_that_was_recovered():
    """TL-EXT-ready-made"""
    game = Campaign(ready_made("Eighth Doctor"))
    game.call("eighth-doctor", "Temporal Science", 0)
    assert game.test("Doctor tries") == (7 + 2, 0)


def test_a_call_needs_a_difficulty_and_someone_awake():
    game = Campaign(hero("Ann"))
    with pytest.raises(BadInput, match="no difficulty"):
        game.call("ann", "Control")
    with refused("TL-WOUND-falls"):
        game.set("ann", state="unconscious").call("ann", "Control", 3)
