"""The move that a player means by pointing at a spot."""

from dataclasses import replace

from timescoop.engine.errors import IllegalMove
from timescoop.engine.odds import Chance
from timescoop.engine.shown import Shown
from timescoop.skirmish import options
from timescoop.skirmish.frames import Activation
from timescoop.skirmish.measure import Point, apart, from_edge, inches, touching
from timescoop.skirmish.moves import Move
from timescoop.skirmish.page import attacks
from timescoop.skirmish.routes import Routes
from timescoop.skirmish.rules import contact, movement, survey, travel, victory
from timescoop.skirmish.state import Model, State

# A pointer this near a wall or a base means touching it, and this far past an allowance means the whole of it.
_PULL = 25
_OVERSHOOT = 60


class PathAnswer(Shown):
    """It has a `move`, or else a `refusal`. `targets` are the shots that the model would have left from there."""

    to: Point
    path: tuple[Point, ...] = ()
    length: str | None = None
    move: Move | None = None
    refusal: str | None = None
    notes: tuple[str, ...] = ()
    arrives: Chance | None = None
    targets: tuple[attacks.Target, ...] = ()


def point_at(state: State, activation: Activation, at: Point, *, prone: bool) -> PathAnswer:
    routes = Routes(state, activation, crawling=prone)
    model = routes.model
    move = replace(_meant(routes, at), prone=prone)
    try:
        plan = movement.plan(state, model.side, move)
    except IllegalMove as refusal:
        path = movement.whole_path(state, model, move.to) if routes.budgets else None
        why = str(refusal)
        if path and len(routes.budgets) == 1 and path.length > routes.budgets[0] and activation.actions > 1:
            why = f"{refusal.cause} {routes.refusal.cause if routes.refusal else ''}"
        return PathAnswer(
            to=move.to, path=path.points if path else (), length=inches(path.length) if path else None, refusal=why
        )
    after = state.copy()
    there = after.put(replace(model, at=move.to, prone=prone))
    left = replace(activation, actions=activation.actions - 1 - move.run, moves=activation.moves + 1, just_moved=True)
    after.push(left)
    engages = [] if move.leave else contact.contacts_made(after, there)
    return PathAnswer(
        to=move.to,
        path=plan.path.points,
        length=inches(plan.path.length),
        move=move,
        notes=(*_notes(state, there, move, left), *(f"Engages {state.models[each.other].name}." for each in engages)),
        arrives=Chance.of(movement.arrival_chance(plan.course)) if plan.course.rough else None,
        targets=tuple(attacks.targets(after, left, None)) if left.actions and not (engages or move.leave) else (),
    )


def verdict(state: State, carrier: Model) -> str:
    """How the game would end if the carrier left now. Carrying the prize off does not always win it."""
    ours, theirs = victory.points_on_leaving(state, carrier)
    return f"{'winning' if ours > theirs else 'losing' if ours < theirs else 'drawing'} {ours} VP to {theirs}"


def _meant(routes: Routes, at: Point) -> Move:
    state, model = routes.state, routes.model
    size = state.battle.terrain.size
    at = min(max(at[0], 0), size[0]), min(max(at[1], 0), size[1])
    if any(from_edge(at, size, edge) < model.radius for edge in movement.exits(state, model)) and (
        out := routes.leave()
    ):
        return out
    for thing in options.worth_reaching(state, model.side):
        if apart(at, thing.at) <= thing.radius + _PULL and (there := routes.touch(thing)):
            return there
    to = survey.footing(state, model).snapped(at, survey.others(state, model), _PULL)
    for run, budget in enumerate(routes.budgets):
        for over_rough in (False, True):
            path = survey.reach(state, model, budget + _OVERSHOOT, over_rough=over_rough).path(to)
            if path and path.length > budget:
                # Rounding its end could lengthen it, so it is cut a hair short.
                to = travel.last_stop(state, model, path, budget - 0.75).points[-1]
            if path:
                return Move(model.id, to, run=bool(run))
    return Move(model.id, to, run=len(routes.budgets) > 1)


def _notes(state: State, there: Model, move: Move, left: Activation) -> list[str]:
    notes = []
    if move.leave:
        notes.append(f"Leaves the table, {verdict(state, there)}.")
    if left.moves + move.run > 1:
        extra = sum(ability.running_activations for ability in there.card.abilities)
        notes.append("A run costs a second activation." if extra else "No action is left for a shot.")
    reached = [thing for thing in options.worth_reaching(state, there.side) if touching(there, thing)]
    notes += [f"Reaches {options.name_of(thing)}." for thing in reached]
    if state.battle.board.barriers_touched(there):
        notes.append("Close against the wall or hedge: it gives cover, and does not hinder your shots.")
    return notes
