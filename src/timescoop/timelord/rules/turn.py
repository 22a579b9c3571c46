"""An action turn: declarations are revealed, everyone moves, actions are rolled, and then it all takes effect."""

from collections.abc import Mapping

from timescoop.engine.events import Event
from timescoop.engine.requests import Rule
from timescoop.timelord.plans import Plan
from timescoop.timelord.rules import actions, clock, grenades, loads, movement
from timescoop.timelord.rules.declaring import WHOLE_TURN, destination
from timescoop.timelord.rules.ground import ground
from timescoop.timelord.rules.sight import about, is_seen
from timescoop.timelord.rules.wording import described
from timescoop.timelord.state import Character, Fight, State, fight_of

# All movement comes before the fastest reactions (TL-RULING-10).
DASHING = 1000


def reveal(state: State, plans: Mapping[str, Plan]) -> Rule[None]:
    """Begin the turn, given a legal plan for everyone who is standing."""
    text = f"Turn {fight_of(state).turn}: everyone has declared."
    yield Event("TL-TURN-simultaneous", text, {"kind": "phase"}, reveals=True)
    for id, plan in plans.items():
        yield from announce(state, state.characters[id], plan)
    yield from take_places(state, plans)


def announce(state: State, actor: Character, plan: Plan, how: str = "will", rule: str = "") -> Rule[None]:
    said = fight_of(state).said[actor.id] = described(state, actor, plan, openly=True)
    rule = rule or WHOLE_TURN.get(plan.do, "TL-OPTION-move-act" if plan.to else "TL-OPTION-act")
    yield about(state, actor, rule, f"{actor.name} {how} {said}.", "declared")


def take_places(state: State, plans: Mapping[str, Plan]) -> Rule[None]:
    """All that follows from the plans with no roll: free moves, and the order of the actions."""
    fight = fight_of(state)
    fight.revealed, fight.plans = True, dict(plans)
    fighters = [state.characters[id] for id in plans]
    fight.unseen = [each.id for each in fighters if not is_seen(state, each)]
    fight.paths = {each.id: (each.area,) for each in fighters}
    goals = {each.id: destination(state, each, plans[each.id]) for each in fighters if plans[each.id].do != "dash"}
    # Those who close in go last, so that they can meet a target who is coming their way.
    for each in sorted(fighters, key=lambda each: plans[each.id].to is None):
        if each.holding:
            yield from let_go(state, each, plans[each.id])
        goal = _meeting(state, each, plans[each.id]) or goals.get(each.id, each.area)
        if goal != each.area:
            yield from movement.walk(state, each, movement.way_to(state, each, goal)[1])
    fight.due = [id for id, plan in plans.items() if plan.do not in actions.QUIET]
    fight.speeds = {each.id: speed(each, plans[each.id]) for each in fighters}
    set_pace(fight)


def _meeting(state: State, actor: Character, plan: Plan) -> str | None:
    """Where a close attack meets a target who has come nearer. One who has gone any other way is not chased."""
    path = fight_of(state).paths.get(plan.target or "", ())
    if plan.to or len(path) < 2:
        return None
    ranges = ground(state).ranges(actor.area)
    nearer = path[0] in ranges and ranges[path[-1]] < ranges[path[0]]
    return destination(state, actor, plan) if nearer else None


def let_go(state: State, actor: Character, plan: Plan) -> Rule[None]:
    if actor.holding and plan.do not in ("hold", "wrestle", "escape"):
        actor.holding = None
        yield about(state, actor, "TL-GRAPPLE-wrestle", f"{actor.name} lets go.")


def speed(actor: Character, plan: Plan) -> int:
    """TL-SPECIAL-fast-reactions. They are no help to one who fires with a group."""
    if plan.do == "dash":
        return DASHING
    return 0 if plan.together else actor.sheet.special("Fast Reactions")


def set_pace(fight: Fight) -> None:
    fight.due.sort(key=fight.speeds.__getitem__, reverse=True)
    fight.pace = fight.speeds[fight.due[0]] if fight.due else 0


def up_next(state: State) -> list[str]:
    """Those who may roll now, in any order."""
    fight = fight_of(state)
    return [id for id in fight.due if fight.speeds[id] == fight.pace]


def resolve(state: State, actor: Character) -> Rule[None]:
    yield from actions.act(state, actor)
    yield from move_on(state)


def move_on(state: State) -> Rule[None]:
    """Once the quick have all rolled, what they did takes effect before any reply."""
    fight = fight_of(state)
    if fight.pace and not up_next(state):
        yield from actions.apply_effects(state)
        for fallen in [state.characters[id] for id in fight.due if state.characters[id].out]:
            fight.due.remove(fallen.id)
            text = f"{fallen.name} was too slow, and loses the action."
            yield about(state, fallen, "TL-SPECIAL-fast-reactions", text)
        set_pace(fight)


def resolve_rest(state: State) -> Rule[None]:
    while due := fight_of(state).due:
        yield from resolve(state, state.characters[due[0]])


def end_turn(state: State) -> Rule[None]:
    fight = fight_of(state)
    for id, plan in fight.plans.items():
        if plan.use and plan.do in actions.QUIET:
            yield from actions.do_quietly(state, state.characters[id], plan)
    yield from _go_off(state, fight.turn)
    yield from clock.end_action_turn(state)
    state.fight = Fight(fight.turn + 1, last=fight.plans, grenades=fight.grenades)
    yield Event("TL-TURN-kinds", f"Turn {fight.turn + 1}", {"kind": "turn"})


def _go_off(state: State, turn: int) -> Rule[None]:
    """The grenades that are due by this turn, and then everything that is waiting to take effect."""
    fight = fight_of(state)
    for live in [each for each in fight.grenades if each.turn <= turn]:
        fight.grenades.remove(live)
        fight.effects += yield from grenades.burst(state, live)
    yield from actions.apply_effects(state)


def end_fight(state: State) -> Rule[None]:
    """What has been rolled still counts, and a live grenade still goes off."""
    yield from _go_off(state, fight_of(state).turn + 1)
    state.fight = None
    for each in state.here():
        loads.tidy_up(each)
    yield Event("TL-WAKE-after-fight", "The fight is over.", {"kind": "turn"})


def sides_left(state: State) -> set[str]:
    """Those with someone who is awake and free."""
    standing = state.standing()
    held = {each.holding for each in standing}
    return {each.side for each in standing if each.side != "bystanders" and each.id not in held}
