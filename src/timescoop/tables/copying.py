"""New games made from old ones. Each is built and tried in a scratch store, and only then added to the real one."""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace

from timescoop.engine.errors import BadInput
from timescoop.engine.events import REFEREE, SPECTATOR
from timescoop.engine.game import Json
from timescoop.engine.names import find
from timescoop.tables import showing
from timescoop.tables.errors import NotAllowed, reading_a_save
from timescoop.tables.hall import Hall, new_id
from timescoop.tables.hiding import Hider
from timescoop.tables.limits import GAME_NAME_LETTERS
from timescoop.tables.naming import shortened
from timescoop.tables.store import Record, Step, Store
from timescoop.tables.table import Table


@dataclass(frozen=True, slots=True)
class Copy:
    """A game as far as one seat knows it, or whole if `known_to` is None. Its `story` can be read once."""

    record: Record
    known_to: str | None
    story: Iterable[tuple[Step, Json]]


def copy_of(table: Table, seat: str, last: int | None = None) -> Copy:
    """Nothing is hidden from the referee, or once the game is over."""
    with table.current():
        record, whole = table.record, seat == REFEREE or table.match.result
        story = table.store.story(table.id, table.number if last is None else last)
    if whole:
        return Copy(record, None, story)
    record = replace(record, setup=table.game.view_setup(record.setup, seat))
    return Copy(record, seat, Hider(table.game, table.start, seat).story(story))


def onlooker(table: Table, seat: str) -> str:
    """A seat whose view the host may ask for. Nobody sees the computer's, or that of a referee who is not there."""
    with table.current():
        seat = find(seat, {id: id for id in (*table.names, SPECTATOR)}, "seat")
        if not table.sitter(seat).is_person and not table.match.result:
            raise NotAllowed("The computer is playing that seat, and keeps its secrets.", "Name a person's seat.")
    return seat


@contextmanager
def staged(hall: Hall, copy: Copy) -> Iterator[Table]:
    """The copy as a table in a scratch store. `Hall.adopt` makes it real."""
    with closing(Store(None)) as scratch:
        record = replace(copy.record, id=new_id())
        scratch.create(record, copy.story, {})
        yield Hall(scratch, hall.content).table(record.id)


def reseeded(story: Iterable[tuple[Step, Json]]) -> Iterator[tuple[Step, Json]]:
    """All through, or the copy's past would give away the dice to come in the original."""
    seed = str(secrets.randbits(64))
    return ((step, {**position, "seed": seed}) for step, position in story)


def branch(hall: Hall, table: Table, seat: str, line: int) -> Table:
    """A new game that plays on from a line of the seat's log, with the players that the table has now."""
    seat = onlooker(table, seat)
    with table.current():
        history, sitters, name = table.history, table.position.seats, table.record.name or table.summary().title
    number = history.moment(seat, line)
    progress = history.position(number).progress
    mark = f" (branch at {shortened(progress, 30)})" if progress else " (branch)"
    copy = copy_of(table, seat, number)
    record = replace(copy.record, name=shortened(name.partition(" (branch")[0], GAME_NAME_LETTERS - len(mark)) + mark)
    with reading_a_save(), staged(hall, Copy(record, copy.known_to, reseeded(copy.story))) as made:
        with made.current(), made.change() as draft:
            position = made.position
            position.seats, position.proposal, position.undo = {**position.seats, **sitters}, None, None
            draft.note(f"This game branches here from “{name}”, with fresh dice.")
        if not made.match.result:
            showing.status(made, seat, options=False)
            return hall.adopt(made)
    raise BadInput("The game is over at that point, so there is nothing to play on.", "Pick an earlier line.")
