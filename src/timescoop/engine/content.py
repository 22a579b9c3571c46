"""Read TOML into typed models, as people really save it. No file is ever executed."""

import codecs
import re
import tomllib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails

from timescoop.engine.errors import BadInput
from timescoop.engine.names import capital, quoted, suggestion, uncapital

MOST_BYTES = 1_000_000
MOST_FILES = 500
_MOST_ERRORS_SHOWN = 8
_SLIPS = (
    (r"[^\S \t]", "It holds a non-breaking or other special space; type a plain one."),
    (r"[\u2018\u2019\u201c\u201d]", "It holds a curly quotation mark; type a straight one."),
    (r"```", "Remove the lines of backticks."),
    (r'["+]\s*($|[,}#])', """A number needs no sign after it: write 6 for 6", and 4 for 4+."""),
)
M = TypeVar("M", bound=BaseModel)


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
                    raise ValueError(f"the key {quoted(str(each))} is unknown. {suggestion(str(each), known)}")
        return given


def toml_files(paths: Sequence[Path]) -> Iterator[Path]:
    """Each path, or the TOML files directly inside it if it is a folder."""
    for path in paths:
        try:
            inside = sorted(path.iterdir()) if path.is_dir() else None
        except OSError as error:
            raise _unreadable(path, error) from None
        if inside is None:
            yield path
            continue
        files = [each for each in inside if each.suffix.lower() == ".toml" and each.name[0] != "."]
        if not files:
            raise BadInput(f"The folder {path} holds no .toml files.", "Name the folder that they are directly in.")
        if len(files) > MOST_FILES:
            raise BadInput(f"{path} holds {len(files)} content files.", f"The limit is {MOST_FILES}.")
        yield from files


def read_toml(path: Path, model: type[M]) -> M:
    try:
        with path.open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise _unreadable(path, error) from None
    if len(raw) > MOST_BYTES:
        raise BadInput(f"{path} is too large.", f"The limit is {MOST_BYTES:,} bytes; split it into several files.")
    text = _decoded(raw).replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        raise BadInput(f"{path} is not a text file.", "Write it in a text editor, and save it as UTF-8.")
    try:
        data = tomllib.loads(text)
    except ValueError as error:
        raise BadInput(f"{path} is not valid TOML: {error}.", _syntax_fix(text, str(error))) from None
    except RecursionError:
        raise BadInput(f"{path} nests its brackets too deeply.", "Content needs no more than 3 levels.") from None
    if not data:
        raise BadInput(f"{path} is empty.", "Add some content to it, or leave it out.")
    return validate(model, data, str(path))


def validate(model: type[M], data: Any, source: str) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise refusal(error.errors(), source, data) from None


def refusal(errors: Sequence[ErrorDetails], source: str, data: Any = None) -> BadInput:
    """Pydantic's errors as one message, each with its place and cause."""
    # Pydantic also calls a list too short when it has only left out the entries that are wrong.
    places = {error["loc"][:depth] for error in errors for depth in range(len(error["loc"]))}
    errors = [error for error in errors if error["type"] != "too_short" or error["loc"] not in places]
    lines = [_worded(error, data) for error in errors[:_MOST_ERRORS_SHOWN]]
    if len(errors) > len(lines):
        lines.append(f"And {len(errors) - len(lines)} more.")
    return BadInput(f"{source} cannot be used.", " ".join(lines))


def _unreadable(path: Path, error: OSError) -> BadInput:
    return BadInput(f"{path} cannot be read: {error.strerror}.", "Check the file's name and place.")


def _syntax_fix(text: str, error: str) -> str:
    """The parser gives a place, but cannot tell when the cause is hard to see."""
    place = re.search(r"at line (\d+), column (\d+)", error)
    if place is None:
        return "Look for a bracket or a quotation mark that is never closed."
    line = text.split("\n")[int(place[1]) - 1]
    rest = line[int(place[2]) - 1 :]
    fix = next((fix for start, fix in _SLIPS if re.match(start, rest)), "Correct it and try again.")
    return f"The line is {quoted(line.strip())}. {fix}"


def _worded(error: ErrorDetails, data: Any) -> str:
    cause = error["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    if error["type"] == "missing":
        cause = "this is needed; add it"
    elif error["type"] in ("too_long", "too_short"):
        limits = error.get("ctx", {})
        bound = f"most is {limits['max_length']}" if "max_length" in limits else f"least is {limits['min_length']}"
        cause = f"it has {limits['actual_length']} entries, and the {bound}".replace(" 1 entries", " 1 entry")
    elif error["type"] in ("tuple_type", "list_type"):
        cause = "it should be a list, in square brackets, or under headings with double brackets"
    elif error["type"] == "model_type":
        cause = "it should be a table, in curly brackets, or under a heading with single brackets"
    elif error["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        cause = "this key is unknown; remove it"
    elif isinstance(error["input"], str | int | float) and error["type"] != "value_error":
        cause += f", not {quoted(str(error['input']))}"
    place = _place(error["loc"], data)
    text = f"In {place}: {uncapital(cause)}" if place else capital(cause)
    return text if text.endswith((".", "?")) else f"{text}."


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


def _decoded(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16", errors="replace")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        # Older Windows editors save in this by default.
        return raw.decode("cp1252", errors="replace")
