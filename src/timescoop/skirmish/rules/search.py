"""Markers that are revealed by reaching them."""

from timescoop.engine.events import Event
from timescoop.engine.names import slug
from timescoop.engine.records import replace
from timescoop.engine.requests import Roll, Rule, total
from timescoop.skirmish.board.measure import EDGES, Edge, Point, from_edge, touching
from timescoop.skirmish.catalogue.house_rules import FIRST_TURN_TO_LEAVE, LONG_WAY_HOME, NO_QUICK_GETAWAY
from timescoop.skirmish.position.frames import Step
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.position.things import Item, Marker
from timescoop.skirmish.rules import cues

LONG_WAY_RULE = "house-long-way-home"
GETAWAY_RULE = "house-no-quick-getaway"


def unsearched(state: State) -> list[Marker]:
    return [marker for marker in state.markers.values() if marker.kind == "search"]


def is_hidden(state: State) -> bool:
    """Whether one of the markers hides the prize by now. Everyone knows that much."""
    return bool(unsearched(state)) and Step("hide") not in state.stack


def hide_prize(state: State) -> Rule[None]:
    """A roll that nobody sees picks the marker (SK-SCEN-swarm-hidden)."""
    assert state.battle.scenario.search is not None
    markers = unsearched(state)
    drawn = yield Roll(1, total, "SK-SCEN-swarm-hidden", "the hiding place", sides=len(markers), secret=True)
    state.secret = markers[drawn - 1].id
    name = state.battle.scenario.search.hides.name
    yield Event("SK-SCEN-swarm-hidden", f"One of the markers is the {name}. Neither side knows which.")


def exits_from(state: State, found_at: Point) -> tuple[Edge, ...]:
    """The edges by which a prize found here may be carried off."""
    search = state.battle.scenario.search
    if search is None or not search.hides.carry_off:
        return ()
    if not state.battle.plays(LONG_WAY_HOME):
        return EDGES
    away = {edge: from_edge(found_at, state.battle.terrain.size, edge) for edge in EDGES}
    return tuple(edge for edge in EDGES if away[edge] == max(away.values()))


def turns_to_wait(state: State) -> int:
    """How many more turns must begin before a prize may be carried off."""
    return max(0, FIRST_TURN_TO_LEAVE - state.turn) if state.battle.plays(NO_QUICK_GETAWAY) else 0


def reach_markers(state: State, model: Model) -> Rule[None]:
    """Markers are revealed by contact (SK-CAST-RULING-24)."""
    for marker in list(state.markers.values()):
        if marker.id in state.markers and touching(model, marker):
            if marker.kind == "search":
                yield from reveal(state, marker, f"{model.name} searches a marker:", f"{model.name} finds")
            elif marker.side == model.side:
                yield from _strike_heel(state, model, marker)


def reveal(state: State, marker: Marker, if_false: str, if_real: str) -> Rule[None]:
    """The log's line begins with one of the two."""
    assert state.battle.scenario.search is not None
    prize = state.battle.scenario.search.hides
    facts = cues.reveal(marker.id, marker.at, found=marker.id == state.secret)
    if marker.id != state.secret:
        del state.markers[marker.id]
        yield Event("SK-SCEN-swarm-hidden", f"{if_false} a false signal.", facts, reveals=True)
        return
    for each in unsearched(state):
        del state.markers[each.id]
    state.secret = None
    id, exits = slug(prize.name), exits_from(state, marker.at)
    state.items[id] = Item(
        id, prize.name, "prize", marker.at, None, prize.vp, prize.invention_bonus, exits, token=prize.picture
    )
    yield Event("SK-SCEN-swarm-hidden", f"{if_real} the {prize.name}!", facts, reveals=True)
    if exits and exits != EDGES:
        yield Event(LONG_WAY_RULE, f"The {prize.name} can leave only by the {' or '.join(exits)} edge.")
    if exits and turns_to_wait(state):
        yield Event(GETAWAY_RULE, f"The {prize.name} cannot leave the table before turn {FIRST_TURN_TO_LEAVE}.")


def _strike_heel(state: State, model: Model, marker: Marker) -> Rule[None]:
    """SK-INVENT-heel-effect"""
    del state.markers[marker.id]
    enemy = state.sides[marker.against or state.opponent(model.side)]
    if enemy.heel == "safe":
        state.sides[enemy.id] = replace(enemy, heel="struck")
    text = f"{model.name} reaches the Achilles' Heel. {state.side_name(enemy.id)}: -1 Morale, and Wiped Out."
    yield Event("SK-INVENT-heel-effect", text, cues.reveal(marker.id, marker.at, found=True))
