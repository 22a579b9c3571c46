"""A declaration in the making: its words, its odds, and the picks that would change it."""

from dataclasses import replace

from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import REFEREE
from timescoop.engine.names import capital
from timescoop.timelord.page import foresight
from timescoop.timelord.page.pickers import Pickers
from timescoop.timelord.page.questions import Draft, PlanQuery
from timescoop.timelord.page.trials import Trial, Trials
from timescoop.timelord.plans import Plan
from timescoop.timelord.rules import actions, declaring, fighting
from timescoop.timelord.rules.wording import described
from timescoop.timelord.state import State, fight_of

_UNKNOWN = "Only the referee knows the rest, as that sheet has not been shown."
_UNGUARDED = "These odds are for a target who stays put and does not defend."


def draft(state: State, seat: str, query: PlanQuery) -> Draft:
    actor = state.character(query.who)
    if seat not in (REFEREE, actor.player):
        raise IllegalMove("TL-TURN-simultaneous", f"{actor.name} is not your character.", "Pick your own.")
    fighting.need_fight(state, revealed=query.late)
    declaring.check(state, actor, Plan("rest"))
    trials = Trials(state, seat, actor, late=query.late)
    pickers = Pickers(trials)
    plan = query.plan or trials.plans.get(actor.id) or _first(trials, pickers)
    trial = trials.run(plan)
    caution = foresight.friendly_blast(trial.outlook, trial.outlook.characters[actor.id]) if trial.outlook else None
    return Draft(
        plan=plan,
        text=capital(described(state, actor, plan)),
        refusal=trial.refusal,
        warning=trial.warning or caution,
        odds=list(trial.odds),
        workings=_workings(trials, plan, trial),
        pickers=pickers.rows(plan),
    )


def _first(trials: Trials, pickers: Pickers) -> Plan:
    plans = [pick.plan for pick in pickers.deeds(Plan("wait"))]
    # A change of mind is most often of the target alone.
    was = fight_of(trials.state).plans.get(trials.actor.id) if trials.late else None
    if was and was.do in declaring.ATTACKS:
        plans.insert(0, replace(was, to=None, guard=None, parry=False, together=False))
    return next((plan for plan in plans if not trials.refusal(plan)), Plan("use", ability="Control"))


def _workings(trials: Trials, plan: Plan, trial: Trial) -> list[str]:
    if trial.outlook is None or trial.warning or plan.do in actions.QUIET or fighting.is_unrated(plan):
        return []
    actor = trial.outlook.characters[trials.actor.id]
    sums = foresight.sums(trial.outlook, actor)
    if trials.seat != REFEREE and not foresight.is_knowable(trial.outlook, actor):
        sums = [*sums[: len(trial.odds)], _UNKNOWN]
    guessed = trial.odds and plan.target and not trials.late and trials.seat != REFEREE
    return [*sums, _UNGUARDED] if guessed else sums
