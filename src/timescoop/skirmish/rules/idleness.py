"""Whether a model or a side has anything left that it may do, so that nobody is prompted just to pass."""

from contextlib import suppress

from timescoop.engine.errors import IllegalMove
from timescoop.skirmish.position.frames import Activation, Phase
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.moves import Shoot
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import arms, deeds, movement, shooting


def is_spent(state: State, activation: Activation) -> bool:
    model = state.models[activation.model]
    return act.unable(state, model) is not None or not _can_act(state, model, activation)


def anyone_can_act(state: State, phase: Phase) -> bool:
    if phase.left and any(deed.activations for _, deed in deeds.interjections(state, phase.side)):
        return True
    ready = (model for model in state.force(phase.side) if act.ready(state, model, phase.left))
    return any(_can_act(state, model, Activation(phase.side, model.id)) for model in ready)


def _can_act(state: State, model: Model, activation: Activation) -> bool:
    if activation.just_moved and not activation.moves_only:
        return True
    with suppress(IllegalMove):
        movement.need_legs(state, model, activation, 1)
        return True
    if any(deeds.possible(state, model, activation)):
        return True
    if activation.actions:
        for weapon in arms.guns(state, model):
            shots = [Shoot(model.id, weapon.id, each.id) for each in arms.marks_of(state, model)]
            for shot in (Shoot(model.id, weapon.id, at=model.at), *shots):
                with suppress(IllegalMove):
                    shooting.plan(state, activation.side, shot)
                    return True
    return False
