"""Aiming, disarming, parrying and holding, where two rules meet."""

import pytest

from tests.timelord.campaign import (
    DODGE,
    ESCAPE,
    Campaign,
    ace,
    at_area,
    attack,
    dash,
    defence_of,
    evade,
    grapple,
    hero,
    ox,
    parry,
    person,
    refused,
    row,
    steady_fire,
    walk,
)
from timescoop.engine.errors import IllegalMove
from timescoop.timelord.rules.ground import Ground
from timescoop.timelord.rules.turn import sides_left
from timescoop.timelord.schema.scene import Scene

PISTOL = {"weapons": ["Pistol"]}


def disarm(target, use="club"):
    return {"do": "disarm", "target": target, "use": use}


@pytest.mark.parametrize(("aim", "size"), [("torso", 5), ("eye", 7)])
def test_a_shot_at_someone_in_cover_is_at_the_smaller_of_what_shows_and_what_is_aimed_at(aim, size):
    """TL-AIM-size"""
    game = Campaign(ace(**PISTOL), ox()).do("recast", who=["ox"], cover="head and shoulders")
    assert game.turn(ace=attack("ox", "pistol", aim=aim)).test("to hit")[1] == size


def test_the_weapon_that_is_being_used_is_the_one_knocked_away_and_it_can_be_picked_up_only_where_it_fell():
    """TL-DISARM-arm"""
    game = Campaign(ace(weapons=["Club"]), person("Bob", strength=2, weapons=["Knife", "Bow"]), ox(at=2))
    game.turn(("Bob to hit", 0), ace=disarm("bob"), bob=attack("ox", "bow"))
    assert "Bob drops the bow." in game.text
    for plan in ({"use": "knife"}, {"use": "bow", "to": "2"}):
        with refused("TL-DISARM-arm", "not lying there"):
            game.declare(bob={"do": "pick-up", **plan})
    assert "Bob picks up the bow." in game.turn(bob={"do": "pick-up", "use": "bow"}).text


def test_a_built_in_gun_cannot_be_knocked_away_but_can_be_broken_at_its_own_size():
    """TL-DISARM-arm, TL-DISARM-break, TL-RULING-21"""
    game = Campaign(ace(**PISTOL), ox(weapons=[{"like": "Blaster", "built_in": True, "size": 8}]))
    assert "no weapon to lose" in game.turn(ace=disarm("ox", "pistol")).text
    game.turn(ace={"do": "break", "target": "ox", "use": "pistol"})
    assert (game.test("to hit")[1], "Ox's blaster is broken." in game.text) == (8, True)


def test_friends_are_not_in_the_way_of_a_blow_to_disarm():
    """TL-MELEE-friends"""
    game = Campaign(ace(weapons=["Club"]), hero("Ann"), ox(weapons=["Sword"]))
    assert game.turn(ace=disarm("ox")).test("to hit")[1] == 6


def test_one_who_fires_alone_is_a_friend_in_the_way_of_another_with_the_same_gun():
    """TL-MELEE-friends, TL-GROUP-who"""
    game = Campaign(ace(**PISTOL), hero("Ann", control=20, **PISTOL), ox())
    game.turn(ace=attack("ox", "pistol"), ann=attack("ox", "pistol"))
    assert game.tests("to hit") == [(20, 3 + 1)] * 2


def test_a_parry_is_made_with_the_best_means_and_an_armed_man_can_still_block_with_his_fists():
    """TL-DEFENCE-parry, TL-DEFENCE-soft-parry, TL-RULING-9"""
    assert defence_of(ox("Edged Weapons 2", weapons=["Sword"]), parry("ace")) == 3 + 3 + 2
    assert defence_of(ox("Blunt Weapons 2", weapons=["Sword", "Club"]), parry("ace")) == 3 + 3 + 2
    assert defence_of(ox("Fisticuffs 3", weapons=["Sword"]), parry("ace")) == 3 + 3 + 3


def test_a_blow_aimed_at_a_grapplers_head_meets_the_heads_size():
    """TL-GRAPPLE-defence, TL-AIM-size"""
    assert defence_of(ox("Brawling 2"), grapple("ace"), attack("ox", aim="head"), ace(size=20)) == 6 + 3 + 2


