from fractions import Fraction

import pytest

from tests.skirmish.abilities.stage import card, chance_to, could_follow, rationed, staged, step
from tests.skirmish.fights import club, end_turn, gun, locked, monster, needs, soldier, throws, thug
from tests.skirmish.scene import at, model
from tests.skirmish.sets import left
from timescoop.skirmish.position.moves import End, FightNow, Move
from timescoop.skirmish.rules import morale
from timescoop.skirmish.rules.activation import LED

HALF = Fraction(1, 2)
ALIEN = monster("Alien", abilities=["Alien"])
BOSS = model("boss", "Administrator", 20, 20)


@pytest.mark.parametrize("name", ["Administrator", "Civilian", "Scientist", "Security Guard", "Warrior"])
def test_ordinary_people_fear_aliens_and_serve_either_side(name):
    """SK-OWN-others-fear"""
    scene = staged(model("it", name, 20, 20), thug(25, 20, kind=ALIEN), model("foe", name, 30, 30, side="monsters"))

    assert [morale.daunted(scene.state, scene["it"], scene[id]) for id in ("thug", "foe")] == ["fear", None]


@pytest.mark.parametrize(("name", "tests_again"), [("Security Guard", False), ("Civilian", True)])
def test_a_guard_who_passes_one_test_for_fear_takes_no_more(name, tests_again):
    """SK-OWN-others-fear"""
    scene = staged(model("it", name, 20, 20), thug(25, 20, kind=ALIEN))
    step(scene, "it", ("Morale test", 3, 3))
    end_turn(scene)
    step(scene, "it", *[("Morale test", 3, 3)] * tests_again)

    assert len(throws(scene, "Morale test")) == tests_again


def test_a_warrior_does_not_fear_the_creatures_of_his_own_world():
    """SK-OWN-others-fear"""
    native = model("native", ALIEN, 25, 20, tags=["native to Earth"])
    scene = staged(model("warrior", "Warrior", 20, 20), model("civilian", "Civilian", 20, 22), native)

    assert [morale.daunted(scene.state, scene[id], scene["native"]) for id in ("warrior", "civilian")] == [None, "fear"]


def test_an_administrator_leads_only_his_staff():
    """SK-OWN-administrator-leader"""
    clerk = model("clerk", "Civilian", 22, 20, options=["Administrator's Staff"])
    scene = staged(BOSS, clerk, model("visitor", "Civilian", 18, 20))

    assert could_follow(scene, "boss", ("Sceptical", 4)) == {"clerk"}


def test_a_sceptic_wastes_his_activation_and_that_of_a_friend_whom_the_enemy_picks():
    """SK-OWN-administrator-sceptical"""
    clerk = model("clerk", "Civilian", 22, 20, options=["Administrator's Staff"])
    scene = staged(BOSS, clerk, soldier(13, 20), soldier(27.01, 20, id="far"))
    before = left(scene)
    step(scene, "boss", ("Sceptical", 5), picks=["clerk"])

    (asked,) = scene.asked
    assert (asked.choice.seat, {pick.label for pick in asked.choice.picks}) == ("monsters", {"clerk", "soldier"})
    assert (scene["boss"].at, left(scene), LED in scene["clerk"].marks) == (at(20, 20), before - 1, False)
    for id in ("boss", "clerk"):
        scene.refuses(Move(id, at(21, 18)), "SK-TURN-once")


@pytest.mark.parametrize(("x", "rolls"), [(33, 0), (33.01, 1)])
def test_a_monster_within_twelve_inches_convinces_him_for_good(x, rolls):
    """SK-OWN-administrator-sceptical"""
    scene = staged(BOSS, thug(36, 20), acting="monsters")
    scene.play(Move("thug", at(x, 20)))
    scene.play(Move("thug", at(38, 20)))
    scene.play(End())
    step(scene, "boss", *[("Sceptical", 1)] * rolls)

    assert len(throws(scene, "Sceptical")) == rolls


def test_a_guard_has_the_weapons_of_his_era_and_may_wear_armour():
    """SK-OWN-guard-kit: Body Armour stops a Str 3 hit on 5+."""
    guard = model("guard", "Security Guard", 15, 20, weapons=["Rifle"], options=["Body Armour"])
    scene = staged(guard, thug(20, 20, kind=monster(weapons=[gun()])))

    assert chance_to(scene, "guard", "Rifle", "thug") == HALF * HALF
    assert chance_to(scene, "thug", "Gun", "guard") == HALF * Fraction(4, 6) * HALF
    assert "'Advanced Era'" in rationed(card("Security Guard", "Laser Rifle"))[1]
    assert rationed(card("Security Guard", "Laser Rifle", options=["Advanced Era"]), scene["guard"].card) is None


