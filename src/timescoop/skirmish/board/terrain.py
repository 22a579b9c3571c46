"""A map laid out in hundredths of an inch, as it stands once some of its sections have `fallen`."""

import math
from collections.abc import Iterable, Sequence
from itertools import count, pairwise

from timescoop.engine.content import inside, placed
from timescoop.engine.errors import BadInput
from timescoop.engine.names import quoted, slug
from timescoop.skirmish.board import shapes
from timescoop.skirmish.board.map_pieces import Area as Area
from timescoop.skirmish.board.map_pieces import Barrier as Barrier
from timescoop.skirmish.board.map_pieces import Building as Building
from timescoop.skirmish.board.map_pieces import Deck, Link, Section
from timescoop.skirmish.board.map_pieces import Opening as Opening
from timescoop.skirmish.board.measure import INCH, apart, hundredths, on_table, outline, point, points
from timescoop.skirmish.board.shapes import Polygon
from timescoop.skirmish.board.shapes import Segment as Segment
from timescoop.skirmish.schema.map import AreaKind, BarrierSpec, BuildingSpec, LinkSpec, MapSpec, OpeningSpec, WallSpec

WALL_THICKNESS = 20
BARRIER_THICKNESS = 30
# Assumed: chest high, so that it gives cover to a standing model and hides a prone one.
BARRIER_HEIGHT = 75
ROUGH: frozenset[AreaKind] = frozenset({"woods", "undergrowth", "rough", "rubble", "ice", "mound", "outcrop"})
IMPASSABLE: frozenset[AreaKind] = frozenset({"rock", "water", "solid", "crates"})
ROADS: frozenset[AreaKind] = frozenset({"road", "track"})
FLAMMABLE: frozenset[AreaKind] = frozenset({"woods", "undergrowth", "crates"})
# SK-BUILDING-sections. The Hits of each style are assumed, within the book's 2 to 6.
SECTION, FENCE_SECTION = 6 * INCH, 2 * INCH
STURDINESS = {"shed": 2, "hut": 2, "barn": 3, "house": 4, "warehouse": 4, "room": 6, "ship": 6}
FIREPROOF = ("room", "ship")
# Assumed for a door that is given neither.
DOOR_STR, DOOR_DEF = 4, 4
# Past this, the table of paths between corners takes too long to prepare.
MOST_SEGMENTS = 800
MOST_SECTIONS = 1000


