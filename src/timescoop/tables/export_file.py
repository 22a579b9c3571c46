"""Reading an export, which anyone may have written. Nothing in it is trusted."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictInt

from timescoop.engine.content import validate
from timescoop.engine.errors import BadInput
from timescoop.engine.events import Event
from timescoop.engine.game import Json
from timescoop.tables import exporting, limits
from timescoop.tables.strict_json import read_json

ANOTHER_COPY = "Nothing was imported. Export the game again, or ask for another copy."

_Name = Annotated[str, Field(max_length=200)]
_Path = Annotated[list[str | StrictInt], Field(min_length=1, max_length=limits.NESTING)]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class FiledStep(_Part):
    back_to: Annotated[StrictInt, Field(ge=0)] | None = None
    seat: _Name | None = None
    move: Json | None = None
    events: list[Event]
    patch: list[tuple[_Path, Any] | tuple[_Path]]


class FiledChat(_Part):
    person: _Name = ""
    seat: _Name
    name: _Name
    text: Annotated[str, Field(max_length=limits.CHAT_LETTERS)]
    at: Annotated[float, Field(ge=0, le=2**35)] | None = None


class ExportFile(_Part):
    format: Literal["timescoop-game"]
    version: int
    game: _Name
    name: str | None
    known_to: _Name | None
    request: Json
    setup: Json
    steps: Annotated[list[FiledStep], Field(min_length=1, max_length=limits.IMPORT_STEPS)]
    chat: Annotated[list[FiledChat], Field(max_length=limits.CHAT_LINES)]


def read_export(content: bytes, what: str) -> ExportFile:
    """`what` begins a refusal, as in "The file". An older format is upgraded."""
    if len(content) > limits.IMPORT_BYTES:
        raise BadInput(f"{what} is too large.", f"The limit is {limits.IMPORT_BYTES:,} bytes.")
    # The name is the same in any encoding, once the gaps of the wide ones are closed.
    looks_like_ours = exporting.FORMAT.encode() in content.replace(b"\0", b"")
    not_ours = BadInput(f"{what} is not a game that Timescoop exported.", _where_they_come_from(content))
    if not looks_like_ours:
        raise not_ours
    try:
        data = read_json(content, what)
    except BadInput as error:
        cut_short = not content.replace(b"\0", b"").rstrip().endswith((b"]\n}", b"]\r\n}", b"]}"))
        hint = "It may have been cut short. " if cut_short and "not valid JSON" in error.cause else ""
        raise BadInput(error.cause, f"{hint}{ANOTHER_COPY}") from None
    if not isinstance(data, dict) or data.get("format") != exporting.FORMAT:
        raise not_ours
    data = _upgraded(data, what)
    try:
        return validate(ExportFile, data, what)
    except BadInput as error:
        raise BadInput(str(error), ANOTHER_COPY) from None


def _upgraded(data: Json, what: str) -> Json:
    version, latest = data.get("version"), exporting.version()
    if type(version) is not int or version < 1:
        raise BadInput(f"{what} does not say which version of the format it is in.", ANOTHER_COPY)
    if version > latest:
        cause = f"{what} was exported by a newer Timescoop, in format {version}. This one reads up to {latest}."
        raise BadInput(cause, "Nothing was imported. Update Timescoop to open it.")
    try:
        for upgrade in exporting.UPGRADES[version - 1 :]:
            data = upgrade(data)
    except Exception as error:
        raise BadInput(f"{what} is damaged, and cannot be upgraded from format {version}.", ANOTHER_COPY) from error
    return data


def _where_they_come_from(content: bytes) -> str:
    if content.startswith(b"SQLite format"):
        return "It looks like a whole store. Name its folder with --data, and export its games one by one."
    if content.startswith((b"PK", b"\x1f\x8b")):
        return "It looks compressed. Unpack it, and pick the file inside."
    return "It is empty." if not content.strip() else "Those come from Export, and their names end in .timescoop.json."
