"""States and moves as JSON."""

from dataclasses import fields
from functools import cache

from pydantic import TypeAdapter

from timescoop.challenge.moves import AnyMove
from timescoop.challenge.state import Progress, State
from timescoop.engine.content import read_kind
from timescoop.engine.game import Json

_SAVED = [each.name for each in fields(Progress)]


def write_state(state: State) -> Json:
    progress = Progress(*(getattr(state, name) for name in _SAVED))
    saved: Json = _adapter().dump_python(progress, mode="json", exclude_defaults=True)
    return saved


def read_state(start: State, saved: Json) -> State:
    progress = _adapter().validate_python(saved)
    return State(*(getattr(progress, name) for name in _SAVED), setup=start.setup)


@cache
def _adapter() -> TypeAdapter[Progress]:
    return TypeAdapter(Progress)


def read_move(move: Json) -> AnyMove:
    read: AnyMove = read_kind(AnyMove, move, "move")
    return read
