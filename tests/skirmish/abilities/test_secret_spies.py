"""Under the house rule, an infiltrator passes as one of the enemy's own until it is found out or shows itself."""

from tests.skirmish.abilities.stage import run
from tests.skirmish.abilities.test_minds import planted
from tests.skirmish.fights import end_turn
from tests.skirmish.scene import at
from timescoop.skirmish.position.moves import Interject
from timescoop.skirmish.position.things import Item
from timescoop.skirmish.rules import wounds

MATE = 2


def test_a_spy_falls_with_the_soldier_that_it_passes_as_and_with_no_other():
    """SK-RULING-29"""
    scene = planted(MATE)
    run(wounds.wound(scene.state, "soldier"))
    assert scene["thug"].status == "away"
    run(wounds.wound(scene.state, "mate"))
    assert (scene["thug"].status, scene.match.interjections("monsters")) == ("casualty", [])


def test_a_spy_that_shows_itself_keeps_what_it_held_and_fights_whoever_it_touches():
    """SK-RULING-29, SK-MELEE-contact"""
    scene = planted(MATE)
    scene.state.edit("soldier", at=at(11, 25))
    scene.state.items["key"] = Item("key", "key", "The key", at(10, 25), holder="mate")
    scene.play(Interject("mate", "wake"), side="monsters")
    assert scene.state.items["key"].holder == "thug"
    assert [(each.entrant, each.other) for each in scene.state.contacts] == [("thug", "soldier")]


def test_a_spy_stays_hidden_while_it_has_an_ally_on_the_table_and_no_longer():
    """SK-RULING-29"""
    scene = planted(MATE)
    end_turn(scene)
    assert scene["thug"].status == "away"
    scene.state.edit("ally", status="gone")
    end_turn(scene)
    assert (scene["thug"].playing, scene["mate"].playing) == (True, False)


def test_a_spy_cannot_show_itself_while_it_lies_stunned():
    """SK-RULING-29, SK-STATUS-stunned"""
    scene = planted(MATE)
    run(wounds.stun(scene.state, "mate"))
    assert scene.match.interjections("monsters") == []
