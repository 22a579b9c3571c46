"""Airless tables. The book says who is safe, but not what happens to the rest (SK-RULING-39), so the harm is ours."""

from collections.abc import Iterator
from typing import ClassVar

from timescoop.engine.events import Event, Modifier
from timescoop.engine.requests import Rule
from timescoop.skirmish.plugins.plugin import Ability, TableRule
from timescoop.skirmish.plugins.registry import plugin, table_rule
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import cues, wounds
from timescoop.skirmish.rules.stat_tests import attempt, plain_roll

IN_SPACE, POISON_GAS = "in-space", "poison-gas"
CHOKING_STRENGTH = 2


@plugin
class ResistVacuum(Ability):
    name, rule, may_be_rated = "Resist Vacuum", "SK-ABILITY-resist-vacuum", True
    flags: ClassVar[dict[str, str]] = {
        POISON_GAS: "Each End phase, whoever needs air and has no spacesuit takes a Str 2 hit (the harm is ours)."
    }


@plugin
class Spacer(Ability):
    name, rule = "Spacer", "SK-ABILITY-spacer"
    flags: ClassVar[dict[str, str]] = {
        IN_SPACE: "No air: each End phase, whoever needs it and has no spacesuit takes a Str 2 hit (the harm is ours). "
        "Spacers repair and sabotage at +1."
    }

    def handles(self, state: State, me: Model) -> Iterator[Modifier]:
        if state.battle.flag(IN_SPACE):
            yield Modifier(+1, "a Spacer in space", self.rule)


@plugin
class Spacesuit(Ability):
    """Only a Spacer can work one."""

    name, rule = "Spacesuit", Spacer.rule


@table_rule
class BadAir(TableRule):
    watches = ("end-profiles",)

    def react(self, state: State, moment: Moment) -> Rule[None]:
        if state.battle.flag(IN_SPACE) or state.battle.flag(POISON_GAS):
            for model in list(state.playing()):
                yield from choke(state, model.id)


def choke(state: State, id: str) -> Rule[None]:
    """One turn of gas or of no air. A Mechanoid is immune (SK-ABILITY-mechanoid)."""
    me, card = state.models[id], state.models[id].card
    suited = card.has(Spacesuit.name) and card.has(Spacer.name)
    if not me.playing or suited or card.has("Mechanoid") or me.sealed:
        return
    if card.has(ResistVacuum.name):
        if not (needed := card.rating(ResistVacuum.name)):
            return
        yield Event(ResistVacuum.rule, f"{me.name} does without air.", cues.focus(id))
        roll = plain_roll(me.side, needed, ResistVacuum.rule, ResistVacuum.name, "no ill effect", "it is too much")
        if (yield from attempt(state, me, roll, f"{me.name} is unharmed")):
            return
    yield from wounds.hurt(state, id, 1, CHOKING_STRENGTH, "SK-RULING-39", f"{me.name} cannot breathe.")
