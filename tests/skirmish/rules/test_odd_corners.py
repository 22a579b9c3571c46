"""Core rules in the corners that a plain game seldom reaches."""

from dataclasses import replace
from fractions import Fraction

import pytest

from tests.skirmish.fights import gun, hero, locked, monster, offers, soldier, thug
from tests.skirmish.ground.places import hut, offered, staged
from tests.skirmish.scene import EAST, at, model
from tests.skirmish.sets import house, initiative
from timescoop.engine.errors import IllegalMove
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.house_rules import NO_MEASURING
from timescoop.skirmish.moves import Do, End, FightNow, Move, Pose, Shoot
from timescoop.skirmish.rules import demolition, victory
from timescoop.skirmish.state import Item, Project, Thrall

MISS = ("to hit", 1)
GUNNER = hero("Gunner", weapons=[gun()], morale=0)
LAB = {"buildings": [{"name": "Barn", "lab": True, "points": [[4, 18], [8, 22]]}]}


def test_the_side_that_is_waiting_can_call_no_fight():
    """SK-TURN-phases"""
    scene = staged(soldier(19, 20), thug(20, 20), prepare=locked(("soldier", "thug")))
    with pytest.raises(IllegalMove, match="not your move"):
        SKIRMISH.apply(scene.state, "monsters", FightNow("thug"))


@pytest.mark.parametrize(("dice", "rule"), [((3, 3), "SK-TURN-tie"), ((4, 3), "SK-TURN-initiative")])
def test_the_log_says_whether_a_tie_decided_who_goes_first(dice, rule):
    scene = staged()
    scene.play(End())
    scene.play(End(), *initiative(*dice))
    assert next(event.rule for event in scene.events if event.text.startswith("First to act")) == rule


def test_a_side_with_nobody_left_rolls_no_initiative():
    """SK-RULING-7"""
    scene = staged(model("rebel", hero(), 30, 30, side="rebels", status="casualty", hits=0))
    scene.play(End())
    scene.play(End(), *initiative(6, 1))
    assert scene.state.order == ("heroes", "monsters")


def test_a_side_that_has_conceded_or_has_only_an_enemy_in_thrall_elsewhere_is_out_of_the_game():
    """SK-RULING-28"""
    held = soldier(30, 30, side="monsters", thrall=Thrall("heroes", "SK-ABILITY-hypnotise", None))
    state = staged(held, model("rebel", hero(), 30, 35, side="rebels", status="casualty", hits=0)).state
    state.sides["heroes"] = replace(state.sides["heroes"], withdrawn=True)
    assert [victory.in_the_game(state, side) for side in ("heroes", "monsters", "rebels")] == [False, True, False]


def test_a_full_turn_of_the_compass_is_no_turn():
    """SK-MOVE-facing"""
    scene = staged(soldier(10, 20))
    scene.play(Move("soldier", at(12, 20)))
    scene.play(Pose("soldier", 450))
    assert scene["soldier"].facing == 90


def test_a_grenade_cannot_be_thrown_off_the_table():
    """SK-RULING-16"""
    staged(soldier(46, 20, "Grenade")).refuses(Shoot("soldier", "grenade", at=at(49, 20)), "SK-RULING-16")


def test_a_charger_may_go_all_or_nothing_while_others_are_in_melee_too():
    """SK-MELEE-all-or-nothing"""
    cast = soldier(15, 20), thug(20, 20, kind=monster("Yeti", 4)), soldier(19, 30, id="jones"), thug(20, 30, "brute")
    scene = staged(*cast, prepare=locked(("jones", "brute")))
    scene.play(Move("soldier", at(19, 20)))
    scene.play(FightNow("soldier", all_or_nothing=True), ("to hit", 1, 1), ("to hit", 1, 1))
    assert "SK-MELEE-all-or-nothing" in scene.rules()


def test_one_who_has_a_foe_in_front_does_not_turn_his_back_on_it_unless_told_to():
    """SK-MELEE-turn-round"""
    cast = soldier(20, 20), thug(21, 20), thug(19, 20, "sneak", EAST)
    scene = staged(*cast, prepare=locked(("soldier", "thug"), ("sneak", "soldier")))
    scene.play(FightNow("soldier"), MISS, MISS, MISS)
    assert (offers(scene.asked[-1]), scene["soldier"].facing) == (["Stay as it is", "Turn to sneak"], EAST)


def test_one_who_retreats_onto_a_prize_picks_it_up():
    """SK-MORALE-retreat, SK-CAST-RULING-21"""
    orb = Item("orb", "Orb", "prize", at(8, 20))
    cast = model("me", hero(), 10, 20), thug(20, 20, kind=monster(defence=6, morale=0))
    scene = staged(*cast, prepare=lambda state: state.items.update(orb=orb))
    scene.play(Move("me", at(14, 20)), ("Morale test", 6, 6))
    assert scene.state.items["orb"].holder == "me"


