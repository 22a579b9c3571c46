"""Dice that people type in."""

from random import Random

import pytest

from tests.faults.games import begin, every_game, play, until_a_roll
from tests.tables.parley import answer, wish
from timescoop.engine.errors import BadInput
from timescoop.tables import showing


def saved(table):
    return table.number, table.match.save(), table.dice.throws


def free_roll(table, dice, faces):
    """Gives its line of the log. In a game with two players and no referee, the other must agree."""
    seat = "referee" if "referee" in table.names else next(iter(table.names))
    wish(table, seat, "roll", dice=dice, faces=faces)
    if proposal := showing.status(table, seat, options=False).proposal:
        answer(table, proposal.waiting[0])
    return showing.log(table, seat)[-1]


@every_game
def test_a_face_too_high_and_too_few_dice_are_refused_with_nothing_changed(game):
    seat = until_a_roll(table := begin(game), Random(1))
    roll, before = table.match.roll, saved(table)
    ones = [1] * roll.dice

    with pytest.raises(BadInput, match=f"A D{roll.sides} has no {roll.sides + 1}"):
        play(table, seat, {"kind": "dice", "faces": [*ones[1:], roll.sides + 1]})
    with pytest.raises(BadInput, match=f"and {roll.dice - 1} (was|were) given"):
        play(table, seat, {"kind": "dice", "faces": ones[1:]})

    assert saved(table) == before
    play(table, seat, {"kind": "dice", "faces": ones})
    assert any(
        line.thrown.typed and line.thrown.faces == tuple(ones) for line in showing.log(table, seat) if line.thrown
    )


@every_game
def test_a_throw_is_read_as_people_write_it_and_0_on_a_d10_is_10(game):
    table = begin(game)

    for dice, faces, total in (("2D6", "3 4", 7), (" d6 + 1 ", "6", 7), ("d10", "0", 10)):
        assert free_roll(table, dice, faces).text.endswith(f"comes to {total}.")


@every_game
def test_a_throw_that_is_nonsense_or_too_large_is_refused_in_one_line(game):
    table = begin(game)
    before = saved(table)
    too_many = "The limit is 1 to 20 dice"
    refusals = {"1da": "not a throw", "2d6x": "not a throw", "": "No dice", "100000000d20": too_many, "500d6": too_many}

    for dice, words in refusals.items():
        with pytest.raises(BadInput, match=words) as refused:
            free_roll(table, dice, None)
        assert "\n" not in str(refused.value)

    assert saved(table) == before
