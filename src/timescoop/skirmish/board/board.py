"""A map prepared for the kernels. It knows terrain and bases, and nothing of turns or sides."""

import math
from collections.abc import Collection, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

import numpy as np

from timescoop.skirmish.board import codes, paths, sight
from timescoop.skirmish.board.atlas import Atlas, Tolls
from timescoop.skirmish.board.decks import Decks
from timescoop.skirmish.board.footing import Footing, sides
from timescoop.skirmish.board.gait import Gait
from timescoop.skirmish.board.kernel import (
    Flags,
    Floats,
    Ints,
    capsules_of,
    meeting,
    packed,
    table,
    to_polygons,
    to_segment,
)
from timescoop.skirmish.board.measure import CONTACT, LEVEL, Disc, Point, apart
from timescoop.skirmish.board.reach import Path
from timescoop.skirmish.board.terrain import (
    BARRIER_THICKNESS,
    FLAMMABLE,
    IMPASSABLE,
    ROADS,
    ROUGH,
    WALL_THICKNESS,
    Opening,
    Segment,
    Terrain,
)
from timescoop.skirmish.schema.map import MapSpec

_SCREENS = {
    "woods": sight.WOODS,
    "undergrowth": sight.LOW,
    "crates": sight.LOW,
    "mound": sight.THICK,
    "outcrop": sight.THICK,
}
# Where areas overlap, the later of these counts.
_GOINGS: tuple[tuple[int, Collection[str]], ...] = (
    (codes.ROAD, ROADS),
    (codes.ROUGH_GROUND, ROUGH),
    (codes.WOODS, {"woods"}),
    (codes.BARRED, IMPASSABLE),
    (codes.WATER, {"water"}),
)
_SPOKES = np.radians(np.arange(15, 360, 30))


class Board:
    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        self._after = lru_cache(maxsize=8)(lambda fallen: Board(Terrain(terrain.spec, frozenset(fallen))))
        self._footing = lru_cache(maxsize=32)(lambda gait: Footing(self, gait))
        self._atlas = lru_cache(maxsize=32)(lambda gait, tolls, parked: Atlas(self, gait, tolls, parked))
        rocks, earth = sides(self._shapes({"rock"})), sides(self._shapes({"solid"}))
        lines = [
            (*each.a, *each.b, sight.NOTHING if each.gate or id in terrain.gone else sight.OPENING)
            for id, each in terrain.openings.items()
        ]
        lines += [(*a, *b, sight.WALL) for a, b in [*terrain.walls, *rocks]]
        lines += [(*a, *b, sight.EARTH) for a, b in earth]
        lines += [(*a, *b, sight.BARRIER) for a, b in terrain.barrier_segments]
        self._lines = table(lines, 5)
        self._walls = capsules_of([*terrain.walls, *rocks, *earth], 1)
        screens = [(points, code, 0) for kind, code in _SCREENS.items() for points in self._shapes({kind})]
        screens += [(points, sight.ROOF, LEVEL) for points in terrain.roofs]
        screens += [
            (deck.points, sight.DECK, LEVEL * deck.level)
            for deck in terrain.decks
            # A building's own roof stands for the deck on it, and falls with it.
            if not (deck.kind == "roof" and deck.level == 1 and terrain.ruins)
        ]
        self._screens = packed([points for points, _, _ in screens])
        self._areas = table(((*np.min(each[0], axis=0), *np.max(each[0], axis=0), *each[1:]) for each in screens), 6)

    @cached_property
    def decks(self) -> Decks:
        return Decks(self.terrain)

    def after(self, fallen: tuple[str, ...]) -> "Board":
        """This map once some of its sections have fallen."""
        return self._after(fallen) if fallen else self

    def footing(self, gait: Gait | int) -> Footing:
        """A bare radius is a base that walks on the ground."""
        return self._footing(Gait(gait) if isinstance(gait, int) else gait)

    def atlas(self, gait: Gait, tolls: Tolls = (), parked: tuple[tuple[Point, int], ...] = ()) -> Atlas:
        return self._atlas(gait._replace(level=0), tolls, parked)

    def going(self, points: Floats) -> Ints:
        """The kind of ground at each point, as one of the `codes`."""
        found = np.full(len(points), codes.OPEN, dtype=np.int64)
        for code, polygons in self._goings:
            found[to_polygons(points, *polygons) <= 0] = code
        return found

    def flammable(self, points: Floats) -> Flags:
        buildings = [each.points for each in self.terrain.sections.values() if each.flammable]
        return to_polygons(points, *packed([*self._shapes(FLAMMABLE), *buildings])) <= 0

    def spokes(self, centre: Point, radius: int, towards: Point, *, walled: bool) -> Floats:
        """Blockers that split a circle into wedges, one of them facing a point, so that no path goes through it."""
        angles = _SPOKES + math.atan2(towards[1] - centre[1], towards[0] - centre[0])
        tips = paths.fan(*centre, radius / math.cos(_SPOKES[0]), angles, self._walls if walled else self._walls[:0])
        return table(((*centre, x, y, paths.SPOKE) for x, y in np.rint(tips)), 5)

    @cached_property
    def _goings(self) -> list[tuple[int, tuple[Floats, Ints]]]:
        return [(code, packed(self._shapes(kinds))) for code, kinds in _GOINGS]

    def _shapes(self, kinds: Collection[str]) -> list[tuple[Point, ...]]:
        return [area.points for area in self.terrain.areas if area.kind in kinds]

    def sight(self, lookers: Floats, targets: Floats, bodies: Floats, shut: Flags) -> Ints:
        return sight.sight(lookers, targets, bodies, self._lines, shut, *self._screens, self._areas)

    def shielded(self, centres: Floats, at: Point, shut: Flags) -> Flags:
        return sight.shielded(centres, *at, self._lines, shut)

    def barriers_touched(self, base: Disc) -> list[Segment]:
        reach = base.radius + BARRIER_THICKNESS / 2 + CONTACT
        return [(a, b) for a, b in self.terrain.barrier_segments if self.to_line(base.at, a, b) <= reach]

    def openings_met(self, path: Path, radius: int) -> list[tuple[Opening, bool]]:
        """The openings that a base on this path enters, and whether it goes right through each."""
        met = []
        for opening in self.terrain.openings.values():
            near = self.to_line(path.points[0], opening.a, opening.b) <= path.length + radius + WALL_THICKNESS
            if near and opening.id not in self.terrain.gone:
                through = any(self.crosses(leg, (opening.a, opening.b)) for leg in pairwise(path.points))
                if through or self.to_line(path.points[-1], opening.a, opening.b) < radius + WALL_THICKNESS / 2:
                    met.append((opening, through))
        return met

    @staticmethod
    def line(start: Point, end: Point) -> Path:
        return Path((start, end), apart(start, end))

    @staticmethod
    def to_line(at: Point, a: Point, b: Point) -> float:
        return math.sqrt(to_segment(*at, *a, *b))

    @staticmethod
    def to_shape(points: Floats, corners: Sequence[Point]) -> Floats:
        """The distance from each point to a polygon, negative inside."""
        return to_polygons(points, *packed([corners]))

    @staticmethod
    def crosses(one: Segment, other: Segment) -> bool:
        return meeting(*one[0], *one[1], *other[0], *other[1]) >= 0


@lru_cache(maxsize=16)
def board_for(spec: MapSpec) -> Board:
    return Board(Terrain(spec))
