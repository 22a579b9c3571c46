"""Whose shape a Zygon may take, and whom a Body Print may lead astray."""

import pytest

from tests.skirmish.abilities.stage import offered, staged
from tests.skirmish.abilities.story import log
from tests.skirmish.abilities.test_zygons import ZYGON, body_print
from tests.skirmish.fights import gun, hero, locked, monster, soldier, thug
from tests.skirmish.rides import car, rider
from tests.skirmish.scene import model
from timescoop.skirmish.position.moves import Do, FightNow, Shoot
from timescoop.skirmish.rules import activation as act

PRINT = body_print(disguised=True)


def test_an_allys_captive_gives_the_zygons_no_shape():
    """SK-OWN-zygon-print"""
    cast = ZYGON, thug(30, 30, kind=monster(weapons=[gun()])), soldier(29, 30)
    scene = staged(*cast, acting="monsters", prepare=locked(("thug", "soldier")))
    scene.play(FightNow("thug", to_capture=True), picks=["Yield"])

    assert scene["soldier"].captor == "thug"
    scene.refuses(Do("zygon", "body-print"), "SK-OWN-zygon-print")


def test_a_zygon_that_takes_a_shape_beside_a_stunned_foe_is_in_melee_no_more():
    """SK-OWN-zygon-print, SK-RULING-29"""
    cast = model("zygon", "Zygon", 20, 20, notes=(("body-print-of", "Harry"),)), soldier(19, 20, stunned_in=1)
    scene = staged(*cast, acting="monsters", prepare=locked(("zygon", "soldier")))
    scene.play(Do("zygon", "body-print"))

    assert ("zygon takes the shape of Harry." in log(scene), scene.state.contacts) == (True, ())


def test_a_print_that_is_hit_is_said_to_change_back():
    """SK-OWN-zygon-revert"""
    scene = staged(body_print(disguised=False), soldier(10, 20))
    scene.play(Shoot("soldier", "rifle", "print"), ("to hit", 6), ("to wound", 1))

    assert "print is hit, and takes its true shape." in log(scene)


@pytest.mark.parametrize(
    "others",
    [
        [soldier(16, 20, id="it", marks=(act.ACTIVATED,))],
        [soldier(16, 20, id="it", marks=(act.HALTED,))],
        [soldier(16, 20, id="it", captor="driver"), soldier(15, 20, id="driver", side="others")],
        [model("it", hero(move=0), 16, 20)],
        [car(16, 20), rider("it")],
    ],
    ids=["has acted", "halted", "captive", "immobile", "in a vehicle"],
)
def test_a_print_misleads_nobody_who_could_not_make_a_move(others):
    """SK-OWN-zygon-print-leader"""
    assert "mislead:it" not in offered(staged(PRINT, *others, acting="monsters"), "print")


def test_leading_an_enemy_instead_of_a_friend_takes_no_action():
    """SK-OWN-zygon-print-leader"""
    scene = staged(PRINT, soldier(15, 20), thug(22, 20), acting="monsters")
    scene.play(Do("print", "mislead:soldier"))

    assert "print leads an enemy instead of thug." in log(scene)
    assert (act.open_for(scene.state, "print").actions, act.open_for(scene.state, "soldier").extra) == (2, True)


def test_misleading_is_worth_something_only_with_no_friend_to_lead():
    """SK-OWN-zygon-print-leader"""
    scenes = (staged(PRINT, soldier(15, 20), thug(x, 20), acting="monsters") for x in (40, 22))
    alone, with_a_friend = (offered(scene, "print")["mislead:soldier"].gain.share for scene in scenes)

    assert alone > with_a_friend == 0
