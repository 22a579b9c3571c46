"""Which rule runs next, and which carries out each move."""

from collections.abc import Callable
from typing import Any

from timescoop.challenge import moves as m
from timescoop.challenge.rules import changes, outcome, pool, record, rerolls, turn
from timescoop.challenge.state import Phase, State
from timescoop.engine.errors import IllegalMove
from timescoop.engine.requests import Rule

_ANY: tuple[Phase, ...] = ("naming", "recruit", "pool", "roll", "done")
# Each move's rule, and the phases in which it may be made.
_MOVES: dict[type, tuple[Callable[[State, Any], Rule[None]], tuple[Phase, ...]]] = {
    m.Travel: (turn.travel, ("travel",)),
    m.Recruit: (turn.recruit, ("recruit",)),
    m.Throw: (pool.roll, ("pool",)),
    m.Reroll: (rerolls.reroll, ("roll",)),
    m.Discard: (rerolls.discard, ("roll",)),
    m.Change: (changes.change, ("roll",)),
    m.GiveUp: (lambda state, move: outcome.settle(state), ("roll",)),
    m.Next: (turn.go_on, ("done",)),
    m.Face: (record.face, ("naming",)),
    m.Correct: (record.correct, ("roll",)),
    m.Count: (record.count, _ANY),
    m.Team: (record.team, _ANY),
    m.Enter: (record.enter, _ANY),
    m.Forget: (record.forget, _ANY),
}
PROMPTS: dict[Phase, str] = {
    "travel": "Choose where the TARDIS goes.",
    "naming": "Say what the next Challenge needs.",
    "recruit": "Recruit a Part-Time Companion, or nobody.",
    "pool": "Choose the Dice Pool, and roll it.",
    "roll": "Re-roll, change a face, or give up.",
    "done": "Go on to the next turn.",
}


def next_step(state: State) -> Callable[[State], Rule[None]] | None:
    if state.result:
        return None
    if state.phase == "opening":
        return _open
    if state.phase == "prepare":
        return turn.prepare
    return outcome.settle if state.phase == "roll" and outcome.is_settled(state) else None


def _open(state: State) -> Rule[None]:
    need = state.setup.request.need
    return turn.face(state, need) if need else turn.open_run(state)


def apply(state: State, move: m.AnyMove) -> Rule[None]:
    rule, phases = _MOVES[type(move)]
    if isinstance(move, m.Record) and state.mode != "advisor":
        raise IllegalMove(record.RULE, "Only an advisor takes the player's word for that.", PROMPTS[state.phase])
    if state.phase not in phases:
        raise IllegalMove("TD-EXT-pool-order", "That move cannot be made now.", PROMPTS[state.phase])
    return rule(state, move)
