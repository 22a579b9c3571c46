"""A model's card: its profile and weapons in the form that the rules use, with plug-ins attached."""

import sys
from collections.abc import Iterable, Sequence
from copy import copy
from functools import cache, cached_property, lru_cache
from typing import Any

from timescoop.engine.errors import BadInput
from timescoop.engine.names import find, quoted, slug
from timescoop.skirmish.board.measure import hundredths
from timescoop.skirmish.plugins.plugin import Ability, Effect
from timescoop.skirmish.plugins.registry import ABILITIES, EFFECTS, INNATE, named
from timescoop.skirmish.schema.cast import Changes, Era, ProfileSpec, WeaponKind, WeaponSpec

# SK-RULING-2
BASE_RADIUS, LARGE_BASE_RADIUS = 50, 100
HEIGHT, PRONE_HEIGHT = 120, 50


class Weapon:
    """`range` is None in melee, and `strength` None for a weapon that makes no damage roll.

    `salvo` is all that one Shoot action with it fires. `spec` is None for bare hands and inventions.
    """

    def __init__(
        self,
        name: str,
        range: int | None,
        hit: int,
        strength: int | None,
        kind: WeaponKind,
        effects: Sequence[Effect],
        era: Era = "advanced",
        spec: WeaponSpec | None = None,
    ) -> None:
        self.id = slug(name)
        self.name = name
        self.range = range
        self.hit = hit
        self.strength = strength
        self.kind = kind
        self.effects = tuple(effects)
        self.era = era
        self.spec = spec
        self.placed = spec is not None and spec.range == "placed"
        self.blast_radius = max((effect.blast_radius for effect in effects), default=0)
        self.needs_sight = all(effect.needs_sight for effect in effects)
        self.allows_aim = self.needs_sight and all(effect.allows_aim for effect in effects)
        self.long_range_penalty = all(effect.long_range_penalty for effect in effects)
        self.scatters = max((effect.scatters for effect in effects), default=0)
        self.spreads_hits = any(effect.spreads_hits for effect in effects)
        self.sweeps = any(effect.sweeps for effect in effects)
        self.salvo: tuple[Weapon, ...] = (self,) * max((effect.shots for effect in effects), default=1)

    def has(self, effect: str) -> bool:
        return any(each.name == effect for each in self.effects)


class _Hooks(dict[str, tuple[Ability, ...]]):
    """For each hook's name, the abilities that override it: the card's own in their order, then the innate."""

    def __init__(self, abilities: Sequence[Ability]) -> None:
        self._abilities = abilities

    def __missing__(self, hook: str) -> tuple[Ability, ...]:
        every = (*self._abilities, *INNATE)
        self[hook] = tuple(each for each in every if getattr(type(each), hook) is not getattr(Ability, hook))
        return self[hook]


class Card:
    """What is printed for one model. A rule that changes a model for good gives it a new card."""

    def __init__(
        self, profile: ProfileSpec, weapons: Sequence[WeaponSpec], name: str | None = None, token: str | None = None
    ) -> None:
        self.profile = profile
        self.kit = tuple(weapons)
        self.name = name or profile.name
        self.token = token or profile.token
        self.move = hundredths(profile.move)
        self.radius = LARGE_BASE_RADIUS if profile.large_base else BASE_RADIUS
        if profile.vehicle:
            self.radius = hundredths(profile.vehicle.base) // 2
        self.abilities: tuple[Ability, ...] = tuple(named(each, ABILITIES, "ability") for each in profile.abilities)
        self.hooks = _Hooks(self.abilities)
        self.height = next((each.height for each in self.abilities if each.height), HEIGHT)
        self.never_prone = any(each.never_prone for each in self.abilities)
        # SK-RULING-18
        self.era: Era = profile.era or next((each.era for each in self.abilities if each.era), "modern")
        self.weapons = _linked_up([mode for spec in weapons for mode in modes(spec, profile.strength, self.era)])
        self.guns = tuple(each for each in self.weapons if each.range is not None and not each.placed)
        blades = tuple(each for each in self.weapons if each.range is None)
        self.melee_weapons = blades or bare_hands(profile.strength)
        self._by_name = {ability.name: ability for ability in self.abilities}

    @cached_property
    def kind(self) -> str:
        """The same for cards that differ only in name."""
        return sys.intern("".join(each.model_dump_json() for each in (self.profile, *self.kit)))

    @cached_property
    def watches(self) -> frozenset[str]:
        """The moments that any of its abilities reacts to."""
        return frozenset(when for ability in self.hooks["react"] for when in ability.watches)

    def has(self, ability: str) -> bool:
        return ability in self._by_name

    def rating(self, ability: str) -> int:
        return self._by_name[ability].rating if ability in self._by_name else 0

    def tagged(self, tag: str) -> bool:
        return tag in self.profile.tags

    def changed(self, name: str | None = None, **changes: Any) -> "Card":
        """This card with edits, written as in a content file: `changed(gains=["Large"], plus={"str": -1})`."""
        edits = Changes.model_validate(changes)
        return card_of(
            edits.applied_to(self.profile), edits.rearmed(self.kit), name or self.name, edits.token or self.token
        )


