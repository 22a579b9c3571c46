"""Where a scenario's zones lie, and how they are drawn. The table is 48" by 36"."""

import math

import pytest

from tests.skirmish.scene import Scene, at, model
from tests.skirmish.sets import HUMAN, THUG, box
from timescoop.skirmish.rules import places, survey
from timescoop.skirmish.schema.forces import ZoneSpec

BASE = 50


@pytest.fixture(scope="module")
def battle():
    return Scene(model("ben", HUMAN, 10, 10), model("foe", THUG, 30, 30), map={"size": [48, 36]}).state.battle


def zone(**form):
    return ZoneSpec.model_validate({"name": "there", **form})


def corners(*bounds):
    return {at(*corner) for corner in box(*bounds)}


def drawn(*given):
    (outline,) = places.outlines(*given)
    return {tuple(corner) for corner in outline}


@pytest.mark.parametrize(
    ("form", "middle"),
    [
        ({"points": box(10, 4, 20, 8)}, (15, 6)),
        ({"from_edge": 6, "edges": ["north"]}, (24, 36)),
        ({"from_edge": 6, "edges": ["east"]}, (48, 18)),
        ({"from_edge": 6, "edges": ["south"]}, (24, 0)),
        ({"from_edge": 6, "edges": ["west"]}, (0, 18)),
    ],
)
def test_the_middle_of_a_shape_is_its_centre_and_of_a_strip_half_way_along_its_edge(battle, form, middle):
    assert places.middle(battle, zone(**form)) == at(*middle)


def test_a_shape_holds_a_base_whose_centre_is_on_its_outline_and_no_farther_out(battle):
    """SK-RULING-1"""
    spots = survey.spots([at(15, 6), at(20, 6), at(20.01, 6)])

    assert list(places.holds(battle, zone(points=box(10, 4, 20, 8)), spots, BASE)) == [True, True, False]


@pytest.mark.parametrize(
    ("edge", "bounds"),
    [("north", (0, 29.5, 48, 36)), ("east", (41.5, 0, 48, 36)), ("south", (0, 0, 48, 6.5)), ("west", (0, 0, 6.5, 36))],
)
def test_a_strip_is_drawn_as_deep_as_the_centre_of_a_base_may_be(battle, edge, bounds):
    """SK-RULING-1: 6" is measured to the base, whose centre is half an inch farther."""
    assert drawn(battle, zone(from_edge=6, edges=[edge]), BASE) == corners(*bounds)


def test_a_round_zone_is_drawn_as_wide_as_the_centre_of_a_base_may_be(battle):
    """SK-RULING-1"""
    outline = drawn(battle, zone(at=[20, 20], radius=3), BASE)

    assert all(math.dist(corner, at(20, 20)) == pytest.approx(350, abs=2) for corner in outline)


def test_reserves_who_must_enter_near_an_edge_are_shown_only_that_part_of_their_zone(battle):
    assert drawn(battle, zone(points=box(10, 4, 20, 30)), BASE, ("south", 1000)) == corners(10, 4, 20, 10)
