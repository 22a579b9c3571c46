from dataclasses import replace

import pytest

from tests.skirmish.fights import (
    SPARES,
    auton,
    end_turn,
    hero,
    modifiers,
    monster,
    needs,
    soldier,
    throws,
    thug,
)
from tests.skirmish.scene import Scene, at, model
from timescoop.skirmish.position.moves import End, Move, Shoot
from timescoop.skirmish.position.state import Weakness
from timescoop.skirmish.position.things import Device, Item

PASS, FAIL = ("Morale test", 1, 1), ("Morale test", 6, 6)
TIMID, ROBOT = hero(abilities=["Fears Aliens"]), monster("Robot", 6, morale=0)


def test_coming_within_six_inches_of_something_feared_brings_one_free_test():
    """SK-MORALE-fear, SK-ABILITY-alien, SK-MORALE-pass, SK-TEST-cost, SK-RULING-22"""
    scene = Scene(model("a", TIMID, 10, 20), model("b", TIMID, 20, 10), auton(20, 20), thug(24, 13), *SPARES)
    scene.play(Move("b", at(20, 12.99)))
    scene.play(Move("a", at(13, 20)), ("Morale test", 3, 4))
    assert ("SK-MORALE-fear" in scene.rules(), scene["a"].at) == (True, at(13, 20))
    scene.play(Move("a", at(15, 20)))
    assert scene["a"].at == at(15, 20)


def test_failing_ends_the_activation_short_of_contact():
    """SK-MORALE-retreat, SK-RULING-22"""
    scene = Scene(model("a", TIMID, 14, 20), auton(20, 20), *SPARES)
    scene.play(Move("a", at(18.99, 20)), ("Morale test", 4, 4))
    assert (scene["a"].at, scene["a"].playing, scene.state.contacts) == (at(12.99, 20), True, ())
    scene.refuses(Move("a", at(12, 20)), "SK-TURN-once")


def test_a_feared_model_that_comes_near_frightens_all_but_its_own_kind_and_the_fearless():
    """SK-MORALE-fear, SK-MORALE-fear-immune, SK-STAT-morale-zero"""
    alien, fearless = (
        hero("Thal", abilities=["Fears Aliens", "Alien"]),
        hero("Robot", abilities=["Fears Aliens"], morale=0),
    )
    cast = model("a", TIMID, 15, 20), model("b", alien, 15, 22), model("c", fearless, 15, 18)
    scene = Scene(*cast, auton(25, 20), *SPARES, acting="monsters")
    scene.play(Move("auton", at(19, 20)), PASS)
    assert [event.facts["model"] for event in scene.events if event.rule == "SK-MORALE-fear"] == ["a"]


def knows_weakness(state):
    state.sides["heroes"] = replace(state.sides["heroes"], weaknesses=(Weakness("Robot", False, 1),))


def holds_ray(state):
    state.items["ray"] = Item("ray", "Ray", "device", (0, 0), "soldier", device=Device("weapon", "Robot", 900, 4))


@pytest.mark.parametrize(
    ("weapons", "prepare", "tests"),
    [((), None, 1), (["Grenade"], None, 0), ((), knows_weakness, 0), ((), holds_ray, 0)],
)
def test_a_model_tests_near_an_enemy_only_if_nothing_it_has_could_harm_it(weapons, prepare, tests):
    """SK-MORALE-cannot-harm"""
    scene = Scene(soldier(10, 20, *weapons), thug(20, 20, kind=ROBOT), *SPARES, prepare=prepare)
    scene.play(Move("soldier", at(14, 20)), *[PASS] * tests)
    assert scene.rules().count("SK-MORALE-cannot-harm") == tests


@pytest.mark.parametrize(("enemies", "friend_at", "tests"), [(3, 33.01, 1), (3, 33, 0), (2, 40, 0)])
def test_a_hero_is_alone_against_three_with_no_friend_within_twelve(enemies, friend_at, tests):
    """SK-MORALE-alone"""
    mob = [thug(24, 18 + 2 * n, f"thug-{n}") for n in range(enemies)]
    scene = Scene(soldier(20, 20), soldier(20, friend_at, id="friend"), *mob)
    scene.play(End(), *[PASS] * tests)
    assert scene.rules().count("SK-MORALE-alone") == tests


