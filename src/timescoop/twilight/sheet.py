"""A character's sheet. Its names are put right against a book, in `sheet_checks.py`."""

import re
from typing import Annotated, Any, Literal, TypeAlias, get_args

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from timescoop.engine.content import Content, WrongPart
from timescoop.engine.fields import WHOLE, Line, Name, Prose, no_repeats, spelt
from timescoop.engine.names import key, quoted
from timescoop.twilight.skills import attribute_named

MOST_LEVEL = 99
# TW-RULING-38
NATIVE_LEVEL = 10
NUMERALS = ("", "I", "II", "III")
Level: TypeAlias = Annotated[int, Field(ge=0, le=MOST_LEVEL), WHOLE]
Points: TypeAlias = Annotated[int, Field(ge=0, le=9999), WHOLE]
Kind: TypeAlias = Literal["Rifle", "Pistol", "Melee", "Other"]
_KINDS = {key(each): each for each in get_args(Kind)}


def _listable(name: str) -> str:
    if re.search("[,;]", name):
        raise ValueError(f"{quoted(name)} should have no comma or semicolon in it")
    return name


def _numeral(given: Any) -> Any:
    return NUMERALS.index(given.upper()) if isinstance(given, str) and given.upper() in NUMERALS else given


def _lines(given: Any) -> Any:
    is_list = isinstance(given, list) and all(isinstance(each, str) for each in given)
    return "\n".join(given) if is_list else given


def _several(given: Any) -> Any:
    return [given] if isinstance(given, str) else given


Notes: TypeAlias = Annotated[Prose, BeforeValidator(_lines)]


class Weapon(Content):
    """A firearm may have `expertise`, and one melee weapon may be a `speciality`. `recoil` is for each shot."""

    name: Annotated[Name, AfterValidator(_listable)]
    kind: Annotated[Kind, spelt(Kind, "kind of weapon")] | None = None
    expertise: Annotated[int, Field(ge=0, le=3), WHOLE, BeforeValidator(_numeral)] = 0
    speciality: bool = False
    recoil: Level | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_words(cls, given: Any) -> Any:
        """As the book writes one, `AK-74, I`, or with more in brackets: `AK-74 (Rifle, I, recoil 3)`."""
        if not isinstance(given, str):
            return given
        name, found = given.strip()[:200], dict[str, Any]()
        while tail := re.search(r"\(([^()]*)\)$|,([^,()]*)$", name):
            details = [_detail(each) for each in (tail[1] or tail[2] or "").split(",")]
            if not all(details) or any(found.keys() & each.keys() for each in details):
                break
            name, found = name[: tail.start()].strip(), found | {k: v for each in details for k, v in each.items()}
            if "kind" in found:
                break
        return {"name": name, **found}

    @property
    def is_firearm(self) -> bool:
        return self.kind in ("Rifle", "Pistol")

    def __str__(self) -> str:
        recoil = "" if self.recoil is None else f"recoil {self.recoil}"
        details = (self.kind, NUMERALS[self.expertise], "speciality" if self.speciality else "", recoil)
        return f"{self.name} ({', '.join(filter(None, details))})"


def _detail(text: str) -> dict[str, Any]:
    word = key(text)
    if word in _KINDS:
        return {"kind": _KINDS[word]}
    if level := re.fullmatch("(?:level|expertise)?(i{1,3})|(?:level|expertise)([0-9])", word):
        return {"expertise": level[1] or level[2]}
    if recoil := re.fullmatch("recoil([0-9]{1,3})", word):
        return {"recoil": recoil[1]}
    return {"speciality": True} if word in ("speciality", "specialty") else {}


class Sheet(Content):
    """`native` languages are at level 10 unless `skills` says otherwise.

    The `player` and the unspent points go with a sheet in a file. In a campaign, the seats and the ledger hold them.
    """

    name: Name
    player: Line = ""
    about: Notes = ""
    strength: Level = 5
    constitution: Level = 5
    agility: Level = 5
    intelligence: Level = 5
    education: Level = 5
    charisma: Level = 5
    initiative: Level = 1
    native: Annotated[tuple[Name, ...], Field(max_length=4), BeforeValidator(_several)] = ()
    weapons: Annotated[tuple[Weapon, ...], Field(max_length=20), BeforeValidator(_several)] = ()
    gear: Notes = ""
    wounds: Notes = ""
    notes: Notes = ""
    experience: Points = 0
    initiative_points: Points = 0
    skills: Annotated[dict[Line, Level], Field(max_length=200)] = {}  # noqa: RUF012
    skill_points: Annotated[dict[Line, Points], Field(max_length=200)] = {}  # noqa: RUF012

    @model_validator(mode="before")
    @classmethod
    def _any_spelling(cls, given: Any) -> Any:
        """`STR = 7`, perhaps under an [attributes] heading."""
        if not isinstance(given, dict):
            return given
        fields, found = {key(name): name for name in cls.model_fields}, dict[str, Any]()
        nested = [each for name, each in given.items() if key(name) == "attributes" and isinstance(each, dict)]
        pairs = [(name, value) for table in (given, *nested) for name, value in table.items() if value not in nested]
        for name, value in pairs:
            field = fields.get(key(attribute_named(name) or name), name)
            if field in found:
                raise WrongPart(f"{field} is given twice; remove one", name)
            found[field] = value
        return found

    @model_validator(mode="after")
    def _each_once(self) -> "Sheet":
        no_repeats((each.name for each in self.weapons), "weapon", "weapons")
        return self

    def but(self, **changes: Any) -> "Sheet":
        return self.model_copy(update=changes)
