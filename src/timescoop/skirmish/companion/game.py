"""The companion, behind the engine's Game protocol. Every side may make any move, at any time."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

from pydantic import BaseModel

from timescoop.engine import rerolls
from timescoop.engine.content import read_kind, validate, write_kind
from timescoop.engine.content_files import Sources
from timescoop.engine.decisions import Decision, Option
from timescoop.engine.events import Event
from timescoop.engine.forms import Form
from timescoop.engine.game import Bot, Game, Json, Topic
from timescoop.engine.records import replace
from timescoop.engine.requests import Rule
from timescoop.engine.shown import Shown
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.companion import attacks, books, page, staging
from timescoop.skirmish.companion.moves import AnyMove, Attack, Blast, Next
from timescoop.skirmish.forecasts.duel import Band
from timescoop.skirmish.free import building
from timescoop.skirmish.free.schema import GameRequest
from timescoop.skirmish.game import Skirmish
from timescoop.skirmish.page import reference_odds
from timescoop.skirmish.position.state import State
from timescoop.skirmish.referee import desk
from timescoop.skirmish.schema.setup import Setup

# It never changes, so that one side's move cannot make another's stale.
_PROMPT = "Play on the table, and keep the books here."


class Companion(Skirmish):
    """Its content, saves and reference are those of the game on the board."""

    id = "companion"
    title = "Companion for real miniatures"
    topics: Sequence[Topic] = (Topic(rerolls.TOPIC, "Spending Luck", "always"), *Skirmish.topics[1:])

    def __init__(self) -> None:
        self.bots: Mapping[str, Callable[[Random], Bot]] = {}

    def prepare(self, request: Json, content: Sources = ()) -> Json:
        return building.setup_for(library(content), validate(GameRequest, request, "The setup")).model_dump(mode="json")

    def start(self, setup: Json) -> State:
        return staging.start(validate(Setup, setup, "The saved setup"))

    def next_step(self, state: State) -> None:
        return None

    def decision(self, state: State, seat: str) -> Decision | None:
        if seat not in state.contenders():
            return None
        onward = Option("End the phase" if state.turn else "Begin the game", Next())
        return Decision(
            seat, _PROMPT, lambda: [Option("It catches nobody", Blast()) if attacks.due_blast(state) else onward]
        )

    def interjections(self, state: State, seat: str) -> Sequence[Option]:
        return ()

    def apply(self, state: State, seat: str, move: Any) -> Rule[None]:
        return books.apply(state, move)

    def read_move(self, move: Json) -> Any:
        return read_kind(AnyMove, move, "move")

    def write_move(self, move: Any) -> Json:
        return write_kind(move)

    def amend(self, state: State, form: str, values: Json, content: Sources = ()) -> list[Event]:
        return desk.amend(state, form, values, content, desk.profile_changes)

    def forms(self, view: State, content: Sources = ()) -> Sequence[Form]:
        return desk.forms(view, content, desk.profile_changes)

    def withdraw(self, state: State, seat: str) -> list[Event]:
        state.sides[seat] = replace(state.sides[seat], withdrawn=True)
        return []

    def standing(self, state: State) -> Mapping[str, float]:
        return {}

    def schemas(self) -> Sequence[Any]:
        return AnyMove, page.View

    def lobby(self, content: Sources = ()) -> BaseModel:
        """It is set up from the same lobby as a game on the board."""
        return Shown()

    def headline(self, view: State) -> tuple[str, str]:
        title, progress = super().headline(view)
        return f"{title}, at the table", progress

    def show(self, state: State, seat: str) -> BaseModel:
        return page.show(state, seat)

    def explain(self, view: State, seat: str, query: Json) -> BaseModel:
        """The odds of an attack."""
        return reference_odds.band_view(Band(0, 0, attacks.forecast(view, validate(Attack, query, "The attack"))), [])

    def warm_up(self) -> None:
        """It needs nothing that the game on the board does not."""


COMPANION: Game[State] = Companion()
