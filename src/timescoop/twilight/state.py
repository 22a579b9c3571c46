"""A campaign as plain data."""

from dataclasses import dataclass, field
from typing import NamedTuple

from timescoop.campaign.state import Campaign, Player
from timescoop.engine.events import Event
from timescoop.twilight.book import Book
from timescoop.twilight.catalogue import Additions
from timescoop.twilight.house import House
from timescoop.twilight.library import book_with
from timescoop.twilight.rules.checks import Result
from timescoop.twilight.rules.contests import Contest, Entrant
from timescoop.twilight.rules.trials import Trial
from timescoop.twilight.sheet import Sheet

TABLE = "TW-TABLE"
# The pool of the points that are tied to no skill.
ANY = ""


class Line(NamedTuple):
    """A line of a ledger. Its `pool` is ANY, Initiative or a skill.

    Points of ANY pool that were an evening's award, or were spent from one, say which evening they are `of`.
    """

    evening: int
    amount: int
    pool: str
    why: str
    rule: str
    of: int = 0


@dataclass(frozen=True, slots=True)
class Tick:
    """A skill that has been used. `rolls` counts those that were neither easy nor routine."""

    rolls: int = 0
    dangerous: bool = False

    def __add__(self, more: "Tick") -> "Tick":
        return Tick(self.rolls + more.rolls, self.dangerous or more.dangerous)


@dataclass(frozen=True, slots=True)
class Marks:
    """What the evening's awards go by. `owed` are points that have not been written in the ledger yet."""

    ticks: dict[str, Tick] = field(default_factory=dict)
    fired: bool = False
    feat: bool = False
    owed: tuple[Line, ...] = ()

    def __add__(self, more: "Marks") -> "Marks":
        ticks = self.ticks | {skill: self.ticks.get(skill, Tick()) + tick for skill, tick in more.ticks.items()}
        return Marks(ticks, self.fired or more.fired, self.feat or more.feat, self.owed + more.owed)


@dataclass(frozen=True, slots=True)
class Water:
    """One spell in the water: the endurance `spent`, and how long and how far it has gone."""

    dressed: bool
    sunk: bool = False
    spent: int = 0
    minutes: int = 0
    metres: float = 0


@dataclass
class Character:
    """Players know only of those in the `party`, and never their `secret_marks`.

    `used` are the skills that were ticked on the last evening. A `veteran` has been through one.
    """

    id: str
    sheet: Sheet
    party: bool = True
    player: str | None = None
    veteran: bool = False
    marks: Marks = field(default_factory=Marks)
    secret_marks: Marks = field(default_factory=Marks)
    used: tuple[str, ...] = ()
    ledger: tuple[Line, ...] = ()
    jammed: tuple[str, ...] = ()
    water: Water | None = None

    @property
    def name(self) -> str:
        return self.sheet.name

    def note(self, rule: str, text: str, kind: str = "note", *, secret: bool = False) -> Event:
        """A line for everyone, unless it is `secret` or they do not know of the character."""
        return Event(rule, text, {"kind": kind}, seen_by=None if self.party and not secret else ())


@dataclass(frozen=True, slots=True)
class Reward:
    """Points in a skill, which someone gains if a roll succeeds."""

    who: str
    amount: int
    skill: str
    why: str
    rule: str


@dataclass(frozen=True, slots=True)
class Called:
    """A roll that the referee has called for. It is done once it has a `result`.

    Before that, `dice` are those typed so far, and `asks` says what the next is for. It may be the last of a `lesson`.
    """

    name: str
    trial: Trial
    rewards: tuple[Reward, ...] = ()
    lesson: bool = False
    dice: tuple[int, ...] = ()
    asks: str = ""
    result: Result | None = None
    watchers: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Class:
    """A week's teaching, of which so many `days` have been given. Each student stands to gain `points`."""

    teacher: str
    subject: str
    students: tuple[str, ...]
    points: int
    days: int = 0


@dataclass
class State(Campaign[Character]):
    """`own` is what the referee has added to the book. Calls are by who is to roll, and classes by their teacher.

    What is secret is kept apart, so that it never takes the place of anything that players can see.
    """

    name: str
    house: House = field(default_factory=House)
    own: Additions = field(default_factory=Additions)
    evening: int = 1
    lull: bool = False
    players: dict[str, Player] = field(default_factory=dict)
    characters: dict[str, Character] = field(default_factory=dict)
    calls: dict[str, Called] = field(default_factory=dict)
    secret_calls: dict[str, Called] = field(default_factory=dict)
    contest: Contest | None = None
    secret_contest: Contest | None = None
    classes: dict[str, Class] = field(default_factory=dict)

    @property
    def book(self) -> Book:
        return book_with(self.own)

    def party(self) -> list[Character]:
        return [each for each in self.characters.values() if each.party]

    def contending(self) -> list[Entrant]:
        """Those who have yet to roll in the contest."""
        return [self.contest.entrants[index] for index in self.contest.due] if self.contest else []

    def is_present(self, character: Character) -> bool:
        return character.player is None or not self.players[character.player].away
