"""The moves that a seat can make. Points are hundredths of an inch from the south-west corner."""

from typing import Literal, TypeAlias

from timescoop.engine.records import record
from timescoop.skirmish.board.measure import Point


@record
class Move:
    """One Move action, or both with `run`. With no `facing` the model turns to the nearest enemy that it sees.

    `prone` ends the move prone; a model that starts prone then crawls, and otherwise stands up.
    `leave` takes it off the table, and `to` must then be on an edge.
    """

    model: str
    to: Point
    facing: float | None = None
    run: bool = False
    prone: bool = False
    leave: bool = False
    kind: Literal["move"] = "move"


@record
class Pose:
    """Turn on the spot, or go prone. Free straight after a Move action; otherwise it is one."""

    model: str
    facing: float | None = None
    prone: bool = False
    kind: Literal["pose"] = "pose"


@record
class Shoot:
    """Fire at a model, or with a weapon that scatters at a point. `aim` or `turn` spends the first action on that."""

    model: str
    weapon: str
    target: str | None = None
    at: Point | None = None
    aim: bool = False
    turn: bool = False
    kind: Literal["shoot"] = "shoot"


@record
class Do:
    """A special or free action, by the id that the options give it. Some need a point, and may take a facing."""

    model: str
    deed: str
    at: Point | None = None
    facing: float | None = None
    kind: Literal["do"] = "do"


@record
class Interject:
    """An "any moment" rule."""

    model: str
    deed: str
    kind: Literal["interject"] = "interject"


@record
class FightNow:
    """Fight this model's melee at once, instead of as the phase ends. The rest settle how it fights, without asking."""

    model: str
    weapon: str | None = None
    target: str | None = None
    all_or_nothing: bool | None = None
    to_capture: bool = False
    kind: Literal["fight"] = "fight"


@record
class End:
    """End the Action phase, or a free extra activation."""

    kind: Literal["end"] = "end"


@record
class Deploy:
    """Shift a model within its zone."""

    model: str
    to: Point
    facing: float | None = None
    kind: Literal["deploy"] = "deploy"


@record
class Arrange:
    """Set the whole side out in one of the scenario's layouts."""

    layout: int
    kind: Literal["arrange"] = "arrange"


@record
class Ready:
    """Finish deploying, or adjusting markers. `layout` arranges first; `place_markers` has them placed for you."""

    layout: int | None = None
    place_markers: bool = False
    kind: Literal["ready"] = "ready"


@record
class Place:
    """Put down the token that is due, or with `marker` shift one that was placed for you."""

    to: Point
    marker: str | None = None
    kind: Literal["place"] = "place"


AnyMove: TypeAlias = Move | Pose | Shoot | Do | Interject | FightNow | End | Deploy | Arrange | Ready | Place
