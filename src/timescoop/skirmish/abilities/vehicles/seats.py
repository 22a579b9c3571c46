"""Who is in a vehicle, who has the wheel, and what the vehicle has done this turn."""

from timescoop.engine.records import replace
from timescoop.engine.requests import Rule
from timescoop.skirmish.board.measure import Point
from timescoop.skirmish.position.cards import BASE_RADIUS
from timescoop.skirmish.position.model import Berth, Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import contact, morale, travel
from timescoop.skirmish.schema.cast import Chassis
from timescoop.skirmish.script.conditions import WENT

RULING = "SK-RULING-34"
MOVES_A_TURN = 2
# Notes on a vehicle: its driver, the one who lost hold of it, and the turns that it last moved and fired in.
DRIVER, RUNAWAY, MOVED_IN, FIRED_IN = "driver", "runaway", "moved-in", "fired-in"
# A mark on a vehicle that moves no more this turn.
STOPPED = "stopped"
# A mark on a driver, for each Move.
DROVE = "drove"
# A mark on a casualty, with the id of the vehicle that it lies in.
FELL_IN = "fell-in:"


def chassis(vehicle: Model) -> Chassis:
    assert vehicle.card.profile.vehicle is not None
    return vehicle.card.profile.vehicle


def is_fixed(vehicle: Model) -> bool:
    return chassis(vehicle).kind == "fixed"


def vehicle_of(state: State, model: Model) -> Model | None:
    """What it rides in. The odds calculator's table may not hold that."""
    return state.models.get(model.aboard.vehicle) if model.aboard else None


def as_it_lies(state: State, model: Model) -> Model:
    """A casualty in a vehicle is measured as a rider is."""
    vehicle = next((each for each in state.vehicles() if FELL_IN + each.id in model.marks), None)
    if vehicle is None or model.status != "down" or model.at != vehicle.at:
        return model
    return replace(model, aboard=Berth(vehicle.id, vehicle.radius, is_fixed(vehicle)), aloft=vehicle.aloft)


def noted_rider(state: State, vehicle: Model, note: str) -> Model | None:
    rider = state.models.get(str(vehicle.note(note)))
    return rider if rider and rider.playing and rider.aboard and rider.aboard.vehicle == vehicle.id else None


def driver(state: State, vehicle: Model) -> Model | None:
    return noted_rider(state, vehicle, DRIVER)


def is_driver(state: State, model: Model) -> bool:
    vehicle = vehicle_of(state, model)
    return vehicle is not None and vehicle.note(DRIVER) == model.id


def is_out_of_control(state: State, vehicle: Model) -> bool:
    """SK-VEHICLE-uncontrolled"""
    at_wheel = driver(state, vehicle)
    return vehicle.note(RUNAWAY) is not None or bool(at_wheel and contact.engaged_with(state, at_wheel))


def cannot_seat(state: State, vehicle: Model, party: list[Model]) -> str | None:
    """SK-VEHICLE-capacity. A TARDIS takes any size."""
    big = next((each for each in party if each.card.radius > BASE_RADIUS), None)
    if big and not is_fixed(vehicle):
        return f"{big.name} is too big for {vehicle.name}."
    if len(state.riders(vehicle.id)) + len(party) > chassis(vehicle).capacity:
        return f"{vehicle.name} holds only {chassis(vehicle).capacity}."
    return None


def seat(state: State, id: str, vehicle_id: str, *, may_drive: bool = True) -> Model:
    """Put a model aboard. It takes the wheel if nobody has it."""
    vehicle = state.models[vehicle_id]
    contact.part(state, id)
    berth = Berth(vehicle_id, vehicle.radius, sealed=is_fixed(vehicle))
    place = {"at": vehicle.at, "facing": vehicle.facing, "level": vehicle.level, "aloft": vehicle.aloft}
    rider = state.edit(id, aboard=berth, prone=False, **place)
    if may_drive and rider.free and not berth.sealed and not driver(state, vehicle):
        give_wheel(state, vehicle_id, id)
    return rider


def unseat(state: State, id: str) -> Model:
    """The model is left where the vehicle is, for the caller to place."""
    rider = state.models[id]
    if rider.aboard and is_driver(state, rider):
        state.note(rider.aboard.vehicle, DRIVER, None)
    contact.part(state, id)
    prone = rider.stunned and not rider.card.never_prone
    return state.edit(id, aboard=None, aloft=False, prone=prone)


def give_wheel(state: State, vehicle_id: str, id: str) -> None:
    """A vehicle is on its driver's side, and stays on it when parked."""
    state.note(vehicle_id, DRIVER, id)
    state.note(vehicle_id, RUNAWAY, None)
    state.edit(vehicle_id, side=state.models[id].side)


def lose_wheel(state: State, vehicle_id: str) -> None:
    state.note(vehicle_id, RUNAWAY, state.models[vehicle_id].note(DRIVER))
    state.note(vehicle_id, DRIVER, None)


def carry(state: State, vehicle_id: str, at: Point, facing: int, *, aloft: bool) -> Model:
    """Put a vehicle somewhere, with all who are in it. Their melees with those outside end."""
    inside = {each.id for each in state.riders(vehicle_id)}
    if (at, aloft) != (state.models[vehicle_id].at, state.models[vehicle_id].aloft):
        state.contacts = tuple(each for each in state.contacts if (each.entrant in inside) == (each.other in inside))
    for each in list(state.models.values()):
        if each.status == "down" and FELL_IN + vehicle_id in each.marks:
            state.edit(each.id, at=at)
    for id in (*inside, vehicle_id):
        state.edit(id, at=at, facing=facing, aloft=aloft)
    return state.models[vehicle_id]


def tell_moved(state: State, vehicle_id: str, length: float, rule: str) -> Rule[None]:
    for id in (vehicle_id, *(each.id for each in state.riders(vehicle_id))):
        yield from travel.moved(state, id, length, rule)


def confront(state: State, vehicle_id: str) -> Rule[None]:
    """The Morale tests that the end of a chosen Move brings, for riders and for those near them (SK-RULING-22)."""
    for rider in state.riders(vehicle_id):
        if state.models[rider.id].free:
            yield from morale.confront(state, state.models[rider.id])


def log_move(state: State, vehicle_id: str, length: float) -> None:
    state.mark(vehicle_id, f"{WENT}{round(length)}")
    if length:
        state.note(vehicle_id, MOVED_IN, state.turn)


def moves_made(vehicle: Model) -> list[int]:
    """The length of each of its Move actions this turn."""
    return [int(mark.removeprefix(WENT)) for mark in vehicle.marks if mark.startswith(WENT)]
