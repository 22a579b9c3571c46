"""Carry an attack out on the table: roll with the Luck on offer, then apply what it did."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from typing import Any

from timescoop.engine.events import Event
from timescoop.engine.names import plural
from timescoop.engine.odds import chance, odds
from timescoop.engine.records import replace
from timescoop.engine.requests import Roll, Rule, Stake
from timescoop.skirmish.plugins.plugin import Purpose
from timescoop.skirmish.position.cards import Weapon
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.model import Model, Status
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import arms, contact, cues, hooks, items, stat_tests, struck
from timescoop.skirmish.rules.attack import Clash, Damage, Harm, ToHit, count_of
from timescoop.skirmish.rules.attack_dice import attacks_roll, roll_to_hit, suffer
from timescoop.skirmish.rules.clash import attack_die, damage, to_hit
from timescoop.skirmish.rules.luck import lucky_roll, with_luck

CORNERED = "cornered:"
_LEFT = {"stun": "stunned", "jam": "jammed", "nothing": "hurt"}


def declare(clash: Clash, target: Model | None) -> Rule[bool]:
    """Whether a declared attack goes ahead: the weapon's effects, the attacker and the target each have a say."""
    for plugin in (*clash.weapon.effects, *clash.attacker.card.hooks["before_attack"]):
        if not (yield from plugin.before_attack(clash, target)):
            return False
    return target is None or (yield from allowed_by(clash, target))


def allowed_by(clash: Clash, target: Model) -> Rule[bool]:
    """The target's say alone."""
    for ability in target.card.hooks["before_attacked"]:
        if not (yield from ability.before_attacked(clash, target)):
            return False
    return True


def attacked(clash: Clash, target: Model | None) -> Rule[None]:
    """Note that an attack has been made."""
    state, me, other = clash.state, clash.attacker, target.id if target else ""
    if any(effect.uses_left(me, clash.weapon) is not None for effect in clash.weapon.effects):
        _use_once(state, me.id, clash.weapon)
    yield from hooks.announce(state, Moment("hostile", me.side, me.id, other))
    yield from hooks.announce(state, Moment("attacked", me.side, me.id, other, clash.weapon.id))


def blows_struck(state: State, model: Model) -> Rule[int]:
    """One, unless the model rolls for how many."""
    if not (sides := attack_die(model)):
        return 1
    stake = Stake(
        "it makes more than half its attacks", model.id, harmful=False, chance=lambda rolled: 2 * rolled > sides
    )
    return (yield from lucky_roll(state, model, attacks_roll(model.side, sides), stake))


def hits_scored(clash: Clash, roll: ToHit, target: Model | None) -> Rule[int]:
    """Make the hit roll. What is at stake is the target's being hurt, if the hits can only fall on it."""
    attacker, weapon, state = clash.attacker, clash.weapon, clash.state
    shared = target and not clash.melee and list(struck.shares(state, attacker, weapon, target)) != [target.id]
    if target is None or not target.present or weapon.blast_radius or shared:
        stake = Stake("the attack hits", attacker.id, harmful=False, chance=lambda hits: hits > 0)
    else:
        stake = stake_on_hits(clash, target, roll.dice)
    affected = [state.models.get(attacker.id, attacker), *filter(None, [target])]
    return (yield from with_luck(state, affected, stake, roll_to_hit, roll, purpose="attack"))


def stake_on_hits(clash: Clash, victim: Model, most: int) -> Stake:
    """What hangs on a roll that gives up to `most` hits on a victim."""
    return _stake_on(victim, damage(clash, victim), most)


def _stake_on(victim: Model, blow: Damage, most: int) -> Stake:
    def after(hits: int) -> dict[Harm, Fraction]:
        return {harm: share for (harm, _), share in odds(suffer, Harm(victim.hits), max(0, hits), blow, ()).items()}

    return _fate(victim, blow, most, after)


def take_hits(clash: Clash, victim_id: str, hits: int) -> Rule[None]:
    state = clash.state
    for ability in state.models[victim_id].card.hooks["turns_aside"]:
        if hits > 0 and state.models[victim_id].present and not clash.to_capture:
            hits = yield from ability.turns_aside(clash, state.models[victim_id], hits)
    victim = state.models[victim_id]
    if hits <= 0 or not victim.present:
        return
    attacker = state.models.get(clash.attacker.id, clash.attacker)
    harm = yield from _suffer(state, [attacker, victim], hits, damage(clash, victim), "attack")
    if clash.to_capture:
        # The hit is traded for the capture, so nothing else comes of it.
        state.mark(attacker.id, CORNERED + victim_id)
        yield Event("SK-CAPTURE-weapon", f"{victim.name} is cornered, if {attacker.name} survives the fight.")
        return
    for plugin in (*clash.weapon.effects, *attacker.card.hooks["after_hit"]):
        yield from plugin.after_hit(clash, victim, harm)
    for ability in state.models[victim_id].card.hooks["when_hit"]:
        yield from ability.when_hit(clash, state.models[victim_id], harm)


def attack(clash: Clash, target: Model) -> Rule[None]:
    """An attack whose hits all fall on its target."""
    hits = yield from hits_scored(clash, to_hit(clash, target), target)
    yield from take_hits(clash, target.id, hits)
    yield from attacked(clash, target)


