"""Any dataclass or model as JSON, and back."""

from functools import cache
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter

from timescoop.engine.game import Json

T = TypeVar("T")


def written(value: object, *, defaults: bool = True) -> Json:
    """Without its `defaults` a save is much shorter, but then no default of a saved type may ever change."""
    saved: Json = _adapter(cast(type, type(value))).dump_python(value, mode="json", exclude_defaults=not defaults)
    return saved


def read_as(kind: type[T], saved: Json) -> T:
    value: T = _adapter(cast(type, kind)).validate_python(saved)
    return value


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
