"""Laying a changed map under a game, so that its doors, its damage and all that stands on it stay right."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

from timescoop.engine.content import validate
from timescoop.engine.errors import BadInput
from timescoop.engine.game import Json
from timescoop.engine.records import replace
from timescoop.skirmish.board import shapes
from timescoop.skirmish.board.measure import INCH, Point, apart
from timescoop.skirmish.board.terrain import Terrain
from timescoop.skirmish.legal.options import name_of
from timescoop.skirmish.position.state import Doorway, State
from timescoop.skirmish.position.things import Item, Marker
from timescoop.skirmish.referee import upkeep
from timescoop.skirmish.referee.changes import Lines, is_clear
from timescoop.skirmish.rules import contact, demolition, survey
from timescoop.skirmish.schema.map import MapSpec

Shift: TypeAlias = Callable[[Point], Point]
# Rounding moves the middle of a door or a section by this much at most.
_SAME_PLACE = 3


def plan_of(state: State) -> Json:
    """The map as a content file would hold it, to be edited."""
    return state.battle.scenario.map.model_dump(mode="json", by_alias=True)


def in_inches(at: Point) -> list[float]:
    """As a plan holds it."""
    return [at[0] / INCH, at[1] / INCH]


def redraw(state: State, plan: Json, shift: Shift = lambda at: at) -> Lines:
    """`shift` says where the doors and sections of a piece that has moved have gone."""
    width, depth = plan["size"]
    lists = (each for each in plan.values() if isinstance(each, list))
    for piece in (each for pieces in lists for each in pieces if isinstance(each, dict)):
        corners = piece.get("points") or [piece["at"]]
        if not all(0 <= east <= width and 0 <= north <= depth for east, north in corners):
            raise BadInput("Part of it would be off the table.", "Choose a spot farther in.")
    before = state.copy()
    upkeep.revise(state, map=validate(MapSpec, plan, "The changed map"))
    _carry_over(before, state, shift)
    yield from resettle(before, state)


def resettle(before: State, state: State) -> Lines:
    """Refuse ground that leaves anything stranded, and record the melees that it has made or broken."""
    for id in sorted(survey.terrain(state).gone):
        demolition.unhinge(state, id)
    could = set(_standing(before))
    if stranded := sorted(could - set(_standing(state))):
        raise BadInput(f"That would leave {stranded[0][1]} where nothing can stand.", "Move it out of the way first.")
    for model in list(state.playing()):
        if contact.contacts_made(before, model) != contact.contacts_made(state, model):
            yield from upkeep.engage(state, model.id)


def _standing(state: State) -> Iterator[tuple[str, str]]:
    """The id and name of everything that the terrain leaves room for."""
    for model in state.bases():
        if survey.footing(state, model).standable(survey.spots([model.at]))[0]:
            yield f"model {model.id}", model.name
    lying = (item for item in state.items.values() if not item.holder)
    tokens: list[Marker | Item] = [*state.markers.values(), *lying]
    for token in tokens:
        if is_clear(state, token.at, token.level):
            yield f"token {token.id}", name_of(token)


def _carry_over(before: State, state: State, shift: Shift) -> None:
    """Doors and sections are numbered in order, so any of their ids may have changed."""
    old, new = _structures(before.battle.terrain), _structures(state.battle.terrain)

    def found(kind: str, at: Point) -> str | None:
        near = (id for id, each in new.items() if each.kind == kind and apart(middle_of(each), at) <= _SAME_PLACE)
        return next(near, None)

    scenery = before.scenery
    wanted = {*before.doorways, *scenery.wounds, *scenery.fallen}
    places = {id: (old[id].kind, middle_of(old[id])) for id in old if id in wanted}
    renamed = {id: now for id, (kind, at) in places.items() if (now := found(kind, at) or found(kind, shift(at)))}
    kept = {renamed[id]: each for id, each in before.doorways.items() if id in renamed}
    state.doorways = {
        id: kept.get(id) or Doorway(each.starts if each.kind == "door" else "open")
        for id, each in state.battle.terrain.openings.items()
    }
    fallen = tuple(sorted({renamed[id] for id in scenery.fallen if id in renamed}))
    broken = tuple(sorted({renamed[id] for id in scenery.broken if id in renamed}))
    lost = Counter(renamed[id] for id in scenery.wounds if id in renamed)
    # What still stands keeps a Hit, even if it is now of weaker stuff.
    lost = Counter({id: min(hits, new[id].hits - (id not in (*fallen, *broken))) for id, hits in lost.items()})
    state.scenery = replace(scenery, fallen=fallen, broken=broken, wounds=tuple(lost.elements()))


def _structures(terrain: Terrain) -> dict[str, Any]:
    return {**terrain.openings, **terrain.sections}


def middle_of(thing: demolition.Structure) -> Point:
    return shapes.middle(demolition.outline_of(thing))
