"""The buttons on a model: its deeds, its stance, and what it may do at any moment."""

from collections.abc import Iterator

from timescoop.engine.errors import IllegalMove
from timescoop.engine.names import plural
from timescoop.engine.odds import Chance
from timescoop.engine.shown import Shown
from timescoop.skirmish.board.measure import Point
from timescoop.skirmish.legal.routes import Routes
from timescoop.skirmish.page import attacks, driving
from timescoop.skirmish.page.measuring import unmeasured
from timescoop.skirmish.page.pointing import verdict
from timescoop.skirmish.plugins.offers import Deed, Pointed
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.moves import AnyMove, Do, Interject, Pose
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import deeds, melee, movement, search


class Pointing(Shown):
    """A deed that needs a point, which may be anywhere in `area`. One that `carries` the doer may take a facing."""

    deed: str
    prompt: str
    area: list[list[Point]]
    spots: list[Point]
    carries: bool


class Action(Shown):
    """A button. It has a `move`, or else a `refusal`. `chance` is that of `aim`; `target` is whom it is done to."""

    label: str
    rule: str
    cost: str
    move: AnyMove | None = None
    refusal: str | None = None
    chance: Chance | None = None
    aim: str = ""
    target: str | None = None
    pointing: Pointing | None = None


def actions(state: State, routes: Routes, activation: Activation) -> Iterator[Action]:
    model = routes.model
    if any(item.exits for item in state.held_by(model.id)) or movement.exits(state, model):
        yield _leaving(state, routes)
    for deed in deeds.offered(state, model, activation):
        yield _deed(state, model, activation, deed)
    if model.aboard:
        return
    if not model.prone:
        yield _pose(state, activation, "Go prone", "SK-MOVE-prone", Pose(model.id, prone=True))
    elif not activation.just_moved:
        yield _pose(state, activation, "Stand up", "SK-MOVE-stand", Pose(model.id))


def turning(state: State, activation: Activation) -> Action | None:
    """The page fills in the facing. A vehicle turns by driving nowhere."""
    model = state.models[activation.model]
    if model.aboard:
        if not (drives := driving.drives(state, activation)):
            return None
        drive = drives[0][0]
        return Action(label="Turn", rule=drive.rule, cost=_cost(drive.actions), move=Do(model.id, drive.id, model.at))
    found = _pose(state, activation, "Turn", "SK-MOVE-facing", Pose(model.id, prone=model.prone))
    found.cost = _cost(not act.turns_freely(state, activation))
    return found


def any_moment(state: State, seat: str) -> list[Action]:
    return [_button(deed, Interject(model.id, deed.id)) for model, deed in deeds.interjections(state, seat)]


def _deed(state: State, model: Model, activation: Activation, deed: Deed) -> Action:
    try:
        deeds.check(state, model, activation, deed)
    except IllegalMove as refusal:
        why = unmeasured(state, refusal.cause)
        return Action(label=deed.label, rule=deed.rule, cost=_cost(deed.actions), refusal=why, target=deed.target)
    found = _button(deed, Do(model.id, deed.id))
    if deed.id == melee.BREAK:
        found.chance, found.aim = Chance.of(attacks.escape_chance(state, model)), "to be unhurt"
    if isinstance(pointed := deed.perform, Pointed):
        area = pointed.area() if pointed.area else []
        spots = [] if area else list(pointed.spots())
        found.pointing = Pointing(deed=deed.id, prompt=pointed.prompt, area=area, spots=spots, carries=pointed.carries)
    return found


def _button(deed: Deed, move: AnyMove) -> Action:
    return Action(
        label=deed.label,
        rule=deed.rule,
        cost=_cost(deed.actions),
        move=move,
        chance=Chance.of(deed.chance()) if deed.chance else None,
        aim=deed.aim,
        target=deed.target,
    )


def _leaving(state: State, routes: Routes) -> Action:
    move, wait = routes.leave(), search.turns_to_wait(state)
    why = f"Not before turn {state.turn + wait}." if wait else "The way out is not within reach."
    ends = verdict(state, routes.model) if move else None
    label = f"Leave the table, {ends}" if ends else "Leave the table"
    cost = _cost(2 if move and move.run else 1)
    return Action(label=label, rule="SK-RULING-5", cost=cost, move=move, refusal=None if move else why)


def _pose(state: State, activation: Activation, label: str, rule: str, pose: Pose) -> Action:
    cost = _cost(not activation.just_moved)
    try:
        movement.pose(state, activation.side, pose)
    except IllegalMove as refusal:
        return Action(label=label, rule=rule, cost=cost, refusal=refusal.cause)
    return Action(label=label, rule=rule, cost=cost, move=pose)


def _cost(actions: int) -> str:
    return plural(int(actions), "action") if actions else "free"
