"""The decision that is due, with options enough to finish a game. Checking a move never consults these."""

from collections.abc import Iterator
from functools import partial

from timescoop.engine.decisions import Decision, Group, Menu, Option, later
from timescoop.engine.errors import IllegalMove
from timescoop.engine.names import plural, uncapital
from timescoop.engine.records import replace
from timescoop.skirmish.board.measure import COMPASS, INCH, Point, bearing, offset, squared
from timescoop.skirmish.legal.routes import Routes, edge_points
from timescoop.skirmish.plugins.offers import Pointed
from timescoop.skirmish.position.cards import Weapon
from timescoop.skirmish.position.frames import Activation, Adjusting, Deploying, Phase, Placing
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.moves import Do, End, FightNow, Move, Place, Pose, Ready, Shoot
from timescoop.skirmish.position.state import State
from timescoop.skirmish.position.things import Item, Marker
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import (
    arms,
    contact,
    deeds,
    deployment,
    melee,
    movement,
    placing,
    ranges,
    shooting,
    survey,
)


def decision(state: State, seat: str) -> Decision | None:
    top = state.stack[-1] if state.stack else None
    if not isinstance(top, Deploying | Placing | Adjusting | Phase | Activation) or top.side != seat:
        return None
    if isinstance(top, Deploying):
        return Decision(seat, f"Deploy {state.battle.sides[seat].zone.name}.", partial(_deployments, state, seat))
    if isinstance(top, Placing):
        count = state.stack.count(top)
        more = f" ({count} to go)" if count > 1 else ""
        prompt = f"Place {placing.noun(state, top)}{more}: {placing.limits(state, top).text}."
        return Decision(seat, prompt, partial(_places, state, top))
    if isinstance(top, Adjusting):
        return Decision(seat, "Shift your markers if you like.", lambda: [Option("Begin the battle", Ready())])
    return Decision(seat, _prompt(state, top), partial(_actions, state, seat), passing=Option(end_label(state), End()))


def actors(state: State, side: str) -> Iterator[Activation]:
    """The activation of each model that can act now, whether open or yet to begin."""
    now = act.phase(state)
    open_now = {frame.model for frame in state.stack if isinstance(frame, Activation) and frame.side == side}
    for model in state.playing():
        if model.id in open_now or (now and now.side == side == model.side and act.ready(state, model, now.left)):
            try:
                yield act.activation_of(state, side, model.id)
            except IllegalMove:
                continue


def end_label(state: State) -> str:
    top = state.stack[-1]
    return "End this activation" if isinstance(top, Activation) and top.extra else "End your phase"


def shot_at(state: State, activation: Activation, weapon: Weapon, target: Model, *, aim: bool = False) -> Shoot:
    """The shot at a target, turning first if it must."""
    shooter = state.models[activation.model]
    turn = shooting.needs_turn(shooter, weapon, target) and activation.actions > 1
    return Shoot(shooter.id, weapon.id, target.id, aim=aim, turn=turn and not act.turns_freely(state, activation))


def worth_reaching(state: State, side: str) -> list[Marker | Item]:
    markers = [each for each in state.markers.values() if each.kind == "search" or each.side == side]
    return [*markers, *(item for item in state.items.values() if item.holder is None)]


def name_of(thing: Marker | Item) -> str:
    if isinstance(thing, Item):
        return f"the {thing.name}"
    return "the Achilles' Heel" if thing.kind == "heel" else thing.id.replace("-", " ")


def exit_points(state: State, model: Model) -> list[Point]:
    return [at for edge in movement.exits(state, model) for at in edge_points(state.battle.terrain.size, edge)]


def where(at: Point) -> str:
    return f"({at[0] / INCH:g}, {at[1] / INCH:g})"


def _prompt(state: State, top: Phase | Activation) -> str:
    now = act.phase(state)
    if isinstance(top, Activation) and top.actions:
        return f"{state.models[top.model].name} has {plural(top.actions, 'action')} left."
    if now and now.side == top.side and any(act.ready(state, model, now.left) for model in state.force(top.side)):
        return "Choose a model to act." if now.left else "Choose a model that a Leader has brought along."
    return "Nobody else can act."


def _deployments(state: State, side: str) -> Menu:
    yield Option("Deploy as shown", Ready())
    for index, name in enumerate(deployment.layouts(state, side)):
        if index != state.sides[side].layout:
            yield Option(f"Deploy: {name}", Ready(layout=index))


def _places(state: State, top: Placing) -> Menu:
    return [Option(f"Place it at {where(at)}", Place(at)) for at in placing.suggestions(state, top, 6)]


def _actions(state: State, side: str) -> Menu:
    lent = {frame.model for frame in state.stack if isinstance(frame, Activation) and frame.side == side}
    for model in state.playing():
        if model.id in lent or (model.side == side and act.ACTIVATED not in model.marks):
            yield Group(model.name, partial(_model_actions, state, side, model.id))
    now = act.phase(state)
    if state.contacts and now and now.side == side:
        for model in state.force(side):
            if melee.is_due(state, model):
                yield Option(f"{model.name}: fight now", FightNow(model.id))
                for foe in contact.opponents(state, model.id):
                    if not melee.cannot_corner(state, model, foe):
                        move = FightNow(model.id, target=foe.id, to_capture=True)
                        yield Option(f"{model.name}: fight to capture {foe.name}", move)
    yield Option(end_label(state), End())


