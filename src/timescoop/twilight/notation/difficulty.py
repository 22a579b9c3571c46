"""How hard a task is, and what that multiplies its asset by."""

from dataclasses import dataclass
from fractions import Fraction

from timescoop.engine.errors import BadInput
from timescoop.twilight.house import House

NAMES = {-2: "Very Easy", -1: "Easy", 0: "Average", 1: "Difficult", 2: "Very Difficult"}
_RULES = {-1: "TW-TASK-easy", 0: "TW-TASK-average", 1: "TW-TASK-difficult"}


@dataclass(frozen=True, slots=True)
class Difficulty:
    """`step` counts levels harder than Average. A `custom` multiplier stands in its place (TW-TASK-custom)."""

    step: int = 0
    custom: Fraction | None = None

    def multiplier(self, house: House) -> Fraction:
        """TW-RULING-4"""
        if self.custom is not None:
            return self.custom
        if house.levels_double:
            return Fraction(2) ** -self.step
        return Fraction(1 - self.step) if self.step <= 0 else Fraction(1, 1 + self.step)

    def shifted(self, levels: int) -> "Difficulty":
        if levels and self.custom is not None:
            fix = "Use Easy, Average or Difficult, or give the multiplier that you mean."
            raise BadInput(f"A multiplier such as {self} cannot be moved by levels.", fix)
        return Difficulty(self.step + levels, self.custom)

    @property
    def rule(self) -> str:
        return "TW-TASK-custom" if self.custom is not None else _RULES.get(self.step, "TW-RULING-4")

    def __str__(self) -> str:
        if self.custom is not None:
            return f"x{float(self.custom):g}" if (self.custom * 1000).denominator == 1 else f"x{self.custom}"
        return NAMES.get(self.step) or (f"Difficult+{self.step - 1}" if self.step > 0 else f"Easy{self.step + 1}")


EASY, AVERAGE, DIFFICULT = Difficulty(-1), Difficulty(0), Difficulty(1)
