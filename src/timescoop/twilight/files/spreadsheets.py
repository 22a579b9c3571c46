"""A party as CSV: a character to each row, or to each column."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from unicodedata import normalize

from pydantic import ValidationError

from timescoop.campaign.state import MOST_CHARACTERS
from timescoop.engine.content import Fault, Faults, faults, refusal_of
from timescoop.engine.content_files import is_guessed
from timescoop.engine.errors import BadInput
from timescoop.engine.game import Json
from timescoop.engine.names import key, listed, printable, quoted
from timescoop.engine.sheets import write_grid
from timescoop.engine.toml_lines import Location
from timescoop.twilight.book import Book
from timescoop.twilight.files.grid import Cell, read_grid
from timescoop.twilight.files.headings import HEADINGS, Column, columns, score
from timescoop.twilight.sheet import Sheet, Weapon
from timescoop.twilight.sheet_checks import checked_sheet
from timescoop.twilight.skills import ATTRIBUTES

_NOTHING = re.compile(r"[-\N{EN DASH}\N{EM DASH}]+|n/?a|none|null|nan", re.IGNORECASE)
_SUMS = {"total", "totals", "grandtotal", "sum", "average", "avg", "mean", "partybest", "partytotal", "partyaverage"}
# `Mechanic 4`, `Mechanic: 4`, `Mechanic (4)`, `Polish (native)`, or as the book has it, `Rifle 10: AK-74, I`.
_LEVEL = re.compile(r"(.+?)[\s:=(-]*([0-9]{1,9}|\bnative)\)?(?:\s*:\s*(.+))?", re.IGNORECASE)
USUAL_BEST = 10


def read_party(book: Book, saved: bytes, name: str) -> tuple[tuple[Sheet, ...], tuple[str, ...]]:
    """The sheets, and remarks on whatever was not simply taken as it stood."""
    headings, *rows = read_grid(saved, name, partial(score, book.assets)) or [[]]
    if not headings:
        raise BadInput(f"{name} has no headings that are known.", "Head its columns Name, STR, Mechanic and so on.")
    party = _Party(book, columns(book.assets, headings))
    for index, column in enumerate(party.columns):
        if column.fault and any(row[index].text for row in rows):
            party.wrong(column.heading, column.fault)
    if not party.faults:
        for row in rows:
            party.read(row)
    if party.faults:
        raise refusal_of(party.faults, name, None)
    if not 0 < len(party.sheets) <= MOST_CHARACTERS:
        raise BadInput(f"{name} holds {len(party.sheets)} characters.", f"Give it from 1 to {MOST_CHARACTERS}.")
    remarks = [f"{what}: {listed(items)}." for what, items in party.remarks.items()]
    if is_guessed(saved):
        remarks.append("It is not in UTF-8, so check the accents. If any is wrong, save it as CSV UTF-8.")
    return tuple(party.sheets), tuple(remarks)


class _Party:
    def __init__(self, book: Book, columns: list[Column]) -> None:
        self.book, self.columns, self.faults = book, columns, Faults()
        self.sheets: list[Sheet] = []
        self.name = next(index for index, each in enumerate(columns) if each.field == "name")
        self.remarks: dict[str, dict[str, None]] = {}

    def wrong(self, cell: Cell, cause: str) -> None:
        self.faults.append(Fault((), f"Cell {cell.place}. {cause}"))

    def remark(self, what: str, item: str) -> None:
        self.remarks.setdefault(what, {})[item] = None

    def read(self, row: list[Cell]) -> None:
        filled = [(column, cell) for column, cell in zip(self.columns, row, strict=True) if cell.text]
        name = row[self.name]
        if not filled or all(cell.text == column.heading.text for column, cell in filled):
            return
        is_sum = key(name.text) in _SUMS and sum(any(map(str.isalpha, cell.text)) for _, cell in filled) == 1
        is_caption = len(filled) == 1 and len(row) > 2
        if is_sum or is_caption:
            self.remark("Not characters, so left out", f"{quoted(filled[0][1].text)} at {filled[0][1].place}")
            return
        if not name.text:
            self.wrong(name, "This character has no name. Give one, or remove the rest of them.")
            return
        given, homes = self._gather(filled)
        found = Faults()
        try:
            sheet = checked_sheet(self.book, Sheet.model_validate(given), found)
        except ValidationError as error:
            found += faults(error.errors())
        for fault in found:
            place = fault.place + fault.part
            self.wrong(homes.get(place[:2]) or homes.get(place[:1]) or name, fault.sentence)
        if not found:
            self._add(sheet, name)

    def _add(self, sheet: Sheet, name: Cell) -> None:
        if key(sheet.name) in (key(each.name) for each in self.sheets):
            self.wrong(name, f"{quoted(sheet.name)} is there twice. Remove or rename one.")
        self.sheets.append(sheet)
        attributes = {each: getattr(sheet, each.lower()) for each in ATTRIBUTES}
        for each in attributes:
            if each.lower() not in sheet.model_fields_set:
                self.remark("Where it is not given, taken as 5", each)
        for asset, level in (attributes | sheet.skills).items():
            if level > USUAL_BEST:
                self.remark(f"Over {USUAL_BEST}, so worth checking", f"{sheet.name}'s {asset} {level}")

    def _gather(self, filled: list[tuple[Column, Cell]]) -> tuple[Json, dict[Location, Cell]]:
        """A sheet as a file would give it, and the cell that each part of it came from."""
        given: Json = {"skills": {}, "skill_points": {}, "weapons": [], "native": []}
        homes: dict[Location, Cell] = {}
        notes = []
        for column, cell in filled:
            if column.guessed:
                self.remark("Taken as short for a longer name", f"{quoted(column.heading.text)} for {column.guessed}")
            if column.field is None:
                self.remark("Not skills, so kept among the notes", quoted(column.heading.text or f"cell {cell.place}"))
                notes.append(f"{column.heading.text}: {cell.text}".removeprefix(": "))
            elif Sheet.model_fields[column.field].annotation is str:
                given[column.field] = cell.text
                homes[(column.field,)] = cell
            elif not _NOTHING.fullmatch(cell.text):
                for field, part, value in self._entries(column.field, column.skill, cell):
                    homes[self._put(given, field, part, value, cell)] = cell
        return given | {"notes": "\n".join([given.get("notes", ""), *notes])}, homes

    def _entries(self, field: str, skill: str | None, cell: Cell) -> Iterator[tuple[str, str | None, str]]:
        """Each thing in a cell: the field of the sheet that it is for, its skill if it has one, and its value."""
        if skill or field not in ("skills", "weapons", "native"):
            yield field, skill, _number(cell.text)
            return
        for item in _items(cell.text):
            if field != "skills":
                yield field, None, item
            elif found := _LEVEL.fullmatch(item[:200]):
                yield field, found[1], found[2]
                if found[3]:
                    yield "weapons", None, found[3]
            else:
                self.wrong(cell, f"{quoted(item)} has no level. Write it as in 'Polish 4' or 'English (native)'.")

    def _put(self, given: Json, field: str, skill: str | None, value: str, cell: Cell) -> Location:
        if skill and value.lower() == "native":
            return self._put(given, "native", None, skill, cell)
        if skill:
            if skill in given[field]:
                self.wrong(cell, f"{printable(skill)} is given twice. Remove one.")
            given[field][skill] = value
            return field, skill
        if field in ("weapons", "native"):
            given[field].append(self._weapon(value) if field == "weapons" else value)
            return field, len(given[field]) - 1
        given[field] = value
        return (field,)

    def _weapon(self, text: str) -> object:
        try:
            weapon = Weapon.model_validate(text)
        except ValidationError:
            return text
        if weapon.kind or weapon.expertise or weapon.speciality or key(weapon.name) in self.book.weapons:
            return weapon
        self.remark("Not known as a rifle, pistol or melee weapon, so set its kind on the sheet", quoted(weapon.name))
        return weapon.model_copy(update={"kind": "Other"})


def _items(text: str) -> list[str]:
    """A comma inside brackets, or before a level of expertise, parts nothing."""
    parts = re.split(r"[;\n]|,(?![^()]{0,80}\))(?!\s*(?i:(?:level )?i{1,3}|speciali?ty)\s*(?:[,;(\n]|$))", text)
    return [each.strip() for each in parts if each.strip()]


def _number(text: str) -> str:
    """A cell that is formatted with decimals shows 4 as 4.00, 4,00 or 4.00E+00."""
    return re.sub(r"^([0-9]+)([.,]0{1,2})?([eE]\+0+)?$", r"\1", normalize("NFKC", text))


def write_party(sheets: Sequence[Sheet]) -> str:
    """Text that reads back equal."""
    fields = [field for field in HEADINGS if field != "skills"]
    skills = sorted({name for each in sheets for name in each.skills})
    tied = sorted({name for each in sheets for name in each.skill_points})
    headings = [*(HEADINGS[field][0] for field in fields), *skills, *(f"{name} XP" for name in tied)]

    def row(sheet: Sheet) -> list[object]:
        values = [getattr(sheet, field) for field in fields]
        return [
            *("; ".join(map(str, each)) if isinstance(each, tuple) else each for each in values),
            *(sheet.skills.get(name, "") for name in skills),
            *(sheet.skill_points.get(name, "") for name in tied),
        ]

    return write_grid([headings, *map(row, sheets)])
