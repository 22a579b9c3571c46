"""A seat's view, as the page draws it."""

from collections import deque

from timescoop.engine.shown import Shown
from timescoop.skirmish.catalogue.house_rules import HouseRule
from timescoop.skirmish.legal import options
from timescoop.skirmish.page import actions, pieces
from timescoop.skirmish.page.briefing import Briefing, briefing, house_rules
from timescoop.skirmish.page.fixtures import Fixtures, exits, fixtures
from timescoop.skirmish.page.maps import MapView, map_view
from timescoop.skirmish.page.measuring import may_measure
from timescoop.skirmish.page.secrets import Secret, secrets
from timescoop.skirmish.page.setting_up import SetupView, setup_view
from timescoop.skirmish.plugins.offers import Score
from timescoop.skirmish.position.frames import Activation, Adjusting, Deploying, Placing
from timescoop.skirmish.position.state import Contact, State
from timescoop.skirmish.position.things import Item, Marker
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import luck, morale, victory
from timescoop.skirmish.rules.inventing import READY_AT
from timescoop.skirmish.script import shown
from timescoop.skirmish.script.shown import objective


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


class View(Shown):
    """A game that is not `scored` has no victory points. A `lucky` seat has a re-roll.

    A `summoned` model has been given an activation out of turn, or lent to this seat.
    """

    briefing: Briefing
    house_rules: list[HouseRule]
    map: MapView
    turn: int
    objective: str
    gauges: list[shown.Gauge]
    scored: bool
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
    fixtures: Fixtures
    lucky: bool
    secrets: list[Secret]


# The seats at a table mostly know the same, and are shown it one after another.
_lately: deque[tuple[State, View]] = deque(maxlen=32)


def show(state: State, seat: str) -> View:
    view = next((view for known, view in tuple(_lately) if known == state), None)
    if view is None:
        view = _without_a_side(state)
        _lately.appendleft((state.copy(), view))
    return _for_side(view, state, seat) if seat in state.sides else view


def _for_side(view: View, state: State, seat: str) -> View:
    top = state.stack[-1] if state.stack else None
    setting_up = top if isinstance(top, Deploying | Placing | Adjusting) and top.side == seat else None
    own = {
        "objective": objective(state, seat),
        "setup": setup_view(state, setting_up) if setting_up else None,
        "summoned": top.model if isinstance(top, Activation) and top.extra and top.side == seat else None,
        "any_moment": actions.any_moment(state, seat),
        "models": pieces.for_side(view.models, state, seat),
        "lucky": bool(luck.on_offer(state, state.force(seat))),
        "fixtures": view.fixtures.model_copy(update={"exits": exits(state, seat)}),
    }
    return view.model_copy(update=own)


def _without_a_side(state: State) -> View:
    top = state.stack[-1] if state.stack else None
    now = act.phase(state)
    return View(
        briefing=briefing(state.battle),
        house_rules=[rule for rule in house_rules(state.battle) if state.battle.plays(rule)],
        map=map_view(state),
        turn=state.turn,
        objective=_looking_on(state),
        gauges=shown.gauges(state),
        scored=victory.has_points(state.battle),
        sides=[_side(state, side) for side in state.sides],
        phase=PhaseView(side=now.side, left=now.left, total=now.total, free=_free(state, now.side)) if now else None,
        setup=None,
        end_label=options.end_label(state) if now or isinstance(top, Activation) else None,
        summoned=None,
        any_moment=[],
        measuring=may_measure(state),
        models=pieces.models(state),
        contacts=list(state.contacts),
        lucky=False,
        markers=list(state.markers.values()),
        items=list(state.items.values()),
        fixtures=fixtures(state),
        secrets=secrets(state),
    )


def _looking_on(state: State) -> str:
    """One who has no side is told the aim of whoever is acting."""
    now = act.phase(state) or (state.stack[-1] if state.stack else None)
    side = getattr(now, "side", "") or next(iter(state.sides))
    return f"{state.side_name(side)}: {objective(state, side)}"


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
