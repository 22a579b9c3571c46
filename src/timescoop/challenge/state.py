"""A run, a single Challenge or an advisor, as plain data. Its parts are replaced, and never changed in place."""

from collections.abc import Container
from copy import copy
from dataclasses import dataclass, field, fields
from functools import lru_cache
from typing import Any, Literal, NamedTuple, TypeAlias

from timescoop.challenge.cards import Card, Faces, Icon, IconKind
from timescoop.challenge.setup import HouseRules, Mode, Setup
from timescoop.challenge.symbols import Die, Symbol, missing
from timescoop.challenge.tiles import Dilemma, Location, Zone
from timescoop.engine.game import Result
from timescoop.engine.names import slug

SEAT = "doctor"
# Where the markers are when there are no tiles.
HERE = "here"

# An advisor is "naming" its next Challenge where a run would "travel". A Challenge that is "done" shows its outcome.
Phase: TypeAlias = Literal["opening", "prepare", "travel", "naming", "recruit", "pool", "roll", "done"]


class Held(NamedTuple):
    """An icon on a card in play."""

    id: str
    card: Card
    icon: Icon

    @property
    def name(self) -> str:
        return self.icon.name or self.card.name


@dataclass(frozen=True, slots=True)
class Stop:
    """A place for an Adventure, by its tiles' numbers in the box."""

    location: int
    zone: int
    dilemma: int


@dataclass(frozen=True, slots=True)
class Outcome:
    success: bool
    lines: tuple[str, ...]
    why: str = ""


@dataclass(slots=True)
class Progress:
    """All that is saved. A value that equals its default is left out, so no default may ever change.

    `markers` are by `place`. `own` cards were entered by the player, and hide any of the same name in the box.
    `spent` holds the icons used in this Adventure, and `changed` says that a face has been.
    """

    phase: Phase
    doctor: str
    companions: tuple[str, ...] = ()
    part_time: tuple[str, ...] = ()
    equipment: tuple[str, ...] = ()
    own: tuple[Card, ...] = ()
    tokens: int = 0
    hand: int = 0
    won: int = 0
    lost: int = 0
    markers: dict[str, int] = field(default_factory=dict)
    offers: tuple[Stop, ...] = ()
    stop: Stop | None = None
    need: tuple[Symbol, ...] = ()
    dice: tuple[Die, ...] = ()
    spent: tuple[str, ...] = ()
    changed: bool = False
    outcome: Outcome | None = None
    result: Result | None = None

    def fields(self) -> dict[str, Any]:
        """Those that are saved, by name."""
        return {each.name: getattr(self, each.name) for each in fields(Progress)}


@dataclass(slots=True, kw_only=True)
class State(Progress):
    setup: Setup

    def copy(self) -> "State":
        return copy(self)

    @property
    def mode(self) -> Mode:
        return self.setup.request.mode

    @property
    def house(self) -> HouseRules:
        return self.setup.request.house_rules

    @property
    def faces(self) -> Faces:
        return self.setup.faces

    @property
    def missing(self) -> list[Symbol]:
        return missing(self.dice, self.need)

    def missing_without(self, dice: Container[int]) -> list[Symbol]:
        return missing((die for number, die in enumerate(self.dice) if number not in dice), self.need)

    def unlike_dice(self) -> dict[Die, int]:
        """Each colour and symbol on the table, with the number of the last die that shows it."""
        return {die: number for number, die in enumerate(self.dice)}

    @property
    def has_enough_dice(self) -> bool:
        return len(self.dice) >= len(self.need)

    @property
    def cards(self) -> dict[str, Card]:
        return self.setup.cards | {card.name: card for card in self.own} if self.own else self.setup.cards

    @property
    def in_play(self) -> list[Card]:
        """TD-REROLL-sources, TD-CHANGE-sources: every kind of card. TD-RULING-17: Part-Time Companions too."""
        cards = self.cards
        return [cards[name] for name in (self.doctor, *self.companions, *self.part_time, *self.equipment)]

    def icons(self, *kinds: IconKind) -> list[Held]:
        """Those that have not been used in this Adventure. TD-RULING-7: each icon counts, and not each card."""
        return [
            Held(id, card, icon)
            for card in self.in_play
            for number, icon in enumerate(card.icons)
            if icon.kind in kinds and (id := icon_id(card.name, number)) not in self.spent
        ]

    def tiles(self, stop: Stop) -> tuple[Location, Zone, Dilemma]:
        location = self.setup.box.locations[stop.location]
        return location, location.zones[stop.zone], self.setup.box.dilemmas[stop.dilemma]

    def place(self, stop: Stop | None) -> str:
        return HERE if stop is None else place_of(*self.tiles(stop)[:2])

    def daleks_at(self, stop: Stop | None) -> int:
        return self.markers.get(self.place(stop), 0)

    def mark(self, place: str, count: int) -> None:
        self.markers = {at: each for at, each in {**self.markers, place: count}.items() if each}


@lru_cache(maxsize=5000)
def icon_id(card: str, number: int) -> str:
    return f"{slug(card)}/{number + 1}"


def place_of(location: Location, zone: Zone) -> str:
    """TD-EXT-exterminate-earth: Earth keeps its markers by Time Zone, and other Locations all together."""
    return f"{location.name} ({zone.name})" if location.kind == "earth" else location.name
