from random import Random

import pytest

from tests.skirmish.fights import gun
from tests.skirmish.ground.places import BUNKER, FENCE, GANTRY, foe, hero, hut, staged
from tests.skirmish.scene import at
from timescoop.engine.dice import SeededDice
from timescoop.skirmish.board.travel import UNREACHABLE
from timescoop.skirmish.legal.options import actors
from timescoop.skirmish.legal.routes import Routes, edge_points
from timescoop.skirmish.position.moves import Do, End, Move
from timescoop.skirmish.position.scenery import Patch, bar
from timescoop.skirmish.rules import steering


def march(scene, goal, level=0, turns=30):
    """Follow the steering to a goal, and return the verbs of the deeds on the way."""
    scene.match.dice, done = SeededDice(1), []
    while (scene["hero"].at, scene["hero"].level) != (goal, level):
        assert scene.state.turn <= turns, (scene["hero"].at, done)
        side = scene.match.due()[0]
        acting = [each for each in actors(scene.state, side) if each.model == "hero"]
        step = Routes(scene.state, acting[0]).step([goal], level) if acting else None
        done += [step.deed.split(":")[0]] if isinstance(step, Do) else []
        scene.match.play(side, step or End())
    return done


@pytest.mark.parametrize("abilities", [[], ["Slow"]])
def test_the_way_to_the_far_side_of_the_earth_is_the_hatch(abilities):
    """From (5, 30) it is 25" to the hatch, one Move through, and 8" on."""
    scene = staged(hero(5, 30, abilities=abilities), map=BUNKER)
    assert steering.field(scene.state, scene["hero"], [at(40, 10)]).length(at(5, 30)) == 3900
    assert march(scene, at(40, 10), turns=8) == ["climb"]


def test_the_way_onto_a_gantry_and_off_it_is_the_ladder():
    scene = staged(hero(28, 21), map=GANTRY)
    assert march(scene, at(20, 21.5), 1) == ["climb"]
    assert march(scene, at(20, 30)) == ["return"]


def test_a_hovering_model_needs_no_ladder():
    scene = staged(hero(28, 5, abilities=["Hover"]), map=GANTRY)
    assert march(scene, at(28, 21.5), 1, turns=3) == ["hover"]


def test_with_no_ladder_the_way_down_is_to_jump():
    deck = {"decks": [{"points": [[10, 20], [30, 30]]}]}
    assert march(staged(hero(20, 26, hits=3, state={"level": 1}), map=deck), at(20, 10)) == ["drop"]


@pytest.mark.parametrize(("stats", "verb"), [({"int": 0, "str": 5}, "force"), ({"int": 11}, "pick")])
def test_a_locked_door_is_passed_in_the_way_that_suits_the_model(stats, verb):
    scene = staged(hero(40, 23, **stats), map=hut(state="locked", str=4))
    assert set(march(scene, at(24, 23))) == {verb}


def test_a_model_that_is_locked_in_draws_the_bolt():
    assert march(staged(hero(24, 24), map=hut(state="locked")), at(10, 23)) == ["open"]


def test_a_fence_is_broken_only_when_the_gate_is_too_far_round():
    gated = {"barriers": [{**FENCE["barriers"][0], "openings": [{"kind": "gate", "at": [20, 40], "width": 3}]}]}
    assert set(march(staged(hero(10, 10, str=5), map=gated), at(30, 10))) == {"force"}
    assert march(staged(hero(10, 34, str=5), map=gated), at(30, 34)) == []


def test_there_is_no_way_through_a_fence_for_the_feeble():
    scene = staged(hero(10, 10, str=0, weapons=[gun()]), map=FENCE)
    assert steering.field(scene.state, scene["hero"], [at(30, 10)]).length(at(10, 10)) == UNREACHABLE


@pytest.mark.parametrize("seed", range(6))
def test_steering_gets_from_anywhere_to_anywhere(seed):
    random = Random(seed)
    room = {
        "name": "Lab",
        "points": [[4, 4], [12, 10]],
        "openings": [{"kind": "door", "at": [8, 10], "state": "locked"}],
    }
    map = BUNKER | {"barriers": [{"kind": "fence", "points": [[20, 26], [23, 48]]}], "buildings": [room]}
    scene = staged(hero(random.uniform(8, 18), random.uniform(28, 44), str=4), map=map)
    done = march(scene, at(random.uniform(6, 10), random.uniform(6, 8)), turns=40)
    assert (done[0], done.count("climb")) == ("force", 1)


TUNNELS = {"areas": [{"kind": "solid", "points": [[x, 4], [x + wide, 44]]} for x, wide in ((0, 8), (12, 12), (28, 20))]}


def plug(x, length=400):
    return Patch(f"plug-{x}", "web", "web", bar(at(x, 20), 0, length, 100), blocks=True, spares="yeti")


def test_a_route_is_open_until_the_last_gap_is_too_narrow_for_a_base():
    state = staged(hero(10, 2), foe(10, 46), map=TUNNELS).state
    ends = [edge_points((4800, 4800), edge) for edge in ("south", "north")]
    assert steering.open_route(state, *ends, plug(10))
    state.scenery = state.scenery.laying(plug(10))
    assert [steering.open_route(state, *ends, plug(26, length)) for length in (180, 220, 400)] == [True, False, False]


def test_a_hatch_counts_as_an_open_route():
    ends = [at(5, 5)], [at(5, 40)]
    assert steering.open_route(staged(hero(5, 5), map=BUNKER).state, *ends)
    assert not steering.open_route(staged(hero(5, 5), map={"areas": BUNKER["areas"]}).state, *ends)


def test_steering_goes_round_a_plug_unless_it_spares_the_model():
    def prepare(state):
        state.scenery = state.scenery.laying(plug(10))

    scene = staged(hero(10, 18), hero(10, 16, id="yeti", tags=["yeti"]), map=TUNNELS, prepare=prepare)
    far = [steering.field(scene.state, scene[id], [at(10, 30)]).length(at(10, 18)) for id in ("hero", "yeti")]
    assert far[0] > 8000
    assert far[1] == 1200
    scene.refuses(Move("hero", at(10, 22)), "SK-MOVE-distance")


@pytest.mark.parametrize(
    "second", [[[20.9, 10], [30, 12]], [[20.6, 12.6], [30, 14]]], ids=["side by side", "corner to corner"]
)
def test_steering_is_not_lured_into_a_gap_too_narrow_for_the_base(second):
    crates = {"areas": [{"kind": "crates", "points": each} for each in ([[0.8, 10], [20, 12]], second)]}
    scene = staged(hero(16, 7, morale=0), map=crates)
    march(scene, at(16, 18), turns=5)
    assert scene["hero"].at == at(16, 18)
