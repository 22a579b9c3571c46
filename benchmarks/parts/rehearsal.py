"""Games played beforehand, in process. The same seed and moves give the same game on a server."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

from timescoop.engine.bots import RandomBot
from timescoop.engine.game import Json
from timescoop.skirmish.bots.greedy import GreedyBot
from timescoop.skirmish.catalogue.library import library
from timescoop.tables import computer
from timescoop.tables.hall import Hall
from timescoop.tables.store import Store
from timescoop.tables.table import Table


@contextmanager
def hall_in(folder: Path) -> Iterator[Hall]:
    with closing(Store(folder)) as store:
        yield Hall(store)


def scenarios() -> dict[str, list[str]]:
    """Each built-in scenario, with its sides."""
    return {id: [side.id for side in scenario.sides] for id, scenario in library().scenarios.items()}


def choose(table: Table, random: Random, greed: float = 1.0) -> tuple[str, Json]:
    """The person who is due, and a legal move: greedy's with the chance `greed`, and otherwise one at random."""
    match, seat = table.match, next(iter(table.prompts))
    decision = match.decision(seat)
    assert decision is not None
    bot = GreedyBot(random) if random.random() < greed and not decision.roll else RandomBot(random)
    return seat, match.write_move(bot.decide(match.view(seat), decision))


def let_bots_play(table: Table) -> None:
    while computer.bot_due(table):
        computer.play_bot(table)
