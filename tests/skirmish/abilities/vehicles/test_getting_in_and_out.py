"""What goes with getting into or out of a vehicle, and with changing seats in it."""

import pytest

from tests.skirmish.abilities.stage import offered, run
from tests.skirmish.fights import gun, hero, locked, monster, thug
from tests.skirmish.rides import car, deed, drive, rider, table, walker
from tests.skirmish.scene import NORTH, SOUTH, Scene, at
from timescoop.engine.errors import IllegalMove
from timescoop.skirmish.abilities.monsters.programs import Program, install
from timescoop.skirmish.abilities.vehicles import seats
from timescoop.skirmish.board.measure import apart
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.moves import Do, Shoot
from timescoop.skirmish.position.things import Item
from timescoop.skirmish.rules import hooks

BOARD = Do("walker", "board:car")
GUNNER = hero("Gunner", morale=0, weapons=[gun()])
HEAVY = hero("Heavy", morale=0, weapons=[gun(effects=["Move or Fire"])])


def leave(x, y, facing=None, by="driver"):
    return drive(x, y, facing, "leave", by)


def test_the_first_of_those_who_start_aboard_has_the_wheel():
    scene = Scene(car(), rider(), rider("friend"), thug(40, 40))
    run(hooks.announce(scene.state, Moment("setup", "heroes")))
    assert seats.driver(scene.state, scene["car"]).id == "driver"


def test_only_the_vehicles_at_hand_are_offered():
    scene = table(car(40, id="far"), car(), walker(13, 20))
    assert [id for id in offered(scene, "walker") if id.startswith("board")] == ["board:car"]


@pytest.mark.parametrize("x", [14, 12])
def test_the_log_shows_the_walk_to_the_door_and_who_else_is_taken_in(x):
    """SK-VEHICLE-board: the bases touch 2" apart."""
    scene = table(car(), walker(x, 20), thug(x + 1, 20, captor="walker"))
    events = [each for each in scene.play(BOARD) if each.rule == "SK-VEHICLE-board"]
    assert [each.text for each in events] == ["walker gets into car.", "thug is bundled in too."]
    assert events[0].facts["path"][-1] == pytest.approx(at(12, 20), abs=5)


def test_nobody_gets_in_from_a_gantry_overhead():
    """SK-VEHICLE-board"""
    gantry = {"decks": [{"points": [[11, 15], [16, 25]]}]}
    table(car(), walker(12, 20, level=1), map=gantry).refuses(BOARD, "SK-VEHICLE-board")


@pytest.mark.parametrize(
    ("start", "move"),
    [(walker(13, 20, kind=HEAVY), BOARD), (rider("walker", HEAVY), leave(13, 20, by="walker"))],
    ids=["in", "out"],
)
def test_a_move_or_fire_weapon_cannot_be_fired_after_getting_in_or_out(start, move):
    """SK-VEHICLE-board, SK-WEAPON-move-or-fire"""
    scene = table(car(), start, thug(20, 20))
    scene.play(move)
    scene.refuses(Shoot("walker", "gun", "thug"), "SK-WEAPON-move-or-fire")


@pytest.mark.parametrize(
    ("cast", "move"),
    [
        ([walker(15, 20, kind=GUNNER)], BOARD),
        ([rider("walker", GUNNER)], leave(15, 20, by="walker")),
        ([rider(), rider("walker", GUNNER)], drive(13, 20)),
    ],
    ids=["in", "out", "carried"],
)
def test_a_scenario_that_asks_how_far_models_move_counts_the_walk_and_the_ride(cast, move):
    ban = {"by": {"who": "heroes", "moved_over": 2}, "text": "Out of breath."}
    scene = table(car(), *cast, thug(25, 20), scenario={"bans": [ban]})
    scene.play(move)
    with pytest.raises(IllegalMove, match="Out of breath"):
        scene.play(Shoot("walker", "gun", "thug"))


def test_getting_in_near_an_enemy_that_cannot_be_harmed_tests_morale():
    """SK-MORALE-cannot-harm: the seat is 4" from the enemy, and the start was 9"."""
    scene = table(car(), walker(15, 20, kind=hero()), thug(5, 20, kind=monster(defence=9, morale=0)))
    scene.play(BOARD, ("Morale test", 1, 1))
    assert "SK-MORALE-cannot-harm" in scene.rules()


def test_the_refusal_counts_the_actions_that_the_vehicle_has_used():
    """SK-VEHICLE-rider-actions"""
    scene = table(car(), rider(), rider("friend"))
    scene.play(drive(15, 20))
    scene.play(drive(20, 20))
    assert "used 2 actions" in scene.refuses(leave(20, 23, by="friend"), "SK-VEHICLE-rider-actions")


@pytest.mark.parametrize(("chosen", "facing"), [(None, NORTH), (SOUTH, SOUTH)])
def test_one_who_gets_out_faces_the_nearest_enemy_unless_told_otherwise(chosen, facing):
    """SK-MOVE-facing"""
    scene = table(car(), rider(), thug(14, 28))
    scene.play(leave(14, 20, chosen))
    assert scene["driver"].facing == facing


