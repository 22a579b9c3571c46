from fractions import Fraction

import pytest

from tests.skirmish.abilities.stage import card, chance_to, could_follow, offered, scored, shake, staged, step
from tests.skirmish.fights import end_turn, gun, monster, needs, reserves, soldier, throws, thug
from tests.skirmish.scene import WEST, Scene, at, model
from timescoop.skirmish.abilities.villains.lackeys import betrayal
from timescoop.skirmish.position.moves import Do, Move, Shoot
from timescoop.skirmish.rules.activation import LED

IN_THE_WAY = "SK-OWN-lackey-in-the-way"


def guard(id, x, y, *options):
    return model(id, "Security Guard", x, y, side="monsters", options=options)


def test_a_bad_influence_spoils_the_aim_of_one_enemy_within_six_inches():
    """SK-OWN-lackey-influence"""
    cast = soldier(20, 20), soldier(20, 17, id="other"), model("lackey", "Lackey", 20, 23), thug(30, 20)
    scene = staged(*cast)
    assert [chance_to(scene, id, "Rifle", "thug") for id in ("soldier", "other")] == [Fraction(1, 6), Fraction(1, 4)]
    assert chance_to(scene, "soldier", "Brawl", "thug", lambda harm: harm.stunned) == Fraction(1, 4)

    scene.play(Shoot("soldier", "rifle", "thug"), ("to hit", 4))
    assert needs(scene, "to hit") == ["5+"]
    end_turn(scene, picks=["other"])
    assert [chance_to(scene, id, "Rifle", "thug") for id in ("soldier", "other")] == [Fraction(1, 4), Fraction(1, 6)]
    scene.play(Move("other", at(20, 15.99)))
    assert chance_to(scene, "other", "Rifle", "thug") == Fraction(1, 4)


def test_two_bad_influences_pick_two_victims():
    """SK-OWN-lackey-influence"""
    pests = model("lackey", "Lackey", 20, 23), model("print", "Zygon Body Print", 18, 23)
    scene = staged(soldier(20, 20), soldier(20, 18, id="other"), *pests, thug(30, 20))

    assert {chance_to(scene, id, "Rifle", "thug") for id in ("soldier", "other")} == {Fraction(1, 6)}


@pytest.mark.parametrize("name", ["Lackey", "Kettlewell", "Solon"])
def test_the_monsters_score_for_killing_their_own_man(name):
    """SK-OWN-lackey-in-the-way"""
    scene = staged(model("man", name, 20, 20), thug(25, 20, kind=monster(weapons=[gun()])), acting="monsters")
    scene.play(Shoot("thug", "gun", "man"), ("to hit", 4), ("to wound", 4))

    assert (scored(scene, "monsters", IN_THE_WAY), scored(scene, "heroes", "SK-VP-unique")) == (1, 0)


def test_they_score_nothing_if_the_heroes_kill_him():
    """SK-OWN-lackey-in-the-way"""
    scene = staged(model("solon", "Solon", 20, 20), soldier(10, 20))
    scene.play(Shoot("soldier", "rifle", "solon"), ("to hit", 4), ("to wound", 4))

    assert (scored(scene, "monsters", IN_THE_WAY), scored(scene, "heroes", "SK-VP-unique")) == (0, 1)


def test_a_creation_may_turn_on_its_maker_once_a_phase():
    """SK-OWN-lackey-in-the-way: 4+ and then 2+."""
    scene = staged(model("solon", "Solon", 20, 20), model("morbius", "Morbius", 21, 20, WEST), acting="monsters")
    blow = Do("morbius", "turn-on:solon")
    assert offered(scene, "morbius")[blow.deed].chance() == Fraction(5, 12)
    scene.play(blow, ("to hit", 3))
    scene.refuses(blow, IN_THE_WAY)

    scene = staged(model("solon", "Solon", 20, 20), model("morbius", "Morbius", 21, 20, WEST), acting="monsters")
    scene.play(blow, ("to hit", 4), ("to wound", 2))
    assert scored(scene, "monsters", IN_THE_WAY) == 1


