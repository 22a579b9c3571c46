"""Everything about a table that one step leaves behind. This is what the store keeps, as JSON."""

from typing import Literal, TypeAlias

from pydantic import BaseModel, ConfigDict

from timescoop.engine.game import Json, When
from timescoop.tables.wishes import Wish

# A human plays at the host's screen, and a guest on a device of their own. Any other player is a bot.
HUMAN, GUEST = "human", "guest"
PEOPLE = (HUMAN, GUEST)
# Who holds the seat of a referee who has been sent away.
NOBODY = "nobody"
# No seat has this id. It stands for all of them.
ANYONE = ""

# Which rolls a seat types in: its "own" and those that are nobody's, or "all" those and the computer's too.
RealDice: TypeAlias = Literal["none", "own", "all"]


class _Saved(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Sitter(_Saved):
    """Who holds a seat, and how they like to play. Going back in the game does not change it."""

    player: str = HUMAN
    asks: dict[str, When] = {}
    dice: RealDice = "none"

    @property
    def is_person(self) -> bool:
        return self.player in PEOPLE


class Undo(_Saved):
    """The step that a seat may return to without asking."""

    seat: str
    to: int


class Proposal(_Saved):
    """A wish that waits for the other people's word. `to` is the step that it would go back to."""

    id: int
    by: str
    wish: Wish
    text: str
    to: int | None
    agreed: list[str]


class Position(_Saved):
    """`logged` counts the public lines under ANYONE, and each seat's private ones under its id.

    `last` is the step before each person's latest move. `flagged` pairs a seat with a topic to ask about during
    the move in hand. A `partial` position came from a player's export, and lacks its secrets. Fields are
    replaced and never changed in place, since a draft shares them with the position before it.
    """

    match: Json
    seed: str
    throws: int = 0
    seats: dict[str, Sitter]
    seqs: dict[str, int] = {}
    logged: dict[str, int] = {}
    progress: str = ""
    undo: Undo | None = None
    last: dict[str, int] = {}
    flagged: list[tuple[str, str]] = []
    conceded: list[str] = []
    proposal: Proposal | None = None
    proposals: int = 0
    partial: bool = False


def lines_for(seat: str, logged: dict[str, int]) -> int:
    """How long a seat's log is."""
    return logged.get(ANYONE, 0) + logged.get(seat, 0)
