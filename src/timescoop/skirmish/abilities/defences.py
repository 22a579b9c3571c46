"""The abilities that make a model harder to hit or to hurt."""

from collections.abc import Iterator

from timescoop.engine.events import Event
from timescoop.engine.requests import Roll, Rule
from timescoop.skirmish.board.measure import INCH
from timescoop.skirmish.plugins.offers import Score
from timescoop.skirmish.plugins.plugin import Ability
from timescoop.skirmish.plugins.registry import plugin
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import cues
from timescoop.skirmish.rules.attack import FIELD_STEP, Clash, Damage, Save, ToHit
from timescoop.skirmish.rules.nearness import near
from timescoop.skirmish.rules.stat_tests import attempt, plain_roll


@plugin
class BodyArmour(Ability):
    """An attack with no Str ignores it (SK-RULING-11)."""

    name, rule = "Body Armour", "SK-ABILITY-body-armour"

    def saves(self, damage: Damage, clash: Clash, me: Model) -> Iterator[Save]:
        if damage.strength is not None and damage.strength <= 4:
            yield Save(self.name, self.rule, 6 if damage.strength == 4 else 5)


@plugin
class ForceField(Ability):
    name, rule, rated = "Force Field", "SK-ABILITY-force-field", True

    def saves(self, damage: Damage, clash: Clash, me: Model) -> Iterator[Save]:
        if clash.shot and damage.effect != "jam":
            yield Save(self.name, self.rule, self.rating, FIELD_STEP)


@plugin
class Invulnerable(Ability):
    name, rule, rated = "Invulnerable", "SK-ABILITY-invulnerable", True

    def resist(self, damage: Damage, clash: Clash, me: Model) -> Damage:
        if damage.strength is None:
            return damage
        damage = damage.strength_plus(-self.rating, f"Str: {self.label}", self.rule)
        return damage if damage.strength and damage.strength > 0 else damage._replace(effect="nothing")


@plugin
class Small(Ability):
    name, rule = "Small", "SK-ABILITY-small"
    height = INCH // 2

    def to_be_hit(self, roll: ToHit, clash: Clash, me: Model) -> ToHit:
        return roll if clash.melee else roll.plus(-1, "target is Small", self.rule)


@plugin
class MonsterMagnet(Ability):
    """Each enemy rolls once a turn. Failure keeps its action, but it can then only capture (SK-RULING-30)."""

    name, rule = "Monster Magnet", "SK-ABILITY-monster-magnet"

    def gate(self, clash: Clash, me: Model) -> Roll | None:
        enemy = clash.attacker
        if clash.to_capture or clash.parting or not near(enemy, me, 12 * INCH) or f"steeled:{me.id}" in enemy.marks:
            return None
        return plain_roll(enemy.side, 5, self.rule, self.name, "the attack goes ahead", "it wants a captive instead")

    def before_attacked(self, clash: Clash, me: Model) -> Rule[bool]:
        state, enemy, roll = clash.state, clash.attacker, self.gate(clash, me)
        if roll is None:
            return True
        yield Event(self.rule, f"{enemy.name} turns on {me.name}.", cues.focus(enemy.id))
        goes_ahead = yield from attempt(state, enemy, roll, f"{enemy.name} can attack")
        state.mark(enemy.id, f"{'steeled' if goes_ahead else 'drawn'}:{me.id}")
        return goes_ahead

    def shuns(self, clash: Clash, me: Model) -> str | None:
        if f"drawn:{me.id}" in clash.attacker.marks and not clash.to_capture:
            return f"{clash.attacker.name} can only try to capture {me.name} this turn."
        return None

    def scores(self, state: State, me: Model, side: str) -> Iterator[Score]:
        if me.captor and not me.lost and state.models[me.captor].side == side:
            yield Score("SK-VP-magnet", f"{me.name} held captive", 2)
