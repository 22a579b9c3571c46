"""How far a scenario's own story has got."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Plot:
    pass
