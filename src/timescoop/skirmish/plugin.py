"""The hooks that abilities and weapon effects attach to.

An attack is shaped in this order: the core rules, the weapon's effects, the attacker's abilities, the target's
abilities. Within each, plug-ins fire in the order that the profile lists them. Every hook that does not return a
Rule is a pure query: it must not change the state, or the odds would be wrong.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, ClassVar, TypeVar

from timescoop.engine.errors import BadInput
from timescoop.engine.names import find, quoted
from timescoop.engine.requests import Rule
from timescoop.engine.rerolls import Reroll

if TYPE_CHECKING:
    from timescoop.skirmish.cards import Card
    from timescoop.skirmish.frames import Activation
    from timescoop.skirmish.rules.attack import Clash, Damage, ToHit
    from timescoop.skirmish.state import Model, State

MOST_RATING = 99
P = TypeVar("P", bound="Plugin")


class Plugin:
    """What abilities and effects share. A `rated` one is written with a number, as in `Leader (2)`."""

    name: ClassVar[str]
    rule: ClassVar[str]
    rated: ClassVar[bool] = False

    def __init__(self, rating: int = 0, label: str = "") -> None:
        self.rating = rating
        self.label = label or self.name

    def to_hit(self, roll: ToHit, clash: Clash) -> ToHit:
        """Shape the hit roll of an attack by this model or weapon."""
        return roll

    def damage(self, damage: Damage, clash: Clash, victim: Model) -> Damage:
        """Shape what a hit by this model or weapon does."""
        return damage


class Effect(Plugin):
    """A weapon's special rule."""

    allows_aim: ClassVar[bool] = True
    long_range_penalty: ClassVar[bool] = True
    needs_sight: ClassVar[bool] = True
    scatters: ClassVar[bool] = False
    spreads_hits: ClassVar[bool] = False
    sweeps: ClassVar[bool] = False

    @property
    def blast_radius(self) -> int:
        return 0

    def refuses(self, target: Model) -> str | None:
        """Why the weapon cannot be used on this target."""
        return None

    def on_fumble(self, state: State, firer: Model, weapon: str) -> Rule[None]:
        """After a hit roll that `ToHit.fumbles` came up 1."""
        yield from ()


class Ability(Plugin):
    """A model's special rule. `me` is always the model that has it."""

    allows_running: ClassVar[bool] = True
    running_activations: ClassVar[int] = 0
    height: ClassVar[int | None] = None

    def to_be_hit(self, roll: ToHit, clash: Clash, me: Model) -> ToHit:
        return roll

    def resist(self, damage: Damage, clash: Clash, me: Model) -> Damage:
        return damage

    def fears(self, me: Model, enemy: Model) -> bool:
        return False

    def is_helpless(self, me: Model) -> bool:
        """Whether it cannot even strike back."""
        return False

    def objects_to(self, force: Sequence[Card]) -> tuple[str, str] | None:
        """The cause and the fix, if a force that holds this model is not allowed."""
        return None

    def starts_near(self, state: State, me: Model) -> tuple[Model, int] | None:
        """A friend that it must deploy close to, and how close."""
        return None

    def may_lead(self, me: Model, follower: Model, chosen: tuple[Model, ...]) -> bool:
        """A veto on one more follower, given those already chosen."""
        return True

    def lends_morale(self, me: Model, friend: Model) -> str | None:
        """The rule by which a friend may test on this model's Morale."""
        return None

    def lends_reroll(self, me: Model, friend: Model) -> Reroll | None:
        """A re-roll for a throw that directly affects `friend`, who may be `me`."""
        return None

    def counters(self, me: Model) -> Iterable[tuple[str, int]]:
        """What is left to spend, for the model's card."""
        return ()

    def on_activate(self, state: State, me: Model) -> Rule[None]:
        yield from ()

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterable[Deed]:
        """The special actions that it offers in an activation."""
        return ()

    def interjections(self, state: State, me: Model) -> Iterable[Deed]:
        """What it may do at any moment, in anyone's phase."""
        return ()


@dataclass(frozen=True, slots=True)
class Deed:
    """A special action. `refusal` says why it cannot be done now; `chance` is that of `aim`, if it has a roll."""

    id: str
    label: str
    rule: str
    actions: int
    perform: Callable[[State], Rule[None]]
    refusal: str | None = None
    chance: Callable[[], Fraction] | None = None
    aim: str = "to succeed"


ABILITIES: dict[str, type[Ability]] = {}
EFFECTS: dict[str, type[Effect]] = {}


def plugin(kind: type[P]) -> type[P]:
    """Register an ability or effect under its name, so that content can ask for it."""
    if issubclass(kind, Ability):
        ABILITIES[kind.name] = kind
    elif issubclass(kind, Effect):
        EFFECTS[kind.name] = kind
    return kind


def named(text: str, known: dict[str, type[P]], what: str) -> P:
    """The plug-in that content means by `Plastic`, `Leader (2)` or `Blast 2"`."""
    written = re.fullmatch(r"""(.*?)\s*\(?\s*(-?\d+(?:\.\d+)?)\s*(\+?)["”]?\s*\)?""", text)
    kind = find(written[1] if written else text, known, what)
    if kind.rated and not written:
        raise BadInput(f"The {what} {quoted(text)} needs a number.", f"Write it like '{kind.name} (2)'.")
    if written and not (written[2].isdecimal() and int(written[2]) <= MOST_RATING):
        raise BadInput(f"The {what} {quoted(text)} has the wrong number.", f"Use a whole one up to {MOST_RATING}.")
    # The book gives some abilities with a roll, as in `Resist Vacuum (3+)`.
    if written and not kind.rated and not written[3]:
        raise BadInput(f"The {what} {quoted(text)} takes no number.", f"Write it as '{kind.name}'.")
    return kind(int(written[2]), f"{kind.name} ({written[2]}{written[3]})") if written else kind()
