"""The workshop's works, as they are listed."""

from timescoop.engine.content_files import games
from timescoop.engine.loading import filing
from timescoop.engine.names import printable
from timescoop.engine.shown import Shown
from timescoop.workshop.checking import holdings
from timescoop.workshop.packing import title_of
from timescoop.workshop.works import Stock


class Thing(Shown):
    what: str
    name: str


class ListedWork(Shown):
    """One that is not `in_use` has a fault, and new games do without it until that is mended."""

    id: str
    game: str
    title: str
    holds: list[Thing]
    pack: str | None
    updated: float
    in_use: bool


def catalogue(stock: Stock, *, deleted: bool = False) -> list[ListedWork]:
    """The last changed comes first."""
    works = [work for work in stock.workshop.works(deleted=deleted) if work.game in games()]
    sound = {file for game in {work.game for work in works} for file in filing(game).loader.sound(stock)}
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
        )
        for work in reversed(works)
    ]
