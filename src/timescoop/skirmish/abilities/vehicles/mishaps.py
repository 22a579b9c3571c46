"""Vehicles that lose their driver, swerve, crash or are wrecked."""

from collections.abc import Iterator
from functools import cache

from timescoop.engine.events import Event
from timescoop.engine.names import plural
from timescoop.engine.records import replace
from timescoop.engine.requests import Reader, Roll, Rule, Stake, total
from timescoop.engine.rerolls import throw
from timescoop.skirmish.abilities.vehicles import impacts, seats
from timescoop.skirmish.abilities.vehicles.going import Going, Run
from timescoop.skirmish.board.measure import INCH, apart, inches, offset, within
from timescoop.skirmish.plugins.plugin import TableRule
from timescoop.skirmish.plugins.registry import table_rule
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import contact, cues, demolition, mending, survey, travel, wounds
from timescoop.skirmish.rules.blast import is_exposed
from timescoop.skirmish.rules.luck import with_luck
from timescoop.skirmish.rules.struck import CRASH_STRENGTH, WRECK_STRENGTH

LOST, SWERVE = "SK-VEHICLE-uncontrolled", "SK-VEHICLE-swerve"
WRECK, CRASH = "SK-VEHICLE-destroyed", "SK-VEHICLE-air-crash"
CRASH_REACH = 4 * INCH
TURNS = (45, 0, -45)
_STEERING, _SPEEDS = ("it veers left", "straight on", "it veers right"), ("full speed", "half speed", "it stops")


@table_rule
class Mishaps(TableRule):
    watches = ("setup", "phase", "moved", "stunned", "captured", "uncontrolled", "changed-sides", "removed")

    def react(self, state: State, moment: Moment) -> Rule[None]:
        if moment.when == "setup":
            for rider in [each for each in state.playing() if each.aboard]:
                seats.seat(state, rider.id, rider.aboard.vehicle if rider.aboard else "")
        elif moment.when == "phase":
            for id in [each.id for each in state.vehicles() if each.side == moment.side]:
                if state.models[id].note(seats.DRIVER) and not seats.driver(state, state.models[id]):
                    # Some rule has spirited the driver away.
                    seats.lose_wheel(state, id)
                vehicle = state.models[id]
                runs = vehicle.present and mending.condition(vehicle) == "working"
                if runs and seats.is_out_of_control(state, vehicle):
                    yield from _run_wild(state, id)
        elif (model := state.models[moment.model]).is_vehicle:
            if moment.when == "removed" and model.status == "down":
                yield from _wreck(state, model)
        else:
            yield from _check_rider(state, model, moment)


def _check_rider(state: State, model: Model, moment: Moment) -> Rule[None]:
    """Something has happened to a model that may be a rider."""
    vehicle = seats.vehicle_of(state, model)
    # Some other rule may have taken it away.
    if vehicle and (not model.present or model.at != vehicle.at) and model.status != "away":
        model = state.edit(model.id, aboard=None, aloft=False)
        if model.status == "down":
            state.mark(model.id, seats.FELL_IN + vehicle.id)
    for driven in [each for each in state.vehicles() if each.note(seats.DRIVER) == model.id]:
        if model.free and model.aboard and not model.uncontrolled:
            state.edit(driven.id, side=model.side)
        else:
            seats.lose_wheel(state, driven.id)
            yield Event(LOST, f"{driven.name} has lost its driver.", cues.focus(driven.id))
    if moment.when == "changed-sides" and model.aboard and not model.sealed:
        # There is no keeping apart inside a vehicle.
        yield from contact.engage(state, model)


def _run_wild(state: State, id: str) -> Rule[None]:
    """It stays out of control until it comes to rest. In the air, with nobody fit to take the controls, it crashes."""
    yield Event(LOST, f"{state.models[id].name} is out of control.", cues.focus(id))
    for _ in range(seats.MOVES_A_TURN):
        vehicle = state.models[id]
        going = Going(state, vehicle, flying=vehicle.aloft)
        run, heading = yield from _swerve(going)
        if run.stop and run.stop.kind == "edge":
            yield from _leave_table(state, vehicle, run)
            return
        run = _clear_of_bases(state, vehicle, run) if vehicle.aloft else run
        text = f"{vehicle.name} careers {inches(run.length)}." if run.length else f"{vehicle.name} comes to a stop."
        yield from impacts.go(going, run, heading, SWERVE, text, aloft=vehicle.aloft)
        if not state.models[id].present:
            return
        if not run.length or (run.stop and run.stop.kind != "speed"):
            if not vehicle.aloft:
                state.note(id, seats.RUNAWAY, None)
            break
    if state.models[id].aloft and not any(each.free for each in state.riders(id)):
        yield from wounds.wound(state, id, state.models[id].hits)


