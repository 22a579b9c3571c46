"""All that decides how the map meets one model."""

from typing import NamedTuple

from timescoop.skirmish.position.scenery import Patch


class Gait(NamedTuple):
    """`patches` are those that hinder it."""

    radius: int
    level: int = 0
    swims: bool = False
    hovers: bool = False
    aloft: bool = False
    patches: tuple[Patch, ...] = ()
