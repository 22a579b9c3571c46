"""Tests against a model's stats, plain and opposed."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, TypeAlias

from timescoop.engine.events import Event, Modifier
from timescoop.engine.odds import chance, odds
from timescoop.engine.requests import Roll, Rule, Stake, either, total_at_most
from timescoop.engine.rerolls import throw
from timescoop.skirmish.rules.luck import lucky_roll
from timescoop.skirmish.state import Model, State

StatName: TypeAlias = Literal["Str", "Agi", "Int", "Morale"]
_PASSED = either("passed", "failed")


def stat(model: Model, name: StatName) -> int:
    profile = model.card.profile
    return {"Str": profile.strength, "Agi": profile.agility, "Int": profile.intelligence, "Morale": profile.morale}[
        name
    ]


def stat_roll(model: Model, name: StatName, modifiers: Sequence[Modifier] = ()) -> Roll:
    """1D6 against Str or Agi (SK-TEST-physical), 2D6 against Int or Morale (SK-TEST-mental)."""
    dice, rule = (1, "SK-TEST-physical") if name in ("Str", "Agi") else (2, "SK-TEST-mental")
    limit = stat(model, name) + sum(modifier.amount for modifier in modifiers)
    needs = f"{limit} or less"
    return Roll(dice, total_at_most(limit), rule, f"{name} test", model.side, needs, _PASSED, tuple(modifiers))


def attempt(state: State, model: Model, roll: Roll, aim: str) -> Rule[bool]:
    """A throw that succeeds or fails. `aim` words success, as in "the door opens"."""
    return bool((yield from lucky_roll(state, model, roll, Stake(aim, model.id, False, lambda outcome: outcome > 0))))


def chance_of(roll: Roll) -> Fraction:
    """The chance that an attempt succeeds, with no re-roll."""
    return chance(odds(throw, roll, ()), lambda end: end[0] > 0)


def opposed(state: State, name: StatName, ours: Sequence[Model], theirs: Sequence[Model]) -> Rule[int]:
    """1 if ours win, -1 if theirs do, and 0 for a tie, which changes nothing (SK-TEST-opposed-result)."""
    scores = []
    for team, others in ((ours, theirs), (theirs, ours)):
        best = max(team, key=lambda model: stat(model, name))
        bonus = stat(best, name) + max(0, len(team) - len(others))
        roll = Roll(len(team), max, "SK-TEST-opposed", f"opposed {name}", best.side, says=lambda die: f"best die {die}")
        stake = Stake("the best die is 4 or more", best.id, False, lambda die: die >= 4)
        scores.append(bonus + (yield from lucky_roll(state, best, roll, stake)))
    yield Event("SK-TEST-opposed-result", f"The test ends {scores[0]} to {scores[1]}.")
    return (scores[0] > scores[1]) - (scores[0] < scores[1])
