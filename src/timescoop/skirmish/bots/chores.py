"""What special and free actions are worth: whatever they declare, and the way that they open."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from timescoop.engine.dice import SeededDice
from timescoop.engine.errors import IllegalMove
from timescoop.engine.records import replace
from timescoop.engine.run import play
from timescoop.skirmish.board.measure import INCH, Point, in_front
from timescoop.skirmish.bots import blows
from timescoop.skirmish.bots.fighting import Firefight
from timescoop.skirmish.bots.position import Position
from timescoop.skirmish.bots.standing import Standing
from timescoop.skirmish.plugins.offers import NOTHING, Deed, Pointed
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.moves import Do
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import deeds, melee, steering, survey

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Floats

MOST_SPOTS = 40
# Free deeds that still seem worth doing after so many in a row are going round in circles.
LONGEST_CHAIN = 8


class Chores:
    """The deeds that one model could do now."""

    def __init__(self, position: Position, activation: Activation) -> None:
        self._position, self._state, self._activation = position, position.state, activation
        self._model = position.state.models[activation.model]
        self.possible = list(deeds.possible(self._state, self._model, activation))

    @cached_property
    def gateway(self) -> steering.Gateway | None:
        errand = self._position.goals.errand(self._model) if self._model.free else None
        found = errand.gateway(self._state, self._model) if errand and not self._model.aboard else None
        if found and errand and errand.in_sight and not errand.as_the_crow_flies(self._model):
            # A hunter with its prey in view has no need to get through.
            here = Firefight(self._position, self._model, survey.spots([self._model.at]))
            return None if here.in_view()[0] else found
        return found

    def valued(self) -> Iterator[tuple[float, Deed, Do]]:
        for deed in self.possible:
            gain, move = declared(self._position, self._model, deed), Do(self._model.id, deed.id)
            passes = self.gateway is not None and self.gateway.is_passed_by(deed)
            if passes and self.gateway:
                gain += self._for_passing(deed, self.gateway)
            if isinstance(deed.perform, Pointed):
                more, move = self._pointed(deed, deed.perform, passes=passes)
                gain += more
            if deed.takes_attack and gain > 0:
                gain -= blows.value(self._position, self._model, melee.targets(self._state, self._model))
            if gain > 0 and (deed.actions or self._comes_to_an_end(move)):
                yield gain, deed, move

    def _for_passing(self, deed: Deed, gateway: steering.Gateway) -> float:
        state, model, errand = self._state, self._model, self._position.goals.errand(self._model)
        assert errand is not None
        beyond = replace(model, at=gateway.beyond.at, level=gateway.beyond.level)
        gained = errand.field(state, model).length(model.at) - errand.field(state, beyond).length(beyond.at)
        return errand.pull / INCH * max(gained, steering.ACTION) * _chance(deed)

    def _pointed(self, deed: Deed, pointed: Pointed, *, passes: bool) -> tuple[float, Do]:
        """The best point for a deed that needs one, and what that adds."""
        previews = {}
        for at in pointed.spots()[:MOST_SPOTS]:
            try:
                previews[at] = pointed.preview(at)
            except IllegalMove:
                continue
        if not previews:
            return -np.inf, Do(self._model.id, deed.id)
        spots = list(previews)
        gains = np.array([self._position.gain(each.gain) for each in previews.values()])
        if passes and self.gateway:
            gains -= survey.to_nearest(survey.spots(spots), [self.gateway.beyond.at]) / (100 * INCH)
        elif pointed.carries:
            ends = [each.path[-1] if each.path else at for at, each in previews.items()]
            gains += self._for_going(Do(self._model.id, deed.id, spots[0]), ends)
        best = int(np.argmax(gains))
        return float(gains[best]), Do(self._model.id, deed.id, spots[best])

    def _for_going(self, sample: Do, ends: list[Point]) -> Floats:
        """One try on a copy shows whether it would end in the air, aboard or on another level."""
        state, model = self._state, self._model
        after = tried(state, self._activation.side, sample).models[model.id]
        there = replace(model, aloft=after.aloft, level=after.level, aboard=after.aboard, prone=False)
        standing = Standing(self._position, there, survey.spots([model.at, *ends]))
        gains = standing.gains()[1:] - self._position.weights.fidget
        if there.aboard != model.aboard:
            # The deed says whether the ride is over, and the ground only where to get out.
            gains -= gains.max()
        gains += standing.finds()[1:]
        errand = self._position.goals.errand(model)
        if errand and there.aboard and errand.to_go(state, model) > model.radius:
            # A vehicle whose way lies behind it must spend a Move on turning round.
            way = errand.ahead(state, model)
            if way != model.at and not in_front(model.at, state.models[there.aboard.vehicle].facing, way):
                gains += [errand.pull * model.card.move / INCH * (end == model.at) for end in ends]
        return gains

    def _comes_to_an_end(self, move: Do) -> bool:
        """A deed that costs nothing could be done for ever, so it is tried on a copy first."""
        state, side = self._state, self._activation.side
        for _ in range(LONGEST_CHAIN):
            state = tried(state, side, move)
            activation, model = act.open_for(state, move.model), state.models[move.model]
            if activation is None or not model.playing or act.unable(state, model):
                return True
            free = (each for each in deeds.possible(state, model, activation) if not each.actions)
            plain = (each for each in free if not isinstance(each.perform, Pointed))
            again = next((each for each in plain if each.gain.vp + each.gain.share > 0), None)
            if again is None or state.stack[-1] is not activation:
                return True
            move = Do(model.id, again.id)
        return False


def declared(position: Position, model: Model, deed: Deed) -> float:
    """What a deed says that it gains, allowing for its chance."""
    if deed.gain == deed.anyway == NOTHING:
        return 0.0
    gain = blows.in_place_of_a_blow(position, model, deed.gain) if deed.takes_attack else position.gain(deed.gain)
    return (gain * _chance(deed) if gain else 0.0) + position.gain(deed.anyway)


def tried(state: State, side: str, move: Do) -> State:
    """A copy with the deed done, with dice of its own."""
    trial = state.copy()
    play(deeds.do(trial, side, move), SeededDice(0))
    return trial


def _chance(deed: Deed) -> float:
    return float(deed.chance()) if deed.chance else 1.0
