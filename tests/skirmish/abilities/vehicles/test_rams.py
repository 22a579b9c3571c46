"""What a vehicle can ram, where it stops, and the odds that are shown beforehand."""

import pytest

from tests.skirmish.fights import HUT, monster, throws, thug
from tests.skirmish.rides import area, car, deed, drive, rider, table, walker
from tests.skirmish.scene import at

OBSTACLE = ("hits from the obstacle", 1), ("Armour", 6)


def bessie(x=21, **state):
    return car(x, kind="Bessie", id="bessie", **state)


def hedge(*points):
    return {"barriers": [{"kind": "hedge", "points": points}]}


def preview(scene, x, y=20):
    return deed(scene, "driver", "drive").perform.preview(at(x, y))


def rammed(scene):
    return next(each.text for each in scene.events if each.rule == "SK-VEHICLE-ram")


@pytest.mark.parametrize(("x", "strength"), [(21, 4), (20.9, 3)])
def test_a_run_of_exactly_eight_inches_is_str_4(x, strength):
    """SK-VEHICLE-ram-strength: the bases meet 3" apart."""
    assert f"at Str {strength}," in preview(table(car(), rider(), bessie(x)), x).notes[0]


def test_the_preview_of_a_ram_gives_what_each_vehicle_stands_to_lose():
    """SK-VEHICLE-ram-slow: 4 and 3 Hits halve to 2. Each passes Armour 2/3 of the time, and wounds on 5+: 4/9."""
    assert preview(table(car(), rider(), bessie()), 21).notes == (
        "It rams bessie at Str 4, and takes 2 hits: 0.4 Hits lost on average.",
        "bessie takes 2 hits: 0.4 Hits lost on average.",
    )


def test_the_preview_of_ramming_an_obstacle_gives_the_range_of_its_die_after_those_in_the_way():
    """SK-VEHICLE-ram-slow: a halved die averages 2 hits, each of which wounds 2/9 of the time."""
    notes = preview(table(car(), rider(), thug(14, 20), map=hedge([20, 10], [20, 30])), 20).notes
    assert notes[0].startswith("thug is in the way")
    assert notes[1:] == ("It rams a hedge at Str 4, and takes 1 to 3 hits: 0.4 Hits lost on average.",)


def test_a_ram_counts_against_the_rammer_and_is_worth_more_if_the_enemy_is_aboard():
    parked = preview(table(car(), rider(), bessie(side="monsters")), 21).gain
    crew = rider("thug", monster(), "bessie")
    manned = preview(table(car(), rider(), bessie(side="monsters"), crew), 21).gain
    assert parked.vp < 0 < parked.share < manned.share
    # 4/9 of a Hit, of its 3.
    assert (manned.about, manned.share) == ("bessie", pytest.approx(4 / 27))


@pytest.mark.parametrize(
    ("ground", "x", "name"),
    [
        ({"areas": [area("crates", 18, 30)]}, 21, "the crates"),
        ({"areas": [area("rock", 18, 30)]}, 21, "the rock"),
        ({"walls": [{"points": [[18, 18], [18, 22]]}]}, 18, "the Wall"),
        ({"walls": [{"name": "The Folly", "points": [[18, 18], [18, 22]]}]}, 18, "The Folly"),
        ({"walls": [{"points": [[18, 10], [18, 30]], "hits": 0}]}, 18, "a wall"),
    ],
)
def test_crates_rock_and_walls_are_obstacles_that_deal_a_die_of_hits(ground, x, name):
    """SK-VEHICLE-ram"""
    scene = table(car(), rider(), map=ground)
    scene.play(drive(x, 20), *OBSTACLE)
    assert rammed(scene) == f"car rams {name}."
    assert scene["car"].at == pytest.approx(at(16.45, 20), abs=10)


def test_a_tardis_is_rammed_as_an_obstacle():
    """SK-VEHICLE-ram, SK-OWN-tardis-box"""
    scene = table(car(), rider(), car(20, kind="The TARDIS", id="box"), walker(40, 40, kind="The Doctor"))
    assert len(preview(scene, 20).notes) == 1
    scene.play(drive(20, 20), *OBSTACLE)
    assert rammed(scene) == "car rams box."


def test_pointing_at_the_middle_of_a_building_rams_it():
    """SK-VEHICLE-ram"""
    assert preview(table(car(14), rider(), map=HUT), 23).notes[0].startswith("It rams the Hut")


def test_a_high_roll_for_an_obstacles_hits_is_bad_luck():
    scene = table(car(), rider(), map=hedge([20, 10], [20, 30]))
    scene.play(drive(20, 20), *OBSTACLE)
    (event,) = [each for each in scene.events if each.thrown in throws(scene, "hits from the obstacle")]
    assert event.fortune.weight < 0


@pytest.mark.parametrize("ends", [([15, 15], [25, 25]), ([25, 15], [15, 25])])
def test_a_ram_stops_where_the_base_meets_a_hedge_that_runs_at_a_slant(ends):
    """The base and half the hedge make 1.65", which at 45 degrees is 2.33" short of where the centre would cross."""
    assert preview(table(car(), rider(), map=hedge(*ends)), 20).path[-1] == pytest.approx(at(17.67, 20), abs=5)


def test_a_ram_at_a_slant_meets_a_short_hedge_in_its_middle():
    """It goes 3 across for each 4 up, and stops 1.65" short of the hedge."""
    scene = table(car(), rider(), map=hedge([14, 28], [17, 28]))
    assert preview(scene, 16, 28).path[-1] == pytest.approx(at(14.76, 26.35), abs=5)


def test_a_vehicle_can_drive_away_from_a_hedge_that_it_has_rammed():
    """SK-VEHICLE-barred"""
    scene = table(car(facing=180), rider(), map=hedge([11.65, 10], [11.65, 30]))
    scene.play(drive(4, 20))
    assert scene["car"].at == at(4, 20)
