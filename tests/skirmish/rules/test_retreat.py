import pytest

from tests.skirmish.fights import (
    SPARES,
    WALL,
    auton,
    hero,
    locked,
    thug,
)
from tests.skirmish.scene import Scene, at, model
from timescoop.skirmish.position.moves import End, FightNow

FAIL = ("Morale test", 4, 5)


def cornered(x, *more, kind="UNIT Soldier", prone=False, **setting):
    """Jones is alone, with three enemies to his east."""
    mob = thug(x + 3, 20), thug(x + 4, 22, "left"), thug(x + 4, 18, "right")
    return Scene(model("jones", kind, x, 20, prone=prone), *mob, *more, *SPARES, **setting)


@pytest.mark.parametrize(("pick", "x"), [("Straight back", 17.2), ('Into cover 4"', 19.2)])
def test_jones_may_stop_behind_cover_four_inches_back(pick, x):
    """Line 523. SK-MORALE-retreat, SK-MORALE-retreat-cover, SK-RULING-23"""
    scene = cornered(23.2, map=WALL)
    scene.play(End(), FAIL, picks=[pick])
    assert (scene["jones"].at, scene["jones"].playing) == (at(x, 20), True)


def test_a_retreat_that_ends_in_the_open_near_an_enemy_is_a_rout():
    """SK-MORALE-retreat-caught"""
    for x, status in ((7, "routed"), (6.99, "playing")):
        scene = cornered(20, thug(x, 20, "lurker"))
        scene.play(End(), FAIL)
        assert (scene["jones"].at, scene["jones"].status) == (at(14, 20), status)


def test_a_model_that_cannot_move_is_caught_where_it_stands():
    """SK-MORALE-retreat-caught"""
    scene = cornered(20, kind=hero(move=0))
    scene.play(End(), FAIL)
    assert (scene["jones"].at, scene["jones"].status) == (at(20, 20), "routed")


def test_a_retreat_over_the_edge_is_final():
    """SK-MORALE-off-table"""
    scene = cornered(5)
    scene.play(End(), FAIL)
    assert ("SK-MORALE-off-table" in scene.rules(), scene["jones"].status) == (True, "routed")


def test_a_prone_model_gets_up_to_retreat():
    """SK-RULING-23"""
    scene = cornered(20, prone=True)
    scene.play(End(), FAIL)
    assert (scene["jones"].at, scene["jones"].prone) == (at(14, 20), False)


def test_a_slanting_retreat_is_no_longer_than_the_models_move():
    """SK-MORALE-retreat"""
    scene = cornered(20, thug(21.3, 21.1, "nearest"))
    scene.play(End(), FAIL)
    assert 'jones retreats 6" from nearest.' in [event.text for event in scene.events]


@pytest.mark.parametrize(("face", "status", "x"), [(1, "playing", 13), (6, "down", 20)])
def test_retreating_from_melee_gives_the_enemy_a_free_attack(face, status, x):
    """SK-MORALE-melee"""
    scene = cornered(20, auton(21, 20), kind=hero(move=7), prepare=locked(("jones", "auton")))
    scene.play(FightNow("jones"), ("to hit", 1), ("to hit", 1))
    scene.play(End(), FAIL, ("to hit", 2), ("to wound", face))
    assert (scene["jones"].status, scene["jones"].at, scene.state.contacts) == (status, at(x, 20), ())
