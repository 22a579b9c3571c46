"""UNIT."""

from timescoop.skirmish.abilities.doctor import Companion
from timescoop.skirmish.measure import INCH, within
from timescoop.skirmish.plugin import Ability
from timescoop.skirmish.registry import plugin
from timescoop.skirmish.state import Model


@plugin
class Rank(Ability):
    """The number is the rank, from 1 for a soldier to 5 for a general."""

    name, rule, rated = "UNIT Rank", "SK-OWN-unit-rank", True

    def may_lead(self, me: Model, follower: Model, chosen: tuple[Model, ...]) -> bool:
        if not follower.card.has(self.name):
            return follower.card.has(Civilian.name)
        return (follower.card.rating(self.name), follower.card.profile.unique) < (self.rating, me.card.profile.unique)


@plugin
class Civilian(Ability):
    """Marks the civilian types, whom UNIT may lead (SK-CAST-RULING-3)."""

    name, rule = "Civilian", "SK-OWN-unit-rank"


@plugin
class Inspirational(Ability):
    name, rule = "Inspirational", "SK-OWN-brigadier-inspire"

    def lends_morale(self, me: Model, friend: Model) -> str | None:
        follows = friend.card.has(Rank.name) or friend.card.has(Companion.name)
        return self.rule if follows and within(me, friend, 12 * INCH) else None
