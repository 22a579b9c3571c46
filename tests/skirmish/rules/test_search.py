"""The hunt for the Energy Unit: finding it, handling it and carrying it off."""

from random import Random

import pytest

from tests.skirmish.scene import Scene, at, model
from tests.skirmish.sets import BYSTANDER, FOE, HUMAN, THUG, crowd, ground, initiative, labels
from timescoop.engine.dice import ScriptedDice
from timescoop.engine.run import Run
from timescoop.skirmish.board.measure import EDGES
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.position.moves import Do, End, Move, Shoot
from timescoop.skirmish.position.things import Item, Marker
from timescoop.skirmish.rules import search

SEARCH = {"markers": 3, "hides": {"name": "Energy Unit", "vp": 4, "carry_off": True}}
UNIT = "energy-unit"
BEN = model("ben", HUMAN, 10, 20)


def hunt(*models, secret, first=(8, 20), **more):
    def hide(state):
        for id, spot in (("a", first), ("b", (30, 30)), ("c", (30, 10))):
            state.markers[id] = Marker(id, "search", at(*spot), "heroes")
        state.secret = secret

    return Scene(*models, search=SEARCH, prepare=hide, **more)


def carrying(*models, **more):
    def give(state):
        state.items[UNIT] = Item(UNIT, "Energy Unit", "prize", (0, 0), "ben", vp=4, exits=EDGES)

    return Scene(*models, search=SEARCH, prepare=give, **more)


@pytest.mark.parametrize(("face", "marker"), [(1, "a"), (2, "b"), (3, "c")])
def test_a_roll_that_nobody_sees_hides_the_unit(face, marker):
    """SK-SCEN-swarm-hidden"""
    state = hunt(BEN, FOE, secret=None).state.copy()
    run = Run(search.hide_prize(state), ScriptedDice(("the hiding place", face)))

    assert state.secret == marker
    assert [event.seen_by for event in run.events if event.thrown] == [()]


@pytest.mark.parametrize("seat", ["heroes", "monsters"])
def test_neither_seat_can_tell_where_the_unit_is(seat):
    """SK-SCEN-swarm-hidden"""
    one, other = (hunt(BEN, FOE, secret=secret, acting=seat).match for secret in "ab")

    assert SKIRMISH.write_state(one.view(seat)) == SKIRMISH.write_state(other.view(seat))
    assert list(one.decision(seat).options()) == list(other.decision(seat).options())
    assert {SKIRMISH.sample(one.view(seat), Random(seed)).secret for seed in range(30)} == {"a", "b", "c"}


def test_a_false_signal_is_removed_when_a_move_ends_touching_it():
    """SK-SCEN-swarm-hidden, SK-CAST-RULING-24"""
    scene = hunt(BEN, FOE, secret="b")
    scene.play(Move("ben", at(9.06, 20)))
    assert list(scene.state.markers) == ["a", "b", "c"]

    scene.play(Move("ben", at(9.05, 20)))
    assert (list(scene.state.markers), scene.state.items) == (["b", "c"], {})


def test_the_finder_picks_the_unit_up_and_the_other_markers_go():
    """SK-SCEN-swarm-hidden"""
    scene = hunt(BEN, FOE, secret="a")
    scene.play(Move("ben", at(9, 20)))

    assert (scene.state.markers, scene.state.items[UNIT].holder, scene.state.stack[-1].actions) == ({}, "ben", 1)


def test_only_the_carrier_may_leave_the_table():
    """SK-RULING-5"""
    scene = carrying(BEN, model("polly", HUMAN, 2, 10), FOE)

    scene.refuses(Move("polly", at(0, 10), leave=True), "SK-RULING-5")


def test_carrying_the_unit_off_ends_the_game():
    """SK-SCEN-swarm-end, SK-SCEN-swarm-victory, SK-VP-other, SK-CAST-RULING-21: an escaper is no casualty."""
    scene = carrying(BEN, FOE)
    scene.refuses(Move("ben", at(0, 20), leave=True), "SK-MOVE-distance")
    scene.refuses(Move("ben", at(5, 20), leave=True), "SK-RULING-5")
    scene.play(Move("ben", at(0, 20), run=True, leave=True))

    result = scene.match.result
    assert (result.winner, result.ended_by) == ("heroes", "carried-off")
    assert "4 VP to 1" in result.text


