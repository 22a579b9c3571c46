"""How much room a finished game takes, in the store and as an export. It exits with 1 if one takes 1 MB or more.

Greedy plays both sides. A game's share of the store is how much the file grows, indexes and slack included.
"""

import argparse
import statistics
import sys

from parts.rehearsal import hall_in, let_bots_play, scenarios
from serving import print_table, scratch_folder

from timescoop.engine.events import REFEREE
from timescoop.tables.exporting import export

TARGET_BYTES = 1_000_000


def measure(scenario: str, sides: list[str], seed: int) -> tuple[int, int, int]:
    """A game's steps, and its bytes in the store and in an export."""
    with scratch_folder() as folder:
        with hall_in(folder) as hall:
            file = hall.store.path
        empty = file.stat().st_size
        with hall_in(folder) as hall:
            table = hall.create("skirmish", {"scenario": scenario}, dict.fromkeys(sides, "greedy"), seed)
            let_bots_play(table)
            assert table.match.result
            exported = export(hall, table.id, REFEREE).content
        # Closing the store has moved its write-ahead log into the file.
        return table.number, file.stat().st_size - empty, len(exported)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5, help="of each scenario")
    games, rows, largest = parser.parse_args().games, [], 0
    for scenario, sides in scenarios().items():
        steps, *sizes = zip(*(measure(scenario, sides, seed) for seed in range(games)), strict=True)
        kilobytes = (f"{statistics.median(each) / 1000:.0f} / {max(each) / 1000:.0f} kB" for each in sizes)
        rows.append([f"`{scenario}`", f"{statistics.median(steps):.0f} / {max(steps)}", *kilobytes])
        largest = max(largest, *map(max, sizes))
    print_table(["scenario", "moves", "in the store", "as an export"], *rows)
    print(f"\nEach is the median and the largest of {games} games.")
    return largest >= TARGET_BYTES


if __name__ == "__main__":
    sys.exit(main())
