"""Attack against Defence: guards, shields, aiming and crowds."""

import pytest

from tests.timelord.campaign import (
    DODGE,
    REST,
    Campaign,
    ace,
    at_area,
    attack,
    dash,
    defence_of,
    evade,
    grapple,
    hero,
    ox,
    parry,
    person,
    ready_made,
    refused,
)

ARMED = ace(weapons=["Sword", "Pistol"])
CUT, SHOT, PUNCH = attack("ox", "sword"), attack("ox", "pistol"), attack("ox")


@pytest.mark.parametrize(("use", "total"), [("sword", 6), ("club", 5), ("pistol", 7), ("bow", 8), ("fists", 4)])
def test_attack_is_control_plus_the_ability_that_goes_with_the_weapon(use, total):
    """TL-ATTACK-value"""
    skills = "Blunt Weapons 1", "Edged Weapons 2", "Marksmanship 3", "Archery 4"
    game = Campaign(hero("Ann", *skills, control=4, weapons=["Sword", "Club", "Pistol", "Bow"]), ox())
    assert game.turn(ann=attack("ox", use)).test("to hit") == (total, 3)


@pytest.mark.parametrize(("result", "wounds"), [(3, 0), (4, 1)])
def test_only_the_attacker_rolls_even_against_a_dodge(result, wounds):
    """TL-ATTACK-hit"""
    game = Campaign(hero("Ann"), ox()).turn(("Ann to hit", result), ann=PUNCH, ox=DODGE)
    assert game["ox"].wounds == wounds


def test_a_blow_reaches_only_the_strikers_own_area():
    """TL-ATTACK-close"""
    game = Campaign(ace(), ox(at=2)).turn(ace=attack("ox", to="1"))
    assert (game["ox"].wounds, "TL-ATTACK-close" in game.rules) == (0, True)


def test_size_is_the_defence_and_a_shot_adds_the_range_at_which_the_turn_ends():
    """TL-DEFENCE-basic, TL-DEFENCE-range"""
    assert defence_of(ox(size=4)) == 4
    assert defence_of(ox(size=4, at=2), {"do": "wait", "to": "4"}, SHOT, ARMED) == 4 + 3


@pytest.mark.parametrize(("plan", "defences"), [(DODGE, [7, 7]), (evade("bob"), [3, 7]), (parry("bob"), [3, 9])])
def test_a_dodge_meets_every_attack_and_a_guard_only_the_named_one(plan, defences):
    """TL-DEFENCE-dodge, TL-DEFENCE-evade, TL-DEFENCE-parry, TL-RULING-8"""
    game = Campaign(ace(), hero("Bob", control=20), ox("Edged Weapons 2", control=4, weapons=["Sword"]))
    game.turn(ace=PUNCH, bob=PUNCH, ox=plan)
    assert [defence for _, defence in game.tests("to hit")] == defences


def test_a_parry_with_no_weapon_or_against_a_shot_is_an_evade():
    """TL-DEFENCE-parry, TL-DEFENCE-no-ranged-parry, TL-RULING-8"""
    assert defence_of(ox("Edged Weapons 2"), parry("ace"), CUT, ARMED) == 6
    assert defence_of(ox("Edged Weapons 2", weapons=["Sword"]), parry("ace"), CUT, ARMED) == 8
    assert defence_of(ox("Edged Weapons 2", weapons=["Sword"]), parry("ace"), SHOT, ARMED) == 6


@pytest.mark.parametrize("skill", ["Fisticuffs 2", "Brawling 2"])
def test_fists_block_a_punch_but_not_a_sword(skill):
    """TL-DEFENCE-soft-parry, TL-SPECIAL-fisticuffs, TL-RULING-9"""
    assert [defence_of(ox(skill), parry("ace"), blow, ARMED) for blow in (PUNCH, CUT)] == [8, 6]


def test_martial_arts_turns_a_sword_but_not_a_bullet():
    """TL-SPECIAL-martial-parry"""
    assert [defence_of(ox("Martial Arts 2"), parry("ace"), blow, ARMED) for blow in (CUT, SHOT)] == [8, 6]


def test_gymnastics_adds_to_a_dodge_and_an_evade_alone():
    """TL-SPECIAL-gymnastics, TL-RULING-9"""
    gymnast = ox("Gymnastics 2", weapons=["Sword"])
    assert [defence_of(gymnast, plan) for plan in (DODGE, evade("ace"), parry("ace"), REST)] == [8, 8, 6, 3]


