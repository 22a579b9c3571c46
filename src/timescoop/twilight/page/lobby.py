"""What a new campaign may start from, and the book as the reference shows it."""

from timescoop.campaign.house import HouseRule
from timescoop.engine.shown import Shown
from timescoop.twilight.house import House
from timescoop.twilight.library import Library
from timescoop.twilight.page.desk import Names, names
from timescoop.twilight.page.figures import figures
from timescoop.twilight.page.shapes import Figures
from timescoop.twilight.sheet import Sheet
from timescoop.twilight.telling import TaskView, task_view


class ReadyMade(Shown):
    sheet: Sheet
    figures: Figures


class Lobby(Shown):
    cast: list[Sheet]
    house: list[HouseRule]


class Reference(Shown):
    tasks: list[TaskView]
    names: Names
    cast: list[ReadyMade]


def lobby(library: Library) -> Lobby:
    return Lobby(cast=list(library.cast.values()), house=House.listed())


def reference(library: Library) -> Reference:
    book = library.book
    return Reference(
        tasks=[task_view(book, each) for each in book.parts.tasks],
        names=names(book),
        cast=[ReadyMade(sheet=each, figures=figures(book, House(), each)) for each in library.cast.values()],
    )
