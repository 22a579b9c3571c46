"""Who joins in a grab, what ends a hold, and what follows an escape."""

import pytest

from tests.skirmish.abilities.stage import offered, run, staged
from tests.skirmish.abilities.test_capture import MAGNET, grappling, held, opposed
from tests.skirmish.fights import club, gun, hero, locked, monster, offers, strikers, thug
from tests.skirmish.scene import EAST, at, model
from timescoop.skirmish.position.moves import Do, End, FightNow, Move
from timescoop.skirmish.position.things import Item
from timescoop.skirmish.rules import capture, wounds

GRAB, BREAK_FREE, WINS = Do("thug", "capture:friend"), Do("friend", "break-free"), opposed([6], [1])
TWO_ON_ONE = locked(("thug", "friend"), ("other", "friend"))


def held_by(*weapons, friend=None):
    captive = model("friend", friend or hero(), 19, 20, captor="thug")
    return staged(captive, thug(20, 20, kind=monster(weapons=weapons)))


def test_letting_a_captive_go_costs_no_action():
    """SK-CAPTURE-escort"""
    scene = held(acting="monsters")
    scene.play(Do("thug", "release:friend"))
    assert (scene["friend"].free, scene.state.stack[-1].actions) == (True, 2)


def test_a_captive_is_led_off_the_table_by_its_captor():
    """SK-CAPTURE-escort"""
    scene = staged(thug(3, 20), model("friend", hero(), 4, 20, captor="thug"), acting="monsters")
    scene.state.items["orb"] = Item("orb", "Orb", "prize", (0, 0), "thug", exits=("west",))
    scene.play(Move("thug", at(0, 20), leave=True))
    assert (scene["friend"].present, scene["friend"].lost, scene["friend"].captor) == (False, False, "thug")


def test_a_captive_who_is_killed_is_held_no_longer():
    """SK-RULING-36, SK-RULING-38"""
    scene = held()
    run(wounds.wound(scene.state, "friend"))
    assert (scene["friend"].status, scene["friend"].captor) == ("down", None)


def test_a_friend_who_joins_a_failed_grab_has_spent_its_attack_too():
    """SK-CAPTURE-strength, SK-RULING-36"""
    scene = grappling(thug(18, 20, "other", EAST), prepare=TWO_ON_ONE)
    assert offered(scene, "thug")[GRAB.deed].takes_attack
    scene.play(GRAB, *opposed([1, 1], [6]))
    scene.play(End(), ("to hit", 1))
    assert strikers(scene) == ["friend"]


def test_a_friend_who_has_already_struck_cannot_join_a_grab():
    """SK-CAPTURE-strength, SK-RULING-36: the captor rolls one die, and gets nothing for numbers."""
    scene = grappling(thug(18, 20, "other", EAST, marks=("struck",)), prepare=TWO_ON_ONE)
    scene.play(GRAB, *opposed([2], [3]))
    assert scene["friend"].free


def test_one_who_was_taken_at_gunpoint_and_came_free_is_not_taken_again_without_a_hit():
    """SK-CAPTURE-weapon"""
    scene = grappling()
    scene.play(FightNow("thug", to_capture=True), ("to hit", 1), ("to hit", 5))
    run(capture.release(scene.state, "friend"))
    scene.play(End())
    scene.play(FightNow("friend"), ("to hit", 1), ("to hit", 1))
    assert scene["friend"].free


@pytest.mark.parametrize(
    ("weapon", "line"), [("Gun", "thug fires the Gun at friend"), ("Sword", "thug strikes at friend (Sword)")]
)
def test_the_log_tells_how_the_parting_attack_is_made(weapon, line):
    """SK-CAPTURE-parting-attack"""
    scene = held_by(gun(), club(name="Sword", kind="blade"))
    scene.play(BREAK_FREE, *WINS, ("to hit", 1), picks=[weapon])
    assert any(each.text.startswith(line) for each in scene.events)


def test_the_captor_is_offered_its_surest_weapon_first_and_never_a_blast():
    """SK-CAPTURE-parting-attack. All hit on 4+, so the higher Str is the surer, whether it stuns or kills."""
    stunner, bomb = gun("Stunner", str=5, effects=["Stuns"]), gun("Bomb", str=6, effects=["Blast (2)"])
    scene = held_by(gun("Popgun", str=2), gun("Rifle", str=4), stunner, bomb)
    scene.play(BREAK_FREE, *WINS, picks=["Hold back"])
    listed = [each for each in offers(scene.asked[0]) if each in ("Popgun", "Rifle", "Stunner", "Bomb")]
    assert listed == ["Stunner", "Rifle", "Popgun"]


def test_a_monster_magnet_who_breaks_free_is_attacked_with_no_roll_to_dare():
    """SK-CAPTURE-parting-attack, SK-ABILITY-monster-magnet"""
    scene = held_by(gun(), friend=MAGNET)
    scene.play(BREAK_FREE, *WINS, ("to hit", 4), ("to wound", 4), picks=["Gun"])
    assert scene["friend"].lost


def test_an_escaper_who_does_not_bolt_is_in_melee_with_its_captor():
    """SK-CAPTURE-freed, SK-MELEE-break"""
    scene = held()
    scene.play(BREAK_FREE, *WINS, picks=["Hold back"])
    scene.play(End())
    scene.refuses(Move("friend", at(15, 20)), "SK-MELEE-break")


def test_breaking_free_is_worth_less_the_deadlier_the_captor():
    deadly, armed = (offered(held_by(gun(str=each)), "friend")["break-free"].gain.share for each in (6, 4))
    assert deadly < armed


def test_a_monster_needs_no_roll_to_fight_a_magnet_in_order_to_capture():
    """SK-ABILITY-monster-magnet, SK-CAPTURE-weapon"""
    scene = grappling(friend=MAGNET)
    scene.play(FightNow("thug", to_capture=True), ("to hit", 1), ("to hit", 5))
    assert scene["friend"].captor == "thug"