def test_a_shield_adds_against_known_attacks_from_the_front():
    """TL-DEFENCE-shield"""
    assert [defence_of(ox(shield=kind)) for kind in ("buckler", "shield")] == [4, 5]
    assert defence_of(ox(shield="shield"), blow=attack("ox", behind=True)) == 3
    assert defence_of(ox(shield="shield"), attacker=ace(shown="hidden")) == 3


def test_shield_range_and_aim_all_combine_with_a_dodge():
    """TL-RULING-9"""
    assert defence_of(ox(shield="buckler", at=3), DODGE, SHOT | {"aim": "arm"}, ARMED) == 6 + 1 + 3 + 2


def test_the_dashing_unaware_held_and_unconscious_have_size_alone():
    """TL-RULING-8, TL-DEFENCE-dodge, TL-OPTION-dash"""
    assert defence_of(ox(), dash(2), SHOT, ARMED) == 3 + 1
    assert defence_of(ox(), DODGE, attacker=ace(shown="hidden")) == 3
    game = Campaign(ace(), ox(shield="shield")).do("fight", surprised=["ox"])
    assert game.turn(ace=PUNCH).test("to hit")[1] == 3
    game = Campaign(ace(), ox(), hero("Bob")).reveal(ace=PUNCH, ox=DODGE)
    assert game.set("ox", state="unconscious").finish().test("to hit")[1] == 3
    game = Campaign(ace(), ox(), hero("Bob", "Fast Reactions 1", control=20, strength=30))
    assert game.turn(("to hold", 1), ace=PUNCH, ox=DODGE, bob=grapple("ox")).test("to hit")[1] == 3


def test_the_size_of_the_part_aimed_at_or_showing_replaces_the_targets():
    """TL-AIM-size"""
    assert [defence_of(ox(), blow=attack("ox", aim=part)) for part in ("head and shoulders", "arm")] == [5, 6]
    game = Campaign(ARMED, ox()).do("recast", who=["ox"], cover="head and shoulders")
    assert [game.turn(ace=blow).test("to hit")[1] for blow in (SHOT, SHOT | {"aim": "torso"}, CUT)] == [5, 5, 3]


def crowd(size):
    game = Campaign(ace(weapons=["Sword", "Knife", "Pistol"]), ox(), hero("Bob", at=2, control=20, weapons=["Pistol"]))
    game.do("add", **person("Extra", at=5, side="bystanders"), count=size - 2)
    for number in range(1, size - 1):
        game.do("place", who=f"extra-{number}", area="1")
    return game


@pytest.mark.parametrize(("use", "wounds"), [("knife", 4), ("fists", 1), ("sword", 0), ("pistol", 0)])
def test_among_six_only_short_and_natural_weapons_work(use, wounds):
    """TL-CROWD-close, TL-CROWD-ranged, TL-RULING-20"""
    assert crowd(6).turn(ace=attack("ox", use))["ox"].wounds == wounds


def test_five_are_no_crowd_and_the_unconscious_do_not_count():
    """TL-CROWD-close, TL-RULING-20"""
    assert crowd(5).turn(ace=CUT)["ox"].wounds == 4
    assert crowd(6).set("extra-1", state="unconscious").turn(ace=CUT)["ox"].wounds == 4


def test_a_crowd_can_be_shot_into():
    """TL-CROWD-ranged"""
    assert crowd(6).turn(bob=SHOT)["ox"].wounds == 5


@pytest.mark.parametrize("name", ["Dalek", "K-9"])
def test_a_creature_with_no_hands_is_offered_no_fists_and_no_block(name):
    game = Campaign(ready_made(name), ox()).do("fight")
    pickers = game.ask("plan", who=name, plan=evade("ox")).pickers
    labels = {pick.label for each in pickers for pick in each.picks}
    assert "Dodge" in labels
    assert labels.isdisjoint({"Fists", "Parry"})


def test_a_creature_with_no_hands_cannot_grapple_or_return_a_grenade():
    game = Campaign(hero("Ann", weapons=["Grenade"]), ox(at=4, hands=False))
    game.turn(("to land", 1), ann=at_area(4))
    with refused("TL-GRAPPLE-hit", "no hands"):
        game.declare(ox=grapple("ann"))
    with refused("TL-GRENADE-delay", "no hands"):
        game.declare(ox={"do": "throw-back", "area": "1"})
