"""What a page may ask about a game in progress, and the shapes of the answers. A `chance` is of success."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from timescoop.challenge.moves import DiceMove, Number, Recruit, Throw
from timescoop.challenge.setup import Tokens
from timescoop.challenge.symbols import MOST_DICE, Colour
from timescoop.engine.content import Content
from timescoop.engine.shown import Shown


class AskAdvice(Content):
    """The best move for the dice on show, for a player who will `keep` some tokens back."""

    kind: Literal["advice"] = "advice"
    keep: Tokens = 0


class AskWays(Content):
    """Everything that could be done with just these dice. With none, the discard and giving up."""

    kind: Literal["ways"] = "ways"
    dice: Annotated[tuple[Number, ...], Field(max_length=MOST_DICE)] = ()
    chances: bool = True
    keep: Tokens = 0


class AskPools(Content):
    kind: Literal["pools"] = "pools"
    keep: Tokens = 0


class AskPool(Content):
    """What a pool that is being chosen comes to."""

    kind: Literal["pool"] = "pool"
    move: Throw
    chances: bool = True
    keep: Tokens = 0


class AskRecruit(Content):
    kind: Literal["recruit"] = "recruit"
    move: Recruit


Query: TypeAlias = AskAdvice | AskWays | AskPools | AskPool | AskRecruit


class Way(Shown):
    """`dice` are those that the move concerns, and `by` is what pays for it."""

    move: DiceMove
    text: str
    by: str
    dice: list[int]
    chance: float | None


class Advice(Shown):
    """`best` is null where no move leaves a chance. `by_tokens` is the chance with none, with 1, and so on."""

    chance: float
    best: Way | None
    why: str
    others: list[Way]
    by_tokens: list[float]


class Ways(Shown):
    """Where there are none, `problem` says why."""

    ways: list[Way]
    problem: str | None


class PoolView(Shown):
    """`given` dice need no choice, and `gathered` are all before any are dropped.

    `surplus` go for the limit, and `exterminated` to Daleks.
    With a `problem`, the move would be refused. With a `warning`, it would fail.
    """

    move: Throw
    given: dict[Colour, int]
    gathered: dict[Colour, int]
    surplus: int
    exterminated: int
    pool: dict[Colour, int]
    steps: list[str]
    chance: float | None
    problem: str | None
    warning: str | None


class Pools(Shown):
    """The best few of `count` pools, and the chance of the first with each number of tokens."""

    pools: list[PoolView]
    count: int
    by_tokens: list[float]


class Recruiting(Shown):
    chance: float


Answer: TypeAlias = Advice | Ways | Pools | PoolView | Recruiting
