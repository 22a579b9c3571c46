"""How a side is set out before its player has touched it, and how reserves come on. Lengths are inches."""

import math
from itertools import combinations

import pytest

from tests.skirmish.ground.places import seen
from tests.skirmish.scene import EAST, NORTH, SOUTH, WEST, Scene, at
from tests.skirmish.sets import box, initiative
from timescoop.engine.dice import ScriptedDice
from timescoop.engine.match import Match
from timescoop.skirmish.board.codes import HIDDEN
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.position.moves import Deploy, Place, Ready
from timescoop.skirmish.rules import placing
from timescoop.skirmish.schema.scenario import ScenarioSpec

RULE = "SK-SETUP-forces"
ANY_EDGE = {"name": "near an edge", "from_edge": 6}
SOLDIER, AUTON = {"model": "UNIT Soldier", "name": "soldier"}, {"model": "Auton", "name": "auton"}


def yard(*bounds, **more):
    return {"name": "in the yard", "points": box(*bounds), **more}


class Opening(Scene):
    """The heroes are deploying. `ours` and `theirs` add keys to the two sides, and the rest to the scenario."""

    def __init__(self, ours=(), theirs=(), **more):
        sides = [
            {"id": "heroes", "name": "Heroes", "zone": ANY_EDGE, "forces": [SOLDIER], **dict(ours)},
            {"id": "monsters", "name": "Monsters", "zone": ANY_EDGE, "forces": [AUTON], **dict(theirs)},
        ]
        written = ScenarioSpec.model_validate(
            {"id": "test", "name": "Test", "map": {"size": [24, 24]}, "sides": sides} | more
        )
        self.match = Match(SKIRMISH, SKIRMISH.start(library().setup(written)), ScriptedDice())
        self.events = self.match.settle()


def test_sides_that_may_use_any_edge_start_opposite_each_other():
    scene = Opening()
    scene.play(Ready())
    assert math.dist(scene["soldier"].at, at(12, 0)) <= 650
    assert math.dist(scene["auton"].at, at(12, 24)) <= 650


def test_a_side_with_no_layout_stands_round_the_middle_of_its_zone_an_inch_between_bases():
    scene = Opening({"zone": yard(2, 2, 14, 14), "forces": [SOLDIER | {"count": 4}]})
    spots = [each.at for each in scene.state.force("heroes")]
    assert all(math.dist(spot, at(8, 8)) <= 250 for spot in spots)
    assert min(math.dist(*pair) for pair in combinations(spots, 2)) >= 200


@pytest.mark.parametrize(
    ("zone", "spot", "facing"),
    [
        (yard(8, 8, 16, 16), (12, 9), SOUTH),
        (yard(10, 8, 18, 16), (15, 12), EAST),
        (yard(8, 0, 16, 10), (12, 9), NORTH),
        (ANY_EDGE, (22, 12), WEST),
    ],
)
def test_a_model_faces_the_middle_of_the_table_unless_its_side_starts_there(zone, spot, facing):
    scene = Opening({"zone": zone})
    scene.play(Deploy("soldier", at(*spot)))
    assert scene["soldier"].facing == facing


def test_a_layout_that_does_not_exist_is_refused_with_ready():
    assert "no such layout" in Opening().refuses(Ready(layout=1), RULE)


def test_a_model_starts_with_its_item_and_a_loose_one_lies_where_the_scenario_says():
    items = [{"name": "Key"}, {"name": "Orb", "at": [12, 12]}]
    found = Opening({"forces": [SOLDIER | {"items": ["key"]}]}, items=items).state.items
    assert (found["key"].holder, found["orb"].holder, found["orb"].at) == ("soldier", None, at(12, 12))


def test_a_rider_starts_in_its_vehicle_and_is_shifted_only_with_it():
    car = {"model": "UNIT Land Rover", "name": "car"}
    scene = Opening({"forces": [SOLDIER | {"aboard": "car"}, car]})
    assert (scene["soldier"].aboard.vehicle, scene["soldier"].at) == ("car", scene["car"].at)
    assert "starts aboard car" in scene.refuses(Deploy("soldier", at(3, 3)), RULE)
    scene.play(Deploy("car", at(3, 3)))
    assert scene["soldier"].at == at(3, 3)


def test_a_vehicle_has_the_first_claim_to_a_spot():
    forces = [SOLDIER, {"model": "UNIT Land Rover", "name": "car"}]
    scene = Opening({"forces": forces, "layouts": [{"name": "Huddle", "at": [[4, 4], [4, 4]]}]})
    assert scene["car"].at == at(4, 4) != scene["soldier"].at


