"""Legal moves for one model, worked out for many points at once. Options, the page and bots all pick from these."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from itertools import accumulate, compress, product
from typing import TYPE_CHECKING

from timescoop.engine.errors import IllegalMove
from timescoop.engine.records import replace
from timescoop.skirmish.board.arrays import np
from timescoop.skirmish.board.codes import FREE
from timescoop.skirmish.board.measure import (
    CONTACT,
    INCH,
    SLACK,
    Disc,
    Edge,
    Point,
    apart,
    bearing,
    offset,
    ring,
    touching,
    within,
)
from timescoop.skirmish.board.terrain import BARRIER_THICKNESS
from timescoop.skirmish.plugins.offers import Pointed
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.moves import Do, Move
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import contact, deeds, movement, steering, survey

if TYPE_CHECKING:
    from timescoop.skirmish.board.footing import Footing
    from timescoop.skirmish.board.kernel import Flags, Floats
    from timescoop.skirmish.board.reach import Reach

# For choosing between routes: a roll counts as this much extra path.
_ROLL_PENALTY = 3 * INCH
_ROUND = 24


@cache
def _fan() -> Floats:
    """Trial points round a model, as shares of its allowance. The outermost fall just short, to survive rounding."""
    return np.array([at for share in (1000, 900, 700, 400) for at in ring((0, 0), share, 16)], dtype=np.float64) / 1002


class Routes:
    """`budgets` is how far the model can go with one Move action, and with two; empty if it cannot move."""

    def __init__(self, state: State, activation: Activation, *, crawling: bool = False) -> None:
        self.state = state
        self.activation = activation
        self.model = state.models[activation.model]
        self.refusal: IllegalMove | None = None
        actions = 0
        try:
            while actions < 2:
                movement.need_legs(state, self.model, activation, actions + 1)
                actions += 1
        except IllegalMove as refusal:
            self.refusal = refusal
        self.budgets = list(accumulate(movement.paces(state, self.model, actions, crawling=crawling)))

    @cached_property
    def ground(self) -> Footing:
        return survey.footing(self.state, self.model)

    @cached_property
    def _blockers(self) -> Floats:
        return survey.blockers(self.state, self.model, self.budgets[-1])

    @cached_property
    def _others(self) -> Floats:
        return survey.others(self.state, self.model)

    @cached_property
    def sure(self) -> Reach:
        return self.ground.reach(self.model.at, self.budgets[-1], self._blockers, over_rough=False)

    @cached_property
    def rough(self) -> Reach:
        return self.ground.reach(self.model.at, self.budgets[-1], self._blockers, over_rough=True)

    def lengths(self, points: Floats) -> tuple[Floats, Floats]:
        """To each point, by a path that keeps off the rough and by the shortest of all; infinite if out of reach."""
        return self.sure.lengths(points), self.rough.lengths(points)

    def free(self, points: Floats) -> Flags:
        standable: Flags = self.ground.room(points, self._others) == FREE
        for limit in movement.limits(self.state, self.model, points):
            standable &= limit.allowed
        return standable

    def has_room(self, at: Point) -> bool:
        """Whether any melee that it would join there can take one more."""
        there = replace(self.model, at=at)
        return not contact.crowded(self.state, there, contact.contacts_made(self.state, there))

    def clear_of_enemies(self, points: Floats) -> Flags:
        """Too far from every enemy to engage it, even across a barrier."""
        ground, enemies = self.ground, self.state.enemies(self.model.side)
        blockers = ground.blockers(each for each in enemies if survey.alongside(self.model, each) and not each.aloft)
        blockers[:, 4] += INCH + 1
        return ground.outside(points, blockers)

    def nearest(self, points: list[Point], *, leave: bool = False) -> Move | None:
        """The easiest move to any of these points: one action before two, and no roll before a roll."""
        if not self.budgets or not points:
            return None
        spots = survey.spots(points)
        sure, rough = self.lengths(spots)
        cost = np.minimum(sure, rough + _ROLL_PENALTY)
        cost[~(leave | self.free(spots))] = np.inf
        for index in np.argsort(cost, kind="stable")[: np.isfinite(cost).sum()]:
            if leave or self.has_room(points[index]):
                length = sure[index] if np.isfinite(sure[index]) and rough[index] > self.budgets[0] else rough[index]
                return Move(self.model.id, points[index], run=bool(length > self.budgets[0] + SLACK), leave=leave)
        return None

    def touch(self, thing: Disc) -> Move | None:
        """The move that reaches a marker or an item."""
        if not self._could_reach(thing):
            return None
        spots = [*self._round(thing, self.model.radius + thing.radius), *self._at_full_stretch(thing)]
        return self.nearest(list(compress(spots, self.clear_of_enemies(survey.spots(spots)))) or spots)

    def charge(self, enemy: Model) -> Move | None:
        """The move into melee: base to base, or across a barrier that the enemy is touching."""
        if not self._could_reach(enemy, INCH) or enemy.aloft or self.model.aloft:
            return None
        spots = self._round(enemy, self.model.radius + enemy.radius + CONTACT // 2)
        return self.nearest([*spots, *self._at_full_stretch(enemy), *self._over_barriers(enemy)])

    def leave(self) -> Move | None:
        """The move that takes it off the table."""
        size = self.state.battle.terrain.size
        edges = movement.exits(self.state, self.model)
        return self.nearest([at for edge in edges for at in edge_points(size, edge, self.model.at)], leave=True)

    def towards(self, goals: list[Point], *, run: bool, level: int = 0) -> Move | None:
        """The move that ends nearest to a goal by the way round, or at a ladder or locked door on the way."""
        if len(self.budgets) <= run:
            return None
        gateway = steering.gateway(self.state, self.model, goals, level)
        if gateway and gateway.is_at_hand(self.state, self.model):
            return None
        there = self.nearest(gateway.stands(self.state, self.model)) if gateway else None
        if there and there.run <= run:
            return there if there.run == run else None
        spots, travel = self._strides[run], steering.field(self.state, self.model, goals, level)
        left = travel.lengths(spots)
        if not len(spots) or left.min() >= travel.length(self.model.at):
            return None
        return Move(self.model.id, survey.point_at(spots, np.argmin(left)), run=run)

    def through(self, goals: list[Point], level: int = 0) -> Do | None:
        """The deed that is the next step towards a goal, if one is: the likeliest, where there are several."""
        gateway = steering.gateway(self.state, self.model, goals, level)
        if gateway is None or not gateway.is_at_hand(self.state, self.model):
            return None
        found = [each for each in deeds.possible(self.state, self.model, self.activation) if gateway.is_passed_by(each)]
        found = [each for each in found if each.gain.share > -1]
        best = max(found, key=lambda deed: deed.chance() if deed.chance else 1, default=None)
        if best is None or not isinstance(best.perform, Pointed):
            return Do(self.model.id, best.id) if best else None
        at = min(best.perform.spots(), key=lambda each: apart(each, gateway.beyond.at), default=None)
        return at and Do(self.model.id, best.id, at)

    def step(self, goals: list[Point], level: int = 0, *, run: bool = True) -> Move | Do | None:
        """The next thing to do to get to a goal, however far off. None if it can get no nearer now."""
        if deed := self.through(goals, level):
            return deed
        there = self.nearest([each for each in goals if each != self.model.at]) if level == self.model.level else None
        if there and there.run <= run and self.model.at not in goals:
            return there
        running = self.towards(goals, run=True, level=level) if run else None
        return running or self.towards(goals, run=False, level=level)

    def reachable(self, points: Floats, *, run: bool) -> Floats:
        """Those of the points where it can end a move without engaging."""
        points = points[self.free(points) & self.clear_of_enemies(points)]
        return np.compress(self.rough.lengths(points) <= self.budgets[run] + SLACK, points, axis=0)

    @cached_property
    def _strides(self) -> list[Floats]:
        spots = self.model.at + _fan() * self.budgets[-1]
        if len(self.budgets) > 1:
            spots = np.vstack((self.model.at + _fan() * self.budgets[0], spots))
        spots = self.reachable(np.trunc(spots - self.model.at) + self.model.at, run=len(self.budgets) > 1)
        lengths = self.rough.lengths(spots)
        walks = lengths <= self.budgets[0] + SLACK
        return [spots[walks], spots[~walks]]

    def _over_barriers(self, enemy: Model) -> Iterator[Point]:
        board = self.state.battle.board
        for a, b in board.barriers_touched(enemy):
            along = bearing(a, b)
            out = round(board.to_line(enemy.at, a, b)) + self.model.radius + BARRIER_THICKNESS // 2 + CONTACT // 2
            for across, step in product((along + 90, along - 90), (0, INCH, -INCH)):
                there = replace(self.model, at=offset(offset(enemy.at, across, out), along, step))
                if any(each.other == enemy.id for each in contact.contacts_made(self.state, there)):
                    yield there.at

    def _at_full_stretch(self, thing: Disc) -> Iterator[Point]:
        """The end of each whole allowance straight at it, where that is only just enough to touch."""
        (x, y), away = self.model.at, apart(self.model.at, thing.at)
        for budget in self.budgets:
            if away - budget >= self.model.radius + thing.radius:
                at = x + int((thing.at[0] - x) * budget / away), y + int((thing.at[1] - y) * budget / away)
                if touching(replace(self.model, at=at), thing):
                    yield at

    def _could_reach(self, thing: Disc, margin: int = CONTACT) -> bool:
        return (
            bool(self.budgets)
            and thing.level == self.model.level
            and within(self.model, thing, self.budgets[-1] + margin)
        )

    def _round(self, thing: Disc, length: int) -> list[Point]:
        first = bearing(thing.at, self.model.at)
        return [offset(thing.at, first + 360 * step // _ROUND, length) for step in range(_ROUND)]


def edge_points(size: Point, edge: Edge, near: Point = (0, 0)) -> list[Point]:
    """Points half an inch apart along an edge, and the one nearest to `near`."""
    fixed = {"north": size[1], "east": size[0]}.get(edge, 0)
    return [(near[0], fixed) if edge in ("north", "south") else (fixed, near[1]), *_along(size, edge, fixed)]


@lru_cache(maxsize=64)
def _along(size: Point, edge: Edge, fixed: int) -> tuple[Point, ...]:
    if edge in ("north", "south"):
        return tuple((x, fixed) for x in range(0, size[0] + 1, INCH // 2))
    return tuple((fixed, y) for y in range(0, size[1] + 1, INCH // 2))
