"""Special, free and "any moment" actions, from the core rules and from abilities."""

from collections.abc import Iterator

from timescoop.engine.errors import IllegalMove
from timescoop.engine.names import quoted, suggestion
from timescoop.engine.requests import Rule
from timescoop.skirmish.board.measure import on_table
from timescoop.skirmish.plugins.offers import Deed, Lure, Pointed
from timescoop.skirmish.plugins.registry import TABLE_RULES
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.moves import Do, Interject
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import devices, doors, hooks, items, melee


def offered(state: State, model: Model, activation: Activation) -> Iterator[Deed]:
    """Every deed that is at hand, whether or not it can be done now."""
    if activation.moves_only:
        return
    yield from melee.deeds(state, model, activation)
    for ability in model.card.hooks["deeds"]:
        yield from ability.deeds(state, model, activation)
    for other, ability in hooks.anyone(state, "invites"):
        yield from ability.invites(state, other, model, activation)
    yield from items.deeds(state, model)
    yield from devices.deeds(state, model)
    yield from doors.deeds(state, model)


def lures(state: State, model: Model) -> Iterator[Lure]:
    for ability in model.card.hooks["lures"]:
        yield from ability.lures(state, model)


def check(state: State, model: Model, activation: Activation, deed: Deed) -> None:
    if deed.when == "free" or (model.captor and deed.when != "captive"):
        act.need_freedom(state, model, activation)
    for ability in model.card.hooks["bars"]:
        if reason := ability.bars(state, model, deed):
            raise IllegalMove(ability.rule, reason)
    if deed.refusal:
        raise IllegalMove(deed.rule, deed.refusal)
    act.need_actions(model, activation, deed.actions)


def possible(state: State, model: Model, activation: Activation) -> Iterator[Deed]:
    for deed in offered(state, model, activation):
        try:
            check(state, model, activation, deed)
        except IllegalMove:
            continue
        yield deed


def named(state: State, model: Model, activation: Activation, id: str) -> Deed:
    """The deed of this id, if it can be done now."""
    deed = _find(model, id, list(offered(state, model, activation)))
    check(state, model, activation, deed)
    return deed


def do(state: State, side: str, move: Do) -> Rule[None]:
    activation = act.activation_of(state, side, move.model)
    deed = named(state, state.models[move.model], activation, move.deed)
    if not isinstance(deed.perform, Pointed):
        if move.at is not None:
            raise IllegalMove(deed.rule, "That action takes no point.", "Leave out 'at'.")
    elif move.at is None or not on_table(move.at, state.battle.terrain.size):
        raise IllegalMove(deed.rule, "That action needs a point on the table.", "Give one in 'at'.")
    else:
        deed.perform.preview(move.at)
    return _do(state, activation, deed, move)


def interjections(state: State, side: str) -> Iterator[tuple[Model, Deed]]:
    """They wait for a gap between actions (SK-CAST-RULING-6), which is wherever a move can be made."""
    if state.turn and state.result is None:
        for model in state.models.values():
            for ability in model.card.hooks["interjections"]:
                if model.side == side and model.playing:
                    yield from ((model, deed) for deed in ability.interjections(state, model))
        for rule in TABLE_RULES:
            yield from rule.interjections(state, side)


def interject(state: State, side: str, move: Interject) -> Rule[None]:
    model = act.model_named(state, move.model)
    deed = _find(model, move.deed, [deed for about, deed in interjections(state, side) if about.id == model.id])
    assert not isinstance(deed.perform, Pointed)
    return deed.perform(state)


def _do(state: State, activation: Activation, deed: Deed, move: Do) -> Rule[None]:
    if not (yield from act.begin(state, activation)):
        return
    act.spend(state, move.model, deed.actions)
    if isinstance(deed.perform, Pointed):
        assert move.at is not None
        yield from deed.perform.perform(state, move.at, None if move.facing is None else round(move.facing) % 360)
    else:
        yield from deed.perform(state)


def _find(model: Model, id: str, deeds: list[Deed]) -> Deed:
    deed = next((each for each in deeds if each.id == id), None)
    if deed is None:
        cause = f"{model.name} cannot do {quoted(id)} here and now."
        raise IllegalMove("SK-ACTION-standard", cause, suggestion(id, (each.id for each in deeds)))
    return deed
