"""Whom the hits of a shot fall on: its target, someone in the same melee, a vehicle or a rider."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from timescoop.engine.requests import Roll, Rule, either, total, total_at_most
from timescoop.skirmish.cards import Weapon
from timescoop.skirmish.rules import contact
from timescoop.skirmish.state import Model, State

LOCATION = "SK-VEHICLE-hit-location"
RIDER_ON = 2
# The hits on the riders of a vehicle that is wrecked on the ground, and in the air.
WRECK_STRENGTH, CRASH_STRENGTH = 4, 6
_LOCATED = either("someone aboard", "the vehicle")


def combatants(state: State, shooter: Model, weapon: Weapon, target: Model) -> list[Model]:
    """Those whom a hit on the target might strike: it alone, or everyone in its melee (SK-RULING-13)."""
    if not weapon.needs_sight or all(foe.id == shooter.id for foe in contact.engaged_with(state, target)):
        return [target]
    return [each for each in contact.melee_of(state, target) if each.id != shooter.id]


def shares(state: State, shooter: Model, weapon: Weapon, target: Model) -> dict[str, Fraction]:
    """The chance that any one hit falls on each model."""
    crowd, found = combatants(state, shooter, weapon, target), dict[str, Fraction]()
    for each in crowd:
        vehicle, riders = _carriage(state, each) if weapon.needs_sight else (each, [])
        inside = Fraction(RIDER_ON, 6) if riders else Fraction(0)
        for victim, share in ((vehicle, 1 - inside), *((rider, inside / len(riders)) for rider in riders)):
            found[victim.id] = found.get(victim.id, Fraction(0)) + share / len(crowd)
    return found


def roll_for(state: State, shooter: Model, weapon: Weapon, target: Model, hits: int) -> Rule[Counter[str]]:
    """Where each hit falls, by the chances of `shares`."""
    crowd, found = combatants(state, shooter, weapon, target), Counter[str]()
    for _ in range(hits):
        victim = yield from one_of(crowd, "SK-SHOOT-melee-monster", shooter.side)
        victim, riders = _carriage(state, victim)
        location = Roll(1, total_at_most(RIDER_ON), LOCATION, "hit location", shooter.side, "", _LOCATED)
        if riders and (yield location):
            victim = yield from one_of(riders, LOCATION, shooter.side)
        found[victim.id] += 1
    return found


def riders_first(model: Model) -> bool:
    """A sort key for the victims of one attack: riders have the vehicle's Armour even if that attack wrecks it."""
    return model.is_vehicle


def one_of(models: Sequence[Model], rule: str, seat: str) -> Rule[Model]:
    """Picked at random. A D6 serves wherever it divides evenly."""
    if len(models) == 1:
        return models[0]
    sides = len(models) if 6 % len(models) else 6

    def struck(face: int) -> Model:
        return models[(face - 1) * len(models) // sides]

    return struck((yield Roll(1, total, rule, "who is struck", seat, says=lambda face: struck(face).name, sides=sides)))


def _carriage(state: State, model: Model) -> tuple[Model, list[Model]]:
    """A shot at a rider is a shot at its vehicle."""
    vehicle = state.models[model.aboard.vehicle] if model.aboard else model
    riders = state.riders(vehicle.id) if vehicle.is_vehicle else []
    return vehicle, [each for each in riders if each.aboard and not each.aboard.sealed]