def test_a_flyer_picks_up_nothing_from_the_air():
    """SK-ABILITY-flyer"""
    orb = Item("orb", "Orb", "prize", at(14, 20))
    scene = staged(
        model("me", hero(abilities=["Flyer"]), 10, 20, aloft=True), prepare=lambda state: state.items.update(orb=orb)
    )
    scene.play(Move("me", at(14, 20)))
    assert scene.state.items["orb"].holder is None


def test_an_infiltrator_who_hypnotises_is_exposed():
    """SK-RULING-29"""
    spy = monster("Spy", abilities=["Infiltrator", "Hypnotise"])
    scene = staged(soldier(18, 20), thug(20, 20, kind=spy), acting="monsters")
    scene.play(Do("thug", "hypnotise:soldier"), ("Int test", 6, 6))
    assert (scene["soldier"].side, scene["thug"].disguised) == ("monsters", False)


def test_an_infiltrator_whose_shot_falls_short_is_exposed():
    """SK-RULING-29, SK-SHOOT-range"""
    spy = monster("Spy", abilities=["Infiltrator"], weapons=[gun(range=6)])
    scene = staged(soldier(10, 20), thug(20, 20, kind=spy), acting="monsters", house_rules=[NO_MEASURING.id])
    scene.play(Shoot("thug", "gun", "soldier"))
    assert not scene["thug"].disguised


def test_a_shot_that_does_not_go_through_the_window_takes_no_place_at_it():
    """SK-BUILDING-opening"""
    cast = model("me", GUNNER, 20.6, 20), thug(30, 20)
    scene = staged(*cast, map=house("window", "open"))
    scene.play(Shoot("me", "gun", "thug"), MISS)
    assert [each.fired for each in scene.state.doorways.values()] == [()]


def test_one_who_only_steps_up_to_a_doorway_has_not_passed_through_it():
    """SK-BUILDING-passage"""
    scene = staged(soldier(16, 20), map=house("door", "open"))
    scene.play(Move("soldier", at(19.7, 20)))
    assert [each.passed for each in scene.state.doorways.values()] == [()]


def test_a_door_is_forced_only_from_beside_it():
    """SK-CAST-RULING-27"""
    for x, at_hand in ((19, True), (18.9, False)):
        scene = staged(model("hero", hero(), x, 23), map=hut(state="locked", str=4))
        assert ("force:hut-door-1" in offered(scene)) == at_hand


def test_a_stun_gun_does_nothing_to_a_door():
    """SK-CAST-RULING-27"""
    armed = hero(weapons=[gun(), gun("Stunner", effects=["Stuns"])])
    deeds = offered(staged(model("hero", armed, 10, 23), map=hut(state="locked", **{"def": 3})))
    assert [id for id in deeds if id.startswith("shoot:")] == ["shoot:gun:hut-door-1"]


def test_a_shell_that_is_aimed_at_a_wall_goes_off_there_and_must_be_in_range():
    """SK-BUILDING-hit, SK-BUILDING-damage, SK-WEAPON-blast"""
    cast = model("hero", hero(weapons=[gun("Cannon", 12, str=6, effects=['Blast 4"'])]), 16, 21), thug(19, 22)
    scene = staged(*cast, map=hut())
    scene.play(Do("hero", "bombard:cannon", at(20, 21)), ("to wound", 2))
    section = scene.state.battle.terrain.sections["hut.1"]
    assert (scene["thug"].hits, demolition.hits_left(scene.state, section), "SK-BUILDING-damage" in scene.rules()) == (
        0,
        1,
        True,
    )
    barn = {"name": "Barn", "points": [[20, 40], [26, 46]]}
    scene = staged(*cast, map={"buildings": [*hut()["buildings"], barn]})
    scene.refuses(Do("hero", "bombard:cannon", at(20, 41)), "SK-SHOOT-range")


def at_work(*models, progress):
    def prepare(state):
        state.sides["heroes"] = replace(state.sides["heroes"], project=Project("Thug", "hero", 0, progress))

    return staged(model("hero", hero(abilities=["Invent"]), 10, 20), *models, map=LAB, prepare=prepare)


def test_the_chance_to_finish_an_invention_counts_an_assistant_but_not_an_onlooker():
    """SK-INVENT-progress, SK-INVENT-progress-team. At 10 of 15 the die must show 5, or 4 with help."""
    assert list(offered(at_work(soldier(10, 22), progress=10))) == ["invent"]
    deeds = offered(at_work(model("aide", hero("Aide", abilities=["Invent"]), 10, 22), progress=10))
    assert (deeds["invent"].chance(), deeds["invent-together"].chance()) == (Fraction(2, 6), Fraction(3, 6))


def test_nothing_is_invented_in_a_laboratory_that_has_fallen_down():
    """SK-INVENT-place, SK-BUILDING-collapse"""
    scene = at_work(progress=10)
    (section,) = scene.state.battle.terrain.sections
    scene.state.scenery = replace(scene.state.scenery, fallen=(section,))
    assert "invent" not in offered(scene)
