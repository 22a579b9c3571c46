"""Whom a model turns to at the end of a move, and who is in the way of a shot. Lengths are inches."""

import pytest

from tests.skirmish.fights import HUT, gun, locked, monster, needs, soldier, thug
from tests.skirmish.scene import EAST, NORTH, SOUTH, Scene, at
from timescoop.skirmish.position.moves import Move, Shoot

STUNNED = {"stunned_in": 1, "prone": True}


@pytest.mark.parametrize(
    ("others", "facing"),
    [
        ([thug(15, 40), thug(15, 8, "nearer")], SOUTH),
        ([thug(15, 40), thug(15, 8, "nearer", **STUNNED)], NORTH),
        ([thug(15, 40), thug(28, 20, "hidden")], NORTH),
        ([thug(34, 24), thug(28, 20, "hidden")], EAST),
        ([thug(15, 2), thug(15, 30, "screened"), soldier(15, 25, id="friend")], NORTH),
    ],
    ids=["the nearest", "not the stunned", "one in sight", "the nearest if none is", "behind a friend"],
)
def test_a_mover_ends_facing_the_nearest_enemy_that_is_awake_and_in_sight(others, facing):
    """SK-MOVE-facing"""
    scene = Scene(soldier(13, 20, facing=200), *others, map=HUT)
    scene.play(Move("soldier", at(15, 20)))
    assert scene["soldier"].facing == facing


@pytest.mark.parametrize("state", [{"prone": True}, {"aloft": True}], ids=["prone", "aloft"])
def test_a_model_that_is_not_standing_screens_nobody(state):
    """SK-RULING-3"""
    scene = Scene(soldier(10, 20), soldier(17.9, 20, id="friend", **state), thug(19, 20, prone=True))
    scene.play(Shoot("soldier", "rifle", "thug"), ("to hit", 1))
    assert needs(scene, "to hit") == ["5+"]


def test_models_in_one_melee_do_not_screen_each_other():
    """SK-RULING-13"""
    cast = thug(10, 20, "sniper", EAST, monster("Sniper", weapons=[gun()])), thug(19, 20), soldier(20, 20)
    scene = Scene(*cast, acting="monsters", prepare=locked(("soldier", "thug")))
    scene.play(Shoot("sniper", "gun", "soldier"), ("to hit", 1))
    assert needs(scene, "to hit") == ["4+"]
