"""Twilight: 2000: the odds of a race beside icepool, and a table after years of play beside a new one.

    python benchmarks/twilight.py

Exits with 1 if the two disagree on any chance.
"""

import sys
from fractions import Fraction
from functools import cache, partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import icepool
from parts.timing import timed
from pydantic_core import to_json

from timescoop import twilight
from timescoop.engine.events import REFEREE
from timescoop.tables import showing
from timescoop.tables.hall import Hall
from timescoop.tables.store import Store
from timescoop.tables.table import Table

RACES = [(2, 4), (3, 5, 6), (1, 2, 7, 9), (2, 3, 5, 8, 9), (1, 2, 3, 4, 5, 6, 7, 8, 9, 10)]
MOST_FOR_ICEPOOL = 5
EVENINGS = 300


def by_icepool(targets: tuple[int, ...]) -> tuple[Fraction, ...]:
    @cache
    def race(running: tuple[int, ...]) -> Any:
        def winner(*faces: int) -> Any:
            margins = [targets[who] - face for who, face in zip(running, faces, strict=True)]
            best = max(margins)
            ahead = tuple(who for who, margin in zip(running, margins, strict=True) if margin == best)
            return ahead[0] if len(ahead) == 1 else icepool.Reroll if ahead == running else race(ahead)

        return icepool.map(winner, *[icepool.d10] * len(running), star=False)

    places = tuple(range(len(targets)))
    return tuple(map(race(places).probability, places))


def races() -> bool:
    print(f"A race, from cold\n{'runners':>7} {'ours, ms':>9} {'icepool':>9}")
    twilight.tasks()
    agreed = True
    for targets in RACES:
        seconds, ours = timed(partial(twilight.contest, "Average: Agility", *targets, race=True))
        agreed &= sum(ours) == 1
        peer = "not run"
        if len(targets) <= MOST_FOR_ICEPOOL:
            their_seconds, theirs = timed(partial(by_icepool, targets))
            agreed &= theirs == ours
            peer = f"{1000 * their_seconds:.1f}"
        print(f"{len(targets):7} {1000 * seconds:9.1f} {peer:>9}")
    return agreed


def play(table: Table, move: dict[str, Any]) -> None:
    table.play(REFEREE, table.seq(REFEREE), move)
    showing.status(table, REFEREE, options=False)


def measure(table: Table) -> None:
    roll = {"kind": "call", "who": ["Tomasz Wrona"], "task": "lock-cell", "how": "roll"}
    rank = {"kind": "rank", "task": "lock-cell", "conditions": ["No lockpicks"]}
    times = [
        1000 * median(timed(work)[0] for _ in range(21))
        for work in (partial(play, table, roll), partial(showing.explain, table, REFEREE, rank))
    ]
    state = table.match.state
    lines, size = sum(len(each.ledger) for each in state.party()), len(to_json(table.game.write_state(state)))
    print(f"{state.evening - 1:8} {lines:12,} {size // 1000:5} {times[0]:9.1f} {times[1]:9.1f}")


def campaign() -> None:
    print(f"\nThe sample squad\n{'evenings':>8} {'ledger lines':>12} {'kB':>5} {'roll, ms':>9} {'rank, ms':>9}")
    names = [each.name for each in twilight.party()]
    with TemporaryDirectory() as folder:
        store = Store(Path(folder))
        table = Hall(store).create("twilight", {"party": [{"character": each} for each in names]}, {REFEREE: "human"})
        measure(table)
        for evening in range(1, EVENINGS + 1):
            awards = [{"who": each, "play": True, "firefight": True, "feat": True} for each in names]
            play(table, {"kind": "awards", "awards": awards})
            if evening in (50, EVENINGS):
                measure(table)
        store.close()


if __name__ == "__main__":
    agreed = races()
    campaign()
    sys.exit(0 if agreed else 1)
