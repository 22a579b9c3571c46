"""What fires and planted charges threaten, for a bot that is choosing where to stand."""

from __future__ import annotations

from typing import TYPE_CHECKING

from timescoop.skirmish.abilities.hazards import explosives, fire
from timescoop.skirmish.board.arrays import np
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import survey

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Floats

# A charge that is not due until next turn counts for this much, since the model may not get to move again.
NEXT_TURN = 0.5


def expected_loss(state: State, model: Model, points: Floats) -> Floats:
    """The share of its Hits that the model can expect to lose at each point. A fire on itself is left out."""
    spared = np.ones(len(points))
    if model.aloft or model.sealed:
        return 1 - spared
    for each in fire.fires(state):
        if each.on != model.id and each.level == model.level:
            spared *= 1 - float(fire.cost_to(state, each, model)) * survey.within_of(model, points, each, 0)
    for charge in (each for each in state.hazards.charges if each.level == model.level):
        inner, outer = (survey.within_of(model, points, charge, each) for each in (explosives.INNER, explosives.OUTER))
        close, far = (float(explosives.cost_to(state, charge, model, sides)) for sides in (6, 3))
        in_the_open = ~survey.board(state).shielded(points, charge.at, survey.shut_doors(state))
        soon = 1 if charge.due <= state.turn else NEXT_TURN
        spared *= 1 - soon * in_the_open * np.where(inner, close, far * outer)
    return 1 - spared
