import math
from functools import cache
from itertools import combinations, product
from typing import get_args

import pytest
import shapely
from shapely import affinity

from timescoop.skirmish.board.terrain import Terrain
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.free import starts
from timescoop.skirmish.free.landscape import generate
from timescoop.skirmish.free.schema import Density, Landscape
from timescoop.skirmish.schema.map import Theme

WANTED = [
    Landscape(seed=seed, theme=theme, density=density)
    for seed, (theme, density) in enumerate(product(get_args(Theme), get_args(Density)))
]


@cache
def every_kind(sides):
    return [generate(wanted, sides) for wanted in WANTED]


def blocking(table):
    solid = [each for each in table.areas if each.kind in ("water", "rock", "crates")]
    fenced = [each for each in table.barriers if each.kind == "fence"]
    return shapely.union_all([shapely.Polygon(each.points) for each in (*solid, *fenced, *table.buildings)])


@pytest.mark.parametrize("sides", [2, 3, 4])
def test_zones_are_clear_near_and_joined_even_for_a_vehicle(sides):
    for _, table, zones in every_kind(sides):
        shapes = [shapely.Polygon(zone.points) for zone in zones]
        drivable = shapely.box(1.5, 1.5, 46.5, 46.5).difference(blocking(table).buffer(1.5))
        widest = max(shapely.get_parts(drivable), key=lambda part: part.area)
        gaps = [one.distance(other) for one, other in combinations(shapes, 2)]

        assert Terrain(table).sections
        assert all(widest.contains(each.centroid) and each.area > 75 for each in shapes)
        assert not any(each.intersects(blocking(table)) for each in shapes)
        # With Move 4 and a 12" gun, one move each brings the front ranks into range.
        assert 9 < min(gaps) <= 20
        assert sum(each.lab for each in table.buildings) == sides


@pytest.mark.parametrize("sides", [2, 3, 4])
def test_the_ground_looks_the_same_from_every_zone(sides):
    middle = shapely.Point(24, 24).buffer(24)
    for _, table, zones in every_kind(sides):
        cover = [each for each in table.areas if each.kind not in ("sand", "water", "rock", "crates")]
        ground = shapely.union_all([shapely.Polygon(each.points) for each in cover])
        for shape in (blocking(table), ground, shapely.union_all([shapely.Polygon(zone.points) for zone in zones])):
            turned = affinity.rotate(shape, 360 / sides, origin=(24, 24))

            assert shape.symmetric_difference(turned).intersection(middle).area < 3


def test_a_seed_repeats_and_density_counts():
    def pieces(density):
        tables = [generate(Landscape(seed=seed, density=density), 2)[1] for seed in range(4)]
        return sum(len(each.areas) + len(each.barriers) + len(each.buildings) for each in tables)

    assert generate.__wrapped__(Landscape(seed=5), 2) == generate(Landscape(seed=5), 2) != generate(Landscape(), 2)
    assert pieces("sparse") < pieces("normal") < pieces("dense")


def test_some_tables_have_decks_water_fences_and_locked_doors():
    tables = [table for _, table, _ in every_kind(2)]
    has = [
        (
            bool(each.decks and each.links),
            any(area.kind == "water" for area in each.areas),
            any(barrier.kind == "fence" for barrier in each.barriers),
            any(door.state == "locked" for building in each.buildings for door in building.openings),
        )
        for each in tables
    ]

    assert all(set(column) == {True, False} for column in zip(*has, strict=True))


@pytest.mark.parametrize("scenario", library().scenarios.values(), ids=library().scenarios)
def test_any_scenario_s_map_has_room_for_four(scenario):
    for sides in (2, 3, 4):
        zones = starts.zones_on(scenario.map, sides)

        assert len(zones) == sides
        assert all(math.dist(one.at, other.at) >= 12 for one, other in combinations(zones, 2))


@pytest.mark.parametrize("sides", [2, 3, 4])
def test_one_artifact_is_as_near_to_one_side_as_another(sides):
    _, table, zones = generate(Landscape(), sides)
    first, *others = starts.fair_spots(table, zones, 3)
    walks = [shapely.Polygon(zone.points).centroid.distance(shapely.Point(first)) for zone in zones]

    assert max(walks) - min(walks) < 1
    assert all(math.dist(first, other) > 7.5 for other in others)
