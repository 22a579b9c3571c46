"""Weapon effects."""

from collections.abc import Iterator

from timescoop.engine.requests import Rule
from timescoop.skirmish.abilities.common import mode_of
from timescoop.skirmish.board.measure import INCH
from timescoop.skirmish.plugins.plugin import Ability, Effect
from timescoop.skirmish.plugins.registry import innate, plugin
from timescoop.skirmish.position.cards import Weapon
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import arms, wounds
from timescoop.skirmish.rules.attack import Clash, Damage, ToHit
from timescoop.skirmish.rules.movement import MOVED
from timescoop.skirmish.schema.cast import WeaponSpec

MOST_SHOTS = 6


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
    scatters = 1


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
        return damage._replace(multiplies=6)


@plugin
class FewHits(Effect):
    name, rule = "D3 Hits", "SK-DAMAGE-multiple"

    def damage(self, damage: Damage, clash: Clash, victim: Model) -> Damage:
        return damage._replace(multiplies=3)


@plugin
class Clubs(Effect):
    """The stunning mode that every blunt melee weapon has."""

    name, rule = "Clubs", "SK-STATUS-stun-attack"

    def refuses(self, target: Model) -> str | None:
        """SK-STATUS-stun-mechanoid"""
        return f"A club cannot stun {target.name}, a Mechanoid." if target.card.has("Mechanoid") else None

    def damage(self, damage: Damage, clash: Clash, victim: Model) -> Damage:
        return damage._replace(effect="stun")


@plugin
class MayStun(Effect):
    name, rule = "May Stun", "SK-OWN-weapon-stun-choice"

    def modes(self, spec: WeaponSpec) -> Iterator[WeaponSpec]:
        yield mode_of(spec, "stun", loses=self.name, gains=Stuns.name)

    def damage(self, damage: Damage, clash: Clash, victim: Model) -> Damage:
        """Even fists wound, in the mode that does not stun."""
        return damage._replace(effect="wound")


@plugin
class Shots(Effect):
    """Several shots in one action, which may be split between targets (SK-CAST-RULING-16)."""

    name, rule, rated = "Shots", "SK-CAST-RULING-16", True

    @property
    def shots(self) -> int:
        return max(1, min(self.rating, MOST_SHOTS))


@plugin
class Uses(Effect):
    """It can be used only so many times in a game."""

    name, rule, rated = "Uses", "SK-SHOOT-eligible", True

    def uses_left(self, me: Model, weapon: Weapon) -> int | None:
        return self.rating - me.spent.count(weapon.id)


@plugin
class Spread(Effect):
    name, rule = "Spread", "SK-SHOOT-hit"

    def to_hit(self, roll: ToHit, clash: Clash) -> ToHit:
        return roll.plus(+1, "the shot spreads", self.rule)


@plugin
class Disruptor(Effect):
    name, rule = "Disruptor", "SK-WEAPON-disruptor"

    def damage(self, damage: Damage, clash: Clash, victim: Model) -> Damage:
        return damage._replace(best_of=2)


@plugin
class Disintegrator(Effect):
    name, rule = "Disintegrates", "SK-WEAPON-disintegrator"

    def damage(self, damage: Damage, clash: Clash, victim: Model) -> Damage:
        """It has no Str, but is still a physical attack (SK-STAT-def-zero)."""
        return damage._replace(multiplies=6, strength=None) if damage.defence else damage._replace(effect="nothing")


@plugin
class Laser(Effect):
    name, rule = "Laser", "SK-WEAPON-laser"
    long_range_penalty = False


@plugin
class StrikesLast(Effect):
    name, rule = "Strikes Last", "SK-WEAPON-strikes-last"
    strikes_last = True


@plugin
class MayBeThrown(Effect):
    name, rule = "May Be Thrown", "SK-WEAPON-thrown"

    def modes(self, spec: WeaponSpec) -> Iterator[WeaponSpec]:
        yield mode_of(spec, "thrown", loses=self.name, gains=Thrown.name, range="thrown")


@plugin
class Primitive(Effect):
    name, rule = "Primitive", "SK-WEAPON-primitive"

    def damage(self, damage: Damage, clash: Clash, victim: Model) -> Damage:
        armoured = victim.card.has("Mechanoid") or victim.card.has("Body Armour")
        return damage.strength_plus(-1, "Str: a primitive weapon against armour", self.rule) if armoured else damage


@plugin
class Gunpowder(Effect):
    name, rule = "Gunpowder", "SK-WEAPON-gunpowder"

    def to_hit(self, roll: ToHit, clash: Clash) -> ToHit:
        return roll._replace(fumbles=True)

    def on_fumble(self, state: State, firer: Model, weapon: str) -> Rule[None]:
        state.spend(firer.id, arms.ruined_mark(weapon))
        yield from wounds.hurt(state, firer.id, 1, 3, self.rule, f"The gun bursts in the hands of {firer.name}.")


@plugin
class MoveOrFire(Effect):
    name, rule = "Move or Fire", "SK-WEAPON-move-or-fire"

    def forbids(self, clash: Clash, target: Model | None) -> str | None:
        moved = MOVED in clash.attacker.marks
        return f"The {clash.weapon.name} cannot be fired in a turn that its user moves." if moved else None

    def before_attack(self, clash: Clash, target: Model | None) -> Rule[bool]:
        clash.state.mark(clash.attacker.id, self.rule)
        yield from ()
        return True


@innate
class Braced(Ability):
    """The other half of Move or Fire."""

    name, rule = "Braced", MoveOrFire.rule

    def cannot_move(self, state: State, me: Model) -> str | None:
        fired = self.rule in me.marks and arms.FIRED in me.marks
        return f"{me.name} has fired a weapon that is too slow to move with." if fired else None
