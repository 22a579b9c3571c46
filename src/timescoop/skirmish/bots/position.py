"""One side's reading of the table, shared by every plan that it weighs in one decision."""

from __future__ import annotations

from collections.abc import Hashable
from copy import copy
from functools import cached_property
from typing import NamedTuple

from timescoop.skirmish.bots import harm, worth
from timescoop.skirmish.bots.errands import Errand
from timescoop.skirmish.bots.goals import RESTLESS, Goals
from timescoop.skirmish.bots.prizes import Prizes
from timescoop.skirmish.cards import reach
from timescoop.skirmish.measure import INCH, Point, within
from timescoop.skirmish.offers import Gain, Lure
from timescoop.skirmish.rules import arms, control, deeds, melee, survey
from timescoop.skirmish.state import Model, State

# How much more it matters to stop an enemy that could get at our carrier.
MENACE = 1.5
# Of a friend's worth, for felling whoever holds it.
SET_FREE = 0.6
# An enemy's errand is a threat from this many victory points. Stopping one model denies only a share of them.
AT_STAKE, DENIED, MOST_DENIED = 1.0, 0.3, 2.0
# A blow must first be brought to bear.
IF_IT_CLOSES = 0.6
# Of its range.
STAND_OFF = 0.7
LEAST_WARY, WARY_FOR = 0.05, 10


class Attack(NamedTuple):
    """The worth of a model's best attack on a foe, wherever they stand, and how far off it likes to make it."""

    foe: Model
    value: float
    stand_off: float


class Threat(NamedTuple):
    """What an enemy is after, at its worth from where it stands. A `personal` gain is in its own worth already."""

    gain: float = 0
    errand: Errand | None = None
    personal: bool = False


class Position:
    def __init__(self, state: State, side: str) -> None:
        self.state = state
        self.side = side
        self.foes = state.enemies(side)
        self.prizes = Prizes(state, side)
        self.goals = Goals(self)
        # How much its own safety counts. It fades, so that games are fought to a finish.
        self.wariness = max(LEAST_WARY, min(1.0, 1 - (state.turn - RESTLESS) / WARY_FOR))
        self._worths: dict[str, float] = {}
        self._lures: dict[str, list[tuple[Lure, float]]] = {}
        self._threats: dict[str, Threat] = {}
        self._headings: dict[str, Point] = {}
        self._attacks: dict[Hashable, list[Attack]] = {}

    @cached_property
    def lookout(self) -> survey.Lookout:
        return survey.Lookout(self.state)

    def on(self, trial: State) -> Position:
        """The same reading, for a copy of the table on which nobody has moved."""
        other = copy(self)
        other.state = trial
        return other

    def worth(self, model: Model) -> float:
        """Of keeping it, if it is ours, and otherwise of removing it."""
        if model.id not in self._worths:
            own = worth.of_model(self.state, model)
            self._worths[model.id] = own if model.side == self.side or not model.playing else self._as_a_foe(model, own)
        return self._worths[model.id]

    def gain(self, gain: Gain) -> float:
        about = self.state.models.get(gain.about) if gain.about and gain.share else None
        return gain.vp + (gain.share * self.worth(about) if about else 0.0)

    def lures(self, model: Model) -> list[tuple[Lure, float]]:
        if model.id not in self._lures:
            valued = ((lure, self.gain(lure.gain)) for lure in deeds.lures(self.state, model) if lure.goals)
            self._lures[model.id] = [(lure, gain) for lure, gain in valued if gain > 0]
        return self._lures[model.id]

    def threat(self, foe: Model) -> Threat:
        if foe.id not in self._threats:
            lures = deeds.lures(self.state, foe) if foe.free and foe.card.move else ()
            threats = (self._threat_of(foe, lure) for lure in lures if lure.gain.vp >= AT_STAKE and lure.goals)
            self._threats[foe.id] = max(threats, key=lambda each: each.gain, default=Threat())
        return self._threats[foe.id]

    def heading(self, foe: Model) -> Point:
        """Where an enemy is likely to be next."""
        if foe.id not in self._headings:
            errand = self.threat(foe).errand
            self._headings[foe.id] = errand.ahead(self.state, foe) if errand else foe.at
        return self._headings[foe.id]

    def attacks(self, model: Model) -> list[Attack]:
        """One for each foe."""
        state = self.state
        guns, blades = arms.guns(state, model), arms.blades(state, model)
        key = harm.looks(model), *(each.id for each in (*guns, *blades))
        if key not in self._attacks:
            found, off = [], STAND_OFF * self.wariness
            for foe in self.foes:
                usable = melee.weapons_against(state, model, foe) if not foe.aloft else ()
                ways = [(IF_IT_CLOSES * harm.blows(state, model, foe, usable).front, 0.0)]
                ways += [(harm.shots(state, model, gun, foe)[0, 0, 0], (gun.range or 0) * off) for gun in guns]
                share, stand_off = max(ways)
                found.append(Attack(foe, float(share) * self.worth(foe), stand_off))
            self._attacks[key] = found
        return self._attacks[key]

    def _threat_of(self, foe: Model, lure: Lure) -> Threat:
        errand = Errand(lure.goals, 0, lure.within, lure.level)
        turns = errand.to_go(self.state, foe) / max(INCH, foe.card.move)
        return Threat(lure.gain.vp / (1 + turns / 2), errand, lure.gain.about == foe.id)

    def _as_a_foe(self, foe: Model, own: float) -> float:
        state, carrier, threat = self.state, self.prizes.carrier, self.threat(foe)
        if foe.owner == self.side:
            # It may come back to us, and then we should only have felled our own.
            return own * worth.BORROWED
        if carrier and carrier.side == self.side and foe.free:
            own *= MENACE if within(foe, carrier, reach(foe.card.guns) + foe.card.move) else 1
        held = (each for each in (*state.captives(foe.id), *control.thralls(state, foe.id)) if each.owner == self.side)
        own += SET_FREE * sum(worth.of_model(state, each) for each in held)
        return own + min(MOST_DENIED, DENIED * threat.gain) * (not threat.personal)
