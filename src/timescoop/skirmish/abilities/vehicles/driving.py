"""The driver's Move actions: driving, taking off, flying and landing."""

from collections.abc import Iterator
from functools import cached_property

from timescoop.engine.errors import IllegalMove
from timescoop.engine.requests import Rule
from timescoop.skirmish.abilities.vehicles import impacts, outings, seats
from timescoop.skirmish.abilities.vehicles.going import Going, Run, air_speed, on_foot
from timescoop.skirmish.board.measure import INCH, Point, apart, bearing, in_front, inches, offset, on_table
from timescoop.skirmish.plugins.offers import NOTHING, Deed, Pointed, Preview
from timescoop.skirmish.position.frames import Activation, Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import arms, contact, hooks, melee, mending, movement

DRIVE, AIR = "SK-VEHICLE-drive", "SK-VEHICLE-air-move"
# With less open ground than this ahead, a vehicle that is given no facing turns to where there is more.
ROOM_AHEAD = 2 * INCH


def deeds(state: State, me: Model, vehicle: Model, activation: Activation) -> Iterator[Deed]:
    """A Move may take off or land, but not both (SK-VEHICLE-air-move). The plain way to move is called "drive"."""
    ways = []
    if vehicle.aloft:
        ways += [("drive", "Fly", True, True), ("land", "Land", True, False)]
    else:
        ways += [("drive", "Drive", False, False)] if vehicle.card.move else []
        ways += [("take-off" if ways else "drive", "Take off in", True, True)] if air_speed(vehicle) else []
    refusal = _refusal(me, vehicle, activation)
    for id, verb, flying, ends_aloft in ways:
        trip = Trip(state, me, vehicle, flying=flying, ends_aloft=ends_aloft)
        prompt = f"Point to where {vehicle.name} goes" + ("." if flying else ", or at something to ram it.")
        pointed = Pointed(prompt, trip.preview, trip.perform, trip.spots, trip.area, carries=True)
        gain = outings.for_landing(state, vehicle, lands=not ends_aloft) if flying else NOTHING
        yield Deed(id, f"{verb} {vehicle.name}", AIR if flying else DRIVE, 1, pointed, refusal, gain=gain)


def _refusal(me: Model, vehicle: Model, activation: Activation) -> str | None:
    """Driving takes the whole turn, though a driver may first break away from a melee."""
    if (condition := mending.condition(vehicle)) != "working":
        return f"{vehicle.name} is {condition}."
    if seats.STOPPED in vehicle.marks:
        return f"{vehicle.name} has run into something, and goes no further this turn."
    if len(seats.moves_made(vehicle)) >= seats.MOVES_A_TURN:
        return f"{vehicle.name} has made both its Moves this turn."
    otherwise_spent = 2 - activation.actions - me.marks.count(seats.DROVE) - activation.broke_free
    if otherwise_spent > 0 or arms.FIRED in me.marks or melee.STRUCK in me.marks:
        return f"Driving takes a whole turn, and {me.name} has done something else in this one."
    return None


