"""Leaders whom only their own people follow."""

from typing import ClassVar

from timescoop.skirmish.plugin import Ability
from timescoop.skirmish.registry import plugin
from timescoop.skirmish.state import Model


class LeadsOnly(Ability):
    """A follower must have all of `tags`."""

    tags: ClassVar[tuple[str, ...]]

    def may_lead(self, me: Model, follower: Model, chosen: tuple[Model, ...]) -> bool:
        return all(map(follower.card.tagged, self.tags))


@plugin
class LeadsOutsiders(LeadsOnly):
    name, rule, tags = "Leads Outsiders", "SK-OWN-outsider-leader", ("Outsider",)


@plugin
class LeadsStaff(LeadsOnly):
    name, rule, tags = "Leads Staff", "SK-OWN-administrator-leader", ("staff",)


@plugin
class LeadsWarriors(LeadsOnly):
    name, rule, tags = "Leads Warriors", "SK-OWN-warrior-leader", ("Warrior",)
