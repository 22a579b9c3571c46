"""When a door or a wall can be attacked, and what is said when it cannot."""

import pytest

from tests.skirmish.fights import club, gun
from tests.skirmish.ground.places import foe, hero, hut, offered, staged
from tests.skirmish.ground.test_demolition import BOMBARD, CANNON, DOOR, left
from tests.skirmish.scene import WEST, at
from timescoop.skirmish.position.moves import Do

BARN = {"buildings": [{"name": "Barn", "points": [[20, 20], [38, 26]], "hits": 2}]}


def gunner(x=10, y=21, facing=0, **more):
    return hero(x, y, facing, weapons=[CANNON], **more)


def attacks(scene):
    return [id for id in offered(scene) if id.startswith(("bombard", "shoot", "strike"))]


def test_a_door_that_no_roll_could_shift_cannot_be_forced():
    """SK-CAST-RULING-27: Str 3 and a 6 only ties with Str 8 and a 1."""
    scene = staged(hero(19.3, 23), map=hut(state="locked", str=8))
    assert "too weak" in scene.refuses(Do("hero", f"force:{DOOR}"), "SK-CAST-RULING-27")


def test_one_weapon_of_str_6_among_weaker_ones_is_enough_to_strike_a_wall():
    """SK-BUILDING-damage"""
    scene = staged(hero(19.3, 21, weapons=[club(), club(name="Maul", str=6, kind="blade")]), map=hut())
    scene.play(Do("hero", "strike:hut.1"))
    assert left(scene) == 1


def test_doors_and_walls_are_not_shot_at_from_the_air():
    """SK-BUILDING-hit"""
    assert attacks(staged(gunner(state={"aloft": True}), map=hut(state="locked"))) == []


def test_a_door_can_be_shot_at_from_the_guns_full_range():
    """SK-SHOOT-range, SK-RULING-1"""
    pistol = [gun(range=12)]
    assert attacks(staged(hero(7.5, 23, weapons=pistol), map=hut(state="locked"))) == [f"shoot:gun:{DOOR}"]
    assert attacks(staged(hero(7, 23, weapons=pistol), map=hut(state="locked"))) == []


@pytest.mark.parametrize(("x", "refusal"), [(7.6, None), (7, "There is none in range.")])
def test_a_heavy_gun_says_when_no_wall_is_in_range(x, refusal):
    """SK-SHOOT-range, SK-RULING-1: its 12" are measured from the edge of the base."""
    scene = staged(hero(x, 21, weapons=[gun("Cannon", 12, str=6)]), map=hut())
    assert offered(scene)[BOMBARD.deed].refusal == refusal


def test_a_heavy_gun_must_be_pointed_at_a_wall_that_it_faces():
    """SK-BUILDING-hit, SK-SIGHT-arc"""
    staged(gunner(), map=hut()).refuses(Do("hero", BOMBARD.deed, at(15, 21)), "SK-BUILDING-hit")
    staged(gunner(facing=WEST), map=hut()).refuses(BOMBARD, "SK-SIGHT-arc")


@pytest.mark.parametrize(("x", "hits"), [(25.7, [1, 2]), (26.3, [2, 1])])
def test_near_a_join_the_section_that_is_pointed_at_takes_the_hit(x, hits):
    """SK-BUILDING-sections"""
    scene = staged(gunner(26, 12, 90), map=BARN)
    scene.play(Do("hero", BOMBARD.deed, at(x, 20)))
    assert [left(scene, id) for id in ("barn.1", "barn.2")] == hits


def test_the_line_of_fire_is_drawn_to_the_face_of_the_wall():
    """SK-BUILDING-hit"""
    path = offered(staged(gunner(), map=hut()))[BOMBARD.deed].perform.preview(at(20.8, 21)).path
    assert path[-1] == pytest.approx(at(20, 21), abs=25)


def test_the_sections_offered_are_the_nearest_and_those_with_an_enemy_inside():
    """SK-BUILDING-sections: the barn's three are 6" across."""
    scene = staged(gunner(22, 12, 90), foe(35, 23), map=BARN)
    assert offered(scene)[BOMBARD.deed].perform.spots() == [at(23, 23), at(35, 23)]


def test_no_section_is_offered_behind_the_gunner():
    """SK-SIGHT-arc"""
    assert offered(staged(gunner(facing=WEST), map=hut()))[BOMBARD.deed].perform.spots() == []
