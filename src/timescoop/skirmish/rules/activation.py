"""Which model may act, and what acting costs. A model's first action begins its activation and ends the last one."""

from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.names import plural, quoted, suggestion
from timescoop.engine.records import replace
from timescoop.engine.requests import Rule
from timescoop.skirmish.catalogue.house_rules import FREE_TURNING
from timescoop.skirmish.position.frames import Activation, Moment, Phase, Step
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import hooks
from timescoop.skirmish.rules.contact import engaged_with

# A model that is LED activates for nothing, whichever rule lets it. One that is HALTED does no more this turn.
ACTIVATED, LED, FOUGHT, HALTED = "activated", "led", "fought", "halted"


def model_named(state: State, id: str) -> Model:
    """A model or vehicle on the table."""
    model = state.models.get(id)
    if model is None:
        raise IllegalMove("SK-TURN-once", f"There is no model with the id {quoted(id)}.", suggestion(id, state.models))
    if not model.present:
        gone = "no longer in play" if model.lost or model.status == "escaped" else "not on the table"
        raise IllegalMove("SK-DAMAGE-casualty", f"{model.name} is {gone}.", "Choose another model.")
    return model


def own_model(state: State, side: str, id: str) -> Model:
    model = model_named(state, id)
    if model.side != side:
        raise IllegalMove("SK-TURN-once", f"{model.name} is not yours.", "Choose one of your own models.")
    return model


def phase(state: State) -> Phase | None:
    for frame in reversed(state.stack):
        if type(frame) is Phase:
            return frame
    return None


def has_yet_to_act(state: State, side: str) -> bool:
    """Whether a side's Action phase is under way, or still to come this turn."""
    now = phase(state)
    return (now is not None and now.side == side) or Step("open", side) in state.stack


def idled(state: State, model: Model) -> tuple[str, str] | None:
    """The rule and reason by which a plug-in keeps a model from activating."""
    for ability in model.card.hooks["idles"]:
        if why := ability.idles(state, model):
            return ability.rule, why
    return None


def unable(state: State, model: Model) -> tuple[str, str] | None:
    """The rule and reason that keep a model from taking any action."""
    if model.status == "vehicle":
        return "SK-VEHICLE-drive", f"{model.name} does not act by itself: choose a model in it."
    if not model.playing:
        return "SK-TURN-not-counted", f"{model.name} is out of play."
    if model.stunned:
        return "SK-STATUS-stunned", f"{model.name} is stunned."
    if model.jam == "jammed":
        return "SK-INVENT-jammed-cost", f"{model.name} is jammed for this phase."
    if FOUGHT in model.marks:
        return "SK-MELEE-spent", f"{model.name} has fought, and can do no more this phase."
    if HALTED in model.marks:
        return "SK-TURN-once", f"{model.name} can do no more this turn."
    return idled(state, model)


def cost_of(state: State, model: Model) -> int:
    """The activations that it takes to activate it now."""
    cost = 1
    for ability in model.card.hooks["activation_cost"]:
        cost = ability.activation_cost(state, model, cost)
    return max(0, cost - (LED in model.marks))


def ready(state: State, model: Model, left: int) -> bool:
    """Whether it could begin its activation, with `left` activations to spend."""
    return model.playing and ACTIVATED not in model.marks and cost_of(state, model) <= left and not unable(state, model)


def activation_of(state: State, side: str, id: str) -> Activation:
    """The model's open activation, or else the one that it would begin. Raises if it cannot act."""
    top = state.stack[-1] if state.stack else None
    lent = isinstance(top, Activation) and (top.side, top.model) == (side, id)
    model = model_named(state, id) if lent else own_model(state, side, id)
    if reason := unable(state, model):
        raise IllegalMove(*reason, "Choose another model.")
    for frame in reversed(state.stack):
        if not isinstance(frame, Activation | Phase) or frame.side != side:
            break
        if isinstance(frame, Phase):
            if ACTIVATED in model.marks:
                raise IllegalMove("SK-TURN-once", f"{model.name} has already acted this turn.", "Choose another model.")
            if frame.left < (cost := cost_of(state, model)):
                cause = f"{model.name} needs {cost} activations." if frame.left else "You have no activations left."
                fix = "Choose another model." if frame.left else "End your phase."
                raise IllegalMove("SK-TURN-activations", cause, fix)
            return Activation(side, id)
        if frame.model == id:
            return frame
    raise IllegalMove("SK-TURN-phases", f"{model.name} cannot act outside its side's Action phase.", "Wait for it.")


def need_actions(model: Model, activation: Activation, actions: int) -> None:
    """SK-ACTION-two"""
    if activation.actions < actions:
        cause = f"That takes {plural(actions, 'action')}, and {model.name} has {activation.actions or 'none'} left."
        fix = "End this activation." if activation.extra else "Choose another model or action."
        raise IllegalMove("SK-ACTION-two", cause, fix)