def test_nobody_starts_within_an_inch_of_any_enemy():
    scene = Opening({"forces": [SOLDIER | {"count": 2, "at": [[3, 3], [9, 3]]}]})
    scene.play(Ready())
    for x in (5, 11):
        assert "next to an enemy" in scene.refuses(Deploy("auton", at(x, 3)), RULE)
    scene.play(Deploy("auton", at(5.1, 3)))
    assert scene["auton"].at == at(5.1, 3)


def test_in_an_unseen_zone_a_model_starts_out_of_sight_and_a_body_is_no_cover():
    """The wall hides the west of the yard from the soldier. The guard stands in line with (20, 18)."""
    map = {"size": [24, 24], "walls": [{"points": [[0, 12], [6, 12]]}]}
    guard = {"model": "Auton", "name": "guard", "at": [[12, 11]]}
    theirs = {"zone": yard(0, 14, 24, 24, unseen=True), "forces": [guard, AUTON]}
    scene = Opening({"forces": [SOLDIER | {"at": [[4, 4]]}]}, theirs, map=map)
    scene.play(Ready())
    assert seen(scene, "soldier", "auton") == HIDDEN
    scene.refuses(Deploy("auton", at(20, 18)), RULE)
    scene.play(Deploy("auton", at(4, 18), -90))
    assert (scene["auton"].at, scene["auton"].facing) == (at(4, 18), SOUTH)


def test_a_companion_is_set_out_beside_the_doctor_and_not_on_top_of_him():
    """SK-ABILITY-companion"""
    forces = [{"model": "Doctor", "name": "doctor"}, {"model": "Liz", "name": "liz"}]
    scene = Opening({"forces": forces, "layouts": [{"name": "Huddle", "at": [[4, 4], [4, 4]]}]})
    assert 100 <= math.dist(scene["liz"].at, scene["doctor"].at) <= 700


def reinforced(zone, count=1, **enter):
    """Reserves are called as the monsters' first phase opens. The Auton on the table is at (20, 20)."""
    forces = [AUTON | {"at": [[20, 20]]}, {"model": "Auton", "name": "late", "count": count, "start": "reserve"}]
    call = {"do": "enter", "who": "monsters", "zone": "gate", "count": str(count), **enter}
    scene = Opening(
        {"forces": [SOLDIER | {"at": [[4, 4]]}]},
        {"forces": forces},
        zones=[zone | {"id": "gate"}],
        triggers=[{"on": "phase", "side": "monsters", "each": {"who": "monsters"}, "then": [call]}],
    )
    scene.play(Ready())
    scene.play(Ready(), *initiative(1, 6))
    return scene


def test_a_reserve_arrives_on_clear_ground_in_its_zone_and_not_next_to_an_enemy():
    scene = reinforced(yard(0, 0, 24, 22))
    scene.refuses(Place(at(20, 20)), "SK-RULING-2")
    for spot in (at(6, 4), at(10, 23)):
        assert "in the yard, and not next to an enemy" in scene.refuses(Place(spot), RULE)
    scene.play(Place(at(12, 4)))
    assert (scene["late"].at, scene["late"].facing, scene.state.plot.arriving) == (at(12, 4), NORTH, ())


def test_a_reserve_with_no_room_stays_in_reserve_and_play_goes_on():
    scene = reinforced(yard(3, 3, 5, 5))
    assert "There is no room for late to arrive." in [event.text for event in scene.events]
    assert (scene["late"].status, scene.state.plot.arriving, scene.state.stack[-1].kind) == ("waiting", (), "phase")


def test_a_second_reserve_stays_behind_if_the_first_has_taken_the_only_room():
    scene = reinforced(yard(11.4, 11.4, 12.6, 12.6), count=2)
    scene.play(Place(at(12, 12)))
    assert sorted(scene[id].status for id in ("late-1", "late-2")) == ["playing", "waiting"]
    assert scene.state.stack[-1].kind == "phase"


def test_the_area_shown_for_a_reserve_is_only_as_deep_as_it_may_come():
    """12" back from x = 20 is x = 8."""
    scene = reinforced(yard(0, 10, 24, 16), towards="west", back=12)
    (outline,) = placing.limits(scene.state, scene.state.stack[-1]).area
    assert max(x for x, _ in outline) == 800
    scene.refuses(Place(at(8.01, 12)), RULE)
    scene.play(Place(at(8, 12)))
    assert scene["late"].at == at(8, 12)