class Terrain:
    """`walls` is every standing piece of full-height wall, and `free_walls` those of no building.

    `sections` holds those that stand, and `roofs` the ground that is indoors. `openings` always holds them all, but
    those that are `gone` fell with their walls.
    """

    def __init__(self, spec: MapSpec, fallen: frozenset[str] = frozenset()) -> None:
        self.spec = spec
        self.size = point(spec.size)
        self.theme = spec.theme
        self.areas = [Area(area.kind, points(area.points)) for area in spec.areas]
        self.decks = [Deck(each.name or each.kind, each.kind, points(each.points), each.level) for each in spec.decks]
        self.links = [_link(number, each) for number, each in enumerate(spec.links, 1)]
        self.buildings: list[Building] = []
        self.barriers: list[Barrier] = []
        self.walls: list[Segment] = []
        self.free_walls: list[Segment] = []
        self.fences: list[Segment] = []
        self.barrier_segments: list[Segment] = []
        self.roofs: list[Polygon] = []
        self.ruins: list[Polygon] = []
        self.openings: dict[str, Opening] = {}
        self.sections: dict[str, Section] = {}
        self._fallen = fallen
        self._check_corners(spec)
        self._lay_out(spec)
        self.gone = frozenset(id for id, each in self.openings.items() if fallen and self._fell(each))
        if not fallen:
            self._check_size()
            for number, link in enumerate(self.links):
                with inside("links", number):
                    self._check_link(link)

    def building(self, id: str) -> Building | None:
        return next((each for each in self.buildings if each.id == id), None)

    def _lay_out(self, spec: MapSpec) -> None:
        # Openings come first, since one cuts every wall that it lies on.
        for index, building in enumerate(spec.buildings):
            with inside("buildings", index):
                self._add_openings(building.name, index, outline(points(building.points)), building.openings)
        for index, wall in enumerate(spec.walls):
            with inside("walls", index):
                self._add_openings(wall.name, None, pairwise(points(wall.points)), wall.openings)
        for index, fence in enumerate(spec.barriers):
            with inside("barriers", index):
                self._add_openings("Fence", None, pairwise(points(fence.points)), fence.openings, gates=True)
        gaps = [(each.a, each.b) for each in self.openings.values()]
        named = [each.id for each in spec.buildings if each.id]
        if twice := next((id for id in named if named.count(id) > 1), None):
            raise BadInput(f"Two buildings have the id {quoted(twice)}.", "Give each its own.")
        for building in spec.buildings:
            self._add_building(building, building.id or self._new_id(building.name, named), gaps)
        for number, wall in enumerate(spec.walls, 1):
            self._add_wall(wall, f"wall.{number}", gaps)
        for number, barrier in enumerate(spec.barriers, 1):
            self._add_barrier(barrier, f"fence.{number}", gaps)
        self.walls = list(dict.fromkeys(self.walls))
        # SK-RULING-35
        self.areas += [Area("rubble", ruin) for ruin in self.ruins]

    def _fell(self, opening: Opening) -> bool:
        at = shapes.middle((opening.a, opening.b))
        if any(shapes.away_from(each.points, at) <= WALL_THICKNESS / 2 for each in self.sections.values()):
            return False
        return any(shapes.away_from(ruin, at) <= WALL_THICKNESS / 2 for ruin in self.ruins)

    def _new_id(self, name: str, named: Sequence[str]) -> str:
        ids = (slug(name if number == 1 else f"{name} {number}") for number in count(1))
        return next(id for id in ids if id not in named and not self.building(id))

    def _add_openings(
        self, owner: str, index: int | None, sides: Iterable[Segment], specs: Sequence[OpeningSpec], gates: bool = False
    ) -> None:
        unplaced = list(specs)
        for start, end in sides:
            length = apart(start, end)
            for along, spec in sorted(((apart(start, point(each.at)), each) for each in unplaced), key=lambda x: x[0]):
                half = hundredths(spec.width) / 2
                if along + apart(point(spec.at), end) > length + 1 or along < half or along + half > length:
                    continue
                gap = shapes.along(start, end, along - half), shapes.along(start, end, along + half)
                if not any(shapes.shared(gap, (each.a, each.b)) for each in self.openings.values()):
                    self._add_opening(spec, owner, index, gap, gates or spec.kind == "gate")
                    unplaced.remove(spec)
        if unplaced:
            cause = f"The {unplaced[0].kind} at {list(unplaced[0].at)} does not fit on a wall of {quoted(owner)}."
            fix = "Put its centre on a wall, clear of the corners and of other openings."
            raise placed(BadInput(cause, fix), "openings", specs.index(unplaced[0]))

    def _add_opening(self, spec: OpeningSpec, owner: str, index: int | None, gap: Segment, gate: bool) -> None:
        name = spec.name or f"{owner} {'gate' if gate else spec.kind}"
        id = f"{slug(name)}-{len(self.openings) + 1}"
        strength, defence = (spec.strength, spec.defence) if spec.strength or spec.defence else (DOOR_STR, DOOR_DEF)
        self.openings[id] = Opening(
            id,
            name,
            "window" if spec.kind == "window" else "door",
            index,
            *gap,
            spec.state,
            gate,
            strength,
            defence,
            spec.hits,
            spec.locked_on,
        )

    def _add_building(self, spec: BuildingSpec, id: str, gaps: list[Segment]) -> None:
        corners = points(spec.points)
        flammable = spec.style not in FIREPROOF if spec.flammable is None else spec.flammable
        hits = STURDINESS[spec.style] if spec.hits is None else spec.hits
        self.buildings.append(Building(spec.name, spec.style, corners, spec.lab, id, flammable))
        tiles = list(shapes.tiles(corners, SECTION)) if hits else []
        ruins = self._add_sections(
            Section(f"{id}.{number}", spec.name, "building", id, tile, hits, flammable)
            for number, tile in enumerate(tiles, 1)
        )
        gaps = gaps + [side for ruin in ruins for side in outline(ruin)]
        self.walls += [piece for side in outline(corners) for piece in shapes.without(side, gaps)]
        self.roofs += [tile for tile in tiles if tile not in ruins] if ruins else [corners]
        self.ruins += ruins

    def _add_wall(self, spec: WallSpec, id: str, gaps: list[Segment]) -> None:
        sides = list(pairwise(points(spec.points)))
        lengths = [part for side in sides for part in shapes.divided(side, math.ceil(apart(*side) / SECTION))]
        ruins = self._add_sections(
            Section(f"{id}.{number}", spec.name, "wall", id, part, spec.hits)
            for number, part in enumerate(lengths if spec.hits else (), 1)
        )
        pieces = [piece for side in sides for piece in shapes.without(side, gaps + [(a, b) for a, b in ruins])]
        self.walls += pieces
        self.free_walls += pieces
        self.ruins += [shapes.strip(a, b, INCH) for a, b in ruins]

    def _add_barrier(self, spec: BarrierSpec, id: str, gaps: list[Segment]) -> None:
        corners = points(spec.points)
        if spec.kind != "fence":
            self.barriers.append(Barrier(spec.kind, corners))
            self.barrier_segments += pairwise(corners)
            return
        sides = [piece for side in pairwise(corners) for piece in shapes.without(side, gaps)]
        panels = [part for side in sides for part in shapes.divided(side, max(1, int(apart(*side) / FENCE_SECTION)))]
        holes = self._add_sections(
            Section(f"{id}.{number}", "fence", "fence", id, panel, 1, strength=spec.strength)
            for number, panel in enumerate(panels, 1)
        )
        pieces = [piece for side in sides for piece in shapes.without(side, [(a, b) for a, b in holes])]
        self.fences += pieces
        self.barriers += [Barrier("fence", piece) for piece in pieces]

    def _add_sections(self, sections: Iterable[Section]) -> list[Polygon]:
        """Keep those that stand, and give back the places of the rest."""
        every = list(sections)
        self.sections.update({each.id: each for each in every if each.id not in self._fallen})
        if len(self.sections) > MOST_SECTIONS:
            cause = f"The map's buildings, walls and fences make {len(self.sections)} sections, or more."
            raise BadInput(cause, f"The limit is {MOST_SECTIONS}.")
        return [each.points for each in every if each.id in self._fallen]

    def _check_link(self, link: Link) -> None:
        for end in link.ways[0]:
            what = f"The {link.kind} at [{end.at[0] / INCH:g}, {end.at[1] / INCH:g}]"
            if not on_table(end.at, self.size):
                raise BadInput(f"{what} is off the table.", "Move it onto the table.")
            decks = (each for each in self.decks if each.level == end.level)
            if end.level and not any(shapes.away_from(each.points, end.at) <= INCH / 2 for each in decks):
                fix = "Put it on such a deck, or within half an inch of its edge."
                raise BadInput(f"{what} meets no deck on level {end.level}.", fix)
            if not end.level and any(shapes.away_from(wall, end.at) <= WALL_THICKNESS / 2 for wall in self.walls):
                raise BadInput(
                    f"{what} is inside a wall.", "Move it a quarter of an inch, to the side it is used from."
                )

    def _check_corners(self, spec: MapSpec) -> None:
        """Laying out a map far past the limit would take minutes."""
        kinds = spec.areas, spec.barriers, spec.walls, spec.buildings, spec.decks
        if (sides := sum(len(each.points) - 1 for pieces in kinds for each in pieces)) > 2 * MOST_SEGMENTS:
            raise BadInput(f"The map has {sides} sides and walls, or more.", f"The limit is {MOST_SEGMENTS}.")

    def _check_size(self) -> None:
        lines = len(self.walls) + len(self.barrier_segments) + len(self.fences)
        segments = lines + sum(len(each.points) for each in self.areas) + sum(len(each.points) for each in self.decks)
        if segments > MOST_SEGMENTS:
            raise BadInput(f"The map has {segments} sides and walls.", f"The limit is {MOST_SEGMENTS}.")


def _link(number: int, spec: LinkSpec) -> Link:
    at, to, top = point(spec.at), point(spec.to or spec.at), spec.level + (spec.to is None)
    return Link(f"{spec.kind}-{number}", spec.name or spec.kind, spec.kind, at, spec.level, to, top)
