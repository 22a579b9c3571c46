"""Melee with a vehicle, and with those in it."""

import pytest

from tests.skirmish.abilities.stage import offered
from tests.skirmish.fights import club, hero, monster, throws, thug
from tests.skirmish.rides import car, deed, drive, rider, table, walker
from timescoop.skirmish.position.moves import Do
from timescoop.skirmish.rules import arms
from timescoop.skirmish.rules.attack import Clash
from timescoop.skirmish.rules.clash import damage, to_hit

BRUTE = monster("Brute", morale=0, str=5, weapons=[club(str=5)])
STRIKE = Do("thug", "strike:car:club")
DENT = ("to hit", 6), ("Armour", 1), ("to wound", 6)


def blow(scene, id):
    return Clash(scene.state, scene[id], arms.blades(scene.state, scene[id])[0])


def test_only_an_enemys_vehicle_in_contact_can_be_struck_and_never_a_tardis():
    """SK-VEHICLE-destroyed, SK-OWN-tardis-box"""
    box = car(12, 21.5, "The TARDIS", "box"), walker(40, 40, kind="The Doctor")
    others = car(30, id="far"), car(14, id="ours", side="monsters"), *box
    ways = offered(table(*others, car(), thug(12, 20, kind=BRUTE), acting="monsters"), "thug")
    assert {each.target for id, each in ways.items() if id.startswith("strike:")} == {"car"}


def test_a_weapon_that_only_stuns_is_not_offered_against_a_vehicle_but_the_next_is():
    kind = monster(morale=0, weapons=[club(name="Prod", kind="energy", effects=["Stuns"]), club(str=5)])
    ways = offered(table(car(), thug(12, 20, kind=kind), acting="monsters"), "thug")
    assert ("strike:car:prod" in ways, "strike:car:club" in ways) == (False, True)


def test_a_blow_at_a_vehicle_costs_no_action_and_is_the_models_attack():
    """SK-MELEE-attacks"""
    strike = deed(table(car(), thug(12, 20, kind=BRUTE), acting="monsters"), "thug", "strike:car:club")
    assert (strike.actions, strike.takes_attack) == (0, True)


def test_a_blow_is_worth_more_the_nearer_the_vehicle_is_to_a_wreck():
    whole, battered = (table(car(hits=hits), thug(12, 20, kind=BRUTE), acting="monsters") for hits in (4, 1))
    assert 0 < deed(whole, "thug", STRIKE.deed).gain.vp < deed(battered, "thug", STRIKE.deed).gain.vp


@pytest.mark.parametrize(("hits", "blows", "left"), [(4, 3, 1), (2, 2, 0)])
def test_tentacles_strike_a_vehicle_a_die_of_times_or_until_it_is_wrecked(hits, blows, left):
    """SK-OWN-nestene-tentacles"""
    kind = monster(morale=0, weapons=[club(str=5)], abilities=["Tentacles"])
    scene = table(car(hits=hits), thug(12, 20, kind=kind), acting="monsters")
    scene.play(STRIKE, ("number of attacks", 3), *DENT * blows)
    assert (len(throws(scene, "to hit")), scene["car"].hits) == (blows, left)


def test_a_blow_at_a_rider_gains_nothing_from_the_vehicles_size():
    """SK-ABILITY-large"""
    scene = table(car(), rider(), thug(12, 20, kind=BRUTE))
    assert not to_hit(blow(scene, "thug"), scene["driver"]).modifiers


@pytest.mark.parametrize(
    ("enemy", "saves"),
    [(thug(12, 20, kind=BRUTE), ["SK-VEHICLE-armour"]), (rider("thug", BRUTE), [])],
    ids=["outside", "inside"],
)
def test_armour_guards_a_rider_from_blows_but_not_from_the_next_seat(enemy, saves):
    """SK-VEHICLE-armour"""
    scene = table(car(), rider(), enemy)
    assert [each.rule for each in damage(blow(scene, "thug"), scene["driver"]).saves] == saves


def test_one_who_has_driven_can_still_strike_in_a_melee():
    """SK-VEHICLE-drive"""
    scene = table(car(), rider(kind=hero(morale=0, weapons=[club()])), thug(17, 20))
    scene.play(drive(15, 20))
    assert not arms.barred(blow(scene, "driver"), scene["thug"])
