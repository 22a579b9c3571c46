"""The move that a player means by pointing at a spot."""

from timescoop.engine.errors import IllegalMove
from timescoop.engine.odds import Chance
from timescoop.engine.records import replace
from timescoop.engine.shown import Shown
from timescoop.skirmish.abilities.vehicles.driving import AIR, DRIVE
from timescoop.skirmish.board.measure import Point, apart, from_edge, inches, on_table, touching
from timescoop.skirmish.board.shapes import along
from timescoop.skirmish.board.terrain import BARRIER_THICKNESS
from timescoop.skirmish.legal import options
from timescoop.skirmish.legal.routes import Routes
from timescoop.skirmish.page import attacks, driving
from timescoop.skirmish.page.marching import Stride, level_at, march
from timescoop.skirmish.page.measuring import may_measure, unmeasured
from timescoop.skirmish.plugins.offers import NOTHING, Deed, Pointed, Preview
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.moves import Do, Move
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import contact, deeds, movement, survey, travel, victory

# A pointer this near a wall or a base means touching it, and this far past an allowance means the whole of it.
_PULL = 25
_OVERSHOOT = 60
_HALF_A_BARRIER = BARRIER_THICKNESS // 2 + 1


class PathAnswer(Shown):
    """It has a `move`, or else a `refusal`. `targets` are the shots that the model would have left from there.

    `onward` is the first step to a point that is out of reach, or to the deck above one that is not.
    A `perilous` drive runs into something.
    """

    to: Point
    label: str = "Move"
    path: tuple[Point, ...] = ()
    length: str | None = None
    move: Move | Do | None = None
    refusal: str | None = None
    notes: tuple[str, ...] = ()
    arrives: Chance | None = None
    targets: tuple[attacks.Target, ...] = ()
    onward: Stride | None = None
    perilous: bool = False
    moves_vehicle: bool = False


def point_at(state: State, activation: Activation, at: Point, *, prone: bool) -> PathAnswer:
    if driving.drives(state, activation):
        return _drive(state, activation, at)
    routes = Routes(state, activation, crawling=prone)
    model = routes.model
    move = replace(_meant(routes, at), prone=prone)
    try:
        plan = movement.plan(state, activation.side, move)
    except IllegalMove as refusal:
        return _refused(routes, activation, move, refusal)
    after, moves = state.copy(), 1 + move.run
    there = after.put(replace(model, at=move.to, prone=prone, marks=(*model.marks, *[movement.MOVED] * moves)))
    left = replace(activation, actions=activation.actions - moves, moves=activation.moves + 1, just_moved=True)
    after.push(left)
    if move.to != model.at:
        contact.part(after, model.id)
    engages = [] if move.leave else contact.contacts_made(after, there)
    return PathAnswer(
        to=move.to,
        label="Run" if move.run else "Crawl" if prone and model.prone else "Move",
        path=plan.path.points,
        length=inches(plan.path.length),
        move=move,
        notes=(*_notes(state, there, move, left), *(f"Engages {state.models[each.other].name}." for each in engages)),
        arrives=Chance.of(movement.arrival_chance(plan.course)) if plan.course.rough else None,
        onward=_onward(state, activation, at) if level_at(state, at) > model.level and not model.aloft else None,
        targets=tuple(attacks.targets(after, left, None)) if left.actions and not (engages or move.leave) else (),
    )


def point_deed(state: State, activation: Activation, id: str, at: Point) -> PathAnswer:
    """What a deed that needs a point would do at this one."""
    try:
        deed = deeds.named(state, state.models[activation.model], activation, id)
        if not isinstance(deed.perform, Pointed):
            raise IllegalMove(deed.rule, "That action takes no point.")
        _need_table(state, at)
        return _previewed(activation, deed, at, deed.perform.preview(at))
    except IllegalMove as refusal:
        return PathAnswer(to=at, refusal=unmeasured(state, str(refusal)))


def verdict(state: State, leaver: Model) -> str | None:
    """How the game would end, if it would, were this model to leave now. Carrying a prize off does not always win."""
    after = state.copy()
    after.edit(leaver.id, status="escaped")
    if not (ends := victory.ending(after)):
        return None
    winner = victory.winner(after, ends[0])
    outcome = "drawing" if winner is None else "winning" if winner == leaver.side else "losing"
    ours, theirs = victory.points_on_leaving(state, leaver)
    # A scenario's own ending may take no notice of the points.
    on_points = victory.has_points(state.battle) and ends[0] in (victory.CARRIED_OFF, victory.SIDE_GONE)
    return f"{outcome} {ours} VP to {theirs}" if on_points else outcome


