"""Getting from one level to another: where a model can step off, and putting it there."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING

from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.records import replace
from timescoop.engine.requests import Rule
from timescoop.skirmish.board.arrays import np
from timescoop.skirmish.board.codes import FREE
from timescoop.skirmish.board.map_pieces import Place
from timescoop.skirmish.board.measure import INCH, SLACK, Point, apart, ring
from timescoop.skirmish.board.shapes import nearest_of
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import contact, cues, movement, survey, travel

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Floats

# Assumed: a ladder or hatch can be used from this far off, and lets a model out up to three times as far from it.
LINK_REACH = INCH
NEAR_THE_EDGE = INCH


@cache
def _rings() -> Floats:
    return np.array([(0, 0), *(at for out in range(25, 501, 25) for at in ring((0, 0), out, 24))], dtype=np.float64)


def around(at: Point, length: int) -> Floats:
    """Points about a spot, the nearest first."""
    return np.asarray(_rings()[: 1 + 24 * (length // 25)] + at, dtype=np.float64)


def can_use(state: State, model: Model, end: Place) -> bool:
    """Whether it stands at one end of a ladder or hatch."""
    if model.aloft or model.aboard or model.level != end.level or apart(model.at, end.at) > model.radius + LINK_REACH:
        return False
    return not survey.sheltered(state, survey.spots([end.at]), model, end.level)[0]


def step_off(state: State, model: Model, end: Place) -> Place | None:
    """The free spot nearest to the end of a ladder or hatch. It is next to an enemy only if it must be."""
    there = replace(model, at=end.at, level=end.level)
    points = around(end.at, 3 * LINK_REACH)
    points = points[~survey.sheltered(state, points, there, end.level)]
    in_melee = None
    for each in _standing(state, there, points):
        made = contact.contacts_made(state, each)
        if not made:
            return Place(each.at, each.level)
        if in_melee is None and not contact.crowded(state, each, made):
            in_melee = Place(each.at, each.level)
    return in_melee


def at_an_edge(state: State, model: Model) -> bool:
    """Within 1" of a drop."""
    edges = survey.board(state).decks.edges(model.level)
    if not edges or model.aloft or model.aboard:
        return False
    return apart(model.at, nearest_of(model.at, edges)) <= model.radius + NEAR_THE_EDGE + SLACK


def landing(state: State, model: Model, spread: int = 0) -> Place | None:
    """The nearest free spot below it that is off its own level's floor and out of doors."""
    decks = survey.board(state).decks
    points = around(model.at, 2 * model.radius + NEAR_THE_EDGE + INCH // 2 + spread)
    points = points[decks.clear_of(model.level, points, model.radius)]
    floors, found = decks.highest(points, model.level), list[Model]()
    for level in np.unique(floors).tolist():
        there, here = replace(model, level=level), points[floors == level]
        spots = _standing(state, there, here[~survey.footing(state, there).indoors(here)])
        found += islice((each for each in spots if not contact.contacts_made(state, each)), 1)
    return min((Place(each.at, each.level) for each in found), key=lambda each: apart(each.at, model.at), default=None)


def put(
    state: State, id: str, place: Place, rule: str, text: str, facing: int | None = None, *, aloft: bool = False
) -> Rule[Model]:
    """Put a model somewhere that it has not walked to."""
    before = state.models[id]
    contact.part(state, id)
    there = replace(before, at=place.at, level=place.level, aloft=aloft)
    there = state.put(replace(there, facing=movement.facing_for(state, there, facing)))
    yield Event(rule, text, cues.move(id, [before.at, there.at], there.facing))
    # Only the spot that it comes down on is touched.
    yield from travel.cross_patches(state, there, replace(state.battle.board.line(there.at, there.at), length=1))
    return state.models[id]


def no_legs(state: State, model: Model, activation: Activation) -> str | None:
    """Why it cannot take a Move action that needs it to be upright."""
    try:
        movement.need_legs(state, model, activation, 1)
    except IllegalMove as refusal:
        return refusal.cause
    return f"{model.name} must stand up first." if model.prone else None


def move_to(
    state: State, id: str, place: Place, rule: str, text: str, facing: int | None = None, *, aloft: bool = False
) -> Rule[None]:
    """A deed, already paid for, that counts as a Move action."""
    model = state.models[id]
    if not (yield from movement.sets_off(state, id)):
        return
    yield from movement.count_moves(state, id, 1)
    yield from put(state, id, place, rule, text, facing, aloft=aloft)
    yield from movement.finish(state, id, max(INCH, min(model.card.move, apart(model.at, place.at))), rule)


def _standing(state: State, model: Model, points: Floats) -> Iterator[Model]:
    """The model imagined on each of the points that has room for it, clear of doorways."""
    ground = survey.footing(state, model)
    doors = ground.blockers((), state.battle.terrain.openings.values() if not model.level else ())
    for index in np.flatnonzero((survey.room(state, model, points) == FREE) & ground.outside(points, doors)):
        yield replace(model, at=survey.point_at(points, index))
