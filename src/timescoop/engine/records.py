"""Values that never change, and are quick to make.

A frozen dataclass takes four times as long to build as a plain one, and a game builds millions. So these are frozen
to the type checker only, which is where a stray assignment is caught.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar, dataclass_transform

__all__ = ["record", "replace"]

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(kind: type[T]) -> type[T]:
    return dataclass(slots=True, unsafe_hash=True)(kind)


class _Readers(dict[type, Callable[[Any], tuple[Any, ...]]]):
    def __missing__(self, kind: Any) -> Callable[[Any], tuple[Any, ...]]:
        names = [each.name for each in fields(kind)]
        self[kind] = attrgetter(*names) if len(names) > 1 else lambda value: (getattr(value, names[0]),)
        return self[kind]


_READERS = _Readers()

if TYPE_CHECKING:
    # Only under its own name does mypy check the changes against the fields.
    from dataclasses import replace
else:

    def replace(value, /, **changes):
        """As `dataclasses.replace`, for a record."""
        kind = type(value)
        copy = kind(*_READERS[kind](value))
        for name, change in changes.items():
            setattr(copy, name, change)
        return copy
