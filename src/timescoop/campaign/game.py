"""The parts of the engine's Game protocol that are the same for every campaign."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from timescoop.campaign.refereeing import Referee, is_own
from timescoop.campaign.state import S
from timescoop.engine import saves
from timescoop.engine.base import BaseGame
from timescoop.engine.events import REFEREE
from timescoop.engine.game import Json, Result
from timescoop.engine.requests import Rule


class CampaignGame(BaseGame[S]):
    referee: Referee[S]
    bots: Mapping[str, Any] = MappingProxyType({})

    def is_contest(self, state: S) -> bool:
        return False

    def seats(self, state: S) -> Mapping[str, str]:
        return {REFEREE: "Referee", **{id: player.name for id, player in state.players.items()}}

    def copy(self, state: S) -> S:
        return state.copy()

    def interjects(self, state: S, seat: str, move: Any) -> bool:
        return is_own(state, seat, move)

    def apply(self, state: S, seat: str, move: Any) -> Rule[None]:
        return self.referee.apply(state, seat, move)

    def view(self, state: S, seat: str) -> S:
        return self.referee.view(state, seat)

    def is_open(self, move: Any) -> bool:
        """Almost any move may name something hidden."""
        return False

    def result(self, state: S) -> Result | None:
        return None

    def write_state(self, state: S) -> Json:
        return saves.written(state, defaults=False)

    def read_state(self, start: S, saved: Json) -> S:
        return self.referee.read_state(saved)
