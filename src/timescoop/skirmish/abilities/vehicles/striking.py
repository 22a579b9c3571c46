"""Striking a vehicle in melee. It engages nobody and never strikes back, so this is a deed and not a fight."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from operator import ne

from timescoop.engine.events import Event
from timescoop.engine.odds import chance, odds
from timescoop.engine.requests import Rule
from timescoop.skirmish.abilities.hazards.tolls import PARKED
from timescoop.skirmish.abilities.vehicles import seats
from timescoop.skirmish.board.measure import touching
from timescoop.skirmish.plugins.offers import Deed, Gain
from timescoop.skirmish.position.cards import Weapon
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import cues, melee, wounds
from timescoop.skirmish.rules.attack import Clash, Harm
from timescoop.skirmish.rules.attack_dice import land
from timescoop.skirmish.rules.clash import damage, volley

RULE = "SK-VEHICLE-destroyed"


def deeds(state: State, me: Model) -> Iterator[Deed]:
    """As any melee attack, it needs no action and ends the model's turn. It takes the place of a blow at a rider."""
    for vehicle in state.vehicles():
        if vehicle.side == me.side or seats.is_fixed(vehicle) or not touching(me, vehicle):
            continue
        if melee.can_strike(state, me):
            for weapon in melee.weapons_against(state, me, vehicle):
                clash = Clash(state, me, weapon)
                if damage(clash, vehicle).effect != "wound":
                    continue
                ends = odds(land, Harm(vehicle.hits), volley(clash, vehicle))
                lost = sum(share * (vehicle.hits - harm.hits) for harm, share in ends.items()) / Fraction(vehicle.hits)
                rule, refusal = RULE, None
                if vehicle.aloft or me.aloft:
                    rule, refusal = "SK-VEHICLE-air-aloft", "There is no melee in the air."
                elif melee.STRUCK in me.marks:
                    refusal = f"{me.name} has made its attack."
                yield Deed(
                    f"strike:{vehicle.id}:{weapon.id}",
                    f"Strike {vehicle.name} ({weapon.name})",
                    rule,
                    0,
                    partial(_strike, id=me.id, vehicle_id=vehicle.id, weapon=weapon),
                    refusal,
                    chance=partial(chance, ends, partial(ne, Harm(vehicle.hits))),
                    aim="to damage it",
                    gain=Gain(float(lost) * PARKED * (-1 if state.riders(vehicle.id) else 1)),
                    when="in melee too",
                    target=vehicle.id,
                    takes_attack=True,
                )


def _strike(state: State, id: str, vehicle_id: str, weapon: Weapon) -> Rule[None]:
    me, vehicle = state.mark(id, melee.STRUCK, act.HALTED), state.models[vehicle_id]
    if not (yield from wounds.declare(Clash(state, me, weapon), vehicle)):
        return
    facts = cues.blow(id, vehicle_id, vehicle.at)
    yield Event("SK-MELEE-hit", f"{me.name} strikes at {vehicle.name} ({weapon.name}).", facts)
    for _ in range((yield from wounds.blows_struck(state, me))):
        if state.models[vehicle_id].present and state.models[id].playing:
            yield from wounds.attack(Clash(state, state.models[id], weapon), state.models[vehicle_id])
