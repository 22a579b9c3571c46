"""A map in words and inches, for setting it out on a real table."""

from collections.abc import Iterator, Sequence

from timescoop.engine.names import capital, listed
from timescoop.engine.shown import Shown
from timescoop.skirmish.board.measure import Point, point, points
from timescoop.skirmish.board.shapes import encloses, middle
from timescoop.skirmish.position.battle import Battle
from timescoop.skirmish.rules import places
from timescoop.skirmish.schema.fields import Spot, Spots
from timescoop.skirmish.schema.forces import ZoneSpec
from timescoop.skirmish.schema.map import OpeningSpec


class Measured(Shown):
    """A piece of the map, numbered `at` a point. A zone has an `outline`."""

    name: str
    where: str
    at: Point
    outline: list[list[Point]] = []  # noqa: RUF012


def measurements(battle: Battle) -> Iterator[Measured]:
    scenario, table = battle.scenario, battle.scenario.map
    for zone in scenario.zones:
        yield Measured(
            name=capital(zone.name),
            where=zone_in_words(zone),
            at=places.middle(battle, zone),
            outline=places.outlines(battle, zone, 0),
        )
    for item in scenario.items:
        if item.at:
            yield Measured(name=item.name, where=f"at {spot_in_words(item.at)}", at=point(item.at))
    for building in table.buildings:
        name = f"{building.name} (a laboratory)" if building.lab else building.name
        yield _shape(name, building.points, _openings(building.openings))
    for deck in table.decks:
        yield _shape(f"{capital(deck.name or deck.kind)}, level {deck.level}", deck.points)
    for link in table.links:
        way = f" to {spot_in_words(link.to)}" if link.to else f", from level {link.level}"
        yield Measured(
            name=capital(link.name or link.kind), where=f"at {spot_in_words(link.at)}{way}", at=point(link.at)
        )
    for wall in table.walls:
        yield _line(f"{wall.name}, full height", wall.points, wall.openings)
    for barrier in table.barriers:
        yield _line("Low wall" if barrier.kind == "wall" else capital(barrier.kind), barrier.points, barrier.openings)
    for area in table.areas:
        yield _shape(capital(area.kind), area.points)


def _line(name: str, spots: Spots, openings: Sequence[OpeningSpec]) -> Measured:
    where = " to ".join(map(spot_in_words, spots)) + _openings(openings)
    return Measured(name=name, where=where, at=middle(points(spots[:2])))


def _shape(name: str, spots: Spots, more: str = "") -> Measured:
    return Measured(name=name, where=_box(spots) + more, at=_on(points(spots)))


def _on(corners: Sequence[Point]) -> Point:
    """The middle of a winding road may be off it."""
    if encloses(corners, centre := middle(corners)):
        return centre
    import shapely

    inside = shapely.Polygon(corners).representative_point()
    return round(inside.x), round(inside.y)


def _box(spots: Spots) -> str:
    (west, *_, east), (south, *_, north) = map(sorted, zip(*spots, strict=True))
    square = all(x in (west, east) and y in (south, north) for x, y in spots) and len(spots) == 4
    size = f'{round(east - west, 1):g}" by {round(north - south, 1):g}"'
    return f"{size if square else f'within {size}'}, from {spot_in_words((west, south))}"


def _openings(openings: Sequence[OpeningSpec]) -> str:
    return "".join(f"; {_opening(each)}" for each in openings)


def _opening(opening: OpeningSpec) -> str:
    kind = f"locked {opening.kind}" if opening.state == "locked" else opening.kind
    return f"{kind} at {spot_in_words(opening.at)}"


def zone_in_words(zone: ZoneSpec) -> str:
    if zone.at:
        return f'within {zone.radius:g}" of {spot_in_words(zone.at)}'
    return _box(zone.points) if zone.points else f'within {zone.from_edge:g}" of the {listed(zone.edges, "or")} edge'


def spot_in_words(spot: Spot) -> str:
    return f"({round(spot[0], 1):g}, {round(spot[1], 1):g})"
