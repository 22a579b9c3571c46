"""The dice challenge's solver: its speed and memory beside a plain search, and its advice beside a rule of thumb.

    python benchmarks/challenge.py [GAMES]

Exits with 1 if a target is missed, the peer gets another chance, or the advice does not win as often as it says.
"""

import argparse
import resource
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import product
from math import ceil, sqrt
from statistics import median

from parts import challenge_peer
from parts.timing import timed

from timescoop.challenge import advice, planning
from timescoop.challenge.bots import thumb_move
from timescoop.challenge.game import CHALLENGE
from timescoop.challenge.moves import DiceMove, GiveUp
from timescoop.challenge.rules import flow, outcome
from timescoop.challenge.rules.throws import throw
from timescoop.challenge.solver import chances
from timescoop.challenge.state import SEAT, State
from timescoop.challenge.symbols import COLOURS, SYMBOLS
from timescoop.challenge.typed import Table
from timescoop.engine.dice import SeededDice
from timescoop.engine.run import hurry

COLD_SECONDS, LATER_SECONDS, POOL_SECONDS, MOST_MB = 0.25, 0.02, 2, 300
REROLLS = ("black", "2"), ("green", "any"), ("blue", "1"), ("red", "all")
CHANGES = ("green", "diplomacy"), ("blue", "science")
EXAMPLE = ["cunning", "cunning", "science", "tactics", "diplomacy", "strength"]
FULL = Table(EXAMPLE, 5, [":".join(each) for each in REROLLS], [":".join(each) for each in CHANGES])
TABLES = FULL, replace(FULL, need=SYMBOLS)
POOLS = [dict[str, int](zip(COLOURS, each, strict=True)) for each in product(range(1, 6), repeat=4) if sum(each) == 8]
EVEN = {"black": 2, "green": 2, "blue": 2, "red": 2}
CONTESTS = {
    "4 re-rolls, 2 changes, 5 tokens": (FULL, EVEN),
    "the book's example, 2 tokens": (
        Table(EXAMPLE, 2, cards=["Eleventh Doctor", "Amy Pond"]),
        {"black": 3, "green": 2, "blue": 2, "red": 1},
    ),
    "7 symbols, 3 re-rolls, 4 tokens": (
        Table([*EXAMPLE, "science"], 4, cards=["Fifth Doctor", "Nyssa", "Rebel Scout"]),
        {"black": 2, "green": 1, "blue": 3, "red": 2},
    ),
}


def peak_mb() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def best_move(state: State) -> DiceMove:
    return next((each.move for each in advice.ranked(state)), GiveUp())


def won(start: State, policy: Callable[[State], DiceMove], seed: int) -> bool:
    state, dice = start.copy(), SeededDice(seed)
    hurry(throw(state, range(len(state.dice)), "first roll"), dice)
    while state.phase == "roll":
        hurry(flow.apply(state, GiveUp() if outcome.is_settled(state) else policy(state)), dice)
    return not state.missing


def report(what: str, times: list[float], most: float | None) -> bool:
    """The 99th percentile is judged, since Python's collector now and then stops everything for some 40 ms."""
    slow = sorted(times)[ceil(0.99 * len(times)) - 1]
    figures = " ".join(f"{each * 1000:8,.1f}" for each in (median(times), slow, max(times), *filter(None, [most])))
    print(f"{what:34} {len(times):6,} {figures}")
    return most is None or slow <= most


def speed() -> bool:
    cold, later, pools = [], list[float](), []

    def as_the_page_asks(state: State) -> DiceMove:
        later.append(timed(lambda: CHALLENGE.explain(state, SEAT, {"kind": "advice"}))[0])
        return best_move(state)

    for table, pool in product(TABLES, POOLS):
        state = table.rolling(pool)
        chances.forget()
        cold.append(timed(partial(advice.by_tokens, state))[0])
        for seed in range(10):
            won(state, as_the_page_asks, seed)
    for table, daleks in product(TABLES, (0, 1)):
        state = table.gathering("black=6,green=2,blue=1,red=1", ["blue", "green", "red", "red"], daleks)
        chances.forget()
        seconds, found = timed(partial(planning.pools, state))
        pools.append(seconds)
        print(f"{len(found)} pools are weighed in {seconds:.2f} s.")
    exact = [timed(partial(chances.exactly, table.rolling(EVEN)))[0] for table in TABLES]
    print(f"\n{'in ms':34} {'runs':>6} {'median':>8} {'99%':>8} {'worst':>8} {'target':>8}")
    lines = [
        report("cold, with every token's worth", cold, COLD_SECONDS),
        report("later advice", later, LATER_SECONDS),
        report("the best pool", pools, POOL_SECONDS),
        report("an exact fraction", exact, None),
    ]
    print(f"Peak memory: {peak_mb():.0f} MB.")
    return all(lines)


def largest() -> bool:
    """A position just inside the solver's limit."""
    rerolls = [f"{colour}:{dice}" for colour in COLOURS for dice in (1, "all")]
    seconds, _ = timed(partial(advice.by_tokens, replace(TABLES[1], sonic=4, rerolls=rerolls).rolling(EVEN)))
    print(f"Near the limit, with 8 different re-roll icons: {seconds:.1f} s, and a peak of {peak_mb():.0f} MB.")
    return peak_mb() < MOST_MB


def beside_the_peer() -> bool:
    chances.forget()
    ours, said = timed(chances.Solved(FULL.rolling(EVEN)).chance)
    theirs, found = timed(partial(challenge_peer.chance, EVEN, EXAMPLE, REROLLS, CHANGES, 5))
    print(f"\nThe solver gives {said:.12f} in {ours:.3f} s.")
    print(f"The plain search gives {found:.12f} in {theirs:.1f} s, and the peak is now {peak_mb():.0f} MB.")
    return abs(said - found) < 1e-11


def playing(games: int) -> bool:
    print(f"\n{games:,} games each{'':19} {'says':>7} {'wins':>7} {'errors':>7} {'thumb':>7} {'lead':>12}")
    passed = True
    for name, (table, pool) in CONTESTS.items():
        start = table.rolling(pool)
        said = chances.Solved(start).chance()
        pairs = [(won(start, best_move, seed), won(start, thumb_move, seed)) for seed in range(games)]
        best, thumb = (sum(each) / games for each in zip(*pairs, strict=True))
        errors = (best - said) / sqrt(said * (1 - said) / games)
        margin = 1.96 * sqrt((sum(a != b for a, b in pairs) / games - (best - thumb) ** 2) / games)
        print(f"{name:36} {said:7.2%} {best:7.2%} {errors:+7.1f} {thumb:7.2%} {best - thumb:+7.2%} ±{margin:.2%}")
        passed &= abs(errors) < 3
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("games", nargs="?", type=int, default=20_000, help="for each contest with the rule of thumb")
    games = parser.parse_args().games
    return not all([speed(), largest(), playing(games), beside_the_peer()])


if __name__ == "__main__":
    sys.exit(main())
