"""The greedy opponent. It plays whatever gains most now, in victory points, and remembers nothing between decisions."""

from random import Random

from timescoop.engine.decisions import Decision, Reply
from timescoop.engine.dice import SeededDice
from timescoop.engine.run import play
from timescoop.skirmish import options
from timescoop.skirmish.abilities.general import Leader
from timescoop.skirmish.bots import answers, blows, chores, plans, setting_up, urgency
from timescoop.skirmish.bots.plans import Plan
from timescoop.skirmish.bots.position import Position
from timescoop.skirmish.frames import Activation, Adjusting, Deploying, Placing
from timescoop.skirmish.moves import AnyMove, Do, End, Interject, Pose, Ready
from timescoop.skirmish.offers import NOTHING
from timescoop.skirmish.routes import Routes
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import deeds, survey
from timescoop.skirmish.state import Model, State

PLANNED_IN_FULL = 2
# The share of a guess that a plan tends to make good.
SOBER = 0.6
# A once-a-game action waits for a gain this large.
WORTH_A_SURPRISE = 1.0


class GreedyBot:
    def __init__(self, random: Random) -> None:
        self._random = random

    def decide(self, view: State, decision: Decision) -> AnyMove | Reply:
        if decision.question:
            return Reply(answers.pick(Position(view, decision.seat), decision.question))
        top = view.stack[-1]
        if isinstance(top, Deploying):
            return setting_up.deploy(view, decision.seat, self._random)
        if isinstance(top, Placing):
            return setting_up.place(view, top, self._random)
        if isinstance(top, Adjusting):
            return Ready()
        return _act(Position(view, decision.seat))


def _act(position: Position) -> AnyMove:
    state = position.state
    top = state.stack[-1]
    if isinstance(top, Activation):
        if state.models[top.model].side != position.side:
            return plans.astray(position, top) or End()
        pays_to_run = any(ability.running_activations for ability in state.models[top.model].card.abilities)
        plan = plans.best(position, top, _Queue(position).spare if pays_to_run else 0.0)
        if plan and plan.gain > 0:
            return plan.move
        if top.extra:
            return End()
    queue = _Queue(position)
    # The phase ends by itself with the last activation, so a fight that needs orders is called before that.
    fight = next((each for each in blows.captures(position) if not queue.has_plans(each.model)), None)
    return fight or _interjection(position) or queue.pave_the_way() or queue.lead() or queue.next_move() or End()


class _Queue:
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

    def next_move(self) -> AnyMove | None:
        chosen = Plan(0.0, End())
        for count, activation in enumerate(self._waiting):
            cost = max(1, self._costs[activation.model])
            if chosen.gain > (0 if count >= PLANNED_IN_FULL else SOBER * self._hopes[activation.model] / cost):
                break
            plan = plans.best(self._position, activation, self.spare)
            if plan and plan.gain / cost > chosen.gain:
                chosen = plan._replace(gain=plan.gain / cost)
        return chosen.move if chosen.gain > 0 else None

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


def _interjection(position: Position) -> AnyMove | None:
    """An "any moment" rule that declares no gain is tried on a copy, and judged by the activation that it grants."""
    state, now = position.state, act.phase(position.state)
    for model, deed in deeds.interjections(state, position.side):
        if deed.refusal:
            continue
        move = Interject(model.id, deed.id)
        if deed.gain != NOTHING or deed.anyway != NOTHING:
            if chores.declared(position, model, deed) > 0:
                return move
            continue
        if model.side != position.side or not model.playing or (now and act.ready(state, model, now.left)):
            continue
        if urgency.guess(position, model) < WORTH_A_SURPRISE:
            continue
        trial = state.copy()
        play(deeds.interject(trial, position.side, move), SeededDice(0))
        granted = trial.stack[-1]
        if isinstance(granted, Activation) and granted.extra and granted.side == position.side:
            plan = plans.best(position.on(trial), granted)
            if plan and plan.gain >= WORTH_A_SURPRISE:
                return move
    return None
