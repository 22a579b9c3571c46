"""Tunes a bot's weights by play against greedy, and prints them for `skirmish/bots/weights.py`.

python benchmarks/tune.py greedy|search [--rounds 3] [--games 1400] [--seed 0] [--budget N]

In each game every weight is at random some way above or below where it stands. A regression of the outcome on
those choices, and on the luck of the dice, says which way each should go, and it goes as far as the evidence
bears. The search is tuned on a small budget, since its games would otherwise take ten times as long.
"""

import argparse
from collections.abc import Sequence
from dataclasses import fields
from functools import partial
from typing import Any

import numpy as np
from parts.bouts import FIRST_TUNING_SEED, Bout, bout, in_parallel
from parts.tuning import believed, nudges, outcome

from timescoop.engine.records import replace
from timescoop.skirmish.bots.greedy import GreedyBot
from timescoop.skirmish.bots.search import SearchBot
from timescoop.skirmish.bots.weights import GREEDY, SEARCH, Weights

# How far a weight is tried either way, and the gain in score for which it is moved that far.
STRIDE, WORTH_A_STRIDE = 1.7, 0.025
# On a smaller budget, the search plans no reply.
LEAST_FOR_REPLIES = 10


def moved(weights: Weights, names: Sequence[str], strides: Sequence[float]) -> Weights:
    changes: dict[str, Any] = {
        name: float(f"{getattr(weights, name) * STRIDE**by:.2g}") for name, by in zip(names, strides, strict=True)
    }
    return replace(weights, **changes)


def trial(weights: Weights, names: Sequence[str], budget: int | None, seed: int) -> Bout:
    tried = moved(weights, names, nudges(names, seed))
    if budget is None:
        return bout(partial(GreedyBot, weights=tried), seed)
    return bout(partial(SearchBot, weights=tried, budget=budget), seed)


def effects(bouts: Sequence[Bout], choices: Sequence[Sequence[int]]) -> tuple[list[float], float, float]:
    """What a stride up in each weight adds to the score, the standard error of those, and the score less luck."""
    seats = np.array([f"{each.scenario}/{each.seat}" for each in bouts])
    scenarios, luck = np.array([each.scenario for each in bouts]), np.array([each.luck for each in bouts])
    chance = np.hstack([luck * (scenarios == each)[:, None] for each in np.unique(scenarios)])
    causes = np.hstack((choices, chance, seats[:, None] == np.unique(seats)))
    outcomes = np.array([[outcome(each), each.score] for each in bouts])
    found = np.linalg.lstsq(causes, outcomes)[0]
    error = float(np.std((outcomes - causes @ found)[:, 0]) / np.sqrt(len(bouts) - len(found)))
    return found[: len(choices[0]), 0].tolist(), error, float(found[-len(np.unique(seats)) :, 1].mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("bot", choices=("greedy", "search"))
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--games", type=int, default=1400, help="games in each round")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--budget", type=int, default=4, help="the search's, while it is tuned")
    parser.add_argument("--workers", type=int)
    asked = parser.parse_args()
    weights, budget = (GREEDY, None) if asked.bot == "greedy" else (SEARCH, asked.budget)
    names = [each.name for each in fields(weights) if getattr(weights, each.name)]
    if budget is not None and budget < LEAST_FOR_REPLIES:
        names.remove("reply")
    for round in range(asked.rounds):
        first = FIRST_TUNING_SEED + abs(asked.seed) + round * asked.games
        seeds = range(first, first + asked.games)
        bouts = list(in_parallel(partial(trial, weights, names, budget), seeds, asked.workers))
        gains, error, score = effects(bouts, [nudges(names, seed) for seed in seeds])
        print(f"Round {round + 1}: {score:.1%}, in {np.mean([each.turns for each in bouts]):.1f} turns.")
        print(", ".join(f"{name} {gain:+.1%}" for name, gain in zip(names, gains, strict=True)), f"(each ±{error:.1%})")
        likely = [believed(gain, error) for gain in gains]
        weights = moved(weights, names, np.clip(np.array(likely) / WORTH_A_STRIDE, -1, 1).tolist())
        print(weights, flush=True)


if __name__ == "__main__":
    main()
