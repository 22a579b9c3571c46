"""Twilight: 2000, behind the engine's Game protocol."""

from collections.abc import Mapping, Sequence
from functools import partial
from random import Random
from typing import Any

from pydantic import BaseModel

from timescoop.campaign import refereeing
from timescoop.campaign.game import CampaignGame
from timescoop.engine.altering import for_good
from timescoop.engine.content import read_kind, validate
from timescoop.engine.content_files import Sources
from timescoop.engine.decisions import Decision
from timescoop.engine.events import REFEREE, Event
from timescoop.engine.forms import Form
from timescoop.engine.game import Game, Json
from timescoop.engine.requests import Rule
from timescoop.twilight import forms, opening, options, secrets
from timescoop.twilight.house import House
from timescoop.twilight.library import library
from timescoop.twilight.moves import AnyMove
from timescoop.twilight.opening import Request, Setup
from timescoop.twilight.page import answers, desk, lobby, questions, shapes, view
from timescoop.twilight.rulebook import summaries
from timescoop.twilight.rules.referee import THE_REFEREE
from timescoop.twilight.state import State


class Twilight(CampaignGame[State]):
    id = "twilight"
    title = "Twilight: 2000"
    moves = AnyMove
    referee = THE_REFEREE

    def prepare(self, request: Json, content: Sources = ()) -> Json:
        setup = opening.prepare(library(content), validate(Request, request, "The setup"))
        return setup.model_dump(mode="json", exclude_defaults=True)

    def start(self, setup: Json) -> State:
        return opening.start(validate(Setup, setup, "The saved setup"))

    def decision(self, state: State, seat: str) -> Decision | None:
        return refereeing.decision(seat, partial(options.awaited, state, seat), partial(options.running, state))

    def apply(self, state: State, seat: str, move: AnyMove) -> Rule[None]:
        """A player has no free undo, as losing it would tell them that a secret roll had been made."""
        rule = super().apply(state, seat, move)
        return rule if seat == REFEREE else for_good(rule)

    def sample(self, view: State, random: Random) -> State:
        return secrets.filled_in(view)

    def view_setup(self, setup: Json, seat: str) -> Json:
        whole = validate(Setup, setup, "The saved setup")
        known = whole if seat == REFEREE else whole.model_copy(update={"own": secrets.open_additions(whole.own)})
        return known.model_dump(mode="json", exclude_defaults=True)

    def amend(self, state: State, form: str, values: Json, content: Sources = ()) -> list[Event]:
        return forms.amend(state, form, values)

    def forms(self, view: State, content: Sources = ()) -> Sequence[Form]:
        return forms.forms(view)

    def rules(self) -> Mapping[str, str]:
        return summaries()

    def schemas(self) -> Sequence[Any]:
        return Request, lobby.Lobby, lobby.Reference, AnyMove, shapes.View, questions.Query, questions.Answer

    def lobby(self, content: Sources = ()) -> BaseModel:
        return lobby.lobby(library(content))

    def reference(self, content: Sources = ()) -> BaseModel:
        return lobby.reference(library(content))

    def calculate(self, query: Json, content: Sources = ()) -> BaseModel:
        return desk.answer(library(content).book, House(), read_kind(desk.DeskQuery, query, "query"))

    def headline(self, view: State) -> tuple[str, str]:
        return view.name, f"Evening {view.evening}"

    def show(self, state: State, seat: str) -> BaseModel:
        return view.show(state, seat)

    def explain(self, view: State, seat: str, query: Json) -> BaseModel:
        return answers.answer(view, query)

    def warm_up(self) -> None:
        library()


TWILIGHT: Game[State] = Twilight()
