"""Areas, ranges, and moving in an action turn."""

import pytest

from tests.timelord.campaign import Campaign, ace, attack, dash, hero, ox, refused, row, walk

GRID = {"areas": [{"id": f"{column}{row}", "cells": [[column, row]]} for column in range(4) for row in range(3)]}


def ways(game, field, who="ann"):
    return {each.area: getattr(each, field) for each in game.ask("reach", who=who).ways}


def test_range_counts_the_steps_between_areas_whatever_their_ground():
    """TL-AREA-range"""
    game = Campaign(hero("Ann", at=2), scene=row("easy", "easy", "extreme", "easy"))
    assert ways(game, "range") == {"1": 1, "2": 0, "3": 1, "4": 2}


def test_staggered_squares_have_six_neighbours():
    """TL-AREA-shape, TL-RULING-5"""
    ranges = ways(Campaign(hero("Ann", at="11"), scene=GRID), "range")
    assert {area for area, far in ranges.items() if far == 1} == {"01", "21", "10", "20", "12", "22"}


def test_a_long_area_is_one_step_and_a_wall_parts_two_that_touch():
    """TL-AREA-shape"""
    shapes = {"porch": [[0, 0]], "hall": [[1, 0], [2, 0], [3, 0]], "study": [[4, 0]], "vault": [[5, 0]]}
    scene = {"areas": [{"id": id, "cells": cells} for id, cells in shapes.items()], "walls": [["study", "vault"]]}
    game = Campaign(hero("Ann", at="porch"), scene=scene)
    assert ways(game, "range") == {"porch": 0, "hall": 1, "study": 2, "vault": None}


def test_a_move_costs_each_area_entered_and_a_creature_may_have_its_own_costs():
    """TL-MOVE-terrain, TL-RULING-5"""
    scene = row("extreme", "easy", "obstructed", "extreme", "stairs")
    game = Campaign(hero("Ann"), hero("Dalek", terrain={"stairs": 3}), scene=scene)
    assert ways(game, "cost") == {"1": 0, "2": 1, "3": 3, "4": 6, "5": 7}
    assert ways(game, "cost", "dalek")["5"] == 9


def test_a_move_that_costs_less_than_move_leaves_an_action_and_a_guard():
    """TL-MOVE-free, TL-OPTION-move-act"""
    game = Campaign(ace(control=5), ox(at=3, control=20, weapons=["Pistol"]))
    game.declare(ox=attack("ace", "pistol/club"), ace=attack("ox", to="3", guard="ox"))
    game.finish(("overcome Ace", 0))
    assert (game["ace"].area, game["ox"].wounds, game.test("Ox to hit")[1]) == ("3", 1, 3 + 5)
    with refused("TL-OPTION-move-act"):
        game.declare(ace=walk(6))


@pytest.mark.parametrize(("result", "ends"), [(1, "4"), (0, "3")])
def test_a_move_that_costs_move_is_a_dash_and_a_stumble_goes_as_far_as_needs_no_roll(result, ends):
    """TL-MOVE-dash, TL-MOVE-stumble"""
    game = Campaign(hero("Ann")).turn(("dashes", result), ann=dash(4))
    assert (game.test("dashes"), game["ann"].area) == ((3, 3), ends)


def test_a_failed_dash_may_go_nowhere():
    """TL-RULING-5"""
    game = Campaign(hero("Ann"), scene=row("easy", "extreme")).turn(("dashes", 0), ann=dash(2))
    assert game["ann"].area == "1"


@pytest.mark.parametrize("more", [{"guard": "ox"}, {"use": "fists", "target": "ox"}])
def test_a_dash_leaves_no_attack_and_no_guard(more):
    """TL-OPTION-dash, TL-MOVE-dash"""
    with refused("TL-OPTION-dash"):
        Campaign(hero("Ann"), ox()).declare(ann=dash(4) | more)


def test_running_adds_to_a_dash_and_to_how_far_a_stumble_goes():
    """TL-MOVE-special, TL-RULING-6"""
    game = Campaign(hero("Ann", "Running 1")).turn(("dashes", 2), ann=dash(7))
    assert (game.test("dashes"), game["ann"].area) == ((4, 6), "4")


def test_swimming_adds_in_water_and_running_does_not():
    """TL-MOVE-special"""
    game = Campaign(hero("Ann", "Running 3", "Swimming 1"), scene=row("easy", "water", "water"))
    assert game.turn(("dashes", 1), ann=dash(3)).test("dashes") == (4, 4)


def test_running_stretches_a_free_move_unless_the_house_makes_it_spend_the_action():
    """TL-RULING-6, TL-MOVE-special"""
    cast = ace("Running 1"), ox(at=4)
    assert Campaign(*cast).turn(ace=attack("ox", to="4"))["ox"].wounds == 1
    game = Campaign(*cast, running_takes_the_action=True)
    with refused("TL-OPTION-move-act"):
        game.declare(ace=attack("ox", to="4"))
    assert game.turn(ace=dash(4))["ace"].area == "4"


@pytest.mark.parametrize(
    ("mount", "special", "move"),
    [("horse", "Riding 2", 6), ("horse", "Running 2", 4), ("car", "Driving 2", 7), ("boat", "Sailing 1", 5)],
)
def test_a_mounts_move_replaces_the_riders_and_its_own_skill_adds(mount, special, move):
    """TL-MOVE-vehicle, TL-ABILITY-norms, TL-RULING-6"""
    game = Campaign(hero("Ann", special, move=1)).do("recast", who=["ann"], mount=mount)
    assert game.turn(("dashes", 5), ann=dash(9)).test("dashes") == (move, 8)


@pytest.mark.parametrize(
    ("armour", "move"),
    [
        ({"like": "Plate", "covers": "full"}, 2),
        ({"like": "Plastic-fibre", "covers": "full"}, 3),
        ({"name": "Hide", "value": 9, "covers": "full", "light": True}, 3),
        ("Plate", 3),
    ],
)
def test_only_a_heavy_full_suit_slows_its_wearer(armour, move):
    """TL-ARMOUR-slows"""
    game = Campaign(hero("Ann", armour=[armour]))
    assert game.turn(("dashes", 5), ann=dash(5)).test("dashes") == (move, 4)


def test_two_who_close_on_each_other_meet_instead_of_swapping_places():
    game = Campaign(ace(strength=30), ox(at=3, control=20))
    assert game.declare(ace=attack("ox"), ox=attack("ace")).finish().tests("to hit") == [(20, 3), (20, 3)]


@pytest.mark.parametrize("stage", ["declare", "reveal"])
def test_a_dash_to_an_area_that_the_referee_has_rubbed_out_goes_nowhere(stage):
    game = Campaign(hero("Ann"), scene=row(*["easy"] * 4))
    getattr(game, stage)(ann=dash(4))
    game.sketch(row("easy", "easy")).show()
    assert game.finish()["ann"].area == "1"
