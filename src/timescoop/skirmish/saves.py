"""States and moves as JSON. A saved state leaves out the cards and the map, which its setup holds."""

from dataclasses import asdict, fields
from functools import cache
from types import GenericAlias
from typing import Any, get_args

from pydantic import ConfigDict, TypeAdapter, ValidationError

from timescoop.engine.content import refusal
from timescoop.engine.errors import BadInput
from timescoop.engine.game import Json
from timescoop.engine.names import find, quoted, suggestion
from timescoop.skirmish.battle import Battle
from timescoop.skirmish.moves import AnyMove
from timescoop.skirmish.state import State

_KINDS: dict[str, Any] = {kind.__dataclass_fields__["kind"].default: kind for kind in get_args(AnyMove)}
_STATE: Any = State


def write_state(state: State) -> Json:
    unsaved: Any = {0: {"battle": True, "models": {"__all__": {"card"}}}}
    saved: Json = _adapter(_STATE).dump_python((state,), mode="json", exclude=unsaved)[0]
    return saved


def read_state(battle: Battle, saved: Json) -> State:
    models = {id: {**model, "card": battle.roster[id][1]} for id, model in saved["models"].items()}
    state: State = _adapter(_STATE).validate_python(({**saved, "battle": battle, "models": models},))[0]
    return state


def write_move(move: AnyMove) -> Json:
    return {name: list(value) if isinstance(value, tuple) else value for name, value in asdict(move).items()}


def read_move(move: Json) -> AnyMove:
    if not isinstance(move.get("kind"), str):
        raise BadInput("The move has no 'kind'.", suggestion("", _KINDS))
    kind = find(move["kind"], _KINDS, "kind of move")
    known = [field.name for field in fields(kind)]
    if unknown := next((name for name in move if name not in known), None):
        raise BadInput(f"A move of this kind has no {quoted(unknown)}.", suggestion(unknown, known))
    given = {name: value for name, value in move.items() if name != "kind"}
    try:
        read: AnyMove = _adapter(kind).validate_python((given,))[0]
    except ValidationError as error:
        raise refusal([{**each, "loc": each["loc"][1:]} for each in error.errors()], "The move") from None
    return read


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    # A plain dataclass takes no config of its own, and inherits that of a tuple round it.
    wrapped: Any = GenericAlias(tuple, kind)
    return TypeAdapter(wrapped, config=ConfigDict(arbitrary_types_allowed=True, allow_inf_nan=False))
