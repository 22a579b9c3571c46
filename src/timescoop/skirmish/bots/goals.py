"""Where each model should be heading: to a prize, to a lure, or after the enemy."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from timescoop.skirmish.bots.errands import SPREAD, Errand, discounted, pull_of
from timescoop.skirmish.measure import INCH, Point, squared
from timescoop.skirmish.state import Model

if TYPE_CHECKING:
    from timescoop.skirmish.bots.position import Position

# Victory points for each inch gained, by a model whose attack is worth a FAIR_ATTACK.
HUNTING, FAIR_ATTACK = 0.02, 0.2
# From this turn even the harmless close in, so that two cautious sides do not watch each other for ever.
RESTLESS = 8
# Each model that is already on its way to a gain leaves this share of it for the next.
CROWDED = 0.45
# Those who are worth points to the enemy are sent only when they are much the nearest.
DEAR = 4 * INCH
# Enemies that are after this much are headed off, before those that are merely near.
PRESSING = 0.25


class _Call(NamedTuple):
    """One thing that a model might go for. Those with the same `place` compete for it."""

    model: str
    place: tuple[Point, ...] | None
    gain: float
    share: float
    errand: Errand


class Goals:
    """One side's aims in one position."""

    def __init__(self, position: Position) -> None:
        self._position, self._state, self._prizes = position, position.state, position.prizes
        self._hunts: dict[str, Errand | None] = {}

    def errand(self, model: Model) -> Errand | None:
        if self._prizes.carries(model):
            return self._prizes.way_out
        chase = self._prizes.chase() if self._potency(model) >= 0.25 else None
        sent = self._sent.get(model.id)
        if chase and not (sent and sent.pull > chase.pull):
            return chase
        return sent or self._prizes.escort(model) or self._hunt(model)

    @cached_property
    def _sent(self) -> dict[str, Errand]:
        """The best pairing of a model and a gain comes first, and each that follows finds less of that gain left."""
        force = [model for model in self._state.force(self._position.side) if model.free and model.card.move]
        calls = [call for model in force if not self._prizes.carries(model) for call in self._calls(model)]
        sent: dict[str, Errand] = {}
        going = Counter[tuple[Point, ...] | None]()
        while calls:
            best = max(calls, key=lambda call: call.gain * call.share * CROWDED ** going[call.place])
            gain = best.gain * CROWDED ** going[best.place]
            model = self._state.models[best.model]
            if gain * best.share > self._for_hunting(model):
                sent[best.model] = replace(best.errand, pull=pull_of(gain))
                going[best.place] += best.place is not None
            calls = [call for call in calls if call.model != best.model]
        return sent

    def _calls(self, model: Model) -> list[_Call]:
        position, found = self._position, []
        for (at, level), value in self._prizes.heaps.items():
            errand = Errand((at,), 0, 0, level)
            length = errand.to_go(self._state, model) + DEAR * model.card.profile.unique
            found.append(_Call(model.id, (at,), value, discounted(1, model, length), errand))
        for lure, gain in position.lures(model):
            errand = Errand(lure.goals, 0, lure.within, lure.level)
            about = self._state.models.get(lure.gain.about or "")
            # Enemies move every turn, so the way to one is worked out only if it is taken.
            fleeting = about is not None and about.side != model.side
            length = errand.as_the_crow_flies(model) if fleeting else errand.to_go(self._state, model)
            place = None if lure.gain.about == model.id else lure.goals
            found.append(_Call(model.id, place, gain, discounted(1, model, length), errand))
        return found

    def _for_hunting(self, model: Model) -> float:
        hunt = self._hunt(model)
        return discounted(hunt.pull * SPREAD / INCH, model, hunt.as_the_crow_flies(model)) if hunt else 0.0

    def _potency(self, model: Model) -> float:
        best = max((attack.value for attack in self._position.attacks(model)), default=0.0)
        return min(1.25, best / FAIR_ATTACK)

    def _hunt(self, model: Model) -> Errand | None:
        if model.id not in self._hunts:
            self._hunts[model.id] = self._after_prey(model)
        return self._hunts[model.id]

    def _after_prey(self, model: Model) -> Errand | None:
        position, turn = self._position, self._state.turn
        attacks, potency = position.attacks(model), self._potency(model)
        pull = HUNTING * (potency**2 * (1 + turn / 5) + max(0, turn - RESTLESS) / 4)
        if not attacks or not pull:
            return None
        best = max(attack.value for attack in attacks)
        attacks = [attack for attack in attacks if attack.value >= best / 5]
        worst = max(position.threat(attack.foe).gain for attack in attacks)
        if worst >= PRESSING:
            attacks = [attack for attack in attacks if position.threat(attack.foe).gain >= worst / 2]
            pull *= 1 + min(1.0, worst)
        nearest = min(attacks, key=lambda attack: squared(attack.foe.at, model.at))
        prey = [attack.foe for attack in attacks if attack.foe.level == nearest.foe.level]
        # It makes for where they are going, until it is near enough to make for them.
        far = squared(nearest.foe.at, model.at) > (2 * model.card.move) ** 2
        goals = tuple(position.heading(foe) if far and worst >= PRESSING else foe.at for foe in prey)
        return Errand(goals, pull, nearest.stand_off, nearest.foe.level, in_sight=True)