def test_a_warrior_has_the_weapons_of_his_era_and_may_have_a_shield_and_armour():
    """SK-OWN-warrior-kit"""
    warrior = model("warrior", "Warrior", 15, 20, weapons=["Bow"], options=["Shield", "Body Armour"])
    scene = staged(warrior, thug(20, 20, kind=monster(era="primitive", weapons=[club()])))

    assert chance_to(scene, "warrior", "Bow", "thug") == HALF * HALF
    assert chance_to(scene, "thug", "Club", "warrior") == HALF * Fraction(4, 6) * Fraction(2, 6)
    assert "'Antique Era'" in rationed(card("Warrior", "Musket"))[1]
    assert rationed(card("Warrior", "Musket", options=["Antique Era"]), scene["warrior"].card) is None


@pytest.mark.parametrize(("era", "deals", "takes"), [("antique", 3, 3), ("modern", 2, 4), ("advanced", 2, 4)])
def test_a_warrior_is_weaker_against_technology(era, deals, takes):
    """SK-OWN-warrior-low-tech"""
    foe = thug(20, 20, kind=monster(era=era, weapons=[club()]))
    scene = staged(model("warrior", "Warrior", 19, 20, weapons=["Bow"]), foe, prepare=locked(("warrior", "thug")))
    assert chance_to(scene, "warrior", "Melee attack", "thug") == HALF * Fraction(deals, 6)
    assert chance_to(scene, "warrior", "Bow", "thug") == HALF * HALF

    scene.play(FightNow("warrior"), *[("to hit", 4), ("to wound", 1)] * 2)
    assert needs(scene, "to wound") == [f"{7 - deals}+", f"{7 - takes}+"]


def test_an_unarmed_warrior_may_stun_instead():
    """SK-OWN-weapon-stun-choice"""
    foe = thug(20, 20, kind=monster(era="primitive", str=0))
    scene = staged(model("warrior", "Warrior", 19, 20), foe, prepare=locked(("warrior", "thug")))
    scene.play(FightNow("warrior"), ("to hit", 4), ("to stun", 4), picks=["(stun)"])

    assert (scene["thug"].hits, scene["thug"].stunned) == (1, True)


@pytest.mark.parametrize(("options", "led"), [([], 1), (["Leader (2)"], 2), (["Leader (3)"], 3)])
def test_a_warrior_leader_is_braver_and_leads_up_to_three_warriors(options, led):
    """SK-OWN-warrior-leader"""
    band = (model(f"m{n}", "Warrior", 17 + 2 * n, 22) for n in range(4))
    scene = staged(model("chief", "Warrior Leader", 20, 20, options=options), soldier(22, 20), *band)

    assert could_follow(scene, "chief") == {"m0", "m1", "m2", "m3"}
    assert (sum(LED in each.marks for each in scene.state.playing()), scene["chief"].card.profile.morale) == (led, 8)


def test_a_thal_never_hits_on_less_than_five():
    """SK-OWN-thal-pacifist"""
    scene = staged(model("thal", "Thal", 15, 20, changes={"weapons": [gun(hit=3)]}), thug(20, 20))

    assert chance_to(scene, "thal", "Gun", "thug", aimed=True) == Fraction(2, 6) * HALF
    assert chance_to(scene, "thal", "Gun", "thug", long_range=True, cover=True) == Fraction(2, 6) * HALF
    assert chance_to(scene, "thal", "Bare hands", "thug", lambda harm: harm.stunned, parting=2) == Fraction(2, 6) * HALF


@pytest.mark.parametrize(("hits", "tests"), [(1, 1), (2, 0)])
def test_a_thal_who_takes_a_last_hit_tests_morale(hits, tests):
    """SK-OWN-thal-pacifist"""
    foe = thug(20, 20, kind=monster(defence=2, hits=hits, str=0))
    scene = staged(model("thal", "Thal", 19, 20), foe, prepare=locked(("thal", "thug")))
    scene.play(FightNow("thal"), ("to hit", 5), ("to stun", 3), *[("Morale test", 4, 4)] * tests)

    assert ("SK-MORALE-retreat" in scene.rules()) == bool(tests)
