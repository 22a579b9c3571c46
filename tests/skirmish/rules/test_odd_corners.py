"""Core rules in the corners that a plain game seldom reaches."""

from dataclasses import replace
from fractions import Fraction

import pytest

from tests.skirmish.fights import club, end_turn, gun, hero, locked, modifiers, monster, needs, offers, soldier, thug
from tests.skirmish.ground.places import BUNKER, GANTRY, hut, offered, staged
from tests.skirmish.scene import EAST, WEST, Scene, at, model
from tests.skirmish.sets import ground, house, initiative
from timescoop.engine.dice import ScriptedDice
from timescoop.engine.errors import IllegalMove
from timescoop.engine.run import Run
from timescoop.skirmish.board.measure import ring
from timescoop.skirmish.catalogue.house_rules import NO_MEASURING
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.position.model import Thrall
from timescoop.skirmish.position.moves import Do, End, FightNow, Move, Pose, Shoot
from timescoop.skirmish.position.state import Project
from timescoop.skirmish.position.things import Item
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import demolition, falls, levels, travel, victory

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


def test_a_captive_who_is_let_go_is_in_melee_with_its_captor():
    """SK-CAPTURE-freed, SK-MELEE-contact"""
    scene = staged(soldier(19, 20, captor="thug"), thug(20, 20), acting="monsters")
    scene.play(Do("thug", "release:soldier"))
    assert (scene["soldier"].captor, len(scene.state.contacts)) == (None, 1)


def test_a_flyer_in_the_air_engages_nobody_below():
    """SK-ABILITY-flyer"""
    scene = staged(model("me", hero(abilities=["Flyer"]), 15, 20, aloft=True), thug(20, 20))
    scene.play(Move("me", at(19, 20)))
    assert scene.state.contacts == ()


def test_nobody_steps_in_among_five_enemies_at_once():
    """SK-MELEE-crowd"""
    mob = [model(f"t{n}", monster(), x / 100, y / 100) for n, (x, y) in enumerate(ring(at(20, 20), 103, 6)) if x > 1900]
    assert len(mob) == 5
    staged(soldier(15, 20), *mob).refuses(Move("soldier", at(20, 20)), "SK-MELEE-crowd")


def test_breaking_away_from_one_foe_is_no_licence_to_walk_out_of_the_next_melee():
    """SK-MELEE-break, SK-RULING-13"""
    scene = staged(soldier(19, 20), thug(20, 20), thug(14, 20, "next"), prepare=locked(("soldier", "thug")))
    scene.play(Do("soldier", "break-away"), MISS)
    scene.play(Move("soldier", at(15, 20)))
    assert not act.open_for(scene.state, "soldier").broke_free


def test_a_fighter_uses_the_weapon_that_it_is_told_to():
    """SK-MELEE-attacks"""
    armed = hero(agi=5, weapons=[club(hit=3), club(name="Whip", hit=6)])
    scene = staged(model("me", armed, 19, 20), thug(20, 20), prepare=locked(("me", "thug")))
    scene.play(FightNow("me", "whip"), MISS, MISS)
    assert needs(scene, "to hit")[0] == "6+"


def test_a_slow_model_takes_one_off_its_roll_for_rough_ground():
    """SK-TERRAIN-rough"""
    scene = staged(model("me", hero(move=5), 12, 20), map=ground("rough", 10, 10, 30, 30))
    scene.play(Move("me", at(15, 20)), ("rough going", 6))
    assert (modifiers(scene, "rough going"), needs(scene, "rough going")) == ({"SK-TERRAIN-rough": -1}, ['4+ to go 3"'])
    assert scene["me"].at == at(15, 20)


def test_a_blast_on_the_ground_hits_a_locked_door_under_it():
    """SK-WEAPON-blast, SK-CAST-RULING-27"""
    cast = model("me", hero(weapons=[gun(effects=['Blast 4"'])]), 10, 23), thug(19, 23, kind=monster(hits=2))
    scene = staged(*cast, map=hut(state="locked", **{"def": 3}))
    scene.play(Shoot("me", "gun", "thug"), ("to hit", 4), ("to wound", 1), ("to wound", 4))
    assert scene.state.doorways["hut-door-1"].state == "open"


def test_a_shot_at_a_door_gives_an_infiltrator_away_and_needs_the_door_in_front():
    """SK-RULING-29, SK-SIGHT-arc"""
    spy, door = hero(abilities=["Infiltrator"], weapons=[gun()]), hut(state="locked", **{"def": 3})
    assert "facing away" in offered(staged(model("hero", spy, 15, 23, WEST), map=door))["shoot:gun:hut-door-1"].refusal
    scene = staged(model("hero", spy, 15, 23), map=door)
    scene.play(Do("hero", "shoot:gun:hut-door-1"), ("to wound", 1))
    assert not scene["hero"].disguised


def test_a_second_shot_is_not_fired_at_a_target_that_the_first_has_felled():
    """SK-CAST-RULING-16"""
    scene = staged(model("me", hero(weapons=[gun(effects=["Shots (2)"])]), 10, 20), thug(20, 20))
    scene.play(Shoot("me", "gun", "thug"), ("to hit", 4), ("to wound", 4))
    assert scene["thug"].status == "down"


