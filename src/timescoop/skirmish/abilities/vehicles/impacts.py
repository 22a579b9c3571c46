"""A vehicle's Move on the table, and what it does to whoever and whatever is in the way."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from timescoop.engine.charts import whole_percent
from timescoop.engine.events import Event
from timescoop.engine.names import plural
from timescoop.engine.records import replace
from timescoop.engine.requests import Pick, Roll, Rule, choose, total
from timescoop.skirmish.abilities.hazards.tolls import D6, PARKED, balance, toll
from timescoop.skirmish.abilities.vehicles import seats
from timescoop.skirmish.abilities.vehicles.going import Going, Run
from timescoop.skirmish.abilities.vehicles.solids import Stop
from timescoop.skirmish.board.arrays import np
from timescoop.skirmish.board.codes import FREE
from timescoop.skirmish.board.measure import CONTACT, INCH, Point, bearing, offset, ring
from timescoop.skirmish.plugins.offers import Preview
from timescoop.skirmish.position.cards import Weapon
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import contact, cues, demolition, stat_tests, survey, travel, wounds
from timescoop.skirmish.rules.attack import Clash
from timescoop.skirmish.rules.clash import damage

DODGE, RUN_OVER, RAM = "SK-VEHICLE-dodge", "SK-VEHICLE-run-over", "SK-VEHICLE-ram"
MOST_RAM_STRENGTH = 8


class Ram(NamedTuple):
    """`taken` is None for an obstacle, which deals a die of hits."""

    strength: int
    halved: bool
    dealt: int
    taken: int | None


def go(going: Going, run: Run, facing: int, rule: str, text: str, *, aloft: bool) -> Rule[None]:
    """One Move action. Passengers ride free (SK-VEHICLE-drive)."""
    state, id = going.state, going.vehicle.id
    met = going.in_the_way(run)
    ram = ram_of(state, state.models[id], run)
    seats.log_move(state, id, run.length)
    seats.carry(state, id, run.end, facing, aloft=aloft)
    yield Event(rule, text, cues.move(id, run.points, facing))
    if run.on_road and run.length > going.speed + 1:
        yield Event("SK-VEHICLE-road", "The road carries it further.")
    elif run.slowed:
        yield Event("SK-VEHICLE-terrain", "The ground slows it.")
    for model in met:
        yield from _run_down(state, id, model.id, run)
    if ram and run.stop:
        # SK-RULING-34
        state.mark(id, seats.STOPPED)
        yield from _ram(state, id, run.stop, ram)
    yield from seats.tell_moved(state, id, run.length, rule)


def ram_of(state: State, vehicle: Model, run: Run) -> Ram | None:
    """The figures of the ram that this Move would end in."""
    if run.stop is None or not run.stop.is_rammed:
        return None
    earlier = seats.moves_made(vehicle)
    # SK-VEHICLE-ram-strength. A base stops a hair short of what it strikes, which must not cost it a point.
    strength = min(MOST_RAM_STRENGTH, int(sum(earlier) + run.length + CONTACT) // (2 * INCH))
    theirs = None
    if run.stop.kind == "vehicle":
        theirs = state.models[str(run.stop.id)].hits
    elif run.stop.kind == "building":
        theirs = demolition.hits_left(state, survey.terrain(state).sections[str(run.stop.id)])
    halved = not earlier
    return Ram(strength, halved, _share(vehicle.hits, halved), theirs and _share(theirs, halved))


def foresee(going: Going, run: Run) -> Preview:
    """Whom a Move would put in danger, with the odds."""
    state, vehicle = going.state, going.vehicle
    notes, tolls = [], list[tuple[Model, Fraction | float]]()
    for model in going.in_the_way(run):
        caught = 1 - _chance_to_dodge(state, model)
        clash = impact(state, vehicle, vehicle.card.profile.defence)
        share = toll(model, damage(clash, model), [1])
        tolls.append((model, caught * share))
        whose = " (your own)" * (model.side == vehicle.side)
        hurt = whole_percent(caught * share * model.hits)
        notes.append(
            f"{model.name}{whose} is in the way: {whole_percent(caught)} to be run over, {hurt} to be wounded."
        )
    if (ram := ram_of(state, vehicle, run)) and run.stop:
        notes += _foresee_ram(state, vehicle, run.stop, ram, tolls)
    if run.on_road and run.length > going.speed + 1:
        notes.append("It uses the road bonus.")
    elif run.slowed:
        notes.append("The ground slows it.")
    return Preview(run.points, tuple(notes), balance(vehicle.side, tolls))


def impact(state: State, vehicle: Model, strength: int) -> Clash:
    """Armour and other saves count against a vehicle's weight, as they do against a weapon."""
    return Clash(state, vehicle, _weight(strength))


@cache
def _weight(strength: int) -> Weapon:
    return Weapon("Impact", 0, 0, strength, "blunt", (), "modern")


def _share(hits: int, halved: bool) -> int:
    """SK-VEHICLE-ram-slow"""
    return (hits + 1) // 2 if halved else hits


