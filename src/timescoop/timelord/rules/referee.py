"""Who may make which move, and the rule that carries each out."""

from collections.abc import Callable
from typing import Any

from pydantic_core import to_json

from timescoop.engine.errors import BadInput, NotYourTurn
from timescoop.engine.events import REFEREE
from timescoop.engine.requests import Rule
from timescoop.timelord import moves, saves, secrets
from timescoop.timelord.rules import arrivals, calls, company, fighting, perils, rethinking, staging, tidying, turn
from timescoop.timelord.rules.sight import rolled_by
from timescoop.timelord.state import State

# An export could not be read back if its campaign were much larger.
MOST_BYTES = 700_000
_RULES: dict[type, Callable[[State, str, Any], Rule[None]]] = {
    moves.CallFor: calls.call_for,
    moves.RollIt: calls.roll,
    moves.Thump: calls.thump,
    moves.Tell: calls.tell,
    moves.Dismiss: calls.dismiss,
    moves.Gloat: calls.gloat,
    moves.Treat: calls.treat,
    moves.Contort: perils.contort,
    moves.Hurt: perils.hurt,
    moves.Fall: perils.fall,
    moves.Dose: perils.dose,
    moves.Air: perils.air,
    moves.Explode: perils.explode,
    moves.Research: perils.research,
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
    moves.Edit: company.edit,
    moves.Place: company.place,
    moves.Recast: company.recast,
    moves.Seat: company.seat_player,
    moves.Sketch: staging.sketch,
    moves.Enter: staging.enter,
    moves.Write: staging.write,
    moves.Remind: staging.remind,
    moves.Discard: staging.discard,
}
_GROWING = (moves.Add, moves.Edit, moves.Recast, moves.Seat, moves.Sketch, moves.Write)


def is_own(seen: State, seat: str, move: moves.AnyMove) -> bool:
    """Whether it is a move for one of this player's characters, who may be named by id or by name."""
    if not isinstance(move, moves.Own):
        return False
    try:
        return seen.character(move.who).player == seat
    except BadInput:
        return False


def rehearse(seen: State, seat: str, move: moves.AnyMove) -> None:
    """Raise whatever the move would be refused for. Every rule checks before its first line or roll."""
    if seat != REFEREE and not is_own(seen, seat, move):
        raise NotYourTurn("That is not your character, or only the referee can do that.", "Ask the referee.")
    next(_RULES[type(move)](seen.copy(), seat, move), None)


def apply(state: State, seat: str, move: moves.AnyMove) -> Rule[None]:
    # On the seat's own view, so that not even a refusal gives a secret away.
    rehearse(secrets.view(state, seat), seat, move)
    return rolled_by(seat, _carry_out(state, seat, move))


def _carry_out(state: State, seat: str, move: moves.AnyMove) -> Rule[None]:
    yield from _RULES[type(move)](state, seat, move)
    yield from tidying.tidy(state)
    if isinstance(move, _GROWING) and len(to_json(saves.write_state(state))) > MOST_BYTES:
        raise BadInput(f"The campaign would be over {MOST_BYTES:,} bytes.", "Remove old scenes, notes or characters.")


def next_step(state: State) -> Callable[[State], Rule[None]] | None:
    """A change of mind, or the referee, may have taken away the last of the quick."""
    if state.fight and state.fight.pace and not turn.up_next(state):
        return lambda state: rolled_by(REFEREE, turn.move_on(state))
    return fighting.begin_turn if fighting.is_all_declared(state) else None
