"""Whether a plan may be declared, and whether it can still be carried out when its moment comes."""

from dataclasses import replace

from timescoop.engine.errors import IllegalMove
from timescoop.engine.names import plural
from timescoop.timelord.plans import Plan
from timescoop.timelord.rules import abilities, arms, loads, movement
from timescoop.timelord.rules.defence import aim_named, captors
from timescoop.timelord.rules.ground import ground, is_crowded
from timescoop.timelord.rules.health import need_awake
from timescoop.timelord.rules.sight import is_seen
from timescoop.timelord.state import Character, State

# TL-TURN-one-action: a plan has one deed. These three leave no room for a free move or a guard.
WHOLE_TURN = {"rest": "TL-OPTION-rest", "dodge": "TL-OPTION-dodge", "dash": "TL-OPTION-dash"}
WITH_A_WEAPON = ("attack", "disarm", "break")
ATTACKS = (*WITH_A_WEAPON, "grapple")
GRIP = "chest and arms"
_BY_HAND = {"grapple": "TL-GRAPPLE-hit", "throw-back": "TL-GRENADE-delay"}
# The fields of a Plan that each deed must have, and those that it may.
_NEEDS = {
    "dash": ("to",),
    "attack": ("use",),
    "disarm": ("use", "target"),
    "break": ("use", "target"),
    "grapple": ("target",),
    "reload": ("use",),
    "pick-up": ("use",),
    "throw-back": ("area",),
    "use": ("ability",),
}
_TAKES = {
    "attack": ("target", "area", "aim", "together", "behind"),
    "disarm": ("behind",),
    "break": ("behind",),
    "grapple": ("aim", "behind"),
    "wrestle": ("difficulty",),
    "use": ("why", "difficulty"),
}


def settled(state: State, actor: Character, plan: Plan) -> Plan:
    """The plan with proper ids for its names, once it has been checked."""
    takes = {"do", *_NEEDS.get(plan.do, ()), *_TAKES.get(plan.do, ())}
    takes |= set() if plan.do in WHOLE_TURN else {"to", "guard", "parry"}
    rule, blank = WHOLE_TURN.get(plan.do, "TL-TURN-one-action"), Plan(plan.do)
    given = [name for name in Plan.__slots__ if getattr(plan, name) != getattr(blank, name)]
    if extra := next((name for name in given if name not in takes), None):
        raise IllegalMove(rule, f"A plan to {plan.do} has no room for '{extra}'.", "Leave it out.")
    if missing := next((name for name in _NEEDS.get(plan.do, ()) if getattr(plan, name) is None), None):
        raise IllegalMove(rule, f"A plan to {plan.do} needs '{missing}'.", "Choose one.")
    target, areas = plan.target and state.character(plan.target), ground(state)
    plan = replace(
        plan,
        use=plan.use and arms.use_named(actor, plan.use).id,
        target=target.id if target else None,
        aim=aim_named(target, plan.aim).name if target and plan.aim else None,
        area=plan.area and areas.area(plan.area),
        to=plan.to and areas.area(plan.to),
        guard=plan.guard and state.character(plan.guard).id,
        ability=plan.ability and abilities.ability_named(plan.ability, [actor])[0],
    )
    check(state, actor, plan)
    return plan


def check(state: State, actor: Character, plan: Plan, *, sure: bool = False) -> None:
    """With `sure`, it must work if nobody else moves. Otherwise it may count on others to come or go."""
    check_able(state, actor, plan.do, stirs=bool(plan.to or plan.guard))
    if plan.do in ("hold", "wrestle") and plan.to:
        raise IllegalMove("TL-GRAPPLE-wrestle", f"{actor.name} cannot move and keep hold.", "Do one or the other.")
    if plan.do == "dodge" and actor.contorted:
        raise IllegalMove("TL-SPECIAL-contortionism", f"{actor.name} cannot dodge while contorted.", "Unfold first.")
    if plan.guard and (plan.guard == actor.id or plan.guard not in state.characters):
        raise IllegalMove("TL-DEFENCE-evade", f"{actor.name} has no such opponent.", "Guard against someone else.")
    if plan.to or plan.do == "dash":
        _check_move(state, actor, plan, plan.to or "")
    check_deed(state, actor, plan, destination(state, actor, plan), sure=sure)


def check_able(state: State, actor: Character, deed: str, *, stirs: bool = False) -> None:
    """Whether the actor is awake, and free enough for the deed. One who `stirs` would move or guard as well."""
    need_awake(actor)
    if actor.scene != state.scene:
        raise IllegalMove("TL-WOUND-falls", f"{actor.name} is not in this scene.", "Pick someone else.")
    held = captors(state, actor)
    if held and (stirs or deed not in ("escape", "rest", "hold")):
        raise IllegalMove("TL-GRAPPLE-escape", f"{actor.name} is held by {held[0].name}.", "Try to break free.")
    if deed == "escape" and not held:
        raise IllegalMove("TL-GRAPPLE-escape", f"Nobody is holding {actor.name}.", "Do something else.")
    if deed in ("hold", "wrestle") and not actor.holding:
        raise IllegalMove("TL-GRAPPLE-wrestle", f"{actor.name} is holding nobody.", "Do something else.")


def _check_move(state: State, actor: Character, plan: Plan, to: str) -> None:
    cost, route = movement.way_to(state, actor, to)
    if plan.do == "dash" and not route:
        raise IllegalMove("TL-MOVE-dash", f"{actor.name} is there already.", "Pick another area.")
    if plan.do != "dash" and not movement.is_free(state, actor, cost, route):
        cause = f"The way to {ground(state).label(to)} costs {cost}, which would take {actor.name}'s whole turn."
        raise IllegalMove("TL-OPTION-move-act", cause, "Dash there, or go less far.")


