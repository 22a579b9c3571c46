"""The parts of the engine's Game protocol that are the same for every campaign."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, Generic

from timescoop.campaign.refereeing import Referee, is_own
from timescoop.campaign.saves import S, write_state
from timescoop.engine.content import read_kind, write_kind
from timescoop.engine.events import REFEREE, Event
from timescoop.engine.game import Bot, Json, Result
from timescoop.engine.requests import Rule
from timescoop.engine.run import Question


class CampaignGame(Generic[S]):
    advises = False

    def __init__(self, referee: Referee[S], any_move: object) -> None:
        """`any_move` is the union of its moves."""
        self.bots: Mapping[str, Callable[[Random], Bot]] = {}
        self._referee, self._any_move = referee, any_move

    def is_contest(self, state: S) -> bool:
        return False

    def seats(self, state: S) -> Mapping[str, str]:
        return {REFEREE: "Referee", **{id: player.name for id, player in state.players.items()}}

    def copy(self, state: S) -> S:
        return state.copy()

    def interjects(self, state: S, seat: str, move: Any) -> bool:
        return is_own(state, seat, move)

    def apply(self, state: S, seat: str, move: Any) -> Rule[None]:
        return self._referee.apply(state, seat, move)

    def view(self, state: S, seat: str) -> S:
        return self._referee.view(state, seat)

    def is_open(self, move: Any) -> bool:
        """Almost any move may name something hidden."""
        return False

    def result(self, state: S) -> Result | None:
        return None

    def is_vital(self, view: S, question: Question) -> bool:
        return True

    def read_move(self, move: Json) -> Any:
        return read_kind(self._any_move, move, "move")

    def write_move(self, move: Any) -> Json:
        return write_kind(move)

    def write_state(self, state: S) -> Json:
        return write_state(state)

    def read_state(self, start: S, saved: Json) -> S:
        return self._referee.read_state(saved)

    def withdraw(self, state: S, seat: str) -> list[Event]:
        """Nobody concedes a campaign."""
        return []

    def standing(self, state: S) -> Mapping[str, float]:
        return {}
