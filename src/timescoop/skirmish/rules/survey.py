"""The table as it stands, in the form that the board's kernels take: what is in whose way."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from timescoop.skirmish.board.arrays import np
from timescoop.skirmish.board.codes import FREE
from timescoop.skirmish.board.gait import Gait
from timescoop.skirmish.board.measure import CONTACT, SLACK, Disc, Point, squared, within
from timescoop.skirmish.board.shapes import is_near
from timescoop.skirmish.board.terrain import WALL_THICKNESS, Opening, Terrain
from timescoop.skirmish.position.cards import Card
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.scenery import Patch
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import hooks
from timescoop.skirmish.rules.lookout import Lookout as Lookout
from timescoop.skirmish.rules.lookout import natural_facing as natural_facing
from timescoop.skirmish.rules.lookout import shut_doors as shut_doors

if TYPE_CHECKING:
    from timescoop.skirmish.board.board import Board
    from timescoop.skirmish.board.footing import Footing
    from timescoop.skirmish.board.kernel import Flags, Floats, Ints
    from timescoop.skirmish.board.reach import Reach

# SK-BUILDING-passage
ADMITS = {"door": 4, "window": 1}
_FIXTURES = ("vehicle", "bound")


def spots(points: Iterable[Point]) -> Floats:
    return np.array(list(points), dtype=np.float64).reshape(-1, 2)


def point_at(points: Floats, index: int | np.integer) -> Point:
    return int(points[index, 0]), int(points[index, 1])


def within_of(model: Model, points: Floats, thing: Disc, length: int) -> Flags:
    """`measure.within`, with the model imagined at each point."""
    near: Flags = ((points - thing.at) ** 2).sum(axis=1) <= (length + model.radius + thing.radius) ** 2
    return near


def to_nearest(points: Floats, others: Iterable[Point]) -> Floats:
    """From each point to the nearest of the others. With none, it is farther than any table is wide."""
    # Numba is slow to load, and listings never need it.
    from timescoop.skirmish.board import kernel

    return kernel.to_nearest(np.ascontiguousarray(points), spots(others))


def to_edges(state: State, points: Floats) -> Floats:
    """From each point to the nearest edge of the table."""
    (east, north), (width, depth) = points.T, state.battle.terrain.size
    least: Floats = np.minimum(np.minimum(east, width - east), np.minimum(north, depth - north))
    return least


def board(state: State) -> Board:
    """The map as it stands now."""
    return state.battle.board.after(state.scenery.fallen)


def terrain(state: State) -> Terrain:
    return board(state).terrain if state.scenery.fallen else state.battle.terrain


def hindering(state: State, model: Model) -> tuple[Patch, ...]:
    """The patches that do not spare it. One that has closed round it lets it out."""
    card = model.card
    return tuple(
        each
        for each in state.scenery.patches
        if not (each.spares and (card.tagged(each.spares) or card.has(each.spares) or card.profile.race == each.spares))
        if not (each.blocks and is_near(each.points, state.models.get(model.id, model).at, model.radius - 2))
    )


def covers(state: State, patch: Patch, model: Model, points: Floats) -> bool:
    """Rough going is measured to the base's centre, and what blocks to its edge."""
    margin = model.radius - 1 if patch.blocks else 0
    here = patch.level == model.level and not model.aloft
    return here and bool((state.battle.board.to_shape(points, patch.points) < margin).any())


def gait(state: State, model: Model) -> Gait:
    swims, hovers = _ways_of(model.card)
    patches = hindering(state, model) if state.scenery.patches else ()
    return Gait(model.radius, model.level, swims, hovers, model.aloft, patches)


@lru_cache(maxsize=256)
def _ways_of(card: Card) -> tuple[bool, bool]:
    return any(each.swims for each in card.abilities), any(each.hovers for each in card.abilities)


def footing(state: State, model: Model) -> Footing:
    return board(state).footing(gait(state, model))


def grounded(model: Model) -> bool:
    return not model.level and not model.aloft


def alongside(model: Model, other: Model) -> bool:
    """Whether two models are at one height, and so can be in each other's way."""
    return model.aloft == other.aloft and model.level == other.level


def sheltered(state: State, centres: Floats, model: Model, level: int = 0, aloft: bool = False) -> Flags:
    """Whether a model is safe from a blast at each centre: on another level, or behind a wall (SK-RULING-16)."""
    apart = (model.level, model.aloft) != (level, aloft)
    if apart or not grounded(model):
        return np.full(len(centres), apart)
    return board(state).shielded(centres, model.at, shut_doors(state))


