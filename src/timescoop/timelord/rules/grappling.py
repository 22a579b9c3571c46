"""Taking hold, breaking free and throwing. Like attacks, these only roll, and change nothing."""

from timescoop.engine.requests import Rule
from timescoop.timelord.plans import Plan
from timescoop.timelord.rules.arms import grappling
from timescoop.timelord.rules.attacks import Effects, defence_against, hindered
from timescoop.timelord.rules.declaring import GRIP
from timescoop.timelord.rules.defence import aim_named, captors, strength
from timescoop.timelord.rules.difference import Sum, beat, difficulty_of
from timescoop.timelord.rules.health import land
from timescoop.timelord.state import Character, Effect, State

# Until the referee says otherwise.
USUAL_DIFFICULTY = 4


def grapple(state: State, attacker: Character, plan: Plan) -> Rule[Effects]:
    target = state.characters[plan.target or ""]
    against = defence_against(state, attacker, target, None, aim_named(target, plan.aim or GRIP))
    why = f"{attacker.name} to grab {target.name}"
    if not (yield from beat(grappling(attacker.sheet), against, "TL-GRAPPLE-hit", why, ("a grip", "a miss"))):
        return ()
    hit, why, words = Effect("hit", target.id), f"to hold {target.name}", ("held", "thrown off")
    held = target.out or (
        yield from beat(strength(attacker.sheet), strength(target.sheet), "TL-GRAPPLE-hold", why, words)
    )
    # TL-GRAPPLE-mutual: each hold is its own, so two may hold each other.
    return (hit, Effect("hold", target.id, what=attacker.id)) if held else (hit,)


def grip_on(state: State, captive: Character) -> Sum:
    def grip(captor: Character) -> Sum:
        muscle = () if state.house.escape_ignores_strength else strength(captor.sheet).terms
        terms = (*muscle, *grappling(captor.sheet).terms)
        return Sum(*((amount, because, "TL-GRAPPLE-escape") for amount, because, _ in terms))

    holders = captors(state, captive)
    best = max(map(grip, holders), key=lambda each: each.total)
    return best.plus(len(holders) - 1, "other captors", "TL-GRAPPLE-many")


def escape(state: State, captive: Character, plan: Plan) -> Rule[Effects]:
    effort, skilled = strength(captive.sheet), grappling(captive.sheet)
    rule = "TL-GRAPPLE-escape"
    if len(skilled.terms) > 1 and skilled.total > effort.total:
        effort, rule = skilled, "TL-GRAPPLE-skilled-escape"
    grip = hindered(state, captive, grip_on(state, captive))
    free = yield from beat(effort, grip, rule, f"{captive.name} to break free", ("free", "still held"))
    return (Effect("success", captive.id), Effect("free", captive.id)) if free else ()


def rated(state: State, actor: Character, plan: Plan) -> Sum:
    return hindered(state, actor, difficulty_of(USUAL_DIFFICULTY if plan.difficulty is None else plan.difficulty))


def wrestle(state: State, holder: Character, plan: Plan) -> Rule[Effects]:
    """The book leaves the harm to the referee. We assume that it is a punch's, and that it ends the hold."""
    victim, rule = state.characters[holder.holding or ""], "TL-GRAPPLE-wrestle"
    why, words = f"{holder.name} to throw {victim.name}", ("thrown", "still upright")
    if not (yield from beat(grappling(holder.sheet), rated(state, holder, plan), rule, why, words)):
        return ()
    harm = yield from land(state, victim, Sum((holder.sheet.strength // 2, "Wounds", rule)))
    return Effect("success", holder.id), Effect("free", victim.id), *harm
