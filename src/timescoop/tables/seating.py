"""Who holds each seat, and how they like to play."""

from collections.abc import Mapping
from typing import Any

from timescoop.engine.errors import BadInput
from timescoop.engine.events import REFEREE
from timescoop.engine.game import Game, When
from timescoop.engine.names import find, quoted
from timescoop.tables import links
from timescoop.tables.position import NOBODY, PEOPLE, RealDice, Sitter
from timescoop.tables.table import Table

_DICE = {
    "none": "the computer rolls the dice",
    "own": "real dice will be typed in",
    "all": "real dice will be typed in, for others too",
}


def first_seats(game: Game[Any], seats: Mapping[str, str], players: Mapping[str, str]) -> dict[str, Sitter]:
    """Every seat of the game needs a player. The referee's is optional."""
    given = dict(_read(game, seats, seat, player) for seat, player in players.items())
    if empty := next((id for id in seats if id not in given), None):
        kinds = ", ".join((*PEOPLE, *game.bots))
        raise BadInput(f"Nobody has the seat {quoted(empty)}.", f"Give it to one of: {kinds}.")
    return {id: Sitter(player=given[id]) for id in (*seats, REFEREE) if id in given}


def hand_over(table: Table, seat: str, player: str) -> None:
    """Give a seat to a person or a bot. A referee may be added, and sent away by giving that seat to NOBODY."""
    with table.current():
        if (seat, player) == (REFEREE, NOBODY):
            _send_referee_away(table)
            return
        seat, player = _read(table.game, table.names, seat, player)
        was = table.sitter(seat).player if seat in table.names else None
        if was == player:
            return
        with table.change() as draft:
            _set(table, seat, player=player)
            name = table.names[seat]
            if was is None:
                draft.note("A referee joins the table, and sees everything.", "seat")
            elif (was in PEOPLE) != (player in PEOPLE):
                table.drop_proposal(draft)
                draft.moved.add(seat)
                draft.note(f"{name}: {'a person' if player in PEOPLE else 'the computer'} takes over.", "seat")


def _send_referee_away(table: Table) -> None:
    if REFEREE in table.game.seats(table.match.state):
        raise BadInput("This game cannot be played without its referee.", "Give that seat to another person.")
    if REFEREE in table.names:
        # First, so that no failure leaves the secrets open to one who has gone.
        links.cancel(table.store, table.id, REFEREE)
        with table.change() as draft:
            _set(table, REFEREE, player=NOBODY, dice="none")
            table.drop_proposal(draft)
            draft.note("The referee leaves the table.", "seat")


def set_asks(table: Table, seat: str, asks: Mapping[str, When]) -> None:
    with table.current():
        table.need_to_play(seat)
        wanted = {**table.sitter(seat).asks, **{table.topic(name): when for name, when in asks.items()}}
        if wanted != table.sitter(seat).asks:
            with table.change():
                _set(table, seat, asks=wanted)


def set_dice(table: Table, seat: str, dice: RealDice) -> None:
    with table.current():
        table.need_to_play(seat)
        if dice != table.sitter(seat).dice:
            with table.change() as draft:
                _set(table, seat, dice=dice)
                draft.note(f"{table.names[seat]}: {_DICE[dice]}.", "seat")


def _set(table: Table, seat: str, **changes: object) -> None:
    table.position.seats = {**table.position.seats, seat: table.sitter(seat).model_copy(update=changes)}


def _read(game: Game[Any], seats: Mapping[str, str], seat: str, player: str) -> tuple[str, str]:
    seat = find(seat, {id: id for id in (*seats, REFEREE)}, "seat")
    player = find(player, {kind: kind for kind in (*PEOPLE, *game.bots)}, "player")
    if seat == REFEREE and player not in PEOPLE:
        raise BadInput("The computer cannot be the referee.", "Give that seat to a person.")
    return seat, player
