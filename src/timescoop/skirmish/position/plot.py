"""How far a scenario's own story has got."""

from typing import Literal

from timescoop.engine.records import record, replace
from timescoop.skirmish.board.measure import Edge

# SK-CAST-RULING-21
LAST_TURN = 30


@record
class Arrival:
    """A reserve that is about to be placed in a zone, and with an `edge` no farther than `depth` from that."""

    model: str
    zone: str
    rule: str
    edge: Edge | None = None
    depth: int = 0


@record
class Curtain:
    """The game ends with the next whole phase of `side`."""

    side: str
    rule: str
    phase: Literal["due", "begun", "over"] = "due"


@record
class Plot:
    """`clocks` holds those that have changed, with None if stopped. `used` has a key for each use of a limited rule."""

    clocks: tuple[tuple[str, int | None], ...] = ()
    used: tuple[str, ...] = ()
    arriving: tuple[Arrival, ...] = ()
    curtain: Curtain | None = None
    last_turn: int = LAST_TURN

    def setting(self, clock: str, value: int | None) -> "Plot":
        return replace(self, clocks=(*(each for each in self.clocks if each[0] != clock), (clock, value)))

    def using(self, *keys: str) -> "Plot":
        return replace(self, used=(*self.used, *keys))

    def arrival(self, model: str) -> Arrival | None:
        return next((each for each in self.arriving if each.model == model), None)
