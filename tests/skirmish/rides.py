"""Shorthand for the tests of vehicles, fire and explosives."""

from tests.skirmish.fights import SPARES, hero
from tests.skirmish.scene import Scene, at, model
from timescoop.skirmish.abilities.vehicles import seats
from timescoop.skirmish.position.moves import Do
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import deeds

STEADY = hero("Steady", morale=0)


def car(x=10, y=20, kind="UNIT Land Rover", id="car", **state):
    return model(id, kind, x, y, **state)


def rider(id="driver", kind=STEADY, vehicle="car", **state):
    """The first rider of a vehicle has the wheel."""
    return model(id, kind, 0, 0, aboard=vehicle, **state)


def walker(x, y, id="walker", kind=STEADY, **state):
    return model(id, kind, x, y, **state)


def table(*models, prepare=None, **options):
    def seated(state):
        for each in [each for each in state.models.values() if each.aboard]:
            seats.seat(state, each.id, each.aboard.vehicle)
        if prepare:
            prepare(state)

    return Scene(*models, *SPARES, prepare=seated, **options)


def drive(x, y, facing=None, deed="drive", by="driver"):
    return Do(by, deed, at(x, y), facing)


def area(kind, west, east, south=5, north=40):
    return {"kind": kind, "points": [[west, south], [east, south], [east, north], [west, north]]}


def deed(scene, id, name):
    me = scene[id]
    offered = deeds.offered(scene.state, me, act.activation_of(scene.state, me.side, id))
    return next(each for each in offered if each.id == name)
