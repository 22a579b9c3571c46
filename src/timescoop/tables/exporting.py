"""A game as one JSON file, with a step on each line."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from timescoop.engine.events import REFEREE
from timescoop.engine.game import Json
from timescoop.engine.names import slug
from timescoop.engine.patches import diff
from timescoop.tables import chat
from timescoop.tables.copying import Copy, copy_of
from timescoop.tables.errors import reading_a_save
from timescoop.tables.hall import Hall
from timescoop.tables.store import Step

FORMAT = "timescoop-game"
# Each entry takes a file's JSON up one format version. Once released, an entry is never edited.
UPGRADES: tuple[Callable[[Json], Json], ...] = ()
_MOST_LETTERS_IN_FILE_NAME = 50


@dataclass(frozen=True, slots=True)
class Export:
    """It holds what the seat `known_to` knows, or everything if that is None."""

    content: bytes
    known_to: str | None
    file_name: str


def version() -> int:
    return len(UPGRADES) + 1


def export(hall: Hall, id: str, seat: str) -> Export:
    """The referee's needs no rules, so a game that is not installed can still be backed up."""
    store = hall.store
    with reading_a_save():
        if seat == REFEREE:
            copy = Copy(store.record(id), None, store.story(id, store.head(id)[0]))
        else:
            copy = copy_of(hall.table(id), seat)
        record, whole = copy.record, copy.known_to is None
        head = {"format": FORMAT, "version": version(), "game": record.game, "name": record.name}
        head |= {"known_to": copy.known_to, "request": record.request, "setup": record.setup}
        kept = {"seat", "name", "text", *(("person", "at") if whole else ())}
        said = (each.model_dump(include=kept) for each in chat.since(store, id, 0))
        parts = [f"{_text(name)}:{_text(value)}" for name, value in head.items()]
        parts += [f'"steps":{_rows(_steps(copy.story))}', f'"chat":{_rows(said)}']
    listed = hall.listing(id)
    stem = slug(listed.name or listed.title)[:_MOST_LETTERS_IN_FILE_NAME].strip("-") or "game"
    kind = "-backup" if whole and not listed.result else ""
    return Export(("{\n" + ",\n".join(parts) + "\n}\n").encode(), copy.known_to, f"{stem}{kind}.timescoop.json")


def _steps(story: Iterable[tuple[Step, Json]]) -> Iterator[Json]:
    before: Json = {}
    for step, position in story:
        events = [_given(event) for event in step.events]
        played = _given({"back_to": step.back_to, "seat": step.seat, "move": step.move})
        yield {**played, "events": events, "patch": diff(before, position)}
        before = position


def _given(fields: Json) -> Json:
    return {name: value for name, value in fields.items() if value is not None and value is not False}


def _rows(rows: Iterable[Json]) -> str:
    return "[\n" + ",\n".join(map(_text, rows)) + "\n]"


def _text(value: object) -> str:
    """All ASCII, so that no editor or mail program can spoil it by changing its encoding."""
    return json.dumps(value, separators=(",", ":"))
