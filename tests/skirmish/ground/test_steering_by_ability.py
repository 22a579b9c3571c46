"""How long the way through a locked door is reckoned to be, for models that are better or worse at opening it."""

import pytest

from tests.skirmish.fights import gun
from tests.skirmish.ground.places import hero, hut, staged
from tests.skirmish.scene import at
from timescoop.skirmish.board.travel import UNREACHABLE
from timescoop.skirmish.position.scenery import Patch, bar
from timescoop.skirmish.rules import steering

HELPLESS = {"str": 0, "int": 0}


def way_in(**stats):
    scene = staged(hero(16, 23, **HELPLESS | stats), map=hut(state="locked"))
    return steering.field(scene.state, scene["hero"], [at(24, 23)]).length(at(16, 23))


@pytest.mark.parametrize("means", [{"int": 9}, {"weapons": [gun(str=6)]}], ids=["wits", "a gun"])
def test_a_locked_door_is_less_in_the_way_of_a_model_with_the_means_to_open_it(means):
    assert way_in(**means) < min(way_in(), UNREACHABLE)


def test_the_cleverer_the_model_the_shorter_the_way():
    assert way_in(int=11) < way_in(int=6) < way_in(int=4)


def test_rough_going_across_the_table_leaves_a_route_open():
    state = staged(hero(5, 5)).state
    web = Patch("web-1", "Web", "web", bar(at(24, 20), 0, 5000, 200))

    assert steering.open_route(state, [at(5, 5)], [at(5, 40)], web)
