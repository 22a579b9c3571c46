"""Small studies, played in this process."""

from pathlib import Path

from timescoop.lab import crews, orders, reports, running
from timescoop.lab.notebook import Notebook

AMBUSH = Path(__file__).with_name("ambush.toml")
SETUP = {"scenario": "ambush"}


def study(games=6, seed=1, content=(AMBUSH,), **more):
    return orders.study(orders.Order.model_validate({"setup": SETUP, "games": games, "seed": seed, **more}), content)


def played(wanted):
    book = Notebook(None)
    id = book.begin(wanted)
    with crews.alone() as crew:
        assert running.run(book, id, crew, lambda _: True)
    return book, id


def figures(book, id):
    """All that a seed should settle, heat maps and each game's moves included."""
    report = reports.report(book, id).model_dump(exclude={"id", "created", "seconds"})
    versions = [each["version"] for each in report["versions"]]
    games = [(row, book.moves(id, version, row.number)) for version in versions for row in book.rows(id, version)]
    return report, [book.tally(id, version) for version in versions], games
