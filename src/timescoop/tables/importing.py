"""An export becomes a new game, once every step of it has been read and the game has been seen to open."""

import time
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import asdict
from typing import Any

from pydantic import ValidationError
from pydantic_core import to_json, to_jsonable_python

from timescoop.engine.dice import MOST_DICE
from timescoop.engine.errors import BadInput, Refusal
from timescoop.engine.events import REFEREE, SPECTATOR, Event
from timescoop.engine.game import Game, Json, Result
from timescoop.engine.match import read_answers, shown_state
from timescoop.engine.names import quoted
from timescoop.engine.patches import patched
from timescoop.tables import chat, limits, naming, showing
from timescoop.tables.copying import Copy, reseeded, staged
from timescoop.tables.export_file import ANOTHER_COPY, ExportFile, FiledChat, FiledStep, read_export
from timescoop.tables.hall import Hall, installed_game
from timescoop.tables.history import counted
from timescoop.tables.position import GUEST, HUMAN, Position
from timescoop.tables.store import Record, Step
from timescoop.tables.table import Table

_MOST_SIDES = 1_000
# Applying this many changes to a position costs about as much as reading it.
_CHANGES_A_READING = 10


class _Unfit(Refusal):
    """What is wrong with a file, in words that are already fit to show."""


def import_game(hall: Hall, content: bytes, what: str = "The file") -> Table:
    """It always gets a new id, so no game is ever overwritten."""
    file = read_export(content, what)
    game = installed_game(file.game)
    record = Record("", game.id, file.request, file.setup, naming.cleaned(file.name or ""))
    story = _story(game, file)
    copy = Copy(record, file.known_to, reseeded(story) if file.known_to else story)
    with ExitStack() as scratch:
        try:
            made = scratch.enter_context(staged(hall, copy))
            _finish(made, file)
        except _Unfit as error:
            raise BadInput(f"{what} {error.cause}", f"{error.fix} {ANOTHER_COPY}".strip()) from error
        except Exception as error:
            raise BadInput(f"{what} is damaged: the game in it cannot be opened.", ANOTHER_COPY) from error
        return hall.adopt(made)


def _finish(made: Table, file: ExportFile) -> None:
    # Whoever opens a player's own copy is most likely that player, now at the host's screen.
    if file.known_to and made.sitter(file.known_to).player == GUEST:
        with made.current(), made.change():
            own = made.sitter(file.known_to).model_copy(update={"player": HUMAN})
            made.position.seats = {**made.position.seats, file.known_to: own}
    for seat in (*made.names, SPECTATOR):
        showing.status(made, seat).model_dump_json()
    chat.put_back(made.store, made.id, [_said(number, each) for number, each in enumerate(file.chat, 1)])


def _said(number: int, filed: FiledChat) -> chat.Said:
    """A player's copy does not say who spoke, or when."""
    return chat.Said(
        n=number,
        person=filed.person or f"{filed.seat}/{filed.name}",
        seat=filed.seat,
        name=chat.tidied(filed.name),
        text=chat.tidied(filed.text),
        at=time.time() if filed.at is None else filed.at,
    )


def _story(game: Game[Any], file: ExportFile) -> Iterator[tuple[Step, Json]]:
    start = game.start(file.setup)
    before: Json = {}
    size, work = 0, 0.0
    for number, filed in enumerate(file.steps):
        # A small file could otherwise ask for a huge position, again and again.
        work += (size + len(to_json(filed.patch))) * (1 + len(filed.patch) / _CHANGES_A_READING)
        if work > limits.IMPORT_UNPACKED_BYTES:
            raise _Unfit("unpacks to too much.", f"The limit is {limits.IMPORT_UNPACKED_BYTES:,} bytes in all.")
        try:
            position = patched(before, [list(change) for change in filed.patch])
            if (size := len(to_json(position))) > limits.POSITION_BYTES:
                raise _Unfit(f"has too large a position at step {number}.", f"The limit is {limits.POSITION_BYTES:,}.")
            step = _step(number, filed, before, Position.model_validate(position))
            if position["match"] is not before.get("match"):
                _check_match(game, start, position["match"])
        except _Unfit:
            raise
        except Exception as error:
            raise _Unfit(f"is damaged: step {number} cannot be read{_place(error)}.") from error
        yield step, position
        before = position


def _step(number: int, filed: FiledStep, before: Json, position: Position) -> Step:
    events = to_jsonable_python([asdict(event) for event in filed.events])
    earlier = [filed.back_to, *(each.to for each in (position.undo, position.proposal) if each)]
    faults = {
        "goes back to a step that is not before it": any(
            each is not None and not 0 <= each < number for each in (*earlier, *position.last.values())
        ),
        "does not fit its lines of the log": position.logged != counted(before.get("logged", {}), events),
        "has dice that cannot exist": not all(map(_can_be_thrown, filed.events)),
        "has no seed that can be used": abs(int(position.seed)) > limits.NUMBER,
        "has a move without a seat, or a seat without a move": (filed.seat is None) != (filed.move is None),
    }
    if fault := next((words for words, found in faults.items() if found), None):
        raise _Unfit(f"is damaged: step {number} {fault}.")
    chapter = None if position.progress == before.get("progress", "") else position.progress
    return Step(number, filed.back_to, chapter, position.logged, filed.seat, filed.move, events)


def _can_be_thrown(event: Event) -> bool:
    thrown = event.thrown
    if thrown is None:
        return True
    if thrown.marks and len(thrown.marks.faces) != thrown.sides:
        return False
    return 1 <= len(thrown.faces) <= MOST_DICE and all(
        1 <= face <= thrown.sides <= _MOST_SIDES for face in thrown.faces
    )


def _check_match(game: Game[Any], start: Any, match: Json) -> None:
    """Whatever replay and going back will read."""
    if match["pending"]:
        game.read_state(start, match["state"])
        read_answers(match["pending"])
    if match["verdict"]:
        Result(**match["verdict"])
    for _, move in match["waiting"]:
        game.read_move(move)
    int(match["decisions"])
    game.show(game.view(shown_state(game, start, match), REFEREE), REFEREE)


def _place(error: Exception) -> str:
    if not isinstance(error, ValidationError):
        return ""
    return f", at {quoted(' > '.join(str(part) for part in error.errors()[0]['loc'] if part != 0))}"
