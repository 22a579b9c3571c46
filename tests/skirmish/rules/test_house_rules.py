"""Each ruling's other reading, beside the default."""

from pathlib import Path

import pytest

from tests.skirmish.fights import HUT, SPARES, gun, hero, locked, monster, needs, reserves, soldier, strikers, thug
from tests.skirmish.scene import WEST, Scene, at, model
from timescoop.skirmish.catalogue.house_rules import HOUSE_RULES
from timescoop.skirmish.position.moves import End, FightNow, Move, Shoot
from timescoop.skirmish.position.state import Side

BOTH = pytest.mark.parametrize("on", [False, True])


def rules(on, name):
    return {"house_rules": [name] * on}


def test_without_measuring_a_shot_from_too_far_is_wasted():
    """SK-RULING-1, SK-SHOOT-range"""
    cast = soldier(10, 20), thug(35.01, 20), *SPARES
    Scene(*cast).refuses(Shoot("soldier", "rifle", "thug"), "SK-SHOOT-range")
    scene = Scene(*cast, house_rules=["no-measuring"])
    scene.play(Shoot("soldier", "rifle", "thug"))
    assert "SK-SHOOT-range" in scene.rules()
    scene.refuses(Shoot("soldier", "rifle", "thug"), "SK-SHOOT-eligible")


def test_free_turning_lets_a_model_turn_and_aim():
    """SK-RULING-4"""
    cast, shot = (soldier(10, 20, facing=WEST), thug(20, 20), *SPARES), Shoot("soldier", "rifle", "thug", aim=True)
    Scene(*cast).refuses(shot, "SK-SIGHT-arc")
    scene = Scene(*cast, house_rules=["free-turning"])
    scene.play(shot, ("to hit", 1))
    assert (needs(scene, "to hit"), scene["soldier"].facing) == (["3+"], 0)


@BOTH
def test_leaders_chain(on):
    """SK-RULING-8"""
    boss = hero("Boss", abilities=["Leader (1)"])
    cast = model("a", boss, 10, 20), model("second", boss, 14, 20), model("c", hero(), 20.5, 20)
    scene = Scene(*cast, *SPARES, **rules(on, "leaders-chain"))
    scene.play(Move("a", at(10, 21)), picks=["second"])
    scene.play(Move("second", at(14, 21)))
    assert ("led" in scene["c"].marks) == on


@BOTH
def test_natural_rolls(on):
    """SK-RULING-10"""
    cast = [model(f"s{hit}", hero(f"S{hit}", weapons=[gun(hit=hit)]), 10, 20 + 2 * hit) for hit in (1, 8)]
    scene, found = Scene(*cast, thug(16, 28, kind=monster(defence=9)), *SPARES, **rules(on, "natural-rolls")), []
    for id in ("s1", "s8"):
        scene.play(Shoot(id, "gun", "thug"), ("to hit", 1))
        found += needs(scene, "to hit")
    assert found == (["2+", "6+"] if on else ["1+", "8+"])


@BOTH
def test_stun_on_a_hit(on):
    """SK-RULING-19"""
    me = model("me", hero(weapons=[gun(effects=["Stuns"])]), 10, 20)
    scene = Scene(me, thug(16, 20), *SPARES, **rules(on, "stun-on-a-hit"))
    scene.play(Shoot("me", "gun", "thug"), ("to hit", 4), *[("to stun", 1)] * (not on))
    assert scene["thug"].stunned == on


@BOTH
def test_melee_once_a_turn(on):
    """SK-RULING-20"""
    pair, misses = (soldier(19, 20), thug(20, 20)), [("to hit", 1)] * 2
    scene = Scene(*pair, *SPARES, prepare=locked(("soldier", "thug")), **rules(on, "melee-once-a-turn"))
    scene.play(End(), *misses)
    scene.play(End(), *misses * (not on), ("initiative", 6), ("initiative", 1))
    assert len(strikers(scene)) == (0 if on else 2)
    scene.play(FightNow("soldier"), *misses)


@BOTH
def test_fear_needs_sight(on):
    """SK-RULING-22"""
    cast = model("me", hero(abilities=["Fears Aliens"]), 12, 20), thug(23, 20, kind=monster(abilities=["Alien"]))
    scene = Scene(*cast, *SPARES, map=HUT, **rules(on, "fear-needs-sight"))
    scene.play(Move("me", at(18, 20)), *[("Morale test", 1, 1)] * (not on))
    assert ("SK-MORALE-fear" in scene.rules()) != on


def two_of_four_lost(status, house_rules, marks=()):
    dead = thug(30, 20, id="dead", status=status, hits=0)
    cast = soldier(10, 20), thug(20, 20), thug(40, 40, id="last"), dead, *reserves("hero"), *reserves("monster", 1)

    def prepare(state):
        state.sides["monsters"] = Side("monsters", lost_before_turn=int(status == "casualty"))
        state.mark("last", *marks)

    scene = Scene(*cast, prepare=prepare, house_rules=house_rules)
    scene.play(Shoot("soldier", "rifle", "thug"), ("to hit", 4), ("to wound", 4))
    scene.play(End())
    return scene


@pytest.mark.parametrize(("on", "earlier", "tests"), [(False, "casualty", 1), (True, "casualty", 0), (True, "down", 1)])
def test_only_sudden_losses_shake_a_side(on, earlier, tests):
    """SK-RULING-24"""
    scene = two_of_four_lost(earlier, **rules(on, "sudden-losses"))
    scene.play(End(), *[("Morale test", 1, 1)] * tests, ("initiative", 6), ("initiative", 1))
    assert len(needs(scene, "Morale test")) == tests


@BOTH
def test_losses_always_bring_a_test(on):
    """SK-RULING-24, SK-MORALE-once"""
    scene = two_of_four_lost("down", marks=["morale-passed"], **rules(on, "losses-always-test"))
    scene.play(End(), *[("Morale test", 1, 1)] * on, ("initiative", 6), ("initiative", 1))
    assert len(needs(scene, "Morale test")) == on


def test_the_manual_lists_every_house_rule():
    manual = (Path(__file__).parents[3] / "docs" / "skirmish.md").read_text("utf-8")
    assert [id for id in HOUSE_RULES if f"`{id}`" not in manual] == []
