"""SK-SCEN-swarm-hidden: games that differ only in where the Unit lies, and in the unused seed, look the same."""

from random import Random

from tests.tables.seated import PEOPLE, begin, due, new_table, play
from timescoop.engine.errors import Refusal
from timescoop.tables.showing import explain, log, status
from timescoop.tables.store import Store


def hiding_place(folder, table):
    store = Store(folder)
    return store.position(table.id, table.number)["match"]["state"]["secret"]


def twins(tmp_path):
    """Two games whose Unit lies apart, found among seeds that give the same initiative. They go on with one seed."""
    found = {}
    for seed in range(200):
        folder = tmp_path / str(seed)
        table = begin(new_table(folder, seed=seed))
        other = found.setdefault(tuple(line.text for line in log(table, "heroes")), (folder, table))
        if hiding_place(*other) != hiding_place(folder, table):
            return other, (folder, table)
    raise AssertionError("no two seeds gave the same initiative")


def everything_told(table):
    told = []
    for seat in PEOPLE:
        now = status(table, seat)
        told += [now.model_dump_json(), *(line.model_dump_json() for line in log(table, seat))]
        for model in [each for each in now.view.models if each.can_act][:2]:
            told.append(explain(table, seat, {"model": model.id}).model_dump_json())
            for marker in now.view.markers:
                told.append(explain(table, seat, {"model": model.id, "at": list(marker.at)}).model_dump_json())
        for move in (
            {"kind": "move", "model": "liz", "to": [0, 0]},
            {"kind": "place", "to": [0, 0], "marker": "marker-1"},
        ):
            try:
                table.play(seat, now.seq, move)
            except Refusal as refusal:
                told.append(str(refusal))
    return told


def test_every_byte_that_a_seat_is_told_is_the_same_until_a_marker_is_reached(tmp_path):
    (first_folder, first), (folder, second) = twins(tmp_path)
    assert everything_told(first) == everything_told(second)

    second.dice.seed, random = first.dice.seed, Random(0)
    for _ in range(12):
        move = random.choice(
            [
                each
                for each in status(first, due(first)).decision.options
                if "turn to" in each.label or "fire" in each.label or "End" in each.label
            ]
        ).move
        for table in (first, second):
            play(table, move)
        assert everything_told(first) == everything_told(second)
    assert hiding_place(first_folder, first) != hiding_place(folder, second)


def test_the_seed_and_the_secret_roll_are_in_nothing_that_is_sent(tmp_path):
    table = begin(new_table(tmp_path, seed=987654321987))

    told = "".join(everything_told(table))

    assert "987654321987" not in told
    assert "hiding place" not in told
    assert '"secret"' not in told
