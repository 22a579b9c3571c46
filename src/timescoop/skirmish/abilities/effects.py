"""Weapon effects."""

from timescoop.skirmish.measure import INCH
from timescoop.skirmish.plugin import Effect, plugin
from timescoop.skirmish.rules.attack import Clash, Damage, ToHit
from timescoop.skirmish.state import Model


@plugin
class Burst(Effect):
    name, rule = "Burst", "SK-WEAPON-burst"
    spreads_hits = True

    def to_hit(self, roll: ToHit, clash: Clash) -> ToHit:
        return roll._replace(dice=3)


@plugin
class CannotAim(Effect):
    name, rule = "Cannot Aim", "SK-WEAPON-cannot-aim"
    allows_aim = False


@plugin
class Pistol(Effect):
    name, rule = "Pistol", "SK-WEAPON-pistol"

    def to_hit(self, roll: ToHit, clash: Clash) -> ToHit:
        return roll if clash.long_range else roll.plus(+1, "pistol at short range", self.rule)


@plugin
class Blast(Effect):
    """The number is the template's diameter."""

    name, rule, rated = "Blast", "SK-WEAPON-blast", True

    @property
    def blast_radius(self) -> int:
        return self.rating * INCH // 2


@plugin
class Scatter(Effect):
    name, rule = "Scatter", "SK-WEAPON-scatter"
    scatters = True


@plugin
class Thrown(Effect):
    name, rule = "Thrown", "SK-WEAPON-thrown"
    long_range_penalty = False


@plugin
class Stuns(Effect):
    """SK-STATUS-stun-attack. It still needs its damage roll, if it has a Str (SK-RULING-19)."""

    name, rule = "Stuns", "SK-WEAPON-stuns"

    def damage(self, damage: Damage, clash: Clash, victim: Model) -> Damage:
        return damage._replace(effect="stun")


@plugin
class ManyHits(Effect):
    name, rule = "D6 Hits", "SK-DAMAGE-multiple"

    def damage(self, damage: Damage, clash: Clash, victim: Model) -> Damage:
        return damage._replace(multiplies=True)
