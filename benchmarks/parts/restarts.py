"""Starts one server after another on the same store. It is run with a FAULT and `serve`'s arguments, and starts one for
each line that it reads.

Loading Python's modules takes seconds, so it is done once, here, and each server is forked from this process, which
never opens the store. A FAULT other than "none" is put into the server, to show that kills.py finds it.
"""

import importlib
import os
import sqlite3
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path
from unittest.mock import patch

import psutil
from serving import HERE, Server, port_of, serve, started

from timescoop import cli
from timescoop.skirmish.game import SKIRMISH
from timescoop.tables.table import Table

FAULTS = "none", "lossy", "doubling"


@contextmanager
def restarts(folder: Path, fault: str) -> Iterator[Callable[[], AbstractContextManager[Server]]]:
    """Gives a way to run the next server, which ends by being killed."""

    @contextmanager
    def running() -> Iterator[Server]:
        print(file=parent.stdin, flush=True)
        port = port_of(parent)
        (process,) = psutil.Process(parent.pid).children()
        try:
            yield Server(port, process)
        finally:
            with suppress(psutil.NoSuchProcess):
                process.kill()

    with started(*serve(folder, ("-m", __name__, fault)), cwd=HERE) as parent:
        yield running


def _serve(fault: str, store: Path) -> None:
    if fault == "lossy" and store.exists():
        # As if each game's last step had been acknowledged before it was committed.
        last = "SELECT game_id, max(number) FROM steps WHERE number > 0 GROUP BY game_id"
        with closing(sqlite3.connect(store)) as db, db:
            db.execute(f"DELETE FROM steps WHERE (game_id, number) IN ({last})")
    if fault == "doubling":
        # A request is taken whatever seq it answers.
        patch.object(Table, "need_to_play").start()
    cli.main()


def main() -> None:
    fault = sys.argv.pop(1)
    for module in ("timescoop.cli.app", "timescoop.server.launch"):
        importlib.import_module(module)
    SKIRMISH.lobby()
    SKIRMISH.warm_up()
    while sys.stdin.buffer.readline():
        if not os.fork():
            _serve(fault, Path(sys.argv[-1], "games.sqlite3"))
            return
        # A server that ended by itself has failed, and whoever waits for its link must hear of it.
        if not os.WIFSIGNALED(os.wait()[1]):
            break


if __name__ == "__main__":
    main()
