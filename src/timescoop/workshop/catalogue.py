"""The workshop's works, as they are listed."""

from collections import defaultdict
from functools import lru_cache
from typing import TypeAlias

from timescoop.engine.content_files import MOST_FILES, TomlFile, games
from timescoop.engine.loading import filing
from timescoop.engine.names import key, printable
from timescoop.engine.shown import Shown
from timescoop.workshop.checking import citations, game_of, holdings
from timescoop.workshop.packing import title_of
from timescoop.workshop.works import Stock, Work

# A game, a kind of thing, and the key of a name.
_Citation: TypeAlias = tuple[str, str, str]


class Thing(Shown):
    what: str
    name: str


class ListedWork(Shown):
    """One that is not `in_use` has a fault, and new games do without it until that is mended.

    `used_by` has the titles of the works that name something in it.
    """

    id: str
    game: str
    title: str
    holds: list[Thing]
    pack: str | None
    updated: float
    in_use: bool
    used_by: list[str]


def catalogue(stock: Stock, *, deleted: bool = False) -> list[ListedWork]:
    """The last changed comes first."""
    works = [work for work in stock.workshop.works(deleted=deleted) if work.game in games()]
    sound = {file for game in {work.game for work in works} for file in filing(game).loader.sound(stock)}
    users = defaultdict[_Citation, list[TomlFile]](list)
    for work in stock.workshop.works():
        if work.file and work.game in games():
            for citation in _cited_in(work.file):
                users[citation].append(work.file)

    def listed(work: Work) -> ListedWork:
        held = holdings(work.file) if work.file else []
        using = dict.fromkeys(file for each in held for file in users[work.game, each.listing.what, key(each.name)])
        return ListedWork(
            id=work.id,
            game=work.game,
            title=title_of(work.file),
            holds=[Thing(what=each.listing.what, name=printable(each.title[:80])) for each in held],
            pack=work.pack,
            updated=work.updated,
            in_use=work.file in sound,
            used_by=[title_of(file) for file in using if file != work.file],
        )

    return list(map(listed, reversed(works)))


@lru_cache(maxsize=MOST_FILES)
def _cited_in(file: TomlFile) -> frozenset[_Citation]:
    game = game_of(file)
    return frozenset(
        (game, listing.what, key(name))
        for listing in filing(game).listings
        for _, name in citations(file, listing.cited)
    )