def _model_actions(state: State, side: str, model: str) -> Menu:
    try:
        activation = act.activation_of(state, side, model)
    except IllegalMove:
        return
    yield Group("Shoot", partial(_shots, state, activation))
    yield Group("Move", partial(_moves, state, activation))
    yield Group("Other", partial(_deeds, state, activation))


def _shots(state: State, activation: Activation) -> Menu:
    shooter = state.models[activation.model]
    if arms.has_fired(shooter) or not activation.actions:
        return
    marks = arms.marks_of(state, shooter)
    for weapon in arms.guns(state, shooter):
        for target in marks:
            for aim in (False, True) if weapon.allows_aim and activation.actions > 1 else (False,):
                if ranges.in_range(shooter, weapon, target, aimed=aim):
                    yield later(_shot, state, activation, weapon, target, aim)


def _shot(state: State, activation: Activation, weapon: Weapon, target: Model, aim: bool) -> Menu:
    move = shot_at(state, activation, weapon, target, aim=aim)
    try:
        shooting.plan(state, activation.side, move)
    except IllegalMove:
        return
    verb = "aim and fire" if aim else "turn and fire" if move.turn else "fire"
    yield Option(f"{state.models[move.model].name}: {verb} the {weapon.name} at {target.name}", move)


def _moves(state: State, activation: Activation) -> Menu:
    routes = Routes(state, activation)
    if routes.budgets:
        yield later(_ways_out, routes)
        yield from (later(_ways_to, routes, thing) for thing in worth_reaching(state, routes.model.side))
        yield later(_lures, routes)
        yield later(_charges, routes)
        yield from (later(_headings, routes, run) for run in range(len(routes.budgets)))
        yield later(_about_turn, routes)


def _ways_out(routes: Routes) -> Menu:
    if exits := exit_points(routes.state, routes.model):
        return _going(routes, "off the table", routes.leave()) or _towards(routes, "the way out", exits)
    return ()


def _ways_to(routes: Routes, thing: Marker | Item) -> Menu:
    name = name_of(thing)
    return _going(routes, f"to {name}", routes.touch(thing)) or _towards(routes, name, [thing.at], thing.level)


def _lures(routes: Routes) -> Menu:
    for lure in deeds.lures(routes.state, routes.model):
        yield from _towards(routes, lure.label, list(lure.goals), lure.level)


def _charges(routes: Routes) -> Menu:
    return [later(_charge, routes, enemy) for enemy in routes.state.enemies(routes.model.side)]


def _charge(routes: Routes, enemy: Model) -> Menu:
    return _going(routes, f"into melee with {enemy.name}", routes.charge(enemy))


def _headings(routes: Routes, run: int) -> Menu:
    model = routes.model
    ends = {offset(model.at, 45 * index, routes.budgets[run] - 2): name for index, name in enumerate(COMPASS)}
    for x, y in routes.reachable(survey.spots(ends), run=bool(run)).tolist():
        yield from _going(routes, ends[x, y], Move(model.id, (int(x), int(y)), run=bool(run)))


def _about_turn(routes: Routes) -> Menu:
    model = routes.model
    enemy = min(routes.state.enemies(model.side), key=lambda each: squared(each.at, model.at), default=None)
    if enemy and routes.free(survey.spots([model.at]))[0]:
        verb = "stand up and" if model.prone else "turn to"
        yield Option(f"{model.name}: {verb} face {enemy.name}", Move(model.id, model.at, bearing(model.at, enemy.at)))


def _towards(routes: Routes, name: str, goals: list[Point], level: int = 0) -> Menu:
    def way(run: bool) -> Menu:
        return _going(routes, f"towards {name}", routes.towards(goals, run=run, level=level))

    return [later(way, False), later(way, True)]


def _going(routes: Routes, label: str, move: Move | None) -> list[Option]:
    return [Option(f"{routes.model.name}: {'run' if move.run else 'move'} {label}", move)] if move else []


def _at_spots(label: str, move: Do, pointed: Pointed) -> Menu:
    return [Option(f"{label} {where(at)}", replace(move, at=at)) for at in pointed.spots()]


def _deeds(state: State, activation: Activation) -> Menu:
    model = state.models[activation.model]
    for deed in deeds.possible(state, model, activation):
        label = f"{model.name}: {uncapital(deed.label)}"
        if isinstance(deed.perform, Pointed):
            yield Group(label, partial(_at_spots, label, Do(model.id, deed.id), deed.perform))
        else:
            yield Option(label, Do(model.id, deed.id))
    upright = model.aboard or model.aloft or model.card.never_prone
    if activation.just_moved and not model.prone and not upright:
        yield Option(f"{model.name}: go prone", Pose(model.id, prone=True))
