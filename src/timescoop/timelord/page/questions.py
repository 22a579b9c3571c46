"""What the page may ask of a campaign, and the shape of each answer. No question changes it."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from timescoop.campaign.moves import Ids
from timescoop.engine.content import Content
from timescoop.engine.estimates import Estimate
from timescoop.engine.fields import WHOLE, Id, Name
from timescoop.engine.odds import Chance
from timescoop.engine.shown import Shown
from timescoop.timelord import moves
from timescoop.timelord.page.shapes import Odds, Offer
from timescoop.timelord.plans import Plan


class CallQuery(moves.Terms):
    """The referee's: every roll that these characters could be called on for, and any `other` ability."""

    kind: Literal["call"] = "call"
    other: Name | None = None


class CallCell(Shown):
    """`chances` are those of the row's `who`, in order."""

    difficulty: int
    chances: list[Chance]


class CallRow(Shown):
    """A common ability, or with its `parent`, a special one that someone has. `note` says when it applies.

    `who` leaves out those who cannot try, and is empty if there is a `refusal`. A contest has one cell.
    """

    ability: str
    parent: str | None
    note: str
    who: list[str]
    totals: list[int]
    cells: list[CallCell]
    refusal: str | None


class CallChart(Shown):
    """`labels` words each difficulty from 0 up."""

    rows: list[CallRow]
    labels: list[str]


class PlanQuery(Content):
    """Build a declaration, or a `late` change. With no `plan`, it begins from the character's own or its default."""

    kind: Literal["plan"] = "plan"
    who: Id
    plan: Plan | None = None
    late: bool = False


class PlanPick(Shown):
    """Choosing it makes `plan` the draft. `id` is the character or area that it stands for, if any."""

    label: str
    id: str | None
    plan: Plan
    chosen: bool
    note: str
    chance: Chance | None
    refusal: str | None


class Picker(Shown):
    """One row of choices. A tap on the map may stand for a pick whose `id` is that kind of thing."""

    label: str
    on_map: Literal["character", "area"] | None
    minor: bool
    picks: list[PlanPick]


class Draft(Shown):
    """A plan in words, with its odds and the sums behind them. It can be declared unless there is a `refusal`.

    A `warning` says why it will be lost if nothing changes, or which friends its blast would catch.
    """

    plan: Plan
    text: str
    refusal: str | None
    warning: str | None
    odds: list[Odds]
    workings: list[str]
    pickers: list[Picker]


class ReachQuery(Content):
    """Range and movement from where a character stands."""

    kind: Literal["reach"] = "reach"
    who: Id


class Way(Shown):
    """`range` or `cost` is None where there is no way. A move that is not `free` is a dash, with this `chance`."""

    area: str
    range: int | None
    cost: int | None
    free: bool
    chance: Chance | None


class Reach(Shown):
    ways: list[Way]


class TreatQuery(Content):
    """Who could help a patient, among those that this seat plays."""

    kind: Literal["treat"] = "treat"
    patient: Id
    supplied: bool = False


class Treatments(Shown):
    offers: list[Offer]


Forecastable: TypeAlias = moves.Pass | moves.Fall | moves.Hurt | moves.Dose | moves.Explode | moves.Research | moves.Add


class ForecastQuery(Content):
    """The referee's: what a move would bring, before it is made."""

    kind: Literal["forecast"] = "forecast"
    move: Annotated[Forecastable, Field(discriminator="kind")]


class Prospect(Shown):
    """A sentence, and the chance of what it says unless that is simply so."""

    text: str
    chance: Chance | None = None
    harmful: bool = False


class Forecast(Shown):
    prospects: list[Prospect]


class DangerQuery(Content):
    """The referee's: fight it out many times. The `dodging` never attack; `without` leaves some out."""

    kind: Literal["danger"] = "danger"
    fights: Annotated[int, Field(ge=1, le=5000), WHOLE] = 1000
    dodging: Ids = ()
    without: Ids = ()


class Risk(Shown):
    """The chances of taking fresh Wounds, of being overcome at some point, and of dying or having to regenerate."""

    id: str
    wounded: Estimate
    knocked_out: Estimate
    killed: Estimate


class Ending(Shown):
    """`side` is the one left standing. It is None where nobody is, or nobody could win."""

    side: str | None
    chance: Estimate


class Danger(Shown):
    """A crowded scene may get fewer `fights` than were asked for. `turns` is their mean length."""

    fights: int
    turns: float
    tactics: list[str]
    endings: list[Ending]
    risks: list[Risk]


Query: TypeAlias = CallQuery | PlanQuery | ReachQuery | TreatQuery | ForecastQuery | DangerQuery
Answer: TypeAlias = CallChart | Draft | Reach | Treatments | Forecast | Danger
