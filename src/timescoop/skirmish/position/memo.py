"""A memo for slow questions that are asked again and again of one table."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeVar, TypeVarTuple

from timescoop.skirmish.position.state import State

T = TypeVar("T")
Args = TypeVarTuple("Args")


def until_it_changes(query: Callable[[State, *Args], T]) -> Callable[[State, *Args], T]:
    """Keeps the answers for the last table that was asked about. Nobody may change an answer.

    Comparing two states is quick, since the parts that they share are compared by identity.
    """
    last: tuple[State | None, dict[Hashable, T]] = None, {}

    @wraps(query)
    def ask(state: State, /, *args: *Args) -> T:
        nonlocal last
        table, known = last
        if table != state:
            table, known = last = state.copy(), {}
        if args not in known:
            known[args] = query(state, *args)
        return known[args]

    return ask
