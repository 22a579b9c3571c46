import math
from random import Random

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.skirmish.scene import Scene, at, model
from tests.skirmish.sets import HUMAN, THUG, box, ground, hedge, house
from timescoop.skirmish.board.board import Board
from timescoop.skirmish.board.codes import CLEAR, HIDDEN, PARTIAL, SCREENED
from timescoop.skirmish.board.terrain import Terrain
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.rules.survey import Lookout
from timescoop.skirmish.schema.map import MapSpec


def seen(start, end, map=None, *others, prone=False):
    scene = Scene(model("looker", HUMAN, *start), model("target", THUG, *end, prone=prone), *others, map=map)
    return Lookout(scene.state).sees(scene["looker"], [scene["target"]])[0]


def areas(kind, *boxes):
    return {"areas": [{"kind": kind, "points": box(*each)} for each in boxes]}


@pytest.mark.parametrize(("y", "result"), [(30.6, CLEAR), (30, PARTIAL), (29, HIDDEN)])
def test_a_target_exactly_in_line_with_a_wall_is_partly_hidden(y, result):
    """SK-RULING-3, SK-SIGHT-blocked: a ray in line with the wall is cut, and the outer flank's is not."""
    assert seen((10, y), (44, y), house()) == result


@pytest.mark.parametrize(("x", "result"), [(19.49, CLEAR), (20, PARTIAL), (21, HIDDEN)])
def test_a_target_at_a_corner_is_clear_partly_hidden_or_hidden_by_its_three_rays(x, result):
    """SK-RULING-3"""
    assert seen((x, 5), (x, 31), house()) == result


def test_no_ray_slips_through_a_corner_that_two_rocks_share():
    """SK-RULING-3"""
    assert seen((15, 15), (25, 25), areas("rock", (16, 20, 20, 24), (20, 16, 24, 20))) == HIDDEN


@pytest.mark.parametrize(("y", "prone", "result"), [(10.5, False, CLEAR), (10.49, False, SCREENED), (10, True, CLEAR)])
def test_a_standing_base_screens_unless_the_ray_only_grazes_it(y, prone, result):
    """SK-RULING-3, SK-SIGHT-blocked"""
    assert seen((10, 10), (20, 10), None, model("friend", HUMAN, 15, y, prone=prone)) == result


@pytest.mark.parametrize(
    ("map", "result"),
    [
        (ground("woods", 14, 0, 16, 48), PARTIAL),
        (ground("woods", 14, 0, 16.01, 48), HIDDEN),
        (ground("woods", 10.5, 0, 12, 48), CLEAR),
        (ground("undergrowth", 12, 0, 18, 48), PARTIAL),
        (ground("water", 12, 0, 18, 48), CLEAR),
        (areas("woods", (12, 0, 13.1, 48), (16, 0, 17.1, 48)), HIDDEN),
        (areas("woods", (14, 0, 15.5, 48), (14.2, 0, 15.8, 48)), PARTIAL),
    ],
    ids=["2 deep", "over 2 deep", "touched", "undergrowth", "water", "two woods", "overlapping woods"],
)
def test_over_two_inches_of_woods_hide_and_less_gives_cover(map, result):
    """SK-RULING-3"""
    assert seen((10, 10), (20, 10), map) == result


@pytest.mark.parametrize(
    ("x", "prone", "result"), [(19.35, False, PARTIAL), (10.65, False, CLEAR), (19.35, True, HIDDEN)]
)
def test_a_hedge_covers_the_target_unless_the_looker_touches_it(x, prone, result):
    """SK-RULING-3"""
    assert seen((10, 10), (20, 10), hedge(x), prone=prone) == result


@pytest.mark.parametrize(
    ("start", "end", "map", "result"),
    [
        (20.6, 10, house("window"), CLEAR),
        (10, 20.6, house("window"), PARTIAL),
        (10, 25, house("window"), HIDDEN),
        (20.6, 10, house("door", "open"), CLEAR),
        (20.6, 10, house("door", "shut"), HIDDEN),
    ],
)
def test_an_opening_serves_only_a_model_beside_it_and_gives_it_cover(start, end, map, result):
    """SK-BUILDING-opening"""
    assert seen((start, 20), (end, 20), map) == result


