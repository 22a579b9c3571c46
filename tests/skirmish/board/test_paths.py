import heapq
import math
from random import Random

import numpy as np
import pytest
import shapely

from tests.skirmish.scene import at
from tests.skirmish.sets import ground, house
from timescoop.skirmish.board.board import Board, board_for
from timescoop.skirmish.board.codes import FREE
from timescoop.skirmish.board.kernel import table
from timescoop.skirmish.board.terrain import Terrain
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.schema.map import MapSpec

NOBODY = table([], 5)
FARM = library().scenario("swarm-leader").map


def footing(spec, radius=50):
    return Board(Terrain(MapSpec.model_validate(spec))).footing(radius)


def solids(terrain):
    """Each thing that stops a path, with how near a base's centre may come."""
    water = [shapely.Polygon(each.points) for each in terrain.areas if each.kind == "water"]
    return [(shapely.MultiLineString(terrain.walls), 60), (shapely.MultiPolygon(water), 50)]


def standable(random, ground, count):
    points = table([(random.randint(1500, 3200), random.randint(1700, 3800)) for _ in range(count)], 2)
    return [(int(x), int(y)) for x, y in points[ground.room(points, NOBODY) == FREE]]


def slow_lengths(things, start, ends):
    """Dijkstra over the corners of the obstacles, grown with many more sides than the kernel gives them."""
    barred = shapely.union_all([shape.buffer(radius - 0.5, quad_segs=16) for shape, radius in things])
    shapely.prepare(barred)
    grown = shapely.union_all([shape.buffer(radius * 1.02, quad_segs=4) for shape, radius in things])
    nodes = np.vstack(([start], ends, shapely.get_coordinates(grown)))
    best, waiting = np.full(len(nodes), math.inf), [(0.0, 0)]
    best[0] = 0
    while waiting:
        length, here = heapq.heappop(waiting)
        if length == best[here]:
            further = length + np.hypot(*(nodes - nodes[here]).T)
            for there in np.flatnonzero((further < best - 1e-9) & (further < 1300)):
                if not barred.intersects(shapely.linestrings([nodes[here], nodes[there]])):
                    best[there] = further[there]
                    heapq.heappush(waiting, (further[there], there))
    return best[1 : 1 + len(ends)]


@pytest.mark.parametrize("start", [at(24, 24), at(20, 27), at(19.2, 24.6)])
def test_paths_on_the_farm_keep_clear_and_are_nearly_the_shortest(start):
    """SK-RULING-2"""
    board, enemies = board_for(FARM), [at(24, 26), at(25.2, 22.5), at(23.6, 21)]
    ground = board.footing(50)
    things = [*solids(board.terrain), (shapely.MultiPoint(enemies), 100)]
    ends = standable(Random(start[0]), ground, 80)
    reach = ground.reach(start, 1500, table([(*each, *each, 100) for each in enemies], 5), over_rough=True)

    lengths, bent = reach.lengths(table(ends, 2)), 0
    for end, batched, shortest in zip(ends, lengths, slow_lengths(things, start, ends), strict=True):
        if math.isfinite(shortest):
            path = reach.path(end)
            line = shapely.LineString(path.points)
            assert (path.points[0], path.points[-1]) == (start, end)
            assert line.length == pytest.approx(path.length) == batched
            assert all(line.distance(shape) >= radius - 1e-6 for shape, radius in things)
            assert shortest - 5 <= path.length <= shortest * 1.04
            bent += len(path.points) > 2
    assert bent > 10


def test_standing_room_on_the_farm_agrees_with_a_slow_twin():
    board, random = board_for(FARM), Random(2)
    terrain = board.terrain
    windows = [(each.a, each.b) for each in terrain.openings.values() if each.kind == "window"]
    things = [*solids(terrain), (shapely.MultiLineString(windows), 60)]
    things.append((shapely.MultiLineString(terrain.barrier_segments), 65))
    points = table([(random.randint(0, 4800), random.randint(0, 4800)) for _ in range(5000)], 2)

    free = ((points >= 50) & (points <= 4750)).all(axis=1)
    for shape, radius in things:
        free &= shapely.distance(shapely.points(points), shape) >= radius
    assert (board.footing(50).room(points, NOBODY) == FREE).tolist() == free.tolist()


def test_a_path_that_needs_no_roll_touches_no_rough_ground_or_barrier():
    board = board_for(FARM)
    ground, terrain = board.footing(50), board.terrain
    rough = shapely.MultiPolygon(
        [shapely.Polygon(a.points) for a in terrain.areas if a.kind in ("woods", "undergrowth")]
    )
    reach = ground.reach(at(28, 33), 1200, NOBODY, over_rough=False)

    lines = [shapely.LineString(path.points) for end in standable(Random(3), ground, 300) if (path := reach.path(end))]
    assert len(lines) > 50
    assert not shapely.intersects(lines, rough).any()
    assert shapely.distance(lines, shapely.MultiLineString(terrain.barrier_segments)).min() >= 65 - 1e-6


def test_a_large_base_does_not_fit_through_an_ordinary_door():
    """SK-RULING-2"""
    small, large = (footing(house(), radius).reach(at(18, 20), 600, NOBODY, over_rough=True) for radius in (50, 100))

    assert small.path(at(22, 20)).length == 400
    assert large.path(at(22, 20)) is None


def test_a_path_never_leaves_the_table_to_get_round():
    reach = footing(ground("rock", 10, 0.9, 11, 30)).reach(at(9, 1), 1200, NOBODY, over_rough=True)

    assert reach.path(at(12, 1)) is None


def test_the_outline_of_a_move_in_the_open_is_a_circle():
    (ring,) = footing({}).reach(at(24, 24), 600, NOBODY, over_rough=False).outline(0)

    assert all(math.dist(corner, at(24, 24)) == pytest.approx(600, abs=5) for corner in ring)


def test_a_model_in_the_rough_has_no_outline_without_a_roll():
    assert footing(ground("woods", 0, 0, 48, 48)).reach(at(24, 24), 600, NOBODY, over_rough=False).outline(0) == []
