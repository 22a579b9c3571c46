"""The pieces of a map, in hundredths of an inch."""

from typing import Literal, NamedTuple

from timescoop.engine.records import record
from timescoop.skirmish.board.measure import Point
from timescoop.skirmish.schema.map import AreaKind, BarrierKind, BuildingStyle, DeckKind, DoorState, LinkKind


@record
class Area:
    kind: AreaKind
    points: tuple[Point, ...]


@record
class Barrier:
    kind: BarrierKind
    points: tuple[Point, ...]


@record
class Opening:
    """`building` is an index, or None in a wall or fence. A `gate` is a door that does not block sight.

    A door is forced against its `strength`, or struck against its `defence`, if it has them.
    """

    id: str
    name: str
    kind: Literal["door", "window"]
    building: int | None
    a: Point
    b: Point
    starts: DoorState
    gate: bool
    strength: int | None
    defence: int | None
    hits: int
    locked_on: int | None


@record
class Building:
    name: str
    style: BuildingStyle
    points: tuple[Point, ...]
    lab: bool
    id: str
    flammable: bool


@record
class Section:
    """A part of the building, wall or fence that it is `of`. That of a wall or fence has just two points."""

    id: str
    name: str
    kind: Literal["building", "wall", "fence"]
    of: str
    points: tuple[Point, ...]
    hits: int
    flammable: bool = False
    strength: int | None = None


@record
class Deck:
    name: str
    kind: DeckKind
    points: tuple[Point, ...]
    level: int


class Place(NamedTuple):
    at: Point
    level: int


@record
class Link:
    """A ladder, stairs or lift goes up from `at` on `level`. A hatch comes out at `to`."""

    id: str
    name: str
    kind: LinkKind
    at: Point
    level: int
    to: Point
    to_level: int

    def deed(self, start: Place) -> str:
        """The id of the action that goes through it from this end."""
        return f"{'climb' if start == (self.at, self.level) else 'return'}:{self.id}"

    @property
    def ways(self) -> tuple[tuple[Place, Place], ...]:
        """From one end to the other, and back."""
        near, far = Place(self.at, self.level), Place(self.to, self.to_level)
        return (near, far), (far, near)
