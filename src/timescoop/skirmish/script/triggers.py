"""Fire a scenario's triggers, in the order written, and keep its clocks."""

from timescoop.engine.events import Event
from timescoop.engine.records import replace
from timescoop.engine.requests import Pick, Roll, Rule, choose, total
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.schema.script import ABOUT_A_MODEL, Occasion, Result, TriggerSpec
from timescoop.skirmish.script.conditions import clock, fits, fitting, hold
from timescoop.skirmish.script.consequences import carry_out


def fire(state: State, on: Occasion, side: str = "", model: str = "") -> Rule[None]:
    for number, trigger in enumerate(state.battle.scenario.triggers):
        if trigger.on == on and trigger.side in (None, side):
            yield from _fire(state, trigger, f"trigger:{number}", model if on in ABOUT_A_MODEL else "")


def tick(state: State) -> Rule[None]:
    for spec in state.battle.clocks.values():
        if spec.counts_down and (value := clock(state, spec.id)):
            state.plot = state.plot.setting(spec.id, value - 1)
            yield Event(spec.rule, f"{spec.name}: {spec.text.replace('{n}', str(value - 1))}.")


def draw_curtain(state: State, on: Occasion, side: str) -> None:
    curtain = state.plot.curtain
    if curtain and curtain.side == side and (on, curtain.phase) in (("phase", "due"), ("phase-end", "begun")):
        state.plot = replace(state.plot, curtain=replace(curtain, phase="begun" if on == "phase" else "over"))


def _fire(state: State, trigger: TriggerSpec, key: str, model: str) -> Rule[None]:
    ids: list[str | None] = [model or None]
    if trigger.each:
        ids = [each.id for each in fitting(state, trigger.each) if not model or each.id == model]
        ids = [id for id in ids if f"{key}:{id}" not in state.plot.used]
    # It happens once to whichever model is picked, or else to each in turn.
    groups = [ids] if trigger.picked_by and ids else [[id] for id in ids]
    for group in groups:
        if (trigger.limit and state.plot.used.count(key) >= trigger.limit) or not hold(state, trigger.when):
            return
        # What befell one model may have changed another.
        if trigger.each is None or any(id and fits(state, state.models[id], trigger.each) for id in group):
            yield from _happen(state, trigger, key, [state.models[id] for id in group if id])


def _happen(state: State, trigger: TriggerSpec, key: str, models: list[Model]) -> Rule[None]:
    seat = trigger.picked_by or (models[0].side if models else trigger.side)
    result = (yield from _roll(trigger, seat)) if trigger.results else None
    consequences = (*trigger.then, *(result.then if result else ()))
    about = models[0].id if models else None
    if trigger.picked_by and consequences:
        # The frailest comes first, as the default.
        frail = sorted(models, key=lambda each: (each.hits, each.card.profile.strength + each.card.profile.agility))
        picks = [Pick(each.name, each.id) for each in frail]
        about = yield from choose(trigger.picked_by, "abilities", trigger.rule, f"Choose for {trigger.name}.", picks)
    if trigger.limit:
        state.plot = state.plot.using(key)
    if trigger.once_each:
        state.plot = state.plot.using(f"{key}:{about}")
    yield from carry_out(state, consequences, trigger.rule, about)


def _roll(trigger: TriggerSpec, seat: str | None) -> Rule[Result | None]:
    table = {face: result for result in trigger.results for face in result.on}

    def says(face: int) -> str:
        return table[face].label if face in table else "nothing happens"

    face = yield Roll(1, total, trigger.rule, trigger.name, seat, says=says, worth=None)
    return table.get(face)
