"""Outlines of where models and tokens may be put. They are only for drawing: the rules judge each point."""

from typing import Any

from timescoop.skirmish.cards import BASE_RADIUS
from timescoop.skirmish.measure import Point, hundredths, points
from timescoop.skirmish.rules.placing import Limits
from timescoop.skirmish.state import State


def deployment(state: State, side: str) -> list[list[Point]]:
    zone = state.battle.sides[side].zone
    if zone.points:
        return [list(points(zone.points))]
    inner = hundredths(zone.from_edge or 0) + BASE_RADIUS
    size = state.battle.terrain.size
    return [_inset(size, 0), *([_inset(size, inner)] if 2 * inner < min(size) else [])]


def allowed(state: State, limits: Limits) -> list[list[Point]]:
    # Shapely is slow to load, and listings never need it.
    import shapely

    from timescoop.skirmish.board.reach import rings

    def disc(at: Point, radius: int) -> Any:
        return shapely.Point(at).buffer(radius)

    table = shapely.Polygon(_inset(state.battle.terrain.size, limits.margin))
    region = table.difference(shapely.union_all([disc(*each) for each in limits.avoid]))
    return rings(region.intersection(disc(*limits.within)) if limits.within else region)


def _inset(size: Point, margin: int) -> list[Point]:
    east, north = size[0] - margin, size[1] - margin
    return [(margin, margin), (east, margin), (east, north), (margin, north)]
