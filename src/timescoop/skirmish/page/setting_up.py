"""What a seat is putting on the table. Its outlines are only for drawing: the rules judge each point."""

from typing import Any, Literal

from pydantic import Field

from timescoop.engine.shown import Shown
from timescoop.skirmish.board.measure import Point
from timescoop.skirmish.position.cards import BASE_RADIUS
from timescoop.skirmish.position.frames import Adjusting, Deploying, Placing
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import deployment, places, placing


class SetupView(Shown):
    """`area` is where things may go, unless a model has one of `own_areas`. `suggested` is a sensible spot.

    What is being placed is a `model`, or else looks like the item `picture` or the marker `token`.
    """

    stage: Literal["deploying", "placing", "adjusting"]
    area: list[list[Point]]
    own_areas: dict[str, list[list[Point]]] = Field(default_factory=dict)
    movable: tuple[str, ...] = ()
    layouts: tuple[str, ...] = ()
    layout: int = 0
    has_markers: bool = False
    token: str | None = None
    model: str | None = None
    picture: str | None = None
    suggested: Point | None = None


def setup_view(state: State, top: Deploying | Placing | Adjusting) -> SetupView:
    if isinstance(top, Deploying):
        return _deploying(state, top.side)
    if isinstance(top, Adjusting):
        area = _allowed(state, placing.limits(state, Placing(top.side, "marker")))
        ours = tuple(id for id, marker in state.markers.items() if marker.side == top.side)
        return SetupView(stage="adjusting", area=area, movable=ours)
    item = state.battle.items[top.item] if top.token == "item" else None
    return SetupView(
        stage="placing",
        area=_allowed(state, placing.limits(state, top)),
        token=top.token,
        model=top.item if top.token == "model" else None,
        picture=(item.picture or item.kind) if item else "counter" if top.token == "counter" else None,
        suggested=placing.suggestions(state, top, 1)[0],
    )


def _deploying(state: State, side: str) -> SetupView:
    battle, usual = state.battle, state.battle.sides[side].zone
    ours = [each for each in state.bases() if each.side == side and deployment.is_movable(state, each)]
    return SetupView(
        stage="deploying",
        area=places.outlines(battle, usual, BASE_RADIUS),
        own_areas={
            model.id: [ring for zone in zones for ring in places.outlines(battle, zone, model.radius)]
            for model in ours
            if (zones := list(dict.fromkeys(deployment.zones_of(state, model)))) != [usual]
        },
        movable=tuple(each.id for each in ours),
        layouts=tuple(deployment.layouts(state, side)),
        layout=state.sides[side].layout,
        has_markers=battle.scenario.search is not None,
    )


def _allowed(state: State, limits: placing.Limits) -> list[list[Point]]:
    if limits.area is not None:
        return limits.area
    # Shapely is slow to load, and listings never need it.
    import shapely

    from timescoop.skirmish.board.outlines import rings

    def disc(at: Point, radius: int) -> Any:
        return shapely.Point(at).buffer(radius)

    (width, depth), margin = state.battle.terrain.size, limits.margin
    table = shapely.box(margin, margin, width - margin, depth - margin)
    region = table.difference(shapely.union_all([disc(*each) for each in limits.avoid]))
    return rings(region.intersection(disc(*limits.within)) if limits.within else region)
