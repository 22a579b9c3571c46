"""A long game costs no more to use than a short one. Work is counted in SQLite's own instructions, and not timed."""

from itertools import count

import pytest

from tests.tables.parley import act, play_round, wish, with_real_dice
from timescoop.engine.events import REFEREE, SPECTATOR
from timescoop.tables import timeline
from timescoop.tables.hall import Hall
from timescoop.tables.history import History
from timescoop.tables.rewinding import undo
from timescoop.tables.showing import log, status
from timescoop.tables.store import Store

pytestmark = pytest.mark.usefixtures("with_parley")


def talks():
    setup = {"envoys": ["ann", "bob"], "refereed": True, "lucky": []}
    return with_real_dice(Hall(Store(None)).create("parley", setup, dict.fromkeys(("ann", "bob", REFEREE), "human"), 1))


def work(table, do):
    instructions = count()
    table.store._db.set_progress_handler(lambda: next(instructions) < 0, 1)
    do()
    table.store._db.set_progress_handler(None, 1)
    return next(instructions)


def costs(table):
    def open_afresh():
        opened = Hall(table.store).table(table.id)
        assert len(log(opened, "ann", status(opened, "ann").log - 20)) == 20

    length = status(table, "ann").log
    return {
        "open": work(table, open_afresh),
        "seek": max(work(table, lambda n=n: timeline.seek(table, "ann", n)) for n in range(0, length, length // 37)),
        "move": work(table, lambda: act(table, "ann", 0)),
        "undo": work(table, lambda: undo(table, "ann", table.seq("ann"))),
    }


def test_opening_moving_and_undoing_read_as_much_at_5000_steps_as_at_50_and_seeking_little_more():
    table, found = talks(), []
    for steps in (50, 500, 5000):
        # Nobody ever scores, so it never ends. A round is 4 steps, and a hidden roll makes up the number.
        while table.number < steps - 3:
            play_round(table, ann=1, bob=1)
        while table.number < steps:
            wish(table, REFEREE, "roll", dice="D6", hidden=True)
        play_round(table, ann=1, bob=1)
        found.append(costs(table))
    short, middling, long = found

    assert all(short.values())
    assert {name: long[name] for name in ("move", "undo")} == {name: short[name] for name in ("move", "undo")}
    assert long["open"] <= 1.1 * short["open"]
    assert long["seek"] <= 1.5 * middling["seek"] <= 3 * short["seek"]


@pytest.mark.parametrize("seat", ["ann", REFEREE, SPECTATOR])
def test_each_line_is_found_where_reading_every_step_would_find_it(seat):
    table = talks()
    for round in range(20):
        play_round(table, ann=1, bob=1)
        for _ in range(round % 3):
            wish(table, REFEREE, "roll", dice="D6", hidden=True)
    play_round(table, ann=1, bob=1)
    stored = History(table.store, table.id, table.number)
    steps = table.store.steps(table.id, 0, table.number)
    whole = [line for step in steps for line in stored.lines_of(seat, step)]
    lengths = [stored.length(seat, step.number) for step in steps]

    for line in range(-1, len(whole) + 2):
        assert stored.step_at(seat, line) == sum(length <= line for length in lengths) - 1
    for after in range(len(whole) + 2):
        assert stored.lines(seat, after, 2) == log(table, seat, after, 2) == whole[after : after + 2]


def test_the_lines_of_the_last_move_are_not_read_back_from_the_store():
    table = talks()
    before = status(table, "bob").log
    act(table, "ann", 2)
    history, told = table.history, []

    assert work(table, lambda: told.extend(history.lines("bob", before))) == 0
    assert [line.text for line in told] == ["ann has bid."]
