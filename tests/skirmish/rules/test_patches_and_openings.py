"""Whom a patch of web touches, and who counts as firing through a window."""

import pytest

from tests.skirmish.fights import SPARES, gun, hero, thug
from tests.skirmish.scene import Scene, at, model
from tests.skirmish.sets import box, crowd, house
from timescoop.skirmish.position.moves import Move, Shoot
from timescoop.skirmish.position.scenery import Patch

WEB = Patch("web-1", "Web", "web", tuple(at(*corner) for corner in box(12, 10, 14, 20)))
DECK = {"decks": [{"points": box(5, 5, 25, 25)}]}


def webbed(y, **more):
    def lay(state):
        state.scenery = state.scenery.laying(WEB)

    return Scene(model("ben", hero(), 10, y, **more), *SPARES, map=DECK if more else None, prepare=lay)


def test_a_web_strikes_a_model_whose_centre_goes_through_it():
    """SK-TERRAIN-rough"""
    scene = webbed(15)
    scene.play(Move("ben", at(15, 15)), ("rough going", 6), ("to wound", 1))

    assert "ben pushes through the web." in [event.text for event in scene.events]


@pytest.mark.parametrize(("y", "state"), [(20.3, {}), (15, {"level": 1})], ids=["brushing past", "on a deck above"])
def test_a_web_does_not_strike_a_model_that_goes_by_it(y, state):
    scene = webbed(y, **state)

    assert [event.text for event in scene.play(Move("ben", at(15, y)))] == ['ben moves 5".']


def test_those_who_fire_through_a_window_from_well_back_are_not_among_its_two():
    """SK-BUILDING-opening: the limit is on models that stand at it, as only their target does."""
    marksman = hero("Marksman", weapons=[gun()])
    line = [model(f"man{n}", marksman, 10, y) for n, y in enumerate((18.9, 20, 21.1))]
    scene = Scene(*line, thug(20.6, 20), *crowd(3), map=house("window"))
    for id, *_ in line:
        scene.play(Shoot(id, "gun", "thug"), ("to hit", 1))

    assert [doorway.fired for doorway in scene.state.doorways.values()] == [()]
