"""One side's reading of the table, shared by every plan that it weighs in one decision."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterator
from copy import copy
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from timescoop.skirmish.board.measure import INCH, Point, within
from timescoop.skirmish.bots import harm, invitations, worth
from timescoop.skirmish.bots.enemy import Enemy
from timescoop.skirmish.bots.errands import Errand
from timescoop.skirmish.bots.goals import RESTLESS, Goals
from timescoop.skirmish.bots.prizes import Prizes
from timescoop.skirmish.bots.weights import GREEDY, Weights
from timescoop.skirmish.plugins.offers import Gain, Lure
from timescoop.skirmish.position.cards import Weapon, reach
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import arms, control, deeds, melee, survey, victory
from timescoop.skirmish.schema.consequences import LastPhase
from timescoop.skirmish.script import outcome

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Floats
    from timescoop.skirmish.bots.fighting import Firefight


# How much more it matters to stop an enemy that could get at our carrier.
MENACE = 1.5
# Of a friend's worth, for felling whoever holds it.
SET_FREE = 0.6
# An enemy's errand is a threat from this many victory points. Stopping one model denies only a share of them.
AT_STAKE, MOST_DENIED = 1.0, 2.0
# A blow must first be brought to bear, and may be answered.
IF_IT_CLOSES, STRIKES_BACK = 0.6, 0.4
# A quarter scores only if it is held at the end, which is near once a prize is found, or whenever this side says.
QUARTER_LATE, QUARTER_IF_WE_CALL = 0.4, 0.8
# Once the sides grow restless, wariness falls to this over so many turns.
LEAST_WARY, WARY_FOR = 0.05, 10


class Attack(NamedTuple):
    """The worth of a model's best attack on a foe, wherever they stand, and how far off it likes to make it."""

    foe: Model
    value: float
    stand_off: float


class Threat(NamedTuple):
    """What a model is after, at its worth from where it stands. A `personal` gain is in its own worth already."""

    gain: float = 0
    errand: Errand | None = None
    personal: bool = False


