"""Whether to call time, judged by playing what would be left of the game."""

from random import Random

from timescoop.engine.dice import SeededDice
from timescoop.engine.run import hurry
from timescoop.skirmish.bots.greedy import GreedyBot
from timescoop.skirmish.forecasts import advantage
from timescoop.skirmish.legal import options
from timescoop.skirmish.position import sampling
from timescoop.skirmish.position.moves import Interject
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import deeds, referee, turn, victory


def calls_time(state: State, side: str, move: Interject) -> bool:
    trial = state.copy()
    hurry(deeds.interject(trial, side, move), SeededDice(0))
    return bool(trial.plot.curtain and not state.plot.curtain)


def pays(view: State, side: str, move: Interject, playouts: int, random: Random) -> bool:
    """Whether calling time should score more than playing on, which is taken to be worth a draw at least."""
    if victory.lead(view, side) <= 0:
        return False
    wanted, scored = playouts * max(0.5, advantage.shares(view)[side]), 0.0
    for left in reversed(range(playouts)):
        scored += _score(sampling.filled_in(view, random), side, move, random)
        if scored > wanted or scored + left <= wanted:
            break
    return scored > wanted


def _score(table: State, side: str, move: Interject, random: Random) -> float:
    dice, bot = SeededDice(random.getrandbits(48)), GreedyBot(random)
    hurry(referee.apply(table, side, move), dice)
    while table.result is None:
        if step := turn.next_step(table):
            hurry(step(table), dice)
            continue
        seat = next(each for each in table.sides if options.decision(table, each))
        hurry(referee.apply(table, seat, bot.move(table.seen_by(seat), seat)), dice)
    return 0.5 if table.result.winner is None else float(table.result.winner == side)
