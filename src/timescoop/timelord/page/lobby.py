"""What a new campaign may start from, and the game's tables as the page needs them."""

from typing import Any

from timescoop.campaign.house import HouseRule
from timescoop.engine.shown import Shown
from timescoop.timelord import stock
from timescoop.timelord.library import Library
from timescoop.timelord.schema.adventure import House
from timescoop.timelord.schema.fields import Source
from timescoop.timelord.schema.gear import Armour, Poison, Weapon
from timescoop.timelord.schema.sheet import Role, Sheet


class AdventureEntry(Shown):
    id: str
    name: str
    about: str
    party: list[str]
    scenes: int


class CastEntry(Shown):
    name: str
    role: Role


class Lobby(Shown):
    adventures: list[AdventureEntry]
    cast: list[CastEntry]
    house: list[HouseRule]


class Row(Shown):
    """A line of one of the game's tables. `note` says which part of it is assumed."""

    name: str
    numbers: dict[str, Any]
    source: Source
    note: str


class Reference(Shown):
    """`specials` gives each one's parent. `tables` holds each of those in tables.toml, by its name there."""

    cast: list[Sheet]
    specials: dict[str, str]
    weapons: list[Weapon]
    armour: list[Armour]
    poisons: list[Poison]
    tables: dict[str, list[Row]]


TABLES = ("difficulties", "weapons", "blasts", "armour", "shields", "parts", "terrain", "mounts", "poisons", "landings")


def lobby(library: Library) -> Lobby:
    return Lobby(
        adventures=[
            AdventureEntry(
                id=each.id, name=each.name, about=each.about, party=list(each.party), scenes=len(each.scenes)
            )
            for each in library.adventures.values()
        ],
        cast=[CastEntry(name=name, role=sheet.role) for name, sheet in library.cast.items()],
        house=House.listed(),
    )


def reference(library: Library) -> Reference:
    def rows(table: str) -> list[Row]:
        return [
            Row(name=name, numbers=stock.numbers(entry), source=entry["source"], note=entry.get("note", ""))
            for name, entry in stock.table(table).items()
        ]

    return Reference(
        cast=list(library.cast.values()),
        specials=stock.specials(),
        weapons=list(map(Weapon.model_validate, stock.table("weapons"))),
        armour=list(map(Armour.model_validate, stock.table("armour"))),
        poisons=list(map(Poison.model_validate, stock.table("poisons"))),
        tables={table: rows(table) for table in TABLES},
    )
