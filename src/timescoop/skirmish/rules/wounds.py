"""Carry an attack out on the table: roll with the Luck on offer, then apply what it did."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any

from timescoop.engine.events import Event
from timescoop.engine.names import plural
from timescoop.engine.odds import chance, odds
from timescoop.engine.requests import Roll, Rule, Stake, any_at_least, either
from timescoop.skirmish.rules import contact, items
from timescoop.skirmish.rules.attack import Clash, Damage, Harm, ToHit, roll_to_hit, suffer
from timescoop.skirmish.rules.clash import damage, to_hit
from timescoop.skirmish.rules.luck import with_luck
from timescoop.skirmish.rules.stat_tests import attempt
from timescoop.skirmish.state import Model, State, Status

_RECOVERS = either("comes round", "still stunned")
_LEFT = {"stun": "stunned", "jam": "jammed", "nothing": "hurt"}


def hits_scored(clash: Clash, roll: ToHit, target: Model | None) -> Rule[int]:
    """Make the hit roll. What is at stake is the target's being hurt, if the hits can only fall on it."""
    attacker, weapon = clash.attacker, clash.weapon
    if target is None or weapon.blast_radius or (not clash.melee and contact.engaged_with(clash.state, target)):
        stake = Stake("the attack hits", attacker.id, False, lambda hits: hits > 0)
    else:
        stake = stake_on_hits(clash, target, roll.dice)
    return (yield from with_luck(clash.state, [attacker, *filter(None, [target])], stake, roll_to_hit, roll))


def stake_on_hits(clash: Clash, victim: Model, most: int) -> Stake:
    """What hangs on a roll that gives up to `most` hits on a victim."""
    blow = damage(clash, victim)

    def after(hits: int) -> dict[Harm, Fraction]:
        return {harm: share for (harm, _), share in odds(suffer, Harm(victim.hits), max(0, hits), blow, ()).items()}

    return _fate(victim, blow, most, after)


def take_hits(clash: Clash, victim_id: str, hits: int) -> Rule[None]:
    state = clash.state
    victim = state.models[victim_id]
    if hits <= 0 or not victim.playing:
        return
    blow, before = damage(clash, victim), Harm(victim.hits)
    stake = _fate(victim, blow, hits, lambda harm: {harm: Fraction(1)})
    harm = yield from with_luck(state, [clash.attacker, victim], stake, suffer, before, hits, blow)
    yield from _apply(state, state.models[victim_id], harm, blow)


def attack(clash: Clash, target: Model) -> Rule[None]:
    """An attack whose hits all fall on its target."""
    hits = yield from hits_scored(clash, to_hit(clash, target), target)
    yield from take_hits(clash, target.id, hits)


def take_off(state: State, model: str, status: Status) -> Rule[None]:
    """Take a model out of play. Unless it escapes, it drops what it holds (SK-CAST-RULING-21)."""
    contact.part(state, model)
    gone = state.put(replace(state.models[model], status=status))
    if status != "escaped":
        for item in state.held_by(model):
            yield from items.drop(state, gone, item)


def recover(state: State, model: Model) -> Rule[None]:
    """SK-STATUS-recover. There is no roll in the turn that it was stunned (SK-STATUS-not-yet)."""
    if model.stunned_in is None or model.stunned_in == state.turn:
        return
    needed = 6 - model.recovery_bonus
    yield Event("SK-STATUS-recover", f"{model.name} tries to come round.", {"kind": "focus", "model": model.id})
    roll = Roll(model.hits, any_at_least(needed), "SK-STATUS-recover", "recovery", model.side, f"{needed}+", _RECOVERS)
    if (yield from attempt(state, model, roll, f"{model.name} comes round")):
        # It is still prone (SK-RULING-19).
        state.put(replace(state.models[model.id], stunned_in=None, recovery_bonus=0))


def _apply(state: State, victim: Model, harm: Harm, blow: Damage) -> Rule[None]:
    lost = victim.hits - harm.hits
    facts = {"kind": "harm", "model": victim.id, "hits": harm.hits, "stunned": harm.stunned}
    if lost:
        victim = state.put(replace(victim, hits=harm.hits))
    if not harm.hits:
        yield Event("SK-DAMAGE-casualty", f"{victim.name} is out of the fight.", facts)
        yield from take_off(state, victim.id, "down")
    elif lost:
        yield Event("SK-DAMAGE-wounded", f"{victim.name} is wounded, with {plural(harm.hits, 'Hit')} left.", facts)
    elif harm.stunned:
        state.put(replace(victim, prone=True, stunned_in=state.turn, recovery_bonus=blow.recovery_bonus))
        yield Event("SK-STATUS-stunned", f"{victim.name} is stunned.", facts)
    elif harm.jammed:
        state.put(replace(victim, jam="due" if victim.jam == "none" else victim.jam))
        yield Event("SK-INVENT-jammed", f"{victim.name} is jammed.", {"kind": "focus", "model": victim.id})


def _fate(victim: Model, blow: Damage, hits: int, after: Callable[[Any], dict[Harm, Fraction]]) -> Stake:
    """The worst that the hits could do comes first, and then each smaller loss, since one die may save only one Hit."""

    def likely(lost: int, result: Any) -> Fraction:
        return chance(after(result), lambda harm: harm != Harm(victim.hits) and victim.hits - harm.hits >= lost)

    if blow.effect != "wound" and not blow.may_kill:
        return Stake(f"{victim.name} is {_LEFT[blow.effect]}", victim.id, True, partial(likely, 0))
    most = 1 if blow.may_kill else blow.most_wounds or hits * (6 if blow.multiplies else 1)
    stake = None
    for lost in range(1, min(most, victim.hits) + 1):
        fate = "is removed" if lost == victim.hits else "is wounded" if lost == 1 else f"loses {lost} Hits or more"
        stake = Stake(f"{victim.name} {fate}", victim.id, True, partial(likely, lost), stake)
    assert stake is not None
    return stake
