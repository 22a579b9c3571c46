"""What a plug-in offers to players and bots: special actions, places worth going, and victory points."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Literal, NamedTuple

from timescoop.engine.records import record
from timescoop.engine.requests import Rule
from timescoop.skirmish.board.measure import CONTACT, Point

if TYPE_CHECKING:
    from timescoop.skirmish.position.model import Model
    from timescoop.skirmish.position.state import State
    from timescoop.skirmish.position.things import Item


class Gain(NamedTuple):
    """What success is worth to the doer's side: `vp`, and `share` of the worth of the model that it is `about`.

    Bots know special actions only by this. Removing an enemy or saving a friend is a share of 1, and winning a model
    over is nearer 2. A soldier is worth about 1 VP, and an ordinary shot gains about 0.15.
    """

    vp: float = 0
    about: str | None = None
    share: float = 0


NOTHING = Gain()


class Preview(NamedTuple):
    """What a deed would do at a point: a `path` to draw, `notes` to show, and what is gained by that point."""

    path: tuple[Point, ...] = ()
    notes: tuple[str, ...] = ()
    gain: Gain = NOTHING


@record
class Pointed:
    """The part of a deed that needs a point on the table.

    `preview` raises IllegalMove for a point that will not do. `spots` are some that will, for menus and bots.
    `area` is outlines to draw. If it `carries` the doer to the point, bots value the point as they would a move.
    """

    prompt: str
    preview: Callable[[Point], Preview]
    perform: Callable[[State, Point, int | None], Rule[None]]
    spots: Callable[[], Sequence[Point]]
    area: Callable[[], list[list[Point]]] | None = None
    carries: bool = False


@record
class Deed:
    """A special action. `refusal` says why it cannot be done now; `chance` is that of `aim`, if it has a roll.

    It is done `when` the model is free of melee, unless it says otherwise. `target` is the model that it is done to.
    One that `takes_attack` is done in place of the model's blow in this phase's melee.
    `gain` comes with success, and `anyway` whatever the roll. An "any moment" one that costs `activations` keeps
    its side's phase open.
    """

    id: str
    label: str
    rule: str
    actions: int
    perform: Callable[[State], Rule[None]] | Pointed
    refusal: str | None = None
    chance: Callable[[], Fraction] | None = None
    aim: str = "to succeed"
    gain: Gain = NOTHING
    when: Literal["free", "in melee too", "captive"] = "free"
    target: str | None = None
    takes_attack: bool = False
    anyway: Gain = NOTHING
    activations: int = 0


@record
class Lure:
    """Somewhere that a model has reason to go: with its centre `within` this far of any of `goals`, it can gain."""

    # The place in words, as in "move towards the laboratory".
    label: str
    goals: tuple[Point, ...]
    within: int
    gain: Gain
    level: int = 0

    @classmethod
    def to(cls, me: Model, other: Model | Item, gain: Gain, gap: int = CONTACT) -> Lure:
        """To within a gap of another's base: by default, to touch it."""
        return cls(other.name, (other.at,), me.radius + other.radius + gap, gain, other.level)


@record
class Score:
    rule: str
    text: str
    vp: int
