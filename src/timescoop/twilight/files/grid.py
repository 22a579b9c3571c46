"""The cells of a spreadsheet that was saved as text, however it was saved."""

import csv
import io
import re
from collections.abc import Callable
from dataclasses import dataclass

from timescoop.engine.content_files import MOST_BYTES, decoded
from timescoop.engine.errors import BadInput
from timescoop.engine.sheets import FORMULA

MOST_COLUMNS = 500
_SEPARATORS = ",;\t|"
# A title and a few notes may stand before the headings.
_MOST_ROWS_BEFORE = 20
_END = "The end"


@dataclass(frozen=True, slots=True)
class Cell:
    """`place` is as a spreadsheet gives it: C4."""

    text: str
    place: str


def read_grid(saved: bytes, name: str, score: Callable[[list[str]], int]) -> list[list[Cell]]:
    """The headings, and the rows under them. They are those that `score` best, across the sheet or down it."""
    if len(saved) > MOST_BYTES:
        raise BadInput(f"{name} is too large.", f"The limit is {MOST_BYTES:,} bytes.")
    text = decoded(saved)
    if saved.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")) or "\0" in text:
        raise BadInput(f"{name} is not a text file.", "In the spreadsheet, choose Save As or Download, and then CSV.")
    top_score, found, parted_by = 0, list[list[Cell]](), ","
    for separator in _SEPARATORS:
        rows = _rows(text, separator, name)
        for grid in (rows, list(map(list, zip(*rows, strict=True)))):
            for index, row in enumerate(grid[:_MOST_ROWS_BEFORE]):
                if (its_score := score([cell.text for cell in row])) > top_score:
                    top_score, found, parted_by = its_score, grid[index:], separator
    if found:
        _need_closed_quotes(text, parted_by, name)
    return found


def _need_closed_quotes(text: str, separator: str, name: str) -> None:
    """An open quotation mark takes in the rest of the file, and so an extra line too."""
    last = _rows(f"{text}\n{_END}", separator, name)[-1]
    if last[0].text != _END:
        place = next(cell.place for cell in last if cell.text.endswith(_END))
        raise BadInput(f"In {name}, cell {place} never ends.", "Close the quotation mark that it begins with.")


def _rows(text: str, separator: str, name: str) -> list[list[Cell]]:
    """Blank ones are left out, and short ones filled."""
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    try:
        rows = [(number, row) for number, row in enumerate(reader, 1) if "".join(row).strip()]
    except csv.Error:
        raise BadInput(f"{name} has a cell that never ends.", "Look for a quotation mark that is not closed.") from None
    width = max((index + 1 for _, row in rows for index, each in enumerate(row) if each.strip()), default=0)
    if max(width, len(rows) - 1) > MOST_COLUMNS:
        raise BadInput(f"{name} is too large.", f"The limit is {MOST_COLUMNS} rows and {MOST_COLUMNS} columns.")
    letters = list(map(_letters, range(width)))
    return [
        [Cell(_plain(each), f"{letter}{number}") for letter, each in zip(letters, [*row, *[""] * width], strict=False)]
        for number, row in rows
    ]


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _plain(text: str) -> str:
    text = text.strip()
    return text[1:] if re.match(f"'({FORMULA}|[0-9]+$)", text) else text
