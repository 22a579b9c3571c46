"""What every game offers. Tables, the server, terminal play and bots are written once against this."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from importlib.metadata import EntryPoint, entry_points
from random import Random
from typing import Any, Literal, Protocol, TypeAlias, TypeVar, runtime_checkable

from pydantic import BaseModel

from timescoop.engine.content_files import Sources
from timescoop.engine.decisions import Decision, Option
from timescoop.engine.errors import BadInput
from timescoop.engine.events import Event
from timescoop.engine.forms import Form
from timescoop.engine.names import find
from timescoop.engine.requests import Rule
from timescoop.engine.run import Question

State = TypeVar("State")
Json: TypeAlias = dict[str, Any]
When: TypeAlias = Literal["never", "vital", "always"]


@dataclass(frozen=True, slots=True)
class Result:
    """How a game ended. `winner` is None for a draw."""

    winner: str | None
    ended_by: str
    text: str


@dataclass(frozen=True, slots=True)
class Topic:
    """A kind of Choice that a seat may ask to make, or leave to its default."""

    id: str
    label: str
    default: When = "never"


class Bot(Protocol):
    def decide(self, view: Any, decision: Decision) -> Any:
        """A move for the decision, from the seat's view alone."""


@dataclass(frozen=True, slots=True)
class Reason:
    """A move as an order, and words to follow it that begin "to" or "because". With no `why`, it speaks for itself."""

    what: str
    why: str = ""

    def __str__(self) -> str:
        return f"{self.what}, {self.why}." if self.why else f"{self.what}."


@runtime_checkable
class Tutor(Bot, Protocol):
    def explain(self, view: Any, decision: Decision, move: Any) -> Reason:
        """Why it would make a move. The view may be another seat's, and no more is said than that knows."""


class Game(Protocol[State]):
    """A game's rules. Its state is plain data, and only the rules that it returns change one.

    Whatever takes a seat also takes REFEREE and SPECTATOR, whether or not `seats` lists them. `BaseGame` has
    defaults for most of this.
    """

    id: str
    title: str
    # Whether the request {"advisor": NAME} sets up a table of one seat, which keeps track of NAME's real game.
    advises: bool
    topics: Sequence[Topic]
    bots: Mapping[str, Callable[[Random], Bot]]

    def prepare(self, request: Json, content: Sources = ()) -> Json:
        """Turn a short request into a setup that holds all the content the game needs."""

    def start(self, setup: Json) -> State:
        """The first state. It throws no die, so a deal or a toss belongs in `next_step`."""

    def is_contest(self, state: State) -> bool:
        """False for a game that nobody wins or concedes, such as a campaign."""

    def seats(self, state: State) -> Mapping[str, str]:
        """Each seat's id and name. Seats may be added as play goes on, and one may be REFEREE."""

    def copy(self, state: State) -> State:
        """One that a rule can change without touching the original."""

    def next_step(self, state: State) -> Callable[[State], Rule[None]] | None:
        """The rule that runs by itself next, or None when a decision is due or the game is over."""

    def decision(self, state: State, seat: str) -> Decision | None:
        """What the seat must decide now, given its view. Once the game is over, nobody has a decision."""

    def interjections(self, state: State, seat: str) -> Sequence[Option]:
        """The moves that a seat may make at any moment, with no decision due."""

    def interjects(self, state: State, seat: str, move: Any) -> bool:
        """Whether a move is of that kind, though there may be too many to list. It is still checked by `apply`."""

    def apply(self, state: State, seat: str, move: Any) -> Rule[None]:
        """The rule that carries out a move. IllegalMove is raised before its first request, if at all."""

    def view(self, state: State, seat: str) -> State:
        """The state without what the seat may not know. Read-only."""

    def sample(self, view: State, random: Random) -> State:
        """A playable state that the view could have come from."""

    def view_setup(self, setup: Json, seat: str) -> Json:
        """The setup without what the seat may not know. A game can still start from it."""

    def is_open(self, move: Any) -> bool:
        """Whether everyone sees the whole of this move as it is made, unlike a secret declaration."""

    def result(self, state: State) -> Result | None: ...

    def is_vital(self, view: State, question: Question) -> bool:
        """Whether a question is worth interrupting a person for."""

    def read_move(self, move: Json) -> Any: ...

    def write_move(self, move: Any) -> Json: ...

    def write_state(self, state: State) -> Json: ...

    def read_state(self, start: State, saved: Json) -> State:
        """A saved state, given the start of the same game for its content."""

    # The referee's word. These change the state that they are given, throw no die, and return the lines to log.

    def amend(self, state: State, form: str, values: Json, content: Sources = ()) -> list[Event]:
        """Make the change that one of `forms` describes, or raise a Refusal. `values` holds only what differs."""

    def withdraw(self, state: State, seat: str) -> list[Event]:
        """Take out a side that has conceded, while two or more others play on."""

    # What pages and listings need. None of it may change a state or throw a die.

    def warm_up(self) -> None:
        """Load whatever is slow to load, so that the first move does not wait for it."""

    def rules(self) -> Mapping[str, str]:
        """Each rule's id and summary."""

    def schemas(self) -> Sequence[Any]:
        """The types behind this game's JSON, for the API's schema."""

    def lobby(self, content: Sources = ()) -> BaseModel:
        """What can be set up."""

    def preview(self, query: Json, content: Sources = ()) -> BaseModel:
        """Answer a question about a game that is being set up."""

    def reference(self, content: Sources = ()) -> BaseModel:
        """What a player may look up."""

    def calculate(self, query: Json, content: Sources = ()) -> BaseModel:
        """Answer a question about odds, with no game in progress."""

    def headline(self, view: State) -> tuple[str, str]:
        """A title and a word on progress, for a list of games."""

    def forms(self, view: State, content: Sources = ()) -> Sequence[Form]:
        """Everything that a referee could change now."""

    def standing(self, state: State) -> Mapping[str, float]:
        """Each side's share of the advantage, which adds up to 1, or nothing before play. Reviews find its swings."""

    def show(self, view: State, seat: str) -> BaseModel:
        """The view as a page draws it. It is kept to compare with the next, so nothing in it may change later."""

    def explain(self, view: State, seat: str, query: Json) -> BaseModel:
        """Answer a page's question about a move that has not been made."""


def installed() -> dict[str, Callable[[], Game[Any]]]:
    """Each installed game's id, with the function that imports it."""
    return {point.name: partial(_imported, point) for point in entry_points(group="timescoop.games")}


def _imported(point: EntryPoint) -> Game[Any]:
    game: Game[Any] = point.load()
    if isinstance(game, type):
        raise BadInput(f"The entry point {point.value} is a class.", "Name an instance of it instead.")
    if game.id != point.name:
        raise BadInput(f"The entry point '{point.name}' is a game whose id is '{game.id}'.", "Give them one name.")
    return game


def load(name: str) -> Game[Any]:
    return find(name, installed(), "game")()
