"""Orders that carry across the whole table."""

from collections.abc import Iterator
from functools import partial

from timescoop.engine.requests import Rule
from timescoop.skirmish.abilities.common import told
from timescoop.skirmish.abilities.general import Leader
from timescoop.skirmish.plugins.offers import Deed, Gain
from timescoop.skirmish.plugins.plugin import Ability
from timescoop.skirmish.plugins.registry import plugin
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act

ACTIVATION_VP = 0.4


class FarCommand(Ability):
    """A Leader that cannot move would otherwise have no action to begin its activation with."""

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        leader = next((each for each in me.card.abilities if isinstance(each, Leader)), None)
        if leader and not me.card.move and not act.is_open(state, activation):
            followers = min(leader.rating, len(leader.candidates(state, me, ())))
            refusal = None if followers else f"{me.name} has nobody left to lead."
            order, gain = partial(self._order, id=me.id), Gain(ACTIVATION_VP * (followers - 1))
            yield Deed("command", "Give orders", self.rule, 1, order, refusal, gain=gain, when="in melee too")

    def _order(self, state: State, id: str) -> Rule[None]:
        yield told(self.rule, state.models[id], "gives its orders")


@plugin
class Communicator(FarCommand):
    """A Dalek's reaches only Daleks. Its Morale is still lent within 6" only (SK-CAST-RULING-7)."""

    name, rule = "Communicator", "SK-OWN-communicator"

    def leads_afar(self, me: Model, follower: Model) -> bool:
        return follower.card.tagged("Dalek") or not me.card.tagged("Dalek")
