"""`timescoop packs`. Every command is safe to run while a server is using the same store."""

from pathlib import Path
from typing import Annotated

import typer

from timescoop.cli import completing
from timescoop.cli.files import STREAM, destination, read_file, write_file
from timescoop.cli.output import print_json, print_table
from timescoop.cli.shared import AsJson, Content, Data, examples, from_home, help_if_bare, places
from timescoop.engine.errors import BadInput
from timescoop.engine.names import capital, listed, plural, printable

app = typer.Typer()
Name = Annotated[
    str,
    typer.Argument(
        metavar="NAME", help="The work's id, or the name of something in it.", autocompletion=completing.works
    ),
]


@app.callback(
    invoke_without_command=True, epilog=examples("packs list", "packs export yard.json yard", "packs import yard.json")
)
def packs(context: typer.Context, data: Data = None, content: Content = None) -> None:
    """List, export and import your own content, for any game."""
    places(context, data, content)
    help_if_bare(context)


@app.command("list", epilog=examples("packs list", "packs list --deleted --json"))
def list_works(
    context: typer.Context,
    deleted: Annotated[bool, typer.Option("--deleted", help="List the deleted works instead.")] = False,
    as_json: AsJson = False,
    data: Data = None,
    content: Content = None,
) -> None:
    """List what is in your workshop, the last changed first."""
    from timescoop.cli import packing
    from timescoop.workshop.catalogue import catalogue

    with packing.opened(places(context, data, content)) as stock:
        works = catalogue(stock, deleted=deleted)
    if as_json:
        print_json([each.model_dump() for each in works])
    elif not works:
        print(
            "Nothing is deleted."
            if deleted
            else "Your workshop is empty. Make something on its page, or import a pack."
        )
    else:
        rows = (
            (
                each.id,
                each.game,
                each.title,
                listed(dict.fromkeys(e.what for e in each.holds)),
                each.pack or "",
                "" if each.in_use or deleted else "needs mending",
            )
            for each in works
        )
        print_table(("Id", "Game", "Name", "Holds", "From the pack", ""), rows)


@app.command(epilog=examples("packs export all-mine.json", "packs export yard.json yard --content yard.toml"))
def export(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file, a folder, or - for standard output.")],
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[NAME]...", help="Without any, all your content.")
    ] = None,
    title: Annotated[str | None, typer.Option("--name", metavar="TEXT", help="The pack's name.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
    as_json: AsJson = False,
    data: Data = None,
    content: Content = None,
) -> None:
    """Write your content to one file. It comes from the workshop and --content, with whatever it needs."""
    from timescoop.cli import packing
    from timescoop.workshop.pack_file import write_pack
    from timescoop.workshop.packing import packed

    given = places(context, data, content)
    with packing.opened(given) as stock:
        chosen, left_out = packing.chosen(stock, names or [])
        pack = packed(stock, chosen, title)
        file = destination(stock.workshop.folder, from_home(file), pack.file_name)
    write_file(file, write_pack(pack), replace=force, private=False)
    if file == STREAM:
        return
    if as_json:
        print_json({"file": str(file), "name": pack.name, "files": list(pack.files), "left_out": left_out})
    else:
        rest = f" Left out until it is mended: {listed(left_out)}." if left_out else ""
        print(printable(f"Wrote {plural(len(pack.files), 'file')} to {file}: {listed(pack.files)}.{rest}"))


@app.command("import", epilog=examples("packs import yard.json", "packs import yard.toml --replace"))
def import_pack(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A pack, a content file, or - for standard input.")],
    keep_both: Annotated[bool, typer.Option("--keep-both", help="Rename whatever has a name that is taken.")] = False,
    replace: Annotated[bool, typer.Option("--replace", help="Move yours of the same name to the deleted.")] = False,
    as_json: AsJson = False,
    data: Data = None,
    content: Content = None,
) -> None:
    """Add a pack to your workshop, wholly or not at all. Games that have begun are not affected."""
    from timescoop.cli import packing

    if keep_both and replace:
        raise BadInput("--keep-both and --replace do not go together.", "Give one of them.")
    raw, what = read_file(from_home(file), packing.MOST_READ), "The input" if file == STREAM else file.name
    given = places(context, data, content)
    done = packing.take_in(given, raw, what, "keep-both" if keep_both else "replace" if replace else "refuse")
    if as_json:
        print_json(done.model_dump())
        return
    for kind, things in done.model_dump(exclude={"works"}).items():
        if things:
            print(printable(f"{capital(kind.replace('_', ' '))}: {listed(things)}."))


@app.command(epilog=examples("packs delete yard"))
def delete(context: typer.Context, name: Name, as_json: AsJson = False, data: Data = None) -> None:
    """Take a work out of use. It can be restored."""
    from timescoop.cli import packing

    packing.set_aside(places(context, data, None), name, deleted=True, as_json=as_json)


@app.command(epilog=examples("packs restore yard"))
def restore(context: typer.Context, name: Name, as_json: AsJson = False, data: Data = None) -> None:
    """Bring back a deleted work."""
    from timescoop.cli import packing

    packing.set_aside(places(context, data, None), name, deleted=False, as_json=as_json)
