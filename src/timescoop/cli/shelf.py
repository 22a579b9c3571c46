"""Saved games as the command line finds them and words them."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager

from timescoop.cli.files import is_missing
from timescoop.cli.output import print_json, print_table
from timescoop.cli.shared import Places
from timescoop.engine.errors import BadInput
from timescoop.engine.events import SPECTATOR
from timescoop.engine.names import key, plural, printable, quoted, suggestion
from timescoop.tables.database import FILE_NAME, data_folder
from timescoop.tables.hall import Hall
from timescoop.tables.shapes import Listed
from timescoop.tables.store import Store

_SEE_LIST = "'timescoop games list' shows the games."


@contextmanager
def opened(given: Places, *, make: bool = False) -> Iterator[Hall]:
    """Only looking for games makes no store, so a mistyped folder is not left behind."""
    folder = data_folder(given.data)
    with closing(Store(folder if make or not is_missing(folder / FILE_NAME) else None)) as store:
        yield Hall(store, given.content)


def found(hall: Hall, wanted: str, *, deleted: bool = False) -> Listed:
    """The one game that has this id, or else this name or an id that starts so."""
    here = hall.listed(deleted=deleted)
    matches = _matching(here, wanted)
    if len(matches) == 1:
        return matches[0]
    if matches:
        some = ", ".join(map(called, matches[:5]))
        raise BadInput(f"{quoted(wanted)} could be any of {len(matches)} games: {some}.", "Give the id of one.")
    if elsewhere := _matching(hall.listed(deleted=not deleted), wanted):
        if deleted:
            raise BadInput(
                f"{called(elsewhere[0])} has not been deleted.", "Add --deleted to 'list' for those that are."
            )
        fix = f"'timescoop games restore {elsewhere[0].id}' brings it back."
        raise BadInput(f"{called(elsewhere[0])} has been deleted.", fix)
    near = suggestion(wanted, [word for each in here for word in (each.id, each.name or each.title)])
    fix = near if near.startswith("Did you mean") else _SEE_LIST
    raise BadInput(f"There is no {'deleted ' * deleted}game {quoted(wanted)}.", fix)


def called(game: Listed) -> str:
    return f"'{game.name or game.title}' ({game.id})"


def report(game: Listed, as_json: bool, words: str) -> None:
    """`words` has a place for the game, and may have a second for its id."""
    if as_json:
        print_json(game.model_dump(mode="json"))
    else:
        print(printable(words.format(called(game), game.id)))


def what_it_holds(game: Listed, known_to: str | None) -> str:
    if known_to == SPECTATOR:
        return "It holds no secret and no seed, so it is safe to send to an opponent. For a backup, add --whole."
    if known_to:
        return f"It holds what the seat {quoted(known_to)} knows, but no other secret and no seed."
    if game.result:
        return "The game is over, so the file holds all of it."
    return "It holds every secret and the dice to come. Keep it from the players until the game is over."


def print_games(hall: Hall, deleted: bool) -> None:
    games = hall.listed(deleted=deleted)
    if games:
        rows = ([printable(cell) for cell in _row(game)] for game in games)
        print_table(("Id", "Name", "Players", "State", "Deleted" if deleted else "Last played"), rows)
    else:
        print("No game has been deleted." if deleted else "There are no saved games. 'timescoop serve' starts one.")
    for game in games:
        if game.problem:
            print(printable(f"{game.id}: {game.problem}"))
    if not deleted and (count := len(hall.listed(deleted=True))):
        print(f"--deleted lists {plural(count, 'deleted game')}.")


def _row(game: Listed) -> tuple[str, ...]:
    names = {seat.id: seat.name for seat in game.seats}
    state = "Cannot be opened" if game.problem else game.progress
    if game.result:
        state = f"Won by {names.get(game.result.winner, game.result.winner)}" if game.result.winner else "Drawn"
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(game.deleted or game.updated))
    return game.id, game.name or game.title, ", ".join(f"{seat.id}: {seat.player}" for seat in game.seats), state, when


def _matching(games: list[Listed], wanted: str) -> list[Listed]:
    id = wanted.strip().lower()
    exact = [game for game in games if game.id == id]
    named = [game for game in games if wanted == game.name or key(wanted) == key(game.name or game.title) != ""]
    return exact or named + [game for game in games if id and game.id.startswith(id) and game not in named]
