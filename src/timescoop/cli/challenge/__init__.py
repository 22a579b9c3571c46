"""`timescoop challenge`: the commands and their options. The work is in the modules beside this one."""

from dataclasses import asdict, dataclass
from typing import Annotated, Any

import typer

from timescoop.cli import completing
from timescoop.cli.completing import one_of
from timescoop.cli.groups import with_groups
from timescoop.cli.shared import AsJson, Content, Data, examples, help_if_bare, places

app = typer.Typer()

_PLAYERS = completing.among("human", "best", "thumb", "random")
_NEED = "The Challenge, as in science=2,cunning."
# Were one of these given twice, Typer would drop the first without a word.
Need = Annotated[list[str], typer.Option(metavar="SYMBOLS", help=_NEED)]
Sonic = Annotated[int, typer.Option(metavar="N", help="The Doctor's Sonic tokens.")]
Cards = Annotated[
    list[str] | None,
    typer.Option(
        "--card",
        metavar="NAME",
        help="A card in play, from 'timescoop challenge cards'. May be repeated.",
        autocompletion=completing.cards,
    ),
]
HouseRules = Annotated[
    list[str] | None,
    one_of("ID", "late-rerolls", "any-face", "no-ceiling", about="May be repeated:", flags=("--house-rule",)),
]


@dataclass(frozen=True, slots=True)
class InPlay:
    """What `solve` and `pool` both take, by the names that the library has for them."""

    sonic: Sonic = 0
    rerolls: Annotated[
        list[str] | None,
        typer.Option(
            "--reroll",
            metavar="COLOUR:DICE",
            help="A re-roll icon: black:2, green:any or red:all. green/red:1 offers a choice, green+red:2 a mix, and "
            "black:2@1 costs a token. May be repeated.",
        ),
    ] = None
    changes: Annotated[
        list[str] | None,
        typer.Option(
            "--change", metavar="COLOUR:SYMBOL", help="A change icon, as in green:diplomacy. May be repeated."
        ),
    ] = None
    cards: Cards = None
    house_rules: HouseRules = None

    @property
    def given(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if value is not None}


@app.callback(
    invoke_without_command=True,
    epilog=examples("challenge solve --dice black=4,green=2 --need science=2,cunning --sonic 3", "challenge play"),
)
def challenge(context: typer.Context, data: Data = None, content: Content = None) -> None:
    """Time of the Daleks: its dice challenge, played and solved."""
    places(context, data, content)
    help_if_bare(context)


@app.command(
    epilog=examples(
        "challenge solve --dice black=4,green=2 --need science=2,cunning --sonic 3 --reroll black:2",
        "challenge solve --dice black,blue --need science=2 --sonic 2 --showing black:science,blue:cunning",
    )
)
@with_groups
def solve(
    *,
    context: typer.Context,
    dice: Annotated[list[str], typer.Option(metavar="COLOURS", help="The Dice Pool, as in black=4,green=2.")],
    need: Need,
    showing: Annotated[
        list[str] | None, typer.Option(metavar="DICE", help="What was rolled, as in black:science,green:running.")
    ] = None,
    in_play: InPlay,
    as_json: AsJson = False,
    data: Data = None,
    content: Content = None,
) -> None:
    """Give the exact chance of success under best play. With --showing, give the best move too."""
    from timescoop import challenge
    from timescoop.cli.challenge import solving

    solution = challenge.solve(
        dice,
        need,
        showing=showing,
        content=places(context, data, content).content,
        **in_play.given,
    )
    solving.solution(solution, rolled=showing is not None, as_json=as_json)


@app.command(
    epilog=examples(
        "challenge pool --dice black=7,green=2 --focus blue --focus red --need science=2,tactics=2,running",
        'challenge pool --card "Eleventh Doctor" --need science=3,cunning --recruit Nyssa --recruit Adric',
    )
)
@with_groups
def pool(
    *,
    context: typer.Context,
    need: Need,
    dice: Annotated[
        list[str] | None, typer.Option(metavar="COLOURS", help="Dice gathered, besides those of --card.")
    ] = None,
    focus: Annotated[
        list[str] | None, typer.Option(metavar="COLOUR", help="A focus icon: blue, or green/red. May be repeated.")
    ] = None,
    daleks: Annotated[int, typer.Option(metavar="N", help="The Dalek markers that take dice here.")] = 0,
    recruit: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="A Companion who might join. May be repeated.", autocompletion=completing.cards
        ),
    ] = None,
    in_play: InPlay,
    as_json: AsJson = False,
    data: Data = None,
    content: Content = None,
) -> None:
    """Say which focuses to use, which dice to drop, and whom to recruit."""
    from timescoop import challenge
    from timescoop.cli.challenge import solving

    plans = challenge.plans(
        need,
        dice=dice,
        focuses=focus or (),
        daleks=daleks,
        recruits=recruit or (),
        content=places(context, data, content).content,
        **in_play.given,
    )
    solving.plans(plans, recruiting=bool(recruit), as_json=as_json)


@app.command(epilog=examples("challenge cards"))
def cards(context: typer.Context, as_json: AsJson = False, data: Data = None, content: Content = None) -> None:
    """List the dice and the cards. Each says what is known of it, and what is assumed."""
    from timescoop.cli.challenge import solving

    solving.cards(places(context, data, content).content, as_json=as_json)


@app.command(
    epilog=examples(
        "challenge play --advice",
        'challenge play --card "Fifth Doctor" --card Adric --need science=2,cunning,tactics --sonic 3 --real-dice',
        "challenge play --player best --seed 1",
    )
)
def play(
    context: typer.Context,
    card: Cards = None,
    need: Annotated[list[str] | None, typer.Option(metavar="SYMBOLS", help=f"{_NEED} Without it, a whole run.")] = None,
    sonic: Sonic = 0,
    daleks: Annotated[int | None, typer.Option(metavar="N", help="The Dalek markers at the start.")] = None,
    wins: Annotated[int | None, typer.Option(metavar="N", help="The successes that win a run.")] = None,
    house_rule: HouseRules = None,
    player: Annotated[
        str, typer.Option(metavar="WHO", help="human, best, thumb, random or module:Class.", autocompletion=_PLAYERS)
    ] = "human",
    advice: Annotated[bool, typer.Option("--advice", help="Show the best move, and each move's chance.")] = False,
    real_dice: Annotated[bool, typer.Option("--real-dice", help="Throw your own dice, and type them in.")] = False,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Repeats the dice exactly.")] = None,
    as_json: AsJson = False,
    data: Data = None,
    content: Content = None,
) -> None:
    """Play a run of Challenges, or just one, at the terminal."""
    from timescoop.cli.challenge import playing
    from timescoop.engine.arguments import seed_or_any

    numbers = {"tokens": sonic, "daleks": daleks, "wins": wins}
    setup = playing.setup(card or (), need, numbers, house_rule or (), places(context, data, content).content)
    playing.play(setup, player, seed_or_any(seed), advice=advice, typed=real_dice, as_json=as_json)
