"""Writes the fixture of today's format of the lab's file: `python -m tests.formats.lab`. It replaces none."""

from pathlib import Path

from tests.lab.trying import SETUP, study
from timescoop.lab import crews, notebook, running

if __name__ == "__main__":
    book = notebook.Notebook(None)
    id = book.begin(study(4, against={"setup": SETUP, "changes": {"Sea Devils": 3}}))
    with crews.alone() as crew:
        running.run(book, id, crew, lambda played: played < 5)
    book.read("VACUUM INTO ?", str(Path(__file__).with_name(f"lab-{len(notebook.MIGRATIONS)}.sqlite3")))
