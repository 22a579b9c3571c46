import pytest

from tests.skirmish.fights import gun, modifiers, needs
from tests.skirmish.ground.places import BUNKER, GANTRY, foe, hero, hut, offered, seen, staged
from tests.skirmish.scene import at
from tests.skirmish.sets import ground, hedge
from timescoop.skirmish.board.codes import CLEAR, HIDDEN
from timescoop.skirmish.legal.routes import Routes
from timescoop.skirmish.position.model import Thrall
from timescoop.skirmish.position.moves import Do, End, Move, Shoot
from timescoop.skirmish.rules import movement
from timescoop.skirmish.rules.activation import activation_of

ALOFT = {"aloft": True}


def test_only_the_aquatic_enter_water_and_they_make_no_roll():
    """SK-ABILITY-aquatic"""
    scene = staged(hero(10, 10, abilities=["Aquatic"]), hero(10, 14, id="dry"), map=ground("water", 12, 0, 30, 30))
    scene.refuses(Move("dry", at(16, 14)), "SK-RULING-2")
    scene.play(Move("hero", at(16, 10)))
    assert scene["hero"].at == at(16, 10)


@pytest.mark.parametrize("map", [ground("rough", 5, 5, 30, 30), hedge(13)])
def test_a_hovering_model_makes_no_roll_for_rough_ground_or_obstacles(map):
    """SK-ABILITY-hover"""
    scene = staged(hero(10, 10, abilities=["Hover"]), map=map)
    scene.play(Move("hero", at(16, 10)))
    assert scene["hero"].at == at(16, 10)


def test_a_hovering_model_pays_for_a_level_out_of_its_move():
    """SK-ABILITY-hover: 3" up leaves 3" of Move 6."""
    scene = staged(hero(20, 18, abilities=["Hover"]), map=GANTRY)
    scene.refuses(Do("hero", "hover:up", at(20, 21.1)), "SK-ABILITY-hover")
    scene.play(Do("hero", "hover:up", at(20, 21)))
    assert (scene["hero"].level, scene["hero"].at) == (1, at(20, 21))
    scene.play(Do("hero", "hover:down", at(20, 24)))
    assert (scene["hero"].level, scene["hero"].hits) == (0, 1)


@pytest.mark.parametrize(("ability", "speed"), [("Flyer", 6), ("Flyer (10)", 10)])
def test_a_flyer_takes_off_and_crosses_anything_at_its_own_speed(ability, speed):
    """SK-ABILITY-flyer"""
    scene = staged(hero(10, 23, abilities=[ability]), foe(14, 23), map=hut() | ground("woods", 11, 15, 19, 30))
    scene.refuses(Do("hero", "take-off", at(10.1 + speed, 23)), "SK-ABILITY-flyer")
    scene.play(Do("hero", "take-off", at(10 + speed, 23)))
    scene.play(Move("hero", at(10 + 2 * speed, 23)))
    assert (scene["hero"].aloft, scene["hero"].at) == (True, at(10 + 2 * speed, 23))


def test_one_action_does_not_both_take_off_and_land():
    """SK-RULING-34"""
    scene = staged(hero(10, 10, abilities=["Flyer"]))
    assert "land" not in offered(scene)
    scene.play(Do("hero", "take-off", at(12, 10)))
    scene.play(Do("hero", "land", at(18, 10)))
    assert (scene["hero"].aloft, scene.state.stack[-1].actions) == (False, 0)


def test_landing_needs_room_in_the_open_and_may_be_on_a_deck():
    scene = staged(hero(18, 24, abilities=["Flyer"], state=ALOFT), foe(18, 27), map=hut() | GANTRY)
    scene.refuses(Do("hero", "land", at(18, 27.5)), "SK-RULING-2")
    scene.refuses(Do("hero", "land", at(22, 25)), "SK-ABILITY-flyer")
    scene.play(Do("hero", "land", at(16, 21.5)))
    assert (scene["hero"].aloft, scene["hero"].level) == (False, 1)


def test_nothing_flies_through_earth_or_goes_prone_in_the_air():
    scene = staged(hero(10, 21, abilities=["Flyer"], state=ALOFT), map=BUNKER)
    scene.refuses(Move("hero", at(10, 27)), "SK-RULING-2")
    scene.refuses(Move("hero", at(10, 20), prone=True), "SK-MOVE-prone")


