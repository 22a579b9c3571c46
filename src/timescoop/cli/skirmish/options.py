"""The options by which `play` and `simulate` set a game up."""

from typing import Annotated

import typer

Scenario = Annotated[str, typer.Argument(metavar="SCENARIO", help="An id, a title, a TOML file or free-battle.")]
Players = Annotated[
    list[str] | None,
    typer.Option("--player", metavar="SIDE=WHO", help="Who plays one side, by its id. May be repeated."),
]
Chosen = Annotated[
    list[str] | None,
    typer.Option("--choose", metavar="ID=PICKS", help="Answer one of the scenario's choices. May be repeated."),
]
HouseRules = Annotated[
    list[str] | None, typer.Option("--house-rule", metavar="ID", help="Switch on one more house rule. May be repeated.")
]
ByTheBook = Annotated[
    bool, typer.Option("--by-the-book", help="Switch off the house rules that the scenario recommends.")
]
Sides = Annotated[
    list[str] | None,
    typer.Option(
        "--side", metavar="FORCES", help="Free battle: one side's models. They are blue, red, gold and purple."
    ),
]
Surprise = Annotated[bool, typer.Option("--surprise", help="Free battle: pick everything at random.")]
Borrowed = Annotated[
    str | None, typer.Option("--map", metavar="SCENARIO", help="Free battle: play on this scenario's map.")
]
Theme = Annotated[
    str | None, typer.Option(metavar="NAME", help="Free battle: grass, snow, earth, moor, concrete or shore.")
]
Density = Annotated[str | None, typer.Option(metavar="NAME", help="Free battle: sparse, normal or dense.")]
TerrainSeed = Annotated[
    int | None, typer.Option(metavar="N", help="Free battle: the terrain's own seed. Without it, --seed.")
]
Artifacts = Annotated[int | None, typer.Option(metavar="N", help="Free battle: how many lie about.")]
Flags = Annotated[list[str] | None, typer.Option(metavar="ID", help="Free battle: a condition. May be repeated.")]
