"""What each weapon does, how far it reaches, and how it is loaded."""

import pytest

from tests.timelord.campaign import Campaign, ace, at_area, attack, hero, ox, parry, person, refused, steady_fire


@pytest.mark.parametrize(
    ("weapon", "use", "wounds", "rule"),
    [
        ("Fists", "fists", 2, "TL-WEAPON-soft"),
        ("Claws", "claws", 5, "TL-WEAPON-hard"),
        ("Club", "club", 3, "TL-WEAPON-blunt"),
        ("Rifle", "rifle/club", 3, "TL-WEAPON-blunt"),
        ("Sword", "sword", 4, "TL-WEAPON-edged"),
        ("Knife", "knife/throw", 3, "TL-WEAPON-thrown"),
        ("Stone", "stone", 3, "TL-WEAPON-thrown"),
        ("Spear", "spear/throw", 4, "TL-WEAPON-thrown"),
        ("Bow", "bow", 4, "TL-WEAPON-bow"),
        ("Crossbow", "crossbow", 4, "TL-WEAPON-bow"),
        ("Pistol", "pistol", 5, "TL-WEAPON-pistol"),
        ("Revolver", "revolver", 5, "TL-WEAPON-pistol"),
        ("Shotgun", "shotgun", 5, "TL-WEAPON-pistol"),
        ("Rifle", "rifle", 5, "TL-WEAPON-rifle"),
        ("Musket", "musket", 5, "TL-WEAPON-rifle"),
        ("Submachine-gun", "submachine-gun", 5, "TL-WEAPON-smg-single"),
        ("Submachine-gun", "submachine-gun/burst", 6, "TL-WEAPON-smg-burst"),
        ("Blaster", "blaster", 6, "TL-WEAPON-blaster"),
        ("Blaster", "blaster/stun", 3, "TL-WEAPON-blaster"),
        ("Bazooka", "bazooka", 8, "TL-WEAPON-bazooka"),
    ],
)
def test_each_weapon_does_the_books_wounds_and_cites_its_own_rule(weapon, use, wounds, rule):
    game = Campaign(ace(strength=5, weapons=[weapon]), person("Bob", strength=wounds + 1))
    game.turn(("overcome", 0), ace=attack("bob", use))
    assert game["bob"].wounds == wounds
    assert {each for each in game.rules if "WEAPON" in each} == {rule}


@pytest.mark.parametrize(
    ("weapon", "use", "reach"),
    [
        ("Knife", "knife/throw", 3),
        ("Javelin", "javelin", 3),
        ("Bow", "bow", 5),
        ("Crossbow", "crossbow", 5),
        ("Powerful bow", "powerful-bow", 6),
        ("Pistol", "pistol", 4),
        ("Shotgun", "shotgun", 4),
        ("Rifle", "rifle", 6),
        ("Musket", "musket", 5),
        ("Submachine-gun", "submachine-gun", 5),
        ("Blaster", "blaster", 4),
        ("Bazooka", "bazooka", 6),
    ],
)
def test_a_shot_beyond_the_weapons_range_is_refused(weapon, use, reach):
    """TL-RULING-17, TL-WEAPON-thrown, TL-WEAPON-bow, TL-WEAPON-pistol, TL-WEAPON-bazooka"""
    game = Campaign(ace(weapons=[weapon]), ox(at=1 + reach), ox(name="Far", at=2 + reach))
    with refused("TL-RULING-17"):
        game.declare(ace=attack("far", use))
    assert game.turn(ace=attack("ox", use))["ox"].wounds > 0


@pytest.mark.parametrize(
    ("use", "defence"), [("rifle", 3), ("musket", 4), ("submachine-gun", 4), ("submachine-gun/burst", 3)]
)
def test_a_musket_and_a_submachine_guns_single_shot_are_one_harder(use, defence):
    """TL-WEAPON-rifle, TL-WEAPON-smg-single"""
    game = Campaign(ace(weapons=["Rifle", "Musket", "Submachine-gun"]), ox())
    assert game.turn(ace=attack("ox", use)).test("to hit")[1] == defence


def test_a_blow_of_no_wounds_can_still_overcome():
    """TL-WEAPON-zero"""
    game = Campaign(ace(strength=1), person("Bob", strength=2)).turn(("overcome", 3), ace=attack("bob"))
    assert (game.test("overcome"), game["bob"].wounds, game["bob"].out) == ((0, 2), 0, True)


@pytest.mark.parametrize(
    ("special", "use", "total", "wounds"),
    [
        ("Fisticuffs 2", "fists", 6, 2),
        ("Martial Arts 2", "fists", 6, 5),
        ("Martial Arts 2", "fists/gently", 6, 2),
        ("Brawling 2", "chair", 6, 3),
        ("Brawling 2", "pistol/club", 6, 3),
        ("Blunt Weapons 2", "pistol/club", 6, 3),
        ("Marksmanship 2", "pistol/club", 4, 3),
        ("Brawling 2", "club", 4, 3),
    ],
)
def test_each_way_of_fighting_adds_to_its_own_blows(special, use, total, wounds):
    """TL-SPECIAL-fisticuffs, TL-SPECIAL-martial-arts, TL-SPECIAL-brawling, TL-WEAPON-blunt"""
    game = Campaign(hero("Ann", special, strength=5, control=4, weapons=["Chair", "Pistol", "Club"]), ox())
    game.turn(ann=attack("ox", use))
    assert (game.test("to hit")[0], game["ox"].wounds) == (total, wounds)


