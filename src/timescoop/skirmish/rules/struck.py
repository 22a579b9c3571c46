"""Whom the hits of a shot fall on: its target, someone in the same melee, a vehicle or a rider."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from timescoop.engine.records import replace
from timescoop.engine.requests import Reader, Roll, Rule, Stake, either, total_at_most
from timescoop.engine.rerolls import throw
from timescoop.skirmish.position.cards import Weapon
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import contact
from timescoop.skirmish.rules.attack import Clash
from timescoop.skirmish.rules.luck import with_luck

LOCATION = "SK-VEHICLE-hit-location"
RIDER_ON = 2
# The hits on the riders of a vehicle that is wrecked on the ground, and in the air.
WRECK_STRENGTH, CRASH_STRENGTH = 4, 6
_LOCATED = either("someone aboard", "the vehicle")


def combatants(state: State, shooter: Model, weapon: Weapon, target: Model) -> list[Model]:
    """Those whom a hit on the target might strike: it alone, or everyone in its melee (SK-RULING-13)."""
    if target.is_vehicle and state.contacts and weapon.needs_sight:
        target = next((each for each in state.riders(target.id) if contact.engaged_with(state, each)), target)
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


def roll_for(clash: Clash, declared: State, target: Model, hits: int) -> Rule[Counter[str]]:
    """Where each hit falls, by the chances of `shares` on the table as it was `declared`. Luck may change that."""
    state, shooter = clash.state, clash.attacker
    crowd, found = combatants(declared, shooter, clash.weapon, target), Counter[str]()
    for _ in range(hits):
        victim, riders = _carriage(declared, (yield from _one_of(clash, crowd, "SK-SHOOT-melee-monster")))
        if riders:
            location = Roll(1, total_at_most(RIDER_ON), LOCATION, "hit location", shooter.side, "", _LOCATED)
            stake = Stake(f"someone in {victim.name} is hit", victim.id, harmful=True, chance=bool)
            if (yield from with_luck(state, [shooter, *riders], stake, throw, location)):
                victim = yield from _one_of(clash, riders, LOCATION)
        found[victim.id] += 1
    return found


def riders_first(model: Model) -> bool:
    """A sort key for the victims of one attack: riders have the vehicle's Armour even if that attack wrecks it."""
    return model.is_vehicle


def _one_of(clash: Clash, models: Sequence[Model], rule: str) -> Rule[Model]:
    """Picked at random. A D6 serves wherever it divides evenly."""
    count, seat = len(models), clash.attacker.side
    if count == 1:
        return models[0]
    sides, hostile = count if 6 % count else 6, tuple(each.side != seat for each in models)
    read = _picking(hostile, sides)
    roll = Roll(1, read, rule, "who is struck", seat, says=lambda way: models[way % count].name, sides=sides)
    roll = replace(roll, lot=sides != 6, worth=lambda way: way >= count)
    stake = Stake(
        f"the hit falls on an enemy of {clash.attacker.name}",
        clash.attacker.id,
        harmful=False,
        chance=lambda way: way >= count,
    )
    # Among friends alone, or enemies alone, no face is better than another.
    affected = [clash.attacker, *models] if any(hostile) and not all(hostile) else []
    way: int = yield from with_luck(clash.state, affected, stake, throw, roll)
    return models[way % count]


@cache
def _picking(hostile: tuple[bool, ...], sides: int) -> Reader:
    """The index of the model, with their number added for an enemy, so that Luck knows a better roll."""
    return lambda faces: (index := (faces[0] - 1) * len(hostile) // sides) + len(hostile) * hostile[index]


def _carriage(state: State, model: Model) -> tuple[Model, list[Model]]:
    """A shot at a rider is a shot at its vehicle."""
    vehicle = state.models[model.aboard.vehicle] if model.aboard else model
    riders = state.riders(vehicle.id) if vehicle.is_vehicle else []
    return vehicle, [each for each in riders if not each.sealed]
