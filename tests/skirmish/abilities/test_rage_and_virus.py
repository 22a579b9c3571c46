"""Where Morbius's rage takes him, and what the metal virus can and cannot do."""

from fractions import Fraction

import pytest

from tests.skirmish.abilities.stage import chance_to, staged
from tests.skirmish.abilities.story import log
from tests.skirmish.abilities.test_creations import K1, MORBIUS, VICTIM, raging
from tests.skirmish.fights import end_turn, hero, locked, soldier, thug
from tests.skirmish.scene import NORTH, WEST, Scene, at, model
from tests.skirmish.sets import ground
from timescoop.skirmish.position.moves import FightNow, Shoot
from timescoop.skirmish.position.things import Item
from timescoop.skirmish.rules import contact

FIGHT, FELLS = FightNow("morbius"), (("to hit", 4), ("to wound", 2))
CARRIER = model("liz", "Liz", 19, 20, options=["Metal Virus"])


def raging_over(map, *others):
    return staged(MORBIUS, VICTIM, *others, acting="monsters", map=map, prepare=locked(("morbius", "victim")))


@pytest.mark.parametrize("state", [{"stunned_in": 1}, {"aloft": True}])
def test_he_rages_past_the_stunned_and_those_in_the_air(state):
    """SK-OWN-morbius-rage"""
    scene = raging(model("nearer", hero("Bird", abilities=["Flyer"]), 24, 20, **state), soldier(20, 30))
    scene.play(FIGHT, *FELLS, ("Rage", 4))

    assert (scene["morbius"].at, scene["morbius"].facing) == (at(20, 24), NORTH)


def test_he_picks_up_what_he_stops_on_and_is_seen_to_be_near():
    """SK-OWN-morbius-rage, SK-OWN-administrator-sceptical"""
    scene = raging(model("boss", "Administrator", 20, 36))
    scene.state.items["key"] = Item("key", "key", "prize", at(20, 24))
    scene.play(FIGHT, *FELLS, ("Rage", 4))

    assert (scene.state.items["key"].holder, "boss has seen a monster" in log(scene)) == ("morbius", True)


def test_he_goes_round_water_and_ends_facing_his_foe():
    """SK-OWN-morbius-rage: the short way is round the east end of the pond."""
    scene = raging_over(ground("water", 10, 22, 21, 23), soldier(20, 30))
    scene.play(FIGHT, *FELLS, ("Rage", 6))

    assert scene["morbius"].at[1] > 2300
    assert NORTH < scene["morbius"].facing < 135


def test_he_crosses_rough_ground_to_reach_a_foe_whose_far_side_is_against_a_cliff():
    """SK-OWN-morbius-rage"""
    areas = [*ground("rough", 10, 21, 30, 23)["areas"], *ground("solid", 10, 24.6, 30, 28)["areas"]]
    scene = raging_over({"areas": areas}, soldier(20, 24))
    scene.play(FIGHT, *FELLS, ("Rage", 3))

    assert [each.id for each in contact.opponents(scene.state, "morbius")] == ["soldier"]


def test_he_goes_as_far_as_the_shore_after_a_foe_whom_he_cannot_reach():
    """SK-OWN-morbius-rage"""
    scene = raging_over(ground("water", 0, 23, 48, 26), soldier(20, 30))
    scene.play(FIGHT, *FELLS, ("Rage", 6))

    assert (scene["morbius"].at[0], 2200 <= scene["morbius"].at[1] <= 2300) == (2000, True)


def test_luck_on_his_rage_is_shown_with_the_chance_of_reaching_the_foe():
    """SK-OWN-morbius-rage, SK-ABILITY-luck: a gap of 3" needs 3 or more."""
    lucky = model("morbius", "Morbius", 20, 20, WEST, changes={"gains": ["Luck (1)"]})
    scene = staged(lucky, VICTIM, soldier(20, 24), acting="monsters", prepare=locked(("morbius", "victim")))
    scene.play(FIGHT, *FELLS, ("Rage", 1))

    asked = scene.asked[-1]
    assert (asked.stake.harmful, asked.outlook(0), asked.outlook(1)) == (False, 0, Fraction(4, 6))


def test_luck_on_the_robots_growth_is_shown_with_the_chance_of_four_hits_or_more():
    """SK-OWN-k1-living-metal, SK-ABILITY-luck"""
    lucky = model("k1", "K1", 20, 20, WEST, changes={"gains": ["Luck (1)"]})
    scene = staged(model("guard", "Chancellery Guard", 15, 20), lucky)
    scene.play(
        Shoot("guard", "staser pistol", "k1"), ("to hit", 6), ("to wound", 1), ("Living Metal", 3), ("growth", 1)
    )

    asked = scene.asked[-1]
    assert (asked.stake.harmful, asked.outlook(0), asked.outlook(1)) == (False, 0, Fraction(1, 2))


def test_the_virus_takes_hold_only_of_living_metal_and_only_once():
    """SK-OWN-k1-virus"""
    sick = model("sick", "K1", 30, 30, notes=(("virus-caught-in", 1),), changes={"unique": False})
    scene = staged(CARRIER, K1, sick, thug(40, 40))
    found = [chance_to(scene, "liz", "Metal Virus", id, lambda harm: harm.afflicted) for id in ("k1", "sick", "thug")]

    assert found == [Fraction(1, 2), 0, 0]
    assert "liz carries the metal virus." in log(scene)


def test_a_robot_that_the_virus_finishes_was_felled_by_whoever_infected_it():
    """SK-OWN-k1-virus"""
    scene = staged(CARRIER, model("k1", "K1", 20, 20, hits=1), prepare=locked(("liz", "k1")))
    scene.play(FightNow("liz"), ("to hit", 3), picks=["Metal Virus"])
    contact.part(scene.state, "liz")
    end_turn(scene)
    end_turn(scene, ("metal virus", 3))

    assert (scene["k1"].lost, scene["k1"].felled_by) == (True, "liz")


def test_he_does_not_rage_when_no_enemy_is_left_standing():
    """SK-OWN-morbius-rage"""
    cast = MORBIUS, VICTIM, soldier(20, 30, stunned_in=1), model("far", hero("Far"), 40, 40, stunned_in=1)
    scene = Scene(*cast, thug(40, 10), acting="monsters", prepare=locked(("morbius", "victim")))
    scene.play(FIGHT, *FELLS)

    assert (scene["victim"].lost, scene["morbius"].at) == (True, at(20, 20))


def test_he_does_not_rage_if_his_foe_stunned_him_as_it_fell():
    """SK-OWN-morbius-rage: with equal Agi they strike at once."""
    cast = MORBIUS, model("victim", hero(agi=2, morale=0), 19, 20)
    scene = staged(*cast, acting="monsters", prepare=locked(("morbius", "victim")))
    scene.play(FIGHT, ("to hit", 6), ("to stun", 6), *FELLS)

    assert (scene["victim"].lost, scene["morbius"].stunned, scene["morbius"].at) == (True, True, at(20, 20))
