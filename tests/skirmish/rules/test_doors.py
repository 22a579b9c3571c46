import pytest

from tests.skirmish.scene import Scene, at, model
from tests.skirmish.sets import FOE, HUMAN, crowd, house, initiative
from timescoop.skirmish.position.moves import Do, End, Move

DOOR = "house-door-1"
OUTSIDE, INSIDE = model("ben", HUMAN, 19.4, 20), model("ben", HUMAN, 20.6, 20)


def door(scene):
    return scene.state.doorways[DOOR].state


def queue(count):
    """Models in a line outside the opening, on a side with an activation for each."""
    return [*(model(f"man{index}", HUMAN, 19 - index, 20) for index in range(count)), *crowd(count), FOE]


def test_a_model_opens_a_shut_door_on_its_way_through():
    """SK-ACTION-free"""
    scene = Scene(model("ben", HUMAN, 17, 20), FOE, map=house())
    scene.play(Move("ben", at(23, 20)))

    assert (scene["ben"].at, door(scene), scene.state.stack[-1].actions) == (at(23, 20), "open", 1)


def test_opening_shutting_and_locking_cost_no_action():
    """SK-ACTION-free"""
    scene = Scene(INSIDE, FOE, map=house())
    for verb, state in (("open", "open"), ("shut", "shut"), ("lock", "locked"), ("open", "open")):
        scene.play(Do("ben", f"{verb}:{DOOR}"))

        assert (door(scene), scene.state.stack[-1].actions) == (state, 2)


def test_a_door_is_worked_only_from_beside_it():
    scene = Scene(model("ben", HUMAN, 19.34, 20), FOE, map=house())

    scene.refuses(Do("ben", f"open:{DOOR}"), "SK-ACTION-standard")


def test_a_door_cannot_be_shut_on_a_model():
    scene = Scene(OUTSIDE, model("polly", HUMAN, 20.5, 20), FOE, map=house(state="open"))

    assert "polly is in the doorway" in scene.refuses(Do("ben", f"shut:{DOOR}"), "SK-ACTION-free")


@pytest.mark.parametrize(("dice", "state"), [((3, 4), "open"), ((4, 4), "locked")])
def test_a_lock_keeps_a_model_out_until_an_action_and_an_int_test_pick_it(dice, state):
    """SK-ACTION-standard"""
    scene = Scene(OUTSIDE, FOE, map=house(state="locked"))
    assert "The House door is locked" in scene.refuses(Move("ben", at(22, 20)), "SK-ACTION-standard")
    scene.refuses(Do("ben", f"open:{DOOR}"), "SK-ACTION-standard")
    scene.play(Do("ben", f"pick:{DOOR}"), ("Int test", *dice))

    assert (door(scene), scene.state.stack[-1].actions) == (state, 1)


def test_a_door_admits_four_models_a_turn():
    """SK-BUILDING-passage"""
    scene = Scene(*queue(5), map=house())
    for index in range(4):
        scene.play(Move(f"man{index}", at(25 - index, 20)))
    scene.refuses(Move("man4", at(21, 20)), "SK-BUILDING-passage")

    scene.play(End())
    scene.play(End(), *initiative(6, 1))
    scene.play(Move("man4", at(21, 20)))
    assert scene["man4"].at == at(21, 20)


def test_a_model_waiting_in_the_doorway_is_not_a_fifth():
    """SK-BUILDING-passage"""
    scene = Scene(*queue(4), model("ben", HUMAN, 19.99, 20.15), map=house(state="open"))
    for index in range(4):
        scene.play(Move(f"man{index}", at(25 - index, 20)))

    scene.refuses(Move("ben", at(21, 20)), "SK-BUILDING-passage")
    scene.play(Move("ben", at(18, 20)))
    assert scene["ben"].at == at(18, 20)


def test_a_window_is_an_obstacle_that_admits_one_model_a_turn():
    """SK-BUILDING-passage"""
    scene = Scene(*queue(2), map=house("window"))
    scene.play(Move("man0", at(23, 20)), ("rough going", 4))

    assert scene["man0"].at == at(23, 20)
    scene.refuses(Move("man1", at(21, 20)), "SK-BUILDING-passage")


def test_a_model_that_fails_to_climb_in_does_not_use_up_the_window():
    scene = Scene(*queue(2), map=house("window"))
    scene.play(Move("man0", at(23, 20)), ("rough going", 1))
    scene.play(Move("man1", at(21, 20)), ("rough going", 3))

    assert (scene["man0"].at, scene["man1"].at) == (at(19.4, 20), at(21, 20))
