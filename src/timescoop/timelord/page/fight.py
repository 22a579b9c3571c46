"""A fight, as one seat's page draws it."""

from timescoop.engine.events import REFEREE
from timescoop.engine.names import capital
from timescoop.timelord.page import foresight, shapes
from timescoop.timelord.plans import Plan
from timescoop.timelord.rules import fighting, rethinking, turn
from timescoop.timelord.rules.wording import described
from timescoop.timelord.state import Character, State, fight_of


def fight_view(state: State, seat: str) -> shapes.FightView:
    fight = fight_of(state)
    plans = fight.plans if fight.revealed else fighting.defaults(state, seat)
    outlook = state if fight.revealed else foresight.supposed(state, plans)
    fighters = [each for each in state.characters.values() if each.scene == state.scene]
    if fight.revealed:
        fighters.sort(key=lambda each: -fight.speeds[each.id] if each.id in (*fight.due, *fight.acted) else 1)
    return shapes.FightView(
        turn=fight.turn,
        stage="resolving" if fight.revealed else "declaring",
        ready=fight.ready,
        decided=len(turn.sides_left(state)) < 2,
        fighters=[_fighter(state, outlook, seat, each, plans.get(each.id)) for each in fighters],
        grenades=[shapes.GrenadeView(name=each.name, area=each.area) for each in fight.grenades],
    )


def _fighter(state: State, outlook: State, seat: str, character: Character, plan: Plan | None) -> shapes.FighterView:
    fight, id = fight_of(state), character.id
    mine = seat in (REFEREE, character.player)
    actor = outlook.characters[id]
    weighed = mine and id in fight_of(outlook).due
    text = fight.said.get(id) if fight.revealed or plan is None else described(state, character, plan)
    if id in fight.surprised and not character.out:
        text = text or "taken by surprise"
    return shapes.FighterView(
        id=id,
        state=_progress(state, character),
        plan=plan,
        text=text and capital(text),
        odds=foresight.known_odds(outlook, actor, seat) if weighed else [],
        warning=foresight.warning(outlook, actor) if weighed else None,
        unrated=plan is not None and id not in fight.acted and fighting.is_unrated(plan),
        may_change=mine and rethinking.may_change(state, character),
        may_dodge=mine and rethinking.may_dodge(state, character),
        attacks=rethinking.attacks_on(outlook, actor),
    )


def _progress(state: State, character: Character) -> shapes.Progress:
    fight, id = fight_of(state), character.id
    if id in fight.due:
        return "due" if id in turn.up_next(state) else "waiting"
    if character.out:
        return "out"
    if fight.revealed or id in fight.surprised:
        return "done" if id in fight.acted else "idle"
    return "declared" if id in fight.declared else "undeclared"
