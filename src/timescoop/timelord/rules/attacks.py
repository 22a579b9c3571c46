"""One attack, from the roll to hit to the roll to overcome. These rules change nothing, so their odds can be asked."""

from collections.abc import Sequence
from functools import cache

from timescoop.engine.events import REFEREE, Event
from timescoop.engine.requests import Faces, Pick, Reader, Rule, choose
from timescoop.timelord.plans import Plan
from timescoop.timelord.rules import arms, loads
from timescoop.timelord.rules.arms import Use
from timescoop.timelord.rules.declaring import sighted_at
from timescoop.timelord.rules.defence import Aim, aim_named, armour, defence, size, strength
from timescoop.timelord.rules.difference import Sum, beat, hopeless, result_of, roll_for
from timescoop.timelord.rules.ground import ground
from timescoop.timelord.rules.health import land, pierce
from timescoop.timelord.rules.sight import concerning, is_seen
from timescoop.timelord.schema.gear import Weapon
from timescoop.timelord.state import Character, Effect, State, fight_of

STRAY_TOPIC = "strays"
# What a change of mind adds to a difficulty.
LATE = 2
_HIT, _MISS, _STRAY = "a hit", "a miss", "a stray"
HIT_OR_MISS = _HIT, _MISS
Effects = tuple[Effect, ...]


def hindered(state: State, actor: Character, difficulty: Sum) -> Sum:
    late = actor.id in fight_of(state).late
    return difficulty.plus(LATE, "change of mind", "TL-OPTION-change") if late else difficulty


def group_attack(state: State, use: Use, firers: int) -> Sum:
    """TL-RULING-18: the director can handle as many firers as their own Attack."""
    most = use.attack.total if state.house.director_not_counted else use.attack.total - 1
    return use.attack.plus(max(0, min(firers - 1, most)), "group fire", "TL-GROUP-bonus")


def aim_of(target: Character, plan: Plan, use: Use | None) -> Aim | None:
    """What is aimed at, or all that a shot can see of someone in cover, whichever is smaller."""
    aim = aim_named(target, plan.aim) if plan.aim else None
    if not target.cover or use is None or use.range is None:
        return aim
    showing = aim_named(target, target.cover)
    return aim if aim and aim.size >= showing.size else showing


def defence_against(state: State, attacker: Character, target: Character, use: Use | None, aim: Aim | None) -> Sum:
    """All of it but the shooter's friends."""
    total = defence(state, attacker, target, use, size(target, aim))
    if use and use.range is not None:
        distance = ground(state).ranges(attacker.area)[sighted_at(state, attacker, target, attacker.area)]
        total = total.plus(distance, "range", "TL-DEFENCE-range").plus(use.penalty, "inaccuracy", use.rule)
    return hindered(state, attacker, total)


def friends_beside(state: State, shooter: Character, target: Character) -> list[Character]:
    """TL-RULING-19: the shooter is not one of them, and nor are the rest of a firing group."""
    area = sighted_at(state, shooter, target, shooter.area)
    beside = [each for each in state.standing() if each.area == area and each.side == shooter.side]
    others = [each for each in beside if each is not shooter and each is not target and is_seen(state, each)]
    if others and (shared := volley(state, shooter)):
        return [each for each in others if volley(state, each) != shared]
    return others


def volley(state: State, firer: Character) -> tuple[object, ...] | None:
    """TL-GROUP-who: what those who fire together have in common. It is None for one who acts alone."""
    plan = fight_of(state).plans.get(firer.id)
    use = arms.uses(firer.sheet).get(plan.use or "") if plan and plan.together else None
    if plan is None or use is None:
        return None
    return firer.area, firer.side, plan.target, use.weapon.kind, use.mode, use.wounds, use.range


def _wounds(use: Use) -> Sum:
    """TL-GROUP-one-hit: these are one weapon's, however many are fired."""
    return Sum((use.wounds, "Wounds", use.rule))


def attack(state: State, attacker: Character, plan: Plan, firers: int = 1) -> Rule[Effects]:
    """TL-ATTACK-hit: only the attacker rolls."""
    use, target = arms.use_named(attacker, plan.use), state.characters[plan.target or ""]
    aim = aim_of(target, plan, use)
    skill, against = group_attack(state, use, firers), defence_against(state, attacker, target, use, aim)
    friends = [] if use.range is None else friends_beside(state, attacker, target)
    landed = yield from _to_hit(skill, against, len(friends), f"{attacker.name} to hit {target.name}")
    if landed == _STRAY:
        return (yield from _stray(state, use, friends))
    if landed != _HIT:
        return ()
    return Effect("hit", target.id), *(yield from _land(state, target, use, aim))


