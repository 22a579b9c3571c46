"""The action turn: declaring, changing one's mind, Fast Reactions, and the referee stepping in."""

import pytest

from tests.timelord.campaign import (
    DODGE,
    PLAYER,
    REST,
    Campaign,
    ace,
    attack,
    dash,
    hero,
    ox,
    person,
    refused,
    walk,
)

DOOR = {"ability": "Electronics", "why": "the door", "difficulty": 6}


def swordsman(name, *specials, **more):
    """One blow from any of these fells any other, with no dice."""
    return person(name, *specials, control=5, weapons=["Sword"], **more)


def duel(ann=(), bob=()):
    game = Campaign(swordsman("Ann", *ann), swordsman("Bob", *bob))
    return game.reveal(ann=attack("bob", "sword"), bob=attack("ann", "sword"))


def test_blows_land_together_so_two_can_fell_each_other():
    """TL-TURN-simultaneous, TL-WOUND-falls"""
    game = duel().do("resolve", who="bob")
    assert (game["ann"].wounds, game["ann"].out) == (0, False)
    game.do("resolve", who="ann")
    assert [(game[id].wounds, game[id].out) for id in ("ann", "bob")] == [(4, True), (4, True)]


def test_a_declaration_is_secret_until_the_last_player_has_made_theirs():
    """TL-TURN-simultaneous"""
    game = Campaign(hero("Ann", player=True), ox()).do("fight").do("declare", who="ox", plan=attack("ann")).do("go")
    assert game.match.view(PLAYER).fight.plans == {}
    game.do("declare", who="ann", plan=DODGE, seat=PLAYER)
    assert game.match.view(PLAYER).fight.plans["ox"].target == "ann"


def test_a_turn_has_room_for_one_action():
    """TL-TURN-one-action"""
    with refused("TL-TURN-one-action"):
        Campaign(ace(), ox()).declare(ace=attack("ox", ability="Science"))
    game = duel().do("resolve", who="ann")
    with refused("TL-TURN-one-action"):
        game.do("resolve", who="ann")


@pytest.mark.parametrize(("plan", "rule"), [(REST, "TL-OPTION-rest"), (DODGE, "TL-OPTION-dodge")])
@pytest.mark.parametrize("more", [{"to": "2"}, {"guard": "ox"}, {"target": "ox", "use": "fists"}])
def test_resting_and_dodging_leave_no_move_guard_or_attack(plan, rule, more):
    with refused(rule):
        Campaign(ace(), ox()).declare(ace=plan | more)


def test_any_ability_can_be_the_action_while_one_opponent_is_evaded():
    """TL-OPTION-act"""
    game = Campaign(ace(), ox("Electronics 2"))
    game.turn(("the door", 2), ace=attack("ox"), ox={"do": "use", **DOOR, "guard": "ace"})
    assert (game.test("the door"), game.test("to hit")[1]) == ((5, 6), 3 + 3)


def test_a_change_of_mind_is_two_harder_and_gives_up_the_move_and_the_guard():
    """TL-OPTION-change, TL-RULING-7"""
    game = Campaign(ace(weapons=["Pistol"]), ox("Electronics 2"))
    game.reveal(ace=attack("ox", "pistol"), ox=walk(3) | {"guard": "ace"})
    game.do("change", who="ox", plan={"do": "use", **DOOR}).finish(("the door", 4))
    assert (game["ox"].area, game.test("the door"), game.test("to hit")[1]) == ("1", (5, 8), 3)


def test_a_mind_can_be_changed_once_and_only_before_ones_own_roll():
    """TL-RULING-7"""
    game = duel().do("resolve", who="ann").do("change", who="bob", plan=attack("ann"))
    for who, target in (("ann", "bob"), ("bob", "ann")):
        with refused("TL-OPTION-change", "too late"):
            game.do("change", who=who, plan=attack(target, "sword"))


def test_one_who_thinks_better_of_leaving_cover_is_still_in_it():
    """TL-RULING-7"""
    game = Campaign(ace(weapons=["Pistol"]), ox(at=2)).do("recast", who=["ox"], cover="arm")
    game.reveal(ace=attack("ox", "pistol"), ox=walk(3))
    game.do("change", who="ox", plan={"do": "use", "ability": "Control", "difficulty": 0})
    assert game.finish().test("to hit")[1] == 6 + 1


def outnumbered(**plans):
    game = Campaign(ox(), hero("Ann", control=20), hero("Bob", control=20))
    return game.reveal(**{"ox": attack("ann"), "ann": attack("ox"), "bob": attack("ox"), **plans})


