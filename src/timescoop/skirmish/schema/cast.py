"""Weapons, profiles, their variants and options, and vehicles."""

from collections import Counter
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import AfterValidator, BeforeValidator, Field

from timescoop.engine.content import Content
from timescoop.engine.dice import MOST_DICE
from timescoop.engine.errors import BadInput
from timescoop.engine.names import key, quoted
from timescoop.skirmish.schema.fields import MOST_STAT, Id, Inches, Name, Names, Stat, Word, bare, number_or

Faction: TypeAlias = Literal["hero", "monster"]
Allegiance: TypeAlias = Literal["hero", "monster", "either"]
Era: TypeAlias = Literal["primitive", "antique", "modern", "advanced"]
WeaponKind: TypeAlias = Literal["unarmed", "blunt", "blade", "bullet", "explosive", "energy"]
VehicleKind: TypeAlias = Literal["wheeled", "tracked", "hover", "water", "aerial", "fixed"]
# A stunned model rolls a die for each Hit.
Hits: TypeAlias = Annotated[int, Field(ge=1, le=MOST_DICE), BeforeValidator(bare)]
Shift: TypeAlias = Annotated[int, Field(ge=-30, le=30), BeforeValidator(bare)]

ERAS: tuple[Era, ...] = ("primitive", "antique", "modern", "advanced")
STATS = ("move", "defence", "hits", "strength", "agility", "intelligence", "morale")


class WeaponSpec(Content):
    """A stock weapon, or one on a profile, which takes what it leaves out from the stock weapon of its name.

    `stock` is set by the loader, for a weapon that anyone can pick up.
    """

    name: Name
    range: Annotated[
        float | Literal["melee", "thrown", "placed"] | None, number_or(("melee", "thrown", "placed"), 144)
    ] = None
    hit: Stat | None = None
    strength: Annotated[
        int | Literal["user", "user+1", "none"] | None, number_or(("user", "user+1", "none"), 30, whole=True)
    ] = Field(None, alias="str")
    kind: Annotated[WeaponKind | None, Word] = None
    era: Annotated[Era | None, Word] = None
    effects: Names | None = None
    optional: bool = False
    instead_of: Name | None = None
    stock: bool | None = None


_Carried: TypeAlias = Annotated[
    WeaponSpec, BeforeValidator(lambda given: {"name": given} if isinstance(given, str) else given)
]
Weapons: TypeAlias = Annotated[tuple[_Carried, ...], Field(max_length=30)]


class Shifts(Content):
    """Amounts to add to a profile's stats."""

    move: Shift = 0
    defence: Shift = Field(0, alias="def")
    hits: Shift = 0
    strength: Shift = Field(0, alias="str")
    agility: Shift = Field(0, alias="agi")
    intelligence: Shift = Field(0, alias="int")
    morale: Shift = 0


class Changes(Content):
    """Edits to a profile. An ability gained, or a weapon given, replaces one of the same name."""

    faction: Annotated[Allegiance | None, Word] = None
    race: Name | None = None
    era: Annotated[Era | None, Word] = None
    token: Id | None = None
    unique: bool | None = None
    large_base: bool | None = None
    move: Stat | None = None
    defence: Stat | None = Field(None, alias="def")
    hits: Hits | None = None
    strength: Stat | None = Field(None, alias="str")
    agility: Stat | None = Field(None, alias="agi")
    intelligence: Stat | None = Field(None, alias="int")
    morale: Stat | None = None
    plus: Shifts | None = None
    tags: Names = ()
    gains: Names = ()
    loses: Names = ()
    weapons: Weapons = ()
    drops: Names = ()

    def applied_to(self, profile: "ProfileSpec") -> "ProfileSpec":
        plain = ("faction", "race", "era", "token", "unique", "large_base", *STATS)
        new: dict[str, Any] = {name: value for name in plain if (value := getattr(self, name)) is not None}
        for name, amount in self.plus or ():
            least, most = (1, MOST_DICE) if name == "hits" else (0, MOST_STAT)
            new[name] = min(most, max(least, new.get(name, getattr(profile, name)) + amount))
        gone = set(map(_unrated, (*self.loses, *self.gains)))
        new["abilities"] = (*(each for each in profile.abilities if _unrated(each) not in gone), *self.gains)
        new["tags"] = tuple(dict.fromkeys((*profile.tags, *self.tags)))
        new["weapons"] = self.rearmed(profile.weapons)
        return profile.model_copy(update=new)

    def rearmed(self, weapons: tuple[WeaponSpec, ...]) -> tuple[WeaponSpec, ...]:
        gone = set(map(key, (*self.drops, *(each.name for each in self.weapons))))
        return (*(each for each in weapons if key(each.name) not in gone), *self.weapons)

    def check_against(self, profile: "ProfileSpec") -> None:
        """A slip of the pen in `loses` or `drops` would otherwise do nothing, and say nothing."""
        for name in self.loses:
            if _unrated(name) not in map(_unrated, profile.abilities):
                raise BadInput(f"A {profile.name} has no ability {quoted(name)} to lose.", "Check its name.")
        for name in self.drops:
            if key(name) not in (key(each.name) for each in profile.weapons):
                raise BadInput(f"A {profile.name} has no weapon {quoted(name)} to drop.", "Check its name.")


