"""What the log and the page say, so that nobody has to guess."""

import pytest

from tests.timelord.campaign import PLAYER, Campaign, ace, at_area, attack, hero, ox, person, row


def test_revealing_names_what_comes_into_view_and_nothing_else():
    def scene(hidden):
        areas = [{"id": "1", "cells": [[0, 0]]}, {"id": "2", "name": "Vault", "cells": [[1, 0]], "hidden": hidden}]
        things = [{"name": "Chest", "area": "2"}, {"name": "Key", "area": "2", "hidden": True}]
        return {"areas": areas, "things": things}

    game = Campaign(scene=scene(True))
    assert game.sketch(scene(False)).text == "Now in view: Vault, Chest."
    assert game.sketch(scene(True)).text == "The scene changes."


def test_a_note_that_falls_due_is_read_out_to_the_referee_alone():
    game = Campaign()
    game.do("note", note={"title": "Dawn", "text": "The guard changes.", "due": game.state.clock + 1})
    last = game.wait(4).log[-1]
    assert (last.text, last.seen_by) == ("It is time: Dawn. The guard changes.", ())


def test_an_ability_tried_in_a_fight_is_named_before_its_reason():
    game = Campaign(ace(), ox()).turn(ace={"do": "use", "ability": "Control", "why": "jam the door"})
    assert "Ace tries Control (jam the door), with" in game.text


def test_the_surprised_are_said_to_be_so():
    game = Campaign(ace(), ox()).do("fight", surprised=["ox"])
    assert game.show().fight.fighters[1].text == "Taken by surprise"


@pytest.mark.parametrize(
    ("area", "warning"), [(2, "Also in the blast: Ace, Bea."), (3, "Also in the blast: Bea."), (4, None)]
)
def test_a_thrower_is_warned_of_friends_in_the_blast(area, warning):
    cast = ace(weapons=["Grenade"], player=True), hero("Bea", at=2), hero("Spy", at=3, shown="hidden"), ox(at=3)
    game = Campaign(*cast, scene=row(*["easy"] * 4)).do("fight")
    assert game.ask("plan", seat=PLAYER, who="ace", plan=at_area(area)).warning == warning


def test_a_grenade_is_not_first_aimed_at_the_throwers_feet():
    game = Campaign(ace(weapons=["Grenade"]), ox(), person("Far", at=3)).do("fight")
    deeds = game.ask("plan", who="ace", plan={"do": "dodge"}).pickers[0].picks
    assert next(each.plan.area for each in deeds if each.label == "Grenade") == "3"


def test_a_change_of_mind_starts_from_the_attack_that_was_declared():
    game = Campaign(ace(weapons=["Knife", "Pistol"]), ox(), person("Far", at=3))
    game.reveal(ace=attack("far", "pistol", guard="ox"))
    assert game.ask("plan", who="ace", late=True).text == "Attack Far (pistol)"
