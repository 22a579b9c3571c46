"""What a character declares for one action turn."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from pydantic import ConfigDict, with_config

from timescoop.engine.fields import Id, Line
from timescoop.timelord.schema.fields import Score

Deed: TypeAlias = Literal[
    "rest",
    "dodge",
    "dash",
    "wait",
    "attack",
    "disarm",
    "break",
    "grapple",
    "hold",
    "wrestle",
    "escape",
    "reload",
    "pick-up",
    "throw-back",
    "use",
]


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True, slots=True)
class Plan:
    """Resting, dodging and dashing take the whole turn. Any other deed may go with a move `to` an area and a `guard`.

    `use` is a way of using a weapon, such as "blaster/stun". It is aimed at a `target`, perhaps at one part, or at an
    `area`. A close attack on someone elsewhere closes in by itself. `guard` is the one opponent to evade or `parry`.
    Those who fire `together` are a group, and an attack from `behind` gets round a shield. The deed "use" is any
    `ability`, at the referee's `difficulty`.
    """

    do: Deed
    use: Id | None = None
    target: Id | None = None
    area: Id | None = None
    aim: Id | None = None
    to: Id | None = None
    guard: Id | None = None
    parry: bool = False
    together: bool = False
    behind: bool = False
    ability: Id | None = None
    why: Line = ""
    difficulty: Score | None = None

    @property
    def sprays(self) -> bool:
        return (self.use or "").endswith("/spray")
