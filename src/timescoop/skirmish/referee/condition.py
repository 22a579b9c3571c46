"""How a model is faring."""

from collections.abc import Iterator
from functools import partial

from timescoop.engine.names import plural
from timescoop.skirmish.referee.changes import Change, Lines, flag, number, said, subject_of
from timescoop.skirmish.state import Model, State


def changes(state: State, model: Model) -> Iterator[Change]:
    if model.playing:
        blanks = (
            number("hits", "Hits left", model.hits, 1, model.card.profile.hits),
            flag("prone", "Prone", model.prone),
        )
        yield subject_of(state, model).change("edit", "Edit", partial(_edit, id=model.id), *blanks)


def _edit(state: State, id: str, hits: int, prone: bool) -> Lines:
    was = state.models[id]
    model = state.edit(id, hits=hits, prone=prone)
    if hits != was.hits:
        yield said(f"{model.name} now has {plural(hits, 'Hit')} left.", model)
    if prone != was.prone:
        yield said(f"{model.name} is {'now' if prone else 'no longer'} prone.", model)
