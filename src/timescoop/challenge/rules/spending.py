"""The checks that re-rolls and changes share."""

from collections.abc import Sequence

from timescoop.challenge.cards import IconKind
from timescoop.challenge.moves import Change, DiceMove, Reroll
from timescoop.challenge.state import Held, State
from timescoop.challenge.symbols import CHANGE_COST, REROLL_COST
from timescoop.engine.errors import IllegalMove
from timescoop.engine.names import listed, plural, quoted


def unspent(state: State, id: str, kind: IconKind) -> Held:
    """TD-REROLL-once, TD-CHANGE-once."""
    left = state.icons(kind)
    if held := next((each for each in left if each.id == id), None):
        return held
    rule, what = ("TD-REROLL-once", "re-roll") if kind == "reroll" else ("TD-CHANGE-once", "change")
    cause = "That icon has been used in this Adventure." if id in state.spent else f"{quoted(id)} is no {what} icon."
    raise IllegalMove(rule, cause, f"What is left: {listed(each.id for each in left)}.")


def cost_of(state: State, move: DiceMove) -> int:
    """In Sonic tokens."""
    if isinstance(move, Change):
        return CHANGE_COST if move.icon is None else unspent(state, move.icon, "change").icon.cost
    if isinstance(move, Reroll) and not move.by_card:
        return REROLL_COST if move.icon is None else unspent(state, move.icon, "reroll").icon.cost
    return 0


def need_tokens(state: State, cost: int, rule: str) -> None:
    """TD-SONIC-shared: there is one stock of tokens."""
    if cost > state.tokens:
        cause = f"That costs {plural(cost, 'Sonic token')}, and the Doctor has {state.tokens}."
        raise IllegalMove(rule, cause, "Choose another move.")


def need_dice(state: State, numbers: Sequence[int]) -> None:
    """TD-RULING-5: a move needs a die. TD-RULING-4: each is rolled once."""
    if not numbers or len(set(numbers)) < len(numbers):
        raise IllegalMove("TD-RULING-5", "That names no die, or one die twice.", "Pick each die once.")
    if max(numbers) >= len(state.dice):
        fix = f"They are numbered from 0 to {len(state.dice) - 1}."
        raise IllegalMove("TD-RULING-5", f"There is no die {max(numbers)}.", fix)
