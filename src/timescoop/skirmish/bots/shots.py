"""Choosing a shot."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from timescoop.engine.errors import IllegalMove
from timescoop.engine.records import replace
from timescoop.skirmish.abilities.villains.lackeys import betrayal
from timescoop.skirmish.board.codes import HIDDEN, PARTIAL
from timescoop.skirmish.board.measure import within
from timescoop.skirmish.bots import harm
from timescoop.skirmish.bots.position import Position
from timescoop.skirmish.forecasts import chances
from timescoop.skirmish.legal.options import shot_at
from timescoop.skirmish.position.cards import Weapon
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.moves import Shoot
from timescoop.skirmish.rules import arms, ranges, shooting, struck
from timescoop.skirmish.rules.attack import Clash

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Floats

# Hitting a friend looks worse than the points say.
FRIENDLY_FIRE = 3.0
# A weapon that runs out is kept for a shot worth more than this.
KEPT_FOR = 0.12
SHOTS_WEIGHED = 3


def quick_values(position: Position, model: Model, gun: Weapon, foe: Model) -> Floats:
    """By [aimed, long range, cover]: the loss to everyone whom the shot would strike, were it allowed."""
    state = position.state
    if not gun.blast_radius and not foe.aboard and not state.contacts:
        value = harm.shots(state, model, gun, foe) * position.worth(foe)
    else:
        value = np.zeros((2, 2, 2))
        for victim, share in _struck(position, model, gun, foe):
            value = value + harm.shots(state, model, gun, victim) * share * _signed_worth(position, victim)
    return value - _cost(model, gun)


def is_barred(position: Position, model: Model, gun: Weapon, foe: Model, *, cover: bool = False) -> bool:
    """Range and sight apart. The model may be imagined elsewhere."""
    state = position.state
    if state.contacts and shooting.barred(state, model, gun, foe):
        return True
    return arms.barred(Clash(state, model, gun, cover=cover, at=foe.at), foe) is not None


def best(position: Position, activation: Activation) -> list[tuple[float, Shoot]]:
    """The best few legal shots from where the model stands, by their exact odds; aimed ones too if it may aim."""
    state = position.state
    model = state.models[activation.model]
    if not activation.actions or activation.moves_only or arms.has_fired(model):
        return []
    found: list[tuple[float, Shoot]] = []
    for _, move in sorted(_guesses(position, activation), key=lambda each: -each[0]):
        # A quick shot is weighed too, since it leaves an action.
        if len(found) >= SHOTS_WEIGHED and (move.aim or not all(each.aim for _, each in found)):
            continue
        try:
            shot = shooting.plan(state, model.side, move)
        except IllegalMove:
            continue
        found.append((_exactly(position, shot), move))
    return found


def _guesses(position: Position, activation: Activation) -> Iterator[tuple[float, Shoot]]:
    state = position.state
    model = state.models[activation.model]
    guns = arms.guns(state, model)
    furthest = max((ranges.range_of(gun, aimed=True) for gun in guns), default=-1)
    marks = [each for each in arms.marks_of(state, model) if guns and within(model, each, furthest)]
    # Whoever is aboard is shot at in its stead.
    marks = [each for each in marks if not each.is_vehicle]
    for mark, seen in zip(marks, position.lookout.sees(model, marks) if marks else (), strict=True):
        for gun in guns:
            if (seen >= HIDDEN and gun.needs_sight) or not ranges.in_range(model, gun, mark, aimed=True):
                continue
            if mark.side == model.side:
                table = harm.shots(state, model, gun, mark) * position.gain(betrayal(state, mark))
            else:
                table = quick_values(position, model, gun, mark)
            values = table[:, int(ranges.is_long(model, gun, mark)), int(seen == PARTIAL)]
            move = shot_at(state, activation, gun, mark)
            if values[0] > 0 and ranges.in_range(model, gun, mark):
                yield values[0], move
            if values[1] > 0 and gun.allows_aim and activation.actions > 1 and not (activation.moves or move.turn):
                yield values[1], replace(move, aim=True)


def _struck(position: Position, model: Model, gun: Weapon, foe: Model) -> list[tuple[Model, float]]:
    state = position.state
    if not gun.blast_radius:
        return [(state.models[id], float(share)) for id, share in struck.shares(state, model, gun, foe).items()]
    near = (each for each in state.playing() if each.id != model.id and within(each, foe, gun.blast_radius))
    return [(each, 1.0 if each.id == foe.id or each.side == model.side else 0.5) for each in near]


def _exactly(position: Position, shot: shooting.Shot) -> float:
    clash, target = shot.clash, shot.target
    model, gun = clash.attacker, clash.weapon
    assert isinstance(target, Model)
    if target.side == model.side:
        return harm.expected(clash, target) * position.gain(betrayal(position.state, target))
    if not (gun.blast_radius or gun.sweeps) and list(struck.shares(position.state, model, gun, target)) == [target.id]:
        return harm.expected(clash, target) * position.worth(target) - _cost(model, gun)
    return -_cost(model, gun) + sum(
        float(chance) * harm.share(each.victim, after, each.damage) * _signed_worth(position, each.victim)
        for each in chances.prospects(clash, target)
        for after, chance in each.harm.items()
    )


def _signed_worth(position: Position, victim: Model) -> float:
    return position.worth(victim) * (-FRIENDLY_FIRE if victim.side == position.side else 1)


def _cost(model: Model, gun: Weapon) -> float:
    return KEPT_FOR * (arms.uses_left(model, gun) is not None)
