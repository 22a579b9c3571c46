"""The next step of each model that is on its way to somewhere, in the order that spends activations best."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

import numpy as np

from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.records import replace
from timescoop.engine.requests import Choice
from timescoop.engine.shown import Shown
from timescoop.skirmish.board.codes import FREE
from timescoop.skirmish.board.measure import INCH, Point, apart, ring
from timescoop.skirmish.legal.routes import Routes
from timescoop.skirmish.page import driving
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.moves import Do, Move
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import deeds, movement, steering, survey, travel

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Floats

# A destination that is taken or blocked gives way to the nearest free spot, which is looked for in these rings first.
_RINGS = (30, 60, 110, 160, 220)
_THERE = INCH // 4


class Stride(Shown):
    """It has a `move`, or else a `refusal`, unless the model is there already. Once it `arrives`, it needs no more.

    `followers` are the answers to give when its Leader is asked, where the defaults would leave the group behind.
    `deed` names a move that is a way through, such as climbing a ladder or forcing a door.
    """

    model: str
    goal: Point
    move: Move | Do | None = None
    path: tuple[Point, ...] = ()
    deed: str | None = None
    arrives: bool = False
    refusal: str | None = None
    followers: tuple[str, ...] = ()


class March(Shown):
    """The strides are in the order of play. Each supposes that those before it went as planned."""

    strides: list[Stride]


def march(state: State, seat: str, goals: Mapping[str, Point], *, first: bool = False) -> March:
    """With `first`, only as far as the first move."""
    state, left, strides = state.copy(), dict(goals), []
    while left:
        id = min(left, key=lambda id: _place_in_order(state, state.models[id], left[id]))
        goal = _free_spot(state, state.models[id], left.pop(id))
        try:
            activation = act.activation_of(state, seat, id)
            stride = _stride(state, activation, goal, spare=len(left))
        except IllegalMove as refusal:
            strides.append(Stride(model=id, goal=goal, refusal=refusal.cause))
            continue
        strides.append(stride)
        if stride.move:
            stride.followers = _suppose(state, activation, stride, left)
            if first:
                break
    return March(strides=strides)


def _place_in_order(state: State, model: Model, goal: Point) -> tuple[bool, int, bool, float]:
    """An open activation would be lost, Leaders bring others for free, and those in front make room."""
    now, led = act.open_for(state, model.id), act.LED in model.marks
    has_begun = bool(now and now.actions)
    leads = 0 if led else model.card.rating("Leader")
    return not has_begun, -leads, not led, apart(model.at, goal)


def level_at(state: State, at: Point) -> int:
    """Pointing at a deck means the top of it."""
    return int(survey.board(state).decks.highest(survey.spots([at]))[0])


def _stride(state: State, activation: Activation, goal: Point, spare: int) -> Stride:
    routes = Routes(state, activation)
    model = routes.model
    if driving.drives(state, activation):
        drive, path, arrives = driving.towards(state, activation, goal)
        return Stride(model=model.id, goal=goal, move=drive, path=path, arrives=arrives)
    level = model.level if model.aloft else level_at(state, goal)
    if apart(model.at, goal) <= _THERE and level == model.level:
        return Stride(model=model.id, goal=goal, arrives=True)
    if passing := routes.through([goal], level):
        deed = deeds.named(state, model, activation, passing.deed)
        return Stride(model=model.id, goal=goal, move=passing, deed=deed.label)
    if routes.refusal and not routes.budgets:
        raise routes.refusal
    # Where a run costs a second activation, the rest of the group comes first.
    extra = sum(ability.running_activations for ability in model.card.abilities)
    hurries = not extra or act.left_after(state, activation) >= spare + extra
    if activation.moves and not hurries:
        raise IllegalMove("SK-MOVE-run", f"{model.name} has moved, and a run would cost a second activation.")
    move = _step(routes, goal, level, run=hurries and len(routes.budgets) > 1)
    if not isinstance(move, Move):
        raise IllegalMove("SK-RULING-2", f"{model.name} can get no nearer for now.")
    path = movement.plan(state, activation.side, move).path.points
    return Stride(model=model.id, goal=goal, move=move, path=path, arrives=(move.to, model.level) == (goal, level))


def _free_spot(state: State, model: Model, wanted: Point) -> Point:
    """The spot itself if the model could stand there without engaging, and otherwise the nearest where it could."""
    if model.aboard:
        return wanted
    there = model if model.aloft else replace(model, level=level_at(state, wanted))
    rings = (sorted(ring(wanted, out, 12), key=lambda at: apart(at, model.at)) for out in _RINGS)
    near = survey.spots([wanted, *(at for each in rings for at in each)])
    if len(free := _free(state, there, near)):
        return survey.point_at(free, 0)
    free = _free(state, there, survey.footing(state, there).open_ground)
    return survey.point_at(free, np.argmin(survey.to_nearest(free, [wanted]))) if len(free) else wanted


def _free(state: State, model: Model, spots: Floats) -> Floats:
    good = survey.room(state, model, spots) == FREE
    for enemy in state.enemies(model.side):
        good &= ~survey.within_of(model, spots, enemy, INCH)
    return np.compress(good, spots, axis=0)


def _step(routes: Routes, goal: Point, level: int, *, run: bool) -> Move | Do | None:
    """The usual step comes from a fan too coarse to keep a formation, so the shortest path is tried against it."""
    state, model, usual = routes.state, routes.model, routes.step([goal], level, run=run)
    if not isinstance(usual, Move) or usual.to == goal or steering.gateway(state, model, [goal], level):
        return usual
    if path := movement.whole_path(state, model, goal):
        end = travel.last_stop(state, model, path, min(path.length, routes.budgets[run] - 1)).points[-1]
        direct = routes.nearest([end]) if len(routes.reachable(survey.spots([end]), run=run)) else None
        field = steering.field(state, model, [goal], level)
        if direct and direct.run <= run and end != model.at and field.length(end) < field.length(usual.to) + INCH:
            return direct
    return usual


def _suppose(state: State, activation: Activation, stride: Stride, group: Mapping[str, Point]) -> tuple[str, ...]:
    """Let the model begin, and put it where it means to go. Gives the followers, unless they are the default ones."""
    opening, picked, usual = act.begin(state, activation), [], True
    request = next(opening, None)
    while isinstance(request, Event | Choice):
        reply = None
        if isinstance(request, Choice):
            pick = request.picks[0]
            if request.topic == "followers":
                ours = (each for each in request.picks if isinstance(each.value, Model) and each.value.id in group)
                pick = next(ours, pick)
                picked.append(pick.label)
            reply, usual = pick.value, usual and pick is request.picks[0]
        try:
            request = opening.send(reply)
        except StopIteration:
            break
    model = state.models[stride.model]
    if isinstance(stride.move, Move):
        state.put(replace(model, at=stride.move.to))
        if stride.move.run:
            act.pay(state, sum(ability.running_activations for ability in model.card.abilities))
    return () if usual else tuple(picked)
