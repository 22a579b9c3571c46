"""When Omega's victims miss their phase, and when he pays for his creations."""

from tests.skirmish.abilities.stage import staged, step
from tests.skirmish.abilities.story import log, shown
from tests.skirmish.abilities.test_omega import GEL, HIS_UNIVERSE, OMEGA
from tests.skirmish.fights import end_turn, hero, soldier
from tests.skirmish.scene import WEST, at, model
from timescoop.skirmish.position.moves import End, Move, Shoot


def test_one_who_is_overwhelmed_in_his_own_phase_finishes_it_and_misses_the_next():
    """SK-OWN-omega-will, SK-OWN-master-obey"""
    scene = staged(model("it", hero(morale=0), 12, 24), model("master", "Master", 21, 27, WEST), OMEGA)
    scene.play(Move("it", at(17, 24)), picks=["omega"])
    scene.play(Shoot("omega", "force of will", "it", aim=True), ("to hit", 2), ("to wound", 1, 1))
    assert "it is overwhelmed, and will miss the next Action phase." in log(scene)
    scene.play(Move("it", at(12, 24)))

    end_turn(scene)
    assert "it misses this phase." in log(scene)
    scene.refuses(Move("it", at(10, 24)), "SK-OWN-omega-will")


def test_he_may_let_a_hit_land_and_owes_nothing_for_it():
    """SK-OWN-gel-will"""
    scene = staged(soldier(13, 20), GEL, OMEGA, flags=HIS_UNIVERSE)
    scene.play(Shoot("soldier", "rifle", "gel"), ("to hit", 6), ("to wound", 6), picks=["Let it land"])

    assert (scene["gel"].lost, shown(scene, "omega").remarks) == (True, [])


def test_an_action_that_he_has_given_up_is_owed_no_longer():
    """SK-OWN-gel-will, SK-CAST-RULING-17"""
    scene = staged(soldier(13, 20), GEL, OMEGA, flags=HIS_UNIVERSE)
    scene.play(Shoot("soldier", "rifle", "gel"), ("to hit", 6))
    assert shown(scene, "omega").remarks == ["Owes 1 action"]
    scene.play(End())
    step(scene, "omega")

    assert shown(scene, "omega").remarks == []


def test_a_hit_on_a_weak_spot_is_cancelled_for_one_action_like_any_other():
    """SK-OWN-gel-will, SK-OWN-sontaran-vent"""
    gel = model("gel", "Gel Guard", 20, 20, changes={"gains": ["Probic Vent"]})
    scene = staged(soldier(13, 20), gel, OMEGA, flags=HIS_UNIVERSE)
    scene.play(Shoot("soldier", "rifle", "gel"), ("to hit", 6))

    assert (scene["gel"].hits, shown(scene, "omega").remarks) == (1, ["Owes 1 action"])
