"""Straight lines across the map, where newcomers are put, and what a redrawn scene shows."""

import pytest

from tests.timelord.campaign import Campaign, hero, person, row
from timescoop.engine.errors import BadInput
from timescoop.timelord.rules.ground import Ground
from timescoop.timelord.rules.sight import open_scene
from timescoop.timelord.schema.scene import Scene

GRID = Scene(name="Yard", areas=[{"id": f"{x}-{y}", "cells": [[x, y]]} for x in range(6) for y in range(5)])


def hiding(scene, *ids):
    return scene | {"areas": [area | {"hidden": area["id"] in ids} for area in scene["areas"]]}


@pytest.mark.parametrize("line", ["0-0 1-0 1-1 2-1", "2-1 1-1 1-0 0-0", "1-0 1-1 1-2 1-3"])
def test_a_throw_passes_over_the_areas_nearest_to_a_ruled_line(line):
    """TL-GRENADE-scatter, TL-AREA-shape. Odd rows lie half a square to the right."""
    areas = line.split()
    found = Ground(GRID).line(areas[0], areas[-1])
    assert (len(found), found[1], found[-2]) == (len(areas), areas[1], areas[-2])


def test_with_no_map_the_party_has_three_areas_behind_it_and_seven_ahead():
    """TL-AREA-range"""
    game = Campaign().do("add", like="Leela", side="party")
    assert sorted(Ground(Scene(name="Open")).ranges(game["leela"].area).values()) == sorted([*range(4), *range(1, 8)])


def test_a_foe_is_put_at_range_two_on_the_partys_side_of_a_wall():
    """TL-AREA-range"""
    game = Campaign(hero("Ann"), scene=row(*["easy"] * 5, walls=[["4", "5"]])).do("add", like="guard")
    assert game["guard"].area == "3"


@pytest.mark.parametrize("scene", [row("easy", "impassable", "easy"), hiding(row("easy", "easy", "easy"), "2")])
def test_a_sixth_spills_over_into_neither_rock_nor_a_secret_room(scene):
    """TL-RULING-20"""
    game = Campaign(scene=scene).do("add", like="six guards", area="1")
    assert [each.area for each in game.state.here()] == [*"11111", "3"]


def test_a_newcomer_needs_a_name_or_a_sheet():
    with pytest.raises(BadInput, match="Nobody is named"):
        Campaign().do("add")


def test_a_player_whose_area_is_rubbed_out_goes_to_the_entrance_and_sees_it():
    game = Campaign(hero("Ann", player=True, at=3), scene=row("easy", "easy", "easy"))
    game.sketch(hiding(row("easy", "easy", entrance="2"), "2"))
    assert game["ann"].area == "2"
    assert [area.id for area in open_scene(game.state.scenes[game.state.scene]).areas] == ["1", "2"]


@pytest.mark.parametrize(("secret", "shown"), [("1", "2"), ("2", None)])
def test_the_players_map_marks_the_entrance_unless_it_is_secret(secret, shown):
    assert open_scene(Scene(name="Cave", **hiding(row("easy", "easy", entrance="2"), secret))).entrance == shown


def test_one_whom_the_referee_shifts_in_mid_turn_has_walked_nowhere():
    """TL-TURN-simultaneous"""
    game = Campaign(hero("Ann"), person("Bob", at=5)).reveal(bob={"do": "use", "ability": "Computing", "to": "4"})
    assert game.do("place", who="bob", area="7").state.fight.paths["bob"] == ("7",)
