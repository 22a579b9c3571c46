"""A scenario's zones, as they lie on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from timescoop.skirmish.board.arrays import np
from timescoop.skirmish.board.measure import Edge, Point, hundredths, point, points, ring
from timescoop.skirmish.board.shapes import encloses
from timescoop.skirmish.position.battle import Battle
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.schema.forces import ZoneSpec

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Flags, Floats


def holds(battle: Battle, zone: ZoneSpec, spots: Floats, radius: int) -> Flags:
    """A shape holds a base's centre; "within so far" of a point or an edge measures to the base (SK-RULING-1)."""
    if zone.points:
        return battle.board.to_shape(spots, points(zone.points)) <= 0
    if zone.at:
        near: Flags = ((spots - point(zone.at)) ** 2).sum(axis=1) <= (hundredths(zone.radius) + radius) ** 2
        return near
    away = np.min([to_edge(battle, spots, edge) for edge in zone.edges], axis=0)
    inside: Flags = away <= hundredths(zone.from_edge or 0) + radius
    return inside


def contains(battle: Battle, zone: ZoneSpec, model: Model) -> bool:
    if zone.points:
        return encloses(points(zone.points), model.at)
    return bool(holds(battle, zone, np.array([model.at], dtype=np.float64), model.radius)[0])


def to_edge(battle: Battle, spots: Floats, edge: Edge) -> Floats:
    (east, north), (width, depth) = spots.T, battle.terrain.size
    away: Floats = {"north": depth - north, "east": width - east, "south": north, "west": east}[edge]
    return away


def middle(battle: Battle, zone: ZoneSpec) -> Point:
    """For a strip, the middle of its first edge."""
    if zone.at:
        return point(zone.at)
    if zone.points:
        east, north = zip(*zone.points, strict=True)
        return point((sum(east) / len(east), sum(north) / len(north)))
    return along(battle, zone.edges[0], 0.5)


def along(battle: Battle, edge: Edge, share: float) -> Point:
    """A point on an edge, this share of the way from its west or south end."""
    width, depth = battle.terrain.size
    east, north = round(width * share), round(depth * share)
    return {"north": (east, depth), "east": (width, north), "south": (east, 0), "west": (0, north)}[edge]


def outlines(battle: Battle, zone: ZoneSpec, radius: int, strip: tuple[Edge, int] | None = None) -> list[list[Point]]:
    """Where the centre of such a base may be, to be filled even-odd; with `strip`, only so near an edge."""
    if zone.points and not strip:
        return [list(points(zone.points))]
    if zone.at and not strip:
        return [ring(point(zone.at), hundredths(zone.radius) + radius, 48)]
    # Shapely is slow to load, and listings never need it.
    import shapely

    from timescoop.skirmish.board.outlines import rings

    width, depth = battle.terrain.size

    def band(edge: Edge, deep: int) -> Any:
        bounds = {
            "north": (0, depth - deep, width, depth),
            "east": (width - deep, 0, width, depth),
            "south": (0, 0, width, deep),
            "west": (0, 0, deep, depth),
        }
        return shapely.box(*bounds[edge])

    if zone.from_edge:
        region = shapely.union_all([band(edge, hundredths(zone.from_edge) + radius) for edge in zone.edges])
    else:
        region = shapely.Polygon(outlines(battle, zone, radius)[0])
    return rings(region.intersection(band(*strip) if strip else band("west", width)))
