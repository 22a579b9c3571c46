"""The top of the command line: its groups, and the wording of usage errors."""

import re
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

import typer

from timescoop.cli import check, rules, serve
from timescoop.cli.shared import DATA_HELP, Content, examples, help_if_bare, places
from timescoop.engine.errors import BadInput
from timescoop.engine.names import quoted

# Each is a module beside this one, with an `app` of its own.
GROUPS = "games", "packs", "skirmish", "timelord", "challenge", "twilight"
EXAMPLES = examples("serve", 'skirmish odds "UNIT Soldier" Auton --weapon SMG', "skirmish play swarm-leader")


def _show_version(context: typer.Context, wanted: bool) -> None:
    if wanted and not context.resilient_parsing:
        from importlib.metadata import version

        print(f"timescoop {version('timescoop')}")
        raise typer.Exit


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


def command(groups: Sequence[str] = GROUPS) -> Any:
    """The tree of commands."""
    app = typer.Typer(
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["--help", "-h"], "max_content_width": 100},
    )
    app.callback(invoke_without_command=True, epilog=EXAMPLES)(timescoop)
    app.command(epilog=serve.EXAMPLES)(serve.serve)
    app.command(epilog=rules.EXAMPLES)(rules.rules)
    app.command(epilog=check.EXAMPLES)(check.check)
    app.command(epilog=check.SCHEMA_EXAMPLES)(check.schema)
    for name in groups:
        app.add_typer(import_module(f"timescoop.cli.{name}").app, name=name)
    return typer.main.get_command(app)


def run(args: Sequence[str] | None) -> int:
    # A line that begins with one group need not wait for the others to load.
    named = [word for word in (sys.argv[1:] if args is None else args)[:1] if word in GROUPS]
    try:
        return int(command(named or GROUPS).main(args, "timescoop", standalone_mode=False) or 0)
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
