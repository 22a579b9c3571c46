from fractions import Fraction

import pytest

from tests.skirmish.abilities.stage import card, chance_to, could_follow, offered, rationed, staged
from tests.skirmish.fights import HUT, WALL, gun, monster, needs, soldier, thug
from tests.skirmish.scene import WEST, at, model
from timescoop.engine.errors import BadInput
from timescoop.skirmish.position.moves import Do, Shoot
from timescoop.skirmish.rules import control

HALF = Fraction(1, 2)
MASTER = model("master", "Master", 22, 20, WEST)


def test_yates_is_unique_and_so_proof_against_hypnosis():
    scene = staged(model("yates", "Yates", 20, 20), MASTER, acting="monsters")
    scene.refuses(Do("master", "hypnotise:yates"), "SK-ABILITY-hypnotise")


def test_whoever_fails_to_control_yates_rolls_again():
    """SK-OWN-yates-convinced: Int 7 passes 21 times in 36, and he must pass twice."""
    scene = staged(model("yates", "Yates", 20, 20, changes={"unique": False}), MASTER, acting="monsters")
    assert control.chance_to_resist(scene.state, scene["yates"], scene["master"]) == Fraction(21, 36) ** 2

    scene.play(Do("master", "hypnotise:yates"), ("Int test", 3, 4), ("Int test, again", 4, 4))
    assert scene["yates"].side == "monsters"
    assert control.chance_to_resist(scene.state, scene["yates"], scene["master"]) == Fraction(21, 36)


