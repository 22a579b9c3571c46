"""Shots into a melee or at a vehicle: whom the hits may fall on, and what Luck can do about it."""

from fractions import Fraction

import pytest

from tests.skirmish.fights import SPARES, auton, gun, hero, locked, monster, throws, thug
from tests.skirmish.rides import car, rider, table
from tests.skirmish.scene import Scene, model
from timescoop.skirmish.position.moves import FightNow, Shoot
from timescoop.skirmish.position.things import Device, Item
from timescoop.skirmish.rules import arms, struck

LUCKY_GUNMAN = monster("Gunman", abilities=["Luck (1)"], weapons=[gun()])
HIT, NO_WOUND = ("to hit", 6), ("to wound", 1)
JAMMER = Item("jammer", "Jammer", "device", (0, 0), "ben", device=Device("jammer", "Thug", 2400, 4))


def brawl(friends, kind=LUCKY_GUNMAN):
    """A gunman looks on as some of his friends fight Ben."""
    mob = [thug(x, y, f"thug{n}") for n, (x, y) in enumerate([(21, 20), (20, 21), (20, 19), (19, 20)][:friends])]
    pairs = [("ben", id) for id, *_ in mob]
    gunman = model("gunman", kind, 10, 20)
    return Scene(gunman, model("ben", hero(), 20, 20), *mob, *SPARES, acting="monsters", prepare=locked(*pairs))


@pytest.mark.parametrize(("friends", "sides", "lot"), [(1, 6, False), (2, 6, False), (3, 4, True), (4, 5, True)])
def test_a_d6_picks_among_two_or_three_and_lots_are_drawn_among_four_or_five(friends, sides, lot):
    """SK-SHOOT-melee-monster, SK-RULING-13: each is as likely as the next."""
    scene = brawl(friends, monster("Gunman", weapons=[gun()]))
    scene.play(Shoot("gunman", "gun", "ben"), HIT, ("who is struck", 1), NO_WOUND)

    assert [(each.sides, each.lot) for each in throws(scene, "who is struck")] == [(sides, lot)]


def test_luck_shows_the_chance_of_hitting_and_then_of_hitting_the_right_one():
    """SK-SHOOT-melee-monster, SK-ABILITY-luck: the gun hits on 4+, and one of the three is an enemy."""
    scene = brawl(2)
    scene.play(Shoot("gunman", "gun", "ben"), ("to hit", 1))
    (missed,) = scene.asked
    scene = brawl(2)
    scene.play(Shoot("gunman", "gun", "ben"), HIT, ("who is struck", 6), NO_WOUND)

    assert [
        (each.stake.text, each.stake.harmful, each.outlook(0), each.outlook(1)) for each in (missed, *scene.asked)
    ] == [
        ("the attack hits", False, 0, Fraction(1, 2)),
        ("the hit falls on an enemy of gunman", False, 0, Fraction(1, 3)),
    ]


def test_a_blow_in_a_crowded_melee_can_fall_only_on_its_target():
    """SK-MELEE-attacks, SK-ABILITY-luck: so its fate is what is shown. Her bare hands only stun."""
    liz = model("liz", "Liz", 20, 20)
    scene = Scene(liz, auton(21, 20), thug(19, 20), *SPARES, prepare=locked(("liz", "auton"), ("liz", "thug")))
    scene.play(FightNow("liz"), ("to hit", 1), HIT, NO_WOUND)

    assert {each.stake.text for each in scene.asked if each.stake} == {"auton is stunned", "liz is wounded"}


def test_luck_shows_the_chance_that_a_hit_finds_someone_aboard():
    """SK-VEHICLE-hit-location: a 1 or a 2."""
    scene = table(model("gunman", LUCKY_GUNMAN, 2, 20), car(), rider(), acting="monsters")
    scene.play(Shoot("gunman", "gun", "car"), HIT, ("hit location", 6), ("Armour", 6))

    asked = scene.asked[0]
    assert (asked.stake.text, asked.stake.harmful) == ("someone in car is hit", True)
    assert (asked.outlook(0), asked.outlook(1)) == (0, Fraction(1, 3))


def test_a_hero_may_use_a_jammer_on_a_model_in_melee_and_it_affects_that_model_alone():
    """SK-INVENT-jammer-use, SK-RULING-27"""

    def prepare(state):
        locked(("friend", "thug"))(state)
        state.items["jammer"] = JAMMER

    scene = Scene(model("ben", hero(), 10, 20), model("friend", hero(), 19, 20), thug(20, 20), *SPARES, prepare=prepare)
    scene.play(Shoot("ben", "jammer", "thug"), HIT)

    assert (scene["thug"].jam, scene["friend"].jam) == ("due", "none")


def test_a_jammer_is_shown_as_finding_a_rider_and_not_the_vehicle():
    """SK-INVENT-jammer-use"""
    crew = car(20, side="monsters"), rider(kind=monster())
    scene = table(model("ben", hero(), 10, 20), *crew, prepare=lambda state: state.items.update(jammer=JAMMER))
    (jammer,) = arms.guns(scene.state, scene["ben"])

    assert struck.shares(scene.state, scene["ben"], jammer, scene["driver"]) == {"driver": 1}


def test_a_shot_at_ones_own_opponent_may_still_hit_a_friend_who_fights_it_too():
    """SK-RULING-13"""
    fighters = model("gunman", LUCKY_GUNMAN, 19, 20), model("ben", hero(), 20, 20), thug(21, 20)
    scene = Scene(*fighters, *SPARES, prepare=locked(("gunman", "ben"), ("thug", "ben")))
    (weapon,) = arms.guns(scene.state, scene["gunman"])

    shares = struck.shares(scene.state, scene["gunman"], weapon, scene["ben"])
    assert shares == {"ben": Fraction(1, 2), "thug": Fraction(1, 2)}


def test_no_luck_is_offered_on_which_of_two_enemies_is_hit():
    """SK-VEHICLE-hit-location, SK-ABILITY-luck"""
    scene = table(model("gunman", LUCKY_GUNMAN, 2, 20), car(), rider(), rider("mate"), acting="monsters")
    scene.play(Shoot("gunman", "gun", "car"), HIT, ("hit location", 1), ("who is struck", 1), ("Armour", 6))

    assert not [each for each in scene.asked if "falls on an enemy" in each.stake.text]
