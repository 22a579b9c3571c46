"""What a seat is told about its table."""

from typing import Any

from timescoop.engine.events import Thrown
from timescoop.engine.game import Json, Result, Topic, When
from timescoop.engine.odds import Chance
from timescoop.engine.shown import Shown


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


class DecisionView(Shown):
    prompt: str
    options: list[OptionView]
    question: QuestionView | None


class SeatView(Shown):
    """`player` is "human" or a bot's name."""

    id: str
    name: str
    player: str


class Summary(Shown):
    title: str
    progress: str
    seats: list[SeatView]
    result: Result | None


class Listed(Summary):
    id: str
    game: str
    updated: float


class Status(Shown):
    """`log` is the number of the last line in this seat's log."""

    game: str
    seat: str
    seq: int
    view: Any
    decision: DecisionView | None
    result: Result | None
    interjections: list[OptionView]
    can_undo: bool
    due: list[str]
    seats: list[SeatView]
    topics: list[Topic]
    asks: dict[str, When]
    request: Json
    log: int


class Line(Shown):
    """An event in a seat's log, numbered from 1."""

    n: int
    rule: str
    text: str
    facts: Json | None
    thrown: Thrown | None
