"""What the board takes for granted of Shapely and Numba, and would get quietly wrong if they changed."""

from itertools import pairwise

import numpy as np
import shapely
from numba.core.caching import CacheImpl

from timescoop.skirmish.board import kernel
from timescoop.skirmish.board.outlines import rings
from timescoop.skirmish.board.reach import Ways
from timescoop.skirmish.board.travel import CELL, Travel, cells_at

TABLE = np.array([0.0, 0.0, 4800.0, 4800.0])


def test_paths_turn_at_an_octagon_that_clears_each_post_whichever_way_shapely_winds_it():
    """Two segments to a quarter circle give eight corners, and they lie on the circle, so its sides cut inside it."""
    corners = Ways(kernel.table([(1000, 1000, 1000, 1000, 50)], 5), TABLE).corners
    assert len(corners) == 8
    assert 50 < shapely.MultiPoint(corners).convex_hull.exterior.distance(shapely.Point(1000, 1000)) < 54


def test_inside_a_room_paths_turn_only_at_what_juts_into_it():
    """A hole's ring winds the other way from its shell's, so the corners of a closed room are not turning points."""
    room = [(1000, 1000), (2000, 1000), (2000, 1500), (1500, 1500), (1500, 2000), (1000, 2000), (1000, 1000)]
    corners = Ways(kernel.capsules_of(pairwise(room), 60), TABLE).corners
    inside = corners[shapely.contains_xy(shapely.Polygon(room), corners)]
    assert len(inside)
    assert np.hypot(*(inside - (1500, 1500)).T).max() < 70


def test_a_region_that_is_partly_a_line_is_drawn_by_its_area_alone():
    mixed = shapely.GeometryCollection([shapely.box(0, 0, 100, 100), shapely.LineString([(200, 0), (300, 0)])])
    assert [set(ring) for ring in rings(mixed)] == [{(0, 0), (100, 0), (100, 100), (0, 100)}]


def test_kernels_round_a_half_as_python_does():
    """A field is read by a kernel for many points, and in Python for one."""
    field = Travel((1, 1, 4), np.arange(4.0), np.full(4, -1), 0)
    halves = [(CELL // 2, 0), (3 * CELL // 2, 0)]
    assert cells_at(kernel.table(halves, 2), 1, 4, 0).tolist() == [field.length(each) for each in halves] == [0, 2]


def test_with_nowhere_to_keep_its_cache_numba_is_told_to_do_without(monkeypatch):
    assert kernel._can_cache()
    monkeypatch.setattr(CacheImpl, "_locator_classes", [])
    assert not kernel._can_cache()
