"""Those in a vehicle's path: their odds, and where they end up."""

import pytest
from shapely import LineString, Point

from tests.skirmish.fights import locked, monster, offers, thug
from tests.skirmish.rides import car, deed, drive, rider, table, walker
from tests.skirmish.scene import NORTH, at

DODGES, FAILS = ("Agi test", 1), ("Agi test", 6)


def walls(*ys):
    return {"walls": [{"points": [[5, y], [30, y]], "hits": 0} for y in ys]}


@pytest.mark.parametrize(
    ("victim", "odds"),
    [
        (thug(14, 20, stunned_in=1), "100% to be run over, 83% to be wounded"),
        (thug(14, 20, kind=monster(hits=3)), "50% to be run over, 42% to be wounded"),
    ],
    ids=["stunned", "three Hits"],
)
def test_the_preview_knows_that_the_stunned_cannot_dodge_and_that_one_wound_is_the_most(victim, odds):
    """SK-VEHICLE-dodge, SK-VEHICLE-run-over: Agi 3 fails half the time, and Str 5 wounds Def 3 on 2+."""
    assert odds in deed(table(car(), rider(), victim), "driver", "drive").perform.preview(at(20, 20)).notes[0]


@pytest.mark.parametrize("wound", [1, 6], ids=["unhurt", "felled"])
def test_one_who_is_run_over_stays_where_it_was(wound):
    """SK-VEHICLE-run-over"""
    scene = table(car(), rider(), thug(14, 20))
    scene.play(drive(20, 20), FAILS, ("to wound", wound))
    assert scene["thug"].at == at(14, 20)


def test_one_who_leaps_clear_is_out_of_its_melee():
    """SK-VEHICLE-dodge"""
    scene = table(car(), rider(), thug(14, 21.5), walker(14, 22.5), prepare=locked(("walker", "thug")))
    scene.play(drive(20, 20), DODGES)
    assert not scene.state.contacts


@pytest.mark.parametrize(
    ("end", "victim", "side", "spot"),
    [
        ((10, 30), (10.5, 25), "left", (8, 25)),
        ((10, 30), (10.5, 25), "right", (12, 25)),
        ((16, 28), (13, 24), "left", (11.4, 25.2)),
        ((16, 28), (13, 24), "right", (14.6, 22.8)),
        ((4, 28), (7, 24), "left", (5.4, 22.8)),
    ],
)
def test_left_and_right_are_as_the_driver_sees_them(end, victim, side, spot):
    """SK-VEHICLE-dodge: it steps square off the path, to 2" from its middle."""
    scene = table(car(facing=NORTH), rider(), thug(*victim))
    scene.play(drive(*end), DODGES, picks=[side])
    assert sorted(offers(scene.asked[0])) == ["To the left of car", "To the right of car"]
    assert scene["thug"].at == pytest.approx(at(*spot), abs=8)


def test_one_at_the_very_edge_of_the_path_may_still_cross_to_the_far_side():
    """SK-VEHICLE-dodge"""
    scene = table(car(), rider(), thug(15, 21.95))
    scene.play(drive(20, 20), DODGES, picks=["right"])
    assert scene["thug"].at == at(15, 18)


def test_nobody_dodges_through_a_wall():
    """SK-VEHICLE-dodge"""
    scene = table(car(), rider(), thug(15, 21), map=walls(21.7))
    scene.play(drive(20, 20), DODGES)
    assert scene["thug"].at == at(15, 18)


def test_in_a_lane_with_no_room_at_the_sides_one_who_dodges_ends_up_beside_the_vehicle():
    """SK-VEHICLE-dodge, SK-RULING-2"""
    scene = table(car(), rider(), thug(15, 20), map=walls(18.2, 21.8))
    scene.play(drive(20, 20), DODGES)
    assert scene["thug"].at == pytest.approx(at(18, 20), abs=5)


@pytest.mark.parametrize("side", ["left", "right"])
def test_one_who_dodges_a_vehicle_that_takes_a_bend_gets_clear_of_its_whole_path(side):
    """SK-VEHICLE-dodge: it comes round the south end of a wall, and meets the enemy on the way back north."""
    wall = {"barriers": [{"kind": "wall", "points": [[15, 19.5], [15, 35]]}]}
    scene = table(car(), rider(), thug(18, 18), map=wall)
    path = deed(scene, "driver", "drive").perform.preview(at(20, 20)).path
    scene.play(drive(20, 20), DODGES, picks=[side])
    there = Point(scene["thug"].at)
    assert len(path) == 3
    assert LineString(path).distance(there) >= 200
    assert (there.y > 1800) == (side == "left")
