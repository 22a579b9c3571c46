"""What the page may ask about a campaign, and the shape of each answer."""

from typing import Literal, TypeAlias

from timescoop.campaign.moves import Ids
from timescoop.campaign.sheets import SheetWritten
from timescoop.engine.content import Content
from timescoop.engine.fields import Id
from timescoop.engine.odds import Chance
from timescoop.engine.shown import Shown
from timescoop.twilight import moves
from timescoop.twilight.page.desk import DeskAnswer, DeskQuery
from timescoop.twilight.page.shapes import ContestView, Points, Prospect, Watcher
from timescoop.twilight.terms import Terms


class RankQuery(Terms):
    """The party's chances, and with `others`, everyone's."""

    kind: Literal["rank"] = "rank"
    others: bool = False


class Ranked(Shown):
    who: str
    prospect: Prospect


class Ranking(Shown):
    """The best comes first."""

    rows: list[Ranked]


class Scouting(Ranked):
    """`learners` gain a point if it succeeds."""

    learners: list[str]


class ClassPlan(Shown):
    """`students` are all who might be. There are no `points` if there is a `refusal`."""

    students: list[Watcher]
    chance: Chance
    points: int | None
    refusal: str | None


class TickLine(Shown):
    """`why` says how it was used."""

    skill: str
    why: str
    secret: bool


class Proposal(Shown):
    """`award` can be sent in a move as it stands. `owed` words the points that were earned in secret."""

    award: moves.Award
    ticks: list[TickLine]
    owed: list[str]


class Proposals(Shown):
    proposals: list[Proposal]


class ShopQuery(moves.Basket):
    kind: Literal["shop"] = "shop"


class Gain(Shown):
    """What a purchase does to the chance of one kind of task."""

    label: str
    before: Chance
    after: Chance


class Ware(Shown):
    """A skill, Initiative, or expertise with a `weapon`. `cost` is that of the level `wanted`.

    `gains` are for that level, or else for the next. One more level costs `next`, unless there is a `refusal`.
    """

    name: str
    weapon: bool
    level: int
    wanted: int
    cost: int
    next: int | None
    refusal: str | None
    gains: list[Gain]


class Shop(Shown):
    """`left` are the points after the purchase. If it has a `refusal`, they are those before it."""

    wares: list[Ware]
    left: Points
    refusal: str | None


class LedgerQuery(Content):
    kind: Literal["ledger"] = "ledger"
    who: Id


class LedgerLine(Shown):
    """`pool` is a skill, Initiative, or empty. `balance` is what that pool holds after this line.

    The points of an evening's award say which evening they are `of`.
    """

    evening: int
    amount: int
    pool: str
    why: str
    rule: str
    of: int
    balance: int


class Ledger(Shown):
    lines: list[LedgerLine]


class WriteQuery(Content):
    """A file of these characters. With the `book`, TOML holds the referee's own skills and tasks too."""

    kind: Literal["write"] = "write"
    who: Ids = ()
    format: Literal["toml", "csv"] = "toml"
    book: bool = False


# A move is a question too, which is answered with what it would bring.
TableQuery: TypeAlias = (
    RankQuery | moves.Match | moves.Scout | moves.Teach | moves.EndEvening | ShopQuery | LedgerQuery | WriteQuery
)
Query: TypeAlias = TableQuery | DeskQuery
Answer: TypeAlias = Ranking | ContestView | Scouting | ClassPlan | Proposals | Shop | Ledger | SheetWritten | DeskAnswer
