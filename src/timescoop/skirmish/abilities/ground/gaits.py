"""Abilities that change where a model, or its enemies, can go."""

from timescoop.skirmish.plugin import Ability
from timescoop.skirmish.registry import plugin


@plugin
class Aquatic(Ability):
    name, rule = "Aquatic", "SK-ABILITY-aquatic"


@plugin
class Hover(Ability):
    name, rule = "Hover", "SK-ABILITY-hover"


@plugin
class Flyer(Ability):
    name, rule, may_be_rated = "Flyer", "SK-ABILITY-flyer", True


@plugin
class Blocker(Ability):
    name, rule = "Blocker", "SK-ABILITY-blocker"
