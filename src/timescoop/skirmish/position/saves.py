"""States and moves as JSON. A saved state leaves out the map and unchanged cards, which its setup holds."""

from dataclasses import fields
from functools import cache
from types import GenericAlias
from typing import Any, get_args

from pydantic import ConfigDict, TypeAdapter, ValidationError

from timescoop.engine.content import Content, refusal
from timescoop.engine.errors import BadInput
from timescoop.engine.game import Json
from timescoop.engine.names import find, quoted, suggestion
from timescoop.skirmish.position.battle import Battle
from timescoop.skirmish.position.cards import Card, card_of
from timescoop.skirmish.position.moves import AnyMove
from timescoop.skirmish.position.state import State
from timescoop.skirmish.schema.cast import ProfileSpec, WeaponSpec
from timescoop.skirmish.schema.setup import Revision

_KINDS: dict[str, Any] = {kind.__dataclass_fields__["kind"].default: kind for kind in get_args(AnyMove)}
_STATE: Any = State


def write_state(state: State) -> Json:
    unsaved: Any = {0: {"battle": True, "models": {"__all__": {"card"}}}}
    saved: Json = _adapter(_STATE).dump_python((state,), mode="json", exclude=unsaved, by_alias=True)[0]
    roster = state.battle.roster
    saved["mustered"] = [id for id in state.models if id not in roster]
    if revision := state.battle.revision:
        saved["revision"] = revision.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    for id, model in state.models.items():
        if id not in roster or model.card is not roster[id][1]:
            saved["models"][id]["card"] = _written(model.card)
    return saved


def read_state(battle: Battle, saved: Json) -> State:
    battle = battle.revised(Revision.model_validate(saved["revision"]) if "revision" in saved else None)

    def card(id: str) -> Card:
        written = saved["models"][id].get("card")
        if written is None:
            return battle.roster[id][1]
        spec = _CardSpec.model_validate(written)
        return card_of(spec.profile, spec.weapons, spec.name, spec.token)

    # The rules rely on the order of these, which JSON does not promise to keep.
    ordered = {
        "models": {id: {**saved["models"][id], "card": card(id)} for id in (*battle.roster, *saved["mustered"])},
        "sides": {id: saved["sides"][id] for id in battle.sides},
        "doorways": {id: saved["doorways"][id] for id in battle.terrain.openings},
    }
    state: State = _adapter(_STATE).validate_python(({**saved, **ordered, "battle": battle},))[0]
    return state


class _CardSpec(Content):
    """A card that play has made or changed."""

    profile: ProfileSpec
    weapons: tuple[WeaponSpec, ...]
    name: str
    token: str


def _written(card: Card) -> Json:
    spec = _CardSpec(profile=card.profile, weapons=card.kit, name=card.name, token=card.token)
    return spec.model_dump(mode="json", by_alias=True, exclude_defaults=True)


def write_move(move: AnyMove) -> Json:
    values = ((field.name, getattr(move, field.name)) for field in fields(move))
    return {name: list(value) if isinstance(value, tuple) else value for name, value in values}


def read_move(move: Json) -> AnyMove:
    if not isinstance(move.get("kind"), str):
        raise BadInput("The move has no 'kind'.", suggestion("", _KINDS))
    kind = find(move["kind"], _KINDS, "kind of move")
    known = [field.name for field in fields(kind)]
    if unknown := next((name for name in move if name not in known), None):
        raise BadInput(f"A move of this kind has no {quoted(unknown)}.", suggestion(unknown, known))
    given = {name: value for name, value in move.items() if name != "kind"}
    # Pydantic would take true for 1.
    for field in fields(kind):
        value = given.get(field.name)
        if field.type not in (bool, bool | None) and bool in map(type, value if isinstance(value, list) else [value]):
            raise BadInput("The move cannot be used.", f"In {field.name}: true or false is not a value for it.")
    try:
        read: AnyMove = _adapter(kind).validate_python((given,))[0]
    except ValidationError as error:
        if point := next((each["loc"][1] for each in error.errors() if each["loc"][1] in ("to", "at")), None):
            fix = f"In {point}: this is needed as [east, north], in whole hundredths of an inch."
            raise BadInput("The move cannot be used.", fix) from None
        raise refusal([{**each, "loc": each["loc"][1:]} for each in error.errors()], "The move") from None
    return read


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    # A plain dataclass takes no config of its own, and inherits that of a tuple round it.
    wrapped: Any = GenericAlias(tuple, kind)
    return TypeAdapter(wrapped, config=ConfigDict(arbitrary_types_allowed=True, allow_inf_nan=False))
