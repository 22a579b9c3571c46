"""Tokens that the sides put on the table: markers, items, Invention counters, the Achilles' Heel, and reserves."""

from __future__ import annotations

import itertools
from collections.abc import Collection
from typing import TYPE_CHECKING

import numpy as np

from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.names import quoted
from timescoop.engine.records import record, replace
from timescoop.engine.requests import Roll, Rule, total
from timescoop.skirmish.board.measure import INCH, Point, hundredths, inches, on_table
from timescoop.skirmish.position.frames import Adjusting, Placing, Step, Token
from timescoop.skirmish.position.moves import Place
from timescoop.skirmish.position.state import State
from timescoop.skirmish.position.things import TOKEN_RADIUS, Item, Marker
from timescoop.skirmish.rules import arrivals, props, survey

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Flags, Floats

RULES: dict[Token, str] = {
    "marker": "SK-SCEN-swarm-markers",
    "counter": "SK-INVENT-counter-place",
    "heel-point": "SK-INVENT-heel-place",
    "heel": "SK-INVENT-heel-place",
}
NOUNS: dict[Token, str] = {
    "marker": "a marker",
    "counter": "an Invention counter",
    "heel-point": "the rough position of the Achilles' Heel",
    "heel": "the Achilles' Heel",
    "item": "an item",
    "model": "a new arrival",
}
_SPREAD = 7 * INCH


@record
class Limits:
    """Where a token's centre may go: `margin` from the edges, outside every circle of `avoid`, inside `within`.

    A model that is arriving has an `area` instead, which is outlines to draw.
    """

    text: str
    margin: int
    avoid: tuple[tuple[Point, int], ...]
    within: tuple[Point, int] | None = None
    area: list[list[Point]] | None = None


def noun(state: State, placing: Placing) -> str:
    if placing.token == "model":
        return state.models[placing.item].name
    return f"the {state.battle.items[placing.item].name}" if placing.token == "item" else NOUNS[placing.token]


def take_turns(state: State, token: Token, tokens: int) -> list[Placing]:
    return [Placing(side, token) for side in itertools.islice(itertools.cycle(state.sides), tokens)]