class Trip:
    """One Move action. It goes in a straight line if it can, and otherwise takes one bend."""

    def __init__(self, state: State, driver: Model, vehicle: Model, *, flying: bool, ends_aloft: bool) -> None:
        self._state, self._driver, self._vehicle = state, driver, vehicle
        self._flying, self._ends_aloft = flying, ends_aloft

    @cached_property
    def _going(self) -> Going:
        return Going(self._state, self._vehicle, flying=self._flying)

    def preview(self, to: Point) -> Preview:
        return impacts.foresee(self._going, self._plan(to))

    def perform(self, state: State, to: Point, facing: int | None) -> Rule[None]:
        run, id = self._plan(to), self._vehicle.id
        if not (yield from movement.sets_off(state, self._driver.id)):
            return
        state.mark(self._driver.id, seats.DROVE)
        going = Going(state, state.models[id], flying=self._flying)
        if run.length or self._ends_aloft != self._vehicle.aloft:
            for rider in state.riders(id):
                outside = [foe for foe in contact.engaged_with(state, rider) if foe.aboard != rider.aboard]
                if outside and rider.id != self._driver.id:
                    yield from melee.parting_blows(state, rider.id)
        if not state.models[id].present:
            return
        hostile = any(each.side != self._driver.side for each in going.in_the_way(run))
        facing = self._facing(run) if facing is None else facing
        yield from impacts.go(
            going, run, facing, AIR if self._flying else DRIVE, self._told(run), aloft=self._ends_aloft
        )
        yield from seats.confront(state, id)
        if hostile and state.models[self._driver.id].playing:
            yield from hooks.announce(state, Moment("hostile", self._driver.side, self._driver.id))

    def spots(self) -> list[Point]:
        """A fan out to the limit of the Move, runs through each enemy on foot, and rams."""
        vehicle, found = self._vehicle, [self._vehicle.at]
        for turn in range(-90, 91, 15):
            run = self._ray(vehicle.facing + max(-89, min(89, turn)))
            lengths = (run.length - 2, run.length * 2 / 3, run.length / 3) if turn % 30 == 0 else (run.length - 2,)
            found += [offset(vehicle.at, bearing(vehicle.at, run.end), int(each)) for each in lengths if each > INCH]
        if not self._flying:
            farthest = self._going.speed + self._going.bonus + vehicle.radius
            for foe in (*on_foot(self._state, vehicle), *self._state.vehicles()):
                away = apart(vehicle.at, foe.at)
                if foe.side != vehicle.side and away < farthest + foe.radius:
                    run = self._ray(bearing(vehicle.at, foe.at))
                    found += [foe.at] if foe.is_vehicle else [run.end, foe.at]
        return [at for at in dict.fromkeys(found) if self._goes_straight(at)]

    def area(self) -> list[list[Point]]:
        """The ground that its base can cover in a straight line."""
        # These are slow to load, and listings never need them.
        import shapely

        from timescoop.skirmish.board.outlines import rings

        vehicle = self._vehicle
        ends = [self._ray(vehicle.facing + turn).end for turn in range(-90, 91, 4)]
        return rings(shapely.buffer(shapely.make_valid(shapely.Polygon([vehicle.at, *ends])), vehicle.radius))

    def _ray(self, heading: int) -> Run:
        going, start = self._going, self._vehicle.at
        return going.run((start, offset(start, heading, going.speed + going.bonus)))

    def _goes_straight(self, to: Point) -> bool:
        try:
            return on_table(to, self._state.battle.terrain.size) and bool(self._plan(to, bends=False))
        except IllegalMove:
            return False

    def _plan(self, to: Point, *, bends: bool = True) -> Run:
        vehicle, going = self._vehicle, self._going
        if not in_front(vehicle.at, vehicle.facing, to):
            cause = f"{vehicle.name} cannot end a Move behind where it began."
            raise IllegalMove("SK-VEHICLE-forward", cause, "Turn it with one Move, and go with the next.")
        straight = going.run((vehicle.at, to))
        stop = straight.stop
        if stop and stop.is_rammed and going.is_on_something(to):
            return straight
        if self._flying and not stop:
            self._need_space(to)
        if bends and not self._flying and (stop or self._friends_met(straight)):
            runs = [run for run in (straight, *self._bent(to)) if not run.stop]
            if runs:
                return min(runs, key=lambda run: (self._friends_met(run), run.length))
        if stop:
            raise self._why_not(straight)
        return straight

    def _bent(self, to: Point) -> Iterator[Run]:
        start, going = self._vehicle.at, self._going
        whole = apart(start, to)
        for along in (0.5, 0.25, 0.75):
            middle = offset(start, bearing(start, to), int(whole * along))
            for out in (75, 150, 225, 300, 400, 550):
                for turn in (90, -90):
                    bend = offset(middle, bearing(start, to) + turn, out)
                    if apart(start, bend) + apart(bend, to) <= going.speed + going.bonus:
                        yield going.run((start, bend, to))

    def _friends_met(self, run: Run) -> int:
        return sum(each.side == self._driver.side for each in self._going.in_the_way(run))

    def _need_space(self, to: Point) -> None:
        state, vehicle = self._state, self._vehicle
        others = (each for each in state.bases() if each.id != vehicle.id and each.aloft == self._ends_aloft)
        if other := next((each for each in others if apart(each.at, to) < each.radius + vehicle.radius), None):
            raise IllegalMove("SK-RULING-2", f"{vehicle.name} would overlap {other.name}.", "Choose a free spot.")
        if not self._ends_aloft and not Going(state, vehicle, flying=False).can_stand(to):
            raise IllegalMove(AIR, f"{vehicle.name} cannot land there.", "Choose clear ground.")

    def _why_not(self, run: Run) -> IllegalMove:
        assert run.stop is not None
        name, stop = self._vehicle.name, run.stop
        if stop.kind == "speed":
            rule = "SK-VEHICLE-terrain" if run.slowed else DRIVE
            return IllegalMove(rule, f"One Move takes {name} only {inches(run.length)} that way.", "Point nearer.")
        if stop.kind == "ground":
            return IllegalMove("SK-VEHICLE-terrain", f"{name} cannot cross {stop.name}.", "Go round.")
        if stop.kind == "edge":
            return IllegalMove("SK-RULING-5", f"{name} would be off the table.", "Choose a spot farther in.")
        fix = "Go round, or point at it to ram it." if stop.is_rammed else "Go round."
        return IllegalMove("SK-VEHICLE-barred", f"{name} cannot get past {stop.name}.", fix)

    def _facing(self, run: Run) -> int:
        """The way that it was going, or round if it has not moved, unless that leaves it facing a dead end."""
        vehicle = self._vehicle
        turns_round = self._ends_aloft == vehicle.aloft
        heading = bearing(*run.points[-2:]) if run.length else (vehicle.facing + 180 * turns_round) % 360
        for turn in (0, 45, -45, 90, -90, 180):
            if not self._going.run((run.end, offset(run.end, heading + turn, ROOM_AHEAD)), 4 * ROOM_AHEAD).stop:
                return (heading + turn) % 360
        return heading

    def _told(self, run: Run) -> str:
        driver, vehicle, length = self._driver.name, self._vehicle.name, inches(run.length)
        if self._ends_aloft != self._vehicle.aloft:
            if self._ends_aloft:
                return f"{driver} takes off in {vehicle}" + f", and flies {length}" * bool(run.length) + "."
            return f"{driver} lands {vehicle}" + f" {length} further on" * bool(run.length) + "."
        if not run.length:
            return f"{driver} turns {vehicle}."
        return f"{driver} {'flies' if self._flying else 'drives'} {vehicle} {length}."
