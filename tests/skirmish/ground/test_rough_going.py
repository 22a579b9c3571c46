"""When a move is rolled for, and what the roll is said to need. Lengths are inches."""

import pytest

from tests.skirmish.fights import needs, throws
from tests.skirmish.ground.places import hero, staged
from tests.skirmish.scene import at
from tests.skirmish.sets import ground, house
from timescoop.skirmish.position.moves import Move

ROUGH = "rough going"
FIELD = ground("rough", 5, 5, 40, 40)


def test_each_action_of_a_run_is_told_what_it_needs_for_the_distance_that_is_left():
    """SK-TERRAIN-rough: of 8", the first action could go 6" and goes 5"."""
    scene = staged(hero(10, 20), map=FIELD)
    scene.play(Move("hero", at(18, 20), run=True), (ROUGH, 5), (ROUGH, 2))
    assert (needs(scene, ROUGH), scene["hero"].at) == (['6+ to go 6"', '3+ to go 3"'], at(17, 20))
    assert [event.fortune.got for event in scene.events if event.thrown] == [5, 2]


@pytest.mark.parametrize(("move", "far", "needed"), [(6, 1, '1+ to go 1"'), (5, 5, '6+ to go 5"'), (8, 8, "")])
def test_the_roll_names_the_least_face_that_gets_there_if_any_does(move, far, needed):
    """SK-TERRAIN-rough: -1 under Move 6, and +1 over it."""
    scene = staged(hero(10, 20, move=move), map=FIELD)
    scene.play(Move("hero", at(10 + far, 20)), (ROUGH, 6))
    (thrown,) = throws(scene, ROUGH)
    assert (thrown.needs, len(thrown.modifiers)) == (needed, move != 6)


def test_a_runner_does_not_pause_before_a_strip_that_is_better_crossed_at_once():
    """SK-TERRAIN-rough: a 4 clears the strip, and the last 3" need no roll."""
    scene = staged(hero(10, 20), map=ground("rough", 12, 5, 13, 40))
    scene.play(Move("hero", at(17, 20), run=True), (ROUGH, 4))
    assert scene["hero"].at == at(17, 20)


@pytest.mark.parametrize(("abilities", "x", "run"), [([], 27, False), (["Hover"], 32, True)])
def test_neither_a_walk_indoors_nor_a_hovering_run_is_rolled_for(abilities, x, run):
    """SK-BUILDING-run, SK-ABILITY-hover"""
    scene = staged(hero(22, 20, abilities=abilities), map=house())
    scene.play(Move("hero", at(x, 20), run=run))
    assert scene["hero"].at == at(x, 20)
