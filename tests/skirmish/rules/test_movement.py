from fractions import Fraction

import pytest

from tests.skirmish.scene import EAST, NORTH, WEST, Scene, at, model, profile
from tests.skirmish.sets import BYSTANDER, FOE, HUMAN, THUG, box, crowd, ground, hedge, house, left
from timescoop.skirmish.position.moves import Move, Pose, Shoot
from timescoop.skirmish.rules import movement

BEN = model("ben", HUMAN, 10, 10)
ROUGH = ground("rough", 5, 5, 40, 40)


def rough(face):
    return "rough going", face


def actions_left(scene):
    return scene.state.stack[-1].actions


def test_a_move_of_exactly_six_inches_is_legal_and_a_hundredth_more_is_not():
    """SK-MOVE-distance, SK-RULING-1: 3.6" by 4.8" is 6"."""
    scene = Scene(BEN, FOE)

    for too_far in (at(13.61, 14.8), at(13.6, 14.81), at(16, 10.01)):
        assert 'The way there is 6.01"' in scene.refuses(Move("ben", too_far), "SK-MOVE-distance")
    events = scene.play(Move("ben", at(13.6, 14.8)))

    assert (scene["ben"].at, actions_left(scene)) == (at(13.6, 14.8), 1)
    assert events[0].text == 'ben moves 6".'


def test_running_takes_both_actions_and_goes_twice_as_far():
    """SK-MOVE-run"""
    scene = Scene(BEN, FOE)
    scene.refuses(Move("ben", at(22.01, 10), run=True), "SK-MOVE-run")
    scene.play(Move("ben", at(22, 10), run=True))

    assert (scene["ben"].at, actions_left(scene)) == (at(22, 10), 0)


def test_a_model_with_no_move_never_moves():
    """SK-STAT-move-zero"""
    scene = Scene(model("statue", profile("Statue", "hero", move=0), 10, 10), BYSTANDER, FOE)

    scene.refuses(Move("statue", at(10, 10.01)), "SK-STAT-move-zero")


@pytest.mark.parametrize(("ability", "rule"), [("Slow", "SK-ABILITY-slow"), ("Mechanoid", "SK-ABILITY-mechanoid")])
def test_a_model_that_cannot_run_has_one_move_action(ability, rule):
    """SK-RULING-9, SK-ABILITY-slow"""
    scene = Scene(model("ben", profile("Plodder", "hero", abilities=[ability]), 10, 10), FOE)
    scene.refuses(Move("ben", at(17, 10), run=True), rule)
    scene.play(Move("ben", at(16, 10)))

    scene.refuses(Move("ben", at(17, 10)), rule)


@pytest.mark.parametrize("moves", [[Move("auton0", at(2, 14), run=True)], [Move("auton0", at(2, y)) for y in (8, 14)]])
def test_an_auton_pays_two_activations_to_run(moves):
    """SK-OWN-auton-steady"""
    scene = Scene(*crowd(6, "Auton", "auton"), BYSTANDER, acting="monsters")
    for move in moves:
        scene.play(move)
    assert left(scene) == 1

    scene.refuses(Move("auton1", at(4, 14), run=True), "SK-OWN-auton-steady")
    scene.play(Move("auton1", at(4, 8)))
    scene.refuses(Move("auton1", at(4, 14)), "SK-OWN-auton-steady")


def test_a_model_moves_backwards_and_ends_facing_as_it_likes():
    """SK-MOVE-facing"""
    scene = Scene(BEN, FOE)
    scene.play(Move("ben", at(4, 10), facing=-270))
    assert scene["ben"].facing == NORTH

    scene.play(Pose("ben", WEST))
    assert (scene["ben"].facing, actions_left(scene)) == (WEST, 1)


def test_by_default_a_model_faces_the_nearest_enemy_that_it_can_see():
    indoors, outdoors = model("indoors", THUG, 22, 14), model("outdoors", THUG, 16, 40)
    scene = Scene(model("ben", HUMAN, 14, 14), indoors, outdoors, map=house())
    scene.play(Move("ben", at(16, 14)))

    assert scene["ben"].facing == NORTH


def test_turning_on_the_spot_costs_a_move_action():
    """SK-RULING-4"""
    scene = Scene(BEN, FOE)
    scene.play(Pose("ben", WEST))

    assert (scene["ben"].at, scene["ben"].facing, actions_left(scene)) == (at(10, 10), WEST, 1)


def test_a_prone_model_that_turns_stays_prone():
    scene = Scene(model("ben", HUMAN, 10, 10, prone=True), FOE)
    events = scene.play(Pose("ben", WEST))

    assert (scene["ben"].prone, scene["ben"].facing, events[0].text) == (True, WEST, "ben turns.")


