"""Points of the general abilities and weapon effects that decide a shot or a move."""

import pytest

from tests.skirmish.abilities.stage import staged
from tests.skirmish.fights import gun, hero, monster, soldier, thug
from tests.skirmish.rides import car, rider, table
from tests.skirmish.scene import at, model
from timescoop.skirmish.page.card import card
from timescoop.skirmish.position.moves import End, Move, Shoot

QUARK = monster("Quark", abilities=["Blocker"])


def test_a_large_model_stands_three_inches_tall():
    """SK-ABILITY-large"""
    assert staged(thug(20, 20, kind=monster(abilities=["Large"])))["thug"].height == 300


def test_a_blocker_keeps_its_zone_when_a_friend_fires():
    """SK-BLOCK-lost"""
    gunner = thug(20, 26, "gunner", kind=monster(weapons=[gun()]))
    scene = staged(soldier(13, 20), thug(15, 20, kind=QUARK), gunner, acting="monsters")
    scene.play(Shoot("gunner", "gun", "soldier"), ("to hit", 1))
    scene.play(End())
    scene.refuses(Move("soldier", at(17, 20)), "SK-BLOCK-zone")


@pytest.mark.parametrize("blocker", [thug(15, 20, kind=QUARK, aloft=True), rider("thug", QUARK)])
def test_a_blocker_in_the_air_or_in_a_vehicle_is_shown_as_not_blocking(blocker):
    """SK-BLOCK-lost"""
    scene = table(car(30, 30, side="monsters"), blocker)
    assert "Not blocking" in card(scene.state, scene["thug"]).remarks


def test_a_bursts_later_hits_may_go_on_an_enemy_beside_the_target():
    """SK-WEAPON-burst-spread"""
    scene = staged(model("me", hero(weapons=[gun(effects=["Burst"])]), 10, 20), thug(20, 20), thug(20, 22, "other"))
    scene.play(Shoot("me", "gun", "thug"), ("to hit", 6, 6, 1), ("to wound", 6), ("to wound", 6), picks=["other"])
    assert (scene["thug"].lost, scene["other"].lost) == (True, True)


def test_the_log_names_a_leaders_followers_when_it_takes_fewer_than_it_could():
    """SK-ABILITY-leader"""
    scene = staged(model("boss", hero(abilities=["Leader (2)"]), 10, 20), soldier(12, 20), soldier(14, 20, id="mate"))
    scene.play(Move("boss", at(10, 22)), picks=["mate", "Nobody"])
    assert "boss leads mate, who may act for free." in [each.text for each in scene.events]


def test_a_friend_may_let_a_scream_go_unanswered_and_the_phase_goes_on():
    """SK-ABILITY-screamer, SK-RULING-31"""
    scene = staged(model("mel", hero("Mel", abilities=["Screamer"]), 14, 20), soldier(10, 22), thug(20, 20))
    scene.play(Move("mel", at(12, 20)), ("scream", 4))
    scene.play(End())
    assert scene.match.due() == ["heroes"]
