"""Weapons, armour and poisons. A stock one may be given by name, and is then written out in full."""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field, model_validator

from timescoop.engine.content import Content
from timescoop.engine.fields import WHOLE, Line, Name, known, spelt
from timescoop.timelord import stock
from timescoop.timelord.schema.fields import Count, Score
from timescoop.timelord.times import A_WEEK

Pace: TypeAlias = Literal["quick", "slow", "dosed", "infection"]
Kind: TypeAlias = Literal["soft", "hard", "blunt", "edged", "thrown", "bow", "firearm", "blaster", "grenade"]
Covers: TypeAlias = Literal["full", "body", "head", "arm", "leg", "hand"]


def _from_stock(given: Any, table: str, what: str) -> Any:
    """A name stands for a stock entry, and `like` starts from one."""
    given = {"like": given} if isinstance(given, str) else given
    if not isinstance(given, dict) or not isinstance(given.get("like"), str):
        return given
    entries = stock.table(table)
    name = known(given["like"], entries, what)
    return {"name": name, **stock.numbers(entries[name]), **{k: v for k, v in given.items() if k != "like"}}


class Poison(Content):
    """A slow poison takes a step `every` so many research turns."""

    name: Name
    rating: Annotated[Score, Field(ge=1)]
    pace: Annotated[Pace, spelt(Pace, "pace")] = "quick"
    every: Annotated[int, Field(ge=1, le=A_WEEK), WHOLE] = 1
    lethal: bool = True

    @model_validator(mode="before")
    @classmethod
    def _stock(cls, given: Any) -> Any:
        return _from_stock(given, "poisons", "stock poison")


class Weapon(Content):
    """A soft or hard one is part of the body, and takes its Wounds from Strength.

    It fires `shots` times, or for ever if that is 0, and then takes `reload` actions. With a `magazine`, that is to
    fit one of its `spares`. A `burst` does those Wounds to one target, and a `blast` those to an area. A close weapon
    that can be `thrown` does those Wounds then. `harm` is what a Special Immunity or a weak point may name.
    """

    name: Name
    kind: Annotated[Kind, spelt(Kind, "kind of weapon")]
    wounds: Score = 0
    range: Score = 0
    penalty: Score = 0
    shots: Count = 0
    reload: Score = 0
    magazine: bool = False
    spares: Count = 0
    burst: Score = 0
    blast: Score = 0
    thrown: Score = 0
    short: bool = False
    improvised: bool = False
    built_in: bool = False
    harm: Line = ""
    poison: Poison | None = None
    size: Score = 6
    strength: Score = 4

    @model_validator(mode="before")
    @classmethod
    def _stock(cls, given: Any) -> Any:
        return _from_stock(given, "weapons", "stock weapon")

    @model_validator(mode="after")
    def _usable(self) -> "Weapon":
        if self.kind == "grenade" and not self.blast:
            raise ValueError("a grenade needs a blast, which is its Wounds in the area where it lands")
        if self.kind not in ("soft", "hard", "grenade") and not self.wounds:
            raise ValueError("it needs Wounds of 1 or more; add wounds")
        if self.kind in ("thrown", "bow", "firearm", "blaster", "grenade") and not self.range:
            raise ValueError("it needs a range of 1 area or more; add range")
        if self.magazine and not self.shots:
            raise ValueError("a magazine needs a number of shots; add shots")
        return self


class Armour(Content):
    """It is 1 higher `against` that kind of harm. Full armour that is `light`, natural or built in slows nobody."""

    name: Name
    value: Score
    covers: Annotated[Covers, spelt(Covers, "part that armour covers")] = "body"
    light: bool = False
    against: Line = ""

    @model_validator(mode="before")
    @classmethod
    def _stock(cls, given: Any) -> Any:
        return _from_stock(given, "armour", "stock armour")


class WeakPoint(Content):
    """Its `armour` stands in for all else that is worn, perhaps `only` against one kind of harm."""

    name: Name
    size: Score
    armour: Score = 0
    only: Line = ""
