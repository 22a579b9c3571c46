"""Going back. The steps since stay in the store as an abandoned line, and the dice are never rewound."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import REFEREE, SPECTATOR, Event
from timescoop.engine.match import TABLE_RULE
from timescoop.tables.errors import reading_a_save
from timescoop.tables.position import ANYONE
from timescoop.tables.redrawing import redraw
from timescoop.tables.table import Draft, Table


def undo_point(table: Table, seat: str) -> int | None:
    """The step that a seat may return to without asking. The referee may take back anyone's move."""
    undo = table.position.undo
    if seat == REFEREE:
        return table.position.last.get(ANYONE)
    return undo.to if undo and undo.seat == seat else None


def undo(table: Table, seat: str, seq: int) -> None:
    with table.current():
        table.need_to_play(seat, seq)
        number = undo_point(table, seat)
        if number is None:
            cause = "There is no move of yours that can simply be taken back."
            fix = "A move stands once a die is rolled or a secret is shown, unless the others agree to go back."
            raise IllegalMove(TABLE_RULE, cause, fix)
        text = f"{table.names[seat]}: the last move is taken back."
        with table.change(seat) as draft, discreetly(table, seat, number, text, draft):
            go_back(table, number, draft)


@contextmanager
def discreetly(table: Table, seat: str, number: int, text: str, draft: Draft) -> Iterator[None]:
    """Round a return to a step, which `text` tells of. Changing something hidden leaves no more trace than it did."""
    quiet = table.history.length(SPECTATOR, number) == table.history.length(SPECTATOR, table.number)
    before, moved, first = quiet and _known_to_others(table, seat), set(draft.moved), len(draft.events)
    yield
    told = any(each.seen_by is None for each in draft.events)
    unseen = quiet and not told and before == _known_to_others(table, seat)
    draft.events.insert(first, Event(TABLE_RULE, text, {"kind": "undo"}, seen_by=(seat,) if unseen else None))
    if unseen:
        draft.moved = moved
    else:
        table.drop_proposal(draft)


def _known_to_others(table: Table, seat: str) -> object:
    others = [each for each in (*table.names, SPECTATOR) if each not in (seat, REFEREE)]
    return table.match.due(), [table.game.write_state(table.match.view(each)) for each in others]


def go_back(table: Table, number: int, draft: Draft) -> None:
    earlier, position, match = table.history.position(number), table.position, table.match
    if match.result:
        # The seed of a finished game is no secret.
        table.dice.seed = secrets.randbits(64)
    position.undo, position.last = earlier.undo, earlier.last
    position.flagged, position.conceded = earlier.flagged, earlier.conceded
    draft.back_to = number
    with reading_a_save():
        if earlier.partial:
            draft.events += redraw(match, table.start, earlier.match, replace(table.history, last=number))
        else:
            draft.events += match.restore(earlier.match)
    draft.moved |= set(table.names)
