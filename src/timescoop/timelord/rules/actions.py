"""Rolling one character's action, and applying what actions did."""

from collections.abc import Callable
from dataclasses import replace

from timescoop.engine.errors import Refusal
from timescoop.engine.events import Event
from timescoop.engine.requests import Rule
from timescoop.timelord.plans import Plan
from timescoop.timelord.rules import abilities, arms, attacks, grappling, grenades, loads, movement, poison
from timescoop.timelord.rules.attacks import Effects
from timescoop.timelord.rules.declaring import ATTACKS, WITH_A_WEAPON, check, check_able, check_deed
from timescoop.timelord.rules.difference import beat
from timescoop.timelord.rules.health import fall_down, wound
from timescoop.timelord.rules.sight import about, come_into_view, concerning, is_seen
from timescoop.timelord.state import Character, Effect, State, fight_of

# These take no roll, and are done as the turn ends.
QUIET = ("rest", "dodge", "wait", "hold", "reload", "pick-up")


def use_ability(state: State, actor: Character, plan: Plan) -> Rule[Effects]:
    total = abilities.total(state, actor, plan.ability or "")
    why = f"{actor.name} tries {plan.ability}" + (f" ({plan.why})" if plan.why else "")
    passed = yield from beat(total, grappling.rated(state, actor, plan), "TL-OPTION-act", why)
    return (Effect("success", actor.id),) if passed else ()


_ATTEMPTS: dict[str, Callable[[State, Character, Plan], Rule[Effects]]] = {
    "disarm": attacks.disarm,
    "break": attacks.disarm,
    "grapple": grappling.grapple,
    "escape": grappling.escape,
    "wrestle": grappling.wrestle,
    "throw-back": grenades.throw_back,
    "use": use_ability,
}


def attempt(state: State, actor: Character, plan: Plan, firers: int = 1) -> Rule[Effects]:
    """The rolls of any action but a dash. Only a grenade changes the state."""
    if plan.do != "attack":
        return _ATTEMPTS[plan.do](state, actor, plan)
    mode = arms.use_named(actor, plan.use).mode
    if mode in ("blast", "spray"):
        return (grenades.throw if mode == "blast" else attacks.spray)(state, actor, plan)
    return attacks.attack(state, actor, plan, firers)


def hindrance(state: State, actor: Character) -> Refusal | None:
    """Why a revealed plan can no longer be carried out. Its move has been made, unless it is a dash."""
    plan = fight_of(state).plans[actor.id]
    try:
        if plan.do == "dash":
            check(state, actor, plan)
        else:
            check_able(state, actor, plan.do)
            check_deed(state, actor, plan, actor.area)
    except Refusal as refusal:
        return refusal
    return None


def firing_with(state: State, actor: Character) -> list[Character]:
    """TL-GROUP-who: those in one area who fire one type of weapon at one target, their director first."""
    fight = fight_of(state)
    if not fight.plans[actor.id].together:
        return [actor]

    shared, due = attacks.volley(state, actor), [state.characters[id] for id in fight.due]
    group = [each for each in due if attacks.volley(state, each) == shared and not hindrance(state, each)]
    return sorted(group, key=lambda each: -arms.use_named(each, fight.plans[each.id].use).attack.total)


def act(state: State, actor: Character) -> Rule[None]:
    """Roll an action that is due. What it does to others waits in the fight's effects."""
    fight = fight_of(state)
    refusal = hindrance(state, actor)
    group = [actor] if refusal else firing_with(state, actor)
    for each in group:
        fight.due.remove(each.id)
        fight.acted.append(each.id)
    actor, plan = group[0], fight.plans[group[0].id]
    if refusal:
        yield _lost(state, actor, refusal)
    elif plan.do == "dash":
        yield from movement.dash(state, actor, plan.to or "")
    else:
        if plan.do in ATTACKS:
            yield from _open_fire(state, group, plan)
        fight.effects += yield from concerning(state, actor, attempt(state, actor, plan, len(group)))


