"""Sheets to and from TOML that a person can edit."""

from collections.abc import Iterator
from typing import Annotated, Any

import tomli_w
from pydantic import Field, ValidationError, model_validator

from timescoop.engine.content import Content
from timescoop.engine.content_files import TomlFile, parsed
from timescoop.engine.errors import BadInput
from timescoop.engine.fields import no_repeats
from timescoop.engine.names import slug
from timescoop.timelord import stock
from timescoop.timelord.schema.adventure import Adventure
from timescoop.timelord.schema.fields import COMMON
from timescoop.timelord.schema.gear import Armour, Poison, Weapon
from timescoop.timelord.schema.sheet import Sheet, Special

GAME = "timelord"
MOST_SHEETS = 200
_STOCK: dict[type[Content], str] = {Weapon: "weapons", Armour: "armour", Poison: "poisons"}
_ALWAYS_WRITTEN = {"role", *map(str.lower, COMMON)}


class ContentFile(Content):
    characters: Annotated[tuple[Sheet, ...], Field(max_length=MOST_SHEETS)] = ()
    adventure: Adventure | None = None

    @property
    def sheets(self) -> tuple[Sheet, ...]:
        """An adventure's own included."""
        return self.characters + (self.adventure.characters if self.adventure else ())

    @model_validator(mode="after")
    def _holds_something(self) -> "ContentFile":
        if not (self.characters or self.adventure):
            raise ValueError("it holds no sheet and no adventure; add one")
        no_repeats((sheet.name for sheet in self.characters), "character", "characters")
        return self


def is_one_sheet(file: TomlFile) -> bool:
    """Whether the file is a sheet with no heading."""
    keys = {each.lower() for each in file.data}
    return keys.isdisjoint(ContentFile.model_fields) and not keys.isdisjoint(Sheet.model_fields)


def contents(file: TomlFile) -> ContentFile:
    if file.game not in (None, GAME):
        raise BadInput(f'{file.name} is for the game "{file.game}".', f'A TIME LORD file has game = "{GAME}".')
    return ContentFile(characters=(file.read(Sheet),)) if is_one_sheet(file) else file.read(ContentFile)


def read_sheets(saved: bytes | str, name: str = "The file") -> tuple[Sheet, ...]:
    """There is at least one."""
    sheets = contents(parsed(saved.encode(errors="replace") if isinstance(saved, str) else saved, name)).sheets
    if not sheets:
        raise BadInput(f"{name} holds no sheet.", "An adventure is opened with --content.")
    return sheets


def write_sheet(sheet: Sheet) -> str:
    """TOML that reads back equal. Defaults are left out, apart from the common abilities."""
    plain = _changed(sheet)
    fields = {
        name: plain.get(name, getattr(sheet, name)) for name in Sheet.model_fields if name in {*plain, *_ALWAYS_WRITTEN}
    }
    return tomli_w.dumps({"game": GAME, **fields}, multiline_strings=True, indent=2)


def file_name(sheet: Sheet) -> str:
    return f"{slug(sheet.name)}.toml"


def _changed(entry: Content, base: Content | None = None) -> dict[str, Any]:
    """The fields that differ from the base's, or else from the defaults."""
    return {
        name: _written(getattr(entry, name))
        for name, field in type(entry).model_fields.items()
        if getattr(entry, name) != (getattr(base, name) if base else field.default)
    }


def _written(value: Any) -> Any:
    if isinstance(value, tuple):
        return list(map(_written, value))
    if not isinstance(value, Content):
        return value
    return next((short for short in _shorthands(value) if _means(short, value)), None) or _changed(value)


def _shorthands(entry: Content) -> Iterator[str | dict[str, Any]]:
    """Ways to write it briefly, the best first."""
    if isinstance(entry, Special):
        yield f"{entry.name} {entry.value}" + (f" ({entry.subject})" if entry.subject else "")
    elif isinstance(entry, Weapon | Armour | Poison):
        yield entry.name
        kind = type(entry)
        ways = [{"like": name} | _changed(entry, kind.model_validate(name)) for name in stock.table(_STOCK[kind])]
        ways = [way for way in ways if None not in way.values()]
        yield from (way for way in ways if "name" not in way)
        yield from sorted((way for way in ways if len(way) < len(_changed(entry)) and "kind" not in way), key=len)


def _means(short: Any, entry: Content) -> bool:
    try:
        return entry.model_validate(short) == entry
    except ValidationError:
        return False
