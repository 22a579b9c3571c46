"""What a model could do to the enemy from each of many points, and what the enemy could do to it there."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from timescoop.engine.errors import IllegalMove
from timescoop.skirmish import chances
from timescoop.skirmish.board.codes import CLEAR, HIDDEN, PARTIAL
from timescoop.skirmish.bots import harm
from timescoop.skirmish.bots.position import Position
from timescoop.skirmish.cards import Weapon, reach
from timescoop.skirmish.frames import Activation
from timescoop.skirmish.measure import CONTACT, offset, within
from timescoop.skirmish.moves import Shoot
from timescoop.skirmish.options import shot_at
from timescoop.skirmish.rules import arms, contact, shooting, struck, survey
from timescoop.skirmish.state import Model

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Flags, Floats

# Hitting a friend looks worse than the points say.
FRIENDLY_FIRE = 2.0
# An enemy that must move to find its shot may not find one.
IF_IT_MOVES, IF_HIDDEN = 0.75, 0.4
# What holding a model in melee is worth, as a share of its worth: it cannot shoot or leave without a parting blow.
PINNED, PINNED_CARRIER = 0.08, 0.35
# Each round of a melee counts for this share of the one before.
LATER = 0.65
SHOTS_WEIGHED = 3


class Firefight:
    """Rows are points, and columns are the enemies near enough to matter."""

    def __init__(self, position: Position, model: Model, points: Floats) -> None:
        self._position, self._state, self._model = position, position.state, model
        self._points = points
        self._guns = arms.guns(self._state, model)
        self.foes = [
            foe
            for foe in position.foes
            if within(model, foe, 2 * model.card.move + max(reach(self._guns), reach(foe.card.guns) + foe.card.move))
        ]
        self._offsets = points[:, None] - survey.spots(foe.at for foe in self.foes)
        self._gaps = np.sqrt((self._offsets**2).sum(axis=2)) - [model.radius + foe.radius for foe in self.foes]
        self._bodies = position.lookout.bodies_at(replace(model, prone=False), points)
        self._theirs = position.lookout.bodies(self.foes)
        self.engaged: Flags = np.any(self._gaps <= CONTACT, axis=1)

    def shots(self, wanted: Flags) -> Floats:
        """The best unaimed shot from each of the wanted points."""
        best = np.zeros(len(self._points))
        rows = np.flatnonzero(wanted & np.any(self._gaps <= reach(self._guns), axis=1))
        if not len(rows) or not self._guns:
            return best
        gaps, seen = self._gaps[rows], self._position.lookout.matrix(self._bodies[rows], self._theirs)
        columns = np.arange(len(self.foes))
        for gun in self._guns:
            values = np.array([shot_values(self._position, self._model, gun, foe)[0] for foe in self.foes])
            found = values[columns, 1 * (2 * gaps > (gun.range or 0)), 1 * (seen == PARTIAL)]
            found *= (gaps <= (gun.range or 0)) & ((seen < HIDDEN) | (not gun.needs_sight))
            found *= gaps >= gun.blast_radius * 2
            best[rows] = np.maximum(best[rows], found.max(axis=1))
        return best

    def danger(self) -> Floats:
        """The share of its worth that it would lose at each point, were every enemy to attack it."""
        model, state, gaps = self._model, self._state, self._gaps
        if not self.foes:
            return np.zeros(len(self._points))
        seen = self._position.lookout.matrix(self._theirs, self._bodies, screens=False).T
        cover, columns = 1 * (seen != CLEAR), np.arange(len(self.foes))
        closed = gaps - [foe.card.move for foe in self.foes]
        worst = np.array([harm.blows(state, foe, model).front for foe in self.foes]) * (closed <= 0) * IF_IT_MOVES
        kits = [arms.guns(state, foe) for foe in self.foes]
        for slot in range(max(map(len, kits))):
            values, ranges = np.zeros((len(kits), 2, 2, 2)), np.zeros(len(kits))
            for column, guns in enumerate(kits):
                if slot < len(guns):
                    values[column] = harm.shots(state, self.foes[column], guns[slot], model)
                    ranges[column] = guns[slot].range or 0
            still = values[columns, 1, 1 * (2 * gaps > ranges), cover] * ((gaps <= ranges) & (seen < HIDDEN))
            moving = values[columns, 0, 1 * (2 * closed > ranges), cover] * (closed <= ranges)
            worst = np.maximum(worst, np.maximum(still, moving * np.where(seen < HIDDEN, IF_IT_MOVES, IF_HIDDEN)))
        able = [foe.free and foe.jam == "none" and not contact.engaged_with(state, foe) for foe in self.foes]
        lost: Floats = 1 - (1 - worst * able).prod(axis=1)
        return lost

    def melee(self) -> Floats:
        """The balance of the next few rounds of fighting, at the points that touch an enemy. It strikes first."""
        position, model = self._position, self._model
        dealt, taken = np.zeros(len(self._points)), np.zeros(len(self._points))
        for column in np.flatnonzero(np.any(self._gaps <= CONTACT, axis=0)):
            foe, touching = self.foes[column], self._gaps[:, column] <= CONTACT
            ours, theirs = harm.blows(self._state, model, foe), harm.blows(self._state, foe, model)
            behind = self._offsets[:, column] @ offset((0, 0), foe.facing, 1000) < 0
            first = np.where(behind, ours.rear, ours.front)
            allies = [each for each in contact.engaged_with(self._state, foe) if each.id != model.id]
            back = theirs.front * foe.free / (1 + len(allies))
            # The later rounds that both can expect to see.
            goes_on = LATER * (1 - ours.front) * (1 - back)
            later = (1 - first) * LATER / (1 - goes_on)
            pins = foe.free and not allies
            gain = first + later * ours.front + pins * (PINNED_CARRIER if foe is position.goals.carrier else PINNED)
            dealt = np.maximum(dealt, touching * gain * position.worth(foe))
            taken += touching * (back * ((1 - first) * ~behind + later) + foe.free * self._tied_down())
        return dealt - np.minimum(taken, 1) * position.worth(model)

    def _tied_down(self) -> float:
        return PINNED_CARRIER if self._model is self._position.goals.carrier else PINNED * bool(self._guns)


def shot_values(position: Position, model: Model, gun: Weapon, foe: Model) -> Floats:
    """A quick value for a shot, by [aimed, long range, cover]: the target's loss, less that of friends beside it."""
    state = position.state
    if shooting.barred(state, model, gun, foe):
        return np.zeros((2, 2, 2))
    value = harm.shots(state, model, gun, foe) * position.worth(foe)
    if gun.blast_radius:
        friends = (each for each in state.force(model.side) if each.id != model.id)
        return value * (not any(within(each, foe, gun.blast_radius) for each in friends))
    return value * (len(struck.combatants(state, model, gun, foe)) == 1)