def _unrated(ability: str) -> str:
    return key(ability).rstrip("0123456789")


class OptionSpec(Changes):
    """Something that a force may choose for a model, such as armour."""

    name: Name


class VariantSpec(Changes):
    """A model of its own that is written as changes to another. `variants` are more names that share it.

    Its `options`, if it gives any, replace those of the other.
    """

    name: Name
    of: Name
    variants: Names = ()
    aliases: Names = ()
    options: Annotated[tuple[OptionSpec, ...], Field(max_length=12)] | None = None

    def applied_to(self, profile: "ProfileSpec") -> "ProfileSpec":
        made = super().applied_to(profile)
        return made if self.options is None else made.model_copy(update={"options": self.options})


def _distinct(weapons: tuple[WeaponSpec, ...]) -> tuple[WeaponSpec, ...]:
    counts = Counter(key(weapon.name) for weapon in weapons)
    if twice := next((weapon for weapon in weapons if counts[key(weapon.name)] > 1), None):
        raise ValueError(f"two of its weapons are called {quoted(twice.name)}; rename or remove one")
    return weapons


Arsenal: TypeAlias = Annotated[Weapons, AfterValidator(_distinct)]


class Chassis(Content):
    """What a vehicle has that a model has not. `armour` is 0 for none, and `base` is a diameter."""

    kind: Annotated[VehicleKind, Word]
    capacity: Annotated[int, Field(ge=1, le=300), BeforeValidator(bare)]
    armour: Annotated[int, Field(ge=0, le=6), BeforeValidator(bare)] = 0
    base: Annotated[Inches, Field(ge=1, le=6)] = 3


class ProfileSpec(Content):
    """SK-STAT-profile. `variants` are named models with this profile; `aliases` are other ways to write its name.

    `group` is the heading that it is listed under. `tags` are what rules such as "leads only UNIT" look for.
    """

    name: Name
    faction: Annotated[Allegiance, Word]
    group: Name = "Others"
    race: Name = "Human"
    era: Annotated[Era | None, Word] = None
    token: Id = "generic"
    unique: bool = False
    large_base: bool = False
    move: Stat
    defence: Stat = Field(alias="def")
    hits: Hits
    strength: Stat = Field(alias="str")
    agility: Stat = Field(alias="agi")
    intelligence: Stat = Field(alias="int")
    morale: Stat
    tags: Names = ()
    abilities: Names = ()
    weapons: Arsenal = ()
    options: Annotated[tuple[OptionSpec, ...], Field(max_length=12)] = ()
    variants: Names = ()
    aliases: Names = ()
    vehicle: Chassis | None = None


class VehicleSpec(Chassis):
    name: Name
    token: Id = "car"
    unique: bool = False
    defence: Stat = Field(alias="def")
    hits: Hits
    speed: Stat
    abilities: Names = ()
    weapons: Arsenal = ()
    variants: Names = ()
    aliases: Names = ()

    def profile(self) -> ProfileSpec:
        """A vehicle takes hits as a model does, so it has a profile too. Its Speed is the Move."""
        figures = {"def": self.defence, "hits": self.hits, "move": self.speed, "str": 0, "agi": 0, "int": 0}
        shared = {name: getattr(self, name) for name in ("name", "token", "unique", "abilities", "weapons")}
        names = {"variants": self.variants, "aliases": self.aliases, "group": "Vehicles", "race": "Vehicle"}
        chassis = Chassis(kind=self.kind, capacity=self.capacity, armour=self.armour, base=self.base)
        return ProfileSpec.model_validate(
            figures | shared | names | {"faction": "either", "morale": 0, "vehicle": chassis}
        )
