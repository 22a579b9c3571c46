"""When a vehicle is worth getting into or out of. These are only hints for bots, and bind no player."""

from timescoop.skirmish.abilities.vehicles import seats
from timescoop.skirmish.abilities.vehicles.going import air_speed
from timescoop.skirmish.board.measure import INCH, apart, from_edge, gap, within
from timescoop.skirmish.plugins.offers import NOTHING, Gain
from timescoop.skirmish.plugins.registry import INNATE
from timescoop.skirmish.position.cards import reach
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import mending
from timescoop.skirmish.script import aims, outcome

# A ride pays from FAR and is over at NEAR. The space between them keeps a model from getting straight back in.
FAR, NEAR = 18 * INCH, 7 * INCH
# So does a rest between rides, and a limit on them.
REST, MOST_RIDES = 3, 2
# A rider gives up on a vehicle that has stood for this many turns.
PATIENCE = 2
RIDE, GUN, WHEEL, ARRIVAL, SHELTER = 0.5, 0.9, 0.4, 0.6, 0.35
SECOND_THOUGHTS = 3
THREAT = 12 * INCH
_BOARDED_IN, _LEFT_IN, _RIDES = "boarded-in", "left-in", "rides"


def note_boarding(state: State, id: str) -> None:
    state.note(id, _BOARDED_IN, state.turn)
    state.note(id, _RIDES, state.models[id].tally(_RIDES) + 1)


def note_leaving(state: State, id: str) -> None:
    state.note(id, _LEFT_IN, state.turn)


def for_boarding(state: State, me: Model, vehicle: Model, *, drives: bool) -> Gain:
    if me.tally(_RIDES) >= MOST_RIDES or (me.note(_LEFT_IN) and state.turn < me.tally(_LEFT_IN) + REST):
        return NOTHING
    if mending.condition(vehicle) != "working":
        return NOTHING
    if seats.is_fixed(vehicle):
        return Gain(about=me.id, share=SHELTER) if _needs_shelter(state, me, THREAT) else NOTHING
    if not drives and len(_gunners(state, vehicle)) < len(vehicle.card.guns) and _outguns(vehicle, me):
        return Gain(GUN) if _has_targets(state, me, vehicle) or seats.driver(state, vehicle) else NOTHING
    crewed = drives or seats.driver(state, vehicle) is not None
    faster = max(vehicle.card.move, air_speed(vehicle)) > me.card.move
    # A vehicle that is far out of its way is no quicker.
    pays = min(_to_go(state, me, vehicle), 2 * (_to_go(state, me, me) - gap(me, vehicle))) >= FAR
    return Gain(RIDE) if crewed and faster and pays and _stood(state, vehicle, drives) < PATIENCE else NOTHING


def for_leaving(state: State, me: Model, vehicle: Model) -> Gain:
    """A rider with no reason to get out has a reason to stay."""
    if me.note(_BOARDED_IN) == state.turn:
        return Gain(-SECOND_THOUGHTS)
    if seats.is_fixed(vehicle):
        return Gain(about=me.id, share=-SHELTER) if _needs_shelter(state, me, 2 * THREAT) else Gain(ARRIVAL)
    gunners = _gunners(state, vehicle)
    crew = bool(gunners) and (me in gunners or seats.is_driver(state, me))
    busy = _waited(state, me, vehicle) <= PATIENCE and not any(item.exits for item in state.held_by(me.id))
    if crew and busy and state.enemies(me.side):
        return Gain(-GUN)
    return Gain(ARRIVAL) if _is_there(state, me, vehicle) else Gain(-RIDE)


def for_wheel(state: State, me: Model, vehicle: Model) -> Gain:
    if seats.driver(state, vehicle):
        return Gain(-WHEEL)
    if vehicle.aloft or seats.is_out_of_control(state, vehicle):
        return Gain(about=me.id, share=0.5)
    shooting = me in _gunners(state, vehicle) and _has_targets(state, me, vehicle)
    return Gain(-WHEEL if shooting or _is_there(state, me, vehicle) else WHEEL)


