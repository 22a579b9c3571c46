"""Leaving the table by choice, which needs a rule that allows it (SK-RULING-5)."""

from __future__ import annotations

from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.requests import Rule
from timescoop.skirmish.board.measure import EDGES, Edge, Point, from_edge
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import cues, search, wounds


def exits(state: State, model: Model) -> list[Edge]:
    """The edges that it may leave by: those of a prize that it carries, or that a rule opens."""
    return list(_ways_out(state, model))


def need_exit(state: State, model: Model, to: Point) -> None:
    allowed, size = exits(state, model), state.battle.terrain.size
    if not allowed and (wait := search.turns_to_wait(state)):
        cause = f"Nothing can be carried off the table before turn {state.turn + wait}."
        raise IllegalMove(search.GETAWAY_RULE, cause, "Keep the prize safe until then.")
    if not allowed:
        cause = f"{model.name} has no reason to leave the table."
        raise IllegalMove("SK-RULING-5", cause, "The scenario says who may, and by which edge.")
    away = {edge: from_edge(to, size, edge) for edge in EDGES}
    if min(away.values()) < 0 or all(away[edge] for edge in allowed):
        cause = f"{model.name} can leave only by the {' or '.join(allowed)} edge."
        raise IllegalMove("SK-RULING-5", cause, "Choose a point on it.")


def leave(state: State, model: Model) -> Rule[None]:
    """Take off a model that has reached the edge."""
    size, ways = state.battle.terrain.size, _ways_out(state, model)
    rule = next((rule for edge, rule in ways.items() if not from_edge(model.at, size, edge)), "SK-RULING-5")
    yield Event(rule, f"{model.name} leaves the table.", cues.gone(model.id))
    yield from wounds.take_off(state, model.id, "escaped")


def _ways_out(state: State, model: Model) -> dict[Edge, str]:
    """Each edge, with the rule that opens it."""
    held = [] if search.turns_to_wait(state) else state.held_by(model.id)
    ways: dict[Edge, str] = {edge: "SK-RULING-5" for item in held for edge in item.exits}
    for ability in model.card.hooks["exits"]:
        ways.update(way if isinstance(way, tuple) else (way, ability.rule) for way in ability.exits(state, model))
    return ways
