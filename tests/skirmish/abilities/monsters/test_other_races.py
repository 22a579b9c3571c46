from fractions import Fraction

import pytest

from tests.skirmish.abilities.monsters.lair import MISS, beast, card, lair, left, man, odds_of, rationed
from tests.skirmish.fights import (
    end_turn,
    gun,
    locked,
    thug,
)
from tests.skirmish.scene import EAST, at
from timescoop.skirmish.position.moves import End, FightNow, Move, Pose, Shoot
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import morale
from timescoop.skirmish.rules.stat_tests import stat

FIGHT = locked(("it", "man"))
SHIP = {"zones": [{"id": "ship", "name": "Ship", "at": [20, 20], "radius": 2}]}


@pytest.mark.parametrize(("defence", "strength", "wound"), [(5, 2, 5), (3, 5, 4), (5, 5, 2), (5, 0, 2)])
def test_sonic_weapons_use_the_lower_of_def_and_str(defence, strength, wound):
    """SK-OWN-ice-sonic"""
    scene = lair(beast("Ice Warrior"), man(15, defence=defence, str=strength))
    assert odds_of(scene, "it", "sonic-blaster", "man").removed == Fraction(1, 2) * Fraction(wound, 6)


def test_two_squads_have_one_sonic_rifle():
    """SK-OWN-ice-rifle"""
    rifle, plain = card("Ice Warrior", "Sonic Rifle"), card("Ice Warrior")
    assert rationed(rifle, *[plain] * 5) is None
    assert "1 Sonic Rifle" in rationed(rifle, *[plain] * 4)[0]
    scene = lair(beast("Ice Warrior", 30, weapons=["Sonic Rifle"]), man(5, defence=6, str=4))
    scene.play(Shoot("it", "sonic-rifle", "man"), ("to hit", 5), ("to wound", 3))
    assert scene["man"].lost


def test_a_squad_leader_brings_one_along():
    """SK-OWN-ice-squad-leader"""
    scene = lair(beast("Ice Warrior Squad Leader"), beast("Ice Warrior", 22, id="a"), beast("Ice Warrior", 24, id="b"))
    scene.play(Pose("it", 90))
    assert [act.cost_of(scene.state, scene[id]) for id in "ab"] == [0, 1]


@pytest.mark.parametrize(("roll", "x", "cost"), [(3, 16, 0), (2, 20, 1)])
def test_heat_may_waste_an_activation(roll, x, cost):
    """SK-OWN-ice-heat"""
    scene = lair(beast("Ice Lord"), beast("Ice Warrior", 22, id="b"), flags=["great-heat"])
    scene.play(Move("it", at(16, 20)), ("heat", roll))
    assert (scene["it"].at, left(scene), act.cost_of(scene.state, scene["b"])) == (at(x, 20), 2, cost)
    assert act.ACTIVATED in scene["it"].marks


def test_the_ray_disc_can_fire_a_weaker_blast():
    """SK-OWN-sea-devil-disc"""
    scene = lair(beast("Sea Devil"), man(15), man(15, 21.2, id="b"))
    hits = ("to hit", 4), ("to wound", 3), ("edge of the blast", 4), ("to wound", 4)
    scene.play(Shoot("it", "sea-devil-ray-disc-blast", "man"), *hits)
    assert (scene["man"].lost, scene["b"].lost) == (False, True)


@pytest.mark.parametrize(("name", "move"), [("Sea Devil", 500), ("Silurian", 500)])
def test_reptiles_may_wear_armour(name, move):
    """SK-OWN-reptile-armour"""
    scene = lair(beast(name), beast(f"Armoured {name}", 30, id="b"), man(10, 20, gun()))
    assert [odds_of(scene, "man", "gun", id).removed for id in ("it", "b")] == [Fraction(1, 6), Fraction(1, 9)]
    assert scene["b"].card.move == move


@pytest.mark.parametrize(
    ("name", "weapon", "dice"), [("Silurian", "third-eye", [3]), ("Movellan", "movellan-blaster", [1, 3])]
)
def test_some_guns_may_be_set_to_stun(name, weapon, dice):
    """SK-OWN-weapon-stun-choice"""
    scene = lair(beast(name), man(15))
    scene.play(Shoot("it", f"{weapon}-stun", "man"), ("to hit", 4), ("to stun", *dice))
    assert (scene["man"].stunned, scene["man"].hits) == (True, 1)


def test_the_myrka_shocks_all_who_touch_it():
    """SK-OWN-myrka-charge"""
    crowd = man(18.5, agi=1), man(21.5, id="behind", agi=1), thug(20, 21.5)
    scene = lair(beast("Myrka"), *crowd, prepare=locked(("man", "it"), ("behind", "it")))
    scene.play(FightNow("it"), *[("to hit", 2), ("to wound", 2)] * 3)
    assert all(scene[id].lost for id in ("man", "behind", "thug"))


@pytest.mark.parametrize(("flags", "nerve", "spare"), [((), 8, 1), (["bright-light"], 5, 0)])
def test_bright_light_cows_the_myrka(flags, nerve, spare):
    """SK-OWN-myrka-light"""
    scene = lair(beast("Myrka"), flags=flags)
    scene.play(Move("it", at(16, 20)))
    assert (stat(scene.state, scene["it"], "Morale"), left(scene)) == (nerve, spare)


