"""What a referee may simply do, and players only by agreement."""

from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt

from timescoop.engine.game import Json

LineNumber: TypeAlias = Annotated[StrictInt, Field(ge=0, le=10**9)]
GivenFaces: TypeAlias = str | tuple[StrictInt, ...]


class _Wish(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Rewind(_Wish):
    """Go back to where play stood at a line of the seat's log, or else to just before the seat's last move."""

    kind: Literal["rewind"]
    line: LineNumber | None = None


class Amend(_Wish):
    """Make the change that one of the game's forms describes."""

    kind: Literal["amend"]
    form: str
    values: Json = Field(default_factory=dict)


class Overrule(_Wish):
    """Give the roll at a line of the seat's log other faces. Play goes back to it, and on from there."""

    kind: Literal["overrule"]
    line: LineNumber
    faces: GivenFaces


class FreeRoll(_Wish):
    """Throw `dice`, such as "2D6+1". A hidden roll is seen only by whoever asked for it, and the referee."""

    kind: Literal["roll"]
    dice: str
    why: Annotated[str, Field(max_length=100)] = ""
    hidden: StrictBool = False
    faces: GivenFaces | None = None


class Verdict(_Wish):
    """End the game, or change how it ended. With no winner it is a draw."""

    kind: Literal["verdict"]
    winner: str | None = None


Wish: TypeAlias = Annotated[Rewind | Amend | Overrule | FreeRoll | Verdict, Field(discriminator="kind")]