def _linked_up(weapons: Sequence[Weapon]) -> tuple[Weapon, ...]:
    """Linked guns fire together. They are copied first, since other cards share them and may pair them otherwise."""
    linked = {each: copy(each) for each in weapons if each.range and any(effect.linked for effect in each.effects)}
    for gun in linked.values():
        gun.salvo = (gun, *(other for other in linked.values() if other is not gun))
    return tuple(linked.get(each, each) for each in weapons)


@lru_cache(maxsize=1024)
def card_of(
    profile: ProfileSpec, weapons: tuple[WeaponSpec, ...], name: str | None = None, token: str | None = None
) -> Card:
    """Like cards made in play are one object, so that what is worked out for one serves for the next."""
    return Card(profile, weapons, name, token)


def reach(guns: Iterable[Weapon]) -> int:
    """The longest range among them."""
    return max((gun.range or 0 for gun in guns), default=0)


def spellings(profile: ProfileSpec) -> dict[str, tuple[str, ProfileSpec]]:
    """Each way to ask for a profile, with the name that the model then goes by."""
    named = {name: (name, profile) for name in (profile.name, *profile.variants)}
    return named | dict.fromkeys(profile.aliases, (profile.name, profile))


@lru_cache(maxsize=1024)
def modes(spec: WeaponSpec, user_strength: int, user_era: Era) -> tuple[Weapon, ...]:
    """Each way to use a weapon. A stun is declared before the attack, so it is a mode (SK-STATUS-stun-attack)."""
    plain = weapon_from(spec, user_strength, user_era)
    others = [mode for effect in plain.effects for mode in effect.modes(spec)]
    if plain.range is None and plain.kind == "blunt" and not plain.has("Stuns") and not others:
        others = [spec.model_copy(update={"name": f"{spec.name} (stun)", "effects": (*(spec.effects or ()), "Clubs")})]
    return (plain, *(weapon_from(each, user_strength, user_era) for each in others))


def weapon_from(spec: WeaponSpec, user_strength: int, user_era: Era = "modern") -> Weapon:
    if spec.range is None or spec.hit is None or spec.strength is None:
        raise BadInput(
            f"The weapon {quoted(spec.name)} is not a stock weapon, and lacks some of its numbers.",
            "Give it a range, hit and str, or use a name from 'timescoop skirmish weapons'.",
        )
    # SK-WEAPON-thrown
    inches = 2 * (user_strength + 1) if spec.range == "thrown" else 0 if spec.range == "placed" else spec.range
    by_word = {"none": None, "user": user_strength, "user+1": user_strength + 1}
    kind = spec.kind or "energy"
    return Weapon(
        spec.name,
        None if inches == "melee" else hundredths(inches),
        spec.hit,
        by_word[spec.strength] if isinstance(spec.strength, str) else spec.strength,
        kind,
        [named(each, EFFECTS, "weapon effect") for each in spec.effects or ()],
        # SK-CAST-RULING-4
        spec.era or ("advanced" if kind == "energy" else user_era),
        spec,
    )


def kit(profile: ProfileSpec, taken: Sequence[str]) -> tuple[WeaponSpec, ...]:
    """The standard weapons and the optional ones taken, less any that those replace (SK-OWN-unit-arms)."""
    offered = {spec.name: spec for spec in profile.weapons}
    chosen = [find(name, offered, f"{profile.name} weapon") for name in taken]
    replaced = [find(spec.instead_of, offered, f"{profile.name} weapon") for spec in chosen if spec.instead_of]
    if both := next((spec for spec in replaced if spec in chosen or replaced.count(spec) > 1), None):
        raise BadInput(
            f"A {profile.name} can carry only one of the {both.name} and the weapons that replace it.",
            "Take one of them.",
        )
    return tuple(spec for spec in profile.weapons if spec in chosen or not (spec.optional or spec in replaced))


@cache
def bare_hands(strength: int) -> tuple[Weapon, ...]:
    """SK-MELEE-unarmed. A model with no body cannot strike (SK-STAT-str-int-zero)."""
    return (Weapon("Bare hands", None, 5, strength, "unarmed", (), "primitive"),) if strength else ()