class Position:
    def __init__(self, state: State, side: str, weights: Weights = GREEDY) -> None:
        self.weights = weights
        self.state = state
        self.side = side
        self.foes = state.enemies(side)
        self.prizes = Prizes(state, side, weights)
        self.goals = Goals(self)
        # How much its own safety counts. It fades, so that games are fought to a finish.
        self.wariness = max(LEAST_WARY, min(1.0, 1 - (state.turn - RESTLESS) / WARY_FOR))
        # How many enemy phases a model must live through where it stops.
        self.enemy_phases = 1.0
        self.known: dict[Hashable, Any] = {}
        self._worths: dict[str, float] = {}
        self._lures: dict[str, list[tuple[Lure, float]]] = {}
        self._threats: dict[str, Threat] = {}
        self._caps: dict[str, float] = {}
        self._objectives: dict[Hashable, list[tuple[Lure, bool]]] = {}
        self._attacks: dict[Hashable, list[Attack]] = {}

    @cached_property
    def lookout(self) -> survey.Lookout:
        return survey.Lookout(self.state)

    @cached_property
    def force(self) -> list[Model]:
        return self.state.force(self.side)

    @cached_property
    def typical_worth(self) -> float:
        return sum(map(self.worth, self.force)) / len(self.force)

    @cached_property
    def enemy(self) -> Enemy:
        return Enemy(self)

    @cached_property
    def quarter(self) -> float:
        """What it is worth to hold a table quarter, or deny one, now."""
        state, scenario = self.state, self.state.battle.scenario
        if not scenario.standard_vp:
            return 0.0
        if state.plot.curtain or state.turn == state.plot.last_turn:
            return 1.0
        if self._heeds_time():
            return QUARTER_IF_WE_CALL
        return QUARTER_LATE if self.prizes.carrier else self.weights.quarter * self.wariness

    def _heeds_time(self) -> bool:
        return self._may_call_time(self.side)

    def _may_call_time(self, side: str) -> bool:
        actions = (action for action in self.state.battle.scenario.actions if action.side == side)
        return any(isinstance(step, LastPhase) for action in actions for step in action.consequences())

    def ahead(self, model: Model, points: Floats, fight: Firefight) -> dict[str, Floats]:
        """What each point is worth for the phases to come, by reason. Only a position that looks ahead knows."""
        return {}

    def price_of_luck(self, owner: Model) -> float:
        left = sum(count for ability in owner.card.hooks["lends_rerolls"] for _, count in ability.counters(owner))
        return self.weights.luck + self.weights.last_luck / max(1, left)

    def closes(self, model: Model, foe: Model) -> float:
        """The chance that a charge ends in melee, and not in a Morale test that sends one of the two back."""
        return 1.0

    def vantages(self, model: Model) -> list[Point]:
        """More points that are worth a look."""
        return []

    def on(self, trial: State) -> Position:
        """The same reading, for a copy of the table on which nobody has moved."""
        other = copy(self)
        other.state = trial
        return other

    def worth(self, model: Model) -> float:
        """Of keeping it, if it is ours, and otherwise of removing it."""
        if model.id not in self._worths:
            own, threat = worth.of_model(self.state, model), self.threat(model)
            own += (self.weights.dearness - 1) * worth.stake(self.state, model)
            own += (self.weights.fighting - 1) * worth.as_a_fighter(self.state, model) * (not model.is_vehicle)
            own += min(MOST_DENIED, self.weights.denied * threat.gain) * (not threat.personal)
            self._worths[model.id] = own if model.side == self.side or not model.playing else self._as_a_foe(model, own)
        return self._worths[model.id]

    def gain(self, gain: Gain) -> float:
        about = self.state.models.get(gain.about) if gain.about and gain.share else None
        return self.weights.chores * gain.vp + (gain.share * self.worth(about) if about else 0.0)

    def lures(self, model: Model) -> list[tuple[Lure, float]]:
        if model.id not in self._lures:
            found = [*deeds.lures(self.state, model)]
            found += invitations.lures(self.state, model, self.foes) if model.side == self.side else ()
            valued = ((lure, self.gain(lure.gain)) for lure in found if lure.goals)
            self._lures[model.id] = [(lure, gain) for lure, gain in valued if gain > 0]
        return self._lures[model.id]

    def threat(self, foe: Model) -> Threat:
        if foe.id not in self._threats:
            threats = (self._threat_of(foe, *each) for each in self._objectives_of(foe))
            self._threats[foe.id] = max(threats, key=lambda each: each.gain, default=Threat())
        return self._threats[foe.id]

    def range_cap(self, model: Model) -> float:
        """The longest shot that the scenario allows it."""
        if model.id not in self._caps:
            cap = outcome.range_cap(self.state, model)
            self._caps[model.id] = math.inf if cap is None else cap
        return self._caps[model.id]

    def attacks(self, model: Model) -> list[Attack]:
        """One for each foe. Like models have the same."""
        if model.id not in self._attacks:
            guns, blades = arms.guns(self.state, model), arms.blades(self.state, model)
            key = harm.looks(model), *(each.id for each in (*guns, *blades))
            if key not in self._attacks:
                self._attacks[key] = [each for alike in self.alike for each in self._attacks_on(model, guns, alike)]
            self._attacks[model.id] = self._attacks[key]
        return self._attacks[model.id]

    @cached_property
    def alike(self) -> list[list[Model]]:
        groups: dict[Hashable, list[Model]] = {}
        for foe in self.foes:
            groups.setdefault((harm.looks(foe), foe.free), []).append(foe)
        return list(groups.values())

    def _attacks_on(self, model: Model, guns: list[Weapon], alike: list[Model]) -> Iterator[Attack]:
        state, first = self.state, alike[0]
        blow = 0.0 if first.aloft else harm.blows(state, model, first, melee.weapons_against(state, model, first)).front
        answer = harm.blows(state, first, model).front if blow and first.free else 0.0
        answer *= STRIKES_BACK * self.wariness * (worth.as_a_fighter(state, model) + worth.stake(state, model))
        shots = ((harm.plain_shot(state, model, gun, first), gun.range or 0) for gun in guns)
        shot, length = max(shots, default=(0.0, 0))
        for foe in alike:
            dear = self.worth(foe)
            close = Attack(foe, IF_IT_CLOSES * max(blow * dear / 10, blow * dear - answer), 0)
            far = Attack(foe, shot * dear, self.weights.stand_off * self.wariness * length)
            yield far if far.value > close.value else close

    def _objectives_of(self, foe: Model) -> list[tuple[Lure, bool]]:
        """The lures that could decide the game, and whether each is `personal`. Like enemies have the same."""
        if not foe.free or not foe.card.move or foe.aboard:
            return []
        key = foe.card.kind, foe.side, foe.thrall, foe.notes, *(item.id for item in self.state.held_by(foe.id))
        if key not in self._objectives:
            lures = (lure for lure in deeds.lures(self.state, foe) if lure.gain.vp >= AT_STAKE and lure.goals)
            self._objectives[key] = [(lure, lure.gain.about == foe.id) for lure in lures]
        return self._objectives[key]

    def _threat_of(self, foe: Model, lure: Lure, personal: bool) -> Threat:
        errand = Errand(lure.goals, 0, lure.within, lure.level)
        turns = errand.to_go(self.state, foe) / max(INCH, foe.card.move)
        return Threat(lure.gain.vp / (1 + turns / 2), errand, personal)

    def _as_a_foe(self, foe: Model, own: float) -> float:
        state, carrier = self.state, self.prizes.carrier
        if foe.owner == self.side:
            # It may come back to us, and then we should only have felled our own.
            return own * worth.BORROWED
        if carrier and carrier.side == self.side and foe.free:
            own *= MENACE if within(foe, carrier, reach(foe.card.guns) + foe.card.move) else 1
        if self.quarter >= 1 and foe.free:
            place = victory.quarter(state, foe.at)
            own += 1 / max(1, sum(each.free and victory.quarter(state, each.at) == place for each in self.foes))
        held = (each for each in (*state.captives(foe.id), *control.thralls(state, foe.id)) if each.owner == self.side)
        return own + SET_FREE * sum(worth.of_model(state, each) for each in held)
