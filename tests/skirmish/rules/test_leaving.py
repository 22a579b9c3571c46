"""Leaving the table by an edge that a rule opens. Lengths are inches."""

from tests.skirmish.abilities.stage import staged
from tests.skirmish.fights import soldier
from tests.skirmish.scene import at
from timescoop.skirmish.position.moves import Move

WAY_OUT = {"exits": [{"by": {"who": "heroes"}, "edges": ["west"]}]}


def test_a_model_leaves_under_the_rule_that_opens_the_edge():
    """SK-RULING-5"""
    scene = staged(soldier(2, 10), scenario=WAY_OUT)
    scene.play(Move("soldier", at(0, 10), leave=True))
    assert [event.rule for event in scene.events if "leaves the table" in event.text] == ["SK-SETUP-forces"]


def test_a_point_beyond_the_corner_is_not_on_the_edge():
    """SK-RULING-5"""
    scene = staged(soldier(2, 4), scenario=WAY_OUT)
    assert "only by the west edge" in scene.refuses(Move("soldier", at(0, -0.5), leave=True), "SK-RULING-5")
