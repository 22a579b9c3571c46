"""Check content files for any game, and tell every fault at once."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from timescoop.engine.content import Fault, leaves, place_named
from timescoop.engine.content_files import BadFile, Sources, TomlFile, from_text, text_of
from timescoop.engine.errors import BadInput
from timescoop.engine.loading import USUAL_GAME, Holding, filing
from timescoop.engine.names import uncapital
from timescoop.engine.shown import Shown
from timescoop.engine.sifting import sift
from timescoop.engine.toml_lines import Lines, Location
from timescoop.engine.toml_text import Unreadable

_MOST_BROKEN_LINES = 20
_PAIR = re.compile(r"\s*[\w.-]+\s*=")
_MOST_SHOWN = 8


class Flaw(Shown):
    """`line` is None for the file as a whole."""

    file: str
    line: int | None = None
    place: str = ""
    cause: str
    fix: str

    def __str__(self) -> str:
        cause = f"In {self.place}: {uncapital(self.cause)}" if self.place else self.cause
        return f"{self.file}{f', line {self.line}' if self.line else ''}: {cause} {self.fix}"


class Unsound(BadInput):
    """Content that is refused for its `flaws`. Its message has the first few."""

    def __init__(self, cause: str, flaws: Sequence[Flaw]) -> None:
        told = list(map(str, flaws[:_MOST_SHOWN]))
        if len(flaws) > len(told):
            told.append(f"And {len(flaws) - len(told)} more.")
        super().__init__(cause, " ".join(f"• {each}" for each in told))
        self.flaws = flaws


@dataclass(slots=True)
class Checked:
    """`files` are those that could be read. Content with only `warnings` can be played."""

    files: list[TomlFile] = field(default_factory=list)
    errors: list[Flaw] = field(default_factory=list)
    warnings: list[Flaw] = field(default_factory=list)

    def need_sound(self, cause: str) -> None:
        if self.errors:
            raise Unsound(cause, self.errors)


def game_of(file: TomlFile) -> str:
    return file.game or USUAL_GAME


def holdings(file: TomlFile) -> list[Holding]:
    return list(filing(game_of(file)).holdings(file.data))


def citations(file: TomlFile, cited: Iterable[str]) -> Iterator[tuple[Location, str]]:
    """Each name that is under one of those keys, with its place."""
    ends = tuple(f".{each}" for each in cited)
    for place, text in leaves(file.data):
        if "".join(f".{step}" for step in place if isinstance(step, str)).endswith(ends):
            yield place, text


def read_all(saved: Mapping[str, bytes]) -> Checked:
    """Only as TOML."""
    read = Checked()
    read.files = [file for name, raw in saved.items() if (file := _read(raw, name, read.errors))]
    return read


def check(saved: Mapping[str, bytes], beside: Sources = (), *, game: str | None = None, warn: bool = True) -> Checked:
    """The files, by name, are checked together, and may use what is `beside` them. `game` overrides their own."""
    checked = read_all(saved)
    checked.files = [replace(file, game=game or file.game) for file in checked.files]
    unreadable, checked.errors = checked.errors, []
    for id in dict.fromkeys(map(game_of, checked.files)):
        own = [file for file in checked.files if game_of(file) == id]
        _check_game(id, own, beside, checked, warn)
    # A line that is not TOML was read with a stand-in, of which nothing more need be said.
    broken = {(each.file, each.line) for each in unreadable}
    checked.errors = unreadable + [each for each in checked.errors if (each.file, each.line) not in broken]
    order = {name: number for number, name in enumerate(saved)}
    checked.errors.sort(key=lambda each: (order.get(each.file, 0), each.line or 0))
    return checked


def _check_game(game: str, files: Sequence[TomlFile], beside: Sources, checked: Checked, warn: bool) -> None:
    rules = filing(game)
    others = rules.loader.sound(beside)

    def build(now: Sequence[TomlFile]) -> Any:
        try:
            return rules.loader.build([*others, *now])
        except BadFile as error:
            if error.file.name in {each.name for each in files} or not now:
                raise
            raise now[-1].refusal(Fault((), f"it does not go with your other content. {error}")) from None

    sifted = sift(files, build, rules.stand_ins)
    for file in files:
        checked.errors += _flaws(file, sifted.faults.get(file.name, ()))
        if not sifted.faults:
            trial = rules.trial(sifted.built, file)
            checked.errors += _flaws(file, trial.faults)
            checked.warnings += _flaws(file, trial.doubts if warn else ())


def _flaws(file: TomlFile, faults: Iterable[Fault]) -> list[Flaw]:
    found = list(faults)
    lines = Lines(file.text if found else "")
    return [
        Flaw(
            file=file.name,
            line=lines.of(each.place + each.part),
            place=place_named(each.place, file.data),
            cause=each.told[0],
            fix=each.told[1],
        )
        for each in found
    ]


def _read(raw: bytes, name: str, errors: list[Flaw]) -> TomlFile | None:
    """A broken line that holds just one value is passed over, so that the rest can be checked."""
    try:
        lines = text_of(raw, name).split("\n")
        for _ in range(_MOST_BROKEN_LINES):
            try:
                return from_text("\n".join(lines), name)
            except Unreadable as error:
                if errors[-1:] and (errors[-1].file, errors[-1].line) == (name, error.line):
                    break
                errors.append(Flaw(file=name, line=error.line, cause=error.cause, fix=error.fix))
                line = lines[error.line - 1] if error.line else ""
                pair = _PAIR.match(line)
                if not (pair and error.line) or any(line.count(a) != line.count(b) for a, b in ("[]", "{}")):
                    break
                lines[error.line - 1] = "" if "overwrite" in error.cause else f"{pair[0]} false"
    except BadFile as error:
        told = {(each.file, each.line) for each in errors}
        errors += [each for each in _flaws(error.file, error.faults) if (name, each.line) not in told]
    except BadInput as error:
        errors.append(Flaw(file=name, cause=error.cause.replace(name, "It", 1), fix=error.fix))
    return None
