"""A pack: content files and their pictures, as one JSON file. Nothing in it is ever run."""

import json
from base64 import b64decode, b64encode
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from timescoop.engine.content import Content, validate
from timescoop.engine.content_files import MOST_FILES, decoded
from timescoop.engine.errors import BadInput
from timescoop.engine.fields import Line
from timescoop.engine.names import printable, slug
from timescoop.tables import exporting, limits
from timescoop.tables.strict_json import read_json
from timescoop.workshop import pictures

FORMAT, VERSION = "timescoop-pack", 1
MOST_TEXT = 5_000_000
MOST_PICTURES = 100
# JSON is slow to read only when it has very many values, and every list or table in it costs a comma or a bracket.
_MOST_MARKS = MOST_TEXT // 2
_AGAIN = "Ask for the pack to be exported again."


@dataclass(frozen=True, slots=True)
class Pack:
    """`files` is by name, and `pictures` by id. A lone content file is a pack with no `name`."""

    name: str | None
    files: dict[str, bytes]
    pictures: dict[str, bytes] = field(default_factory=dict)

    @property
    def file_name(self) -> str:
        return f"{slug(self.name or '')[:50].strip('-') or 'content'}.timescoop-pack.json"


class _Filed(Content):
    name: Line
    text: str


class _Saved(Content):
    format: str
    version: int
    name: Line
    files: Annotated[tuple[_Filed, ...], Field(min_length=1, max_length=MOST_FILES)]
    pictures: Annotated[dict[str, str], Field(max_length=MOST_PICTURES)]


def write_pack(pack: Pack) -> bytes:
    """All ASCII, so that no editor or mail program can spoil it by changing its encoding."""
    _need_within_limits(pack, "The pack", "Export fewer things at a time.")
    saved = {
        "format": FORMAT,
        "version": VERSION,
        "name": pack.name,
        "files": [{"name": name, "text": text.decode()} for name, text in pack.files.items()],
        "pictures": {id: b64encode(jpeg).decode() for id, jpeg in pack.pictures.items()},
    }
    written = json.dumps(saved, indent=1).encode() + b"\n"
    if len(written) > limits.IMPORT_BYTES:
        raise BadInput(f"The pack would be over {limits.IMPORT_BYTES:,} bytes.", "Export fewer things at a time.")
    return written


def is_json(raw: bytes) -> bool:
    start = decoded(raw[:200])
    return start.lstrip("\ufeffï»¿ \t\r\n").startswith("{") or f'"format": "{FORMAT}"' in start


def read_pack(raw: bytes, what: str) -> Pack:
    what = printable(what)
    if not is_json(raw):
        return Pack(None, {what: raw})
    if len(raw) > limits.IMPORT_BYTES or sum(map(raw.count, (b",", b"[", b"{"))) > _MOST_MARKS:
        raise BadInput(f"{what} is too large.", f"The limits are {limits.IMPORT_BYTES:,} bytes, {MOST_TEXT:,} as text.")
    data = read_json(decoded(raw), what)
    if data.get("format") == exporting.FORMAT:
        raise BadInput(f"{what} is a saved game, and not a pack.", "Import it as a game.")
    if data.get("format") != FORMAT:
        raise BadInput(f"{what} is not a pack that Timescoop exported.", "Their names end in .timescoop-pack.json.")
    if type(data.get("version")) is not int or data["version"] < 1:
        raise BadInput(f"{what} is damaged: it has no format version.", _AGAIN)
    if data["version"] > VERSION:
        cause = f"{what} was made by a newer Timescoop, in format {data['version']}. This one reads up to {VERSION}."
        raise BadInput(cause, "Update Timescoop to open it.")
    saved = validate(_Saved, data, what)
    files = {each.name: f"{each.text}\n".encode() for each in saved.files}
    if len(files) < len(saved.files):
        raise BadInput(f"{what} is damaged: two of its files have one name.", _AGAIN)
    try:
        pack = Pack(saved.name, files, {id: b64decode(text, validate=True) for id, text in saved.pictures.items()})
    except ValueError:
        raise BadInput(f"A picture in {what} is damaged.", _AGAIN) from None
    _need_within_limits(pack, what, "Ask for it as several packs.")
    for id, jpeg in pack.pictures.items():
        pictures.check_packed(id, jpeg, f"A picture in {what}")
    return pack


def _need_within_limits(pack: Pack, what: str, fix: str) -> None:
    too_many = len(pack.files) > MOST_FILES or len(pack.pictures) > MOST_PICTURES
    if too_many or sum(map(len, pack.files.values())) > MOST_TEXT:
        raise BadInput(
            f"{what} has over {MOST_FILES} files, {MOST_TEXT:,} bytes of text or {MOST_PICTURES} pictures.", fix
        )
