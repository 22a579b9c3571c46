"""Take a pack into the workshop, wholly or not at all. Nothing is replaced unless that is asked for."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import Literal, TypeAlias

from timescoop.engine.content import leaves
from timescoop.engine.content_files import TomlFile, all_opened
from timescoop.engine.loading import Holding
from timescoop.engine.names import key, listed, quoted
from timescoop.engine.shown import Shown
from timescoop.tables.errors import Stale
from timescoop.workshop.checking import check, game_of, holdings, read_all
from timescoop.workshop.pack_file import Pack
from timescoop.workshop.packing import pictures_in
from timescoop.workshop.renaming import following, rewritten
from timescoop.workshop.works import Stock

Clashes: TypeAlias = Literal["refuse", "keep-both", "replace"]
_Name: TypeAlias = tuple[str, str, str]
_MOST_NAMED = 6


class Clash(Stale):
    """A pack that would take something's place. It goes in with any one of the `choices`."""

    def __init__(self, cause: str, fix: str, *choices: Clashes) -> None:
        super().__init__(cause, fix)
        self.choices = choices


class Unpacked(Shown):
    """Each entry is a thing in words. What was `replaced` is among the deleted works. `works` are the new ones' ids."""

    works: list[str]
    added: list[str]
    already_here: list[str]
    renamed: list[str]
    replaced: list[str]


def unpack(stock: Stock, pack: Pack, what: str, clashes: Clashes = "refuse") -> Unpacked:
    refused, here = f"{what} was not imported, and nothing has changed.", all_opened(stock)
    read = read_all(pack.files)
    if read.errors:
        check(pack.files, warn=False).need_sound(refused)
    taken = {_name(file, each): file for file in here for each in holdings(file)}
    files, renamed = _renamed(read.files, here, taken) if clashes == "keep-both" else (read.files, [])
    new = [file for file in files if not _is_among(file, here)]
    ousted = [taken[name] for file in new for each in holdings(file) if (name := _name(file, each)) in taken]
    gone = [work for work in stock.workshop.works() if work.file in ousted]
    beside = replace(stock, but=tuple(work.id for work in gone))
    if clashes != "replace":
        _need_no_clash(new, taken)
    check({file.name: file.text.encode() for file in new}, beside, warn=False).need_sound(refused)
    used = {id: pack.pictures[id] for id in pictures_in(files) if id in pack.pictures}
    texts = [(game_of(file), file.text) for file in new]
    made = stock.workshop.add(texts, pack.name, used, beside.but) if new or used else []
    return Unpacked(
        works=[work.id for work in made],
        added=_things(new),
        already_here=_things([file for file in files if file not in new]),
        renamed=renamed,
        replaced=_things([work.file for work in gone if work.file]),
    )


def _need_no_clash(new: Sequence[TomlFile], taken: Mapping[_Name, TomlFile]) -> None:
    held = [(file, each) for file in new for each in holdings(file)]
    if standing_in := [each.worded for _, each in held if each.replaces]:
        cause = f"It would replace {_some(standing_in)} in your new games, so nothing was imported."
        raise Clash(cause, "Import it with 'replace' to allow that. Deleting it later brings yours back.", "replace")
    if clashing := [each.worded for file, each in held if _name(file, each) in taken]:
        cause = f"You already have another version of {_some(clashing)}, so nothing was imported."
        fix = "Import it with 'keep both' to rename the new, or 'replace' to move yours to the deleted."
        raise Clash(cause, fix, "keep-both", "replace")


def _renamed(
    files: Sequence[TomlFile], here: Sequence[TomlFile], taken: Mapping[_Name, TomlFile]
) -> tuple[list[TomlFile], list[str]]:
    """A file that was the same as one here may differ once what it names has been renamed."""
    now, told = list(files), list[str]()
    used = {*taken, *(_name(file, each) for file in files for each in holdings(file))}
    while True:
        fresh = ((file, each) for file in now if not _is_among(file, here) for each in holdings(file))
        clash = next(((file, each) for file, each in fresh if _name(file, each) in taken and not each.replaces), None)
        if clash is None:
            return now, told
        home, old = clash
        number = next(n for n in count(2) if _name(home, old._replace(name=_numbered(old.name, n))) not in used)
        used.add(_name(home, old._replace(name=_numbered(old.name, number))))
        told.append(f"{old.worded} is now {quoted(_numbered(old.title, number))}")
        known = {name for *_, name in used}
        now = [
            _with_name(file, old, number, known, is_home=file is home) if game_of(file) == game_of(home) else file
            for file in now
        ]


def _with_name(file: TomlFile, old: Holding, number: int, known: Collection[str], *, is_home: bool) -> TomlFile:
    """The thing's home also has its own names to change."""
    changes = following(file, old, _numbered(old.name, number), known)
    for place, text in leaves(file.data) if is_home else ():
        own = place[:-1] == old.place and place[-1] in ("name", old.listing.key)
        other_name = place[:-2] == old.place and place[-2:-1] in (("aliases",), ("variants",))
        if own or other_name:
            changes[place] = _numbered(text, number)
    return rewritten(file, changes) if changes else file


def _numbered(name: str, number: int) -> str:
    """In words, since a squad's models are told apart by a plain number."""
    return f"{name[:50]} Mk {number}"


def _is_among(file: TomlFile, others: Sequence[TomlFile]) -> bool:
    return any((game_of(each), each.data) == (game_of(file), file.data) for each in others)


def _name(file: TomlFile, held: Holding) -> _Name:
    return game_of(file), held.listing.shares or held.listing.what, key(held.name)


def _things(files: Sequence[TomlFile]) -> list[str]:
    return [each.worded for file in files for each in holdings(file)]


def _some(things: Sequence[str]) -> str:
    more = len(things) - _MOST_NAMED
    return listed([*things[:_MOST_NAMED], f"{more} more"] if more > 0 else things)
