"""Campaigns as JSON.

A value that equals its default is left out, so no default of a saved type may ever change.
"""

from functools import cache
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter

from timescoop.campaign.state import Campaign
from timescoop.engine.game import Json

S = TypeVar("S", bound=Campaign[Any])


def write_state(state: Campaign[Any]) -> Json:
    saved: Json = _adapter(cast(type, type(state))).dump_python(state, mode="json", exclude_defaults=True)
    return saved


def read_state(kind: type[S], saved: Json) -> S:
    state: S = _adapter(cast(type, kind)).validate_python(saved)
    return state


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
