"""Every move. Dice are numbered from 0 as the view lists them, and an icon goes by its id."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, StrictInt

from timescoop.challenge.cards import Card, Deck
from timescoop.challenge.setup import Companions, Daleks, Equipment, Need, Tokens
from timescoop.challenge.symbols import MOST_DICE, TypedColour, TypedSymbol
from timescoop.engine.content import Content
from timescoop.engine.fields import Id, Name

Number: TypeAlias = Annotated[StrictInt, Field(ge=0, le=1000)]


class Travel(Content):
    """Go to one of the places on offer."""

    kind: Literal["travel"] = "travel"
    to: Number


class Recruit(Content):
    """Draw from a `deck`, or take the Companion `who` is linked, or was drawn at a real table. Neither is nobody."""

    kind: Literal["recruit"] = "recruit"
    deck: Deck | None = None
    who: Name | None = None


class Use(Content):
    icon: Id
    colour: TypedColour


class Throw(Content):
    """Settle the pool and roll it. `uses` are the add and focus icons that leave a choice."""

    kind: Literal["throw"] = "throw"
    uses: Annotated[tuple[Use, ...], Field(max_length=100)] = ()
    drop: dict[TypedColour, Number] = Field(default_factory=dict)


class Reroll(Content):
    """With no icon, Sonic tokens pay. `by_card` pays an icon's cost with a card from the hand."""

    kind: Literal["reroll"] = "reroll"
    dice: Annotated[tuple[Number, ...], Field(max_length=MOST_DICE)]
    icon: Id | None = None
    by_card: bool = False


class Discard(Content):
    """TD-RULING-2: it does not matter which Black die goes."""

    kind: Literal["discard"] = "discard"


class Change(Content):
    """With no icon, Sonic tokens pay."""

    kind: Literal["change"] = "change"
    die: Number
    to: TypedSymbol
    icon: Id | None = None


class GiveUp(Content):
    kind: Literal["give-up"] = "give-up"


class Next(Content):
    """On to the next turn."""

    kind: Literal["next"] = "next"


class Face(Content):
    """An advisor's next Challenge, and the Dalek markers that take dice there."""

    kind: Literal["face"] = "face"
    need: Need
    daleks: Daleks = 0


class Correct(Content):
    """Tell an advisor what a die really shows."""

    kind: Literal["correct"] = "correct"
    die: Number
    to: TypedSymbol


class Count(Content):
    """Tell an advisor how many Sonic tokens, or cards in the hand, there really are."""

    kind: Literal["count"] = "count"
    tokens: Tokens | None = None
    hand: Tokens | None = None


class Team(Content):
    """Tell an advisor which cards are in play."""

    kind: Literal["team"] = "team"
    doctor: Name
    companions: Companions = ()
    equipment: Equipment = ()


class Enter(Content):
    """Give an advisor a card's icons. It takes the place of any card of that name."""

    kind: Literal["enter"] = "enter"
    card: Card


class Forget(Content):
    """Take back a card that was entered."""

    kind: Literal["forget"] = "forget"
    name: Name


DiceMove: TypeAlias = Reroll | Discard | Change | GiveUp
Record: TypeAlias = Face | Correct | Count | Team | Enter | Forget
AnyMove: TypeAlias = Travel | Recruit | Throw | DiceMove | Next | Record
