"""The retreat move after a failed Morale test (SK-MORALE-retreat, SK-RULING-23)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from timescoop.engine.events import Event
from timescoop.engine.records import replace
from timescoop.engine.requests import Pick, Rule, choose
from timescoop.skirmish.board.arrays import np
from timescoop.skirmish.board.codes import CLEAR, FREE
from timescoop.skirmish.board.measure import EDGES, INCH, bearing, from_edge, gap, inches, offset, ring, squared, within
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import contact, cues, melee, survey, travel, wounds

if TYPE_CHECKING:
    from timescoop.skirmish.board.reach import Path

CAUGHT = 6 * INCH


def rout(state: State, id: str, rule: str, what: str) -> Rule[None]:
    yield Event(rule, f"{state.models[id].name} {what}.", cues.gone(id))
    yield from wounds.take_off(state, id, "routed")


def retreat(state: State, id: str) -> Rule[None]:
    if state.models[id].aboard:
        yield Event("SK-MORALE-retreat", f"{state.models[id].name} cowers, with nowhere to run.")
        return
    if contact.engaged_with(state, state.models[id]):
        if gripped := melee.gripped(state, state.models[id]):
            yield Event(*gripped)
            return
        yield Event("SK-MORALE-melee", f"{state.models[id].name} must break from the melee to retreat.")
        yield from melee.parting_blows(state, id)
    model = state.models[id]
    if not model.free or not state.enemies(model.side):
        return
    if model.prone and model.card.move:
        model = state.put(replace(model, prone=False))
    enemy = min(state.enemies(model.side), key=lambda each: (not each.free, gap(model, each)))
    picks = [*_into_cover(state, model, enemy), _straight_back(state, model, enemy)]
    path, leaves = yield from choose(
        model.side, "retreat", "SK-MORALE-retreat", f"Where does {model.name} retreat?", picks
    )
    text = f"{model.name} retreats {inches(path.length)} from {enemy.name}."
    model = yield from travel.follow(state, model, path, model.facing, "SK-MORALE-retreat", text)
    if not model.playing:
        return
    if leaves:
        yield from rout(state, id, "SK-MORALE-off-table", "runs off the table for good")
    elif not _covered(state, model, enemy) and any(
        each.free and within(model, each, CAUGHT) for each in state.enemies(model.side)
    ):
        yield from rout(state, id, "SK-MORALE-retreat-caught", "is caught in the open, and flees the battle")
    else:
        yield from travel.look_around(state, model)
        yield from travel.moved(state, id, path.length, "SK-MORALE-retreat")


def _straight_back(state: State, model: Model, enemy: Model) -> Pick[tuple[Path, bool]]:
    line = travel.straight(state, model, offset(model.at, bearing(enemy.at, model.at), model.card.move))
    leaves = min(from_edge(line.points[-1], state.battle.terrain.size, edge) for edge in EDGES) <= 0
    path = travel.last_stop(state, model, line, min(line.length, model.card.move))
    return Pick("Straight back, off the table" if leaves else f"Straight back {inches(path.length)}", (path, leaves))


def _into_cover(state: State, model: Model, enemy: Model) -> list[Pick[tuple[Path, bool]]]:
    """The farthest cover from the enemy, and the nearest on the way straight back (SK-MORALE-retreat-cover)."""
    lengths = range(INCH // 2, model.card.move + 1, INCH // 2)
    back = [offset(model.at, bearing(enemy.at, model.at), length) for length in lengths]
    points = survey.spots([*back, *(each for length in lengths for each in ring(model.at, length - 1, 24))])
    ways, lookout = survey.reach(state, model, model.card.move, over_rough=True), survey.Lookout(state)
    away = ((points - enemy.at) ** 2).sum(axis=1)
    good = (away > squared(model.at, enemy.at)) & (survey.room(state, model, points) == FREE)
    good &= np.isfinite(ways.lengths(points))
    good &= lookout.matrix(lookout.bodies([enemy]), lookout.bodies_at(model, points), screens=False)[0] != CLEAR
    for foe in state.enemies(model.side):
        good &= ~survey.within_of(model, points, foe, INCH)
    chosen = [int(np.argmax(away * good)), *np.flatnonzero(good[: len(back)])[:1].tolist()] if good.any() else []
    paths = [path for index in dict.fromkeys(chosen) if (path := ways.path(survey.point_at(points, index)))]
    return [Pick(f"Into cover {inches(path.length)} away", (path, False)) for path in paths]


def _covered(state: State, model: Model, enemy: Model) -> bool:
    lookout = survey.Lookout(state)
    return bool(lookout.matrix(lookout.bodies([enemy]), lookout.bodies([model]), screens=False)[0, 0] != CLEAR)
