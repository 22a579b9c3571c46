"""Whom the Toymaker may take, what they leave behind, and who may play a Toy."""

from tests.skirmish.abilities.stage import offered, run, staged
from tests.skirmish.abilities.story import log, shown
from tests.skirmish.abilities.test_toymaker import CREATE, DOCTOR, TOY, TOYMAKER, contest
from tests.skirmish.fights import end_turn, hero, thug
from tests.skirmish.rides import car, rider
from tests.skirmish.scene import Scene, model
from timescoop.skirmish.position.moves import Do
from timescoop.skirmish.rules import wounds

TAKE = Do("toymaker", "plaything:doctor")


def test_a_new_toy_stands_in_front_of_him():
    """SK-OWN-toymaker-create, SK-CAST-RULING-14: he faces west."""
    scene = staged(TOYMAKER, acting="monsters")
    scene.play(CREATE, ("Create Toy", 5))

    assert (scene["toy-1"].at[0] < 3500, scene["toy-1"].at[1]) == (True, 2000)


def test_the_dullest_mind_can_be_made_to_play_but_not_one_with_no_int():
    """SK-OWN-toymaker-plaything, SK-STAT-str-int-zero"""
    scenes = (Scene(TOYMAKER, model("it", hero(int=wit), 10, 10), acting="monsters") for wit in (1, 0))

    assert ["plaything:it" in offered(scene, "toymaker") for scene in scenes] == [True, False]


def test_a_guest_who_is_snatched_away_lets_his_captive_go():
    """SK-OWN-toymaker-plaything, SK-RULING-36"""
    scene = staged(TOYMAKER, DOCTOR, thug(11, 10, captor="doctor"), acting="monsters")
    scene.play(TAKE)

    assert (scene["doctor"].status, scene["thug"].free) == ("away", True)


def test_a_guest_who_is_snatched_from_a_vehicle_is_no_longer_in_it():
    """SK-OWN-toymaker-plaything"""
    scene = staged(TOYMAKER, car(), rider(), rider("doctor", "Doctor"), acting="monsters")
    scene.play(TAKE)

    assert (scene["doctor"].aboard, scene["doctor"].aloft) == (None, False)


def test_a_toy_does_not_play_against_its_own_side():
    """SK-OWN-toy-contest"""
    assert "dice:toy" not in offered(staged(TOY, thug(22, 20), acting="monsters"), "thug")


def test_romanas_training_is_no_help_at_dice():
    """SK-OWN-toy-contest, SK-OWN-romana-academy"""
    scene = staged(TOY, model("romana", "Romana I", 16, 20))
    scene.play(Do("romana", "dice:toy"), *contest(1, 3))

    assert "romana plays against toy." in log(scene)
    assert not [pick for each in scene.asked for pick in each.choice.picks if "Academy" in pick.label]


def test_his_game_is_over_once_he_has_fallen():
    """SK-OWN-toymaker-plaything: a Medic who revived him would find no guest and no score."""
    scene = staged(TOYMAKER, DOCTOR, acting="monsters")
    scene.play(TAKE)
    end_turn(scene, *contest(6, 1))
    assert shown(scene, "toymaker").remarks == ["Playing doctor, who has won 1 of 6"]
    run(wounds.wound(scene.state, "toymaker", 2))

    assert (scene["doctor"].playing, scene["toymaker"].notes) == (True, ())
