"""`timescoop twilight`: the commands and their options. The work is in the modules beside this one."""

from typing import Annotated

import typer

from timescoop.cli.shared import AsJson, Content, Data, Seed, examples, help_if_bare, places

app = typer.Typer(rich_markup_mode=None)

Task = Annotated[
    str, typer.Argument(metavar="TASK", help="Notation in quotes, or a task from 'timescoop twilight tasks'.")
]
Assets = Annotated[
    list[str] | None, typer.Option("--asset", metavar="NAME=LEVEL", help="A skill or an attribute. Repeat it for each.")
]
Characters = Annotated[
    list[str] | None,
    typer.Option("--character", metavar="NAME|FILE", help="A sheet or a party, in place of --asset. May be repeated."),
]
Conditions = Annotated[
    list[str] | None,
    typer.Option("--condition", metavar="NAME", help="One of the task's, such as night. May be repeated."),
]
Lacking = Annotated[
    list[str] | None, typer.Option("--lacking", metavar="NEED", help="One of the task's needs that is not met.")
]
Difficulty = Annotated[str | None, typer.Option("--difficulty", metavar="LEVEL", help="In place of the task's own.")]
Shift = Annotated[int, typer.Option("--shift", metavar="N", help="So many levels harder, or with a minus, easier.")]
Against = Annotated[
    str | None, typer.Option("--against", metavar="LEVEL|NAME", help="Someone who tries to prevent it, or who listens.")
]
Using = Annotated[str | None, typer.Option("--using", metavar="ASSET", help="What that character prevents it with.")]
Versus = Annotated[
    list[str] | None,
    typer.Option("--versus", metavar="LEVEL|NAME", help="Someone who competes at it. May be repeated."),
]
Race = Annotated[bool, typer.Option("--race", help="Someone must win the contest, even if all fail.")]
Language = Annotated[str | None, typer.Option("--language", metavar="NAME", help="The one that is spoken.")]
Weapon = Annotated[
    str | None, typer.Option("--weapon", metavar="NAME", help='The one in hand, with any expertise: "AK-74, I".')
]
Shots = Annotated[int, typer.Option("--shots", metavar="N", help="How many are fired.")]
Catastrophe = Annotated[
    bool | None, typer.Option("--catastrophe/--no-catastrophe", help="Whether that is checked for.")
]
HouseRules = Annotated[
    list[str] | None, typer.Option("--house-rule", metavar="NAME", help="Such as naturals. May be repeated.")
]


@app.callback(
    invoke_without_command=True,
    epilog=examples("twilight tasks lock", 'twilight odds "Easy: Swimming" --asset swimming=3', "twilight character"),
)
def twilight(context: typer.Context, data: Data = None, content: Content = None) -> None:
    """Twilight: 2000, 2nd edition: the D10 system, not the later D20 one."""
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
def odds(
    context: typer.Context,
    task: Task,
    assets: Assets = None,
    characters: Characters = None,
    conditions: Conditions = None,
    lacking: Lacking = None,
    difficulty: Difficulty = None,
    shift: Shift = 0,
    against: Against = None,
    using: Using = None,
    versus: Versus = None,
    race: Race = False,
    language: Language = None,
    weapon: Weapon = None,
    shots: Shots = 1,
    catastrophe: Catastrophe = None,
    house_rules: HouseRules = None,
    as_json: AsJson = False,
    data: Data = None,
    content: Content = None,
) -> None:
    """Give the exact chances of a task or a contest. Several characters are ranked."""
    from timescoop.cli.twilight.trying import Trying

    Trying(places(context, data, content).content, context.params).odds(as_json=as_json)


@app.command(
    epilog=examples(
        'twilight roll "Difficult: Strength" --asset strength=7',
        'twilight roll "Average: Mechanic" --asset mechanic=3 --dice 7,4',
        'twilight roll fire --difficulty average --asset rifle=10 --weapon "AK-74, I" --shots 2',
    )
)
def roll(
    context: typer.Context,
    task: Task,
    assets: Assets = None,
    characters: Characters = None,
    dice: Annotated[list[str] | None, typer.Option(metavar="A,B", help="What real dice showed, in order.")] = None,
    seed: Seed = None,
    conditions: Conditions = None,
    lacking: Lacking = None,
    difficulty: Difficulty = None,
    shift: Shift = 0,
    against: Against = None,
    using: Using = None,
    versus: Versus = None,
    race: Race = False,
    language: Language = None,
    weapon: Weapon = None,
    shots: Shots = 1,
    catastrophe: Catastrophe = None,
    house_rules: HouseRules = None,
    as_json: AsJson = False,
    data: Data = None,
    content: Content = None,
) -> None:
    """Roll a task or a contest."""
    from timescoop.cli.twilight.trying import Trying

    Trying(places(context, data, content).content, context.params).roll(dice or [], seed, as_json=as_json)


@app.command(epilog=examples("twilight tasks", "twilight tasks lock", "twilight tasks lock-vault"))
def tasks(
    context: typer.Context,
    words: Annotated[list[str] | None, typer.Argument(metavar="[WORDS]", help="Without any, all are listed.")] = None,
    as_json: AsJson = False,
    data: Data = None,
    content: Content = None,
) -> None:
    """Search the catalogue, or show one task's conditions, needs and consequences."""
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
    who: Annotated[str | None, typer.Argument(metavar="[NAME|FILE]", help="Without it, the sample squad.")] = None,
    as_toml: Annotated[bool, typer.Option("--toml", help="Write the sheets as TOML.")] = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Write them for a spreadsheet.")] = False,
    as_json: AsJson = False,
    data: Data = None,
    content: Content = None,
) -> None:
    """Show a sheet or a party, check a file, or turn one kind of file into the other."""
    from timescoop.cli.twilight import sheets

    sheets.character(places(context, data, content).content, who, as_toml=as_toml, as_csv=as_csv, as_json=as_json)
