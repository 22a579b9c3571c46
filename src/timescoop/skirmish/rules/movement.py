"""The Move action: walking, running, rough ground, going prone and leaving the table."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import Event, Modifier
from timescoop.engine.names import plural
from timescoop.engine.odds import chance, odds
from timescoop.engine.requests import Reader, Roll, Rule, Stake
from timescoop.engine.rerolls import Rerolls, throw
from timescoop.skirmish.board.codes import OFF_TABLE, ON_BASE, ON_TERRAIN
from timescoop.skirmish.frames import Activation
from timescoop.skirmish.measure import EDGES, INCH, Edge, Point, apart, bearing, from_edge, inches, on_table, squared
from timescoop.skirmish.moves import Move, Pose
from timescoop.skirmish.plugin import Limit
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import contact, morale, search, survey, travel, wounds
from timescoop.skirmish.rules.luck import with_luck
from timescoop.skirmish.state import Model, State

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Flags, Floats
    from timescoop.skirmish.board.reach import Path

# Marked once for each Move action.
MOVED = "moved"
Spans = tuple[tuple[float, float], ...]


class Course(NamedTuple):
    """A path as the dice see it. `paces` is each Move action's allowance; spans are distances along the path."""

    seat: str
    length: float
    paces: tuple[int, ...]
    move: int
    crawling: bool
    rough: Spans = ()
    obstacles: Spans = ()


@dataclass(frozen=True, slots=True)
class Plan:
    activation: Activation
    path: Path
    course: Course
    running: bool


def go(course: Course, rerolls: Rerolls) -> Rule[tuple[tuple[float, int], Rerolls]]:
    """How far a model gets, and in how many actions. The roll limits the whole action (SK-RULING-6)."""
    done, actions = 0.0, 0
    for pace in course.paces:
        end, actions = min(course.length, done + pace), actions + 1
        if any(first < end and last > done for first, last in course.rough):
            gained, rerolls = yield from throw(_rough_roll(course, end - done), rerolls)
            end = end if gained >= end - done else done + gained
        # SK-TERRAIN-obstacle
        done = next((max(done, first) for first, last in course.obstacles if first < end < last), end)
        if done >= course.length:
            break
    return (done, actions), rerolls


def arrival_chance(course: Course) -> Fraction:
    return chance(odds(go, course, ()), lambda end: end[0][0] >= course.length) if course.rough else Fraction(1)


def paces(state: State, model: Model, actions: int, *, crawling: bool = False) -> tuple[int, ...]:
    """SK-MOVE-distance. Standing up (SK-MOVE-stand) and crawling (SK-MOVE-crawl) each halve it."""
    whole = model.card.move
    for ability in model.card.hooks["pace"]:
        whole = ability.pace(state, model, whole)
    half = whole // 2
    return (half if model.prone else whole, half if model.prone and crawling else whole)[:actions]


def need_legs(state: State, model: Model, activation: Activation, actions: int) -> None:
    """Raise unless the model may take this many Move actions now (SK-ACTION-repeat)."""
    if not model.card.move:
        raise IllegalMove("SK-STAT-move-zero", f"{model.name} cannot move.", "Choose another action.")
    for ability in model.card.hooks["cannot_move"]:
        if reason := ability.cannot_move(state, model):
            raise IllegalMove(ability.rule, reason, "Choose another action.")
    act.need_actions(model, activation, actions)
    act.need_freedom(state, model, activation)
    if activation.moves + actions < 2:
        return
    # SK-MOVE-run, SK-RULING-9
    for ability in model.card.hooks["cannot_run"]:
        if reason := ability.cannot_run(state, model):
            raise IllegalMove(ability.rule, reason, "Use one Move action only.")
    for ability in model.card.abilities:
        if ability.running_activations > act.left_after(state, activation):
            cause = f"Running costs {model.name} a second activation ({ability.name}), and there is none left."
            raise IllegalMove(ability.rule, cause, "Use one Move action only.")


