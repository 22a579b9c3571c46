"""For a driver, pointing at the ground means driving there."""

from timescoop.engine.errors import IllegalMove
from timescoop.skirmish.frames import Activation
from timescoop.skirmish.measure import Point, apart
from timescoop.skirmish.moves import Do
from timescoop.skirmish.offers import Deed, Pointed, Preview
from timescoop.skirmish.rules import deeds, survey
from timescoop.skirmish.state import State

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
    """The drive that ends nearest to a goal by the way round, its path, and whether that is the goal."""
    driver, at = state.models[activation.model], goal
    try:
        deed, preview = to(state, activation, at)
    except IllegalMove:
        field = survey.footing(state, driver).travel([goal])
        spots = [spot for _, pointed in drives(state, activation) for spot in pointed.spots()]
        at = min([driver.at, *spots], key=field.length)
        if at == driver.at:
            raise IllegalMove("SK-VEHICLE-drive", f"{driver.name} can drive no nearer.") from None
        deed, preview = to(state, activation, at)
    return Do(driver.id, deed.id, at), preview.path, apart(at, goal) <= driver.radius
