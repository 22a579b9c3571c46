"""What travels over a table's WebSocket. Moves go by HTTP, which acknowledges them."""

from enum import IntEnum
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt

from timescoop.engine.shown import Shown
from timescoop.tables.chat import Said
from timescoop.tables.shapes import Line, Status

_Count: TypeAlias = Annotated[StrictInt, Field(ge=0, le=10**9)]
_Coordinate: TypeAlias = Annotated[StrictInt, Field(ge=-(10**9), le=10**9)]


class Ending(IntEnum):
    """Why the server closes a socket. Ours are 4000 more than the like HTTP status."""

    STOPPING = 1012
    MALFORMED = 4400
    NO_SEAT = 4403
    NO_GAME = 4404
    TOO_SLOW = 4408
    TOO_FAST = 4429
    TROUBLE = 4503


class _Sent(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Hello(_Sent):
    """A page's first message. A shared screen has several tokens, and gets the log of the first.

    `after` and `chat` are the last lines that it has of the log and the chat. `who` is a secret that the browser
    made up, by which its tabs are one person. Bots wait for a page that `acts` the log out, until it has `shown` it.
    """

    type: Literal["hello"]
    tokens: Annotated[list[str], Field(min_length=1, max_length=20)]
    after: _Count | None = None
    chat: _Count | None = None
    who: str = ""
    name: str = ""
    away: StrictBool = False
    acts: StrictBool = False


class CaughtUp(_Sent):
    """The page has acted out the log this far. Bots keep pace with it."""

    type: Literal["shown"]
    line: _Count


class Here(_Sent):
    """The person has a new name, or the tab has been hidden or shown."""

    type: Literal["here"]
    name: str
    away: StrictBool


class Say(_Sent):
    """It is answered by `said`. A shared screen may name which of its seats speaks."""

    type: Literal["say"]
    text: str
    seat: str | None = None


class Point(_Sent):
    type: Literal["ping"]
    at: tuple[_Coordinate, _Coordinate]
    seat: str | None = None


class Beat(_Sent):
    """The server sends it straight back."""

    type: Literal["beat"]


class News(Shown):
    """The first answer: a status for each token, the lines that lead up to them, and which person `you` are."""

    type: Literal["news"] = "news"
    you: str
    statuses: list[Status]
    lines: list[Line]


class Change(Shown):
    """A patch for each status: a list of `[path, value]` to set and `[path]` to delete."""

    type: Literal["change"] = "change"
    patches: list[list[list[Any]]]
    lines: list[Line]


class Person(Shown):
    """A browser at the table. No two have the same `name`."""

    id: str
    name: str
    seats: list[str]
    away: bool


class People(Shown):
    type: Literal["people"] = "people"
    people: list[Person]


class Chat(Shown):
    type: Literal["chat"] = "chat"
    said: list[Said]


class Receipt(Shown):
    """A line of chat has been saved, unless there is an `error`."""

    type: Literal["said"] = "said"
    error: str | None = None


class Ping(Shown):
    type: Literal["ping"] = "ping"
    person: str
    name: str
    seat: str
    at: tuple[int, int]


class Trouble(Shown):
    """What is wrong, and the fix. One comes before any close."""

    type: Literal["trouble"] = "trouble"
    error: str


FromPage: TypeAlias = Hello | CaughtUp | Here | Say | Point | Beat
ToPage: TypeAlias = News | Change | People | Chat | Receipt | Ping | Trouble | Beat
