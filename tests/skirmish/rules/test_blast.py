import pytest

from tests.skirmish.fights import (
    HUT,
    SPARES,
    WALL,
    auton,
    gun,
    hero,
    needs,
    soldier,
    throws,
    thug,
)
from tests.skirmish.scene import NORTH, Scene, at, model
from timescoop.skirmish.position.moves import Shoot

AT_AUTON = Shoot("soldier", "grenade", "auton")


def test_a_blast_hits_those_under_it_and_those_at_its_edge_on_four():
    """SK-WEAPON-blast, SK-WEAPON-blast-edge, SK-RULING-16"""
    others = auton(18, 21.2, "caught"), auton(18, 18.51, "missed"), auton(19.5, 20, "clear")
    scene = Scene(soldier(10, 20, "Grenade"), auton(18, 20), *others, *SPARES)
    edge = "edge of the blast"
    scene.play(AT_AUTON, ("to hit", 4), ("to wound", 3), (edge, 4), ("to wound", 3), (edge, 3))
    assert [each.id for each in scene.state.models.values() if each.lost] == ["auton", "caught"]


def test_a_miss_lands_a_die_of_inches_away_and_can_fell_a_friend():
    """SK-WEAPON-scatter, SK-RULING-16"""
    scene = Scene(soldier(10, 20, "Grenade"), soldier(18, 23, id="friend"), auton(18, 20), *SPARES)
    scene.play(AT_AUTON, ("to hit", 3), ("distance", 3), ("direction", NORTH), ("to wound", 3))
    assert (scene["friend"].hits, scene["auton"].hits) == (0, 1)


@pytest.mark.parametrize(
    ("map", "dice"), [(None, [("edge of the blast", 1)]), (WALL, [("edge of the blast", 1)]), (HUT, [])]
)
def test_only_a_solid_wall_shields_from_a_blast(map, dice):
    """SK-RULING-16"""
    scene = Scene(soldier(12, 20, "Grenade"), auton(20.7, 20), map=map)
    scene.play(Shoot("soldier", "grenade", at=at(19.5, 20)), ("to hit", 6), *dice)
    assert len(throws(scene, "edge of the blast")) == len(dice)


def test_only_a_weapon_that_scatters_is_aimed_at_the_ground_or_goes_off_on_a_miss():
    """SK-RULING-16"""
    scene = Scene(model("farmer", hero(weapons=[gun(effects=["Blast (2)"])]), 10, 20), auton(18, 20))
    scene.refuses(Shoot("farmer", "gun", at=at(18, 20)), "SK-RULING-16")
    scene.play(Shoot("farmer", "gun", "auton"), ("to hit", 3))
    assert "SK-WEAPON-blast" not in scene.rules()


def test_a_throw_reaches_twice_one_more_than_strength_with_no_penalty():
    """SK-WEAPON-thrown"""
    strong = hero(str=4, weapons=[gun(range="thrown", effects=["Thrown"])])
    scene = Scene(model("strong", strong, 10, 20), thug(21, 20), thug(10, 31.01, id="far"))
    scene.refuses(Shoot("strong", "gun", "far"), "SK-SHOOT-range")
    scene.play(Shoot("strong", "gun", "thug"), ("to hit", 1))
    assert needs(scene, "to hit") == ["4+"]