def test_a_carrier_held_up_by_rough_ground_stays_on_the_table():
    scene = carrying(model("ben", HUMAN, 4, 20), FOE, map=ground("woods", 0, 0, 10, 48))
    scene.play(Move("ben", at(0, 20), leave=True), ("rough going", 3))

    assert (scene["ben"].at, scene.match.result) == (at(1, 20), None)


@pytest.mark.parametrize(
    ("found", "edges"),
    [((8, 20), {"east"}), ((20, 40), {"south"}), ((10, 10), {"north", "east"}), ((24, 24), set(EDGES))],
)
def test_the_long_way_home_is_the_edge_farthest_from_the_find(found, edges):
    finder = model("ben", HUMAN, found[0] + 2, found[1])
    scene = hunt(finder, FOE, secret="a", first=found, house_rules=["long-way-home"])
    scene.play(Move("ben", at(*found)))

    assert set(scene.state.items[UNIT].exits) == edges


def test_the_near_edge_is_a_way_out_only_by_the_book():
    book, ours = (hunt(BEN, FOE, secret="a", first=(6, 20), house_rules=rules) for rules in ([], ["long-way-home"]))
    for scene in (book, ours):
        scene.play(Move("ben", at(6, 20)))
    away = Move("ben", at(0, 20), leave=True)

    assert "only by the east edge" in ours.refuses(away, "SK-RULING-5")
    book.play(away)
    assert book.match.result.ended_by == "carried-off"


def test_with_no_quick_getaway_the_unit_stays_until_turn_five():
    scene = carrying(model("ben", HUMAN, 2, 20), FOE, house_rules=["no-quick-getaway"])
    away = Move("ben", at(0, 20), leave=True)
    for _ in range(4):
        scene.refuses(away, "house-no-quick-getaway")
        assert "ben: move off the table" not in labels(scene)
        scene.play(End())
        scene.play(End(), *initiative(6, 1))

    assert "ben: move off the table" in labels(scene)
    scene.play(away)
    assert (scene.state.turn, scene.match.result.ended_by) == (5, "carried-off")


def test_dropping_taking_and_passing_an_item_are_free():
    """SK-ACTION-free"""
    scene = carrying(BEN, model("polly", HUMAN, 11.05, 20), model("jamie", HUMAN, 8.94, 20), FOE)
    scene.play(Do("ben", f"drop:{UNIT}"))
    assert (scene.state.items[UNIT].holder, scene.state.items[UNIT].at) == (None, at(10, 20))

    scene.play(Do("ben", f"take:{UNIT}"))
    scene.refuses(Do("ben", f"give:{UNIT}:jamie"), "SK-ACTION-standard")
    scene.play(Do("ben", f"give:{UNIT}:polly"))
    assert (scene.state.items[UNIT].holder, scene.state.stack[-1].actions) == ("polly", 2)


def test_a_casualty_drops_the_unit_for_anyone_to_take():
    """SK-CAST-RULING-21"""
    scene = carrying(BEN, BYSTANDER, model("auton", "Auton", 5, 20), *crowd(2, THUG), acting="monsters")
    scene.play(Shoot("auton", "blaster", "ben"), ("to hit", 6), ("to wound", 6))
    assert scene.state.items[UNIT].holder is None

    scene.play(Move("auton", at(9, 20)))
    assert scene.state.items[UNIT].holder == "auton"


def test_an_invention_counter_takes_an_action_to_collect():
    """SK-INVENT-counter-take"""

    def scatter(state):
        state.items["counter-1"] = Item("counter-1", "Invention counter", "counter", at(13, 20))

    scene = Scene(BEN, FOE, prepare=scatter)
    scene.play(Move("ben", at(12, 20)))
    assert scene.state.items["counter-1"].holder is None

    scene.play(Do("ben", "take:counter-1"))
    assert (scene.state.items["counter-1"].holder, scene.state.stack[-1].actions) == ("ben", 0)
