"""Some enemies can be beaten by a deed that they themselves offer. These are the lures to them."""

from collections.abc import Iterator

from timescoop.engine.records import replace
from timescoop.skirmish.board.measure import INCH, bearing, offset, within
from timescoop.skirmish.plugins.offers import Gain, Lure
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State

# The gaps at which a deed is looked for, the safest first.
GAPS = (7 * INCH // 2, 3 * INCH // 2)


def lures(state: State, model: Model, foes: list[Model]) -> Iterator[Lure]:
    for foe in foes:
        if foe.card.hooks["invites"] and within(model, foe, model.card.move + GAPS[0]):
            yield from _lure(state, model, foe)


def _lure(state: State, model: Model, foe: Model) -> Iterator[Lure]:
    for gap in GAPS:
        away = gap + model.radius + foe.radius
        there = replace(model, at=offset(foe.at, bearing(foe.at, model.at), away), level=foe.level)
        shares = [
            deed.gain.share * float(deed.chance() if deed.chance else 1)
            for ability in foe.card.hooks["invites"]
            for deed in ability.invites(state, foe, there, Activation(model.side, model.id))
            if deed.gain.about == foe.id and not deed.refusal and not deed.takes_attack
        ]
        if shares:
            yield Lure(foe.name, (foe.at,), away, Gain(0, foe.id, max(shares)), foe.level)
            return
