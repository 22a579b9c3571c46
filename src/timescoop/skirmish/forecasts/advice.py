"""Exact odds, for a bot of the user's own."""

from fractions import Fraction

from timescoop.skirmish.forecasts import chances
from timescoop.skirmish.position.moves import Shoot
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import shooting


def chance_to_wound(view: State, shot: Shoot) -> Fraction:
    """The chance that a legal shot takes at least one Hit from the model that it is aimed at, with no Luck spent."""
    planned = shooting.plan(view, act.model_named(view, shot.model).side, shot)
    found = chances.prospects(planned.clash, planned.target)
    return next((each.wounded for each in found if each.victim.id == shot.target), Fraction(0))
