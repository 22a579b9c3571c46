"""Making a campaign fit together again, after any move or ruling."""

from dataclasses import replace

from timescoop.engine.requests import Rule
from timescoop.timelord.rules.arrivals import put_in
from timescoop.timelord.rules.ground import ground, ground_in
from timescoop.timelord.rules.health import die_of_wounds, is_serious, wounds_of
from timescoop.timelord.rules.sight import uncover
from timescoop.timelord.rules.treatment import is_treatment
from timescoop.timelord.state import Fight, State


def keep_on_the_map(state: State) -> None:
    for each in state.characters.values():
        if each.scene not in state.scenes:
            each.scene, each.area = None, ""
        elif each.scene and each.area not in ground_in(state.scenes[each.scene]).areas:
            put_in(state, each, each.scene)
        if each.player and each.scene == state.scene:
            uncover(state, each.area)


def tidy(state: State) -> Rule[None]:
    """The referee may have changed or taken away anything."""
    keep_on_the_map(state)
    for each in state.characters.values():
        if not (state.fight and state.fight.revealed):
            yield from die_of_wounds(state, each)
            each.fell = False
        # A new sheet or house rule may have made the Wounds light.
        if each.bleeding is not None and not is_serious(state, each):
            each.bleeding = None
    for each in state.characters.values():
        held = state.characters.get(each.holding or "")
        if each.out or held is None or held.dead or (held.scene, held.area) != (each.scene, each.area):
            each.holding = None
    _tidy_calls(state)
    if state.fight:
        _tidy_fight(state, state.fight)


def _tidy_calls(state: State) -> None:
    for id, call in list(state.calls.items()):
        roller = state.characters.get(id)
        patient = state.characters.get(call.sequel.subject) if call.sequel and is_treatment(call) else roller
        if roller is None or patient is None:
            del state.calls[id]
        elif call.done:
            continue
        elif roller.out or patient.dead or patient.regenerating:
            del state.calls[id]
        elif is_treatment(call):
            # It is rolled against the Wounds as they now stand.
            state.calls[id] = replace(call, difficulty=wounds_of(patient).terms)


def _tidy_fight(state: State, fight: Fight) -> None:
    here, areas = {each.id: each for each in state.here()}, ground(state).areas
    for ids in (fight.declared, fight.due, fight.acted, fight.late, fight.struck, fight.unseen, fight.surprised):
        ids[:] = [id for id in ids if id in here]
    fight.plans = {id: plan for id, plan in fight.plans.items() if id in here}
    fight.last = {id: plan for id, plan in fight.last.items() if id in here}
    fight.speeds = {id: speed for id, speed in fight.speeds.items() if id in here}
    fight.said = {id: text for id, text in fight.said.items() if id in here}
    fight.paths = {id: path for id, path in fight.paths.items() if id in here and all(area in areas for area in path)}
    fight.left_cover = {id: part for id, part in fight.left_cover.items() if len(fight.paths.get(id, ())) > 1}
    fight.effects = [each for each in fight.effects if each.who in here]
    fight.grenades = [each for each in fight.grenades if each.area in areas]