@pytest.mark.parametrize(("enemies", "tests"), [(4, 0), (5, 1)])
def test_a_monster_is_alone_only_against_five(enemies, tests):
    """SK-MORALE-alone-monster"""
    scene = Scene(thug(20, 20), *[soldier(24, 16 + 2 * n, id=f"s{n}") for n in range(enemies)], acting="monsters")
    scene.play(End(), *[PASS] * tests)
    assert scene.rules().count("SK-MORALE-alone") == tests


def fallen(count):
    return [soldier(2 * n + 1, 5, id=f"dead-{n}", status="casualty", hits=0) for n in range(count)]


def test_one_pass_covers_the_turn():
    """SK-MORALE-once"""
    scene = Scene(soldier(10, 20), *fallen(1), thug(20, 20, kind=ROBOT))
    scene.play(Move("soldier", at(14, 20)), PASS)
    scene.play(End())
    assert ("SK-MORALE-wiped-out" in scene.rules(), throws(scene, "Morale test")) == (True, [])


CHIEF = hero("Chief", unique=True)


def test_at_half_strength_all_test_at_minus_one_and_only_the_unique_survive_failing():
    """SK-MORALE-wiped-out, SK-MORALE-wiped-out-fail, SK-RULING-24"""
    scene = Scene(model("chief", CHIEF, 20, 20), soldier(20, 24), soldier(20, 28, id="brave"), *fallen(3), thug(30, 20))
    scene.play(End(), ("Morale test", 3, 4), ("Morale test", 3, 4), ("Morale test", 3, 3))
    assert needs(scene, "Morale test") == ["6 or less"] * 3
    assert [scene[id].status for id in ("chief", "soldier", "brave")] == ["playing", "routed", "playing"]
    assert scene["chief"].at == at(14, 20)


def test_the_test_comes_at_half_and_again_only_after_another_loss():
    """SK-MORALE-wiped-out, SK-MORALE-wiped-out-again"""
    scene = Scene(*[soldier(20, 20 + 2 * n, id=f"s{n}") for n in range(4)], *fallen(2), auton(30, 20))
    tested = []
    for victim, dice in [("s0", 0), (None, 3), ("s1", 0), (None, 2)]:
        scene.play(End(), *[PASS] * dice)
        tested.append(len(throws(scene, "Morale test")))
        if victim:
            scene.play(Shoot("auton", "blaster", victim), ("to hit", 6), ("to wound", 6))
        end_turn(scene)
    assert tested == [0, 3, 0, 2]


def test_at_a_quarter_strength_the_test_is_at_minus_two_and_even_the_unique_flee():
    """SK-MORALE-decimated"""
    scene = Scene(model("chief", CHIEF, 20, 20), soldier(20, 24), *fallen(6), thug(30, 20))
    scene.play(End(), ("Morale test", 3, 3), ("Morale test", 2, 3))
    assert needs(scene, "Morale test") == ["5 or less"] * 2
    assert (scene["chief"].status, scene["soldier"].status) == ("routed", "playing")


@pytest.mark.parametrize(
    ("lender", "away", "state", "lent"),
    [
        ("Doctor", 6, {}, {"SK-ABILITY-leader-morale": 2}),
        ("Doctor", 6.01, {}, {}),
        ("Doctor", 3, {"stunned_in": 1}, {}),
        ("Brigadier", 12, {}, {"SK-OWN-brigadier-inspire": 1}),
        ("Brigadier", 12.01, {}, {}),
    ],
)
def test_a_leader_lends_morale_within_six_inches_and_the_brigadier_within_twelve(lender, away, state, lent):
    """SK-ABILITY-leader-morale, SK-OWN-brigadier-inspire, SK-RULING-8"""
    scene = Scene(soldier(14, 15), model("lender", lender, 14, 21 + away, **state), thug(20, 20, kind=ROBOT), *SPARES)
    scene.play(Move("soldier", at(14, 20)), PASS)
    assert modifiers(scene, "Morale test") == lent


def test_the_brigadier_does_not_inspire_a_stranger():
    """SK-OWN-brigadier-inspire"""
    scene = Scene(
        model("a", hero(), 14, 15), model("brigadier", "Brigadier", 14, 30), thug(20, 20, kind=ROBOT), *SPARES
    )
    scene.play(Move("a", at(14, 20)), PASS)
    assert needs(scene, "Morale test") == ["7 or less"]
