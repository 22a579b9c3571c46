"""Deployment. A side is always set out legally, so that a player need only adjust it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from timescoop.engine.content import placed
from timescoop.engine.errors import BadInput, IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.names import quoted
from timescoop.engine.records import replace
from timescoop.engine.requests import Rule
from timescoop.skirmish.board.arrays import np
from timescoop.skirmish.board.codes import FREE, HIDDEN
from timescoop.skirmish.board.measure import EDGES, INCH, Edge, Point, bearing, inches, points, squared, within
from timescoop.skirmish.position.frames import Adjusting, Deploying
from timescoop.skirmish.position.model import Berth, Model
from timescoop.skirmish.position.moves import Arrange, Deploy, Ready
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import places, props, survey
from timescoop.skirmish.rules.activation import own_model
from timescoop.skirmish.rules.movement import need_room
from timescoop.skirmish.schema.forces import ZoneSpec

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Flags, Floats

_HOMES: tuple[Edge, ...] = ("south", "north", "west", "east")


def arrive(state: State, side: str) -> Rule[None]:
    set_out(state, side, 0)
    props.hand_out(state, side)
    state.push(Deploying(side))
    yield from ()


def layouts(state: State, side: str) -> list[str]:
    return [layout.name for layout in state.battle.sides[side].layouts] or ["Close together"]


def zones_of(state: State, model: Model) -> list[ZoneSpec]:
    """Where it may start: its own zone first, and for an Infiltrator the enemy's too (SK-ABILITY-infiltrator)."""
    battle = state.battle
    own = battle.forces[model.id].zone if model.id in battle.forces else None
    others = [battle.sides[side].zone for side in state.rivals(model.side)] if model.disguised else []
    return [battle.zones[own] if own else battle.sides[model.side].zone, *others]


def is_movable(state: State, model: Model) -> bool:
    """Whether its player chooses where it starts, as for one that a referee has added."""
    return model.id not in state.battle.forces or state.battle.forces[model.id].laid_out


def set_out(state: State, side: str, layout: int) -> None:
    """Put each model on the legal spot nearest to where the layout wants it. What a referee has done stands."""
    spec, forces = state.battle.sides[side], state.battle.forces
    force = [state.models[id] for id, (owner, _) in state.battle.roster.items() if owner == side]
    force = [
        state.edit(each.id, status="waiting") if each.present and (each.aboard or is_movable(state, each)) else each
        for each in force
    ]
    for fixed in spec.forces:
        posted = (model for model in force if forces[model.id] is fixed and fixed.start != "reserve")
        for model, at in zip(posted, points(fixed.at), strict=False):
            if model.status == "waiting":
                _post(state, model, at)
    force = [model for model in force if forces[model.id].laid_out]
    wanted = points(spec.layouts[layout].at) if spec.layouts else [_middle(state, model) for model in force]
    # Vehicles need the most room.
    for model, at in sorted(zip(force, wanted, strict=True), key=lambda pair: not pair[0].is_vehicle):
        if model.status == "waiting":
            _put_near(state, model, at, spaced=not spec.layouts)
    _gather(state, side)
    state.sides[side] = replace(state.sides[side], layout=layout)


def deploy(state: State, side: str, move: Deploy) -> Rule[None]:
    _need_deploying(state, side)
    model = own_model(state, side, move.model)
    if model.aboard:
        vehicle = state.models[model.aboard.vehicle]
        raise IllegalMove(_rule(state), f"{model.name} starts aboard {vehicle.name}.", "Place the vehicle instead.")
    if not is_movable(state, model):
        raise IllegalMove(_rule(state), f"The scenario says where {model.name} starts.", "Choose another model.")
    need_room(state, model, move.to)
    here = survey.spots([move.to])
    if not _in_zone(state, model, here)[0]:
        where = " or ".join(dict.fromkeys(zone.name for zone in zones_of(state, model)))
        raise IllegalMove(_rule(state), f"{model.name} must start {where}.", "Choose a spot there.")
    if not _unhindered(state, model, here)[0]:
        raise IllegalMove(
            _rule(state), f"{model.name} cannot start in a doorway, or next to an enemy.", "Choose a clear spot."
        )
    for friend, length, rule in _tethers(state, model):
        if not within(replace(model, at=move.to), friend, length):
            raise IllegalMove(rule, f"{model.name} must start within {inches(length)} of {friend.name}.", "Go closer.")
    return _deploy(state, model, move)


def clear(state: State, model: Model, zone: ZoneSpec, spots: Floats) -> Flags:
    """Whether a model that is not on the table could be put at each point of a zone."""
    good = _in(state, model, zone, spots)
    good[good] = (survey.room(state, model, spots[good]) == FREE) & _unhindered(state, model, spots[good])
    return good