def test_an_attacker_who_faces_two_attacks_may_dodge_both_instead():
    """TL-OPTION-late-dodge, TL-RULING-7"""
    game = outnumbered().do("change", who="ox", plan=DODGE).finish()
    assert game.tests("to hit") == [(20, 6), (20, 6)]


def test_the_late_dodge_needs_two_attacks_still_to_come_and_an_attack_to_give_up():
    """TL-OPTION-late-dodge, TL-RULING-7"""
    lost = outnumbered().set("bob", state="unconscious").do("resolve", who="bob")
    for game in (outnumbered(bob=REST), outnumbered(ox=REST), outnumbered().do("resolve", who="ann"), lost):
        with refused("TL-OPTION-late-dodge"):
            game.do("change", who="ox", plan=DODGE)


def test_a_snapshot_is_two_harder_and_catches_a_runner_at_the_nearest_point():
    """TL-SHOT-snap"""
    game = Campaign(ace(weapons=["Pistol"]), ox(at=4, move=9)).reveal(ox=dash(8)).do("resolve", who="ox")
    game.do("change", who="ace", plan=attack("ox", "pistol")).finish()
    assert (game["ox"].area, game.test("to hit")[1], game["ox"].wounds) == ("8", 3 + 3 + 2, 5)


@pytest.mark.parametrize(
    ("anns", "bobs", "fallen"), [(1, 0, ["bob"]), (1, 2, ["ann"]), (2, 2, ["ann", "bob"]), (0, 0, ["ann", "bob"])]
)
def test_the_faster_blow_takes_effect_before_the_reply_and_adds_nothing_to_attack(anns, bobs, fallen):
    """TL-SPECIAL-fast-reactions, TL-RULING-10"""
    game = duel(*([f"Fast Reactions {value}"] if value else [] for value in (anns, bobs))).finish()
    assert [id for id in ("ann", "bob") if game[id].out] == fallen
    assert game.tests("to hit") == [(5, 3)] * len(fallen)


def test_the_slower_cannot_roll_first():
    """TL-SPECIAL-fast-reactions"""
    with refused("TL-SPECIAL-fast-reactions"):
        duel(["Fast Reactions 1"]).do("resolve", who="bob")


def test_second_thoughts_come_too_late_for_fast_reactions():
    game = duel(["Fast Reactions 1"]).do("change", who="ann", plan=attack("bob", "sword"))
    game.do("resolve", who="bob").do("resolve", ("to hit", 1), who="ann")
    assert (game["ann"].out, game["bob"].out) == (True, True)


@pytest.mark.parametrize("flight", [walk(2), dash(3)])
def test_a_blow_at_someone_who_has_left_is_lost_however_fast(flight):
    """TL-RULING-10, TL-ATTACK-close"""
    game = Campaign(ace("Fast Reactions 3"), ox()).turn(ace=attack("ox"), ox=flight)
    assert game["ox"].wounds == 0
    assert "Ace loses the action. Ox is out of Ace's reach." in game.text


REMOVALS = [("discard", {"what": "character", "ids": ["bob"]}), ("recast", {"who": ["bob"], "here": False})]


@pytest.mark.parametrize(("kind", "fields"), REMOVALS)
def test_a_blow_that_was_rolled_still_lands_when_the_referee_removes_its_striker(kind, fields):
    game = duel().do("resolve", who="bob").do(kind, **fields)
    game.show()
    assert (game.finish()["ann"].wounds, game.tests("to hit")) == (4, [])


@pytest.mark.parametrize(("kind", "fields"), REMOVALS)
def test_the_turn_goes_on_when_the_referee_removes_the_one_that_everybody_waits_for(kind, fields):
    game = duel(bob=["Fast Reactions 1"]).do(kind, **fields).do("resolve", who="ann")
    assert (game.state.fight.turn, game["ann"].wounds) == (2, 0)


def test_a_weapon_taken_off_the_sheet_in_mid_turn_loses_its_attack():
    game = duel().do("edit", who="bob", sheet={"name": "Bob"}).finish()
    assert (game["ann"].wounds, game["bob"].wounds) == (0, 4)


def test_ending_a_fight_in_mid_turn_keeps_what_was_rolled():
    game = duel().do("resolve", who="ann").do("end-fight")
    assert (game["ann"].wounds, game["bob"].wounds, game["bob"].out) == (0, 4, True)