@pytest.mark.parametrize(("id", "again"), [("one", 1), ("two", 0)])
def test_vaughn_leads_only_his_own_people_and_steadies_the_one_that_he_leads(id, again):
    """SK-OWN-vaughn-commanding"""
    staff = guard("one", 22, 20, "IE Personnel"), guard("two", 17, 20, "IE Personnel"), guard("stranger", 20, 22)
    scene = staged(model("vaughn", "Vaughn", 20, 20), *staff, acting="monsters")
    assert could_follow(scene, "vaughn") == {"one", "two"}

    shake(scene, [id], ("Morale test", 6, 6), *[("Morale test, again", 3, 4)] * again)
    assert ("SK-MORALE-retreat" in scene.rules()) != bool(again)


def test_packer_has_a_pistol_and_leads_two_of_ies_guards():
    """SK-OWN-packer-profile"""
    boffin = model("boffin", "Scientist", 18, 20, side="monsters", options=["IE Personnel"])
    guards = [guard(f"g{n}", 18 + 2 * n, 22, "IE Personnel") for n in range(3)]
    scene = staged(model("packer", "Packer", 20, 20), boffin, guard("stranger", 22, 20), *guards, acting="monsters")

    assert could_follow(scene, "packer") == {"g0", "g1", "g2"}
    assert sum(LED in each.marks for each in scene.state.playing()) == 2
    assert (card("Packer").profile.unique, [each.name for each in card("Packer").guns]) == (True, ["Pistol"])


@pytest.mark.parametrize(("x", "face", "luck"), [(27, 5, 2), (27, 4, 1), (27.01, None, 1)])
def test_luck_spent_near_packer_works_and_is_kept_on_a_five(x, face, luck):
    """SK-OWN-packer-bungling"""
    scene = staged(model("brigadier", "Brigadier", 20, 20), model("packer", "Packer", x, 20))
    dice = ("to hit", 1), ("to hit, again", 6), *([("Bungling", face)] if face else []), ("to wound", 4)
    scene.play(Shoot("brigadier", "pistol", "packer"), *dice, picks=["Luck"])

    counters = dict(pair for each in scene["brigadier"].card.abilities for pair in each.counters(scene["brigadier"]))
    assert (counters["Luck"], scene["packer"].lost) == (luck, True)


def test_bungling_is_no_help_to_a_villains_luck():
    """SK-OWN-packer-bungling"""
    cast = model("master", "Master", 20, 20), model("packer", "Packer", 20, 22), soldier(23, 20)
    scene = staged(*cast, acting="monsters")
    dice = ("to hit", 1), ("to hit, again", 1)
    scene.play(Shoot("master", "tissue compression eliminator", "soldier"), *dice, picks=["Luck"])

    assert scene["master"].spent == ("SK-ABILITY-luck",)


@pytest.mark.parametrize(("maker", "made"), [("Kettlewell", "k1"), ("Solon", "morbius")])
@pytest.mark.parametrize("face", [3, 4])
def test_a_maker_leads_only_his_creation_and_only_on_a_four(maker, made, face):
    """SK-OWN-creator-profile"""
    others = model("k1", "K1", 22, 20), model("morbius", "Morbius", 18, 20), thug(20, 22)
    scene = staged(model("maker", maker, 20, 20), *others, acting="monsters")

    assert could_follow(scene, "maker", ("obedience", face)) == ({made} if face == 4 else set())
    assert (scene["maker"].card.profile.intelligence, scene["maker"].card.profile.unique) == (9, True)


def test_a_maker_alone_does_not_roll():
    """SK-OWN-creator-profile"""
    scene = staged(model("maker", "Solon", 20, 20), model("morbius", "Morbius", 27.01, 20), acting="monsters")
    step(scene, "maker")

    assert not throws(scene, "obedience")


@pytest.mark.parametrize(
    ("spares", "scenario", "gain"),
    [(3, {}, (1.5, -0.5)), (1, {}, (-0.5, -0.5)), (3, {"standard_vp": False}, (0, -1))],
)
def test_bots_are_told_what_a_betrayal_gains(spares, scenario, gain):
    """SK-OWN-lackey-in-the-way: 1 VP, and half of Solon's bounty goes unpaid; but being Wiped Out costs 2."""
    scene = Scene(model("solon", "Solon", 20, 20), soldier(5, 5), *reserves("monster", spares), scenario=scenario)
    found = betrayal(scene.state, scene["solon"])

    assert (found.vp, found.share) == gain
