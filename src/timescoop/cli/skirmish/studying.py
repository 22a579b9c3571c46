"""Running a study at the terminal, and saying what it found."""

import os
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from timescoop.cli.files import STREAM, is_missing, need_free, write_file
from timescoop.cli.output import bar, print_json, print_paragraph, print_table, say
from timescoop.engine.errors import BadInput, Refusal
from timescoop.engine.estimates import Estimate
from timescoop.engine.game import Json
from timescoop.engine.names import plural, printable, quoted
from timescoop.lab import crews, printing, replays, reports, running
from timescoop.lab.findings import Findings, Progress, Report
from timescoop.lab.notebook import Notebook
from timescoop.lab.studies import Study
from timescoop.lab.verdicts import interval, percent
from timescoop.tables.database import data_folder
from timescoop.tables.hall import Hall


@dataclass(frozen=True, slots=True)
class Outputs:
    """`files` is where to save each of the report's formats, if anywhere."""

    files: Mapping[str, Path | None]
    force: bool
    as_json: bool

    def check(self) -> None:
        """Before any game is played."""
        paths = list(filter(None, self.files.values()))
        if len(set(map(os.path.realpath, paths))) < len(paths) or (STREAM in paths and self.as_json):
            raise BadInput("Two things would be written to one place.", "Give each a file of its own.")
        for path in paths:
            need_free(path, replace=self.force)

    def give(self, book: Notebook, id: str) -> None:
        self.check()
        report = reports.report(book, id)
        for name, path in self.files.items():
            if path:
                write_file(path, printing.FORMATS[name].write(book, id).encode(), replace=self.force, private=False)
        if self.as_json:
            print_json(_for_scripts(report))
        elif STREAM not in self.files.values():
            _tell(report, [path for path in self.files.values() if path])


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


def replay(data: Path | None, hall: Hall, wanted: str, game: int, version: int | None) -> str:
    with opened(data, wanted) as (book, id):
        study = book.study(id)
        known = {number + 1 if each.value is None else each.value: number for number, each in enumerate(study.versions)}
        if version is not None and version not in known:
            raise BadInput(f"The study has no version {version}.", f"Use from {min(known)} to {max(known)}.")
        if not 1 <= game <= study.games:
            raise BadInput(f"The study has no game {game}.", f"Use from 1 to {study.games:,}.")
        number = reports.report(book, id).chosen or 0 if version is None else known[version]
        return replays.replay(book, hall, id, number, game - 1).id


def delete(data: Path | None, wanted: str, *, as_json: bool) -> None:
    with opened(data, wanted) as (book, id):
        entry = book.entry(id)
        book.delete(id)
    if as_json:
        print_json(entry._asdict())
    else:
        print(f"Study {id} is deleted.")


def list_studies(data: Path | None, *, as_json: bool) -> None:
    with closing(_reading(data)) as book:
        entries = [Progress(**each._asdict()) for each in book.entries()]
    if as_json:
        print_json([each.model_dump() for each in entries])
    elif entries:
        print_table(("Id", "Scenario", "Question", "Games", "Begun"), map(_row, entries))
    else:
        print("There are no studies. 'timescoop skirmish simulate SCENARIO' makes one.")


@contextmanager
def opened(data: Path | None, wanted: str) -> Iterator[tuple[Notebook, str]]:
    with closing(_reading(data)) as book:
        found = [each.id for each in book.entries() if wanted.strip() and each.id.startswith(wanted.strip().lower())]
        if len(found) != 1:
            cause = (
                f"{quoted(wanted)} could be any of {len(found)} studies."
                if found
                else f"There is no study {quoted(wanted)}."
            )
            raise BadInput(cause, "'timescoop skirmish lab list' gives their ids.")
        yield book, found[0]


def _reading(data: Path | None) -> Notebook:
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


def _for_scripts(report: Report) -> Json:
    """The plain figures are those of the first version, or in a search for balance the fairest."""
    whole = report.model_dump(mode="json")
    for found in (each for each in report.versions if each.version == report.chosen):
        return {
            "games": found.games,
            "wins": {side.role: side.wins for side in found.sides} | {"draw": found.draws},
            "win_rate": {side.role: side.win_rate.model_dump() for side in found.sides},
            "bots": {side.role: side.bot for side in found.sides},
            **found.model_dump(include={"unfinished", "fallbacks", "decisions", "value"}),
            **whole,
        }
    return whole


def _tell(report: Report, saved: list[Path]) -> None:
    say(printable(report.title), "bold")
    if report.kind == "balance" and report.versions:
        rows = [(each.label, f"{each.games:,}", *_rate(each.sides[0].win_rate)) for each in report.versions]
        say()
        print_table(("", "Games", printable(f"{report.versions[0].sides[0].name} win"), ""), rows, numbers=[1])
    for found in report.versions:
        if report.kind != "balance" or found.version == report.chosen:
            _tell_of(found, titled=found.label != report.title or report.kind != "simulate")
    say()
    print_paragraph(printable(report.verdict), "bold")
    spent = f"{plural(report.played, 'game')} in {report.seconds:,.0f} s, with 95% intervals."
    print_paragraph(f"{spent} To repeat it: --seed {report.seed}")
    if not report.finished:
        say(f"To go on: timescoop skirmish lab resume {report.id}")
    say(
        printable(f"Saved: {', '.join(map(str, saved))}")
        if saved
        else f"For maps and each model's record: timescoop skirmish lab report {report.id} --html FILE"
    )


def _tell_of(found: Findings, *, titled: bool) -> None:
    say()
    if titled:
        say(printable(found.label), "bold")
    if found.changes and found.changes != [found.label]:
        print_paragraph(printable(f"Changed: {'; '.join(found.changes)}."))
    rows = [(printable(each.name), each.bot, f"{each.wins:,}", *_rate(each.win_rate)) for each in found.sides]
    rows += [("Draws", "", f"{found.draws:,}", *_rate(found.draw_rate))] * bool(found.draws)
    print_table(("Side", "Bot", "Wins", "Rate", ""), rows, numbers=[2])
    least, most = min(found.turns), plural(max(found.turns), "turn")
    spread = f"{least} to {most}, and the median is {found.median_turns}" if len(found.turns) > 1 else most
    say(f"Games last {spread}.")
    print_table(("", ""), ((percent(each.games / found.games), printable(each.text)) for each in found.endings), [0])
    if found.fallbacks:
        say(f"A bot failed, or chose an illegal move, {plural(found.fallbacks, 'time')}. 'skirmish play' logs why.")


def _rate(rate: Estimate) -> tuple[str, str]:
    return interval(rate), bar(Fraction(rate.p))


def _row(each: Progress) -> tuple[str, ...]:
    games = f"{each.played:,}" if each.finished else f"{each.played:,} of {each.planned:,}"
    return (
        each.id,
        printable(each.title),
        each.kind,
        games,
        time.strftime("%Y-%m-%d %H:%M", time.localtime(each.created)),
    )
