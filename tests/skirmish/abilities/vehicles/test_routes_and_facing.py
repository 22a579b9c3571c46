"""Where a Move takes a vehicle, which way it then faces, and what the player is shown and told."""

import pytest

from tests.skirmish.abilities.stage import offered, run
from tests.skirmish.fights import HUT, WALL, locked, thug
from tests.skirmish.rides import area, car, deed, drive, rider, table
from tests.skirmish.scene import EAST, NORTH, SOUTH, WEST, at
from timescoop.engine.errors import IllegalMove
from timescoop.skirmish.rules import arms, demolition, melee, survey
from timescoop.skirmish.schema.cast import VehicleSpec

PARKED, HOVERING = car(kind="Helicopter"), car(kind="Helicopter", aloft=True)
DRIVE, AIR = "SK-VEHICLE-drive", "SK-VEHICLE-air-move"


def pointer(scene, name="drive"):
    return deed(scene, "driver", name).perform


@pytest.mark.parametrize(
    ("vehicle", "move", "rule", "text", "aloft", "facing"),
    [
        (car(), drive(13, 24), DRIVE, 'driver drives car 5".', False, 53),
        (car(facing=NORTH), drive(10, 20), DRIVE, "driver turns car.", False, SOUTH),
        (car(facing=SOUTH), drive(10, 20), DRIVE, "driver turns car.", False, NORTH),
        (car(kind="Helicopter", facing=NORTH), drive(10, 20), AIR, "driver takes off in car.", True, NORTH),
        (PARKED, drive(15, 20), AIR, 'driver takes off in car, and flies 5".', True, EAST),
        (HOVERING, drive(10, 15), AIR, 'driver flies car 5".', True, SOUTH),
        (HOVERING, drive(10, 20), AIR, "driver turns car.", True, WEST),
        (HOVERING, drive(10, 20, deed="land"), AIR, "driver lands car.", False, EAST),
        (HOVERING, drive(15, 20, deed="land"), AIR, 'driver lands car 5" further on.', False, EAST),
    ],
)
def test_a_vehicle_faces_the_way_that_it_went_or_turns_round_on_the_spot(vehicle, move, rule, text, aloft, facing):
    """SK-VEHICLE-forward, SK-VEHICLE-air-move"""
    scene = table(vehicle, rider())
    assert (rule, text) in [(each.rule, each.text) for each in scene.play(move)]
    assert (scene["car"].aloft, scene["car"].facing) == (aloft, facing)


@pytest.mark.parametrize(("wall", "facing"), [([[20, 10], [20, 30]], NORTH), ([[20, 10], [20, 22], [12, 22]], SOUTH)])
def test_a_vehicle_that_stops_at_a_dead_end_turns_to_the_open_side(wall, facing):
    scene = table(car(), rider(), map={"barriers": [{"kind": "wall", "points": wall}]})
    scene.play(drive(18, 20))
    assert scene["car"].facing == facing


@pytest.mark.parametrize(("ends", "facing"), [((10, 19), 45), ((21, 30), 315)])
def test_a_vehicle_that_stops_by_the_end_of_a_wall_turns_only_as_far_as_it_needs(ends, facing):
    """The wall ends 1" to one side of its nose, so 45 degrees to the other is clear."""
    scene = table(car(), rider(), map={"barriers": [{"kind": "wall", "points": [[20, y] for y in ends]}]})
    scene.play(drive(18, 20))
    assert scene["car"].facing == facing


def test_flying_is_explained_by_its_own_rule_and_driving_by_its():
    ways = offered(table(car(kind="Whomobile"), rider()), "driver")
    assert (ways["drive"].rule, ways["take-off"].rule) == (DRIVE, AIR)
    assert ways["drive"].perform.carries
    assert ways["leave"].perform.carries


def test_a_helicopter_in_the_air_flies_on_over_a_building():
    """SK-VEHICLE-air-move"""
    scene = table(HOVERING, rider(), map=HUT)
    scene.play(drive(23, 20))
    assert (scene["car"].at, scene["car"].aloft) == (at(23, 20), True)


@pytest.mark.parametrize("mark", [arms.FIRED, melee.STRUCK])
def test_one_who_has_attacked_this_turn_cannot_drive_even_with_two_actions_in_hand(mark):
    """SK-VEHICLE-drive"""
    scene = table(car(), rider(), prepare=lambda state: state.mark("driver", mark))
    assert "something else" in scene.refuses(drive(15, 20), DRIVE)


@pytest.mark.parametrize(
    ("kind", "to", "struck"), [("Bessie", 20, ["friend"]), ("Bessie", 10, []), ("Helicopter", 10, ["friend"])]
)
def test_a_passenger_takes_parting_blows_only_if_the_vehicle_leaves_the_spot(kind, to, struck):
    """SK-MELEE-break"""
    scene = table(
        car(kind=kind), rider(), rider("friend"), thug(10, 22, facing=SOUTH), prepare=locked(("thug", "friend"))
    )
    events = scene.play(drive(to, 20), *[("to hit", 1)] * len(struck))
    assert [each.facts["target"] for each in events if each.facts and each.facts["kind"] == "attack"] == struck