@pytest.mark.parametrize(
    ("leader", "follows"),
    [
        ("yates", {"benton", "sergeant", "sniper", "scientist"}),
        ("benton", {"sergeant", "sniper", "scientist"}),
        ("sergeant", {"sniper", "scientist"}),
    ],
)
def test_the_chain_of_command_runs_downwards(leader, follows):
    """SK-OWN-unit-rank"""
    names = "Brigadier", "Yates", "Benton", "Sergeant", "Sniper", "Scientist", "Thal"
    scene = staged(*(model(name.lower(), name, 20 + 1.5 * (n % 4), 20 + 2 * (n // 4)) for n, name in enumerate(names)))

    assert could_follow(scene, leader) == follows


def test_a_sergeant_is_a_lesser_benton():
    """SK-OWN-unit-sergeant"""
    sergeant, benton = card("Sergeant"), card("Benton")

    assert (sergeant.profile.hits, sergeant.has("Luck"), sergeant.profile.unique) == (1, False, False)
    assert (sergeant.kit, sergeant.rating("Leader"), sergeant.profile.morale) == (benton.kit, 1, 8)


def test_one_soldier_in_three_has_grenades():
    """SK-OWN-unit-arms"""
    plain, grenadier = card("UNIT Soldier"), card("UNIT Soldier", "SMG", "Grenade")

    assert rationed(grenadier, plain, plain, card("Benton")) is None
    assert "2 in 5" in rationed(grenadier, grenadier, plain, plain, plain, card("Benton"))[0]


def test_each_team_or_sniper_needs_eight_soldiers():
    """SK-OWN-unit-restricted"""
    plain, team, sniper = card("UNIT Soldier"), card("Mortar Team"), card("Sniper")

    assert rationed(team, *[plain] * 8) is rationed(team, sniper, *[plain] * 16) is None
    assert "Add 1 soldier" in rationed(team, sniper, card("Sergeant"), *[plain] * 15)[1]


def test_a_team_is_one_large_model_with_one_gun_that_fires_in_full_when_wounded():
    """SK-OWN-team-crew"""
    team = model("team", "UNIT Heavy Weapon Team", 10, 20, weapons=["Heavy Machine Gun"], hits=1)
    scene = staged(team, thug(25, 20))

    assert (scene["team"].radius, [each.name for each in scene["team"].card.guns]) == (100, ["Heavy Machine Gun"])
    assert chance_to(scene, "team", "Heavy Machine Gun", "thug") == 1 - (1 - HALF * Fraction(4, 6)) ** 3
    scene.refuses(Shoot("team", "heavy machine gun", "thug", aim=True), "SK-WEAPON-cannot-aim")
    with pytest.raises(BadInput, match="only one"):
        card("UNIT Heavy Weapon Team", "Heavy Machine Gun", "Mortar")


def test_a_bazooka_hit_is_a_die_of_damage_rolls():
    """SK-OWN-team-bazooka: Str 6 wounds Def 5 on 3+."""
    scene = staged(model("team", "Bazooka Team", 10, 20), thug(20, 20, kind=monster(defence=5, hits=3)))
    by_hand = HALF * sum(1 - Fraction(1, 3) ** rolls for rolls in range(1, 7)) / 6
    assert chance_to(scene, "team", "Bazooka", "thug") == by_hand

    scene.play(Shoot("team", "bazooka", "thug"), ("to hit", 4), ("number of hits", 3), ("to wound", 1, 3, 6))
    assert scene["thug"].hits == 1


def battery(*others):
    """The hut hides the thug from the team, 18" away, and from the bystanders in the north-west."""
    return staged(model("team", "Mortar Team", 8, 20), thug(27.5, 20), *others, map=HUT)


@pytest.mark.parametrize(("spotter", "needed"), [((12, 20), 5), ((40, 20), 4)])
def test_a_mortar_fires_unseen_and_better_with_a_spotter(spotter, needed):
    """SK-OWN-team-mortar"""
    scene = battery(soldier(*spotter))
    scene.play(Shoot("team", "mortar", "thug"), ("to hit", needed), ("to wound", 3))

    assert (needs(scene, "to hit"), scene["thug"].lost) == ([f"{needed}+"], True)


def test_a_mortar_reaches_from_eighteen_to_thirty_six_inches():
    """SK-OWN-team-mortar"""
    scene = battery(thug(8, 39.49, "near"))
    scene.refuses(Shoot("team", "mortar", "near"), "SK-OWN-team-mortar")
    scene.refuses(Shoot("team", "mortar", at=at(26.99, 20)), "SK-OWN-team-mortar")
    scene.refuses(Shoot("team", "mortar", at=at(45.01, 20)), "SK-SHOOT-range")


def test_a_mortar_shell_scatters_two_dice_and_covers_four_inches():
    """SK-OWN-team-mortar"""
    scene = battery(thug(38.4, 20, "unlucky"))
    dice = ("to hit", 4), ("distance", 4, 5), ("direction", 360), ("to wound", 3)
    scene.play(Shoot("team", "mortar", "thug"), *dice)

    assert (scene["thug"].lost, scene["unlucky"].lost) == (False, True)


def test_an_aimed_sniper_rifle_reaches_thirty_inches_at_strength_four():
    """SK-OWN-sniper-scope"""
    scene = staged(model("sniper", "Sniper", 5, 20), thug(36, 20), thug(36, 22, "beyond"))
    assert chance_to(scene, "sniper", "Sniper Rifle", "thug", long_range=True, aimed=True) == Fraction(4, 6) ** 2
    assert chance_to(scene, "sniper", "Sniper Rifle", "thug", long_range=True) == Fraction(2, 6) * HALF

    scene.refuses(Shoot("sniper", "sniper rifle", "thug"), "SK-SHOOT-range")
    scene.refuses(Shoot("sniper", "sniper rifle", "beyond", aim=True), "SK-SHOOT-range")
    scene.play(Shoot("sniper", "sniper rifle", "thug", aim=True), ("to hit", 3), ("to wound", 3))
    assert scene["thug"].lost


def test_a_sniper_in_cover_is_a_target_only_within_twelve_inches():
    """SK-OWN-sniper-concealed"""

    def stalked(x, map):
        gunman = thug(x, 20, kind=monster(weapons=[gun()]))
        return staged(model("sniper", "Sniper", 19, 20), gunman, acting="monsters", map=map)

    stalked(32.01, WALL).refuses(Shoot("thug", "gun", "sniper"), "SK-OWN-sniper-concealed")
    for scene in (stalked(32, WALL), stalked(32.01, None)):
        scene.play(Shoot("thug", "gun", "sniper"), ("to hit", 6), ("to wound", 6))
        assert scene["sniper"].lost


def test_a_cyberman_that_fails_to_take_over_yates_tries_the_whole_test_again():
    """SK-OWN-yates-convinced: with equal Int it wins 15 times in 36, and has two tries."""
    cyberman = model("cyberman", "CyberMondasian", 23, 20, WEST, changes={"int": 7})
    scene = staged(model("yates", "Yates", 20, 20), cyberman, acting="monsters")
    assert offered(scene, "cyberman")["mind-control:yates"].chance() == 1 - Fraction(21, 36) ** 2

    scene.play(Do("cyberman", "mind-control:yates"), *(("opposed test", face) for face in (6, 6, 6, 5)))
    assert scene["yates"].side == "monsters"
