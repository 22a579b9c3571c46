"""A model's card: its profile and weapons in the form that the rules use, with plug-ins attached."""

from collections.abc import Iterable, Sequence

from timescoop.engine.errors import BadInput
from timescoop.engine.names import find, quoted, slug
from timescoop.skirmish.measure import hundredths
from timescoop.skirmish.plugin import ABILITIES, EFFECTS, Ability, Effect, named
from timescoop.skirmish.schema.cast import ProfileSpec, WeaponKind, WeaponSpec

# SK-RULING-2
BASE_RADIUS, LARGE_BASE_RADIUS = 50, 100
HEIGHT, PRONE_HEIGHT = 120, 50


class Weapon:
    """`range` is None in melee, and `strength` None for a weapon that makes no damage roll."""

    def __init__(
        self, name: str, range: int | None, hit: int, strength: int | None, kind: WeaponKind, effects: Sequence[Effect]
    ) -> None:
        self.id = slug(name)
        self.name = name
        self.range = range
        self.hit = hit
        self.strength = strength
        self.kind = kind
        self.effects = tuple(effects)
        self.blast_radius = max((effect.blast_radius for effect in effects), default=0)
        self.needs_sight = all(effect.needs_sight for effect in effects)
        self.allows_aim = self.needs_sight and all(effect.allows_aim for effect in effects)
        self.long_range_penalty = all(effect.long_range_penalty for effect in effects)
        self.scatters = any(effect.scatters for effect in effects)
        self.spreads_hits = any(effect.spreads_hits for effect in effects)
        self.sweeps = any(effect.sweeps for effect in effects)


class Card:
    """What never changes about one model."""

    def __init__(
        self, profile: ProfileSpec, weapons: Sequence[WeaponSpec], name: str | None = None, token: str | None = None
    ) -> None:
        self.profile = profile
        self.name = name or profile.name
        self.token = token or profile.token
        self.move = hundredths(profile.move)
        self.radius = LARGE_BASE_RADIUS if profile.large_base else BASE_RADIUS
        self.abilities: tuple[Ability, ...] = tuple(named(each, ABILITIES, "ability") for each in profile.abilities)
        self.height = next((each.height for each in self.abilities if each.height), HEIGHT)
        self.weapons = tuple(weapon_from(spec, profile.strength) for spec in weapons)
        self.guns = tuple(weapon for weapon in self.weapons if weapon.range is not None)
        self.melee_weapons = tuple(weapon for weapon in self.weapons if weapon.range is None) or _unarmed(profile)
        # Every throw looks for re-rolls, so the few abilities that lend them are picked out once.
        self.lenders = [each for each in self.abilities if type(each).lends_reroll is not Ability.lends_reroll]
        self._by_name = {ability.name: ability for ability in self.abilities}

    def has(self, ability: str) -> bool:
        return ability in self._by_name

    def rating(self, ability: str) -> int:
        return self._by_name[ability].rating if ability in self._by_name else 0


def reach(guns: Iterable[Weapon]) -> int:
    """The longest range among them."""
    return max((gun.range or 0 for gun in guns), default=0)


def spellings(profile: ProfileSpec) -> dict[str, tuple[str, ProfileSpec]]:
    """Each way to ask for a profile, with the name that the model then goes by."""
    named = {name: (name, profile) for name in (profile.name, *profile.variants)}
    return named | dict.fromkeys(profile.aliases, (profile.name, profile))


def weapon_from(spec: WeaponSpec, user_strength: int) -> Weapon:
    if spec.range is None or spec.hit is None or spec.strength is None:
        raise BadInput(
            f"The weapon {quoted(spec.name)} is not a stock weapon, and lacks some of its numbers.",
            "Give it a range, hit and str, or use a name from 'timescoop skirmish weapons'.",
        )
    # SK-WEAPON-thrown
    inches = 2 * (user_strength + 1) if spec.range == "thrown" else spec.range
    return Weapon(
        spec.name,
        None if inches == "melee" else hundredths(inches),
        spec.hit,
        None if spec.strength == "none" else user_strength if spec.strength == "user" else spec.strength,
        spec.kind or "energy",
        [named(each, EFFECTS, "weapon effect") for each in spec.effects or ()],
    )


def kit(profile: ProfileSpec, taken: Sequence[str]) -> list[WeaponSpec]:
    """The standard weapons and the optional ones taken, less any that those replace (SK-OWN-unit-arms)."""
    offered = {spec.name: spec for spec in profile.weapons}
    chosen = [find(name, offered, f"{profile.name} weapon") for name in taken]
    replaced = [find(spec.instead_of, offered, f"{profile.name} weapon") for spec in chosen if spec.instead_of]
    if both := next((spec for spec in replaced if spec in chosen), None):
        raise BadInput(
            f"A {profile.name} cannot carry both the {both.name} and the weapon that replaces it.", "Take one of them."
        )
    return [spec for spec in profile.weapons if spec in chosen or not (spec.optional or spec in replaced)]


def _unarmed(profile: ProfileSpec) -> tuple[Weapon, ...]:
    """SK-MELEE-unarmed. A model with no body cannot strike (SK-STAT-str-int-zero)."""
    return (Weapon("Bare hands", None, 5, profile.strength, "unarmed", ()),) if profile.strength else ()