def need_own_will(model: Model, activation: Activation) -> None:
    if activation.moves_only:
        raise IllegalMove("SK-ACTION-two", f"{model.name} can only be moved.", "Move it, or end this activation.")


def holding_back(state: State, model: Model, activation: Activation) -> list[Model]:
    """The enemies that the model has yet to break away from."""
    if activation.broke_free or not state.contacts:
        return []
    foes = engaged_with(state, model)
    if any(ability.leaves_melee_freely for ability in model.card.abilities):
        return [foe for foe in foes if any(ability.grips for ability in foe.card.abilities)]
    return foes


def need_freedom(state: State, model: Model, activation: Activation) -> None:
    """An engaged model must break away before any other action (SK-RULING-13)."""
    if model.captor:
        cause = f"{model.name} is held by {state.models[model.captor].name}."
        raise IllegalMove("SK-CAPTURE-inactive", cause, "It can only try to break free.")
    if foes := holding_back(state, model, activation):
        raise IllegalMove("SK-MELEE-break", f"{model.name} is in melee with {foes[0].name}.", "Break away, or fight.")


def is_open(state: State, activation: Activation) -> bool:
    return any(frame is activation for frame in state.stack)


def is_fresh(activation: Activation) -> bool:
    """Whether nothing that costs an action has been done in a whole activation."""
    return activation.actions == 2


def turns_freely(state: State, activation: Activation) -> bool:
    """A model that has just moved has yet to settle its facing (SK-RULING-4)."""
    return activation.just_moved or state.battle.plays(FREE_TURNING)


def left_after(state: State, activation: Activation) -> int:
    """The side's activations that would remain once this one had begun."""
    now = phase(state)
    if now is None or now.side != activation.side:
        return 0
    return now.left - (0 if is_open(state, activation) else cost_of(state, state.models[activation.model]))


def pay(state: State, activations: int) -> None:
    for index, frame in enumerate(state.stack):
        if isinstance(frame, Phase):
            state.stack[index] = replace(frame, left=max(0, frame.left - activations))


def enlist(state: State, model: str) -> Model:
    """Use up a model's activation for this turn."""
    pay(state, cost_of(state, state.models[model]))
    return state.mark(model, ACTIVATED)


def begin(state: State, activation: Activation) -> Rule[bool]:
    """Make this the activation on top, ending any that stand in its way.

    False if a plug-in has stepped in, so that the action which was declared may no longer be legal.
    """
    before = state.models[activation.model]
    while isinstance(state.stack[-1], Activation) and state.stack[-1] is not activation:
        yield from close(state)
    if isinstance(state.stack[-1], Phase) and state.models[before.id].playing:
        enlist(state, before.id)
        yield from open_activation(state, activation)
    now = state.models[before.id]
    same = (now.at, now.card, now.side, now.stunned_in) == (before.at, before.card, before.side, before.stunned_in)
    goes_ahead = state.stack[-1] is activation and now.playing and same
    if not goes_ahead and (kept := open_for(state, now.id)) and kept.actions and now.playing:
        text = f"{now.name} has not taken that action, and still has {plural(kept.actions, 'action')}."
        yield Event("SK-ACTION-two", text, seen_by=(activation.side,))
    return goes_ahead


def open_activation(state: State, activation: Activation) -> Rule[None]:
    state.push(activation)
    for ability in state.models[activation.model].card.hooks["on_activate"]:
        if open_for(state, activation.model):
            yield from ability.on_activate(state, state.models[activation.model])


def close(state: State) -> Rule[None]:
    """End the activation on top."""
    top = state.stack.pop()
    assert isinstance(top, Activation)
    yield from hooks.announce(state, Moment("activated", top.side, top.model))


def open_for(state: State, model: str) -> Activation | None:
    return next((each for each in reversed(state.stack) if isinstance(each, Activation) and each.model == model), None)


def amend(state: State, model: str, *, actions: int = 0, moves: int = 0, broke_free: bool | None = None) -> None:
    """Charge a model's open activation, wherever on the stack it now is."""
    before = after = open_for(state, model)
    if after is None:
        return
    if actions or moves:
        left, just_moved = max(0, after.actions - actions), moves > 0 and actions > 0
        after = replace(after, actions=left, moves=after.moves + moves, just_moved=just_moved)
    if broke_free is not None:
        after = replace(after, broke_free=broke_free)
    state.stack[:] = [after if each is before else each for each in state.stack]


def spend(state: State, model: str, actions: int, moves: int = 0) -> None:
    if actions:
        amend(state, model, actions=actions, moves=moves)


def cut_short(state: State, model: str) -> None:
    """End a model's activation, if it has one open."""
    state.stack[:] = [each for each in state.stack if not (isinstance(each, Activation) and each.model == model)]
