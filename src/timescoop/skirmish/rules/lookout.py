"""Who sees whom on the table as it stands."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from timescoop.skirmish.board.arrays import np
from timescoop.skirmish.board.codes import ALOFT, HIDDEN
from timescoop.skirmish.board.measure import LEVEL, Point, bearing, squared
from timescoop.skirmish.catalogue.house_rules import FRIENDS_DO_NOT_SCREEN
from timescoop.skirmish.position.cards import PRONE_HEIGHT
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Flags, Floats, Ints


def shut_doors(state: State) -> Flags:
    return np.array([doorway.state != "open" for doorway in state.doorways.values()], dtype=np.bool_)


class Lookout:
    """Sight on the table as it is now (SK-SIGHT-blocked). A model may be imagined elsewhere or prone."""

    def __init__(self, state: State) -> None:
        self._board = state.battle.board.after(state.scenery.fallen)
        self._shut = shut_doors(state)
        self._groups = {id: group for group, id in enumerate(state.models)}
        teams = {side: -team for team, side in enumerate(state.sides, 1)}
        self._teams = teams if state.battle.plays(FRIENDS_DO_NOT_SCREEN) else {}
        # Models in one melee do not screen each other (SK-RULING-13), and nor do a vehicle and its riders.
        pairs = [(each.entrant, each.other) for each in state.contacts]
        pairs += [(each.id, each.aboard.vehicle) for each in state.models.values() if each.aboard]
        for one, other in pairs:
            old, new = self._groups[one], self._groups[other]
            self._groups = {id: new if group == old else group for id, group in self._groups.items()}
        self._models = list(state.models.values())

    @cached_property
    def _standing(self) -> Floats:
        return self.bodies(
            [each for each in self._models if each.present and not (each.aboard or each.prone or each.aloft)]
        )

    def bodies(self, models: Sequence[Model]) -> Floats:
        rows: list[int] = []
        for each in models:
            rows += each.at
            rows += self._figures(each)
        return np.array(rows, dtype=np.float64).reshape(-1, 7)

    def bodies_at(self, model: Model, points: Floats) -> Floats:
        found = np.empty((len(points), 7))
        found[:, :2], found[:, 2:] = points, self._figures(model)
        return found

    def _figures(self, model: Model) -> tuple[int, ...]:
        group, floor = self._groups[model.id], ALOFT if model.aloft else LEVEL * model.level
        return model.radius, model.height, group, floor, self._teams.get(model.side, group)

    def matrix(self, lookers: Floats, targets: Floats, *, screens: bool = True) -> Ints:
        return self._board.sight(lookers, targets, self._standing if screens else np.empty((0, 7)), self._shut)

    def sees(self, looker: Model, targets: Sequence[Model]) -> list[int]:
        seen: list[int] = self.matrix(self.bodies([looker]), self.bodies(targets))[0].tolist()
        return seen

    def sees_point(self, looker: Model, at: Point, level: int = 0, height: int = PRONE_HEIGHT) -> int:
        """A model does not screen the ground that it stands on."""
        away = ((self._standing[:, :2] - at) ** 2).sum(axis=1)
        screens = self._standing[away >= self._standing[:, 2] ** 2]
        spot = np.array([(*at, 0, height, -1, LEVEL * level, 0)], dtype=np.float64)
        return int(self._board.sight(self.bodies([looker]), spot, screens, self._shut)[0, 0])


def natural_facing(state: State, model: Model, otherwise: int) -> int:
    """Towards the nearest enemy that it can see, or failing that the nearest of all."""
    enemies = state.enemies(model.side)
    if not enemies:
        return otherwise
    lookout = Lookout(state)
    enemies.sort(key=lambda each: (each.stunned, squared(model.at, each.at)))
    looker = lookout.bodies([model])
    # The first is usually in sight.
    for some in (enemies[:1], enemies[1:]):
        seen = lookout.matrix(looker, lookout.bodies(some), screens=False)[0].tolist()
        if nearest := next((each for each, how in zip(some, seen, strict=True) if how < HIDDEN), None):
            return bearing(model.at, nearest.at)
    return bearing(model.at, enemies[0].at)