def plan(state: State, side: str, move: Move) -> Plan:
    """Check a move, and work out its path."""
    activation = act.activation_of(state, side, move.model)
    model = state.models[move.model]
    need_legs(state, model, activation, 1 + move.run)
    if move.leave:
        _need_exit(state, model, move.to)
    else:
        need_room(state, model, move.to)
        for limit in limits(state, model, survey.spots([move.to])):
            if move.to != model.at and not limit.allowed[0]:
                raise IllegalMove(limit.rule, limit.reason, "Choose another spot.")
        there = replace(model, at=move.to)
        if packed := contact.crowded(state, there, contact.contacts_made(state, there)):
            raise IllegalMove("SK-MELEE-crowd", f"No more models can fight {packed.name}.", "Choose another target.")
    if move.prone and (upright := next((each for each in model.card.abilities if each.never_prone), None)):
        raise IllegalMove(upright.rule, f"{model.name} cannot go prone.", "Move without doing so.")
    allowed = paces(state, model, 1 + move.run, crawling=move.prone)
    sure = survey.reach(state, model, sum(allowed), over_rough=False).path(move.to)
    path = sure or survey.reach(state, model, sum(allowed), over_rough=True).path(move.to)
    if path is None:
        raise _too_far(state, model, move, sum(allowed))
    course = Course(side, path.length, allowed, model.card.move, model.prone and move.prone)
    # A run that one action is sure to cover is only a walk.
    running = activation.moves > 0 or (move.run and (not sure or path.length > allowed[0]))
    if path.length and (running or not sure):
        course = _surveyed(state, model, path, course, running)
    return Plan(activation, path, course, running)


def move(state: State, side: str, move: Move) -> Rule[None]:
    return _move(state, move, plan(state, side, move))


def pose(state: State, side: str, pose: Pose) -> Rule[None]:
    """Turning needs a Move action, even of no length (SK-RULING-4), unless it settles the one just made."""
    activation = act.activation_of(state, side, pose.model)
    model = state.models[pose.model]
    free = activation.just_moved or (act.turns_freely(state, activation) and not pose.prone)
    if not free or (pose.prone and any(each.never_prone for each in model.card.abilities)):
        facing = model.facing if pose.facing is None else pose.facing
        return move(state, side, Move(model.id, model.at, facing, prone=model.prone or pose.prone))
    if not activation.just_moved:
        need_legs(state, model, replace(activation, actions=1, moves=0), 1)
    return _settle(state, activation, pose)


def need_room(state: State, model: Model, to: Point) -> None:
    found = survey.room(state, model, survey.spots([to]))[0] if on_table(to, state.battle.terrain.size) else OFF_TABLE
    if found == OFF_TABLE:
        raise IllegalMove("SK-RULING-5", f"{model.name} would be off the table.", "Choose a spot farther in.")
    if found == ON_TERRAIN:
        cause = f"{model.name} cannot stand there: a wall or other terrain is in the way."
        raise IllegalMove("SK-RULING-2", cause, "Choose clear ground.")
    if found == ON_BASE:
        other = min((each for each in state.bases() if each.id != model.id), key=lambda each: squared(each.at, to))
        raise IllegalMove("SK-RULING-2", f"{model.name} would overlap {other.name}.", "Choose a free spot.")


def exits(state: State, model: Model) -> list[Edge]:
    """The edges that it may leave by: those of a prize that it carries, or that a rule opens (SK-RULING-5)."""
    carried = [] if search.turns_to_wait(state) else [edge for item in state.held_by(model.id) for edge in item.exits]
    return [*carried, *(edge for ability in model.card.hooks["exits"] for edge in ability.exits(state, model))]


def limits(state: State, model: Model, points: Floats) -> list[Limit]:
    """What plug-ins say of ending a move at each point."""
    return [limit for ability in model.card.hooks["limits"] if (limit := ability.limits(state, model, points))]


def whole_path(state: State, model: Model, to: Point) -> Path | None:
    """The shortest path however long, to tell a player how far off a point is."""
    # The short search is much the quicker, and nearly always enough.
    near = survey.reach(state, model, 2 * apart(model.at, to) + 12 * INCH, over_rough=True).path(to)
    return near or survey.reach(state, model, math.inf, over_rough=True).path(to)


