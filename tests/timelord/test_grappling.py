"""Taking hold, keeping it, breaking free and throwing."""

import pytest

from tests.timelord.campaign import (
    DODGE,
    ESCAPE,
    HOLD,
    REST,
    Campaign,
    ace,
    attack,
    defence_of,
    grapple,
    hero,
    ox,
    parry,
    person,
    refused,
    walk,
)

ANN = hero("Ann", "Brawling 1", strength=2, control=2)


def held(*others, captive=None, **house):
    """Ann, whose grip is 2 + 2 + 1, has hold of Bob."""
    return Campaign(ANN, captive or person("Bob"), *others, **house).set("ann", holding="bob")


@pytest.mark.parametrize(
    ("throws", "holding"),
    [([("grab", 1)], None), ([("grab", 2), ("hold", 1)], None), ([("grab", 2), ("hold", 2)], "bob")],
)
def test_a_grab_at_size_five_and_then_a_test_of_strength_make_a_hold_with_no_wounds(throws, holding):
    """TL-GRAPPLE-hit, TL-GRAPPLE-hold, TL-SPECIAL-brawling"""
    game = Campaign(hero("Ann", "Brawling 1"), person("Bob", strength=4)).turn(*throws, ann=grapple("bob"))
    assert (game.test("grab"), game["ann"].holding, game["bob"].wounds) == ((4, 5), holding, 0)


@pytest.mark.parametrize(("aim", "reply", "defence"), [("arm", REST, 6), (None, DODGE, 8), (None, parry("ace"), 10)])
def test_a_grab_may_be_at_a_smaller_part_and_any_defence_meets_it(aim, reply, defence):
    """TL-GRAPPLE-hit, TL-RULING-22"""
    game = Campaign(ace("Martial Arts 2"), ox("Edged Weapons 2", weapons=["Sword"]))
    assert game.turn(ace=grapple("ox", aim=aim), ox=reply).test("grab") == (22, defence)
    with refused("TL-GRAPPLE-hit"):
        game.declare(ace=grapple("ox", aim="torso"))


def test_a_grappler_adds_control_and_skill_against_the_one_grappled_alone():
    """TL-GRAPPLE-defence, TL-RULING-22"""
    assert defence_of(ox("Brawling 2"), grapple("ace"), attacker=ace(size=20)) == 3 + 3 + 2
    game = Campaign(ace(), ox("Brawling 2"), hero("Bob", size=20))
    assert game.turn(ace=attack("ox"), ox=grapple("bob")).test("to hit")[1] == 3


@pytest.mark.parametrize(("result", "holding"), [(2, "bob"), (3, None)])
def test_an_escape_sets_strength_against_the_captors_strength_control_and_skill(result, holding):
    """TL-GRAPPLE-escape"""
    game = held().turn(("break free", result), bob=ESCAPE)
    assert (game.test("to break free"), game["ann"].holding) == ((3, 5), holding)


def test_the_house_may_leave_the_captors_strength_out_of_an_escape():
    """TL-RULING-22"""
    assert held(escape_ignores_strength=True).turn(("break free", 0), bob=ESCAPE).test("to break free") == (3, 3)


@pytest.mark.parametrize("plan", [attack("ann"), DODGE, walk(2), ESCAPE | {"to": "2"}, ESCAPE | {"guard": "ann"}])
def test_a_captive_can_only_struggle_and_acts_freely_the_turn_after_escaping(plan):
    """TL-GRAPPLE-escape, TL-RULING-22"""
    game = held()
    with refused("TL-GRAPPLE-escape"):
        game.declare(bob=plan)
    assert game.turn(("break free", 3), bob=ESCAPE).turn(bob=walk(2))["bob"].area == "2"


@pytest.mark.parametrize(("specials", "effort"), [(["Brawling 1"], 6), ([], 3)])
def test_only_a_captive_with_a_grappling_ability_may_use_control_instead(specials, effort):
    """TL-GRAPPLE-skilled-escape"""
    game = held(captive=person("Bob", *specials, control=5))
    throws = [] if specials else [("break free", 0)]
    assert game.turn(*throws, bob=ESCAPE).test("to break free") == (effort, 5)


