"""Check what people typed against typed models, and word each error with its place and cause."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails

from timescoop.engine.errors import BadInput
from timescoop.engine.names import capital, find, quoted, suggestion, uncapital
from timescoop.engine.toml_lines import Location

_MOST_ERRORS_SHOWN = 8
M = TypeVar("M", bound=BaseModel)


class WrongPart(ValueError):
    """For a validator that can tell which `part` of its model is at fault."""

    def __init__(self, cause: str, *part: str | int) -> None:
        super().__init__(cause)
        self.part = part


@dataclass(frozen=True, slots=True)
class Fault:
    """One thing that is wrong. `part` leads on from the `place` that the message names, to find the very line."""

    place: Location
    cause: str
    part: Location = ()

    @property
    def sentence(self) -> str:
        return capital(self.cause) + ("" if self.cause.endswith((".", "?")) else ".")


class Content(BaseModel):
    """The base of every content model: frozen, and an unknown key is an error with a suggestion."""

    model_config = ConfigDict(
        frozen=True, allow_inf_nan=False, str_strip_whitespace=True, serialize_by_alias=True, defer_build=True
    )

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, given: Any) -> Any:
        if isinstance(given, dict):
            known = [field.alias or name for name, field in cls.model_fields.items()]
            for each in given:
                if each not in known:
                    raise WrongPart(f"the key {quoted(str(each))} is unknown. {suggestion(str(each), known)}", each)
        return given


def validate(model: type[M], data: Any, source: str) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise refusal(error.errors(), source, data) from None


def read_kind(union: Any, given: dict[str, Any], what: str) -> Any:
    """The member of a union that the JSON's `kind` names."""
    kinds = {each.model_fields["kind"].default: each for each in get_args(union)}
    if not isinstance(given.get("kind"), str):
        raise BadInput(f"The {what} has no 'kind'.", suggestion("", kinds))
    kind = find(given["kind"], {name: name for name in kinds}, f"kind of {what}")
    return validate(kinds[kind], {**given, "kind": kind}, f"The {what}")


def write_kind(member: BaseModel) -> dict[str, Any]:
    """What `read_kind` reads. Any other field that has its default is left out."""
    return {**member.model_dump(include={"kind"}), **member.model_dump(mode="json", exclude_defaults=True)}


def refusal(errors: Sequence[ErrorDetails], source: str, data: Any = None) -> BadInput:
    """Pydantic's errors as one message, each with its place and cause."""
    return refusal_of(faults(errors), source, data)


def faults(errors: Sequence[ErrorDetails]) -> list[Fault]:
    # Pydantic also calls a list too short when it has only left out the entries that are wrong.
    places = {error["loc"][:depth] for error in errors for depth in range(len(error["loc"]))}
    return [
        Fault(error["loc"], _cause(error), getattr(error.get("ctx", {}).get("error"), "part", ()))
        for error in errors
        if error["type"] != "too_short" or error["loc"] not in places
    ]


def refusal_of(
    found: Sequence[Fault], source: str, data: Any, line_of: Callable[[Location], int | None] = lambda place: None
) -> BadInput:
    told = [_worded(fault, data, line_of(fault.place + fault.part)) for fault in found[:_MOST_ERRORS_SHOWN]]
    if len(found) > len(told):
        told.append(f"And {len(found) - len(told)} more.")
    return BadInput(f"{source} cannot be used.", " ".join(told))


def _worded(fault: Fault, data: Any, line: int | None) -> str:
    place = _place(fault.place, data)
    text = f"In {place}: {uncapital(fault.sentence)}" if place else fault.sentence
    return f"Line {line}. {text}" if line else text


def _cause(error: ErrorDetails) -> str:
    cause = error["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    if error["type"] == "missing":
        cause = "this is needed; add it"
    elif error["type"] in ("too_long", "too_short"):
        limits = error.get("ctx", {})
        bound = f"most is {limits['max_length']}" if "max_length" in limits else f"least is {limits['min_length']}"
        cause = f"it has {limits['actual_length']} entries, and the {bound}".replace(" 1 entries", " 1 entry")
    elif error["type"] in ("tuple_type", "list_type"):
        cause = "it should be a list, in square brackets, or under headings with double brackets"
    elif error["type"] in ("int_parsing", "int_from_float"):
        cause = f"it should be a whole number, not {quoted(str(error['input']))}"
    elif error["type"] == "model_type":
        cause = "it should be a table, in curly brackets, or under a heading with single brackets"
    elif error["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        cause = "this key is unknown; remove it"
    elif isinstance(error["input"], str | int | float) and error["type"] != "value_error":
        cause += f", not {quoted(str(error['input']))}"
    return cause


def _place(location: Sequence[int | str], data: Any) -> str:
    """A path such as `models 'Auton' > hits`: an entry of a list goes by its name, or its number from 1."""
    parts: list[str] = []
    for depth, step in enumerate(location):
        inside = (isinstance(data, dict) and step in data) or (isinstance(data, list) and step in range(len(data)))
        data = data[step] if inside else data
        if isinstance(step, str):
            parts.append(quoted(step)[1:-1])
        elif parts and isinstance(location[depth - 1], int):
            parts[-1] += f", part {step + 1}"
        elif parts:
            name = (data.get("name") or None) if inside and isinstance(data, dict) else None
            parts[-1] += f" {quoted(name)}" if isinstance(name, str) else f" no. {step + 1}"
    return " > ".join(parts)
