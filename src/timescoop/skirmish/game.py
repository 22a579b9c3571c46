"""The Doctor Who Miniatures Game, behind the engine's Game protocol."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random
from typing import Any

from pydantic import BaseModel

from timescoop.engine import rerolls
from timescoop.engine.base import BaseGame
from timescoop.engine.bots import RandomBot
from timescoop.engine.content import validate
from timescoop.engine.content_files import Sources
from timescoop.engine.decisions import Decision, Option
from timescoop.engine.events import Event
from timescoop.engine.forms import Form
from timescoop.engine.game import Bot, Game, Json, Result, Topic
from timescoop.engine.requests import Rule
from timescoop.engine.run import Question
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.forecasts import advantage
from timescoop.skirmish.free import building
from timescoop.skirmish.free.schema import GameRequest
from timescoop.skirmish.legal import options
from timescoop.skirmish.page import lobby, queries, reference, reference_odds, view
from timescoop.skirmish.position import sampling, saves, secrecy
from timescoop.skirmish.position.battle import Battle
from timescoop.skirmish.position.moves import AnyMove, Interject
from timescoop.skirmish.position.state import State
from timescoop.skirmish.referee import conceding, desk
from timescoop.skirmish.rulebook import summaries
from timescoop.skirmish.rules import deeds, referee, turn
from timescoop.skirmish.schema.setup import Setup


def _computer(level: str, random: Random) -> Bot:
    # Numba is slow to load, and listings and odds never need it.
    from timescoop.skirmish.bots.search import LEVELS

    return LEVELS[level](random)


class Skirmish(BaseGame[State]):
    id = "skirmish"
    title = "Doctor Who Miniatures Game"
    topics: Sequence[Topic] = (
        Topic(rerolls.TOPIC, "Spending Luck", "vital"),
        Topic(rerolls.FREE_TOPIC, "Re-rolls that cost nothing"),
        Topic("capture", "Resisting capture, and stopping an escape"),
        Topic("abilities", "Choices that special abilities bring", "always"),
        Topic("minor", "Small choices within special abilities"),
        Topic("followers", "Who follows a Leader"),
        Topic("hits", "Sharing out shots and hits"),
        Topic("fights", "The order of fights"),
        Topic("melee", "Targets and tactics in melee"),
        Topic("facing", "Turning round in melee"),
        Topic("retreat", "Where to retreat"),
        Topic("inventing", "Helpers and bonuses in inventing"),
    )

    def __init__(self) -> None:
        self.bots: Mapping[str, Callable[[Random], Bot]] = {
            "random": RandomBot,
            **{level: partial(_computer, level) for level in ("greedy", "search", "deep")},
        }

    def prepare(self, request: Json, content: Sources = ()) -> Json:
        battle = building.prepared(library(content), validate(GameRequest, request, "The setup"))
        return battle.setup.model_dump(mode="json", by_alias=True)

    def start(self, setup: Json) -> State:
        return turn.start(Battle(validate(Setup, setup, "The saved setup")))

    def seats(self, state: State) -> Mapping[str, str]:
        return {id: side.name for id, side in state.battle.sides.items()}

    def copy(self, state: State) -> State:
        return state.copy()

    def next_step(self, state: State) -> Callable[[State], Rule[None]] | None:
        return turn.next_step(state)

    def decision(self, state: State, seat: str) -> Decision | None:
        return options.decision(state, seat)

    def interjections(self, state: State, seat: str) -> Sequence[Option]:
        return [Option(deed.label, Interject(model.id, deed.id)) for model, deed in deeds.interjections(state, seat)]

    def apply(self, state: State, seat: str, move: AnyMove) -> Rule[None]:
        return referee.apply(state, seat, move)

    def view(self, state: State, seat: str) -> State:
        return state.seen_by(seat)

    def sample(self, view: State, random: Random) -> State:
        return sampling.filled_in(view, random)

    def view_setup(self, setup: Json, seat: str) -> Json:
        """Whatever else is hidden is drawn during play."""
        whole = validate(Setup, setup, "The saved setup")
        return whole.model_copy(update={"scenario": secrecy.known_to(whole.scenario, seat)}).model_dump(mode="json")

    def result(self, state: State) -> Result | None:
        return state.result

    def is_vital(self, view: State, question: Question) -> bool:
        """The last chance to save a unique model or a prize's carrier."""
        stake = question.stake
        if stake is None or not stake.harmful:
            return False
        model = view.models[stake.about]
        dear = model.card.profile.unique or any(item.kind == "prize" for item in view.held_by(model.id))
        return dear and model.side == question.choice.seat and question.outlook(0) == 1 > question.outlook(1)

    def read_move(self, move: Json) -> AnyMove:
        return saves.read_move(move)

    def write_move(self, move: AnyMove) -> Json:
        return saves.write_move(move)

    def write_state(self, state: State) -> Json:
        return saves.write_state(state)

    def read_state(self, start: State, saved: Json) -> State:
        return saves.read_state(start.battle, saved)

    def amend(self, state: State, form: str, values: Json, content: Sources = ()) -> list[Event]:
        return desk.amend(state, form, values, content)

    def withdraw(self, state: State, seat: str) -> list[Event]:
        return list(conceding.withdraw(state, seat))

    def forms(self, view: State, content: Sources = ()) -> Sequence[Form]:
        return desk.forms(view, content)

    def standing(self, state: State) -> Mapping[str, float]:
        return advantage.shares(state)

    def rules(self) -> Mapping[str, str]:
        return summaries()

    def schemas(self) -> Sequence[Any]:
        looking_up = reference.Reference, reference_odds.OddsQuery, reference_odds.OddsChart
        # The editor's desk starts games, and so imports this.
        from timescoop.skirmish.editor import desk

        return AnyMove, *lobby.SCHEMAS, *desk.SCHEMAS, view.View, queries.Query, queries.Answer, *looking_up

    def lobby(self, content: Sources = ()) -> BaseModel:
        return lobby.lobby(library(content))

    def preview(self, query: Json, content: Sources = ()) -> BaseModel:
        return lobby.answer(library(content), query)

    def reference(self, content: Sources = ()) -> BaseModel:
        return reference.reference(library(content))

    def calculate(self, query: Json, content: Sources = ()) -> BaseModel:
        return reference_odds.calculate(library(content), query)

    def headline(self, view: State) -> tuple[str, str]:
        return view.battle.scenario.name, f"Turn {view.turn}" if view.turn else "Setting up"

    def show(self, state: State, seat: str) -> BaseModel:
        return view.show(state, seat)

    def explain(self, view: State, seat: str, query: Json) -> BaseModel:
        return queries.answer(view, seat, query)

    def warm_up(self) -> None:
        state = self.start(self.prepare({"scenario": next(iter(library().scenarios))}))
        state.battle.board.footing(next(iter(state.models.values())).radius).travel([(0, 0)])
        self.bots["greedy"](Random())


SKIRMISH: Game[State] = Skirmish()
