"""What play has done to the map."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Scenery:
    pass
