"""The opponent that looks ahead. Its budget is counted in plans weighed, and never in time, so that seeds repeat.

It plans more of its models in full than greedy does, on a reading of the table that takes in the phases to come.
It then makes the best model's likeliest moves by the rules, and plans the enemy's reply to each.
"""

from collections.abc import Callable, Iterable
from functools import partial
from random import Random

from timescoop.skirmish.board.measure import INCH, apart
from timescoop.skirmish.bots import endgame, plans, playbook
from timescoop.skirmish.bots.foresight import Foresight
from timescoop.skirmish.bots.greedy import GreedyBot
from timescoop.skirmish.bots.moving import Outing
from timescoop.skirmish.bots.plans import NO_PLAN, Plan
from timescoop.skirmish.bots.position import Position
from timescoop.skirmish.bots.replies import Replies
from timescoop.skirmish.bots.waiting import Queue
from timescoop.skirmish.bots.weights import SEARCH, Weights
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.moves import AnyMove, End, Interject, Move
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import deeds

USUAL_BUDGET, DEEP_BUDGET = 75, 1800
# A plan is twice the work on a table of this many models.
CROWD = 40
# The share of the budget that goes on choosing a model.
FOR_CHOOSING = 0.2
# Moves that end nearer together than this are much the same.
ELSEWHERE, LEAST_MOVES = 3 * INCH // 2, 6

# The last phase of a game is played out at least this often.
LEAST_PLAYOUTS, PLANS_A_PLAYOUT = 9, 20
# Replies are tried on one more drawing of the secrets for each so many plans.
PLANS_A_TABLE = 400


class SearchBot(GreedyBot):
    def __init__(
        self,
        random: Random,
        weights: Weights = SEARCH,
        budget: int = USUAL_BUDGET,
        tactics: Callable[[str, str], playbook.Tactics] = playbook.tactics,
    ) -> None:
        super().__init__(random, weights)
        self._budget, self._tactics = budget, tactics

    def _read(self, view: State, side: str) -> Position:
        return Foresight(view, side, self._tactics(view.battle.scenario.id, side).applied_to(self._weights))

    def _layouts(self, view: State, side: str) -> tuple[str, ...]:
        return self._tactics(view.battle.scenario.id, side).layouts

    def _next(self, position: Position, queue: Queue) -> AnyMove:
        """Time is called as late in the phase as it can be, when most of the dice have fallen."""
        state, side, now = position.state, position.side, act.phase(position.state)
        offered = (Interject(model.id, deed.id) for model, deed in deeds.interjections(state, side) if not deed.refusal)
        calls = [each for each in offered if endgame.calls_time(state, side, each)]
        move = self._best(position, queue, held_back=calls)
        if calls and (isinstance(move, End) or not now or now.left <= 1):
            playouts = max(LEAST_PLAYOUTS, round(self._plans(position) / PLANS_A_PLAYOUT))
            return calls[0] if endgame.pays(state, side, calls[0], playouts, self._random) else move
        return move

    def _begin(self, position: Position, queue: Queue) -> AnyMove | None:
        led = queue.lead()
        if isinstance(led, Move):
            return self._go_on(position, Activation(position.side, led.model), queue.spare) or led
        if led:
            return led
        for activation in queue.keenest(max(2, round(FOR_CHOOSING * self._plans(position)))):
            if move := self._go_on(position, activation, queue.spare):
                return move
        return None

    def _go_on(self, position: Position, activation: Activation, spare: float) -> AnyMove | None:
        found = plans.weighed(position, activation, spare)
        first = _best_of(found.plans)
        if first is NO_PLAN:
            return None
        # Where it ends up is decided with its last action.
        if found.outing is None or (not _is_a_stride(first) and first.actions < activation.actions):
            return first.move
        staying = _best_of(each for each in found.plans if not _is_a_stride(each))
        chosen = self._played_out(position, activation, found.outing, staying)
        return None if isinstance(chosen, End) else chosen

    def _played_out(self, position: Position, activation: Activation, outing: Outing, staying: Plan) -> AnyMove:
        """The best of staying and of several unlike moves, once the enemy's replies to each are counted."""
        assert isinstance(position, Foresight)
        left, model = (1 - FOR_CHOOSING) * self._plans(position), position.state.models[activation.model]
        foes = round(left**0.3)
        moves = _unlike(outing, max(LEAST_MOVES, round(left / (foes + 1))), ELSEWHERE)
        if not moves:
            return staying.move
        ranked = sorted((staying, *map(Plan, outing.exactly(moves), moves)), key=lambda plan: -plan.gain)
        tables = max(1, round(left / PLANS_A_TABLE))
        best, replies = ranked[0], Replies(position, model, moves, foes, tables, self._random)
        ranked = ranked[: int(left / replies.plans_each)] if replies.plans_each else ranked[:1]
        if len(ranked) < 2 or not self._weights.reply:
            return best.move
        weight = self._weights.reply * position.wariness * position.enemy_phases
        surprises = replies.surprises([plan.move for plan in ranked])
        return max(zip(ranked, surprises, strict=True), key=lambda each: each[0].gain - weight * each[1])[0].move

    def _plans(self, position: Position) -> float:
        """How many the budget buys on this table."""
        return self._budget / (1 + (len(position.force) + len(position.foes)) / CROWD)


LEVELS: dict[str, Callable[[Random], GreedyBot]] = {
    "greedy": GreedyBot,
    "search": SearchBot,
    "deep": partial(SearchBot, budget=DEEP_BUDGET),
}


def _best_of(found: Iterable[Plan]) -> Plan:
    return max((NO_PLAN, *found), key=lambda plan: plan.gain)


def _is_a_stride(plan: Plan) -> bool:
    return isinstance(plan.move, Move) and not (plan.move.leave or plan.move.prone)


def _unlike(outing: Outing, most: int, away: int) -> list[Move]:
    found: list[Move] = []
    for _, move in outing.best():
        if all(each.run != move.run or apart(each.to, move.to) >= away for each in found):
            found.append(move)
        if len(found) == most:
            break
    return found
