"""`timescoop skirmish lab`: the commands and their options."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from timescoop.cli import completing
from timescoop.cli.groups import with_groups
from timescoop.cli.shared import AsJson, Data, examples, from_home, help_if_bare, places

app = typer.Typer()

StudyId = Annotated[
    str,
    typer.Argument(
        metavar="STUDY", help="Its id, or enough of it, from 'lab list'.", autocompletion=completing.studies
    ),
]
Workers = Annotated[
    int | None, typer.Option(metavar="N", help="How many processes play. Without it, one a core, up to 8.")
]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on the Dask cluster at this address.")]


@dataclass(frozen=True, slots=True)
class Saving:
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the whole report, with its maps, as one page.")
    ] = None
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Save a row for each game.")] = None
    models_csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Save a row for each model.")] = None
    force: Annotated[bool, typer.Option("--force", help="Replace files that are there already.")] = False

    @property
    def files(self) -> dict[str, Path]:
        """By the name of each one's format."""
        named = {"html": self.html, "games": self.csv, "models": self.models_csv}
        return {name: from_home(path) for name, path in named.items() if path}


@app.callback(invoke_without_command=True, epilog=examples("skirmish lab list", "skirmish lab replay 3f2a 2"))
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
@with_groups
def report(context: typer.Context, study: StudyId, saving: Saving, as_json: AsJson = False, data: Data = None) -> None:
    """Report on a study, as far as it has got."""
    from timescoop.cli.skirmish import reporting, studying

    with studying.opened(places(context, data, None).data, study) as (book, id):
        reporting.Outputs(saving, as_json).give(book, id)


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
    from timescoop.cli.skirmish import reporting, studying

    studying.resume(places(context, data, None).data, study, workers, scheduler, reporting.Outputs(Saving(), as_json))


@app.command(epilog=examples("skirmish lab replay 3f2a 2", "skirmish lab replay 3f2a 2 --version 2"))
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
    from timescoop.cli.skirmish import studying

    studying.replay(places(context, data, None), study, game, version, as_json=as_json)


@app.command(epilog=examples("skirmish lab delete 3f2a"))
def delete(context: typer.Context, study: StudyId, as_json: AsJson = False, data: Data = None) -> None:
    """Remove a study for good. Replays that were made from it stay."""
    from timescoop.cli.skirmish import studying

    studying.delete(places(context, data, None).data, study, as_json=as_json)
