from fractions import Fraction

from tests.skirmish.fights import SPARES, auton, end_turn, gun, hero, locked, monster, needs, offers, soldier, thug
from tests.skirmish.scene import WEST, Scene, at, model
from timescoop.skirmish.board.measure import touching
from timescoop.skirmish.position.moves import Do, End, FightNow, Move, Shoot
from timescoop.skirmish.position.things import Item
from timescoop.skirmish.rules import deeds, victory
from timescoop.skirmish.rules.activation import activation_of

ZYGON = monster("Zygon", str=4, weapons=[gun("Pistol", 12)])
CONTACT = locked(("thug", "friend"))


def opposed(ours, theirs):
    return ("opposed test", *ours), ("opposed test", *theirs)


def grappling(*more, friend=None, prepare=CONTACT, **state):
    pair = model("friend", friend or hero(), 19, 20, **state), thug(20, 20, kind=ZYGON)
    return Scene(*pair, *more, *SPARES, acting="monsters", prepare=prepare)


def held(*more, acting="heroes", friend=None, **state):
    captive = model("friend", friend or hero(), 19, 20, captor="thug", **state)
    return Scene(captive, thug(20, 20, kind=ZYGON), *more, *SPARES, acting=acting)


def deed(scene, id, name):
    me = scene[id]
    return next(
        each for each in deeds.offered(scene.state, me, activation_of(scene.state, me.side, id)) if each.id == name
    )


def test_turlough_yields_and_is_marched_off():
    """Line 1079. SK-CAPTURE-attempt, SK-CAPTURE-yield, SK-CAPTURE-escort"""
    scene = grappling()
    scene.play(Do("thug", "capture:friend"), picks=["Yield"])
    assert offers(scene.asked[0]) == ["Resist", "Yield"]
    assert (scene["friend"].captor, scene.state.contacts) == ("thug", ())

    scene.refuses(Move("thug", at(30, 20), run=True), "SK-CAPTURE-escort")
    scene.play(Move("thug", at(26, 20)))
    assert touching(scene["friend"], scene["thug"])


def test_one_who_resists_is_taken_only_by_winning_a_test_of_strength():
    """SK-CAPTURE-strength. Str 4 against 3 wins unless its die is lower: 21 of 36."""
    scene = grappling()
    assert deed(scene, "thug", "capture:friend").chance() == Fraction(21, 36)
    scene.play(Do("thug", "capture:friend"), *opposed([3], [3]))
    assert scene["friend"].captor == "thug"


def test_a_failed_grab_uses_up_the_attack_but_the_other_still_strikes():
    """SK-CAPTURE-strength, SK-RULING-36"""
    scene = grappling()
    scene.play(Do("thug", "capture:friend"), *opposed([2], [3]))
    assert scene["friend"].captor is None
    scene.refuses(Do("thug", "capture:friend"), "SK-CAPTURE-strength")
    scene.play(End(), ("to hit", 1))
    assert needs(scene, "to hit") == ["5+"]


def test_friends_in_the_melee_join_the_grab():
    """SK-CAPTURE-strength, SK-TEST-opposed. Two dice, the best Str and 1 for numbers: 2 + 4 + 1 against 3 + 3."""
    scene = grappling(thug(18, 20, id="other", facing=0), prepare=locked(("thug", "friend"), ("other", "friend")))
    scene.play(Do("thug", "capture:friend"), *opposed([1, 2], [3]))
    assert scene["friend"].captor == "thug"


def test_the_stunned_cannot_resist_and_are_dragged_at_half_pace():
    """SK-RULING-36, SK-STATUS-carry"""
    scene = grappling(stunned_in=1, prone=True)
    scene.play(Do("thug", "capture:friend"))
    scene.refuses(Move("thug", at(23.01, 20)), "SK-MOVE-distance")
    scene.play(Move("thug", at(23, 20)))
    assert touching(scene["friend"], scene["thug"])


def test_an_armed_captor_trades_a_hit_for_a_captive():
    """SK-CAPTURE-weapon"""
    scene = grappling()
    scene.play(FightNow("thug", to_capture=True), ("to hit", 1), ("to hit", 5))
    assert (scene["friend"].captor, scene["friend"].hits, scene["friend"].stunned) == ("thug", 1, False)


def test_a_captor_who_falls_in_that_fight_takes_nobody():
    """SK-CAPTURE-weapon"""
    scene = grappling()
    scene.play(FightNow("thug", to_capture=True), ("to hit", 5), ("to stun", 6), ("to hit", 5))
    assert (scene["friend"].captor, scene["thug"].stunned) == (None, True)


def test_bare_hands_cannot_hold_anyone_at_gunpoint():
    """SK-CAPTURE-weapon"""
    scene = Scene(model("friend", hero(), 19, 20), thug(20, 20), *SPARES, acting="monsters", prepare=CONTACT)
    assert "no weapon" in scene.refuses(FightNow("thug", to_capture=True), "SK-CAPTURE-weapon")