def _lost(state: State, actor: Character, refusal: Refusal) -> Event:
    target = state.characters.get(fight_of(state).plans[actor.id].target or "")
    # TL-RULING-10
    cause = refusal.cause if target is None or is_seen(state, target) else "The target is not in view."
    return about(state, actor, getattr(refusal, "rule", "TL-RULING-10"), f"{actor.name} loses the action. {cause}")


def _open_fire(state: State, group: list[Character], plan: Plan) -> Rule[None]:
    """Whoever attacks in front of the players, or is attacked there, is hidden no longer."""
    fight = fight_of(state)
    targets = [state.characters[plan.target]] if plan.target else []
    unseen = [each for each in group + targets if not is_seen(state, each)]
    if plan.area or len(unseen) < len(group) + len(targets):
        for each in unseen:
            yield from come_into_view(state, each)
    fight.struck += [each.id for each in targets or attacks.in_the_spray(state, group[0], plan)]
    if plan.do in WITH_A_WEAPON:
        for each in group:
            loads.spend(each, arms.use_named(each, fight.plans[each.id].use))
    if len(group) > 1:
        others = ", ".join(each.name for each in group[1:])
        yield about(state, group[0], "TL-GROUP-who", f"{group[0].name} directs the fire of {others}.")


def do_quietly(state: State, actor: Character, plan: Plan) -> Rule[None]:
    if plan.do not in ("reload", "pick-up") or actor.out:
        return
    if refusal := hindrance(state, actor):
        yield _lost(state, actor, refusal)
        return
    weapon = arms.use_named(actor, plan.use).weapon
    if plan.do == "reload":
        yield about(state, actor, *loads.reload(actor, weapon))
    else:
        loads.set_load(actor, weapon, replace(loads.load_of(actor, weapon), lost=None, lies=None))
        yield about(state, actor, "TL-DISARM-arm", f"{actor.name} picks up the {weapon.name.lower()}.")


def apply_effects(state: State) -> Rule[None]:
    """TL-TURN-simultaneous: all that has been rolled takes effect together."""
    fight = fight_of(state)
    effects, fight.effects = fight.effects, []
    for effect in effects:
        victim = state.characters[effect.who]
        if effect.kind == "wounds":
            yield from wound(state, victim, effect.wounds, "TL-WOUND-record")
        elif effect.kind == "overcome":
            yield from fall_down(state, victim)
        elif effect.kind == "free":
            yield from _change_hold(state, victim, effect)
        elif effect.kind in ("drop", "break"):
            yield from _lose_weapon(state, victim, effect)
    # Poison follows all the Wounds, so that a sleeping drug still stops short of death.
    for effect in effects:
        if effect.poison:
            yield from poison.dose(state, state.characters[effect.who], effect.poison)
    # A hold that is taken as the old ones are broken still stands.
    for effect in effects:
        if effect.kind == "hold":
            yield from _change_hold(state, state.characters[effect.who], effect)


def _change_hold(state: State, captive: Character, effect: Effect) -> Rule[None]:
    captor = state.characters.get(effect.what)
    if effect.kind == "free":
        for each in state.characters.values():
            each.holding = None if each.holding == captive.id else each.holding
        yield about(state, captive, "TL-GRAPPLE-escape", f"{captive.name} is no longer held.")
    elif captor and not captor.out and captor.area == captive.area:
        captor.holding = captive.id
        yield about(state, captive, "TL-GRAPPLE-hold", f"{captor.name} has hold of {captive.name}.", "harm")


def _lose_weapon(state: State, owner: Character, effect: Effect) -> Rule[None]:
    for weapon in loads.in_hand(owner):
        if weapon.name == effect.what:
            load, name = loads.load_of(owner, weapon), weapon.name.lower()
            if effect.kind == "drop":
                loads.set_load(owner, weapon, replace(load, lost="dropped", lies=owner.area))
                yield about(state, owner, "TL-DISARM-arm", f"{owner.name} drops the {name}.", "harm")
            else:
                loads.set_load(owner, weapon, replace(load, lost="broken"))
                yield about(state, owner, "TL-DISARM-break", f"{owner.name}'s {name} is broken.", "harm")
