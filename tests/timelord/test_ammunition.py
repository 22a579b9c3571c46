"""Which weapons someone has to hand, and what the sheet says is left in them."""

import pytest

from tests.timelord.campaign import Campaign, ace, attack, ox
from timescoop.engine.errors import BadInput

WALL = ox(armour=[{"name": "Wall", "value": 30}])


def after(weapon, turns):
    """One letter a turn: F to fire, and l to load."""
    game, use = Campaign(ace(weapons=[weapon]), WALL), weapon.lower()
    for each in turns:
        game.turn(ace=attack("ox", use) if each == "F" else {"do": "reload", "use": use})
    return game


def left(game):
    return game.show().characters[0].weapons[0].state


@pytest.mark.parametrize(
    ("weapon", "turns", "words"),
    [
        ("Pistol", "", "6 of 6 shots, 1 spare magazine"),
        ("Pistol", "FF", "4 of 6 shots, 1 spare magazine"),
        ("Pistol", "Fl", "6 of 6 shots"),
        ("Double shotgun", "F", "1 of 2 shots"),
        ("Bow", "", "loaded"),
        ("Bow", "F", "not loaded"),
        ("Javelin", "F", "0 left"),
        ("Blaster", "FF", ""),
    ],
)
def test_the_sheet_counts_shots_and_spare_magazines(weapon, turns, words):
    """TL-RELOAD-magazine, TL-RELOAD-breech, TL-RELOAD-bow, TL-RULING-23"""
    assert left(after(weapon, turns)) == words


def test_a_spare_magazine_takes_as_long_to_fit_as_the_weapon_says():
    """TL-RELOAD-magazine"""
    game = Campaign(ace(weapons=[{"like": "Pistol", "reload": 2}]), WALL).turn(ace=attack("ox", "pistol"))
    assert "1 action to go" in game.turn(ace={"do": "reload", "use": "pistol"}).text


def test_a_blow_with_the_butt_does_not_undo_the_loading_so_far():
    """TL-RELOAD-muzzle, TL-WEAPON-blunt. A flintlock takes 2 actions."""
    game = after("Flintlock", "Fl").turn(ace=attack("ox", "flintlock/club"))
    assert left(game.turn(ace={"do": "reload", "use": "flintlock"})) == "loaded"


def test_a_new_sheet_does_not_reload_a_weapon_that_is_still_on_it():
    game = after("Revolver", "F")
    game.do("edit", who="ace", sheet={"name": "Ace", "control": 20, "strength": 4, "weapons": ["Revolver"]})
    assert (game.text, left(game)) == ("Ace's sheet is changed by the referee: strength.", "5 of 6 shots")


def test_a_creature_with_claws_has_no_fists_besides():
    """TL-WEAPON-hard"""
    game = Campaign(ace(weapons=[{"name": "Claws", "kind": "hard"}]), ox())
    with pytest.raises(BadInput, match="weapon of Ace's"):
        game.declare(ace=attack("ox", "fists"))


def test_loading_is_offered_once_however_many_ways_the_gun_can_be_used():
    """TL-RELOAD-magazine"""
    deeds = after("Submachine-gun", "F").ask("plan", who="ace", plan={"do": "dodge"}).pickers[0].picks
    assert [each.label for each in deeds if each.plan.do == "reload"] == ["Load the submachine-gun"]
