"""What a study has found: at the terminal, for scripts, and in files."""

import os
from dataclasses import dataclass
from pathlib import Path

from timescoop.cli.files import STREAM, need_free, write_file
from timescoop.cli.output import print_json, print_paragraph, print_table, say
from timescoop.cli.skirmish.lab import Saving
from timescoop.engine.charts import bar, whole_percent
from timescoop.engine.errors import BadInput
from timescoop.engine.estimates import Estimate
from timescoop.engine.game import Json
from timescoop.engine.names import plural, printable
from timescoop.lab import printing, reports
from timescoop.lab.findings import Findings, Report
from timescoop.lab.notebook import Notebook
from timescoop.lab.verdicts import interval


@dataclass(frozen=True, slots=True)
class Outputs:
    saving: Saving
    as_json: bool

    def check(self) -> None:
        """Before any game is played."""
        paths = self.saving.files.values()
        if len(set(map(os.path.realpath, paths))) < len(paths) or (STREAM in paths and self.as_json):
            raise BadInput("Two things would be written to one place.", "Give each a file of its own.")
        for path in paths:
            need_free(path, replace=self.saving.force)

    def give(self, book: Notebook, id: str) -> None:
        self.check()
        report, files = reports.report(book, id), self.saving.files
        for name, path in files.items():
            write_file(path, printing.FORMATS[name].write(book, id).encode(), replace=self.saving.force, private=False)
        if self.as_json:
            print_json(_for_scripts(report))
        elif STREAM not in files.values():
            _tell(report, list(files.values()))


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
    print_table(
        ("", ""), ((whole_percent(each.games / found.games), printable(each.text)) for each in found.endings), [0]
    )
    if found.fallbacks:
        say(f"A bot failed, or chose an illegal move, {plural(found.fallbacks, 'time')}. 'skirmish play' logs why.")


def _rate(rate: Estimate) -> tuple[str, str]:
    return interval(rate), bar(rate.p)
