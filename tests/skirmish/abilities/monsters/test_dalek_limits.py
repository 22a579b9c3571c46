"""Who has the use of the Emperor's Luck and of Davros's fanaticism, and how his Guard fires."""

from tests.skirmish.abilities.monsters.lair import MISS, beast, lair, man
from tests.skirmish.abilities.story import shown
from tests.skirmish.fights import throws
from tests.skirmish.scene import at
from timescoop.skirmish.position.moves import Move, Shoot

EMPEROR, SHOT = beast("Dalek Emperor", 45, id="emperor"), Shoot("it", "dalek-blaster", "man")


def test_the_emperors_card_counts_down_this_turns_luck():
    """SK-OWN-emperor-destiny"""
    scene = lair(beast("Dalek"), EMPEROR, man(10))
    assert shown(scene, "emperor").counters == {"Luck this turn": 2}
    scene.play(SHOT, MISS, ("to hit, again", 1), MISS, picks=["Re-roll"])
    assert shown(scene, "emperor").counters == {"Luck this turn": 1}


def test_a_trooper_is_no_dalek_and_has_none_of_that_luck():
    """SK-OWN-emperor-destiny, SK-CAST-RULING-3"""
    scene = lair(beast("Dalek Trooper"), EMPEROR, man(10))
    scene.play(SHOT, MISS)
    assert scene.asked == []


def test_davros_gives_a_trooper_no_second_morale_test():
    """SK-OWN-davros-fanatic, SK-CAST-RULING-3"""
    scene = lair(beast("Dalek Trooper", 12), beast("Davros", 20, id="davros"), man(5, defence=9))
    scene.play(Move("it", at(10, 20)), ("Morale test", 6, 6))
    assert (throws(scene, "Morale test, again"), "SK-MORALE-retreat" in scene.rules()) == ([], True)


def test_the_emperors_guard_cannot_aim_its_disintegrator_either():
    """SK-OWN-dalek-guard, SK-CAST-RULING-16"""
    scene = lair(beast("Emperor's Guard"), man(15))
    scene.refuses(Shoot("it", "disintegrator", "man", aim=True), "SK-WEAPON-cannot-aim")
