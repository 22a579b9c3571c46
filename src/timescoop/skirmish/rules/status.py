"""Being stunned or confused, and coming out of it."""

from timescoop.engine.events import Event
from timescoop.engine.requests import Roll, Rule, any_at_least, either
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import contact, cues
from timescoop.skirmish.rules.stat_tests import attempt


def confuse(state: State, id: str) -> Rule[None]:
    if state.models[id].playing:
        model = state.edit(id, confused_in=state.turn)
        yield Event("SK-STATUS-confused", f"{model.name} is confused.", cues.focus(id))


def recover(state: State, _: str) -> Rule[None]:
    """SK-STATUS-recover. There is no roll in the turn that it began (SK-STATUS-not-yet)."""
    for model in list(state.playing()):
        if model.stunned_in not in (None, state.turn) and (yield from _shakes_off(state, model, "stunned")):
            # It is still prone (SK-RULING-19).
            yield from contact.engage(state, state.edit(model.id, stunned_in=None, recovery_bonus=0))
        if model.confused_in not in (None, state.turn) and (yield from _shakes_off(state, model, "confused")):
            state.edit(model.id, confused_in=None)


def recovery_roll(model: Model, needed: int, yes: str, no: str) -> Roll:
    return Roll(
        model.hits, any_at_least(needed), "SK-STATUS-recover", "recovery", model.side, f"{needed}+", either(yes, no)
    )


def _shakes_off(state: State, model: Model, status: str) -> Rule[bool]:
    needed = 6 - model.recovery_bonus * (status == "stunned")
    yield Event("SK-STATUS-recover", f"{model.name} tries to come round.", cues.focus(model.id))
    roll = recovery_roll(model, needed, "comes round", f"still {status}")
    return (yield from attempt(state, state.models[model.id], roll, f"{model.name} comes round"))
