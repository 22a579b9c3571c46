"""The view of a game, as a page draws it."""

from timescoop.challenge.cards import CardKind, Deck, Icon, Source
from timescoop.challenge.moves import Recruit
from timescoop.challenge.setup import Mode
from timescoop.challenge.state import Outcome, Phase
from timescoop.challenge.symbols import Colour, Symbol
from timescoop.engine.shown import Shown


class IconView(Shown):
    id: str
    icon: Icon
    text: str
    spent: bool


class CardView(Shown):
    """A card that is `entered` came from the player, and one that is `boxed` is, or hides, one of the game's."""

    name: str
    kind: CardKind
    deck: Deck
    source: Source
    note: str
    tokens: int
    once: bool
    starts_with: str | None
    links: list[str]
    icons: list[IconView]
    part_time: bool
    entered: bool
    boxed: bool


class DieView(Shown):
    """`symbol` is null for a die that is being rolled."""

    colour: Colour
    symbol: Symbol | None
    matches: bool


class Needed(Shown):
    symbol: Symbol
    met: bool


class StopView(Shown):
    location: str
    zone: str
    dilemma: str
    need: list[Symbol]
    daleks: int
    reward: str
    fail: str


class Markers(Shown):
    place: str
    count: int


class RunView(Shown):
    """The Daleks win if they need more than `most_markers`, or have `earth_falls` on Earth."""

    goal: int
    markers: list[Markers]
    most_markers: int
    on_earth: int
    earth_falls: int
    offers: list[StopView]
    stop: StopView | None


class Recruitment(Shown):
    """`cards` are those who might join."""

    move: Recruit
    label: str
    cards: list[CardView]


class PoolChoice(Shown):
    """An icon that may be used in one of `colours`, and must be unless it is `optional`."""

    id: str
    name: str
    text: str
    colours: list[Colour]
    optional: bool


class Limits(Shown):
    companions: int
    equipment: int
    icons: int
    tokens: int
    daleks: int
    dice: int


class View(Shown):
    """`box` lists the cards that an advisor's player may pick from. `hand` is null where no icon takes cards."""

    mode: Mode
    phase: Phase
    won: int
    lost: int
    tokens: int
    hand: int | None
    daleks: int
    need: list[Needed]
    dice: list[DieView]
    faces: dict[Colour, list[Symbol]]
    cards: list[CardView]
    box: list[CardView]
    run: RunView | None
    recruits: list[Recruitment]
    choices: list[PoolChoice]
    outcome: Outcome | None
    limits: Limits
