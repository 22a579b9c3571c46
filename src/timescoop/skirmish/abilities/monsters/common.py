"""What several races' rules have in common."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from timescoop.engine.events import Event
from timescoop.engine.requests import Roll, Rule, Stake
from timescoop.skirmish.board.codes import FREE
from timescoop.skirmish.measure import INCH, Point, inches, ring
from timescoop.skirmish.rules import contact, survey, travel, wounds
from timescoop.skirmish.rules.luck import lucky_roll
from timescoop.skirmish.state import Model, State

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Floats


def told(rule: str, model: Model, text: str) -> Event:
    """A line of the log that follows the model's name."""
    return Event(rule, f"{model.name} {text}.", {"kind": "focus", "model": model.id})


def is_living(model: Model) -> bool:
    return not model.is_vehicle and not model.card.has("Mechanoid")


def befalls(state: State, model: Model, roll: Roll, fate: str) -> Rule[bool]:
    """A throw that the model would rather fail. `fate` follows its name."""
    stake = Stake(f"{model.name} {fate}", model.id, True, bool)
    return bool((yield from lucky_roll(state, model, replace(roll, unwanted=True), stake)))


def remove(state: State, id: str, rule: str, text: str, by: str | None = None) -> Rule[None]:
    """A casualty whom nothing can heal."""
    model = state.edit(id, felled_by=by)
    yield Event(rule, f"{model.name} {text}.", {"kind": "gone", "model": id})
    yield from wounds.take_off(state, id, "casualty")


def bring_on(state: State, id: str, at: Point, level: int, rule: str, text: str) -> Rule[bool]:
    """Put a model on the table at a point, or as near as there is room. False if there is none."""
    model = replace(state.models[id], status="playing", at=at, level=level, aboard=None, aloft=False)
    fits = survey.room(state, model, survey.spots([at]))[0] == FREE
    spot = at if fits else travel.spot_beside(state, model, model)
    if spot is None:
        return False
    model = replace(model, at=spot)
    model = state.put(replace(model, facing=survey.natural_facing(state, model, model.facing)))
    yield told(rule, model, text)
    yield from contact.engage(state, model)
    return True


def best_stride(state: State, model: Model, length: int, left: Callable[[Floats], Floats], rule: str) -> Rule[None]:
    """A move that the model has no say in, to where least is `left` to go. It avoids rough ground and melee."""
    lengths = range(length, 0, -INCH // 2)
    points = survey.spots([model.at, *(each for far in lengths for each in ring(model.at, far - 2, 36))])
    ways = survey.reach(state, model, length, over_rough=False)
    usable = np.isfinite(ways.lengths(points)) & (survey.room(state, model, points) == FREE)
    best = int(np.argmin(np.where(usable, left(points), np.inf)))
    if best and (way := ways.path(survey.point_at(points, best))):
        path = travel.last_stop(state, model, way, way.length)
        facing = survey.natural_facing(state, replace(model, at=path.points[-1]), model.facing)
        text = f"{model.name} must go on, and moves {inches(path.length)}."
        model = yield from travel.follow(state, model, path, facing, rule, text)
        yield from travel.look_around(state, model)
        yield from travel.moved(state, model.id, path.length, rule)
