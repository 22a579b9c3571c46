"""Read TOML as people really save it. No file is ever executed."""

import codecs
import os
import re
import tomllib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from timescoop.engine.content import Fault, M, faults, refusal_of
from timescoop.engine.errors import BadInput
from timescoop.engine.game import installed
from timescoop.engine.names import find, quoted
from timescoop.engine.toml_lines import Lines

MOST_BYTES = 1_000_000
MOST_FILES = 500
_UTF_16 = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_SLIPS = (
    (r"[^\S \t]", "It holds a non-breaking or other special space; type a plain one."),
    (r"[\u2018\u2019\u201c\u201d]", "It holds a curly quotation mark; type a straight one."),
    (r"```", "Remove the lines of backticks."),
    (r'["+]\s*($|[,}#])', """A number needs no sign after it: write 6 for 6", and 4 for 4+."""),
)


@dataclass(frozen=True, slots=True)
class TomlFile:
    """`game` is the one that the file says it is for, if it does. That key is not in `data`."""

    name: str
    text: str
    data: dict[str, Any]
    game: str | None

    def read(self, model: type[M]) -> M:
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            raise self.refusal(*faults(error.errors())) from None

    def is_for(self, game: str, keys: Iterable[str]) -> bool:
        """A file that names no game, yet has one of this game's `keys`, is refused."""
        if self.game is None and not set(keys).isdisjoint(map(str.lower, self.data)):
            raise BadInput(f"{self.name} does not say which game it is for.", f'Add game = "{game}" as its first line.')
        return self.game == game

    def refusal(self, *found: Fault) -> BadInput:
        return refusal_of(found, self.name, self.data, Lines(self.text).of)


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


def read_toml(path: Path, model: type[M]) -> M:
    return opened(path).read(model)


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
    if len(raw) > MOST_BYTES:
        raise BadInput(f"{name} is too large.", f"The limit is {MOST_BYTES:,} bytes; split it into several files.")
    text = decoded(raw).replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        raise BadInput(f"{name} is not a text file.", "Write it in a text editor, and save it as UTF-8.")
    try:
        data = tomllib.loads(text)
    except ValueError as error:
        raise BadInput(f"{name} is not valid TOML: {error}.", _syntax_fix(text, str(error))) from None
    except RecursionError:
        raise BadInput(f"{name} nests its brackets too deeply.", "Content needs no more than 3 levels.") from None
    game = data.pop("game", None)
    if not data:
        raise BadInput(f"{name} is empty.", "Add some content to it, or leave it out.")
    try:
        return TomlFile(name, text, data, None if game is None else _game(str(game)))
    except BadInput as error:
        raise TomlFile(name, text, data, None).refusal(Fault((), str(error), ("game",))) from None


@cache
def games() -> tuple[str, ...]:
    """The ids that a file's `game` may have."""
    return tuple(sorted(installed()))


def _game(name: str) -> str:
    return find(name, {id: id for id in games()}, "game")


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


def decoded(raw: bytes) -> str:
    # Older Windows editors save in cp1252 by default.
    return raw.decode("cp1252" if is_guessed(raw) else "utf-16" if raw.startswith(_UTF_16) else "utf-8-sig", "replace")


def is_guessed(raw: bytes) -> bool:
    """Whether the text is in no kind of Unicode, so that its accents may be misread."""
    return not raw.startswith(_UTF_16) and raw.decode(errors="ignore").encode() != raw