def test_a_captor_who_strikes_lets_go():
    """TL-RULING-22"""
    game = Campaign(ace(), ox()).set("ace", holding="ox").turn(ace=attack("ox"))
    assert (game["ace"].holding, "Ace lets go." in game.text) == (None, True)


def test_a_throw_is_at_difficulty_four_until_the_referee_says_and_its_wounds_round_down():
    """TL-GRAPPLE-wrestle, TL-WEAPON-soft"""
    game = Campaign(ace(strength=5), ox()).set("ace", holding="ox").turn(ace={"do": "wrestle"})
    assert (game.test("to throw"), game["ox"].wounds) == ((20, 4), 2)


def test_a_blow_at_someone_too_far_for_a_free_move_is_lost_and_the_striker_stays():
    """TL-ATTACK-close, TL-MOVE-free"""
    game = Campaign(ace(), ox(at=4)).turn(ace=attack("ox"))
    assert (game["ace"].area, game["ox"].wounds) == ("1", 0)


@pytest.mark.parametrize(("start", "to", "striker"), [(4, 3, "3"), (3, 4, "3"), (5, 3, "3")])
def test_a_striker_meets_a_target_who_comes_nearer_and_does_not_chase_one_who_leaves(start, to, striker):
    """TL-RULING-10"""
    game = Campaign(ace(), ox(at=start)).turn(ace=attack("ox"), ox=walk(to))
    assert (game["ace"].area, game["ox"].wounds) == (striker, int(to == 3))


def test_only_those_who_are_awake_and_free_keep_a_fight_going():
    game = Campaign(ace(), ox(), person("Cy", side="bystanders")).set("ace", holding="ox").do("fight")
    assert sides_left(game.state) == {"party"}


@pytest.mark.parametrize("plan", [attack("ox", to="2"), evade("ox"), attack("ox", guard="ox"), ESCAPE])
def test_a_change_of_mind_is_one_action_with_no_move_and_no_guard(plan):
    """TL-OPTION-change, TL-RULING-7"""
    game = Campaign(ace(), ox()).reveal(ace=attack("ox"))
    with refused("TL-OPTION-change"):
        game.do("change", who="ace", plan=plan)


def test_a_change_of_mind_must_be_possible_from_where_the_turn_began():
    """TL-OPTION-change, TL-ATTACK-close"""
    game = Campaign(ace(), ox(at=2)).reveal(ace=attack("ox"))
    with refused("TL-ATTACK-close"):
        game.do("change", who="ace", plan=attack("ox"))


def test_two_who_think_again_are_both_two_worse():
    """TL-OPTION-change"""
    game = Campaign(ace(), hero("Ann", control=20), ox()).reveal(ace=DODGE, ann=DODGE)
    for who in ("ace", "ann"):
        game.do("change", who=who, plan=attack("ox"))
    assert game.finish().tests("to hit") == [(20, 3 + 2)] * 2


def test_a_dodge_that_has_met_a_blow_cannot_be_taken_back():
    """TL-RULING-7"""
    game = Campaign(ace(), hero("Ann"), ox()).reveal(ace=attack("ox"), ann=attack("ox"), ox=DODGE)
    with refused("TL-OPTION-change"):
        game.do("resolve", who="ace").do("change", who="ox", plan=attack("ace"))


def test_a_grenade_at_ones_feet_is_not_an_attack_to_dodge_late():
    """TL-OPTION-late-dodge, TL-RULING-16"""
    game = Campaign(ace(), hero("Ann", at=2, weapons=["Grenade"]), ox())
    game.reveal(ace=attack("ox"), ann={"do": "attack", "use": "grenade", "area": "1"}, ox=attack("ace"))
    with refused("TL-OPTION-late-dodge"):
        game.do("change", who="ox", plan=DODGE)


def test_a_swim_of_any_part_of_the_way_takes_swimming():
    """TL-MOVE-special"""
    game = Campaign(hero("Ann", "Swimming 2", "Running 1"), scene=row("easy", "easy", "water"))
    assert game.turn(ann=dash(3)).test("dashes") == (3 + 2, 1 + 2)


