"""What a model could do to the enemy from each of many points, and what the enemy could do to it there."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Hashable
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from timescoop.engine.records import replace
from timescoop.skirmish.board.codes import CLEAR, HIDDEN, PARTIAL
from timescoop.skirmish.bots import blows, harm, shots
from timescoop.skirmish.bots.errands import stride
from timescoop.skirmish.bots.position import Position
from timescoop.skirmish.cards import Weapon, reach
from timescoop.skirmish.measure import CONTACT, INCH, LEVEL, offset, within
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import arms, contact, melee, morale, movement, ranges, survey
from timescoop.skirmish.rules.stat_tests import chance_of
from timescoop.skirmish.state import Model

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Flags, Floats, Ints

# An enemy that must move to find its shot may not find one.
IF_IT_MOVES, IF_HIDDEN, IF_IT_RUNS = 0.75, 0.4, 0.45
# For one who is hidden, from an enemy that is seen to have a way to a shot, or none.
IF_FLUSHED, IF_SNUG, PROWLERS = 0.75, 0.12, 4
# The share of shots at a vehicle that hurt any one rider.
ABOARD = 0.3
# What holding a model in melee is worth, as a share of its worth: it cannot shoot or leave without a parting blow.
PINNED, PINNED_CARRIER = 0.08, 0.35
# Of its best shot, for one that gives up shooting.
SILENCED = 0.7
# Each round of a melee counts for this share of the one before.
LATER = 0.65
# Of its worth, for a model that fails a Morale test: it loses ground, and may be caught.
FLINCHES = 0.12


class Firefight:
    """Rows are points, and columns are the enemies near enough to matter. The model is as it would be there."""

    def __init__(self, position: Position, model: Model, points: Floats) -> None:
        self._position, self._state, self._model = position, position.state, model
        self._points = points
        self._blows: dict[Hashable, float] = {}
        self._guns = arms.guns(self._state, model)
        furthest = int(np.abs(points - model.at).sum(axis=1).max())
        self.foes = [
            foe for foe in position.foes if within(model, foe, furthest + max(reach(self._guns), _threat_range(foe)))
        ]
        self._offsets = points[:, None] - survey.spots(foe.at for foe in self.foes)
        gaps = np.sqrt((self._offsets**2).sum(axis=2)) - [model.radius + foe.radius for foe in self.foes]
        if any(foe.level != model.level or foe.aloft != model.aloft for foe in self.foes):
            gaps = np.hypot(np.maximum(gaps, 0), [LEVEL * (foe.level - model.level) for foe in self.foes])
            gaps += [ranges.ALTITUDE * (foe.aloft != model.aloft) for foe in self.foes]
        self._gaps: Floats = gaps
        self._bodies = position.lookout.bodies_at(model, points)
        self._theirs = position.lookout.bodies(self.foes)
        within_reach = [not (model.aloft or model.aboard or foe.captor) for foe in self.foes]
        self._touching: Flags = (gaps <= CONTACT) & np.array(within_reach, dtype=bool)
        self.engaged: Flags = np.any(self._touching, axis=1) & (not model.disguised)

    @cached_property
    def _seen(self) -> Ints:
        return self._position.lookout.matrix(self._theirs, self._bodies, screens=False).T

    def in_view(self) -> Flags:
        """Where there is an enemy in sight and in range."""
        if not self.foes:
            return np.zeros(len(self._points), dtype=np.bool_)
        furthest = min(reach(self._guns), self._position.range_cap(self._model))
        return np.asarray(np.any((self._seen < HIDDEN) & (self._gaps <= furthest), axis=1))

    def shots(self, wanted: Flags) -> Floats:
        """The best unaimed shot after a move to each of the wanted points."""
        best = np.zeros(len(self._points))
        rows = np.flatnonzero(wanted & np.any(self._gaps <= reach(self._guns), axis=1))
        if not len(rows) or not self._guns:
            return best
        columns = np.flatnonzero(np.any(self._gaps[rows] <= reach(self._guns), axis=0))
        foes, gaps = [self.foes[column] for column in columns], self._gaps[np.ix_(rows, columns)]
        seen = self._position.lookout.matrix(self._bodies[rows], self._theirs[columns])
        each = np.arange(len(foes))
        for gun in self._guns:
            able = (gaps <= (gun.range or 0)) & ((seen < HIDDEN) | (not gun.needs_sight))
            able &= gaps >= gun.blast_radius * 2
            values = np.zeros((len(foes), 2, 2))
            for column in np.flatnonzero(able.any(axis=0)):
                values[column] = shots.quick_values(self._position, self._model, gun, foes[column])[0]
            found = values[each, 1 * (2 * gaps > (gun.range or 0)), 1 * (seen == PARTIAL)] * able
            # Rules are asked only about the shots that would be the best from somewhere.
            unasked = np.ones(len(foes), dtype=np.bool_)
            while len(due := np.flatnonzero(unasked & np.isin(each, found.argmax(axis=1)[found.max(axis=1) > 0]))):
                for column in due:
                    self._strike_out(gun, foes[column], rows, gaps[:, column], seen[:, column], found[:, column])
                unasked[due] = False
            best[rows] = np.maximum(best[rows], found.max(axis=1))
        return best

    def _strike_out(self, gun: Weapon, foe: Model, rows: Ints, gaps: Floats, seen: Ints, values: Floats) -> None:
        """Zero the shots that a rule would bar. Such a rule is taken to bar all of them, the near or the far."""
        moved = replace(self._model, marks=(*self._model.marks, movement.MOVED))

        def barred(index: int) -> bool:
            there = replace(moved, at=survey.point_at(self._points, rows[index]))
            return shots.is_barred(self._position, there, gun, foe, cover=bool(seen[index] == PARTIAL))

        order = [index for index in np.argsort(gaps, kind="stable").tolist() if values[index] > 0]
        near, far = barred(order[0]), barred(order[-1])
        turn = len(order) if near == far else bisect(order, False, key=lambda index: barred(index) != near)
        values[order[:turn] if near else order[turn:]] = 0

    def danger(self) -> Floats:
        """The share of its worth that it would lose at each point, were every enemy to attack it."""
        model, state, gaps = self._model, self._state, self._gaps
        if not self.foes or model.disguised or (model.aboard and model.aboard.sealed):
            return np.zeros(len(self._points))
        seen, columns = self._seen, np.arange(len(self.foes))
        cover, closed = 1 * (seen != CLEAR), gaps - [foe.card.move for foe in self.foes]
        charges = np.where(closed <= 0, IF_IT_MOVES, IF_IT_RUNS * (gaps <= [stride(state, foe) for foe in self.foes]))
        worst = np.array([self._blow_from(foe) for foe in self.foes]) * charges
        kits = [arms.guns(state, foe) for foe in self.foes]
        caps = [self._position.range_cap(foe) for foe in self.foes]
        for slot in range(max(map(len, kits))):
            values, lengths = np.zeros((len(kits), 2, 2, 2)), np.zeros(len(kits))
            for column, guns in enumerate(kits):
                if slot < len(guns):
                    values[column] = harm.shots(state, self.foes[column], guns[slot], model)
                    lengths[column] = guns[slot].range or 0
            reaches = np.minimum(lengths, caps)
            still = values[columns, 1, 1 * (2 * gaps > lengths), cover] * ((gaps <= reaches) & (seen < HIDDEN))
            moving = values[columns, 0, 1 * (2 * closed > lengths), cover] * (closed <= reaches)
            worst = np.maximum(worst, np.maximum(still, moving * self._found))
        able = [self._may_act(foe) * (ABOARD if model.aboard else 1) for foe in self.foes]
        lost: Floats = 1 - (1 - worst * able).prod(axis=1)
        return lost

    @cached_property
    def _found(self) -> Floats:
        """How likely each enemy is to find a shot by moving. The nearest are tried in a few places."""
        hidden = self._seen >= HIDDEN
        found: Floats = np.where(hidden, IF_HIDDEN, IF_IT_MOVES)
        near = hidden & (
            self._gaps <= [reach(foe.card.guns) + foe.card.move if foe.card.guns else 0 for foe in self.foes]
        )
        columns = [column for column in np.argsort(self._gaps[0], kind="stable") if near[:, column].any()]
        for column in columns[:PROWLERS]:
            foe, rows = self.foes[column], np.flatnonzero(near[:, column])
            posts = self._position.lookout.bodies_at(foe, self._position.posts(foe, self._model))
            seen = self._position.lookout.matrix(posts, self._bodies[rows], screens=False)
            found[rows, column] = np.where((seen < HIDDEN).any(axis=0), IF_FLUSHED, IF_SNUG)
        return found

    def nerves(self) -> Floats:
        """The balance of the Morale tests that a move to each point would bring."""
        position, model = self._position, self._model
        ours, theirs = np.zeros(len(self._points)), np.zeros(len(self._points))
        for column in () if model.disguised else np.flatnonzero(np.any(self._gaps <= morale.CLOSE, axis=0)):
            foe, near = self.foes[column], self._gaps[:, column] <= morale.CLOSE
            if foe.free:
                ours = np.maximum(ours, near * _flinching(position, model, foe))
                theirs += near * _flinching(position, foe, model) * position.worth(foe)
        errand = position.goals.errand(self._state.models[model.id])
        ground = errand.pull * model.card.move / INCH if errand else 0.0
        return FLINCHES * theirs - ours * (FLINCHES * position.worth(model) + ground / 2) * position.wariness

    def melee(self) -> Floats:
        """The balance of the next few rounds of fighting, at the points that touch an enemy. It strikes first."""
        position, state, model = self._position, self._state, self._model
        dealt, taken = np.zeros(len(self._points)), np.zeros(len(self._points))
        for column in np.flatnonzero(np.any(self._touching, axis=0)):
            foe, touching = self.foes[column], self._touching[:, column]
            ours = harm.blows(state, model, foe, melee.weapons_against(state, model, foe))
            behind = (self._offsets[:, column] @ offset((0, 0), foe.facing, 1000) < 0) & self._has_a_back(foe)
            first = np.where(behind, ours.rear, ours.front)
            allies = [each for each in contact.engaged_with(state, foe) if each.id != model.id]
            back = self._blow_from(foe) / (1 + len(allies))
            # The later rounds that both can expect to see.
            goes_on = LATER * (1 - ours.front) * (1 - back)
            later = (1 - first) * LATER / (1 - goes_on)
            gain = (first + later * ours.front + (foe.free and not allies) * self._pinned(foe)) * position.worth(foe)
            dealt = np.maximum(dealt, touching * np.maximum(gain, blows.for_seizing(position, model, foe)))
            taken += touching * (back * ((1 - first) * ~behind + later) + foe.free * self._pinned(model))
        return (
            dealt - np.minimum(taken, 1) * position.worth(model) * position.wariness - self.engaged * self._silenced()
        )

    def _silenced(self) -> float:
        """What it loses by having no use of its guns next turn."""
        shooting = (each.value for each in self._position.attacks(self._model) if each.stand_off)
        return SILENCED * max(shooting, default=0.0) if self._guns else 0.0

    def _blow_from(self, foe: Model) -> float:
        key = harm.looks(foe), foe.free
        if key not in self._blows:
            model, able = self._model, melee.can_strike(self._state, foe) and not self._model.aloft
            ways = (
                (harm.blows(self._state, foe, model).front, blows.if_seized(self._position, model, foe)) if able else ()
            )
            self._blows[key] = max(ways, default=0.0)
        return self._blows[key]

    def _may_act(self, foe: Model) -> bool:
        state = self._state
        return foe.free and foe.jam == "none" and not contact.engaged_with(state, foe) and not act.idled(state, foe)

    def _has_a_back(self, foe: Model) -> bool:
        return not melee.faces(foe, replace(self._model, at=offset(foe.at, foe.facing + 180, 100)))

    def _pinned(self, model: Model) -> float:
        if any(ability.leaves_melee_freely for ability in model.card.abilities):
            return 0.0
        if self._position.prizes.carries(model):
            return PINNED_CARRIER
        return PINNED * (model.side != self._position.side)


def _threat_range(foe: Model) -> int:
    return max(morale.CLOSE, foe.card.move + max(reach(foe.card.guns), foe.card.move))


def _flinching(position: Position, model: Model, enemy: Model) -> float:
    """The chance that a model fails a test for being near this enemy."""
    state = position.state
    if morale.CONFRONTED in model.marks or not morale.must_test(state, model, "fear"):
        return 0.0
    cause = morale.daunted(state, model, enemy)
    return 1 - float(chance_of(morale.morale_roll(state, model, cause))) if cause else 0.0