@pytest.mark.parametrize(("x", "dice", "strength"), [(26, [], 4), (27, [("fatigue", 5)], 4), (27, [("fatigue", 6)], 3)])
def test_running_may_tire_a_sontaran(x, dice, strength):
    """SK-OWN-sontaran-gravity, SK-CAST-RULING-17"""
    scene = lair(beast("Sontaran"), man(5, defence=5))
    scene.play(Move("it", at(x, 20), run=True))
    end_turn(scene, *dice)
    assert stat(scene.state, scene["it"], "Str") == strength
    assert odds_of(scene, "it", "grapple", "man").damage.strength == strength + 1


def test_a_sontaran_that_fights_away_its_last_str_is_removed():
    """SK-OWN-sontaran-gravity"""
    scene = lair(beast("Sontaran", notes=(("fatigue", 3),)), man(19), prepare=FIGHT)
    scene.play(End(), MISS, MISS)
    end_turn(scene, MISS, MISS, ("fatigue", 6))
    assert scene["it"].lost


@pytest.mark.parametrize(("x", "strength"), [(21, 4), (24, 2)])
def test_a_whole_turn_in_the_ship_restores_its_str(x, strength):
    """SK-OWN-sontaran-gravity"""
    scene = lair(beast("Sontaran", 24, notes=(("fatigue", 2),)), scenario=SHIP)
    scene.play(Move("it", at(20, 20)))
    end_turn(scene)
    assert stat(scene.state, scene["it"], "Str") == 2
    scene.play(End())
    scene.play(Move("it", at(x, 20)))
    end_turn(scene)
    assert stat(scene.state, scene["it"], "Str") == strength


def test_a_natural_six_from_behind_finds_the_vent():
    """SK-OWN-sontaran-vent"""
    scene = lair(beast("Sontaran", facing=EAST), man(10, 20, gun()), acting="heroes")
    # Armour fails 2 times in 3. Str 3 wounds Def 4 on 5+, and Def 2 on 3+.
    assert odds_of(scene, "man", "gun", "it").removed == Fraction(2, 3) * Fraction(3 * 2, 36)
    assert odds_of(scene, "man", "gun", "it", rear=True).removed == Fraction(2, 3) * Fraction(2 * 2 + 1 * 4, 36)
    scene.play(Shoot("man", "gun", "it"), ("to hit", 6), ("Body Armour", 4), ("to wound", 3))
    assert scene["it"].lost


def test_sontaran_officers_and_rifles():
    """SK-OWN-sontaran-commander, SK-OWN-sontaran-agent, SK-OWN-sontaran-rifle"""
    commander, agent, rifle = card("Sontaran Commander"), card("Sontaran Field Agent"), card("Sontaran", "Battle Rifle")
    assert (commander.profile.hits, commander.rating("Leader"), commander.profile.unique) == (2, 2, False)
    assert lair(beast("Sontaran Commander", options=["Leader (1)"]))["it"].card.rating("Leader") == 1
    assert (agent.profile.hits, agent.profile.morale, agent.profile.unique) == (2, 9, True)
    assert agent.has("Invent")
    assert agent.has("Repair")
    assert [(each.range, each.strength) for each in rifle.guns] == [(2400, 5)]
    assert rationed(rifle, commander, agent, card("Sontaran")) is None
    assert "3 Sontarans" in rationed(rifle, commander, agent)[0]


def test_a_spine_poisons_the_living():
    """SK-OWN-varga-thorns"""
    scene = lair(beast("Varga Plant"), man(17, defence=9), man(17, 22, id="robot", abilities=["Mechanoid"]))
    assert odds_of(scene, "it", "poisonous-spine", "man").afflicted == Fraction(1, 2)
    scene.refuses(Shoot("it", "poisonous-spine", "robot"), "SK-OWN-varga-thorns")
    scene.play(Shoot("it", "poisonous-spine", "man"), ("to hit", 4))
    assert (scene["man"].card.has("Varga Poison"), scene["man"].hits) == (True, 1)


@pytest.mark.parametrize(("roll", "poisoned"), [(3, False), (4, True)])
def test_touching_a_plant_takes_an_agi_test(roll, poisoned):
    """SK-OWN-varga-thorns"""
    scene = lair(beast("Varga Plant"), man(19), man(21, id="robot", abilities=["Mechanoid"]))
    end_turn(scene, ("Agi test", roll))
    assert scene["man"].card.has("Varga Poison") == poisoned


def test_each_fit_hands_the_victim_over_for_a_turn_and_the_third_makes_a_plant():
    """SK-OWN-varga-poison, SK-CAST-RULING-20"""
    scene, sides = lair(beast("Varga Plant"), man(17, hits=2)), []
    scene.play(Shoot("it", "poisonous-spine", "man"), ("to hit", 4))
    end_turn(scene)
    for dice in ((6, 6), (5, 1), (1, 6)):
        end_turn(scene, ("poison", *dice))
        sides.append(scene["man"].side)
    assert sides == ["monsters", "heroes", "monsters"]
    end_turn(scene, ("poison", 6, 1))
    plant = scene["varga-plant-1"]
    assert (plant.at, plant.owner, morale.losses(scene.state, "heroes")) == (at(17, 20), "monsters", (1, 4))
