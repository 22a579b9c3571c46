"""When the Myrka's charge catches its own friends."""

from tests.skirmish.abilities.monsters.lair import MISS, beast, lair, man
from tests.skirmish.abilities.story import log
from tests.skirmish.fights import club, locked, thug
from timescoop.skirmish.position.moves import FightNow


def fighting(**state):
    cast = beast("Myrka", **state), man(18.5, 20, club(str=9), agi=6), thug(20, 21.5)
    return lair(*cast, prepare=locked(("man", "it")))


def test_a_friend_is_told_why_it_is_struck():
    """SK-OWN-myrka-charge"""
    scene = fighting()
    scene.play(FightNow("it"), MISS, MISS, MISS)
    assert "thug is touching it, and is caught by the charge." in log(scene)


def test_a_myrka_that_falls_before_it_can_strike_shocks_nobody():
    """SK-OWN-myrka-charge"""
    scene = fighting(hits=1)
    scene.play(FightNow("it"), ("to hit", 6), ("to wound", 6))
    assert (scene["it"].lost, "caught by the charge" in log(scene)) == (True, False)
