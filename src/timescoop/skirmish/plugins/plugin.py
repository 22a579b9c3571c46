"""The hooks that abilities, weapon effects and table-wide rules attach to. docs/hooks.md gives the order they fire in.

Every hook that does not return a Rule is a pure query: it must not change the state, or the odds would be wrong.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple, TypeAlias

from timescoop.engine.events import Modifier
from timescoop.engine.requests import Roll, Rule
from timescoop.engine.rerolls import Reroll

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Flags, Floats
    from timescoop.skirmish.board.measure import Edge, Point
    from timescoop.skirmish.plugins.offers import Deed, Lure, Score
    from timescoop.skirmish.position.cards import Card, Weapon
    from timescoop.skirmish.position.frames import Activation, Moment, When
    from timescoop.skirmish.position.model import Model
    from timescoop.skirmish.position.state import State
    from timescoop.skirmish.rules.attack import Clash, Damage, Harm, Save, ToHit
    from timescoop.skirmish.schema.cast import Era, WeaponSpec

StatName: TypeAlias = Literal["Def", "Str", "Agi", "Int", "Morale"]
Purpose: TypeAlias = Literal["attack", "Def", "Str", "Agi", "Int", "Morale", "control", "other"]


class Occasion(NamedTuple):
    """A throw, and the models that it directly affects. The first is the attacker, or the one that is tested.

    "control" is an Int test, plain or opposed, that the first makes against being taken over by the last.
    """

    purpose: Purpose
    models: Sequence[Model]


class Limit(NamedTuple):
    """Which of some points a move may end on, and why not the others."""

    allowed: Flags
    rule: str
    reason: str


class Plugin:
    """What abilities and effects share. Content asks for one by `name`, and the log explains it by `rule`.

    A `rated` one is written with a number, as in `Leader (2)`, which becomes its `rating`.

    `needs` names the profiles that it may bring into play, so that a saved game holds them. `flags` are the
    conditions of a scenario that it asks about, each with a sentence for the set-up screen.
    """

    name: ClassVar[str]
    rule: ClassVar[str]
    rated: ClassVar[bool] = False
    may_be_rated: ClassVar[bool] = False
    needs: ClassVar[tuple[str, ...]] = ()
    flags: ClassVar[dict[str, str]] = {}

    def __init__(self, rating: int = 0, label: str = "") -> None:
        self.rating = rating
        self.label = label or self.name

    def forbids(self, clash: Clash, target: Model | None) -> str | tuple[str, str] | None:
        """Why this model or weapon cannot attack the target, or with None the ground.

        To blame a rule other than its own, it gives that rule's id and then the reason.
        """
        return None

    def before_attack(self, clash: Clash, target: Model | None) -> Rule[bool]:
        """Once an attack by this model or weapon is declared. False calls it off, and keeps the action."""
        yield from ()
        return True

    def to_hit(self, roll: ToHit, clash: Clash) -> ToHit:
        """Shape the hit roll of an attack by this model or weapon."""
        return roll

    def damage(self, damage: Damage, clash: Clash, victim: Model) -> Damage:
        """Shape what a hit by this model or weapon does."""
        return damage

    def after_hit(self, clash: Clash, victim: Model, harm: Harm) -> Rule[None]:
        """After a hit by this model or weapon, harmful or not. `victim` is as it was. A "special" effect lands here."""
        yield from ()


class Effect(Plugin):
    """A weapon's special rule."""

    allows_aim: ClassVar[bool] = True
    long_range_penalty: ClassVar[bool] = True
    needs_sight: ClassVar[bool] = True
    # A miss lands this many dice of inches away.
    scatters: ClassVar[int] = 0
    # Hits after the first may go on enemies near the target.
    spreads_hits: ClassVar[bool] = False
    # One action attacks every enemy in range.
    sweeps: ClassVar[bool] = False
    strikes_last: ClassVar[bool] = False
    # All of a model's linked guns fire in one action.
    linked: ClassVar[bool] = False

    @property
    def blast_radius(self) -> int:
        return 0

    @property
    def shots(self) -> int:
        """Separate shots in one action, which may go at different targets."""
        return 1

    def modes(self, spec: WeaponSpec) -> Iterable[WeaponSpec]:
        """Other ways to use the weapon, each under a name of its own."""
        return ()

    def refuses(self, target: Model) -> str | None:
        """Why the weapon can never be used on this target."""
        return None

    def aimed_range(self, length: int) -> int:
        """Its range when it is aimed, given its usual one."""
        return length

    def uses_left(self, me: Model, weapon: Weapon) -> int | None:
        """None if there is no limit. Each attack with it adds `weapon.id` to the model's `spent`."""
        return None

    def on_fumble(self, state: State, firer: Model, weapon: str) -> Rule[None]:
        """After a hit roll that `ToHit.fumbles` came up 1."""
        yield from ()

    def after_blast(self, clash: Clash, centre: Point) -> Rule[None]:
        """Once everyone under its template has been dealt with."""
        yield from ()


