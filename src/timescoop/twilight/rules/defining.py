"""The referee's own skills and tasks."""

from timescoop.engine.content import Fault, refusal_of, validate
from timescoop.engine.errors import BadInput
from timescoop.engine.events import Event
from timescoop.engine.names import listed, one_of
from timescoop.engine.requests import Rule
from timescoop.twilight import moves
from timescoop.twilight.additions import checked_additions
from timescoop.twilight.catalogue import Additions
from timescoop.twilight.library import book_with
from timescoop.twilight.skills import Entry
from timescoop.twilight.state import TABLE, State


def define(state: State, seat: str, move: moves.Define) -> Rule[None]:
    def blame(*faults: Fault) -> BadInput:
        return refusal_of(faults, "That", move.additions)

    added = checked_additions(state.book, validate(Additions, move.additions, "That"), blame)
    if added == Additions():
        raise BadInput("There is nothing to add.", "Give some skills or tasks.")
    was, state.own = state.own, state.own.joined(added)
    # A task may give the story away.
    for entries, seen_by in (
        ((*added.skills, *added.languages, *added.weapons), None),
        ((*added.tasks, *added.conditions), ()),
    ):
        if entries and state.own != was:
            yield Event(TABLE, f"The book gains {listed(each.name for each in entries)}.", seen_by=seen_by)


def forget(state: State, seat: str, move: moves.Forget) -> Rule[None]:
    entries: tuple[Entry, ...] = getattr(state.own, move.what)
    gone = one_of(move.name, (each.name for each in entries), "addition of that kind")
    own = state.own.model_copy(update={move.what: tuple(each for each in entries if each.name != gone)})

    def blame(*faults: Fault) -> BadInput:
        return BadInput(f"Another of your additions needs {gone}.", "Remove that first.")

    checked_additions(book_with(Additions()), own, blame, again=True)
    lost = set(state.book.assets.held) - set(book_with(own).assets.held)
    for each in state.characters.values():
        marks = each.marks + each.secret_marks
        if lost & {*each.sheet.skills, *marks.ticks, *(line.pool for line in (*each.ledger, *marks.owed))}:
            raise BadInput(f"{each.name} has a level, a tick or points in {gone}.", "It has to stay in the book.")
    state.own = own
    yield Event(
        TABLE, f"{gone} is taken out of the book.", seen_by=() if move.what in ("tasks", "conditions") else None
    )
