"""A chance that was measured by trying, and not worked out."""

from math import sqrt

from pydantic import BaseModel

# The normal deviate of a 95% interval.
Z = 1.959964


class Estimate(BaseModel):
    """A share of trials, with its 95% interval."""

    p: float
    low: float
    high: float

    @classmethod
    def of(cls, hits: int, trials: int) -> "Estimate":
        """Wilson's interval, which stays sound at 0 and at 1."""
        share, spread = hits / trials, Z**2 / trials
        middle = (share + spread / 2) / (1 + spread)
        half = sqrt(share * (1 - share) * spread + spread**2 / 4) / (1 + spread)
        return cls(p=share, low=max(0, min(share, middle - half)), high=min(1, max(share, middle + half)))
