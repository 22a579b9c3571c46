"""Twilight: 2000, 2nd edition, by Frank Chadwick: the D10 system. docs/library.md describes these names."""

from timescoop.engine.errors import Refusal
from timescoop.twilight.api import Odds, Rolled, Task, character, contest, odds, party, roll, tasks
from timescoop.twilight.sheet import Sheet

__all__ = ["Odds", "Refusal", "Rolled", "Sheet", "Task", "character", "contest", "odds", "party", "roll", "tasks"]
