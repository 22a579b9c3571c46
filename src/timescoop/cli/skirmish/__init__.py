"""`timescoop skirmish`: the commands and their options. The work is in the modules beside this one."""

from typing import Annotated

import typer

from timescoop.cli import completing
from timescoop.cli.groups import with_groups
from timescoop.cli.shared import AsJson, Content, Data, examples, help_if_bare, places
from timescoop.cli.skirmish import lab, simulate
from timescoop.cli.skirmish.options import BOTS, FreeOptions, Scenario, SetupOptions

app = typer.Typer()

_WHO = f"human, {', '.join(BOTS)}, or your own bot as package.module:Class."
_PLAYERS = completing.among("human", *BOTS)


@app.callback(
    invoke_without_command=True,
    epilog=examples("skirmish models", "skirmish odds Auton Brigadier", "skirmish play swarm-leader --heroes human"),
)
def skirmish(context: typer.Context, data: Data = None, content: Content = None) -> None:
    """The Doctor Who Miniatures Game."""
    places(context, data, content)
    help_if_bare(context)


@app.command(epilog=examples("skirmish models", "skirmish models --content my-models.toml --json"))
def models(context: typer.Context, as_json: AsJson = False, data: Data = None, content: Content = None) -> None:
    """List the models, with their weapons and abilities."""
    from timescoop.cli.skirmish import listings

    listings.models(places(context, data, content).content, as_json=as_json)


@app.command(epilog=examples("skirmish weapons", "skirmish weapons --json"))
def weapons(context: typer.Context, as_json: AsJson = False, data: Data = None, content: Content = None) -> None:
    """List the stock weapons, which any profile may name."""
    from timescoop.cli.skirmish import listings

    listings.weapons(places(context, data, content).content, as_json=as_json)


@app.command(epilog=examples("skirmish vehicles", "skirmish vehicles --json"))
def vehicles(context: typer.Context, as_json: AsJson = False, data: Data = None, content: Content = None) -> None:
    """List the vehicles."""
    from timescoop.cli.skirmish import listings

    listings.vehicles(places(context, data, content).content, as_json=as_json)


@app.command(epilog=examples("skirmish abilities", "skirmish abilities --json"))
def abilities(as_json: AsJson = False, data: Data = None, content: Content = None) -> None:
    """List the abilities and weapon effects that content may name."""
    from timescoop.cli.skirmish import listings

    listings.abilities(as_json=as_json)


@app.command(epilog=examples("skirmish scenarios", "skirmish scenarios --content my-scenarios"))
def scenarios(context: typer.Context, as_json: AsJson = False, data: Data = None, content: Content = None) -> None:
    """List the scenarios, their choices, house rules and flags."""
    from timescoop.cli.skirmish import listings

    listings.scenarios(places(context, data, content).content, as_json=as_json)


@app.command(
    epilog=examples(
        'skirmish odds "UNIT Soldier" Auton --weapon SMG --attackers 5',
        "skirmish odds auton the-doctor --range 9 --cover",
        "skirmish odds Brigadier Auton --by-range",
        "skirmish odds Auton Brigadier --melee --json",
    )
)
def odds(
    context: typer.Context,
    attacker: Annotated[
        str,
        typer.Argument(
            metavar="ATTACKER", help="A name from 'timescoop skirmish models'.", autocompletion=completing.models
        ),
    ],
    target: Annotated[
        str, typer.Argument(metavar="TARGET", help="Another, the same, or a vehicle.", autocompletion=completing.models)
    ],
    weapon: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="Any of its weapons. Without it, its first standard ranged one.",
            autocompletion=completing.model_weapons,
        ),
    ] = None,
    distance: Annotated[
        str | None, typer.Option("--range", metavar="INCHES", help="From edge to edge. Short unless given.")
    ] = None,
    aimed: Annotated[bool, typer.Option("--aimed", help="The attacker aims first.")] = False,
    cover: Annotated[bool, typer.Option("--cover", help="The target is partly hidden.")] = False,
    prone: Annotated[bool, typer.Option("--prone", help="The target is prone.")] = False,
    melee: Annotated[bool, typer.Option("--melee", help="Strike in melee instead of shooting.")] = False,
    attackers: Annotated[int, typer.Option(metavar="N", help="How many like attackers act together.")] = 1,
    by_range: Annotated[bool, typer.Option("--by-range", help="Add the chances at every range.")] = False,
    as_json: AsJson = False,
    data: Data = None,
    content: Content = None,
) -> None:
    """Give the exact odds of an attack, with no Luck spent."""
    from timescoop.cli.skirmish.attack import show
    from timescoop.skirmish.catalogue.finding import library_for
    from timescoop.skirmish.forecasts.duel import Matchup, read_range

    matchup = Matchup(
        library_for(places(context, data, content).content, attacker, target),
        attacker,
        target,
        weapon=weapon,
        aimed=aimed,
        cover=cover,
        prone=prone,
        melee=melee,
        attackers=attackers,
    )
    found = matchup.at(None if distance is None else read_range(distance))
    show(found, matchup.bands() if by_range else [], as_json=as_json)


@app.command(
    epilog=examples(
        "skirmish play swarm-leader --heroes human",
        "skirmish play swarm-leader --monsters random --seed 7 --json",
        "skirmish play my-scenario.toml --by-the-book",
        'skirmish play free-battle --side "Dalek x3, Davros" --side "Cyberman x6" --player blue=human',
        "skirmish play free-battle --surprise",
    )
)
@with_groups
def play(
    *,
    context: typer.Context,
    scenario: Scenario,
    heroes: Annotated[str, typer.Option(metavar="WHO", help=_WHO, autocompletion=_PLAYERS)] = "greedy",
    monsters: Annotated[str, typer.Option(metavar="WHO", help="The same choices.", autocompletion=_PLAYERS)] = "greedy",
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Repeats a game exactly. Without it, one is picked and shown.")
    ] = None,
    setup: SetupOptions,
    free: FreeOptions,
    as_json: AsJson = False,
    data: Data = None,
    content: Content = None,
) -> None:
    """Play one game in the terminal, or watch the computer play."""
    from timescoop.cli.skirmish import playing
    from timescoop.cli.skirmish.setting_up import Wishes, prepared
    from timescoop.engine.arguments import seed_or_any

    wishes = Wishes(setup, free, seed_or_any(seed))
    _, ready = prepared(scenario, places(context, data, content).content, wishes)
    playing.play(ready, {"heroes": heroes, "monsters": monsters}, wishes.players, wishes.seed, as_json=as_json)


@app.command(epilog=examples("skirmish points", 'skirmish points Dalek "UNIT Soldier x6 + SMG" --json'))
def points(
    context: typer.Context,
    models: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[MODEL]...",
            help="Each may have a count and extras. Without any, all.",
            autocompletion=completing.models,
        ),
    ] = None,
    as_json: AsJson = False,
    data: Data = None,
    content: Content = None,
) -> None:
    """Give our points values, for the book's models or your own."""
    from timescoop.cli.skirmish import listings

    listings.points(places(context, data, content).content, models or [], as_json=as_json)


app.command(epilog=simulate.EXAMPLES)(simulate.simulate)
app.add_typer(lab.app, name="lab")
