"""CSV that a spreadsheet opens as it was meant."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

# A spreadsheet would run a cell that begins with one of these, unless an apostrophe comes first.
FORMULA = r"'*[=+\-@]"


def write_grid(rows: Iterable[Sequence[object]]) -> str:
    """It begins with the mark by which Excel knows UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows([re.sub(f"^(?={FORMULA})", "'", str(each)) for each in row] for row in rows)
    return "\N{ZERO WIDTH NO-BREAK SPACE}" + text.getvalue()
