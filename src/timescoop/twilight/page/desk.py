"""Answers that need only a book: finding tasks, odds for bare levels, and reading and checking sheets."""

from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, Field, ValidationError

from timescoop.campaign.sheets import CheckQuery, ReadQuery, SheetProblem, problems
from timescoop.engine.content import Content, Faults, faults
from timescoop.engine.errors import BadInput
from timescoop.engine.game import Json
from timescoop.engine.names import key
from timescoop.engine.shown import Shown
from timescoop.twilight.book import Book
from timescoop.twilight.catalogue import StockWeapon
from timescoop.twilight.files import read_file
from timescoop.twilight.house import House
from timescoop.twilight.moves import Targets
from timescoop.twilight.notation.reading import LONGEST, NotationError, is_notation
from timescoop.twilight.page.figures import prospect
from timescoop.twilight.page.shapes import Prospect
from timescoop.twilight.rules.reckoning import Reckoning
from timescoop.twilight.sheet import Sheet
from timescoop.twilight.sheet_checks import checked_sheet, loose_sheet
from timescoop.twilight.skills import Language, Skill
from timescoop.twilight.telling import TaskView, task_view
from timescoop.twilight.terms import Terms

MOST_FOUND = 30


class SearchQuery(Content):
    """Words to find in the catalogue, or a task's notation."""

    kind: Literal["search"] = "search"
    text: Annotated[str, Field(max_length=LONGEST)]


class Slip(Shown):
    """What is wrong with some notation. The fault is at the start of `rest`, which follows what was `fine`."""

    message: str
    fine: str
    rest: str


class Found(Shown):
    """`more` counts the tasks that are left out."""

    tasks: list[TaskView]
    more: int = 0
    slip: Slip | None = None


class OddsQuery(Terms):
    """For someone who is only these `levels`."""

    kind: Literal["odds"] = "odds"
    levels: Targets = {}  # noqa: RUF012


class NamesQuery(Content):
    kind: Literal["names"] = "names"


class Names(Shown):
    """`held` are the skills that can have a level."""

    skills: list[Skill]
    held: list[str]
    languages: list[Language]
    weapons: list[StockWeapon]


class FileRead(Shown):
    """`additions` can be sent in a move as they stand. There is nothing else if there is a `refusal`."""

    sheets: list[Sheet] = []  # noqa: RUF012
    additions: Json = {}  # noqa: RUF012
    remarks: list[str] = []  # noqa: RUF012
    refusal: str | None = None


class SheetChecked(Shown):
    """There is no `sheet` if there are `problems`."""

    sheet: Sheet | None
    problems: list[SheetProblem]


DeskQuery: TypeAlias = SearchQuery | OddsQuery | NamesQuery | ReadQuery | CheckQuery
DeskAnswer: TypeAlias = Found | Prospect | Names | FileRead | SheetChecked


def answer(book: Book, house: House, query: DeskQuery) -> BaseModel:
    match query:
        case SearchQuery(text=text):
            return _search(book, text)
        case OddsQuery():
            if isinstance(query.against, str):
                raise BadInput("With no campaign, an opponent is a bare number.", "Give their level.")
            return prospect(Reckoning(book, house, query, query.against).trial(loose_sheet(book, query.levels)))
        case NamesQuery():
            return names(book)
        case ReadQuery():
            return _read(book, *query.file())
        case CheckQuery(sheet=given):
            return _check(book, given)


def names(book: Book) -> Names:
    parts = book.parts
    return Names(
        skills=list(parts.skills),
        held=sorted(book.assets.held),
        languages=list(parts.languages),
        weapons=list(parts.weapons),
    )


def _search(book: Book, text: str) -> Found:
    if not key(text):
        return Found(tasks=[])
    tasks = book.search(text)
    if is_notation(text):
        try:
            tasks = [book.task(text)]
        except NotationError as error:
            if ":" in text or not tasks:
                return Found(
                    tasks=[], slip=Slip(message=str(error), fine=error.text[: error.at], rest=error.text[error.at :])
                )
    else:
        # The name of a skill is all but a task.
        tasks += [book.task(f"Average: {each}") for each in book.assets.matching(text)[:3]]
    return Found(tasks=[task_view(book, each) for each in tasks[:MOST_FOUND]], more=len(tasks[MOST_FOUND:]))


def _read(book: Book, saved: bytes, name: str) -> FileRead:
    try:
        read = read_file(book, saved, name)
    except BadInput as error:
        return FileRead(refusal=str(error))
    additions = read.additions.model_dump(mode="json", exclude_defaults=True)
    return FileRead(sheets=list(read.sheets), additions=additions, remarks=list(read.remarks))


def _check(book: Book, given: Json) -> SheetChecked:
    found = Faults()
    try:
        sheet = checked_sheet(book, Sheet.model_validate(given), found)
    except ValidationError as error:
        return SheetChecked(sheet=None, problems=problems(faults(error.errors())))
    return SheetChecked(sheet=None if found else sheet, problems=problems(found))