def _foresee_ram(
    state: State, vehicle: Model, stop: Stop, ram: Ram, tolls: list[tuple[Model, Fraction | float]]
) -> Iterator[str]:
    if not ram.strength:
        yield f"It bumps into {stop.name}, too slowly to do harm."
        return
    counts = [_share(face, ram.halved) for face in D6] if ram.taken is None else [ram.taken]
    clash = impact(state, vehicle, ram.strength)
    own = toll(vehicle, damage(clash, vehicle), counts)
    tolls.append((vehicle, own))
    taken = plural(counts[0], "hit") if len(counts) == 1 else f"1 to {counts[-1]} hits"
    yield f"It rams {stop.name} at Str {ram.strength}, and takes {taken}: {_average(vehicle, own)}."
    if stop.kind == "vehicle":
        other = state.models[str(stop.id)]
        theirs = toll(other, damage(clash, other), [ram.dealt])
        tolls.append((other, theirs * (1 if state.riders(other.id) else PARKED)))
        yield f"{other.name} takes {plural(ram.dealt, 'hit')}: {_average(other, theirs)}."
    elif stop.id:
        yield f"It deals {plural(ram.dealt, 'hit')} to {stop.name}."


def _average(vehicle: Model, share: Fraction) -> str:
    return f"{float(share * vehicle.hits):.1f} Hits lost on average"


def _ram(state: State, id: str, stop: Stop, ram: Ram) -> Rule[None]:
    """Both sides' hits are fixed before either lands."""
    vehicle = state.models[id]
    yield Event(RAM, f"{vehicle.name} rams {stop.name}.", cues.focus(id))
    yield Event(
        "SK-VEHICLE-ram-strength", f"The blow has Str {ram.strength}." if ram.strength else "It is only a bump."
    )
    if not ram.strength:
        return
    if ram.halved:
        yield Event("SK-VEHICLE-ram-slow", "It has made only one Move, so the hits are halved.")
    taken = ram.taken
    if taken is None:
        taken = _share((yield Roll(1, total, RAM, "hits from the obstacle", vehicle.side, unwanted=True)), ram.halved)
    other = state.models[str(stop.id)] if stop.kind == "vehicle" else None
    if other:
        yield Event(RAM, f"{other.name} takes {plural(ram.dealt, 'hit')}.", cues.focus(other.id))
        yield from wounds.take_hits(impact(state, vehicle, ram.strength), other.id, ram.dealt)
    elif stop.id:
        yield from demolition.batter(state, stop.id, ram.dealt, ram.strength)
    if state.models[id].present:
        yield Event(RAM, f"{vehicle.name} takes {plural(taken, 'hit')}.", cues.focus(id))
        yield from wounds.take_hits(impact(state, other or vehicle, ram.strength), id, taken)


def _chance_to_dodge(state: State, model: Model) -> Fraction:
    return Fraction(0) if model.stunned else stat_tests.chance_of(stat_tests.stat_roll(state, model, "Agi"))


def _run_down(state: State, vehicle_id: str, id: str, run: Run) -> Rule[None]:
    """The stunned cannot dodge. One that is hit stays where it was, unless the vehicle stops on that spot."""
    vehicle, model = state.models[vehicle_id], state.models[id]
    if not model.playing:
        return
    yield Event(DODGE, f"{model.name} is in the path of {vehicle.name}.", cues.focus(id))
    roll = stat_tests.stat_roll(state, model, "Agi")
    dodged = not model.stunned and (yield from stat_tests.attempt(state, model, roll, f"{model.name} dodges"))
    if not dodged:
        yield Event(RUN_OVER, f"{model.name} is run over.", cues.focus(id))
        yield from wounds.take_hits(impact(state, vehicle, vehicle.card.profile.defence), id, 1)
    model = state.models[id]
    if model.playing and (dodged or not survey.has_room(state, model, model.at)):
        picks = list(_ways_out(state, vehicle, model, run))
        to = yield from choose(model.side, "minor", DODGE, f"Which way does {model.name} go?", picks)
        contact.part(state, id)
        state.edit(id, at=to)
        facts = cues.move(id, [model.at, to], model.facing)
        yield Event(DODGE, f"{model.name} {'leaps' if dodged else 'is thrown'} clear.", facts)
        yield from travel.moved(state, id, 0, DODGE)


def _ways_out(state: State, vehicle: Model, model: Model, run: Run) -> Iterator[Pick[Point]]:
    """The nearest free spot on each side of the path, the nearer first. In a tight lane, any free spot will do."""
    board, clear = survey.board(state), vehicle.radius + model.radius
    start, end = min(pairwise(run.points), key=lambda leg: board.to_line(model.at, *leg))
    rings = (ring(model.at, out, 12) for out in range(INCH // 4, 2 * clear + INCH // 2, INCH // 4))
    heading = bearing(start, end)
    aside = [offset(model.at, heading + turn, out) for out in range(5, 2 * clear + 10, 5) for turn in (90, -90)]
    points = survey.spots([*aside, *(each for around in rings for each in around)])
    free = (survey.room(state, model, points) == FREE) & ~board.shielded(points, model.at, survey.shut_doors(state))
    found: dict[str, Point] = {}
    for index in np.flatnonzero(free):
        at = survey.point_at(points, index)
        left = (end[0] - start[0]) * (at[1] - start[1]) > (end[1] - start[1]) * (at[0] - start[0])
        label = f"To the {'left' if left else 'right'} of {vehicle.name}"
        off_path = label not in found and all(board.to_line(at, *leg) >= clear for leg in pairwise(run.points))
        if off_path and not contact.contacts_made(state, replace(model, at=at)):
            found[label] = at
    if not found:
        found["Out of the way"] = travel.spot_beside(state, model, vehicle) or model.at
    return (Pick(label, at) for label, at in found.items())
