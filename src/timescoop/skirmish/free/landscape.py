"""Generated terrain: a settlement where roads meet. All of it is ours.

It is fair because each feature is repeated for every side, turned about the middle of the table. The zones stay joined
because nothing is put on them or on a road, and a lane wide enough for a vehicle is kept round whatever blocks the way.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from random import Random
from typing import Any

import shapely
from shapely.geometry.base import BaseGeometry

from timescoop.skirmish.free import features
from timescoop.skirmish.free.features import COUNTRIES, Feature, Maker, Part, area, box, polar
from timescoop.skirmish.free.schema import Density, Landscape, zone_name
from timescoop.skirmish.schema.fields import Spot
from timescoop.skirmish.schema.forces import ZoneSpec
from timescoop.skirmish.schema.map import MapSpec

# SK-SETUP-table
SIZE = 48
LANE = 3.4
# By the number of sides: a zone's width and depth, how far its middle is from the table's, and the first one's bearing.
_ZONES = {2: (16, 6, 12, 270), 3: (12, 6.5, 14, 270), 4: (11, 7, 16.5, 225)}
# Features on the whole table, besides the laboratories and the cover between the zones.
_FEATURES: dict[Density, int] = {"sparse": 8, "normal": 16, "dense": 32}
_TABLE = shapely.box(0, 0, SIZE, SIZE)
_TRIES = 25

Placing = Callable[[Spot], Spot]


@lru_cache(maxsize=16)
def generate(wanted: Landscape, sides: int) -> tuple[str, MapSpec, tuple[ZoneSpec, ...]]:
    """The place's name, its map and the sides' zones."""
    site = _Site(wanted, sides)
    if site.country.coast:
        site.flood_corners()
    site.lay_roads()
    site.furnish(_FEATURES[wanted.density] // sides)
    zones = tuple(ZoneSpec(name=zone_name(side), points=tuple(zone)) for side, zone in enumerate(site.zones))
    table = MapSpec.model_validate({"size": (SIZE, SIZE), "theme": wanted.theme, **site.lists})
    return site.country.name, table, zones


class _Site:
    """Positions are measured from the middle of the table, and bearings from the first side's road."""

    def __init__(self, wanted: Landscape, sides: int) -> None:
        self.random = Random(f"terrain/{wanted.seed}/{wanted.theme}")
        self.country = COUNTRIES[wanted.theme]
        self.lists: dict[str, list[dict[str, Any]]] = defaultdict(list)
        self._sector = 360 / sides
        width, depth, out, first = _ZONES[sides]
        self._turns = [first + self._sector / 2 + self._sector * side for side in range(sides)]
        placings = self._placings(polar(out, -self._sector / 2), 90 - self._sector / 2)
        self.zones = [[place(corner) for corner in box(width, depth)] for place in placings]
        # What is already there, each with the gap to be kept from it by what blocks the way and by what does not.
        self._taken: list[tuple[BaseGeometry, float, float]] = [(shapely.Polygon(z), 1, 0.5) for z in self.zones]

    def flood_corners(self) -> None:
        def shore(reach: float, corner: int) -> list[Spot]:
            line = [(0, 0), (reach, 0), (reach * 0.62, reach * 0.2), (reach * 0.2, reach * 0.62), (0, reach)]
            turned = (_turned((east - SIZE / 2, north - SIZE / 2), 90 * corner) for east, north in line)
            return [(abs(round(east + SIZE / 2, 2)), abs(round(north + SIZE / 2, 2))) for east, north in turned]

        for corner in range(4):
            self._add([area("sand", shore(15, corner)), area("water", shore(8, corner))])
            self._taken.append((shapely.Polygon(shore(8, corner)), LANE, 1))

    def lay_roads(self) -> None:
        """One runs out between each pair of zones, from a square in the middle."""
        bend = self.random.uniform(-3, 3)
        line = shapely.LineString([(0, 0), (13, 0), (19, bend / 2), (40, 3 * bend)])
        outline = line.buffer(1.3, cap_style="flat", join_style="mitre").exterior.coords
        for place in self._placings((0, 0), 0):
            road = shapely.Polygon([place((east, north)) for east, north in outline]).intersection(_TABLE)
            corners = [(round(east, 2), round(north, 2)) for east, north in shapely.get_coordinates(road).tolist()]
            self._add([area(self.country.road, corners)])
            self._taken.append((road, 0.6, 0.2))
        place = self._placings((0, 0), 0)[0]
        square = [place(polar(2.8, 15 + 30 * step)) for step in range(12)]
        self._add([area("yard", square)])
        self._taken.append((shapely.Polygon(square), 0.8, 0.3))

    def furnish(self, count: int) -> None:
        self._put(features.laboratory, self._by_road, tries=20 * _TRIES)
        screens = (features.patch, features.low_wall, self.random.choice((features.patch, features.obstacle)))
        for maker in screens[: 1 + count // 2]:
            self._put(maker, self._midfield, tries=3 * _TRIES)
        sometimes = [features.house, features.compound, features.lookout, features.obstacle, features.paddock]
        self.random.shuffle(sometimes)
        usual = [features.thicket, features.house, features.patch, features.low_wall]
        makers = [maker for pair in zip(usual * 2, sometimes, strict=False) for maker in pair]
        makers += [*usual[1:], features.obstacle] * 4
        for maker in makers:
            roadside = [self._by_road] if maker in (features.house, features.compound, features.lookout) else []
            if count > 0 and any(self._put(maker, where) for where in (*roadside, self._anywhere)):
                count -= 1
        if len(self._turns) == 3:
            self._fill_corners()

    def _by_road(self, feature: Feature) -> tuple[Spot, float]:
        """Facing the road, on one side of it or the other."""
        side, back = self.random.choice((1, -1)), self.random.uniform(2, 3) - _footprint(feature.parts).bounds[1]
        return (self.random.uniform(8, 21), side * back), 90 - 90 * side

    def _midfield(self, feature: Feature) -> tuple[Spot, float]:
        """Across the way from a zone to the middle."""
        at = polar(self.random.uniform(4, 13), self.random.uniform(-self._sector, 0))
        return at, 90 - self._sector / 2 + self.random.uniform(-15, 15)

    def _anywhere(self, feature: Feature) -> tuple[Spot, float]:
        at = polar(self.random.triangular(5, 30, 10), self.random.uniform(0, self._sector))
        return at, self.random.choice((0, 90, 180, 270))

    def _fill_corners(self) -> None:
        """Three sides leave the corners bare. They are too far out to favour anyone."""
        for east, north in box(SIZE - 8, SIZE - 8, (SIZE / 2, SIZE / 2)):
            part = area(self.country.cover[0], features.blob(self.random, 2.4, (east, north)))
            self._fit([[_moved(part, lambda at: (round(at[0], 2), round(at[1], 2)))]], blocks=False)

    def _put(self, maker: Maker, where: Callable[[Feature], tuple[Spot, float]], tries: int = _TRIES) -> bool:
        for _ in range(tries):
            feature = maker(self.random, self.country)
            copies = [[_moved(part, place) for part in feature.parts] for place in self._placings(*where(feature))]
            if self._fit(copies, feature.blocks):
                return True
        return False

    def _fit(self, copies: Sequence[Sequence[Part]], blocks: bool) -> bool:
        """Add them all, if there is room."""
        taken = self._taken.copy()
        for footprint in map(_footprint, copies):
            west, south, east, north = footprint.bounds
            if min(west, south, SIZE - east, SIZE - north) < 1:
                return False
            if any(footprint.distance(other) < (wide if blocks else narrow) for other, wide, narrow in taken):
                return False
            taken.append((footprint, LANE if blocks else 1.2, 1.2))
        self._taken = taken
        self._add(part for copy in copies for part in copy)
        return True

    def _add(self, parts: Iterable[Part]) -> None:
        for kind, entry in parts:
            if kind == "buildings":
                number = 1 + sum(each["name"].startswith(entry["name"]) for each in self.lists[kind])
                entry["name"] += f" {number}"
            self.lists[kind].append(entry)

    def _placings(self, at: Spot, facing: float) -> list[Placing]:
        """For each side, what takes a feature's own points to the table's."""

        def placing(turn: float) -> Placing:
            def place(spot: Spot) -> Spot:
                east, north = _turned(spot, facing)
                east, north = _turned((east + at[0], north + at[1]), turn)
                return round(east + SIZE / 2, 2), round(north + SIZE / 2, 2)

            return place

        return [placing(turn) for turn in self._turns]


def _turned(spot: Spot, degrees: float) -> Spot:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return spot[0] * cos - spot[1] * sin, spot[0] * sin + spot[1] * cos


def _moved(part: Part, place: Placing) -> Part:
    kind, entry = part[0], dict(part[1])
    if "points" in entry:
        entry["points"] = [place(each) for each in entry["points"]]
    if "at" in entry:
        entry["at"] = place(entry["at"])
    if "openings" in entry:
        entry["openings"] = [each | {"at": place(each["at"])} for each in entry["openings"]]
    return kind, entry


def _footprint(parts: Sequence[Part]) -> BaseGeometry:
    return shapely.MultiPoint([at for _, entry in parts for at in entry.get("points") or [entry["at"]]]).convex_hull
