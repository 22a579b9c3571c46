"""What an attack is made of: its circumstances, its hit roll and its damage, as frozen values."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from timescoop.engine.events import Modifier
from timescoop.engine.records import record
from timescoop.engine.requests import (
    Roll,
)
from timescoop.engine.rerolls import Rerolls

if TYPE_CHECKING:
    from timescoop.skirmish.board.measure import Point
    from timescoop.skirmish.position.cards import Weapon
    from timescoop.skirmish.position.model import Model
    from timescoop.skirmish.position.state import State

FUMBLE = -1
# Where a natural 6 matters, a count of hits holds each such hit as this much, so that it is still one ordered number.
SIX = 1000
# The order of saves (SK-RULING-11).
FIELD_STEP, VEHICLE_STEP, BODY_STEP = range(3)
TO_HIT, TO_WOUND, TO_STUN = "to hit", "to wound", "to stun"

Outcome: TypeAlias = Literal["wound", "stun", "jam", "special", "nothing"]


@record
class Clash:
    """The circumstances of one attack, as hooks see them. A `foe_reeling` was stunned by a simultaneous blow.

    `rear` is set for shots too. A `parting` attack, on one who breaks away, hits on that roll with no modifiers.
    `at`, `level` and `aloft` are where a shot is aimed. `at` is None in melee, and for odds with no table.
    """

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
    parting: int = 0
    foe_reeling: bool = False
    to_capture: bool = False
    at: Point | None = None
    level: int = 0
    aloft: bool = False

    @property
    def melee(self) -> bool:
        return self.weapon.range is None

    @property
    def shot(self) -> bool:
        """A planted charge and a vehicle's weight are neither blows nor shots."""
        return bool(self.weapon.range)


class ToHit(NamedTuple):
    """A hit roll. `automatic` names the rule that makes it hit without one. It never hits on less than `at_best`."""

    seat: str
    rule: str
    hit_on: int
    dice: int = 1
    modifiers: tuple[Modifier, ...] = ()
    automatic: str | None = None
    fumbles: bool = False
    counts_sixes: bool = False
    at_best: int = -99
    at_worst: int = 99

    def plus(self, amount: int, because: str, rule: str) -> ToHit:
        return self._replace(modifiers=(*self.modifiers, Modifier(amount, because, rule)))

    @property
    def needed(self) -> int:
        """Modifiers add up, and no face passes or fails by itself (SK-RULING-10)."""
        return min(self.at_worst, max(self.at_best, self.hit_on - sum(each.amount for each in self.modifiers)))


class Save(NamedTuple):
    """Each hit is cancelled on `on` or more, or if it is a test `on` or less."""

    name: str
    rule: str
    on: int
    step: int = BODY_STEP
    is_test: bool = False

    @property
    def needs(self) -> str:
        return f"{self.on} or less" if self.is_test else f"{self.on}+"


class OwnRoll(NamedTuple):
    """A roll that takes the place of the damage table: these dice, added up, must reach `needed`."""

    rule: str
    needed: int
    dice: int = 1


class Damage(NamedTuple):
    """What each hit may do. With no `strength` or `own_roll` there is no damage roll. `modifiers` change the Def.

    `multiplies` is the sides of a die that each hit becomes. Against a natural 6 to hit, Def is `weak_spot`.
    A "special" effect leaves the victim `afflicted`, for a plug-in to apply; `leaves` words it, as in "poisoned",
    and `severity` is what that is worth to a bot, as a share of a removal. A wounding hit that `leaves` something
    does so once it is past the saves, whatever its damage roll.
    """

    seat: str
    victim_seat: str
    strength: int | None
    defence: int
    effect: Outcome = "wound"
    modifiers: tuple[Modifier, ...] = ()
    saves: tuple[Save, ...] = ()
    multiplies: int = 0
    killing_blow: bool = False
    most_wounds: int | None = None
    recovery_bonus: int = 0
    best_of: int = 1
    own_roll: OwnRoll | None = None
    weak_spot: int | None = None
    leaves: str = ""
    severity: float = 0.5
    strength_modifiers: tuple[Modifier, ...] = ()

    def defence_plus(self, amount: int, because: str, rule: str) -> Damage:
        return self._replace(modifiers=(*self.modifiers, Modifier(amount, because, rule)))

    def strength_plus(self, amount: int, because: str, rule: str) -> Damage:
        """An attack with no Str is left as it is (SK-RULING-11)."""
        if self.strength is None:
            return self
        noted = (*self.strength_modifiers, Modifier(amount, because, rule))
        return self._replace(strength=self.strength + amount, strength_modifiers=noted)

    def special(self, leaves: str, severity: float = 0.5) -> Damage:
        """The effect is a plug-in's own, and needs no damage roll."""
        return self._replace(effect="special", leaves=leaves, strength=None, severity=severity)

    @property
    def modified_defence(self) -> int:
        return max(1, self.defence + sum(modifier.amount for modifier in self.modifiers))

    @property
    def needed(self) -> int | None:
        if self.own_roll:
            return self.own_roll.needed
        return None if self.strength is None else damage_table(self.strength, self.modified_defence)

    @property
    def possible(self) -> bool:
        """Whether any hit could take effect."""
        most = 6 * (self.own_roll.dice if self.own_roll else 1)
        return self.effect != "nothing" and (self.needed is None or self.needed <= most)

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
    afflicted: bool = False


class Volley(NamedTuple):
    """All that one action does to one victim. It is repeated a roll of the `repeats` die, if that has sides.

    It is not made at all unless each of its `gates` is passed. All but the last repeat are `earlier`, if they differ.
    """

    strikes: tuple[tuple[ToHit, Damage], ...]
    repeats: int = 0
    rerolls: Rerolls = ()
    gates: tuple[Roll, ...] = ()
    earlier: tuple[tuple[ToHit, Damage], ...] = ()


def damage_table(strength: int, defence: int) -> int:
    """The roll that wounds (SK-DAMAGE-table). Above 6 it cannot be made (SK-DAMAGE-impossible)."""
    return max(2, 4 + defence - strength)


def count_of(hits: int) -> int:
    """How many hits a hit roll gave, natural sixes included."""
    return sum(divmod(max(0, hits), SIX))
