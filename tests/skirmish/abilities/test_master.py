from dataclasses import replace

import pytest

from tests.skirmish.abilities.stage import scored, staged, step
from tests.skirmish.fights import gun, locked, monster, soldier, thug
from tests.skirmish.scene import WEST, at, model
from tests.skirmish.sets import ground, left
from timescoop.skirmish.position.moves import Do, End, Move, Shoot

GUNMAN = monster("Gunman", weapons=[gun(str=6)])
TRICKED = "SK-OWN-master-tricked"


def master(x=20, y=20, **state):
    return model("master", "Master", x, y, WEST, **state)


def beaten(state):
    state.sides["monsters"] = replace(state.sides["monsters"], wiped_out=True)


def test_an_ally_acts_at_once_when_an_enemy_comes_within_six_inches():
    """SK-OWN-master-obey"""
    scene = staged(soldier(10, 20), master(), thug(20, 27, kind=GUNMAN), thug(20, 12.99, "far"))
    scene.play(Move("soldier", at(13, 20)))
    assert ([pick.label for pick in scene.asked[0].choice.picks], scene.match.due()) == (
        ["thug", "Nobody yet"],
        ["monsters"],
    )

    scene.play(Shoot("thug", "gun", "soldier", aim=True), ("to hit", 3), ("to wound", 2))
    assert (scene["soldier"].lost, scene.match.due()) == (True, ["heroes"])
    scene.play(End())
    assert left(scene) == 3
    scene.refuses(Move("thug", at(20, 28)), "SK-TURN-once")


def test_he_gives_that_order_once_a_turn_and_only_at_six_inches():
    """SK-OWN-master-obey"""
    scene = staged(soldier(10, 20), soldier(10, 22, id="second"), master(), thug(22, 20), thug(22, 22, "other"))
    scene.play(Move("soldier", at(12.99, 20)))
    assert not scene.asked
    scene.play(Move("soldier", at(14, 20)))
    scene.play(End(), side="monsters")
    scene.play(Move("second", at(15, 22)))

    assert (scene.asked, scene.match.due()) == ([], ["heroes"])


@pytest.mark.parametrize(("captor", "vp"), [("soldier", 2), (None, 0)])
def test_the_heroes_score_two_for_holding_him(captor, vp):
    """SK-OWN-master-captured"""
    scene = staged(soldier(19, 20), master(captor=captor))

    assert [scored(scene, side, "SK-OWN-master-captured") for side in ("heroes", "monsters")] == [vp, 0]


def test_his_allies_may_kill_him_for_a_point_only_once_they_are_wiped_out():
    """SK-OWN-master-tricked"""
    cast, shot = (master(hits=1), thug(25, 20, kind=GUNMAN)), Shoot("thug", "gun", "master")
    staged(*cast, acting="monsters").refuses(shot, "SK-SHOOT-eligible")

    scene = staged(*cast, acting="monsters", prepare=beaten)
    scene.play(shot, ("to hit", 4), ("to wound", 2))
    assert (scored(scene, "monsters", TRICKED), scored(scene, "heroes", "SK-VP-unique")) == (1, 0)


def test_the_heroes_score_as_usual_if_they_fell_him():
    """SK-OWN-master-tricked"""
    scene = staged(master(hits=1), soldier(10, 20), prepare=beaten)
    scene.play(Shoot("soldier", "rifle", "master"), ("to hit", 4), ("to wound", 4))

    assert (scored(scene, "monsters", TRICKED), scored(scene, "heroes", "SK-VP-unique")) == (0, 3)


@pytest.mark.parametrize("move", [Do("master", "flee"), Move("master", at(24, 20)), End()])
def test_whatever_his_player_does_he_runs_for_the_nearest_edge(move):
    """SK-OWN-master-tricked"""
    scene = staged(master(24, 15), acting="monsters", prepare=beaten)
    scene.play(move)

    assert (scene["master"].at, scene["master"].playing) == (at(24, 3), True)


def test_he_leaves_by_the_shortest_way_and_is_no_loss():
    """SK-OWN-master-tricked"""
    scene = staged(master(40, 20), acting="monsters", prepare=beaten)
    step(scene, "master")

    assert (scene["master"].status, scene["master"].at) == ("escaped", at(48, 20))
    assert scored(scene, "heroes", "SK-VP-unique") == 0


def test_he_breaks_from_a_melee_to_run():
    """SK-OWN-master-tricked"""

    def cornered(state):
        beaten(state)
        locked(("soldier", "master"))(state)

    scene = staged(master(38, 20), soldier(37, 20), acting="monsters", prepare=cornered)
    scene.play(Do("master", "flee"), ("to hit", 1))

    assert scene["master"].at == at(44, 20)


def test_he_goes_round_what_is_in_his_way():
    """SK-OWN-master-tricked: the west edge is nearest, but behind a long lake."""
    scene = staged(master(8, 11), acting="monsters", map=ground("water", 0, 0, 6, 48), prepare=beaten)
    scene.play(Do("master", "flee"))

    assert (scene["master"].status, scene["master"].at) == ("escaped", at(8, 0))
