from fractions import Fraction

import pytest

from tests.skirmish.abilities.stage import card, chance_to, scored, staged
from tests.skirmish.fights import auton, end_turn, locked, monster, needs, offers, thug
from tests.skirmish.scene import WEST, at, model
from tests.skirmish.sets import house
from timescoop.engine.errors import BadInput
from timescoop.skirmish.position.moves import Do, FightNow, Shoot
from timescoop.skirmish.rules import arms

TOUGH = monster(hits=3, str=0)


def brawl(*others):
    return staged(model("ian", "Ian", 19, 20), thug(20, 20, kind=TOUGH), *others, prepare=locked(("ian", "thug")))


def test_a_strongarm_rerolls_a_miss_and_luck_cannot_touch_that_die():
    """SK-OWN-strongarm-offense"""
    scene = brawl()
    scene.play(FightNow("ian"), ("to hit", 1), ("to hit, again", 2))

    assert [offers(each)[0] for each in scene.asked] == ["Re-roll the 1 with A Good Offense"]
    assert not scene["thug"].stunned


def test_a_strongarm_has_one_reroll_a_turn_and_then_luck_for_another_die():
    """SK-OWN-strongarm-offense"""
    scene = brawl()
    dice = ("to hit", 1), ("to hit, again", 4), ("to stun", 1), ("to stun, again", 4)
    scene.play(FightNow("ian"), *dice, picks=["Offense", "Luck"])

    assert offers(scene.asked[1]) == ["Let it stand", "Re-roll the 1 with ian's Luck"]
    assert scene["thug"].stunned


def test_the_reroll_is_in_the_odds_and_serves_only_its_owner():
    """SK-OWN-strongarm-offense: a hit and a second try at damage, or a second try at the hit and then damage."""
    scene = brawl(model("brigadier", "Brigadier", 19, 22))
    half = Fraction(1, 2)

    assert chance_to(scene, "ian", "Brawl", "thug", lambda harm: harm.stunned) == half * Fraction(3, 4) + half**3
    assert chance_to(scene, "brigadier", "Pistol", "thug") == Fraction(4, 6) * half


def test_only_one_romana_comes_and_the_enemy_scores_for_her():
    """SK-OWN-romana-profile"""
    scene = staged(model("romana", "Romana II", 10, 10))
    assert [scored(scene, side, "SK-OWN-romana-profile") for side in ("heroes", "monsters")] == [0, 1]
    with pytest.raises(BadInput, match="same Time Lord"):
        staged(model("one", "Romana I", 10, 10), model("two", "Romana II", 12, 10))


def test_romanas_sonic_is_the_doctors():
    """SK-OWN-romana-profile, SK-OWN-doctor-sonic, SK-OWN-doctor-sonic-stun"""
    scene = staged(model("romana", "Romana II", 18, 20, WEST), auton(16, 20, facing=0), map=house(state="locked"))
    scene.play(Do("romana", "sonic:house-door-1"), ("Sonic Screwdriver", 4))
    scene.play(Shoot("romana", "sonic screwdriver", "auton"), ("to hit", 4))

    assert (scene.state.doorways["house-door-1"].state, scene["auton"].stunned) == ("open", True)


def test_the_first_romana_retakes_one_int_test_a_game():
    """SK-OWN-romana-academy"""
    scene = staged(model("romana", "Romana I", 10, 10), model("k9", "K9", 11, 10, hits=1))
    mend = Do("romana", "mend:k9")
    scene.play(mend, ("Int test", 5, 6), ("Int test, again", 4, 6), picks=["Academy"])
    assert scene["k9"].hits == 2

    end_turn(scene)
    scene.state.edit("k9", hits=1)
    scene.play(mend, ("Int test", 5, 6))
    assert not any("Academy" in label for each in scene.asked for label in offers(each))


