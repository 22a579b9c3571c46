"""Why a model cannot get to a spot, in words that name what is in its way."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from timescoop.engine.errors import IllegalMove
from timescoop.engine.names import plural
from timescoop.skirmish.board.codes import OFF_TABLE, ON_BASE, ON_TERRAIN
from timescoop.skirmish.board.measure import INCH, Point, apart, inches, on_table, squared
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.moves import Move
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import survey

if TYPE_CHECKING:
    from timescoop.skirmish.board.reach import Path


def need_room(state: State, model: Model, to: Point) -> None:
    found = survey.room(state, model, survey.spots([to]))[0] if on_table(to, state.battle.terrain.size) else OFF_TABLE
    if found == OFF_TABLE:
        raise IllegalMove("SK-RULING-5", f"{model.name} would be off the table.", "Choose a spot farther in.")
    if found == ON_TERRAIN:
        why = "it is past the edge" if model.level else "a wall or other terrain is in the way"
        cause = f"{model.name} cannot stand there: {why}."
        raise IllegalMove("SK-RULING-2", cause, "Choose clear ground.")
    if found == ON_BASE:
        other = min(survey.neighbours(state, model), key=lambda each: squared(each.at, to))
        raise IllegalMove("SK-RULING-2", f"{model.name} would overlap {other.name}.", "Choose a free spot.")


def whole_path(state: State, model: Model, to: Point) -> Path | None:
    """The shortest path however long, to tell a player how far off a point is."""
    # The short search is much the quicker, and nearly always enough.
    near = survey.reach(state, model, 2 * apart(model.at, to) + 12 * INCH, over_rough=True).path(to)
    return near or survey.reach(state, model, math.inf, over_rough=True).path(to)


def too_far(state: State, model: Model, move: Move, allowed: int) -> IllegalMove:
    if refusal := _shut_out(state, model, move.to, allowed):
        return refusal
    if refusal := _blocked(state, model, move.to, allowed):
        return refusal
    path = whole_path(state, model, move.to)
    if path is None:
        return IllegalMove("SK-RULING-2", f"{model.name} has no way through to that spot.", "Choose another.")
    verb = "run" if move.run else "move"
    cause = f"The way there is {inches(path.length)}, and {model.name} can {verb} {inches(allowed)}."
    return IllegalMove("SK-MOVE-run" if move.run else "SK-MOVE-distance", cause, "Choose a nearer spot.")


def _shut_out(state: State, model: Model, to: Point, allowed: int) -> IllegalMove | None:
    """Names the door or window, if only that keeps the model from getting there."""
    ground, closed = survey.footing(state, model), survey.closed(state, model)
    path = ground.reach(model.at, allowed, ground.blockers(survey.in_the_way(state, model)), over_rough=True).path(to)
    if path is None:
        return None
    for opening, _ in survey.board(state).openings_met(path, model.radius):
        if state.doorways[opening.id].state == "locked":
            return IllegalMove("SK-ACTION-standard", f"The {opening.name} is locked.", "Open it, or go another way.")
        if opening in closed:
            cause = f"The {opening.name} admits only {plural(survey.ADMITS[opening.kind], 'model')} a turn."
            return IllegalMove("SK-BUILDING-passage", cause, "Wait until next turn, or go another way.")
    return None


def _blocked(state: State, model: Model, to: Point, allowed: int) -> IllegalMove | None:
    """Names the Blocker, if only zones keep the model from getting there."""
    ground, zones = survey.footing(state, model), survey.zones(state, model)
    blockers = ground.blockers(survey.in_the_way(state, model), survey.closed_to(state, model))
    if not zones or not ground.reach(model.at, allowed, blockers, over_rough=True).path(to):
        return None
    blocker = min((each for each, _ in zones), key=lambda each: state.battle.board.to_line(each.at, model.at, to))
    return IllegalMove("SK-BLOCK-zone", f"{blocker.name} blocks the way past.", "Close with it, go back, or go wide.")
