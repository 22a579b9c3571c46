"""Moves that a model does not choose, and what comes with them: retreats, and the wandering of the jammed."""

from tests.skirmish.fights import SPARES, WALL, hero, monster, offers, thug
from tests.skirmish.rules.test_retreat import FAIL, cornered
from tests.skirmish.scene import Scene, at, model
from timescoop.skirmish.position.moves import End
from timescoop.skirmish.position.things import Marker

EAST_3 = ("distance", 3), ("direction", 360)


def test_a_retreat_is_from_the_nearest_enemy_that_is_on_its_feet():
    """SK-MORALE-retreat, SK-RULING-22"""
    scene = cornered(20, thug(20, 22, "stunned", stunned_in=1))
    scene.play(End(), FAIL)

    assert 'jones retreats 6" from thug.' in [event.text for event in scene.events]


def test_a_captor_who_retreats_lets_the_captive_go():
    """SK-MORALE-retreat, SK-RULING-36"""
    scene = cornered(20, thug(20, 21, "captive", captor="jones"))
    scene.play(End(), FAIL)

    assert (scene["jones"].at, scene["captive"].captor) == (at(14, 20), None)


def test_a_model_that_cannot_move_does_not_get_up_to_retreat():
    """SK-STAT-move-zero, SK-RULING-23"""
    scene = cornered(19.2, kind=hero(move=0), prone=True, map=WALL)
    scene.play(End(), FAIL)

    assert (scene["jones"].playing, scene["jones"].prone) == (True, True)


def test_the_first_cover_on_offer_is_the_farthest_from_the_enemy():
    """SK-MORALE-retreat-cover, SK-RULING-23: all the ground beyond the wall is cover, and his Move is 6"."""
    scene = cornered(23.2, map=WALL)
    scene.play(End(), FAIL)

    (asked,) = scene.asked
    assert offers(asked) == ['Into cover 6" away', 'Into cover 4" away', 'Straight back 6"']
    assert scene["jones"].at == at(17.2, 20)


def test_another_model_is_no_cover_for_a_retreat():
    """SK-MORALE-retreat-caught, SK-RULING-23: a prisoner stands between him and the enemy that he runs from."""
    scene = cornered(20, thug(8, 20, "lurker"), model("prisoner", hero(), 17, 20, captor="lurker"))
    scene.play(End(), FAIL)

    assert scene["jones"].status == "routed"


def jammed(*others, **more):
    return Scene(thug(20, 20, jam="due"), *others, *SPARES, acting="monsters", dice=EAST_3, **more)


def test_a_jam_is_over_when_the_phase_is():
    """SK-INVENT-jammed, SK-RULING-27"""
    scene = Scene(thug(20, 20, kind=monster(move=0), jam="due"), *SPARES, acting="monsters")
    assert scene["thug"].jam == "jammed"
    scene.play(End())

    assert scene["thug"].jam == "none"


def test_a_jammed_captor_takes_the_captive_along():
    """SK-INVENT-jammed, SK-CAPTURE-escort"""
    scene = jammed(model("captive", hero(), 19, 20, captor="thug"))

    assert (scene["thug"].at, scene["captive"].captor) == (at(23, 20), "thug")
    assert scene["captive"].at[0] >= 2195


def test_a_model_that_wanders_on_to_a_marker_reveals_it():
    """SK-CAST-RULING-24"""

    def hide(state):
        state.markers["a"], state.secret = Marker("a", "search", at(24, 20), "heroes"), "a"

    scene = jammed(search={"markers": 1, "hides": {"name": "Prize"}}, prepare=hide)

    assert scene.state.items["prize"].holder == "thug"


def test_a_random_direction_is_drawn_from_the_whole_circle():
    """SK-RULING-5"""
    (drawn,) = [event.thrown for event in jammed().events if event.thrown and event.thrown.why == "direction"]

    assert (drawn.sides, drawn.lot) == (360, True)
