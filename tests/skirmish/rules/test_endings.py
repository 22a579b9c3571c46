"""How a game ends: who has won, in what words, and under which rule."""

from dataclasses import replace

import pytest

from tests.skirmish.scene import Scene, at, model
from tests.skirmish.sets import BYSTANDER, FOE, HUMAN, THUG
from timescoop.skirmish.board.measure import EDGES
from timescoop.skirmish.position.moves import End, Move, Shoot
from timescoop.skirmish.position.things import Item
from timescoop.skirmish.rules import victory

BEN = model("ben", HUMAN, 3, 10)
NO_POINTS = {"standard_vp": False}
KILL = Shoot("ben", "rifle", "foe"), ("to hit", 6), ("to wound", 6)


def last_lines(scene):
    return [(event.rule, event.text) for event in scene.events[-2:]]


def holding(**items):
    return lambda state: state.items.update(items)


def last_foe(*others, **more):
    return Scene(model("ben", "UNIT Soldier", 10, 10), model("foe", THUG, 20, 10), *others, **more)


@pytest.mark.parametrize(
    ("others", "fate"),
    [([], "fallen or fled"), ([model("runner", THUG, 40, 40, status="escaped")], "fallen or left the table")],
)
def test_the_log_says_who_is_beaten_and_how(others, fate):
    """SK-CAST-RULING-21: escapers are not casualties."""
    scene = last_foe(*others, scenario={**NO_POINTS, "end_rule": "SK-SCEN-swarm-end"})
    scene.play(*KILL)

    assert last_lines(scene) == [
        ("SK-SCEN-swarm-end", f"Monsters: every model has {fate}."),
        ("SK-SCEN-swarm-end", "A victory for Heroes."),
    ]


@pytest.mark.parametrize("status", ["vehicle", "waiting"])
def test_an_empty_vehicle_does_not_keep_its_side_in_the_game(status):
    scene = last_foe(model("car", "UNIT Land Rover", 40, 40, side="monsters", status=status))
    scene.play(*KILL)

    assert (scene.match.result.winner, scene.match.result.ended_by) == ("heroes", "side-gone")


def test_a_side_of_captives_is_beaten_as_the_turn_ends():
    scene = Scene(BEN, model("foe", THUG, 4, 10, captor="ben"), scenario=NO_POINTS)
    scene.play(End())

    assert scene.match.result.text == "Monsters: every model has fallen or is helpless. A victory for Heroes."


def test_with_no_points_to_score_the_last_turn_is_a_draw():
    """SK-CAST-RULING-21"""
    scene = Scene(BEN, FOE, scenario=NO_POINTS, prepare=lambda state: setattr(state, "turn", 30))
    scene.play(End())
    scene.play(End())

    assert scene.match.result.winner is None
    assert last_lines(scene) == [("SK-CAST-RULING-21", "Turn 30 ends any game."), ("SK-CAST-RULING-21", "A draw.")]


def test_with_no_points_to_score_the_side_that_carries_a_prize_off_wins():
    """SK-CAST-RULING-21: an exit is a Move across the edge. Other prizes, held or not, count for nothing."""
    orb = Item("orb", "Orb", "prize", at(30, 30), exits=EDGES)
    prizes = holding(loose=orb, held=replace(orb, holder="foe"), orb=replace(orb, holder="ben"))
    scene = Scene(BEN, BYSTANDER, FOE, scenario=NO_POINTS, prepare=prizes)
    scene.play(Move("ben", at(0, 10), leave=True))

    assert scene.match.result.text == "ben carried the Orb off the table. A victory for Heroes."


def test_one_prize_that_is_worth_points_is_enough_for_points_to_decide():
    """SK-VP-other, SK-VP-level"""
    scenario = {**NO_POINTS, "items": [{"name": "Orb", "vp": 3}, {"name": "Key"}]}
    scene = last_foe(scenario=scenario, prepare=holding(orb=Item("orb", "Orb", "prize", (0, 0), "ben", vp=3)))
    scene.play(*KILL)

    assert last_lines(scene)[-1] == ("SK-VP-level", "A sound victory for Heroes, 3 VP to 0.")


