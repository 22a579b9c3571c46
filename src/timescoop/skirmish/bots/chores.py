"""What the special and free actions are worth: inventing, mending, picking things up and opening locked doors."""

from collections.abc import Iterator

from timescoop.skirmish.bots import spots, worth
from timescoop.skirmish.bots.goals import Errand
from timescoop.skirmish.bots.position import Position
from timescoop.skirmish.measure import Point
from timescoop.skirmish.offers import Deed
from timescoop.skirmish.state import Model

INVENTING, PICKING_UP = 0.15, 0.05
# Opening a door in the way is worth this many inches of the errand beyond it.
DOOR_INCHES = 6


def value(position: Position, model: Model, deed: Deed) -> float:
    state = position.state
    verb, _, thing = deed.id.partition(":")
    if verb == "take":
        return worth.of_item(state.items[thing]) or PICKING_UP * model.card.has("Invent")
    if verb.startswith("invent"):
        # Work already done makes the rest more worth doing, and a race for the prize less.
        project = state.sides[model.side].project
        begun = project is not None and project.progress is not None
        return INVENTING * (1 + begun + (verb != "invent") / 2) / (2 if position.goals.carrier else 1)
    if verb == "mend":
        return worth.DEVICE * _chance(deed)
    if thing in state.doorways and (errand := position.goals.errand(model)):
        in_the_way = any(door == thing for door, _ in locked_doors(position, model, errand))
        return in_the_way * DOOR_INCHES * errand.pull * (1 + _chance(deed)) / 2
    return 0.0


def locked_doors(position: Position, model: Model, errand: Errand) -> Iterator[tuple[str, Point]]:
    """The locked doors that lie between a model and its goal, each with the point to work on it from."""
    state = position.state
    for id, doorway in state.doorways.items():
        if doorway.state == "locked":
            field = errand.field(state, model)
            far, near = sorted(spots.doorsteps(state.battle.terrain.openings[id], model.radius), key=field.length)
            if field.length(far) < field.length(model.at):
                yield id, near


def _chance(deed: Deed) -> float:
    return float(deed.chance()) if deed.chance else 1.0
