"""What lies on the table besides models: markers, and items to carry."""

from typing import Literal, TypeAlias

from timescoop.engine.records import record
from timescoop.skirmish.board.measure import Edge, Point
from timescoop.skirmish.schema.cast import WeaponSpec

TOKEN_RADIUS = 50
Condition: TypeAlias = Literal["working", "broken", "ruined"]


@record
class Marker:
    """`side` placed a search marker, or must reach an Achilles' Heel to break the side that it is `against`."""

    id: str
    kind: Literal["search", "heel"]
    at: Point
    side: str
    level: int = 0
    against: str | None = None

    @property
    def radius(self) -> int:
        return TOKEN_RADIUS


@record
class Device:
    """An invention that can be carried and fired."""

    kind: Literal["jammer", "variable-jammer", "weapon"]
    subject: str
    range: int
    hit: int
    condition: Condition = "working"


@record
class Item:
    """`at` matters only while nobody holds it. It may be carried off by any of its `exits`."""

    id: str
    name: str
    kind: Literal["prize", "counter", "device", "artifact", "weapon", "part"]
    at: Point
    holder: str | None = None
    vp: int = 0
    invention_bonus: int = 0
    exits: tuple[Edge, ...] = ()
    device: Device | None = None
    weapon: WeaponSpec | None = None
    token: str | None = None
    level: int = 0

    @property
    def radius(self) -> int:
        return TOKEN_RADIUS
