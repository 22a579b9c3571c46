"""What a model could do to the enemy from each of many points, and what the enemy could do to it there."""

from __future__ import annotations

import math
from bisect import bisect
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from timescoop.engine.records import replace
from timescoop.skirmish.board.codes import HIDDEN, PARTIAL
from timescoop.skirmish.board.measure import CONTACT, INCH, offset
from timescoop.skirmish.bots import blows, harm, reckoning, shots
from timescoop.skirmish.bots.position import Position
from timescoop.skirmish.bots.recall import once
from timescoop.skirmish.bots.reckoning import Prospects
from timescoop.skirmish.catalogue.house_rules import FEAR_NEEDS_SIGHT
from timescoop.skirmish.position.cards import Weapon, reach
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.rules import arms, contact, melee, morale, movement, survey
from timescoop.skirmish.rules.stat_tests import chance_of

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Flags, Floats, Ints

# The chance that an enemy finds a shot at one who is hidden: at a guess, if it is seen to have a way, and if not.
IF_HIDDEN, IF_FLUSHED, IF_SNUG = 0.4, 0.75, 0.12
# Such a way is looked for only for this many of the nearest.
PROWLERS = 4
# The share of shots at a vehicle that hurt any one rider.
ABOARD = 0.3
# What holding a carrier in melee is worth, as a share of its worth: it cannot leave without a parting blow.
PINNED_CARRIER = 0.35
# Of its best shot, for one that gives up shooting.
SILENCED = 0.7
# Each round of a melee counts for this share of the one before.
LATER = 0.65


