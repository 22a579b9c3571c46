"""The workshop, as the command line finds it and changes it."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager

from timescoop.cli.files import is_missing
from timescoop.cli.output import print_json
from timescoop.cli.shared import Places
from timescoop.engine.content_files import TomlFile, all_opened
from timescoop.engine.errors import BadInput
from timescoop.engine.loading import filing
from timescoop.engine.names import key, printable, quoted, suggestion
from timescoop.tables import limits
from timescoop.tables.database import data_folder
from timescoop.tables.errors import Stale
from timescoop.workshop.checking import game_of, holdings
from timescoop.workshop.pack_file import read_pack
from timescoop.workshop.packing import title_of
from timescoop.workshop.unpacking import Clash, Clashes, Unpacked, unpack
from timescoop.workshop.works import Stock, Workshop

MOST_READ = limits.IMPORT_BYTES + 1

_WAYS_IN = {
    "keep-both": "--keep-both to rename the new",
    "replace": "--replace to put the new in place of yours, which can be brought back",
}


@contextmanager
def opened(given: Places, *, make: bool = False) -> Iterator[Stock]:
    """Only looking makes no store, so a mistyped folder is not left behind."""
    folder = data_folder(given.data)
    with closing(Workshop(folder if make or not is_missing(folder / Workshop.file_name) else None)) as workshop:
        yield Stock(workshop, given.files)


def take_in(given: Places, raw: bytes, what: str, clashes: Clashes) -> Unpacked:
    pack = read_pack(raw, what)
    try:
        with opened(given) as stock:
            done = unpack(stock, pack, what, clashes)
        # With no store yet that was a rehearsal, so that a refusal leaves nothing behind.
        if stock.workshop.folder is None:
            with opened(given, make=True) as stock:
                done = unpack(stock, pack, what, clashes)
    except Clash as clash:
        raise Stale(clash.cause, f"Add {', or '.join(_WAYS_IN[choice] for choice in clash.choices)}.") from None
    return done


def chosen(stock: Stock, names: Sequence[str]) -> tuple[list[TomlFile], list[str]]:
    """The files that are named, or else all that are sound, with the titles of the rest."""
    every = all_opened(stock)
    if names:
        return list(dict.fromkeys(_named(every, name) for name in names)), []
    sound = {file for game in set(map(game_of, every)) for file in filing(game).loader.sound(every)}
    unsound = (work.file for work in stock.workshop.works() if work.file not in sound)
    return [file for file in every if file in sound], list(map(title_of, unsound))


def set_aside(given: Places, name: str, *, deleted: bool, as_json: bool) -> None:
    with opened(given) as stock:
        works = stock.workshop.works(deleted=not deleted)
        work = next((each for each in works if each.id == name), None)
        if work is None:
            named = _named([each.file for each in works if each.file], name)
            work = next(each for each in works if each.file == named)
        stock.workshop.set_aside(work.id, deleted=deleted)
    if as_json:
        print_json({"id": work.id, "deleted": deleted})
    else:
        undo = f" 'timescoop packs restore {work.id}' brings it back." if deleted else ""
        print(printable(f"{'Deleted' if deleted else 'Restored'} {quoted(title_of(work.file))}.{undo}"))


def _named(files: Sequence[TomlFile], name: str) -> TomlFile:
    titles = {file: [word for each in holdings(file) for word in (each.title, each.name)] for file in files}
    found = [file for file in files if file.name.endswith(f" {name}") or key(name) in map(key, titles[file])]
    if len(found) > 1:
        raise BadInput(
            f"{len(found)} works hold something called {quoted(name)}.", "Use an id from 'timescoop packs list'."
        )
    if not found:
        known = [title for each in titles.values() for title in each]
        raise BadInput(
            f"You have nothing called {quoted(name)}.", suggestion(name, known, "See 'timescoop packs list'.")
        )
    return found[0]
