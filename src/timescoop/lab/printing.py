"""A report as HTML, for the page or as a file that needs nothing else, and as CSV."""

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from timescoop.engine.charts import whole_percent
from timescoop.engine.sheets import write_grid
from timescoop.lab import drawing, reports, verdicts
from timescoop.lab.findings import Findings, ModelRecord
from timescoop.lab.notebook import Notebook

STYLES = Path(__file__).with_name("templates") / "report.css"


class Format(NamedTuple):
    ending: str
    media_type: str
    write: Callable[[Notebook, str], str]


def part(book: Notebook, id: str) -> str:
    """The report alone, for a page that has its styles."""
    return _render("report.html", book, id)


def whole(book: Notebook, id: str) -> str:
    return _render("file.html", book, id)


def games_csv(book: Notebook, id: str) -> str:
    study = book.study(id)

    def rows() -> Iterator[tuple[object, ...]]:
        yield "version", "game", "seed", "winner", "ended_by", "turns", "decisions", "fallbacks"
        for number, version in enumerate(study.versions):
            for row in book.rows(id, number):
                yield version.label, row.number + 1, study.seed_of(row.number), row.winner or "draw", *row[3:]

    return write_grid(rows())


def models_csv(book: Notebook, id: str) -> str:
    rows = (
        (found.label, *(round(value, 3) if isinstance(value, float) else value for _, value in model))
        for found in reports.report(book, id).versions
        for model in found.models
    )
    return write_grid([("version", *ModelRecord.model_fields), *rows])


FORMATS = {
    "html": Format(".html", "text/html", whole),
    "games": Format("-games.csv", "text/csv", games_csv),
    "models": Format("-models.csv", "text/csv", models_csv),
}


def _render(template: str, book: Notebook, id: str) -> str:
    report, study = reports.report(book, id), book.study(id)

    def figures(found: Findings) -> dict[str, Any]:
        terrain, tally = reports.battle_of(study.versions[found.version]).terrain, book.tally(id, found.version)
        heats = {
            (what, side.id): drawing.heat(terrain, tally[f"{what}/{side.id}"])
            for what in ("went", "fell")
            for side in found.sides
        }
        return {"found": found, "plan": drawing.plan(terrain), "heats": heats}

    detailed = [each for each in report.versions if study.kind != "balance" or each.version == report.chosen]
    return _templates().get_template(template).render(report=report, detailed=[figures(each) for each in detailed])


@cache
def _templates() -> Environment:
    loader = FileSystemLoader(STYLES.parent)
    templates = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    templates.filters |= {
        "percent": whole_percent,
        "number": "{:,}".format,
        "mean": "{:.1f}".format,
        "fine": "{:.2f}".format,
        "interval": verdicts.interval,
        "fairness": verdicts.fairness,
        "games": lambda count: "1 game" if count == 1 else f"{count:,} games",
    }
    return templates
