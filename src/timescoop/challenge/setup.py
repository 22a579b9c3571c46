"""What a player asks for, and the setup that it becomes."""

from functools import cached_property
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from timescoop.challenge.box import Box
from timescoop.challenge.cards import Card, Faces
from timescoop.challenge.symbols import MOST_SYMBOLS, MOST_TOKENS, TypedSymbol
from timescoop.engine.content import Content
from timescoop.engine.fields import WHOLE, Name

# TD-EXT-companion-limit
MOST_COMPANIONS = 3
MOST_EQUIPMENT = 6
# TD-EXT-seventh-dalek, TD-EXT-earth-daleks
MARKERS, EARTH_FALLS = 6, 3
# TD-EXT-tokens
CEILING = 5
MOST_WINS = 50

Mode: TypeAlias = Literal["run", "single", "advisor"]
Tokens: TypeAlias = Annotated[int, Field(ge=0, le=MOST_TOKENS), WHOLE]
Daleks: TypeAlias = Annotated[int, Field(ge=0, le=MARKERS), WHOLE]
# TD-RULING-22
Need: TypeAlias = Annotated[tuple[TypedSymbol, ...], Field(min_length=1, max_length=MOST_SYMBOLS)]
Companions: TypeAlias = Annotated[tuple[Name, ...], Field(max_length=MOST_COMPANIONS)]
Equipment: TypeAlias = Annotated[tuple[Name, ...], Field(max_length=MOST_EQUIPMENT)]


class HouseRules(Content):
    """The other side of TD-RULING-1, TD-RULING-6 and TD-RULING-16."""

    late_rerolls: bool = False
    any_face: bool = False
    no_ceiling: bool = False


HOUSE_RULES = {
    "late_rerolls": "Dice may still be re-rolled after a face has been changed.",
    "any_face": "3 Sonic tokens can turn a die to a symbol that it does not bear.",
    "no_ceiling": f"Rewards can take the Doctor past {CEILING} Sonic tokens.",
}


class Request(Content):
    """A run to `wins` successes. With `need` it is one Challenge, and with `advisor` that player's real game.

    Without `companions`, the Doctor has the one that he starts with. `daleks` are placed by lot as a run begins.
    """

    doctor: Name = "Eleventh Doctor"
    companions: Companions | None = None
    equipment: Equipment = ()
    tokens: Tokens = 0
    hand: Tokens = 0
    daleks: Daleks | None = None
    wins: Annotated[int, Field(ge=1, le=MOST_WINS), WHOLE] = 6
    need: Need | None = None
    advisor: Name | None = None
    house_rules: HouseRules = HouseRules()

    @model_validator(mode="after")
    def _one_mode(self) -> Self:
        if self.need and self.advisor:
            raise ValueError("an advisor is told each Challenge as it comes; leave out 'need'")
        return self

    @property
    def mode(self) -> Mode:
        if self.advisor:
            return "advisor"
        return "single" if self.need else "run"


class Setup(Content):
    request: Request
    box: Box

    @cached_property
    def faces(self) -> Faces:
        return self.box.faces

    @cached_property
    def cards(self) -> dict[str, Card]:
        return {card.name: card for card in self.box.cards}
