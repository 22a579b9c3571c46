"""`timescoop serve`"""

from typing import Annotated

import typer

from timescoop.cli.shared import Content, Data, examples, places

EXAMPLES = examples(
    "serve",
    "serve --lan",
    "serve --port 8123 --no-open --url https://games.example.org",
    "serve --data ./games --content my-scenario.toml",
)


def serve(
    context: typer.Context,
    port: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=65535, help="The port. Without it, the first free one.")
    ] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let friends on this network join.")] = False,
    url: Annotated[
        list[str] | None,
        typer.Option("--url", metavar="URL", help="An address that guests use, such as a proxy's. It can be repeated."),
    ] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Print the link without opening a browser.")] = False,
    data: Data = None,
    content: Content = None,
) -> None:
    """Start the server, and open the games in a browser.

    TIMESCOOP_KEY sets the host key.
    """
    from timescoop.server import launch

    given = places(context, data, content)
    launch.serve(port=port, data=given.data, content=given.files, open_browser=not no_open, lan=lan, urls=url or ())
