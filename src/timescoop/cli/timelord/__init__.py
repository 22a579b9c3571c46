"""`timescoop timelord`: the commands and their options. The work is in the modules beside this one."""

from typing import Annotated

import typer

from timescoop.cli import completing
from timescoop.cli.completing import one_of
from timescoop.cli.shared import AsJson, Content, Data, Seed, examples, help_if_bare, places

app = typer.Typer()

_ABILITY = "The common ability, plus any special one."
_DIFFICULTY = "Usually 0 to 10: 3 is easy, and 5 is hard."
_WHO = "A name from 'timescoop timelord character', or a file with one sheet."


@app.callback(
    invoke_without_command=True,
    epilog=examples("timelord odds", "timelord attack Leela Dalek --aim eye-stalk", "timelord character Ace"),
)
def timelord(context: typer.Context, data: Data = None, content: Content = None) -> None:
    """TIME LORD, the role-playing game."""
    places(context, data, content)
    help_if_bare(context)


@app.command(epilog=examples("timelord odds --ability 4 --difficulty 5", "timelord odds --ability 4", "timelord odds"))
def odds(
    ability: Annotated[int | None, typer.Option(metavar="N", help=_ABILITY)] = None,
    difficulty: Annotated[int | None, typer.Option(metavar="N", help=_DIFFICULTY)] = None,
    as_json: AsJson = False,
    data: Data = None,
    content: Content = None,
) -> None:
    """Give the exact chance of a test. Leave out either number for a chart."""
    from timescoop.cli.timelord import rolls

    rolls.odds(ability, difficulty, as_json=as_json)


@app.command(
    epilog=examples("timelord roll --ability 4 --difficulty 5", "timelord roll --ability 4 --difficulty 4 --dice 3,1")
)
def roll(
    ability: Annotated[int, typer.Option(metavar="N", help=_ABILITY)],
    difficulty: Annotated[int, typer.Option(metavar="N", help=_DIFFICULTY)],
    dice: Annotated[str | None, typer.Option(metavar="A,B", help="What two real dice showed.")] = None,
    seed: Seed = None,
    as_json: AsJson = False,
    data: Data = None,
    content: Content = None,
) -> None:
    """Roll one test."""
    from timescoop.cli.timelord import rolls

    rolls.roll(ability, difficulty, rolls.cup([] if dice is None else [dice], seed), as_json=as_json)


@app.command(
    epilog=examples(
        "timelord attack Leela Guard --defence evade",
        "timelord attack Brigadier Dalek --range 2 --aim eye-stalk",
        "timelord attack Cyberman my-sheet.toml --weapon blaster --mode stun --roll",
        "timelord attack Leela Guard --defence dodge --dice 2,5",
    )
)
def attack(
    context: typer.Context,
    attacker: Annotated[str, typer.Argument(metavar="ATTACKER", help=_WHO, autocompletion=completing.cast)],
    target: Annotated[
        str, typer.Argument(metavar="TARGET", help="Another, or the same.", autocompletion=completing.cast)
    ],
    weapon: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="One of the attacker's. Without it, the first that reaches.",
            autocompletion=completing.cast_weapons,
        ),
    ] = None,
    mode: Annotated[str | None, one_of("NAME", "stun", "burst", "spray", "blast", "throw", "club", "gently")] = None,
    distance: Annotated[int, typer.Option("--range", metavar="AREAS", help="0 is the same area.")] = 0,
    defence: Annotated[
        str, one_of("HOW", "basic", "dodge", "evade", "parry", flags=("--defence", "--defense"))
    ] = "basic",
    aim: Annotated[str | None, typer.Option(metavar="PART", help="A weak point, or a part such as arm.")] = None,
    rolled: Annotated[bool, typer.Option("--roll", help="Play it out too. --dice or --seed implies this.")] = False,
    dice: Annotated[
        list[str] | None, typer.Option(metavar="A,B", help="What two real dice showed. Repeat it for each roll.")
    ] = None,
    seed: Seed = None,
    as_json: AsJson = False,
    data: Data = None,
    content: Content = None,
) -> None:
    """Give the exact odds of an attack, and perhaps roll it. The target is unhurt."""
    from timescoop.cli.timelord import attacks, rolls, sheets
    from timescoop.timelord.library import library

    known = library(places(context, data, content).content)
    pair = sheets.one(known, attacker), sheets.one(known, target)
    made = attacks.Attack(*pair, weapon=weapon, mode=mode, distance=distance, defence=defence, aim=aim)
    made.show(rolls.cup(dice or [], seed) if rolled or dice or seed is not None else None, as_json=as_json)


@app.command(
    epilog=examples(
        "timelord character",
        'timelord character "Fourth Doctor"',
        "timelord character Ace --toml > my-sheet.toml",
        "timelord character my-sheet.toml",
    )
)
def character(
    context: typer.Context,
    who: Annotated[
        str | None,
        typer.Argument(
            metavar="[NAME|FILE]", help="Without it, the whole cast is listed.", autocompletion=completing.cast
        ),
    ] = None,
    as_toml: Annotated[bool, typer.Option("--toml", help="Write the sheet as a file, to start your own from.")] = False,
    as_json: AsJson = False,
    data: Data = None,
    content: Content = None,
) -> None:
    """List the ready-made characters, show a sheet, or check a file."""
    from timescoop.cli.timelord import sheets
    from timescoop.timelord.library import library

    sheets.character(library(places(context, data, content).content), who, as_toml=as_toml, as_json=as_json)
