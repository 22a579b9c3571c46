"""A whole state from a seat's view, with each secret drawn afresh."""

from random import Random

from timescoop.skirmish.abilities.infiltrators import PASSES_AS, suspects
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import search


def filled_in(view: State, random: Random) -> State:
    """What the view does know is kept."""
    state = view.copy()
    if state.secret is None and search.is_hidden(state):
        state.secret = random.choice(search.unsearched(state)).id
    for spy in view.models.values():
        if not spy.note(PASSES_AS) and (hosts := suspects(state, spy)):
            state.note(spy.id, PASSES_AS, random.choice(hosts).id)
    return state


def has_secrets(view: State) -> bool:
    """Whether two drawings could differ."""
    spies = (spy for spy in view.models.values() if not spy.note(PASSES_AS))
    return search.is_hidden(view) or any(suspects(view, spy) for spy in spies)
