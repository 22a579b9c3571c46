"""Printing, for people and for scripts. No text is ever read as markup."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fractions import Fraction

    from rich.console import Console
    from rich.text import Text

    from timescoop.engine.events import Modifier

_BAR_WIDTH = 30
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


def percent(chance: Fraction) -> str:
    """What is possible never shows as 0%, nor what is uncertain as 100%."""
    if chance in (0, 1):
        return f"{chance * 100}%"
    shown = f"{float(chance):.1%}"
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(shown, shown)


def bar(chance: Fraction) -> str:
    block = "█" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"
    return block * round(chance * _BAR_WIDTH)


def modifiers_text(modifiers: Iterable[Modifier]) -> str:
    return ", ".join(f"{each.amount:+} {each.because}" for each in modifiers)


def _console() -> Console:
    from rich.console import Console

    return Console(markup=False, emoji=False, highlight=False, width=None if sys.stdout.isatty() else _PIPE_WIDTH)
