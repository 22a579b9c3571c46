"""Campaigns as JSON.

A value that equals its default is left out, so no default of a saved type may ever change.
"""

from functools import cache

from pydantic import TypeAdapter

from timescoop.engine.game import Json
from timescoop.twilight.state import State


def write_state(state: State) -> Json:
    saved: Json = _adapter().dump_python(state, mode="json", exclude_defaults=True)
    return saved


def read_state(saved: Json) -> State:
    return _adapter().validate_python(saved)


@cache
def _adapter() -> TypeAdapter[State]:
    return TypeAdapter(State)
