"""The finer points of a move: its line in the log, its dice and odds, its facing, and why it is refused."""

from fractions import Fraction

import pytest

from tests.skirmish.fights import SPARES, gun, hero, monster
from tests.skirmish.scene import NORTH, SOUTH, WEST, Scene, at, model
from tests.skirmish.sets import BYSTANDER, FOE, HUMAN, box, ground, hedge, house
from timescoop.skirmish.position.moves import Move, Pose, Shoot

BEN, LYING = model("ben", HUMAN, 10, 10), model("ben", HUMAN, 10, 10, prone=True)
ROUGH = ground("rough", 5, 5, 40, 40)
BLOCKER = monster("Blocker", abilities=["Blocker"])


def told(scene):
    return [(event.rule, event.text) for event in scene.events if not event.thrown]


@pytest.mark.parametrize(
    ("ben", "moves", "line"),
    [
        (LYING, [Move("ben", at(13, 10), prone=True)], ("SK-MOVE-crawl", 'ben crawls 3".')),
        (LYING, [Move("ben", at(13, 10))], ("SK-MOVE-stand", 'ben stands up and moves 3".')),
        (LYING, [Move("ben", at(10, 10))], ("SK-MOVE-stand", "ben stands up.")),
        (BEN, [Move("ben", at(13, 10), prone=True)], ("SK-MOVE-prone", 'ben moves 3" and goes prone.')),
        (BEN, [Move("ben", at(13, 10)), Pose("ben", prone=True)], ("SK-MOVE-prone", "ben goes prone.")),
        (BEN, [Move("ben", at(13, 10)), Pose("ben", WEST)], ("SK-MOVE-facing", "ben turns.")),
        (LYING, [Move("ben", at(13, 10), prone=True), Pose("ben", WEST, True)], ("SK-MOVE-facing", "ben turns.")),
    ],
)
def test_the_log_tells_crawling_standing_lying_down_and_turning_apart(ben, moves, line):
    scene = Scene(ben, FOE)
    for move in moves:
        scene.play(move)

    assert told(scene) == [line]


def test_a_model_that_only_goes_prone_keeps_its_facing():
    """SK-MOVE-prone, SK-MOVE-facing"""
    scene = Scene(model("ben", HUMAN, 10, 10, WEST), FOE)
    scene.play(Pose("ben", prone=True))

    assert (scene["ben"].prone, scene["ben"].facing) == (True, WEST)


@pytest.mark.parametrize(("ben", "prone"), [(BEN, True), (LYING, False)])
def test_only_a_crawler_has_the_die_halved(ben, prone):
    """SK-MOVE-crawl, SK-TERRAIN-rough: one goes prone at the end, and the other has stood up."""
    scene = Scene(ben, FOE, map=ROUGH)
    scene.play(Move("ben", at(13, 10), prone=prone), ("rough going", 2))

    assert (scene["ben"].at, scene["ben"].prone) == (at(12, 10), prone)


@pytest.mark.parametrize(
    ("map", "face", "halted"),
    [
        (hedge(13.35), 3, True),
        (hedge(13.35), 2, False),
        (hedge(13.35), 4, False),
        (ROUGH, 3, False),
    ],
)
def test_the_obstacle_is_blamed_only_when_it_is_what_stopped_the_move(map, face, halted):
    """SK-TERRAIN-obstacle: his base meets the hedge after 2.7", and is clear of it after 4"."""
    scene = Scene(BEN, FOE, map=map)
    scene.play(Move("ben", at(16, 10)), ("rough going", face))

    assert (("SK-TERRAIN-obstacle", "ben cannot clear the obstacle, and stops before it.") in told(scene)) == halted


def test_luck_may_be_spent_on_rough_going_and_shows_the_chance_of_getting_there():
    """SK-ABILITY-luck, SK-TERRAIN-rough: 5" takes a 5 or a 6."""
    scene = Scene(model("liz", "Liz", 10, 10), FOE, map=ROUGH)
    scene.play(Move("liz", at(15, 10)), ("rough going", 1))

    (asked,) = scene.asked
    assert (asked.stake.text, asked.stake.harmful) == ("liz gets there", False)
    assert (asked.outlook(0), asked.outlook(1)) == (0, Fraction(1, 3))


@pytest.mark.parametrize(
    ("run", "rule", "can"), [(False, "SK-MOVE-distance", 'move 6"'), (True, "SK-MOVE-run", 'run 12"')]
)
@pytest.mark.parametrize("others", [[], [model("guard", BLOCKER, 40, 40)]], ids=["alone", "a far Blocker"])
def test_a_move_that_is_too_long_is_refused_with_both_lengths(run, rule, can, others):
    """Rough ground is no detour."""
    scene = Scene(BEN, FOE, *others, map=ground("rough", 12, 8, 14, 12))

    assert f'The way there is 13", and ben can {can}.' in scene.refuses(Move("ben", at(23, 10), run=run), rule)


