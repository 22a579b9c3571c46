"""The moves of any campaign. A player may make an `Own` one for their own character, and the referee any for anyone."""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from timescoop.campaign.state import MOST_CHARACTERS
from timescoop.engine.content import Content
from timescoop.engine.fields import WHOLE, Id, Line, Name

Ids: TypeAlias = Annotated[tuple[Id, ...], Field(max_length=MOST_CHARACTERS)]
SomeIds: TypeAlias = Annotated[Ids, Field(min_length=1)]
RealFaces: TypeAlias = Line | tuple[Annotated[int, WHOLE], ...]


class Own(Content):
    who: Id


class RollIt(Own):
    """Make the roll that was called for, perhaps with what real `dice` showed."""

    kind: Literal["roll"] = "roll"
    dice: RealFaces | None = None


class Dismiss(Content):
    """Clear away these characters' calls, rolled or not."""

    kind: Literal["dismiss"] = "dismiss"
    who: SomeIds


class Edit(Own):
    kind: Literal["edit"] = "edit"
    sheet: dict[str, Any]


class Seat(Content):
    """Add a player, or change the one whose seat is `id`. A `character` is one of the party, or ready-made."""

    kind: Literal["player"] = "player"
    id: Id | None = None
    name: Name
    away: bool = False
    character: Name | None = None
