"""A map: its areas, barriers, walls, buildings and decks, and the links between levels. docs/maps.md is the manual."""

from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import BeforeValidator, Field, model_validator

from timescoop.engine.content import Content
from timescoop.skirmish.schema.fields import MOST_PIECES, Id, Inches, Line, Name, Shape, Spot, Stat, Word, bare

Theme: TypeAlias = Literal["grass", "snow", "earth", "moor", "concrete", "shore"]
AreaKind: TypeAlias = Literal[
    "woods",
    "undergrowth",
    "rough",
    "rubble",
    "ice",
    "mound",
    "outcrop",
    "crates",
    "rock",
    "solid",
    "water",
    "road",
    "track",
    "rails",
    "yard",
    "field",
    "floor",
    "sand",
]
BarrierKind: TypeAlias = Literal["wall", "hedge", "fence"]
BuildingStyle: TypeAlias = Literal["house", "barn", "shed", "room", "warehouse", "hut", "ship"]
DeckKind: TypeAlias = Literal["gantry", "roof"]
LinkKind: TypeAlias = Literal["ladder", "stairs", "lift", "hatch"]
DoorState: TypeAlias = Literal["open", "shut", "locked"]

TOP_LEVEL = 4
MOST_LINKS = 32


def _boxed(given: Any) -> Any:
    """Two points are the opposite corners of a rectangle."""
    match given:
        case [[west, south], [east, north]]:
            return [[west, south], [east, south], [east, north], [west, north]]
    return given


Outline: TypeAlias = Annotated[Shape, BeforeValidator(_boxed)]
Level: TypeAlias = Annotated[int, Field(ge=0, le=TOP_LEVEL), BeforeValidator(bare)]


class AreaSpec(Content):
    kind: Annotated[AreaKind, Word]
    points: Outline


class OpeningSpec(Content):
    """A door, gate or window, centred on a point of its wall."""

    kind: Annotated[Literal["door", "gate", "window"], Word]
    at: Spot
    width: Annotated[Inches, Field(ge=0.5, le=8)] = 1.5
    state: Annotated[DoorState, Word] = "shut"
    name: Name | None = None
    strength: Annotated[Stat, Field(ge=1)] | None = Field(None, alias="str")
    defence: Annotated[Stat, Field(ge=1)] | None = Field(None, alias="def")
    hits: Annotated[Stat, Field(ge=1)] = 1
    locked_on: Annotated[Stat, Field(ge=2, le=6)] | None = None


Openings: TypeAlias = Annotated[tuple[OpeningSpec, ...], Field(max_length=16)]


class BarrierSpec(Content):
    """`str` is what a length of fence resists with (SK-CAST-RULING-27)."""

    kind: Annotated[BarrierKind, Word]
    points: Line
    openings: Openings = ()
    strength: Annotated[Stat, Field(ge=1)] = Field(5, alias="str")

    @model_validator(mode="after")
    def _gates(self) -> Self:
        if any(self.kind != "fence" or each.kind == "window" for each in self.openings):
            raise ValueError("only a fence has openings, and they are gates; leave a gap instead")
        return self


class WallSpec(Content):
    """A free-standing wall, one level high. `hits` is for each section, and with 0 it cannot be damaged."""

    name: Name = "Wall"
    points: Line
    openings: Openings = ()
    hits: Stat = 4


class BuildingSpec(Content):
    """`hits` is for each section (SK-BUILDING-sections). It and `flammable` go by the style unless given."""

    name: Name
    id: Id | None = None
    style: Annotated[BuildingStyle, Word] = "house"
    points: Outline
    openings: Openings = ()
    lab: bool = False
    hits: Stat | None = None
    flammable: bool | None = None


class DeckSpec(Content):
    """A raised floor that models can stand on."""

    name: Name | None = None
    kind: Annotated[DeckKind, Word] = "gantry"
    points: Outline
    level: Annotated[Level, Field(ge=1)] = 1


class LinkSpec(Content):
    """A way from `level` to the one above, or for a hatch to the point `to`."""

    kind: Annotated[LinkKind, Word]
    name: Name | None = None
    at: Spot
    to: Spot | None = None
    level: Level = 0

    @model_validator(mode="after")
    def _ends(self) -> Self:
        if self.kind == "hatch" and self.to is None:
            raise ValueError("a hatch needs 'to', the point where it comes out")
        if self.kind != "hatch" and self.to is not None:
            raise ValueError("only a hatch has 'to'; the others go straight up one level")
        return self


class MapSpec(Content):
    """SK-SETUP-table"""

    size: tuple[Annotated[Inches, Field(ge=12)], Annotated[Inches, Field(ge=12)]] = (48, 48)
    theme: Annotated[Theme, Word] = "grass"
    areas: Annotated[tuple[AreaSpec, ...], Field(max_length=MOST_PIECES)] = ()
    barriers: Annotated[tuple[BarrierSpec, ...], Field(max_length=MOST_PIECES)] = ()
    walls: Annotated[tuple[WallSpec, ...], Field(max_length=MOST_PIECES)] = ()
    buildings: Annotated[tuple[BuildingSpec, ...], Field(max_length=MOST_PIECES)] = ()
    decks: Annotated[tuple[DeckSpec, ...], Field(max_length=MOST_LINKS)] = ()
    links: Annotated[tuple[LinkSpec, ...], Field(max_length=MOST_LINKS)] = ()
