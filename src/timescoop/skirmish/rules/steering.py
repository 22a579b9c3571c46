"""The way to somewhere far off, through hatches, ladders, locked doors and fences. No move is judged by this."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from timescoop.engine.records import record
from timescoop.skirmish.board.gait import Gait
from timescoop.skirmish.board.map_pieces import Opening, Place, Section
from timescoop.skirmish.board.measure import CONTACT, INCH, Point, apart, ring
from timescoop.skirmish.board.shapes import away_from, divided
from timescoop.skirmish.plugins.offers import Deed
from timescoop.skirmish.position.battle import Battle
from timescoop.skirmish.position.cards import BASE_RADIUS, Card
from timescoop.skirmish.position.memo import until_it_changes
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.scenery import Patch
from timescoop.skirmish.position.state import Side, State
from timescoop.skirmish.rules import breaking, demolition, doors, levels, survey
from timescoop.skirmish.rules.attack import Clash
from timescoop.skirmish.rules.stat_tests import chance_of, stat_roll

if TYPE_CHECKING:
    from timescoop.skirmish.board.atlas import Atlas
    from timescoop.skirmish.board.board import Board
    from timescoop.skirmish.board.travel import Travel

# An action spent on a door is counted as this length of walk.
ACTION = 5 * INCH


@record
class Gateway:
    """What must be passed by a deed, from about `at`, to get `beyond`. `bar` is the door or fence, if it is one."""

    thing: str
    at: Point
    beyond: Place
    bar: Opening | Section | None

    def is_passed_by(self, deed: Deed) -> bool:
        if self.bar is None:
            return deed.id == self.thing
        return deed.id.endswith(f":{self.thing}") and not deed.id.startswith(("shut:", "lock:"))

    def is_at_hand(self, state: State, model: Model) -> bool:
        """Whether the model is near enough to do the deed."""
        if isinstance(self.bar, Opening):
            return survey.beside(state, model, self.bar)
        if self.bar:
            return breaking.nearest_section(state, model) == self.bar
        if self.thing == "drop":
            return levels.at_an_edge(state, model) and apart(model.at, self.at) <= 2 * INCH
        return levels.can_use(state, model, Place(self.at, model.level))

    def stands(self, state: State, model: Model) -> list[Point]:
        """Some of the points that it could be done from."""
        if self.thing == "drop":
            return [self.at, *ring(self.at, INCH // 2, 8)]
        if self.bar is None:
            points = [
                self.at,
                *(at for out in (1, 2, 3) for at in ring(self.at, out * INCH // 2 - CONTACT, 4 * out + 4)),
            ]
            walled_off = survey.board(state).shielded(survey.spots(points), self.at, survey.shut_doors(state))
            return [at for at, hidden in zip(points, walled_off, strict=True) if model.level or not hidden]
        (ax, ay), (bx, by) = line = demolition.outline_of(self.bar)[:2]
        east, north = self.at[0] - (ax + bx) // 2, self.at[1] - (ay + by) // 2
        return [(x + east, y + north) for (x, y), _ in divided((line[0], line[1]), 6)[1:]]


def field(state: State, model: Model, goals: Sequence[Point], level: int = 0) -> Travel:
    """Roughly how far each spot on the model's own level is from the nearest goal, by the best way for it."""
    return _atlas(state, model).travel(tuple(goals), level, model.level)


def gateway(state: State, model: Model, goals: Sequence[Point], level: int = 0) -> Gateway | None:
    """The first thing on that way that takes a deed to pass."""
    found = _atlas(state, model).gateway(tuple(goals), level, Place(model.at, model.level))
    if found is None:
        return None
    terrain = survey.terrain(state)
    bar = terrain.openings.get(found.thing) or terrain.sections.get(found.thing)
    if isinstance(bar, Section) and (near := breaking.nearest_section(state, model)):
        # One length of a fence is as good as the next.
        bar = near if near.of == bar.of and away_from(bar.points, model.at) <= 3 * INCH else bar
    return Gateway(bar.id if bar else found.thing, found.at, found.beyond, bar)


def open_route(
    state: State,
    starts: Sequence[Point],
    goals: Sequence[Point],
    adding: Patch | None = None,
    *,
    avoid_rough_patches: bool = False,
) -> bool:
    """Whether a standard base could get from one of the starts to a goal, doors apart, if a patch were laid."""
    patches = (*state.scenery.patches, *filter(None, [adding]))
    closed = tuple(each.points for each in patches if not each.level and (each.blocks or avoid_rough_patches))
    return _connected(survey.board(state), closed, tuple(starts), tuple(goals))


@lru_cache(maxsize=256)
def _connected(
    board: Board, closed: tuple[tuple[Point, ...], ...], starts: tuple[Point, ...], goals: tuple[Point, ...]
) -> bool:
    hatches = [way for link in board.terrain.links if link.kind == "hatch" and not link.level for way in link.ways]
    return board.footing(Gait(BASE_RADIUS)).connects(starts, goals, closed, [(a.at, b.at) for a, b in hatches])


def _atlas(state: State, model: Model) -> Atlas:
    board, gait = survey.board(state), survey.gait(state, model)
    riding = model.aboard and model.aboard.vehicle
    parked = tuple((each.at, each.radius) for each in _fixtures(state) if each.id not in (model.id, riding))
    fences = (
        {each.of: each for each in board.terrain.sections.values() if each.strength} if board.terrain.fences else {}
    )
    tolls = [(door.id, _toll(_chance_to_pass(state, model, door))) for door in demolition.locked_doors(state)]
    tolls += [(fence, _toll(_chance_to_pass(state, model, each))) for fence, each in fences.items()]
    return board.atlas(gait, tuple(tolls), parked)


@until_it_changes
def _fixtures(state: State) -> list[Model]:
    return [each for each in state.models.values() if each.status in ("vehicle", "bound") and survey.grounded(each)]


def _chance_to_pass(state: State, model: Model, bar: Opening | Section) -> float:
    """Roughly, for each action spent on it."""
    if model.is_vehicle or model.aboard:
        return 0
    if isinstance(bar, Opening) and doors.is_inside(state, model, bar):
        return 1
    return _chance_by_card(state.battle, model.card, model.side, bar)


@lru_cache(maxsize=256)
def _chance_by_card(battle: Battle, card: Card, side: str, bar: Opening | Section) -> float:
    model = Model("", card, side, card.profile.hits, "playing")
    state = State(battle, {"": model}, {each: Side(each) for each in battle.sides}, {}, {}, {}, [])
    ways = [breaking.chance_to_force(state, model, bar)]
    if isinstance(bar, Opening):
        ways.append(chance_of(stat_roll(state, model, "Int")))
    guns = [each for each in card.guns if not each.blast_radius and isinstance(bar, Opening)]
    for weapon in (*card.melee_weapons, *guns):
        ways.append(breaking.chance_to_damage(Clash(state, model, weapon), bar) / bar.hits)
    return float(max(ways))


def _toll(chance: float) -> float:
    """In whole actions, so that like models share a field."""
    return ACTION * min(12, round(1 / chance)) if chance else math.inf