def _move(state: State, move: Move, plan: Plan) -> Rule[None]:
    if not (yield from act.begin(state, plan.activation)):
        return
    for ability in state.models[move.model].card.hooks["before_move"] if plan.path.length else ():
        if not (yield from ability.before_move(state, state.models[move.model], plan.running)):
            return
    model, path, course = state.models[move.model], plan.path, plan.course
    if course.rough:
        yield Event("SK-TERRAIN-rough", f"{model.name} has rough going.", {"kind": "focus", "model": model.id})
    stake = Stake(f"{model.name} gets there", model.id, False, lambda end: end[0] >= course.length)
    done, actions = yield from with_luck(state, [model] if course.rough else [], stake, go, course)
    act.spend(state, model.id, actions, moves=actions)
    running = plan.activation.moves + actions > 1
    state.mark(model.id, *[MOVED] * actions)
    for ability in model.card.abilities if running else ():
        if ability.running_activations:
            act.pay(state, ability.running_activations)
            yield Event(ability.rule, f"{model.name} takes a second activation to run ({ability.name}).")
    arrived = done >= course.length
    path = path if arrived else travel.last_stop(state, model, path, done)
    was_prone, model = model.prone, replace(state.models[model.id], prone=move.prone)
    facing = _facing(state, replace(model, at=path.points[-1]), move.facing)
    rule, text = _told(model, path, was_prone=was_prone, running=running, arrived=arrived)
    model = yield from travel.follow(state, model, path, facing, rule, text)
    if move.leave and arrived:
        yield Event("SK-SCEN-swarm-end", f"{model.name} leaves the table.", {"kind": "gone", "model": model.id})
        yield from wounds.take_off(state, model.id, "escaped")
    elif (yield from morale.confront(state, model)):
        yield from _engage(state, state.models[model.id])
        yield from travel.look_around(state, state.models[model.id])
        yield from travel.moved(state, model.id, path.length, rule)


def _engage(state: State, model: Model) -> Rule[None]:
    yield from contact.engage(state, model)
    # Having broken away from one melee is no licence to walk out of the next.
    if contact.opponents(state, model.id):
        act.amend(state, model.id, broke_free=False)


def _settle(state: State, activation: Activation, pose: Pose) -> Rule[None]:
    """SK-MOVE-facing, SK-MOVE-prone"""
    if not (yield from act.begin(state, activation)):
        return
    model = state.models[pose.model]
    facing = model.facing if pose.facing is None else round(pose.facing) % 360
    state.put(replace(model, facing=facing, prone=model.prone or pose.prone))
    rule, verb = ("SK-MOVE-prone", "goes prone") if pose.prone and not model.prone else ("SK-MOVE-facing", "turns")
    yield Event(
        rule, f"{model.name} {verb}.", {"kind": "move", "model": model.id, "path": [model.at], "facing": facing}
    )


def _facing(state: State, model: Model, chosen: float | None) -> int:
    if chosen is not None:
        return round(chosen) % 360
    if made := contact.contacts_made(state, model):
        return bearing(model.at, state.models[made[0].other].at)
    return survey.natural_facing(state, model, model.facing)


def _told(model: Model, path: Path, *, was_prone: bool, running: bool, arrived: bool) -> tuple[str, str]:
    far = inches(path.length) + ("" if arrived else ", short of the mark")
    if arrived and not path.length and was_prone == model.prone:
        return "SK-MOVE-facing", f"{model.name} turns."
    if was_prone and model.prone:
        return "SK-MOVE-crawl", f"{model.name} crawls {far}."
    if was_prone:
        return "SK-MOVE-stand", f"{model.name} stands up" + (f" and moves {far}." if path.length else ".")
    if model.prone:
        return "SK-MOVE-prone", f"{model.name} " + (f"moves {far} and " if path.length else "") + "goes prone."
    return (
        ("SK-MOVE-run", f"{model.name} runs {far}.") if running else ("SK-MOVE-distance", f"{model.name} moves {far}.")
    )


def _need_exit(state: State, model: Model, to: Point) -> None:
    allowed, size = exits(state, model), state.battle.terrain.size
    if not allowed and (wait := search.turns_to_wait(state)):
        cause = f"Nothing can be carried off the table before turn {state.turn + wait}."
        raise IllegalMove(search.GETAWAY_RULE, cause, "Keep the prize safe until then.")
    if not allowed:
        raise IllegalMove(
            "SK-RULING-5", f"{model.name} has no reason to leave the table.", "Only the prize's carrier may."
        )
    away = {edge: from_edge(to, size, edge) for edge in EDGES}
    if min(away.values()) < 0 or all(away[edge] for edge in allowed):
        cause = f"{model.name} can leave only by the {' or '.join(allowed)} edge."
        raise IllegalMove("SK-SCEN-swarm-end", cause, "Choose a point on it.")


