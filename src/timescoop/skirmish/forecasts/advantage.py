"""Who is ahead, as a share for each side. It is a rough guide for a game's review, and no rule reads it."""

import math

from timescoop.skirmish.board.measure import from_edge
from timescoop.skirmish.position.battle import BYSTANDER
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import victory
from timescoop.skirmish.schema.script import Condition
from timescoop.skirmish.script.conditions import clock, fitting

# What each counts for: a whole force, a victory point, a prize at the table's edge, and an ending that is all but met.
FORCE, POINT, GETAWAY, ENDING = 4.0, 0.3, 1.5, 2.0
# Of a model's worth, while it is stunned, captive or without its controller.
LAID_UP = 0.5


def shares(state: State) -> dict[str, float]:
    if not state.turn and not state.result:
        return {}
    playing = state.contenders()
    if state.result:
        weights = {side: float(state.result.winner in (side, None)) for side in playing}
    else:
        leads = {side: _lead(state, side) for side in playing}
        weights = {side: math.exp(lead - max(leads.values())) for side, lead in leads.items()}
    return {side: weights.get(side, 0.0) / sum(weights.values()) for side in state.sides}


def _lead(state: State, side: str) -> float:
    endings = (each for each in state.battle.scenario.endings if each.winner == side and each.when)
    nearest = max((math.prod(_nearness(state, one) for one in each.when) for each in endings), default=0.0)
    points = victory.points(state, side)
    return FORCE * _strength(state, side) + POINT * points + GETAWAY * _getaway(state, side) + ENDING * nearest


def _strength(state: State, side: str) -> float:
    """The share of its force that is left, counting what it has taken over."""
    force = [each for each in state.models.values() if each.status != "gone" and not each.card.tagged(BYSTANDER)]
    whole = sum(_weight(each) for each in force if each.owner == side)
    left = sum(_weight(each) * _fitness(each) for each in force if each.side == side)
    return left / whole if whole else 0.0


def _weight(model: Model) -> float:
    profile = model.card.profile
    return 1 if model.is_vehicle else 1 + profile.hits + profile.unique


def _fitness(model: Model) -> float:
    if model.lost:
        return 0.0
    laid_up = model.stunned or model.captor or model.uncontrolled
    return (0.5 + 0.5 * model.hits / model.card.profile.hits) * (LAID_UP if laid_up else 1)


def _getaway(state: State, side: str) -> float:
    """How near it is to carrying a prize off: 0 from across the table, and 1 at the edge."""
    size = state.battle.terrain.size
    held = ((item, state.models[item.holder]) for item in state.items.values() if item.holder)
    away = (from_edge(model.at, size, edge) for item, model in held if model.side == side for edge in item.exits)
    return 1 - min(away, default=max(size)) / max(size)


def _nearness(state: State, condition: Condition) -> float:
    """1 if it holds, and less the more that has to change first."""
    value = clock(state, condition.clock) if condition.clock else len(fitting(state, condition))
    if value is None or condition.stopped:
        return float(value is None and condition.stopped)
    over = 0 if condition.at_most is None else value - condition.at_most
    return 1 / (1 + max(0, condition.least - value, over))