def test_a_long_way_round_may_be_over_rough_ground():
    """SK-MOVE-distance: the only door is on the far side, behind a strip of rough."""
    scene = Scene(model("ben", HUMAN, 41, 20), FOE, map=house() | ground("rough", 17, 0, 19, 48))

    assert "The way there is" in scene.refuses(Move("ben", at(39, 20)), "SK-MOVE-distance")


@pytest.mark.parametrize("map", [None, {"areas": [{"kind": "rough", "points": box(10.8, 0, 11.2, 48)}]}])
def test_the_blocker_that_is_named_is_the_one_in_the_way(map):
    """SK-BLOCK-zone"""
    scene = Scene(BEN, model("far", BLOCKER, 40, 40), model("guard", BLOCKER, 13, 11.5), map=map)

    assert "guard blocks the way past." in scene.refuses(Move("ben", at(16, 10)), "SK-BLOCK-zone")


@pytest.mark.parametrize(
    ("guard", "state"),
    [
        (model("guard", hero(abilities=["Blocker"]), 13, 11.5), {}),
        (model("guard", BLOCKER, 13, 11.5), {"disguised": True}),
    ],
    ids=["its friend", "one in disguise"],
)
def test_a_blocker_stops_only_those_it_knows_for_enemies(guard, state):
    """SK-BLOCK-zone, SK-ABILITY-infiltrator"""
    scene = Scene(model("ben", HUMAN, 10, 10, **state), guard, *SPARES)
    scene.play(Move("ben", at(16, 10)))

    assert scene["ben"].at == at(16, 10)


def test_a_shut_door_is_opened_on_the_way_and_an_open_one_needs_no_word():
    """SK-ACTION-free"""
    opened = []
    for state in ("shut", "open"):
        scene = Scene(model("ben", HUMAN, 18, 20), FOE, map=house(state=state))
        scene.play(Move("ben", at(22, 20)))
        opened.append(scene.rules().count("SK-ACTION-free"))

    assert opened == [1, 0]


def test_a_model_that_cannot_move_cannot_turn_to_shoot():
    """SK-STAT-move-zero, SK-RULING-4"""
    scene = Scene(model("post", hero(move=0, weapons=[gun()]), 40, 46, WEST), BYSTANDER, FOE)

    scene.refuses(Shoot("post", "gun", "foe", turn=True), "SK-STAT-move-zero")


def test_a_model_that_cannot_run_may_still_turn_and_shoot():
    """SK-ABILITY-slow, SK-RULING-4"""
    scene = Scene(model("ben", hero(abilities=["Slow"], weapons=[gun()]), 36, 46, WEST), FOE)
    scene.play(Shoot("ben", "gun", "foe", turn=True), ("to hit", 1))

    assert scene["ben"].facing == 0


def test_free_turning_is_for_the_slow_too_but_not_for_a_model_that_cannot_move():
    """SK-RULING-4, SK-STAT-move-zero"""
    slow, post = model("slow", hero(abilities=["Slow"]), 10, 10), model("post", hero("Post", move=0), 20, 10)
    scene = Scene(slow, post, BYSTANDER, FOE, house_rules=["free-turning"])
    scene.refuses(Pose("post", NORTH), "SK-STAT-move-zero")
    scene.play(Pose("slow", NORTH))

    assert (scene["slow"].facing, scene.state.stack[-1].actions) == (NORTH, 2)


def test_a_blocker_that_is_nearly_a_move_away_still_blocks():
    """SK-BLOCK-zone: the last inch and a half would be across its zone."""
    scene = Scene(BEN, model("guard", BLOCKER, 15, 12))

    scene.refuses(Move("ben", at(16, 10)), "SK-BLOCK-zone")


def test_a_model_that_touches_a_stunned_enemy_must_still_go_round_it():
    """SK-RULING-2"""
    scene = Scene(BEN, model("sleeper", monster("Sleeper"), 11, 10, stunned_in=1), FOE)

    scene.refuses(Move("ben", at(16, 10)), "SK-MOVE-distance")


def test_standing_up_and_going_more_than_half_a_move_is_a_run():
    """SK-MOVE-stand, SK-BUILDING-run: so indoors each action needs the die."""
    scene = Scene(model("ben", HUMAN, 22, 14, prone=True), FOE, map=house())
    scene.play(Move("ben", at(27, 14), run=True), ("rough going", 1), ("rough going", 2))

    assert scene["ben"].at == at(25, 14)


def test_a_model_that_has_gone_round_a_corner_faces_the_enemy_from_where_it_ends():
    """SK-MOVE-facing"""
    scene = Scene(model("ben", HUMAN, 19, 12), model("foe", monster(), 22, 2), map=house())
    scene.play(Move("ben", at(22, 9)))

    assert scene["ben"].facing == SOUTH
