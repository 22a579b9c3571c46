"""The options that many commands take."""

from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from timescoop.cli.files import is_missing

if TYPE_CHECKING:
    from timescoop.engine.content_files import Sources

DATA_HELP = "The folder that holds saved games."

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
Data = Annotated[Path | None, typer.Option("--data", metavar="DIR", help=f"{DATA_HELP} Or set TIMESCOOP_DATA.")]
Content = Annotated[
    list[Path] | None,
    typer.Option("--content", metavar="PATH", help="A TOML file of your own, or a folder of them. May be repeated."),
]
Seed = Annotated[
    int | None, typer.Option(metavar="N", help="Repeats the dice exactly. Without it, one is picked and shown.")
]


@dataclass(slots=True)
class Places:
    data: Path | None = None
    files: list[Path] = field(default_factory=list)

    @property
    def content(self) -> "Sources":
        """The files that were named, and whatever is in the workshop."""
        from timescoop.tables.database import WORKSHOP_FILE, data_folder

        if is_missing(data_folder(self.data) / WORKSHOP_FILE):
            return self.files
        from timescoop.workshop.works import Stock, Workshop

        with closing(Workshop(data_folder(self.data))) as workshop:
            return list(Stock(workshop, self.files))


def places(context: typer.Context, data: Path | None, content: list[Path] | None) -> Places:
    """Add one level's --data and --content to those given earlier on the line. The last --data wins."""
    found = context.ensure_object(Places)
    # A shell leaves the ~ of --data=~/games alone.
    found.data = from_home(data) if data else found.data
    found.files += map(from_home, content or ())
    return found


def examples(*lines: str) -> str:
    """The end of a command's help. The \\b keeps the lines from being wrapped into a paragraph."""
    return "\b\nExamples:\n" + "\n".join(f"  timescoop {line}" for line in lines)


def help_if_bare(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        print(context.get_help())


def from_home(path: Path) -> Path:
    return path.expanduser() if path.parts[:1] == ("~",) else path
