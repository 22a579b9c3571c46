"""Setting up Locate Swarm Leader!: deploying, and placing tokens."""

import math
from collections import Counter
from itertools import product

import pytest

from tests.skirmish.scene import NORTH, Scene, at, model
from tests.skirmish.sets import FOE, HUMAN, ground, initiative
from timescoop.engine.dice import ScriptedDice
from timescoop.engine.match import Match
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.position.frames import Placing
from timescoop.skirmish.position.moves import Arrange, Deploy, End, Move, Place, Ready
from timescoop.skirmish.rules import placing

SETUP, MARKERS = "SK-SCEN-swarm-setup", "SK-SCEN-swarm-markers"
BEGINS = (("the hiding place", 3), *initiative(6, 1))


class Swarm(Scene):
    """The scenario, as the heroes deploy, or after these moves."""

    def __init__(self, *moves, house_rules=()):
        setup = SKIRMISH.prepare({"scenario": "swarm-leader", "house_rules": list(house_rules)})
        self.match = Match(SKIRMISH, SKIRMISH.start(setup), ScriptedDice())
        self.events = self.match.settle()
        for move in moves:
            self.play(move)


def test_the_forces_are_the_books():
    """SK-SCEN-swarm-forces"""
    forces = Counter((each.side, each.card.profile.name) for each in Swarm().state.models.values())

    assert forces == {
        ("heroes", "The Doctor"): 1,
        ("heroes", "Companion, Scientist"): 1,
        ("heroes", "The Brigadier"): 1,
        ("heroes", "UNIT Soldier"): 8,
        ("monsters", "Auton"): 6,
    }


def test_the_farm_has_three_buildings_in_the_middle_foot_and_one_is_a_laboratory():
    """SK-SCEN-swarm-table, SK-SETUP-table"""
    terrain = Swarm().state.battle.terrain

    assert terrain.size == at(48, 48)
    assert sorted(each.lab for each in terrain.buildings) == [False, False, True]
    assert all(1800 <= along <= 3000 for each in terrain.buildings for corner in each.points for along in corner)


@pytest.mark.parametrize(("heroes", "monsters"), [(0, 0), (1, 1), (0, 2), (1, 3)])
def test_every_layout_puts_heroes_in_the_farm_and_autons_near_an_edge(heroes, monsters):
    """SK-SCEN-swarm-setup"""
    state = Swarm(Arrange(heroes), Ready(), Ready(layout=monsters)).state

    assert len(list(state.playing())) == 17
    assert all(1700 < along < 3100 for each in state.force("heroes") for along in each.at)
    assert all(min(*each.at, 4800 - max(each.at)) - 50 <= 600 for each in state.force("monsters"))


def test_a_hero_may_be_shifted_only_to_clear_ground_inside_the_walls():
    """SK-SCEN-swarm-setup"""
    scene = Swarm()
    scene.refuses(Deploy("soldier-1", at(24, 33)), SETUP)
    scene.refuses(Deploy("soldier-1", at(22.6, 27.4)), SETUP)
    scene.refuses(Deploy("soldier-1", at(17, 20)), "SK-RULING-2")
    scene.refuses(Deploy("soldier-1", scene["liz"].at), "SK-RULING-2")
    scene.refuses(Arrange(2), SETUP)
    scene.play(Deploy("soldier-1", at(20, 27), NORTH))

    assert (scene["soldier-1"].at, scene["soldier-1"].facing) == (at(20, 27), NORTH)


def test_an_auton_may_start_within_six_inches_of_any_edge():
    """SK-SCEN-swarm-setup"""
    scene = Swarm(Ready())
    scene.refuses(Deploy("auton-1", at(6.51, 24)), SETUP)
    scene.play(Deploy("auton-1", at(6.5, 24)))

    assert scene["auton-1"].at == at(6.5, 24)


def test_a_companion_starts_within_six_inches_of_the_doctor():
    """SK-OWN-doctor-companions, SK-ABILITY-companion"""
    scene = Swarm()
    scene.refuses(Deploy("liz", at(20, 28)), "SK-ABILITY-companion")
    scene.play(Deploy("the-doctor", at(28, 28.5)))

    assert math.dist(scene["liz"].at, scene["the-doctor"].at) <= 700


def test_no_move_of_another_stage_is_taken():
    scene = Swarm()
    scene.refuses(Move("liz", at(24, 20)), "SK-TURN-phases")
    scene.refuses(End(), "SK-TURN-phases")
    scene.refuses(Place(at(14, 14)), MARKERS)

    scene = Swarm(Ready(), Ready())
    for move in (Deploy("liz", at(24, 20)), Arrange(1), Ready()):
        scene.refuses(move, SETUP)


def test_the_sides_take_turns_to_place_six_markers_with_the_heroes_first():
    """SK-SCEN-swarm-markers, SK-CAST-RULING-24"""
    scene = Swarm(Ready(), Ready())
    for index, side in enumerate(["heroes", "monsters"] * 3):
        scene.play(Place(at(8 + index, 10)), *BEGINS[: 3 * (index == 5)], side=side)

    assert (len(scene.state.markers), scene.state.turn) == (6, 1)


