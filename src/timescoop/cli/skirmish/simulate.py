"""`timescoop skirmish simulate`: the command and its options."""

from typing import Annotated

import typer

from timescoop.cli import completing
from timescoop.cli.completing import among
from timescoop.cli.groups import with_groups
from timescoop.cli.shared import AsJson, Content, Data, examples, places
from timescoop.cli.skirmish.lab import Saving, Scheduler, Workers
from timescoop.cli.skirmish.options import BOTS, FreeOptions, Scenario, SetupOptions

EXAMPLES = examples(
    "skirmish simulate swarm-leader --games 200 --html report.html",
    "skirmish simulate swarm-leader --try Autons=9",
    "skirmish simulate first-draft.toml --against second-draft.toml",
    "skirmish simulate swarm-leader --balance Autons",
    "skirmish simulate sam-seeley --heroes my_bots:Marksman --monsters random --json",
)
_BOT = f"{', '.join(BOTS)}, or your own as package.module:Class."


@with_groups
def simulate(
    *,
    context: typer.Context,
    scenario: Scenario,
    games: Annotated[int, typer.Option(metavar="N", help="How many to play, of each version.")] = 200,
    heroes: Annotated[str, typer.Option(metavar="BOT", help=_BOT, autocompletion=among(*BOTS))] = "greedy",
    monsters: Annotated[
        str, typer.Option(metavar="BOT", help="The same choices.", autocompletion=among(*BOTS))
    ] = "greedy",
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Repeats every game. Without it, one is picked and shown.")
    ] = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    settings: Annotated[
        list[str] | None, typer.Option("--set", metavar="NUMBER=N", help="Change a number first. May be repeated.")
    ] = None,
    tries: Annotated[
        list[str] | None, typer.Option("--try", metavar="NUMBER=N", help="Compare with this changed. May be repeated.")
    ] = None,
    against: Annotated[
        str | None,
        typer.Option(
            metavar="SCENARIO", help="Compare with another, on the same seeds.", autocompletion=completing.scenarios
        ),
    ] = None,
    balance: Annotated[
        str | None, typer.Option(metavar="NUMBER", help="Search for this number's fairest value.")
    ] = None,
    between: Annotated[
        tuple[int, int] | None, typer.Option(metavar="LOW HIGH", help="The values for --balance to search.")
    ] = None,
    numbers: Annotated[
        bool, typer.Option("--numbers", help="List the numbers that can be changed, and play nothing.")
    ] = False,
    saving: Saving,
    setup: SetupOptions,
    free: FreeOptions,
    as_json: AsJson = False,
    data: Data = None,
    content: Content = None,
) -> None:
    """Play a scenario many times, and say whether it is fair."""
    from timescoop.cli.skirmish import asking, studying
    from timescoop.cli.skirmish.reporting import Outputs
    from timescoop.cli.skirmish.setting_up import Wishes
    from timescoop.engine.arguments import seed_or_any

    given, wishes = places(context, data, content), Wishes(setup, free, seed_or_any(seed))
    versions = asking.Versions(given.content, wishes, {"heroes": heroes, "monsters": monsters}, settings or [])
    first = versions.of(scenario, beside=against)
    if numbers:
        asking.list_numbers(first, as_json=as_json)
        return
    question = asking.Question(scenario, tries or [], against, balance, between)
    study = asking.study(versions, first, question, games, wishes.seed)
    studying.begin(given.data, study, workers, scheduler, Outputs(saving, as_json))
