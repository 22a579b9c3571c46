import pytest

from tests.skirmish.fights import (
    HEROES_FIRST,
    SPARES,
    WALL,
    auton,
    club,
    hero,
    locked,
    monster,
    needs,
    soldier,
    strikers,
    thug,
)
from tests.skirmish.scene import EAST, NORTH, SOUTH, WEST, Scene, at, model
from timescoop.skirmish.board.measure import ring
from timescoop.skirmish.position.moves import Do, End, FightNow, Move, Shoot

MISS = ("to hit", 1)


def charging(*models, who="soldier", to=(19, 20), **more):
    scene = Scene(*models, *SPARES, **more)
    scene.play(Move(who, at(*to)))
    return scene


def fighting(*models, pairs=(("soldier", "thug"),), **more):
    return Scene(*models, *SPARES, prepare=locked(*pairs), **more)


def test_both_sides_strike_for_free_and_then_do_no_more():
    """SK-MELEE-contact, SK-MELEE-all-fight, SK-MELEE-hit, SK-MELEE-unarmed, SK-MELEE-spent"""
    scene = charging(soldier(15, 20), thug(20, 20, kind=monster(str=2)))
    assert "SK-MELEE-contact" in scene.rules()
    scene.play(FightNow("soldier"), ("to hit", 3), ("to hit", 5), ("to stun", 4))
    assert (needs(scene, "to hit"), needs(scene, "to stun")) == (["4+", "5+"], ["5+"])
    scene.refuses(Do("soldier", "break-away"), "SK-MELEE-spent")


def test_a_melee_is_fought_once_in_each_sides_phase():
    """SK-RULING-20"""
    scene = fighting(soldier(19, 20), thug(20, 20))
    scene.play(FightNow("soldier"), MISS, MISS)
    scene.refuses(FightNow("soldier"), "SK-RULING-20")
    scene.play(End())
    scene.play(End(), MISS, MISS, *HEROES_FIRST)
    assert strikers(scene) == ["soldier", "thug"]


def test_the_acting_side_orders_the_fights_left_as_its_phase_ends():
    """SK-MELEE-when"""
    others = soldier(19, 30, id="jones"), thug(20, 30, id="brute")
    scene = fighting(soldier(19, 20), thug(20, 20), *others, pairs=[("soldier", "thug"), ("jones", "brute")])
    scene.play(End(), *[MISS] * 4, picks=["jones"])
    assert (scene.asked[0].choice.seat, strikers(scene)) == ("heroes", ["jones", "brute", "soldier", "thug"])


def test_a_charger_strikes_first_and_later_the_more_agile():
    """SK-MELEE-order"""
    scene = charging(soldier(15, 20), thug(20, 20, kind=monster(agi=5)))
    scene.play(End(), MISS, MISS)
    assert strikers(scene) == ["soldier", "thug"]
    scene.play(FightNow("thug"), MISS, MISS)
    assert strikers(scene) == ["thug", "soldier"]


@pytest.mark.parametrize(("agility", "reply", "left"), [(3, [("to hit", 4), ("to wound", 4)], 0), (2, [], 1)])
def test_equals_can_fell_each_other_but_the_slower_falls_first(agility, reply, left):
    """SK-MELEE-simultaneous"""
    scene = fighting(
        model("soldier", hero(weapons=[club()]), 19, 20), thug(20, 20, kind=monster(agi=agility, weapons=[club()]))
    )
    scene.play(FightNow("soldier"), ("to hit", 4), ("to wound", 4), *reply)
    assert (scene["thug"].hits, scene["soldier"].hits) == (0, left)


def test_a_stun_helps_the_blows_that_follow_it_and_not_those_struck_with_it():
    """SK-MELEE-simultaneous, SK-STATUS-stunned-melee, SK-MELEE-unarmed-stuns"""
    slow = model("slow", hero(agi=1), 20, 19, NORTH)
    squad = soldier(19, 20), soldier(20, 21, id="jones", facing=SOUTH), slow
    pairs = [(id, "thug") for id in ("soldier", "jones", "slow")]
    scene = fighting(*squad, thug(20, 20, kind=monster(agi=2)), pairs=pairs)
    scene.play(
        FightNow("soldier"), ("to hit", 4), ("to stun", 4), ("to hit", 4), ("to stun", 3), ("to hit", 2), ("to stun", 2)
    )
    assert (needs(scene, "to hit"), needs(scene, "to stun")) == (["4+", "4+", "2+"], ["4+", "4+", "3+"])
    assert (scene["thug"].stunned, scene["thug"].hits) == (True, 1)


