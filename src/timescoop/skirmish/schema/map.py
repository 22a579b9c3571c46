"""A map: its areas, barriers and buildings."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from timescoop.engine.content import Content
from timescoop.skirmish.schema.fields import MOST_PIECES, Inches, Line, Name, Shape, Spot, Word

AreaKind: TypeAlias = Literal["woods", "undergrowth", "rough", "rock", "water", "yard", "track", "field"]
BarrierKind: TypeAlias = Literal["wall", "hedge"]
BuildingStyle: TypeAlias = Literal["house", "barn", "shed"]
DoorState: TypeAlias = Literal["open", "shut", "locked"]


class AreaSpec(Content):
    kind: Annotated[AreaKind, Word]
    points: Shape


class BarrierSpec(Content):
    kind: Annotated[BarrierKind, Word]
    points: Line


class OpeningSpec(Content):
    """A door or window, centred on a point of its building's wall."""

    kind: Annotated[Literal["door", "window"], Word]
    at: Spot
    width: Annotated[Inches, Field(ge=0.5, le=6)] = 1.5
    state: Annotated[DoorState, Word] = "shut"


class BuildingSpec(Content):
    name: Name
    style: Annotated[BuildingStyle, Word] = "house"
    points: Shape
    openings: Annotated[tuple[OpeningSpec, ...], Field(max_length=16)] = ()
    lab: bool = False


class MapSpec(Content):
    """SK-SETUP-table"""

    size: tuple[Annotated[Inches, Field(ge=12)], Annotated[Inches, Field(ge=12)]] = (48, 48)
    areas: Annotated[tuple[AreaSpec, ...], Field(max_length=MOST_PIECES)] = ()
    barriers: Annotated[tuple[BarrierSpec, ...], Field(max_length=MOST_PIECES)] = ()
    buildings: Annotated[tuple[BuildingSpec, ...], Field(max_length=MOST_PIECES)] = ()
