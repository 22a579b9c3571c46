"""What must hold at every pause of a game, measured without the game's own geometry. The tests use it too."""

import json
import math
from collections.abc import Iterator
from random import Random

import shapely

from timescoop.engine.errors import IllegalMove, Refusal
from timescoop.engine.match import Match
from timescoop.skirmish.board.terrain import Terrain
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.position.frames import Phase
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import survey

# SK-RULING-2, in hundredths of an inch.
TOUCHING = 5
ACROSS_A_BARRIER = 100


class Inspector:
    """Each method yields its complaints, as a kind and the particulars."""

    def __init__(self) -> None:
        self._solids: dict[Terrain, list[tuple[str, shapely.Geometry, int]]] = {}
        self._cleared: set[tuple[Terrain, tuple[int, int], int]] = set()
        self.refused: set[str] = set()

    def position(self, match: Match[State]) -> Iterator[tuple[str, str]]:
        """Quick enough for every pause. Part-way through a move, the pieces may be anywhere."""
        state = match.state
        if len(match.due()) != (match.result is None):
            yield "not one seat due", str(match.due())
        if any(frame.left < 0 for frame in state.stack if isinstance(frame, Phase)):
            yield "activations overspent", ""
        if match.question is None and match.result is None:
            yield from self._bases(state)
            yield from _contacts(state)
            yield from _ties(state)

    def thorough(self, match: Match[State], random: Random) -> Iterator[tuple[str, str]]:
        """Slow: the save, each seat's page, and every option on offer."""
        state = match.state
        written = json.loads(json.dumps(SKIRMISH.write_state(state)))
        if SKIRMISH.write_state(SKIRMISH.read_state(state, written)) != written:
            yield "the state changes when saved", ""
        for seat in state.sides:
            SKIRMISH.show(match.view(seat), seat).model_dump_json()
        for seat in match.due() if match.question is None else ():
            yield from _options(match, seat)
            own = state.force(seat)
            for model in random.sample(own, min(2, len(own))):
                try:
                    SKIRMISH.explain(match.view(seat), seat, {"model": model.id}).model_dump_json()
                except IllegalMove as refusal:
                    self.refused.add(refusal.rule)
        if SKIRMISH.write_state(state) != written:
            yield "looking at the state changed it", ""

    def _bases(self, state: State) -> Iterator[tuple[str, str]]:
        terrain, bases = survey.terrain(state), state.bases()
        for model in bases:
            if not all(
                model.radius <= at <= most - model.radius for at, most in zip(model.at, terrain.size, strict=True)
            ):
                yield "off the table", f"{model.id} at {model.at}"
            if model.level or model.aloft or (place := (terrain, model.at, model.radius)) in self._cleared:
                continue
            self._cleared.add(place)
            for name, solid, half_thickness in self._solid(terrain):
                if name == "water" and _floats(model):
                    continue
                if shapely.distance(solid, shapely.Point(model.at)) < model.radius + half_thickness - 1:
                    yield f"a base in {name}", f"{model.id} at {model.at}"
        for one, other in _neighbours(bases):
            if (one.level, one.aloft) == (other.level, other.aloft) and _gap(one, other) < 0:
                yield "bases overlap", f"{one.id} at {one.at} and {other.id} at {other.at}"

    def _solid(self, terrain: Terrain) -> list[tuple[str, shapely.Geometry, int]]:
        if terrain not in self._solids:
            windows = [
                (e.a, e.b) for id, e in terrain.openings.items() if e.kind == "window" and id not in terrain.gone
            ]
            rock = [shapely.Polygon(each.points) for each in terrain.areas if each.kind in ("rock", "solid", "crates")]
            water = [shapely.Polygon(each.points) for each in terrain.areas if each.kind == "water"]
            self._solids[terrain] = [
                ("a wall", shapely.MultiLineString(terrain.walls + windows), 10),
                ("a barrier", shapely.MultiLineString(terrain.barrier_segments), 15),
                ("a fence", shapely.MultiLineString(terrain.fences), 0),
                ("something solid", shapely.GeometryCollection(rock), 0),
                ("water", shapely.GeometryCollection(water), 0),
            ]
        return self._solids[terrain]


