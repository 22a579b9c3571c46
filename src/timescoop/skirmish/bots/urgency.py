"""A quick guess at how much a model could gain by acting, so that only the likeliest few are planned in full."""

from timescoop.skirmish.board.measure import INCH, apart, within
from timescoop.skirmish.bots import chores
from timescoop.skirmish.bots.errands import stride
from timescoop.skirmish.bots.position import Position
from timescoop.skirmish.position.cards import reach
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.rules import arms, contact, deeds


def guess(position: Position, model: Model) -> float:
    state = position.state
    offered = (each for each in deeds.offered(state, model, Activation(model.side, model.id)) if not each.refusal)
    deed = max((chores.declared(position, model, each) for each in offered), default=0.0)
    if model.captor:
        return deed
    move = model.card.move
    far = 2 * max(move, state.models[model.aboard.vehicle].card.move) if model.aboard else stride(state, model)
    errand = position.goals.errand(model)
    to_go = errand.as_the_crow_flies(model) if errand else 0.0
    walk, run = (errand.pull / INCH * min(to_go, length) if errand else 0.0 for length in (move, far))
    run += sum(value for thing, value in position.prizes.finds if within(model, thing, far))
    if position.prizes.carries(model):
        run += position.worth(model) / 2
    for lure, gain in position.lures(model):
        if lure.within < min(apart(model.at, goal) for goal in lure.goals) <= lure.within + far:
            deed = max(deed, gain)
    furthest = move + (0 if arms.has_fired(model) else reach(arms.guns(state, model)))
    near = (each.value for each in position.attacks(model) if within(model, each.foe, furthest))
    hope = max(run, walk + max([deed, *near]))
    return max(deed, hope / 4) if contact.engaged_with(state, model) else hope
