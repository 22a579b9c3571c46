"""Printing, for people and for scripts. No text is ever read as markup."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from timescoop.engine.charts import Row, bar, exactly, percent

if TYPE_CHECKING:
    from fractions import Fraction

    from rich.console import Console
    from rich.text import Text

# In a pipe a row stays on one line, so that grep finds all of it.
_PIPE_WIDTH = 10_000


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def say(text: str | Text = "", style: str | None = None, end: str = "\n") -> None:
    _console().print(text, style=style, end=end, soft_wrap=True)


def print_paragraph(text: str | Text, style: str | None = None) -> None:
    """Wrapped between words on a terminal."""
    _console().print(text, style=style)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]], numbers: Sequence[int] = ()) -> None:
    """`numbers` are the columns to align on the right. With blank headings there is no heading row."""
    from rich.table import Table

    table = Table(box=None, pad_edge=False, show_header=any(headings))
    for index, heading in enumerate(headings):
        table.add_column(heading, justify="right" if index in numbers else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(str, row))
    console = _console()
    with console.capture() as captured:
        console.print(table)
    for line in captured.get().splitlines():
        print(line.rstrip())


def print_chances(rows: Sequence[Row]) -> None:
    headings = "Outcome", "Chance", "Exactly" if any(exactly(row.chance) for row in rows) else "", ""
    print_table(headings, [(label, *chance_cells(chance)) for label, chance in rows], numbers=(1, 2))


def chance_cells(chance: Fraction | float) -> tuple[str, str, str]:
    return percent(chance), exactly(chance), bar(chance)


def _console() -> Console:
    from rich.console import Console

    return Console(markup=False, emoji=False, highlight=False, width=None if sys.stdout.isatty() else _PIPE_WIDTH)
