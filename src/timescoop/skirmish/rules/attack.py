"""The dice of an attack, for shooting and melee alike. These rules see only their arguments, so odds can cache them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from timescoop.engine.events import Event, Modifier
from timescoop.engine.names import plural
from timescoop.engine.requests import Call, Pick, Reader, Roll, Rule, choose, count_at_least, total
from timescoop.engine.rerolls import Rerolls, throw

if TYPE_CHECKING:
    from timescoop.skirmish.cards import Weapon
    from timescoop.skirmish.state import Model, State

FUMBLE = -1


@dataclass(frozen=True, slots=True)
class Clash:
    """The circumstances of one attack, as hooks see them. A `foe_reeling` was stunned by a simultaneous blow."""

    state: State
    attacker: Model
    weapon: Weapon
    long_range: bool = False
    cover: bool = False
    aimed: bool = False
    rear: bool = False
    across_barrier: bool = False
    all_or_nothing: bool = False
    foe_exposed: bool = False
    parting: bool = False
    foe_reeling: bool = False

    @property
    def melee(self) -> bool:
        return self.weapon.range is None


class ToHit(NamedTuple):
    """A hit roll. `automatic` names the rule that makes it hit without one."""

    seat: str
    rule: str
    hit_on: int
    dice: int = 1
    modifiers: tuple[Modifier, ...] = ()
    automatic: str | None = None
    fumbles: bool = False

    def plus(self, amount: int, because: str, rule: str) -> ToHit:
        return self._replace(modifiers=(*self.modifiers, Modifier(amount, because, rule)))

    @property
    def needed(self) -> int:
        """Modifiers add up, and no face passes or fails by itself (SK-RULING-10)."""
        return self.hit_on - sum(modifier.amount for modifier in self.modifiers)


class Save(NamedTuple):
    name: str
    rule: str
    on: int


class Damage(NamedTuple):
    """What each hit may do. With no `strength` there is no damage roll. `modifiers` change the victim's Def."""

    seat: str
    victim_seat: str
    strength: int | None
    defence: int
    effect: Literal["wound", "stun", "jam", "nothing"] = "wound"
    modifiers: tuple[Modifier, ...] = ()
    saves: tuple[Save, ...] = ()
    multiplies: bool = False
    killing_blow: bool = False
    most_wounds: int | None = None
    recovery_bonus: int = 0

    def defence_plus(self, amount: int, because: str, rule: str) -> Damage:
        return self._replace(modifiers=(*self.modifiers, Modifier(amount, because, rule)))

    @property
    def modified_defence(self) -> int:
        return max(1, self.defence + sum(modifier.amount for modifier in self.modifiers))

    @property
    def needed(self) -> int | None:
        return None if self.strength is None else damage_table(self.strength, self.modified_defence)

    @property
    def may_kill(self) -> bool:
        """SK-MELEE-killing-blow"""
        return self.effect == "stun" and self.killing_blow and (self.strength or 0) > self.modified_defence

    @property
    def friendly(self) -> bool:
        return self.seat == self.victim_seat


class Harm(NamedTuple):
    """A victim's condition."""

    hits: int
    stunned: bool = False
    jammed: bool = False


def damage_table(strength: int, defence: int) -> int:
    """The roll that wounds (SK-DAMAGE-table). Above 6 it cannot be made (SK-DAMAGE-impossible)."""
    return max(2, 4 + defence - strength)


def roll_to_hit(roll: ToHit, rerolls: Rerolls) -> Rule[tuple[int, Rerolls]]:
    """The number of hits, or FUMBLE."""
    if roll.automatic:
        yield Event(roll.automatic, "The attack cannot miss.")
        return roll.dice, rerolls
    read = _hits_or_fumble(roll.needed) if roll.fumbles else count_at_least(roll.needed)
    request = Roll(roll.dice, read, roll.rule, "to hit", roll.seat, f"{roll.needed}+", _hits_text, roll.modifiers)
    return (yield from throw(request, rerolls))


def suffer(harm: Harm, hits: int, damage: Damage, rerolls: Rerolls) -> Rule[tuple[Harm, Rerolls]]:
    """Saves and then damage rolls for some hits on one victim, in the order of SK-RULING-11."""
    for save in damage.saves:
        if hits:
            says = _saves_text(hits)
            request = Roll(hits, count_at_least(save.on), save.rule, save.name, damage.victim_seat, f"{save.on}+", says)
            saved, rerolls = yield from throw(request, rerolls)
            hits -= saved
    if hits and damage.multiplies:
        request = Roll(
            hits, total, "SK-DAMAGE-multiple", "number of hits", damage.seat, says=_hits_text, unwanted=damage.friendly
        )
        hits, rerolls = yield from throw(request, rerolls)
    if hits and damage.effect == "nothing":
        yield Event("SK-STAT-def-zero", "It has no effect.")
        return harm, rerolls
    if hits and damage.needed is not None:
        hits, rerolls = yield from _roll_damage(hits, damage, damage.needed, rerolls)
    return ((yield from _effect(harm, hits, damage)) if hits else harm), rerolls


def strike(harm: Harm, roll: ToHit, damage: Damage) -> Rule[Harm]:
    """One whole attack on one victim, with no re-rolls."""
    if harm.hits:
        hits, _ = yield Call(roll_to_hit, (roll, ()))
        if hits > 0:
            harm, _ = yield Call(suffer, (harm, hits, damage, ()))
    return harm


def _roll_damage(hits: int, damage: Damage, needed: int, rerolls: Rerolls) -> Rule[tuple[int, Rerolls]]:
    matched = f"Str {damage.strength} against Def {damage.modified_defence}"
    if needed > 6:
        yield Event("SK-DAMAGE-impossible", f"{matched} can do no harm.")
        return 0, rerolls
    why, says = ("to stun", _stuns_text) if damage.effect == "stun" else ("to wound", _wounds_text)
    needs = f"{needed}+ ({matched})"
    read, modifiers = count_at_least(needed), damage.modifiers
    request = Roll(hits, read, "SK-DAMAGE-table", why, damage.seat, needs, says, modifiers, unwanted=damage.friendly)
    return (yield from throw(request, rerolls))


def _effect(harm: Harm, successes: int, damage: Damage) -> Rule[Harm]:
    effect = damage.effect
    if damage.may_kill:
        picks = [Pick("Killing Blow: take a Hit", True), Pick("Stun", False)]
        if (yield from choose(damage.seat, "melee", "SK-MELEE-killing-blow", "Wound or stun?", picks)):
            effect, successes = "wound", 1
    if effect == "wound":
        return harm._replace(hits=max(0, harm.hits - min(successes, damage.most_wounds or successes)))
    return harm._replace(stunned=True) if effect == "stun" else harm._replace(jammed=True)


@cache
def _hits_or_fumble(needed: int) -> Reader:
    return lambda faces: FUMBLE if 1 in faces else count_at_least(needed)(faces)


def _hits_text(hits: int) -> str:
    return "a fault" if hits == FUMBLE else plural(hits, "hit") if hits else "a miss"


def _saves_text(hits: int) -> Callable[[int], str]:
    return lambda saved: f"{saved} of {hits} stopped" if hits > 1 else "the hit is stopped" if saved else "no help"


def _wounds_text(wounds: int) -> str:
    return plural(wounds, "wound") if wounds else "no harm done"


def _stuns_text(stuns: int) -> str:
    return "a stunning blow" if stuns else "no harm done"
