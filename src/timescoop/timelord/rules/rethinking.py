"""Changes of mind, once a turn has been revealed."""

from timescoop.engine.errors import IllegalMove
from timescoop.engine.requests import Rule
from timescoop.timelord import moves
from timescoop.timelord.plans import Plan
from timescoop.timelord.rules import actions, turn
from timescoop.timelord.rules.declaring import ATTACKS, check_deed
from timescoop.timelord.rules.fighting import need_fight, own_plan
from timescoop.timelord.state import Character, State, fight_of
from timescoop.timelord.tactics import is_workable


def attacks_on(state: State, target: Character) -> int:
    return len(_attackers(state, target))


def _attackers(state: State, target: Character) -> list[str]:
    """Those that it knows of."""
    fight = fight_of(state)
    known = [id for id in fight.plans if id not in fight.unseen and id != target.id]
    return [id for id in known if _threatens(fight.plans[id], target)]


def _threatens(plan: Plan, target: Character) -> bool:
    sprayed = plan.area == target.area and plan.sprays
    return plan.do in ATTACKS and (plan.target == target.id or sprayed)


def may_change(state: State, actor: Character) -> bool:
    """TL-RULING-7: until one's own action is resolved. A dodge is, once it has been relied on."""
    fight = fight_of(state)
    plan = fight.plans.get(actor.id)
    if not fight.revealed or plan is None or actor.out or actor.id in (*fight.acted, *fight.late):
        return False
    # Taking back the move would slip a hold that has already been won.
    moved = len(fight.paths.get(actor.id, ())) > 1
    if moved and any(each.kind == "hold" and each.who == actor.id for each in fight.effects):
        return False
    return plan.do != "escape" and not (plan.do == "dodge" and actor.id in fight.struck)


def may_dodge(state: State, actor: Character) -> bool:
    fight = fight_of(state)
    if not may_change(state, actor) or fight.plans[actor.id].do not in ATTACKS or actor.id in fight.struck:
        return False
    coming = [id for id in _attackers(state, actor) if id in fight.due]
    return len(coming) > 1 and is_workable(state, actor, Plan("dodge"))


def think_again(state: State, seat: str, actor: Character, plan: Plan) -> Plan:
    """Put a new plan in place of a revealed one, back where the actor began the turn."""
    fight = need_fight(state, revealed=True)
    if plan.do == "dodge" and not may_dodge(state, actor):
        cause = (
            f"{actor.name} can dodge late only instead of attacking, when facing two or more attacks not yet rolled."
        )
        raise IllegalMove("TL-OPTION-late-dodge", cause, "Keep to the plan.")
    if not may_change(state, actor):
        raise IllegalMove(
            "TL-OPTION-change", f"It is too late for {actor.name} to think again.", "Wait for the next turn."
        )
    if plan.to or plan.guard or plan.together or plan.do in ("rest", "dash", "wait", "escape"):
        cause = "A change of mind is one action, alone, with no move and no guard."
        raise IllegalMove("TL-OPTION-change", cause, "Choose just an action.")
    actor.area = fight.paths.get(actor.id, (actor.area,))[0]
    actor.cover = fight.left_cover.pop(actor.id, actor.cover)
    fight.paths[actor.id] = (actor.area,)
    if plan.do != "dodge":
        fight.late.append(actor.id)
    plan = fight.plans[actor.id] = own_plan(state, seat, actor, plan)
    check_deed(state, actor, plan, actor.area)
    fight.due = [id for id in fight.due if id != actor.id]
    if plan.do == "dodge":
        fight.acted.append(actor.id)
    elif plan.do not in actions.QUIET:
        fight.due.append(actor.id)
    # Second thoughts come too late for Fast Reactions.
    fight.speeds[actor.id] = 0
    return plan


def change(state: State, seat: str, move: moves.Change) -> Rule[None]:
    actor = state.character(move.who)
    plan = think_again(state, seat, actor, move.plan)
    rule = "TL-OPTION-late-dodge" if plan.do == "dodge" else "TL-OPTION-change"
    yield from turn.announce(state, actor, plan, "thinks again, and will", rule)
    yield from turn.let_go(state, actor, plan)
