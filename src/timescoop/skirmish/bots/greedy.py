"""The greedy opponent. It plays whatever gains most now, in victory points, and remembers nothing between decisions."""

from collections.abc import Container, Iterator
from random import Random

from timescoop.engine.decisions import Decision, Reply
from timescoop.engine.dice import SeededDice
from timescoop.engine.game import Reason
from timescoop.engine.run import play
from timescoop.skirmish.bots import answers, blows, chores, plans, reasons, setting_up, urgency
from timescoop.skirmish.bots.errands import cost_of_running
from timescoop.skirmish.bots.position import Position
from timescoop.skirmish.bots.waiting import Queue
from timescoop.skirmish.bots.weights import GREEDY, Weights
from timescoop.skirmish.plugins.offers import NOTHING
from timescoop.skirmish.position.frames import Activation, Adjusting, Deploying, Placing
from timescoop.skirmish.position.moves import AnyMove, End, Interject, Ready
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import deeds

PLANNED_IN_FULL = 2


class GreedyBot:
    def __init__(self, random: Random, weights: Weights = GREEDY) -> None:
        self._random, self._weights = random, weights

    def decide(self, view: State, decision: Decision) -> AnyMove | Reply:
        if decision.question:
            return Reply(answers.pick(self._read(view, decision.seat), decision.question))
        return self.move(view, decision.seat)

    def move(self, view: State, side: str) -> AnyMove:
        top = view.stack[-1]
        if isinstance(top, Deploying):
            return setting_up.deploy(view, side, self._layouts(view, side), self._random)
        if isinstance(top, Placing):
            return setting_up.place(view, top, self._random)
        if isinstance(top, Adjusting):
            return Ready()
        return self._act(self._read(view, side))

    def explain(self, view: State, decision: Decision, move: AnyMove | Reply) -> Reason:
        return reasons.reason(self._read(view, decision.seat), decision, move)

    def _read(self, view: State, side: str) -> Position:
        return Position(view, side, self._weights)

    def _layouts(self, view: State, side: str) -> tuple[str, ...]:
        """Those that it likes best, if any."""
        return ()

    def _go_on(self, position: Position, activation: Activation, spare: float) -> AnyMove | None:
        """The next move of a model that has begun, if it has one worth making."""
        plan = plans.best(position, activation, spare)
        return plan.move if plan and plan.gain > 0 else None

    def _begin(self, position: Position, queue: Queue) -> AnyMove | None:
        """The first move of whichever model is to act next."""
        return queue.lead() or queue.next_move(PLANNED_IN_FULL)

    def _act(self, position: Position) -> AnyMove:
        state = position.state
        top = state.stack[-1]
        if isinstance(top, Activation):
            if state.models[top.model].side != position.side:
                return plans.astray(position, top) or End()
            spare = Queue(position).spare if cost_of_running(state.models[top.model]) else 0.0
            if move := self._go_on(position, top, spare):
                return move
            if top.extra:
                return End()
        queue = Queue(position)
        # The phase ends by itself with the last activation, so a fight that needs orders is called before that.
        fight = next((each for each in blows.captures(position) if not queue.has_plans(each.model)), None)
        return fight or self._next(position, queue)

    def _next(self, position: Position, queue: Queue) -> AnyMove:
        """What to do when no activation is open."""
        return self._best(position, queue)

    def _best(self, position: Position, queue: Queue, held_back: Container[Interject] = ()) -> AnyMove:
        sudden = (each for each in _interjections(position) if each not in held_back)
        return next(sudden, None) or queue.pave_the_way() or self._begin(position, queue) or End()


def _interjections(position: Position) -> Iterator[Interject]:
    """Those worth making. An "any moment" rule that declares no gain is judged by the activation that it grants."""
    state, now = position.state, act.phase(position.state)
    for model, deed in deeds.interjections(state, position.side):
        if deed.refusal:
            continue
        move = Interject(model.id, deed.id)
        if deed.gain != NOTHING or deed.anyway != NOTHING:
            if chores.declared(position, model, deed) > 0:
                yield move
            continue
        if model.side != position.side or not model.playing or (now and act.ready(state, model, now.left)):
            continue
        if urgency.guess(position, model) < position.weights.surprise:
            continue
        trial = state.copy()
        play(deeds.interject(trial, position.side, move), SeededDice(0))
        granted = trial.stack[-1]
        if isinstance(granted, Activation) and granted.extra and granted.side == position.side:
            plan = plans.best(position.on(trial), granted)
            if plan and plan.gain >= position.weights.surprise:
                yield move
