"""When a model may climb, jump, float or land, and what it is told."""

from fractions import Fraction

import pytest

from tests.skirmish.abilities.stage import run
from tests.skirmish.fights import hero as friend
from tests.skirmish.fights import locked
from tests.skirmish.ground.places import BUNKER, GANTRY, foe, hero, offered, staged, tower
from tests.skirmish.rides import car, rider, table
from tests.skirmish.scene import at
from tests.skirmish.sets import ground
from timescoop.skirmish.position.moves import Do, Move
from timescoop.skirmish.rules import wounds

UP, ALOFT, DROP = {"level": 1}, {"aloft": True}, Do("hero", "drop")
HOVER, FLYER = {"abilities": ["Hover"]}, {"abilities": ["Flyer"]}
TWO_STOREYS = {"decks": [{"points": [[10, 15], [30, 30]]}, {"points": [[10, 20], [30, 23]], "level": 2}]}


def flights(scene):
    return [id for id in offered(scene) if id.startswith(("hover", "take-off", "land"))]


@pytest.mark.parametrize(
    ("climber", "map", "deed", "label"),
    [
        (hero(9, 21.5), GANTRY, "climb:ladder-1", "Go up the ladder"),
        (hero(10.5, 21.5, state=UP), GANTRY, "return:ladder-1", "Go down the ladder"),
        (hero(30, 31), BUNKER, "climb:hatch-1", "Go through the hatch"),
    ],
)
def test_a_model_goes_up_or_down_a_ladder_and_through_a_hatch(climber, map, deed, label):
    """SK-MOVE-climb"""
    assert offered(staged(climber, map=map))[deed].label == label


def test_a_hatch_with_no_room_beyond_it_cannot_be_used():
    """SK-MOVE-climb, SK-RULING-2"""
    flooded = BUNKER | {"areas": [*BUNKER["areas"], *ground("water", 34, 12, 46, 22)["areas"]]}
    assert "no room" in staged(hero(30, 31), map=flooded).refuses(Do("hero", "climb:hatch-1"), "SK-MOVE-climb")


def test_a_model_that_jumps_down_can_do_nothing_more_this_turn():
    """SK-MOVE-drop"""
    scene = staged(hero(15, 20.5, state=UP), map=GANTRY)
    assert offered(scene)["drop"].actions == 1
    scene.play(DROP, ("Agi test", 4), ("to wound", 1))
    assert "no more this turn" in scene.refuses(Move("hero", at(15, 17)), "SK-TURN-once")


def test_a_jump_may_end_a_run_for_nothing():
    """SK-MOVE-drop"""
    scene = staged(hero(12, 21.5, state=UP), map=GANTRY)
    scene.play(Move("hero", at(22, 20.5), run=True))
    scene.play(DROP, ("Agi test", 1))
    assert scene["hero"].level == 0


def test_nobody_jumps_while_lying_down():
    """SK-MOVE-drop"""
    assert "stand up" in staged(hero(15, 20.5, state=UP | {"prone": True}), map=GANTRY).refuses(DROP, "SK-MOVE-drop")


def test_a_jump_from_the_second_level_to_the_first_is_a_fall_of_one():
    """SK-MOVE-drop, SK-FALL-damage: it lands well on 3 or less, or else Str 3 fails to wound on 3 or less."""
    scene = staged(hero(15, 20.5, state={"level": 2}), map=TWO_STOREYS)
    assert offered(scene)["drop"].chance() == Fraction(3, 4)
    scene.play(DROP, ("Agi test", 1))
    assert scene["hero"].level == 1


@pytest.mark.parametrize(
    ("y", "map", "deeds"),
    [(18, GANTRY, ["hover:up"]), (16.9, GANTRY, []), (18, tower(2), []), (18, TWO_STOREYS, ["hover:up"])],
)
def test_a_model_floats_up_only_to_a_floor_that_is_one_level_up_and_in_reach(y, map, deeds):
    """SK-ABILITY-hover: a level takes 3" of Move 6."""
    assert flights(staged(hero(20, y, **HOVER), map=map)) == deeds


def test_the_slowest_hoverer_still_gets_on_to_a_floor_that_it_is_beside():
    """SK-ABILITY-hover"""
    scene = staged(hero(20, 19.5, move=3, **HOVER), map=GANTRY)
    scene.play(Do("hero", "hover:up", at(20, 20.6)))
    assert scene["hero"].level == 1


def test_nobody_floats_while_in_the_air_or_flies_out_of_a_seat():
    """SK-ABILITY-hover, SK-ABILITY-flyer"""
    assert flights(staged(hero(20, 18, state=ALOFT, **HOVER), map=GANTRY)) == []
    assert flights(table(car(20, 18), rider("hero", friend(abilities=["Hover", "Flyer"])), map=GANTRY)) == []


def test_a_flyer_takes_off_over_rough_ground_with_no_roll():
    """SK-ABILITY-flyer"""
    scene = staged(hero(10, 10, **FLYER), map=ground("rough", 5, 5, 30, 30))
    scene.play(Do("hero", "take-off", at(16, 10)))
    assert scene["hero"].at == at(16, 10)


def test_a_flyer_cannot_land_as_a_fifth_attacker():
    """SK-MELEE-crowd"""
    ring = [
        hero(*spot, id=f"h{n}") for n, spot in enumerate([(21, 20), (20.31, 20.95), (19.19, 20.59), (19.19, 19.41)])
    ]
    scene = staged(
        hero(20, 16, state=ALOFT, **FLYER), foe(20, 20), *ring, prepare=locked(*((each[0], "foe") for each in ring))
    )
    scene.refuses(Do("hero", "land", at(20.31, 19.04)), "SK-MELEE-crowd")


def test_every_spot_that_is_offered_for_a_landing_will_do():
    """SK-ABILITY-flyer: it is over water, with the shore 2" to the west."""
    landing = offered(staged(hero(22, 20, state=ALOFT, **FLYER), map=ground("water", 20, 5, 40, 40)))["land"].perform
    assert landing.spots()
    assert all(x <= 1950 for x, _ in landing.spots())


def test_the_area_shown_for_a_flight_is_as_far_as_the_base_can_reach():
    """SK-ABILITY-flyer: Move 6, and half of a 1" base."""
    (outline,) = offered(staged(hero(20, 20, **FLYER)))["take-off"].perform.area()
    assert max(x for x, _ in outline) == 2650


def test_a_flyer_that_is_stunned_far_out_over_water_is_lost():
    """SK-ABILITY-flyer"""
    scene = staged(hero(24, 24, hits=3, state=ALOFT, **FLYER), map=ground("water", 10, 10, 40, 40))
    run(wounds.stun(scene.state, "hero"))
    assert scene["hero"].lost
