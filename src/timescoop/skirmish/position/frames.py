"""The place in the game is a stack of these. The top one is either a decision or a step that runs by itself."""

from typing import Literal, TypeAlias

from timescoop.engine.records import record
from timescoop.skirmish.board.measure import Point
from timescoop.skirmish.position.moves import FightNow

Token: TypeAlias = Literal["marker", "counter", "heel-point", "heel", "item", "model"]
Cause: TypeAlias = Literal["fear", "cannot-harm", "alone", "wiped-out", "decimated", "shaken"]
When: TypeAlias = Literal[
    "setup",  # once, when everyone has deployed
    "turn",  # before initiative
    "phase",  # `side` is about to count its activations
    "activated",  # the activation of `model` has ended
    "led",  # `model` is to follow `other`
    "moved",  # `model` has ended a move of any kind, `amount` long, under `rule`
    "crossed",  # `model` has moved over or into the patch `other`
    "collapsed",  # the section `other` has fallen
    "attacked",  # `model` has made an attack, on `other` if not on the ground
    "hostile",  # `model` has shown its hand: by attacking, capturing, controlling or sabotaging
    "fought",  # the melee of `model` is over for this phase
    "rerolled",  # a re-roll of `model` was spent, under `rule`
    "morale-passed",  # by `model`, under `rule`
    "morale-failed",
    "captured",  # `model`, by `other`
    "freed",  # `model`, from capture
    "changed-sides",  # `model` is now run by `side`
    "uncontrolled",  # `model` has lost its controller or its signal
    "stunned",  # `model`
    "removed",  # `model` has left play for good, or escaped; `other` felled it
    "wiped-out",  # `side`, for the first time
    "phase-end",  # of `side`, after its fights and Morale tests
    "end-explosives",  # the End phase, in order (SK-RULING-32)
    "end-fire",
    "end-profiles",
    "end-status",
    "end-control",
    "end-turn",  # after casualties are cleared
]


@record
class Deploying:
    side: str
    kind: Literal["deploying"] = "deploying"


@record
class Placing:
    """A side puts one token on the table; for an Achilles' Heel, within `radius` of `centre`.

    `item` is the id of an item or model. For the rough position of a Heel it is the race that was studied, and for the
    Heel itself the side that must reach it.
    """

    side: str
    token: Token
    centre: Point | None = None
    radius: int = 0
    item: str = ""
    kind: Literal["placing"] = "placing"


@record
class Adjusting:
    """A side that had its markers placed for it may shift them before play."""

    side: str
    kind: Literal["adjusting"] = "adjusting"


@record
class Phase:
    """A side's Action phase, with its activations."""

    side: str
    left: int
    total: int
    kind: Literal["phase"] = "phase"


@record
class Activation:
    """`just_moved` holds while the model may still settle its facing and stance. `extra` is a free second one.

    `side` makes its decisions, and need not own the model. With `moves_only` it can do nothing else.
    """

    side: str
    model: str
    actions: int = 2
    moves: int = 0
    just_moved: bool = False
    broke_free: bool = False
    extra: bool = False
    moves_only: bool = False
    kind: Literal["activation"] = "activation"


@record
class Blow:
    """One melee attack, fixed before its wave strikes, so that it lands even if its maker falls."""

    attacker: str
    target: str
    weapon: str
    rear: bool
    across_barrier: bool
    to_capture: bool = False


@record
class Fight:
    """A melee under way. Each wave strikes together; `blows` is what is left of the present one."""

    models: tuple[str, ...]
    waves: tuple[tuple[str, ...], ...]
    all_or_nothing: tuple[str, ...]
    orders: FightNow | None = None
    wielded: tuple[tuple[str, str], ...] = ()
    blows: tuple[Blow, ...] = ()
    kind: Literal["fight"] = "fight"


@record
class Nerve:
    """A Morale test that one model is due to take."""

    model: str
    cause: Cause
    kind: Literal["nerve"] = "nerve"


@record
class Moment:
    """Something that plug-ins may react to. It is announced at once, or pushed to be announced in its turn."""

    when: When
    side: str = ""
    model: str = ""
    other: str = ""
    rule: str = ""
    amount: int = 0
    kind: Literal["moment"] = "moment"


@record
class Step:
    """A fixed part of the turn's sequence."""

    step: Literal[
        "arrive",
        "adjust",
        "hide",
        "counters",
        "turn",
        "invented",
        "initiative",
        "open",
        "count",
        "fights",
        "alone",
        "losses",
        "close",
        "end",
        "recover",
        "clear",
        "next",
    ]
    side: str = ""
    kind: Literal["step"] = "step"


Frame: TypeAlias = Deploying | Placing | Adjusting | Phase | Activation | Fight | Nerve | Moment | Step
