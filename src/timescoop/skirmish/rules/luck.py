"""Gather the re-rolls on offer for a throw, and pay for those that were used (SK-RULING-12)."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from typing import TypeVar

from timescoop.engine.requests import Call, Roll, Rule, Stake
from timescoop.engine.rerolls import Rerolls, throw
from timescoop.skirmish.state import Model, State

T = TypeVar("T")


def on_offer(state: State, affected: Sequence[Model]) -> Rerolls:
    """The re-rolls that can be spent on a throw which directly affects these models, their own first."""
    found = [
        (lender.id != model.id, reroll)
        for lender in state.playing()
        for ability in lender.card.lenders
        for model in affected
        if model.side == lender.side and (reroll := ability.lends_reroll(lender, model))
    ]
    return tuple(dict.fromkeys(reroll for _, reroll in sorted(found, key=lambda entry: entry[0])))


def with_luck(
    state: State,
    affected: Sequence[Model],
    stake: Stake,
    rule: Callable[..., Rule[tuple[T, Rerolls]]],
    *args: Hashable,
) -> Rule[T]:
    """Call a rule whose last argument is the re-rolls on offer, and which returns those left with its outcome."""
    offered = on_offer(state, affected)
    outcome: T
    outcome, left = yield Call(rule, (*args, offered), stake=_on_outcome(stake))
    for reroll in offered:
        if reroll not in left:
            state.mark(reroll.owner, reroll.rule)
            state.spend(reroll.owner, reroll.rule)
    return outcome


def _on_outcome(stake: Stake) -> Stake:
    return replace(stake, chance=lambda end: stake.chance(end[0]), lesser=stake.lesser and _on_outcome(stake.lesser))


def lucky_roll(state: State, model: Model, roll: Roll, stake: Stake) -> Rule[int]:
    """One throw for one model."""
    outcome: int = yield from with_luck(state, [model], stake, throw, roll)
    return outcome
