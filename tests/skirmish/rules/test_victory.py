import pytest

from tests.skirmish.scene import Scene, model
from tests.skirmish.sets import FOE, HUMAN, THUG, crowd, initiative
from timescoop.engine.errors import NotYourTurn
from timescoop.skirmish.position.moves import End, Shoot
from timescoop.skirmish.rules import victory


def scored(scene, side, rule):
    return sum(score.vp for score in victory.scores(scene.state, side) if score.rule == rule)


@pytest.mark.parametrize(("status", "vp"), [("casualty", 3), ("down", 3), ("routed", 3), ("playing", 0)])
def test_an_eliminated_unique_model_scores_its_starting_hits(status, vp):
    """SK-VP-unique, SK-RULING-38"""
    doctor = model("doctor", "Doctor", 10, 10, status=status, hits=1)
    scene = Scene(doctor, model("ben", HUMAN, 20, 20, status="casualty"), *crowd(3), FOE)

    assert scored(scene, "monsters", "SK-VP-unique") == vp
    assert scored(scene, "heroes", "SK-VP-unique") == 0


def test_a_quarter_scores_for_the_only_side_at_liberty_in_it():
    """SK-VP-quarter, SK-RULING-38"""
    scene = Scene(
        *crowd(2),
        model("contesting", HUMAN, 30, 30),
        model("rival", THUG, 40, 40),
        model("guard", HUMAN, 23.99, 40),
        model("stunned", THUG, 10, 40, stunned_in=1),
        model("loner", THUG, 40, 10),
    )

    assert scored(scene, "heroes", "SK-VP-quarter") == 2
    assert scored(scene, "monsters", "SK-VP-quarter") == 1


@pytest.mark.parametrize(("standing", "lost", "vp"), [(3, 3, 2), (4, 2, 0), (3, 2, 0), (2, 3, 2)])
def test_cutting_the_enemy_to_half_scores_two(standing, lost, vp):
    """SK-VP-wiped-out"""
    scene = Scene(*crowd(1), *crowd(standing, THUG, "up", 40), *crowd(lost, THUG, "gone", 44, status="casualty"))

    assert scored(scene, "heroes", "SK-VP-wiped-out") == vp


def test_the_margin_gives_the_level_of_victory():
    """SK-VP-level"""
    levels = ["draw", "minor", "minor", "sound", "sound", "major", "major", "colossal", "colossal"]

    assert [victory.level(margin) for margin in range(9)] == levels


def test_the_game_ends_as_the_last_model_of_a_side_falls():
    """SK-SCEN-swarm-end: 2 VP for Wiped Out, and 1 for a quarter."""
    scene = Scene(model("ben", "UNIT Soldier", 10, 10), model("foe", THUG, 20, 10))
    scene.play(Shoot("ben", "rifle", "foe"), ("to hit", 6), ("to wound", 6))

    assert (scene.match.result.winner, scene.match.result.ended_by) == ("heroes", "side-gone")
    assert "A sound victory for Heroes, 3 VP to 0." in scene.match.result.text
    with pytest.raises(NotYourTurn):
        scene.play(End(), side="heroes")


def test_turn_thirty_ends_the_game_and_equal_points_draw():
    """SK-CAST-RULING-21"""
    scene = Scene(model("ben", HUMAN, 10, 10), FOE, prepare=lambda state: setattr(state, "turn", 29))
    for dice in ((), initiative(6, 1), ()):
        scene.play(End(), *dice)
        assert scene.match.result is None

    scene.play(End())
    assert (scene.match.result.winner, scene.match.result.ended_by) == (None, "turn-limit")
