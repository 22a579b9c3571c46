"""How long the quick commands take from start to finish. It exits with 1 if one takes 0.4 s or more.

The peers are Python doing nothing, and the least Typer program. Each round runs every line once, so that all meet the
same load. The target is judged by processor time, which a busy machine disturbs less than it does the clock.
"""

import argparse
import os
import resource
import shlex
import statistics
import subprocess
import sys
from functools import partial
from pathlib import Path

from parts.timing import timed
from serving import print_table, scratch_folder

TARGET_SECONDS = 0.4
TYPER_PROGRAM = "import typer\ndef main(name: str): print(name)\ntyper.run(main)"
PEERS = {"`python -c pass`": ["-c", "pass"], "a Typer program of one command": ["-c", TYPER_PROGRAM, "Liz"]}
COMMANDS = (
    "--help",
    'skirmish odds "UNIT Soldier" Auton',
    "timelord odds --ability 4 --difficulty 5",
    "challenge solve --dice black=4,green=2 --need science=2,cunning",
    'twilight odds "Average: Mechanic" --asset mechanic=4',
)
# Whoever has made something in the workshop has it opened by every command that takes content.
OWN_WORK = b'[[variants]]\nname = "Veteran"\nof = "UNIT Soldier"\n'


def measure(arguments: list[str], data: Path, typed: bytes = b"") -> tuple[float, float]:
    """Its processor time, and its time by the clock."""
    # An installed Timescoop is compiled once.
    variables = os.environ | {"TIMESCOOP_DATA": str(data), "PYTHONDONTWRITEBYTECODE": ""}
    start = partial(subprocess.run, [sys.executable, *arguments], env=variables, input=typed, check=True)
    before = _children_seconds()
    clock, _ = timed(lambda: start(stdout=subprocess.DEVNULL))
    return _children_seconds() - before, clock


def _children_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--workshop", action="store_true", help="with a work of one's own in the workshop")
    asked = parser.parse_args()
    lines = PEERS | {f"`timescoop {each}`": ["-m", "timescoop", *shlex.split(each)] for each in COMMANDS}
    with scratch_folder() as data:
        if asked.workshop:
            measure(["-m", "timescoop", "packs", "import", "-"], data, OWN_WORK)
        # The first round only compiles, and fills the disk's cache.
        _, *rounds = ([measure(each, data) for each in lines.values()] for _ in range(asked.rounds + 1))
    rows, slowest = [], 0.0
    for name, times in zip(lines, zip(*rounds, strict=True), strict=True):
        processor, clock = map(statistics.median, zip(*times, strict=True))
        rows.append([name, f"{processor * 1000:.0f} ms", f"{clock * 1000:.0f} ms"])
        slowest = max(slowest, processor)
    print_table(["what is run", "processor time", "by the clock"], *rows)
    print(f"\nEach is the median of {asked.rounds} runs.")
    return slowest >= TARGET_SECONDS


if __name__ == "__main__":
    sys.exit(main())
