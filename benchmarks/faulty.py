"""Timescoop with a fault put in, to show that kills.py finds it: `faulty.py FAULT serve ... --data FOLDER`."""

import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from timescoop.cli import main
from timescoop.tables.table import Table

fault, store = sys.argv.pop(1), Path(sys.argv[-1], "games.sqlite3")
if fault == "lossy" and store.exists():
    # As if each game's last step had been acknowledged before it was committed.
    with closing(sqlite3.connect(store)) as db, db:
        db.execute("DELETE FROM steps WHERE (game_id, number) IN (SELECT game_id, max(number) FROM steps GROUP BY 1)")
if fault == "doubling":
    # A request is taken whatever seq it answers.
    patch.object(Table, "need_to_play").start()
main()
