"""Leaders whom only their own people follow."""

from timescoop.skirmish.abilities.common import LeadsOnly
from timescoop.skirmish.plugins.registry import plugin


@plugin
class LeadsOutsiders(LeadsOnly):
    name, rule, tags = "Leads Outsiders", "SK-OWN-outsider-leader", ("Outsider",)


@plugin
class LeadsStaff(LeadsOnly):
    name, rule, tags = "Leads Staff", "SK-OWN-administrator-leader", ("staff",)


@plugin
class LeadsWarriors(LeadsOnly):
    name, rule, tags = "Leads Warriors", "SK-OWN-warrior-leader", ("Warrior",)
