"""The Move action: walking, running, turning and going prone."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.records import record, replace
from timescoop.engine.requests import Rule, Stake
from timescoop.skirmish.board.measure import CONTACT, Point, bearing, inches
from timescoop.skirmish.plugins.plugin import Limit
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.moves import Move, Pose
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import contact, cues, leaving, morale, obstructions, survey, travel
from timescoop.skirmish.rules.course import Course as Course
from timescoop.skirmish.rules.course import arrival_chance as arrival_chance
from timescoop.skirmish.rules.course import go, surveyed
from timescoop.skirmish.rules.leaving import exits as exits
from timescoop.skirmish.rules.luck import with_luck
from timescoop.skirmish.rules.obstructions import need_room as need_room
from timescoop.skirmish.rules.obstructions import whole_path as whole_path

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Floats
    from timescoop.skirmish.board.reach import Path

# Marked once for each Move action.
MOVED = "moved"


@record
class Plan:
    activation: Activation
    path: Path
    course: Course
    running: bool


def paces(state: State, model: Model, actions: int, *, crawling: bool = False) -> tuple[int, ...]:
    """SK-MOVE-distance. Standing up (SK-MOVE-stand) and crawling (SK-MOVE-crawl) each halve it."""
    whole = model.card.move
    for ability in model.card.hooks["pace"]:
        whole = ability.pace(state, model, whole)
    first = whole // 2 if model.prone else whole
    second = first if crawling else whole
    return (first, second)[:actions]


def need_legs(state: State, model: Model, activation: Activation, actions: int) -> None:
    """Raise unless the model may take this many Move actions now (SK-ACTION-repeat)."""
    if not model.card.move and not model.aloft:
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
        leaving.need_exit(state, model, move.to)
    else:
        need_room(state, model, move.to)
        if move.to != model.at:
            need_within_limits(state, model, move.to)
        need_room_to_fight(state, model, move.to)
    if move.prone and (upright := _kept_upright(model)):
        raise IllegalMove(upright, f"{model.name} cannot go prone.", "Move without doing so.")
    allowed = paces(state, model, 1 + move.run, crawling=move.prone)
    ground, blockers = survey.footing(state, model), survey.blockers(state, model, sum(allowed))
    sure = ground.reach(model.at, sum(allowed), blockers, over_rough=False).path(move.to)
    path = sure or ground.reach(model.at, sum(allowed), blockers, over_rough=True).path(move.to)
    if path is None:
        raise obstructions.too_far(state, model, move, sum(allowed))
    course = Course(side, path.length, allowed, model.card.move, model.prone and move.prone)
    # A run that one action is sure to cover is only a walk.
    running = activation.moves > 0 or (move.run and (not sure or path.length > allowed[0]))
    if path.length and (running or not sure):
        course = surveyed(state, model, path, course, running)
    return Plan(activation, path, course, running)


def move(state: State, side: str, move: Move) -> Rule[None]:
    return _move(state, move, plan(state, side, move))


def pose(state: State, side: str, pose: Pose) -> Rule[None]:
    """Turning needs a Move action, even of no length (SK-RULING-4), unless it settles the one just made."""
    activation = act.activation_of(state, side, pose.model)
    model = state.models[pose.model]
    free = activation.just_moved or (act.turns_freely(state, activation) and not pose.prone)
    if not free or (pose.prone and _kept_upright(model)):
        facing = model.facing if pose.facing is None else pose.facing
        return move(state, side, Move(model.id, model.at, facing, prone=model.prone or pose.prone))
    if not activation.just_moved:
        need_legs(state, model, replace(activation, actions=1, moves=0), 1)
    return _settle(state, activation, pose)


def limits(state: State, model: Model, points: Floats) -> list[Limit]:
    """What plug-ins say of ending a move at each point."""
    return [limit for ability in model.card.hooks["limits"] if (limit := ability.limits(state, model, points))]


def need_within_limits(state: State, model: Model, to: Point) -> None:
    for limit in limits(state, model, survey.spots([to])):
        if not limit.allowed[0]:
            raise IllegalMove(limit.rule, limit.reason, "Choose another spot.")


def need_room_to_fight(state: State, model: Model, to: Point) -> None:
    there = replace(model, at=to)
    if packed := contact.crowded(state, there, contact.contacts_made(state, there)):
        raise IllegalMove("SK-MELEE-crowd", f"No more models can fight {packed.name}.", "Choose another target.")


def count_moves(state: State, id: str, moves: int) -> Rule[bool]:
    """Note that the last actions spent were Move actions, and pay for a run. True if the model is running."""
    state.mark(id, *[MOVED] * moves)
    before = act.open_for(state, id)
    if before is None:
        return False
    after = replace(before, moves=before.moves + moves, just_moved=True)
    state.stack[:] = [after if each is before else each for each in state.stack]
    if after.moves > 1:
        for ability in state.models[id].card.abilities:
            if ability.running_activations:
                act.pay(state, ability.running_activations)
                yield Event(ability.rule, f"{state.models[id].name} takes a second activation to run ({ability.name}).")
    return after.moves > 1


def sets_off(state: State, id: str) -> Rule[bool]:
    """Whether a deed that counts as a Move action goes ahead. A hook that calls it off charges that action itself."""
    activation = act.open_for(state, id)
    act.amend(state, id, actions=-1)
    for ability in state.models[id].card.hooks["before_move"]:
        if not (yield from ability.before_move(state, state.models[id], bool(activation and activation.moves))):
            return False
    act.spend(state, id, 1)
    return True


def finish(state: State, id: str, length: float, rule: str) -> Rule[None]:
    """All that follows the end of a chosen move: Morale, melee, and whatever lies there."""
    if state.models[id].playing and (yield from morale.confront(state, state.models[id])):
        yield from _engage(state, state.models[id])
        yield from travel.look_around(state, state.models[id])
        yield from travel.moved(state, id, length, rule)


def _move(state: State, move: Move, plan: Plan) -> Rule[None]:
    if not (yield from act.begin(state, plan.activation)):
        return
    if plan.path.length:
        for ability in state.models[move.model].card.hooks["before_move"]:
            if not (yield from ability.before_move(state, state.models[move.model], plan.running)):
                return
    if not (plan.running and plan.path.length and state.battle.trips):
        yield from _stride(state, move, plan.path, plan.course)
        return
    # Something may happen between the two actions of a run, so they are taken one at a time.
    whole, second = plan.course, bool(plan.activation.moves)
    if not second:
        yield from _stride(state, move, plan.path, whole._replace(paces=whole.paces[:1]), halfway=True)
    for ability in state.models[move.model].card.hooks["before_run"]:
        if not (_can_go_on(state, move) and (yield from ability.before_run(state, state.models[move.model]))):
            return
    model = state.models[move.model]
    if _can_go_on(state, move) and (path := plan.path if second else whole_path(state, model, move.to)):
        # Nothing is lost by pausing where there is room to stand.
        pace = whole.paces[-1] + CONTACT if whole.rough else math.ceil(path.length)
        course = whole._replace(length=path.length, paces=(pace,))
        yield from _stride(state, move, path, surveyed(state, model, path, course, True))


def _can_go_on(state: State, move: Move) -> bool:
    model, activation = state.models[move.model], act.open_for(state, move.model)
    return model.free and model.at != move.to and activation is not None and activation.actions > 0


def _stride(state: State, move: Move, path: Path, course: Course, *, halfway: bool = False) -> Rule[None]:
    model = state.models[move.model]
    if course.rough:
        yield Event("SK-TERRAIN-rough", f"{model.name} has rough going.", cues.focus(model.id))
    stake = Stake(f"{model.name} gets there", model.id, harmful=False, chance=lambda end: end[0] >= course.length)
    done, actions = yield from with_luck(state, [model] if course.rough else [], stake, go, course)
    act.spend(state, model.id, actions)
    running = yield from count_moves(state, model.id, actions)
    arrived = done >= course.length
    if not arrived and any(first == done for first, _ in course.obstacles):
        yield Event("SK-TERRAIN-obstacle", f"{model.name} cannot clear the obstacle, and stops before it.")
    path = path if arrived else travel.last_stop(state, model, path, done)
    prone = move.prone and (arrived or not halfway or model.prone)
    was_prone, model = model.prone, replace(state.models[model.id], prone=prone)
    facing = facing_for(state, replace(model, at=path.points[-1]), move.facing)
    rule, text = _told(model, path, was_prone=was_prone, running=running, arrived=arrived or halfway)
    model = yield from travel.follow(state, model, path, facing, rule, text)
    if move.leave and arrived and model.playing:
        yield from leaving.leave(state, model)
    else:
        yield from finish(state, model.id, path.length, rule)


def _kept_upright(model: Model) -> str | None:
    """The rule that keeps it from going prone."""
    off_the_ground = "SK-MOVE-prone" if model.aloft or model.aboard else None
    return next((each.rule for each in model.card.abilities if each.never_prone), off_the_ground)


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
    yield Event(rule, f"{model.name} {verb}.", cues.move(model.id, [model.at], facing))


def facing_for(state: State, model: Model, chosen: float | None) -> int:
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
    if running:
        return "SK-MOVE-run", f"{model.name} runs {far}."
    return "SK-MOVE-distance", f"{model.name} moves {far}."
