"""Where each model should be heading: to a prize, to a lure, or after the enemy."""

from __future__ import annotations

from collections import Counter
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from timescoop.engine.records import replace
from timescoop.skirmish.board.measure import INCH, Point, apart, squared, within
from timescoop.skirmish.bots import worth
from timescoop.skirmish.bots.errands import SPREAD, Errand, discounted, pull_of, stride
from timescoop.skirmish.position.model import Model

if TYPE_CHECKING:
    from timescoop.skirmish.bots.position import Position

# A hunter is keener the more its attack is worth beside a fair one, up to a limit.
FAIR_ATTACK, KEENEST = 0.2, 2.5
# One with less than this share of a fair attack could not stop a carrier.
FIT_TO_CHASE = 0.25
# From this turn even the harmless close in, so that two cautious sides do not watch each other for ever.
RESTLESS = 8
# The nth model to set out for one gain counts on 1/n of it, to this power.
CROWDING = 1.2
# Those who are worth points to the enemy are sent only when they are much the nearest.
DEAR = 4 * INCH
# Enemies that are after this much are headed off, before those that are merely near.
PRESSING = 0.25
# Each armed enemy this near a goal has this chance of felling one who comes for it.
GUARDED, EACH_GUARD = 14 * INCH, 0.2
# What is left of a find that the enemy will reach first.
OUTRUN = 0.15
# A way round is about this much longer than a straight line.
DETOUR = 1.2


class _Call(NamedTuple):
    """One thing that a model might go for. `share` of its `gain` counts from so far off.

    Those with the same `place` compete for it.
    """

    model: str
    place: tuple[Point, ...] | None
    gain: float
    share: float
    errand: Errand


class Goals:
    """One side's aims in one position."""

    def __init__(self, position: Position) -> None:
        self._position, self._state, self._prizes = position, position.state, position.prizes
        self._ways: dict[str, list[Point]] = {}
        self._hunts: dict[str, Errand | None] = {}

    def errand(self, model: Model) -> Errand | None:
        if self._prizes.carries(model):
            return self._prizes.way_out
        chase = self._prizes.chase() if self._potency(model) >= FIT_TO_CHASE else None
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
            best = max(calls, key=lambda call: call.gain * call.share / (1 + going[call.place]) ** CROWDING)
            gain = self._position.weights.racing * best.gain / (1 + going[best.place]) ** CROWDING
            model = self._state.models[best.model]
            if gain * best.share > self._for_hunting(model):
                sent[best.model] = replace(best.errand, pull=pull_of(gain))
                going[best.place] += best.place is not None
            calls = [call for call in calls if call.model != best.model]
        return sent

    def _calls(self, model: Model) -> list[_Call]:
        position, found = self._position, []
        for (at, level), value in self._prizes.heaps.items():
            errand = Errand((at,), 0, 0, level, purpose=f"get to {self._prizes.name_at(at)}")
            length = errand.to_go(self._state, model)
            value *= OUTRUN if self._outrun(model, at, length) else 1
            length += DEAR * model.card.profile.unique
            found.append(_Call(model.id, (at,), value, discounted(1, model, length), errand))
        for lure, gain in position.lures(model):
            errand = Errand(lure.goals, 0, lure.within, lure.level, purpose=f"get to {lure.label}")
            about = self._state.models.get(lure.gain.about or "")
            # Enemies move every turn, so the way to one is worked out only if it is taken.
            fleeting = about is not None and about.side != model.side
            length = errand.as_the_crow_flies(model) if fleeting else errand.to_go(self._state, model)
            place = None if lure.gain.about == model.id else lure.goals
            if place and length and not fleeting:
                gain -= self._peril(model, lure.goals[0])
            if gain > 0:
                found.append(_Call(model.id, place, gain, discounted(1, model, length), errand))
        return found

    def _outrun(self, model: Model, at: Point, length: float) -> bool:
        """Whether an enemy could be at a find well over a turn sooner."""
        state, marked = self._state, self._state.markers.values()
        if any(each.kind == "heel" and each.at == at for each in marked):
            return False
        turns = length / max(INCH, stride(state, model))
        rivals = (foe for foe in self._position.foes if foe.free and foe.card.move)
        return turns > 1 and any(apart(foe.at, at) / (2 * foe.card.move) < turns - 1 for foe in rivals)

    def _peril(self, model: Model, goal: Point) -> float:
        """The victory points that it would risk by going among more guards than it has about it now."""
        position = self._position
        if not (stake := worth.stake(self._state, model)):
            return 0.0
        guards = [foe for foe in position.foes if foe.free and foe.card.guns]
        there, here = (sum(apart(foe.at, at) <= GUARDED for foe in guards) for at in (goal, model.at))
        return stake * position.wariness * (1 - (1 - EACH_GUARD) ** max(0, there - here))

    def _for_hunting(self, model: Model) -> float:
        hunt = self._hunt(model)
        if hunt is None:
            return 0.0
        # However good its gun, a hunt outbids a gain only as the game grows long.
        pull = min(hunt.pull, self._position.weights.hunting * (1.5 + self._state.turn / 3))
        return discounted(pull * SPREAD / INCH, model, hunt.as_the_crow_flies(model))

    def _potency(self, model: Model) -> float:
        best = max((attack.value for attack in self._position.attacks(model)), default=0.0)
        return min(KEENEST, best / FAIR_ATTACK)

    def _hunt(self, model: Model) -> Errand | None:
        if model.id not in self._hunts:
            self._hunts[model.id] = self._after_prey(model)
        return self._hunts[model.id]

    def _after_prey(self, model: Model) -> Errand | None:
        position, turn = self._position, self._state.turn
        attacks, potency = position.attacks(model), self._potency(model)
        keenness = potency * min(1, potency) * (1 + turn / 5)
        restlessness = max(0, turn - RESTLESS) / 4
        pull = position.weights.hunting * (keenness + restlessness)
        if not attacks or not pull:
            return None
        best = max(attack.value for attack in attacks)
        attacks = [attack for attack in attacks if attack.value >= best / 5]
        worst = max(position.threat(attack.foe).gain for attack in attacks)
        if worst >= PRESSING:
            attacks = [attack for attack in attacks if position.threat(attack.foe).gain >= worst / 2]
            pull *= 1 + min(1.0, worst)
        nearest = min(attacks, key=lambda attack: squared(attack.foe.at, model.at))
        stand_off = min(nearest.stand_off, position.range_cap(model) / 2)
        if worst >= PRESSING and (meeting := self._meeting(model, nearest.foe, stand_off)):
            return Errand((meeting,), pull, stand_off / 2, nearest.foe.level, purpose=f"head off {nearest.foe.name}")
        goals = tuple(attack.foe.at for attack in attacks if attack.foe.level == nearest.foe.level)
        return Errand(goals, pull, stand_off, nearest.foe.level, in_sight=True, purpose=f"close on {nearest.foe.name}")

    def _meeting(self, model: Model, foe: Model, stand_off: float) -> Point | None:
        """The first place on an enemy's way that a model could be at in time, or its end. None if it is at hand."""
        state, errand = self._state, self._position.threat(foe).errand
        if errand is None or within(model, foe, round(model.card.move + stand_off)) or state.turn > 2 * RESTLESS:
            return None
        if foe.id not in self._ways:
            self._ways[foe.id] = errand.stages(state, foe, stride(state, foe))
        pace = stride(state, model)
        for turns, at in enumerate(self._ways[foe.id], 1):
            if DETOUR * apart(model.at, at) <= turns * pace + stand_off / 2:
                return at
        return self._ways[foe.id][-1] if self._ways[foe.id] else None
