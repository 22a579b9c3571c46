"""What the log tells the players of wounds, poisons and those who lie in wait."""

import pytest

from tests.timelord.campaign import (
    HOUR,
    PLAYER,
    Campaign,
    ace,
    attack,
    hero,
    ox,
    person,
    ready_made,
    refused,
    row,
    walk,
)

PAT = hero("Ann", player=True, strength=30, control=20, weapons=["Pistol"])
BANE = {"name": "Bane", "rating": 2}


def heard(game):
    """The lines of the last move that the player is given."""
    return [each.text for each in game.log if each.visible_to(PLAYER)]


def with_a_cellar(*cast):
    scene = row("easy", "easy", "easy")
    scene["areas"][2]["hidden"] = True
    return Campaign(*cast, scene=scene)


def test_the_log_keeps_count_of_wounds_until_the_fall_and_the_death():
    """TL-WOUND-record, TL-WOUND-falls, TL-HEALTH-bleed, TL-HEALTH-bands"""
    game = Campaign(hero("Ann")).do("hurt", ("overcome", 0), who=["ann"], wounds=2)
    assert heard(game) == [game.log[0].text, "Ann takes 2 Wounds."]
    assert "overcome Ann" in game.log[0].text
    assert "still standing" in game.log[0].text
    game.do("hurt", who=["ann"], wounds=4)
    assert heard(game)[1:] == ["Ann takes 4 Wounds, making 6, and is bleeding.", "Ann falls unconscious."]
    game.wait(HOUR, *[("wake", 0)] * 3)
    assert heard(game)[-2:] == ["Day 1, 10:00: Ann bleeds, and has 7 Wounds.", "Ann is dead."]


def test_the_log_tells_of_a_bandage_and_of_what_it_heals():
    """TL-HEAL-bandage, TL-HEAL-first-aid"""
    game = Campaign(hero("Ann"), hero("Doc", "First Aid 2", kit=["bandages"])).set("ann", wounds=4).treat("doc", "ann")
    assert heard(game)[1:3] == ["Ann is bandaged, and stops bleeding.", "Ann heals 2 Wounds, leaving 2."]


def test_the_log_tells_of_a_regeneration_and_the_lives_are_counted_on():
    """TL-RULING-26"""
    game = Campaign(ready_made("First Doctor"))
    for lives, (old, new) in enumerate([("First Doctor", "Second Doctor"), ("Second Doctor", "Third Doctor")], 1):
        assert heard(game.do("hurt", who=["first-doctor"], wounds=20))[-1] == f"{old} begins to regenerate."
        assert heard(game.wait(1))[-1] == f"{old} wakes as {new}."
        assert game["first-doctor"].sheet.regenerations == lives


def test_a_roll_lists_what_helps_it_and_what_hinders_it():
    """TL-TEST-beat"""
    game = Campaign(hero("Ann", "Leaping 1"))
    game.call("ann", "Leaping", 4, ("Leaping", 1), why="the chasm")
    (line,) = game.log
    assert [(each.because, each.amount) for each in line.thrown.modifiers] == [
        ("Control", 3),
        ("Leaping", 1),
        ("difficulty", -4),
    ]
    assert (line.rule, line.text) == (
        "TL-TEST-beat",
        "Ann tries Leaping (the chasm), with 4 (Control 3 + Leaping 1) against difficulty 4: a success, needing a "
        "difference of 1 or more.",
    )


@pytest.mark.parametrize("secret", [False, True])
def test_a_secret_poison_that_is_shrugged_off_comes_and_goes_unnoticed(secret):
    """TL-POISON-quick"""
    game = Campaign(PAT).do("poison", who=["ann"], poison=BANE, secret=secret)
    assert len(heard(game)) == 2 * (not secret)
    assert ("Bane has left Ann's body." in heard(game.wait(1))) != secret


