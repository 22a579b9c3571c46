"""The place in the game is a stack of these. The top one is either a decision or a step that runs by itself."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from timescoop.skirmish.measure import Point

Token: TypeAlias = Literal["marker", "counter", "heel-point", "heel"]
Cause: TypeAlias = Literal["fear", "cannot-harm", "alone", "wiped-out", "decimated"]


@dataclass(frozen=True, slots=True)
class Deploying:
    side: str
    kind: Literal["deploying"] = "deploying"


@dataclass(frozen=True, slots=True)
class Placing:
    """A side puts one token on the table; for an Achilles' Heel, within `radius` of `centre`."""

    side: str
    token: Token
    centre: Point | None = None
    radius: int = 0
    kind: Literal["placing"] = "placing"


@dataclass(frozen=True, slots=True)
class Adjusting:
    """A side that had its markers placed for it may shift them before play."""

    side: str
    kind: Literal["adjusting"] = "adjusting"


@dataclass(frozen=True, slots=True)
class Phase:
    """A side's Action phase, with its activations."""

    side: str
    left: int
    total: int
    kind: Literal["phase"] = "phase"


@dataclass(frozen=True, slots=True)
class Activation:
    """`just_moved` holds while the model may still settle its facing and stance. `extra` is a free second one."""

    side: str
    model: str
    actions: int = 2
    moves: int = 0
    just_moved: bool = False
    broke_free: bool = False
    extra: bool = False
    kind: Literal["activation"] = "activation"


@dataclass(frozen=True, slots=True)
class Blow:
    """One melee attack, fixed before its wave strikes, so that it lands even if its maker falls."""

    attacker: str
    target: str
    weapon: str
    rear: bool
    across_barrier: bool


@dataclass(frozen=True, slots=True)
class Fight:
    """A melee under way. Each wave strikes together; `blows` is what is left of the present one."""

    models: tuple[str, ...]
    waves: tuple[tuple[str, ...], ...]
    all_or_nothing: tuple[str, ...]
    blows: tuple[Blow, ...] = ()
    kind: Literal["fight"] = "fight"


@dataclass(frozen=True, slots=True)
class Nerve:
    """A Morale test that one model is due to take."""

    model: str
    cause: Cause
    kind: Literal["nerve"] = "nerve"


@dataclass(frozen=True, slots=True)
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
        "fights",
        "alone",
        "losses",
        "close",
        "end",
    ]
    side: str = ""
    kind: Literal["step"] = "step"


Frame: TypeAlias = Deploying | Placing | Adjusting | Phase | Activation | Fight | Nerve | Step
