"""Check what people typed against typed models, and word each error with its place and cause."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails

from timescoop.engine.causes import QUOTED, cause_of, stand_in_for
from timescoop.engine.errors import BadInput
from timescoop.engine.names import capital, key, nearest, one_of, quoted, suggestion, uncapital
from timescoop.engine.toml_lines import Location

MOST_FAULTS = 200
_MOST_ERRORS_SHOWN = 8
# A cause that begins with one of these begins with no name, and so can lose its capital.
_OPENERS = ("A", "An", "It", "Its", "The", "There", "Too", "Two")
M = TypeVar("M", bound=BaseModel)


class WrongPart(ValueError):
    """For a validator that can tell which `part` of its model is at fault."""

    def __init__(self, cause: str, *part: str | int) -> None:
        super().__init__(cause)
        self.part = part


class _UnknownKeys(ValueError):
    """Suggestions are slow to find, so they wait until it is known which will be told."""

    def __init__(self, keys: list[str], known: list[str]) -> None:
        super().__init__(f"the key {quoted(str(keys[0]))} is unknown")
        self.keys, self.known = keys, known


@dataclass(frozen=True, slots=True)
class Fault:
    """One thing that is wrong. `part` leads on from the `place` that the message names, to find the very line.

    A misspelt key was `meant` as another. A `stand_in` is a value that might do in the wrong one's place.
    """

    place: Location
    cause: str
    part: Location = ()
    meant: str | None = None
    stand_in: Any = None

    @property
    def sentence(self) -> str:
        return capital(self.cause) + ("" if self.cause.endswith((".", "?")) else ".")

    @property
    def told(self) -> tuple[str, str]:
        """The cause, and the fix apart from it."""
        text = self.sentence
        # A stop within a name, such as 'Dr. Who', ends nothing.
        without_names = QUOTED.sub(lambda name: "_" * len(name[0]), text)
        end = re.search(r"[.;] (?=\S)", without_names)
        if end is None:
            return text, "Change it to a value that fits."
        return f"{text[: end.start()]}.", capital(text[end.end() :])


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
            if unknown := [each for each in given if each not in known]:
                raise _UnknownKeys(unknown, known)
        return given


class Faults(list[Fault]):
    """Faults gathered from checks that raise. Given the `data`, each leads to the very name that it quotes."""

    def __init__(self, data: Any = None) -> None:
        super().__init__()
        self._data = data

    @contextmanager
    def at(self, *place: str | int) -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            self.add(error, *place)

    def add(self, error: BadInput, *outer: str | int) -> None:
        """If the cause quotes a name that is written there, that is the very part at fault."""
        place, name = (*outer, *error.place), key(named_in(error.cause) or "")
        written = [at for at, text in leaves(value_at(self._data, place)) if name and _is_written(name, text)]
        # Where it is cited is likelier to be wrong than where it is only a title.
        part = min(written, key=lambda at: at[-1:] in (("name",), ("id",), ("text",), ("label",)), default=())
        cause = uncapital(error.cause) if error.cause.split()[0] in _OPENERS else error.cause
        self.append(Fault(place, f"{cause} {error.fix}".strip(), part))


def _is_written(name: str, text: str) -> bool:
    """An ability may have a number after it."""
    return name in (key(text), key(text).rstrip("0123456789"))


@contextmanager
def inside(*place: str | int) -> Iterator[None]:
    """Say where a refusal is about."""
    try:
        yield
    except BadInput as error:
        placed(error, *place)
        raise


def placed(error: BadInput, *place: str | int) -> BadInput:
    """The same error, with this before the place that it has."""
    error.place = (*place, *error.place)
    return error


def named_in(cause: str) -> str | None:
    """The first name that it quotes."""
    found = QUOTED.search(cause)
    return found[1] if found else None


def value_at(data: Any, place: Sequence[str | int]) -> Any:
    """None if there is nothing there."""
    for step in place:
        held = step in data if isinstance(data, dict) else isinstance(data, list) and step in range(len(data))
        data = data[step] if held else None
    return data


def leaves(data: Any, place: Location = ()) -> Iterator[tuple[Location, str]]:
    """Each text in some data, with its place."""
    if isinstance(data, str):
        yield place, data
    elif isinstance(data, dict | list):
        for step, each in data.items() if isinstance(data, dict) else enumerate(data):
            yield from leaves(each, (*place, step))


def validate(model: type[M], data: Any, source: str) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise refusal(error.errors(), source, data) from None


def read_kind(union: Any, given: dict[str, Any], what: str) -> Any:
    """The member of a union that the JSON's `kind` names."""
    kinds = {each.model_fields["kind"].default: each for each in get_args(union) or (union,)}
    if not isinstance(given.get("kind"), str):
        raise BadInput(f"The {what} has no 'kind'.", suggestion("", kinds))
    kind = one_of(given["kind"], kinds, f"kind of {what}")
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
    told = (error for error in errors if error["type"] != "too_short" or error["loc"] not in places)
    return list(islice((fault for error in told for fault in _faults_in(error)), MOST_FAULTS))


def _faults_in(error: ErrorDetails) -> Iterator[Fault]:
    raised = error.get("ctx", {}).get("error")
    if isinstance(raised, _UnknownKeys):
        for each in raised.keys:
            cause = f"the key {quoted(str(each))} is unknown. {suggestion(str(each), raised.known)}"
            yield Fault(error["loc"], cause, (each,), nearest(str(each), raised.known))
    else:
        yield Fault(error["loc"], cause_of(error), getattr(raised, "part", ()), stand_in=stand_in_for(error))


def refusal_of(
    found: Sequence[Fault], source: str, data: Any, line_of: Callable[[Location], int | None] = lambda place: None
) -> BadInput:
    told = [_worded(fault, data, line_of(fault.place + fault.part)) for fault in found[:_MOST_ERRORS_SHOWN]]
    if len(found) > len(told):
        told.append(f"And {len(found) - len(told)} more.")
    return BadInput(f"{source} cannot be used.", " ".join(told))


def _worded(fault: Fault, data: Any, line: int | None) -> str:
    place = place_named(fault.place, data)
    text = f"In {place}: {uncapital(fault.sentence)}" if place else fault.sentence
    return f"Line {line}. {text}" if line else text


def place_named(location: Sequence[int | str], data: Any) -> str:
    """A path such as `models 'Auton' > hits`: an entry of a list goes by its name, or its number from 1."""
    parts: list[str] = []
    for depth, step in enumerate(location):
        found = value_at(data, (step,))
        data = data if found is None else found
        if isinstance(step, str):
            parts.append(quoted(step)[1:-1])
        elif parts and isinstance(location[depth - 1], int):
            parts[-1] += f", part {step + 1}"
        elif parts:
            name = value_at(found, ("name",)) or None
            parts[-1] += f" {quoted(name)}" if isinstance(name, str) else f" no. {step + 1}"
    return " > ".join(parts)
