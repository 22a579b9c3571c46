"""The workshop's works, as they are listed."""

from collections import defaultdict
from functools import lru_cache

from timescoop.engine.content_files import MOST_FILES, TomlFile, games
from timescoop.engine.loading import filing
from timescoop.engine.names import key, printable
from timescoop.engine.shown import Shown
from timescoop.workshop.checking import citations, game_of, holdings
from timescoop.workshop.packing import title_of
from timescoop.workshop.works import Stock, Work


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
    users = defaultdict[tuple[str, str], list[TomlFile]](list)
    for work in stock.workshop.works():
        if work.file and work.game in games():
            for name in _named_in(work.file):
                users[work.game, name].append(work.file)

    def used_by(work: Work) -> list[str]:
        found = (file for e in (holdings(work.file) if work.file else ()) for file in users[work.game, key(e.name)])
        return [title_of(file) for file in dict.fromkeys(found) if file != work.file]

    return [
        ListedWork(
            id=work.id,
            game=work.game,
            title=title_of(work.file),
            holds=[Thing(what=e.listing.what, name=printable(e.title[:80])) for e in holdings(work.file)]
            if work.file
            else [],
            pack=work.pack,
            updated=work.updated,
            in_use=work.file in sound,
            used_by=used_by(work),
        )
        for work in reversed(works)
    ]


@lru_cache(maxsize=MOST_FILES)
def _named_in(file: TomlFile) -> frozenset[str]:
    cited = [each for listing in filing(game_of(file)).listings for each in listing.cited]
    return frozenset(key(text) for _, text in citations(file, cited))