def is_close(actor: Character, plan: Plan) -> bool:
    if plan.do not in WITH_A_WEAPON:
        return plan.do == "grapple"
    use = arms.uses(actor.sheet).get(plan.use or "")
    return use is not None and use.range is None


def destination(state: State, actor: Character, plan: Plan) -> str:
    """Where the plan takes the actor. A close attack that names no area closes in, if that takes no roll."""
    if plan.to:
        return plan.to
    target = state.characters.get(plan.target or "")
    if target and target.area != actor.area and target.scene == state.scene and is_close(actor, plan):
        return target.area if movement.can_close(state, actor, target.area) else actor.area
    return actor.area


def check_deed(state: State, actor: Character, plan: Plan, at: str, *, sure: bool = True) -> None:
    """The deed alone, done in the area `at`."""
    if plan.do in _BY_HAND and not actor.sheet.hands:
        raise IllegalMove(_BY_HAND[plan.do], f"{actor.name} has no hands.", "Do something else.")
    if plan.do in ATTACKS:
        _check_attack(state, actor, plan, at, sure)
    elif plan.do == "reload":
        weapon = arms.use_named(actor, plan.use).weapon
        if not loads.can_reload(actor, weapon):
            raise IllegalMove(
                "TL-RELOAD-magazine", f"The {weapon.name.lower()} needs no loading.", "Do something else."
            )
    elif plan.do == "pick-up":
        weapon = arms.use_named(actor, plan.use).weapon
        load = loads.load_of(actor, weapon)
        if load.lost != "dropped" or load.lies not in (at, None):
            raise IllegalMove("TL-DISARM-arm", f"The {weapon.name.lower()} is not lying there.", "Go to where it fell.")
    elif plan.do == "throw-back":
        if not state.fight or all(each.area != at or each.turn > state.fight.turn for each in state.fight.grenades):
            raise IllegalMove(
                "TL-GRENADE-delay", f"There is no grenade at {actor.name}'s feet.", "Go to where it lies."
            )
        _check_range(state, actor, at, plan.area, arms.THROW_RANGE, "TL-GRENADE-throw")
    elif plan.do == "use":
        abilities.total(state, actor, plan.ability or "")


def _check_attack(state: State, actor: Character, plan: Plan, at: str, sure: bool) -> None:
    use = None if plan.do == "grapple" else arms.use_named(actor, plan.use)
    if use:
        _check_weapon(state, actor, plan, use, at, sure)
        if use.at_area:
            _check_range(state, actor, at, plan.area, use.range or 0, use.rule)
            return
    target = state.characters.get(plan.target or "")
    if target is None or target is actor or target.dead or target.scene != state.scene or plan.area:
        raise IllegalMove("TL-ATTACK-hit", f"{actor.name} has nobody to attack.", "Pick someone else in the scene.")
    if actor.player and not is_seen(state, target):
        raise IllegalMove("TL-ATTACK-hit", f"{actor.name} cannot see the target.", "Pick someone in view.")
    aim = aim_named(target, plan.aim) if plan.aim else None
    if plan.do == "grapple" and aim and aim.size < aim_named(target, GRIP).size:
        raise IllegalMove("TL-GRAPPLE-hit", f"The {aim.name} is too much to get hold of.", f"Go for the {GRIP}.")
    if use and use.range is not None:
        _check_range(state, actor, at, sighted_at(state, actor, target, at), use.range, "TL-RULING-17")
    elif sure and target.area != at:
        raise IllegalMove(
            "TL-ATTACK-close", f"{target.name} is out of {actor.name}'s reach.", "Get into the same area."
        )


def _check_weapon(state: State, actor: Character, plan: Plan, use: arms.Use, at: str, sure: bool) -> None:
    if why := loads.unready(actor, use):
        fix = "Reload it." if loads.can_reload(actor, use.weapon) else "Use another."
        raise IllegalMove(use.rule, f"{actor.name}'s {use.weapon.name.lower()} {why}.", fix)
    if use.at_area and (plan.do != "attack" or plan.target or plan.together):
        raise IllegalMove(use.rule, f"{use.label} is for an area, and not for one target.", "Name just an area.")
    if plan.together and use.range is None:
        raise IllegalMove("TL-GROUP-who", "Only ranged weapons can be fired as a group.", "Attack alone.")
    if sure and not use.fits_a_crowd and is_crowded(state, at):
        rule, fix = ("TL-CROWD-close", "Use a short weapon.") if use.range is None else ("TL-CROWD-ranged", "Move out.")
        raise IllegalMove(rule, f"It is too crowded for {actor.name}'s {use.weapon.name.lower()}.", fix)


def _check_range(state: State, actor: Character, at: str, area: str | None, most: int, rule: str) -> None:
    if area is None:
        raise IllegalMove(rule, f"{actor.name} has named no area to aim at.", "Choose one.")
    distance = ground(state).ranges(at).get(area)
    if distance is None or distance > most:
        away = "walled off" if distance is None else f"{plural(distance, 'area')} away"
        raise IllegalMove(rule, f"The target is {away}, and {actor.name}'s range is {most}.", "Get closer.")


def sighted_at(state: State, shooter: Character, target: Character, at: str) -> str:
    """Where the target is shot at: where it ends the turn, or for a snapshot, the nearest it came (TL-SHOT-snap)."""
    if not state.fight or shooter.id not in state.fight.late:
        return target.area
    ranges = ground(state).ranges(at)
    passed = [area for area in reversed(state.fight.paths.get(target.id, ())) if area in ranges]
    return min(passed, key=ranges.__getitem__, default=target.area)
