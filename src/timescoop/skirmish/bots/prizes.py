"""Markers to search, items to pick up, and a prize that can be carried off."""

from __future__ import annotations

from functools import cached_property

from timescoop.skirmish.board.measure import INCH, Point, squared
from timescoop.skirmish.bots import worth
from timescoop.skirmish.bots.errands import Errand
from timescoop.skirmish.bots.weights import Weights
from timescoop.skirmish.legal.options import name_of, worth_reaching
from timescoop.skirmish.legal.routes import edge_points
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.position.things import Item, Marker
from timescoop.skirmish.rules import search, victory

HEAP = 2 * INCH
ESCORTS = 4


class Prizes:
    """As one side sees them in one position."""

    def __init__(self, state: State, side: str, weights: Weights) -> None:
        self._state, self._side, self._weights = state, side, weights
        held = (state.models[item.holder] for item in state.items.values() if item.exits and item.holder)
        self.carrier = next((model for model in held if model.playing), None)

    def carries(self, model: Model) -> bool:
        return self.carrier is not None and self.carrier.id == model.id

    @cached_property
    def finds(self) -> list[tuple[Marker | Item, float]]:
        """What is to be had by touching it, with its worth."""
        hunt = self._state.battle.scenario.search
        signals = sum(marker.kind == "search" for marker in self._state.markers.values())
        found: list[tuple[Marker | Item, float]] = []
        for thing in worth_reaching(self._state, self._side):
            if isinstance(thing, Item):
                value = worth.of_item(thing)
            elif thing.kind == "search" and hunt:
                value = worth.PRIZE_SWING * max(1, hunt.hides.vp) / signals
            else:
                value = 1.0 + victory.WIPED_OUT_VP
            if value:
                found.append((thing, value))
        return found

    @cached_property
    def heaps(self) -> dict[tuple[Point, int], float]:
        """Finds that lie together are one errand."""
        heaps: dict[tuple[Point, int], float] = {}
        for thing, value in self.finds:
            near = (each for each in heaps if squared(each[0], thing.at) <= HEAP**2 and each[1] == thing.level)
            place = next(near, (thing.at, thing.level))
            heaps[place] = heaps.get(place, 0) + value
        return heaps

    def name_at(self, at: Point) -> str:
        thing = next(thing for thing, _ in self.finds if thing.at == at)
        return "a marker" if thing.kind == "search" else name_of(thing)

    @cached_property
    def homeward(self) -> bool:
        """Whether this side has the prize, and would be content to end the game with it."""
        carrier = self.carrier
        return carrier is not None and carrier.side == self._side and worth.should_leave(self._state, carrier)

    @property
    def leaving(self) -> bool:
        return self.homeward and not search.turns_to_wait(self._state)

    @cached_property
    def way_out(self) -> Errand:
        assert self.carrier is not None
        size, wait = self._state.battle.terrain.size, search.turns_to_wait(self._state)
        edges = [edge for item in self._state.held_by(self.carrier.id) for edge in item.exits]
        goals = tuple(at for edge in edges for at in edge_points(size, edge)[1::4])
        # One that may not leave yet, or would lose by it, need only keep the edge within reach.
        waiting = self.carrier.side == self._side and not self.leaving
        return Errand(
            goals,
            self._weights.carrying,
            self.carrier.card.move * max(1, wait) * waiting,
            purpose="get the prize to the edge",
        )

    def chase(self) -> Errand | None:
        """For those who could stop an enemy's carrier."""
        if self.carrier is None or self.carrier.side == self._side or self.carrier.disguised:
            return None
        return Errand(
            (self._ahead_of_carrier,),
            self._weights.chasing,
            0,
            self.carrier.level,
            purpose=f"cut off {self.carrier.name}",
        )

    def escort(self, model: Model) -> Errand | None:
        if self.carrier is None or model.id not in self._escorts:
            return None
        return Errand(
            (self._ahead_of_carrier,),
            self._weights.escorting,
            3 * INCH,
            self.carrier.level,
            purpose=f"escort {self.carrier.name}",
        )

    @cached_property
    def _escorts(self) -> list[str]:
        carrier = self.carrier
        if carrier is None or not self.homeward:
            return []
        others = [model for model in self._state.force(self._side) if model.free and model is not carrier]
        return [model.id for model in sorted(others, key=lambda model: squared(model.at, carrier.at))[:ESCORTS]]

    @cached_property
    def _ahead_of_carrier(self) -> Point:
        assert self.carrier is not None
        return self.way_out.ahead(self._state, self.carrier)
