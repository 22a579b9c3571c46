"""When a model may fight to capture or go All or Nothing, and which weapon it uses."""

import pytest

from tests.skirmish.fights import SPARES, club, hero, locked, monster, thug
from tests.skirmish.scene import EAST, WEST, Scene, at, model
from timescoop.skirmish.position.moves import FightNow, Move

CAPTURE, MISS = "SK-CAPTURE-weapon", ("to hit", 1)
ARMED = hero(weapons=[club()])


def duel(kind=ARMED, facing=EAST, **more):
    return Scene(model("ben", kind, 20, 20, facing), thug(21, 20), *SPARES, prepare=locked(("ben", "thug")), **more)


def test_a_model_cannot_corner_an_enemy_behind_it():
    """SK-CAPTURE-weapon, SK-MELEE-arc"""
    assert "ben cannot strike at thug." in duel(facing=WEST).refuses(FightNow("ben", to_capture=True), CAPTURE)


def test_a_club_is_weapon_enough_to_capture_with_and_bare_hands_are_not():
    """SK-CAPTURE-weapon"""
    assert "no weapon" in duel(hero()).refuses(FightNow("ben", to_capture=True), CAPTURE)
    scene = duel(hero(weapons=[club(), club(name="Brawl", kind="unarmed")]))
    scene.play(FightNow("ben", weapon="club", to_capture=True), ("to hit", 6), MISS)

    assert scene["thug"].captor == "ben"


def test_a_miss_corners_nobody():
    """SK-CAPTURE-weapon"""
    scene = duel()
    scene.play(FightNow("ben", to_capture=True), MISS, MISS)

    assert scene["thug"].captor is None


def test_a_scenario_that_bans_attacks_bans_cornering_in_its_own_words():
    """SK-CAPTURE-weapon"""
    scene = duel(scenario={"bans": [{"by": {"who": ["heroes"]}, "text": "There is a truce."}]})

    assert scene.refuses(FightNow("ben", to_capture=True), CAPTURE).startswith("There is a truce.")


def test_omega_cannot_will_away_a_hit_that_is_traded_for_a_capture():
    """SK-OWN-gel-will, SK-CAPTURE-weapon"""
    cast = model("ben", hero(weapons=[club(str=6)]), 19, 20), model("gel", "Gel Guard", 20, 20, WEST)
    omega = model("omega", "Omega", 30, 24)
    scene = Scene(*cast, omega, *SPARES, flags=["anti-matter-universe"], prepare=locked(("ben", "gel")))
    scene.play(FightNow("ben", weapon="club", to_capture=True), ("to hit", 6), MISS)

    assert (scene["gel"].captor, "SK-OWN-gel-will" in scene.rules()) == ("ben", False)


def test_all_or_nothing_is_open_to_a_model_with_any_attack_that_is_outmatched():
    """SK-MELEE-all-or-nothing: Def 4 is above the Str 3 of the knife, though not the Str 5 of the club."""
    kind = hero(morale=0, weapons=[club(str=5), club(name="Knife", str=3)])
    scene = Scene(model("ben", kind, 16, 20), thug(21, 20, kind=monster(defence=4, morale=0)), *SPARES)
    scene.play(Move("ben", at(20, 20)))
    scene.play(FightNow("ben", weapon="knife", all_or_nothing=True), ("to hit", 1, 1), ("to hit", 1, 1))

    assert "SK-MELEE-all-or-nothing" in scene.rules()


@pytest.mark.parametrize("weapon", ["Club", "Knife"])
def test_the_choice_of_weapon_names_both_fighters(weapon):
    """SK-MELEE-attacks"""
    scene = duel(hero(weapons=[club(), club(name="Knife")]))
    scene.play(FightNow("ben"), MISS, MISS, picks=[weapon])

    asked = [each.choice for each in scene.asked if each.choice.prompt == "What does ben strike with?"]
    assert [each.about for each in asked] == [("ben", "thug")]
    assert f"ben strikes at thug ({weapon})." in [event.text for event in scene.events]
