"""A seat's view, as the page draws it."""

from dataclasses import replace
from typing import Literal

from timescoop.engine.names import plural
from timescoop.engine.shown import Shown
from timescoop.skirmish import options
from timescoop.skirmish.battle import Battle
from timescoop.skirmish.frames import Activation, Adjusting, Deploying, Placing
from timescoop.skirmish.house_rules import HOUSE_RULES, PRIZE, HouseRule
from timescoop.skirmish.measure import EDGES, Edge, Point
from timescoop.skirmish.offers import Score
from timescoop.skirmish.page import actions, pieces, zones
from timescoop.skirmish.page.maps import MapView as MapView
from timescoop.skirmish.page.maps import map_view as map_view
from timescoop.skirmish.page.measuring import may_measure
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import deployment, luck, morale, placing, search, victory
from timescoop.skirmish.rules.inventing import READY_AT
from timescoop.skirmish.schema.cast import Faction
from timescoop.skirmish.state import Contact, Item, Marker, State


class SideBriefing(Shown):
    id: str
    name: str
    faction: Faction
    token: str
    goal: str
    advice: list[str]


class Briefing(Shown):
    id: str
    name: str
    setting: str
    story: str
    sides: list[SideBriefing]
    scoring: list[str]


class SideView(Shown):
    id: str
    vp: int
    scores: list[Score]
    standing: int
    started: int
    notes: list[str]


class PhaseView(Shown):
    side: str
    left: int
    total: int
    free: int


class SetupView(Shown):
    """What this seat is putting on the table. `area` is where it may go, and `suggested` a sensible spot."""

    stage: Literal["deploying", "placing", "adjusting"]
    area: list[list[Point]]
    layouts: tuple[str, ...] = ()
    layout: int = 0
    has_markers: bool = False
    token: str | None = None
    suggested: Point | None = None


class View(Shown):
    """`exits` are the edges that a prize may leave by, from turn `exits_open_in`. A `lucky` seat has a re-roll.

    A `summoned` model has been given an activation out of turn, or lent to this seat.
    """

    briefing: Briefing
    house_rules: list[HouseRule]
    map: MapView
    turn: int
    objective: str
    sides: list[SideView]
    phase: PhaseView | None
    setup: SetupView | None
    end_label: str | None
    summoned: str | None
    any_moment: list[actions.Action]
    measuring: bool
    models: list[pieces.ModelView]
    contacts: list[Contact]
    markers: list[Marker]
    items: list[Item]
    exits: list[Edge]
    exits_open_in: int
    lucky: bool


def show(state: State, seat: str) -> View:
    top = state.stack[-1] if state.stack else None
    now = act.phase(state)
    return View(
        briefing=briefing(state.battle),
        house_rules=[rule for rule in house_rules(state.battle) if state.battle.plays(rule)],
        map=map_view(state),
        turn=state.turn,
        objective=objective(state, seat),
        sides=[_side(state, side) for side in state.sides],
        phase=PhaseView(side=now.side, left=now.left, total=now.total, free=_free(state, now.side)) if now else None,
        setup=_setup(state, top) if isinstance(top, Deploying | Placing | Adjusting) and top.side == seat else None,
        end_label=options.end_label(state) if now or isinstance(top, Activation) else None,
        summoned=top.model if isinstance(top, Activation) and top.extra and top.side == seat else None,
        any_moment=actions.any_moment(state, seat),
        measuring=may_measure(state),
        models=pieces.models(state, seat),
        contacts=list(state.contacts),
        lucky=bool(luck.on_offer(state, state.force(seat))),
        markers=list(state.markers.values()),
        items=list(state.items.values()),
        exits=[edge for item in state.items.values() for edge in item.exits],
        exits_open_in=state.turn + search.turns_to_wait(state),
    )


