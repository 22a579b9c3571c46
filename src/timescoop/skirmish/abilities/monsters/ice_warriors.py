"""The Ice Warriors and their Lord."""

from collections.abc import Sequence
from typing import ClassVar

from timescoop.engine.names import plural
from timescoop.engine.requests import Rule
from timescoop.skirmish.abilities.monsters.common import told
from timescoop.skirmish.cards import Card
from timescoop.skirmish.plugin import Ability, Effect
from timescoop.skirmish.registry import plugin
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules.attack import Clash, Damage
from timescoop.skirmish.rules.stat_tests import attempt, plain_roll, stat
from timescoop.skirmish.state import Model, State

HEAT = "great-heat"
# Two of the smallest squads.
WARRIORS_A_RIFLE = 6


@plugin
class Sonic(Effect):
    """A target with no Str, such as a vehicle, keeps its Def."""

    name, rule = "Sonic", "SK-OWN-ice-sonic"

    def damage(self, damage: Damage, clash: Clash, victim: Model) -> Damage:
        strength = stat(clash.state, victim, "Str")
        lower = strength - damage.modified_defence
        return damage.defence_plus(lower, "Def: its Str is lower", self.rule) if strength and lower < 0 else damage


@plugin
class RifleOfHonour(Ability):
    name, rule = "Rifle of Honour", "SK-OWN-ice-rifle"

    def rations(self, force: Sequence[Card]) -> tuple[str, str] | None:
        warriors = [card for card in force if card.has(self.name)]
        rifles = sum(spec.name == "Sonic Rifle" for card in warriors for spec in card.kit)
        if rifles <= len(warriors) // WARRIORS_A_RIFLE:
            return None
        cause = f"The force has {plural(rifles, 'Sonic Rifle')} among {plural(len(warriors), 'Ice Warrior')}."
        return cause, f"Field two squads, which is {WARRIORS_A_RIFLE} Ice Warriors, for each rifle."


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
