"""What a model would gain by a move to each point that it could reach."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from timescoop.engine.errors import IllegalMove
from timescoop.engine.odds import odds
from timescoop.engine.records import replace
from timescoop.skirmish.board.kernel import Floats
from timescoop.skirmish.board.measure import CONTACT, INCH
from timescoop.skirmish.bots import carrying, spots
from timescoop.skirmish.bots.errands import cost_of_running
from timescoop.skirmish.bots.position import Position
from timescoop.skirmish.bots.spots import Spots
from timescoop.skirmish.bots.standing import ON_THE_SPOT, Standing
from timescoop.skirmish.legal.routes import Routes
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.moves import Move
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import arms, course, movement, steering, survey


class Outing:
    """For a model that can move. `walk` is what one Move action could add to something else that it does."""

    def __init__(self, position: Position, routes: Routes, gateway: steering.Gateway | None, spare: float) -> None:
        state, model = position.state, routes.model
        self._position, self._routes, self._spare = position, routes, spare
        self._relays = carrying.relays(position, routes.activation)
        self._stands = gateway.stands(state, model) if gateway and not gateway.is_at_hand(state, model) else []
        things = [*(thing for thing, _ in (*position.prizes.finds, *self._relays)), *position.foes]
        lures = (lure for lure, _ in position.lures(model))
        self._spots = spots.candidates(routes, things, lures, [*self._stands, *position.vantages(model)])
        self._gains, self.walk = self._weigh(self._spots)

    def best(self) -> Iterator[tuple[float, Move]]:
        """The legal moves that gain anything, the best first."""
        for index in np.argsort(-self._gains, kind="stable").tolist():
            at = survey.point_at(self._spots.points, index)
            if self._gains[index] <= 0:
                return
            if self._routes.has_room(at):
                yield float(self._gains[index]), Move(self._routes.model.id, at, run=bool(self._spots.run[index]))

    def exactly(self, moves: list[Move]) -> list[float]:
        """The gain of each, by the exact odds of its own path over rough ground, wherever that may leave it."""
        state, activation = self._position.state, self._routes.activation
        # For each place that a move may end: which move, the chance, the point, and whether no action is left.
        # The first is where the model stands, as Spots must begin.
        ends = [(-1, 0.0, self._routes.model.at, False)]
        for number, move in enumerate(moves):
            way = movement.plan(state, activation.side, move)
            for ((done, actions), _), chance in odds(course.go, way.course, ()).items():
                # One that stops short has no action to spare, or nothing to do with it.
                is_spent = actions > 1 or done < way.path.length
                ends.append((number, float(chance), way.path.cut(done).points[-1], is_spent))
        numbers, chances, points, spent = zip(*ends, strict=True)
        gains, _ = self._weigh(Spots(survey.spots(points), np.array(spent), np.ones(len(ends))))
        found: list[float] = np.bincount(numbers[1:], gains[1:] * chances[1:]).tolist()
        return found

    def _weigh(self, found: Spots) -> tuple[Floats, float]:
        position, model, activation = self._position, self._routes.model, self._routes.activation
        standing = Standing(position, replace(model, prone=False), found.points)
        gains = standing.gains() * (1 + found.arrives) / 2 + standing.finds() * found.arrives - position.weights.fidget
        if model.prone:
            gains -= for_lying(position, model)
        if self._relays:
            onward = [
                carrying.relay_value(position, friend, length) * survey.within_of(model, found.points, friend, CONTACT)
                for friend, length in self._relays
            ]
            gains += found.arrives * np.max(onward, axis=0)
        if extra := cost_of_running(model):
            gains -= (found.run | bool(activation.moves)) * self._spare * extra
        errand = position.goals.errand(model)
        # The lattice is too coarse to tell the very spot at a door from those near it.
        at_the_gate: Floats | float = 0.0
        if errand and self._stands:
            at_the_gate = errand.pull * (survey.to_nearest(found.points, self._stands) == 0)
        gains += 2 * at_the_gate
        gains[0] = -np.inf
        walk = max(0.0, float(gains[~found.run].max()))
        if activation.actions > 1 and not activation.moves_only:
            # A walk leaves an action: for a lure, a door or a shot.
            free = ~found.run & ~standing.fight.engaged
            for_a_lure = (1 - ON_THE_SPOT) * standing.lured(arriving=True)
            then = np.maximum(for_a_lure, at_the_gate * steering.ACTION / INCH) * free
            if not arms.has_fired(model):
                then = np.maximum(then, standing.fight.shots(free))
            gains += then * (1 + 2 * found.arrives) / 3
        return gains, walk


def for_lying(position: Position, model: Model) -> float:
    """How much safer it is prone than upright, where it is."""
    here = survey.spots([model.at])
    lying, upright = (Standing(position, replace(model, prone=prone), here).safety()[0] for prone in (True, False))
    return float(lying - upright)


def way(state: State, activation: Activation, move: Move) -> movement.Plan | None:
    try:
        return movement.plan(state, activation.side, move)
    except IllegalMove:
        return None
