"""What each seat is waited on for, with enough moves to play by. Any other legal move is accepted too."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from timescoop.campaign import refereeing
from timescoop.campaign.moves import RollIt
from timescoop.engine.decisions import Decision, Group, Menu, Option
from timescoop.engine.events import REFEREE
from timescoop.engine.names import capital
from timescoop.timelord import moves
from timescoop.timelord.plans import Plan
from timescoop.timelord.rules import arms, fighting, loads, rethinking, turn
from timescoop.timelord.rules.defence import captors
from timescoop.timelord.rules.ground import ground
from timescoop.timelord.rules.wording import described
from timescoop.timelord.state import Character, State
from timescoop.timelord.tactics import Tactics, is_workable
from timescoop.timelord.times import A_DAY, A_WEEK, AN_HOUR, span


def deeds(state: State, actor: Character) -> Iterator[tuple[str, Plan]]:
    """Each kind of thing that it might do, with a label. A target, an area or an ability may have to be added."""
    if captors(state, actor):
        yield "Break free", Plan("escape")
    if actor.holding:
        yield "Keep hold", Plan("hold")
    if not captors(state, actor):
        if actor.holding:
            yield "Throw down", Plan("wrestle")
        yield from _free_deeds(state, actor)
    yield "Rest", Plan("rest")


def _free_deeds(state: State, actor: Character) -> Iterator[tuple[str, Plan]]:
    uses = arms.uses(actor.sheet)
    yield from ((use.label, Plan("attack", id)) for id, use in uses.items())
    for id, use in uses.items():
        if use.is_usual and loads.can_reload(actor, use.weapon):
            yield f"Load the {use.weapon.name.lower()}", Plan("reload", id)
        if use.is_usual and loads.load_of(actor, use.weapon).lost == "dropped":
            yield f"Pick up the {use.weapon.name.lower()}", Plan("pick-up", id)
    if actor.sheet.hands:
        if state.fight and any(each.turn <= state.fight.turn for each in state.fight.grenades):
            yield "Throw the grenade back", Plan("throw-back")
        yield "Grapple", Plan("grapple")
    yield from (("Dodge", Plan("dodge")), ("Dash", Plan("dash")))
    yield from (("Move or wait", Plan("wait")), ("Try an ability", Plan("use")))


def blank_in(actor: Character, plan: Plan) -> str | None:
    """The field that says what the deed is directed at."""
    if plan.do in ("attack", "disarm", "break"):
        use = arms.uses(actor.sheet).get(plan.use or "")
        return "area" if use and use.at_area else "target"
    return {"grapple": "target", "throw-back": "area", "dash": "to", "use": "ability"}.get(plan.do)


def filled(plan: Plan, blank: str, value: Any) -> Plan:
    return replace(plan, **{blank: value})


def _declarations(state: State, actor: Character) -> Menu:
    def option(plan: Plan) -> Option:
        return Option(capital(described(state, actor, plan)), moves.Declare(who=actor.id, plan=plan))

    yield option(Tactics().default(state, actor))
    areas = list(ground(state).areas)
    fillings = {"target": [each.id for each in state.standing()], "area": areas, "to": areas, "ability": ["Control"]}
    for _, deed in deeds(state, actor):
        blank = blank_in(actor, deed)
        plans = [filled(deed, blank, value) for value in fillings[blank]] if blank else [deed]
        yield from (option(plan) for plan in plans if is_workable(state, actor, plan))


def awaited(state: State, seat: str) -> refereeing.Awaited:
    """What a seat has to do for the characters that it runs, each in words."""
    found: refereeing.Awaited = []
    for id, call in state.calls.items():
        character = state.characters[id]
        if not call.done and seat in (REFEREE, state.runner(id)):
            text = f"Roll {call.ability} for {character.name}."
            found.append((text, Option(text, RollIt(who=id))))
    fight = state.fight
    if fight is None:
        return found
    due = [state.characters[id] for id in turn.up_next(state)] if fight.revealed else fighting.declarers(state)
    for each in due:
        if seat not in (REFEREE, state.runner(each.id)):
            continue
        if not fight.revealed and each.id not in fight.declared:
            text = f"Declare turn {fight.turn} for {each.name}."
            found.append((text, Group(text, partial(_declarations, state, each))))
        elif fight.revealed and (seat == REFEREE or not fighting.is_unrated(fight.plans[each.id])):
            text = f"Roll for {each.name}."
            found.append((text, Option(text, moves.Resolve(who=each.id))))
    return found


def decision(state: State, seat: str) -> Decision | None:
    return refereeing.decision(seat, partial(awaited, state, seat), partial(_running, state))


def _running(state: State) -> Iterator[Option]:
    if state.fight:
        if not state.fight.revealed:
            yield Option("Reveal the turn now", moves.Go(now=True))
        yield Option("Roll the rest of the turn", moves.ResolveAll())
        yield Option("End the fight", moves.EndFight())
        return
    yield from (Option(f"Let {span(turns)} pass", moves.Pass(turns=turns)) for turns in (1, AN_HOUR, A_DAY, A_WEEK))
    if state.standing():
        yield Option("Start a fight", moves.StartFight())
    yield from (
        Option(f"Go to {each.name}", moves.Enter(scene=id)) for id, each in state.scenes.items() if id != state.scene
    )


def interjections(state: State, seat: str) -> list[Option]:
    """The one late change that needs no more said."""
    if seat == REFEREE or not (state.fight and state.fight.revealed):
        return []
    own = [each for each in state.standing() if each.player == seat and rethinking.may_dodge(state, each)]
    return [Option(f"{each.name} dodges instead", moves.Change(who=each.id, plan=Plan("dodge"))) for each in own]