def for_guns(state: State, me: Model, vehicle: Model) -> Gain:
    wanted = not _gunners(state, vehicle) and _outguns(vehicle, me) and _has_targets(state, me, vehicle)
    return Gain(GUN if wanted else -WHEEL)


def for_landing(state: State, vehicle: Model, *, lands: bool) -> Gain:
    """Come down, and stay down, once anyone aboard has arrived."""
    arrived = any(each.free and _is_there(state, each, vehicle) for each in state.riders(vehicle.id))
    return Gain(ARRIVAL if lands else -ARRIVAL) if arrived else Gain(-0.1 * lands)


def for_flight(state: State, me: Model) -> Gain:
    """A TARDIS takes one who is sheltering away from those that wait outside."""
    alone = me.aboard is not None and len(state.riders(me.aboard.vehicle)) == 1
    return Gain(about=me.id, share=0.1) if alone and _needs_shelter(state, me, THREAT) else Gain(-RIDE)


def _is_there(state: State, me: Model, vehicle: Model) -> bool:
    stuck = _waited(state, me, vehicle) > PATIENCE or mending.condition(vehicle) != "working"
    return stuck or _to_go(state, me, vehicle) <= NEAR


def _waited(state: State, me: Model, vehicle: Model) -> int:
    """The turns since it got in, or the vehicle last moved or fired."""
    return state.turn - max(me.tally(_BOARDED_IN), vehicle.tally(seats.MOVED_IN), vehicle.tally(seats.FIRED_IN))


def _stood(state: State, vehicle: Model, drives: bool) -> int:
    at_wheel = seats.driver(state, vehicle)
    return 0 if drives or at_wheel is None else _waited(state, at_wheel, vehicle)


def _to_go(state: State, me: Model, start: Model) -> float:
    """How far it is from `start` to the nearest place where the model would be of use. 0 if there is none."""
    size = state.battle.terrain.size
    ways_out = [edge for item in state.held_by(me.id) for edge in item.exits]
    if (exits := outcome.exits(state, me)) and aims.exit_gain(state, me) > 0:
        ways_out += [edge for way in exits for edge in way.edges or ()]
    if ways_out:
        return min(from_edge(start.at, size, edge) for edge in ways_out)
    lengths = [gap(start, each) for each in state.markers.values() if each.kind == "search" or each.side == me.side]
    lengths += [gap(start, each) for each in state.items.values() if each.holder is None and each.kind == "prize"]
    lengths += [gap(start, each) - reach(me.card.guns) // 3 for each in state.enemies(me.side)]
    riding = next(each for each in INNATE if each.rule == seats.RULING)
    for ability in (each for each in me.card.hooks["lures"] if each is not riding):
        lengths += [apart(start.at, at) - lure.within for lure in ability.lures(state, me) for at in lure.goals]
    return min(lengths, default=0)


def _gunners(state: State, vehicle: Model) -> list[Model]:
    passengers = [each for each in state.riders(vehicle.id) if each.free and not seats.is_driver(state, each)]
    return passengers[: len(vehicle.card.guns)]


def _outguns(vehicle: Model, me: Model) -> bool:
    ours, its = (max((gun.strength or 0 for gun in each.card.guns), default=0) for each in (me, vehicle))
    return its > ours


def _has_targets(state: State, me: Model, vehicle: Model) -> bool:
    return any(within(vehicle, each, reach(vehicle.card.guns) // 2) for each in state.enemies(me.side))


def _needs_shelter(state: State, me: Model, near: int) -> bool:
    """It is down to its last Hit with enemies about, and has friends outside to carry on."""
    if me.hits > 1 or me.card.profile.hits == 1 or any(item.exits for item in state.held_by(me.id)):
        return False
    others = any(each.free and not each.aboard and each.id != me.id for each in state.force(me.side))
    return others and any(within(me, each, near) for each in state.enemies(me.side))
