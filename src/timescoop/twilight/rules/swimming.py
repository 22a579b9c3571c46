"""How fast a swimmer goes, and for how long (TW-RULING-23)."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, TypeAlias, get_args

from timescoop.engine.names import plural
from timescoop.twilight.house import LONG_ROUND_SECONDS, ROUND_SECONDS, House
from timescoop.twilight.sheet import Sheet

Pace: TypeAlias = Literal["full", "half", "float"]
PACES: dict[Pace, str] = dict(zip(get_args(Pace), ("Full speed", "Half speed", "Floating"), strict=True))
UNDRESSED = "TW-SWIM-float-unclothed"


@dataclass(frozen=True, slots=True)
class Stroke:
    """The `cost` and the `metres` are for a minute, and the `speed` is in metres a combat round."""

    cost: int
    speed: Fraction
    metres: Fraction

    def minutes(self, endurance: int) -> int | None:
        """How long that lasts, or None for ever."""
        return endurance // self.cost if self.cost else None


def endurance(sheet: Sheet) -> int:
    """TW-SWIM-endurance"""
    return 5 * sheet.constitution


def stroke(house: House, sheet: Sheet, pace: Pace, *, dressed: bool) -> Stroke:
    if pace == "float":
        # TW-SWIM-float-cost
        return Stroke(int(dressed), Fraction(0), Fraction(0))
    # TW-SWIM-speed, TW-SWIM-cost
    level = Fraction(sheet.skills.get("Swimming", 0))
    speed, cost = (level, 5) if pace == "full" else (level / 2, 1)
    if dressed:
        # TW-SWIM-clothed
        speed, cost = speed / 2, cost * 2
    return Stroke(cost, speed, speed * 60 / (LONG_ROUND_SECONDS if house.long_rounds else ROUND_SECONDS))


def metres(distance: Fraction | float) -> str:
    return f"{round(float(distance), 2):,g} m"


def reach(house: House, sheet: Sheet, pace: Pace, left: int, *, dressed: bool) -> str:
    """What the endurance that is `left` is good for."""
    at = stroke(house, sheet, pace, dressed=dressed)
    minutes = at.minutes(left)
    if minutes is None:
        return "as long as is wanted"
    time = plural(minutes, "minute")
    return time if pace == "float" else f"{metres(at.metres * minutes)} in {time}, at {metres(at.speed)} a round"


def notes(house: House, sheet: Sheet, *, dressed: bool) -> list[str]:
    lines = (f"{name}: {reach(house, sheet, pace, endurance(sheet), dressed=dressed)}." for pace, name in PACES.items())
    return [f"Endurance {endurance(sheet)}.", *lines]
