"""A model's stats as they are now, and tests against them, plain and opposed."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from timescoop.engine.events import Event, Modifier
from timescoop.engine.odds import chance, odds
from timescoop.engine.requests import (
    Pick,
    Reader,
    Roll,
    Rule,
    Stake,
    any_at_least,
    best_plus,
    choose,
    either,
    total_at_most,
)
from timescoop.engine.rerolls import FREE_TOPIC, Rerolls, throw
from timescoop.skirmish.catalogue.house_rules import NATURAL_ROLLS
from timescoop.skirmish.plugins.plugin import Purpose, StatName
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import hooks
from timescoop.skirmish.rules.luck import lucky_roll, with_luck

OPPOSED = "opposed test"
_PASSED = either("passed", "failed")
_FIELDS = {"Def": "defence", "Str": "strength", "Agi": "agility", "Int": "intelligence", "Morale": "morale"}
_TESTED: dict[str, Purpose] = {"Str test": "Str", "Agi test": "Agi", "Int test": "Int", "Morale test": "Morale"}


class Contender(NamedTuple):
    """One side of an opposed test: a die for each model, and what is added to the best."""

    seat: str
    name: str
    dice: int
    modifiers: tuple[Modifier, ...]

    def plus(self, amount: int, because: str, rule: str) -> "Contender":
        return self._replace(modifiers=(*self.modifiers, Modifier(amount, because, rule)))

    @property
    def bonus(self) -> int:
        return sum(modifier.amount for modifier in self.modifiers)


def printed(model: Model, name: StatName) -> int:
    value: int = getattr(model.card.profile, _FIELDS[name])
    return value


def changes(state: State, model: Model, name: StatName) -> list[Modifier]:
    """What alters a stat for now."""
    own = [each for ability in model.card.hooks["stat"] for each in ability.stat(state, model, name)]
    lent = {
        each.rule: each
        for lender, ability in hooks.anyone(state, "lends_stat")
        for each in ability.lends_stat(state, lender, model, name)
    }
    return [*own, *lent.values()]


def stat(state: State, model: Model, name: StatName) -> int:
    return max(0, printed(model, name) + sum(each.amount for each in changes(state, model, name)))


def stat_roll(state: State, model: Model, name: StatName, modifiers: Sequence[Modifier] = ()) -> Roll:
    """1D6 against Str or Agi (SK-TEST-physical), 2D6 against Int or Morale (SK-TEST-mental)."""
    dice, rule = (1, "SK-TEST-physical") if name in ("Str", "Agi") else (2, "SK-TEST-mental")
    modifiers = (*changes(state, model, name), *modifiers)
    limit = printed(model, name) + sum(modifier.amount for modifier in modifiers)
    if state.battle.plays(NATURAL_ROLLS):
        limit = min(6 * dice - 1, max(dice, limit))
    return Roll(dice, total_at_most(limit), rule, f"{name} test", model.side, f"{limit} or less", _PASSED, modifiers)


def plain_roll(seat: str, needed: int, rule: str, why: str, yes: str = "it works", no: str = "nothing") -> Roll:
    """One die that must show `needed` or more."""
    return Roll(1, any_at_least(needed), rule, why, seat, f"{needed}+", _worded(yes, no))


def purpose_of(roll: Roll) -> Purpose:
    return _TESTED.get(roll.why, "other")


def attempt(state: State, model: Model, roll: Roll, aim: str) -> Rule[bool]:
    """A throw that succeeds or fails. `aim` words success, as in "the door opens"."""
    stake = Stake(aim, model.id, harmful=False, chance=lambda outcome: outcome > 0)
    return bool((yield from lucky_roll(state, model, roll, stake, purpose_of(roll))))


@lru_cache(maxsize=4096)
def chance_of(roll: Roll, rerolls: Rerolls = ()) -> Fraction:
    """The chance that an attempt succeeds, with no Luck."""
    return chance(odds(throw, roll, rerolls), lambda end: end[0] > 0)


def contenders(
    state: State, name: StatName, ours: Sequence[Model], theirs: Sequence[Model]
) -> tuple[Contender, Contender]:
    """SK-TEST-opposed"""
    found = []
    for team, others in ((ours, theirs), (theirs, ours)):
        best = max(team, key=lambda model: stat(state, model, name))
        one = Contender(best.side, best.name, len(team), ()).plus(stat(state, best, name), name, "SK-TEST-opposed")
        extra = len(team) - len(others)
        found.append(one.plus(extra, "more models", "SK-TEST-opposed") if extra > 0 else one)
    return found[0], found[1]


def contest(first: Contender, second: Contender, rerolls: Rerolls) -> Rule[tuple[int, Rerolls]]:
    """1 if the first wins, -1 if the second does, and 0 for a tie, which changes nothing (SK-TEST-opposed-result).

    A `whole` re-roll is of both sides' dice, and no die is rolled a third time (SK-CAST-RULING-5). The first is the one
    who must win, so a tie satisfies the second.
    """
    singles, wholes = (tuple(each for each in rerolls if each.whole == whole) for whole in (False, True))
    result, left = yield from _bout(first, second, singles)
    if left != singles:
        return result, (*left, *wholes)
    for each in wholes:
        satisfied = (result > 0) == (each.seat == first.seat)
        if satisfied or (each.only and OPPOSED not in each.only):
            continue
        picks = [Pick(f"Roll again with {each.label}", True), Pick("Let it stand", False)]
        topic = FREE_TOPIC if each.free else "abilities"
        if (yield from choose(each.seat, topic, each.rule, "Test again?", picks)):
            result, _ = yield from _bout(first, second, ())
            return result, (*left, *(other for other in wholes if other is not each))
    return result, (*left, *wholes)


def _bout(first: Contender, second: Contender, rerolls: Rerolls) -> Rule[tuple[int, Rerolls]]:
    scores = []
    for each in (first, second):
        read, says = best_plus(each.bonus), _scores(each.name)
        roll = Roll(each.dice, read, "SK-TEST-opposed", OPPOSED, each.seat, "", says, each.modifiers)
        score, rerolls = yield from throw(roll, rerolls)
        scores.append(score)
    yield Event("SK-TEST-opposed-result", f"The test ends {scores[0]} to {scores[1]}.")
    return (scores[0] > scores[1]) - (scores[0] < scores[1]), rerolls


def opposed(
    state: State, models: Sequence[Model], first: Contender, second: Contender, purpose: Purpose = "other"
) -> Rule[int]:
    """A `contest` on the table, with the re-rolls that its models can call on."""
    stake = Stake(f"{first.name} wins", models[0].id, harmful=False, chance=lambda result: result > 0)
    return (yield from with_luck(state, models, stake, contest, first, second, purpose=purpose))


def chance_to_win(first: Contender, second: Contender, rerolls: Rerolls = ()) -> Fraction:
    return chance(odds(contest, _bare(first), _bare(second), rerolls), lambda end: end[0] > 0)


def _bare(contender: Contender) -> Contender:
    """Without its words, so that like contests share their odds."""
    return Contender(contender.seat, "", contender.dice, (Modifier(contender.bonus, "", ""),))


_worded = cache(either)


@cache
def _scores(name: str) -> Reader:
    return lambda score: f"{score} for {name}"
