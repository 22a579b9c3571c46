"""Any moment of a game, and the shape of the whole, as one seat may see them. No rule is run."""

from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from timescoop.engine.events import REFEREE, SPECTATOR
from timescoop.engine.game import Game, Json
from timescoop.engine.match import saved_result, shown_state
from timescoop.engine.shown import Shown
from timescoop.tables import showing
from timescoop.tables.errors import reading_a_save
from timescoop.tables.history import History
from timescoop.tables.position import lines_for
from timescoop.tables.shapes import Line, Status
from timescoop.tables.store import Landmark
from timescoop.tables.table import Table


class Moment(Shown):
    """The game as it stood at the line `status.log`. Nothing can be played in it.

    `lines` led here from the moment at the line `previous`, and `next` is the line of the moment after.
    """

    status: Status
    chapter: str
    lines: list[Line]
    previous: int | None
    next: int | None


class Chapter(Shown):
    title: str
    line: int


class Stretch(Shown):
    """The lines from `first` to `last` of a log."""

    first: int
    last: int


class Outline(Shown):
    """A log of `length` lines, whose first moment is at the line `start`. No chapter is in an abandoned stretch."""

    start: int
    length: int
    chapters: list[Chapter]
    abandoned: list[Stretch]


def seek(table: Table, seat: str, line: int) -> Moment:
    """The last moment at or before a line of the seat's log. Once the game is over, it hides nothing on the table."""
    with table.current():
        history, now = table.history, showing.status(table, seat, options=False)
    number = history.moment(seat, line)
    position, game = history.position(number), table.game
    here = lines_for(seat, position.logged)
    with reading_a_save():
        match = position.match
        state = shown_state(game, table.start, match)
        result = saved_result(game, state, match)
        view = game.show(*_seen(table, state, seat, over=now.result is not None))
        due = [] if result else _due(game, state, match["pending"])
        seats = [
            each.model_copy(update={"conceded": each.id in position.conceded})
            for each in now.seats
            if each.id in (*game.seats(state), REFEREE)
        ]
        earlier = replace(history, last=number).step_at(seat, here - 1)
        lines = history.lines_of(seat, history.step(earlier + 1))
    status = now.model_copy(
        update={**_AT_REST, "view": view, "result": result, "seats": seats, "log": here, "due": due}
    )
    return Moment(
        status=status,
        chapter=position.progress,
        lines=lines,
        previous=here - len(lines) if earlier >= 0 else None,
        next=history.length(seat, number + 1) if number < history.last else None,
    )


# No move answers to a `seq` of -1.
_AT_REST: dict[str, object] = {
    "seq": -1,
    "decision": None,
    "interjections": [],
    "can_undo": False,
    "can_rewind": False,
    "proposal": None,
    "rolling": None,
}


def explain(table: Table, seat: str, line: int, query: Json) -> BaseModel:
    """Answer a page's question about a moment, such as what a piece was like then."""
    with table.current():
        history, over = table.history, table.match.result is not None
    position = history.position(history.moment(seat, line))
    with reading_a_save():
        view, seat = _seen(table, shown_state(table.game, table.start, position.match), seat, over=over)
    return table.game.explain(view, seat, query)


def _due(game: Game[Any], state: Any, pending: Json | None) -> list[str]:
    if pending:
        return [pending["typist"]] if pending["typist"] else pending["seen_by"] or []
    return [seat for seat in game.seats(state) if game.decision(game.view(state, seat), seat)]


def _seen(table: Table, state: Any, seat: str, *, over: bool) -> tuple[Any, str]:
    """A view, and the seat to show it to. One that joined later was a spectator until then."""
    seat = seat if seat == REFEREE or seat in table.game.seats(state) else SPECTATOR
    return table.game.view(state, REFEREE if over else seat), seat


def outline(table: Table, seat: str) -> Outline:
    with table.current():
        history = table.history
    with reading_a_save():
        landmarks = history.store.landmarks(history.id, history.last)
    abandoned = _abandoned(history, seat, landmarks)
    titles: dict[int, str] = {}
    title = ""
    # A step that goes back may land in another chapter than it left, and yet in the one that was last open.
    for landmark in landmarks:
        title = title if landmark.chapter is None else landmark.chapter
        line = lines_for(seat, landmark.logged)
        if not any(each.first <= line <= each.last for each in abandoned):
            titles[line] = title
    chapters: list[Chapter] = []
    for line, title in titles.items():
        if title and not (chapters and chapters[-1].title == title):
            chapters.append(Chapter(title=title, line=line))
    start, length = history.length(seat, 0), history.length(seat, history.last)
    return Outline(start=start, length=length, chapters=chapters, abandoned=abandoned)


def _abandoned(history: History, seat: str, landmarks: list[Landmark]) -> list[Stretch]:
    """Back from the end, since play may return into a line that was abandoned before."""
    found: list[Stretch] = []
    kept = history.length(seat, history.last)
    turns = [(each.number, each.back_to) for each in landmarks if each.back_to is not None]
    for number, back_to in reversed(turns):
        last = history.length(seat, number - 1)
        # A step that wrote nothing in the seat's log is one that it does not know of.
        if last < kept and last < history.length(seat, number):
            kept = history.length(seat, back_to)
            if kept < last:
                found.append(Stretch(first=kept + 1, last=last))
    return found[::-1]
