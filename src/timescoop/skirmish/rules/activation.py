"""Which model may act, and what acting costs. A model's first action begins its activation and ends the last one."""

from dataclasses import replace

from timescoop.engine.errors import IllegalMove
from timescoop.engine.names import plural, quoted, suggestion
from timescoop.engine.requests import Rule
from timescoop.skirmish.frames import Activation, Phase, Step
from timescoop.skirmish.rules.contact import engaged_with
from timescoop.skirmish.state import Model, State

ACTIVATED, LED, FOUGHT = "activated", "led", "fought"


def model_named(state: State, id: str) -> Model:
    """A model on the table."""
    model = state.models.get(id)
    if model is None:
        raise IllegalMove("SK-TURN-once", f"There is no model with the id {quoted(id)}.", suggestion(id, state.models))
    if not model.playing:
        raise IllegalMove("SK-DAMAGE-casualty", f"{model.name} is no longer in play.", "Choose another model.")
    return model


def own_model(state: State, side: str, id: str) -> Model:
    model = model_named(state, id)
    if model.side != side:
        raise IllegalMove("SK-TURN-once", f"{model.name} is not yours.", "Choose one of your own models.")
    return model


def phase(state: State) -> Phase | None:
    return next((frame for frame in reversed(state.stack) if isinstance(frame, Phase)), None)


def has_yet_to_act(state: State, side: str) -> bool:
    """Whether a side's Action phase is under way, or still to come this turn."""
    now = phase(state)
    return (now is not None and now.side == side) or Step("open", side) in state.stack


def unable(model: Model) -> tuple[str, str] | None:
    """The rule and reason that keep a model from taking any action."""
    if model.stunned:
        return "SK-STATUS-stunned", f"{model.name} is stunned."
    if model.jam == "jammed":
        return "SK-INVENT-jammed-cost", f"{model.name} is jammed for this phase."
    if FOUGHT in model.marks:
        return "SK-MELEE-spent", f"{model.name} has fought, and can do no more this phase."
    return None


def ready(model: Model, left: int) -> bool:
    """Whether it could begin its activation, with `left` activations to spend."""
    return model.playing and ACTIVATED not in model.marks and (left > 0 or LED in model.marks) and not unable(model)


def activation_of(state: State, side: str, id: str) -> Activation:
    """The model's open activation, or else the one that it would begin. Raises if it cannot act."""
    model = own_model(state, side, id)
    if reason := unable(model):
        raise IllegalMove(*reason, "Choose another model.")
    for frame in reversed(state.stack):
        if not isinstance(frame, Activation | Phase) or frame.side != side:
            break
        if isinstance(frame, Phase):
            if ACTIVATED in model.marks:
                raise IllegalMove("SK-TURN-once", f"{model.name} has already acted this turn.", "Choose another model.")
            if not ready(model, frame.left):
                raise IllegalMove("SK-TURN-activations", "You have no activations left.", "End your phase.")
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


def holding_back(state: State, model: Model, activation: Activation) -> list[Model]:
    """The enemies that the model has yet to break away from."""
    return [] if activation.broke_free else engaged_with(state, model)


def need_freedom(state: State, model: Model, activation: Activation) -> None:
    """An engaged model must break away before any other action (SK-RULING-13)."""
    if foes := holding_back(state, model, activation):
        raise IllegalMove("SK-MELEE-break", f"{model.name} is in melee with {foes[0].name}.", "Break away, or fight.")


def is_open(state: State, activation: Activation) -> bool:
    return any(frame is activation for frame in state.stack)


def left_after(state: State, activation: Activation) -> int:
    """The side's activations that would remain once this one had begun."""
    now = phase(state)
    if now is None or now.side != activation.side:
        return 0
    return now.left - (not is_open(state, activation) and LED not in state.models[activation.model].marks)


def pay(state: State, activations: int) -> None:
    for index, frame in enumerate(state.stack):
        if isinstance(frame, Phase):
            state.stack[index] = replace(frame, left=frame.left - activations)


def enlist(state: State, model: str) -> Model:
    """Use up a model's activation for this turn. It is free if a Leader has named the model."""
    pay(state, LED not in state.models[model].marks)
    return state.mark(model, ACTIVATED)


def begin(state: State, activation: Activation) -> Rule[None]:
    """Make this the activation on top, ending any that stand in its way."""
    while isinstance(top := state.stack[-1], Activation) and top is not activation:
        state.stack.pop()
    if top is not activation:
        enlist(state, activation.model)
        yield from open_activation(state, activation)


def open_activation(state: State, activation: Activation) -> Rule[None]:
    state.push(activation)
    for ability in state.models[activation.model].card.abilities:
        yield from ability.on_activate(state, state.models[activation.model])


def spend(state: State, actions: int, moves: int = 0) -> Activation:
    """Charge the activation on top."""
    top = state.stack[-1]
    assert isinstance(top, Activation)
    if actions:
        top = replace(top, actions=top.actions - actions, moves=top.moves + moves, just_moved=moves > 0)
        state.stack[-1] = top
    return top


def cut_short(state: State, model: str) -> None:
    """End a model's activation, if it has one open."""
    state.stack[:] = [each for each in state.stack if not (isinstance(each, Activation) and each.model == model)]
