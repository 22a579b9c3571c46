"""One of three or more sides gives up, and the others play on."""

from timescoop.engine.errors import BadInput
from timescoop.engine.names import find
from timescoop.engine.records import replace
from timescoop.skirmish.abilities import infiltrators
from timescoop.skirmish.position.battle import BYSTANDER
from timescoop.skirmish.position.frames import Frame, Moment, Placing, Step
from timescoop.skirmish.position.state import State
from timescoop.skirmish.referee import condition, upkeep, whereabouts
from timescoop.skirmish.referee.changes import Lines, said


def withdraw(state: State, seat: str) -> Lines:
    """Its models count as having fled. Those that it had only borrowed go home, and its vehicles stay."""
    side = find(seat, {id: id for id in state.contenders()}, "side that is still playing")
    if len(state.contenders()) < 3:
        raise BadInput("Only one side would be left.", "End the game instead.")
    before, heir = state.copy(), state.opponent(side)
    yield said(f"{state.side_name(side)}: every model leaves the table.")
    yield from upkeep.follow(infiltrators.flush_out(state, side))
    state.sides[side] = replace(state.sides[side], withdrawn=True, project=None)
    for id in list(state.models):
        model = state.models[id]
        if not (model.present or model.status in ("waiting", "away")) or model.status == "vehicle":
            continue
        if model.card.tagged(BYSTANDER) and model.present and side in (model.owner, model.side):
            yield from condition.set_side(state, model, heir, heir)
        elif model.owner == side:
            yield from whereabouts.take_out(state, id, "routed")
        elif model.side == side:
            yield from condition.set_side(state, model, model.owner, model.owner)
    state.stack[:] = [kept for frame in state.stack if (kept := _handed_on(frame, side, heir))]
    state.markers = {id: each for id, each in state.markers.items() if (each.kind, each.side) != ("heel", side)}
    if (curtain := state.plot.curtain) and curtain.side == side and curtain.phase != "over":
        state.plot = replace(state.plot, curtain=replace(curtain, side=heir, phase="due"))
    yield from upkeep.tie_up(before, state)


def _handed_on(frame: Frame, side: str, heir: str) -> Frame | None:
    """The tokens that it had yet to place are placed by the next side. The rest of its turn is skipped."""
    about_a_model = isinstance(frame, Moment) and frame.model
    if getattr(frame, "side", None) != side or frame == Step("close", side) or about_a_model:
        return frame
    if isinstance(frame, Placing) and frame.token in ("marker", "counter", "item"):
        return replace(frame, side=heir)
    return None
