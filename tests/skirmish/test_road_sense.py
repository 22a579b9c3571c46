"""Vehicles at the edges of their rules: doors, gaps, swerves, and who is left behind."""

import pytest

from tests.skirmish.abilities.stage import offered
from tests.skirmish.fights import locked, thug
from tests.skirmish.rides import area, car, drive, rider, table, walker
from tests.skirmish.scene import NORTH, at
from timescoop.skirmish.abilities.vehicles import seats
from timescoop.skirmish.position.moves import Do, Move

BOARD = Do("walker", "board:car")


@pytest.mark.parametrize(
    ("kind", "crew", "offer"), [("Tank", [], True), ("Tank", [rider()], False), ("Bessie", [], False)]
)
def test_the_gunners_seat_is_a_choice_only_where_there_are_both_guns_and_a_free_wheel(kind, crew, offer):
    """SK-RULING-34"""
    assert ("man:car" in offered(table(car(kind=kind), *crew, walker(13, 20)), "walker")) == offer


def test_rough_ground_is_not_crossed_without_a_roll_on_the_way_to_a_vehicle():
    """SK-VEHICLE-board, SK-TERRAIN-rough: the worst roll is 1"."""
    rough = {"areas": [area("rough", 5, 30)]}
    table(car(), walker(14, 20), map=rough).refuses(BOARD, "SK-VEHICLE-board")
    scene = table(car(), walker(12.9, 20), map=rough)
    scene.play(BOARD)
    assert scene["walker"].aboard.vehicle == "car"


def test_a_stunned_rider_can_be_the_last_through_the_door():
    """SK-VEHICLE-board-limit: a Motorcycle lets two on or off in a turn."""
    scene = table(car(kind="Motorcycle"), rider("friend", stunned_in=1), walker(11.7, 20))
    scene.play(BOARD)
    scene.play(Do("walker", "unload:friend"))
    assert scene["friend"].aboard is None


def test_one_who_steps_out_into_a_melee_must_break_from_it_to_go_on():
    """SK-MELEE-break"""
    scene = table(car(), rider(), thug(15, 20))
    scene.play(drive(14, 20, deed="leave"))
    scene.refuses(Move("driver", at(14, 24)), "SK-MELEE-break")


def test_driving_up_to_an_enemy_engages_nobody():
    """The book is silent, and this is the manual's reading."""
    scene = table(car(), rider(), thug(20, 20))
    scene.play(drive(17.99, 20))
    assert scene.state.contacts == ()


def test_a_vehicle_may_stop_touching_another():
    """SK-RULING-2"""
    scene = table(car(), rider(), car(20, 23, "Bessie", "bessie"))
    scene.play(drive(20, 20))
    assert scene["car"].at == at(20, 20)


def test_a_helicopter_cannot_land_on_water():
    """SK-VEHICLE-air-move"""
    scene = table(car(kind="Helicopter", aloft=True), rider(), map={"areas": [area("water", 15, 25)]})
    scene.refuses(drive(20, 20, deed="land"), "SK-VEHICLE-air-move")


def test_a_second_driver_gets_no_third_move_out_of_a_vehicle():
    """SK-VEHICLE-drive"""
    scene = table(car(), rider(), rider("friend"))
    scene.play(drive(15, 20))
    scene.play(drive(20, 20))
    seats.give_wheel(scene.state, "car", "friend")
    assert "both its Moves" in scene.refuses(drive(25, 20, by="friend"), "SK-VEHICLE-drive")


def test_a_car_goes_through_an_open_gate_in_a_high_wall():
    """SK-VEHICLE-barred"""
    gate = {"kind": "gate", "at": [15, 21], "width": 4, "state": "open"}
    scene = table(car(10, 21), rider(), map={"walls": [{"points": [[15, 0], [15, 48]], "hits": 2, "openings": [gate]}]})
    scene.play(drive(20, 21))
    assert scene["car"].at == at(20, 21)


def test_a_ram_going_north_stops_with_the_base_at_the_hedge():
    """SK-VEHICLE-ram: the base is 3" across, and the hedge 0.3" thick."""
    scene = table(car(facing=NORTH), rider(), map={"barriers": [{"kind": "hedge", "points": [[0, 30], [20, 30]]}]})
    scene.play(drive(10, 30), ("hits from the obstacle", 1), ("Armour", 6))
    assert scene["car"].at == pytest.approx(at(10, 28.35), abs=5)


def runaway(*models, dice, **more):
    """Nobody is at the wheel as the heroes' phase opens."""
    return table(*models, prepare=lambda state: state.note("car", seats.RUNAWAY, 1), dice=dice, **more)


def test_a_runaway_at_half_speed_goes_no_farther_for_being_on_a_road():
    """SK-VEHICLE-swerve"""
    dice = [("steering", 3), ("speed", 3), ("steering", 3), ("speed", 1)]
    scene = runaway(car(), rider(), dice=dice, map={"areas": [area("rough", 5, 40)]})
    assert scene["car"].at == pytest.approx(at(13, 20), abs=10)


def test_a_runaway_helicopter_stops_short_of_another():
    """SK-VEHICLE-swerve, SK-RULING-2: half of its 16" would end on top of it."""
    flight = car(kind="Helicopter", aloft=True), rider(), car(18, 20, "Helicopter", "other", aloft=True)
    scene = runaway(
        *flight, rider("pilot", vehicle="other"), dice=[("steering", 3), ("speed", 3), ("steering", 3), ("speed", 1)]
    )
    assert scene["car"].at == pytest.approx(at(15, 20), abs=10)


def test_taking_a_seat_or_losing_one_ends_a_melee():
    """SK-MELEE-contact"""
    scene = table(car(), walker(12, 20), thug(13, 20), prepare=locked(("walker", "thug")))
    seats.seat(scene.state, "walker", "car")
    assert scene.state.contacts == ()
    locked(("walker", "thug"))(scene.state)
    seats.unseat(scene.state, "walker")
    assert scene.state.contacts == ()


def test_the_fallen_by_the_roadside_are_not_driven_away():
    scene = table(car(), rider(), walker(10, 30, status="down", hits=0))
    scene.play(drive(20, 20))
    assert scene["walker"].at == at(10, 30)
