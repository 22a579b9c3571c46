"""What a seat is told about its table."""

from typing import Any

from timescoop.engine.events import Marks, Modifier, Thrown
from timescoop.engine.game import Json, Result, Topic, When
from timescoop.engine.notation import Throw
from timescoop.engine.odds import Chance
from timescoop.engine.shown import Shown
from timescoop.tables.position import RealDice


class OptionView(Shown):
    """`move` can be posted as it stands. `chance` is that of the question's stake, after this option."""

    label: str
    move: Json
    chance: Chance | None = None


class QuestionView(Shown):
    """A choice in the middle of a rule. `stake` words what may come of it, and `about` is the piece concerned."""

    topic: str
    rule: str
    stake: str | None
    about: str | None
    harmful: bool


class RollView(Shown):
    """A roll of real dice. Answer it with `{"kind": "dice", "faces": [3, 5]}`. `seat` is whose roll it is.

    Where the dice have `marks`, their symbols may be sent instead: `"faces": "Science Running"`.
    """

    dice: int
    sides: int
    why: str
    needs: str
    modifiers: list[Modifier]
    seat: str | None
    rule: str
    again: bool
    marks: Marks | None


class DecisionView(Shown):
    prompt: str
    options: list[OptionView]
    question: QuestionView | None = None
    roll: RollView | None = None


class ProposalView(Shown):
    """It is carried when nobody is `waiting`. `line` is the line of this seat's log that it would go back to."""

    id: int
    by: str
    kind: str
    text: str
    waiting: list[str]
    line: int | None


class Foreseen(Shown):
    """What a wish would do. `line` is the line of this seat's log that it would go back to, and `throw` its dice."""

    text: str
    line: int | None
    throw: Throw | None


class SeatView(Shown):
    """`player` is "human" at the host's screen, "guest" on another device, or a bot's name."""

    id: str
    name: str
    player: str
    conceded: bool


class Summary(Shown):
    title: str
    progress: str
    seats: list[SeatView]
    result: Result | None


class Listed(Summary):
    """`updated` and `deleted` are in Unix seconds. `problem` says why the game is known not to open."""

    id: str
    game: str
    name: str | None
    updated: float
    deleted: float | None
    problem: str | None


class Status(Shown):
    """`log` is the number of the last line in this seat's log.

    A seat that `can_undo` may take back a move without asking, and one that `can_rewind` may propose to.
    The `voters` are those who would have to agree to its proposals. `rolling` is a roll that waits for the real dice
    of the seat that is `due`. A game that is no `contest` has no winner, and never ends.
    """

    game: str
    contest: bool
    name: str
    seat: str
    seq: int
    view: Any
    decision: DecisionView | None
    result: Result | None
    interjections: list[OptionView]
    can_undo: bool
    can_rewind: bool
    voters: list[str]
    proposal: ProposalView | None
    due: list[str]
    rolling: RollView | None
    seats: list[SeatView]
    topics: list[Topic]
    asks: dict[str, When]
    dice: RealDice
    request: Json
    log: int


class Line(Shown):
    """An event in a seat's log, numbered from 1. With `back_to`, play returned to how it stood at that line."""

    n: int
    rule: str
    text: str
    facts: Json | None
    thrown: Thrown | None
    back_to: int | None
