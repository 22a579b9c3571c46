"""Icons in pairs and in several colours, and what an advisor is told of its cards."""

from collections import Counter

import pytest

from tests.challenge.playing import begun, gathering, rolled
from tests.challenge.tabled import HELPER
from tests.challenge.test_rerolls import refused
from timescoop.engine.errors import BadInput

FOUR = "black:running black:tactics green:running green:tactics"


def advising():
    return begun(advisor="Zoë")


def test_using_a_second_icon_does_not_bring_back_the_first():
    """TD-REROLL-once, TD-RULING-7."""
    game = rolled(FOUR, "science", rerolls=["black:1", "green:1"], sonic=2)
    first, second = game.icon("reroll", "black"), game.icon("reroll", "green")
    game.play("reroll", "cunning", dice=[0], icon=first).play("reroll", "running", dice=[2], icon=second)
    assert refused(game, "reroll", dice=[0], icon=first) == "TD-REROLL-once"


@pytest.mark.parametrize(("icon", "sizes"), [("black/green:all", [2, 2]), ("black+green:all", [4])])
def test_all_is_offered_only_for_whole_colours(icon, sizes):
    """TD-REROLL-all, TD-RULING-15."""
    options = rolled(FOUR, "science", rerolls=[icon]).match.decision("doctor").options()
    assert [len(option.move.dice) for option in options if option.move.kind == "reroll"] == sizes


def test_all_of_two_colours_at_once_cannot_leave_one_colour_out():
    """TD-REROLL-all."""
    game = rolled(FOUR, "science", rerolls=["black+green:all"])
    assert refused(game, "reroll", dice=[0, 1], icon=game.icon("reroll")) == "TD-REROLL-all"


def test_a_die_that_is_not_in_the_pool_can_be_neither_rolled_nor_changed():
    """TD-RULING-5."""
    game = rolled(FOUR, "science", rerolls=["black:2"], sonic=3)
    assert refused(game, "reroll", dice=[0, 4], icon=game.icon("reroll")) == "TD-RULING-5"
    assert refused(game, "change", die=4, to="science") == "TD-RULING-5"


def test_an_icon_of_any_colour_may_add_a_black_die_but_no_focus_gives_one():
    """TD-RULING-13."""
    game = gathering("black", cards=["K-9"], focuses=["any"], sonic=1)
    assert refused(game, "throw", uses=[{"icon": game.icon("focus"), "colour": "black"}]) == "TD-EXT-gather"
    game.play("throw", "running running", uses=[{"icon": game.icon("add", "K-9"), "colour": "black"}])
    assert Counter(die.colour for die in game.state.dice) == {"black": 2}


def test_an_advisor_takes_three_companions_but_not_one_of_them_twice():
    """TD-EXT-companion-limit."""
    three = ("Amy Pond", "Nyssa", "Adric")
    assert advising().play("team", doctor="Fifth Doctor", companions=three).state.companions == three
    with pytest.raises(BadInput, match="Nyssa is there twice"):
        advising().play("team", doctor="Fifth Doctor", companions=["Nyssa", "nyssa"])


def test_an_entered_card_cannot_be_forgotten_while_it_is_in_play():
    game = advising().play("enter", card=HELPER).play("team", doctor="Fifth Doctor", equipment=[HELPER["name"]])
    assert refused(game, "forget", name=HELPER["name"]) == "TD-RUN-advisor"


def test_tokens_that_were_counted_by_hand_stay_when_the_doctor_is_picked():
    """TD-EXT-tokens. The Tenth Doctor would have begun with 3."""
    assert advising().play("count", tokens=1).play("team", doctor="Tenth Doctor").state.tokens == 1


def test_an_advisor_reminds_the_player_of_the_reward_and_of_the_fail_cost():
    """TD-WIN-reward, TD-FAIL-cost. The Eleventh Doctor and Amy bring 5 Black, a Green and a Blue."""
    game = advising().play("face", need=["cunning"]).play("recruit").play("throw", "running " * 5, "running", "cunning")
    assert game.state.outcome.lines == ("Take the Reward of your Time Zone.",)
    game.play("next").play("face", need=["cunning"]).play("recruit")
    game.play("throw", "running " * 5, "running", "science")
    assert refused(game, "correct", die=7, to="cunning") == "TD-RULING-5"
    assert game.play("give-up").state.outcome.lines[-1] == "Carry out the Dilemma's Fail cost."


def test_a_spent_icon_that_is_corrected_stays_spent_and_its_neighbours_stay_fresh():
    """TD-REROLL-once."""
    blue, add = {"kind": "reroll", "colours": "blue"}, {"kind": "add", "colours": "red", "cost": 1}
    card = {"name": "Kit", "kind": "timey-wimey", "icons": [{"kind": "reroll", "colours": "black"}, blue]}
    game = advising().play("enter", card=card).play("team", doctor="Eleventh Doctor", equipment=["Kit"])
    game.play("face", need=["cunning"]).play("recruit").play("throw", "running " * 5, "science")
    game.play("reroll", "running", dice=[0], icon="kit/1")
    game.play("enter", card=card | {"icons": [add, blue, {"kind": "reroll", "colours": "black", "dice": 2}]})
    assert [id for id in game.state.spent if id.startswith("kit/")] == ["kit/3"]


def test_an_icon_that_the_team_does_not_have_makes_no_pool():
    """TD-POOL-focus."""
    assert refused(gathering("black"), "throw", uses=[{"icon": "amy-pond/2", "colour": "green"}]) == "TD-POOL-focus"


@pytest.mark.parametrize(
    ("reach", "rule"), [(2, "TD-REROLL-number"), ("any", "TD-REROLL-any"), ("all", "TD-REROLL-all")]
)
def test_a_reroll_cites_its_kind_of_icon_and_is_worth_the_needed_symbols_that_it_shows(reach, rule):
    game = rolled(FOUR, "science,science,cunning", rerolls=[f"black:{reach}"])
    game.play("reroll", "science cunning", dice=[0, 1], icon=game.icon("reroll"))
    assert (game.rules[0], game.events[1].fortune.got) == (rule, 2)


def test_entering_a_second_card_keeps_the_first_and_entering_it_again_replaces_it():
    other = HELPER | {"name": "Hat"}
    game = advising().play("enter", card=HELPER).play("enter", card=other).play("enter", card=other | {"once": False})
    assert [(card.name, card.once) for card in game.state.own] == [(HELPER["name"], True), ("Hat", False)]