class Firefight:
    """Rows are points, and columns are the enemies near enough to matter. The model is as it would be there."""

    def __init__(self, position: Position, model: Model, points: Floats) -> None:
        self._position, self._state, self._model = position, position.state, model
        self._points = points
        self._guns = arms.guns(self._state, model)
        self._reach, self._enemy = reach(self._guns), position.enemy
        self._bodies = position.lookout.bodies_at(model, points)
        gaps = reckoning.gaps(self._bodies, self._enemy.bodies)
        nearest = gaps.min(axis=0)
        self.columns = np.flatnonzero(nearest <= np.maximum(self._reach, self._enemy.matters_within))
        self.foes = [position.foes[column] for column in self.columns.tolist()]
        self._gaps, self._nearest = gaps.take(self.columns, axis=1), nearest[self.columns]
        self._theirs = self._enemy.bodies[self.columns]
        touched = [] if model.aloft or model.aboard else self._within(CONTACT)
        self._touched = [column for column in touched if not self.foes[column].captor]
        self.engaged: Flags = np.zeros(len(points), dtype=np.bool_)
        for column in () if model.disguised else self._touched:
            self.engaged |= self._gaps[:, column] <= CONTACT

    def _within(self, length: float) -> list[int]:
        """The columns of the foes that are so near some point."""
        return [column for column, gap in enumerate(self._nearest.tolist()) if gap <= length]

    @cached_property
    def _seen(self) -> Ints:
        return np.ascontiguousarray(self._position.lookout.matrix(self._theirs, self._bodies, screens=False).T)

    def in_view(self) -> Flags:
        """Where there is an enemy in sight and in range."""
        if not self.foes:
            return np.zeros(len(self._points), dtype=np.bool_)
        furthest = min(self._reach, self._position.range_cap(self._model))
        return np.asarray(np.any((self._seen < HIDDEN) & (self._gaps <= furthest), axis=1))

    def shots(self, wanted: Flags) -> Floats:
        """The best unaimed shot after a move to each of the wanted points."""
        best = np.zeros(len(self._points))
        columns = self._within(self._reach)
        if not columns or not self._guns or not len(rows := np.flatnonzero(wanted)):
            return best
        foes, gaps = [self.foes[column] for column in columns], self._gaps.take(rows, axis=0).take(columns, axis=1)
        seen = self._position.lookout.matrix(self._bodies[rows], self._theirs[columns])
        for gun in self._guns:
            bounds = 2 * gun.blast_radius, gun.range or 0, gun.needs_sight
            values = np.ones((len(foes), 2, 2))
            for column in np.flatnonzero(reckoning.shots(gaps, seen, values, *bounds).any(axis=0)).tolist():
                values[column] = shots.quick_values(self._position, self._model, gun, foes[column])[0]
            found, asked = reckoning.shots(gaps, seen, values, *bounds), set[int]()
            top, chosen = reckoning.best_of(found)
            # Rules are asked only about the shots that would be the best from somewhere.
            while due := set(np.flatnonzero(chosen).tolist()) - asked:
                for column in due:
                    self._strike_out(gun, foes[column], rows, gaps[:, column], seen[:, column], found[:, column])
                asked |= due
                top, chosen = reckoning.best_of(found)
            best[rows] = np.maximum(best[rows], top)
        return best

    def _strike_out(self, gun: Weapon, foe: Model, rows: Ints, gaps: Floats, seen: Ints, values: Floats) -> None:
        """Zero the shots that a rule would bar. Such a rule is taken to bar all of them, the near or the far."""
        moved = replace(self._model, marks=(*self._model.marks, movement.MOVED))

        def barred(index: int) -> bool:
            there = replace(moved, at=survey.point_at(self._points, rows[index]))
            return shots.is_barred(self._position, there, gun, foe, cover=bool(seen[index] == PARTIAL))

        order = np.argsort(gaps, kind="stable")
        order = order[values[order] > 0]
        near, far = barred(order[0]), barred(order[-1])
        turn = len(order) if near == far else bisect(order, False, key=lambda index: barred(index) != near)
        values[order[:turn] if near else order[turn:]] = 0

    def danger(self) -> Floats:
        """The share of its worth that it would lose at each point, were every enemy to attack it."""
        lost: Floats = 1 - (1 - self.threats).prod(axis=1)
        return lost

    @cached_property
    def threats(self) -> Floats:
        """The share that each foe would take."""
        model, enemy = self._model, self._enemy
        if not self.foes or model.disguised or (model.aboard and model.aboard.sealed):
            return np.zeros(self._gaps.shape)
        able = enemy.able[self.columns]
        worst = reckoning.threats(self._gaps, self._seen, self._finds(), self.columns, *enemy.onslaught(model))
        return np.asarray(worst * (able * ABOARD if model.aboard else able))

    def _finds(self) -> Floats:
        """How likely each enemy is to find a shot by moving. The nearest are tried in a few places."""
        hidden = self._seen >= HIDDEN
        found: Floats = np.where(hidden, IF_HIDDEN, reckoning.IF_IT_MOVES)
        near = hidden & (self._gaps <= self._enemy.move_and_shot[self.columns])
        prowlers = sorted(np.flatnonzero(near.any(axis=0)).tolist(), key=lambda column: self._gaps[0, column])
        for column in prowlers[:PROWLERS]:
            rows, posts = near[:, column].nonzero()[0], self._enemy.posts(self.columns[column], self._model)
            seen = self._position.lookout.matrix(posts, self._bodies[rows], screens=False)
            found[rows, column] = np.where(seen.min(axis=0, initial=HIDDEN) < HIDDEN, IF_FLUSHED, IF_SNUG)
        return found

    def chances(self, prospects: Prospects) -> Floats:
        """The best attack that it could make from each point in a later activation, were nobody to move."""
        if not self.foes:
            return np.zeros(len(self._points))
        finds = np.where(self._seen >= HIDDEN, IF_HIDDEN, reckoning.IF_IT_MOVES)
        return reckoning.best_of(reckoning.threats(self._gaps, self._seen, finds, self.columns, *prospects))[0]

    def nerves(self) -> Floats:
        """The balance of the Morale tests that a move to each point would bring."""
        position, model = self._position, self._model
        ours, theirs = np.zeros(len(self._points)), np.zeros(len(self._points))
        for column in () if model.disguised else self._within(morale.CLOSE):
            foe, near = self.foes[column], self._gaps[:, column] <= morale.CLOSE
            if foe.free and (chance := flinching(position, model, foe)):
                ours = np.maximum(ours, near * chance)
            if foe.free and (chance := flinching(position, foe, model)):
                theirs += near * (chance * position.worth(foe))
        errand = position.goals.errand(self._state.models[model.id])
        ground = errand.pull * model.card.move / INCH if errand else 0.0
        cost = position.weights.flinching
        return cost * theirs - ours * (cost * position.worth(model) + ground / 2) * position.wariness

    def melee(self) -> Floats:
        """The balance of the next few rounds of fighting, at the points that touch an enemy. It strikes first."""
        position, state, model = self._position, self._state, self._model
        dealt, taken = np.zeros(len(self._points)), np.zeros(len(self._points))
        if not self._touched:
            return dealt
        for column in self._touched:
            foe = self.foes[column]
            touching = (self._gaps[:, column] <= CONTACT) * position.closes(model, foe)
            ours = harm.blows(state, model, foe, melee.weapons_against(state, model, foe))
            behind = ((self._points - foe.at) @ offset((0, 0), foe.facing, 1000) < 0) & self._has_a_back(foe)
            first = np.where(behind, ours.rear, ours.front)
            allies = [each for each in contact.engaged_with(state, foe) if each.id != model.id]
            back = float(self._enemy.menace(model).blows[self.columns[column]]) / (1 + len(allies))
            # The later rounds that both can expect to see.
            goes_on = LATER * (1 - ours.front) * (1 - back)
            later = (1 - first) * LATER / (1 - goes_on)
            gain = (first + later * ours.front + (foe.free and not allies) * self._pinned(foe)) * position.worth(foe)
            # Friends who are on it already may well be enough.
            gain *= math.prod(1 - harm.blows(state, each, foe).front for each in allies if each.side == model.side)
            gain = np.maximum(gain, blows.for_seizing(position, model, foe))
            dealt = np.maximum(dealt, position.weights.brawling * touching * gain)
            taken += touching * (back * ((1 - first) * ~behind + later) + foe.free * self._pinned(model))
        lost = np.minimum(taken, 1) * position.worth(model) * position.wariness
        return dealt - lost - self.engaged * self._silenced()

    def _silenced(self) -> float:
        """What it loses by having no use of its guns next turn."""
        shooting = (each.value for each in self._position.attacks(self._model) if each.stand_off)
        return SILENCED * max(shooting, default=0.0) if self._guns else 0.0

    def _has_a_back(self, foe: Model) -> bool:
        return not melee.faces(foe, replace(self._model, at=offset(foe.at, foe.facing + 180, 100)))

    def _pinned(self, model: Model) -> float:
        """The share of its worth that it loses by being held in melee."""
        if any(ability.leaves_melee_freely for ability in model.card.abilities):
            return 0.0
        if self._position.prizes.carries(model):
            return PINNED_CARRIER
        return self._position.weights.pinning * (model.side != self._position.side)


@once
def flinching(position: Position, model: Model, enemy: Model) -> float:
    """The chance that a model fails a test for being near this enemy."""
    state = position.state
    if morale.CONFRONTED in model.marks or not morale.must_test(state, model, "fear"):
        return 0.0
    # Like models are daunted alike, unless that hangs on what each can see.
    both = (model.id, enemy.id) if state.battle.plays(FEAR_NEEDS_SIGHT) else None
    key = morale.daunted, harm.looks(model), harm.looks(enemy), model.spent, *state.held_by(model.id), both
    if key not in position.known:
        position.known[key] = morale.daunted(state, model, enemy)
    cause = position.known[key]
    return 1 - float(chance_of(morale.morale_roll(state, model, cause))) if cause else 0.0
