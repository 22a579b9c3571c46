"""Vehicles out of control: what keeps one still, the odds shown for Luck, and crashes."""

from fractions import Fraction

import pytest

from tests.skirmish.abilities.stage import run
from tests.skirmish.fights import hero, thug
from tests.skirmish.rides import car, rider, table, walker
from tests.skirmish.scene import WEST, at
from timescoop.engine.dice import ScriptedDice
from timescoop.engine.run import play
from timescoop.skirmish.position.moves import End
from timescoop.skirmish.rules import wounds

LUCKY = hero("Lucky", morale=0, abilities=["Luck (1)"])
STOPS = ("steering", 3), ("speed", 1)


def driver_stunned(*models, **more):
    """The vehicle swerves once the monsters end their phase."""
    return table(*models, acting="monsters", prepare=lambda state: run(wounds.stun(state, "driver")), **more)


def shot_down(scene, *throws):
    dice = ScriptedDice(*throws)
    play(wounds.wound(scene.state, "car", scene["car"].hits), dice)
    dice.check_used_up()


def test_a_sabotaged_vehicle_does_not_run_away():
    """SK-VEHICLE-uncontrolled"""
    scene = driver_stunned(car(notes=(("condition", "broken"),)), rider())
    scene.play(End())
    assert "SK-VEHICLE-swerve" not in scene.rules()


def test_a_veer_to_the_right_of_east_leaves_it_facing_south_east():
    """SK-VEHICLE-swerve"""
    scene = driver_stunned(car(), rider())
    scene.play(End(), ("steering", 5), ("speed", 3), *STOPS)
    assert scene["car"].facing == 315


@pytest.mark.parametrize(
    ("vehicle", "others", "now", "again"),
    [
        (car(), [walker(18, 20)], 0, Fraction(2, 3)),
        (car(), [car(20, kind="Bessie", id="bessie")], 0, Fraction(2, 3)),
        (car(38), [], 0, Fraction(2, 3)),
        (car(), [thug(18, 20), walker(16, 26)], 1, Fraction(2, 3)),
    ],
    ids=["a friend", "a vehicle", "the edge", "an enemy"],
)
def test_luck_on_the_steering_shows_the_chance_of_a_clear_run(vehicle, others, now, again):
    """SK-VEHICLE-swerve-luck: it is going straight on, and one of the three ways is in danger."""
    scene = driver_stunned(vehicle, rider(kind=LUCKY), *others)
    events = scene.play(End(), *STOPS)
    (steering,) = [each.fortune for each in events if each.thrown and each.thrown.why == "steering"]
    assert (steering.got, steering.expected) == pytest.approx((now, again))
    shown = [(each.outlook(0), each.outlook(1)) for each in scene.asked if each.stake.text == "car has a clear run"]
    assert shown == [(now, again)]


def test_luck_on_the_speed_shows_the_chance_of_stopping():
    """SK-VEHICLE-swerve-luck: it stops on a 1 or 2."""
    scene = driver_stunned(car(), rider(kind=LUCKY))
    scene.play(End(), ("steering", 3), ("speed", 3), *STOPS)
    asked = next(each for each in scene.asked if each.stake.text == "car stops")
    assert (asked.outlook(0), asked.outlook(1)) == (0, Fraction(1, 3))
    assert not any(each.stake.harmful for each in scene.asked)


def test_a_runaway_runs_down_whoever_is_between_it_and_the_tables_edge():
    """SK-VEHICLE-off-table, SK-VEHICLE-dodge"""
    scene = driver_stunned(car(facing=WEST), rider(), thug(5, 20))
    scene.play(End(), ("steering", 3), ("speed", 6), ("Agi test", 6), ("to wound", 6))
    assert scene["thug"].lost
    assert scene["car"].lost


def test_a_runaway_helicopter_may_stop_over_a_model_on_the_ground():
    """SK-VEHICLE-swerve: half of its 16"."""
    scene = driver_stunned(car(kind="Helicopter", aloft=True), rider(), rider("friend"), thug(18, 20))
    scene.play(End(), ("steering", 3), ("speed", 3), *STOPS)
    assert scene["car"].at == at(18, 20)


def test_a_wreck_that_comes_down_beyond_the_table_takes_its_riders_and_hurts_nobody_else():
    """SK-VEHICLE-air-crash, SK-VEHICLE-off-table"""
    scene = table(car(kind="Helicopter", aloft=True, facing=WEST), rider(), rider("friend"), thug(2, 22))
    shot_down(scene, ("steering", 3), ("speed", 6))
    assert [scene[id].status for id in ("driver", "friend", "thug")] == ["routed", "routed", "playing"]


def test_a_crash_spares_whatever_is_in_the_air_or_in_a_tardis():
    """SK-VEHICLE-air-crash, SK-OWN-tardis-box: only the pilot is rolled for."""
    box = car(14, kind="The TARDIS", id="box"), rider("doctor", "The Doctor", "box")
    scene = table(car(kind="Helicopter", aloft=True), rider(), car(10, 24, "Helicopter", "other", aloft=True), *box)
    shot_down(scene, *STOPS, ("number of hits", 1), ("to wound", 2))
    assert [scene[id].lost for id in ("driver", "other", "doctor")] == [True, False, False]
