"""What players are told of a scenario: the aim, the scoring, the clocks, and the places to draw."""

from typing import Literal

from timescoop.engine.names import capital, plural
from timescoop.engine.records import record
from timescoop.skirmish.board.measure import EDGES, Edge, Point, hundredths
from timescoop.skirmish.position.battle import Battle
from timescoop.skirmish.position.plot import LAST_TURN
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import places, search, victory
from timescoop.skirmish.schema.script import OWN_RULE, ClockSpec
from timescoop.skirmish.script import actions, outcome
from timescoop.skirmish.script.conditions import clock, hold

_SECRET = " (secret)"


@record
class Gauge:
    """A clock or a condition, as it stands."""

    name: str
    text: str
    rule: str


@record
class Landmark:
    """A zone that matters in play. A site has a `picture`, to be drawn `radius` wide about `at`."""

    id: str
    name: str
    kind: Literal["site", "exit", "action"]
    at: Point
    radius: int
    outline: list[list[Point]]
    picture: str | None
    done: bool


def objective(state: State, side: str) -> str:
    """What matters now, in one line."""
    scenario = state.battle.scenario
    if state.turn and (own := next((e for e in scenario.objectives if e.side == side and hold(state, e.when)), None)):
        return own.text
    prize = next((item for item in state.items.values() if item.kind == "prize" and (item.exits or item.vp)), None)
    if prize is None:
        if scenario.search and state.turn and search.unsearched(state):
            left = plural(len(search.unsearched(state)), "marker")
            return f"Find the {scenario.search.hides.name}: {left} left to reach."
        return state.battle.sides[side].goal or "Score more victory points than the enemy."
    way = "any edge" if prize.exits == EDGES else f"the {' or '.join(prize.exits)} edge"
    if wait := search.turns_to_wait(state):
        way += f", from turn {state.turn + wait}"
    if prize.holder is None:
        return f"The {prize.name} is lying loose. Pick it up" + (f", and leave by {way}." if prize.exits else ".")
    holder = state.models[prize.holder]
    if holder.side == side:
        return f"{holder.name} has the {prize.name}. " + (f"Carry it off by {way}." if prize.exits else "Keep it.")
    return f"{holder.name} has the {prize.name}. " + (f"Stop it leaving by {way}." if prize.exits else "Take it back.")


def scoring(battle: Battle) -> list[str]:
    """How the game is won, for the briefing."""
    scenario = battle.scenario
    prizes = [*([scenario.search.hides] if scenario.search else []), *scenario.items]
    worth = {each.name: each.vp for each in prizes} | {each.name: each.worth for each in scenario.items}
    lines = [f"{vp} VP for holding the {name}." for name, vp in worth.items() if vp]
    for each in scenario.scoring:
        rate = "" if each.each is None else " each" if each.per == 1 else f" for every {each.per}"
        lines.append(f"{battle.sides[each.side].name}: {each.text}, {each.vp} VP{rate}{_SECRET * each.secret}.")
    if scenario.standard_vp:
        lines += [
            f"{victory.WIPED_OUT_VP} VP if {'the' if len(battle.sides) == 2 else 'an'} enemy has lost half its models.",
            "1 VP for each Hit of a unique enemy that you eliminate.",
            "1 VP for each quarter of the table that holds your models and no enemy.",
        ]
    for ending in scenario.endings:
        verdict = f"a win for {battle.sides[ending.winner].name}" if ending.winner else "a draw"
        verdict = verdict if ending.winner or ending.draw else "the game ends"
        lines.append(f"{ending.text.rstrip('.')}: {verdict}{_SECRET * ending.secret}.")
    lines += [f"There is a secret objective for {battle.sides[side].name}." for side in battle.secretive]
    ends = [f"the {each.name} is carried off" for each in prizes if each.carry_off and victory.has_points(battle)]
    if scenario.standard_end:
        ends.append("a side has nobody left" if len(battle.sides) == 2 else "only one side is left")
    if victory.has_points(battle):
        opening = f"The game ends when {', or '.join(ends)}. " if ends else ""
        return [*lines, f"{opening}The side with more VP then wins."]
    return [*lines, *(["The last side left wins."] if ends else [])]


def reading(spec: ClockSpec, value: int) -> str:
    return spec.words[value] if value < len(spec.words) else spec.text.replace("{n}", str(value))


def gauges(state: State) -> list[Gauge]:
    battle, found = state.battle, []
    for spec in battle.clocks.values():
        if (value := clock(state, spec.id)) is not None:
            found.append(Gauge(spec.name, reading(spec, value), spec.rule))
    for action in battle.scenario.actions:
        if action.once_a_zone and hold(state, action.when) and f"action:{action.id}" not in state.plot.used:
            tried = len(action.at) - len(actions.untried(state, action))
            found.append(Gauge(action.label, f"{tried} of {len(action.at)} tried", action.rule))
    for side in state.sides:
        held = [id for id, force in battle.forces.items() if force.start == "reserve" and battle.roster[id][0] == side]
        if left := sum(state.models[id].status == "waiting" for id in held):
            found.append(Gauge(f"Reserves ({state.side_name(side)})", f"{left} of {len(held)} left", OWN_RULE))
    if state.plot.last_turn != LAST_TURN:
        found.append(Gauge("Last turn", str(state.plot.last_turn), "SK-CAST-RULING-21"))
    if curtain := state.plot.curtain:
        which = "next" if curtain.phase == "due" else "present"
        found.append(Gauge("Time", f"The {which} phase of {state.side_name(curtain.side)} is the last", curtain.rule))
    return found


def landmarks(state: State) -> list[Landmark]:
    battle, found = state.battle, []
    ways = {each.zone for each in battle.scenario.exits}
    acted_in = {zone: zone not in actions.untried(state, each) for each in battle.scenario.actions for zone in each.at}
    aims = {each.inside for aim in (*battle.scenario.endings, *battle.scenario.scoring) for each in aim.filters()}
    for id, zone in battle.zones.items():
        if zone.picture or id in ways or id in acted_in or id in aims:
            kind: Literal["site", "exit", "action"] = "exit" if id in ways else "site" if zone.picture else "action"
            at, radius = places.middle(battle, zone), hundredths(zone.radius)
            outline, done = places.outlines(battle, zone, 0), acted_in.get(id, False)
            found.append(Landmark(id, capital(zone.name), kind, at, radius, outline, zone.picture, done))
    return found


def open_edges(state: State, side: str) -> list[Edge]:
    """The edges that the scenario lets some model of the side leave by now."""
    edges = {edge for model in state.force(side) for way in outcome.exits(state, model) for edge in way.edges or ()}
    return [edge for edge in EDGES if edge in edges]
