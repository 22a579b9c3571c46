"""Models that change hands, lose their controller, or throw off a disguise (SK-RULING-28, SK-RULING-29)."""

from collections.abc import Sequence
from fractions import Fraction

from timescoop.engine.events import Event
from timescoop.engine.records import replace
from timescoop.engine.requests import Rule, Stake
from timescoop.engine.rerolls import throw
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.model import Model, Thrall
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import contact, cues, hooks, luck
from timescoop.skirmish.rules.stat_tests import chance_of, stat_roll


def is_immune(model: Model) -> bool:
    """SK-STAT-str-int-zero"""
    return not model.card.profile.intelligence


def thralls(state: State, id: str) -> list[Model]:
    return [model for model in state.playing() if model.thrall and model.thrall.by == id]


def resists(state: State, victim: Model, by: Model | None) -> Rule[bool]:
    """The Int test against being taken over, or to throw it off."""
    stake = Stake(f"{victim.name} is controlled", victim.id, harmful=True, chance=lambda passed: not passed)
    roll = stat_roll(state, _as_owned(victim), "Int")
    return bool((yield from luck.with_luck(state, _parties(victim, by), stake, throw, roll, purpose="control")))


def chance_to_resist(state: State, victim: Model, by: Model | None) -> Fraction:
    free = luck.free_ones(state, _parties(victim, by), "control")
    return chance_of(stat_roll(state, _as_owned(victim), "Int"), free)


def seize(state: State, id: str, side: str, rule: str, by: str | None = None) -> Rule[None]:
    """The model counts and acts for `side` until it is released, and is nobody's loss.

    With `by`, it is held as by hypnosis, and may shake that off.
    """
    model = state.models[id]
    if side == model.owner:
        yield from release(state, id, rule)
        return
    act.cut_short(state, id)
    model = state.edit(id, side=side, thrall=Thrall(model.owner, rule, by), disguised=False)
    yield Event(rule, f"{model.name} now obeys {state.side_name(side)}.", cues.focus(id))
    yield from changed_sides(state, id)
    if by:
        yield from hooks.announce(state, Moment("hostile", side, by, id))


def release(state: State, id: str, rule: str) -> Rule[None]:
    model = state.models[id]
    if model.thrall:
        act.cut_short(state, id)
        state.edit(id, side=model.owner, thrall=None)
        if model.playing:
            yield Event(rule, f"{model.name} is free of control.", cues.focus(id))
            yield from changed_sides(state, id)


def convert(state: State, id: str, side: str, rule: str) -> Rule[None]:
    """The model changes sides for good."""
    act.cut_short(state, id)
    model = state.edit(id, side=side, thrall=None)
    yield Event(rule, f"{model.name} joins {state.side_name(side)}.", cues.focus(id))
    yield from changed_sides(state, id)


def is_uncontrolled(model: Model) -> bool:
    """With no controller on the table, only a Jammer breaks control (SK-CAST-RULING-13)."""
    return model.uncontrolled or (model.jam == "jammed" and model.card.has("Controlled"))


def cut_off(state: State, id: str, rule: str) -> Rule[None]:
    """SK-ABILITY-controlled: its controller is gone for good."""
    if state.models[id].playing and not state.models[id].uncontrolled:
        model = state.edit(id, uncontrolled=True)
        yield Event(rule, f"{model.name} has lost its controller.", cues.focus(id))
        yield from hooks.announce(state, Moment("uncontrolled", model.side, id))


def expose(state: State, id: str, rule: str = "SK-ABILITY-infiltrator") -> Rule[None]:
    if state.models[id].disguised:
        model = state.edit(id, disguised=False)
        yield Event(rule, f"{model.name} is exposed as an enemy.", cues.focus(id), reveals=True)
        yield from contact.engage(state, model)


def changed_sides(state: State, id: str) -> Rule[None]:
    """Old foes are friends now, and old friends whom it touches are foes."""
    contact.part(state, id)
    yield from hooks.announce(state, Moment("changed-sides", state.models[id].side, id))
    yield from contact.engage(state, state.models[id])


def _as_owned(model: Model) -> Model:
    """Its own player rolls for it."""
    return replace(model, side=model.owner)


def _parties(victim: Model, by: Model | None) -> Sequence[Model]:
    return [_as_owned(victim), *([by] if by else [])]
