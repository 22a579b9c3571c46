"""Weapons and profiles."""

from collections import Counter
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import BeforeValidator, Field, model_validator

from timescoop.engine.content import Content
from timescoop.engine.dice import MOST_DICE
from timescoop.engine.names import key, quoted
from timescoop.skirmish.schema.fields import Id, Name, Names, Stat, Word, bare, number_or

Faction: TypeAlias = Literal["hero", "monster"]
WeaponKind: TypeAlias = Literal["unarmed", "blunt", "blade", "bullet", "explosive", "energy"]


class WeaponSpec(Content):
    """A stock weapon, or one on a profile, which takes what it leaves out from the stock weapon of its name."""

    name: Name
    range: Annotated[float | Literal["melee", "thrown"] | None, number_or(("melee", "thrown"), 144)] = None
    hit: Stat | None = None
    strength: Annotated[int | Literal["user", "none"] | None, number_or(("user", "none"), 30, whole=True)] = Field(
        None, alias="str"
    )
    kind: Annotated[WeaponKind | None, Word] = None
    effects: Names | None = None
    optional: bool = False
    instead_of: Name | None = None


class ProfileSpec(Content):
    """SK-STAT-profile. `variants` are named models with this profile; `aliases` are other ways to write its name."""

    name: Name
    faction: Annotated[Faction, Word]
    race: Name = "Human"
    token: Id = "generic"
    unique: bool = False
    large_base: bool = False
    move: Stat
    defence: Stat = Field(alias="def")
    # A stunned model rolls a die for each Hit.
    hits: Annotated[int, Field(ge=1, le=MOST_DICE), BeforeValidator(bare)]
    strength: Stat = Field(alias="str")
    agility: Stat = Field(alias="agi")
    intelligence: Stat = Field(alias="int")
    morale: Stat
    abilities: Names = ()
    weapons: Annotated[tuple[WeaponSpec, ...], Field(max_length=12)] = ()
    variants: Names = ()
    aliases: Names = ()

    @model_validator(mode="after")
    def _distinct_weapons(self) -> Self:
        counts = Counter(key(weapon.name) for weapon in self.weapons)
        if twice := next((weapon for weapon in self.weapons if counts[key(weapon.name)] > 1), None):
            raise ValueError(f"two of its weapons are called {quoted(twice.name)}; rename or remove one")
        return self