def test_one_who_gets_out_onto_an_item_picks_it_up():
    """SK-ACTION-free"""
    scene = table(car(), rider(), prepare=lambda state: state.items.update(key=Item("key", "Key", "prize", at(14, 20))))
    scene.play(leave(14, 20))
    assert scene.state.items["key"].holder == "driver"


def test_nobody_gets_out_into_a_melee_that_is_full():
    """SK-MELEE-crowd: four is the most round a standard base."""
    spots = (15, 21), (15, 19), (15.87, 20.5), (15.87, 19.5)
    crowd = [walker(*spot, f"ally-{number}") for number, spot in enumerate(spots)]
    scene = table(car(), rider(), thug(15, 20), *crowd, prepare=locked(*((each[0], "thug") for each in crowd)))
    scene.refuses(leave(14, 20), "SK-MELEE-crowd")


def test_a_programmed_robot_gets_out_only_where_its_program_allows():
    """SK-OWN-servitor-guard: its post is 10" to the east."""
    robot = rider(kind=hero("Robot", morale=0, abilities=["Programmed"]))
    scene = table(car(), robot, prepare=lambda state: install(state, "driver", Program("guard", points=(at(20, 20),))))
    scene.refuses(leave(7, 20), "SK-OWN-servitor-guard")
    scene.play(leave(13, 20))
    assert scene["driver"].at == at(13, 20)


def test_the_ground_shown_for_getting_out_reaches_half_a_move_from_the_door():
    """SK-VEHICLE-board: its centre is 2" from the car's at the door and 5" at most, and its base covers 0.5" more."""
    pointed = deed(table(car(), rider()), "driver", "leave").perform
    (outline,) = pointed.area()
    assert {round(apart(at(10, 20), each), -1) for each in outline} == {550}
    assert {round(apart(at(10, 20), each) / 50) * 50 for each in pointed.spots()} == {200, 500}


def test_no_spot_for_getting_out_lies_beyond_a_fence():
    fence = {"barriers": [{"kind": "fence", "points": [[13, 5], [13, 35]]}]}
    assert max(x for x, _ in deed(table(car(), rider(), map=fence), "driver", "leave").perform.spots()) < 1300


def test_only_a_stunned_rider_that_nobody_holds_can_be_put_out():
    held = rider("held", monster(), stunned_in=1, captor="awake")
    scene = table(car(), rider(), rider("awake"), rider("dazed", stunned_in=1), held)
    assert [id for id in offered(scene, "driver") if id.startswith("unload")] == ["unload:dazed"]


def test_one_who_is_put_out_counts_among_those_who_pass_the_door():
    """SK-VEHICLE-board-limit: a Motorcycle lets two on or off in a turn."""
    scene = table(car(kind="Motorcycle"), rider(), rider("dazed", stunned_in=1), walker(10, 23))
    scene.play(Do("driver", "unload:dazed"))
    scene.play(leave(10, 17))
    scene.refuses(BOARD, "SK-VEHICLE-board-limit")


@pytest.mark.parametrize(
    ("vehicle", "who", "seats_offered"),
    [
        (car(), "driver", set()),
        (car(), "friend", {"take-wheel"}),
        (car(kind="Tank"), "driver", {"man-guns"}),
        (car(kind="Tank", aloft=True), "driver", set()),
    ],
)
def test_a_passenger_may_take_the_wheel_and_a_driver_on_the_ground_may_leave_it_for_a_gun(vehicle, who, seats_offered):
    """SK-VEHICLE-drive, SK-RULING-34"""
    scene = table(vehicle, rider(), rider("friend"))
    assert {"take-wheel", "man-guns"} & set(offered(scene, who)) == seats_offered


def test_the_wheel_cannot_be_taken_from_an_enemy():
    crew = rider("friend"), rider("thug", monster(morale=0))
    scene = table(car(kind="Tank"), *crew, prepare=lambda state: seats.give_wheel(state, "car", "thug"))
    assert not {"take-wheel", "man-guns"} & set(offered(scene, "friend"))


def test_taking_the_wheel_is_one_action_and_brings_the_vehicle_over_to_that_side():
    """SK-VEHICLE-drive"""
    scene = table(car(kind="Tank"), thug(13, 20), acting="monsters")
    scene.play(Do("thug", "man:car"))
    assert scene["car"].side == "heroes"
    scene.play(Do("thug", "take-wheel"))
    assert scene["car"].side == "monsters"


def test_nothing_can_be_dropped_from_the_air_but_it_can_be_passed_to_the_next_seat():
    """SK-VEHICLE-air-aloft"""
    key = Item("key", "Key", "prize", at(10, 20), "friend")
    crew = car(kind="Helicopter", aloft=True), rider(), rider("friend")
    scene = table(*crew, prepare=lambda state: state.items.update(key=key))
    assert "from the air" in scene.refuses(Do("friend", "drop:key"), "SK-RULING-34")
    scene.play(Do("friend", "give:key:driver"))
    assert scene.state.items["key"].holder == "driver"
