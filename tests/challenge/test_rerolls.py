import pytest

from tests.challenge.playing import begun, gathering, rolled
from timescoop.engine.errors import IllegalMove

THREE = "black:running black:running black:running green:running"


def refused(game, kind, **fields):
    before = game.match.save()
    with pytest.raises(IllegalMove) as refusal:
        game.play(kind, **fields)
    assert game.match.save() == before
    return refusal.value.rule


def test_every_kind_of_card_can_bear_a_reroll():
    """TD-REROLL-sources, TD-CARD-bow-tie, TD-RULING-18."""
    game = rolled("black:running blue:cunning", "tactics", cards=["Eleventh Doctor", "Nyssa", "Ball of String"])
    assert game.labels[:3] == [
        "Re-roll Black Running with Bow Tie",
        "Re-roll Blue Cunning with Nyssa",
        "Re-roll Black Running with Ball of String",
    ]


def test_an_icon_reaches_only_its_colour():
    """TD-REROLL-colour."""
    game = rolled(THREE, "science", rerolls=["black:2"])
    assert refused(game, "reroll", dice=[0, 3], icon=game.icon("reroll")) == "TD-REROLL-colour"


@pytest.mark.parametrize(("dice", "faces"), [([1], "cunning"), ([0, 2], "cunning tactics")])
def test_a_number_is_the_most_that_may_be_rolled(dice, faces):
    """TD-REROLL-number, TD-REROLL-once, TD-RULING-4: what is left of it is lost."""
    game = rolled(THREE, "science", rerolls=["black:2"])
    icon = game.icon("reroll")
    assert refused(game, "reroll", dice=[0, 1, 2], icon=icon) == "TD-REROLL-number"
    game.play("reroll", faces, dice=dice, icon=icon)
    assert [n for n, die in enumerate(game.state.dice) if die.symbol != "running"] == dice
    assert refused(game, "reroll", dice=[0], icon=icon) == "TD-REROLL-once"


def test_any_is_whichever_dice_are_picked():
    """TD-REROLL-any."""
    game = rolled("green:running green:running green:tactics", "diplomacy", rerolls=["green:any"])
    sets = ["Green Running", "Green Tactics", "2 Green Running", "Green Running and Green Tactics"]
    sets.append("2 Green Running and Green Tactics")
    assert game.labels == [*(f"Re-roll {each} with the green:any icon" for each in sets), "Give up"]


def test_all_rolls_every_die_of_its_colour_even_one_that_matches():
    """TD-REROLL-all, TD-RULING-3."""
    game = rolled("black:running red:science red:tactics", "science=2", rerolls=["red:all"])
    icon = game.icon("reroll")
    assert refused(game, "reroll", dice=[2], icon=icon) == "TD-REROLL-all"
    game.play("reroll", "strength strength", dice=[1, 2], icon=icon)
    assert game.state.missing == ["science", "science"]


def test_an_icon_of_two_colours_is_used_in_one():
    """TD-RULING-15."""
    game = rolled("black:running green:running red:tactics", "science", rerolls=["green/red:2"])
    icon = game.icon("reroll")
    assert refused(game, "reroll", dice=[1, 2], icon=icon) == "TD-RULING-15"
    game.play("reroll", "strength", dice=[2], icon=icon)
    assert refused(game, "reroll", dice=[1], icon=icon) == "TD-REROLL-once"


@pytest.mark.parametrize(("by_card", "left"), [(False, (0, 1)), (True, (1, 0))])
def test_the_fifth_doctor_pays_a_token_or_a_card_for_any_two_dice(by_card, left):
    game = begun(doctor="Fifth Doctor", companions=[], need=["diplomacy"], tokens=1, hand=1)
    game.play("throw", "running " * 5, "tactics")
    game.play("reroll", "cunning", "science", dice=[0, 5], icon="fifth-doctor/3", by_card=by_card)
    assert (game.state.tokens, game.state.hand) == left


def test_an_icon_that_cannot_be_paid_for_is_refused():
    game = rolled(THREE, "science", cards=["Fifth Doctor"])
    assert refused(game, "reroll", dice=[0], icon="fifth-doctor/3") == "TD-SONIC-shared"
    assert refused(game, "reroll", dice=[0], icon="fifth-doctor/3", by_card=True) == "TD-SONIC-shared"
    assert not any("Fifth" in label for label in game.labels)


def test_two_tokens_reroll_one_die_for_as_long_as_they_last():
    """TD-SONIC-reroll, TD-SONIC-reroll-repeat, TD-RULING-8."""
    game = rolled(THREE, "science", sonic=5)
    assert refused(game, "reroll", dice=[0, 1]) == "TD-SONIC-reroll"
    game.play("reroll", "tactics", dice=[3]).play("reroll", "diplomacy", dice=[3])
    assert (game.state.tokens, game.state.dice[3].symbol) == (1, "diplomacy")
    assert refused(game, "reroll", dice=[0]) == "TD-SONIC-reroll-repeat"


@pytest.mark.parametrize("dice", [[], [1, 1], [4]])
def test_a_reroll_names_real_dice(dice):
    """TD-RULING-5."""
    game = rolled(THREE, "science", rerolls=["black:any"])
    assert refused(game, "reroll", dice=dice, icon=game.icon("reroll")) == "TD-RULING-5"


def test_a_discard_rolls_all_the_rest_while_there_is_a_black_die():
    """TD-DISCARD-reroll, TD-DISCARD-shrinks, TD-DISCARD-repeat, TD-RULING-2, TD-RULING-7."""
    game = rolled("black:science black:running green:running red:science", "science,diplomacy", sonic=4)
    game.play("reroll", "tactics", dice=[2]).play("discard", "cunning", "running", "tactics")
    assert (game.showing, game.state.tokens) == ("black:cunning green:running red:tactics", 2)
    game.play("discard", "diplomacy", "strength")
    assert game.showing == "green:diplomacy red:strength"
    assert refused(game, "discard") == "TD-DISCARD-repeat"


def test_a_discard_that_leaves_too_few_dice_fails_at_once():
    """TD-DISCARD-too-few, TD-RULING-9."""
    game = rolled("black:science black:running", "science=2", sonic=5).play("discard")
    assert game.ended_by == "failure"
    assert "TD-DISCARD-too-few" in game.rules


def test_icons_tokens_and_discards_come_in_any_order():
    """TD-REROLL-order, TD-RULING-7: the discard does not bring the first icon back."""
    game = rolled(THREE, "science", sonic=2, rerolls=["black:1", "green:1"])
    black, green = game.icon("reroll", "black"), game.icon("reroll", "green")
    game.play("reroll", "cunning", dice=[0], icon=black).play("discard", "tactics tactics", "running")
    assert refused(game, "reroll", dice=[0], icon=black) == "TD-REROLL-once"
    game.play("reroll", "cunning", dice=[1]).play("reroll", "tactics", dice=[2], icon=green)
    assert game.play("discard", "science", "running").ended_by == "success"


def test_luck_counts_only_the_symbols_that_were_missing():
    """A Green die has 3 Running, 2 Diplomacy and 1 Tactics. The Black one has brought the Diplomacy already."""
    game = gathering("black,green=2", "running,diplomacy,tactics").play("throw", "diplomacy", "running running")
    black, green = (event.fortune for event in game.events if event.thrown)
    assert (black.got, black.expected) == (1, 3 / 6)
    assert (green.got, green.expected) == (1, pytest.approx(1 - (3 / 6) ** 2 + 1 - (5 / 6) ** 2))
