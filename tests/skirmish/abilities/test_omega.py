from fractions import Fraction

import pytest

from tests.skirmish.abilities.stage import chance_to, staged, step
from tests.skirmish.fights import end_turn, hero, soldier
from tests.skirmish.scene import WEST, at, model
from tests.skirmish.sets import left
from timescoop.skirmish.position.moves import End, Move, Shoot

OMEGA, GEL = model("omega", "Omega", 25, 24, WEST), model("gel", "Gel Guard", 20, 20, WEST)
HIS_UNIVERSE = ["anti-matter-universe"]


@pytest.mark.parametrize(("name", "fails"), [("UNIT Soldier", 30), ("Jo", 33), ("Doctor", 26)])
def test_force_of_will_hurts_on_two_dice_above_half_int(name, fails):
    """SK-OWN-omega-will: above 4, 3 and 5. Jo is asked about without her Monster Magnet."""
    scene = staged(model("it", name, 20, 24, changes={"loses": ["Monster Magnet"]} if name == "Jo" else None), OMEGA)

    assert chance_to(scene, "omega", "Force of Will", "it") == Fraction(5, 6) * Fraction(fails, 36)


@pytest.mark.parametrize(("faces", "hits"), [((2, 2), 2), ((2, 3), 1)])
def test_whoever_is_hit_by_it_misses_one_action_phase(faces, hits):
    """SK-OWN-omega-will"""
    scene = staged(model("it", hero(hits=2), 20, 24), soldier(2, 30), OMEGA, acting="monsters")
    scene.play(Shoot("omega", "force of will", "it"), ("to hit", 2), ("to wound", *faces))
    scene.play(End())
    assert (scene["it"].hits, left(scene)) == (hits, 2)
    scene.refuses(Move("it", at(15, 24)), "SK-OWN-omega-will")

    end_turn(scene)
    scene.play(Move("it", at(15, 24)))
    assert scene["it"].card.abilities == ()


@pytest.mark.parametrize(
    ("dice", "overwhelmed"), [([("Force Field", 4)], False), ([("Force Field", 3), ("to wound", 1, 1)], True)]
)
def test_a_hit_that_a_force_field_stops_costs_no_phase(dice, overwhelmed):
    """SK-OWN-omega-will"""
    scene = staged(model("it", hero(abilities=["Force Field (4+)"]), 20, 24), OMEGA, acting="monsters")
    assert chance_to(scene, "omega", "Force of Will", "it", lambda harm: harm.afflicted) == Fraction(5, 12)
    scene.play(Shoot("omega", "force of will", "it"), ("to hit", 2), *dice)

    assert scene["it"].card.has("Overwhelmed") == overwhelmed


def test_force_of_will_needs_a_mind():
    """SK-OWN-omega-will"""
    scene = staged(model("it", hero(int=0), 20, 24), OMEGA, acting="monsters")
    scene.refuses(Shoot("omega", "force of will", "it"), "SK-OWN-omega-will")


@pytest.mark.parametrize(("flags", "wounds"), [([], 1), (HIS_UNIVERSE, 3)])
def test_a_gel_guard_is_invulnerable_only_in_our_universe(flags, wounds):
    """SK-OWN-gel-antimatter: Str 2 or 4 against Def 4."""
    scene = staged(model("guard", "Chancellery Guard", 10, 20), GEL, flags=flags)

    assert chance_to(scene, "guard", "Staser Pistol", "gel", long_range=True) == Fraction(wounds, 12)


def test_omega_cancels_two_hits_and_pays_with_his_actions():
    """SK-OWN-gel-will"""
    scene = staged(soldier(13, 20, "SMG"), GEL, OMEGA, flags=HIS_UNIVERSE)
    scene.play(Shoot("soldier", "smg", "gel"), ("to hit", 6, 6, 6), ("to wound", 1))
    scene.play(End())
    step(scene, "omega")

    assert scene["omega"].at == at(25, 24)
    scene.refuses(Move("omega", at(25, 26)), "SK-TURN-once")


def test_one_cancelled_hit_leaves_him_one_action():
    """SK-OWN-gel-will"""
    scene = staged(soldier(13, 20), GEL, OMEGA, flags=HIS_UNIVERSE)
    scene.play(Shoot("soldier", "rifle", "gel"), ("to hit", 6))
    scene.play(End())
    step(scene, "omega")

    assert (scene["gel"].hits, scene.state.stack[-1].actions) == (1, 1)


def test_he_cannot_cancel_hits_in_our_universe():
    """SK-OWN-gel-will"""
    scene = staged(model("guard", "Chancellery Guard", 10, 20), GEL, OMEGA)
    scene.play(Shoot("guard", "staser pistol", "gel"), ("to hit", 6), ("to wound", 6))

    assert (scene["gel"].lost, scene.asked) == (True, [])


def test_gel_guards_fall_apart_without_omega():
    """SK-OWN-plastic-uncontrolled"""
    scene = staged(model("team", "Bazooka Team", 15, 24), GEL, OMEGA)
    scene.play(Shoot("team", "bazooka", "omega"), ("to hit", 6), ("number of hits", 3), ("to wound", 6, 6, 6))

    assert (scene["omega"].lost, scene["gel"].lost) == (True, True)
