"""The dice challenge of Time of the Daleks, behind the engine's Game protocol."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Any

from pydantic import BaseModel

from timescoop.challenge import forms, opening, options
from timescoop.challenge.bots import Best, Thumb
from timescoop.challenge.box import GAME, box
from timescoop.challenge.moves import AnyMove
from timescoop.challenge.page import answers, lobby, questions, shapes, view
from timescoop.challenge.rules import flow
from timescoop.challenge.rules.outcome import LOSS_TOPIC
from timescoop.challenge.setup import Request, Setup
from timescoop.challenge.state import SEAT, Progress, State
from timescoop.engine import saves
from timescoop.engine.base import BaseGame
from timescoop.engine.bots import RandomBot
from timescoop.engine.content import validate
from timescoop.engine.content_files import Sources
from timescoop.engine.decisions import Decision
from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.forms import Form
from timescoop.engine.game import Game, Json, Result, Topic
from timescoop.engine.match import TABLE_RULE
from timescoop.engine.requests import Rule
from timescoop.engine.rulebook import summaries_in


class Challenge(BaseGame[State]):
    """One seat, and nothing hidden: a deck has no order until it is drawn from."""

    id = GAME
    title = "Time of the Daleks"
    moves = AnyMove
    advises = True
    topics: Sequence[Topic] = (Topic(LOSS_TOPIC, "Which card a Fail cost takes", "always"),)
    bots = MappingProxyType({"random": RandomBot, "thumb": Thumb, "best": Best})

    def prepare(self, request: Json, content: Sources = ()) -> Json:
        setup = opening.prepare(box(content), validate(Request, request, "The setup"))
        return setup.model_dump(mode="json", exclude_defaults=True)

    def start(self, setup: Json) -> State:
        return opening.start(validate(Setup, setup, "The saved setup"))

    def is_contest(self, state: State) -> bool:
        return state.mode != "advisor"

    def seats(self, state: State) -> Mapping[str, str]:
        return {SEAT: state.setup.request.advisor or state.doctor}

    def copy(self, state: State) -> State:
        return state.copy()

    def next_step(self, state: State) -> Callable[[State], Rule[None]] | None:
        return flow.next_step(state)

    def decision(self, state: State, seat: str) -> Decision | None:
        return options.decision(state, seat)

    def apply(self, state: State, seat: str, move: AnyMove) -> Rule[None]:
        if seat != SEAT:
            raise IllegalMove(TABLE_RULE, "Only the Doctor moves in this game.", "Ask the host for that seat.")
        return flow.apply(state, move)

    def result(self, state: State) -> Result | None:
        return state.result

    def write_state(self, state: State) -> Json:
        return saves.written(Progress(**state.fields()), defaults=False)

    def read_state(self, start: State, saved: Json) -> State:
        return State(**saves.read_as(Progress, saved).fields(), setup=start.setup)

    def amend(self, state: State, form: str, values: Json, content: Sources = ()) -> list[Event]:
        return forms.amend(state, form, values)

    def forms(self, view: State, content: Sources = ()) -> Sequence[Form]:
        return forms.forms(view)

    def rules(self) -> Mapping[str, str]:
        return summaries_in(Path(__file__).parent / "rulebook")

    def schemas(self) -> Sequence[Any]:
        away = lobby.Lobby, lobby.Reference, lobby.Calculation, lobby.Calculated
        return Request, AnyMove, shapes.View, questions.Query, questions.Answer, *away

    def lobby(self, content: Sources = ()) -> BaseModel:
        return lobby.lobby(box(content))

    def reference(self, content: Sources = ()) -> BaseModel:
        return lobby.reference(box(content))

    def calculate(self, query: Json, content: Sources = ()) -> BaseModel:
        return lobby.calculate(validate(lobby.Calculation, query, "The question"), content)

    def headline(self, view: State) -> tuple[str, str]:
        turn = f"Turn {view.won + view.lost + (view.phase != 'done')}"
        if player := view.setup.request.advisor:
            return f"Advisor for {player}", turn
        return (f"{view.doctor}'s run", turn) if view.mode == "run" else (f"{view.doctor}'s Challenge", "One Challenge")

    def show(self, state: State, seat: str) -> BaseModel:
        return view.show(state)

    def explain(self, view: State, seat: str, query: Json) -> BaseModel:
        return answers.answer(view, query)

    def warm_up(self) -> None:
        box()


CHALLENGE: Game[State] = Challenge()
