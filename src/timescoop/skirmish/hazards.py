"""Fires and planted explosives."""

from dataclasses import dataclass

from timescoop.skirmish.measure import INCH, Point
from timescoop.skirmish.schema.cast import WeaponSpec


@dataclass(frozen=True, slots=True)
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


@dataclass(frozen=True, slots=True)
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


@dataclass(frozen=True, slots=True)
class Hazards:
    """`lit` counts the fires that there have ever been, to number the next."""

    fires: tuple[Fire, ...] = ()
    charges: tuple[Charge, ...] = ()
    lit: int = 0
