"""Attributes, skills and languages, and the many ways in which people write their names."""

import re
from collections.abc import Iterable
from typing import Annotated, Literal, TypeAlias, get_args

from pydantic import AfterValidator, BeforeValidator, Field

from timescoop.engine.content import Content
from timescoop.engine.errors import BadInput
from timescoop.engine.fields import Name, known
from timescoop.engine.names import key, listed, quoted, slug, suggestion

Attribute: TypeAlias = Literal["Strength", "Constitution", "Agility", "Intelligence", "Education", "Charisma"]
ATTRIBUTES: dict[str, str] = dict(zip(get_args(Attribute), ("STR", "CON", "AGL", "INT", "EDU", "CHR"), strict=True))
LANGUAGE, SMALL_ARMS, MELEE, INITIATIVE = "Language", "Small Arms", "Melee Combat", "Initiative"
ARMED, UNARMED = "Melee Combat (Armed)", "Melee Combat (Unarmed)"
WORD = r"[^\W\d_][\w']*(?:-[^\W\d_][\w']*)*"
KEYWORDS = ("and", "or", "then", "plus", "minus", "vs", "versus", "against")
_SHORT = {**{short: name for name, short in ATTRIBUTES.items()}, "AGI": "Agility", "CHA": "Charisma"}
_ATTRIBUTE_KEYS = {key(spelling): name for short, name in _SHORT.items() for spelling in (short, name)}
_RESERVED = {*KEYWORDS, "easy", "average", "difficult", "very", "automatic", "auto", "impossible", "initiative"}
_SPECIALITY = re.compile(r"(.*\(\s*armed)\s*:\s*([^()]*[^()\s])\s*\)", re.IGNORECASE)


def _wordy(name: str) -> str:
    if not re.fullmatch(f"{WORD}( {WORD})*", name) or name.split()[0].lower() in _RESERVED:
        raise ValueError(f"{quoted(name)} could not be written in a task. Use plain words, and no difficulty")
    return name


def attribute_named(text: str) -> str | None:
    return _ATTRIBUTE_KEYS.get(key(text))


def _an_attribute(given: object) -> object:
    return (attribute_named(given) or known(given, ATTRIBUTES, "attribute")) if isinstance(given, str) else given


Words: TypeAlias = Annotated[Name, AfterValidator(_wordy)]


class Entry(Content):
    """Something in the book. One that `replaces` another of its name must say so."""

    name: Name
    replaces: bool = False


class Skill(Entry):
    """`attribute` is only a heading to list it under (TW-RULING-7). One with `branches` is a cascade.

    `short` holds other ways to write it. A `complicated` one is slow to show, and one taught `by_example` can be
    watched without its user's help.
    """

    name: Words
    attribute: Annotated[Attribute, BeforeValidator(_an_attribute)]
    short: Annotated[tuple[Words, ...], Field(max_length=8)] = ()
    branches: Annotated[tuple[Words, ...], Field(max_length=20)] = ()
    complicated: bool = False
    by_example: bool = False


class Language(Entry):
    """One with no `group` or `family` is alone in its own."""

    name: Words
    group: Name | None = None
    family: Name | None = None


def branch(cascade: str, name: str) -> str:
    return f"{cascade} ({name})"


def cascade_of(name: str) -> str:
    """A skill that is no branch is its own."""
    return name.partition(" (")[0]


def branch_of(name: str) -> str:
    """The `Rifle` of `Small Arms (Rifle)`."""
    return name.partition(" (")[2][:-1]


def weapon_in(name: str) -> str | None:
    """The weapon of `Melee Combat (Armed: Machete)`."""
    found = _SPECIALITY.fullmatch(name)
    return found[2] if found else None


class Assets:
    """Every skill and attribute. `held` are the skills that can have a level: the branches, and not their cascades."""

    def __init__(self, skills: Iterable[Skill], languages: Iterable[Language]) -> None:
        self.skills = {each.name: each for each in skills}
        self.branches = {name: [branch(name, each) for each in skill.branches] for name, skill in self.skills.items()}
        self.branches[LANGUAGE] = [branch(LANGUAGE, each.name) for each in languages]
        self.held = [each for name in self.skills for each in self.branches[name] or [name] if each != LANGUAGE]
        self._proper = list(dict.fromkeys([*ATTRIBUTES, *self.skills, *self.held]))
        self._spellings = {branch_of(each): each for each in self.held if " (" in each}
        self._spellings |= {short: name for name, skill in self.skills.items() for short in skill.short}
        self._spellings |= _SHORT | {each: each for each in self._proper}
        self._by_key = {key(spelling): name for spelling, name in self._spellings.items()}

    def exactly(self, text: str) -> str | None:
        return self._by_key.get(key(text))

    def matching(self, text: str) -> list[str]:
        """Those that the text is a name of, or else the start of: `Civ Eng`."""
        if found := self.exactly(text):
            return [found]
        cascade, bracket, rest = text.partition("(")
        typed = slug(f"{self.exactly(cascade) or cascade} {rest}" if bracket else text).split("-")
        begun = [each for each in self._proper if len(key(text)) > 2 and _begins(slug(each).split("-"), typed)]
        return [each for each in begun if cascade_of(each) == each or cascade_of(each) not in begun]

    def named(self, text: str) -> str:
        if (special := _SPECIALITY.fullmatch(text)) and self.named(f"{special[1]})") == ARMED:
            return f"{ARMED[:-1]}: {special[2]})"
        found = self.matching(text)
        if len(found) == 1:
            return found[0]
        if found:
            raise BadInput(f"{quoted(text)} could be {listed(found[:6], 'or')}.", "Write more of it.")
        cascade, bracket, rest = text.partition("(")
        whole = self.matching(cascade) if bracket else []
        if len(whole) == 1:
            branches = [branch_of(each) for each in self.branches.get(whole[0], ())]
            raise BadInput(
                f"There is no branch of {whole[0]} called {quoted(rest.rstrip(') '))}.", suggestion(rest, branches)
            )
        names = (each for each in self._spellings if not each.isupper())
        fix = suggestion(text, names, "They are listed in the reference, and by 'timescoop twilight skills'.")
        raise BadInput(f"There is no skill or attribute called {quoted(text)}.", fix)

    def skill(self, text: str) -> str:
        """One that can have a level."""
        name = self.named(text)
        if name in ATTRIBUTES:
            raise BadInput(f"That is an attribute, not a skill: {name}.", "Name a skill.")
        if name not in self.held:
            example = (self.branches.get(name) or [ARMED])[0]
            raise BadInput(f"No level is kept for {name} itself.", f"Name a branch, such as {example}.")
        return name


def _begins(words: list[str], typed: list[str]) -> bool:
    return len(typed) <= len(words) and all(word.startswith(each) for word, each in zip(words, typed, strict=False))
