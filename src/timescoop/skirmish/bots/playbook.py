"""How the search leans in each seat of the book's scenarios, as `benchmarks/tune_playbook.py` found by play."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from timescoop.engine.records import record, replace
from timescoop.skirmish.bots.weights import Weights

FITTED = Path(__file__).with_name("playbook.toml")
# The weights that each leaning scales.
LEANINGS = {
    "wary": ("caution", "exposure", "bunching", "screening"),
    "hunting": ("hunting", "poise"),
    "racing": ("racing",),
    "chasing": ("chasing", "denied"),
    "brawling": ("brawling",),
    "guarding": ("dearness",),
    "dutiful": ("chores",),
    "spreading": ("quarter",),
}


@record
class Tactics:
    """`layouts` names those that it deploys in, or none for any."""

    leanings: Mapping[str, float]
    layouts: tuple[str, ...] = ()

    def applied_to(self, weights: Weights) -> Weights:
        scaled: dict[str, Any] = {
            name: getattr(weights, name) * by for leaning, by in self.leanings.items() for name in LEANINGS[leaning]
        }
        return replace(weights, **scaled)


def tactics(scenario: str, side: str) -> Tactics:
    found = _playbook().get(scenario, {}).get(side, {})
    return Tactics({name: found[name] for name in LEANINGS if name in found}, tuple(found.get("layouts", ())))


@cache
def _playbook() -> dict[str, Any]:
    return tomllib.loads(FITTED.read_text("utf-8"))
