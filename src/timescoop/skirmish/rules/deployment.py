"""Deployment (SK-SCEN-swarm-setup). A side is always set out legally, so that a player need only adjust it."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from timescoop.engine.errors import BadInput, IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.names import quoted
from timescoop.engine.requests import Rule
from timescoop.skirmish.board.codes import FREE
from timescoop.skirmish.frames import Adjusting, Deploying
from timescoop.skirmish.measure import INCH, Point, bearing, hundredths, inches, point, points, squared, within
from timescoop.skirmish.moves import Arrange, Deploy, Ready
from timescoop.skirmish.rules import survey
from timescoop.skirmish.rules.activation import own_model
from timescoop.skirmish.rules.movement import need_room
from timescoop.skirmish.state import Model, State

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Flags, Floats

RULE = "SK-SCEN-swarm-setup"


def arrive(state: State, side: str) -> Rule[None]:
    set_out(state, side, 0)
    state.push(Deploying(side))
    yield from ()


def layouts(state: State, side: str) -> list[str]:
    return [layout.name for layout in state.battle.sides[side].layouts] or ["Close together"]


def set_out(state: State, side: str, layout: int) -> None:
    """Put each model on the legal spot nearest to where the layout wants it."""
    spec = state.battle.sides[side]
    force = [state.put(replace(model, status="waiting")) for model in state.models.values() if model.side == side]
    middle = _middle(state, side)
    wanted = points(spec.layouts[layout].at) if spec.layouts else [middle] * len(force)
    for model, at in zip(force, wanted, strict=True):
        _put_near(state, model, at, spaced=not spec.layouts)
    _gather_companions(state, side)
    state.sides[side] = replace(state.sides[side], layout=layout)


def deploy(state: State, side: str, move: Deploy) -> Rule[None]:
    _need_deploying(state, side)
    model = own_model(state, side, move.model)
    need_room(state, model, move.to)
    here = survey.spots([move.to])
    if not _in_zone(state, model, here)[0]:
        raise IllegalMove(
            RULE, f"{model.name} must start {state.battle.sides[side].zone.name}.", "Choose a spot there."
        )
    if not _unhindered(state, model, here)[0]:
        raise IllegalMove(RULE, f"{model.name} cannot start in a doorway, or next to an enemy.", "Choose a clear spot.")
    for friend, length, rule in _tethers(state, model):
        if not within(replace(model, at=move.to), friend, length):
            raise IllegalMove(rule, f"{model.name} must start within {inches(length)} of {friend.name}.", "Go closer.")
    return _deploy(state, model, move)


def arrange(state: State, side: str, move: Arrange) -> Rule[None]:
    _need_deploying(state, side)
    _need_layout(state, side, move.layout)
    return _arrange(state, side, move.layout)


def ready(state: State, side: str, move: Ready) -> Rule[None]:
    if state.stack[-1] != Adjusting(side) or move.layout is not None:
        _need_deploying(state, side)
    if move.layout is not None:
        _need_layout(state, side, move.layout)
    return _ready(state, side, move)


def _deploy(state: State, model: Model, move: Deploy) -> Rule[None]:
    facing = _facing(state, model.side, move.to) if move.facing is None else round(move.facing) % 360
    state.put(replace(model, at=move.to, facing=facing))
    _gather_companions(state, model.side)
    yield from ()


def _arrange(state: State, side: str, layout: int) -> Rule[None]:
    set_out(state, side, layout)
    yield from ()


def _ready(state: State, side: str, move: Ready) -> Rule[None]:
    if move.layout is not None:
        set_out(state, side, move.layout)
    if isinstance(state.stack.pop(), Deploying):
        state.sides[side] = replace(state.sides[side], helped_with_markers=move.place_markers)
        yield Event(RULE, f"{state.side_name(side)}: deployed {state.battle.sides[side].zone.name}.")


def _need_deploying(state: State, side: str) -> None:
    if state.stack[-1] != Deploying(side):
        raise IllegalMove(RULE, "Your deployment is over.", "Pick one of the options on offer.")


def _need_layout(state: State, side: str, layout: int) -> None:
    if not 0 <= layout < len(layouts(state, side)):
        raise IllegalMove(RULE, "There is no such layout.", f"Choose from 0 to {len(layouts(state, side)) - 1}.")


def _tethers(state: State, model: Model) -> list[tuple[Model, int, str]]:
    return [(*near, ability.rule) for ability in model.card.abilities if (near := ability.starts_near(state, model))]


def _gather_companions(state: State, side: str) -> None:
    for model in state.force(side):
        if not all(within(model, friend, length) for friend, length, _ in _tethers(state, model)):
            _put_near(state, model, model.at, spaced=False)


def _put_near(state: State, model: Model, wanted: Point, *, spaced: bool) -> None:
    spots = survey.spots([wanted])
    if spaced or not _allowed(state, model, spots)[0]:
        lattice = survey.footing(state, model).open_ground
        spots = lattice[_in_zone(state, model, lattice)]
        spots = spots[_allowed(state, model, spots)]
    if not len(spots):
        cause = f"There is no room for {quoted(model.name)} {state.battle.sides[model.side].zone.name}."
        raise BadInput(cause, "Make the side's zone larger, or its force smaller.")
    cost = ((spots - wanted) ** 2).sum(axis=1)
    for friend in state.force(model.side) if spaced else ():
        cost += 1e9 * (((spots - friend.at) ** 2).sum(axis=1) < (2 * INCH) ** 2)
    at = survey.point_at(spots, np.argmin(cost))
    state.put(replace(model, status="playing", at=at, facing=_facing(state, model.side, at)))


def _allowed(state: State, model: Model, spots: Floats) -> Flags:
    good: Flags = (survey.room(state, model, spots) == FREE) & _in_zone(state, model, spots)
    for friend, length, _ in _tethers(state, model):
        good &= survey.within_of(model, spots, friend, length)
    return good & _unhindered(state, model, spots)


def _unhindered(state: State, model: Model, spots: Floats) -> Flags:
    ground = survey.footing(state, model)
    good: Flags = ground.room(spots, ground.blockers((), state.battle.terrain.openings.values())) == FREE
    for enemy in state.enemies(model.side):
        good &= ~survey.within_of(model, spots, enemy, INCH)
    return good


def _in_zone(state: State, model: Model, spots: Floats) -> Flags:
    """A shape holds the base's centre; "within so far of an edge" measures to the base (SK-RULING-1)."""
    zone = state.battle.sides[model.side].zone
    if zone.points:
        return state.battle.board.to_shape(spots, points(zone.points)) <= 0
    return survey.to_edges(state, spots) <= hundredths(zone.from_edge or 0) + model.radius


def _middle(state: State, side: str) -> Point:
    zone, (width, depth) = state.battle.sides[side].zone, state.battle.terrain.size
    if zone.points:
        return point(
            (sum(x for x, _ in zone.points) / len(zone.points), sum(y for _, y in zone.points) / len(zone.points))
        )
    return width // 2, 0 if side == next(iter(state.sides)) else depth


def _facing(state: State, side: str, at: Point) -> int:
    """Towards the middle of the table, or outward for a side that starts there."""
    width, depth = state.battle.terrain.size
    centre = width // 2, depth // 2
    central = (
        state.battle.sides[side].zone.points and squared(_middle(state, side), centre) < (min(width, depth) // 8) ** 2
    )
    return bearing(centre, at) if central else bearing(at, centre)
