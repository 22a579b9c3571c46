"""A reading of the table that takes in the phases to come: who moves next, and whom the enemy will pick on."""

from __future__ import annotations

from collections.abc import Hashable
from functools import cached_property

import numpy as np

from timescoop.skirmish.abilities.general import NEAR
from timescoop.skirmish.board.codes import HIDDEN, SCREENED
from timescoop.skirmish.board.kernel import Floats, Ints, table
from timescoop.skirmish.board.measure import INCH, Point, apart, bearing, offset, within
from timescoop.skirmish.bots import harm, reckoning, worth
from timescoop.skirmish.bots.errands import stride
from timescoop.skirmish.bots.fighting import IF_HIDDEN, Firefight, flinching
from timescoop.skirmish.bots.position import Position
from timescoop.skirmish.bots.reckoning import Prospects
from timescoop.skirmish.bots.weights import Weights
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import arms, contact, melee, morale, survey, victory

# A tie for the initiative goes to whoever was second, so they are first next turn 21 times in 36.
SECOND_GOES_FIRST = 21 / 36
# What an enemy gets from an activation in which it attacks nobody.
IDLE = 0.05
# The chance that an enemy finds a shot by stepping round a screen.
ROUND_A_SCREEN = 0.6
# Of a turn's travel: distances by the lattice are only rough.
ROOM_FOR_ERROR = 0.05
# Of the risk to a table quarter, if no enemy can get at its holder yet.
OUT_OF_HARM = 0.3
# Of a quarter's worth, for being just outside it.
ON_THE_WAY = 0.7
# Luck is worth keeping while this many turns may be left, and less as they run out.
TURNS_FOR_LUCK = 3