def test_a_captive_is_not_counted_and_can_only_struggle():
    """SK-CAPTURE-inactive, SK-TURN-not-counted"""
    scene = held(soldier(5, 5))
    assert "2 activations for 4 models" in scene.events[0].text
    scene.refuses(Move("friend", at(15, 20)), "SK-CAPTURE-inactive")
    scene.play(Do("friend", "break-free"), *opposed([4], [3]))
    assert scene["friend"].captor == "thug"


def test_nobody_breaks_free_in_the_turn_of_capture():
    """SK-CAPTURE-escape"""
    scene = grappling()
    scene.play(Do("thug", "capture:friend"), picks=["Yield"])
    scene.play(End())
    scene.refuses(Do("friend", "break-free"), "SK-CAPTURE-escape")
    end_turn(scene)
    scene.play(Do("friend", "break-free"), *opposed([1], [6]))


def test_an_escaper_is_shot_at_on_a_four_and_then_bolts_half_a_move():
    """SK-CAPTURE-escape, SK-CAPTURE-parting-attack, SK-CAPTURE-freed"""
    scene = held()
    scene.play(Do("friend", "break-free"), *opposed([5], [3]), ("to hit", 3), picks=["Pistol"])
    assert needs(scene, "to hit") == ["4+"]
    scene.refuses(Move("friend", at(15.99, 20)), "SK-MOVE-distance")
    scene.play(Move("friend", at(16, 20)))
    scene.play(End())
    scene.play(Move("friend", at(10, 20)))
    assert scene["friend"].at == at(10, 20)


def test_an_escaper_may_shoot_back_instead():
    """SK-CAPTURE-freed"""
    scene = held(friend=hero(weapons=[gun()]))
    scene.play(Do("friend", "break-free"), *opposed([5], [3]), picks=["Hold back"])
    scene.play(Shoot("friend", "gun", "thug"), ("to hit", 4), ("to wound", 4))
    assert scene["thug"].status == "down"


def test_felling_the_captor_is_a_rescue():
    """SK-RULING-36"""
    scene = held(soldier(20, 26, facing=270))
    scene.play(Shoot("soldier", "rifle", "thug"), ("to hit", 4), ("to wound", 4))
    assert scene["friend"].free


def test_a_captor_holds_one_captive_and_the_bodiless_none():
    """SK-RULING-36, SK-RULING-28"""
    scene = grappling(model("other", hero("Other"), 21, 20, captor="thug"))
    assert "no more" in scene.refuses(Do("thug", "capture:friend"), "SK-CAPTURE-strength")
    scene = grappling(friend=hero(str=0))
    assert "cannot be captured" in scene.refuses(Do("thug", "capture:friend"), "SK-CAPTURE-strength")


def test_the_captor_takes_what_the_captive_carries():
    def prepare(state):
        CONTACT(state)
        state.items["orb"] = Item("orb", "Orb", "prize", (0, 0), "friend", vp=4)

    scene = grappling(prepare=prepare)
    scene.play(Do("thug", "capture:friend"), picks=["Yield"])
    assert scene.state.items["orb"].holder == "thug"


MAGNET = hero("Jo", abilities=["Monster Magnet"])


def test_a_monster_magnet_is_shot_at_only_on_a_five_and_failure_keeps_the_action():
    """SK-ABILITY-monster-magnet, SK-RULING-30"""
    scene = Scene(model("jo", MAGNET, 15, 20), auton(20, 20), *SPARES, acting="monsters")
    scene.play(Shoot("auton", "blaster", "jo"), ("Monster Magnet", 4))
    scene.refuses(Shoot("auton", "blaster", "jo"), "SK-ABILITY-monster-magnet")
    assert scene.state.stack[-1].actions == 2

    scene.play(Move("auton", at(16, 20)))
    scene.play(Do("auton", "capture:jo"), *opposed([6], [1]))
    assert ("SK-VP-magnet", 2) in [(each.rule, each.vp) for each in victory.scores(scene.state, "monsters")]


def test_beyond_twelve_inches_a_magnet_draws_nobody():
    """SK-ABILITY-monster-magnet"""
    sniper = thug(28.01, 20, kind=monster(weapons=[gun(range=30)]))
    scene = Scene(model("jo", MAGNET, 15, 20), sniper, *SPARES, acting="monsters")
    scene.play(Shoot("thug", "gun", "jo"), ("to hit", 1))


def test_a_monster_drawn_to_a_magnet_in_melee_fights_to_capture():
    """SK-ABILITY-monster-magnet, SK-CAPTURE-weapon, SK-VP-magnet"""
    scene = Scene(model("jo", MAGNET, 19, 20), auton(20, 20, facing=WEST), *SPARES, prepare=locked(("auton", "jo")))
    scene.play(FightNow("jo"), ("to hit", 1), ("Monster Magnet", 2), ("to hit", 4))
    assert (scene["jo"].captor, scene["jo"].hits) == ("auton", 1)
