"""What may be asked with no campaign, and the shape of each answer."""

from typing import Annotated, Any, Literal, TypeAlias

from timescoop.campaign.sheets import CheckQuery, ReadQuery, SheetProblem, SheetWritten
from timescoop.engine.content import Content
from timescoop.engine.fields import Id, Line, Name, spelt
from timescoop.engine.odds import Chance
from timescoop.engine.shown import Shown
from timescoop.timelord.duel import Defending
from timescoop.timelord.page.shapes import Odds
from timescoop.timelord.schema.fields import Common, Score
from timescoop.timelord.schema.sheet import Sheet

# The abilities and difficulties of a chart.
USUAL = range(11)


class SheetsRead(Shown):
    """There are no `sheets` if there is a `refusal`, which gives the line and cause of each error."""

    sheets: list[Sheet]
    refusal: str | None


class WriteQuery(Content):
    kind: Literal["write"] = "write"
    sheet: dict[str, Any]


class SpecialTotal(Shown):
    name: str
    subject: str
    parent: Common
    value: int
    total: int | None


class AttackLine(Shown):
    """One way of attacking. `use` is its id, `range` is 0 in close combat, and `note` gives shots and the like."""

    use: str
    label: str
    attack: int
    wounds: int
    range: int
    note: str


class ParryLine(Shown):
    weapon: str
    defence: int


class SheetFigures(Shown):
    """What a printed sheet needs. `dodging` holds for evading too, and `move` allows for armour.

    Wounds above `light` are serious, and above `most` they kill.
    """

    specials: list[SpecialTotal]
    attacks: list[AttackLine]
    basic: int
    dodging: int
    parries: list[ParryLine]
    move: int
    light: int
    most: int


class SheetChecked(Shown):
    """`sheet` and `figures` are None if there are `problems`."""

    sheet: Sheet | None
    figures: SheetFigures | None
    problems: list[SheetProblem]


class ChartQuery(Content):
    kind: Literal["chart"] = "chart"


class OddsChart(Shown):
    """`chances[ability][difficulty]`, each from 0 to 10. `labels` words each difficulty."""

    chances: list[list[Chance]]
    labels: list[str]


class AttackQuery(Content):
    """One attack on someone unhurt. Each is a ready-made character's name, or a sheet.

    With no `use`, it is the attacker's first way of attacking that reaches. `aim` is a part or a weak point.
    """

    kind: Literal["attack"] = "attack"
    attacker: Name | dict[str, Any]
    target: Name | dict[str, Any]
    use: Id | None = None
    range: Score = 0
    defence: Annotated[Defending, spelt(Defending, "defence")] = "basic"
    aim: Line | None = None


class AttackOdds(Shown):
    """`uses` and `aims` are what could be picked, and `use` is the one that was.

    `odds` are of "hit", "wounded", "overcome" and "killed". They and the `workings` are empty if there is a `refusal`.
    """

    use: str
    uses: list[AttackLine]
    aims: list[str]
    odds: list[Odds]
    workings: list[str]
    refusal: str | None


DeskQuery: TypeAlias = ReadQuery | WriteQuery | CheckQuery | ChartQuery | AttackQuery
DeskAnswer: TypeAlias = SheetsRead | SheetWritten | SheetChecked | OddsChart | AttackOdds
