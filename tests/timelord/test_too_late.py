"""What can no longer be done, to the dying or by the fallen, and other edges of a turn."""

import pytest

from tests.timelord.campaign import (
    ESCAPE,
    HOUR,
    Campaign,
    ace,
    attack,
    hero,
    ox,
    person,
    ready_made,
    refused,
)
from timescoop.timelord.rules import health, poison
from timescoop.timelord.rules.movement import own_move
from timescoop.timelord.rules.rethinking import may_change
from timescoop.timelord.schema.gear import Poison

BANE = {"name": "Bane", "rating": 3, "pace": "slow", "every": HOUR}
HACK = {"do": "use", "ability": "Computing"}


@pytest.mark.parametrize("victim", [hero("First Doctor"), ready_made("First Doctor")])
def test_neither_wounds_nor_poison_reach_the_dead_or_the_regenerating(victim):
    """TL-HEALTH-final"""
    game = Campaign(victim).do("hurt", who=["first-doctor"], wounds=20)
    doctor = game["first-doctor"]
    assert list(health.wound(game.state, doctor, 2, "TL-HEALTH-bands")) == []
    assert list(poison.dose(game.state, doctor, Poison(**BANE))) == []
    assert (doctor.wounds, doctor.poisons) == (20, ())


def test_a_call_to_bandage_someone_is_dropped_when_they_die():
    """TL-HEALTH-final"""
    game = Campaign(hero("Ann", kit=["bandages"]), hero("Bob")).set("bob", wounds=2)
    assert list(game.do("treat", who="ann", patient="bob").state.calls) == ["ann"]
    assert game.do("hurt", who=["bob"], wounds=20).state.calls == {}


def test_the_antidote_is_seen_to_be_given_if_any_of_the_poisons_was_known():
    """TL-POISON-antidote"""
    game = Campaign(hero("Ann", "Medicine 1"), ox()).do("poison", who=["ox"], poison=BANE)
    game.do("poison", who=["ox"], poison=BANE | {"name": "Mould"}, secret=True)
    game.do("treat", who="ann", patient="ox", how="antidote")
    assert [each.seen_by for each in game.log if "antidote" in each.text] == [None]


def test_a_plan_can_be_changed_only_once_it_is_revealed_and_by_one_who_is_awake():
    """TL-RULING-7"""
    game = Campaign(ace(), ox()).declare(ace=attack("ox"), ox=attack("ace"))
    assert not may_change(game.state, game["ace"])
    assert may_change(game.do("go", now=True).state, game["ace"])
    assert not may_change(game.set("ace", state="unconscious").state, game["ace"])


def test_a_captive_whose_skill_is_no_better_than_strength_escapes_by_strength():
    """TL-GRAPPLE-skilled-escape: Control 3 and Brawling 1, or Strength 4."""
    game = Campaign(hero("Ann", "Brawling 1", strength=4), person("Bob", strength=4)).set("bob", holding="ann")
    game.turn(("break free", 0), ann=ESCAPE)
    assert {"TL-GRAPPLE-escape", "TL-GRAPPLE-skilled-escape"} & game.rules == {"TL-GRAPPLE-escape"}


def test_full_armour_takes_nothing_from_a_move_of_nought():
    """TL-ARMOUR-slows"""
    plate = [{"name": "Plate", "value": 5, "covers": "full"}]
    game = Campaign(hero("Ann", move=0, armour=plate), hero("Bob", move=1, armour=plate))
    assert [own_move(game[id].sheet).total for id in ("ann", "bob")] == [0, 0]


def test_a_charge_waits_for_the_roll_of_whoever_places_it():
    """TL-BLAST-placed"""
    game = Campaign(hero("Ann")).do("explode", area="9", by="ann")
    assert (game.state.calls["ann"].ability, game.state.calls["ann"].done) == ("Explosives", False)


def test_there_must_be_a_fight_to_end():
    with refused("TL-TURN-kinds"):
        Campaign(ace()).do("end-fight")


def test_calling_off_the_partys_rolls_tells_only_of_those_that_were_awaited():
    game = Campaign(hero("Ann"), hero("Bob"), hero("Cy")).do("call", who=["ann"], ability="Control", difficulty=4)
    game.call("bob", "Control", 0)
    assert game.do("dismiss", who=["ann", "bob", "cy"]).text == "Ann need not try Control."


def test_a_new_call_does_not_wipe_out_a_bandaging_that_is_awaited():
    """TL-HEAL-first-aid-once"""
    game = Campaign(hero("Ann", kit=["bandages"]), ox()).set("ox", wounds=4).do("treat", who="ann", patient="ox")
    game.do("call", who=["ann", "ox"], ability="Control", difficulty=4)
    assert [game.state.calls[id].ability for id in ("ann", "ox")] == ["First Aid", "Control"]


def test_the_referees_own_note_is_not_told_as_a_clue():
    """TL-SPECIAL-detective"""
    game = Campaign(hero("Ann")).do("note", note={"title": "Plot", "text": "The butler."})
    with refused("TL-SPECIAL-detective", "not a clue"):
        game.do("remind", id="plot")


def test_research_is_rolled_openly_only_for_a_players_character():
    """TL-RESEARCH-work"""
    game = Campaign(hero("Ann", player=True), person("Bob"))
    for who in ("ann", "bob"):
        game.do("research", who=who, name="a cure")
    game.wait(1, ("Ann works", 0), ("Bob works", 0))
    assert [each.seen_by for each in game.log if each.thrown] == [None, ()]
