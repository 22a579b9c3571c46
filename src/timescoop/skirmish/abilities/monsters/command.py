"""Orders that carry across the whole table."""

from timescoop.skirmish.plugin import Ability
from timescoop.skirmish.registry import plugin
from timescoop.skirmish.state import Model


@plugin
class Communicator(Ability):
    """A Dalek's reaches only Daleks. Its Morale is still lent within 6" only (SK-CAST-RULING-7)."""

    name, rule = "Communicator", "SK-OWN-communicator"

    def leads_afar(self, me: Model, follower: Model) -> bool:
        return follower.card.tagged("Dalek") or not me.card.tagged("Dalek")
