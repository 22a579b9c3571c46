"""A campaign's players, and their seats."""

from collections.abc import Generator
from typing import Any

from timescoop.campaign.moves import Seat
from timescoop.campaign.state import Campaign, Player
from timescoop.engine.content import Content
from timescoop.engine.errors import BadInput
from timescoop.engine.events import Event
from timescoop.engine.fields import Line, Name
from timescoop.engine.names import find, key
from timescoop.engine.shown import Shown

MOST_PLAYERS = 12


class Member(Content):
    """One of the party. With no `player`, the referee runs them."""

    character: Name
    player: Line = ""


class PlayerView(Shown):
    """`id` is the seat. The referee plays for one who is `away`."""

    id: str
    name: str
    away: bool


def player_views(state: Campaign[Any]) -> list[PlayerView]:
    return [PlayerView(id=id, name=each.name, away=each.away) for id, each in state.players.items()]


def seat_named(state: Campaign[Any], name: str) -> str:
    by_name = {each.name: id for id, each in state.players.items()}
    return find(name, by_name | {id: id for id in state.players}, "player")


def seat_for(state: Campaign[Any], name: str) -> str:
    """The seat of the player with this name, which is a new one if there is none."""
    for id, player in state.players.items():
        # A name with no letter or digit has no key to go by.
        if (key(player.name) or player.name) == (key(name) or name):
            return id
    return _new_seat(state, name)


def _new_seat(state: Campaign[Any], name: str) -> str:
    if len(state.players) >= MOST_PLAYERS:
        fix = "Rename one who has left, and make a new link."
        raise BadInput(f"A campaign has at most {MOST_PLAYERS} players.", fix)
    id = f"player-{len(state.players) + 1}"
    state.players[id] = Player(name)
    return id


def take_seat(state: Campaign[Any], move: Seat, rule: str) -> Generator[Event, None, str]:
    """Add or change a player, and give their seat. The move's `character` is left to the game."""
    id = seat_named(state, move.id) if move.id else _new_seat(state, move.name)
    was, state.players[id] = state.players[id], Player(move.name, move.away)
    if not move.id:
        yield Event(rule, f"{move.name} joins the campaign.", {"kind": "seat"})
    if was.name != move.name:
        yield Event(rule, f"{was.name} is now called {move.name}.", {"kind": "seat"})
    if was.away != move.away:
        where = "away, so the referee stands in" if move.away else "back"
        yield Event(rule, f"{move.name} is {where}.", {"kind": "seat"})
    return id
