"""The Ice Warriors and their Lord."""

from typing import ClassVar

from timescoop.engine.requests import Rule
from timescoop.skirmish.abilities.common import RationedWeapon, told
from timescoop.skirmish.plugins.plugin import Ability, Effect
from timescoop.skirmish.plugins.registry import plugin
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules.attack import Clash, Damage
from timescoop.skirmish.rules.stat_tests import attempt, plain_roll, stat

HEAT = "great-heat"


@plugin
class Sonic(Effect):
    """A target with no Str, such as a vehicle, keeps its Def."""

    name, rule = "Sonic", "SK-OWN-ice-sonic"

    def damage(self, damage: Damage, clash: Clash, victim: Model) -> Damage:
        strength = stat(clash.state, victim, "Str")
        lower = strength - damage.modified_defence
        return damage.defence_plus(lower, "Def: its Str is lower", self.rule) if strength and lower < 0 else damage


@plugin
class RifleOfHonour(RationedWeapon):
    """One for two squads, and the smallest squad is 3."""

    name, rule = "Rifle of Honour", "SK-OWN-ice-rifle"
    weapon, troops, every = "Sonic Rifle", "Ice Warrior", 6


@plugin
class HeatIntolerant(Ability):
    name, rule = "Heat Intolerant", "SK-OWN-ice-heat"
    flags: ClassVar[dict[str, str]] = {HEAT: "It is very hot, so Ice Warriors and Ice Lords may be too weak to act."}

    def on_activate(self, state: State, me: Model) -> Rule[None]:
        roll = plain_roll(me.side, 3, self.rule, "heat", "bears it", "wilts")
        if state.battle.flag(HEAT) and not (yield from attempt(state, me, roll, f"{me.name} bears the heat")):
            act.cut_short(state, me.id)
            yield told(self.rule, me, "wilts in the heat, and loses its activation")

    def remarks(self, state: State, me: Model) -> list[str]:
        return ["In great heat: needs 3+ to act"] if state.battle.flag(HEAT) else []
