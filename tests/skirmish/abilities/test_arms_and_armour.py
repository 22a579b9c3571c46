"""The stock weapons' effects and the general defences, by odds worked out by hand and by play."""

from fractions import Fraction as F

import pytest

from tests.skirmish.fights import SPARES, club, end_turn, gun, hero, locked, monster, needs, strikers, thug
from tests.skirmish.scene import Scene, at, model
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.forecasts import chances
from timescoop.skirmish.position.moves import FightNow, Move, Shoot
from timescoop.skirmish.rules import shooting
from timescoop.skirmish.rules.attack import Clash


def stock(name):
    return library().weapons[name].model_dump(by_alias=True)


def armed(weapon, gap=5, target=None, abilities=(), **more):
    me = model("me", hero(weapons=[weapon], abilities=abilities), 10, 20)
    return Scene(me, thug(11 + gap, 20, kind=target), *SPARES, **more)


def prospect(scene):
    me = scene["me"]
    weapon = me.card.weapons[0]
    clash = shooting.line_up(scene.state, me, weapon, scene["thug"]) if weapon.range else Clash(scene.state, me, weapon)
    return chances.prospects(clash, scene["thug"])[0]


def wearing(*abilities, **changes):
    return monster(abilities=abilities, **changes)


@pytest.mark.parametrize(
    ("rule", "weapon", "gap", "target", "removed"),
    [
        ("SK-WEAPON-disruptor", stock("Blaster Rifle"), 5, monster(defence=4), F(1, 2) * F(3, 4)),
        ("SK-WEAPON-laser", stock("Laser Rifle"), 20, monster(defence=4), F(1, 2) * F(1, 2)),
        ("SK-WEAPON-disintegrator", stock("Disintegrator Gun"), 5, monster(defence=9, hits=3), F(1, 2) * F(4, 6)),
        ("SK-WEAPON-primitive", stock("Bow"), 5, monster(), F(1, 2) * F(1, 2)),
        ("SK-WEAPON-primitive", stock("Bow"), 5, wearing("Mechanoid"), F(1, 2) * F(1, 3)),
        ("SK-WEAPON-primitive", stock("Crossbow"), 5, wearing("Body Armour"), F(1, 2) * F(4, 6) * F(1, 2)),
        ("SK-WEAPON-blast", stock("Shotgun"), 4, monster(), F(4, 6) * F(1, 2)),
        ("SK-ABILITY-body-armour", gun(str=3), 5, wearing("Body Armour"), F(1, 2) * F(4, 6) * F(1, 2)),
        ("SK-ABILITY-body-armour", gun(str=4), 5, wearing("Body Armour"), F(1, 2) * F(5, 6) * F(4, 6)),
        ("SK-ABILITY-body-armour", gun(str=5), 5, wearing("Body Armour"), F(1, 2) * F(5, 6)),
        ("SK-ABILITY-body-armour", stock("Disintegrator Gun"), 5, wearing("Body Armour"), F(1, 2)),
        ("SK-ABILITY-force-field", gun(), 5, wearing("Force Field (3+)"), F(1, 2) * F(2, 6) * F(1, 2)),
        ("SK-ABILITY-force-field", club(), 0, wearing("Force Field (3+)"), F(1, 2) * F(1, 2)),
        ("SK-ABILITY-invulnerable", gun(str=4), 5, wearing("Invulnerable (2)"), F(1, 2) * F(1, 3)),
        ("SK-ABILITY-invulnerable", gun(str=2), 5, wearing("Invulnerable (2)", defence=1), 0),
        ("SK-RULING-11", gun(str=5), 5, wearing("Body Armour", "Invulnerable (2)"), F(1, 2) * F(4, 6) * F(1, 2)),
        ("SK-ABILITY-small", gun(), 5, wearing("Small"), F(1, 3) * F(1, 2)),
        ("SK-ABILITY-small", club(), 0, wearing("Small"), F(1, 2) * F(1, 2)),
        ("SK-ABILITY-monster-magnet", gun(), 5, wearing("Monster Magnet"), F(1, 3) * F(1, 2) * F(1, 2)),
        ("SK-CAST-RULING-16", gun(effects=["Shots (2)"]), 5, monster(), 1 - F(3, 4) ** 2),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_chance_to_remove(rule, weapon, gap, target, removed):
    assert prospect(armed(weapon, gap, target)).removed == removed


def test_a_force_field_is_rolled_before_body_armour():
    """SK-RULING-11"""
    scene = armed(gun(), target=wearing("Body Armour", "Force Field (5+)"))
    scene.play(Shoot("me", "gun", "thug"), ("to hit", 4), ("Force Field", 4), ("Body Armour", 5))
    assert scene["thug"].playing


def test_a_disruptor_throws_two_dice_for_each_hit():
    """SK-WEAPON-disruptor"""
    scene = armed(gun(effects=["Burst", "Disruptor"]), target=monster(hits=3))
    scene.play(Shoot("me", "gun", "thug"), ("to hit", 4, 4, 1), ("to wound", 1, 4), ("to wound", 3, 3))
    assert scene["thug"].hits == 2


def test_a_musket_bursts_on_a_one_and_is_then_useless():
    """SK-WEAPON-gunpowder"""
    scene = armed(stock("Musket"))
    scene.play(Shoot("me", "musket", "thug"), ("to hit", 1), ("to wound", 3))
    assert needs(scene, "to wound") == ["4+"]
    end_turn(scene)
    assert "no working" in scene.refuses(Shoot("me", "musket", "thug"), "SK-SHOOT-eligible")


def test_a_crossbow_moves_or_fires_in_either_order():
    """SK-WEAPON-move-or-fire"""
    scene = armed(stock("Crossbow"))
    scene.play(Move("me", at(11, 20)))
    scene.refuses(Shoot("me", "crossbow", "thug"), "SK-WEAPON-move-or-fire")
    scene = armed(stock("Crossbow"))
    scene.refuses(Shoot("me", "crossbow", "thug", turn=True), "SK-WEAPON-move-or-fire")
    scene.play(Shoot("me", "crossbow", "thug"), ("to hit", 1))
    assert scene["me"].at == at(10, 20)
    assert all(getattr(each.move, "model", None) != "me" for each in scene.match.decision("heroes").options())


def test_a_two_handed_weapon_strikes_last_even_on_the_charge_and_at_one_more_str():
    """SK-WEAPON-strikes-last, SK-RULING-20"""
    scene = armed(stock("Two Handed Weapon"))
    scene.play(Move("me", at(15, 20)))
    scene.play(FightNow("me"), ("to hit", 1), ("to hit", 4), ("to wound", 2))
    assert (strikers(scene), needs(scene, "to wound")) == (["thug", "me"], ["3+"])


def test_a_spear_may_be_thrown_twice_its_users_str_plus_one():
    """SK-WEAPON-thrown"""
    armed(stock("Spear"), 8.01).refuses(Shoot("me", "spear-thrown", "thug"), "SK-SHOOT-range")
    scene = armed(stock("Spear"), 8)
    scene.play(Shoot("me", "spear-thrown", "thug"), ("to hit", 3))
    assert needs(scene, "to hit") == ["4+"]


def test_a_grenade_aimed_too_far_lands_at_full_range():
    """SK-WEAPON-thrown-short"""
    scene = armed(stock("Grenade"), 8)
    scene.play(Shoot("me", "grenade", at=at(30, 20)), ("to hit", 4), ("to wound", 3))
    assert [each.facts["at"] for each in scene.events if each.facts and each.facts["kind"] == "blast"] == [at(18.5, 20)]
    assert scene["thug"].status == "down"


def test_a_club_stuns_if_that_is_declared_but_never_a_mechanoid():
    """SK-STATUS-stun-attack, SK-STATUS-stun-mechanoid"""
    scene = armed(club(), 0, prepare=locked(("me", "thug")))
    scene.play(FightNow("me", weapon="club-stun"), ("to hit", 4), ("to stun", 4), ("to hit", 1))
    assert (scene["thug"].stunned, scene["thug"].hits) == (True, 1)
    scene = armed(club(), 0, wearing("Mechanoid"), prepare=locked(("me", "thug")))
    scene.play(FightNow("me", weapon="club-stun"), ("to hit", 4), ("to wound", 4), ("to hit", 1))
    assert scene["thug"].status == "down"


def test_a_weapon_that_may_stun_has_both_modes():
    """SK-OWN-weapon-stun-choice"""
    for mode, why in (("gun", "to wound"), ("gun-stun", "to stun")):
        scene = armed(gun(effects=["May Stun"]))
        scene.play(Shoot("me", mode, "thug"), ("to hit", 4), (why, 4))
        assert (scene["thug"].lost, scene["thug"].stunned) == (mode == "gun", mode != "gun")


def test_two_shots_are_declared_together_and_may_be_split():
    """SK-CAST-RULING-16"""
    me = model("me", hero(weapons=[gun(effects=["Shots (2)"])]), 10, 20)
    scene = Scene(me, thug(16, 20), thug(16, 26, id="other"), *SPARES)
    scene.play(Shoot("me", "gun", "thug"), *[("to hit", 4), ("to wound", 4)] * 2, picks=["other"])
    assert (scene["thug"].lost, scene["other"].lost) == (True, True)


def test_a_weapon_with_one_use_is_then_gone():
    scene = armed(gun(effects=["Uses (1)"]))
    scene.play(Shoot("me", "gun", "thug"), ("to hit", 1))
    assert "no working" in scene.refuses(Shoot("me", "gun", "thug"), "SK-SHOOT-eligible")
