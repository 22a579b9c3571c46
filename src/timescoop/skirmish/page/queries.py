"""What the page asks before a move is made. Nothing here changes the game or throws a die."""

from typing import Annotated, TypeAlias

from pydantic import Field

from timescoop.engine.content import Content, validate
from timescoop.engine.errors import IllegalMove
from timescoop.engine.game import Json
from timescoop.engine.names import find
from timescoop.engine.shown import Shown
from timescoop.skirmish.board.measure import Point
from timescoop.skirmish.legal.routes import Routes
from timescoop.skirmish.page import actions, attacks, driving
from timescoop.skirmish.page.actions import Action
from timescoop.skirmish.page.card import CardView, card
from timescoop.skirmish.page.marching import March, march
from timescoop.skirmish.page.pointing import PathAnswer, point_at, point_deed
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.moves import Shoot
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import arms, contact, survey
from timescoop.skirmish.schema.fields import MOST_MODELS

Coordinate: TypeAlias = Annotated[int, Field(ge=-100_000, le=100_000)]


class ModelQuery(Content):
    """With only a model: its card and what it can do. With `at`: moving there, or using a `weapon` or `deed` there."""

    model: str
    at: tuple[Coordinate, Coordinate] | None = None
    weapon: str | None = None
    deed: str | None = None
    prone: bool = False


class MarchQuery(Content):
    """The next step of each model towards its goal. With `first`, only as far as the first move."""

    goals: dict[str, tuple[Coordinate, Coordinate]] = Field(max_length=MOST_MODELS)
    first: bool = False


class Outlines(Shown):
    """The ground that the base can cover: by walking, by running, and over rough going if the dice allow."""

    walk: list[list[Point]]
    run: list[list[Point]]
    rough: list[list[Point]]


class ModelAnswer(Shown):
    """`refusal` says why it cannot act. For a model that `drives`, `reach` is its vehicle's."""

    card: CardView
    refusal: str | None = None
    warning: str | None = None
    reach: Outlines | None = None
    drives: bool = False
    targets: tuple[attacks.Target, ...] = ()
    actions: tuple[Action, ...] = ()
    turning: Action | None = None
    throws: tuple[str, ...] = ()


Query: TypeAlias = ModelQuery | MarchQuery
Answer: TypeAlias = ModelAnswer | PathAnswer | attacks.Attack | March


def answer(state: State, seat: str, asked: Json) -> Answer:
    if isinstance(asked, dict) and "goals" in asked:
        orders = validate(MarchQuery, asked, "The query")
        goals = {find(id, state.models, "model").id: at for id, at in orders.goals.items()}
        return march(state, seat, goals, first=orders.first)
    query = validate(ModelQuery, asked, "The query")
    model = find(query.model, state.models, "model")
    if query.at is None:
        return _about(state, seat, model, crawling=query.prone)
    if query.weapon is not None:
        return attacks.shot(state, seat, query.weapon, Shoot(model.id, query.weapon, at=query.at))
    try:
        activation = act.activation_of(state, seat, model.id)
    except IllegalMove as refusal:
        return PathAnswer(to=query.at, refusal=str(refusal))
    if query.deed is not None:
        return point_deed(state, activation, query.deed, query.at)
    return point_at(state, activation, query.at, prone=query.prone)


def _about(state: State, seat: str, model: Model, *, crawling: bool) -> ModelAnswer:
    try:
        activation = act.activation_of(state, seat, model.id)
    except IllegalMove as refusal:
        worth_saying = model.side == seat and model.present and state.turn and not state.result
        return ModelAnswer(
            card=card(state, model),
            refusal=refusal.cause if worth_saying else None,
            targets=tuple(attacks.opponents(state, model)) if attacks.may_fight(state, seat, model) else (),
        )
    routes = Routes(state, activation, crawling=crawling)
    may_fire = activation.actions and not arms.has_fired(model) and not activation.moves_only and not model.captor
    driven = _driving_outlines(state, activation)
    return ModelAnswer(
        card=card(state, model),
        warning=_warning(state, model, activation),
        reach=driven or _outlines(routes),
        drives=driven is not None,
        targets=tuple(attacks.targets(state, activation, routes)),
        actions=tuple(actions.actions(state, routes, activation)),
        turning=actions.turning(state, activation),
        throws=tuple(weapon.name for weapon in arms.guns(state, model) if weapon.scatters and may_fire),
    )


def _warning(state: State, model: Model, activation: Activation) -> str | None:
    if activation.moves_only:
        return f"You may move {model.name}, and nothing else."
    if model.captor:
        return f"Held by {state.models[model.captor].name}."
    foes = " and ".join(foe.name for foe in contact.engaged_with(state, model))
    if not foes:
        return None
    if activation.broke_free:
        return f"Still touching {foes}. Move clear now, or {model.name} fights as your phase ends."
    if not act.holding_back(state, model, activation):
        return f"In melee with {foes}, but free to leave it."
    return (
        f"In melee with {foes}, which is fought as your phase ends. To do anything else, {model.name} must "
        "break away: each enemy gets a free blow, and moving clear takes the second action."
    )


def _driving_outlines(state: State, activation: Activation) -> Outlines | None:
    areas = [pointed.area() if pointed.area else [] for _, pointed in driving.drives(state, activation)]
    if not areas:
        return None
    return Outlines(walk=areas[0], run=areas[-1] if len(areas) > 1 else [], rough=[])


def _outlines(routes: Routes) -> Outlines | None:
    if not routes.budgets:
        return None
    radius, walk = routes.model.radius, survey.reach(routes.state, routes.model, routes.budgets[0], over_rough=False)
    run = routes.sure.outline(radius) if routes.budgets[1:] else []
    return Outlines(walk=walk.outline(radius), run=run, rough=routes.rough.outline(radius))
