"""The top of the command line: its groups, and the wording of usage errors."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from timescoop.cli import challenge, check, games, packs, rules, serve, skirmish, timelord, twilight
from timescoop.cli.shared import DATA_HELP, Content, examples, help_if_bare, places
from timescoop.engine.errors import BadInput
from timescoop.engine.names import quoted

app = typer.Typer(
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    add_completion=False,
    context_settings={"help_option_names": ["--help", "-h"], "max_content_width": 100},
)
app.command(epilog=serve.EXAMPLES)(serve.serve)
app.command(epilog=rules.EXAMPLES)(rules.rules)
app.command(epilog=check.EXAMPLES)(check.check)
app.command(epilog=check.SCHEMA_EXAMPLES)(check.schema)
app.add_typer(games.app, name="games")
app.add_typer(packs.app, name="packs")
app.add_typer(skirmish.app, name="skirmish")
app.add_typer(timelord.app, name="timelord")
app.add_typer(challenge.app, name="challenge")
app.add_typer(twilight.app, name="twilight")


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"timescoop {version('timescoop')}")
        raise typer.Exit


@app.callback(
    invoke_without_command=True,
    epilog=examples("serve", 'skirmish odds "UNIT Soldier" Auton --weapon SMG', "skirmish play swarm-leader"),
)
def timescoop(
    context: typer.Context,
    # Only this level reads the variable, so that a --data at any level overrides it.
    data: Annotated[Path | None, typer.Option(metavar="DIR", envvar="TIMESCOOP_DATA", help=DATA_HELP)] = None,
    content: Content = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Plays, referees and gives exact odds for tabletop games."""
    places(context, data, content)
    help_if_bare(context)


def run(args: Sequence[str] | None) -> int:
    try:
        return int(typer.main.get_command(app).main(args, "timescoop", standalone_mode=False) or 0)
    except typer.TyperException as error:
        raise _worded(error) from None


def _worded(error: typer.TyperException) -> BadInput:
    if near := getattr(error, "possibilities", None):
        return BadInput(f"{error.message}.", f"Did you mean {quoted(near[0])}?")
    cause = " ".join(error.format_message().split())
    cause = re.sub(r"Input should be a valid integer.*", "it should be a whole number", cause)
    cause = cause.replace("Input should", "it should")
    if cause.endswith("?"):
        return BadInput(cause)
    context = getattr(error, "ctx", None)
    fix = f"See '{context.command_path} --help'." if context else "Add --help to see what the command takes."
    if "extra argument" in cause:
        fix = f'Put a name with spaces in quotes, as in "UNIT Soldier". {fix}'
    return BadInput(f"{cause.rstrip('.')}.", fix)
