"""Read TOML as people really save it. No file is ever executed."""

import codecs
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, TypeAlias

from pydantic import ValidationError

from timescoop.engine import toml_text
from timescoop.engine.content import Fault, M, faults, refusal_of
from timescoop.engine.errors import BadInput
from timescoop.engine.names import one_of
from timescoop.engine.toml_lines import Lines

MOST_BYTES = 1_000_000
MOST_FILES = 500
_UTF_16 = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


@dataclass(frozen=True, slots=True)
class TomlFile:
    """`game` is the one that the file says it is for, if it does. That key is not in `data`.

    A `spare` file is left out if it cannot be used, where any other is refused.
    """

    name: str
    text: str
    data: dict[str, Any] = field(compare=False)
    game: str | None
    spare: bool = False
    _models: dict[type, Any] = field(default_factory=dict, init=False, compare=False, repr=False)

    def read(self, model: type[M]) -> M:
        if model not in self._models:
            try:
                self._models[model] = model.model_validate(self.data)
            except ValidationError as error:
                raise self.refusal(*faults(error.errors())) from None
        read: M = self._models[model]
        return read

    def refusal(self, *found: Fault) -> "BadFile":
        return BadFile(self, found)


class BadFile(BadInput):
    def __init__(self, file: TomlFile, found: Sequence[Fault]) -> None:
        told = refusal_of(found, file.name, file.data, _lines(file.text).of)
        super().__init__(told.cause, told.fix)
        self.file, self.faults = file, found


Sources: TypeAlias = Iterable[Path | TomlFile]
_lines = lru_cache(maxsize=4)(Lines)


def all_opened(content: Sources) -> list[TomlFile]:
    given = list(content)
    on_disk = map(opened, toml_files([each for each in given if isinstance(each, Path)]))
    return [*on_disk, *(each for each in given if isinstance(each, TomlFile))]


def toml_files(paths: Sequence[Path]) -> list[Path]:
    """Each path, or the TOML files directly inside it if it is a folder. One that is named twice counts once."""
    return list({os.path.realpath(path): path for path in _inside(paths)}.values())


def _inside(paths: Sequence[Path]) -> Iterator[Path]:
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


def opened(path: Path) -> TomlFile:
    return parsed(saved_in(path), str(path))


def saved_in(path: Path) -> bytes:
    """Enough of the file to tell whether it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise _unreadable(path, error) from None


def parsed(raw: bytes, name: str) -> TomlFile:
    try:
        return from_text(text_of(raw, name), name)
    except toml_text.Unreadable as error:
        raise BadInput(f"{name} {error.cause.removeprefix('It ')}", error.fix) from None


def text_of(raw: bytes, name: str) -> str:
    """With plain line endings. What is plainly not TOML is refused."""
    if len(raw) > MOST_BYTES:
        raise BadInput(f"{name} is too large.", f"The limit is {MOST_BYTES:,} bytes; split it into several files.")
    if name.lower().endswith((".csv", ".tsv", ".xlsx", ".ods")):
        fix = "If it is a party for Twilight: 2000, save it as CSV and use 'timescoop twilight character'."
        raise BadInput(f"{name} is a spreadsheet, and not TOML.", fix)
    text = decoded(raw).replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        raise BadInput(f"{name} is not a text file.", "Write it in a text editor, and save it as UTF-8.")
    if text.lstrip().startswith("{"):
        fix = "If it is a pack, use 'timescoop packs import', and for a saved game 'timescoop games import'."
        raise BadInput(f"{name} is JSON, and not TOML.", fix)
    return text


def from_text(text: str, name: str) -> TomlFile:
    """Raises Unreadable for what is not TOML."""
    text, data = toml_text.loads(text)
    game = data.pop("game", None)
    if not data:
        raise BadInput(f"{name} is empty.", "Add some content to it, or leave it out.")
    try:
        return TomlFile(name, text, data, None if game is None else one_of(str(game), games(), "game"))
    except BadInput as error:
        raise TomlFile(name, text, data, None).refusal(Fault((), str(error), ("game",))) from None


@cache
def games() -> tuple[str, ...]:
    """The ids that a file's `game` may have."""
    return tuple(sorted(point.name for point in entry_points(group="timescoop.files")))


def _unreadable(path: Path, error: OSError) -> BadInput:
    return BadInput(f"{path} cannot be read: {error.strerror}.", "Check the file's name and place.")


def decoded(raw: bytes) -> str:
    if raw.startswith(_UTF_16):
        return raw.decode("utf-16", "replace")
    # Older Windows editors save in cp1252 by default.
    return raw.decode("cp1252" if is_guessed(raw) else "utf-8-sig", "replace")


def is_guessed(raw: bytes) -> bool:
    """Whether the text is in no kind of Unicode, so that its accents may be misread."""
    return not raw.startswith(_UTF_16) and raw.decode(errors="ignore").encode() != raw