class Ability(Plugin):
    """A model's special rule. `me` is always the model that has it.

    Hooks marked "anyone" are asked of every model on the table, about others and itself alike.
    """

    # In hundredths of an inch, like every length.
    height: ClassVar[int | None] = None
    # Unless its profile gives one.
    era: ClassVar[Era | None] = None
    # The activations that a run costs, on top of its own.
    running_activations: ClassVar[int] = 0
    shots_a_turn: ClassVar[int] = 1
    # The sides of a die that is rolled for its number of melee attacks.
    attack_die: ClassVar[int] = 0
    # In melee it attacks everyone that it touches.
    strikes_all: ClassVar[bool] = False
    leaves_melee_freely: ClassVar[bool] = False
    # Its opponents cannot break away.
    grips: ClassVar[bool] = False
    never_prone: ClassVar[bool] = False
    # Being a Mechanoid does not keep it from running.
    runs_anyway: ClassVar[bool] = False
    swims: ClassVar[bool] = False
    hovers: ClassVar[bool] = False
    # Its deeds help only the friends that act after them, so bots weigh them first.
    paves_the_way: ClassVar[bool] = False
    starts_disguised: ClassVar[bool] = False
    # Being an Alien does not make it frightening.
    hides_nature: ClassVar[bool] = False
    # The moments at which `react` is called. frames.py lists them.
    watches: ClassVar[tuple[When, ...]] = ()

    # Forces

    def objects_to(self, force: Sequence[Card]) -> tuple[str, str] | None:
        """The cause and the fix, if a force that holds this model is never allowed."""
        return None

    def rations(self, force: Sequence[Card]) -> tuple[str, str] | None:
        """As `objects_to`, but only in a free battle: a scenario may break these limits."""
        return None

    def starts_near(self, state: State, me: Model) -> tuple[Model, int] | None:
        """A friend that it must deploy close to, and how close."""
        return None

    # Stats and dice

    def stat(self, state: State, me: Model, name: StatName) -> Iterable[Modifier]:
        """Passing changes to its own stat. Those to Str count for its melee weapons too."""
        return ()

    def lends_stat(self, state: State, me: Model, model: Model, name: StatName) -> Iterable[Modifier]:
        """Anyone. Modifiers under one rule do not add up."""
        return ()

    def lends_rerolls(self, state: State, me: Model, occasion: Occasion) -> Iterable[Reroll]:
        """Anyone. One that is used adds its rule to its owner's `marks` and `spent`."""
        return ()

    def handles(self, state: State, me: Model) -> Iterable[Modifier]:
        """Changes to its tests to repair or sabotage."""
        return ()

    # Activation

    def idles(self, state: State, me: Model) -> str | None:
        """Why it cannot activate. Such a model earns its side no activation."""
        return None

    def extra_activations(self, state: State, me: Model) -> int:
        """For its side, as the phase opens. Like abilities do not add up."""
        return 0

    def activation_cost(self, state: State, me: Model, cost: int) -> int:
        """The activations that it takes to activate it, given the cost so far."""
        return cost

    def on_activate(self, state: State, me: Model) -> Rule[None]:
        """If this moves or changes the model, or alters the stack, the action that was declared is not taken."""
        yield from ()

    def may_lead(self, me: Model, follower: Model, chosen: tuple[Model, ...]) -> bool:
        """A veto on one more follower, given those already chosen."""
        return True

    def leads_afar(self, me: Model, follower: Model) -> bool:
        """Whether it may lead this follower from any distance."""
        return False

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterable[Deed]:
        """The special actions that it offers in an activation."""
        return ()

    def bars(self, state: State, me: Model, deed: Deed) -> str | None:
        """Why it cannot do a special action that some other rule offers."""
        return None

    def invites(self, state: State, me: Model, doer: Model, activation: Activation) -> Iterable[Deed]:
        """Anyone. The special actions that others may do to it."""
        return ()

    def interjections(self, state: State, me: Model) -> Iterable[Deed]:
        """What it may do at any moment, in anyone's phase."""
        return ()

    # Movement

    def pace(self, state: State, me: Model, length: int) -> int:
        """How far one Move action takes it."""
        return length

    def cannot_move(self, state: State, me: Model) -> str | None:
        """Why it cannot take a Move action."""
        return None

    def cannot_run(self, state: State, me: Model) -> str | None:
        """Why it cannot take a second one."""
        return None

    def limits(self, state: State, me: Model, points: Floats) -> Limit | None:
        """Where it may choose to end a move."""
        return None

    def exits(self, state: State, me: Model) -> Iterable[Edge | tuple[Edge, str]]:
        """The edges that it may choose to leave by, each with its rule if that is not this one."""
        return ()

    def before_move(self, state: State, me: Model, running: bool) -> Rule[bool]:
        """Once a move is declared. False calls it off; the hook then spends whatever that costs."""
        yield from ()
        return True

    def before_run(self, state: State, me: Model) -> Rule[bool]:
        """Between the two Move actions of a run. False ends the move there."""
        yield from ()
        return True

    def zone(self, state: State, me: Model) -> int:
        """The radius round its centre that enemies may enter, but not pass through."""
        return 0

    def on_fall(self, state: State, me: Model, levels: int) -> Rule[bool]:
        """False if this takes the place of the usual damage."""
        yield from ()
        return True

    # Attacks

    def shuns(self, clash: Clash, me: Model) -> str | None:
        """Why it cannot be the target of this attack."""
        return None

    def is_fair_game(self, state: State, me: Model, friend: Model) -> bool:
        """Whether a model of its own side may attack it."""
        return False

    def gate(self, clash: Clash, me: Model) -> Roll | None:
        """The roll, if any, that `before_attacked` will ask of the attacker, so that the odds can count it."""
        return None

    def before_attacked(self, clash: Clash, me: Model) -> Rule[bool]:
        """As `before_attack`, for the target."""
        yield from ()
        return True

    def to_be_hit(self, roll: ToHit, clash: Clash, me: Model) -> ToHit:
        """Shape the hit roll of an attack on it."""
        return roll

    def sways_hit(self, roll: ToHit, clash: Clash, me: Model) -> ToHit:
        """Anyone. Shape the hit roll of any attack."""
        return roll

    def turns_aside(self, clash: Clash, me: Model, hits: int) -> Rule[int]:
        """The hits that are left, after a choice that costs something. Odds leave this out, as they do Luck."""
        yield from ()
        return hits

    def resist(self, damage: Damage, clash: Clash, me: Model) -> Damage:
        """Shape what a hit on it does, saves apart."""
        return damage

    def saves(self, damage: Damage, clash: Clash, me: Model) -> Iterable[Save]:
        """Rolls that cancel a hit on it. `damage` is final, so its Str is the modified one."""
        return ()

    def when_hit(self, clash: Clash, me: Model, harm: Harm) -> Rule[None]:
        """As `after_hit`, for the victim. `me` is as it is now, and may be down."""
        yield from ()

    def is_helpless(self, me: Model) -> bool:
        """Whether it cannot even strike back."""
        return False

    # Morale

    def fears(self, state: State, me: Model, enemy: Model) -> bool:
        """Whether coming near this enemy brings a Morale test."""
        return False

    def is_used_to(self, me: Model, alien: Model) -> bool:
        """Whether an Alien is too familiar for it to fear."""
        return False

    def frightens(self, state: State, me: Model) -> bool:
        """Whether every enemy fears it, except those that cause fear themselves."""
        return False

    def lends_morale(self, me: Model, friend: Model) -> str | None:
        """The rule by which a friend may test on this model's Morale."""
        return None

    def steadies(self, state: State, me: Model, model: Model) -> bool:
        """Anyone. Whether the model passes Morale tests with no roll."""
        return False

    # The game

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        """At each moment that it `watches`, while it is in the game or the moment is about it."""
        yield from ()

    def bounty(self, me: Model, vp: int) -> int:
        """What the enemy scores for eliminating it."""
        return vp

    def scores(self, state: State, me: Model, side: str) -> Iterable[Score]:
        """What any side would score on its account. It is asked even when it is out of the game."""
        return ()

    def lures(self, state: State, me: Model) -> Iterable[Lure]:
        """Where it should go to make use of this."""
        return ()

    def counters(self, me: Model) -> Iterable[tuple[str, int]]:
        """What is left to spend, for the model's card."""
        return ()

    def remarks(self, state: State, me: Model) -> Iterable[str]:
        """Its present condition in a few words, for the model's card."""
        return ()


class TableRule:
    """A rule that belongs to no model, such as fire, or a scenario's own."""

    watches: ClassVar[tuple[When, ...]] = ()

    def react(self, state: State, moment: Moment) -> Rule[None]:
        yield from ()

    def interjections(self, state: State, side: str) -> Iterable[tuple[Model, Deed]]:
        """What a side may do at any moment, each with the model that it concerns."""
        return ()

    def scores(self, state: State, side: str) -> Iterable[Score]:
        return ()
