"""What travels over a table's WebSocket. Moves go by HTTP, which acknowledges them."""

from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, StrictInt

from timescoop.engine.shown import Shown
from timescoop.tables.shapes import Line, Status


class _Sent(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Hello(_Sent):
    """A page's first message. A shared screen has several tokens, and gets the log of the first.

    `after` is the last line that it has. Without it, or if it is far behind, it is sent only the latest.
    """

    type: Literal["hello"]
    tokens: Annotated[list[str], Field(min_length=1, max_length=20)]
    after: Annotated[StrictInt, Field(ge=0)] | None = None
    name: str = ""


class CaughtUp(_Sent):
    """The page has acted out the log this far. Bots keep pace with it."""

    type: Literal["shown"]
    line: StrictInt


class News(Shown):
    """A status for each token, and the lines that lead up to them."""

    type: Literal["news"] = "news"
    statuses: list[Status]
    lines: list[Line]


FromPage: TypeAlias = Hello | CaughtUp
ToPage: TypeAlias = News
