"""Advisors: tables of one seat, each of which keeps track of one player's real game, and is found by their name."""

import json
import threading
from contextlib import suppress

from timescoop.engine import game as games
from timescoop.engine.errors import BadInput
from timescoop.engine.names import key
from timescoop.tables import limits, naming, seating
from timescoop.tables.errors import Full
from timescoop.tables.hall import Hall
from timescoop.tables.table import Table

# Two taps on one button must not make two.
_opening = threading.Lock()


def players(hall: Hall, name: str) -> dict[str, str]:
    """Each player's name, with the id of their advisor. The one used last comes first."""
    game = games.load(name)
    if not game.advises:
        raise BadInput(f"{game.title} has no advisor.", "Start a game of it instead.")
    query = "SELECT id, request FROM games WHERE game = ? AND deleted IS NULL ORDER BY updated DESC"
    found: dict[str, tuple[str, str]] = {}
    for id, request in hall.store.read(query, game.id):
        # One damaged game must not shut out everybody.
        with suppress(ValueError, TypeError, AttributeError):
            if player := json.loads(request).get("advisor"):
                found.setdefault(key(player), (player, id))
    return dict(found.values())


def take_up(hall: Hall, name: str, player: str, sitter: str, *, new: bool = False) -> tuple[Table, str]:
    """A player's advisor and its seat. A new one asks for real dice, and may not take another's name."""
    player = naming.cleaned(player[: limits.NAME_LETTERS + 1]) or ""
    if not key(player) or len(player) > limits.NAME_LETTERS:
        raise BadInput("That is no use as a name.", f"Give from 1 to {limits.NAME_LETTERS} letters or digits.")
    with _opening:
        known = {key(each): id for each, id in players(hall, name).items()}
        if id := known.get(key(player)):
            if new:
                fix = "If that is you, tap the name. If not, add something to tell you apart."
                raise BadInput(f"Someone called {player} has an advisor here already.", fix)
            table = hall.table(id)
            return table, next(iter(table.names))
        if len(known) >= limits.ADVISORS:
            cause = f"{limits.ADVISORS} players have an advisor here already, which is the limit."
            raise Full(cause, "Pick your name from the list, or ask the host to delete one.")
        game, request = games.load(name), {"advisor": player}
        (seat,) = game.seats(game.start(game.prepare(request, hall.content)))
        table = hall.create(name, request, {seat: sitter})
        seating.set_dice(table, seat, "own")
        return table, seat