def test_ace_has_a_die_of_grenades():
    """SK-OWN-ace-grenades"""
    scene = staged(model("ace", "Ace", 10, 20), dice=[("grenades", 2)])
    for left in (1, 0):
        scene.play(Shoot("ace", "grenade", at=at(16, 20)), ("to hit", 6))
        assert arms.uses_left(scene["ace"], scene["ace"].card.guns[0]) == left
        end_turn(scene)
    scene.refuses(Shoot("ace", "grenade", at=at(16, 20)), "SK-SHOOT-eligible")


def test_ace_travels_with_no_other_companion():
    """SK-OWN-ace-grenades"""
    with pytest.raises(BadInput, match="only companion"):
        staged(model("ace", "Ace", 10, 20), model("k9", "K9", 12, 20))


@pytest.mark.parametrize(
    ("name", "like", "extras", "era"),
    [
        ("Grace", "Liz", {"Medic"}, "modern"),
        ("Harry", "Ian", {"Medic"}, "modern"),
        ("Susan", "Jo", {"Time Lord"}, "advanced"),
        ("Steven", "Ian", {"Spacer"}, "advanced"),
        ("Zoe", "Liz", {"Spacer", "Monster Magnet"}, "advanced"),
    ],
)
def test_some_companions_add_to_their_type(name, like, extras, era):
    """SK-OWN-companion-extras"""
    assert set(card(name).profile.abilities) == set(card(like).profile.abilities) | extras
    assert card(name).era == era


def test_leelas_knife_wounds_and_has_no_way_to_stun():
    """SK-OWN-leela-kit"""
    scene = staged(model("leela", "Leela", 19, 20), thug(20, 20, kind=TOUGH), prepare=locked(("leela", "thug")))
    scene.play(FightNow("leela"), ("to hit", 4), ("to wound", 4))

    assert (offers(scene.asked[0]), scene["thug"].hits, scene["leela"].card.era) == (["Knife", "Brawl"], 2, "primitive")


def test_leela_cannot_use_the_blowpipe_within_eight_inches_of_the_doctor():
    """SK-OWN-leela-kit"""
    cast = model("leela", "Leela", 20, 20), thug(28.5, 20, kind=TOUGH)
    staged(*cast, model("doctor", "Doctor", 11, 20)).refuses(Shoot("leela", "blowpipe", "thug"), "SK-OWN-leela-kit")

    scene = staged(*cast, model("doctor", "Doctor", 10.99, 20))
    scene.play(Shoot("leela", "blowpipe", "thug"), ("to hit", 3), ("to wound", 3))
    assert (needs(scene, "to hit"), scene["thug"].hits) == (["3+"], 2)


def test_thorns_ignore_defence_but_not_metal():
    """SK-OWN-leela-thorns: 3+ and 3+, with one re-roll between them."""
    cast = thug(25, 20, kind=monster(defence=9)), thug(25, 23, "robot", kind=monster("Robot", abilities=["Mechanoid"]))
    scene = staged(model("leela", "Leela", 20, 20), *cast)
    good, bad = Fraction(2, 3), Fraction(1, 3)

    assert chance_to(scene, "leela", "Blowpipe", "thug") == good * (1 - bad**2) + bad * good * good
    scene.refuses(Shoot("leela", "blowpipe", "robot"), "SK-OWN-leela-thorns")


def test_turlough_is_timid_and_worth_nothing():
    """SK-OWN-turlough-coward"""
    scene = staged(*(model(name.lower(), name, 10, 10, status="casualty") for name in ("Turlough", "Ian")))

    assert (scene["turlough"].card.profile.morale, scored(scene, "monsters", "SK-VP-unique")) == (6, 2)


@pytest.mark.parametrize(
    ("weapon", "why", "left"), [("nose laser", "to wound", (2, False)), ("nose laser (stun)", "to stun", (3, True))]
)
def test_k9_wounds_or_stuns_as_he_chooses(weapon, why, left):
    """SK-OWN-weapon-stun-choice"""
    scene = staged(model("k9", "K9", 17, 20), thug(20, 20, kind=TOUGH))
    scene.play(Shoot("k9", weapon, "thug"), ("to hit", 4), (why, 4))

    assert (scene["thug"].hits, scene["thug"].stunned) == left