@pytest.mark.parametrize(
    ("verdict", "line"),
    [
        ({"winner": "monsters"}, ("SK-SCEN-styre-victory", "A victory for Monsters.")),
        ({"draw": True}, ("SK-SCEN-styre-victory", "A draw.")),
        ({}, ("SK-VP-level", "A sound victory for Heroes, 3 VP to 0.")),
    ],
)
def test_a_scenarios_own_verdict_comes_before_the_points(verdict, line):
    """SK-VP-level: the heroes have 2 VP for Wiped Out, and 1 for a quarter."""
    when = {"who": ["monsters"], "is": "lost"}
    ending = {"id": "slain", "rule": "SK-SCEN-styre-victory", "when": when, "text": "It is slain.", **verdict}
    scene = last_foe(scenario={"endings": [ending]})
    scene.play(*KILL)

    assert last_lines(scene) == [("SK-SCEN-styre-victory", "It is slain."), line]


def calling_time(side):
    then = [{"do": "last-phase", "side": side}]
    return {"triggers": [{"rule": "SK-SCEN-styre-exit", "on": "phase", "side": "heroes", "then": then}]}


def test_a_game_that_ends_on_time_cites_the_rule_that_called_it():
    scene = Scene(BEN, FOE, scenario=calling_time("monsters"))
    scene.play(End())
    scene.play(End())

    assert last_lines(scene)[0] == ("SK-SCEN-styre-exit", "Time was called, and the last phase is over.")


def test_a_game_that_ends_before_the_time_that_was_called_cites_the_usual_rule():
    scene = last_foe(scenario={**calling_time("monsters"), "end_rule": "SK-SCEN-swarm-end"})
    scene.play(*KILL)

    assert last_lines(scene)[0] == ("SK-SCEN-swarm-end", "Monsters: every model has fallen or fled.")


def lines(scene, rule):
    return [(score.text, score.vp) for score in victory.scores(scene.state, "heroes") if score.rule == rule]


def test_an_artifact_and_a_prize_each_score_under_their_own_rule():
    """SK-VP-artifact, SK-VP-other"""
    rod, orb = Item("rod", "Rod", "artifact", (0, 0), "ben", vp=2), Item("orb", "Orb", "prize", (0, 0), "ben", vp=4)
    scene = Scene(BEN, FOE, prepare=holding(rod=rod, orb=orb))

    assert lines(scene, "SK-VP-artifact") == [("Holding the Rod", 2)]
    assert lines(scene, "SK-VP-other") == [("Holding the Orb", 4)]


@pytest.mark.parametrize(
    ("others", "text"),
    [([], "Enemy Wiped Out"), ([model("third", THUG, 40, 10, side="raiders")], "Monsters: Wiped Out")],
)
def test_the_side_that_is_wiped_out_is_named_when_there_are_several_enemies(others, text):
    """SK-VP-wiped-out"""
    scene = Scene(BEN, FOE, model("fallen", THUG, 30, 30, status="casualty"), *others)

    assert lines(scene, "SK-VP-wiped-out") == [(text, 2)]


def test_a_model_on_both_middle_lines_is_in_the_north_east_quarter():
    """SK-VP-quarter, SK-RULING-38: there the foe contests it."""
    assert lines(Scene(model("ben", HUMAN, 24, 24), FOE), "SK-VP-quarter") == []


def test_among_three_sides_the_lead_is_over_the_best_of_the_others():
    """SK-RULING-38, SK-VP-quarter: Ben has a quarter and a prize of 1, the monsters two quarters, the raiders one."""
    rivals = FOE, model("second", THUG, 10, 40), model("third", THUG, 40, 10, side="raiders")
    scene = Scene(BEN, *rivals, prepare=holding(orb=Item("orb", "Orb", "prize", (0, 0), "ben", vp=1)))

    assert [victory.lead(scene.state, side) for side in ("heroes", "monsters", "raiders")] == [0, 0, -1]
    assert victory.points_on_leaving(scene.state, scene["ben"]) == (1, 2)
