"""A battle's state, as plain data. The parts are frozen, so a copy shares all that did not change."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from timescoop.engine.game import Result
from timescoop.skirmish.battle import Battle
from timescoop.skirmish.cards import PRONE_HEIGHT, Card
from timescoop.skirmish.frames import Frame
from timescoop.skirmish.measure import Edge, Point
from timescoop.skirmish.schema.map import DoorState

TOKEN_RADIUS = 50

# A model that is "down" has no Hits, and lies where it fell until the turn ends.
Status: TypeAlias = Literal["waiting", "playing", "down", "casualty", "routed", "escaped"]
Condition: TypeAlias = Literal["working", "broken", "ruined"]


@dataclass(frozen=True, slots=True)
class Model:
    """`marks` note what it has done this turn, and `spent` what it has used up for the game."""

    id: str
    card: Card
    side: str
    hits: int
    status: Status = "waiting"
    at: Point = (0, 0)
    facing: int = 0
    prone: bool = False
    stunned_in: int | None = None
    recovery_bonus: int = 0
    jam: Literal["none", "due", "jammed"] = "none"
    marks: tuple[str, ...] = ()
    spent: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.card.name

    @property
    def radius(self) -> int:
        return self.card.radius

    @property
    def height(self) -> int:
        return PRONE_HEIGHT if self.prone else self.card.height

    @property
    def playing(self) -> bool:
        return self.status == "playing"

    @property
    def stunned(self) -> bool:
        return self.stunned_in is not None

    @property
    def free(self) -> bool:
        """On the table and at liberty."""
        return self.status == "playing" and self.stunned_in is None

    @property
    def lost(self) -> bool:
        return self.status in ("down", "casualty", "routed")


@dataclass(frozen=True, slots=True)
class Contact:
    """Two enemies in melee. `fresh` holds until they first fight, while `entrant` still counts as charging."""

    entrant: str
    other: str
    barrier: bool
    fresh: bool = True


@dataclass(frozen=True, slots=True)
class Marker:
    """`side` placed a search marker, or must reach an Achilles' Heel."""

    id: str
    kind: Literal["search", "heel"]
    at: Point
    side: str

    @property
    def radius(self) -> int:
        return TOKEN_RADIUS


@dataclass(frozen=True, slots=True)
class Device:
    """An invention that can be carried and fired."""

    kind: Literal["jammer", "variable-jammer", "weapon"]
    subject: str
    range: int
    hit: int
    condition: Condition = "working"


@dataclass(frozen=True, slots=True)
class Item:
    """`at` matters only while nobody holds it. It may be carried off by any of its `exits`."""

    id: str
    name: str
    kind: Literal["prize", "counter", "device"]
    at: Point
    holder: str | None = None
    vp: int = 0
    invention_bonus: int = 0
    exits: tuple[Edge, ...] = ()
    device: Device | None = None

    @property
    def radius(self) -> int:
        return TOKEN_RADIUS


@dataclass(frozen=True, slots=True)
class Doorway:
    """A door or window, with who has passed and who has fired through it this turn."""

    state: DoorState
    passed: tuple[str, ...] = ()
    fired: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Project:
    """An invention in the making. `progress` is None before the breakthrough."""

    subject: str
    inventor: str
    worked_in: int
    progress: int | None = None


@dataclass(frozen=True, slots=True)
class Weakness:
    subject: str
    melee: bool
    amount: int


@dataclass(frozen=True, slots=True)
class Side:
    """`losses_faced` is how many losses the side had when it last tested for them."""

    id: str
    layout: int = 0
    helped_with_markers: bool = False
    losses_faced: int = 0
    heel: Literal["safe", "struck", "faced"] = "safe"
    project: Project | None = None
    weaknesses: tuple[Weakness, ...] = ()


@dataclass(slots=True)
class State:
    """`secret` is the marker that hides the prize. No seat's view holds it."""

    battle: Battle
    models: dict[str, Model]
    sides: dict[str, Side]
    doorways: dict[str, Doorway]
    markers: dict[str, Marker]
    items: dict[str, Item]
    stack: list[Frame]
    contacts: tuple[Contact, ...] = ()
    turn: int = 0
    order: tuple[str, ...] = ()
    secret: str | None = None
    result: Result | None = None

    def copy(self) -> "State":
        return State(
            self.battle,
            self.models.copy(),
            self.sides.copy(),
            self.doorways.copy(),
            self.markers.copy(),
            self.items.copy(),
            self.stack.copy(),
            self.contacts,
            self.turn,
            self.order,
            self.secret,
            self.result,
        )

    def put(self, model: Model) -> Model:
        self.models[model.id] = model
        return model

    def mark(self, model: str, *marks: str) -> Model:
        now = self.models[model]
        return self.put(replace(now, marks=(*now.marks, *marks)))

    def spend(self, model: str, rule: str) -> Model:
        now = self.models[model]
        return self.put(replace(now, spent=(*now.spent, rule)))

    def push(self, *frames: Frame) -> None:
        """Add frames that are to happen next, in the order given."""
        self.stack.extend(reversed(frames))

    def playing(self) -> Iterator[Model]:
        return (model for model in self.models.values() if model.status == "playing")

    def force(self, side: str) -> list[Model]:
        """A side's models on the table."""
        return [model for model in self.models.values() if model.side == side and model.status == "playing"]

    def enemies(self, side: str) -> list[Model]:
        return [model for model in self.models.values() if model.side != side and model.status == "playing"]

    def opponent(self, side: str) -> str:
        return next(other for other in self.sides if other != side)

    def side_name(self, side: str) -> str:
        return self.battle.sides[side].name

    def held_by(self, model: str) -> list[Item]:
        return [item for item in self.items.values() if item.holder == model]


def opening_state(battle: Battle) -> State:
    """The state before anything is on the table."""
    return State(
        battle,
        {id: Model(id, card, side, card.profile.hits) for id, (side, card) in battle.roster.items()},
        {side: Side(side) for side in battle.sides},
        {id: Doorway(each.starts if each.kind == "door" else "open") for id, each in battle.terrain.openings.items()},
        markers={},
        items={},
        stack=[],
    )
