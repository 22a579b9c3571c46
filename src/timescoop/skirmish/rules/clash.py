"""Reduce the circumstances of an attack, and every plug-in that bears on it, to a frozen ToHit and Damage."""

from timescoop.engine.records import replace
from timescoop.engine.requests import Roll
from timescoop.skirmish.catalogue.house_rules import NATURAL_ROLLS, STUN_ON_A_HIT
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.rules import hooks, luck, ranges, stat_tests
from timescoop.skirmish.rules.attack import Clash, Damage, ToHit, Volley

BREAKING_AWAY = 2


def to_hit(clash: Clash, target: Model | None) -> ToHit:
    """`target` is None for a throw at a point."""
    weapon, state = clash.weapon, clash.state
    roll = ToHit(clash.attacker.side, "SK-MELEE-hit" if clash.melee else "SK-SHOOT-hit", weapon.hit)
    if clash.parting:
        # The free attack has no modifiers (SK-RULING-21).
        rule = "SK-MELEE-break" if clash.parting == BREAKING_AWAY else "SK-CAPTURE-parting-attack"
        limits = (ability.to_hit(roll, clash).at_best for ability in clash.attacker.card.hooks["to_hit"])
        return roll._replace(rule=rule, hit_on=clash.parting, at_best=max(limits, default=roll.at_best))
    if state.battle.plays(NATURAL_ROLLS):
        roll = roll._replace(at_best=2, at_worst=6)
    if clash.melee and target:
        roll = _in_melee(roll, clash, target)
    elif weapon.needs_sight:
        roll = _at_range(roll, clash, target)
    for plugin in (*weapon.effects, *clash.attacker.card.hooks["to_hit"]):
        roll = plugin.to_hit(roll, clash)
    if target and weapon.needs_sight:
        for ability in target.card.hooks["to_be_hit"]:
            roll = ability.to_be_hit(roll, clash, target)
    for other, ability in hooks.anyone(state, "sways_hit"):
        roll = ability.sways_hit(roll, clash, other)
    return roll


def damage(clash: Clash, victim: Model) -> Damage:
    weapon, profile, state = clash.weapon, victim.card.profile, clash.state
    found = Damage(clash.attacker.side, victim.side, weapon.strength, profile.defence)
    for change in stat_tests.changes(state, victim, "Def"):
        found = found.defence_plus(change.amount, f"Def: {change.because}", change.rule)
    # SK-CAST-RULING-17
    if clash.melee:
        for change in stat_tests.changes(state, clash.attacker, "Str"):
            found = found.strength_plus(change.amount, f"Str: {change.because}", change.rule)
    if weapon.kind == "unarmed":
        # SK-MELEE-unarmed-stuns
        found = found._replace(effect="stun", killing_blow=True)
    if clash.melee and not clash.parting:
        found = _melee_damage(found, clash, victim)
    # SK-INVENT-weakness. Weaknesses of one kind do not add (SK-RULING-25).
    known = state.sides[clash.attacker.side].weaknesses
    telling = [each for each in known if each.subject == profile.race and (clash.melee if each.melee else clash.shot)]
    if telling:
        found = found.defence_plus(
            -max(each.amount for each in telling), "Def: its weakness is known", "SK-INVENT-weakness"
        )
    for plugin in (*weapon.effects, *clash.attacker.card.hooks["damage"]):
        found = plugin.damage(found, clash, victim)
    for ability in victim.card.hooks["resist"]:
        found = ability.resist(found, clash, victim)
    if clash.to_capture:
        # The hit is traded for the capture, so nothing is rolled against it (SK-RULING-36).
        return Damage(found.seat, found.victim_seat, None, found.defence).special("captured", 0.6)
    if clash.all_or_nothing:
        # SK-MELEE-all-or-nothing-cap
        found = found._replace(most_wounds=(1 + clash.foe_exposed) * (found.multiplies or 1))
    # SK-STAT-def-zero
    if profile.defence == 0 and weapon.strength is not None:
        return found._replace(effect="nothing")
    saves = [save for ability in victim.card.hooks["saves"] for save in ability.saves(found, clash, victim)]
    found = found._replace(saves=tuple(sorted((*found.saves, *saves), key=lambda save: save.step))) if saves else found
    if found.effect == "stun" and state.battle.plays(STUN_ON_A_HIT) and not found.may_kill:
        return found._replace(strength=None)
    return found


def volley(clash: Clash, target: Model) -> Volley:
    """The whole action, were it all spent on one target."""
    strikes = tuple((to_hit(part, target), damage(part, target)) for part in parts(clash, target))
    repeats = attack_die(clash.attacker) if clash.melee and not clash.parting else 0
    plain = replace(clash, all_or_nothing=False, foe_exposed=False) if repeats else clash
    earlier = ((to_hit(plain, target), damage(plain, target)),) if repeats else ()
    free = luck.free_ones(clash.state, [clash.attacker, target], "attack")
    return Volley(strikes, repeats, free, gates(clash, target), earlier)


def parts(clash: Clash, target: Model | ranges.Spot) -> list[Clash]:
    """Each shot of a salvo that can reach. Only the first is aimed, and guns need not have the same range."""
    found, me = [clash], clash.attacker
    if clash.parting:
        return found
    for weapon in clash.weapon.salvo[1:]:
        if clash.at is None:
            found.append(replace(clash, weapon=weapon, aimed=False))
        elif ranges.in_range(me, weapon, target):
            found.append(replace(clash, weapon=weapon, aimed=False, long_range=ranges.is_long(me, weapon, target)))
    return found


def gates(clash: Clash, target: Model) -> tuple[Roll, ...]:
    return tuple(roll for ability in target.card.hooks["gate"] if (roll := ability.gate(clash, target)))


def attack_die(model: Model) -> int:
    return max((ability.attack_die for ability in model.card.abilities), default=0)


def _at_range(roll: ToHit, clash: Clash, target: Model | None) -> ToHit:
    if clash.aimed:
        roll = roll.plus(+1, "aimed", "SK-SHOOT-aim")
    elif clash.long_range and clash.weapon.long_range_penalty:
        roll = roll.plus(-1, "over half range", "SK-SHOOT-long-range")
    if clash.cover:
        roll = roll.plus(-1, "target partly hidden", "SK-SHOOT-cover")
    if target and target.prone:
        roll = roll.plus(-1, "target prone", "SK-SHOOT-prone")
    if target and (target.stunned or not (target.card.move or target.aloft)):
        roll = roll.plus(+1, "target immobile", "SK-SHOOT-immobile")
    return roll


def _in_melee(roll: ToHit, clash: Clash, target: Model) -> ToHit:
    # SK-MELEE-all-or-nothing, SK-MELEE-all-or-nothing-risk
    roll = roll._replace(dice=1 + clash.all_or_nothing + clash.foe_exposed)
    if target.stunned and not clash.foe_reeling:
        roll = roll._replace(rule="SK-STATUS-stunned-melee", hit_on=2)
    if clash.rear:
        roll = roll.plus(+1, "from behind", "SK-MELEE-rear")
    if clash.across_barrier:
        roll = roll.plus(-1, "across a barrier", "SK-MELEE-barrier")
    return roll


def _melee_damage(found: Damage, clash: Clash, victim: Model) -> Damage:
    if victim.stunned and not clash.foe_reeling:
        found = found.defence_plus(-1, "Def: stunned", "SK-STATUS-stunned-melee")
    if clash.rear:
        found = found.defence_plus(-1, "Def: struck from behind", "SK-MELEE-rear")
    if clash.across_barrier:
        found = found.defence_plus(+1, "Def: behind a barrier", "SK-MELEE-barrier")
    return found
