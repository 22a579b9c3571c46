"""Cold exact odds for 1, 3 and 15 dice, beside icepool for the same attack.

    python benchmarks/odds.py

Each side starts from the needed rolls with its caches empty, and ends with a fraction for each number of Hits lost.
Imports and content loading are not timed. Exits with 1 if the answers differ or ours is slower.
"""

import sys
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from statistics import median
from time import perf_counter
from typing import Any

import icepool

from timescoop.engine.odds import forget
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.forecasts.duel import Duel, duel

ROUNDS = 501
ATTACKS = (("a Rifle", "Rifle", 1, 1), ("an SMG", "SMG", 1, 3), ("five SMGs", "SMG", 5, 15))
Spread = dict[int, Fraction]


def ours(attack: Duel) -> Callable[[], Spread]:
    forget()
    return lambda: attack.hits_lost


def theirs(dice: int) -> Callable[[], Spread]:
    icepool.math.comb_row_cache.clear()
    # A die keeps its own caches, so a new one is cold.
    return partial(with_icepool, icepool.Die(range(1, 7)), dice)


def with_icepool(d6: Any, dice: int) -> Spread:
    """Each die hits on 4+, gets past Plastic on a 1, and wounds on 4+. An Auton has one Hit.

    It works out one die and then repeats it, which is much faster than rolling the pool stage by stage.
    """
    wounds = (d6 >= 4) & (d6 < 2) & (d6 >= 4)
    lost = (dice @ wounds).clip(max_outcome=1)
    return {hits: lost.probability(hits) for hits in (0, 1)}


def race(*entrants: Callable[[], Callable[[], Spread]]) -> tuple[list[float], bool]:
    """Each one's median in milliseconds, and whether all agreed. They take turns to go first."""
    times: list[list[float]] = [[] for _ in entrants]
    answers = []
    for lap in range(ROUNDS):
        for index, cold in list(enumerate(entrants))[:: -1 if lap % 2 else 1]:
            work = cold()
            start = perf_counter()
            answer = work()
            times[index].append(1000 * (perf_counter() - start))
            answers.append(answer)
    return [median(each) for each in times], all(answer == answers[0] for answer in answers)


def main() -> int:
    print(f"Median of {ROUNDS}, against an Auton, beside icepool {icepool.__version__}")
    print(f"{'attack':10} {'dice':>4} {'ours, ms':>9} {'icepool, ms':>12} {'ratio':>6}  answers")
    passed = True
    for label, weapon, attackers, dice in ATTACKS:
        attack = duel(library(), "UNIT Soldier", "Auton", weapon=weapon, attackers=attackers)
        (mine, peer), agreed = race(partial(ours, attack), partial(theirs, dice))
        print(f"{label:10} {dice:4} {mine:9.3f} {peer:12.3f} {mine / peer:6.2f}  {'equal' if agreed else 'DIFFERENT'}")
        passed &= agreed and mine <= peer
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
