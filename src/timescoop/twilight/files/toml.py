"""TOML: one sheet, several, or a referee's own skills and tasks."""

from collections.abc import Sequence
from typing import Annotated, Any

import tomli_w
from pydantic import Field, model_validator

from timescoop.campaign.state import MOST_CHARACTERS
from timescoop.engine.content import Faults
from timescoop.engine.content_files import TomlFile
from timescoop.engine.errors import BadInput
from timescoop.engine.fields import no_repeats
from timescoop.engine.names import key
from timescoop.twilight.additions import checked_additions
from timescoop.twilight.book import Book
from timescoop.twilight.catalogue import Additions
from timescoop.twilight.sheet import Sheet
from timescoop.twilight.sheet_checks import checked_sheet
from timescoop.twilight.skills import ATTRIBUTES, attribute_named

GAME = "twilight"
_ALWAYS_WRITTEN = {"initiative", *map(str.lower, ATTRIBUTES)}


class ContentFile(Additions):
    characters: Annotated[tuple[Sheet, ...], Field(max_length=MOST_CHARACTERS)] = ()

    @model_validator(mode="after")
    def _each_once(self) -> "ContentFile":
        no_repeats((sheet.name for sheet in self.characters), "character", "characters")
        return self


def contents(book: Book, file: TomlFile) -> tuple[Additions, tuple[Sheet, ...]]:
    """What it adds to the book, and its sheets."""
    if file.game not in (None, GAME):
        raise BadInput(f'{file.name} is for the game "{file.game}".', f'A Twilight: 2000 file has game = "{GAME}".')
    faults, additions = Faults(), Additions()
    if any(key(each) == "name" or attribute_named(each) for each in file.data):
        sheets = [checked_sheet(book, file.read(Sheet), faults)]
    else:
        found = file.read(ContentFile)
        additions = checked_additions(book, found, file.refusal)
        book = book.adding(additions)
        sheets = [checked_sheet(book, each, faults, ("characters", n)) for n, each in enumerate(found.characters)]
    if faults:
        raise file.refusal(*faults)
    return additions, tuple(sheets)


def write_sheets(sheets: Sequence[Sheet], own: Additions) -> str:
    """Text that reads back equal. One sheet stands with no heading, unless there are additions beside it."""
    added = own.model_dump(mode="json", exclude_defaults=True)
    tables = list(map(_table, sheets))
    body = tables[0] if len(tables) == 1 and not added else added | ({"characters": tables} if tables else {})
    return tomli_w.dumps({"game": GAME, **body}, multiline_strings=True, indent=2)


def _table(sheet: Sheet) -> dict[str, Any]:
    given = {*sheet.model_dump(exclude_defaults=True), *_ALWAYS_WRITTEN}
    table = {name: getattr(sheet, name) for name in Sheet.model_fields if name in given}
    return table | ({"weapons": list(map(str, sheet.weapons))} if sheet.weapons else {})
