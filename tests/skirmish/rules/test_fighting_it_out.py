"""What a player may tell a fighter to do, and what it does untold. Lengths are inches."""

from fractions import Fraction

import pytest

from tests.skirmish.abilities.stage import staged
from tests.skirmish.fights import WALL, club, hero, locked, monster, needs, offers, strikers, thug
from tests.skirmish.scene import EAST, SOUTH, at, model
from timescoop.skirmish.position.moves import End, FightNow, Move, Shoot
from timescoop.skirmish.position.things import Item
from timescoop.skirmish.schema.cast import WeaponSpec

MISS = ("to hit", 1)
# Neither strikes back.
GHOST, SLEEPER = monster("Ghost", str=0), {"stunned_in": 1, "prone": True}
SWORD = WeaponSpec.model_validate(club(name="Sword", hit=2, str=5, kind="blade") | {"era": "primitive"})


def me(x=19, **stats):
    return model("me", hero(**{"weapons": [club(kind="blade")], "morale": 0, **stats}), x, 20)


def between_two(first, second, **stats):
    cast = me(**stats), thug(20, 20, **first), thug(19.2, 20.98, "brute", SOUTH, **second)
    return staged(*cast, prepare=locked(("me", "thug"), ("me", "brute")))


def blows(scene):
    return [(each.rule, each.facts["target"]) for each in scene.events if (each.facts or {}).get("style") == "melee"]


def test_a_fight_is_called_only_by_a_model_in_contact_and_against_one_that_it_touches():
    """SK-MELEE-contact"""
    cast = me(), thug(20, 20), thug(30, 20, "far"), model("idler", hero("Idler"), 10, 10)
    scene = staged(*cast, prepare=locked(("me", "thug")))
    assert "not touching an enemy" in scene.refuses(FightNow("idler"), "SK-MELEE-contact")
    assert "not touching that model" in scene.refuses(FightNow("me", target="far"), "SK-MELEE-contact")


@pytest.mark.parametrize("target", ["thug", "brute"])
def test_a_fighter_strikes_the_foe_that_it_is_told_to_and_does_not_try_to_capture_it(target):
    """SK-MELEE-attacks"""
    scene = between_two(SLEEPER, SLEEPER)
    scene.play(FightNow("me", target=target), MISS)
    assert (blows(scene), scene.asked) == ([("SK-MELEE-hit", target)], [])


def test_a_blow_to_capture_is_told_under_that_rule():
    """SK-CAPTURE-weapon"""
    scene = staged(me(agi=5), thug(20, 20), prepare=locked(("me", "thug")))
    scene.play(FightNow("me", to_capture=True), MISS, MISS)
    assert blows(scene) == [("SK-CAPTURE-weapon", "thug"), ("SK-MELEE-hit", "me")]


def test_nobody_is_asked_to_hold_back_while_one_foe_is_on_its_feet():
    """SK-STATUS-stunned-melee"""
    scene = between_two(SLEEPER, {"kind": GHOST})
    scene.play(FightNow("me"), MISS)
    assert [offers(each) for each in scene.asked] == [["brute", "thug"]]


@pytest.mark.parametrize(("unique", "topic"), [(True, "capture"), (False, "melee")])
def test_sparing_the_stunned_is_a_question_of_capture_if_any_of_them_is_unique(unique, topic):
    """SK-STATUS-stunned-melee"""
    scene = between_two(SLEEPER, SLEEPER | {"kind": monster("Boss", unique=unique)})
    scene.play(FightNow("me"), picks=["Hold back"])
    assert ([each.choice.topic for each in scene.asked], strikers(scene)) == ([topic], [])


def test_blows_still_to_come_are_not_struck_at_one_who_has_fallen():
    """SK-MELEE-attacks"""
    scene = staged(me(abilities=["Tentacles"]), thug(20, 20, kind=GHOST), prepare=locked(("me", "thug")))
    scene.play(FightNow("me"), ("number of attacks", 3), ("to hit", 4), ("to wound", 4))
    assert strikers(scene) == ["me"]


def test_one_who_was_stunned_before_the_fight_is_hit_on_two_by_every_blow():
    """SK-STATUS-stunned-melee"""
    scene = staged(me(abilities=["Tentacles"]), thug(20, 20, **SLEEPER), prepare=locked(("me", "thug")))
    scene.play(FightNow("me"), ("number of attacks", 2), MISS, MISS)
    assert needs(scene, "to hit") == ["2+", "2+"]


@pytest.mark.parametrize(("face", "chance"), [(3, 0), (4, 1)])
def test_luck_is_told_whether_more_than_half_the_attacks_are_made(face, chance):
    """SK-ABILITY-luck, SK-MELEE-attacks"""
    scene = staged(me(abilities=["Tentacles", "Luck (1)"]), thug(20, 20, kind=GHOST), prepare=locked(("me", "thug")))
    scene.play(FightNow("me"), ("number of attacks", face), ("to hit", 4), ("to wound", 4))
    asked = scene.asked[0]
    assert (asked.stake.harmful, asked.outlook(0), asked.outlook(1)) == (False, chance, Fraction(1, 2))


def test_one_who_falls_to_a_simultaneous_blow_still_strikes_with_the_sword_that_it_had_picked_up():
    """SK-MELEE-simultaneous: Str 5 wounds Def 3 on 2+."""

    def prepare(state):
        locked(("me", "thug"))(state)
        state.items["sword"] = Item("sword", "Sword", "weapon", (0, 0), "thug", weapon=SWORD)

    scene = staged(me(), thug(20, 20), prepare=prepare)
    scene.play(FightNow("me"), ("to hit", 4), ("to wound", 4), ("to hit", 2), ("to wound", 2))
    assert (scene["me"].hits, scene["thug"].hits, scene.state.items["sword"].holder) == (0, 0, None)


def test_a_sword_that_was_picked_up_cannot_be_fired():
    """SK-SHOOT-eligible"""
    sword = Item("sword", "Sword", "weapon", (0, 0), "me", weapon=SWORD)
    scene = staged(me(10), thug(20, 20), prepare=lambda state: state.items.update(sword=sword))
    assert "no working ranged weapon" in scene.refuses(Shoot("me", "sword", "thug"), "SK-SHOOT-eligible")


def test_a_charger_still_strikes_first_after_another_melee_has_been_fought():
    """SK-MELEE-order"""
    others = model("jones", hero("Jones"), 19, 30), thug(20, 30, "brute", kind=GHOST)
    scene = staged(me(15), thug(20, 20, kind=monster(agi=5)), *others, prepare=locked(("jones", "brute")))
    scene.play(Move("me", at(19, 20)))
    scene.play(FightNow("jones"), MISS)
    scene.play(End(), MISS, MISS)
    assert strikers(scene) == ["me", "thug"]


def test_a_model_without_its_controller_does_not_turn_to_an_attacker_behind():
    """SK-MELEE-turn-round, SK-ABILITY-controlled"""
    robot = thug(20, 20, facing=EAST, kind=monster(abilities=["Controlled"]), uncontrolled=True)
    scene = staged(me(), robot, prepare=locked(("me", "thug")))
    scene.play(FightNow("me"), MISS)
    assert scene["thug"].facing == EAST


def test_there_is_no_melee_across_a_wall_that_only_one_of_the_two_touches():
    """SK-RULING-21"""
    scene = staged(me(15), thug(21, 20), map=WALL)
    scene.play(Move("me", at(19.35, 20)))
    assert scene.state.contacts == ()