@pytest.mark.parametrize(
    "moves", [[Move("ben", at(16, 10), prone=True)], [Move("ben", at(16, 10)), Pose("ben", prone=True)]]
)
def test_going_prone_after_a_whole_move_is_free(moves):
    """SK-MOVE-prone"""
    scene = Scene(BEN, FOE)
    for move in moves:
        scene.play(move)

    assert (scene["ben"].prone, actions_left(scene)) == (True, 1)


def test_crawling_is_at_half_pace():
    """SK-MOVE-crawl"""
    scene = Scene(model("ben", HUMAN, 10, 10, prone=True), FOE)
    scene.refuses(Move("ben", at(13.01, 10), prone=True), "SK-MOVE-distance")
    scene.refuses(Move("ben", at(16.01, 10), run=True, prone=True), "SK-MOVE-run")
    scene.play(Move("ben", at(16, 10), run=True, prone=True))

    assert (scene["ben"].at, scene["ben"].prone) == (at(16, 10), True)


def test_standing_up_leaves_half_a_move_and_the_next_is_whole():
    """SK-MOVE-stand"""
    scene = Scene(model("ben", HUMAN, 10, 10, prone=True), FOE)
    scene.refuses(Move("ben", at(13.01, 10)), "SK-MOVE-distance")
    scene.refuses(Move("ben", at(19.01, 10), run=True), "SK-MOVE-run")
    scene.play(Move("ben", at(19, 10), run=True))

    assert (scene["ben"].at, scene["ben"].prone) == (at(19, 10), False)


@pytest.mark.parametrize(("move", "face", "goes"), [(6, 4, 4), (5, 4, 3), (7, 4, 5), (5, 1, 0), (7, 6, 7), (3, 6, 3)])
def test_rough_ground_is_a_die_one_less_for_the_slow_and_one_more_for_the_fast(move, face, goes):
    """SK-TERRAIN-rough, SK-RULING-6: the die never takes a model past its Move."""
    scene = Scene(model("ben", profile("Walker", "hero", move=move), 10, 10), FOE, map=ROUGH)
    scene.play(Move("ben", at(10 + move, 10)), rough(face))

    assert scene["ben"].at == at(10 + goes, 10)


def test_a_runner_rolls_for_each_action():
    """SK-TERRAIN-rough"""
    scene = Scene(BEN, FOE, map=ROUGH)
    scene.play(Move("ben", at(22, 10), run=True), rough(2), rough(5))

    assert scene["ben"].at == at(17, 10)


def test_a_crawler_makes_half_of_the_die():
    """SK-MOVE-crawl"""
    scene = Scene(model("ben", HUMAN, 10, 10, prone=True), FOE, map=ROUGH)
    scene.play(Move("ben", at(13, 10), prone=True), rough(3))

    assert scene["ben"].at == at(11.5, 10)


def test_the_die_limits_the_whole_action_even_short_of_the_rough():
    """SK-RULING-6"""
    scene = Scene(BEN, FOE, map=ground("woods", 15, 0, 30, 48))
    scene.play(Move("ben", at(16, 10)), rough(2))

    assert scene["ben"].at == at(12, 10)


def test_a_runner_who_meets_the_rough_late_rolls_once():
    scene = Scene(BEN, FOE, map=ground("woods", 15, 0, 30, 48))
    scene.play(Move("ben", at(18, 10), run=True), rough(4))

    assert scene["ben"].at == at(18, 10)


def test_a_model_goes_round_rough_ground_when_it_can():
    scene = Scene(BEN, FOE, map=ground("undergrowth", 12, 9, 13, 11))
    scene.play(Move("ben", at(15, 10)))

    assert scene["ben"].at == at(15, 10)


def test_the_chance_of_getting_through_is_that_of_the_dice():
    """Two dice make 9 or more 10 times in 36."""
    scene = Scene(BEN, FOE, map=ROUGH)

    def chance(move):
        return movement.arrival_chance(movement.plan(scene.state, "heroes", move).course)

    assert chance(Move("ben", at(14, 10))) == Fraction(3, 6)
    assert chance(Move("ben", at(14.01, 10))) == Fraction(2, 6)
    assert chance(Move("ben", at(19, 10), run=True)) == Fraction(10, 36)


def test_benton_rolls_a_four_and_clears_the_hedge():
    """SK-TERRAIN-obstacle: the book's example at line 229. The far side is 3" from the front of his base."""
    scene = Scene(model("benton", HUMAN, 10, 10), FOE, map=hedge(13.35))
    scene.play(Move("benton", at(16, 10)), rough(4))

    assert (scene["benton"].at, actions_left(scene)) == (at(14, 10), 1)


