"""TIME LORD, behind the engine's Game protocol."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any

from pydantic import BaseModel

from timescoop.campaign.game import CampaignGame
from timescoop.engine.content import validate
from timescoop.engine.content_files import Sources
from timescoop.engine.decisions import Decision, Option
from timescoop.engine.events import REFEREE, Event
from timescoop.engine.forms import Form
from timescoop.engine.game import Game, Json, Topic
from timescoop.engine.requests import Rule
from timescoop.engine.rulebook import summaries_in
from timescoop.timelord import forms, opening, options, secrets
from timescoop.timelord.library import library
from timescoop.timelord.moves import AnyMove
from timescoop.timelord.page import answers, desk, lobby, questions, shapes, view
from timescoop.timelord.rules import attacks
from timescoop.timelord.rules.referee import THE_REFEREE, next_step
from timescoop.timelord.schema.adventure import Request, Setup
from timescoop.timelord.state import State
from timescoop.timelord.times import A_DAY


class TimeLord(CampaignGame[State]):
    id = "timelord"
    title = "TIME LORD"
    moves = AnyMove
    referee = THE_REFEREE
    topics: Sequence[Topic] = (Topic(attacks.STRAY_TOPIC, "Which friend a stray shot hits", "always"),)

    def prepare(self, request: Json, content: Sources = ()) -> Json:
        setup = opening.prepare(library(content), validate(Request, request, "The setup"))
        return setup.model_dump(mode="json", exclude_defaults=True)

    def start(self, setup: Json) -> State:
        return opening.start(validate(Setup, setup, "The saved setup"))

    def next_step(self, state: State) -> Callable[[State], Rule[None]] | None:
        return next_step(state)

    def decision(self, state: State, seat: str) -> Decision | None:
        return options.decision(state, seat)

    def interjections(self, state: State, seat: str) -> Sequence[Option]:
        return options.interjections(state, seat)

    def sample(self, view: State, random: Random) -> State:
        return secrets.filled_in(view)

    def view_setup(self, setup: Json, seat: str) -> Json:
        if seat == REFEREE:
            return setup
        known = opening.without_secrets(validate(Setup, setup, "The saved setup"))
        return known.model_dump(mode="json", exclude_defaults=True)

    def read_state(self, start: State, saved: Json) -> State:
        state = super().read_state(start, saved)
        state.cast = start.cast
        return state

    def amend(self, state: State, form: str, values: Json, content: Sources = ()) -> list[Event]:
        return forms.amend(state, form, values)

    def forms(self, view: State, content: Sources = ()) -> Sequence[Form]:
        return forms.forms(view)

    def rules(self) -> Mapping[str, str]:
        return summaries_in(Path(__file__).parent / "rulebook")

    def schemas(self) -> Sequence[Any]:
        playing = AnyMove, shapes.View, questions.Query, questions.Answer
        return Request, lobby.Lobby, lobby.Reference, *playing, *desk.SCHEMAS

    def lobby(self, content: Sources = ()) -> BaseModel:
        return lobby.lobby(library(content))

    def reference(self, content: Sources = ()) -> BaseModel:
        return lobby.reference(library(content))

    def calculate(self, query: Json, content: Sources = ()) -> BaseModel:
        return desk.calculate(library(content), query)

    def headline(self, view: State) -> tuple[str, str]:
        return view.name, f"{view.scenes[view.scene].name}, day {view.clock // A_DAY + 1}"

    def show(self, state: State, seat: str) -> BaseModel:
        return view.show(state, seat)

    def explain(self, view: State, seat: str, query: Json) -> BaseModel:
        return answers.answer(view, seat, query)

    def warm_up(self) -> None:
        library()


TIMELORD: Game[State] = TimeLord()
