"""Trying out plans that have not been declared, from one seat's view."""

from dataclasses import dataclass

from timescoop.engine.errors import Refusal
from timescoop.timelord.page import foresight
from timescoop.timelord.page.questions import PlanPick
from timescoop.timelord.page.shapes import Odds
from timescoop.timelord.plans import Plan
from timescoop.timelord.rules import declaring, fighting, rethinking
from timescoop.timelord.state import Character, State


@dataclass(frozen=True, slots=True)
class Trial:
    """A plan is refused, or else has an `outlook`: the turn as it would then stand."""

    refusal: str | None = None
    warning: str | None = None
    outlook: State | None = None
    odds: tuple[Odds, ...] = ()


class Trials:
    """For one character's declaration, or with `late`, change of mind."""

    def __init__(self, state: State, seat: str, actor: Character, *, late: bool) -> None:
        self.state, self.seat, self.actor, self.late = state, seat, actor, late
        self.plans = {} if late else fighting.defaults(state, seat)

    def refusal(self, plan: Plan) -> str | None:
        """Quicker than `run`."""
        try:
            self._revised(plan) if self.late else fighting.own_plan(self.state, self.seat, self.actor, plan)
        except Refusal as refusal:
            return str(refusal)
        return None

    def run(self, plan: Plan) -> Trial:
        try:
            outlook = self._revised(plan) if self.late else self._supposed(plan)
        except Refusal as refusal:
            return Trial(str(refusal))
        actor = outlook.characters[self.actor.id]
        return Trial(
            None, foresight.warning(outlook, actor), outlook, tuple(foresight.known_odds(outlook, actor, self.seat))
        )

    def pick(self, label: str, plan: Plan, chosen: bool, id: str | None = None, note: str = "") -> PlanPick:
        return PlanPick(
            label=label, id=id, plan=plan, chosen=chosen, note=note, chance=None, refusal=self.refusal(plan)
        )

    def weighed(self, label: str, plan: Plan, chosen: bool, id: str | None = None, note: str = "") -> PlanPick:
        """As `pick`, with the chance of the first thing that must go right."""
        trial = self.run(plan)
        chance = trial.odds[0].chance if trial.odds and not (plan.area and len(trial.odds) > 1) else None
        if trial.warning and id and plan.target and declaring.is_close(self.actor, plan):
            note = "out of reach"
        return PlanPick(label=label, id=id, plan=plan, chosen=chosen, note=note, chance=chance, refusal=trial.refusal)

    def _revised(self, plan: Plan) -> State:
        outlook = self.state.copy()
        rethinking.think_again(outlook, self.seat, outlook.characters[self.actor.id], plan)
        return outlook

    def _supposed(self, plan: Plan) -> State:
        own = fighting.own_plan(self.state, self.seat, self.actor, plan)
        return foresight.supposed(self.state, self.plans | {self.actor.id: own})
