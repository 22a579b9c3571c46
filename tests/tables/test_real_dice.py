from random import Random

import pytest

from tests.tables.parley import act, parley, points, rolls, told, with_real_dice
from tests.tables.seated import begin, due, new_table, play, play_any, reopened
from timescoop.engine.errors import BadInput, IllegalMove, NotYourTurn
from timescoop.tables.computer import bot_due, play_bot
from timescoop.tables.seating import hand_over, set_asks, set_dice
from timescoop.tables.showing import status

pytestmark = pytest.mark.usefixtures("with_parley")


def at_a_roll(folder, **setup):
    table = with_real_dice(parley(folder, **setup))
    act(table, "ann", 1)
    act(table, "bob", 0)
    return table


def test_a_seat_is_asked_for_its_own_roll_and_the_log_marks_it(tmp_path):
    table = parley(tmp_path)
    set_dice(table, "ann", "own")
    act(table, "ann", 1)
    act(table, "bob", 0)
    roll = status(table, "ann").decision.roll
    assert (roll.dice, roll.sides, roll.needs, status(table, "bob").decision) == (1, 10, "7+", None)

    act(table, "ann", "dice", faces="0")

    assert [(each.thrown.seat, each.thrown.typed) for each in rolls(table)] == [("ann", True), ("bob", False)]
    assert (rolls(table)[0].thrown.faces, points(table)["ann"]) == ((10,), 1)


@pytest.mark.parametrize(
    ("seat", "move", "error"),
    [
        ("ann", {"kind": "dice", "faces": [11]}, BadInput),
        ("ann", {"kind": "dice", "faces": []}, BadInput),
        ("ann", {"kind": "dice", "faces": ""}, BadInput),
        ("ann", {"kind": "dice", "faces": [3, 4]}, BadInput),
        ("ann", {"kind": "dice", "faces": [True]}, BadInput),
        ("ann", {"kind": "dice", "face": [3]}, BadInput),
        ("ann", {"kind": "1"}, IllegalMove),
        ("bob", {"kind": "dice", "faces": [3]}, NotYourTurn),
    ],
)
def test_wrong_dice_are_refused_with_nothing_changed(tmp_path, seat, move, error):
    table = at_a_roll(tmp_path)
    before = told(table, "ann"), told(table, "bob")

    with pytest.raises(error):
        act(table, seat, **move)

    assert (told(table, "ann"), told(table, "bob")) == before


def test_a_roll_that_waits_is_still_waiting_after_a_restart(tmp_path):
    table = at_a_roll(tmp_path)
    act(table, "ann", "dice", faces=[7])

    again = reopened(tmp_path, table)

    assert told(again, "bob") == told(table, "bob")
    act(again, "bob", "dice", faces=[7])
    assert points(again) == {"ann": 1, "bob": 0}


def test_a_roll_may_be_left_to_the_computer(tmp_path):
    table = at_a_roll(tmp_path)

    act(table, "ann", **status(table, "ann").decision.options[0].move)

    assert [each.thrown.typed for each in rolls(table)] == [False]


def test_a_re_roll_asks_only_for_the_die_that_is_rolled_again(tmp_path):
    table, random = begin(new_table(tmp_path, seed=4)), Random(4)
    with_real_dice(table)
    set_asks(table, "heroes", {"reroll": "always"})
    pool = 0
    while not ((decision := status(table, due(table), options=False).decision).question and pool > 1):
        if decision.roll:
            pool = decision.roll.dice
            play(table, {"kind": "dice", "faces": [1 if decision.roll.seat == "heroes" else 6] * pool})
        elif decision.question:
            play(table, decision.options[0].move)
        else:
            pool = 0
            play_any(table, random)
    assert decision.question.topic == "reroll"

    play(table, decision.options[1].move)

    roll = status(table, due(table), options=False).decision.roll
    assert (roll.dice, roll.again) == (1, True)


def test_a_person_may_roll_for_the_computer_but_not_for_another_person(tmp_path):
    table = parley(tmp_path, cy="random")
    set_dice(table, "ann", "all")
    act(table, "ann", 0)
    act(table, "bob", 0)
    play_bot(table)

    for face in (1, 2):
        act(table, "ann", "dice", faces=[face])

    assert [(each.thrown.seat, each.thrown.typed) for each in rolls(table)] == [
        ("ann", True),
        ("bob", False),
        ("cy", True),
    ]


def test_a_secret_roll_is_never_typed(tmp_path):
    table = parley(tmp_path, refereed=True)
    set_dice(table, "referee", "all")

    act(table, "referee", "omen")

    assert [each.thrown.typed for each in rolls(table, "referee")] == [False]


@pytest.mark.parametrize(("seat", "player"), [("ann", "random"), ("referee", "nobody")])
def test_the_computer_rolls_for_someone_who_leaves_with_the_dice_in_hand(tmp_path, seat, player):
    table = parley(tmp_path)
    hand_over(table, seat, "human")
    set_dice(table, seat, "all")
    act(table, "ann", 0)
    act(table, "bob", 0)
    assert status(table, seat).decision.roll

    hand_over(table, seat, player)
    while bot_due(table):
        play_bot(table)

    assert [each.thrown.typed for each in rolls(table)] == [False, False]


def test_everyone_is_told_of_the_roll_that_waits(tmp_path):
    table = at_a_roll(tmp_path)

    watched = status(table, "spectator")
    assert (watched.due, watched.rolling) == (["ann"], status(table, "ann").decision.roll)
    assert watched.rolling.needs == "7+"
    act(table, "ann", "dice", faces=[1])
    act(table, "bob", "dice", faces=[1])
    assert status(table, "spectator").rolling is None
