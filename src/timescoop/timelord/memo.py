"""What is worked out from a sheet or a scene is kept for as long as that very object is."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar
from weakref import finalize

A = TypeVar("A")
T = TypeVar("T")


def per_object(work: Callable[[A], T]) -> Callable[[A], T]:
    """Hashing a whole sheet would cost more than the work does. The result must not refer to its argument."""
    known: dict[int, T] = {}

    @wraps(work)
    def recall(of: A) -> T:
        try:
            return known[id(of)]
        except KeyError:
            result = known[id(of)] = work(of)
            finalize(of, known.pop, id(of), None)
            return result

    return recall
