"""Every form that a referee may fill in, and carrying one out."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from timescoop.engine.errors import BadInput
from timescoop.engine.events import Event
from timescoop.engine.forms import Form, filled
from timescoop.engine.game import Json
from timescoop.skirmish.referee import condition, whereabouts
from timescoop.skirmish.referee.changes import Change
from timescoop.skirmish.state import State


def forms(view: State, content: Sequence[Path]) -> list[Form]:
    return [change.form for change in _changes(view, content)]


def amend(state: State, id: str, values: Json, content: Sequence[Path]) -> list[Event]:
    change = next((each for each in _changes(state, content) if each.form.id == id), None)
    if change is None:
        raise BadInput("That cannot be changed now.", "Choose one of the forms on offer.")
    form, given = filled([change.form], id, values)
    events = list(change.make(state, **{blank.name: blank.value for blank in form.blanks} | given))
    if not events:
        raise BadInput("That would change nothing.", "Give a value that differs from the present one.")
    return events


def _changes(state: State, content: Sequence[Path]) -> Iterator[Change]:
    for model in state.models.values():
        yield from whereabouts.changes(state, model)
        yield from condition.changes(state, model)
