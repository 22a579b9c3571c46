"""The best use of one model's activation. Only its first move is played; the rest is planned again afterwards."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from timescoop.engine.errors import IllegalMove
from timescoop.skirmish.bots import carrying, chores, fighting, harm, spots
from timescoop.skirmish.bots.position import Position
from timescoop.skirmish.frames import Activation
from timescoop.skirmish.measure import CONTACT, INCH, touching
from timescoop.skirmish.moves import AnyMove, Do, Move, Shoot
from timescoop.skirmish.routes import Routes
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import arms, contact, deeds, melee, movement, survey, victory
from timescoop.skirmish.state import Model, State

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Floats

# The share of the enemy's possible fire that is expected: half of them act, and they have other targets.
CAUTION = 0.35
# Shots into a melee are forbidden to some, and risky for the rest.
CAUTION_IN_MELEE = 0.15
# A quarter scores only if it is still held at the end, which is near once the prize is found.
QUARTER, QUARTER_LATE = 0.1, 0.4
# A move must gain this much, so that nobody shuffles about for nothing.
FIDGET = 0.03
# A carrier with time to kill gains this for each inch between it and the enemy, up to a limit.
ELBOW_ROOM, OUT_OF_REACH = 0.2, 30 * INCH
TRIES = 6


class Plan(NamedTuple):
    """`gain` is over leaving the model as it is."""

    gain: float
    move: AnyMove


def best(position: Position, activation: Activation, spare: float = 0.0) -> Plan | None:
    """`spare` is what another activation is worth, for models that pay one to run."""
    model = position.state.models[activation.model]
    if act.holding_back(position.state, model, activation):
        return _break_away(position, activation)
    routes = Routes(position.state, activation)
    shots = [Plan(*each) for each in fighting.best_shots(position, activation)]
    plans = [*shots, *_deeds(position, activation, routes), *_moves(position, activation, routes, shots, spare)]
    return max(plans, key=lambda plan: plan.gain, default=None)


def _break_away(position: Position, activation: Activation) -> Plan | None:
    if activation.actions < 2:
        return None
    state, model = position.state, position.state.models[activation.model]
    risk = min(1.0, sum(harm.blows(state, foe, model).parting for foe in contact.engaged_with(state, model)))
    staying = float(fighting.Firefight(position, model, survey.spots([model.at])).melee()[0])
    freed = replace(activation, actions=activation.actions - 1, broke_free=True)
    trial = state.copy()
    trial.push(freed)
    after = best(Position(trial, model.side), freed)
    if after is None:
        return None
    return Plan((1 - risk) * after.gain - risk * (position.worth(model) + staying), Do(model.id, melee.BREAK))


def _deeds(position: Position, activation: Activation, routes: Routes) -> Iterator[Plan]:
    model = routes.model
    passes = {
        f"give:{item.id}:{friend.id}": carrying.gain_by_passing(position, routes, friend, length)
        for friend, length in carrying.relays(position, activation)
        for item in position.state.held_by(model.id)
        if item.exits and touching(model, friend)
    }
    for deed in deeds.possible(position.state, model, activation):
        if gain := passes.get(deed.id) or chores.value(position, model, deed):
            yield Plan(gain, Do(model.id, deed.id))


def _moves(
    position: Position, activation: Activation, routes: Routes, shots: list[Plan], spare: float
) -> Iterator[Plan]:
    state, model, goals = position.state, routes.model, position.goals
    if not routes.budgets:
        return
    if model is goals.carrier and goals.leaving and (leave := routes.leave()) and (way := _way(state, leave)):
        yield Plan(carrying.WINNING * float(movement.arrival_chance(way.course)), leave)
    relays = carrying.relays(position, activation)
    found = spots.candidates(routes, [*(thing for thing, _ in (*goals.finds, *relays)), *position.foes])
    fight = fighting.Firefight(position, model, found.points)
    standing = _standing(position, model, found.points, fight)
    gains = (standing - standing[0]) * (1 + found.arrives) / 2 - FIDGET
    for thing, value in goals.finds:
        gains += value * found.arrives * survey.within_of(model, found.points, thing, CONTACT)
    if relays:
        onward = [
            carrying.relay_value(position, friend, length) * survey.within_of(model, found.points, friend, CONTACT)
            for friend, length in relays
        ]
        gains += found.arrives * np.max(onward, axis=0)
    running = found.run | bool(activation.moves)
    gains -= running * spare * sum(ability.running_activations for ability in model.card.abilities)
    gains[0] = -np.inf
    if activation.actions > 1 and not arms.has_fired(model):
        # With two actions it may fire and then move, or move and then fire.
        quick = [plan for plan in shots if isinstance(plan.move, Shoot) and not (plan.move.aim or plan.move.turn)]
        if quick and (first := max(quick, key=lambda plan: plan.gain)).gain > 0:
            yield Plan(first.gain + max(0.0, float(gains[~found.run].max())), first.move)
        gains += fight.shots(~found.run & ~fight.engaged) * (1 + 2 * found.arrives) / 3
    for index in np.argsort(-gains, kind="stable")[: min(TRIES, len(gains) - 1)]:
        move = Move(model.id, survey.point_at(found.points, index), run=bool(found.run[index]))
        if _way(state, move):
            yield Plan(float(gains[index]), move)
            return


def _standing(position: Position, model: Model, points: Floats, fight: fighting.Firefight) -> Floats:
    """What it is worth to end the activation at each point."""
    caution = np.where(fight.engaged, CAUTION_IN_MELEE, CAUTION)
    value = fight.melee() - caution * fight.danger() * position.worth(model) + _quarters(position, model, points)
    if model is position.goals.carrier and position.foes and not position.goals.leaving:
        away = survey.to_nearest(points, (foe.at for foe in position.foes))
        value += ELBOW_ROOM / INCH * np.minimum(away, OUT_OF_REACH)
    if errand := position.goals.errand(model):
        value += errand.value(position.state, model, points)
        for _, doorstep in chores.locked_doors(position, model, errand):
            value += errand.pull * 2 * np.all(points == doorstep, axis=1)
    return value


def _quarters(position: Position, model: Model, points: Floats) -> Floats:
    """Standing in a quarter with no friend in it either wins it or denies it to the enemy."""
    state = position.state
    value = np.full((2, 2), QUARTER_LATE if position.goals.carrier else QUARTER)
    for friend in state.force(model.side):
        if friend.free and friend.id != model.id:
            east, north = victory.quarter(state, friend.at)
            value[int(east), int(north)] = 0
    halves = 1 * (2 * points >= state.battle.terrain.size)
    return np.asarray(value[halves[:, 0], halves[:, 1]])


def _way(state: State, move: Move) -> movement.Plan | None:
    try:
        return movement.plan(state, state.models[move.model].side, move)
    except IllegalMove:
        return None
