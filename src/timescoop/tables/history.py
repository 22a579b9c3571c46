"""A game's past, read from the store without running a rule.

A seat names a moment by the length of its own log, never by a step, so that nothing hidden shows as a gap.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass

from timescoop.engine.errors import BadInput
from timescoop.engine.events import REFEREE, Event
from timescoop.engine.game import Json
from timescoop.tables.errors import reading_a_save
from timescoop.tables.position import ANYONE, Position, lines_for
from timescoop.tables.shapes import Line
from timescoop.tables.store import Step, Store


@dataclass(frozen=True, slots=True)
class History:
    """The steps up to `last`. They never change, so this needs no lock. One `at_hand` need not be read."""

    store: Store
    id: str
    last: int
    at_hand: Step | None = None

    def position(self, number: int) -> Position:
        with reading_a_save():
            return Position.model_validate(self.store.position(self.id, number))

    def step(self, number: int) -> Step:
        with reading_a_save():
            return self.store.steps(self.id, number, number)[0]

    def length(self, seat: str, number: int) -> int:
        """How long the seat's log was after a step."""
        with reading_a_save():
            return lines_for(seat, self.store.logged(self.id, number)) if number >= 0 else 0

    def step_at(self, seat: str, line: int) -> int:
        """The last step that left the seat's log no longer than `line`, or -1 if even the start did not."""
        # Back from the end in growing strides, so that the latest lines cost the same however long the game is.
        low, high, stride = self.last, self.last + 1, 1
        while self.length(seat, low) > line and low >= 0:
            low, high, stride = max(low - stride, -1), low, stride * 8
        return bisect_right(range(high), line, lo=low + 1, key=lambda number: self.length(seat, number)) - 1

    def moment(self, seat: str, line: int) -> int:
        """The step that a seat means by a line. One from before the start was done means the start."""
        if line > (length := self.length(seat, self.last)):
            raise BadInput(f"The log has no line {line}.", f"Pick one from 0 to {length}.")
        return self.step_at(seat, max(line, self.length(seat, 0)))

    def lines(self, seat: str, after: int = 0, most: int | None = None) -> list[Line]:
        step = self.at_hand
        # After each move, every page wants just the lines of that move.
        if step and step.number == self.last and after >= lines_for(seat, step.logged) - len(seen(seat, step.events)):
            return [line for line in self.lines_of(seat, step) if line.n > after][:most]
        first = self.step_at(seat, after) + 1
        last = self.last if most is None else min(self.last, self.step_at(seat, after + most - 1) + 1)
        with reading_a_save():
            lines = [line for step in self.store.steps(self.id, first, last) for line in self.lines_of(seat, step)]
        return [line for line in lines if line.n > after][:most]

    def lines_of(self, seat: str, step: Step) -> list[Line]:
        """The first line of a step that went back says how far."""
        events = seen(seat, step.events)
        first = lines_for(seat, step.logged) - len(events) + 1
        back_to = None if step.back_to is None else self.length(seat, step.back_to)
        return [Line(n=n, back_to=back_to if n == first else None, **event) for n, event in enumerate(events, first)]


def written(event: Event) -> Json:
    return asdict(event)


def seen(seat: str, events: Iterable[Json]) -> list[Json]:
    return [event for event in events if {ANYONE, seat} & _audience(event)]


def counted(logged: dict[str, int], events: Iterable[Json]) -> dict[str, int]:
    """A position's `logged`, after these events."""
    counts = Counter(logged)
    counts.update(seat for event in events for seat in sorted(_audience(event)))
    return dict(counts)


def _audience(event: Json) -> set[str]:
    return {ANYONE} if event["seen_by"] is None else {*event["seen_by"], REFEREE}