def fenced(state: State, points: Floats, thing: Disc) -> Flags:
    """Whether a fence stands between each point and a thing."""
    ground = board(state)
    fences = [] if thing.level else ground.terrain.fences
    lines = ((point_at(points, index), thing.at) for index in range(len(points)))
    return np.array([any(ground.crosses(line, fence) for fence in fences) for line in lines], dtype=np.bool_)


def loopholes(state: State, shooter: Model, at: Point) -> list[str]:
    """The doors and windows that a model stands at and fires through, and has not yet been counted at."""
    ground = terrain(state)
    return [
        id
        for id, each in ground.openings.items()
        if beside(state, shooter, each) and not each.gate and id not in ground.gone
        if shooter.id not in state.doorways[id].fired and state.battle.board.crosses((shooter.at, at), (each.a, each.b))
    ]


def closed_to(state: State, model: Model) -> list[Opening]:
    """The closed openings that the model must keep its whole base out of."""
    return [opening for opening in closed(state, model) if not in_doorway(state, model, opening)]


def closed(state: State, model: Model) -> list[Opening]:
    """Locked doors, and openings that have admitted all that they can this turn."""
    return [
        opening
        for opening, doorway in zip(state.battle.terrain.openings.values(), state.doorways.values(), strict=True)
        if doorway.state == "locked" or (len(doorway.passed) >= ADMITS[opening.kind] and model.id not in doorway.passed)
        if grounded(model)
    ]


def in_doorway(state: State, model: Model, opening: Opening) -> bool:
    return beside(state, model, opening, -SLACK)


def beside(state: State, model: Model, opening: Opening, length: float = CONTACT) -> bool:
    away = state.battle.board.to_line(model.at, opening.a, opening.b)
    return away <= model.radius + WALL_THICKNESS / 2 + length and grounded(model)


def in_the_way(state: State, model: Model) -> list[Model]:
    """Paths go through friends, but not enemies (SK-RULING-2), vehicles or prisoners. It may step out of one."""
    every = [*state.enemies(model.side), *(each for each in state.models.values() if each.status in _FIXTURES)]
    return [
        each
        for each in every
        if not each.aboard and alongside(model, each) and each.id != model.id
        if squared(model.at, each.at) >= (model.card.radius + each.radius - 2) ** 2
    ]


def zones(state: State, model: Model) -> list[tuple[Model, int]]:
    """The enemies that it cannot go past, and the radius of each one's zone (SK-BLOCK-zone)."""
    return [
        (each, radius)
        for each, ability in hooks.anyone(state, "zone")
        if alongside(model, each) and not model.disguised and each in state.enemies(model.side)
        if (radius := ability.zone(state, each))
    ]


def blockers(state: State, model: Model, budget: float) -> Floats:
    """What a path of this length must go round, apart from the terrain."""
    shut = closed(state, model)
    astride = [opening for opening in shut if in_doorway(state, model, opening)]
    found = footing(state, model).blockers(in_the_way(state, model), (each for each in shut if each not in astride))
    for blocker, radius in zones(state, model):
        if within(model, blocker, int(min(budget, 1e6)) + radius):
            # A model may go in and out of the wedge that faces it, and never across (SK-RULING-33).
            spokes = board(state).spokes(blocker.at, radius + model.radius, model.at, walled=grounded(model))
            found = np.vstack((found, spokes))
    for opening in astride:
        # A model that is already in the doorway may back out, but its centre may not cross.
        if state.battle.board.to_line(model.at, opening.a, opening.b) >= 1:
            found = np.vstack((found, (*opening.a, *opening.b, 1)))
    return found


def reach(state: State, model: Model, budget: float, *, over_rough: bool) -> Reach:
    return footing(state, model).reach(model.at, budget, blockers(state, model, budget), over_rough=over_rough)


def neighbours(state: State, model: Model) -> list[Model]:
    id, aloft, level = model.id, model.aloft, model.level
    return [each for each in state.bases() if each.id != id and each.aloft == aloft and each.level == level]


def others(state: State, model: Model) -> Floats:
    """The bases that a model must not end on."""
    return footing(state, model).blockers(neighbours(state, model))


def room(state: State, model: Model, points: Floats) -> Ints:
    return footing(state, model).room(points, others(state, model))


def has_room(state: State, model: Model, at: Point) -> bool:
    return bool(room(state, model, spots([at]))[0] == FREE)