def test_a_model_in_the_air_cannot_be_engaged():
    """SK-ABILITY-flyer"""
    scene = staged(hero(10, 10), foe(14, 10, state=ALOFT))
    scene.play(Move("hero", at(13, 10)))
    assert scene.state.contacts == ()


@pytest.mark.parametrize(("ours", "theirs", "needed"), [(ALOFT, {}, "6+"), ({}, ALOFT, "6+"), (ALOFT, ALOFT, "5+")])
def test_a_shot_to_or_from_the_air_is_at_minus_one_once(ours, theirs, needed):
    """SK-ABILITY-flyer-shots, SK-RULING-10: 5" becomes 13", over half of 24", unless both are up."""
    scene = staged(hero(10, 10, weapons=[gun()], state=ours), foe(16, 10, state=theirs))
    scene.play(Shoot("hero", "gun", "foe"), ("to hit", 1))
    assert (needs(scene, "to hit"), modifiers(scene, "to hit")["SK-ABILITY-flyer-shots"]) == ([needed], -1)


@pytest.mark.parametrize(("x", "result"), [(27, CLEAR), (23, HIDDEN)])
def test_from_the_air_only_a_roof_hides(x, result):
    scene = staged(hero(10, 23, state=ALOFT), foe(x, 23), map=hut() | ground("woods", 11, 15, 19, 30))
    assert (seen(scene), seen(scene, "foe", "hero")) == (result, result)


def quark(x=15, y=10, **state):
    return foe(x, y, abilities=["Blocker"], weapons=[gun()], state=state)


def test_jamie_cannot_go_past_the_quark_but_may_close_or_go_back():
    """SK-ABILITY-blocker, SK-BLOCK-zone, SK-RULING-33: the book's example."""
    scene = staged(hero(13, 10), quark())
    assert "foe blocks" in scene.refuses(Move("hero", at(17, 10)), "SK-BLOCK-zone")
    scene.play(Move("hero", at(8, 10)))
    scene.play(Move("hero", at(13.98, 10)))
    assert len(scene.state.contacts) == 1


def test_the_way_round_a_zone_keeps_the_whole_base_outside_it():
    """SK-BLOCK-zone: two tangents of 4.33" and an arc of 2.62" round a circle of 2.5"."""
    scene = staged(hero(10, 10), quark())
    assert 1128 <= movement.plan(scene.state, "heroes", Move("hero", at(20, 10), run=True)).path.length <= 1145


def test_a_blocker_seals_a_tunnel_but_not_the_far_side_of_a_wall():
    walls = {"walls": [{"points": [[0, y], [48, y]]} for y in (8, 12)]}
    scene = staged(hero(11, 10), hero(12, 12.7, id="other"), quark(), map=walls)
    scene.refuses(Move("hero", at(19, 10), run=True), "SK-BLOCK-zone")
    scene.play(Move("other", at(18, 12.7)))
    assert scene["other"].at == at(18, 12.7)


def test_a_charge_finds_its_way_into_a_zone():
    scene = staged(hero(9.5, 12), quark())
    scene.play(Routes(scene.state, activation_of(scene.state, "heroes", "hero")).charge(scene["foe"]))
    assert len(scene.state.contacts) == 1


@pytest.mark.parametrize(
    "state", [{"prone": True}, {"stunned_in": 1}, {"confused_in": 1}, {"thrall": Thrall("monsters", "SK-RULING-28")}]
)
def test_a_blocker_in_any_special_state_has_no_zone(state):
    """SK-BLOCK-lost"""
    scene = staged(hero(13, 10), quark(**state))
    scene.play(Move("hero", at(17, 10)))
    assert scene["hero"].at == at(17, 10)


def test_a_blocker_that_has_fired_has_no_zone_for_the_rest_of_the_turn():
    """SK-BLOCK-lost"""
    scene = staged(hero(13, 10), quark(), acting="monsters")
    scene.play(Shoot("foe", "gun", "hero"), ("to hit", 1))
    scene.play(End())
    scene.play(Move("hero", at(17, 10)))
    scene.play(End(), ("initiative", 6), ("initiative", 1))
    scene.refuses(Move("hero", at(13, 10)), "SK-BLOCK-zone")
