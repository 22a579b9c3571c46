"""`timescoop check` and `timescoop schema`"""

from pathlib import Path
from typing import Annotated

import typer

from timescoop.cli import REFUSED, completing
from timescoop.cli.output import print_json
from timescoop.cli.shared import AsJson, Content, Data, examples, from_home, places

EXAMPLES = examples("check yard.toml", "check my-content/ --json", "check from-ann.timescoop-pack.json")
SCHEMA_EXAMPLES = examples("schema skirmish > skirmish.schema.json")


def check(
    context: typer.Context,
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Content files, folders of them, or packs.")],
    as_json: AsJson = False,
    data: Data = None,
    content: Content = None,
) -> None:
    """Say what content files hold, or what is wrong with them.

    Every error comes with its line, cause and fix. The files are checked together, so one may use another's models.
    A warning does not fail the check.
    """
    from timescoop.cli import checking

    if not checking.check(places(context, data, content), list(map(from_home, files)), as_json=as_json):
        raise typer.Exit(REFUSED)


def schema(
    game: Annotated[
        str,
        typer.Argument(
            metavar="GAME", help="skirmish, timelord, challenge or twilight.", autocompletion=completing.games
        ),
    ],
) -> None:
    """Print the JSON Schema of a game's content files. A text editor can complete them by it."""
    from timescoop.engine import json_schema
    from timescoop.engine.loading import filing

    print_json(json_schema.for_editors(filing(game)))
