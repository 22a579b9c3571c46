"""How far a shot has to go."""

from timescoop.engine.records import record
from timescoop.skirmish.board.measure import INCH, SLACK, Point, gap
from timescoop.skirmish.position.cards import Weapon
from timescoop.skirmish.position.model import Model

ALTITUDE = 8 * INCH


@record
class Spot:
    """A point as a target."""

    at: Point
    radius: int = 0
    name: str = "that spot"
    level: int = 0
    aloft: bool = False


def distance(shooter: Model, target: Model | Spot) -> float:
    """Height adds 8" when just one end is in the air (SK-ABILITY-flyer-shots, SK-RULING-10)."""
    return gap(shooter, target) + ALTITUDE * (shooter.aloft != target.aloft)


def range_of(weapon: Weapon, aimed: bool) -> int:
    length = weapon.range or 0
    if aimed:
        for effect in weapon.effects:
            length = effect.aimed_range(length)
    return length


def in_range(shooter: Model, weapon: Weapon, target: Model | Spot, *, aimed: bool = False) -> bool:
    return distance(shooter, target) <= range_of(weapon, aimed) + SLACK


def is_long(shooter: Model, weapon: Weapon, target: Model | Spot) -> bool:
    """Exactly half range is short (SK-RULING-10)."""
    return 2 * distance(shooter, target) > (weapon.range or 0) + SLACK
