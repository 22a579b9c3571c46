"""The greedy opponent. It plays whatever gains most now, in victory points, and remembers nothing between decisions."""

from random import Random

from timescoop.engine.decisions import Decision, Reply
from timescoop.engine.events import Event
from timescoop.skirmish import options
from timescoop.skirmish.abilities.general import NEAR
from timescoop.skirmish.bots import answers, plans, setting_up, urgency
from timescoop.skirmish.bots.plans import Plan
from timescoop.skirmish.bots.position import Position
from timescoop.skirmish.frames import Activation, Adjusting, Deploying, Placing
from timescoop.skirmish.measure import within
from timescoop.skirmish.moves import AnyMove, End, Interject, Pose, Ready
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import contact, deeds, survey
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
    waiting = [each for each in options.actors(state, position.side) if not act.is_open(state, each)]
    hopes = {each.model: urgency.guess(position, state.models[each.model]) for each in waiting}
    waiting.sort(key=lambda each: -hopes[each.model])
    now = act.phase(state)
    paying = [hopes[each.model] for each in waiting if act.LED not in state.models[each.model].marks]
    # What the last activation would otherwise be spent on.
    spare = SOBER * paying[now.left - 1] if now and 0 < now.left <= len(paying) else 0.0
    if isinstance(top, Activation):
        plan = plans.best(position, top, spare)
        if plan and plan.gain > 0:
            return plan.move
        if top.extra:
            return End()
    return (
        _surprise(position) or _lead(position, waiting, hopes) or _next_model(position, waiting, hopes, spare) or End()
    )


def _next_model(position: Position, waiting: list[Activation], hopes: dict[str, float], spare: float) -> AnyMove | None:
    chosen = Plan(0.0, End())
    for count, activation in enumerate(waiting):
        if chosen.gain > (0 if count >= PLANNED_IN_FULL else SOBER * hopes[activation.model]):
            break
        plan = plans.best(position, activation, spare)
        if plan and plan.gain > chosen.gain:
            chosen = plan
    return chosen.move if chosen.gain > 0 else None


def _lead(position: Position, waiting: list[Activation], hopes: dict[str, float]) -> AnyMove | None:
    """A Leader goes first while it has someone to bring along, even if it has nothing to do but turn."""
    state = position.state
    unled = [each for each in waiting if act.LED not in state.models[each.model].marks]
    for activation in unled:
        leader = state.models[activation.model]
        if not leader.card.has("Leader") or contact.engaged_with(state, leader):
            continue
        if any(hopes[each.model] > 0 and _could_follow(leader, state.models[each.model]) for each in unled):
            plan = plans.best(position, activation)
            if plan and plan.gain > 0:
                return plan.move
            if leader.card.move:
                return Pose(leader.id, survey.natural_facing(state, leader, leader.facing))
    return None


def _could_follow(leader: Model, friend: Model) -> bool:
    led = all(ability.may_lead(leader, friend, ()) for ability in leader.card.abilities)
    return friend is not leader and led and within(leader, friend, NEAR)


def _surprise(position: Position) -> AnyMove | None:
    """An "any moment" rule is tried on a copy, and judged by the activation that it grants."""
    state, now = position.state, act.phase(position.state)
    for model, deed in deeds.interjections(state, position.side):
        if (now and act.ready(state, model, now.left)) or urgency.guess(position, model) < WORTH_A_SURPRISE:
            continue
        trial = state.copy()
        for request in deeds.interject(trial, position.side, Interject(model.id, deed.id)):
            if not isinstance(request, Event):
                break
        granted = trial.stack[-1]
        if isinstance(granted, Activation) and granted.extra:
            plan = plans.best(Position(trial, position.side), granted)
            if plan and plan.gain >= WORTH_A_SURPRISE:
                return Interject(model.id, deed.id)
    return None
