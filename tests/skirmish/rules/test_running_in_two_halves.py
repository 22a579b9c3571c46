"""Where a scenario has something happen between the two Moves of a run, they are taken one at a time."""

import pytest

from tests.skirmish.scene import Scene, at, model
from tests.skirmish.sets import FOE, HUMAN, ground, house
from timescoop.skirmish.position.moves import Move

STUMBLE = {"on": 1, "label": "a fall", "then": [{"do": "stun"}]}
TREACHEROUS = {"triggers": [{"on": "running", "name": "footing", "results": [STUMBLE]}]}
STEADY = ("footing", 2)
ROUGH = ground("rough", 5, 5, 40, 40)


def runner(x=10, y=10, map=None, **state):
    return Scene(model("ben", HUMAN, x, y, **state), FOE, map=map, scenario=TREACHEROUS)


def rough(face):
    return "rough going", face


def moves(scene):
    return [event.text for event in scene.events if event.rule.startswith("SK-MOVE")]


@pytest.mark.parametrize("second", [Move("ben", at(16, 10), facing=90), Move("ben", at(16, 10), prone=True)])
def test_neither_a_walk_nor_a_second_move_on_the_spot_risks_a_fall(second):
    """SK-SCEN-styre-footing"""
    scene = runner()
    scene.play(Move("ben", at(16, 10)))
    scene.play(second)

    assert (scene["ben"].at, scene.state.stack[-1].actions) == (at(16, 10), 0)


def test_the_first_half_is_not_told_as_falling_short():
    """SK-MOVE-run"""
    scene = runner()
    scene.play(Move("ben", at(20, 10), run=True), STEADY)

    assert moves(scene) == ['ben moves 6".', 'ben runs 4".']


def test_a_runner_goes_prone_only_at_the_end():
    """SK-MOVE-prone"""
    scene = runner()
    scene.play(Move("ben", at(20, 10), run=True, prone=True), STEADY)

    assert moves(scene) == ['ben moves 6".', 'ben moves 4" and goes prone.']


def test_a_crawler_stays_down_between_the_two_moves():
    """SK-MOVE-crawl"""
    scene = runner(prone=True)
    scene.play(Move("ben", at(16, 10), run=True, prone=True), STEADY)

    assert moves(scene) == ['ben crawls 3".', 'ben crawls 3".']


def test_a_runner_whose_first_die_gets_there_makes_no_second_move():
    """SK-TERRAIN-rough"""
    scene = runner(map=ROUGH)
    scene.play(Move("ben", at(14, 10), run=True), rough(4))

    assert (scene["ben"].at, scene.state.stack[-1].actions) == (at(14, 10), 1)


@pytest.mark.parametrize(("first", "second", "x"), [(2, 5, 17), (1, 6, 17), (6, 6, 22)])
def test_each_half_has_its_own_die_on_rough_ground(first, second, x):
    """SK-TERRAIN-rough"""
    scene = runner(map=ROUGH)
    scene.play(Move("ben", at(22, 10), run=True), rough(first), STEADY, rough(second))

    assert scene["ben"].at == at(x, 10)


def test_a_low_first_die_does_not_lengthen_the_second_move():
    """SK-RULING-6, SK-MOVE-distance: 2" takes him clear of the rough, and a Move is 6"."""
    scene = runner(map=ground("rough", 5, 0, 11, 48))
    scene.play(Move("ben", at(22, 10), run=True), rough(2), STEADY)

    assert at(18, 10) <= scene["ben"].at <= at(18.05, 10)


def test_one_who_stood_up_has_a_whole_second_move():
    """SK-MOVE-stand, SK-TERRAIN-rough: 3" and then 6"."""
    scene = runner(map=ROUGH, prone=True)
    scene.play(Move("ben", at(19, 10), run=True), rough(3), STEADY, rough(6))

    assert scene["ben"].at == at(19, 10)


def test_pausing_short_of_a_friend_costs_no_ground():
    """SK-MOVE-run, SK-RULING-2: the friend stands just where the first Move would end."""
    scene = Scene(model("ben", HUMAN, 10, 10), model("friend", HUMAN, 16, 10), FOE, scenario=TREACHEROUS)
    scene.play(Move("ben", at(22, 10), run=True), STEADY)

    assert scene["ben"].at == at(22, 10)


def test_both_halves_of_a_run_indoors_need_the_die():
    """SK-BUILDING-run"""
    scene = runner(22, 14, map=house())
    scene.play(Move("ben", at(34, 14), run=True), rough(3), STEADY, rough(1))

    assert scene["ben"].at == at(26, 14)


def test_a_second_move_that_is_made_by_itself_rolls_for_footing_and_then_for_the_ground():
    """SK-SCEN-styre-footing, SK-TERRAIN-rough"""
    scene = runner(map=ROUGH)
    scene.play(Move("ben", at(13, 10)), rough(3))
    scene.play(Move("ben", at(19, 10)), STEADY, rough(4))

    assert scene["ben"].at == at(17, 10)