def hurt(state: State, id: str, hits: int, strength: int, rule: str, text: str) -> Rule[None]:
    """Hits that are no attack, such as a fall or a fire, and so meet no armour (SK-RULING-11)."""
    victim = state.models[id]
    if victim.present and hits > 0 and victim.card.profile.defence:
        yield Event(rule, text, cues.focus(id))
        yield from _suffer(state, [victim], hits, mishap(state, victim, strength), "other")


def hits_on(state: State, victim: Model, roll: Roll, blow: Damage) -> Rule[int]:
    """A roll for how many hits a victim takes, which Luck may be spent on."""
    roll = replace(roll, unwanted=roll.seat == victim.side)
    return lucky_roll(state, victim, roll, _stake_on(victim, blow, max(1, roll.read((roll.sides,) * roll.dice))))


def mishap(state: State, victim: Model, strength: int) -> Damage:
    """What each hit that is no attack may do."""
    blow = Damage(state.opponent(victim.side), victim.side, strength, victim.card.profile.defence)
    return blow._replace(modifiers=tuple(stat_tests.changes(state, victim, "Def")))


def wound(state: State, id: str, lost: int = 1, by: str | None = None) -> Rule[None]:
    """Take Hits away, with no roll."""
    victim = state.models[id]
    if not victim.present or lost <= 0:
        return
    victim = state.edit(id, hits=max(0, victim.hits - lost))
    facts = cues.harm(id, victim.hits, stunned=False)
    if victim.hits:
        verb = "damaged" if victim.is_vehicle else "wounded"
        yield Event("SK-DAMAGE-wounded", f"{victim.name} is {verb}, with {plural(victim.hits, 'Hit')} left.", facts)
    else:
        yield Event(
            "SK-DAMAGE-casualty", f"{victim.name} is {'wrecked' if victim.is_vehicle else 'out of the fight'}.", facts
        )
        state.edit(id, felled_by=by)
        yield from take_off(state, id, "down")


def stun(state: State, id: str, recovery_bonus: int = 0) -> Rule[None]:
    """SK-STATUS-stunned"""
    victim = state.models[id]
    if victim.playing:
        prone = not victim.aboard and not victim.card.never_prone
        state.edit(id, prone=prone, stunned_in=state.turn, recovery_bonus=recovery_bonus)
        facts = cues.harm(id, victim.hits, stunned=True)
        yield Event("SK-STATUS-stunned", f"{victim.name} is stunned.", facts)
        yield from hooks.announce(state, Moment("stunned", victim.side, id))


def take_off(state: State, model: str, status: Status) -> Rule[None]:
    """Take a model out of play. Unless it escapes or will be back, it drops what it holds (SK-CAST-RULING-21)."""
    contact.part(state, model)
    gone = state.edit(model, status=status)
    if gone.lost:
        for item in state.held_by(model):
            yield from items.drop(state, gone, item)
    if status != "away":
        yield from hooks.announce(state, Moment("removed", gone.owner, model, gone.felled_by or ""))


def _use_once(state: State, id: str, weapon: Weapon) -> None:
    """A weapon that was picked up is gone when it is used up, and the next one like it starts afresh."""
    me = state.spend(id, weapon.id)
    item = next((each for each in state.held_by(id) if each.weapon and each.weapon == weapon.spec), None)
    if item and not arms.usable(me, weapon):
        del state.items[item.id]
        state.edit(id, spent=tuple(each for each in me.spent if each != weapon.id))


def _suffer(state: State, affected: Sequence[Model], hits: int, blow: Damage, purpose: Purpose) -> Rule[Harm]:
    victim = affected[-1]
    stake = _fate(victim, blow, count_of(hits), lambda harm: {harm: Fraction(1)})
    harm = yield from with_luck(state, affected, stake, suffer, Harm(victim.hits), hits, blow, purpose=purpose)
    if harm.hits < victim.hits:
        yield from wound(state, victim.id, victim.hits - harm.hits, affected[0].id if len(affected) > 1 else None)
    elif harm.stunned:
        yield from stun(state, victim.id, blow.recovery_bonus)
    elif harm.jammed:
        state.edit(victim.id, jam="due" if victim.jam == "none" else victim.jam)
        yield Event("SK-INVENT-jammed", f"{victim.name} is jammed.", cues.focus(victim.id))
    return harm


def _fate(victim: Model, blow: Damage, hits: int, after: Callable[[Any], dict[Harm, Fraction]]) -> Stake:
    """The worst that the hits could do comes first, and then each smaller loss, since one die may save only one Hit."""

    def likely(lost: int, result: Any) -> Fraction:
        return chance(after(result), lambda harm: harm != Harm(victim.hits) and victim.hits - harm.hits >= lost)

    if blow.effect != "wound" and not blow.may_kill:
        return Stake(
            f"{victim.name} is {_LEFT.get(blow.effect, blow.leaves)}",
            victim.id,
            harmful=True,
            chance=partial(likely, 0),
        )
    most = 1 if blow.may_kill else blow.most_wounds or hits * (blow.multiplies or 1)
    stake = None
    for lost in range(1, max(1, min(most, victim.hits)) + 1):
        fate = "is removed" if lost == victim.hits else "is wounded" if lost == 1 else f"loses {lost} Hits or more"
        stake = Stake(f"{victim.name} {fate}", victim.id, harmful=True, chance=partial(likely, lost), lesser=stake)
    assert stake is not None
    return stake
