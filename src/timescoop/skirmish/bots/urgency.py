"""A quick guess at how much a model could gain by acting, so that only the likeliest few are planned in full."""

from timescoop.skirmish.bots import harm
from timescoop.skirmish.bots.chores import INVENTING
from timescoop.skirmish.bots.position import Position
from timescoop.skirmish.cards import reach
from timescoop.skirmish.measure import within
from timescoop.skirmish.rules import arms, contact
from timescoop.skirmish.state import Model


def guess(position: Position, model: Model) -> float:
    state, move = position.state, model.card.move
    errand = position.goals.errand(model)
    walk, run = (errand.at_most(model, length) if errand else 0.0 for length in (move, 2 * move))
    run += sum(value for thing, value in position.goals.finds if within(model, thing, 2 * move))
    if model is position.goals.carrier:
        run += position.worth(model) / 2
    attack = 0.0
    guns = [] if arms.has_fired(model) else arms.guns(state, model)
    furthest = reach(guns) + move
    for foe in position.foes:
        if within(model, foe, furthest):
            shares = [
                harm.shots(state, model, gun, foe)[0, 0, 0]
                for gun in guns
                if within(model, foe, move + (gun.range or 0))
            ]
            blow = harm.blows(state, model, foe).front if within(model, foe, move) else 0.0
            attack = max(attack, max([blow, *shares]) * position.worth(foe))
    hope = max(run, walk + attack, INVENTING * model.card.has("Invent"))
    return hope / 4 if contact.engaged_with(state, model) else hope