class Foresight(Position):
    def __init__(self, state: State, side: str, weights: Weights) -> None:
        super().__init__(state, side, weights)
        self._enemy_next = any(act.has_yet_to_act(state, rival) for rival in state.rivals(side))
        self.enemy_phases = (1 + SECOND_GOES_FIRST if self._enemy_next else 1 - SECOND_GOES_FIRST) ** weights.tempo
        self._worths_ahead: dict[str, float] = {}
        self._prospects: dict[Hashable, Prospects] = {}

    def worth(self, model: Model) -> float:
        if model.id not in self._worths_ahead:
            found = super().worth(model) + self.weights.breaking * self._for_breaking(model)
            if model.id in self._columns:
                about_to_do = self.aims[:, self._columns[model.id]].max(initial=0)
                found += self.weights.forestalling * self.enemy_phases * float(about_to_do)
            self._worths_ahead[model.id] = found
        return self._worths_ahead[model.id]

    def price_of_luck(self, owner: Model) -> float:
        plot = self.state.plot
        turns = 1 if plot.curtain or self.prizes.leaving else plot.last_turn - self.state.turn
        return super().price_of_luck(owner) * min(1, turns / TURNS_FOR_LUCK)

    def ahead(self, model: Model, points: Floats, fight: Firefight) -> dict[str, Floats]:
        weights = self.weights
        found = {"company": weights.company * self._company(model, points)}
        if self.prizes.carries(model) and self.prizes.leaving:
            found["haste"] = -weights.pressing * self.worth(model) * self._turns_to_go(model, points)
        if self.quarter and weights.holding:
            found["foothold"] = self.quarter * self._foothold(model, points)
        if fight.foes:
            found["herding"] = weights.herding * self._herding(model, points)
            caught = self._bunching(model, points, fight)
            found["bunching"] = -weights.bunching * self.wariness * self.enemy_phases * caught
            caution = self.wariness * self.enemy_phases
            found["exposure"] = -weights.exposure * caution * self._exposure(model, fight)
            saved = reckoning.screening(points, model.radius, self._lanes(model))
            found["screening"] = weights.screening * caution * saved
            next_attack = fight.chances(self._prospects_of(model))
            found["poise"] = weights.poise / self.enemy_phases * next_attack * ~fight.engaged
        return found

    def vantages(self, model: Model) -> list[Point]:
        """Just in front of a friend that it could screen."""
        lanes = [((int(ax), int(ay)), (int(bx), int(by))) for ax, ay, bx, by, _ in self._lanes(model).tolist()]
        return [offset(friend, bearing(friend, foe), 2 * model.radius + INCH // 2) for foe, friend in lanes]

    def foreseen(self, model: Model, points: Floats, foes: list[str]) -> Floats:
        """What some foes would gain by their best attacks, with the model at each point."""
        fight = Firefight(self, model, points)
        gains = np.tile(self._without(model).max(axis=0, initial=0), (len(points), 1))
        on_it = fight.threats * self.worth(model) * np.where(fight.engaged, self.weights.in_melee, 1)[:, None]
        gains[:, fight.columns] = np.maximum(gains[:, fight.columns], on_it)
        found: Floats = self._acted_on(gains[:, [self._columns[id] for id in foes]]).sum(axis=1)
        return found

    def target_of(self, foe: Model) -> Model | None:
        """The friend that a foe is best placed to attack."""
        aims = self.aims[:, self._columns[foe.id]] if foe.id in self._columns else np.zeros(1)
        return self.force[int(aims.argmax())] if aims.max() > IDLE else None

    def screened_by(self, model: Model, at: Point) -> Model | None:
        """The friend that it would shelter most."""
        there = survey.spots([at])
        cut = [lane for lane in self._lanes(model) if reckoning.screening(there, model.radius, lane[None])]
        if not cut:
            return None
        _, _, east, north, _ = max(cut, key=lambda lane: lane[-1])
        return min(self.force, key=lambda friend: apart(friend.at, (east, north)))

    @cached_property
    def aims(self) -> Floats:
        """By [friend, foe]: what that foe would gain by attacking that friend, as everyone stands."""
        found = np.zeros((len(self.force), len(self.foes)))
        if not self.foes:
            return found
        gaps, columns = reckoning.gaps(self._bodies, self.enemy.bodies), np.arange(len(self.foes))
        finds = np.select(
            [self._seen == SCREENED, self._seen == HIDDEN], [ROUND_A_SCREEN, IF_HIDDEN], reckoning.IF_IT_MOVES
        )
        for row, friend in enumerate(self.force):
            if not friend.disguised and not friend.aboard and (gaps[row] <= self.enemy.matters_within).any():
                one = slice(row, row + 1)
                attacks = self.enemy.onslaught(friend)
                shares = reckoning.threats(gaps[one], self._seen[one], finds[one], columns, *attacks)
                found[row] = shares[0] * self.enemy.able * self.worth(friend)
        return found

    @cached_property
    def _bodies(self) -> Floats:
        return self.lookout.bodies(self.force)

    @cached_property
    def _seen(self) -> Ints:
        return np.ascontiguousarray(self.lookout.matrix(self.enemy.bodies, self._bodies).T)

    @cached_property
    def _columns(self) -> dict[str, int]:
        return {foe.id: column for column, foe in enumerate(self.foes)}

    @cached_property
    def activations(self) -> int:
        """How many of the enemy can expect to act in a phase."""
        able = [foe for foe in self.foes if foe.free]
        return min(len(able), (len(able) + 1) // 2 + sum(foe.card.rating("Leader") for foe in able) // 2)

    def _acted_on(self, gains: Floats) -> Floats:
        """In each row, the best of the foes' gains: as many as there are activations."""
        return np.sort(gains, axis=1)[:, -max(1, self.activations) :]

    def _without(self, model: Model) -> Floats:
        """The `aims`, were this model not there to be attacked."""
        return np.where([[friend.id != model.id] for friend in self.force], self.aims, 0.0)

    def _exposure(self, model: Model, fight: Firefight) -> Floats:
        """What the enemy gains by having it to attack, over what their activations would gain anyway."""
        anyway, dear = self._without(model).max(axis=0, initial=0), self.worth(model)
        least = max(IDLE, float(np.sort(anyway)[-max(1, self.activations)]))
        better = np.maximum(0, fight.threats - np.maximum(anyway[fight.columns], least) / dear)
        best = self._acted_on(better)
        lost: Floats = dear * (1 - (1 - best).prod(axis=1)) * np.where(fight.engaged, self.weights.in_melee, 1)
        return lost

    def _bunching(self, model: Model, points: Floats, fight: Firefight) -> Floats:
        """The friends whom the worst blast at it would catch as well."""
        worst = np.zeros(len(points))
        friends = [each for each in self.force if each.id != model.id]
        for column, foe in enumerate(fight.columns):
            if radius := max((gun.blast_radius for gun in self.enemy.kits[foe]), default=0):
                near = (self.worth(each) * survey.within_of(model, points, each, radius) for each in friends)
                worst = np.maximum(worst, fight.threats[:, column] * sum(near, np.zeros(len(points))))
        return worst

    def _heeds_time(self) -> bool:
        return any(map(self._may_call_time, self.state.sides))

    def _foothold(self, model: Model, points: Floats) -> Floats:
        """For backing up a friend who may lose a table quarter, and for being on the way to one."""
        state = self.state
        # For each quarter: whether no friend is in it, and the chance that none will be at the end.
        empty, shaky = np.ones((2, 2)), np.ones((2, 2))
        for friend, aimed_at in zip(self.force, self.aims.sum(axis=1).tolist(), strict=True):
            if friend.free and friend.id != model.id:
                east, north = map(int, victory.quarter(state, friend.at))
                empty[east, north] = 0
                shaky[east, north] *= self.weights.holding * (1 if aimed_at else OUT_OF_HARM)
        middle = np.array(state.battle.terrain.size) / 2
        reach = 0 if state.plot.curtain else 2 * max(INCH, stride(state, model))
        here = 1 * (points >= middle)
        best = shaky[here[:, 0], here[:, 1]]
        for corner in np.ndindex(2, 2) if reach else ():
            away = np.hypot(*(np.abs(points - middle) * (here != corner)).T)
            best = np.maximum(best, shaky[corner] * ON_THE_WAY * (1 - away / reach))
        found: Floats = best - empty[here[:, 0], here[:, 1]]
        return found

    def _herding(self, model: Model, points: Floats) -> Floats:
        """The ground that an enemy's carrier would lose by running from it."""
        foe = self.prizes.carrier
        if foe is None or foe.side == self.side or not foe.free or not (chance := flinching(self, foe, model)):
            return np.zeros(len(points))
        away = foe.at - points
        fled = foe.at + away * (foe.card.move / np.maximum(1, np.hypot(*away.T)))[:, None]
        left = survey.to_nearest(np.vstack((survey.spots([foe.at]), fled)), self.prizes.way_out.goals)
        near = survey.within_of(model, points, foe, morale.CLOSE)
        found: Floats = chance * near * (left[1:] - left[0]) * self.weights.carrying / INCH
        return found

    def _turns_to_go(self, model: Model, points: Floats) -> Floats:
        """A turn that is begun takes as long as a whole one, but the next die may yet change how many there are."""
        turns = self.prizes.way_out.lengths(self.state, model, points) / max(INCH, stride(self.state, model))
        found: Floats = (turns + np.ceil(turns + ROOM_FOR_ERROR)) / 2
        return found

    def closes(self, model: Model, foe: Model) -> float:
        already = contact.contact_between(self.state, model.id, foe.id) or not foe.free or model.disguised
        return 1.0 if already else (1 - flinching(self, model, foe)) * (1 - flinching(self, foe, model))

    def _lanes(self, model: Model) -> Floats:
        """The clear lines of fire at friends who are a foe's best target.

        Each row is the foe's east and north, the friend's, and what cutting the line would save.
        """
        key = "lanes", model.id
        if key not in self.known:
            aims, rows = self._without(model), []
            for column in np.flatnonzero(aims.max(axis=0, initial=0) > IDLE).tolist():
                row, foe = int(aims[:, column].argmax()), self.foes[column]
                friend = self.force[row]
                if self._seen[row, column] < HIDDEN and foe.card.guns and within(model, friend, 3 * model.card.move):
                    saved = aims[row, column] * (1 - self.worth(model) / self.worth(friend))
                    if saved > IDLE:
                        rows.append((*foe.at, *friend.at, saved))
            self.known[key] = table(rows, 5)
        lanes: Floats = self.known[key]
        return lanes

    def _prospects_of(self, model: Model) -> Prospects:
        """What its attacks on each foe would gain."""
        state, guns = self.state, arms.guns(self.state, model)
        key = harm.looks(model), *guns
        if key not in self._prospects:
            ones, cap = np.ones(len(self.foes)), self.range_cap(model)
            ranges = table(((gun.range or 0, min(cap, gun.range or 0)) for gun in guns), 2)
            found = Prospects.blank(ones * model.card.move, ones * stride(state, model), ones[:, None, None] * ranges)
            for alike in self.alike:
                rows, first = [self._columns[foe.id] for foe in alike], alike[0]
                dear = np.array([self.worth(foe) for foe in alike])
                if not first.aloft:
                    blades = melee.weapons_against(state, model, first)
                    found.blows[rows] = dear * harm.blows(state, model, first, blades).front
                for slot, gun in enumerate(guns):
                    found.shots[rows, slot] = dear[:, None, None, None] * harm.shots(state, model, gun, first)
            self._prospects[key] = found
        return self._prospects[key]

    def _company(self, model: Model, points: Floats) -> Floats:
        """The free activations that it would give or get."""
        found = np.zeros(len(points))
        for leader, followers in self._followings:
            rating = leader.card.rating("Leader")
            if leader.id == model.id:
                near = sum((survey.within_of(model, points, each, NEAR) for each in followers), np.zeros(len(points)))
                return np.minimum(near, rating)
            others = sum(each.id != model.id and within(leader, each, NEAR) for each in followers)
            if any(each.id == model.id for each in followers):
                picked = min(1, rating / (1 + others)) ** 2
                found = np.maximum(found, survey.within_of(model, points, leader, NEAR) * picked)
        return found

    @cached_property
    def _followings(self) -> list[tuple[Model, list[Model]]]:
        """Each Leader, with those whom it could lead."""
        free = [each for each in self.force if each.free]
        plain = [each for each in free if not each.card.has("Leader")]
        leaders = [each for each in free if each.card.has("Leader")]
        return [(leader, [each for each in plain if _may_lead(leader, each)]) for leader in leaders]

    def _for_breaking(self, model: Model) -> float:
        return self._breaking.get(model.owner, 0.0) * (model.playing and not model.is_vehicle)

    @cached_property
    def _breaking(self) -> dict[str, float]:
        """For each side that is not yet Wiped Out, one loss's share of what that would cost it."""
        found, state = {}, self.state
        for side in state.sides:
            lost, started = morale.losses(state, side)
            if started and not morale.is_wiped_out(state, side):
                points = victory.WIPED_OUT_VP * state.battle.scenario.standard_vp
                cost = points + worth.SHAKEN * worth.strength(state, side)
                losses_to_go = (started + 1) // 2 - lost
                found[side] = cost / (losses_to_go + 1) ** 1.5
        return found


def _may_lead(leader: Model, follower: Model) -> bool:
    return all(rule.may_lead(leader, follower, ()) for rule in leader.card.hooks["may_lead"])