@pytest.mark.parametrize(("to", "dice", "disguised"), [((20, 20), [("Agi test", 1)], False), ((10, 30), [], True)])
def test_a_disguised_driver_is_exposed_by_driving_at_an_enemy(to, dice, disguised):
    """SK-ABILITY-infiltrator"""
    scene = table(car(), rider(disguised=True), thug(15, 20))
    scene.play(drive(*to), *dice)
    assert scene["driver"].disguised == disguised


@pytest.mark.parametrize(("ends", "side"), [((19.5, 35), -1), ((5, 20.5), 1)])
def test_it_bends_round_whichever_end_of_a_wall_is_near(ends, side):
    """SK-VEHICLE-barred"""
    scene = table(car(), rider(), map={"barriers": [{"kind": "wall", "points": [[15, y] for y in ends]}]})
    _, bend, end = pointer(scene).preview(at(20, 20)).path
    assert (bend[1] - 2000) * side > 0
    assert end == at(20, 20)


@pytest.mark.parametrize(("start", "to"), [((44, 20), (47, 24)), ((20, 44), (24, 47))])
def test_a_move_at_a_slant_keeps_the_whole_base_on_the_table(start, to):
    """SK-RULING-5: the base is 3" across."""
    table(car(*start), rider()).refuses(drive(*to), "SK-RULING-5")


@pytest.mark.parametrize("ground", ["rough", "woods"])
def test_a_boat_cannot_run_up_a_rough_or_wooded_bank(ground):
    """SK-VEHICLE-terrain"""
    boat = VehicleSpec.model_validate({"name": "Boat", "kind": "water", "capacity": 2, "def": 4, "hits": 2, "speed": 8})
    scene = table(car(kind=boat.profile()), rider(), map={"areas": [area("water", 5, 14), area(ground, 14, 30)]})
    assert f"cannot cross {ground}" in scene.refuses(drive(15, 20), "SK-VEHICLE-terrain")


@pytest.mark.parametrize(
    ("ground", "to", "notes", "lines"),
    [
        ("road", 22, (), []),
        ("road", 22.1, ("It uses the road bonus.",), ["SK-VEHICLE-road"]),
        ("rough", 14, ("The ground slows it.",), ["SK-VEHICLE-terrain"]),
    ],
)
def test_the_road_is_mentioned_only_past_full_speed_and_rough_ground_always(ground, to, notes, lines):
    """SK-VEHICLE-road, SK-VEHICLE-terrain: its Speed is 12"."""
    scene = table(car(), rider(), map={"areas": [area(ground, 5, 40)]})
    assert pointer(scene).preview(at(to, 20)).notes == notes
    scene.play(drive(to, 20))
    assert [rule for rule in scene.rules() if rule in ("SK-VEHICLE-road", "SK-VEHICLE-terrain")] == lines


def test_a_flyer_gains_nothing_from_the_road_below():
    """SK-VEHICLE-air-move"""
    scene = table(HOVERING, rider(), map={"areas": [area("road", 5, 40)]})
    with pytest.raises(IllegalMove, match='only 16"'):
        scene.play(drive(26.1, 20))


def test_the_spots_offered_fan_out_to_both_sides_near_and_far_and_include_turning_round():
    spots = pointer(table(car(20, 24), rider())).spots()
    assert at(20, 24) in spots
    assert (min(y for _, y in spots), max(y for _, y in spots)) == pytest.approx((1200, 3600), abs=10)
    ahead = sorted(x for x, y in spots if y == 2400 and x > 2000)
    assert len(ahead) > 1
    assert ahead[-1] == pytest.approx(3200, abs=5)


def test_the_spots_offered_include_an_enemy_that_only_the_road_brings_in_reach_and_the_far_side_of_it():
    """SK-VEHICLE-road: 14" away, of 16"."""
    scene = table(car(), rider(), thug(24, 21.7), map={"areas": [area("road", 5, 40)]})
    spots = pointer(scene).spots()
    assert at(24, 21.7) in spots
    assert pytest.approx(at(25.88, 21.95), abs=10) in spots


def test_every_spot_offered_by_the_tables_edge_can_be_driven_to():
    pointed = pointer(table(car(44, 44), rider(), thug(47.4, 44)))
    assert all(pointed.preview(spot).path[-1] == spot for spot in pointed.spots())


@pytest.mark.parametrize("ground", [WALL, HUT], ids=["wall", "building"])
def test_a_helicopter_cannot_land_with_its_base_across_a_wall(ground):
    """SK-VEHICLE-air-move, SK-VEHICLE-barred"""
    scene = table(HOVERING, rider(), map=ground)
    scene.refuses(drive(19, 20, deed="land"), AIR)
    scene.play(drive(18, 20, deed="land"))
    assert not scene["car"].aloft


def test_a_shut_gate_that_fell_with_its_wall_bars_the_way_no_longer():
    """SK-VEHICLE-barred, SK-BUILDING-damage"""
    wall = {"points": [[16, 18], [16, 22]], "openings": [{"kind": "gate", "at": [16, 20]}]}
    scene = table(car(), rider(), map={"walls": [wall]})
    for section in list(survey.terrain(scene.state).sections):
        run(demolition.batter(scene.state, section, 4, 6))
    scene.play(drive(19, 20))
    assert scene["car"].at == at(19, 20)
