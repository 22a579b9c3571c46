"""`timescoop games`. Every command is safe to run while a server is using the same store."""

from pathlib import Path
from typing import Annotated

import typer

from timescoop.cli import completing
from timescoop.cli.files import STREAM, destination, read_file, write_file
from timescoop.cli.output import print_json
from timescoop.cli.shared import AsJson, Content, Data, examples, from_home, help_if_bare, places
from timescoop.engine.errors import BadInput
from timescoop.engine.names import printable

app = typer.Typer()
Id = Annotated[
    str,
    typer.Argument(
        metavar="ID", help="The game's id, the start of it, or its name.", autocompletion=completing.saved_games
    ),
]


@app.callback(
    invoke_without_command=True,
    epilog=examples("games list", "games export 3fa9 friday.json", "games import friday.json"),
)
def games(context: typer.Context, data: Data = None, content: Content = None) -> None:
    """List, rename, delete, export and import saved games."""
    places(context, data, content)
    help_if_bare(context)


@app.command("list", epilog=examples("games list", "games list --deleted --json"))
def list_games(
    context: typer.Context,
    deleted: Annotated[bool, typer.Option("--deleted", help="List the deleted games instead.")] = False,
    as_json: AsJson = False,
    data: Data = None,
    content: Content = None,
) -> None:
    """List the saved games, the last played first."""
    from timescoop.cli import shelf

    with shelf.opened(places(context, data, content)) as hall:
        if as_json:
            print_json([each.model_dump(mode="json") for each in hall.listed(deleted=deleted)])
        else:
            shelf.print_games(hall, deleted)


@app.command(epilog=examples("games export 3fa9 to-send.json", "games export 3fa9 backup.json --whole"))
def export(
    context: typer.Context,
    id: Id,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file, a folder, or - for standard output.")],
    whole: Annotated[bool, typer.Option("--whole", help="A backup, with every secret and the seed.")] = False,
    seat: Annotated[str | None, typer.Option("--seat", metavar="SEAT", help="Add what this seat knows.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
    as_json: AsJson = False,
    data: Data = None,
    content: Content = None,
) -> None:
    """Write a game to one JSON file.

    A running game is written without its secrets and its seed, so it is safe to send to an opponent. A finished one
    is written whole.
    """
    from timescoop.cli import shelf
    from timescoop.engine.events import REFEREE, SPECTATOR
    from timescoop.tables import copying, exporting

    if whole and seat:
        raise BadInput("--whole already holds what every seat knows.", "Give either --whole or --seat.")
    with shelf.opened(places(context, data, content)) as hall:
        game = shelf.found(hall, id)
        eyes = copying.onlooker(hall.table(game.id), seat) if seat else REFEREE if whole else SPECTATOR
        made = exporting.export(hall, game.id, eyes)
        file = destination(hall.store.folder, from_home(file), made.file_name)
    write_file(file, made.content, replace=force, private=made.known_to != SPECTATOR and not game.result)
    if file == STREAM:
        return
    if as_json:
        print_json({"id": game.id, "file": str(file), "bytes": len(made.content), "known_to": made.known_to})
    else:
        print(printable(f"Wrote {shelf.called(game)} to {file}."))
        print(printable(shelf.what_it_holds(game, made.known_to)))


@app.command("import", epilog=examples("games import friday.json"))
def import_game(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="An export, or - for standard input.")],
    as_json: AsJson = False,
    data: Data = None,
    content: Content = None,
) -> None:
    """Add an exported game as a new one. No game is overwritten."""
    from timescoop.cli import shelf
    from timescoop.tables import importing, limits

    given = read_file(from_home(file), limits.IMPORT_BYTES + 1)
    with shelf.opened(places(context, data, content), make=True) as hall:
        table = importing.import_game(hall, given, "The input" if file == STREAM else str(file))
        shelf.report(hall.listing(table.id), as_json, "Imported {}. It is on the home page of 'timescoop serve'.")


@app.command(epilog=examples('games rename 3fa9 "Friday with Zoe"'))
def rename(
    context: typer.Context,
    id: Id,
    name: Annotated[str, typer.Argument(metavar="NAME", help='The new name. "" returns to the title.')],
    as_json: AsJson = False,
    data: Data = None,
    content: Content = None,
) -> None:
    """Give a game a name."""
    from timescoop.cli import shelf
    from timescoop.tables import shelving

    with shelf.opened(places(context, data, content)) as hall:
        game = shelf.found(hall, id)
        shelving.rename(hall.store, game.id, name)
        shelf.report(hall.listing(game.id), as_json, "It is now {}.")


@app.command(epilog=examples("games delete 3fa9"))
def delete(context: typer.Context, id: Id, as_json: AsJson = False, data: Data = None, content: Content = None) -> None:
    """Put a game among the deleted ones. Its links stop working until it is restored."""
    from timescoop.cli import shelf
    from timescoop.tables import shelving

    with shelf.opened(places(context, data, content)) as hall:
        id = shelf.found(hall, id).id
        shelving.delete(hall.store, id)
        shelf.report(hall.listing(id), as_json, "Deleted {0}. 'timescoop games restore {1}' brings it back.")


@app.command(epilog=examples("games list --deleted", "games restore 3fa9"))
def restore(
    context: typer.Context, id: Id, as_json: AsJson = False, data: Data = None, content: Content = None
) -> None:
    """Bring a deleted game back, with its links."""
    from timescoop.cli import shelf
    from timescoop.tables import shelving

    with shelf.opened(places(context, data, content)) as hall:
        id = shelf.found(hall, id, deleted=True).id
        shelving.restore(hall.store, id)
        shelf.report(hall.listing(id), as_json, "Restored {}.")


@app.command(epilog=examples("games list --deleted", "games erase 3fa9"))
def erase(context: typer.Context, id: Id, as_json: AsJson = False, data: Data = None, content: Content = None) -> None:
    """Remove a deleted game for good."""
    from timescoop.cli import shelf
    from timescoop.tables import shelving

    with shelf.opened(places(context, data, content)) as hall:
        game = shelf.found(hall, id, deleted=True)
        shelving.erase(hall.store, game.id)
        shelf.report(game, as_json, "Erased {} for good.")