def stand(state: State, model: Model, at: Point) -> Model:
    """Put a model or a vehicle on the table."""
    width, depth = state.battle.terrain.size
    zone, centre = zones_of(state, model)[0], (width // 2, depth // 2)
    # It faces the middle of the table, or outward if that is where it starts.
    central = zone.points and squared(places.middle(state.battle, zone), centre) < (min(width, depth) // 8) ** 2
    facing = bearing(centre, at) if central and not state.turn else bearing(at, centre)
    return state.put(replace(model, status="vehicle" if model.is_vehicle else "playing", at=at, facing=facing))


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
    model = stand(state, model, move.to)
    if move.facing is not None:
        state.put(replace(model, facing=round(move.facing) % 360))
    _gather(state, model.side)
    yield from ()


def _arrange(state: State, side: str, layout: int) -> Rule[None]:
    set_out(state, side, layout)
    yield from ()


def _ready(state: State, side: str, move: Ready) -> Rule[None]:
    if move.layout is not None:
        set_out(state, side, move.layout)
    if isinstance(state.stack.pop(), Deploying):
        state.sides[side] = replace(state.sides[side], helped_with_markers=move.place_markers)
        yield Event(_rule(state), f"{state.side_name(side)}: deployed {state.battle.sides[side].zone.name}.")


def _rule(state: State) -> str:
    return state.battle.scenario.setup_rule


def _need_deploying(state: State, side: str) -> None:
    if state.stack[-1] != Deploying(side):
        raise IllegalMove(_rule(state), "Your deployment is over.", "Pick one of the options on offer.")


def _need_layout(state: State, side: str, layout: int) -> None:
    if not 0 <= layout < len(layouts(state, side)):
        raise IllegalMove(
            _rule(state), "There is no such layout.", f"Choose from 0 to {len(layouts(state, side)) - 1}."
        )


def _tethers(state: State, model: Model) -> list[tuple[Model, int, str]]:
    return [(*near, ability.rule) for ability in model.card.abilities if (near := ability.starts_near(state, model))]


def _gather(state: State, side: str) -> None:
    """Bring riders along with their vehicles, and companions with their friends."""
    for id, berth in state.battle.berths.items():
        rider, vehicle = state.models[id], state.models[berth]
        if vehicle.side == side and (rider.aboard or rider.status == "waiting"):
            state.edit(id, status="playing", at=vehicle.at, facing=vehicle.facing, aboard=Berth(berth, vehicle.radius))
    for model in state.force(side):
        strayed = not all(within(model, friend, length) for friend, length, _ in _tethers(state, model))
        if strayed and is_movable(state, model):
            _put_near(state, model, model.at, spaced=False)


def _post(state: State, model: Model, at: Point) -> None:
    if not survey.has_room(state, model, at):
        cause = f"There is no room for {quoted(model.name)} at [{at[0] / INCH:g}, {at[1] / INCH:g}]."
        raise BadInput(cause, "Move the point in its 'at' to clear ground.")
    stand(state, model, at)
    if state.battle.forces[model.id].start == "bound":
        state.edit(model.id, status="bound")


def _put_near(state: State, model: Model, wanted: Point, *, spaced: bool) -> None:
    spots = survey.spots([wanted])
    if spaced or not _allowed(state, model, spots)[0]:
        lattice = survey.footing(state, model).open_ground
        spots = lattice[_in_zone(state, model, lattice)]
        spots = spots[_allowed(state, model, spots)]
    if not len(spots):
        cause = f"There is no room for {quoted(model.name)} {zones_of(state, model)[0].name}."
        raise placed(BadInput(cause, "Make the side's zone larger, or its force smaller."), "zone")
    cost = ((spots - wanted) ** 2).sum(axis=1)
    if spaced:
        for friend in state.force(model.side):
            cost += 1e9 * (((spots - friend.at) ** 2).sum(axis=1) < (2 * INCH) ** 2)
    stand(state, model, survey.point_at(spots, np.argmin(cost)))


def _allowed(state: State, model: Model, spots: Floats) -> Flags:
    good: Flags = (survey.room(state, model, spots) == FREE) & _in_zone(state, model, spots)
    for friend, length, _ in _tethers(state, model):
        good &= survey.within_of(model, spots, friend, length)
    return good & _unhindered(state, model, spots)


def _unhindered(state: State, model: Model, spots: Floats) -> Flags:
    ground = survey.footing(state, model)
    good: Flags = ground.room(spots, ground.blockers((), state.battle.terrain.openings.values())) == FREE
    if not model.disguised:
        for enemy in state.enemies(model.side):
            good &= ~survey.within_of(model, spots, enemy, INCH)
    return good


def _in_zone(state: State, model: Model, spots: Floats) -> Flags:
    inside: Flags = np.any([_in(state, model, zone, spots) for zone in zones_of(state, model)], axis=0)
    return inside


def _in(state: State, model: Model, zone: ZoneSpec, spots: Floats) -> Flags:
    inside = places.holds(state.battle, zone, spots, model.radius)
    if zone.unseen and inside.any() and (enemies := state.enemies(model.side)):
        lookout = survey.Lookout(state)
        seen = lookout.matrix(lookout.bodies(enemies), lookout.bodies_at(model, spots[inside]), screens=False)
        inside[inside] = (seen >= HIDDEN).all(axis=0)
    return inside


def _middle(state: State, model: Model) -> Point:
    """Sides that may use any edge each take their own."""
    zone = zones_of(state, model)[0]
    if zone.from_edge and zone.edges == EDGES:
        return places.along(state.battle, _HOMES[list(state.sides).index(model.side)], 0.5)
    return places.middle(state.battle, zone)