def deal_counters(state: State, side: str) -> Rule[None]:
    """Twice 1D3, which is 1D6 halved and rounded up (SK-SETUP-dice)."""
    counters = yield Roll(1, lambda faces: (faces[0] + 1) // 2 * 2, RULES["counter"], "Invention counters")
    state.push(*take_turns(state, "counter", counters))


def offer_adjustment(state: State, side: str) -> Rule[None]:
    if state.sides[side].helped_with_markers and any(marker.side == side for marker in state.markers.values()):
        state.push(Adjusting(side))
    yield from ()


def limits(state: State, placing: Placing, moving: str | None = None) -> Limits:
    """Where no spot is legal, the distance drops an inch at a time until one is (SK-CAST-RULING-24)."""
    if placing.token == "model":
        return Limits(arrivals.where(state, placing.item), 0, (), area=arrivals.area(state, placing.item))
    search = state.battle.scenario.search
    clearance = hundredths(search.clearance) if search and placing.token == "marker" else 12 * INCH
    if placing.token == "item":
        clearance = hundredths(state.battle.items[placing.item].apart)
    while True:
        found = _limits(state, placing, clearance, moving)
        if clearance <= 0 or placing.centre or _has_room(state, found):
            return found
        clearance = max(0, clearance - INCH)


def legal_spots(state: State, placing: Placing) -> Floats:
    if placing.token == "model":
        return arrivals.spots(state, placing.item)
    spots = _open_ground(state) if placing.centre is None else np.vstack((_open_ground(state), placing.centre))
    return np.compress(_legal(state, limits(state, placing), spots), spots, axis=0)


def suggestions(state: State, placing: Placing, count: int) -> list[Point]:
    """Legal spots, well apart, those that most favour the placing side first."""
    spots = legal_spots(state, placing)
    worth = survey.to_nearest(spots, [each.at for each in state.enemies(placing.side)])
    worth -= survey.to_nearest(spots, [each.at for each in state.force(placing.side)])
    if placing.token == "model":
        worth = arrivals.worth(state, placing.item, spots)
    taken = [marker.at for marker in state.markers.values()]
    found: list[Point] = []
    while len(found) < min(count, len(spots)):
        crowding = np.maximum(0, _SPREAD - survey.to_nearest(spots, [*taken, *found]))
        found.append(survey.point_at(spots, np.argmax(worth - 100 * crowding)))
    return list(dict.fromkeys(found))


def place(state: State, side: str, move: Place) -> Rule[None]:
    top = state.stack[-1]
    if top == Adjusting(side) and move.marker is not None:
        if move.marker not in state.markers or state.markers[move.marker].side != side:
            raise IllegalMove(
                RULES["marker"], f"{quoted(move.marker)} is not a marker of yours.", "Shift one of your own."
            )
        top = Placing(side, "marker")
    elif not isinstance(top, Placing) or move.marker is not None:
        raise IllegalMove(RULES["marker"], "That cannot be placed now.", "Pick one of the options on offer.")
    if top.token == "model":
        arrivals.need_room(state, top.item, move.to)
        return put_down(state, move.to)
    found = limits(state, top, move.marker)
    if not on_table(move.to, state.battle.terrain.size) or not _legal(state, found, survey.spots([move.to]))[0]:
        raise IllegalMove(_rule(state, top.token), f"It must be {found.text}.", "Choose another spot.")
    if not state.battle.board.footing(TOKEN_RADIUS).standable(survey.spots([move.to]))[0]:
        raise IllegalMove(_rule(state, top.token), "No model could stand there.", "Choose clear ground.")
    return _shift(state, move.marker, move.to) if move.marker else put_down(state, move.to)


def put_down(state: State, at: Point) -> Rule[None]:
    placing = state.stack.pop()
    assert isinstance(placing, Placing)
    side, token, rule = placing.side, placing.token, _rule(state, placing.token)
    if token == "model":
        yield from arrivals.arrive(state, placing.item, at)
        return
    text = f"{state.side_name(side)}: placed {noun(state, placing)}."
    yield Event(rule, text, {"kind": "place", "at": at, "token": token})
    if token == "item":
        props.make(state, state.battle.items[placing.item], at)
    elif token == "marker":
        id = next_id("marker", state.markers)
        state.markers[id] = Marker(id, "search", at, side)
    elif token == "counter":
        id = next_id("counter", state.items)
        state.items[id] = Item(id, "Invention counter", "counter", at, invention_bonus=1)
    elif token == "heel":
        id = next_id("heel", state.markers)
        state.markers[id] = Marker(id, "heel", at, placing.item or state.opponent(side), against=side)
    else:
        # SK-RULING-26
        enemy = _side_of_race(state, placing.item, side)
        leeway = yield Roll(2, total, rule, "leeway", enemy, says=lambda far: f'{far}"')
        state.push(Placing(enemy, "heel", at, leeway * INCH, item=side))


def next_id(kind: str, taken: Collection[str]) -> str:
    return next(id for number in itertools.count(len(taken) + 1) if (id := f"{kind}-{number}") not in taken)


def setup_steps(state: State) -> list[Placing | Step]:
    search, items = state.battle.scenario.search, state.battle.items.values()
    steps: list[Placing | Step] = [
        Placing(item.placed_by, "item", item=item.id) for item in items if item.placed_by for _ in range(item.count)
    ]
    if search:
        steps += [*take_turns(state, "marker", search.markers), *(Step("adjust", each) for each in state.sides)]
    return [*steps, Step("hide")] if search else steps


def _side_of_race(state: State, race: str, inventor: str) -> str:
    """Among several enemies, an invention works against the one that it was made for (SK-INVENT-subject)."""
    fielding = {model.owner for model in state.playing() if model.card.profile.race == race}
    return next((side for side in state.rivals(inventor) if side in fielding), state.opponent(inventor))


def _rule(state: State, token: Token) -> str:
    return RULES.get(token, state.battle.scenario.setup_rule)


def _shift(state: State, marker: str, to: Point) -> Rule[None]:
    state.markers[marker] = replace(state.markers[marker], at=to)
    yield from ()


def _limits(state: State, placing: Placing, clearance: int, moving: str | None) -> Limits:
    own = state.force(placing.side)
    if placing.centre:
        return Limits(f"within {inches(placing.radius)} of the chosen point", 0, (), (placing.centre, placing.radius))
    if placing.token == "heel-point":
        return Limits(
            f"over {inches(clearance)} from all your models", 0, tuple((m.at, clearance + m.radius + 1) for m in own)
        )
    if placing.token == "item":
        name = state.battle.items[placing.item].name
        others = tuple(
            (item.at, max(clearance, 2 * TOKEN_RADIUS)) for item in state.items.values() if item.name == name
        )
        return Limits(f"{inches(clearance)} or more from any other {name}", 0, others)
    if placing.token == "counter":
        counters = [(item.at, clearance) for item in state.items.values() if item.kind == "counter"]
        avoid = (*((each.at, clearance + each.radius) for each in own), *counters)
        return Limits(f"{inches(clearance)} or more from your models and other counters", 0, avoid)
    markers = [(marker.at, 2 * TOKEN_RADIUS) for marker in state.markers.values() if marker.id != moving]
    avoid = (*((each.at, clearance + each.radius) for each in state.playing()), *markers)
    return Limits(
        f"{inches(clearance)} or more from every model and table edge, and off other markers", clearance, avoid
    )


def _legal(state: State, found: Limits, spots: Floats) -> Flags:
    circles = np.array([(*at, *at, radius) for at, radius in found.avoid], dtype=np.float64).reshape(-1, 5)
    good: Flags = survey.to_edges(state, spots) >= found.margin
    good &= state.battle.board.footing(TOKEN_RADIUS).outside(np.ascontiguousarray(spots), circles)
    if found.within:
        good &= ((spots - found.within[0]) ** 2).sum(axis=1) <= found.within[1] ** 2
    return good


def _has_room(state: State, found: Limits) -> bool:
    """There is usually plenty, so a few spots are tried before all of them."""
    ground = _open_ground(state)
    return any(_legal(state, found, spots).any() for spots in (ground[::61], ground))


def _open_ground(state: State) -> Floats:
    return state.battle.board.footing(TOKEN_RADIUS).open_ground