def test_a_fighter_chooses_one_opponent():
    """SK-MELEE-attacks"""
    squad = soldier(19, 20), soldier(20, 21, id="jones", facing=SOUTH)
    scene = fighting(*squad, auton(20, 20), pairs=[("soldier", "auton"), ("jones", "auton")])
    scene.play(FightNow("soldier"), MISS, MISS, ("to hit", 4), ("to wound", 3), picks=["jones"])
    assert (scene["soldier"].hits, scene["jones"].hits) == (1, 0)


@pytest.mark.parametrize(("pick", "hits", "stunned"), [("Killing Blow", 1, False), ("Stun", 2, True)])
def test_a_stronger_fist_may_wound_or_stun(pick, hits, stunned):
    """SK-MELEE-killing-blow"""
    scene = fighting(soldier(19, 20), thug(20, 20, kind=monster(defence=2, hits=2, str=0)))
    scene.play(FightNow("soldier"), ("to hit", 4), ("to stun", 3), picks=[pick])
    assert (scene["thug"].hits, scene["thug"].stunned) == (hits, stunned)
    (asked,) = scene.asked
    assert (asked.stake.text, asked.outlook(0), asked.outlook(1)) == ("thug is wounded", 1, 0)


def test_a_bodiless_model_cannot_strike():
    """SK-STAT-str-int-zero"""
    scene = fighting(soldier(19, 20), thug(20, 20, kind=monster(str=0)))
    scene.play(FightNow("soldier"), MISS)
    assert strikers(scene) == ["soldier"]


YETI = monster("Yeti", 5, hits=2, agi=2, abilities=["Mechanoid"], weapons=[club(hit=3, str=5)])


def test_mel_goes_all_or_nothing_and_the_yeti_strikes_back_with_two_dice():
    """Line 339. SK-MELEE-all-or-nothing, SK-MELEE-all-or-nothing-risk"""
    scene = charging(model("mel", hero(hits=2), 15, 20), thug(20, 20, kind=YETI), who="mel")
    dice = ("to hit", 3, 5), ("to wound", 5), ("to hit", 3, 3), ("to wound", 2, 2)
    scene.play(FightNow("mel"), *dice, picks=["All or Nothing"])
    assert needs(scene, "to hit") == ["5+", "3+"]
    assert (scene["thug"].hits, scene["mel"].hits) == (2, 0)


def test_all_or_nothing_does_one_wound_at_most_and_fists_wound_a_machine():
    """SK-MELEE-all-or-nothing-cap, SK-STATUS-stun-mechanoid, SK-ABILITY-mechanoid"""
    scene = charging(soldier(15, 20), thug(20, 20, kind=YETI))
    scene.play(FightNow("soldier"), ("to hit", 6, 6), ("to wound", 6, 6), ("to hit", 1, 1), picks=["All or Nothing"])
    assert (scene["thug"].hits, scene["thug"].stunned) == (1, False)


def test_all_or_nothing_is_only_for_a_charger_against_a_tougher_foe():
    """SK-MELEE-all-or-nothing"""
    for scene in (charging(soldier(15, 20), thug(20, 20)), fighting(soldier(19, 20), thug(20, 20, kind=YETI))):
        scene.refuses(FightNow("soldier", all_or_nothing=True), "SK-MELEE-all-or-nothing")
        scene.play(FightNow("soldier"), MISS, MISS)
        assert "SK-MELEE-all-or-nothing" not in [each.choice.rule for each in scene.asked]


