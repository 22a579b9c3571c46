"""`timescoop skirmish simulate` and `timescoop skirmish lab`: the commands and their options."""

from pathlib import Path
from typing import Annotated

import typer

from timescoop.cli.shared import AsJson, Content, Data, any_seed, examples, from_home, help_if_bare, places
from timescoop.cli.skirmish import options

app = typer.Typer(rich_markup_mode=None)

EXAMPLES = examples(
    "skirmish simulate swarm-leader --games 200 --html report.html",
    "skirmish simulate swarm-leader --try Autons=9",
    "skirmish simulate first-draft.toml --against second-draft.toml",
    "skirmish simulate swarm-leader --balance Autons",
    "skirmish simulate sam-seeley --heroes my_bots:Runner --monsters search --json",
)
_BOT = "random, greedy, search, deep, or your own as package.module:Class."

StudyId = Annotated[str, typer.Argument(metavar="STUDY", help="Its id, or enough of it, from 'lab list'.")]
Workers = Annotated[
    int | None, typer.Option(metavar="N", help="How many processes play. Without it, one a core, up to 8.")
]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on the Dask cluster at this address.")]
Html = Annotated[Path | None, typer.Option(metavar="FILE", help="Save the whole report, with its maps, as one page.")]
Csv = Annotated[Path | None, typer.Option(metavar="FILE", help="Save a row for each game.")]
ModelsCsv = Annotated[Path | None, typer.Option(metavar="FILE", help="Save a row for each model.")]
Force = Annotated[bool, typer.Option("--force", help="Replace files that are there already.")]


def _files(html: Path | None, csv: Path | None, models_csv: Path | None) -> dict[str, Path | None]:
    return {name: path and from_home(path) for name, path in {"html": html, "games": csv, "models": models_csv}.items()}


def simulate(
    context: typer.Context,
    scenario: options.Scenario,
    games: Annotated[int, typer.Option(metavar="N", help="How many to play, of each version.")] = 200,
    heroes: Annotated[str, typer.Option(metavar="BOT", help=_BOT)] = "greedy",
    monsters: Annotated[str, typer.Option(metavar="BOT", help="The same choices.")] = "greedy",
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
        str | None, typer.Option(metavar="SCENARIO", help="Compare with another, on the same seeds.")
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
    html: Html = None,
    csv: Csv = None,
    models_csv: ModelsCsv = None,
    force: Force = False,
    player: options.Players = None,
    choose: options.Chosen = None,
    house_rule: options.HouseRules = None,
    by_the_book: options.ByTheBook = False,
    side: options.Sides = None,
    surprise: options.Surprise = False,
    borrowed: options.Borrowed = None,
    theme: options.Theme = None,
    density: options.Density = None,
    terrain: options.TerrainSeed = None,
    artifacts: options.Artifacts = None,
    flag: options.Flags = None,
    as_json: AsJson = False,
    data: Data = None,
    content: Content = None,
) -> None:
    """Play a scenario many times, and say whether it is fair."""
    from timescoop.cli.skirmish import asking, setting_up, studying

    seed, given = any_seed() if seed is None else seed, places(context, data, content)
    free = setting_up.FreeOptions(side, surprise, borrowed, theme, density, terrain, artifacts, flag)
    wishes = setting_up.Wishes(house_rule or [], by_the_book, choose or [], free, seed)
    versions = asking.Versions(
        given.content, wishes, {"heroes": heroes, "monsters": monsters}, player or [], settings or []
    )
    first = versions.of(scenario, beside=against)
    if numbers:
        asking.list_numbers(first, as_json=as_json)
        return
    study = asking.study(
        versions, first, asking.Question(scenario, tries or [], against, balance, between), games, seed
    )
    outputs = studying.Outputs(_files(html, csv, models_csv), force, as_json)
    studying.begin(given.data, study, workers, scheduler, outputs)


@app.callback(invoke_without_command=True, epilog=examples("skirmish lab list", "skirmish lab replay 3f2a 17"))
def lab(context: typer.Context, data: Data = None) -> None:
    """The studies that 'simulate' and the page have made."""
    places(context, data, None)
    help_if_bare(context)


@app.command("list", epilog=examples("skirmish lab list --json"))
def list_studies(context: typer.Context, as_json: AsJson = False, data: Data = None) -> None:
    """List the studies, the latest first."""
    from timescoop.cli.skirmish import studying

    studying.list_studies(places(context, data, None).data, as_json=as_json)


@app.command(epilog=examples("skirmish lab report 3f2a --html report.html --csv games.csv"))
def report(
    context: typer.Context,
    study: StudyId,
    html: Html = None,
    csv: Csv = None,
    models_csv: ModelsCsv = None,
    force: Force = False,
    as_json: AsJson = False,
    data: Data = None,
) -> None:
    """Report on a study, as far as it has got."""
    from timescoop.cli.skirmish import studying

    outputs = studying.Outputs(_files(html, csv, models_csv), force, as_json)
    with studying.opened(places(context, data, None).data, study) as (book, id):
        outputs.give(book, id)


@app.command(epilog=examples("skirmish lab resume 3f2a --workers 4"))
def resume(
    context: typer.Context,
    study: StudyId,
    workers: Workers = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
    data: Data = None,
) -> None:
    """Play the games that an interrupted study still lacks."""
    from timescoop.cli.skirmish import studying

    studying.resume(places(context, data, None).data, study, workers, scheduler, studying.Outputs({}, False, as_json))


@app.command(epilog=examples("skirmish lab replay 3f2a 17", "skirmish lab replay 3f2a 17 --version 2"))
def replay(
    context: typer.Context,
    study: StudyId,
    game: Annotated[int, typer.Argument(metavar="GAME", help="Its number, from 1.")],
    version: Annotated[
        int | None, typer.Option(metavar="N", help="1 or 2 in a comparison, or the value in a search for balance.")
    ] = None,
    as_json: AsJson = False,
    data: Data = None,
) -> None:
    """Add one of a study's games to your saved games, to watch it."""
    from timescoop.cli import shelf
    from timescoop.cli.skirmish import studying

    with shelf.opened(context, data, None, make=True) as hall:
        saved = studying.replay(places(context, None, None).data, hall, study, game, version)
        shelf.report(hall.listing(saved), as_json, "{} is among your finished games. 'timescoop serve' shows them.")


@app.command(epilog=examples("skirmish lab delete 3f2a"))
def delete(context: typer.Context, study: StudyId, as_json: AsJson = False, data: Data = None) -> None:
    """Remove a study for good. Replays that were made from it stay."""
    from timescoop.cli.skirmish import studying

    studying.delete(places(context, data, None).data, study, as_json=as_json)
