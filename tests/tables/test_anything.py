"""Everything that can be done at a table, in any order."""

from random import Random

import pytest

from tests.tables.parley import answer, parley, told, wish
from tests.tables.seated import reopened
from timescoop.engine.errors import Refusal
from timescoop.tables.agreement import concede
from timescoop.tables.computer import bot_due, play_bot
from timescoop.tables.rewinding import undo
from timescoop.tables.seating import hand_over, set_asks, set_dice
from timescoop.tables.showing import forms, log, status

pytestmark = pytest.mark.usefixtures("with_parley")


def move(table, seat, random):
    now = status(table, seat)
    if now.proposal:
        answer(table, seat, random.random() < 0.9)
    elif now.decision and now.decision.roll and random.random() < 0.7:
        roll = now.decision.roll
        table.play(seat, now.seq, {"kind": "dice", "faces": [random.randint(1, roll.sides) for _ in range(roll.dice)]})
    elif options := (now.decision.options if now.decision else now.interjections):
        table.play(seat, now.seq, random.choice(options).move)


def amend(table, seat, random):
    form = random.choice(forms(table, seat))
    numbers = {each.name: random.randint(each.low, each.high) for each in form.blanks if each.kind == "number"}
    wish(table, seat, "amend", form=form.id, values=numbers)


def overrule(table, seat, random):
    if rolls := [line for line in log(table, seat) if line.thrown]:
        line = random.choice(rolls[-8:])
        faces = [random.randint(1, line.thrown.sides) for _ in line.thrown.faces]
        wish(table, seat, "overrule", line=line.n, faces=faces)


DEEDS = {
    move: 50,
    amend: 4,
    overrule: 4,
    lambda table, seat, random: undo(table, seat, table.seq(seat)): 6,
    lambda table, seat, random: wish(table, seat, "rewind"): 2,
    lambda table, seat, random: wish(table, seat, "rewind", line=random.randint(0, status(table, seat).log)): 2,
    lambda table, seat, random: wish(table, seat, "roll", dice="2d6", hidden=random.random() < 0.5): 2,
    lambda table, seat, random: wish(table, seat, "verdict"): 0.5,
    lambda table, seat, random: concede(table, seat, table.seq(seat)): 1,
    lambda table, seat, random: set_dice(table, seat, random.choice(["none", "own", "all"])): 4,
    lambda table, seat, random: set_asks(table, seat, {"reroll": random.choice(["never", "always"])}): 1,
    lambda table, seat, random: hand_over(table, seat, random.choice(["human", "guest", "random", "nobody"])): 3,
    lambda table, seat, random: hand_over(table, "referee", "guest"): 1,
}


def do_anything(folder, table, random, times):
    """Returns how many of the deeds changed the table."""
    for _ in range(times):
        seat = random.choice([*table.names, *table.prompts])
        (deed,) = random.choices(list(DEEDS), list(DEEDS.values()))
        before, lines = told(table, seat), log(table, "spectator")
        try:
            deed(table, seat, random)
        except Refusal:
            assert told(table, seat) == before
        if bot_due(table):
            play_bot(table)

        assert bool(table.prompts) != bool(table.match.result)
        assert log(table, "spectator")[: len(lines)] == lines
        assert [line.n for line in log(table, seat)] == list(range(1, status(table, seat).log + 1))
        if random.random() < 0.2:
            last_told, table = told(table, seat), reopened(folder, table)
            assert told(table, seat) == last_told
    return table.number


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_done_the_game_can_go_on_and_a_restart_finds_it_the_same(tmp_path, seed):
    table = parley(tmp_path, refereed=seed % 2, lucky=["ann", "bob"], seed=seed, cy="random")

    assert do_anything(tmp_path, table, Random(seed), 120) > 20
