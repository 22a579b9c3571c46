"""A model under orders, which makes for the place of an action by itself as its side's phase opens."""

from timescoop.engine.events import Event
from timescoop.engine.requests import Rule
from timescoop.skirmish.legal.routes import Routes
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.moves import Do, Move
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import cues, deeds, movement, places
from timescoop.skirmish.schema.script import ActionSpec
from timescoop.skirmish.script import actions
from timescoop.skirmish.script.conditions import ORDERS

OBEYED = "obeyed"
# Two actions, and the free deeds that may come before each.
_MOST_STEPS = 4


def orders_of(state: State, model: Model) -> ActionSpec | None:
    """None once the action is no longer on offer."""
    id = model.note(ORDERS)
    return next((each for each in actions.open_to(state, model) if each.id == id), None) if id else None


def march(state: State, id: str) -> Rule[None]:
    """One who cannot get on, because of a melee perhaps, is left to the player for this turn."""
    model = state.models[id]
    action, activation = orders_of(state, model), Activation(model.side, id)
    if action is None or model.thrall or not act.ready(state, model, 1):
        return
    state.push(activation)
    for _ in range(_MOST_STEPS):
        step = _next_step(state, action, id)
        if step is None:
            break
        if OBEYED not in state.models[id].marks:
            yield Event(action.rule, f"{model.name} will not be turned aside.", cues.focus(id))
        yield from (
            movement.move(state, model.side, step) if isinstance(step, Move) else deeds.do(state, model.side, step)
        )
        state.mark(id, OBEYED)
    act.cut_short(state, id)
    if OBEYED in state.models[id].marks:
        state.mark(id, act.ACTIVATED, act.HALTED)


def _next_step(state: State, action: ActionSpec, id: str) -> Move | Do | None:
    model, activation = state.models[id], act.open_for(state, id)
    if activation is None or state.stack[-1] is not activation or act.unable(state, model):
        return None
    if orders_of(state, model) is None:
        return None
    possible = list(deeds.possible(state, model, activation))
    if any(deed.id == action.deed for deed in possible):
        return Do(id, action.deed)
    goals = [places.middle(state.battle, state.battle.zones[zone]) for zone in actions.untried(state, action)]
    return Routes(state, activation).step(goals, run=False) if goals else None