@pytest.mark.parametrize(
    ("plan", "rule"),
    [
        ({"do": "attack", "target": "ox"}, "TL-TURN-one-action"),
        ({"do": "attack", "use": "grenade"}, "TL-GRENADE-throw"),
        ({"do": "reload", "use": "pistol"}, "TL-RELOAD-magazine"),
        (evade("ace"), "TL-DEFENCE-evade"),
    ],
)
def test_a_plan_that_lacks_its_weapon_its_area_or_its_point_is_refused(plan, rule):
    with refused(rule):
        Campaign(ace(weapons=["Pistol", "Grenade"]), ox()).declare(ace=plan)


def test_the_fallen_declare_nothing():
    """TL-WOUND-falls"""
    with refused("TL-WOUND-falls"):
        Campaign(ace(), ox()).set("ox", state="unconscious").declare(ox=DODGE)


@pytest.mark.parametrize(
    ("plan", "rule"), [(attack("ox"), "TL-OPTION-act"), (walk(2), "TL-OPTION-move-act"), (DODGE, "TL-OPTION-dodge")]
)
def test_each_declaration_is_read_out_under_its_option(plan, rule):
    game = Campaign(ace(), ox()).reveal(ace=plan)
    assert next(each.rule for each in game.log if each.text.startswith("Ace will")) == rule


def test_a_line_of_throw_is_straight_across_staggered_squares():
    """TL-AREA-shape, TL-GRENADE-scatter. Each row sits half a square along from the last."""
    areas = [{"id": f"{column},{down}", "cells": [[column, down]]} for column in range(5) for down in range(5)]
    ground = Ground(Scene.model_validate({"name": "Yard", "areas": areas}))
    assert (ground.line("0,2", "3,2"), ground.beyond("0,2", "3,2")) == (["0,2", "1,2", "2,2", "3,2"], "4,2")
    assert (ground.line("1,0", "2,3"), ground.beyond("1,0", "2,3")) == (["1,0", "1,1", "2,2", "2,3"], "3,4")
    assert ground.beyond("2,1", "4,1") == "4,1"


def test_a_spray_is_one_of_the_attacks_that_allow_a_late_dodge():
    """TL-OPTION-late-dodge, TL-WEAPON-smg-spray"""
    game = Campaign(ace(), hero("Ann", at=2, weapons=["Submachine-gun"]), ox())
    game.reveal(ace=attack("ox"), ann=at_area(1, "submachine-gun/spray"), ox=attack("ace"))
    assert game.do("change", who="ox", plan=DODGE).rules == {"TL-OPTION-late-dodge"}


def test_a_dodge_that_has_met_a_blow_stands_though_someone_else_is_struck_later():
    """TL-RULING-7"""
    game = Campaign(ace(), hero("Ann", control=20), ox(), ox(name="Bull"))
    game.reveal(ace=attack("ox"), ann=attack("bull"), ox=DODGE, bull=attack("ace"))
    with refused("TL-OPTION-change"):
        game.do("resolve", who="ace").do("resolve", who="ann").do("change", who="ox", plan=attack("ace"))


def test_one_who_has_moved_and_been_wounded_may_still_think_again():
    """TL-RULING-7"""
    game = Campaign(ace(), ox(at=2, **PISTOL)).reveal(ace=attack("ox", to="1"), ox=attack("ace", "pistol", to="1"))
    assert game.do("resolve", who="ace").do("change", who="ox", plan=attack("ace", "pistol"))["ox"].area == "2"


def test_the_log_says_who_directs_the_fire_and_who_holds_or_has_broken_free():
    """TL-GROUP-who, TL-GRAPPLE-hold, TL-GRAPPLE-escape"""
    game = Campaign(ace(**PISTOL), hero("Ann", **PISTOL), ox(at=2))
    volley = attack("ox", "pistol", together=True)
    assert "Ace directs the fire of Ann." in game.turn(ace=volley, ann=volley).text
    assert "directs" not in game.turn(ace=attack("ox", "pistol")).text
    game = Campaign(ace(), ox()).set("ox", state="unconscious")
    assert "Ace has hold of Ox." in game.turn(ace=grapple("ox")).text
    assert "Ox is no longer held." in game.turn(ox=ESCAPE).text


