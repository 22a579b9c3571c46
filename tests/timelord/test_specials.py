"""Special abilities with mechanics of their own outside a fight, and research."""

import pytest

from tests.timelord.campaign import DODGE, PLAYER, Campaign, ace, attack, hero, ox, person, refused


def test_a_failed_repair_can_be_thumped_once_at_the_same_difficulty():
    """TL-SPECIAL-bench-thumping, TL-RULING-3"""
    game = Campaign(hero("Ann", "Bench-thumping 2", "MacGuffin 1", control=2))
    assert game.call("ann", "MacGuffin", 5, ("MacGuffin", 1)) is False
    game.do("thump", who="ann").do("roll", ("Bench-thumping", 1), who="ann")
    assert game.test("Bench-thumping") == (2 + 2, 5)
    with refused("TL-SPECIAL-bench-thumping"):
        game.do("thump", who="ann")
    assert game.call("ann", "MacGuffin", 5, ("MacGuffin", 2)) is True


@pytest.mark.parametrize(("ability", "result"), [("MacGuffin", 5), ("History", 0)])
def test_there_is_no_thump_after_a_success_or_after_other_work_or_by_itself(ability, result):
    """TL-SPECIAL-bench-thumping"""
    game = Campaign(hero("Ann", "Bench-thumping 2"))
    game.call("ann", ability, 5, (ability, result))
    with refused("TL-SPECIAL-bench-thumping"):
        game.do("thump", who="ann")
    with refused("TL-SPECIAL-bench-thumping"):
        game.call("ann", "Bench-thumping", 5)


def test_a_contortionist_is_smaller_while_folded_and_cannot_dodge():
    """TL-SPECIAL-contortionism"""
    game = Campaign(ace(), ox("Contortionism 2"))
    assert game.turn(ace=attack("ox")).test("to hit")[1] == 3
    game.do("contort", who="ox")
    assert game.turn(ace=attack("ox")).test("to hit")[1] == 5
    assert game.turn(ace=attack("ox", aim="torso")).test("to hit")[1] == 5
    assert game.call("ox", "Size", 4) is True
    with refused("TL-SPECIAL-contortionism"):
        game.declare(ox=DODGE)


@pytest.mark.parametrize("specials", [["Detective Powers 1"], []])
def test_only_a_detective_is_reminded_of_a_clue(specials):
    """TL-SPECIAL-detective"""
    game = Campaign(hero("Ann", *specials, player=True))
    game.do("note", note={"title": "Mud", "text": "It is red.", "readers": "clue"})
    assert game.show(PLAYER).notes == []
    game.do("remind", id="mud")
    assert len(game.show(PLAYER).notes) == len(specials)
    if specials:
        assert [(each.text, each.seen_by) for each in game.do("remind", id="mud").log] == [
            ("Ann remembers: Mud. It is red.", (PLAYER,))
        ]
    else:
        with refused("TL-SPECIAL-detective"):
            game.do("remind", id="mud")


@pytest.mark.parametrize(("result", "lost"), [(2, 1), (1, 0)])
def test_a_villain_who_beats_six_gloats_for_a_research_turn(result, lost):
    """TL-SPECIAL-gloating, TL-RULING-31"""
    game = Campaign(person("Master", "Gloating 2"))
    began = game.state.clock
    assert game.do("gloat", ("gloat", result), who="master").test("gloat") == (5, 6)
    assert game.state.clock - began == lost


def test_resourceful_pockets_hold_what_is_not_on_the_sheet():
    """TL-SPECIAL-resourceful-pockets, TL-RULING-31"""
    game = Campaign(hero("Ann", "Resourceful Pockets 1"), hero("Bob"))
    game.call("ann", "Resourceful Pockets", 5, ("Pockets", 1), why="a yo-yo")
    game.call("ann", "Resourceful Pockets", 5, ("Pockets", 2), why="a cricket ball")
    assert game["ann"].sheet.items == ("a cricket ball",)
    with refused("TL-SPECIAL-resourceful-pockets"):
        game.call("bob", "Resourceful Pockets", 0)


def test_a_strong_passion_counts_only_while_the_one_that_it_names_is_in_danger():
    """TL-SPECIAL-strong-passion, TL-EXT-named-special"""
    game = Campaign(hero("Ann", "Strong Passion 2 (Grace)"), hero("Grace"), hero("Bob"))

    def resolve():
        game.call("ann", "Determination", 0)
        return game.test("Ann tries")[0]

    game.do("air", who=["bob"])
    assert resolve() == 3
    game.do("air", who=["grace"])
    assert resolve() == 5
    game.do("air", who=["grace"], airless=False)
    assert resolve() == 3
    game.do("recast", who=["ann"], roused=True)
    assert resolve() == 5


def test_research_gets_one_try_a_research_turn_until_it_has_its_successes():
    """TL-TURN-kinds, TL-RESEARCH-work"""
    game = Campaign(hero("Ann", "Science 1", player=True))
    game.do("research", who="ann", name="a cure", ability="Science", difficulty=5, needs=2)
    game.wait(2, ("a cure", 2), ("a cure", 1))
    assert (game.tests("a cure"), game["ann"].work.has) == ([(4, 5), (4, 5)], 1)
    game.wait(4, ("a cure", 5))
    assert "Day 1, 09:45: Ann has finished a cure." in game.text
    assert game.show().time == "Day 1, 10:30"


def test_nobody_works_in_bed_or_at_what_they_could_never_do():
    """TL-RESEARCH-work"""
    game = Campaign(hero("Ann")).do("research", who="ann", name="a cure", difficulty=0)
    assert game.wait(8, rest=["ann"])["ann"].work.has == 0
    with refused("TL-RESEARCH-work"):
        game.do("research", who="ann", name="a miracle", difficulty=8)


def test_time_stops_for_a_note_that_falls_due_and_does_not_pass_in_a_fight():
    """TL-TURN-kinds"""
    game = Campaign(hero("Ann")).do("note", note={"title": "The bomb", "due": 40})
    assert game.wait(96).show().time == "Day 1, 10:00"
    assert game.turn().turn().show().time == "Day 1, 10:00"
    with refused("TL-TURN-kinds"):
        game.wait(1)
