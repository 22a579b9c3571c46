"""What players tell the companion. Models go by their ids, and `near` lists the friends who are within 6"."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from timescoop.engine.content import Content
from timescoop.engine.fields import WHOLE, Id
from timescoop.skirmish.schema.fields import MOST_MODELS, Inches, Stat

Ids: TypeAlias = Annotated[tuple[Id, ...], Field(max_length=MOST_MODELS)]
Whereabouts: TypeAlias = Literal["playing", "waiting", "bound", "casualty", "escaped"]


class Next(Content):
    """End the phase, or begin the game."""

    kind: Literal["next"] = "next"


class Activate(Content):
    """One that is `led` follows a Leader, for nothing."""

    kind: Literal["activate"] = "activate"
    model: Id
    led: bool = False


class Attack(Content):
    """`range` is from base to base. Only a shot needs it. A blow can be `all_or_nothing`, or over a `barrier`."""

    kind: Literal["attack"] = "attack"
    model: Id
    target: Id
    weapon: Id
    range: Inches | None = None
    aimed: bool = False
    cover: bool = False
    rear: bool = False
    barrier: bool = False
    all_or_nothing: bool = False
    near: Ids = ()


class Blast(Content):
    """Who is `under` the template that has just landed, and who only at its `edge`."""

    kind: Literal["blast"] = "blast"
    under: Ids = ()
    edge: Ids = ()
    near: Ids = ()


class Test(Content):
    kind: Literal["test"] = "test"
    model: Id
    stat: Literal["Morale", "Str", "Agi", "Int"]
    near: Ids = ()


class Hurt(Content):
    """A hit that is no attack, such as a fall or a fire."""

    kind: Literal["hurt"] = "hurt"
    model: Id
    strength: Annotated[Stat, Field(ge=1)]
    near: Ids = ()


class Adjust(Content):
    """Only what is given changes. An empty `captor` frees it."""

    kind: Literal["adjust"] = "adjust"
    model: Id
    hits: Stat | None = None
    luck: Stat | None = None
    fire: Stat | None = None
    states: Ids | None = None
    status: Whereabouts | None = None
    obeys: Id | None = None
    captor: Id | Literal[""] | None = None


class Count(Content):
    """Set a side's victory points, or one of the scenario's clocks."""

    kind: Literal["count"] = "count"
    what: Literal["vp", "clock"]
    id: Id
    to: Annotated[int, Field(ge=0, le=999), WHOLE]


AnyMove: TypeAlias = Next | Activate | Attack | Blast | Test | Hurt | Adjust | Count
