"""When the Master may call on an ally, and how he runs."""

import pytest

from tests.skirmish.abilities.stage import staged, step
from tests.skirmish.abilities.story import log
from tests.skirmish.abilities.test_master import GUNMAN, beaten, master
from tests.skirmish.fights import gun, locked, monster, offers, soldier, thug
from tests.skirmish.scene import at
from tests.skirmish.sets import ground
from timescoop.skirmish.position.moves import Do, End, Move, Shoot
from timescoop.skirmish.rules import activation as act

FLEE = Do("master", "flee")


def test_he_calls_first_on_those_with_guns_then_on_the_nearest_and_only_on_those_who_can_act():
    """SK-OWN-master-obey"""
    able = thug(22, 20, "far"), thug(19, 23, "near"), thug(24, 20, "gunman", kind=GUNMAN)
    unable = thug(22, 22, "done", marks=(act.ACTIVATED,)), thug(22, 18, "halted", marks=(act.HALTED,))
    scene = staged(soldier(10, 20), master(), *able, *unable)
    scene.play(Move("soldier", at(13, 20)))

    assert offers(scene.asked[0]) == ["gunman", "near", "far", "Nobody yet"]


@pytest.mark.parametrize(
    ("his", "theirs", "ally"), [({"stunned_in": 1}, {}, 22), ({}, {"disguised": True}, 22), ({}, {}, 30)]
)
def test_he_gives_no_order_while_stunned_against_one_in_disguise_or_with_no_ally_near(his, theirs, ally):
    """SK-OWN-master-obey, SK-RULING-29"""
    scene = staged(soldier(10, 20, **theirs), master(**his), thug(ally, 20))
    scene.play(Move("soldier", at(13, 20)))

    assert (scene.asked, scene.match.due()) == ([], ["heroes"])


def test_a_friend_who_comes_near_is_no_cause_for_an_order():
    """SK-OWN-master-obey"""
    scene = staged(master(), thug(22, 20), thug(20, 24, "other"), acting="monsters")
    step(scene, "thug")

    assert scene.asked == []


@pytest.mark.parametrize(
    ("start", "end"),
    [((5, 20.3), (0, 20.3)), ((20.3, 5), (20.3, 0)), ((20.3, 43), (20.3, 48)), ((43, 20.3), (48, 20.3))],
)
def test_he_runs_straight_off_whichever_edge_is_nearest(start, end):
    """SK-OWN-master-tricked"""
    scene = staged(master(*start), acting="monsters", prepare=beaten)
    scene.play(FLEE)

    assert (scene["master"].status, scene["master"].at) == ("escaped", at(*end))
    assert "master makes for the nearest edge." in log(scene)


def test_he_runs_once_a_turn_and_does_nothing_else():
    """SK-OWN-master-tricked"""
    scene = staged(master(24, 20), acting="monsters", prepare=beaten)
    scene.play(FLEE)
    scene.refuses(Move("master", at(24, 12)), "SK-TURN-once")
    scene.play(End())

    assert (scene["master"].at, scene["master"].playing) == (at(24, 8), True)


def test_with_no_way_out_he_still_does_nothing_else():
    """SK-OWN-master-tricked"""
    shores = (10, 10, 30, 17), (10, 23, 30, 30), (10, 17, 17, 23), (23, 17, 30, 23)
    moat = {"areas": [area for each in shores for area in ground("water", *each)["areas"]]}
    scene = staged(master(), acting="monsters", map=moat, prepare=beaten)
    scene.play(Move("master", at(21, 20)))

    assert scene["master"].at == at(20, 20)
    scene.refuses(Move("master", at(21, 20)), "SK-TURN-once")


def test_he_does_not_run_early_because_a_friend_has_fallen():
    """SK-OWN-master-tricked"""
    cast = master(24, 20), soldier(5, 30), thug(10, 30, kind=monster(weapons=[gun()]))
    scene = staged(*cast, prepare=beaten)
    scene.play(Shoot("soldier", "rifle", "thug"), ("to hit", 6), ("to wound", 6))

    assert (scene["thug"].lost, scene["master"].at) == (True, at(24, 20))


def test_a_parting_blow_that_stuns_him_ends_his_run():
    """SK-OWN-master-tricked, SK-MELEE-break"""

    def cornered(state):
        beaten(state)
        locked(("soldier", "master"))(state)

    scene = staged(master(38, 20), soldier(37, 20), acting="monsters", prepare=cornered)
    scene.play(FLEE, ("to hit", 6), ("to stun", 6))

    assert (scene["master"].stunned, scene["master"].at) == (True, at(38, 20))


@pytest.mark.parametrize(("y", "status"), [(8, "escaped"), (15, "playing")])
def test_he_runs_round_the_end_of_a_lake(y, status):
    """SK-OWN-master-tricked: the way by its east end is under 12" from the nearer start, and over from the farther."""
    scene = staged(master(24, y), acting="monsters", map=ground("water", 10, 5, 25, 6), prepare=beaten)
    scene.play(FLEE)

    assert (scene["master"].status, scene["master"].at[0] > 2500, scene["master"].at[1] < 400) == (status, True, True)


def test_rough_ground_does_not_put_him_off_the_shortest_way():
    """SK-OWN-master-tricked, SK-RULING-6"""
    scene = staged(master(24, 5), acting="monsters", map=ground("rough", 10, 0, 40, 3), prepare=beaten)
    scene.play(FLEE, ("rough going", 6))

    assert (scene["master"].status, scene["master"].at) == ("escaped", at(24, 0))