def _need_table(state: State, at: Point) -> None:
    if not on_table(at, state.battle.terrain.size):
        raise IllegalMove("SK-RULING-5", "That is off the table.")


def _previewed(activation: Activation, deed: Deed, at: Point, preview: Preview) -> PathAnswer:
    move = Do(activation.model, deed.id, at)
    return PathAnswer(
        to=at,
        label=deed.label,
        path=preview.path,
        move=move,
        notes=preview.notes,
        moves_vehicle=deed.rule in (DRIVE, AIR),
    )


def _drive(state: State, activation: Activation, at: Point) -> PathAnswer:
    try:
        _need_table(state, at)
        deed, preview = driving.to(state, activation, at)
    except IllegalMove as refusal:
        return PathAnswer(to=at, refusal=unmeasured(state, refusal.cause), onward=_onward(state, activation, at))
    found = _previewed(activation, deed, at, preview)
    found.to = preview.path[-1] if preview.path else at
    found.perilous = preview.gain != NOTHING or found.to != at
    return found


def _refused(routes: Routes, activation: Activation, move: Move, refusal: IllegalMove) -> PathAnswer:
    state = routes.state
    path = movement.whole_path(state, routes.model, move.to) if routes.budgets else None
    too_far = refusal.rule in ("SK-MOVE-run", "SK-MOVE-distance")
    elsewhere = too_far or not path or level_at(state, move.to) != routes.model.level
    onward = _onward(state, activation, move.to) if activation.actions and elsewhere else None
    why = refusal.cause if onward else str(refusal)
    if too_far and routes.refusal and activation.actions > 1:
        why = f"{refusal.cause} {routes.refusal.cause}"
    return PathAnswer(
        to=move.to,
        path=path.points if path else (),
        length=inches(path.length) if path and may_measure(state) else None,
        refusal=unmeasured(state, why),
        onward=onward,
    )


def _onward(state: State, activation: Activation, goal: Point) -> Stride | None:
    if not on_table(goal, state.battle.terrain.size):
        return None
    stride = march(state, activation.side, {activation.model: goal}).strides[0]
    return stride if stride.move and not stride.arrives else None


def _meant(routes: Routes, at: Point) -> Move:
    """Leaving by an edge, touching a find, or the cheapest move to the spot. It may yet be refused."""
    state, model = routes.state, routes.model
    size = state.battle.terrain.size
    at = min(max(at[0], 0), size[0]), min(max(at[1], 0), size[1])
    at_an_exit = any(from_edge(at, size, edge) < model.radius for edge in movement.exits(state, model))
    if at_an_exit and (out := routes.leave()):
        return out
    for thing in options.worth_reaching(state, model.side):
        if apart(at, thing.at) <= thing.radius + _PULL and (there := routes.touch(thing)):
            return there
    to = _standing_room(state, model, at)
    for run, budget in enumerate(routes.budgets):
        for over_rough in (False, True):
            path = survey.reach(state, model, budget + _OVERSHOOT, over_rough=over_rough).path(to)
            if path and path.length > budget:
                # Rounding its end could lengthen it, so it is cut a hair short.
                to = travel.last_stop(state, model, path, budget - 0.75).points[-1]
            if path:
                return Move(model.id, to, run=bool(run))
    return Move(model.id, to, run=len(routes.budgets) > 1)


def _standing_room(state: State, model: Model, at: Point) -> Point:
    """Where the base fits. Pointing anywhere on a wall or a hedge means the side that the model is on."""
    footing, others = survey.footing(state, model), survey.others(state, model)
    spot = footing.snapped(at, others, _PULL)
    short = footing.snapped(along(at, model.at, min(_HALF_A_BARRIER, apart(at, model.at))), others, _PULL)
    return short if apart(short, spot) > 2 * model.radius else spot


def _notes(state: State, there: Model, move: Move, left: Activation) -> list[str]:
    notes = []
    if move.leave:
        ends = verdict(state, there)
        notes.append(f"Leaves the table, {ends}." if ends else "Leaves the table.")
    if left.moves + move.run > 1:
        extra = sum(ability.running_activations for ability in there.card.abilities)
        notes.append("A run costs a second activation." if extra else "No action is left for a shot.")
    reached = [thing for thing in options.worth_reaching(state, there.side) if touching(there, thing)]
    notes += [f"Reaches {options.name_of(thing)}." for thing in reached]
    if survey.board(state).barriers_touched(there):
        notes.append("Close against the wall or hedge: it gives cover, and does not hinder your shots.")
    return notes
