"""Finds how the search should lean in each seat of each scenario, by play against greedy.

python benchmarks/tune_playbook.py [--games 2800] [--seed 0] [--budget 4] [--bouts FILE] [--write]

In each game every leaning is at random a long way up or down. For each seat, a regression of the outcome on those
choices, the layout and the luck of the dice says which way each should go. Most such effects are small, so each is
shrunk by how much of their spread chance would explain. Games are kept in --bouts, and are not played twice.
"""

import argparse
import json
import tempfile
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import tomli_w
from parts.bouts import FIRST_TUNING_SEED, Bout, bout, in_parallel
from parts.tuning import believed, nudges, outcome

from timescoop.skirmish.bots.playbook import FITTED, LEANINGS, Tactics
from timescoop.skirmish.bots.search import SearchBot

STRIDES = dict.fromkeys(LEANINGS, 2.0) | {"wary": 2.5, "hunting": 3.0, "spreading": 3.0}
# A leaning goes a whole stride for a gain in score of this much. A layout is dropped for a loss of this much.
WORTH_A_STRIDE, WORTH_DROPPING = 0.035, 0.02
Played = tuple[int, Bout]


def trial(budget: int, seed: int) -> Played:
    leanings = {name: STRIDES[name] ** by for name, by in zip(STRIDES, nudges(list(STRIDES), seed), strict=True)}
    return seed, bout(partial(SearchBot, budget=budget, tactics=lambda scenario, side: Tactics(leanings)), seed)


def play(seeds: Iterable[int], budget: int, path: Path, workers: int | None) -> list[Played]:
    lines = path.read_text("utf-8").split("\n")[:-1] if path.exists() else []
    known = {seed: Bout(*fields) for seed, fields in map(json.loads, lines)}
    with path.open("a", encoding="utf-8") as out:
        for seed, found in in_parallel(partial(trial, budget), [each for each in seeds if each not in known], workers):
            known[seed] = found
            print(json.dumps([seed, found._replace(seconds=[])]), file=out, flush=True)
    return list(known.items())


def effects(games: Sequence[Played]) -> tuple[dict[str, float], float]:
    """For one seat: what a stride up in each leaning adds to the score, and each layout, with their standard error."""
    layouts = sorted({each.layout for _, each in games})
    causes = np.array(
        [[*nudges(list(STRIDES), seed), *(each.layout == name for name in layouts), *each.luck] for seed, each in games]
    )
    outcomes = np.array([outcome(each) for _, each in games])
    found = np.linalg.lstsq(causes, outcomes)[0]
    error = float(np.std(outcomes - causes @ found) / np.sqrt(len(games) - len(found)))
    found[len(STRIDES) :] -= found[len(STRIDES) :][: len(layouts)].mean()
    return dict(zip((*STRIDES, *layouts), found.tolist(), strict=False)), error


def entry(gains: dict[str, float], error: float) -> dict[str, Any]:
    steps = {name: float(np.clip(believed(gains[name], error) / WORTH_A_STRIDE, -1, 1)) for name in STRIDES}
    found: dict[str, Any] = {name: round(STRIDES[name] ** by, 2) for name, by in steps.items() if abs(by) >= 0.1}
    layouts = {name: believed(gain, error) for name, gain in gains.items() if name not in STRIDES}
    kept = [name for name, gain in layouts.items() if gain > max(layouts.values()) - WORTH_DROPPING]
    return found | ({"layouts": kept} if len(kept) < len(layouts) else {})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=2800)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--budget", type=int, default=4, help="the search's, while it is tuned")
    parser.add_argument("--workers", type=int)
    parser.add_argument("--bouts", type=Path, default=Path(tempfile.gettempdir(), "timescoop-bouts.jsonl"))
    parser.add_argument("--write", action="store_true", help=f"save what it finds in {FITTED.name}")
    asked = parser.parse_args()
    first = FIRST_TUNING_SEED + abs(asked.seed)
    games = play(range(first, first + asked.games), asked.budget, asked.bouts, asked.workers)
    book: dict[str, dict[str, Any]] = {}
    for scenario, seat in sorted({(each.scenario, each.seat) for _, each in games}):
        gains, error = effects([game for game in games if (game[1].scenario, game[1].seat) == (scenario, seat)])
        print(f"{scenario}, {seat}:", *(f"{name} {gain:+.1%}," for name, gain in gains.items()), f"each ±{error:.1%}")
        book.setdefault(scenario, {})[seat] = entry(gains, error)
    if asked.write:
        heading = f"# Written by benchmarks/tune_playbook.py, from {len(games):,} games.\n"
        FITTED.write_text(heading + tomli_w.dumps(book), "utf-8")


if __name__ == "__main__":
    main()
