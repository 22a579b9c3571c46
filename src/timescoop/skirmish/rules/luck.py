"""Gather the re-rolls on offer for a throw, and pay for those that were used (SK-RULING-12)."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from timescoop.engine.records import replace
from timescoop.engine.requests import Call, Roll, Rule, Stake
from timescoop.engine.rerolls import Rerolls, throw
from timescoop.skirmish.plugins.plugin import Occasion, Purpose
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import hooks

T = TypeVar("T")


def on_offer(state: State, affected: Sequence[Model], purpose: Purpose = "other") -> Rerolls:
    """The re-rolls that can be spent on a throw which directly affects these models, their own first."""
    occasion, ids = Occasion(purpose, affected), [model.id for model in affected]
    found = [
        reroll
        for lender, ability in (hooks.anyone(state, "lends_rerolls") if affected else ())
        for reroll in ability.lends_rerolls(state, lender, occasion)
    ]
    # Two models that lend the same free re-roll do not double it.
    found = [*dict.fromkeys(each for each in found if each.free), *(each for each in found if not each.free)]
    return tuple(sorted(found, key=lambda reroll: reroll.owner not in ids))


def free_ones(state: State, affected: Sequence[Model], purpose: Purpose) -> Rerolls:
    """The re-rolls that odds take into account, since nobody would keep them back."""
    return tuple(reroll for reroll in on_offer(state, affected, purpose) if reroll.free)


def with_luck(
    state: State,
    affected: Sequence[Model],
    stake: Stake,
    rule: Callable[..., Rule[tuple[T, Rerolls]]],
    *args: Hashable,
    purpose: Purpose = "other",
) -> Rule[T]:
    """Call a rule whose last argument is the re-rolls on offer, and which returns those left with its outcome."""
    offered = on_offer(state, affected, purpose)
    outcome: T
    outcome, left = yield Call(rule, (*args, offered), stake=_on_outcome(stake))
    if offered:
        for reroll in (Counter(offered) - Counter(left)).elements():
            state.mark(reroll.owner, reroll.rule)
            state.spend(reroll.owner, reroll.rule)
            yield from hooks.announce(state, Moment("rerolled", reroll.seat, reroll.owner, rule=reroll.rule))
    return outcome


def _on_outcome(stake: Stake) -> Stake:
    return replace(stake, chance=lambda end: stake.chance(end[0]), lesser=stake.lesser and _on_outcome(stake.lesser))


def lucky_roll(state: State, model: Model, roll: Roll, stake: Stake, purpose: Purpose = "other") -> Rule[int]:
    """One throw for one model."""
    outcome: int = yield from with_luck(state, [model], stake, throw, roll, purpose=purpose)
    return outcome
