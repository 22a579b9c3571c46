"""One side's reading of the table, shared by every plan that it weighs in one decision."""

from functools import cached_property

from timescoop.skirmish.bots import worth
from timescoop.skirmish.bots.goals import Goals
from timescoop.skirmish.cards import reach
from timescoop.skirmish.measure import within
from timescoop.skirmish.rules import survey
from timescoop.skirmish.state import Model, State

# How much more it matters to stop an enemy that could get at our carrier.
MENACE = 1.5


class Position:
    def __init__(self, state: State, side: str) -> None:
        self.state = state
        self.side = side
        self.foes = state.enemies(side)
        self.goals = Goals(state, side)
        self._worths: dict[str, float] = {}

    @cached_property
    def lookout(self) -> survey.Lookout:
        return survey.Lookout(self.state)

    def worth(self, model: Model) -> float:
        if model.id not in self._worths:
            self._worths[model.id] = worth.of_model(self.state, model) * (MENACE if self._menaces(model) else 1)
        return self._worths[model.id]

    def _menaces(self, model: Model) -> bool:
        carrier = self.goals.carrier
        if carrier is None or carrier.side != self.side or model.side == self.side or not model.free:
            return False
        return within(model, carrier, reach(model.card.guns) + model.card.move)
