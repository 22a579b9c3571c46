"""The odds of an action before it is rolled, found by running its rule down every branch."""

from collections.abc import Callable
from fractions import Fraction
from typing import TypeVar

from timescoop.engine.dice import SeededDice
from timescoop.engine.events import REFEREE
from timescoop.engine.odds import Chance, chance, odds_of
from timescoop.engine.requests import Rule
from timescoop.engine.run import hurry
from timescoop.timelord.page.shapes import Odds
from timescoop.timelord.plans import Plan
from timescoop.timelord.rules import actions, arms, attacks, fighting, grenades, hazards, movement, turn
from timescoop.timelord.rules.attacks import Effects
from timescoop.timelord.rules.defence import captors
from timescoop.timelord.secrets import is_open
from timescoop.timelord.state import Character, State, fight_of
from timescoop.timelord.workings import workings

T = TypeVar("T")
# For each deed, the kinds of effect whose odds are shown, each with its word.
_OUTCOMES = {
    "attack": (("hit", "hit"), ("wounds", "wound"), ("overcome", "overcome")),
    "disarm": (("hit", "hit"), ("drop", "disarm")),
    "break": (("hit", "hit"), ("break", "break")),
    "grapple": (("hit", "grab"), ("hold", "hold")),
}


def supposed(state: State, plans: dict[str, Plan]) -> State:
    """The turn as it would stand if these plans were revealed. Anyone with none stays put, and does not defend."""
    guess = state.copy()
    hurry(turn.take_places(guess, plans), SeededDice(0))
    return guess


def warning(state: State, actor: Character) -> str | None:
    """Why an action in a revealed turn is going to be lost."""
    plan = fight_of(state).plans[actor.id]
    lost = None if plan.do in ("rest", "dodge", "wait") else actions.hindrance(state, actor)
    return f"As things stand, this will be lost. {lost.cause}" if lost else None


def friendly_blast(state: State, actor: Character) -> str | None:
    """Which of its own side a grenade or shell would catch, if it landed where it is aimed."""
    plan = fight_of(state).plans[actor.id]
    if not _is_lobbed(actor, plan):
        return None
    friends = [each.name for each, _ in hazards.caught(state, plan.area or "", 0) if each.side == actor.side]
    return f"Also in the blast: {', '.join(friends)}." if friends else None


def _is_lobbed(actor: Character, plan: Plan) -> bool:
    return plan.do == "throw-back" or bool(plan.area and arms.use_named(actor, plan.use).mode == "blast")


def is_knowable(state: State, actor: Character) -> bool:
    """Whether the players have been shown every sheet that an action's odds rest on."""
    plan = fight_of(state).plans[actor.id]
    concerned = [state.characters[id] for id in (plan.target, actor.holding) if id in state.characters]
    if plan.do == "escape":
        concerned += captors(state, actor)
    elif plan.sprays:
        concerned += attacks.in_the_spray(state, actor, plan)
    return all(map(is_open, concerned))


def known_odds(state: State, actor: Character, seat: str) -> list[Odds]:
    """Anyone can judge a target's Size, so a player always has the chance to hit one that does not defend."""
    plans = fight_of(state).plans
    plan, reply = plans[actor.id], plans.get(plans[actor.id].target or "")
    if fighting.is_unrated(plan):
        return []
    if seat == REFEREE or is_knowable(state, actor):
        return odds(state, actor)
    defends = reply is not None and (reply.do in ("dodge", "grapple", "hold", "wrestle") or reply.guard == actor.id)
    return odds(state, actor)[:1] if plan.do in ("attack", "grapple") and plan.target and not defends else []


def odds(state: State, actor: Character) -> list[Odds]:
    """For an action that is yet to be rolled in a revealed turn."""
    plan = fight_of(state).plans[actor.id]
    if plan.do in actions.QUIET or actions.hindrance(state, actor):
        return []
    if plan.do == "dash":
        return [_odds("get there", lambda: movement.dash_test(state, actor, plan.to or ""), bool)]
    if _is_lobbed(actor, plan):
        return [_odds("land it there", lambda: grenades.lob(state, actor, plan), lambda landed: landed[0] == plan.area)]
    if plan.area:
        return [_spray_odds(state, actor, plan, victim) for victim in attacks.in_the_spray(state, actor, plan)]
    spread = odds_of(lambda: _attempt(state, actor))
    found = [
        (words, chance(spread, _has(kind, plan.target or actor.id)))
        for kind, words in _OUTCOMES.get(plan.do, (("success", "succeed"),))
    ]
    poisons = chance(spread, lambda effects: any(each.poison and each.who == plan.target for each in effects))
    strays = chance(spread, lambda effects: any(each.kind == "hit" and each.who != plan.target for each in effects))
    found += [(words, p) for words, p in (("poison", poisons), ("hit a friend", strays)) if p]
    return [Odds(of=words, chance=Chance.of(p)) for words, p in found]


def sums(state: State, actor: Character) -> list[str]:
    plan = fight_of(state).plans[actor.id]
    if plan.do in actions.QUIET or actions.hindrance(state, actor):
        return []
    if plan.do == "dash":
        return workings(movement.dash_test(state, actor, plan.to or ""))
    if _is_lobbed(actor, plan):
        return workings(grenades.lob(state, actor, plan))[:1]
    return workings(_attempt(state, actor))


def _attempt(state: State, actor: Character) -> Rule[Effects]:
    group = actions.firing_with(state, actor)
    return actions.attempt(state, group[0], fight_of(state).plans[group[0].id], len(group))


def _has(kind: str, who: str) -> Callable[[Effects], bool]:
    def found(effects: Effects) -> bool:
        return any(each.kind == kind and each.who == who and (kind != "wounds" or each.wounds > 0) for each in effects)

    return found


def _spray_odds(state: State, actor: Character, plan: Plan, victim: Character) -> Odds:
    return _odds(f"hit {victim.name}", lambda: attacks.spray_at(state, actor, plan, victim), _has("hit", victim.id))


def _odds(of: str, rule: Callable[[], Rule[T]], holds: Callable[[T], Fraction | int]) -> Odds:
    return Odds(of=of, chance=Chance.of(chance(odds_of(rule), holds)))
