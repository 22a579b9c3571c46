"""Answers to the page's questions about a campaign, from one seat's view."""

from pydantic import BaseModel

from timescoop.engine.content import read_kind
from timescoop.engine.errors import NotYourTurn
from timescoop.engine.estimates import Estimate
from timescoop.engine.events import REFEREE
from timescoop.engine.game import Json
from timescoop.engine.odds import Chance
from timescoop.timelord import danger
from timescoop.timelord.page import drafting, forecasts
from timescoop.timelord.page import questions as q
from timescoop.timelord.page.chart import chart
from timescoop.timelord.page.treatments import treatments
from timescoop.timelord.rules import movement
from timescoop.timelord.rules.difference import chance_of
from timescoop.timelord.rules.ground import ground
from timescoop.timelord.rules.sight import known_ground
from timescoop.timelord.secrets import is_open
from timescoop.timelord.state import Character, State


def answer(state: State, seat: str, given: Json) -> BaseModel:
    query: q.Query = read_kind(q.Query, given, "question")
    if isinstance(query, q.PlanQuery):
        return drafting.draft(state, seat, query)
    if isinstance(query, q.ReachQuery):
        return _reach(state, seat, state.character(query.who))
    if isinstance(query, q.TreatQuery):
        return q.Treatments(offers=list(treatments(state, seat, query)))
    if seat != REFEREE:
        raise NotYourTurn("Only the referee can ask that.", "Ask the referee.")
    if isinstance(query, q.ForecastQuery):
        return q.Forecast(prospects=forecasts.forecast(state, query.move))
    return chart(state, query) if isinstance(query, q.CallQuery) else _danger(state, query)


def _reach(state: State, seat: str, mover: Character) -> q.Reach:
    if mover.scene != state.scene:
        return q.Reach(ways=[])
    ranges, ways = ground(state).ranges(mover.area), []
    routes = known_ground(state, mover).routes(mover, mover.area) if seat == REFEREE or is_open(mover) else {}
    for area in ground(state).areas:
        cost, route = routes.get(area, (None, ()))
        free = cost is not None and movement.is_free(state, mover, cost, route)
        dash = None if cost is None or free else Chance.of(chance_of(movement.pace(state, mover, route).total, cost))
        ways.append(q.Way(area=area, range=ranges.get(area), cost=cost, free=free, chance=dash))
    return q.Reach(ways=ways)


def _danger(state: State, query: q.DangerQuery) -> q.Danger:
    dodging, without = ({each.id for each in state.several(ids)} for ids in (query.dodging, query.without))
    start = danger.arena(state, without)
    tally = danger.measure(start, query.fights, dodging)

    def share(count: int) -> Estimate:
        return Estimate.of(count, tally.fights)

    return q.Danger(
        fights=tally.fights,
        turns=tally.turns / tally.fights,
        tactics=list(danger.STATED),
        endings=[q.Ending(side=side, chance=share(count)) for side, count in tally.endings.most_common()],
        risks=[
            q.Risk(
                id=id,
                wounded=share(tally.wounded[id]),
                knocked_out=share(tally.knocked_out[id]),
                killed=share(tally.killed[id]),
            )
            for id in start.characters
        ],
    )
