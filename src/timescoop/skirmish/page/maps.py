"""The map as it stands, as the page draws it."""

from collections.abc import Iterator

from timescoop.engine.shown import Shown
from timescoop.skirmish.board import shapes
from timescoop.skirmish.board.map_pieces import Area, Barrier, Building, Deck, Link
from timescoop.skirmish.board.measure import Point, outline
from timescoop.skirmish.board.terrain import Terrain
from timescoop.skirmish.position.scenery import Patch
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import survey


class OpeningView(Shown):
    id: str
    name: str
    kind: str
    a: Point
    b: Point
    state: str


class MapView(Shown):
    """`walls` are those of no building. `ruins` are heaps where sections fell, and `breaches` the walls that went."""

    size: Point
    theme: str
    areas: list[Area]
    barriers: list[Barrier]
    walls: list[tuple[Point, Point]]
    buildings: list[Building]
    openings: list[OpeningView]
    decks: list[Deck]
    links: list[Link]
    ruins: list[tuple[Point, ...]]
    breaches: list[tuple[Point, Point]]
    patches: list[Patch]


def map_view(state: State) -> MapView:
    terrain = survey.terrain(state)
    openings = [
        OpeningView(
            id=id,
            name=each.name,
            kind="gate" if each.gate else each.kind,
            a=each.a,
            b=each.b,
            state="broken" if id in state.scenery.broken else state.doorways[id].state,
        )
        for id, each in terrain.openings.items()
        if id not in terrain.gone
    ]
    return MapView(
        size=terrain.size,
        theme=terrain.theme,
        areas=state.battle.terrain.areas,
        barriers=terrain.barriers,
        walls=terrain.free_walls,
        buildings=terrain.buildings,
        openings=openings,
        decks=terrain.decks,
        links=terrain.links,
        ruins=terrain.ruins,
        breaches=list(_breaches(terrain)),
        patches=list(state.scenery.patches),
    )


def _breaches(terrain: Terrain) -> Iterator[tuple[Point, Point]]:
    if not (fallen := [side for ruin in terrain.ruins for side in outline(ruin)]):
        return
    for building in terrain.buildings:
        for side in outline(building.points):
            standing = list(shapes.without(side, fallen))
            yield from shapes.without(side, standing)
