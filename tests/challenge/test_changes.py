import pytest

from tests.challenge.playing import rolled
from tests.challenge.test_rerolls import refused
from timescoop.challenge.moves import Change
from timescoop.challenge.state import SEAT
from timescoop.engine.errors import NotYourTurn


def test_every_kind_of_card_can_bear_a_change(tmp_path):
    """TD-CHANGE-sources, TD-CARD-amy-change."""
    (file := tmp_path / "own.toml").write_text(
        'game = "challenge"\n[[cards]]\nname = "War Doctor"\nkind = "doctor"\n'
        'icons = [{ kind = "change", colours = "red", to = "tactics" }]'
    )
    cards = ["War Doctor", "Amy Pond", "Bag of Sweets"]
    game = rolled("black:running green:running red:science", "cunning", cards=cards, content=[file])
    assert game.labels[1:4] == [
        "Change Red Science to Tactics with War Doctor",
        "Change Green Running to Diplomacy with Amy Pond",
        "Change Black Running to Diplomacy with Bag of Sweets",
    ]


def test_an_icon_turns_one_die_of_its_colour_to_its_symbol_once():
    """TD-CHANGE-icon, TD-CHANGE-once."""
    game = rolled("black:running green:running green:running", "diplomacy=2", sonic=3, changes=["green:diplomacy"])
    icon = game.icon("change")
    assert refused(game, "change", die=0, to="diplomacy", icon=icon) == "TD-CHANGE-icon"
    assert refused(game, "change", die=1, to="tactics", icon=icon) == "TD-CHANGE-icon"
    game.play("change", die=1, to="diplomacy", icon=icon)
    assert (game.showing, game.state.tokens) == ("black:running green:diplomacy green:running", 3)
    assert refused(game, "change", die=2, to="diplomacy", icon=icon) == "TD-CHANGE-once"


def test_three_tokens_change_a_die_for_as_long_as_they_last():
    """TD-SONIC-change, TD-SONIC-change-repeat."""
    game = rolled("black:running blue:cunning red:tactics", "science=3", sonic=8, changes=["red:strength"])
    game.play("change", die=0, to="science").play("change", die=1, to="science")
    assert (game.state.tokens, game.state.missing) == (2, ["science"])
    assert refused(game, "change", die=2, to="science") == "TD-SONIC-change-repeat"


def test_rerolls_and_changes_share_the_tokens():
    """TD-SONIC-shared."""
    game = rolled("black:running", "science", sonic=4).play("reroll", "cunning", dice=[0])
    assert refused(game, "change", die=0, to="science") == "TD-SONIC-change-repeat"


@pytest.mark.parametrize("late", [False, True])
def test_the_first_change_ends_the_rerolls(late):
    """TD-CHANGE-when, TD-RULING-1 either way."""
    house = ["late-rerolls"] * late
    game = rolled("black:running black:running black:running", "science=2", sonic=6, house_rules=house)
    game.play("change", die=0, to="science")
    if late:
        assert game.play("reroll", "science", dice=[1]).ended_by == "success"
    else:
        assert refused(game, "reroll", dice=[1]) == refused(game, "discard") == "TD-CHANGE-when"


def test_nothing_can_be_spent_once_the_challenge_is_met():
    """TD-CHANGE-when, TD-RULING-10."""
    game = rolled("black:science black:running", "science", sonic=5)
    with pytest.raises(NotYourTurn):
        game.match.play(SEAT, Change(die=1, to="science"))
    assert (game.ended_by, game.state.tokens) == ("success", 5)


def test_a_change_to_the_face_that_is_up_is_refused():
    """TD-RULING-5."""
    assert refused(rolled("black:running", "science", sonic=3), "change", die=0, to="running") == "TD-RULING-5"


def test_tokens_give_only_a_face_that_the_die_bears():
    """TD-RULING-6 either way."""
    assert refused(rolled("red:tactics", "running", sonic=3), "change", die=0, to="running") == "TD-RULING-6"
    free = rolled("red:tactics", "running", sonic=3, house_rules=["any-face"])
    assert free.play("change", die=0, to="running").ended_by == "success"
