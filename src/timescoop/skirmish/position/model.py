"""One model or vehicle, as it stands."""

from typing import Literal, TypeAlias

from timescoop.engine.records import record
from timescoop.skirmish.board.measure import Point
from timescoop.skirmish.position.cards import PRONE_HEIGHT, Card

# A note whose key begins so is seen only by the side that runs the model.
SECRET = "secret:"

# "waiting" has yet to arrive, "away" may come back, and "bound" is on the table but out of play until it is rescued.
# A "vehicle" is on the table but is no model. One that is "down" has no Hits, and lies there until the turn ends.
# One that is "gone" was never really in the force, so it is nobody's loss.
Status: TypeAlias = Literal[
    "waiting", "playing", "vehicle", "bound", "away", "down", "casualty", "routed", "escaped", "gone"
]
PRESENT = frozenset(("playing", "vehicle", "bound"))
Note: TypeAlias = int | str


@record
class Thrall:
    """A model is run by another side, under `rule`. `by` is the model that holds it, if one does."""

    owner: str
    rule: str
    by: str | None = None


@record
class Berth:
    """A place in a vehicle. A rider is measured by the vehicle's base, and is out of all reach if it is `sealed`."""

    vehicle: str
    radius: int
    sealed: bool = False


@record
class Model:
    """`marks` note what it has done this turn, `spent` what it has used up, and `notes` what plug-ins remember.

    `side` is whoever runs it now. A `disguised` model is nobody's enemy.
    """

    id: str
    card: Card
    side: str
    hits: int
    status: Status = "waiting"
    at: Point = (0, 0)
    facing: int = 0
    level: int = 0
    aloft: bool = False
    aboard: Berth | None = None
    prone: bool = False
    stunned_in: int | None = None
    recovery_bonus: int = 0
    confused_in: int | None = None
    jam: Literal["none", "due", "jammed"] = "none"
    uncontrolled: bool = False
    captor: str | None = None
    thrall: Thrall | None = None
    disguised: bool = False
    felled_by: str | None = None
    marks: tuple[str, ...] = ()
    spent: tuple[str, ...] = ()
    notes: tuple[tuple[str, Note], ...] = ()

    @property
    def name(self) -> str:
        return self.card.name

    @property
    def owner(self) -> str:
        """The side that it belongs to, whoever runs it."""
        return self.thrall.owner if self.thrall else self.side

    @property
    def radius(self) -> int:
        return self.aboard.radius if self.aboard else self.card.radius

    @property
    def height(self) -> int:
        return PRONE_HEIGHT if self.prone else self.card.height

    @property
    def is_vehicle(self) -> bool:
        return self.card.profile.vehicle is not None

    @property
    def sealed(self) -> bool:
        """Out of all reach, as inside a TARDIS."""
        return self.aboard is not None and self.aboard.sealed

    @property
    def playing(self) -> bool:
        return self.status == "playing"

    @property
    def present(self) -> bool:
        """On the table, as a model, a vehicle or a prisoner."""
        return self.status in PRESENT

    @property
    def stunned(self) -> bool:
        return self.stunned_in is not None

    @property
    def free(self) -> bool:
        """On the table and at liberty."""
        return self.status == "playing" and self.stunned_in is None and self.captor is None

    @property
    def lost(self) -> bool:
        return self.status in ("down", "casualty", "routed")

    def note(self, key: str) -> Note | None:
        return dict(self.notes).get(key) if self.notes else None

    def tally(self, key: str) -> int:
        """A note that is a number, or 0."""
        return int(self.note(key) or 0)
