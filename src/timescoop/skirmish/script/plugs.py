"""Barriers that are laid across a passage from wall to wall (SK-CAST-RULING-23)."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import islice
from typing import TYPE_CHECKING

from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.requests import Rule
from timescoop.skirmish.board.arrays import np
from timescoop.skirmish.board.codes import HIDDEN
from timescoop.skirmish.board.measure import INCH, Point, apart, hundredths, inches, offset, on_table, outline, ring
from timescoop.skirmish.board.shapes import away_from, encloses, middle
from timescoop.skirmish.board.terrain import Terrain
from timescoop.skirmish.legal.routes import edge_points
from timescoop.skirmish.plugins.offers import Deed, Gain, Pointed, Preview
from timescoop.skirmish.position import scenery
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import arms, cues, steering, survey
from timescoop.skirmish.schema.script import ActionSpec, PlugSpec
from timescoop.skirmish.script import outcome

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Floats

PLUG = "plug"
# For each enemy whose shortest way out it cuts: about a turn lost.
DELAY_VP = 0.12
_SUGGESTED = 3


def deed(state: State, me: Model, action: ActionSpec) -> Deed:
    assert action.lays is not None
    pointed = Pointed(
        f"Choose a spot in a passage, within {inches(hundredths(action.lays.reach))}.",
        partial(_preview, state, me, action),
        partial(_lay, action=action, by=me.id),
        partial(_spots, state, me, action),
    )
    refusal = f"{me.name} has already fired this turn." if arms.has_fired(me) else None
    return Deed(action.deed, action.label, action.rule, action.actions, pointed, refusal)


def sweep(state: State, model: Model, id: str) -> Rule[None]:
    """A plug is cleared when one whom it spares passes through."""
    patch = state.scenery.patch(id)
    laid_by = (each for each in state.battle.scenario.actions if each.lays and id.startswith(f"{PLUG}-{each.id}-"))
    if patch and (action := next(laid_by, None)) and patch not in survey.hindering(state, model):
        state.scenery = state.scenery.lifting(id)
        yield Event(action.rule, f"{model.name} passes through the {patch.name}, and it is gone.")


def _preview(state: State, me: Model, action: ActionSpec, at: Point) -> Preview:
    spec, patch = action.lays, _patch(state, me, action, at)
    assert spec is not None
    if spec.between:
        starts, goals = (edge_points(state.battle.terrain.size, edge) for edge in spec.between)
        if not steering.open_route(state, starts, goals, patch):
            cause = f"That would close the last way between the {' and '.join(spec.between)} edges."
            raise IllegalMove(spec.rule or action.rule, cause, "Choose another passage.")
    return Preview((*patch.points, patch.points[0]), (), Gain(DELAY_VP * _delayed(state, me, middle(patch.points))))


def _patch(state: State, me: Model, action: ActionSpec, at: Point) -> scenery.Patch:
    spec = action.lays
    assert spec is not None
    if apart(me.at, at) > hundredths(spec.reach) + me.radius:
        raise IllegalMove(action.rule, f"That is over {inches(hundredths(spec.reach))} away.", "Choose a nearer spot.")
    points = _across(survey.terrain(state), spec, at)
    if points is None or survey.Lookout(state).sees_point(me, at) == HIDDEN:
        cause = f"It must be in sight, in a passage no more than {inches(hundredths(spec.length))} wide."
        raise IllegalMove(action.rule, cause, "Choose a spot between two walls.")
    if other := next((each for each in state.bases() if away_from(points, each.at) < each.radius), None):
        raise IllegalMove(action.rule, f"{other.name} is in the way.", "Choose a clear spot.")
    if any(each.blocks and away_from(each.points, at) < hundredths(spec.width) for each in state.scenery.patches):
        raise IllegalMove(action.rule, "That spot is blocked already.", "Choose a clear spot.")
    id = state.scenery.new_id(f"{PLUG}-{action.id}")
    return scenery.Patch(id, spec.name, "web", points, blocks=True, spares=spec.spares or "")


@lru_cache(maxsize=8)
def _sides_of_passages(terrain: Terrain) -> tuple[list[tuple[Point, ...]], Floats]:
    solid = [area.points for area in terrain.areas if area.kind in ("solid", "rock")]
    walls = [*terrain.walls, *(side for each in solid for side in outline(each))]
    return solid, np.array(walls, float).reshape(-1, 2, 2)


@lru_cache(maxsize=1024)
def _across(terrain: Terrain, spec: PlugSpec, at: Point) -> tuple[Point, ...] | None:
    """Its outline, the shortest way from wall to wall through a point."""
    solid, walls = _sides_of_passages(terrain)
    if any(encloses(each, at) for each in solid):
        return None
    start, run = walls[:, 0] - at, walls[:, 1] - walls[:, 0]
    spans = []
    for degrees in range(0, 180, 15):
        east, north = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
        with np.errstate(divide="ignore", invalid="ignore"):
            slant = east * run[:, 1] - north * run[:, 0]
            away = (start[:, 0] * run[:, 1] - start[:, 1] * run[:, 0]) / slant
            share = (start[:, 0] * north - start[:, 1] * east) / slant
        met = away[(share >= 0) & (share <= 1)]
        ahead, behind = met[met > 0].min(initial=1e6), (-met[met < 0]).min(initial=1e6)
        spans.append((round(ahead + behind), degrees, round(ahead - behind) // 2))
    length, degrees, shift = min(spans)
    if length > hundredths(spec.length):
        return None
    return scenery.bar(offset(at, degrees, shift), degrees, length, hundredths(spec.width))


def _delayed(state: State, me: Model, at: Point) -> int:
    count = 0
    for enemy in state.enemies(me.side):
        edges = [edge for way in outcome.exits(state, enemy) for edge in way.edges or ()]
        if edges and enemy.free:
            goals = [each for edge in edges for each in edge_points(state.battle.terrain.size, edge)]
            out = steering.field(state, enemy, goals)
            count += apart(enemy.at, at) + out.length(at) <= out.length(enemy.at) + 2 * INCH
    return count


def _spots(state: State, me: Model, action: ActionSpec) -> list[Point]:
    return list(islice(_legal(state, me, action), _SUGGESTED))


def _legal(state: State, me: Model, action: ActionSpec) -> Iterator[Point]:
    assert action.lays is not None
    reach = hundredths(action.lays.reach)
    for near, far in zip(ring(me.at, reach // 3, 4), ring(me.at, reach, 4), strict=True):
        for at in (far, near):
            try:
                if on_table(at, state.battle.terrain.size) and _preview(state, me, action, at):
                    yield at
                    break
            except IllegalMove:
                continue


def _lay(state: State, at: Point, facing: int | None, action: ActionSpec, by: str) -> Rule[None]:
    me = state.mark(by, arms.FIRED)
    patch = _patch(state, me, action, at)
    state.scenery = state.scenery.laying(patch)
    if action.limit:
        state.plot = state.plot.using(f"action:{action.id}")
    yield Event(action.rule, f"{me.name} blocks the way with a {patch.name}.", cues.focus(by))
