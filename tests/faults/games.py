"""Each of the four games at a table, and one way to play them all."""

from contextlib import suppress
from dataclasses import dataclass, field

import pytest

from timescoop.engine.bots import RandomBot
from timescoop.engine.errors import Refusal
from timescoop.tables.hall import Hall
from timescoop.tables.seating import set_dice
from timescoop.tables.store import Store

CAMPAIGN = {"referee": "human", "player-1": "guest", "player-2": "guest"}


@dataclass(frozen=True)
class Example:
    """`opening` holds the referee's first moves, and `call` one that asks for a roll. `odds` is a page's question."""

    setup: dict
    seats: dict
    odds: dict
    opening: list = field(default_factory=list)
    call: dict | None = None


EXAMPLES = {
    "skirmish": Example(
        {"scenario": "swarm-leader"}, {"heroes": "human", "monsters": "guest"}, odds={"model": "the-brigadier"}
    ),
    "timelord": Example(
        {"party": [{"character": "Leela", "player": "Ann"}, {"character": "Ace", "player": "Bob"}]},
        CAMPAIGN,
        odds={"kind": "call", "who": ["leela", "ace"]},
        opening=[{"kind": "add", "like": "two guards"}, {"kind": "fight"}],
        call={"kind": "call", "who": ["leela", "ace"], "ability": "Control", "difficulty": 6},
    ),
    "challenge": Example({"daleks": 0}, {"doctor": "human"}, odds={"kind": "advice"}),
    "twilight": Example(
        {},
        {"referee": "human"},
        odds={"kind": "rank", "task": "Average: STR"},
        opening=[{"kind": "add", "sheets": [{"name": "Kit", "player": "Ann"}, {"name": "Lee", "player": "Bob"}]}],
        call={"kind": "call", "who": ["kit", "lee"], "task": "Average: STR"},
    ),
}
every_game = pytest.mark.parametrize("game", EXAMPLES)


def begin(game, hall=None):
    example = EXAMPLES[game]
    table = (hall or Hall(Store(None))).create(game, example.setup, example.seats, seed=1)
    for move in example.opening:
        play(table, "referee", move)
    return table


def play(table, seat, move):
    table.play(seat, table.seq(seat), move)


def any_move(table, random):
    """A seat that is due, and a legal move. A referee often calls for a roll, which no option does."""
    seat, call = random.choice(sorted(table.prompts)), EXAMPLES[table.game.id].call
    if seat == "referee" and not table.match.roll and not table.match.question and random.random() < 0.3:
        # Those who are called on may be out cold.
        with suppress(Refusal):
            table.game.apply(table.game.copy(table.match.state), seat, table.match.read_move(call))
            return seat, call
    return seat, table.match.write_move(RandomBot(random).decide(None, table.match.decision(seat)))


def with_real_dice(table):
    for seat in table.names:
        set_dice(table, seat, "own")
    return table


def until_a_roll(table, random):
    """Play on until real dice are awaited. Gives the seat that has them."""
    with_real_dice(table)
    while not table.match.roll:
        play(table, *any_move(table, random))
    return table.match.due()[0]
