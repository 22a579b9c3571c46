"""Sheets and additions to the book, as people save them."""

import re
from dataclasses import dataclass, field

from timescoop.engine.content_files import decoded, parsed
from timescoop.twilight.book import Book
from timescoop.twilight.catalogue import Additions
from timescoop.twilight.files import spreadsheets, toml
from timescoop.twilight.sheet import Sheet


@dataclass(frozen=True, slots=True)
class Read:
    """`remarks` tell of whatever was not simply taken as it stood."""

    sheets: tuple[Sheet, ...]
    additions: Additions = field(default_factory=Additions)
    remarks: tuple[str, ...] = ()


def read_file(book: Book, saved: bytes, name: str) -> Read:
    """TOML or CSV. Where the name does not say which, the text does."""
    is_csv = name.lower().endswith((".csv", ".tsv"))
    if name.lower().endswith(".toml") or (not is_csv and re.search(r"(?im)^\s*(game|name)\s*=", decoded(saved[:9999]))):
        additions, sheets = toml.contents(book, parsed(saved, name))
        return Read(sheets, additions)
    sheets, remarks = spreadsheets.read_party(book, saved, name)
    return Read(sheets, remarks=remarks)
