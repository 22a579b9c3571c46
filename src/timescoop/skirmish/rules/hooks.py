"""Ask the plug-ins of everyone on the table, and tell them what has happened."""

from collections.abc import Iterator

from timescoop.engine.requests import Rule
from timescoop.skirmish.plugins.plugin import Ability
from timescoop.skirmish.plugins.registry import TABLE_RULES
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State


def anyone(state: State, hook: str) -> Iterator[tuple[Model, Ability]]:
    """Each model on the table that has this hook, in the order of the forces."""
    for model in state.models.values():
        if (abilities := model.card.hooks[hook]) and model.present:
            for ability in abilities:
                yield model, ability


def announce(state: State, moment: Moment) -> Rule[None]:
    """Models react in the order of the forces, and then the table's rules."""
    for before in [each for each in state.models.values() if moment.when in each.card.watches]:
        for ability in before.card.hooks["react"]:
            me = state.models[before.id]
            concerned = me.present or me.status == "away" or me.id == moment.model
            # An earlier reaction may have changed its card.
            if moment.when in ability.watches and concerned and type(ability) in map(type, me.card.hooks["react"]):
                yield from ability.react(state, me, moment)
    for rule in TABLE_RULES:
        if moment.when in rule.watches:
            yield from rule.react(state, moment)
