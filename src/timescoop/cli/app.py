"""The top of the command line."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(rich_markup_mode=None, pretty_exceptions_enable=False)


@app.callback()
def timescoop() -> None:
    """Plays, referees and gives exact odds for tabletop games."""


@app.command()
def serve(
    port: int | None = None,
    no_open: Annotated[bool, typer.Option("--no-open")] = False,
    data: Annotated[Path | None, typer.Option(envvar="TIMESCOOP_DATA")] = None,
    content: list[Path] | None = None,
) -> None:
    """Start the server and open the game in a browser."""
    from timescoop.server import launch

    launch.serve(port=port, data=data, content=content or [], open_browser=not no_open)
