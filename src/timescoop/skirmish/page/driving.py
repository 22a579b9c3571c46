"""For a driver, pointing at the ground means driving there."""

from timescoop.engine.errors import IllegalMove
from timescoop.skirmish.board.measure import Point, apart, bearing, in_front
from timescoop.skirmish.plugins.offers import NOTHING, Deed, Pointed, Preview
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.moves import Do
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import deeds, steering

DRIVE = "drive"


def drives(state: State, activation: Activation) -> list[tuple[Deed, Pointed]]:
    """The ways that it can drive now, the cheapest first."""
    model = state.models[activation.model]
    if not model.aboard:
        return []
    found = sorted(deeds.possible(state, model, activation), key=lambda deed: deed.actions)
    return [(deed, deed.perform) for deed in found if deed.id.startswith(DRIVE) and isinstance(deed.perform, Pointed)]


def to(state: State, activation: Activation, at: Point) -> tuple[Deed, Preview]:
    """The cheapest way to drive to a point. Raises with the reason that the longest will not do."""
    *shorter, (longest, farthest) = drives(state, activation)
    for deed, pointed in shorter:
        try:
            return deed, pointed.preview(at)
        except IllegalMove:
            continue
    return longest, farthest.preview(at)


def towards(state: State, activation: Activation, goal: Point) -> tuple[Do, tuple[Point, ...], bool]:
    """The drive that ends nearest to a goal by the way round, its path, and whether that is the goal.

    It runs into nobody, and turns on the spot if the goal is behind.
    """
    driver = state.models[activation.model]
    assert driver.aboard is not None
    vehicle = state.models[driver.aboard.vehicle]
    field = steering.field(state, vehicle, [goal])
    spots = (spot for _, pointed in drives(state, activation) for spot in pointed.spots())
    nearer = sorted((spot for spot in spots if field.length(spot) < field.length(vehicle.at)), key=field.length)
    for at in (goal, *nearer):
        try:
            deed, preview = to(state, activation, at)
        except IllegalMove:
            continue
        if preview.gain == NOTHING and preview.path[-1:] == (at,):
            return Do(driver.id, deed.id, at), preview.path, apart(at, goal) <= vehicle.radius
    if in_front(vehicle.at, vehicle.facing, goal):
        raise IllegalMove("SK-VEHICLE-drive", f"{driver.name} can drive no nearer.")
    return Do(driver.id, to(state, activation, vehicle.at)[0].id, vehicle.at, bearing(vehicle.at, goal)), (), False
