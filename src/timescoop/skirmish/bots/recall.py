"""What a position has worked out already."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, TypeVar

from timescoop.skirmish.position.model import Model

if TYPE_CHECKING:
    from timescoop.skirmish.bots.position import Position

T = TypeVar("T")


def once(ask: Callable[[Position, Model, Model], T]) -> Callable[[Position, Model, Model], T]:
    """For a question about two models whose answer is the same wherever either is imagined to stand."""

    @wraps(ask)
    def recall(position: Position, model: Model, other: Model) -> T:
        key = ask, model.id, other.id
        if key not in position.known:
            position.known[key] = ask(position, model, other)
        found: T = position.known[key]
        return found

    return recall
