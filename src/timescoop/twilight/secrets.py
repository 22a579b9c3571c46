"""The campaign without what players may not know. Only what is named here is passed on."""

from timescoop.campaign.state import copied
from timescoop.engine.events import REFEREE
from timescoop.twilight.catalogue import Additions
from timescoop.twilight.state import Marks, State


def view(state: State, seat: str) -> State:
    if seat == REFEREE:
        return state
    party = {each.id: copied(each) for each in state.party()}
    for each in party.values():
        each.secret_marks = Marks()
    return State(
        name=state.name,
        house=state.house,
        own=open_additions(state.own),
        evening=state.evening,
        lull=state.lull,
        players=state.players.copy(),
        characters=party,
        calls=state.calls.copy(),
        contest=state.contest,
        classes=state.classes.copy(),
    )


def open_additions(own: Additions) -> Additions:
    """A referee's own task may give the story away."""
    return Additions(skills=own.skills, languages=own.languages, weapons=own.weapons)


def filled_in(seen: State) -> State:
    """A playable campaign that the view could have come from. It has no strangers, so their rolls and classes go."""
    state = seen.copy()
    state.calls = {id: call for id, call in state.calls.items() if id in state.characters}
    state.classes = {id: each for id, each in state.classes.items() if id in state.characters}
    return state
