"""Fits points values to simulated free battles, and tests them on pairings that the fit never saw.

python benchmarks/fit_points.py [--rounds 3] [--games 1000] [--tests 400] [--battles FILE] [--write]

A force's cost is the sum of its models', and the first force is taken to win with the chance
logistic(k * log(its cost / the other's)). Each round pairs forces that the last round's prices call about even,
since a foregone conclusion teaches nothing. Battles are added to --battles as they end, and are not played twice.
"""

import argparse
import json
import math
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import tomli_w
from parts.bouts import in_parallel
from parts.pairings import Cost, Pairing, cards, everyone, fight, pairing

from timescoop.engine.estimates import Estimate
from timescoop.skirmish.points.prices import FITTED, Tariff
from timescoop.skirmish.points.traits import traits

Battle = dict[str, Any]
# Lanchester's square law.
GUESS = Tariff({"attack": 0.5, "toughness": 0.5}, {})
# How far, as a log, a weight and a knack are expected to stray from the guess.
WEIGHT_SPREAD, KNACK_SPREAD = 0.3, 0.25
ROUND_SEEDS, TEST_SEED = 100_000, 9_000_000
LEAD = 1.25
# In the end no merit may make a model cheaper, however little greedy makes of it.
LEAST_WEIGHT, MAY_CHEAPEN = 0.02, ("vehicle", "unique", "alien")


def fit(battles: Sequence[Battle], least: float = -math.inf) -> Tariff:
    """By Gauss-Newton. A battle counts by who won, and as much again by how many of each side were left."""
    sides = [cards(battle[side]) for battle in battles for side in ("first", "second")]
    kinds = list(dict.fromkeys(card for side in sides for card in side))
    names, profiles = list(traits(kinds[0])), everyone()
    columns = np.array([[*traits(card).values(), *(card.profile.name == each for each in profiles)] for card in kinds])
    counts = np.array([[side.count(card) for card in kinds] for side in sides], dtype=np.float64)
    outcomes = np.array([(each["score"] + (1 + each["left"][0] - each["left"][1]) / 2) / 2 for each in battles])
    prior = np.array([*(GUESS.weights.get(name, 0) for name in names), *[0] * len(profiles), 2])
    stiffness = np.array([*[WEIGHT_SPREAD] * len(names), *[KNACK_SPREAD] * len(profiles), 2]) ** -2.0
    found = prior.copy()
    for step in range(120 if least > -math.inf else 60):
        for index, name in enumerate(names) if step >= 40 else ():
            if name not in MAY_CHEAPEN and found[index] < least:
                prior[index], stiffness[index] = least, 1e9
        costs = counts * np.exp(columns @ found[:-1])
        logs, slopes = np.log(costs.sum(axis=1)), costs @ columns / costs.sum(axis=1, keepdims=True)
        ratios = logs[::2] - logs[1::2]
        chances = 1 / (1 + np.exp(-found[-1] * ratios))
        jacobian = np.column_stack((found[-1] * (slopes[::2] - slopes[1::2]), ratios))
        # A graded outcome says more than a bare win, by as much as it strays less than a coin's toss would.
        trust = np.mean(chances * (1 - chances)) / np.mean((outcomes - chances) ** 2)
        curvature = trust * (jacobian.T * (chances * (1 - chances))) @ jacobian + np.diag(stiffness)
        found += np.linalg.solve(curvature, trust * jacobian.T @ (outcomes - chances) - stiffness * (found - prior)) / 2
    fitted = np.round(found, 3).tolist()
    return Tariff(dict(zip(names, fitted, strict=False)), dict(zip(profiles, fitted[len(names) :], strict=False)))


def for_fitting(round: int, prices: Tariff) -> Iterator[Pairing]:
    """Each profile in turn is a star."""
    stars = everyone()
    for seed in count(round * ROUND_SEEDS):
        random = Random(seed)
        budget = random.uniform(35, 90)
        pair = stars[seed % len(stars)], random.choice(stars)
        if found := pairing(seed, pair, prices.exact, (budget, budget * math.exp(random.gauss(0, 0.2))), 0.15):
            yield found


def for_testing(
    first_seed: int, cost: Cost, budgets: tuple[float, float], seen: set[frozenset[str]]
) -> Iterator[Pairing]:
    """The first force has a quarter more than the second, to within 2%."""
    for seed in count(first_seed):
        random = Random(seed)
        budget = random.uniform(*budgets)
        found = pairing(seed, random.sample(everyone(), 2), cost, (budget * LEAD, budget), 0.02)
        if found and frozenset(found[:2]) not in seen:
            yield found


def keeper(path: Path, workers: int | None) -> Callable[[Iterable[Pairing]], list[Battle]]:
    lines = path.read_text("utf-8").split("\n")[:-1] if path.exists() else []
    known = {Pairing(each["first"], each["second"], each["seed"]): each for each in map(json.loads, lines)}

    def played(pairs: Iterable[Pairing]) -> list[Battle]:
        wanted = list(pairs)
        new = [each for each in wanted if each not in known]
        with path.open("a", encoding="utf-8") as out:
            for pair, battle in zip(new, in_parallel(fight, new, workers), strict=True):
                if battle:
                    known[pair] = battle
                    print(json.dumps(battle), file=out, flush=True)
        return [known[each] for each in wanted if each in known]

    return played


def report(what: str, battles: Sequence[Battle]) -> None:
    wins, draws = (sum(each["score"] == score for each in battles) for score in (1, 0.5))
    rate = Estimate.of(wins, len(battles))
    print(f"{what} wins {rate.p:.1%} ({rate.low:.1%} to {rate.high:.1%}), and draws {draws}, of {len(battles)}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--games", type=int, default=1000, help="battles in each round")
    parser.add_argument("--tests", type=int, default=400, help="battles for each way of counting")
    parser.add_argument("--workers", type=int)
    parser.add_argument("--battles", type=Path, default=Path(tempfile.gettempdir(), "timescoop-battles.jsonl"))
    parser.add_argument("--write", action="store_true", help=f"save the prices in {FITTED.name}")
    asked = parser.parse_args()
    played, prices, battles = keeper(asked.battles, asked.workers), GUESS, list[Battle]()
    for round in range(asked.rounds):
        battles += played(islice(for_fitting(round, prices), asked.games))
        prices = fit(battles)
        print(f"After {len(battles)} battles: {prices.weights}", flush=True)
    prices = fit(battles, LEAST_WEIGHT)
    if asked.write:
        written = tomli_w.dumps({"weights": dict(prices.weights), "knacks": dict(prices.knacks)})
        FITTED.write_text(f"# Written by benchmarks/fit_points.py, from {len(battles):,} battles.\n{written}", "utf-8")
    seen = {frozenset((each["first"], each["second"])) for each in battles}
    ways: dict[str, tuple[Cost, tuple[float, float]]] = {
        "points": (prices.price, (60, 140)),
        "points by the formula alone": (Tariff(prices.weights, {}).price, (60, 140)),
        "models": (lambda card: 1, (4, 9)),
    }
    for number, (name, (cost, budgets)) in enumerate(ways.items()) if asked.tests else ():
        pairs = for_testing(TEST_SEED + number * ROUND_SEEDS, cost, budgets, seen)
        report(f"The side with 25% more {name}", played(islice(pairs, asked.tests)))


if __name__ == "__main__":
    main()