def test_a_model_screens_the_ground_behind_it_but_not_the_ground_under_it():
    scene = Scene(model("looker", HUMAN, 10, 10), model("target", THUG, 15, 10))
    lookout = Lookout(scene.state)

    assert [lookout.sees_point(scene["looker"], at(x, 10)) for x in (14, 15.2, 16)] == [CLEAR, CLEAR, SCREENED]


def bodies(points):
    return np.array([(*each, 50, 120, index, 0, index) for index, each in enumerate(points)], dtype=np.float64)


def everyone_sees(spec, points):
    board = Board(Terrain(MapSpec.model_validate(spec)))
    return board.sight(*[bodies(points)] * 3, np.zeros(len(board.terrain.openings), dtype=np.bool_))


# Whole inches, so that rays often run exactly along edges and through corners.
spots = st.tuples(st.integers(1, 11), st.integers(1, 11))
triangles = st.tuples(spots, spots, spots).filter(lambda corners: shapely.Polygon(corners).area > 0)
pieces = st.lists(st.tuples(st.sampled_from(["woods", "undergrowth", "rock"]), triangles), max_size=3)


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(pieces, st.lists(spots, min_size=2, max_size=3, unique=True), st.lists(spots, min_size=6, max_size=6))
def test_sight_is_the_same_when_the_table_is_mirrored_or_turned(shapes, wall, models):
    def matrix(change):
        spec = {
            "areas": [{"kind": kind, "points": [change(*each) for each in corners]} for kind, corners in shapes],
            "barriers": [{"kind": "wall", "points": [change(*each) for each in wall]}],
        }
        return everyone_sees(spec, [[100 * along for along in change(*each)] for each in models]).tolist()

    for change in (lambda x, y: (12 - x, y), lambda x, y: (y, x), lambda x, y: (12 - y, x)):
        assert matrix(change) == matrix(lambda x, y: (x, y))


def slow_sight(terrain, start, end, others):
    """The ruling in Shapely, for standing models and shut openings."""
    walls = shapely.MultiLineString([*terrain.walls, *((each.a, each.b) for each in terrain.openings.values())])
    leafy = [
        (each.kind, shapely.Polygon(each.points)) for each in terrain.areas if each.kind in ("woods", "undergrowth")
    ]
    barriers = [shapely.LineString(each) for each in terrain.barrier_segments]
    looker, scale = shapely.Point(start), 50 / math.dist(start, end)
    across, up = round((start[1] - end[1]) * scale), round((end[0] - start[0]) * scale)
    rays = [shapely.LineString([start, (end[0] + flank * across, end[1] + flank * up)]) for flank in (0, -1, 1)]
    cut = [
        ray.intersects(walls) or sum(ray.intersection(area).length for kind, area in leafy if kind == "woods") > 200
        for ray in rays
    ]
    if all(cut):
        return HIDDEN
    if any(rays[0].distance(shapely.Point(each)) < 50 for each in others):
        return SCREENED
    low = [area for _, area in leafy if looker.distance(area) > 55] + [b for b in barriers if looker.distance(b) > 70]
    return PARTIAL if any(cut) or any(ray.intersects(each) for ray in rays for each in low) else CLEAR


def test_the_kernel_agrees_with_a_slow_twin_on_the_farm():
    """SK-RULING-3"""
    terrain, random = Terrain(library().scenario("swarm-leader").map), Random(1)
    points = [(random.randint(400, 4400), random.randint(400, 4400)) for _ in range(24)]
    fast = Board(terrain).sight(*[bodies(points)] * 3, np.ones(len(terrain.openings), dtype=np.bool_))

    results = set()
    for row, start in enumerate(points):
        for column, end in enumerate(points):
            if row != column:
                slow = slow_sight(terrain, start, end, set(points) - {start, end})
                assert fast[row, column] == slow, (start, end)
                results.add(slow)
    assert results == {CLEAR, PARTIAL, HIDDEN, SCREENED}


def test_walls_and_shut_doors_shield_from_a_blast():
    """SK-RULING-16"""
    board = Board(Terrain(MapSpec.model_validate(house())))
    centres = np.array([(1950.0, 2000), (1950, 2400), (2200, 2000)])

    assert board.shielded(centres, (2060, 2000), np.array([True])).tolist() == [True, True, False]
    assert board.shielded(centres, (2060, 2000), np.array([False])).tolist() == [False, True, False]
