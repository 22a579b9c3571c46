"""The states that a model may be in, such as prone and stunned."""

from collections.abc import Callable

from timescoop.engine.errors import BadInput
from timescoop.engine.records import record
from timescoop.skirmish.abilities.monsters.sontarans import FATIGUE
from timescoop.skirmish.abilities.monsters.yeti import EMPTY
from timescoop.skirmish.abilities.villains.creations import INFECTED_IN
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.referee import upkeep
from timescoop.skirmish.referee.changes import Lines, said
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.script.conditions import ORDERS, RESCUED


@record
class _State:
    """One that is not `possible` for a model can still be ended. `moment` is announced as it begins."""

    words: str
    holds: Callable[[Model], object]
    set: Callable[[State, Model, bool], object]
    possible: Callable[[State, Model], object] = lambda state, model: state.turn and model.playing
    moment: Callable[[Model], Moment] | None = None


def offered(state: State, model: Model) -> dict[str, str]:
    return {id: each.words for id, each in _STATES.items() if each.holds(model) or each.possible(state, model)}


def held(state: State, model: Model) -> list[str]:
    return [id for id, each in _STATES.items() if each.holds(model)]


def put_in(state: State, model: Model, wanted: list[str]) -> Lines:
    had = held(state, model)
    for id, each in _STATES.items():
        if (on := id in wanted) != (id in had):
            each.set(state, state.models[model.id], on)
            yield said(f"{model.name} is {'now' if on else 'no longer'} {each.words}.", model)
            if on and each.moment:
                yield from upkeep.announce(state, each.moment(model))
    if {"stunned", "disguised", "bound"} & (set(had) ^ set(wanted)):
        yield from upkeep.engage(state, model.id)


def _can_lie_down(model: Model) -> bool:
    return model.playing and not (model.aboard or model.aloft or model.card.never_prone)


def _stun(state: State, model: Model, on: bool) -> None:
    prone = model.prone or (on and not model.aboard and not model.card.never_prone)
    state.edit(model.id, stunned_in=state.turn if on else None, recovery_bonus=0, prone=prone)


def _act(state: State, model: Model, on: bool) -> None:
    """One that has not acted has done nothing else this turn either."""
    act.cut_short(state, model.id)
    state.edit(model.id, marks=(*model.marks, act.ACTIVATED) if on else ())


def _bind(state: State, model: Model, on: bool) -> None:
    if model.aboard or model.aloft:
        raise BadInput(f"{model.name} is not on the ground.", "Move it there first.")
    upkeep.stand_down(state, model.id)
    state.edit(model.id, status="bound" if on else "playing")
    state.note(model.id, RESCUED, None if on else 1)


def _may_be_bound(state: State, model: Model) -> bool:
    """Only where the scenario has a way to rescue it."""
    force = state.battle.forces.get(model.id)
    return bool(state.turn and force and force.start == "bound")


def _noted(note: str, words: str) -> _State:
    """What a special rule has left a model with. The referee can only lift it."""
    return _State(
        words,
        lambda model: model.note(note),
        lambda state, model, on: state.note(model.id, note, None),
        lambda state, model: False,
    )


_STATES: dict[str, _State] = {
    "prone": _State(
        "prone",
        lambda model: model.prone,
        lambda state, model, on: state.edit(model.id, prone=on),
        lambda state, model: _can_lie_down(model),
    ),
    "stunned": _State(
        "stunned", lambda model: model.stunned, _stun, moment=lambda model: Moment("stunned", model.side, model.id)
    ),
    "confused": _State(
        "confused",
        lambda model: model.confused_in is not None,
        lambda state, model, on: state.edit(model.id, confused_in=state.turn if on else None),
    ),
    "jammed": _State(
        "jammed",
        lambda model: model.jam != "none",
        lambda state, model, on: state.edit(model.id, jam="due" if on else "none"),
    ),
    "uncontrolled": _State(
        "uncontrolled",
        lambda model: model.uncontrolled,
        lambda state, model, on: state.edit(model.id, uncontrolled=on),
        lambda state, model: state.turn and model.playing and model.card.has("Controlled"),
        lambda model: Moment("uncontrolled", model.side, model.id),
    ),
    "disguised": _State(
        "disguised",
        lambda model: model.disguised,
        lambda state, model, on: state.edit(model.id, disguised=on),
        lambda state, model: state.turn and model.playing and not model.aboard,
    ),
    "acted": _State("activated this turn", lambda model: act.ACTIVATED in model.marks, _act),
    "bound": _State("bound", lambda model: model.status == "bound", _bind, _may_be_bound),
    FATIGUE: _noted(FATIGUE, "tired"),
    EMPTY: _noted(EMPTY, "without its Control Sphere"),
    INFECTED_IN: _noted(INFECTED_IN, "infected"),
    ORDERS: _noted(ORDERS, "under orders"),
}
