"""Read TOML into typed models, as people really save it. No file is ever executed."""

import codecs
import tomllib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails

from timescoop.engine.errors import BadInput
from timescoop.engine.names import capital, quoted, suggestion

MOST_BYTES = 1_000_000
MOST_FILES = 500
_MOST_ERRORS_SHOWN = 8
M = TypeVar("M", bound=BaseModel)


class Content(BaseModel):
    """The base of every content model: frozen, and an unknown key is an error with a suggestion."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, str_strip_whitespace=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, given: Any) -> Any:
        if isinstance(given, dict):
            known = [field.alias or name for name, field in cls.model_fields.items()]
            for each in given:
                if each not in known:
                    raise ValueError(f"the key {quoted(str(each))} is unknown. {suggestion(str(each), known)}")
        return given


def toml_files(paths: Sequence[Path]) -> Iterator[Path]:
    """Each path, or the TOML files directly inside it if it is a folder."""
    for path in paths:
        if not path.is_dir():
            yield path
            continue
        files = sorted(each for each in path.iterdir() if each.suffix.lower() == ".toml" and each.name[0] != ".")
        if len(files) > MOST_FILES:
            raise BadInput(f"{path} holds {len(files)} content files.", f"The limit is {MOST_FILES}.")
        yield from files


def read_toml(path: Path, model: type[M]) -> M:
    try:
        with path.open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}.", "Check the file's name and place.") from None
    if len(raw) > MOST_BYTES:
        raise BadInput(f"{path} is too large.", f"The limit is {MOST_BYTES:,} bytes; split it into several files.")
    try:
        data = tomllib.loads(_decoded(raw).replace("\r\n", "\n").replace("\r", "\n"))
    except ValueError as error:
        raise BadInput(f"{path} is not valid TOML: {error}.", "Correct that place and try again.") from None
    except RecursionError:
        raise BadInput(f"{path} nests its brackets too deeply.", "Content needs no more than 3 levels.") from None
    return validate(model, data, str(path))


def validate(model: type[M], data: Any, source: str) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise refusal(error.errors(), source, data) from None


def refusal(errors: Sequence[ErrorDetails], source: str, data: Any = None) -> BadInput:
    """Pydantic's errors as one message, each with its place and cause."""
    lines = [_worded(error, data) for error in errors[:_MOST_ERRORS_SHOWN]]
    if len(errors) > len(lines):
        lines.append(f"And {len(errors) - len(lines)} more.")
    return BadInput(f"{source} cannot be used.", " ".join(lines))


def _worded(error: ErrorDetails, data: Any) -> str:
    cause = error["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    if error["type"] == "missing":
        cause = "this is needed; add it"
    elif error["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        cause = "this key is unknown; remove it"
    elif isinstance(error["input"], str | int | float) and error["type"] != "value_error":
        cause += f", not {quoted(str(error['input']))}"
    place = _place(error["loc"], data)
    text = f"In {place}: {cause[:1].lower()}{cause[1:]}" if place else capital(cause)
    return text if text.endswith((".", "?")) else f"{text}."


def _place(location: Sequence[int | str], data: Any) -> str:
    """A path such as `models 'Auton' > hits`: an entry of a list goes by its name, or its number from 1."""
    parts: list[str] = []
    for step in location:
        inside = (isinstance(data, dict) and step in data) or (isinstance(data, list) and step in range(len(data)))
        data = data[step] if inside else data
        if isinstance(step, str):
            parts.append(quoted(step)[1:-1])
        elif parts:
            name = data.get("name") if inside and isinstance(data, dict) else None
            parts[-1] += f" {quoted(name)}" if isinstance(name, str) else f" no. {step + 1}"
    return " > ".join(parts)


def _decoded(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        # Older Windows editors save in this by default.
        return raw.decode("cp1252", errors="replace")
