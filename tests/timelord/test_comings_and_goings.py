"""Characters, scenes and notes that come and go, and what the players are told of it."""

import pytest

from tests.timelord.campaign import PLAYER, Campaign, ace, attack, hero, ox, person, refused, row, walk
from tests.timelord.test_lie_of_the_land import hiding
from timescoop.campaign import state
from timescoop.engine.errors import BadInput
from timescoop.timelord.rules import staging
from timescoop.timelord.rules.ground import Ground
from timescoop.timelord.rules.sight import open_scene
from timescoop.timelord.schema.scene import Scene

TWO_SECRET_ROOMS = hiding(row("easy", "easy", "easy"), "2", "3")


def told(game):
    """The lines of the latest move that everyone reads."""
    return [each.text for each in game.log if each.seen_by is None]


@pytest.mark.parametrize(
    ("move", "line"),
    [
        ({"like": "guard", "area": "2"}, "Guard appears in Area 2."),
        ({"like": "two guards", "area": "2"}, "Guard 1 and Guard 2 appear in Area 2."),
        ({"like": "guard", "here": False}, "Guard joins the campaign."),
    ],
)
def test_newcomers_are_announced(move, line):
    assert Campaign().do("add", **move).log[0].text == line


def test_a_sheet_that_is_given_is_not_said_to_be_made_up():
    assert Campaign().do("add", **person("Bob")).text == "Bob appears in Area 1."


def test_the_party_comes_in_at_the_first_area_that_can_be_stood_in():
    game = Campaign(scene=row("impassable", "easy", "easy")).do("add", like="Leela", side="party")
    assert (Ground(game.state.scenes[game.state.scene]).entrance, game["leela"].area) == ("2", "2")


def test_a_foe_is_put_on_firm_ground_rather_than_at_range_two_in_the_water():
    game = Campaign(hero("Ann"), scene=row("easy", "extreme", "water", "easy")).do("add", like="guard")
    assert game["guard"].area == "4"


def test_with_no_map_a_foe_is_put_ahead_of_the_party_and_not_behind_it():
    assert Campaign(hero("Ann", at=4)).do("add", like="guard")["guard"].area == "6"


def test_with_no_area_in_view_a_foe_is_put_at_the_entrance():
    assert Campaign(scene=hiding(row("easy"), "1")).do("add", like="guard")["guard"].area == "1"


def test_a_character_given_to_a_player_joins_the_party_and_stays_in_it_when_handed_back():
    game = Campaign(hero("Ann", player=True), person("Bob"))
    for player, line in ((PLAYER, "Bob is played by Pat."), ("", "Bob is played by the referee.")):
        assert (game.do("recast", who=["bob"], player=player).text, game["bob"].side) == (line, "party")


def test_a_foe_left_to_the_referee_is_still_a_foe():
    assert Campaign(ox()).do("recast", who=["ox"], player="")["ox"].side == "foes"


def test_a_players_character_leaves_the_scene_and_comes_back_beside_the_party():
    game = Campaign(hero("Ann", player=True), hero("Bea", at=7))
    assert game.do("recast", who=["ann"], here=False).text == "Ann leaves the scene."
    assert (game.do("recast", who=["ann"], here=True).text, game["ann"].area) == ("Ann joins the scene.", "7")


def test_players_see_someone_leave_for_a_secret_room_but_not_where_it_is():
    game = Campaign(ace(), ox(), scene=TWO_SECRET_ROOMS).reveal(ox=walk(2))
    assert "Ox moves to somewhere out of sight." in told(game)


def test_a_shot_from_a_secret_room_gives_away_that_room_and_no_other():
    sniper = person("Bob", at=2, control=20, weapons=["Pistol"], shown="known")
    game = Campaign(ox(side="party"), sniper, scene=TWO_SECRET_ROOMS).turn(bob=attack("ox", "pistol"))
    assert [area.id for area in open_scene(game.state.scenes[game.state.scene]).areas] == ["1", "2"]
    assert game["bob"].shown == "known"


def test_a_thing_that_is_newly_drawn_is_not_said_to_have_been_hidden():
    game = Campaign(scene=row("easy")).sketch(row("easy", things=[{"name": "Chest", "area": "1"}]))
    assert game.text == "The scene changes."


def test_a_note_is_rewritten_in_place_and_then_thrown_away_in_private():
    game = Campaign().do("note", note={"title": "Dawn"}).do("note", id="dawn", note={"title": "Dusk"})
    assert [each.title for each in game.state.notes.values()] == ["Dusk"]
    game.do("discard", what="note", ids=["dawn"])
    assert (game.text, told(game), game.state.notes) == ("The note “Dusk” is thrown away.", [], {})


def test_any_scene_but_the_present_one_can_be_thrown_away_and_those_in_it_are_then_nowhere():
    game = Campaign(ox())
    first = game.state.scene
    game.do("scene", scene={"name": "Cellar"}).do("enter", scene="cellar")
    with refused("TL-TABLE", "the present scene"):
        game.do("discard", what="scene", ids=["cellar"])
    game.do("discard", what="scene", ids=[first])
    assert (list(game.state.scenes), game["ox"].scene) == (["cellar"], None)


def test_a_character_who_is_removed_is_said_to_be_gone():
    assert told(Campaign(ox()).do("discard", what="character", ids=["ox"])) == ["Ox is gone from the campaign."]


def test_a_full_campaign_takes_no_more_notes_or_characters(monkeypatch):
    monkeypatch.setattr(staging, "MOST_NOTES", 1)
    monkeypatch.setattr(state, "MOST_CHARACTERS", 2)
    game = Campaign(ox()).do("note", note={"title": "Dawn"})
    with pytest.raises(BadInput, match="at most 1 note"):
        game.do("note", note={"title": "Dusk"})
    with pytest.raises(BadInput, match="at most 2 characters"):
        game.do("add", like="two guards")


@pytest.mark.parametrize(
    ("hall", "porch"),
    [([[2, 1], [3, 1], [3, 2]], [[2, 3], [3, 3]]), ([[2, 3], [3, 3], [3, 2]], [[2, 1], [3, 1]])],
)
def test_a_throw_that_could_pass_over_either_of_two_rooms_takes_the_one_whose_middle_is_nearer_the_line(hall, porch):
    """TL-GRENADE-scatter, TL-AREA-shape. The line runs along row 2, which the hall reaches and the porch does not."""
    cells = {"from": [[2, 2]], "to": [[4, 2]], "porch": porch, "hall": hall}
    scene = Scene(name="House", areas=[{"id": id, "cells": each} for id, each in cells.items()])
    assert Ground(scene).line("from", "to") == ["from", "hall", "to"]
