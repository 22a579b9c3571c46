"""The options by which `play` and `simulate` set a game up."""

from dataclasses import astuple, dataclass
from typing import Annotated

import typer

from timescoop.cli import completing
from timescoop.cli.completing import one_of

BOTS = "random", "greedy", "search", "deep"

Scenario = Annotated[
    str,
    typer.Argument(
        metavar="SCENARIO", help="An id, a title, a TOML file or free-battle.", autocompletion=completing.scenarios
    ),
]


@dataclass(frozen=True, slots=True)
class SetupOptions:
    players: Annotated[
        list[str] | None,
        typer.Option("--player", metavar="SIDE=WHO", help="Who plays one side, by its id. May be repeated."),
    ] = None
    chosen: Annotated[
        list[str] | None,
        typer.Option("--choose", metavar="ID=PICKS", help="Answer one of the scenario's choices. May be repeated."),
    ] = None
    more_rules: Annotated[
        list[str] | None,
        typer.Option(
            "--house-rule",
            metavar="ID",
            help="Switch on one more house rule. May be repeated.",
            autocompletion=completing.house_rules,
        ),
    ] = None
    by_the_book: Annotated[
        bool, typer.Option("--by-the-book", help="Switch off the house rules that the scenario recommends.")
    ] = False

    def house_rules(self, recommended: tuple[str, ...]) -> list[str]:
        return [*(() if self.by_the_book else recommended), *(self.more_rules or ())]


@dataclass(frozen=True, slots=True)
class FreeOptions:
    sides: Annotated[
        list[str] | None,
        typer.Option(
            "--side", metavar="FORCES", help="Free battle: one side's models. They are blue, red, gold and purple."
        ),
    ] = None
    surprise: Annotated[bool, typer.Option("--surprise", help="Free battle: pick everything at random.")] = False
    map: Annotated[
        str | None,
        typer.Option(
            metavar="SCENARIO", help="Free battle: play on this scenario's map.", autocompletion=completing.maps
        ),
    ] = None
    theme: Annotated[
        str | None, one_of("NAME", "grass", "snow", "earth", "moor", "concrete", "shore", about="Free battle:")
    ] = None
    density: Annotated[str | None, one_of("NAME", "sparse", "normal", "dense", about="Free battle:")] = None
    terrain: Annotated[
        int | None, typer.Option(metavar="N", help="Free battle: the terrain's own seed. Without it, --seed.")
    ] = None
    artifacts: Annotated[int | None, typer.Option(metavar="N", help="Free battle: how many lie about.")] = None
    flags: Annotated[
        list[str] | None, typer.Option("--flag", metavar="ID", help="Free battle: a condition. May be repeated.")
    ] = None

    @property
    def given(self) -> int:
        return sum(each is not None and each is not False for each in astuple(self))
