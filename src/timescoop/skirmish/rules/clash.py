"""Reduce the circumstances of an attack, and every plug-in that bears on it, to a frozen ToHit and Damage."""

from timescoop.skirmish.rules.attack import Clash, Damage, ToHit
from timescoop.skirmish.state import Model


def to_hit(clash: Clash, target: Model | None) -> ToHit:
    """`target` is None for a throw at a point."""
    weapon = clash.weapon
    roll = ToHit(clash.attacker.side, "SK-MELEE-hit" if clash.melee else "SK-SHOOT-hit", weapon.hit)
    if clash.parting:
        # The free attack has no modifiers (SK-RULING-21).
        return roll._replace(rule="SK-MELEE-break", hit_on=2)
    if clash.melee and target:
        roll = _in_melee(roll, clash, target)
    elif weapon.needs_sight:
        roll = _at_range(roll, clash, target)
    for plugin in (*weapon.effects, *clash.attacker.card.abilities):
        roll = plugin.to_hit(roll, clash)
    if target and weapon.needs_sight:
        for ability in target.card.abilities:
            roll = ability.to_be_hit(roll, clash, target)
    return roll


def damage(clash: Clash, victim: Model) -> Damage:
    weapon, profile = clash.weapon, victim.card.profile
    found = Damage(clash.attacker.side, victim.side, weapon.strength, profile.defence)
    if weapon.kind == "unarmed":
        # SK-MELEE-unarmed-stuns
        found = found._replace(effect="stun", killing_blow=True)
    if clash.melee and not clash.parting:
        found = _melee_damage(found, clash, victim)
    # SK-INVENT-weakness. Weaknesses of one kind do not add (SK-RULING-25).
    known = clash.state.sides[clash.attacker.side].weaknesses
    if amounts := [each.amount for each in known if each.subject == profile.race and each.melee == clash.melee]:
        found = found.defence_plus(-max(amounts), "Def: its weakness is known", "SK-INVENT-weakness")
    for plugin in (*weapon.effects, *clash.attacker.card.abilities):
        found = plugin.damage(found, clash, victim)
    for ability in victim.card.abilities:
        found = ability.resist(found, clash, victim)
    # SK-STAT-def-zero
    return found._replace(effect="nothing") if profile.defence == 0 and weapon.strength is not None else found


def _at_range(roll: ToHit, clash: Clash, target: Model | None) -> ToHit:
    if clash.aimed:
        roll = roll.plus(+1, "aimed", "SK-SHOOT-aim")
    elif clash.long_range and clash.weapon.long_range_penalty:
        roll = roll.plus(-1, "over half range", "SK-SHOOT-long-range")
    if clash.cover:
        roll = roll.plus(-1, "target partly hidden", "SK-SHOOT-cover")
    if target and target.prone:
        roll = roll.plus(-1, "target prone", "SK-SHOOT-prone")
    if target and (target.stunned or not target.card.move):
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
    if clash.all_or_nothing:
        # SK-MELEE-all-or-nothing-cap
        found = found._replace(most_wounds=1 + clash.foe_exposed)
    if victim.stunned and not clash.foe_reeling:
        found = found.defence_plus(-1, "Def: stunned", "SK-STATUS-stunned-melee")
    if clash.rear:
        found = found.defence_plus(-1, "Def: struck from behind", "SK-MELEE-rear")
    if clash.across_barrier:
        found = found.defence_plus(+1, "Def: behind a barrier", "SK-MELEE-barrier")
    return found
