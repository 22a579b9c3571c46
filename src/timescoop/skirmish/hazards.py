"""Fires and planted explosives."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Hazards:
    pass