def test_a_wall_hinders_the_attacker_at_first_and_later_both():
    """SK-MELEE-barrier, SK-MELEE-barrier-later, SK-RULING-21"""
    scene = charging(soldier(15, 20), auton(20.65, 20), to=(19.35, 20), map=WALL)
    dice = ("to hit", 5), ("Plastic", 1), ("to stun", 4), ("to hit", 5), ("to wound", 2)
    scene.play(End(), *dice)
    assert [needs(scene, why) for why in ("to hit", "to stun", "to wound")] == [["5+", "4+"], ["5+"], ["3+"]]
    scene.play(FightNow("auton"), *dice)
    assert [needs(scene, why) for why in ("to hit", "to stun", "to wound")] == [["5+", "5+"], ["5+"], ["4+"]]


def test_a_model_struck_from_behind_cannot_reply_until_it_has_turned():
    """SK-MELEE-rear, SK-MELEE-arc, SK-MELEE-turn-round"""
    scene = charging(soldier(15, 20), thug(20, 20, facing=EAST))
    scene.play(End(), ("to hit", 3), ("to stun", 2))
    assert (needs(scene, "to hit"), needs(scene, "to stun"), strikers(scene)) == (["3+"], ["3+"], ["soldier"])
    assert scene["thug"].facing == WEST
    scene.play(FightNow("thug"), MISS, MISS)
    assert needs(scene, "to hit") == ["4+", "5+"]


def test_modifiers_never_take_def_below_one():
    """SK-RULING-10"""
    attacker = model("soldier", hero(weapons=[club(str=1)]), 15, 20)
    scene = charging(attacker, thug(20, 20, facing=EAST, kind=monster(defence=1)))
    scene.play(End(), ("to hit", 3), ("to wound", 3))
    assert needs(scene, "to wound") == ["4+"]


@pytest.mark.parametrize(("large", "room"), [(False, 4), (True, 6)])
def test_four_can_fight_an_ordinary_base_and_six_a_large_one(large, room):
    """SK-MELEE-crowd"""
    *taken, last = ring(at(20, 20), 150 if large else 100, room + 1)
    squad = [soldier(x / 100, y / 100, id=f"s{n}") for n, (x, y) in enumerate(taken)]
    cast = soldier(23, 16), *squad, thug(20, 20, kind=monster(large_base=large))
    pairs = [(each[0], "thug") for each in squad]
    fighting(*cast, pairs=pairs).refuses(Move("soldier", last), "SK-MELEE-crowd")
    scene = fighting(*cast, pairs=pairs[1:])
    scene.play(Move("soldier", last))
    assert len(scene.state.contacts) == room


def test_a_large_attacker_counts_as_two():
    """SK-MELEE-crowd"""
    big = hero(large_base=True)
    cast = model("a", big, 20, 21.5), model("b", big, 20, 18.5), soldier(15, 20), thug(20, 20)
    fighting(*cast, pairs=[("a", "thug"), ("b", "thug")]).refuses(Move("soldier", at(19, 20)), "SK-MELEE-crowd")


def test_breaking_away_costs_an_action_and_a_free_attack_on_two():
    """SK-MELEE-break, SK-RULING-13, SK-RULING-21"""
    cast = soldier(19, 20, facing=WEST), auton(20, 20), auton(19, 21, "turned", NORTH)
    scene = fighting(*cast, pairs=[("soldier", "auton"), ("soldier", "turned")])
    scene.refuses(Move("soldier", at(14, 20)), "SK-MELEE-break")
    scene.refuses(Shoot("soldier", "rifle", "auton"), "SK-MELEE-break")
    scene.play(Do("soldier", "break-away"), ("to hit", 2), ("to wound", 2))
    assert (strikers(scene), needs(scene, "to hit"), needs(scene, "to wound")) == (["auton"], ["2+"], ["3+"])
    scene.refuses(Move("soldier", at(10, 20), run=True), "SK-ACTION-two")
    scene.play(Move("soldier", at(14, 20)))
    assert scene.state.contacts == ()


def test_a_stunned_enemy_holds_nobody():
    """SK-RULING-13"""
    scene = fighting(soldier(19, 20), thug(20, 20, prone=True, stunned_in=1))
    scene.play(Move("soldier", at(14, 20)))
    assert (scene["soldier"].at, strikers(scene)) == (at(14, 20), [])
