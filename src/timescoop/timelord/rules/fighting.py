"""The moves that run a fight."""

from dataclasses import replace

from timescoop.engine.altering import rolled_by
from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import REFEREE, Event
from timescoop.engine.requests import Rule
from timescoop.timelord import moves, secrets
from timescoop.timelord.plans import Plan
from timescoop.timelord.rules import turn
from timescoop.timelord.rules.declaring import settled
from timescoop.timelord.rules.sight import about
from timescoop.timelord.rules.treatment import is_treatment
from timescoop.timelord.rules.wording import described
from timescoop.timelord.state import Character, Fight, State, fight_of
from timescoop.timelord.tactics import Tactics, is_workable

RATED = ("use", "wrestle")


def need_fight(state: State, *, revealed: bool | None = None) -> Fight:
    fight = state.fight
    if fight is None:
        raise IllegalMove("TL-TURN-kinds", "There is no fight.", "The referee can start one.")
    if revealed is not None and fight.revealed != revealed:
        cause = "The turn is already under way." if fight.revealed else "The turn is still being declared."
        raise IllegalMove("TL-TURN-simultaneous", cause, "Look again.")
    return fight


def declarers(state: State) -> list[Character]:
    return [each for each in state.standing() if each.id not in fight_of(state).surprised]


def defaults(state: State, seat: str = REFEREE) -> dict[str, Plan]:
    """The plans of those that a seat plays, if the turn began now. A player's rest only on what that player knows."""
    fight, tactics, plans = fight_of(state), Tactics(), {}
    for each in [each for each in declarers(state) if seat in (REFEREE, each.player)]:
        plan = fight.plans.get(each.id)
        if plan is None or not is_workable(state, each, plan, sure=False):
            known = secrets.view(state, each.player) if each.player else state
            plan = (Tactics() if each.player else tactics).default(known, known.characters[each.id])
        plans[each.id] = plan
    return plans


def start(state: State, seat: str, move: moves.StartFight) -> Rule[None]:
    if state.fight:
        raise IllegalMove("TL-TURN-kinds", "A fight is already going on.", "End it first.")
    if not state.standing():
        raise IllegalMove("TL-TURN-kinds", "There is nobody in the scene to fight.", "Bring someone in.")
    surprised = state.several(move.surprised)
    state.fight = Fight(surprised=[each.id for each in surprised])
    state.calls = {id: call for id, call in state.calls.items() if not (call.done or is_treatment(call))}
    for each in state.here():
        each.resting, each.rested = False, 0
    yield Event("TL-TURN-kinds", "A fight begins: turn 1", {"kind": "turn"})
    for each in surprised:
        yield about(state, each, "TL-RULING-8", f"{each.name} is taken by surprise.")


def end(state: State, seat: str, move: moves.EndFight) -> Rule[None]:
    need_fight(state)
    return turn.end_fight(state)


def own_plan(state: State, seat: str, actor: Character, plan: Plan) -> Plan:
    """The difficulty is the referee's, and a player may only repeat last turn's."""
    last = fight_of(state).last.get(actor.id)
    repeats = last and (last.ability, last.why, last.difficulty) == (plan.ability, plan.why, plan.difficulty)
    if seat != REFEREE and not repeats:
        plan = replace(plan, difficulty=None)
    if actor.id in fight_of(state).surprised:
        raise IllegalMove("TL-RULING-8", f"{actor.name} is taken by surprise.", "Wait for the next turn.")
    return settled(state, actor, plan)


def declare(state: State, seat: str, move: moves.Declare) -> Rule[None]:
    fight, actor = need_fight(state, revealed=False), state.character(move.who)
    plan = fight.plans[actor.id] = own_plan(state, seat, actor, move.plan)
    if actor.id not in fight.declared:
        fight.declared.append(actor.id)
    text = f"In secret: {actor.name} means to {described(state, actor, plan, openly=bool(actor.player))}."
    yield Event("TL-TURN-simultaneous", text, {"kind": "secret"}, seen_by=(actor.player,) if actor.player else ())


def go(state: State, seat: str, move: moves.Go) -> Rule[None]:
    need_fight(state, revealed=False).ready = True
    if move.now:
        yield from begin_turn(state)


def is_all_declared(state: State) -> bool:
    fight = state.fight
    if fight is None or fight.revealed or not fight.ready:
        return False
    return all(each.id in fight.declared or state.runner(each.id) == REFEREE for each in declarers(state))


def begin_turn(state: State) -> Rule[None]:
    return turn.reveal(state, defaults(state))


def is_unrated(plan: Plan) -> bool:
    return plan.do in RATED and plan.difficulty is None


def resolve(state: State, seat: str, move: moves.Resolve) -> Rule[None]:
    """The last roll ends the turn, unless it is a dash: someone may yet take a snapshot at the runner."""
    fight, actor = need_fight(state, revealed=True), state.character(move.who)
    if actor.id not in fight.due:
        raise IllegalMove("TL-TURN-one-action", f"{actor.name} has nothing left to roll.", "Wait for the next turn.")
    if actor.id not in turn.up_next(state):
        raise IllegalMove("TL-SPECIAL-fast-reactions", f"Others act before {actor.name}.", "Wait for them.")
    plan = fight.plans[actor.id]
    if seat != REFEREE and is_unrated(plan):
        raise IllegalMove("TL-TEST-difficulty", "The referee has yet to set the difficulty.", "Wait for that.")
    yield from turn.resolve(state, actor)
    if not fight.due and plan.do != "dash":
        yield from rolled_by(REFEREE, turn.end_turn(state))


def resolve_all(state: State, seat: str, move: moves.ResolveAll) -> Rule[None]:
    if not need_fight(state).revealed:
        yield from begin_turn(state)
    yield from turn.resolve_rest(state)
    yield from turn.end_turn(state)


def rate(state: State, seat: str, move: moves.Rate) -> Rule[None]:
    fight, actor = need_fight(state), state.character(move.who)
    plan = fight.plans.get(actor.id)
    if plan is None or plan.do not in RATED or actor.id in fight.acted:
        raise IllegalMove(
            "TL-TEST-difficulty", f"{actor.name} is trying nothing that needs a difficulty.", "Look again."
        )
    fight.plans[actor.id] = replace(plan, difficulty=move.difficulty)
    if fight.revealed:
        yield about(state, actor, "TL-TEST-difficulty", f"The difficulty for {actor.name} is {move.difficulty}.")