def test_a_stun_rounds_down_and_can_kill():
    """TL-RULING-23, TL-WEAPON-blaster"""
    game = Campaign(ace(weapons=[{"like": "Blaster", "wounds": 7}]), person("Bob", strength=1))
    game.turn(ace=attack("bob", "blaster/stun"))
    assert (game["bob"].wounds, game["bob"].dead) == (3, True)


def test_a_spray_rolls_to_hit_everyone_in_the_area_and_friends_do_not_hinder_it():
    """TL-WEAPON-smg-spray, TL-RULING-19"""
    cast = ox(at=2), ox(name="Pal", at=2, side="party", size=4), ox(name="Far", at=3)
    game = Campaign(hero("Ann", weapons=["Submachine-gun"]), *cast)
    game.turn(("hit Ox", 1), ("hit Pal", 3), ann=at_area(2, "submachine-gun/spray"))
    assert game.tests("to hit") == [(3, 4), (3, 5)]
    assert [game[id].wounds for id in ("ox", "pal", "far")] == [0, 5, 0]


@pytest.mark.parametrize(
    ("weapon", "pattern"),
    [
        ("Revolver", "FFFFFFllF"),
        ("Pistol", "FFFFFFlFFFFFFllF"),
        ({"like": "Revolver", "shots": 7}, "FFFFFFFllllF"),
        ("Blaster", "FFFFFFFF"),
    ],
)
def test_a_spare_magazine_takes_one_action_and_a_refill_two_for_each_six_shots(weapon, pattern):
    """TL-RELOAD-magazine, TL-RULING-23"""
    assert steady_fire(weapon, len(pattern)) == pattern


def test_a_burst_takes_ten_shots_and_cannot_be_fired_with_nine():
    """TL-WEAPON-smg-burst, TL-RULING-23"""
    game = Campaign(ace(weapons=["Submachine-gun"]), ox())
    for use in ("submachine-gun/burst", "submachine-gun/burst", "submachine-gun"):
        game.turn(ace=attack("ox", use))
    with refused("TL-WEAPON-smg-burst", "only 9 shots"):
        game.declare(ace=attack("ox", "submachine-gun/burst"))


def test_a_thrown_knife_is_gone_until_the_fight_is_over():
    game = Campaign(ace(weapons=["Knife"]), ox()).turn(ace=attack("ox", "knife/throw"))
    with refused("TL-WEAPON-edged", "thrown"):
        game.declare(ace=attack("ox", "knife"))
    assert game.do("end-fight").turn(ace=attack("ox", "knife"))["ox"].wounds == 3 + 4


DISARM, BREAK = ({"do": deed, "target": "bob", "use": "sword"} for deed in ("disarm", "break"))


def fencers(*specials, **bobs):
    return Campaign(ace(weapons=["Sword"]), person("Bob", *specials, **{"strength": 5, "weapons": ["Club"], **bobs}))


@pytest.mark.parametrize(("result", "state"), [(2, "dropped"), (1, "")])
def test_a_blow_to_the_arm_that_beats_strength_knocks_the_weapon_away_and_does_no_harm(result, state):
    """TL-DISARM-arm, TL-RULING-21"""
    game = fencers().turn(("knock away", result), ace=DISARM)
    assert (game.test("to hit")[1], game.test("knock away")) == (6, (4, 5))
    assert (game.show().characters[1].weapons[0].state, game["bob"].wounds) == (state, 0)


def test_a_dropped_weapon_neither_strikes_nor_parries_until_it_is_picked_up():
    """TL-DISARM-arm"""
    game = fencers("Blunt Weapons 2").turn(("knock away", 2), ace=DISARM)
    with refused("TL-WEAPON-blunt", "dropped"):
        game.declare(bob=attack("ace", "club"))
    game.turn(("overcome", 0), ace=attack("bob", "sword"), bob=parry("ace") | {"do": "pick-up", "use": "club"})
    assert game.test("to hit")[1] == 6
    assert game.turn(("overcome", 0), ace=attack("bob", "sword"), bob=parry("ace")).test("to hit")[1] == 8


def test_armour_on_the_arm_must_be_pierced_to_disarm():
    """TL-RULING-21"""
    game = fencers(armour=[{"like": "Mail", "covers": "arm"}]).turn(("pierce", 0), ace=DISARM)
    assert game["bob"].loads == {}


@pytest.mark.parametrize(("result", "state"), [(1, "broken"), (0, "")])
def test_a_weapon_is_size_six_and_breaks_when_its_strength_of_four_is_beaten(result, state):
    """TL-DISARM-break, TL-RULING-21"""
    game = fencers().turn(("to break", result), ace=BREAK)
    assert (game.test("to hit")[1], game.test("to break the")) == (6, (4, 4))
    assert (game.show().characters[1].weapons[0].state, game["bob"].wounds) == (state, 0)
