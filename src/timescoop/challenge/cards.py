"""Doctor, Companion and Timey-Wimey cards, and the icons on them."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from timescoop.challenge.symbols import (
    COLOURS,
    MOST_DICE,
    Colour,
    Symbol,
    TypedColour,
    TypedSymbol,
    dice_count,
    price_words,
)
from timescoop.engine.content import Content, WrongPart
from timescoop.engine.fields import WHOLE, Line, Name, spelt
from timescoop.engine.names import capital, key, listed, quoted

MOST_ICONS = 10
MOST_COST = 5

IconKind: TypeAlias = Literal["add", "focus", "reroll", "change"]
CardKind: TypeAlias = Literal["doctor", "companion", "timey-wimey"]
Deck: TypeAlias = Literal["earth", "alien"]
# A "partial" card is a real one, of which only some icons are known. What a user writes is their "own".
Source: TypeAlias = Literal["known", "partial", "assumed", "invented", "own"]
Faces: TypeAlias = Mapping[Colour, Sequence[Symbol]]


def _colours(given: Any) -> Any:
    if not isinstance(given, str):
        return given
    return COLOURS if key(given) == "any" else given.split("/")


def _reach(given: Any) -> Any:
    if isinstance(given, str):
        word = given.strip().lower()
        given = int(word) if re.fullmatch("[0-9]{1,8}", word) else word
    if given not in ("any", "all") and not (type(given) is int and 1 <= given <= MOST_DICE):
        raise ValueError(f"it should be a number from 1 to {MOST_DICE}, 'any' or 'all', not {quoted(str(given))}")
    return given


Colours: TypeAlias = Annotated[
    tuple[TypedColour, ...],
    Field(min_length=1, max_length=20),
    BeforeValidator(_colours),
    AfterValidator(lambda given: tuple(each for each in COLOURS if each in given)),
]


class Icon(Content):
    """One use, in one of its `colours` (TD-RULING-15), or in several at once if it is `mixed`.

    It costs `cost` Sonic tokens, or a card from the hand instead where it has `or_card`.
    """

    kind: Annotated[IconKind, spelt(IconKind, "kind of icon")]
    colours: Colours
    dice: Annotated[int | Literal["any", "all"], BeforeValidator(_reach)] = 1
    to: TypedSymbol | None = None
    cost: Annotated[int, Field(ge=0, le=MOST_COST), WHOLE] = 0
    or_card: bool = False
    mixed: bool = False
    name: Line = ""
    assumed: bool = False

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        if (self.to is None) == (self.kind == "change"):
            raise WrongPart("a change icon needs a symbol in 'to', and no other kind takes one", "to")
        if self.kind == "add" and isinstance(self.dice, str):
            raise WrongPart("an add icon needs a number of dice", "dice")
        if self.kind in ("focus", "change") and self.dice != 1:
            raise WrongPart(f"a {self.kind} icon reaches 1 die; give the card an icon for each", "dice")
        if self.kind == "focus" and self.colours == ("black",):
            raise WrongPart("a focus swaps a Black die for another colour; name that colour", "colours")
        if self.kind != "reroll" and (self.mixed or self.or_card):
            raise WrongPart("only a re-roll icon takes 'mixed' or 'or_card'", "mixed" if self.mixed else "or_card")
        if self.or_card and not self.cost:
            raise WrongPart("'or_card' stands in for a cost in tokens; give the icon one", "or_card")
        return self

    @property
    def text(self) -> str:
        said = {"add": self._adds, "focus": self._focuses, "reroll": self._rerolls, "change": self._changes}[self.kind]
        return said() + price_words(self.cost) + (" or a card" if self.or_card else "")

    def _counted(self, count: int) -> str:
        if self.colours == COLOURS:
            return f"{dice_count(count)} of {'any one' if count > 1 and not self.mixed else 'any'} colour"
        return f"{count} {self._either}" + (", in any mix" if self.mixed and count > 1 else "")

    @property
    def _either(self) -> str:
        return listed(map(capital, self.colours), "and" if self.mixed and isinstance(self.dice, str) else "or")

    def _adds(self) -> str:
        return f"add {self._counted(int(self.dice))}"

    def _focuses(self) -> str:
        return f"focus Black to {listed((capital(each) for each in self.colours if each != 'black'), 'or')}"

    def _rerolls(self) -> str:
        if isinstance(self.dice, str):
            return f"re-roll {self.dice} {self._either}"
        return f"re-roll {'up to ' if self.dice > 1 else ''}{self._counted(self.dice)}"

    def _changes(self) -> str:
        return f"change {self._counted(1)} to {capital(str(self.to))}"

    def flaw(self, faces: Faces) -> str | None:
        """TD-RULING-6: a change icon names a face of its die."""
        if self.to is None or any(self.to in faces[colour] for colour in self.colours):
            return None
        borne = listed(map(capital, dict.fromkeys(each for colour in self.colours for each in faces[colour])), "or")
        return f"a {self._either} die has no {capital(self.to)} face. It can show {borne}."


class Entry(Content):
    """Anything in a content file. One that has the name of another must say that it `replaces` it."""

    name: Name
    source: Annotated[Source, spelt(Source, "source")] = "own"
    note: Line = ""
    replaces: bool = False


class Card(Entry):
    """A Doctor gains `tokens` each turn, and `starts_with` a Companion. A card that is `once` leaves after its use."""

    kind: Annotated[CardKind, spelt(CardKind, "kind of card")]
    icons: Annotated[tuple[Icon, ...], Field(max_length=MOST_ICONS)] = ()
    deck: Annotated[Deck, spelt(Deck, "deck")] = "earth"
    links: Annotated[tuple[Name, ...], Field(max_length=10)] = ()
    starts_with: Name | None = None
    # TD-EXT-tokens
    tokens: Annotated[int, Field(ge=0, le=10), WHOLE] = 2
    once: bool = False

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        if self.once and self.kind != "timey-wimey":
            raise WrongPart("only a Timey-Wimey card can be used just once", "once")
        return self