@pytest.mark.parametrize(
    ("height", "unhurt"),
    [(1, Fraction(1, 2) + Fraction(1, 2) * Fraction(3, 6)), (2, (Fraction(3, 6) + Fraction(2, 6) ** 2) / 2)],
)
def test_the_chance_to_come_through_a_fall_unhurt(height, unhurt):
    """SK-FALL-damage, SK-FALL-soften. Agi 3 lands well half the time; Def 3 is hurt on 4+ by Str 3, and 3+ by Str 4."""
    scene = staged(model("me", hero(), 10, 20))
    assert falls.chance_unhurt(scene.state, scene["me"], height) == unhurt


def test_only_an_item_that_lies_at_hand_can_be_picked_up():
    """SK-ACTION-free"""
    items = {
        id: Item(id, id, "prize", at(x, 20), holder)
        for id, x, holder in [("near", 10, None), ("far", 20, None), ("held", 10, "thug")]
    }
    scene = staged(model("hero", hero(), 10, 20), thug(30, 20), prepare=lambda state: state.items.update(items))
    assert [id for id in offered(scene) if id.startswith("take:")] == ["take:near"]


def test_a_device_whose_inventor_has_fallen_lies_where_they_fell():
    """SK-INVENT-holder"""
    scene = at_work(progress=15)
    scene.state.edit("hero", status="casualty", hits=0)
    end_turn(scene, ("invention", 4), ("range", 2, 2, 2))
    assert (scene.state.items["jammer"].holder, scene.state.items["jammer"].at) == (None, at(10, 20))


def test_three_inventors_work_together_only_if_the_side_can_pay_for_them_all():
    """SK-INVENT-cost, SK-RULING-25. Four models have two activations."""
    team = [
        model(id, hero(id.title(), abilities=["Invent"]), 10, y)
        for id, y in (("hero", 20), ("aide", 22), ("extra", 18))
    ]
    scene = Scene(*team, soldier(30, 5), thug(40, 40), map=LAB)
    assert offered(scene)["invent-together"].label == "Invent with aide"


def test_coming_round_ends_the_bonus_that_a_sonic_stun_gave():
    """SK-OWN-doctor-sonic-stun, SK-STATUS-recover"""
    scene = staged(thug(20, 20, stunned_in=0, recovery_bonus=1))
    end_turn(scene, ("recovery", 5))
    assert (scene["thug"].stunned, scene["thug"].recovery_bonus) == (False, 0)


def test_a_retreat_that_ends_on_the_very_edge_is_a_retreat_off_the_table():
    """SK-MORALE-off-table"""
    scene = staged(model("me", hero(), 3, 20), thug(12, 20, kind=monster(defence=6, morale=0)))
    scene.play(Move("me", at(6, 20)), ("Morale test", 6, 6))
    assert (scene["me"].status, "SK-MORALE-off-table" in scene.rules()) == ("routed", True)


@pytest.mark.parametrize(("degrees", "word"), [(22, "east"), (23, "north-east"), (90, "north"), (340, "east")])
def test_a_random_direction_is_told_by_the_nearest_point_of_the_compass(degrees, word):
    """SK-WEAPON-scatter, SK-RULING-5"""
    run = Run(travel.scatter("SK-WEAPON-scatter", "heroes"), ScriptedDice(("distance", 3), ("direction", degrees)))
    assert run.events[-1].text == f"Direction: {word}."


@pytest.mark.parametrize(("x", "level", "can"), [(8.5, 0, True), (8.49, 0, False), (11, 1, False)])
def test_a_ladder_is_climbed_from_within_an_inch_of_its_foot(x, level, can):
    """SK-MOVE-climb. It stands at x = 10, and a base is an inch across."""
    scene = staged(model("hero", hero(), x, 21.5, level=level), map=GANTRY)
    assert ("climb:ladder-1" in offered(scene)) == can


def test_a_climber_steps_off_clear_of_an_enemy_if_there_is_room():
    """SK-CAST-RULING-22, SK-MELEE-contact"""
    scene = staged(model("hero", hero(), 30, 31), thug(40, 18), map=BUNKER)
    scene.play(Do("hero", "climb:hatch-1"))
    assert scene.state.contacts == ()


def test_a_fall_from_a_gantry_ends_on_the_nearest_floor_below():
    """SK-MOVE-drop. The lower deck is just under the edge, and the ground an inch to the side."""
    decks = [{"points": [[10, 20], [30, 23]], "level": 2}, {"points": [[10, 14], [16, 20]], "level": 1}]
    for x, level in ((15, 1), (17, 0)):
        scene = staged(model("hero", hero(), x, 20.5, level=2), map={"decks": decks})
        assert levels.landing(scene.state, scene["hero"]).level == level


def test_one_who_falls_after_its_first_action_and_lands_well_loses_its_second():
    """SK-FALL-zero"""
    scene = staged(model("hero", hero(), 12, 21.5, level=1), map=GANTRY)
    scene.play(Move("hero", at(15, 20.5)))
    below = levels.landing(scene.state, scene["hero"])
    Run(falls.fall(scene.state, "hero", below, "SK-FALL-edge"), ScriptedDice(("Agi test", 1)))
    assert (scene["hero"].level, scene["hero"].hits, act.open_for(scene.state, "hero").actions) == (0, 1, 0)
