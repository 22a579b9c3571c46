"""`timescoop check` and `timescoop schema`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from timescoop.cli import REFUSED
from timescoop.cli.output import print_json
from timescoop.cli.shared import AsJson, Content, Data, examples, from_home, places
from timescoop.engine.names import listed, plural, printable

EXAMPLES = examples("check yard.toml", "check my-content/ --json", "check from-ann.timescoop-pack.json")
SCHEMA_EXAMPLES = examples("schema skirmish > skirmish.schema.json")


def check(
    context: typer.Context,
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Content files, folders of them, or packs.")],
    as_json: AsJson = False,
    data: Data = None,
    content: Content = None,
) -> None:
    """Say what content files hold, or the line, cause and fix of every error.

    They are checked together, so one may use another's models. A warning does not fail the check.
    """
    from timescoop.cli import packing
    from timescoop.workshop import checking

    saved = packing.saved_in(list(map(from_home, files)))
    found = checking.check(saved, packing.others(places(context, data, content), saved))
    holds = {file.name: (checking.game_of(file), checking.holdings(file)) for file in found.files}
    if as_json:
        things = [
            {"file": name, "game": game, "what": each.listing.what, "name": each.title}
            for name, (game, held) in holds.items()
            for each in held
        ]
        flaws = {kind: [each.model_dump() for each in getattr(found, kind)] for kind in ("errors", "warnings")}
        print_json({"ok": not found.errors, "holds": things, **flaws})
    if found.errors:
        told = [f"{plural(len(found.errors), 'error')}:", *map(str, found.errors)]
        print("\n".join(map(printable, told)), file=sys.stderr)
        raise typer.Exit(REFUSED)
    for name, (game, held) in () if as_json else holds.items():
        words = listed(each.worded for each in held)
        print(printable(f"{name} is sound. For {game}, it holds {words}."))
    for warning in () if as_json else found.warnings:
        print(printable(f"Warning: {warning}"))


def schema(
    game: Annotated[str, typer.Argument(metavar="GAME", help="skirmish, timelord, challenge or twilight.")],
) -> None:
    """Print the JSON Schema of a game's content files, for a text editor to complete them by."""
    from timescoop.engine import json_schema
    from timescoop.engine.loading import filing

    print_json(json_schema.for_editors(filing(game)))
