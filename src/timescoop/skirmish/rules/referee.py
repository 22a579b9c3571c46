"""Send each kind of move to its rule, which checks it at once and returns what carries it out."""

from collections.abc import Callable
from typing import Any

from timescoop.engine.errors import IllegalMove
from timescoop.engine.requests import Rule
from timescoop.skirmish.position import moves
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import deeds, deployment, fights, firing, movement, placing, turn

_RULES: dict[type, Callable[[State, str, Any], Rule[None]]] = {
    moves.Move: movement.move,
    moves.Pose: movement.pose,
    moves.Shoot: firing.shoot,
    moves.Do: deeds.do,
    moves.Interject: deeds.interject,
    moves.FightNow: fights.fight_now,
    moves.End: turn.end,
    moves.Deploy: deployment.deploy,
    moves.Arrange: deployment.arrange,
    moves.Ready: deployment.ready,
    moves.Place: placing.place,
}


def apply(state: State, side: str, move: moves.AnyMove) -> Rule[None]:
    if type(move) not in _RULES:
        raise IllegalMove("SK-ACTION-two", "That is not a move of this game.", "Pick one of the options on offer.")
    if not state.stack or (not isinstance(move, moves.Interject) and getattr(state.stack[-1], "side", None) != side):
        raise IllegalMove("SK-TURN-phases", "It is not your move.", "Wait for the other side.")
    return _RULES[type(move)](state, side, move)
