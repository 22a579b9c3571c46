"""Events: what happened, under which rule, and who may see it."""

from typing import Any

from timescoop.engine.records import record

# Two seats that any table has. The referee sees everything, and a spectator only what is public.
REFEREE, SPECTATOR = "referee", "spectator"


@record
class Modifier:
    """A change to a roll, with its source, so that a player can check it."""

    amount: int
    because: str
    rule: str


@record
class Marks:
    """A `die` that bears symbols. Face 1 shows the first of `faces`."""

    die: str
    faces: tuple[str, ...]

    def showing(self, faces: tuple[int, ...]) -> list[str]:
        return [self.faces[face - 1] for face in faces]


@record
class Thrown:
    """The dice behind an event. `typed` faces were given by a person, who chose them if they are `overruled`."""

    faces: tuple[int, ...]
    sides: int
    seat: str | None
    why: str
    needs: str
    modifiers: tuple[Modifier, ...]
    again: bool
    lot: bool = False
    typed: bool = False
    overruled: bool = False
    marks: Marks | None = None

    @property
    def words(self) -> list[str]:
        return self.marks.showing(self.faces) if self.marks else [str(face) for face in self.faces]


@record
class Fortune:
    """What a throw was worth, such as its hits, with the mean and variance of what it might have been.

    `weight` puts that on a scale where one die's success is 1, and is negative where the roller wanted less.
    """

    got: float
    expected: float
    variance: float
    weight: float


@record
class Event:
    """A line of the log. A rule yields one to record it.

    `facts` is plain JSON for the page to animate. `seen_by` is None for a public event, and `reveals` marks
    one that shows something hidden, after which a move cannot be taken back.
    """

    rule: str
    text: str
    facts: dict[str, Any] | None = None
    thrown: Thrown | None = None
    seen_by: tuple[str, ...] | None = None
    reveals: bool = False
    fortune: Fortune | None = None

    def visible_to(self, seat: str) -> bool:
        return self.seen_by is None or seat in (*self.seen_by, REFEREE)
