"""Campaigns and moves as JSON.

A value that equals its default is left out, so no default of a saved type may ever change.
"""

from functools import cache, lru_cache

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from timescoop.engine.content import read_kind
from timescoop.engine.game import Json
from timescoop.timelord.moves import AnyMove
from timescoop.timelord.schema.scene import Scene
from timescoop.timelord.schema.sheet import Sheet
from timescoop.timelord.state import State


def write_state(state: State) -> Json:
    saved: Json = _adapter().dump_python(state, mode="json", exclude_defaults=True)
    return saved


def read_state(saved: Json) -> State:
    """Sheets and scenes seldom change from one step to the next, and are most of the work, so each is read once."""
    characters = {
        id: {**each, "sheet": _sheet(to_json(each["sheet"]))} for id, each in saved.get("characters", {}).items()
    }
    scenes = {id: _scene(to_json(each)) for id, each in saved["scenes"].items()}
    return _adapter().validate_python({**saved, "characters": characters, "scenes": scenes})


@lru_cache(maxsize=1000)
def _sheet(saved: bytes) -> Sheet:
    return Sheet.model_validate(from_json(saved))


@lru_cache(maxsize=200)
def _scene(saved: bytes) -> Scene:
    return Scene.model_validate(from_json(saved))


@cache
def _adapter() -> TypeAdapter[State]:
    return TypeAdapter(State)


def read_move(move: Json) -> AnyMove:
    read: AnyMove = read_kind(AnyMove, move, "move")
    return read
