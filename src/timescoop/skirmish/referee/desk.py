"""Every form that a referee may fill in, and carrying one out."""

from collections.abc import Callable, Iterator
from dataclasses import fields
from typing import TypeAlias

from timescoop.engine.content_files import Sources
from timescoop.engine.errors import BadInput
from timescoop.engine.events import Event
from timescoop.engine.forms import Form, filled
from timescoop.engine.game import Json
from timescoop.skirmish.catalogue.library import Library, library
from timescoop.skirmish.position.frames import Deploying, Placing, Step
from timescoop.skirmish.position.state import State
from timescoop.skirmish.referee import (
    company,
    condition,
    dangers,
    forces,
    landscaping,
    markers,
    profiles,
    recruits,
    sequence,
    structures,
    things,
    upkeep,
    whereabouts,
)
from timescoop.skirmish.referee.changes import Change, Lines
from timescoop.skirmish.rules import arrivals, deployment, placing

Changes: TypeAlias = Callable[[State, Sources], Iterator[Change]]


def forms(view: State, content: Sources, changes: Changes | None = None) -> list[Form]:
    """The forms of one group come together."""
    every = [change.form for change in (changes or _changes)(view, content)]
    groups = list(dict.fromkeys((*map(view.side_name, view.sides), *(form.group for form in every))))
    return sorted(every, key=lambda form: groups.index(form.group))


def amend(state: State, id: str, values: Json, content: Sources, changes: Changes | None = None) -> list[Event]:
    """It is made on a copy, so that a refusal changes nothing."""
    change = next((each for each in (changes or _changes)(state, content) if each.form.id == id), None)
    if change is None:
        raise BadInput("That is not there to be changed now.", "If a move is half made, finish it or take it back.")
    form, given = filled([change.form], id, values)
    after = state.copy()
    events = list(change.make(after, **{blank.name: blank.value for blank in form.blanks} | given))
    if not events:
        raise BadInput("That would change nothing.", "Give a value that differs from the present one.")
    events += [*upkeep.tie_up(state, after), *_leave_room(after)]
    for field in fields(State):
        setattr(state, field.name, getattr(after, field.name))
    return events


def _changes(state: State, content: Sources) -> Iterator[Change]:
    if state.result:
        return
    for model in state.models.values():
        for kind in (whereabouts, condition, profiles, company):
            yield from kind.changes(state, model)
    for part in (sequence, forces, things, markers, dangers):
        yield from part.changes(state)
    yield from structures.doors(state)
    yield from landscaping.changes(state)
    yield from structures.damage(state)
    # These come last, since only they need the user's files to be read.
    stock = _stock(content)
    yield from recruits.changes(state, stock)
    yield from profiles.gifts(state, stock)
    yield from company.captures(state)
    yield from things.additions(state, stock)
    yield from dangers.additions(state, stock)
    yield from landscaping.additions(state)
    yield from structures.additions(state)


def profile_changes(state: State, content: Sources) -> Iterator[Change]:
    """Those that need no table."""
    for model in state.models.values():
        yield from profiles.changes(state, model)
    yield from profiles.gifts(state, _stock(content))


def _stock(content: Sources) -> Library:
    """A game in progress needs no files, so one that has since been spoilt only narrows the choice."""
    try:
        return library(content)
    except BadInput:
        return library()


def _leave_room(state: State) -> Lines:
    """Refuse what would leave no way to set out whatever has yet to be."""
    yield from upkeep.follow(arrivals.turn_back(state))
    if not state.turn and state.contacts:
        raise BadInput("Nobody may be in melee before the battle begins.", "Leave a gap between the enemies' bases.")
    trial = state.copy()
    for frame in dict.fromkeys(reversed(state.stack)):
        if isinstance(frame, Placing) and frame.token != "model" and not len(placing.legal_spots(state, frame)):
            raise BadInput(f"There would be nowhere to place {placing.noun(state, frame)}.", "Leave it some room.")
        if isinstance(frame, Deploying) or (isinstance(frame, Step) and frame.step == "arrive"):
            try:
                deployment.set_out(trial, frame.side, 0)
            except BadInput as refusal:
                raise BadInput(refusal.cause, "Leave it room to deploy.") from None
