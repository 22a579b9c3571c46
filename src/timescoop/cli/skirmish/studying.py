"""Studies at the terminal: running them, and finding them again."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from timescoop.cli import shelf
from timescoop.cli.files import is_missing
from timescoop.cli.output import print_json, print_table
from timescoop.cli.shared import Places
from timescoop.cli.skirmish.reporting import Outputs
from timescoop.engine.errors import BadInput, Refusal
from timescoop.engine.names import plural, printable, quoted
from timescoop.lab import crews, replays, reports, running
from timescoop.lab.findings import Progress
from timescoop.lab.notebook import Notebook
from timescoop.lab.studies import Study
from timescoop.tables.database import data_folder


def begin(data: Path | None, study: Study, workers: int | None, scheduler: str | None, outputs: Outputs) -> None:
    outputs.check()
    with closing(Notebook(data_folder(data))) as book:
        with _hired(workers, scheduler, study.planned) as crew:
            _run(book, id := book.begin(study), crew)
        with _naming_it(id, "report"):
            outputs.give(book, id)


def resume(data: Path | None, wanted: str, workers: int | None, scheduler: str | None, outputs: Outputs) -> None:
    with opened(data, wanted) as (book, id):
        if not (entry := book.entry(id)).finished:
            with _hired(workers, scheduler, entry.planned - entry.played) as crew:
                _run(book, id, crew)
        outputs.give(book, id)


def replay(given: Places, wanted: str, game: int, version: int | None, *, as_json: bool) -> None:
    with opened(given.data, wanted) as (book, id):
        study = book.study(id)
        known = {number + 1 if each.value is None else each.value: number for number, each in enumerate(study.versions)}
        if version is not None and version not in known:
            raise BadInput(f"The study has no version {version}.", f"Use from {min(known)} to {max(known)}.")
        if not 1 <= game <= study.games:
            raise BadInput(f"The study has no game {game}.", f"Use from 1 to {study.games:,}.")
        number = (reports.report(book, id).chosen or 0) if version is None else known[version]
        with shelf.opened(given, make=True) as hall:
            saved = hall.listing(replays.replay(book, hall, id, number, game - 1).id)
    shelf.report(saved, as_json, "{} is among your finished games. 'timescoop serve' shows them.")


def delete(data: Path | None, wanted: str, *, as_json: bool) -> None:
    with opened(data, wanted) as (book, id):
        entry = book.entry(id)
        book.delete(id)
    if as_json:
        print_json(entry.model_dump())
    else:
        print(f"Study {id} is deleted.")


def list_studies(data: Path | None, *, as_json: bool) -> None:
    with closing(reading(data)) as book:
        entries = book.entries()
    if as_json:
        print_json([each.model_dump() for each in entries])
    elif entries:
        print_table(("Id", "Scenario", "Question", "Games", "Begun"), map(_row, entries))
    else:
        print("There are no studies. 'timescoop skirmish simulate SCENARIO' makes one.")


@contextmanager
def opened(data: Path | None, wanted: str) -> Iterator[tuple[Notebook, str]]:
    with closing(reading(data)) as book:
        found = [each.id for each in book.entries() if wanted.strip() and each.id.startswith(wanted.strip().lower())]
        if len(found) != 1:
            cause = (
                f"{quoted(wanted)} could be any of {len(found)} studies."
                if found
                else f"There is no study {quoted(wanted)}."
            )
            raise BadInput(cause, "'timescoop skirmish lab list' gives their ids.")
        yield book, found[0]


def reading(data: Path | None) -> Notebook:
    """Only looking makes no file."""
    folder = data_folder(data)
    return Notebook(None if is_missing(folder / Notebook.file_name) else folder)


def _hired(workers: int | None, scheduler: str | None, games: int) -> AbstractContextManager[crews.Crew]:
    if workers is not None and scheduler is not None:
        raise BadInput("--workers cannot go with --scheduler.", "A cluster has its own, so leave one out.")
    return crews.hire(crews.usual_workers(games) if workers is None else workers, scheduler)


def _run(book: Notebook, id: str, crew: crews.Crew) -> None:
    onward = f"The games so far are kept. To go on: timescoop skirmish lab resume {id}"
    try:
        with _naming_it(id, "resume"), _progress(book.entry(id).planned) as show:
            running.run(book, id, crew, show)
    except KeyboardInterrupt:
        print(f"Stopped after {plural(book.entry(id).played, 'game')}. {onward}", file=sys.stderr)
        raise


@contextmanager
def _naming_it(id: str, command: str) -> Iterator[None]:
    """Whatever goes wrong, the study can be found again."""
    try:
        yield
    except Refusal:
        print(f"The study is kept: timescoop skirmish lab {command} {id}", file=sys.stderr)
        raise


@contextmanager
def _progress(planned: int) -> Iterator[Callable[[int], bool]]:
    from rich import progress
    from rich.console import Console

    columns = progress.BarColumn(), progress.MofNCompleteColumn(), "games", progress.TimeRemainingColumn(compact=True)
    with progress.Progress(
        *columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty(), redirect_stdout=False
    ) as shown:
        task = shown.add_task("", total=planned)

        def show(played: int) -> bool:
            shown.update(task, completed=played, total=max(planned, played))
            return True

        yield show


def _row(each: Progress) -> tuple[str, ...]:
    games = f"{each.played:,}" if each.finished else f"{each.played:,} of {each.planned:,}"
    return (
        each.id,
        printable(each.title),
        each.kind,
        games,
        time.strftime("%Y-%m-%d %H:%M", time.localtime(each.created)),
    )