def test_several_captors_hold_with_the_best_grip_and_one_more_for_each_other():
    """TL-GRAPPLE-many"""
    game = held(hero("Cy"), hero("Di", strength=1), captive=person("Bob", strength=6))
    game.set("cy", holding="bob").set("di", holding="bob").turn(("break free", 3), bob=ESCAPE)
    assert game.test("to break free") == (6, 3 + 3 + 2)
    assert [game[id].holding for id in ("ann", "cy", "di")] == [None] * 3


@pytest.mark.parametrize(("results", "holds"), [((4, 0), ("bob", None)), ((4, 4), (None, None))])
def test_two_may_hold_each_other_and_the_first_to_escape_keeps_their_own_hold(results, holds):
    """TL-GRAPPLE-mutual, TL-GRAPPLE-defence, TL-RULING-22"""
    game = Campaign(hero("Ann"), person("Bob"))
    game.turn(
        ("grab Bob", 4), ("hold Bob", 1), ("grab Ann", 4), ("hold Ann", 1), ann=grapple("bob"), bob=grapple("ann")
    )
    assert (game.tests("to grab"), game["ann"].holding, game["bob"].holding) == ([(3, 6), (3, 6)], "bob", "ann")
    game.turn(("Ann to break", results[0]), ("Bob to break", results[1]), ann=ESCAPE, bob=ESCAPE)
    assert (game["ann"].holding, game["bob"].holding) == holds


def test_holding_on_takes_the_captors_action_and_move():
    """TL-RULING-22, TL-GRAPPLE-wrestle"""
    assert held().turn(ann=HOLD)["ann"].holding == "bob"
    assert held().turn(ann=walk(2))["ann"].holding is None
    with refused("TL-GRAPPLE-wrestle"):
        held().declare(ann=HOLD | {"to": "2"})


def test_a_holder_may_try_a_throw_at_the_referees_difficulty():
    """TL-GRAPPLE-wrestle"""
    game = held().reveal(ann={"do": "wrestle"}).do("rate", who="ann", difficulty=5)
    game.finish(("to throw", 3), ("overcome", 0))
    assert (game.test("to throw"), game["bob"].wounds, game["ann"].holding) == ((3, 5), 1, None)


def test_a_captor_who_is_overcome_lets_go_and_one_felled_while_grabbing_takes_no_hold():
    """TL-RULING-22"""
    assert held().do("hurt", who=["ann"], wounds=3)["ann"].holding is None
    game = Campaign(ace(), person("Bob", strength=1), person("Cy", control=9, weapons=["Sword"]))
    game.turn(ace=grapple("bob"), cy=attack("ace", "sword"))
    assert "held, with no roll" in game.text
    assert (game["ace"].out, game["ace"].holding) == (True, None)


def test_someone_held_while_unconscious_wakes_up_held():
    game = Campaign(ace(), ox()).set("ox", state="unconscious").turn(ace=grapple("ox"))
    assert (game["ox"].out, game["ace"].holding) == (False, "ox")


def test_a_hold_taken_with_fast_reactions_stops_the_victims_attack():
    game = Campaign(ace("Fast Reactions 1", strength=4), person("Bob", control=9))
    game.turn(ace=grapple("bob"), bob=attack("ace"))
    assert (game["ace"].holding, game["ace"].wounds) == ("bob", 0)


def test_someone_grabbed_where_they_moved_to_cannot_slip_away_by_a_change_of_mind():
    game = Campaign(ace(strength=4), person("Bob", at=2, weapons=["Pistol"]))
    game.reveal(ace=grapple("bob", to="1"), bob=attack("ace", "pistol", to="1")).do("resolve", who="ace")
    with refused("TL-OPTION-change"):
        game.do("change", who="bob", plan=attack("ace", "pistol"))


@pytest.mark.parametrize(
    ("kind", "fields"), [("place", {"who": "bob", "area": "2"}), ("hurt", {"who": ["bob"], "wounds": 9})]
)
def test_a_hold_ends_when_the_captive_is_moved_away_or_dies(kind, fields):
    assert held().do(kind, **fields)["ann"].holding is None
