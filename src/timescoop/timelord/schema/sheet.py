"""A character's sheet: what stays the same from one scene to the next."""

import re
from functools import cached_property
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field, model_validator

from timescoop.engine.content import Content
from timescoop.engine.fields import Line, Name, Prose, known, no_repeats, spelt
from timescoop.engine.names import key, quoted
from timescoop.timelord import stock
from timescoop.timelord.schema.fields import Common, Score, Source, Terrain
from timescoop.timelord.schema.gear import Armour, WeakPoint, Weapon

Role: TypeAlias = Literal["doctor", "companion", "monster", "extra"]
Shield: TypeAlias = Literal["none", "buckler", "shield"]
Kit: TypeAlias = Literal["lockpick", "bandages", "drugs"]

MOST_ITEMS = 60
MOST_REGENERATIONS = 12
# As the book writes one: "Strong Passion 2 (Grace)". The subject may come before the value too.
_WRITTEN = re.compile(r"([^()\d]+)(?:\(([^()]*)\))?\s*(\d{1,4})\s*(?:\(([^()]*)\))?")


class Special(Content):
    """A special ability. One that the book does not list names its `parent`."""

    name: Name
    value: Annotated[Score, Field(ge=1)]
    parent: Annotated[Common, spelt(Common, "common ability")]
    # TL-EXT-named-special
    subject: Line = ""

    @model_validator(mode="before")
    @classmethod
    def _from_the_book(cls, given: Any) -> Any:
        if isinstance(given, str):
            parts = _WRITTEN.fullmatch(given.strip()[:200])
            if parts is None:
                raise ValueError(f"{quoted(given)} should be a name and a value, as in 'Archery 1'")
            given = {"name": parts[1].strip(" :=+"), "value": parts[3], "subject": parts[2] or parts[4] or ""}
        if not isinstance(given, dict) or not isinstance(given.get("name"), str):
            return given
        name = stock.special_named(given["name"])
        if name is None and "parent" not in given:
            try:
                known(given["name"], stock.specials(), "special ability")
            except ValueError as error:
                raise ValueError(f"{error} One of your own needs a parent, such as parent = 'Control'.") from None
        return given if name is None else {**given, "name": name, "parent": stock.specials()[name]}


class Sheet(Content):
    """The defaults are an ordinary person's (TL-ABILITY-common, TL-ABILITY-norms).

    `terrain` gives this creature's own cost for a kind of ground. One without `hands` cannot punch or grapple. Only a
    Time Lord has `regenerations`, the number used so far, and `becomes` names the sheet of the next body. `source` is
    absent from a user's own.
    """

    name: Name
    role: Annotated[Role, spelt(Role, "role")] = "extra"
    about: Prose = ""
    source: Annotated[Source, spelt(Source, "source")] | None = None
    strength: Score = 3
    control: Score = 3
    size: Score = 3
    weight: Score = 4
    move: Score = 3
    knowledge: Score = 3
    determination: Score = 3
    awareness: Score = 3
    specials: Annotated[tuple[Special, ...], Field(max_length=60)] = ()
    hands: bool = True
    weapons: Annotated[tuple[Weapon, ...], Field(max_length=12)] = ()
    armour: Annotated[tuple[Armour, ...], Field(max_length=8)] = ()
    shield: Annotated[Shield, spelt(Shield, "shield")] = "none"
    weak_points: Annotated[tuple[WeakPoint, ...], Field(max_length=8)] = ()
    terrain: dict[Annotated[Terrain, spelt(Terrain, "kind of terrain")], Annotated[Score, Field(ge=1)]] = {}  # noqa: RUF012
    kit: Annotated[tuple[Annotated[Kit, spelt(Kit, "piece of kit")], ...], Field(max_length=3)] = ()
    items: Annotated[tuple[Line, ...], Field(max_length=MOST_ITEMS)] = ()
    regenerations: Annotated[Score, Field(le=MOST_REGENERATIONS)] | None = None
    becomes: Line = ""

    @model_validator(mode="after")
    def _each_once(self) -> "Sheet":
        no_repeats((f"{each.name} {each.subject}".strip() for each in self.specials), "special ability", "specials")
        no_repeats((each.name for each in self.weapons), "weapon", "weapons")
        no_repeats((each.name for each in self.weak_points), "weak point", "weak_points")
        return self

    def common(self, ability: Common) -> int:
        value: int = getattr(self, ability.lower())
        return value

    def special(self, name: str) -> int:
        """Its value, or 0. Of several with one name, the best."""
        return self._values.get(name, 0)

    def special_for(self, name: str, *subjects: str) -> int:
        """As `special`, counting only those whose subject is one of these."""
        if name not in self._values:
            return 0
        wanted = set(map(key, subjects)) - {""}
        return max(
            (each.value for each in self.specials if each.name == name and key(each.subject) in wanted), default=0
        )

    def but(self, **changes: Any) -> "Sheet":
        """A changed copy. Pydantic's own would keep what was cached from the old values."""
        return Sheet(**{name: getattr(self, name) for name in Sheet.model_fields} | changes)

    @cached_property
    def _values(self) -> dict[str, int]:
        return {each.name: each.value for each in sorted(self.specials, key=lambda each: each.value)}
