"""The options that `odds` and `roll` share."""

from dataclasses import dataclass
from typing import Annotated

import typer

from timescoop.cli import completing

Task = Annotated[
    str,
    typer.Argument(
        metavar="TASK",
        help="Notation in quotes, or a task from 'timescoop twilight tasks'.",
        autocompletion=completing.tasks,
    ),
]


@dataclass(frozen=True, slots=True)
class Circumstances:
    assets: Annotated[
        list[str] | None,
        typer.Option("--asset", metavar="NAME=LEVEL", help="A skill or an attribute. Repeat it for each."),
    ] = None
    characters: Annotated[
        list[str] | None,
        typer.Option(
            "--character",
            metavar="NAME|FILE",
            help="A sheet or a party, in place of --asset. May be repeated.",
            autocompletion=completing.squad,
        ),
    ] = None
    conditions: Annotated[
        list[str] | None,
        typer.Option("--condition", metavar="NAME", help="One of the task's, such as night. May be repeated."),
    ] = None
    lacking: Annotated[
        list[str] | None, typer.Option(metavar="NEED", help="One of the task's needs that is not met.")
    ] = None
    difficulty: Annotated[str | None, typer.Option(metavar="LEVEL", help="In place of the task's own.")] = None
    shift: Annotated[int, typer.Option(metavar="N", help="So many levels harder, or with a minus, easier.")] = 0
    against: Annotated[
        str | None, typer.Option(metavar="LEVEL|NAME", help="Someone who tries to prevent it, or who listens.")
    ] = None
    using: Annotated[str | None, typer.Option(metavar="ASSET", help="What that character prevents it with.")] = None
    versus: Annotated[
        list[str] | None, typer.Option(metavar="LEVEL|NAME", help="Someone who competes at it. May be repeated.")
    ] = None
    race: Annotated[bool, typer.Option("--race", help="Someone must win the contest, even if all fail.")] = False
    language: Annotated[str | None, typer.Option(metavar="NAME", help="The one that is spoken.")] = None
    weapon: Annotated[
        str | None, typer.Option(metavar="NAME", help='The one in hand, with any expertise: "AK-74, I".')
    ] = None
    shots: Annotated[int, typer.Option(metavar="N", help="How many are fired.")] = 1
    catastrophe: Annotated[
        bool | None, typer.Option("--catastrophe/--no-catastrophe", help="Whether that is checked for.")
    ] = None
    house_rules: Annotated[
        list[str] | None, typer.Option("--house-rule", metavar="NAME", help="Such as naturals. May be repeated.")
    ] = None
