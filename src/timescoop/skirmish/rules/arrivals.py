"""Reserves that come on in the middle of a game. Their player places them, as at the start."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.records import replace
from timescoop.engine.requests import Rule
from timescoop.skirmish.board.arrays import np
from timescoop.skirmish.board.measure import INCH, Point, inches
from timescoop.skirmish.position.frames import Placing
from timescoop.skirmish.position.plot import Arrival
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import cues, deployment, movement, places, steering, survey

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Floats

# However far back it should be, it may always stand along the edge.
_BRINK = INCH


def call(state: State, coming: Sequence[Arrival]) -> Rule[None]:
    state.plot = replace(state.plot, arriving=(*state.plot.arriving, *coming))
    state.push(*(Placing(state.models[each.model].side, "model", item=each.model) for each in coming))
    yield from turn_back(state)


def arrive(state: State, id: str, at: Point) -> Rule[None]:
    rule, model = _due(state, id).rule, deployment.stand(state, state.models[id], at)
    _forget(state, id)
    yield Event(rule, f"{model.name} arrives.", cues.focus(id))
    yield from turn_back(state)


def spots(state: State, id: str) -> Floats:
    lattice = _clear(state, id, survey.footing(state, state.models[id]).open_ground)
    return np.compress(_away(state, id, lattice) <= _depth(state, id, lattice), lattice, axis=0)


def need_room(state: State, id: str, at: Point) -> None:
    model, here = state.models[id], survey.spots([at])
    movement.need_room(state, model, at)
    if not len(_clear(state, id, here)) or _away(state, id, here)[0] > _depth(state, id, spots(state, id)):
        raise IllegalMove(_due(state, id).rule, f"{model.name} must arrive {where(state, id)}.", "Choose a spot there.")


def where(state: State, id: str) -> str:
    due = _due(state, id)
    back = f", within {inches(_depth(state, id, spots(state, id)))} of the {due.edge} edge" if due.edge else ""
    return f"{state.battle.zones[due.zone].name}{back}, and not next to an enemy"


def area(state: State, id: str) -> list[list[Point]]:
    due, model = _due(state, id), state.models[id]
    strip = (due.edge, _depth(state, id, spots(state, id))) if due.edge else None
    return places.outlines(state.battle, state.battle.zones[due.zone], model.radius, strip)


def worth(state: State, id: str, points: Floats) -> Floats:
    """The nearer the better: to what it has most reason to reach, or failing that to the enemy."""
    model = replace(state.models[id], status="playing")
    lures = [each for ability in model.card.hooks["lures"] for each in ability.lures(state, model)]
    best = max((each.gain.vp for each in lures), default=0)
    goals = [at for each in lures if each.gain.vp == best > 0 for at in each.goals]
    goals = goals or [each.at for each in state.enemies(model.side)] or [(0, 0)]
    return -np.minimum(steering.field(state, model, goals).lengths(points), 1e6)


def turn_back(state: State) -> Rule[None]:
    """One that has no room stays in reserve."""
    while state.stack and isinstance(top := state.stack[-1], Placing) and top.token == "model":
        if len(spots(state, top.item)):
            return
        yield Event(_due(state, top.item).rule, f"There is no room for {state.models[top.item].name} to arrive.")
        _forget(state, top.item)
        state.stack.pop()


def _due(state: State, id: str) -> Arrival:
    due = state.plot.arrival(id)
    assert due is not None
    return due


def _forget(state: State, id: str) -> None:
    state.plot = replace(state.plot, arriving=tuple(each for each in state.plot.arriving if each.model != id))


def _clear(state: State, id: str, points: Floats) -> Floats:
    zone = state.battle.zones[_due(state, id).zone]
    return np.compress(deployment.clear(state, state.models[id], zone, points), points, axis=0)


def _away(state: State, id: str, points: Floats) -> Floats:
    edge = _due(state, id).edge
    return places.to_edge(state.battle, points, edge) if edge else np.zeros(len(points))


def _depth(state: State, id: str, clear: Floats) -> int:
    return max(_due(state, id).depth, _BRINK, int(_away(state, id, clear).min(initial=1e6)))
