"""1,000 TIME LORD fights of four against four, as "How dangerous is this?" plays them, beside a bare loop.

    python benchmarks/fights.py

The peer knows one fight only, rifles against rifles at range 1, with its numbers written in and no log. So it is a
floor for the time, and an independent check on the answer. Exits with 1 if any line-up's median is over 5 seconds,
or the two differ by more than chance would explain.
"""

import sys
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import median
from time import perf_counter
from typing import Any

from timescoop.engine.dice import SeededDice
from timescoop.engine.events import REFEREE
from timescoop.engine.match import Match
from timescoop.timelord.game import TIMELORD

FIGHTS, RUNS, MOST_SECONDS, MOST_TURNS = 1000, 5, 5, 20
RIFLEMAN = {"name": "Rifleman", "control": 4, "strength": 4, "weapons": [{"like": "Rifle", "spares": 9}]}
PARTY = [{"like": name, "side": "party"} for name in ("Fourth Doctor", "Leela", "Brigadier", "Harry Sullivan")]
LINE_UPS: dict[str, list[dict[str, Any]]] = {
    "rifles against rifles": [
        {"sheet": RIFLEMAN, "count": 4, "side": "party", "area": "4"},
        {"sheet": RIFLEMAN, "count": 4, "area": "5"},
    ],
    "a party against guards": [*PARTY, {"like": "four guards"}],
    "a party against Daleks": [*PARTY, {"like": "four Daleks"}],
    "UNIT against Cybermen": [{"like": "four UNIT soldiers", "side": "party"}, {"like": "four Cybermen"}],
}


def ours(additions: list[dict[str, Any]]) -> Any:
    match = Match(TIMELORD, TIMELORD.start(TIMELORD.prepare({})), SeededDice(0))
    for addition in additions:
        match.play(REFEREE, match.read_move({"kind": "add", **addition}))
    return TIMELORD.explain(match.state, REFEREE, {"kind": "danger", "fights": FIGHTS})


@dataclass(eq=False)
class Rifleman:
    wounds: int = 0
    shots: int = 6
    out: bool = False


def bare_fight(random: Random) -> int:
    """How many of the eight die. A rifle's 5 Wounds always overcome Strength 4, and 9 Wounds kill."""

    def beats(gap: int) -> bool:
        return abs(random.randrange(6) - random.randrange(6)) > gap

    sides = [[Rifleman() for _ in range(4)] for _ in range(2)]
    for _ in range(MOST_TURNS):
        up = [[each for each in side if not each.out] for side in sides]
        if not all(up):
            break
        aims = {each: up[1 - n][place % len(up[1 - n])] for n in (0, 1) for place, each in enumerate(up[n])}
        # Attack 4 against Size 3 and range 1, and Control 4 more if the target is evading this shooter.
        hit = [target for each, target in aims.items() if each.shots and beats(4 if aims[target] is each else 0)]
        for each in aims:
            each.shots = each.shots - 1 if each.shots else 6
        for each in (*sides[0], *sides[1]):
            each.wounds += 5 * hit.count(each)
            each.out = each in hit or (each.out and not (each.wounds <= 8 and beats(each.wounds - 4)))
    return sum(each.wounds > 8 for side in sides for each in side)


def main() -> int:
    print(
        f"{FIGHTS:,} fights of four against four\n{'line-up':24} {'turns':>5} {'dead':>5} {'median, s':>8} {'worst':>7}"
    )
    passed, dead = True, []
    for name, additions in LINE_UPS.items():
        times = []
        for _ in range(RUNS):
            start = perf_counter()
            danger = ours(additions)
            times.append(perf_counter() - start)
        seconds = median(times)
        dead.append(sum(risk.killed.p for risk in danger.risks))
        print(f"{name:24} {danger.turns:5.1f} {dead[-1]:5.2f} {seconds:8.2f} {max(times):8.2f}")
        passed &= danger.fights == FIGHTS and seconds <= MOST_SECONDS
    random, start = Random(0), perf_counter()
    deaths = [bare_fight(random) for _ in range(FIGHTS)]
    seconds, mean = perf_counter() - start, sum(deaths) / FIGHTS
    error = sqrt(2 * sum((each - mean) ** 2 for each in deaths)) / FIGHTS
    print(f"{'the bare loop, rifles':24} {'':5} {mean:5.2f} {seconds:8.2f}")
    print(f"The two rifle fights differ by {abs(mean - dead[0]) / error:.1f} standard errors.")
    return 0 if passed and abs(mean - dead[0]) < 4 * error else 1


if __name__ == "__main__":
    sys.exit(main())
