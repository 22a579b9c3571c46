"""Models and vehicles, as the page draws them."""

from timescoop.engine.shown import Shown
from timescoop.skirmish.abilities.carrying import CARRIER
from timescoop.skirmish.board.measure import Point
from timescoop.skirmish.legal import options
from timescoop.skirmish.page import driving
from timescoop.skirmish.page.attacks import may_fight
from timescoop.skirmish.position.model import Model, Status
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act


class ModelView(Shown):
    """The `can_` fields are for the seat that is looking. `actions` is set while its activation is open.

    `rim` is the place among the sides of whoever runs it, and `owner_rim` that of its owner if it is controlled.
    `zone` is the radius of the ground that it blocks.
    """

    id: str
    name: str
    side: str
    rim: int | None
    owner_rim: int | None
    token: str
    status: Status
    vehicle: bool
    at: Point
    facing: int
    radius: int
    level: int
    zone: int
    hits: int
    full_hits: int
    aboard: str | None
    captor: str | None
    carrier: str | None
    prone: bool
    stunned: bool
    jammed: bool
    confused: bool
    disguised: bool
    aloft: bool
    burning: bool
    can_act: bool
    can_drive: bool
    can_fight: bool
    acted: bool
    led: bool
    actions: int | None


def models(state: State) -> list[ModelView]:
    """As seen by one who can give no orders."""
    rims = {side: index for index, side in enumerate(state.sides)}
    return [_model(state, each, rims) for each in state.models.values()]


def for_side(views: list[ModelView], state: State, side: str) -> list[ModelView]:
    """The same models, with what this side can do with each."""
    acting = {each.model: each for each in options.actors(state, side)}

    def with_orders(view: ModelView) -> ModelView:
        activation = acting.get(view.id)
        can = {
            "can_act": activation is not None,
            "can_drive": activation is not None and bool(driving.drives(state, activation)),
            "can_fight": may_fight(state, side, state.models[view.id]),
        }
        return view.model_copy(update=can) if any(can.values()) else view

    return [with_orders(each) for each in views]


def _model(state: State, model: Model, rims: dict[str, int]) -> ModelView:
    open_now = act.open_for(state, model.id)
    return ModelView(
        id=model.id,
        name=model.name,
        side=model.side,
        rim=rims.get(model.side),
        owner_rim=rims.get(model.owner) if model.thrall else None,
        token=model.card.token,
        status=model.status,
        vehicle=model.is_vehicle,
        at=model.at,
        facing=model.facing,
        radius=model.card.radius,
        level=model.level,
        zone=max((each.zone(state, model) for each in model.card.hooks["zone"] if model.playing), default=0),
        hits=model.hits,
        full_hits=model.card.profile.hits,
        aboard=model.aboard.vehicle if model.aboard else None,
        captor=model.captor,
        carrier=str(carrier) if model.stunned and (carrier := model.note(CARRIER)) else None,
        prone=model.prone,
        stunned=model.stunned,
        jammed=model.jam != "none" or model.uncontrolled,
        confused=model.confused_in is not None,
        disguised=model.disguised,
        aloft=model.aloft,
        burning=any(fire.on == model.id for fire in state.hazards.fires),
        can_act=False,
        can_drive=False,
        can_fight=False,
        acted=act.ACTIVATED in model.marks,
        led=act.ready(state, model, left=0),
        actions=open_now.actions if open_now else None,
    )
