"""The moves that are worked out for a player are legal, and get there."""

import pytest

from tests.skirmish.scene import Scene, at, model
from tests.skirmish.sets import FOE, HUMAN, THUG, box, hedge, initiative, jumble, labels
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.legal.options import actors
from timescoop.skirmish.legal.routes import Routes
from timescoop.skirmish.position.moves import End, Move, Shoot
from timescoop.skirmish.position.things import Marker


def routes(scene):
    return Routes(scene.state, next(actors(scene.state, "heroes")))


@pytest.mark.parametrize("seed", range(30))
def test_every_option_in_a_jumbled_position_is_legal(seed):
    scene = jumble(seed)
    (seat,) = scene.match.due()
    options = list(scene.match.decision(seat).options())

    for option in options:
        SKIRMISH.apply(scene.state, seat, option.move)
    assert {Move, End} <= {type(option.move) for option in options}


def test_the_options_include_each_shot_and_charge():
    scene = Scene(model("ben", "UNIT Soldier", 10, 10), model("foe", THUG, 20, 10))

    assert "ben: run into melee with foe" in labels(scene)
    moves = [option.move for option in scene.match.decision("heroes").options()]
    assert [move for move in moves if isinstance(move, Shoot)] == [
        Shoot("ben", "rifle", "foe", aim=a) for a in (False, True)
    ]


def test_a_prone_model_is_told_that_it_will_stand():
    assert "ben: stand up and face foe" in labels(Scene(model("ben", HUMAN, 10, 10, prone=True), FOE))


@pytest.mark.parametrize(("map", "barrier"), [(None, False), (hedge(14.35), True)])
def test_a_charge_ends_in_recorded_contact(map, barrier):
    scene = Scene(model("ben", HUMAN, 10, 10), model("foe", THUG, 15, 10), map=map)
    scene.play(routes(scene).charge(scene["foe"]))

    assert [(each.entrant, each.other, each.barrier) for each in scene.state.contacts] == [("ben", "foe", barrier)]


@pytest.mark.parametrize(("x", "run"), [(17, False), (17.05, False), (23, True), (23.05, True)])
def test_a_marker_that_can_just_be_touched_is_offered(x, run):
    scene = Scene(model("ben", HUMAN, 10, 10), FOE)

    move = routes(scene).touch(Marker("marker-1", "search", at(x, 10), "heroes"))
    assert move.run == run


@pytest.mark.parametrize(("x", "run"), [(17.05, False), (23.05, True)])
def test_an_enemy_that_can_just_be_touched_is_offered(x, run):
    scene = Scene(model("ben", HUMAN, 10, 10), model("foe", THUG, x, 10))

    assert routes(scene).charge(scene["foe"]).run == run


def test_heading_for_a_goal_gets_out_of_a_u_shaped_wall_and_in_at_a_door():
    pen = {"kind": "rock", "points": [[8, 16], [15, 16], [15, 24], [8, 24], [8, 23], [14, 23], [14, 17], [8, 17]]}
    hut = {"name": "Hut", "points": box(20, 17, 26, 23), "openings": [{"kind": "door", "at": [26, 20]}]}
    goal = Marker("goal", "search", at(22, 20), "heroes")
    scene = Scene(model("ben", HUMAN, 13, 20), FOE, map={"areas": [pen], "buildings": [hut]})

    for _ in range(12):
        if (last := routes(scene).touch(goal)) and not last.run:
            break
        scene.play(routes(scene).towards([goal.at], run=False))
        scene.play(End())
        scene.play(End(), *initiative(6, 1))
    scene.play(last)

    assert 20 < scene["ben"].at[0] / 100 <= 23.05
