"""Plays thousands of checked games, to find crashes, stalls, fallbacks, broken invariants and rules that never fire.

Each game is added to the --out file as it ends, so a run can be stopped, reported on with --report, or taken up with
--resume. It exits with 1 if anything was wrong. Naming any of the four counts sets the others to 0.
"""

import argparse
import json
import multiprocessing
import os
import signal
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from parts.soak_game import Job, Record, games_to_cover, play
from parts.soak_report import REPLAY, report, unused

from timescoop.engine.errors import Refusal
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.free.schema import FREE_BATTLE
from timescoop.skirmish.game import SKIRMISH

COUNTS = {
    "greedy": (200, "games of each scenario, greedy against greedy"),
    "random": (200, "games of each scenario, random against random"),
    "mixed": (200, "games of each scenario, greedy against random, half from each seat"),
    "free": (1000, "free battles of random forces"),
}
_FREE_SEATS = (("greedy",), ("greedy", "random"), ("random",), ("random", "greedy"), ("greedy",))


def jobs(scenarios: Sequence[str], counts: dict[str, int], first: int) -> list[Job]:
    """Interleaved, so that any part of a run is a fair sample of it."""
    rows = [[Job(FREE_BATTLE, first + n, _FREE_SEATS[(first + n) % 5]) for n in range(counts["free"])]]
    for id in scenarios:
        rows += [[Job(id, first + n, (bot,)) for n in range(counts[bot])] for bot in ("greedy", "random")]
        rows += [[Job(id, first + n, ("greedy", "random")[:: (-1) ** n]) for n in range(counts["mixed"])]]
    return [job for _, job in sorted((index / len(row), job) for row in rows for index, job in enumerate(row))]


def played(todo: Sequence[Job], workers: int) -> Iterator[Record]:
    SKIRMISH.warm_up()
    if workers <= 1:
        yield from map(play, todo)
        return
    with multiprocessing.Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN), maxtasksperchild=200) as pool:
        yield from pool.imap_unordered(play, todo)


def read(path: Path) -> list[Record]:
    """A last line that was cut short is left out."""
    return [Record(**json.loads(line)) for line in path.read_text("utf-8").split("\n")[:-1]]


def soak(todo: Sequence[Job], asked: argparse.Namespace) -> list[Record]:
    records = read(asked.out) if asked.resume and asked.out.exists() else []
    done, start = {each.job for each in records}, time.monotonic()
    seen: set[tuple[str, str]] = set()
    with asked.out.open("w", encoding="utf-8") as out, suppress(KeyboardInterrupt):
        print("".join(f"{json.dumps(asdict(each))}\n" for each in records), end="", file=out, flush=True)
        for record in played([job for job in todo if str(job) not in done], asked.workers):
            records.append(record)
            print(json.dumps(asdict(record)), file=out, flush=True)
            for sort, kind, detail in (each for each in record.faults if each[:2] not in seen):
                print(f"{sort}: {kind}: {detail}\n    {REPLAY} {record.job}", file=sys.stderr)
                seen.add((sort, kind))
            if len(records) % 100 == 0:
                print(f"{len(records)} of {len(todo)} games", file=sys.stderr)
            if asked.minutes and time.monotonic() - start > 60 * asked.minutes:
                break
    return records


def job_named(text: str) -> Job:
    scenario, seed, players = text.split(":")
    if not set(players.split(",")) <= set(SKIRMISH.bots):
        raise ValueError
    return Job(scenario, int(seed), tuple(players.split(",")))


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--scenario", action="append", metavar="ID", help=f"only this one, or {FREE_BATTLE}; repeatable"
    )
    for name, (count, text) in COUNTS.items():
        parser.add_argument(f"--{name}", type=int, metavar="N", help=f"{text} ({count})")
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed")
    parser.add_argument("--workers", type=int, default=os.cpu_count(), metavar="N", help="processes (one a core)")
    parser.add_argument("--minutes", type=float, help="stop after about this long")
    parser.add_argument("--out", type=Path, default=Path(tempfile.gettempdir(), "timescoop-soak.jsonl"), metavar="FILE")
    parser.add_argument("--resume", action="store_true", help="keep the games in --out, and play the rest")
    parser.add_argument("--report", action="store_true", help="play nothing, and report on the games in --out")
    parser.add_argument("--replay", type=job_named, metavar="SCENARIO:SEED:BOTS", help="one game, with its log")
    return parser.parse_args()


def main() -> int:
    asked = arguments()
    if asked.replay:
        record = play(asked.replay, narrate=True)
        print("".join(f"\n{sort}: {kind}: {detail}" for sort, kind, detail in record.faults) or "\nNo fault.")
        return bool(record.faults)
    given = {name: getattr(asked, name) for name in COUNTS}
    everything = all(count is None for count in given.values())
    counts = {name: COUNTS[name][0] if everything else count or 0 for name, count in given.items()}
    names = asked.scenario or [*library().scenarios, FREE_BATTLE]
    counts["free"] *= FREE_BATTLE in names or not everything
    todo = jobs([library().scenario(each).id for each in names if each != FREE_BATTLE], counts, asked.seed)
    records = read(asked.out) if asked.report else soak(todo, asked)
    report(records)
    print(f"\nEach game is a line of {asked.out}")
    # So many seeds running hold one whole lap of the cast, wherever they start.
    if sum(each.scenario == FREE_BATTLE for each in records) >= 2 * games_to_cover() and unused(records):
        print("The free battles did not use every model and vehicle.")
        return 1
    return any(each.faults for each in records)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (Refusal, OSError) as trouble:
        sys.exit(str(trouble))
