"""One bot against greedy, on every scenario in turn and from each seat, for tuning and for measuring."""

import gc
import multiprocessing
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from random import Random
from typing import NamedTuple, TypeVar

from parts.timing import TimedBot
from timescoop.engine.bots import FALLBACK_RULE, bot_stream, play_out
from timescoop.engine.dice import SeededDice
from timescoop.engine.events import Event
from timescoop.engine.game import Bot
from timescoop.engine.match import Match
from timescoop.engine.records import replace
from timescoop.engine.rerolls import AGAIN
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.forecasts import advantage
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import deployment

# Tuning uses no seed below this, and measuring none above.
FIRST_TUNING_SEED = 1_000_000
# These are played as anyone's own scenario would be, with no tuning.
EXAMPLES = ("kettle-lane", "quarry-road")
A = TypeVar("A")
T = TypeVar("T")


class Bout(NamedTuple):
    """`score` is 1 for a win and a half for a draw, and `standing` its share of the advantage as the game ended.

    `luck` is how much better than expected its dice fell than the enemy's, by kind of roll.
    """

    scenario: str
    seat: str
    layout: str
    score: float
    standing: float
    turns: int
    fallbacks: int
    luck: tuple[float, ...]
    seconds: list[float]


def bout(make: Callable[[Random], Bot], seed: int) -> Bout:
    """Each run of 14 seeds has each of the book's scenarios once from each seat."""
    scenarios = [each for each in library().scenarios if each not in EXAMPLES]
    scenario = scenarios[seed // 2 % len(scenarios)]
    match = Match(SKIRMISH, _start(scenario).copy(), SeededDice(seed))
    seat = list(match.state.sides)[seed % 2]
    ours = TimedBot(make(bot_stream(seed, seat)))
    greedy = {each: SKIRMISH.bots["greedy"](bot_stream(seed, each)) for each in match.state.sides}
    events = play_out(match, greedy | {seat: ours})
    assert match.result is not None
    score = 0.5 if match.result.winner is None else float(match.result.winner == seat)
    standing = advantage.shares(replace(match.state, result=None))[seat]
    fallbacks = sum(each.rule == FALLBACK_RULE for each in events)
    layout = deployment.layouts(match.state, seat)[match.state.sides[seat].layout]
    return Bout(scenario, seat, layout, score, standing, match.state.turn, fallbacks, _luck(events, seat), ours.seconds)


def in_parallel(work: Callable[[A], T], jobs: Iterable[A], workers: int | None) -> Iterator[T]:
    gc.set_threshold(50_000)
    SKIRMISH.warm_up()
    with multiprocessing.Pool(workers) as pool:
        yield from pool.imap(work, jobs)


@cache
def _start(scenario: str) -> State:
    return SKIRMISH.start(SKIRMISH.prepare({"scenario": scenario}))


def _luck(events: list[Event], seat: str) -> tuple[float, ...]:
    """Early dice count for more, since the late ones often fall when the game is decided."""
    found: dict[str, float] = dict.fromkeys(("initiative", "to wound", "to hit", ""), 0.0)
    turn = 0
    for event in events:
        turn = (event.facts or {}).get("turn", turn)
        if event.fortune and event.thrown:
            swing = (event.fortune.got - event.fortune.expected) * event.fortune.weight * 0.9**turn
            why = event.thrown.why.removesuffix(AGAIN)
            found[why if why in found else ""] += swing if event.thrown.seat == seat else -swing
    return tuple(found.values())
