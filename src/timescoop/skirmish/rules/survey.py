"""The table as it stands, in the form that the board's kernels take: who sees whom, and what is in whose way."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import numpy as np

from timescoop.skirmish.board.codes import HIDDEN
from timescoop.skirmish.cards import PRONE_HEIGHT
from timescoop.skirmish.measure import CONTACT, Disc, Point, bearing, squared
from timescoop.skirmish.rules.contact import melee_of
from timescoop.skirmish.state import Model, State
from timescoop.skirmish.terrain import WALL_THICKNESS, Opening, Terrain

if TYPE_CHECKING:
    from timescoop.skirmish.board.board import Board
    from timescoop.skirmish.board.footing import Footing
    from timescoop.skirmish.board.kernel import Flags, Floats, Ints
    from timescoop.skirmish.board.reach import Reach

# SK-BUILDING-passage
ADMITS = {"door": 4, "window": 1}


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
    least = np.full(len(points), 1e12)
    for x, y in others:
        least = np.minimum(least, (points[:, 0] - x) ** 2 + (points[:, 1] - y) ** 2)
    np.sqrt(least, out=least)
    return least


def to_edges(state: State, points: Floats) -> Floats:
    """From each point to the nearest edge of the table."""
    (east, north), (width, depth) = points.T, state.battle.terrain.size
    least: Floats = np.minimum(np.minimum(east, width - east), np.minimum(north, depth - north))
    return least


def board(state: State) -> Board:
    """The map as it stands now."""
    if not state.scenery.fallen:
        return state.battle.board
    return state.battle.board.after(state.scenery.fallen)


def terrain(state: State) -> Terrain:
    return board(state).terrain if state.scenery.fallen else state.battle.terrain


def footing(state: State, model: Model) -> Footing:
    return state.battle.board.footing(model.radius)


def shut_doors(state: State) -> Flags:
    return np.array([doorway.state != "open" for doorway in state.doorways.values()], dtype=np.bool_)


class Lookout:
    """Sight on the table as it is now (SK-SIGHT-blocked). A model may be imagined elsewhere or prone."""

    def __init__(self, state: State) -> None:
        self._board = state.battle.board
        self._shut = shut_doors(state)
        self._groups = {id: group for group, id in enumerate(state.models)}
        # Models in one melee do not screen each other (SK-RULING-13).
        for contact in state.contacts:
            linked = melee_of(state, state.models[contact.entrant])
            self._groups.update({each.id: self._groups[linked[0].id] for each in linked})
        self._standing = self.bodies([model for model in state.bases() if not model.prone and not model.aloft])

    def bodies(self, models: Sequence[Model]) -> Floats:
        rows = [(*each.at, each.radius, each.height, self._groups[each.id]) for each in models]
        return np.array(rows, dtype=np.float64).reshape(-1, 5)

    def bodies_at(self, model: Model, points: Floats) -> Floats:
        found = np.empty((len(points), 5))
        found[:, :2], found[:, 2:] = points, (model.radius, model.height, self._groups[model.id])
        return found

    def matrix(self, lookers: Floats, targets: Floats, *, screens: bool = True) -> Ints:
        return self._board.sight(lookers, targets, self._standing if screens else self._standing[:0], self._shut)

    def sees(self, looker: Model, targets: Sequence[Model]) -> list[int]:
        seen: list[int] = self.matrix(self.bodies([looker]), self.bodies(targets))[0].tolist()
        return seen

    def sees_point(self, looker: Model, at: Point) -> int:
        """A model does not screen the ground that it stands on."""
        away = ((self._standing[:, :2] - at) ** 2).sum(axis=1)
        screens = self._standing[away >= self._standing[:, 2] ** 2]
        spot = np.array([(*at, 0, PRONE_HEIGHT, -1)], dtype=np.float64)
        return int(self._board.sight(self.bodies([looker]), spot, screens, self._shut)[0, 0])


def closed_to(state: State, model: Model) -> list[Opening]:
    """The closed openings that the model must keep its whole base out of."""
    return [opening for opening in closed(state, model) if not in_doorway(state, model, opening)]


def closed(state: State, model: Model) -> list[Opening]:
    """Locked doors, and openings that have admitted all that they can this turn."""
    return [
        opening
        for opening, doorway in zip(state.battle.terrain.openings.values(), state.doorways.values(), strict=True)
        if doorway.state == "locked" or (len(doorway.passed) >= ADMITS[opening.kind] and model.id not in doorway.passed)
    ]


def in_doorway(state: State, model: Model, opening: Opening) -> bool:
    return state.battle.board.to_line(model.at, opening.a, opening.b) < model.radius + WALL_THICKNESS / 2


def beside(state: State, model: Model, opening: Opening, length: int = CONTACT) -> bool:
    return state.battle.board.to_line(model.at, opening.a, opening.b) <= model.radius + WALL_THICKNESS / 2 + length


def reach(state: State, model: Model, budget: float, *, over_rough: bool) -> Reach:
    """Paths go through friends, but not enemies (SK-RULING-2)."""
    ground = footing(state, model)
    blockers = ground.blockers(state.enemies(model.side), closed_to(state, model))
    for opening in closed(state, model):
        # A model that is already in the doorway may back out, but its centre may not cross.
        if in_doorway(state, model, opening) and state.battle.board.to_line(model.at, opening.a, opening.b) >= 1:
            blockers = np.vstack((blockers, (*opening.a, *opening.b, 1)))
    return ground.reach(model.at, budget, blockers, over_rough=over_rough)


def others(state: State, model: Model) -> Floats:
    """The bases that a model must not end on."""
    return footing(state, model).blockers(each for each in state.bases() if each.id != model.id)


def room(state: State, model: Model, points: Floats) -> Ints:
    return footing(state, model).room(points, others(state, model))


def natural_facing(state: State, model: Model, otherwise: int) -> int:
    """Towards the nearest enemy that it can see, or failing that the nearest of all."""
    enemies = state.enemies(model.side)
    if not enemies:
        return otherwise
    lookout = Lookout(state)
    seen = lookout.matrix(lookout.bodies([model]), lookout.bodies(enemies), screens=False)[0].tolist()
    _, nearest = min(
        zip(seen, enemies, strict=True),
        key=lambda pair: (pair[0] >= HIDDEN, pair[1].stunned, squared(model.at, pair[1].at)),
    )
    return bearing(model.at, nearest.at)
