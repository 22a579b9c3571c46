"""The enemy's models as arrays, worked out once for all the plans of one decision."""

from __future__ import annotations

from collections.abc import Hashable
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from timescoop.skirmish.board.kernel import Flags, Floats
from timescoop.skirmish.board.measure import bearing, offset
from timescoop.skirmish.bots import blows, harm
from timescoop.skirmish.bots.errands import stride
from timescoop.skirmish.bots.reckoning import Prospects
from timescoop.skirmish.position.cards import reach
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import arms, contact, melee, morale, survey

if TYPE_CHECKING:
    from timescoop.skirmish.bots.position import Position

_TURNS = (-80, -40, 0, 40, 80)


class Enemy:
    """Rows are the position's foes, in order."""

    def __init__(self, position: Position) -> None:
        self._position, self._state, self._foes = position, position.state, position.foes
        self.kits = [arms.guns(self._state, foe) for foe in self._foes]
        self._menaces: dict[Hashable, Prospects] = {}
        self._posts: dict[tuple[int, int], Floats] = {}
        self.bodies = position.lookout.bodies(self._foes)
        self.moves = np.array([foe.card.move for foe in self._foes], dtype=np.float64)
        guns = np.array([reach(foe.card.guns) for foe in self._foes], dtype=np.float64)
        self.matters_within = np.maximum(morale.CLOSE, self.moves + np.maximum(guns, self.moves))
        self.move_and_shot = (self.moves + guns) * [bool(foe.card.guns) for foe in self._foes]

    @cached_property
    def strides(self) -> Floats:
        return np.array([stride(self._state, foe) for foe in self._foes], dtype=np.float64)

    @cached_property
    def able(self) -> Flags:
        """Who is free to choose a target."""
        state = self._state
        return np.array(
            [
                foe.free and foe.jam == "none" and not contact.engaged_with(state, foe) and not act.idled(state, foe)
                for foe in self._foes
            ],
            dtype=np.bool_,
        )

    @cached_property
    def ranges(self) -> Floats:
        found = np.zeros((len(self._foes), max(map(len, self.kits), default=0), 2))
        for row, (foe, guns) in enumerate(zip(self._foes, self.kits, strict=True)):
            for slot, gun in enumerate(guns):
                found[row, slot] = gun.range or 0, min(gun.range or 0, self._position.range_cap(foe))
        return found

    def menace(self, model: Model) -> Prospects:
        """The share of its worth that each foe would take.

        Like models have the same, unless they carry something or their own rules score.
        """
        state = self._state
        special = model.card.hooks["scores"] or state.held_by(model.id) or model.aboard or model.captor
        key = harm.looks(model), model.id if special else None
        if key not in self._menaces:
            found = Prospects.blank(self.moves, self.strides, self.ranges)
            for rows in self._alike:
                foe = self._foes[rows[0]]
                if melee.can_strike(state, foe) and not model.aloft:
                    seized = blows.if_seized(self._position, model, foe)
                    found.blows[rows] = max(harm.blows(state, foe, model).front, seized)
                for slot, gun in enumerate(self.kits[rows[0]]):
                    found.shots[rows, slot] = harm.shots(state, foe, gun, model)
            self._menaces[key] = found
        return self._menaces[key]

    def onslaught(self, model: Model) -> Prospects:
        """The same, with the later rounds of any melee that a foe would start."""
        first, more = self.menace(model), self._position.weights.mauling
        return first._replace(blows=1 - (1 - np.minimum(1, first.blows)) ** (1 + more)) if more else first

    def posts(self, row: int, prey: Model) -> Floats:
        """As bodies, a few places that a foe could move to in making for a model."""
        state, foe = self._state, self._foes[row]
        towards = bearing(foe.at, prey.at) // 30 * 30 + 15
        if (row, towards) not in self._posts:
            points = survey.spots(offset(foe.at, towards + turn, foe.card.move) for turn in _TURNS)
            able = survey.footing(state, foe).standable(points)
            able &= ~survey.sheltered(state, points, foe, foe.level, foe.aloft)
            self._posts[row, towards] = self._position.lookout.bodies_at(foe, points[able])
        return self._posts[row, towards]

    @cached_property
    def _alike(self) -> list[list[int]]:
        groups: dict[Hashable, list[int]] = {}
        for row, (foe, guns) in enumerate(zip(self._foes, self.kits, strict=True)):
            groups.setdefault((harm.looks(foe), foe.free, *guns), []).append(row)
        return list(groups.values())