def test_a_roll_too_low_to_clear_the_hedge_halts_before_it():
    """SK-TERRAIN-obstacle: the near side is at 13.2", and his base is half an inch across from its centre."""
    scene = Scene(model("benton", HUMAN, 10, 10), FOE, map=hedge(13.35))
    scene.play(Move("benton", at(16, 10)), rough(3))

    assert scene["benton"].at == at(12.7, 10)


def test_running_indoors_needs_the_die_and_walking_does_not():
    """SK-BUILDING-run"""
    scene = Scene(model("ben", HUMAN, 22, 14), model("polly", HUMAN, 22, 26), BYSTANDER, FOE, map=house())
    scene.play(Move("ben", at(34, 14), run=True), rough(3), rough(1))
    scene.play(Move("polly", at(28, 26)))
    scene.play(Move("polly", at(34, 26)), rough(2))

    assert (scene["ben"].at, scene["polly"].at) == (at(26, 14), at(30, 26))


def test_a_run_that_one_action_covers_is_a_walk():
    scene = Scene(model("ben", HUMAN, 22, 14), FOE, map=house())
    scene.play(Move("ben", at(28, 14), run=True))

    assert (scene["ben"].at, actions_left(scene)) == (at(28, 14), 1)


def test_a_path_goes_through_a_friend_but_round_an_enemy():
    """SK-RULING-2"""
    scene = Scene(BEN, model("friend", HUMAN, 13, 10), model("foe", THUG, 10, 13))
    scene.refuses(Move("ben", at(10, 16)), "SK-MOVE-distance")
    scene.play(Move("ben", at(16, 10)))

    assert scene["ben"].at == at(16, 10)


@pytest.mark.parametrize(
    ("to", "rule", "says"),
    [
        (at(4.01, 2), "SK-RULING-2", "overlap friend"),
        (at(2, 5), "SK-RULING-2", "cannot stand there"),
        (at(2, 3.51), "SK-RULING-2", "cannot stand there"),
        (at(0.49, 2), "SK-RULING-5", "off the table"),
        ((10**30, 0), "SK-RULING-5", "off the table"),
    ],
)
def test_a_move_ends_clear_of_bases_water_and_the_edge(to, rule, says):
    scene = Scene(model("ben", HUMAN, 2, 2), model("friend", HUMAN, 5, 2), FOE, map=ground("water", 0, 4, 6, 8))

    assert says in scene.refuses(Move("ben", to), rule)


def test_a_model_that_falls_short_stops_clear_of_a_friend():
    """SK-RULING-2"""
    scene = Scene(BEN, model("friend", HUMAN, 13, 10), FOE, map=ROUGH)
    scene.play(Move("ben", at(16, 10)), rough(3))

    assert scene["ben"].at == at(12, 10)


@pytest.mark.parametrize(("x", "engaged"), [(14.95, True), (14.94, False)])
def test_a_move_that_ends_within_a_twentieth_of_an_enemy_engages_it(x, engaged):
    """SK-RULING-2, SK-MELEE-contact"""
    scene = Scene(BEN, model("foe", THUG, 16, 10))
    scene.play(Move("ben", at(x, 10)))

    assert [(each.entrant, each.other) for each in scene.state.contacts] == [("ben", "foe")] * engaged


def test_a_model_that_has_just_moved_turns_to_its_target_for_nothing():
    """SK-MOVE-facing"""
    scene = Scene(model("ben", "UNIT Soldier", 10, 10), model("foe", THUG, 20, 10), BYSTANDER, *crowd(1))
    scene.play(Move("ben", at(11, 10), facing=WEST))
    scene.play(Shoot("ben", "rifle", "foe"), ("to hit", 1))

    assert scene["ben"].facing == EAST


def test_a_spot_that_is_near_but_a_long_way_round_is_called_far_and_not_sealed_off():
    scene = Scene(model("ben", HUMAN, 41, 20), FOE, map=house())

    assert "The way there is" in scene.refuses(Move("ben", at(39, 20)), "SK-MOVE-distance")


def test_a_sealed_room_has_no_way_in():
    scene = Scene(BEN, FOE, map={"buildings": [{"name": "Vault", "points": box(12, 8, 16, 12)}]})

    assert "no way through" in scene.refuses(Move("ben", at(14, 10)), "SK-RULING-2")


def test_a_fifth_model_cannot_join_an_attack_on_one_base():
    """SK-MELEE-crowd: there is room for six round it."""
    places = [(21, 20), (19, 20), (20.5, 20.87), (19.5, 20.87), (20.5, 19.13)]
    mob = [model(f"man{index}", HUMAN, 16 + 2 * index, 17) for index in range(5)]
    scene = Scene(*mob, *crowd(5), model("foe", THUG, 20, 20))
    for index in range(4):
        scene.play(Move(f"man{index}", at(*places[index]), run=True))

    assert len(scene.state.contacts) == 4
    scene.refuses(Move("man4", at(*places[4])), "SK-MELEE-crowd")
