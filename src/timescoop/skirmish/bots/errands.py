"""A reason to go somewhere, and the way there."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from timescoop.engine.records import record
from timescoop.skirmish.board.measure import INCH, Point, apart
from timescoop.skirmish.board.travel import CELL
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import steering, survey

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Floats
    from timescoop.skirmish.board.travel import Travel

# A gain pulls as if it were spread along this much of the way to it, up to so many victory points an inch.
SPREAD, STRONGEST = 12 * INCH, 0.3
NO_WAY = 400 * INCH


@record
class Errand:
    """Getting nearer to any of `goals` is worth `pull` an inch, until it is within `enough`.

    For one that is `in_sight`, no distance is enough without an enemy in view. `purpose` follows "to".
    """

    goals: tuple[Point, ...]
    pull: float
    enough: float = 0
    level: int = 0
    in_sight: bool = False
    purpose: str = ""

    def field(self, state: State, model: Model) -> Travel:
        return steering.field(state, model, self.goals, self.level)

    def gateway(self, state: State, model: Model) -> steering.Gateway | None:
        """The door or ladder that it must get through next, if any."""
        if not self.to_go(state, model) and not self.in_sight:
            return None
        return steering.gateway(state, model, self.goals, self.level)

    def to_go(self, state: State, model: Model) -> float:
        return max(0.0, self.field(state, model).length(model.at) - self.enough)

    def as_the_crow_flies(self, model: Model) -> float:
        return max(0.0, min(apart(model.at, goal) for goal in self.goals) - self.enough)

    def lengths(self, state: State, model: Model, points: Floats) -> Floats:
        """Where there is no way through, it goes as near as it can."""
        field = self.field(state, model)
        return field.lengths(points) if field.length(model.at) < NO_WAY else survey.to_nearest(points, self.goals)

    def stages(self, state: State, model: Model, length: int) -> list[Point]:
        """Roughly where a model on this errand will be after each move of this length, up to the end of its way."""
        field = self.field(state, model)
        if not model.free or not length or field.length(model.at) >= NO_WAY:
            return []
        cells = field.trail(model.at)
        width, depth = (side // CELL + 1 for side in state.battle.terrain.size)
        points = CELL * np.column_stack((cells % width, cells // width % depth)).astype(np.float64)
        gone = field.length(model.at) - field.lengths(points)
        ends = np.flatnonzero(np.diff(gone // length) > 0)
        return [survey.point_at(points, index) for index in (*ends, len(points) - 1)]

    def ahead(self, state: State, model: Model) -> Point:
        """After its next Move."""
        return next(iter(self.stages(state, model, model.card.move)), model.at)


def stride(state: State, model: Model) -> int:
    """How far it can go in a turn."""
    slow = any(each.cannot_run(state, model) for each in model.card.hooks["cannot_run"])
    return model.card.move * (1 if slow else 2)


def cost_of_running(model: Model) -> int:
    """The activations that a run takes besides its own."""
    return sum(ability.running_activations for ability in model.card.abilities)


def pull_of(gain: float) -> float:
    return min(STRONGEST, gain * INCH / SPREAD)


def discounted(gain: float, model: Model, length: float) -> float:
    """What a gain is worth from so far off."""
    return gain / (1 + length / (3 * max(INCH, model.card.move)))