def _to_hit(skill: Sum, against: Sum, friends: int, why: str) -> Rule[str]:
    """A hit, a miss, or with friends in the way, a stray."""
    raised = against.plus(friends, "friends in the way", "TL-MELEE-friends")
    gap = raised.total - skill.total
    if friends and gap >= 0 and not hopeless(skill.total, against.total):
        landed: str = yield roll_for(skill, raised, "TL-ATTACK-hit", why, _among_friends(gap, friends), str)
        return landed
    hits = yield from beat(skill, raised, "TL-ATTACK-hit", why, HIT_OR_MISS)
    return _HIT if hits else _MISS


@cache
def _among_friends(gap: int, friends: int) -> Reader:
    """TL-MELEE-stray: the same roll is compared again, without the friends."""

    def read(faces: Faces) -> str:
        if result_of(faces) > gap:
            return _HIT
        return _STRAY if result_of(faces) > gap - friends else _MISS

    return read


def _stray(state: State, use: Use, friends: Sequence[Character]) -> Rule[Effects]:
    picks = [Pick(each.name, each.id) for each in friends]
    id = yield from choose(REFEREE, STRAY_TOPIC, "TL-MELEE-stray", "Which friend is nearest the target?", picks)
    victim = state.characters[id]
    yield Event("TL-MELEE-stray", f"The shot hits {victim.name} instead.", {"kind": "harm", "who": id})
    return Effect("hit", id), *(yield from _land(state, victim, use, None))


def _land(state: State, victim: Character, use: Use, aim: Aim | None) -> Rule[Effects]:
    return land(state, victim, _wounds(use), aim, use.weapon.harm, poison=use.weapon.poison)


def in_the_spray(state: State, attacker: Character, plan: Plan) -> list[Character]:
    return [each for each in state.here() if each.area == plan.area and each is not attacker]


def spray(state: State, attacker: Character, plan: Plan) -> Rule[Effects]:
    effects: Effects = ()
    for victim in in_the_spray(state, attacker, plan):
        effects += yield from concerning(state, victim, spray_at(state, attacker, plan, victim))
    return effects


def spray_at(state: State, attacker: Character, plan: Plan, victim: Character) -> Rule[Effects]:
    use = arms.use_named(attacker, plan.use)
    aim = aim_of(victim, plan, use)
    against, why = defence_against(state, attacker, victim, use, aim), f"{attacker.name} to hit {victim.name}"
    if not (yield from beat(use.attack, against, "TL-WEAPON-smg-spray", why, HIT_OR_MISS)):
        return ()
    return Effect("hit", victim.id), *(yield from _land(state, victim, use, aim))


def _weapon_at_stake(state: State, target: Character, plan: Plan) -> Weapon | None:
    """The one that the target is using, or else the first. One that is built in can only be broken."""
    held = [each for each in loads.in_hand(target) if plan.do == "break" or not each.built_in]
    theirs = fight_of(state).plans.get(target.id)
    using = arms.uses(target.sheet).get(theirs.use or "") if theirs else None
    return using.weapon if using and using.weapon in held else next(iter(held), None)


def disarm(state: State, attacker: Character, plan: Plan) -> Rule[Effects]:
    """Knock a weapon away, or break it. Neither does any injury (TL-RULING-21)."""
    use, target = arms.use_named(attacker, plan.use), state.characters[plan.target or ""]
    weapon = _weapon_at_stake(state, target, plan)
    if weapon is None:
        yield Event("TL-DISARM-arm", f"{target.name} has no weapon to lose.")
        return ()
    name = weapon.name.lower()
    aim = aim_named(target, "arm") if plan.do == "disarm" else Aim(name, weapon.size)
    against = defence_against(state, attacker, target, use, aim)
    friends = [] if use.range is None else friends_beside(state, attacker, target)
    landed = yield from _to_hit(use.attack, against, len(friends), f"{attacker.name} to hit {target.name}'s {aim.name}")
    if landed == _STRAY:
        return (yield from _stray(state, use, friends))
    if landed != _HIT:
        return ()
    hit = Effect("hit", target.id)
    if plan.do == "break":
        sturdy = Sum((weapon.strength, "its Strength", "TL-DISARM-break"))
        broken = yield from beat(
            _wounds(use), sturdy, "TL-DISARM-break", f"to break the {name}", ("broken", "it holds")
        )
        return (hit, Effect("break", target.id, what=weapon.name)) if broken else (hit,)
    worn = armour(target.sheet, aim, use.weapon.harm)
    if worn and not (yield from pierce(target, _wounds(use), worn)):
        return (hit,)
    why, words = f"to knock away the {name}", ("dropped", "still in hand")
    dropped = yield from beat(_wounds(use), strength(target.sheet), "TL-DISARM-arm", why, words)
    return (hit, Effect("drop", target.id, what=weapon.name)) if dropped else (hit,)
