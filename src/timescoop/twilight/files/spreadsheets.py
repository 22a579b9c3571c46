"""A party as CSV: a character to each row, or to each column."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any
from unicodedata import normalize

from pydantic import ValidationError

from timescoop.campaign.state import MOST_CHARACTERS
from timescoop.engine.content import Fault, faults, refusal_of
from timescoop.engine.errors import BadInput
from timescoop.engine.names import key, listed, printable, quoted, uncapital
from timescoop.twilight.book import Book
from timescoop.twilight.editing import Faults, checked_sheet
from timescoop.twilight.files.grid import Cell, read_grid, write_grid
from timescoop.twilight.sheet import Sheet, Weapon
from timescoop.twilight.skills import ATTRIBUTES, attribute_named

# Each field's heading, and then what else people call it.
_HEADINGS = {
    "name": ("Name", "Character", "Character name", "PC"),
    "player": ("Player", "Player name", "Played by"),
    "about": ("About", "Description", "Background"),
    **{name.lower(): (short, name) for name, short in ATTRIBUTES.items()},
    "initiative": ("Initiative", "Init"),
    "native": ("Native", "Native language", "Native languages", "Native tongue"),
    "weapons": ("Weapons", "Weapon"),
    "gear": ("Gear", "Equipment", "Kit"),
    "wounds": ("Wounds",),
    "notes": ("Notes",),
    "experience": ("XP", "Experience", "Experience points"),
    "initiative_points": ("Initiative XP", "Initiative points"),
    "skills": ("Skills", "Other skills", "Languages"),
}
_FIELDS = {key(heading): field for field, headings in _HEADINGS.items() for heading in headings}
_NOTHING = {"", "na", "none", "null", "nan"}
_SUMS = {"total", "totals", "grandtotal", "sum", "average", "mean", "best", "max"}


@dataclass(frozen=True, slots=True)
class Column:
    """It fills a `field` of the sheet, or one `skill` of that. With no field, it is kept among the notes."""

    heading: Cell
    field: str | None = None
    skill: str | None = None


def read_party(book: Book, saved: bytes, name: str) -> tuple[tuple[Sheet, ...], tuple[str, ...]]:
    """The sheets, and remarks on whatever was not simply taken as it stood."""

    def score(texts: list[str]) -> int:
        named = any(_FIELDS.get(key(each)) == "name" for each in texts) or not texts[0]
        known = {key(each) for each in texts if key(each) in _FIELDS or book.assets.exactly(each)}
        return len(known) * (1 + named) if named or len(known) > 2 else 0

    headings, *rows = read_grid(saved, name, score) or [[]]
    if not headings:
        raise BadInput(f"{name} has no headings that are known.", "Head its columns Name, STR, Mechanic and so on.")
    party = _Party(book, headings)
    for row in rows if not party.faults else ():
        party.read(row)
    if party.faults:
        raise refusal_of(party.faults, name, None)
    if not 0 < len(party.sheets) <= MOST_CHARACTERS:
        raise BadInput(f"{name} holds {len(party.sheets)} characters.", f"Give it from 1 to {MOST_CHARACTERS}.")
    return tuple(party.sheets), party.remarks()


class _Party:
    def __init__(self, book: Book, headings: list[Cell]) -> None:
        self.book, self.faults, self.sheets = book, Faults(), list[Sheet]()
        self.noted, self.skipped, self.strange = dict[str, None](), list[str](), dict[str, None]()
        self.columns = list(map(self._column, headings))
        names = [index for index, each in enumerate(self.columns) if each.field == "name"]
        if not names and headings[0].text and key(headings[0].text) not in ("skill", "asset", "stat", "attribute"):
            self._wrong(headings[0], "no heading says Name. Add one that does.")
        elif not names:
            # The corner of a sheet that has a character to each column.
            self.columns[0] = Column(headings[0], "name")
        self.name = names[0] if names else 0
        seen: dict[tuple[str | None, str | None], Cell] = {}
        for each in self.columns:
            first = seen.setdefault((each.field, each.skill), each.heading)
            if first is not each.heading and (each.skill or each.field not in (None, "skills", "weapons")):
                self._wrong(each.heading, f"{quoted(each.heading.text)} repeats cell {first.place}. Remove one.")

    def _wrong(self, cell: Cell, cause: str) -> None:
        self.faults.append(Fault((), f"Cell {cell.place}: {uncapital(cause)}"))

    def _column(self, heading: Cell) -> Column:
        text, assets = heading.text, self.book.assets
        if field := _FIELDS.get(key(attribute_named(text) or text)):
            return Column(heading, field)
        points = re.fullmatch(r"(.+?)[ _](xp|points)", text, re.IGNORECASE)
        skill = points[1] if points else text
        near = get_close_matches(key(skill[:60]), [*_FIELDS, *map(key, assets.held)], n=1, cutoff=0.82)
        if not (assets.matching(skill) or near or ("(" in skill and assets.exactly(skill.partition("(")[0]))):
            return Column(heading)
        try:
            if not points and (found := assets.named(skill)) in ATTRIBUTES:
                return Column(heading, found.lower())
            return Column(heading, "skill_points" if points else "skills", assets.skill(skill))
        except BadInput as error:
            meant = _HEADINGS[_FIELDS[near[0]]][0] if near and near[0] in _FIELDS else None
            self._wrong(
                heading, f"the heading {quoted(text)} is unknown. Did you mean '{meant}'?" if meant else str(error)
            )
            return Column(heading)

    def read(self, row: list[Cell]) -> None:
        filled = [(column, cell) for column, cell in zip(self.columns, row, strict=True) if cell.text]
        name = row[self.name].text
        if not filled or all(cell.text == column.heading.text for column, cell in filled):
            return
        is_sum = key(name) in _SUMS and sum(any(map(str.isalpha, cell.text)) for _, cell in filled) == 1
        if is_sum or (len(filled) == 1 < len(row) - 1):
            self.skipped.append(f"{quoted(filled[0][1].text)} at {filled[0][1].place}")
            return
        given: dict[str, Any] = {"skills": {}, "skill_points": {}, "weapons": []}
        homes: dict[tuple[object, ...], Cell] = {}
        notes = []
        for column, cell in filled:
            if column.field is None:
                self.noted[column.heading.text or f"cell {cell.place}"] = None
                notes.append(f"{column.heading.text}: {cell.text}".removeprefix(": "))
            elif key(cell.text) not in _NOTHING or Sheet.model_fields[column.field].annotation is str:
                homes |= dict.fromkeys(self._fill(given, column.field, column.skill, cell), cell)
        given["notes"] = "\n".join([given.get("notes", ""), *notes])
        found = Faults()
        try:
            self.sheets.append(checked_sheet(self.book, Sheet.model_validate(given), found))
        except ValidationError as error:
            found += faults(error.errors())
        for fault in found:
            place = fault.place + fault.part
            self._wrong(homes.get(place[:2]) or homes.get(place[:1]) or row[self.name], fault.sentence)
        if not found and key(name) in (key(each.name) for each in self.sheets[:-1]):
            self._wrong(row[self.name], f"{quoted(name)} is there twice. Remove or rename one.")

    def _fill(self, given: dict[str, Any], field: str, skill: str | None, cell: Cell) -> list[tuple[object, ...]]:
        """Gives the places in the sheet that the cell has filled."""
        if field in ("skills", "skill_points"):
            levels = [(skill, cell.text)] if skill else list(map(_level_in, _items(cell.text)))
            for name, level in levels:
                if name in given[field]:
                    self._wrong(cell, f"{printable(name)} is given twice. Remove one.")
                given[field][name] = _number(level)
            return [(field, name) for name, _ in levels]
        if field == "weapons":
            first = len(given[field])
            given[field] += map(self._weapon, _items(cell.text))
            return [(field, index) for index in range(first, len(given[field]))]
        is_number = Sheet.model_fields[field].annotation is int
        given[field] = _items(cell.text) if field == "native" else _number(cell.text) if is_number else cell.text
        return [(field,)]

    def _weapon(self, text: str) -> object:
        try:
            weapon = Weapon.model_validate(text)
        except ValidationError:
            return text
        if weapon.kind or weapon.expertise or weapon.speciality or key(weapon.name) in self.book.weapons:
            return weapon
        self.strange[weapon.name] = None
        return weapon.model_copy(update={"kind": "Other"})

    def remarks(self) -> tuple[str, ...]:
        told = {
            "Not skills, so kept among the notes": map(quoted, self.noted),
            "Not characters, so left out": self.skipped,
            "Not known as a rifle, pistol or melee weapon, so set its kind on the sheet": map(quoted, self.strange),
        }
        lists = {what: list(items) for what, items in told.items()}
        return tuple(f"{what}: {listed(items)}." for what, items in lists.items() if items)


def _items(text: str) -> list[str]:
    """A comma inside brackets, or before a level of expertise, parts nothing."""
    parts = re.split(r"[;\n]|,(?![^()]{0,80}\))(?!\s*(?i:(?:level )?i{1,3}|speciali?ty)\s*(?:[,;(\n]|$))", text)
    return [each.strip() for each in parts if each.strip()]


def _level_in(text: str) -> tuple[str, str]:
    """`Mechanic 4`, `Mechanic: 4` or `Mechanic-4`."""
    name = text.rstrip("0123456789")
    return name.rstrip(" :=-"), text[len(name) :]


def _number(text: str) -> str:
    """A cell that is formatted with decimals shows 4 as 4.00 or 4,00."""
    return re.sub(r"^([0-9]+)[.,]0{1,2}$", r"\1", normalize("NFKC", text))


def write_party(sheets: Sequence[Sheet]) -> str:
    """Text that reads back equal."""
    fields = [field for field in _HEADINGS if field != "skills"]
    skills = sorted({name for each in sheets for name in each.skills})
    tied = sorted({name for each in sheets for name in each.skill_points})
    headings = [*(_HEADINGS[field][0] for field in fields), *skills, *(f"{name} XP" for name in tied)]

    def row(sheet: Sheet) -> list[object]:
        values = [getattr(sheet, field) for field in fields]
        return [
            *("; ".join(map(str, each)) if isinstance(each, tuple) else each for each in values),
            *(sheet.skills.get(name, "") for name in skills),
            *(sheet.skill_points.get(name, "") for name in tied),
        ]

    return write_grid([headings, *map(row, sheets)])
