"""Taking a model captive, and letting it go. What captors and captives may do is in abilities/captivity.py."""

from timescoop.engine.events import Event
from timescoop.engine.requests import Pick, Rule, choose
from timescoop.skirmish.board.measure import touching
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import contact, cues, hooks, items, travel

HOLDS = "Holds Captives"
TAKEN_IN = "captured-in"


def cannot_hold(state: State, captor: Model, target: Model) -> str | None:
    """One captive a captor (SK-RULING-36), and neither may be bodiless (SK-RULING-28)."""
    if target.is_vehicle or not target.playing or not target.card.profile.strength:
        return f"{target.name} cannot be captured."
    if not captor.card.profile.strength:
        return f"{captor.name} has no body to hold anyone with."
    if target.captor:
        return f"{target.name} is already a captive."
    if captor.aboard and captor.aboard != target.aboard:
        return f"{captor.name} must get out to take {target.name} captive."
    if len(state.captives(captor.id)) >= max(1, captor.card.rating(HOLDS)):
        return f"{captor.name} can hold no more captives."
    return None


def offer_quarter(state: State, captor: str, id: str) -> Rule[bool]:
    """SK-CAPTURE-attempt: the target resists or yields (SK-CAPTURE-yield). The stunned cannot resist (SK-RULING-36)."""
    me, target = state.models[captor], state.models[id]
    yield Event("SK-CAPTURE-attempt", f"{me.name} tries to capture {target.name}.", cues.focus(captor))
    picks = [Pick("Resist", False), Pick("Yield", True)] if can_resist(target) else [Pick("Yield", True)]
    prompt = f"{me.name} wants to take {target.name} captive. Does {target.name} resist?"
    if yields := (yield from choose(target.side, "capture", "SK-CAPTURE-attempt", prompt, picks, (id, captor))):
        yield from take(state, captor, id, "SK-CAPTURE-yield")
    return yields


def can_resist(model: Model) -> bool:
    return model.free and not is_helpless(model)


def is_helpless(model: Model) -> bool:
    return any(each.is_helpless(model) for each in model.card.hooks["is_helpless"])


def take(state: State, captor_id: str, id: str, rule: str) -> Rule[None]:
    """The captive is drawn into contact, and its captor takes what it carries (ours: the book does not say)."""
    captor, captive = state.models[captor_id], state.models[id]
    if not captor.free or cannot_hold(state, captor, captive):
        return
    contact.part(state, id)
    act.cut_short(state, id)
    state.note(id, TAKEN_IN, state.turn)
    captive = state.edit(id, captor=captor_id, aloft=captor.aloft)
    yield Event(rule, f"{captor.name} takes {captive.name} captive.", cues.focus(id))
    if captive.aboard != captor.aboard or not touching(captor, captive):
        yield from travel.bring_beside(state, id, captor, rule)
    for item in state.held_by(id):
        yield from items.take(state, captor, item)
    yield from hooks.announce(state, Moment("hostile", captor.side, captor_id, id))
    yield from hooks.announce(state, Moment("captured", captive.owner, id, captor_id, rule))


def release(state: State, id: str, rule: str = "SK-CAPTURE-freed") -> Rule[None]:
    if state.models[id].captor:
        state.note(id, TAKEN_IN, None)
        model = state.edit(id, captor=None)
        if model.playing:
            yield Event(rule, f"{model.name} is free.", cues.focus(id))
            yield from contact.engage(state, model)
            yield from hooks.announce(state, Moment("freed", model.side, id, rule=rule))
