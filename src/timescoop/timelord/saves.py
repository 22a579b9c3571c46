"""Reading a saved campaign."""

from functools import lru_cache

from pydantic_core import from_json, to_json

from timescoop.engine.game import Json
from timescoop.engine.saves import read_as
from timescoop.timelord.schema.scene import Scene
from timescoop.timelord.schema.sheet import Sheet
from timescoop.timelord.state import State


def read_state(saved: Json) -> State:
    """Sheets and scenes seldom change from one step to the next, and are most of the work, so each is read once."""
    characters = {
        id: {**each, "sheet": _sheet(to_json(each["sheet"]))} for id, each in saved.get("characters", {}).items()
    }
    scenes = {id: _scene(to_json(each)) for id, each in saved["scenes"].items()}
    return read_as(State, {**saved, "characters": characters, "scenes": scenes})


@lru_cache(maxsize=1000)
def _sheet(saved: bytes) -> Sheet:
    return Sheet.model_validate(from_json(saved))


@lru_cache(maxsize=200)
def _scene(saved: bytes) -> Scene:
    return Scene.model_validate(from_json(saved))