def test_a_marker_is_eight_inches_from_every_edge_and_base():
    """SK-SCEN-swarm-markers"""
    scene = Swarm(Ready(), Deploy("auton-1", at(2, 10)), Ready())
    for spot in (at(12, 7.99), at(40.01, 9), at(10.49, 10), at(24, 12), (-1, 10**30)):
        scene.refuses(Place(spot), MARKERS)
    scene.play(Place(at(10.5, 10)))
    scene.refuses(Place(at(11, 10)), MARKERS)
    scene.play(Place(at(12, 8)))

    assert [marker.at for marker in scene.state.markers.values()] == [at(10.5, 10), at(12, 8)]


@pytest.mark.parametrize(("heroes", "monsters"), list(product(range(2), range(4))))
def test_markers_placed_for_the_players_keep_their_distance(heroes, monsters):
    """SK-SCEN-swarm-markers"""
    state = Swarm(Ready(heroes, place_markers=True), Ready(monsters, place_markers=True)).state

    assert len(state.markers) == 6
    for marker in state.markers.values():
        assert all(800 <= along <= 4000 for along in marker.at)
        assert all(math.dist(marker.at, each.at) - 50 >= 800 for each in state.playing())


def test_a_side_may_shift_only_the_markers_that_were_placed_for_it():
    scene = Swarm(Ready(place_markers=True), Ready(place_markers=True))
    scene.refuses(Place(at(8, 8), "marker-2"), MARKERS)
    scene.refuses(Place(at(7, 8), "marker-1"), MARKERS)
    x, y = scene.state.markers["marker-1"].at
    scene.play(Place((x, y), "marker-1"))
    scene.play(Ready())
    scene.play(Ready(), *BEGINS)

    assert (scene.state.turn, scene.state.secret) == (1, "marker-3")


def due(token, *models, **more):
    search = {"markers": 1, "clearance": 8, "hides": {"name": "Prize"}}
    return Scene(*models, search=search, prepare=lambda state: state.push(Placing("heroes", token)), **more)


def test_with_no_legal_spot_the_eight_inches_drop_until_there_is_one():
    """SK-CAST-RULING-24: no point of a 14" table is over 7" from the edges."""
    scene = due("marker", model("ben", HUMAN, 1, 1), model("foe", "Auton", 13, 13), map={"size": [14, 14]})
    scene.refuses(Place(at(6.99, 7)), MARKERS)
    scene.play(Place(at(7, 7)))

    assert [marker.at for marker in scene.state.markers.values()] == [at(7, 7)]


def test_a_marker_goes_only_where_a_model_could_stand():
    scene = due("marker", model("ben", HUMAN, 1, 1), FOE, map=ground("water", 20, 20, 28, 28))

    assert "No model could stand there" in scene.refuses(Place(at(24, 24)), MARKERS)


@pytest.mark.parametrize(("face", "count"), [(1, 2), (2, 2), (3, 4), (4, 4), (5, 6), (6, 6)])
def test_there_are_twice_a_d3_invention_counters(face, count):
    """SK-INVENT-counter-place, SK-SETUP-dice"""
    scene = Swarm(Ready(place_markers=True), house_rules=["invention-counters"])
    scene.play(Ready(place_markers=True), ("Invention counters", face))

    assert len(scene.state.items) == count


def test_a_counter_is_twelve_inches_from_its_placers_models_and_from_other_counters():
    """SK-INVENT-counter-place"""
    rule = "SK-INVENT-counter-place"

    def two(state):
        state.push(*[Placing("heroes", "counter")] * 2)

    scene = Scene(model("ben", HUMAN, 2, 10), FOE, prepare=two)
    scene.refuses(Place(at(14.49, 10)), rule)
    scene.play(Place(at(14.5, 10)))
    scene.refuses(Place(at(26.49, 10)), rule)
    scene.play(Place(at(44, 46)))

    assert len(scene.state.items) == 2


def test_the_opponent_puts_the_achilles_heel_within_two_dice_of_a_point_over_twelve_inches_off():
    """SK-INVENT-heel-place, SK-RULING-26, SK-INVENT-heel-effect"""
    rule = "SK-INVENT-heel-place"
    scene = due("heel-point", model("ben", HUMAN, 2, 10), FOE)
    scene.refuses(Place(at(14.5, 10)), rule)
    scene.play(Place(at(15, 10)), ("leeway", 3, 4))
    assert all(
        math.dist(each, at(15, 10)) <= 700 for each in placing.suggestions(scene.state, scene.state.stack[-1], 6)
    )
    scene.refuses(Place(at(22.01, 10)), rule, side="monsters")
    scene.play(Place(at(8, 10)), side="monsters")

    scene.play(Move("ben", at(7, 10)))
    assert (scene.state.sides["monsters"].heel, scene.state.markers, scene.match.result) == ("struck", {}, None)
