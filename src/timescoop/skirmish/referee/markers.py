"""Markers. Whatever the table is told of them is the same whichever one hides the prize."""

from collections.abc import Iterator
from functools import partial

from timescoop.engine.blanks import pick
from timescoop.engine.errors import BadInput
from timescoop.engine.events import REFEREE, Event
from timescoop.engine.match import TABLE_RULE
from timescoop.engine.names import capital
from timescoop.engine.records import replace
from timescoop.skirmish.board.measure import Point, squared
from timescoop.skirmish.legal.options import name_of, where
from timescoop.skirmish.position.frames import Step
from timescoop.skirmish.position.state import State
from timescoop.skirmish.position.things import TOKEN_RADIUS, Marker
from timescoop.skirmish.referee import upkeep
from timescoop.skirmish.referee.changes import ADD, Change, Lines, Subject, need_ground, said, sides, spot
from timescoop.skirmish.rules import placing, search

MOST_MARKERS = 24
_GROUP = "Markers"


def changes(state: State) -> Iterator[Change]:
    hunt, hidden = state.battle.scenario.search, search.is_hidden(state)
    for id, marker in state.markers.items():
        it = Subject(_GROUP, _title(marker), id, id)
        yield it.change("move-marker", "Move", partial(_move, id=id), spot("to", "Place", marker.at))
        if hidden and marker.kind == "search":
            yield it.change("reveal-marker", "Reveal", partial(_reveal, id=id))
        yield it.change("remove-marker", "Remove", partial(_remove, id=id))
    if hunt and hidden:
        # The blank starts empty for everyone, since "no change" would tell a guesser that the guess was right.
        choices = {each.id: _title(each) for each in search.unsearched(state)}
        if state.secret in choices:
            choices[state.secret] += " (now)"
        it = Subject(_GROUP, f"Where the {hunt.hides.name} is")
        yield it.change("hide", "Change in secret", _hide, pick("marker", "It is under", choices))
    if len(state.markers) < MOST_MARKERS:
        if hidden or Step("hide") in state.stack:
            yield Subject(ADD, "A marker").change("add-marker", "Add", _add, spot("to", "Place"))
        if state.turn:
            blanks = pick("side", "To be reached by", sides(state)), spot("to", "Place")
            yield Subject(ADD, "An Achilles' Heel").change("add-heel", "Add", _add_heel, *blanks)


def _title(marker: Marker) -> str:
    return f"{capital(name_of(marker))} at {where(marker.at)}"


def _put(state: State, marker: Marker) -> Point:
    need_ground(state, marker.at)
    for other in state.markers.values():
        if other.id != marker.id and squared(other.at, marker.at) < (2 * TOKEN_RADIUS) ** 2:
            raise BadInput(f"It would overlap {name_of(other)}.", "Choose a free spot.")
    state.markers[marker.id] = marker
    return marker.at


def _move(state: State, id: str, to: list[int]) -> Lines:
    was = state.markers[id]
    if to != list(was.at):
        at = _put(state, replace(was, at=(to[0], to[1])))
        yield said(f"{capital(name_of(was))} is moved to {where(at)}.")


def _add(state: State, to: list[int]) -> Lines:
    marker = Marker(placing.next_id("marker", state.markers), "search", (to[0], to[1]), state.contenders()[0])
    at = _put(state, marker)
    yield said(f"{capital(name_of(marker))} is added, at {where(at)}.")


def _add_heel(state: State, side: str, to: list[int]) -> Lines:
    at = _put(state, Marker(placing.next_id("heel", state.markers), "heel", (to[0], to[1]), side))
    yield said(f"An Achilles' Heel is added at {where(at)}, for {state.side_name(side)} to reach.")


def _reveal(state: State, id: str) -> Lines:
    marker = state.markers[id]
    yield said(f"{_title(marker)} is turned over.")
    # A player's view cannot say what would be found.
    if state.secret:
        yield from upkeep.follow(search.reveal(state, marker, "It is", "It is"))


def _remove(state: State, id: str) -> Lines:
    marker = state.markers.pop(id)
    rest = search.unsearched(state)
    if marker.kind == "heel":
        yield said(f"{_title(marker)} is removed.")
        return
    if not rest:
        raise BadInput("That is the last marker, and one has to hide the prize.", "Reveal it, or add another first.")
    yield said(f"{_title(marker)} is removed unseen. The prize is under one of the rest.")
    if state.secret == id:
        yield from _hide(state, min(rest, key=lambda each: squared(each.at, marker.at)).id)


def _hide(state: State, marker: str) -> Lines:
    state.secret = marker
    yield Event(TABLE_RULE, f"The prize is now under {name_of(state.markers[marker])}.", seen_by=(REFEREE,))
