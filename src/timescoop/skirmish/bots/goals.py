"""Where each model should be heading, read from the markers, items and labs on the table."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from timescoop.skirmish.bots import worth
from timescoop.skirmish.measure import INCH, Edge, Point, apart, from_edge, ring, squared
from timescoop.skirmish.options import worth_reaching
from timescoop.skirmish.routes import edge_points
from timescoop.skirmish.rules import arms, inventing, search, survey, victory
from timescoop.skirmish.state import Item, Marker, Model, State

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Floats
    from timescoop.skirmish.board.travel import Travel

# Victory points for each inch gained.
CARRYING, CHASING, ESCORTING, HUNTING, TO_THE_LAB = 0.3, 0.08, 0.04, 0.02, 0.02
# A find pulls as if its worth were spread along this much of the way to it.
LURE = 12 * INCH
HEAP = 2 * INCH
ESCORTS = 4


@dataclass(frozen=True, slots=True)
class Errand:
    """Getting nearer to any of `goals` is worth `pull` an inch, until it is within `enough`."""

    goals: tuple[Point, ...]
    pull: float
    enough: float = 0

    def field(self, state: State, model: Model) -> Travel:
        return survey.footing(state, model).travel(self.goals)

    def value(self, state: State, model: Model, points: Floats) -> Floats:
        return -self.pull / INCH * np.maximum(self.enough, self.field(state, model).lengths(points))

    def at_most(self, model: Model, length: float) -> float:
        """A quick guess at what going so far could gain."""
        away = min(apart(model.at, goal) for goal in self.goals)
        return self.pull / INCH * min(length, max(0.0, away - self.enough))


class Goals:
    """One side's aims in one position."""

    def __init__(self, state: State, side: str) -> None:
        self._state, self._side = state, side
        held = (state.models[item.holder] for item in state.items.values() if item.exits and item.holder)
        self.carrier = next((model for model in held if model.playing), None)

    @cached_property
    def finds(self) -> list[tuple[Marker | Item, float]]:
        """What is to be had by touching it, with its worth."""
        hunt = self._state.battle.scenario.search
        signals = sum(marker.kind == "search" for marker in self._state.markers.values())
        found: list[tuple[Marker | Item, float]] = []
        for thing in worth_reaching(self._state, self._side):
            if isinstance(thing, Item):
                value = worth.of_item(thing)
            elif thing.kind == "search" and hunt:
                value = worth.PRIZE_SWING * max(1, hunt.hides.vp) / signals
            else:
                value = 1.0 + victory.WIPED_OUT_VP
            if value:
                found.append((thing, value))
        return found

    @cached_property
    def homeward(self) -> bool:
        """Whether this side has the prize, and would be content to end the game with it."""
        carrier = self.carrier
        return carrier is not None and carrier.side == self._side and worth.should_leave(self._state, carrier)

    @property
    def leaving(self) -> bool:
        return self.homeward and not search.turns_to_wait(self._state)

    @cached_property
    def way_out(self) -> Errand:
        assert self.carrier is not None
        size = self._state.battle.terrain.size
        wait = search.turns_to_wait(self._state)
        goals = tuple(at for edge in self._exits for at in edge_points(size, edge)[1::4])
        # One that may not leave yet, or would lose by it, need only keep the edge within reach.
        return Errand(goals, CARRYING, 0 if self.leaving else self.carrier.card.move * max(1, wait))

    def errand(self, model: Model) -> Errand | None:
        if self.carrier and self.carrier.id == model.id:
            return self.way_out
        if model.id in self._searchers:
            return self._searchers[model.id]
        armed = bool(arms.guns(self._state, model))
        if self.carrier and self.carrier.side != self._side:
            return Errand((self._ahead_of_carrier,), CHASING) if armed else self._to_the_lab(model)
        if model.id in self._escorts:
            return Errand((self._ahead_of_carrier,), ESCORTING, 3 * INCH)
        return self._to_the_lab(model) or self._hunt(model)

    @cached_property
    def _escorts(self) -> list[str]:
        carrier = self.carrier
        if carrier is None or not self.homeward:
            return []
        others = [model for model in self._state.force(self._side) if model.free and model is not carrier]
        return [model.id for model in sorted(others, key=lambda model: squared(model.at, carrier.at))[:ESCORTS]]

    @cached_property
    def _exits(self) -> list[Edge]:
        assert self.carrier is not None
        return [edge for item in self._state.held_by(self.carrier.id) for edge in item.exits]

    @cached_property
    def _ahead_of_carrier(self) -> Point:
        """Roughly where it will be after its next move."""
        carrier = self.carrier
        assert carrier is not None
        size = self._state.battle.terrain.size
        stride = min(carrier.card.move, *(from_edge(carrier.at, size, edge) - INCH for edge in self._exits))
        if not carrier.free or stride <= 0:
            return carrier.at
        points = survey.spots([carrier.at, *ring(carrier.at, stride, 16)])
        points = points[~survey.room(self._state, carrier, points).astype(bool)]
        left = self.way_out.field(self._state, carrier).lengths(points)
        return survey.point_at(points, np.argmin(left)) if len(points) else carrier.at

    @cached_property
    def _searchers(self) -> dict[str, Errand]:
        """The nearest model goes to each heap of markers, and several to a prize; at most half the force in all."""
        force = [model for model in self._state.force(self._side) if model.free and model.card.move]
        heaps: dict[Point, float] = {}
        for thing, value in self.finds:
            at = next((each for each in heaps if squared(each, thing.at) <= HEAP**2), thing.at)
            heaps[at] = heaps.get(at, 0) + value
        errands = {at: Errand((at,), value * INCH / LURE) for at, value in heaps.items()}
        wanted = {at: 1 + int(value / 2.5) for at, value in heaps.items()}
        # Unique models are worth points to the enemy, so they go only when they are much the nearest.
        pairs = sorted(
            (errand.field(self._state, model).length(model.at) + 4 * INCH * model.card.profile.unique, model.id, at)
            for at, errand in errands.items()
            for model in force
        )
        sent: dict[str, Errand] = {}
        for _, id, at in pairs:
            if id not in sent and wanted[at] and 2 * len(sent) < len(force):
                sent[id], wanted[at] = errands[at], wanted[at] - 1
        return sent

    def _to_the_lab(self, model: Model) -> Errand | None:
        labs = [each for each in self._state.battle.terrain.buildings if each.lab]
        if not labs or not model.card.has("Invent") or any(item.device for item in self._state.held_by(model.id)):
            return None
        middles = [np.mean(lab.points, axis=0, keepdims=True) for lab in labs]
        goals = tuple(survey.point_at(middle, 0) for middle in middles)
        return Errand(goals, TO_THE_LAB, inventing.BENCH)

    def _hunt(self, model: Model) -> Errand | None:
        guns, foes = arms.guns(self._state, model), self._state.enemies(self._side)
        if not foes or not (guns or model.card.profile.faction == "monster"):
            return None
        # The pull grows, so that two cautious sides do not watch each other for ever.
        pull = HUNTING * (1 + self._state.turn / 5)
        return Errand(tuple(foe.at for foe in foes), pull, min((gun.range or 0 for gun in guns), default=0) / 3)
