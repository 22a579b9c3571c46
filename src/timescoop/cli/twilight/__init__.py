"""`timescoop twilight`: the commands and their options. The work is in the modules beside this one."""

from typing import Annotated

import typer

from timescoop.cli import completing
from timescoop.cli.groups import with_groups
from timescoop.cli.shared import AsJson, Content, Data, Seed, examples, help_if_bare, places
from timescoop.cli.twilight.options import Circumstances, Task

app = typer.Typer()


@app.callback(
    invoke_without_command=True,
    epilog=examples("twilight tasks lock", 'twilight odds "Easy: Swimming" --asset swimming=3', "twilight character"),
)
def twilight(context: typer.Context, data: Data = None, content: Content = None) -> None:
    """Twilight: 2000, the role-playing game. This is the 2nd edition's D10 system, not the later D20 one."""
    places(context, data, content)
    help_if_bare(context)


@app.command(
    epilog=examples(
        'twilight odds "Difficult: Computer and Electronics" --asset computer=6 --asset electronics=3',
        'twilight odds lock-cell --condition "no lockpicks" --character party.csv',
        'twilight odds "Average: Agility" --asset agility=6 --versus 4 --race',
        "twilight odds lang-talk --language Czech --character Wrona",
    )
)
@with_groups
def odds(
    context: typer.Context,
    task: Task,
    given: Circumstances,
    as_json: AsJson = False,
    data: Data = None,
    content: Content = None,
) -> None:
    """Give the exact chances of a task or a contest. Several characters are ranked."""
    from timescoop.cli.twilight.trying import Trying

    Trying(places(context, data, content).content, task, given).odds(as_json=as_json)


@app.command(
    epilog=examples(
        'twilight roll "Difficult: Strength" --asset strength=7',
        'twilight roll "Average: Mechanic" --asset mechanic=3 --dice 7,4',
        'twilight roll fire --difficulty average --asset rifle=10 --weapon "AK-74, I" --shots 2',
    )
)
@with_groups
def roll(
    context: typer.Context,
    task: Task,
    given: Circumstances,
    dice: Annotated[list[str] | None, typer.Option(metavar="A,B", help="What real dice showed, in order.")] = None,
    seed: Seed = None,
    as_json: AsJson = False,
    data: Data = None,
    content: Content = None,
) -> None:
    """Roll a task or a contest."""
    from timescoop.cli.twilight.trying import Trying

    Trying(places(context, data, content).content, task, given).roll(dice or [], seed, as_json=as_json)


@app.command(epilog=examples("twilight tasks", "twilight tasks lock", "twilight tasks lock-vault"))
def tasks(
    context: typer.Context,
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="[WORDS]", help="Without any, all are listed.", autocompletion=completing.tasks),
    ] = None,
    as_json: AsJson = False,
    data: Data = None,
    content: Content = None,
) -> None:
    """Search the catalogue, or show one task. That gives its conditions, needs and consequences."""
    from timescoop.cli.twilight import listings

    listings.tasks(places(context, data, content).content, " ".join(words or ()), as_json=as_json)


@app.command(epilog=examples("twilight skills"))
def skills(context: typer.Context, as_json: AsJson = False, data: Data = None, content: Content = None) -> None:
    """List the skills with their short names, and the languages."""
    from timescoop.cli.twilight import listings

    listings.skills(places(context, data, content).content, as_json=as_json)


@app.command(
    epilog=examples(
        "twilight character",
        "twilight character Koski",
        "twilight character --csv > party.csv",
        "twilight character party.csv --toml > party.toml",
    )
)
def character(
    context: typer.Context,
    who: Annotated[
        str | None,
        typer.Argument(metavar="[NAME|FILE]", help="Without it, the sample squad.", autocompletion=completing.squad),
    ] = None,
    as_toml: Annotated[bool, typer.Option("--toml", help="Write the sheets as TOML.")] = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Write them for a spreadsheet.")] = False,
    as_json: AsJson = False,
    data: Data = None,
    content: Content = None,
) -> None:
    """Show a sheet or a party, or check a file. It also turns one kind of file into the other."""
    from timescoop.cli.twilight import sheets

    sheets.character(places(context, data, content).content, who, as_toml=as_toml, as_csv=as_csv, as_json=as_json)
