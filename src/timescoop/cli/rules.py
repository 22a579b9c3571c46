"""`timescoop rules`"""

from typing import Annotated

import typer

from timescoop.cli import completing
from timescoop.cli.output import print_json, print_table
from timescoop.cli.shared import AsJson, Content, Data, examples

EXAMPLES = examples("rules", "rules skirmish --json")


def rules(
    game: Annotated[
        str | None,
        typer.Argument(metavar="[GAME]", help="A game's id. Without it, every game.", autocompletion=completing.games),
    ] = None,
    as_json: AsJson = False,
    data: Data = None,
    content: Content = None,
) -> None:
    """List the rules that are enforced, by the ids that logs give."""
    from timescoop.engine.game import installed, load

    names = sorted(installed()) if game is None else [game]
    # The companion has the miniatures game's rules, which are listed once.
    found = {id: summary for name in names for id, summary in load(name).rules().items()}
    if as_json:
        print_json([{"id": id, "summary": summary} for id, summary in found.items()])
    else:
        print_table(("Rule", "Summary"), found.items())
