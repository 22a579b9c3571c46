"""Getting the prize home: leaving the table, and passing it to a friend who can take it farther this turn."""

from timescoop.skirmish.board.measure import INCH, within
from timescoop.skirmish.bots.position import Position
from timescoop.skirmish.legal.routes import Routes
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import deeds

# What ending the game with the prize is worth, in victory points.
WINNING = 20.0
# A friend's run is less sure than the carrier's own: it has yet to be planned.
TRUST = 0.8


def relays(position: Position, activation: Activation) -> list[tuple[Model, float]]:
    """The friends that could carry the prize on, each with how far. None while the carrier has a free activation."""
    state, carrier = position.state, position.state.models[activation.model]
    if not position.prizes.carries(carrier) or not position.prizes.leaving:
        return []
    left = act.left_after(state, activation)
    surprising = [model.id for model, _ in deeds.interjections(state, carrier.side)]
    if carrier.id in surprising:
        return []
    found = []
    for friend in state.force(carrier.side):
        if friend is carrier or not friend.free or friend.thrall or not within(carrier, friend, 2 * carrier.card.move):
            continue
        activations = act.ready(state, friend, left) + (friend.id in surprising)
        if activations and (budgets := Routes(state, Activation(friend.side, friend.id)).budgets):
            found.append((friend, float(activations * budgets[-1])))
    return found


def relay_value(position: Position, friend: Model, length: float) -> float:
    """What it adds to a move of the carrier's, to end it touching this friend."""
    to_go = position.prizes.way_out.field(position.state, friend).length(friend.at)
    return TRUST * (WINNING / 2 if to_go <= length else position.weights.carrying * length / INCH)


def gain_by_passing(position: Position, routes: Routes, friend: Model, length: float) -> float:
    """Never positive both ways round, so the prize does not go back and forth."""
    carrier, field = routes.model, position.prizes.way_out.field(position.state, routes.model)
    left_if_kept = field.length(carrier.at) - (routes.budgets[-1] if routes.budgets else 0)
    left_if_passed = field.length(friend.at) - length
    return WINNING / 2 if left_if_kept > 0 and left_if_passed + 2 * INCH < left_if_kept else 0.0
