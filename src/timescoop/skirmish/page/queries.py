"""What the page asks before a move is made. Nothing here changes the game or throws a die."""

from collections.abc import Iterator
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from timescoop.engine.content import Content, validate
from timescoop.engine.errors import IllegalMove
from timescoop.engine.game import Json
from timescoop.engine.names import find
from timescoop.engine.odds import Chance
from timescoop.engine.shown import Shown
from timescoop.skirmish.frames import Activation
from timescoop.skirmish.measure import Point
from timescoop.skirmish.moves import AnyMove, Do, Pose, Shoot
from timescoop.skirmish.page import attacks
from timescoop.skirmish.page.card import CardView, card
from timescoop.skirmish.page.pointing import PathAnswer, point_at, verdict
from timescoop.skirmish.routes import Routes
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import arms, contact, deeds, melee, movement, search, survey
from timescoop.skirmish.state import Model, State

Coordinate: TypeAlias = Annotated[int, Field(ge=-100_000, le=100_000)]


class Query(Content):
    """With only a model: its card and what it can do. With `at`: moving there, or with `weapon` too, throwing there."""

    model: str
    at: tuple[Coordinate, Coordinate] | None = None
    weapon: str | None = None
    prone: bool = False


class Action(Shown):
    """A button. It has a `move`, or else a `refusal`. `chance` is that of `aim`."""

    label: str
    rule: str
    cost: Literal["free", "1 action", "2 actions"]
    move: AnyMove | None
    refusal: str | None
    chance: Chance | None = None
    aim: str = ""


class Outlines(Shown):
    """The ground that the base can cover: by walking, by running, and over rough going if the dice allow."""

    walk: list[list[Point]]
    run: list[list[Point]]
    rough: list[list[Point]]


class ModelAnswer(Shown):
    """`refusal` says why it cannot act. `turning` is the button for a new facing, which the page fills in."""

    card: CardView
    refusal: str | None = None
    warning: str | None = None
    reach: Outlines | None = None
    targets: tuple[attacks.Target, ...] = ()
    actions: tuple[Action, ...] = ()
    turning: Action | None = None
    throws: tuple[str, ...] = ()


Answer: TypeAlias = ModelAnswer | PathAnswer | attacks.Attack


def answer(state: State, seat: str, asked: Json) -> Answer:
    query = validate(Query, asked, "The query")
    model = find(query.model, state.models, "model")
    if query.at is None:
        return _about(state, seat, model, crawling=query.prone)
    if query.weapon is not None:
        return attacks.shot(state, seat, query.weapon, Shoot(model.id, query.weapon, at=query.at))
    try:
        activation = act.activation_of(state, seat, model.id)
    except IllegalMove as refusal:
        return PathAnswer(to=query.at, refusal=str(refusal))
    return point_at(state, activation, query.at, prone=query.prone)


def _about(state: State, seat: str, model: Model, *, crawling: bool) -> ModelAnswer:
    try:
        activation = act.activation_of(state, seat, model.id)
    except IllegalMove as refusal:
        return ModelAnswer(
            card=card(state, model), refusal=refusal.cause if model.side == seat and state.turn else None
        )
    routes = Routes(state, activation, crawling=crawling)
    may_fire = activation.actions and not arms.has_fired(model)
    return ModelAnswer(
        card=card(state, model),
        warning=_warning(state, model, activation),
        reach=_outlines(routes),
        targets=tuple(attacks.targets(state, activation, routes)),
        actions=tuple(_actions(state, routes, activation)),
        turning=_pose(state, activation, "Turn", "SK-MOVE-facing", Pose(model.id)),
        throws=tuple(weapon.name for weapon in arms.guns(state, model) if weapon.scatters and may_fire),
    )


def _warning(state: State, model: Model, activation: Activation) -> str | None:
    foes = " and ".join(foe.name for foe in contact.engaged_with(state, model))
    if not foes:
        return None
    if activation.broke_free:
        return f"Still touching {foes}. Move clear now, or {model.name} fights as your phase ends."
    return (
        f"In melee with {foes}, which is fought as your phase ends. To do anything else, {model.name} must "
        "break away: each enemy gets a free blow, and moving clear takes the second action."
    )


def _outlines(routes: Routes) -> Outlines | None:
    if not routes.budgets:
        return None
    radius, walk = routes.model.radius, survey.reach(routes.state, routes.model, routes.budgets[0], over_rough=False)
    run = routes.sure.outline(radius) if routes.budgets[1:] else []
    return Outlines(walk=walk.outline(radius), run=run, rough=routes.rough.outline(radius))


def _actions(state: State, routes: Routes, activation: Activation) -> Iterator[Action]:
    model = routes.model
    if any(item.exits for item in state.held_by(model.id)):
        yield _leaving(state, routes)
    for deed in deeds.offered(state, model, activation):
        try:
            deeds.check(state, model, activation, deed)
        except IllegalMove as refusal:
            yield Action(label=deed.label, rule=deed.rule, cost=_cost(deed.actions), move=None, refusal=refusal.cause)
            continue
        likely, aim = deed.chance() if deed.chance else None, deed.aim
        if deed.id == melee.BREAK:
            likely, aim = attacks.escape_chance(state, model), "to be unhurt"
        yield Action(
            label=deed.label,
            rule=deed.rule,
            cost=_cost(deed.actions),
            move=Do(model.id, deed.id),
            refusal=None,
            chance=None if likely is None else Chance.of(likely),
            aim=aim,
        )
    if not model.prone:
        yield _pose(state, activation, "Go prone", "SK-MOVE-prone", Pose(model.id, prone=True))
    elif not activation.just_moved:
        yield _pose(state, activation, "Stand up", "SK-MOVE-stand", Pose(model.id))


def _leaving(state: State, routes: Routes) -> Action:
    move, wait = routes.leave(), search.turns_to_wait(state)
    why = f"Not before turn {state.turn + wait}." if wait else "The way out is not within reach."
    label = "Leave the table" + (f", {verdict(state, routes.model)}" if move else "")
    cost = _cost(1 + bool(move and move.run))
    return Action(label=label, rule="SK-SCEN-swarm-end", cost=cost, move=move, refusal=None if move else why)


def _pose(state: State, activation: Activation, label: str, rule: str, pose: Pose) -> Action:
    cost = _cost(not activation.just_moved)
    try:
        movement.pose(state, activation.side, pose)
    except IllegalMove as refusal:
        return Action(label=label, rule=rule, cost=cost, move=None, refusal=refusal.cause)
    return Action(label=label, rule=rule, cost=cost, move=pose, refusal=None)


def _cost(actions: int) -> Literal["free", "1 action", "2 actions"]:
    return "2 actions" if actions > 1 else "1 action" if actions else "free"
