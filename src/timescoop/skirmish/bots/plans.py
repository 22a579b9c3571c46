"""The best use of one model's activation. Only its first move is played; the rest is planned again afterwards."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from timescoop.engine.records import replace
from timescoop.skirmish.board.measure import INCH, from_edge, touching, within
from timescoop.skirmish.bots import carrying, harm, shots, spots
from timescoop.skirmish.bots.chores import Chores
from timescoop.skirmish.bots.errands import cost_of_running
from timescoop.skirmish.bots.fighting import Firefight
from timescoop.skirmish.bots.moving import Outing, for_lying, way
from timescoop.skirmish.bots.position import Position
from timescoop.skirmish.bots.standing import Standing
from timescoop.skirmish.legal.routes import Routes
from timescoop.skirmish.position.cards import reach
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.moves import AnyMove, Do, End, Move, Pose
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import arms, contact, melee, movement, survey

TRIES = 8
# One that lies down will lose half a Move in standing again.
GETTING_UP = 0.1


class Plan(NamedTuple):
    """`gain` is over leaving the model as it is. The first move takes so many `actions`."""

    gain: float
    move: AnyMove
    actions: int = 2


NO_PLAN = Plan(0.0, End())


class Prospectus(NamedTuple):
    """All that a model might do, but of its moves only the best. The rest are in its `outing`."""

    plans: list[Plan]
    outing: Outing | None = None


def best(position: Position, activation: Activation, spare: float = 0.0) -> Plan | None:
    return max(weighed(position, activation, spare).plans, key=lambda plan: plan.gain, default=None)


def weighed(position: Position, activation: Activation, spare: float = 0.0) -> Prospectus:
    """`spare` is what another activation is worth, for models that pay one to run."""
    pays = cost_of_running(position.state.models[activation.model]) > 0
    key = weighed, activation, act.is_open(position.state, activation), spare * pays
    if key not in position.known:
        position.known[key] = _weigh(position, activation, spare)
    found: Prospectus = position.known[key]
    return found


def _weigh(position: Position, activation: Activation, spare: float) -> Prospectus:
    state, chores = position.state, Chores(position, activation)
    model = state.models[activation.model]
    plans = [Plan(gain, move, deed.actions) for gain, deed, move in chores.valued()]
    if act.holding_back(state, model, activation):
        if any(deed.id == melee.BREAK for deed in chores.possible):
            plans += _break_away(position, activation)
        return Prospectus(plans)
    routes, outing = Routes(state, activation), None
    plans += [Plan(gain, move, 1 + move.aim + move.turn) for gain, move in shots.best(position, activation)]
    plans += _passes(position, activation, routes, chores)
    if routes.budgets:
        outing = Outing(position, routes, chores.gateway, spare)
        # What is done first may leave an action for a walk, and what is free leaves them all.
        plans = [_then(each, outing.walk) if 0 < each.actions < activation.actions else each for each in plans]
        plans += [*_leave(position, activation, routes), *(Plan(*each) for each in islice(outing.best(), 1))]
    rest = max([0.0, *(each.gain for each in plans if each.actions)])
    if rest <= 0:
        plans += _duck(position, activation, routes)
    return Prospectus([each if each.actions else _then(each, rest) for each in plans], outing)


def astray(position: Position, activation: Activation) -> Move | None:
    """The worst move for an enemy that has been lent to this side."""
    state = position.state
    routes = Routes(state, activation)
    if not routes.budgets:
        return None
    found = spots.candidates(routes, ())
    theirs = Position(state, routes.model.side)
    gains = Standing(theirs, replace(routes.model, prone=False), found.points).gains()
    for index in np.argsort(gains, kind="stable")[:TRIES]:
        move = Move(routes.model.id, survey.point_at(found.points, index), run=bool(found.run[index]))
        if gains[index] < 0 and way(state, activation, move):
            return move
    return None


def _then(plan: Plan, more: float) -> Plan:
    return plan._replace(gain=plan.gain + more) if plan.gain > 0 else plan


def _break_away(position: Position, activation: Activation) -> Iterator[Plan]:
    if activation.actions < 2:
        return
    state, model = position.state, position.state.models[activation.model]
    facing = [foe for foe in contact.engaged_with(state, model) if model in melee.targets(state, foe)]
    risk = min(1.0, sum(harm.blows(state, foe, model).parting for foe in facing))
    staying = float(Firefight(position, model, survey.spots([model.at])).melee()[0])
    freed = replace(activation, actions=activation.actions - 1, broke_free=True)
    trial = state.copy()
    trial.push(freed)
    if after := best(position.on(trial), freed):
        lost = position.worth(model) + staying
        yield Plan((1 - risk) * after.gain - risk * max(0.0, lost) - position.weights.fidget, Do(model.id, melee.BREAK))


def _passes(position: Position, activation: Activation, routes: Routes, chores: Chores) -> Iterator[Plan]:
    """Handing the prize to a friend."""
    state, model = position.state, routes.model
    for friend, length in carrying.relays(position, activation):
        for item in state.held_by(model.id) if touching(model, friend) else ():
            id = f"give:{item.id}:{friend.id}"
            if item.exits and any(deed.id == id for deed in chores.possible):
                yield Plan(carrying.gain_by_passing(position, routes, friend, length), Do(model.id, id), 0)


def _leave(position: Position, activation: Activation, routes: Routes) -> Iterator[Plan]:
    state, model = position.state, routes.model
    if not (edges := movement.exits(state, model)):
        return
    if position.prizes.carries(model):
        gain = carrying.WINNING * position.prizes.leaving
    else:
        size, errand = state.battle.terrain.size, position.goals.errand(model)
        ways_out = [
            # No run towards the edge may be worth more than crossing it.
            gain + carrying.WINNING / 4
            for lure, gain in position.lures(model)
            if errand and lure.goals == errand.goals
            if any(from_edge(lure.goals[0], size, edge) <= INCH for edge in edges)
        ]
        gain = max(ways_out, default=0.0)
    if gain and (leave := routes.leave()) and (out := way(state, activation, leave)):
        yield Plan(gain * float(movement.arrival_chance(out.course)), leave)


def _duck(position: Position, activation: Activation, routes: Routes) -> Iterator[Plan]:
    """Going prone pays for one that has nowhere to go, and can still see to shoot."""
    state, model = position.state, routes.model
    upright = model.aboard or model.aloft or model.card.never_prone
    if model.prone or upright or not act.is_open(state, activation) or not model.free or not arms.guns(state, model):
        return
    # Cheapest first, since this is asked after every move.
    if not (activation.just_moved or routes.budgets):
        return
    furthest = reach(arms.guns(state, model))
    if not any(within(model, foe, furthest) for foe in position.foes):
        return
    lying = Firefight(position, replace(model, prone=True), survey.spots([model.at]))
    if not lying.shots(np.array([True]))[0]:
        return
    errand = position.goals.errand(model)
    if not errand or not errand.in_sight or errand.as_the_crow_flies(model):
        return
    gain = for_lying(position, model) - position.weights.fidget - GETTING_UP
    if activation.just_moved:
        yield Plan(gain, Pose(model.id, prone=True), 0)
    elif routes.budgets and way(state, activation, move := Move(model.id, model.at, prone=True)):
        yield Plan(gain, move, 1)