def best_shots(position: Position, activation: Activation) -> list[tuple[float, Shoot]]:
    """The best few legal shots from where the model stands, by their exact odds; aimed ones too if it may aim."""
    state = position.state
    model = state.models[activation.model]
    guns = arms.guns(state, model)
    foes = [foe for foe in position.foes if within(model, foe, reach(guns))]
    if not guns or not foes or not activation.actions or arms.has_fired(model):
        return []
    guesses = []
    for foe, seen in zip(foes, position.lookout.sees(model, foes), strict=True):
        for gun in guns:
            if within(model, foe, gun.range or 0) and (seen < HIDDEN or not gun.needs_sight):
                values = shot_values(position, model, gun, foe)[:, int(shooting.is_long(model, gun, foe))]
                move = shot_at(state, activation, gun, foe)
                guesses.append((values[0, int(seen == PARTIAL)], move))
                if gun.allows_aim and activation.actions > 1 and not activation.moves and not move.turn:
                    guesses.append((values[1, int(seen == PARTIAL)], replace(move, aim=True)))
    found: list[tuple[float, Shoot]] = []
    for guess, move in sorted(guesses, key=lambda each: -each[0]):
        if guess <= 0 or len(found) == SHOTS_WEIGHED:
            break
        try:
            shot = shooting.plan(state, model.side, move)
        except IllegalMove:
            continue
        spreads = shot.clash.weapon.blast_radius or shot.clash.weapon.sweeps
        found.append((_exactly(position, shot) if spreads else float(guess), move))
    return found


def _exactly(position: Position, shot: shooting.Shot) -> float:
    return sum(
        float(chance)
        * harm.share(each.victim, after)
        * position.worth(each.victim)
        * (-FRIENDLY_FIRE if each.victim.side == position.side else 1)
        for each in chances.prospects(shot.clash, shot.target)
        for after, chance in each.harm.items()
    )
