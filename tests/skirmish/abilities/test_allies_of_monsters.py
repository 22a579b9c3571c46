"""The limits on Lackeys and Ambassadors."""

import pytest

from tests.skirmish.abilities.stage import offered, staged
from tests.skirmish.abilities.story import log
from tests.skirmish.abilities.test_envoys import ambassador
from tests.skirmish.fights import club, end_turn, hero, monster, reserves, soldier, thug
from tests.skirmish.scene import Scene, model
from timescoop.skirmish.abilities.villains.lackeys import betrayal
from timescoop.skirmish.position.moves import Do, Shoot
from timescoop.skirmish.position.things import Item
from timescoop.skirmish.rules import activation as act

SOLON = model("solon", "Solon", 20, 20)


def test_only_a_friend_can_turn_on_him_and_it_uses_its_deadliest_weapon():
    """SK-OWN-lackey-in-the-way"""
    brute = thug(21, 20, kind=monster(weapons=[club(), club(name="Axe", str=5), club(name="Twig", str=2)]))
    scene = staged(SOLON, brute, acting="monsters")

    assert offered(scene, "thug")["turn-on:solon"].label == "Turn on solon (Axe)"
    assert "turn-on:solon" not in offered(scene, "solon")
    assert "turn-on:solon" not in offered(staged(SOLON, soldier(19, 20)), "soldier")


def test_a_bad_influence_pesters_only_a_gunman_who_is_near_and_on_his_feet():
    """SK-OWN-lackey-influence"""
    others = model("unarmed", hero(), 18, 20), soldier(22, 20, stunned_in=1), soldier(27.01, 20, id="far")

    assert "pesters" not in log(staged(model("lackey", "Lackey", 20, 20), *others))


def test_bungling_gives_back_only_the_point_that_was_just_used():
    """SK-OWN-packer-bungling"""
    brigadier = model("brigadier", "Brigadier", 20, 20, spent=("SK-ABILITY-luck",))
    scene = staged(brigadier, model("packer", "Packer", 25, 20))
    dice = ("to hit", 1), ("to hit, again", 1), ("Bungling", 5)
    scene.play(Shoot("brigadier", "pistol", "packer"), *dice, picks=["Luck"])

    assert scene["brigadier"].spent == ("SK-ABILITY-luck",)


def missed(*others, holder=None, exits=(), solon=SOLON):
    """The share of Solon's worth that his side would lose with him."""
    scene = staged(solon, thug(30, 30), soldier(5, 5), *others)
    scene.state.items["box"] = Item("box", "box", "prize", (0, 0), holder, exits=exits)
    return -betrayal(scene.state, scene["solon"]).share


def test_he_is_missed_more_while_he_is_of_use():
    """SK-OWN-lackey-in-the-way: with his creation to lead, in disguise, or carrying something."""
    disguised = model("solon", "Solon", 20, 20, disguised=True)

    assert missed(model("morbius", "Morbius", 25, 25)) == missed(solon=disguised) == missed(holder="solon") > missed()


def test_he_is_not_missed_once_a_friend_is_making_off_with_the_prize():
    """SK-OWN-lackey-in-the-way"""
    assert missed(holder="thug", exits=("west",)) == 0
    assert missed(holder="soldier", exits=("west",)) == missed(holder="thug") == missed() > 0


@pytest.mark.parametrize(("spares", "pays"), [(2, False), (3, True)])
def test_a_betrayal_does_not_pay_if_it_would_wipe_the_side_out(spares, pays):
    """SK-OWN-lackey-in-the-way, SK-RULING-24: two losses in four are half, and two in five are not."""
    scene = Scene(SOLON, thug(30, 30, status="casualty"), soldier(5, 5), *reserves("monster", spares))

    assert (betrayal(scene.state, scene["solon"]).vp > 0) == pays


def test_an_ambassador_keeps_its_helmet_on_when_others_attack():
    """SK-OWN-ambassador-helmet"""
    scene = staged(ambassador(30, 30), soldier(10, 20), thug(20, 20))
    scene.play(Shoot("soldier", "rifle", "thug"), ("to hit", 1))

    assert (scene["ambassador"].disguised, scene["ambassador"].card.has("Helmeted")) == (True, True)


def test_taking_off_the_helmet_is_free():
    """SK-OWN-ambassador-helmet, SK-CAST-RULING-11"""
    scene = staged(ambassador(20, 20), acting="monsters")
    scene.play(Do("ambassador", "unhelm"))

    assert ("ambassador takes off its helmet" in log(scene), act.open_for(scene.state, "ambassador").actions) == (
        True,
        2,
    )


def test_the_log_says_where_radiation_comes_from():
    """SK-OWN-ambassador-radiation"""
    scene = staged(ambassador(20, 20), soldier(24, 20))
    end_turn(scene, ("to wound", 1))

    assert "soldier is hit by radiation from ambassador." in log(scene)
