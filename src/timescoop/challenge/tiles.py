"""Location and Dilemma tiles, with their Rewards and Fail costs (TD-RULING-19)."""

from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from timescoop.challenge.cards import Entry
from timescoop.challenge.symbols import MOST_DICE, TypedSymbol
from timescoop.engine.content import Content, WrongPart
from timescoop.engine.fields import WHOLE, Line, Name, no_repeats, spelt
from timescoop.engine.names import listed, plural

Few: TypeAlias = Annotated[int, Field(ge=0, le=5), WHOLE]
Symbols: TypeAlias = Annotated[tuple[TypedSymbol, ...], Field(min_length=1, max_length=MOST_DICE)]
Where: TypeAlias = Literal["earth", "alien", "anomaly"]


class Effect(Content):
    """What is gained as a Reward, or lost as a Fail cost.

    `cards` are those in the hand, and `equipment` those in play. `text` is what happens on the wider board.
    """

    tokens: Few = 0
    cards: Few = 0
    equipment: Few = 0
    companions: Few = 0
    text: Line = ""

    def words(self, verb: str) -> str:
        counts = {"Sonic token": self.tokens, "Timey-Wimey card": self.equipment, "Companion": self.companions}
        parts = [plural(count, noun) for noun, count in counts.items() if count]
        if self.cards:
            parts.append(f"{plural(self.cards, 'card')} in hand")
        if not parts:
            return self.text or "Nothing."
        return f"{verb} {listed(parts)}. {self.text}".strip()


class Zone(Content):
    name: Name
    reward: Effect = Effect()


class Location(Entry):
    kind: Annotated[Where, spelt(Where, "kind of Location")] = "alien"
    symbols: Symbols
    zones: Annotated[tuple[Zone, ...], Field(min_length=1, max_length=6)]

    @model_validator(mode="after")
    def _zones_differ(self) -> Self:
        no_repeats((zone.name for zone in self.zones), "Time Zone", "zones")
        if any(zone.reward.companions for zone in self.zones):
            raise WrongPart("Companions are recruited, and cannot be a Reward; remove 'companions'", "zones")
        return self


class Dilemma(Entry):
    symbols: Symbols
    fail: Effect = Effect()
