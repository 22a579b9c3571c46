"""The rule that carries out each move."""

from collections.abc import Callable
from typing import Any

from timescoop.campaign.moves import Dismiss, Edit, RollIt, Seat
from timescoop.campaign.refereeing import Referee
from timescoop.engine.altering import rolled_by
from timescoop.engine.events import REFEREE
from timescoop.engine.requests import Rule
from timescoop.timelord import moves, saves, secrets
from timescoop.timelord.rules import (
    arrivals,
    calls,
    company,
    fighting,
    perils,
    research,
    rethinking,
    specials,
    staging,
    tidying,
    turn,
)
from timescoop.timelord.state import State

_RULES: dict[type, Callable[[State, str, Any], Rule[None]]] = {
    moves.CallFor: calls.call_for,
    RollIt: calls.roll,
    moves.Thump: calls.thump,
    moves.Tell: calls.tell,
    Dismiss: calls.dismiss,
    moves.Gloat: specials.gloat,
    moves.Treat: calls.treat,
    moves.Contort: specials.contort,
    moves.Hurt: perils.hurt,
    moves.Fall: perils.fall,
    moves.Dose: perils.dose,
    moves.Air: perils.air,
    moves.Explode: perils.explode,
    moves.Research: research.assign,
    moves.Pass: perils.pass_time,
    moves.Moment: perils.moment,
    moves.StartFight: fighting.start,
    moves.EndFight: fighting.end,
    moves.Declare: fighting.declare,
    moves.Go: fighting.go,
    moves.Resolve: fighting.resolve,
    moves.ResolveAll: fighting.resolve_all,
    moves.Change: rethinking.change,
    moves.Rate: fighting.rate,
    moves.Add: arrivals.add,
    Edit: company.edit,
    moves.Place: company.place,
    moves.Recast: company.recast,
    Seat: company.seat_player,
    moves.Sketch: staging.sketch,
    moves.Enter: staging.enter,
    moves.Write: staging.write,
    moves.Remind: staging.remind,
    moves.Discard: staging.discard,
}
_GROWING = (moves.Add, Edit, moves.Recast, Seat, moves.Sketch, moves.Write)
THE_REFEREE = Referee(_RULES, _GROWING, secrets.view, tidying.tidy, saves.read_state)


def next_step(state: State) -> Callable[[State], Rule[None]] | None:
    """A change of mind, or the referee, may have taken away the last of the quick."""
    if state.fight and state.fight.pace and not turn.up_next(state):
        return lambda state: rolled_by(REFEREE, turn.move_on(state))
    return fighting.begin_turn if fighting.is_all_declared(state) else None
