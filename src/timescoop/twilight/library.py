"""The built-in book and the sample squad, with a user's own files. Both go through the same loader."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from timescoop.engine.content import Fault
from timescoop.engine.content_files import TomlFile, opened
from timescoop.engine.loading import Loader
from timescoop.engine.names import key
from timescoop.twilight.book import Book
from timescoop.twilight.catalogue import Additions
from timescoop.twilight.files.toml import GAME, contents
from timescoop.twilight.sheet import Sheet

CONTENT = Path(__file__).parent / "content"
# The other games' files have "weapons" and "characters" too.
_OUR_KEYS = ("skills", "languages", "tasks", "conditions")


@dataclass(frozen=True, slots=True)
class Library:
    """`own` is the part of the book that is the user's. `cast` is by name."""

    book: Book
    own: Additions
    cast: dict[str, Sheet]

    def adding(self, files: Sequence[TomlFile]) -> "Library":
        book, own, cast = self.book, self.own, dict(self.cast)
        for file in sorted(files, key=_rank):
            additions, sheets = contents(book, file)
            book, own = book.adding(additions), own.joined(additions)
            for number, sheet in enumerate(sheets):
                if key(sheet.name) in map(key, cast):
                    cause = f"there is already a character called {sheet.name}. Rename this one."
                    raise file.refusal(Fault((), cause, ("characters", number) if "characters" in file.data else ()))
                cast[sheet.name] = sheet
        return Library(book, own, cast)


def _rank(file: TomlFile) -> int:
    """Skills are read before tasks, and sheets last, so that each may use what any file adds."""
    kinds = [*Additions.model_fields]
    held = (index for index, kind in enumerate(kinds) if kind in file.data and "name" not in file.data)
    return next(held, len(kinds))


@lru_cache(maxsize=50)
def book_with(own: Additions) -> Book:
    return _built_in().book.adding(own)


@cache
def _built_in() -> Library:
    whole = Library(Book(Additions()), Additions(), {}).adding(list(map(opened, sorted(CONTENT.glob("*.toml")))))
    return Library(whole.book, Additions(), whole.cast)


library = Loader(GAME, lambda files: _built_in().adding(files) if files else _built_in(), _OUR_KEYS)