def test_a_secret_poison_is_known_once_it_overcomes_and_so_is_its_antidote():
    """TL-POISON-attack, TL-POISON-antidote"""
    for strength, known in ((30, []), (1, ["Doc gives Ann the antidote."])):
        game = Campaign(hero("Ann", player=True, strength=strength), hero("Doc", "Medicine 1"))
        game.do("poison", who=["ann"], poison=BANE, secret=True)
        assert heard(game.do("treat", who="doc", patient="ann", how="antidote")) == known


def test_a_note_for_everyone_is_read_out_when_it_falls_due_and_a_strangers_research_is_not():
    game = Campaign(PAT, ox(knowledge=9)).do("research", who="ox", name="a bomb", needs=2)
    game.do("note", note={"title": "Dawn", "readers": "everyone", "due": game.state.clock + 1})
    assert heard(game.wait(1))[1:] == ["It is time: Dawn."]


def test_one_who_fires_from_hiding_is_seen_and_so_is_the_hiding_place():
    game = with_a_cellar(PAT, person("Bob", at=3, control=20, weapons=["Pistol"]))
    assert "Bob comes into view, in C1." in heard(game.turn(bob=attack("ann", "pistol")))
    assert not game.state.scenes[game.state.scene].areas[2].hidden


def test_a_hidden_victim_is_shown_by_a_visible_attacker_but_two_who_are_both_hidden_fight_unseen():
    game = Campaign(PAT, ace(), ox(shown="hidden"), person("Bob", shown="hidden", control=20))
    assert not any("Ox" in line or "Bob" in line for line in heard(game.turn(bob=attack("ox"))))
    assert "Ox comes into view, in Area 1." in heard(game.turn(ace=attack("ox")))


def test_a_player_cannot_attack_someone_hidden_whose_moves_are_not_told():
    game = Campaign(PAT, ox(shown="hidden"), person("Bob"))
    with refused("TL-ATTACK-hit"):
        game.declare(ann=attack("ox", "pistol"))
    game.turn(ox=walk(2), bob=walk(2))
    assert [line for line in heard(game) if "moves to" in line] == ["Bob moves to Area 2."]


def test_a_players_character_who_is_put_in_a_hidden_area_reveals_it():
    game = with_a_cellar(PAT).do("place", who="ann", area="3")
    assert heard(game) == ["Ann is now in C1."]


def test_the_log_tells_of_air_of_a_charge_and_of_a_roll_that_is_called_off():
    game = Campaign(PAT, person("Bob", at=9))
    assert heard(game.do("air", who=["ann"])) == ["Ann has no air."]
    assert heard(game.do("explode", area="5")) == ["A charge explodes in Area 5."]
    game.do("call", who=["bob"], ability="Control", difficulty=4)
    assert heard(game.do("dismiss", who=["bob"])) == ["Bob need not try Control."]


def test_one_who_was_hidden_stays_in_view_after_attacking():
    game = Campaign(PAT, ox(shown="hidden", control=20)).turn(ox=attack("ann"))
    assert game["ox"].shown == "seen"


def test_the_players_learn_how_a_hidden_roll_went_only_when_they_are_told():
    """TL-TEST-secret"""
    game = Campaign(PAT).do("call", who=["ann"], ability="Awareness", difficulty=4, hidden=True)
    assert (game.log[0].rule, heard(game)) == ("TL-TEST-secret", ["Ann is to try Awareness, at a hidden difficulty."])
    game.do("roll", ("tries", 2), who="ann").do("tell", who="ann")
    assert (heard(game), game.log[0].reveals) == (["Ann succeeded at Awareness."], True)


@pytest.mark.parametrize(
    ("change", "line"),
    [
        ({"cover": "head"}, "Bob shows only head."),
        ({"cover": ""}, "Bob leaves cover."),
        ({"side": "party", "mount": "horse"}, "Bob is among the party and goes by horse."),
        ({"side": "party", "shown": "known"}, "Bob is among the party and has a sheet that all may read."),
    ],
)
def test_the_log_tells_what_the_referee_changes_about_someone_in_view(change, line):
    assert heard(Campaign(PAT, person("Bob")).do("recast", who=["bob"], **change)) == [line]
