"""The Game protocol with defaults, so that a game writes only what is its own. docs/fifth-game.md has a whole one."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from random import Random
from types import MappingProxyType
from typing import Any

from pydantic import BaseModel, RootModel

from timescoop.engine import saves
from timescoop.engine.bots import RandomBot
from timescoop.engine.content import Content, read_kind, validate, write_kind
from timescoop.engine.content_files import Sources
from timescoop.engine.decisions import Decision, Option
from timescoop.engine.errors import BadInput
from timescoop.engine.events import REFEREE, Event
from timescoop.engine.forms import Form
from timescoop.engine.game import Bot, Game, Json, Result, State, Topic
from timescoop.engine.requests import Rule
from timescoop.engine.run import Question
from timescoop.engine.shown import Shown


class BaseGame(Game[State]):
    """A contest with no set-up and no secrets, whose state is a dataclass. `Game` says what each method is for."""

    # The union of its moves, each a Content model with a `kind`.
    moves: Any
    advises = False
    topics: Sequence[Topic] = ()
    bots: Mapping[str, Callable[[Random], Bot]] = MappingProxyType({"random": RandomBot})

    @abstractmethod
    def start(self, setup: Json) -> State: ...

    @abstractmethod
    def seats(self, state: State) -> Mapping[str, str]: ...

    @abstractmethod
    def decision(self, state: State, seat: str) -> Decision | None: ...

    @abstractmethod
    def apply(self, state: State, seat: str, move: Any) -> Rule[None]: ...

    @abstractmethod
    def result(self, state: State) -> Result | None: ...

    @abstractmethod
    def rules(self) -> Mapping[str, str]: ...

    def prepare(self, request: Json, content: Sources = ()) -> Json:
        return validate(Content, request, "The setup").model_dump()

    def is_contest(self, state: State) -> bool:
        return True

    def next_step(self, state: State) -> Callable[[State], Rule[None]] | None:
        return None

    def interjections(self, state: State, seat: str) -> Sequence[Option]:
        return ()

    def interjects(self, state: State, seat: str, move: Any) -> bool:
        return any(option.move == move for option in self.interjections(state, seat))

    def is_vital(self, view: State, question: Question) -> bool:
        return True

    # Secrets. A game that has any overrides all four.

    def view(self, state: State, seat: str) -> State:
        return state

    def sample(self, view: State, random: Random) -> State:
        return self.copy(view)

    def view_setup(self, setup: Json, seat: str) -> Json:
        return setup

    def is_open(self, move: Any) -> bool:
        return True

    # Copies and saves.

    def copy(self, state: State) -> State:
        return deepcopy(state)

    def read_move(self, move: Json) -> Any:
        return read_kind(self.moves, move, "move")

    def write_move(self, move: Any) -> Json:
        return write_kind(move)

    def write_state(self, state: State) -> Json:
        return saves.written(state)

    def read_state(self, start: State, saved: Json) -> State:
        return saves.read_as(type(start), saved)

    # The referee's word.

    def forms(self, view: State, content: Sources = ()) -> Sequence[Form]:
        return ()

    def amend(self, state: State, form: str, values: Json, content: Sources = ()) -> list[Event]:
        raise self._lacks("forms")

    def withdraw(self, state: State, seat: str) -> list[Event]:
        raise BadInput(f"{self.title} cannot go on without one of its sides.", "End the game with a verdict instead.")

    # Pages and listings.

    def warm_up(self) -> None:
        pass

    def schemas(self) -> Sequence[Any]:
        return (self.moves,)

    def headline(self, view: State) -> tuple[str, str]:
        return self.title, "In play"

    def standing(self, state: State) -> Mapping[str, float]:
        return {}

    def show(self, view: State, seat: str) -> BaseModel:
        return RootModel(self.write_state(view))

    def lobby(self, content: Sources = ()) -> BaseModel:
        return Shown()

    def preview(self, query: Json, content: Sources = ()) -> BaseModel:
        """The game that a request would begin, as its referee would see it."""
        return self.show(self.start(self.prepare(query, content)), REFEREE)

    def reference(self, content: Sources = ()) -> BaseModel:
        raise self._lacks("reference")

    def calculate(self, query: Json, content: Sources = ()) -> BaseModel:
        raise self._lacks("odds calculator")

    def explain(self, view: State, seat: str, query: Json) -> BaseModel:
        raise self._lacks("answers about moves")

    def _lacks(self, what: str) -> BadInput:
        return BadInput(f"{self.title} has no {what}.", f"Its rules are listed by 'timescoop rules {self.id}'.")