def test_a_shell_is_aimed_with_marksmanship_and_a_blast_is_the_harm_that_an_immunity_may_name():
    """TL-WEAPON-bazooka, TL-RULING-16, TL-SPECIAL-immunity"""
    game = Campaign(hero("Ann", "Marksmanship 3", weapons=["Bazooka"]), ox("Special Immunity 2 (blast)", at=3))
    game.turn(ann=at_area(3, "bazooka/blast"))
    assert (game.test("to land it"), game.test("to overcome")) == ((3 + 3, 2 + 2), (6, 30 + 2))
    assert "The shell explodes in Area 3." in game.text


def test_a_blow_that_lands_as_a_late_grenade_goes_off_still_counts():
    """TL-GRENADE-delay, TL-TURN-simultaneous. At a gap of 1, a result of 1 is a miss."""
    game = Campaign(hero("Ann", weapons=["Grenade"]), ace(at=9), ox(at=9)).turn(("to land it", 1), ann=at_area(3))
    assert "a miss" in game.text
    game.turn(ace=attack("ox"))
    assert ("The grenade explodes in Area 3." in game.text, game["ox"].wounds) == (True, 1)


def test_grenades_that_were_thrown_stay_spent_after_the_fight_and_a_dropped_gun_stays_dropped():
    game = Campaign(ace(weapons=["Grenade", "Club"]), person("Bob", strength=2, **PISTOL))
    game.turn(ace=disarm("bob")).turn(ace=at_area(4)).turn(ace=at_area(4)).do("end-fight").do("fight")
    with refused("TL-GRENADE-throw", "used up"):
        game.declare(ace=at_area(4))
    with refused("TL-WEAPON-pistol", "dropped"):
        game.declare(bob=attack("ace", "pistol"))


@pytest.mark.parametrize(("weapon", "rule"), [("Shotgun", "TL-RELOAD-breech"), ("Flintlock", "TL-RELOAD-muzzle")])
def test_loading_cites_the_kind_of_gun(weapon, rule):
    game = Campaign(ace(weapons=[weapon]), ox()).turn(ace=attack("ox", weapon))
    assert rule in game.turn(ace={"do": "reload", "use": weapon}).rules


def test_each_of_two_spare_magazines_goes_in_with_one_action():
    """TL-RELOAD-magazine"""
    assert steady_fire({"like": "Pistol", "shots": 1, "spares": 2}, 8) == "FlFlFllF"


@pytest.mark.parametrize(
    ("plan", "rule"),
    [
        (dash(1), "TL-MOVE-dash"),
        (attack("ox", "grenade"), "TL-GRENADE-throw"),
        (attack("ox", area="1"), "TL-ATTACK-hit"),
    ],
)
def test_a_dash_needs_somewhere_to_go_a_grenade_an_area_and_a_blow_a_person(plan, rule):
    with refused(rule):
        Campaign(ace(weapons=["Grenade"]), ox()).declare(ace=plan)


def test_the_surprised_declare_nothing():
    """TL-RULING-8"""
    with refused("TL-RULING-8"):
        Campaign(ace(), ox()).do("fight", surprised=["ox"]).declare(ox=DODGE)


def test_one_who_is_felled_by_a_quicker_blow_is_told_to_have_lost_the_action():
    """TL-SPECIAL-fast-reactions, TL-RULING-10"""
    game = Campaign(ace("Fast Reactions 1", weapons=["Sword"]), person("Bob"))
    lines = game.turn(ace=attack("bob", "sword"), bob=attack("ace")).text.splitlines()
    assert [line for line in lines if "loses the action" in line] == ["Bob was too slow, and loses the action."]


@pytest.mark.parametrize(
    ("plan", "why"),
    [(attack("ox", "grenade"), "is for an area"), ({"do": "attack", "use": "grenade"}, "no area")],
)
def test_a_grenade_is_thrown_at_an_area_and_not_at_a_person(plan, why):
    game = Campaign(ace(weapons=["Grenade"]), ox(at=2))
    with pytest.raises(IllegalMove, match=why):
        game.declare(ace=plan)
