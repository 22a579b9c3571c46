"""What it is worth to a model to end its activation at each of many points."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

import numpy as np

from timescoop.skirmish.abilities.hazards.danger import expected_loss
from timescoop.skirmish.board.measure import CONTACT, INCH
from timescoop.skirmish.bots.fighting import Firefight
from timescoop.skirmish.bots.position import Position
from timescoop.skirmish.plugins.offers import Lure
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.rules import survey, victory

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Flags, Floats

# A model draws more fire if it is dearer than its friends, or carries a prize and has few.
MOST_CAUTION = 2
# A carrier with time to kill gains this for each inch between it and the enemy, up to a limit.
ELBOW_ROOM, OUT_OF_REACH = 0.2, 30 * INCH
# Of a lure's gain, for being there. The rest needs an action.
ON_THE_SPOT = 0.5
# Of its pull, for a hunter that is near enough but has nobody in view.
UNSIGHTED = 0.5


class Standing:
    """The first point is where the model stands now. `model` is as it would be at the others."""

    def __init__(self, position: Position, model: Model, points: Floats) -> None:
        self._position, self._model, self._points = position, model, points
        self.fight = Firefight(position, model, points)

    def gains(self) -> Floats:
        """Over staying where it is."""
        value = sum(self.reasons().values(), np.zeros(len(self._points)))
        gains: Floats = value - value[0] + self.fight.nerves()
        return gains

    def reasons(self) -> dict[str, Floats]:
        """What each point is worth, on each count."""
        position, model, points = self._position, self._model, self._points
        found = {
            "melee": self.fight.melee(),
            "safety": self.safety(),
            "progress": self._progress(),
            "quarter": self._quarters(),
            "lure": ON_THE_SPOT * self.lured(arriving=False),
        }
        if position.prizes.carries(model) and position.foes and not position.prizes.leaving:
            away = survey.to_nearest(points, (foe.at for foe in position.foes))
            found["room"] = ELBOW_ROOM / INCH * np.minimum(away, OUT_OF_REACH)
        return found | position.ahead(model, points, self.fight)

    def safety(self) -> Floats:
        position, state = self._position, self._position.state
        dearness = position.worth(self._model) / position.typical_worth
        alone = position.prizes.carries(self._model) / len(position.force)
        draws_fire = min(MOST_CAUTION, max(math.sqrt(max(1, dearness)), MOST_CAUTION * math.sqrt(alone)))
        caution = position.weights.caution * draws_fire * position.wariness * position.enemy_phases
        lost = caution * np.where(self.fight.engaged, position.weights.in_melee, 1) * self.fight.danger()
        if state.hazards.fires or state.hazards.charges:
            lost += expected_loss(state, self._model, self._points)
        return -lost * position.worth(self._model)

    def lured(self, *, arriving: bool) -> Floats:
        """The best lure at each point; when `arriving`, of those that it has not reached already."""
        best = np.zeros(len(self._points))
        for lure, gain in self._position.lures(self._model):
            there = self._within(lure)
            if lure.gain.about not in (None, self._model.id):
                # Nothing can be done to another from within a melee.
                there &= ~self.fight.engaged
            if not (arriving and there[0]):
                best = np.maximum(best, gain * there)
        return best

    def finds(self) -> Floats:
        """The worth of the markers and items that it would touch at each point."""
        found, model = np.zeros(len(self._points)), self._model
        for thing, value in () if model.aloft else self._position.prizes.finds:
            found += value * (thing.level == model.level) * survey.within_of(model, self._points, thing, CONTACT)
        return found

    def _within(self, lure: Lure) -> Flags:
        near: Flags = survey.to_nearest(self._points, lure.goals) <= lure.within
        return near & (lure.level == self._model.level and not self._model.aloft)

    def _progress(self) -> Floats:
        state = self._position.state
        errand = self._position.goals.errand(state.models[self._model.id])
        if errand is None:
            return np.zeros(len(self._points))
        lengths = errand.lengths(state, self._model, self._points)
        left = np.maximum(0, lengths - errand.enough)
        if errand.in_sight and errand.enough:
            # A shot need not go round by the gate.
            direct = np.maximum(0, survey.to_nearest(self._points, errand.goals) - errand.enough)
            unsighted = left + UNSIGHTED * np.minimum(lengths, errand.enough)
            left = np.where(self.fight.in_view(), np.minimum(left, direct), unsighted)
        return -errand.pull / INCH * left

    def _quarters(self) -> Floats:
        """Standing in a quarter with no friend in it either wins it or denies it to the enemy."""
        state, model = self._position.state, self._model
        value = np.full((2, 2), self._position.quarter)
        for friend in state.force(model.side):
            if friend.free and friend.id != model.id:
                east, north = victory.quarter(state, friend.at)
                value[int(east), int(north)] = 0
        halves = 1 * (2 * self._points >= state.battle.terrain.size)
        return np.asarray(value[halves[:, 0], halves[:, 1]])