def briefing(battle: Battle) -> Briefing:
    scenario, sides = battle.scenario, []
    for side in scenario.sides:
        first = next(card for owner, card in battle.roster.values() if owner == side.id)
        sides.append(
            SideBriefing(
                id=side.id,
                name=side.name,
                faction=battle.factions[side.id],
                token=first.token,
                goal=side.goal,
                advice=list(side.advice),
            )
        )
    prize = scenario.search.hides if scenario.search else None
    scoring = [
        *([f"{prize.vp} VP for holding the {prize.name}."] if prize and prize.vp else []),
        f"{victory.WIPED_OUT_VP} VP if the enemy has lost half its models.",
        "1 VP for each Hit of a unique enemy that you eliminate.",
        "1 VP for each quarter of the table that holds your models and no enemy.",
        f"The game ends when {f'the {prize.name} is carried off, or ' if prize and prize.carry_off else ''}"
        "a side has nobody left. The side with more VP then wins.",
    ]
    return Briefing(
        id=scenario.id, name=scenario.name, setting=scenario.setting, story=scenario.story, sides=sides, scoring=scoring
    )


def house_rules(battle: Battle) -> list[HouseRule]:
    """Those that could matter in this scenario, calling its prize by name."""
    hidden = battle.scenario.search
    if hidden is None or not hidden.hides.carry_off:
        return [rule for rule in HOUSE_RULES.values() if PRIZE not in rule.text]
    return [replace(rule, text=rule.text.replace(PRIZE, hidden.hides.name)) for rule in HOUSE_RULES.values()]


def _free(state: State, side: str) -> int:
    return sum(act.ready(state, model, left=0) for model in state.force(side))


def _side(state: State, id: str) -> SideView:
    side, (lost, started) = state.sides[id], morale.losses(state, id)
    notes = [
        f"{each.subject} models have -{each.amount} Def {'in melee' if each.melee else 'against shooting'}."
        for each in side.weaknesses
    ]
    if side.project:
        progress = side.project.progress
        notes.append("Invention: no breakthrough yet." if progress is None else f"Invention: {progress} of {READY_AT}.")
    if morale.is_wiped_out(state, id):
        notes.append("Wiped Out: each new loss brings Morale tests.")
    scores = victory.scores(state, id) if state.turn else []
    vp = sum(score.vp for score in scores)
    return SideView(id=id, vp=vp, scores=scores, standing=started - lost, started=started, notes=notes)


def _setup(state: State, top: Deploying | Placing | Adjusting) -> SetupView:
    if isinstance(top, Deploying):
        return SetupView(
            stage="deploying",
            area=zones.deployment(state, top.side),
            layouts=tuple(deployment.layouts(state, top.side)),
            layout=state.sides[top.side].layout,
            has_markers=state.battle.scenario.search is not None,
        )
    if isinstance(top, Adjusting):
        return SetupView(
            stage="adjusting", area=zones.allowed(state, placing.limits(state, Placing(top.side, "marker")))
        )
    area, spots = zones.allowed(state, placing.limits(state, top)), placing.suggestions(state, top, 1)
    return SetupView(stage="placing", area=area, token=top.token, suggested=spots[0])


def objective(state: State, seat: str) -> str:
    """What matters now, in one line."""
    prize = next((item for item in state.items.values() if item.kind == "prize"), None)
    if prize is None:
        spec, markers = state.battle.scenario.search, len(search.unsearched(state))
        if spec and state.turn:
            return f"Find the {spec.hides.name}: {plural(markers, 'marker')} left to reach."
        return state.battle.sides[seat].goal or "Score more victory points than the enemy."
    way = "any edge" if prize.exits == EDGES else f"the {' or '.join(prize.exits)} edge"
    if wait := search.turns_to_wait(state):
        way += f", from turn {state.turn + wait}"
    if prize.holder is None:
        return f"The {prize.name} is lying loose. Pick it up" + (f", and leave by {way}." if prize.exits else ".")
    holder = state.models[prize.holder]
    if holder.side == seat:
        return f"{holder.name} has the {prize.name}. " + (f"Carry it off by {way}." if prize.exits else "Keep it.")
    return f"{holder.name} has the {prize.name}. " + (f"Stop it leaving by {way}." if prize.exits else "Take it back.")
