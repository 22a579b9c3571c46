"""Computer players: one that follows the solver, and one that follows a rule of thumb."""

from collections import Counter
from random import Random
from typing import Any

from timescoop.challenge import advice, planning
from timescoop.challenge.moves import DiceMove, Discard, GiveUp, Recruit, Reroll, Travel
from timescoop.challenge.rules import pool, rerolls, turn
from timescoop.challenge.solver.chances import Solved, TooLarge
from timescoop.challenge.state import State
from timescoop.challenge.symbols import SIDES, Pool
from timescoop.engine.decisions import Decision


class Thumb:
    """How a sensible person plays. It never misses a finish by changes, and never rolls a die that matches.

    It takes the pool with the most needed faces. It spends icons first, on the dice likeliest to help. Then it
    discards if it is three symbols short and can spare a die, and otherwise spends tokens, and discards last of all.
    """

    def __init__(self, random: Random | None = None) -> None:
        pass

    def decide(self, view: State, decision: Decision) -> Any:
        if view.phase == "travel":
            return Travel(to=min(range(len(view.offers)), key=lambda number: _danger(view, number)))
        if view.phase == "pool":
            return max(pool.pools(view), key=lambda each: (_promise(view, each.dice), -each.cost)).move
        if view.phase == "roll":
            return thumb_move(view)
        return next(decision.options()).move


class Best(Thumb):
    """The greatest chance in each Adventure. It picks destinations as Thumb does, since those lie beyond it."""

    def decide(self, view: State, decision: Decision) -> Any:
        try:
            if view.phase == "recruit":
                moves: list[Recruit] = [option.move for option in decision.options()]
                # A Companion never lowers the chance, so only where there is a choice of them is it worked out.
                return moves[0] if len(moves) <= 2 else max(moves[:-1], key=lambda m: planning.recruiting(view, m))
            if view.phase == "pool":
                return planning.pools(view)[0].move
            if view.phase == "roll":
                return next((each.move for each in advice.ranked(view)), GiveUp())
        except TooLarge:
            pass
        return super().decide(view, decision)


def thumb_move(state: State) -> DiceMove:
    final = state.copy()
    final.changed = True
    if finishes := advice.finishing(Solved(final)):
        return min(finishes, key=lambda each: (-each.chance, each.idle, each.tokens)).move
    legal = list(rerolls.legal(state))
    helpful = [move for move in legal if isinstance(move, Reroll) and _gain(state, move)]
    best = max(helpful, key=lambda move: (move.icon is not None, _gain(state, move)), default=None)
    can_discard = Discard() in legal and len(state.dice) > len(state.need)
    if best and (best.icon or not can_discard or len(state.missing) <= 2):
        return best
    return Discard() if can_discard else GiveUp()


def _gain(state: State, move: Reroll) -> int:
    """The faces that would help, or 0 if a matched symbol would be given up."""
    short = state.missing
    if len(state.missing_without(move.dice)) > len(short):
        return 0
    return sum(face in short for number in move.dice for face in state.faces[state.dice[number].colour])


def _promise(state: State, dice: Pool) -> float:
    """The needed symbols that one roll would show on average, counting none beyond what is needed."""
    faces = Counter(face for colour in dice.elements() for face in state.faces[colour])
    return sum(min(faces[symbol], needed * SIDES) for symbol, needed in Counter(state.need).items()) / SIDES


def _danger(state: State, number: int) -> int:
    stop = state.offers[number]
    return len(turn.challenge_at(state, stop)) + state.daleks_at(stop)
