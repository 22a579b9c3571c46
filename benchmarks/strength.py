"""How a bot scores against greedy, over every scenario, half from each seat, and how long it thinks.

python benchmarks/strength.py [--bot search] [--games 406] [--seed 0]

A draw counts half. These seeds are never used for tuning.
"""

import argparse
import math
import statistics
from functools import partial

from parts.bouts import FIRST_TUNING_SEED, Bout, bout, in_parallel

from timescoop.engine.estimates import Z
from timescoop.skirmish.game import SKIRMISH


def score(bouts: list[Bout]) -> float:
    return statistics.fmean(each.score for each in bouts)


def thinking(bouts: list[Bout]) -> str:
    times = sorted(1000 * seconds for each in bouts for seconds in each.seconds)
    mean, most = statistics.fmean(times), times[len(times) * 19 // 20]
    return f"{mean:.0f} ms a decision, 95th percentile {most:.0f}, slowest {times[-1]:.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--bot", default="search", choices=SKIRMISH.bots)
    parser.add_argument("--games", type=int, default=406, help="best a multiple of twice the number of scenarios")
    parser.add_argument("--seed", type=int, default=0, help="the first game's")
    parser.add_argument("--workers", type=int)
    asked = parser.parse_args()
    if asked.games < 2 or asked.seed + asked.games > FIRST_TUNING_SEED:
        parser.error(f"it takes two games or more, on seeds below {FIRST_TUNING_SEED:,}")
    seeds = range(asked.seed, asked.seed + asked.games)
    bouts = list(in_parallel(partial(bout, SKIRMISH.bots[asked.bot]), seeds, asked.workers))
    for scenario in dict.fromkeys(each.scenario for each in bouts):
        own = [each for each in bouts if each.scenario == scenario]
        seats = (
            f"{score([each for each in own if each.seat == seat]):.0%} as {seat}"
            for seat in sorted({each.seat for each in own})
        )
        turns = statistics.median(each.turns for each in own)
        print(f"{scenario}: {score(own):.0%} ({', '.join(seats)}); {turns:g} turns; {thinking(own)}")
    margin = Z * statistics.stdev(each.score for each in bouts) / math.sqrt(len(bouts))
    fallbacks = sum(each.fallbacks for each in bouts)
    print(f"In all: {score(bouts):.1%} ± {margin:.1%} of {len(bouts)}; {fallbacks} fallbacks; {thinking(bouts)}")


if __name__ == "__main__":
    main()
