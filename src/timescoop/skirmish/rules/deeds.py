"""Special, free and "any moment" actions, from the core rules and from abilities."""

from collections.abc import Iterator

from timescoop.engine.errors import IllegalMove
from timescoop.engine.names import quoted, suggestion
from timescoop.engine.requests import Rule
from timescoop.skirmish.frames import Activation
from timescoop.skirmish.moves import Do, Interject
from timescoop.skirmish.plugin import Deed
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import devices, doors, items, melee
from timescoop.skirmish.state import Model, State


def offered(state: State, model: Model, activation: Activation) -> Iterator[Deed]:
    """Every deed that is at hand, whether or not it can be done now."""
    yield from melee.deeds(state, model, activation)
    for ability in model.card.abilities:
        yield from ability.deeds(state, model, activation)
    yield from items.deeds(state, model)
    yield from devices.deeds(state, model)
    yield from doors.deeds(state, model)


def check(state: State, model: Model, activation: Activation, deed: Deed) -> None:
    if deed.id != melee.BREAK:
        act.need_freedom(state, model, activation)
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


def do(state: State, side: str, move: Do) -> Rule[None]:
    activation = act.activation_of(state, side, move.model)
    model = state.models[move.model]
    deed = _named(model, move.deed, list(offered(state, model, activation)))
    check(state, model, activation, deed)
    return _do(state, activation, deed)


def interjections(state: State, side: str) -> Iterator[tuple[Model, Deed]]:
    """They wait for a gap between actions (SK-CAST-RULING-6), which is wherever a move can be made."""
    if state.turn and state.result is None:
        for model in state.force(side):
            for ability in model.card.abilities:
                yield from ((model, deed) for deed in ability.interjections(state, model))


def interject(state: State, side: str, move: Interject) -> Rule[None]:
    model = act.own_model(state, side, move.model)
    return _named(model, move.deed, [deed for owner, deed in interjections(state, side) if owner is model]).perform(
        state
    )


def _do(state: State, activation: Activation, deed: Deed) -> Rule[None]:
    yield from act.begin(state, activation)
    act.spend(state, deed.actions)
    yield from deed.perform(state)


def _named(model: Model, id: str, deeds: list[Deed]) -> Deed:
    deed = next((each for each in deeds if each.id == id), None)
    if deed is None:
        cause = f"{model.name} cannot do {quoted(id)} here and now."
        raise IllegalMove("SK-ACTION-standard", cause, suggestion(id, (each.id for each in deeds)))
    return deed
