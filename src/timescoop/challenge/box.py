"""Everything in the box: dice, cards and tiles. Built-in content goes through the same loader as a user's own."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import Field

from timescoop.challenge.cards import Card, Entry, Faces, Source
from timescoop.challenge.symbols import COLOURS, SIDES, TypedColour, TypedSymbol
from timescoop.challenge.tiles import Dilemma, Location
from timescoop.engine.content import Content, Fault
from timescoop.engine.content_files import TomlFile, opened
from timescoop.engine.fields import Line, spelt
from timescoop.engine.loading import Loader
from timescoop.engine.names import key, quoted, suggestion

GAME = "challenge"
MOST_ENTRIES = 150
_CONTENT = Path(__file__).parent / "content"
E = TypeVar("E", bound=Entry)


class DieFaces(Content):
    faces: Annotated[tuple[TypedSymbol, ...], Field(min_length=SIDES, max_length=SIDES)]
    source: Annotated[Source, spelt(Source, "source")] = "own"
    note: Line = ""


class Box(Content):
    """One content file, or all of them together."""

    dice: dict[TypedColour, DieFaces] = Field(default_factory=dict)
    cards: Annotated[tuple[Card, ...], Field(max_length=MOST_ENTRIES)] = ()
    locations: Annotated[tuple[Location, ...], Field(max_length=MOST_ENTRIES)] = ()
    dilemmas: Annotated[tuple[Dilemma, ...], Field(max_length=MOST_ENTRIES)] = ()

    @property
    def faces(self) -> Faces:
        return {colour: self.dice[colour].faces for colour in COLOURS}


@cache
def _built_in() -> Box:
    return _joined(_built_in_files())


@cache
def _built_in_files() -> tuple[TomlFile, ...]:
    return tuple(map(opened, sorted(_CONTENT.glob("*.toml"))))


def _joined(files: Sequence[TomlFile]) -> Box:
    read = [(file, file.read(Box)) for file in files]
    whole = Box.model_construct(
        dice={colour: die for _, part in read for colour, die in part.dice.items()},
        cards=_merged("cards", [(file, part.cards) for file, part in read]),
        locations=_merged("locations", [(file, part.locations) for file, part in read]),
        dilemmas=_merged("dilemmas", [(file, part.dilemmas) for file, part in read]),
    )
    # A user's own dice may be what makes a built-in card wrong, so their files are blamed first.
    for file, part in reversed(read):
        if found := list(_faults(part, whole)):
            raise file.refusal(*found)
    return whole


def _merged(field: str, parts: Sequence[tuple[TomlFile, Sequence[E]]]) -> tuple[E, ...]:
    """Content never silently replaces other content."""
    found: dict[str, E] = {}
    for file, entries in parts:
        for number, entry in enumerate(entries):
            if cause := _clash(entry, found):
                raise file.refusal(Fault((field, number), cause, ("name",)))
            found[key(entry.name)] = entry
    return tuple(found.values())


def _clash(entry: Entry, found: dict[str, Any]) -> str | None:
    if key(entry.name) in found:
        return None if entry.replaces else "that name is taken. Choose another, or add replaces = true."
    if entry.replaces:
        return f"there is nothing of that name to replace. {suggestion(entry.name, [e.name for e in found.values()])}"
    return f"the limit is {MOST_ENTRIES} of these, in all files." if len(found) >= MOST_ENTRIES else None


def _faults(part: Box, whole: Box) -> Iterator[Fault]:
    companions = {key(card.name): card.name for card in whole.cards if card.kind == "companion"}
    for card in whole.cards:
        place = ("cards", part.cards.index(card)) if card in part.cards else None
        for number, icon in enumerate(card.icons):
            if (flaw := icon.flaw(whole.faces)) and place:
                yield Fault((*place, "icons", number), flaw)
            elif flaw and (colour := next((each for each in icon.colours if each in part.dice), None)):
                yield Fault(
                    ("dice", colour), f"the card {card.name} can {icon.text}, but {flaw} Replace that card too."
                )
        for field, name in (*(("links", each) for each in card.links), ("starts_with", card.starts_with)):
            if place and name and key(name) not in companions:
                near = suggestion(name, companions.values())
                yield Fault((*place, field), f"there is no Companion called {quoted(name)}. {near}")


box = Loader(GAME, lambda own: _joined([*_built_in_files(), *own]) if own else _built_in(), Box.model_fields)
