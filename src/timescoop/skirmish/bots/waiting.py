"""Which model to act with next."""

from itertools import accumulate

from timescoop.skirmish.abilities.general import Leader
from timescoop.skirmish.bots import plans, urgency
from timescoop.skirmish.bots.errands import cost_of_running
from timescoop.skirmish.bots.plans import NO_PLAN, Plan
from timescoop.skirmish.bots.position import Position
from timescoop.skirmish.legal import options
from timescoop.skirmish.legal.routes import Routes
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.moves import AnyMove, Do, Move, Pose, Shoot
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import survey

# The share of a guess that a plan tends to make good.
SOBER = 0.6


class Queue:
    """The models that have yet to act, the likeliest to gain first."""

    def __init__(self, position: Position) -> None:
        self._position, self._state = position, position.state
        state, now = position.state, act.phase(position.state)
        waiting = [each for each in options.actors(state, position.side) if not act.is_open(state, each)]
        self._hopes = {each.model: urgency.guess(position, state.models[each.model]) for each in waiting}
        self._costs = {each.model: act.cost_of(state, state.models[each.model]) for each in waiting}
        self._waiting = sorted(waiting, key=lambda each: -self._hopes[each.model] / max(1, self._costs[each.model]))
        paying = [self._hopes[each.model] for each in self._waiting if self._costs[each.model]]
        # What the last activation would otherwise be spent on.
        self.spare = SOBER * paying[now.left - 1] if now and 0 < now.left <= len(paying) else 0.0

    def has_plans(self, model: str) -> bool:
        found = (plans.best(self._position, each) for each in self._waiting if each.model == model)
        return any(plan and plan.gain > 0 for plan in found)

    def next_move(self, in_full: int) -> AnyMove | None:
        """Plans at most `in_full` models, unless none of them has anything to do."""
        chosen = NO_PLAN
        for count, activation in enumerate(self._waiting):
            cost = max(1, self._costs[activation.model])
            enough = 0 if count >= in_full else SOBER * self._hopes[activation.model] / cost
            if chosen.gain > enough:
                break
            plan = self._plan(activation)
            if plan and plan.gain > chosen.gain:
                chosen = plan
        return chosen.move if chosen.gain > 0 else None

    def keenest(self, in_full: int) -> list[Activation]:
        """Those whose plans gain anything. Of those who will all get to act, the ones who shoot come first.

        A shot may save another the trouble, and a friend who has moved or charged may be in its way.
        """
        found: dict[Activation, Plan] = {}
        for count, activation in enumerate(self._waiting):
            if count >= in_full and found:
                break
            if (plan := self._plan(activation)) and plan.gain > 0:
                found[activation] = plan
        ranked = sorted(found, key=lambda each: -found[each].gain)
        now = act.phase(self._state)
        paid = accumulate(self._costs[each.model] + self._extra(found[each]) for each in ranked)
        sure = [
            each
            for each, cost in zip(ranked, paid, strict=True)
            if not self._costs[each.model] or (now and cost <= now.left)
        ]
        return sorted(ranked, key=lambda each: not (each in sure and isinstance(found[each].move, Shoot)))

    def _extra(self, plan: Plan) -> int:
        """The activations that its run would take."""
        if not (isinstance(plan.move, Move) and plan.move.run):
            return 0
        return cost_of_running(self._state.models[plan.move.model])

    def _plan(self, activation: Activation) -> Plan | None:
        plan = plans.best(self._position, activation, self.spare)
        return plan and plan._replace(gain=plan.gain / max(1, self._costs[activation.model]))

    def pave_the_way(self) -> AnyMove | None:
        """A deed that helps those who act later goes first, if it is its model's best use and worth an activation."""
        for activation in self._waiting:
            model = self._state.models[activation.model]
            paving = (each for each in model.card.abilities if each.paves_the_way)
            offered = (deed for each in paving for deed in each.deeds(self._state, model, activation))
            moves = [Do(model.id, deed.id) for deed in offered if deed.gain.vp > self.spare]
            if moves and (plan := plans.best(self._position, activation)) and plan.move in moves:
                return plan.move
        return None

    def lead(self) -> AnyMove | None:
        """A Leader goes first while it has someone to bring along, even if it has nothing to do but turn."""
        state = self._state
        for activation in self._waiting:
            leader = state.models[activation.model]
            if act.LED in leader.marks or leader.captor or not self._has_followers(leader):
                continue
            plan = plans.best(self._position, activation)
            if plan and plan.gain > 0:
                return plan.move
            if Routes(state, activation).budgets:
                return Pose(leader.id, survey.natural_facing(state, leader, leader.facing))
        return None

    def _has_followers(self, model: Model) -> bool:
        leading = (each for each in model.card.abilities if isinstance(each, Leader))
        able = (friend for each in leading for friend in each.candidates(self._state, model, ()))
        return any(self._hopes.get(friend.id, 0) > 0 and self._costs[friend.id] for friend in able)
