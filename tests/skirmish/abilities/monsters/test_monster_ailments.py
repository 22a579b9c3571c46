"""Virus, poison, heat and fatigue: whom they spare, and what the players are told."""

from fractions import Fraction

import pytest

from tests.skirmish.abilities.monsters.lair import beast, lair, man, odds_of
from tests.skirmish.abilities.story import log
from tests.skirmish.fights import end_turn, gun, thug
from tests.skirmish.scene import EAST, at
from tests.skirmish.sets import box
from timescoop.skirmish.position.moves import Move, Shoot

SPINE = Shoot("it", "poisonous-spine", "man")


def test_a_dalek_is_said_to_catch_the_virus_and_to_sicken():
    """SK-OWN-movellan-virus"""
    scene = lair(beast("Dalek"), man(14, state={"options": ["Movellan Virus"]}), acting="heroes")
    scene.play(Shoot("man", "movellan-virus", "it"), ("to hit", 4), ("for effect", 3))
    assert "it is infected, and there is no cure." in log(scene)
    end_turn(scene, ("virus", 2))
    assert "it is sick with the virus." in log(scene)


def test_an_ice_warrior_that_loses_its_activation_is_said_to_wilt():
    """SK-OWN-ice-heat"""
    scene = lair(beast("Ice Warrior"), flags=["great-heat"])
    scene.play(Move("it", at(16, 20)), ("heat", 2))
    assert "it wilts in the heat" in log(scene)


@pytest.mark.parametrize(("defence", "strength", "noted"), [(4, 3, [-1]), (4, 4, [])])
def test_a_sonic_weapon_shows_a_lower_def_only_when_str_is_lower(defence, strength, noted):
    """SK-OWN-ice-sonic"""
    scene = lair(beast("Ice Warrior"), man(15, defence=defence, str=strength))
    assert [each.amount for each in odds_of(scene, "it", "sonic-blaster", "man").damage.modifiers] == noted


def test_nobody_is_poisoned_twice_and_a_stray_spine_does_nothing_to_a_machine():
    """SK-OWN-varga-thorns"""
    cast = beast("Varga Plant"), beast("Varga Plant", 20, 22, id="b"), man(17)
    scene = lair(*cast, man(17, 24, id="robot", abilities=["Mechanoid"]))
    scene.play(SPINE, ("to hit", 4))
    assert "already" in scene.refuses(Shoot("b", "poisonous-spine", "man"), "SK-OWN-varga-thorns")
    assert [odds_of(scene, "b", "poisonous-spine", id).afflicted for id in ("man", "robot")] == [0, 0]


def test_one_who_brushes_a_plant_is_told_so_and_then_fights_the_poison():
    """SK-OWN-varga-thorns, SK-OWN-varga-poison"""
    scene = lair(beast("Varga Plant"), man(19))
    end_turn(scene, ("Agi test", 6))
    assert "man brushes against the thorns of it." in log(scene)
    end_turn(scene, ("poison", 1))
    assert "man fights the Varga poison." in log(scene)


def test_a_monster_poisoned_by_its_own_sides_plant_does_not_change_sides_in_a_fit():
    """SK-OWN-varga-poison"""
    scene = lair(beast("Varga Plant"), thug(19, 20))
    end_turn(scene, ("Agi test", 6))
    end_turn(scene, ("poison", 6))
    assert scene["thug"].side == "monsters"


def test_a_sontaran_that_runs_is_said_to_feel_the_strain():
    """SK-OWN-sontaran-gravity"""
    scene = lair(beast("Sontaran"))
    scene.play(Move("it", at(30, 20), run=True))
    end_turn(scene, ("fatigue", 1))
    assert "it feels the strain of this gravity." in log(scene)


@pytest.mark.parametrize(("style", "recharged"), [("ship", True), ("house", False)])
def test_any_building_that_is_a_ship_recharges_a_sontaran(style, recharged):
    """SK-OWN-sontaran-gravity"""
    here, there = {"style": style, "points": box(17, 17, 23, 23)}, {"style": "ship", "points": box(37, 17, 43, 23)}
    buildings = [{"name": "Here", **here}, {"name": "There", **there}]
    scene = lair(beast("Sontaran", notes=(("fatigue", 2),)), map={"buildings": buildings})
    end_turn(scene)
    end_turn(scene)
    assert ("it has recharged in the ship" in log(scene), scene["it"].tally("fatigue")) == (
        recharged,
        2 * (not recharged),
    )


def test_a_blast_from_behind_does_not_find_the_vent():
    """SK-OWN-sontaran-vent: 4+ to hit, armour fails 2 times in 3, and Str 3 wounds Def 4 on 5+."""
    scene = lair(beast("Sontaran", facing=EAST), man(10, 20, gun(effects=["Blast (2)"])))
    found = odds_of(scene, "man", "gun", "it", rear=True)
    assert found.removed == Fraction(1, 2) * Fraction(2, 3) * Fraction(1, 3)


@pytest.mark.parametrize(
    ("attacker", "weapon"),
    [(beast("Varga Plant"), "poisonous-spine"), (beast("Servitor", weapons=["Capture Cables"]), "capture-cables")],
)
def test_a_hit_that_a_force_field_stops_neither_poisons_nor_snares(attacker, weapon):
    """SK-OWN-varga-thorns, SK-OWN-servitor-weapons, SK-RULING-11"""
    scene = lair(attacker, man(17, abilities=["Force Field (4+)"]))
    scene.play(Shoot("it", weapon, "man"), ("to hit", 4), ("Force Field", 4))
    assert (scene["man"].card.has("Varga Poison"), scene["man"].captor) == (False, None)