def _neighbours(models: list[Model]) -> Iterator[tuple[Model, Model]]:
    """Every pair that could be touching, by a sweep from west to east."""
    ordered = sorted(models, key=lambda model: model.at)
    span = 2 * max((model.radius for model in models), default=0) + TOUCHING
    for index, one in enumerate(ordered):
        for other in ordered[index + 1 :]:
            if other.at[0] - one.at[0] > span:
                break
            if abs(other.at[1] - one.at[1]) <= span:
                yield one, other


def _floats(model: Model) -> bool:
    chassis = model.card.profile.vehicle
    if chassis:
        return chassis.kind in ("hover", "water", "aerial")
    return any(each.swims or each.hovers for each in model.card.abilities)


def _gap(one: Model, other: Model) -> float:
    return math.dist(one.at, other.at) - one.radius - other.radius + 1e-6


def _contacts(state: State) -> Iterator[tuple[str, str]]:
    recorded = {frozenset((each.entrant, each.other)) for each in state.contacts}
    if len(recorded) < len(state.contacts):
        yield "a contact is recorded twice", ""
    for contact in state.contacts:
        one, other = state.models[contact.entrant], state.models[contact.other]
        pair = f"{one.id} and {other.id}"
        if not (one.present and other.present):
            yield "contact with a model that is gone", pair
        elif one.side == other.side:
            yield "contact between friends", pair
        elif one.level != other.level or _gap(one, other) > (ACROSS_A_BARRIER if contact.barrier else TOUCHING) + 0.01:
            yield "contact at a distance", pair
    plain = [each for each in state.playing() if each.free and not (each.aboard or each.aloft or each.disguised)]
    for one, other in _neighbours(plain):
        enemies = one.side != other.side and one.level == other.level
        if enemies and _gap(one, other) <= TOUCHING and {one.id, other.id} not in recorded:
            yield "enemies touch without contact", f"{one.id} and {other.id}"


def _ties(state: State) -> Iterator[tuple[str, str]]:
    for model in state.playing():
        if model.aboard:
            vehicle = state.models[model.aboard.vehicle]
            if not vehicle.present or (vehicle.at, vehicle.level) != (model.at, model.level):
                yield "a rider is not in its vehicle", f"{model.id} and {vehicle.id}"
        if model.captor and not state.models[model.captor].free:
            yield "a captive has no free captor", f"{model.id} and {model.captor}"
        if model.hits <= 0:
            yield "in play with no Hits", f"{model.id} has {model.hits}"
    for vehicle in state.vehicles():
        if (chassis := vehicle.card.profile.vehicle) and len(state.riders(vehicle.id)) > chassis.capacity:
            yield "a vehicle is overfull", vehicle.id
    for item in state.items.values():
        if item.holder and state.models[item.holder].status in ("casualty", "routed"):
            yield "an item is held by a model that is gone", f"{item.id} and {item.holder}"
    for id, opening in state.battle.terrain.openings.items():
        if id not in state.scenery.broken and len(state.doorways[id].passed) > (4 if opening.kind == "door" else 1):
            yield "too many through an opening", id


def _options(match: Match[State], seat: str) -> Iterator[tuple[str, str]]:
    decision = match.decision(seat)
    assert decision is not None
    options = list(decision.options())
    if not options:
        yield "a decision has no option", decision.prompt
    for option in options:
        try:
            SKIRMISH.apply(match.state, seat, SKIRMISH.read_move(SKIRMISH.write_move(option.move)))
        except Refusal as refusal:
            yield "an option is illegal", f"{option.label}: {refusal.cause}"
