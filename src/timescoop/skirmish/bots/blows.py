"""How to fight a melee: with what, at whom, how recklessly, and whether to take the foe alive."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from timescoop.engine.records import replace
from timescoop.skirmish.abilities.captivity import HELD, worth_of_taking
from timescoop.skirmish.board.measure import INCH
from timescoop.skirmish.bots import harm, worth
from timescoop.skirmish.bots.recall import once
from timescoop.skirmish.forecasts import chances
from timescoop.skirmish.plugins.offers import Gain
from timescoop.skirmish.position.cards import Weapon
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.moves import FightNow
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import arms, capture, contact, melee, stat_tests
from timescoop.skirmish.rules.attack import Clash
from timescoop.skirmish.rules.clash import to_hit

if TYPE_CHECKING:
    from timescoop.skirmish.bots.position import Position

# A captor is slowed, and has its captive to watch.
BURDEN = 0.1
# A stunned captive must come round before it can struggle.
COMES_TO = 0.3


def clash_of(position: Position, model: Model, foe: Model, weapon: Weapon) -> Clash:
    return melee.clash_of(position.state, model, weapon, melee.blow_at(position.state, model, foe, weapon))


def value(position: Position, model: Model, foes: Iterable[Model], weapons: Iterable[Weapon] | None = None) -> float:
    """Of its best blow at any of the foes, as they stand."""
    return max(
        (
            harm.expected(clash_of(position, model, foe, weapon), foe) * position.worth(foe)
            for foe in foes
            for weapon in (melee.weapons_against(position.state, model, foe) if weapons is None else weapons)
        ),
        default=0.0,
    )


def in_place_of_a_blow(position: Position, model: Model, gain: Gain) -> float:
    """The worth of a gain that takes its attack. A foe that is only held is no casualty, and may break free."""
    state = position.state
    foe = state.models.get(gain.about or "")
    if foe is None or foe.side == position.side or gain.share >= 1:
        return position.gain(gain)
    loose = _wins(state, foe, model) * (COMES_TO if foe.stunned else 1)
    # What it carries is taken for good.
    taken = sum(worth.of_item(item) for item in state.held_by(foe.id))
    held = position.gain(gain) - gain.share * (worth.stake(state, foe) + taken)
    errand = position.goals.errand(model)
    slowed = errand.pull * model.card.move / INCH if errand and not errand.in_sight else 0.0
    return held * (1 - loose) + taken - BURDEN * position.wariness - slowed


@once
def for_seizing(position: Position, model: Model, foe: Model) -> float:
    """What it could expect by trying to take a foe captive, once it was touching."""
    state = position.state
    if capture.cannot_hold(state, model, foe):
        return 0.0
    likely = _wins(state, model, foe) if capture.can_resist(foe) else 1.0
    return likely * in_place_of_a_blow(position, model, worth_of_taking(state, model, foe))


def if_seized(position: Position, model: Model, foe: Model) -> float:
    """The share of its worth that it can expect to lose, should a foe lay hands on it."""
    state, whole = position.state, position.worth(model)
    if capture.cannot_hold(state, foe, model):
        return 0.0
    # Only a model's own rules score for holding it.
    conceded = worth_of_taking(state, foe, model).vp if model.card.hooks["scores"] else 0
    holds, loose = _wins(state, foe, model), _wins(state, model, foe)
    return min(1.0, holds * (1 - loose) * (conceded + HELD * (whole - worth.stake(state, model))) / whole)


def _wins(state: State, model: Model, foe: Model) -> float:
    """The chance that it wins a test of Str."""
    return _chance_to_win(*stat_tests.contenders(state, "Str", [model], [foe]))


@lru_cache(maxsize=4096)
def _chance_to_win(first: stat_tests.Contender, second: stat_tests.Contender) -> float:
    return float(stat_tests.chance_to_win(first, second))


def captures(position: Position) -> Iterator[FightNow]:
    """Fights to call now, because a hit is better traded for a capture."""
    state, now = position.state, act.phase(position.state)
    if not (state.contacts and now and now.side == position.side):
        return
    for model in state.force(position.side):
        if {melee.STRUCK, act.FOUGHT, melee.FOUGHT_THIS_TURN} & set(model.marks) or not melee.is_due(state, model):
            continue
        for foe in contact.opponents(state, model.id):
            if melee.cannot_corner(state, model, foe):
                continue
            weapon = min(arms.blades(state, model), key=lambda each: each.hit)
            roll = to_hit(replace(clash_of(position, model, foe, weapon), to_capture=True), foe)
            taken = in_place_of_a_blow(position, model, worth_of_taking(state, model, foe))
            if float(chances.hit_chance(roll)) * taken > value(position, model, melee.targets(state, model)):
                yield FightNow(model.id, weapon.id, foe.id, to_capture=True)


def goes_all_out(position: Position, model: Model) -> bool:
    """Whether an extra die of its own is worth one for each that strikes back."""
    state, gained, risked = position.state, 0.0, 0.0
    for foe in melee.targets(state, model):
        for weapon in melee.weapons_against(state, model, foe):
            clash = clash_of(position, model, foe, weapon)
            reckless = replace(clash, all_or_nothing=melee.outmatched(weapon, foe))
            gained = max(gained, harm.expected(reckless, foe) * position.worth(foe))
    gained -= value(position, model, melee.targets(state, model))
    for foe in contact.engaged_with(state, model):
        if model in melee.targets(state, foe):
            clashes = [clash_of(position, foe, model, each) for each in melee.weapons_against(state, foe, model)]
            exposed = max(harm.expected(replace(each, foe_exposed=True), model) for each in clashes)
            risked += exposed - max(harm.expected(each, model) for each in clashes)
    return gained > risked * position.worth(model)


def yields(position: Position, model: Model, captor: Model) -> bool:
    """Resisting costs nothing against the captor, but leaves it to the blows of the others."""
    spared = 1.0
    for foe in contact.engaged_with(position.state, model):
        if foe.id != captor.id:
            spared *= 1 - harm.blows(position.state, foe, model).front
    conceded = worth_of_taking(position.state, captor, model).vp
    held = conceded + HELD * (position.worth(model) - worth.stake(position.state, model))
    return (1 - spared) * position.worth(model) > held
