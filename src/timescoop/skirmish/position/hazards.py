"""Fires and planted explosives."""

from timescoop.engine.records import record
from timescoop.skirmish.board.measure import INCH, Point
from timescoop.skirmish.schema.cast import WeaponSpec


@record
class Fire:
    """One that is `on` a model goes where the model does. `fighters` and `water` count for this turn's roll."""

    id: str
    at: Point
    markers: int
    level: int = 0
    on: str | None = None
    fighters: int = 0
    water: bool = False

    @property
    def radius(self) -> int:
        return self.markers * INCH


@record
class Charge:
    """It was planted `by` a model, and goes off in the End phase of the turn that it is `due`."""

    at: Point
    by: str
    weapon: WeaponSpec
    due: int
    level: int = 0

    @property
    def radius(self) -> int:
        return 0


@record
class Hazards:
    """`lit` counts the fires that there have ever been, to number the next."""

    fires: tuple[Fire, ...] = ()
    charges: tuple[Charge, ...] = ()
    lit: int = 0
