"""How near two models are for an ability or a Morale test, where the air and a TARDIS's door count too."""

from timescoop.skirmish.board.measure import CONTACT, within
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.rules.ranges import ALTITUDE


def near(one: Model, other: Model, length: int) -> bool:
    """One that is aloft is 8" farther from the ground (SK-ABILITY-flyer), and nothing passes a sealed door."""
    if one.aboard != other.aboard and any(each.sealed for each in (one, other)):
        return False
    length -= ALTITUDE * (one.aloft != other.aloft)
    return length >= 0 and within(one, other, length)


def adjacent(one: Model, other: Model) -> bool:
    return near(one, other, CONTACT)