def _swerve(going: Going) -> Rule[tuple[Run, int]]:
    """SK-VEHICLE-swerve-luck: the throws concern whoever is in the driver's seat, fit or not."""
    state, vehicle = going.state, going.vehicle
    seated = (seats.noted_rider(state, vehicle, note) for note in (seats.DRIVER, seats.RUNAWAY))
    at_wheel = [each for each in seated if each and vehicle.present]

    def run(turn: int, speed: int) -> Run:
        end = offset(vehicle.at, vehicle.facing + turn, speed)
        way = going.run((vehicle.at, end), apart(vehicle.at, end), may_leave=True)
        # It leaves only if its centre does. Short of that, its whole base stays on the table.
        kept = going.run((vehicle.at, end), apart(vehicle.at, end))
        at_the_edge = way.length > kept.length and not (way.stop and way.stop.kind == "edge")
        return kept._replace(stop=None) if at_the_edge else way

    def is_clear(way: Run) -> bool:
        friends = any(each.side == vehicle.side for each in going.in_the_way(way))
        return not friends and not (way.stop and (way.stop.is_rammed or way.stop.kind == "edge"))

    read = _steering(tuple(is_clear(run(turn, going.speed)) for turn in TURNS))
    roll = Roll(
        1, read, SWERVE, "steering", vehicle.side, says=lambda way: _STEERING[way % 3], worth=lambda way: way >= 3
    )
    stake = Stake(f"{vehicle.name} has a clear run", vehicle.id, harmful=False, chance=lambda way: way >= 3)
    turn = TURNS[(yield from with_luck(state, at_wheel, stake, throw, roll)) % 3]
    roll = Roll(1, _braking, SWERVE, "speed", vehicle.side, says=lambda braked: _SPEEDS[braked])
    stake = Stake(f"{vehicle.name} stops", vehicle.id, harmful=False, chance=lambda braked: braked == 2)
    speed = going.speed * (2 - (yield from with_luck(state, at_wheel, stake, throw, roll))) // 2
    return run(turn, speed), (vehicle.facing + turn) % 360


@cache
def _steering(clear: tuple[bool, ...]) -> Reader:
    """The index of the turn, with 3 added where the way is clear, so that Luck knows a better roll."""
    return lambda faces: (way := (faces[0] - 1) // 2) + 3 * clear[way]


def _braking(faces: tuple[int, ...]) -> int:
    return 2 - (faces[0] - 1) // 2


def _clear_of_bases(state: State, vehicle: Model, run: Run) -> Run:
    """It stops short of anything else that is in the air."""
    others = [each for each in state.bases() if each.id != vehicle.id and each.aloft]
    path = survey.board(state).line(vehicle.at, run.end)
    for length in range(int(path.length) + 1, 0, -10):
        end = path.cut(length).points[-1]
        if all(apart(end, each.at) >= each.radius + vehicle.radius for each in others):
            return Run((vehicle.at, end), min(length, run.length))
    return Run((vehicle.at, vehicle.at), 0)


def _leave_table(state: State, vehicle: Model, run: Run) -> Rule[None]:
    going = Going(state, vehicle, flying=vehicle.aloft)
    yield from impacts.go(going, run, vehicle.facing, SWERVE, f"{vehicle.name} careers on.", aloft=vehicle.aloft)
    text = f"{vehicle.name} leaves the table, and the game, with all who are in it."
    yield Event("SK-VEHICLE-off-table", text, cues.gone(vehicle.id))
    riders = state.riders(vehicle.id)
    yield from wounds.take_off(state, vehicle.id, "routed")
    for rider in riders:
        yield from wounds.take_off(state, seats.unseat(state, rider.id).id, "routed")


def _wreck(state: State, vehicle: Model) -> Rule[None]:
    if vehicle.aloft:
        yield from _crash(state, vehicle)
        return
    for id in (yield from _spill(state, vehicle)):
        yield from wounds.hurt(state, id, 1, WRECK_STRENGTH, WRECK, f"{state.models[id].name} is hurt in the wreck.")


def _crash(state: State, vehicle: Model) -> Rule[None]:
    """One swerve finds the site. These hits take the place of the wreck's own (SK-RULING-34)."""
    run, heading = yield from _swerve(Going(state, vehicle, flying=True))
    vehicle = seats.carry(state, vehicle.id, run.end, heading, aloft=False)
    facts = cues.move(vehicle.id, run.points, heading)
    if run.stop and run.stop.kind == "edge":
        yield Event("SK-VEHICLE-off-table", f"{vehicle.name} comes down beyond the table, with all aboard.", facts)
        for rider in state.riders(vehicle.id):
            yield from wounds.take_off(state, seats.unseat(state, rider.id).id, "routed")
        return
    yield Event(CRASH, f"{vehicle.name} falls out of the sky.", facts)
    yield Event(CRASH, "It crashes.", cues.blast(run.end, vehicle.radius + CRASH_REACH))
    caught = [each.id for each in _exposed(state) if within(vehicle, each, CRASH_REACH)]
    yield from _spill(state, vehicle)
    for id in caught:
        if state.models[id].present:
            model = state.models[id]
            blow = wounds.mishap(state, model, CRASH_STRENGTH)
            hits = yield from wounds.hits_on(state, model, _crash_roll(blow.seat), blow)
            yield from wounds.hurt(state, id, hits, CRASH_STRENGTH, CRASH, f"{state.models[id].name} is in the crash.")
    for section in demolition.near(state, vehicle.at, vehicle.radius + CRASH_REACH):
        yield from demolition.batter(state, section.id, (yield _crash_roll(vehicle.side)), CRASH_STRENGTH)


def _crash_roll(seat: str) -> Roll:
    return Roll(1, total, CRASH, "number of hits", seat, says=lambda hits: plural(hits, "hit"))


def _exposed(state: State) -> Iterator[Model]:
    return (each for each in state.models.values() if is_exposed(each) and each.card.profile.defence and not each.aloft)


def _spill(state: State, vehicle: Model) -> Rule[list[str]]:
    """Put the riders on the ground where the vehicle was. One with nowhere to stand, as on deep water, is lost."""
    riders = [each.id for each in state.riders(vehicle.id)]
    for id in riders:
        rider = seats.unseat(state, id)
        at = travel.spot_beside(state, rider, replace(rider, at=vehicle.at))
        if at is None:
            yield Event(WRECK, f"{rider.name} is lost with {vehicle.name}.", cues.gone(id))
            yield from wounds.wound(state, id, rider.hits)
        else:
            state.edit(id, at=at)
            facts = cues.move(id, [vehicle.at, at], rider.facing)
            yield Event(WRECK, f"{rider.name} is thrown out.", facts)
    for id in riders:
        yield from travel.moved(state, id, 0, WRECK)
    return riders