def _too_far(state: State, model: Model, move: Move, allowed: int) -> IllegalMove:
    if refusal := _shut_out(state, model, move.to, allowed):
        return refusal
    path = whole_path(state, model, move.to)
    if path is None:
        return IllegalMove("SK-RULING-2", f"{model.name} has no way through to that spot.", "Choose another.")
    verb = "run" if move.run else "move"
    cause = f"The way there is {inches(path.length)}, and {model.name} can {verb} {inches(allowed)}."
    return IllegalMove("SK-MOVE-run" if move.run else "SK-MOVE-distance", cause, "Choose a nearer spot.")


def _shut_out(state: State, model: Model, to: Point, allowed: int) -> IllegalMove | None:
    """Names the door or window, if only that keeps the model from getting there."""
    ground, closed = survey.footing(state, model), survey.closed(state, model)
    path = ground.reach(model.at, allowed, ground.blockers(state.enemies(model.side)), over_rough=True).path(to)
    for opening, _ in state.battle.board.openings_met(path, model.radius) if path else ():
        if state.doorways[opening.id].state == "locked":
            return IllegalMove("SK-ACTION-standard", f"The {opening.name} is locked.", "Open it, or go another way.")
        if opening in closed:
            cause = f"The {opening.name} admits only {plural(survey.ADMITS[opening.kind], 'model')} a turn."
            return IllegalMove("SK-BUILDING-passage", cause, "Wait until next turn, or go another way.")
    return None


def _surveyed(state: State, model: Model, path: Path, course: Course, running: bool) -> Course:
    """Add the stretches that need a roll: rough ground, obstacles, and indoors at a run (SK-BUILDING-run)."""
    ground = survey.footing(state, model)
    lengths = np.append(np.arange(0, path.length, travel.STRIDE, dtype=np.float64), path.length)
    points = path.at(lengths)
    obstacles = ground.on_obstacle(points)
    rough = obstacles | ground.in_rough(points) | (ground.indoors(points) & running)
    course = course._replace(rough=_spans(lengths, rough), obstacles=_spans(lengths, obstacles))
    if len(course.paces) == 2 and course.rough and 0 < course.rough[0][0] < course.paces[0]:
        # A runner may end the first Move just short of the rough, and so roll only once.
        careful = course._replace(paces=(int(course.rough[0][0]), course.paces[1]))
        return (
            careful
            if sum(careful.paces) >= path.length and arrival_chance(careful) >= arrival_chance(course)
            else course
        )
    return course


def _spans(lengths: Floats, flagged: Flags) -> Spans:
    """Each run of flagged samples, widened to the clear samples on either side."""
    changes = np.flatnonzero(np.diff(flagged, prepend=False, append=False)).reshape(-1, 2)
    return tuple(
        (float(lengths[max(0, first - 1)]), float(lengths[min(end, len(lengths) - 1)])) for first, end in changes
    )


def _rough_roll(course: Course, wanted: float) -> Roll:
    """SK-TERRAIN-rough"""
    bonus = (course.move > 6 * INCH) - (course.move < 6 * INCH)
    modifiers = (Modifier(bonus, f"Move {course.move / INCH:g}", "SK-TERRAIN-rough"),) if bonus else ()
    read = _stride(bonus, INCH // 2 if course.crawling else INCH, wanted)
    enough = next((face for face in range(1, 7) if read((face,)) >= wanted), None)
    needs = f"{enough}+ to go {inches(wanted)}" if enough else ""

    def says(gained: float) -> str:
        return "no delay" if gained >= wanted else f"only {inches(gained)} this action"

    return Roll(1, read, "SK-TERRAIN-rough", "rough going", course.seat, needs, says, modifiers)


@lru_cache(maxsize=256)
def _stride(bonus: int, per_pip: int, wanted: float) -> Reader:
    return lambda faces: min(wanted, (faces[0] + bonus) * per_pip)
