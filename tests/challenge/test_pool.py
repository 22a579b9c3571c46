from collections import Counter

import pytest

from tests.challenge.playing import begun, gathering, rolled
from tests.challenge.test_rerolls import refused
from timescoop.challenge.box import box

SIX = ["cunning", "cunning", "science", "tactics", "diplomacy", "strength"]
TEAM = ["Amy Pond", "Rory Williams", "Captain Jack"]


def colours(game):
    return Counter(die.colour for die in game.state.dice)


def use(icon, colour):
    return {"icon": icon, "colour": colour}


def test_the_three_worked_examples_are_one_adventure():
    """Lines 20, 17 and 29 of the excerpt.

    TD-POOL-focus, TD-POOL-focus-optional, TD-POOL-limit, TD-POOL-trim, TD-CARD-rory-focus, TD-CARD-jack-focus,
    TD-CARD-bow-tie, TD-CARD-amy-change, TD-MATCH-count, TD-RULING-11.
    """
    game = begun(companions=TEAM, need=SIX, tokens=2)
    uses = [use("rory-williams/2", "blue"), use("captain-jack/2", "red")]
    assert refused(game, "throw", uses=uses) == "TD-POOL-limit"
    first = "cunning running running", "running running", "science science", "tactics"
    game.play("throw", *first, uses=uses, drop={"black": 1})
    assert game.events[0].text == "The cards give 6 Black, 2 Green and 1 Blue."
    assert colours(game) == {"black": 3, "blue": 2, "green": 2, "red": 1}
    assert len(game.state.missing) == 6 - 3

    game.play("reroll", "cunning running", dice=[0, 1], icon="eleventh-doctor/3")
    assert len(game.state.missing) == 6 - 4
    assert refused(game, "reroll", dice=[0], icon="eleventh-doctor/3") == "TD-REROLL-once"

    dice = (
        "black:cunning black:cunning black:strength blue:science blue:science green:running green:running red:tactics"
    )
    game = rolled(dice, SIX, sonic=2, cards=["Eleventh Doctor", *TEAM])
    assert game.state.missing == ["diplomacy"]
    game.play("change", die=5, to="diplomacy", icon="amy-pond/3")
    assert (game.ended_by, game.state.tokens) == ("success", 2)


@pytest.mark.parametrize(
    ("colour", "faces"),
    [
        ("black", {"running": 1, "diplomacy": 1, "science": 1, "cunning": 1, "tactics": 1, "strength": 1}),
        ("green", {"running": 3, "diplomacy": 2, "tactics": 1}),
        ("blue", {"science": 3, "cunning": 2, "diplomacy": 1}),
        ("red", {"strength": 3, "tactics": 2, "science": 1}),
    ],
)
def test_the_faces_of_the_dice(colour, faces):
    """TD-EXT-symbols, TD-EXT-green, TD-EXT-blue, TD-EXT-red."""
    assert Counter(box().faces[colour]) == faces
    assert box().dice[colour].source == ("known" if colour == "black" else "assumed")


def test_each_symbol_takes_a_die_of_any_colour():
    """TD-MATCH-count, TD-EXT-any-colour, TD-WIN-condition."""
    assert rolled("black:science red:tactics", "science=2", sonic=2).state.missing == ["science"]
    assert rolled("black:science blue:science red:science", "science=3").ended_by == "success"


def test_amy_has_one_focus_and_jack_two():
    """TD-CARD-amy-focus, TD-CARD-jack-focus, TD-RULING-13, TD-RULING-14."""
    game = gathering("black=3", cards=["Amy Pond", "Captain Jack"])
    assert refused(game, "throw", uses=[use("amy-pond/2", "red")]) == "TD-EXT-gather"
    assert refused(game, "throw", uses=[use("amy-pond/2", "green")] * 2) == "TD-RULING-13"
    uses = [use("amy-pond/2", "green"), use("captain-jack/2", "red"), use("captain-jack/3", "red")]
    assert colours(game.play("throw", "running " * 3, "tactics " * 2, uses=uses)) == {"green": 3, "red": 2}


def test_a_focus_needs_a_black_die():
    game = gathering("black=1,red=1", focuses=["blue", "green"])
    uses = [use(held.id, held.icon.colours[0]) for held in game.state.icons("focus")]
    assert refused(game, "throw", uses=uses) == "TD-POOL-focus"
    assert game.labels == ["Roll 1 Black and 1 Red", "Roll 1 Green and 1 Red", "Roll 1 Blue and 1 Red"]


def test_every_card_adds_its_dice_and_some_leave_a_choice():
    """TD-EXT-gather, TD-RULING-21."""
    game = begun(doctor="Tenth Doctor", companions=["Clara Oswald"], equipment=["K-9"], need=["cunning"], tokens=1)
    assert refused(game, "throw") == "TD-EXT-gather"
    uses = [use("tenth-doctor/2", "red"), use("k-9/1", "red")]
    game.play("throw", "running " * 4, "running", "tactics " * 3, uses=uses, drop={"black": 1})
    assert (colours(game), game.state.tokens) == ({"black": 4, "green": 1, "red": 3}, 0)


def test_k9_needs_his_token():
    game = gathering("black=1", cards=["K-9"])
    assert refused(game, "throw", uses=[use("k-9/1", "blue")]) == "TD-SONIC-shared"
    assert game.labels == ["Roll 1 Black"]


def test_the_pool_is_focused_before_it_is_trimmed():
    """TD-EXT-pool-order: the die that a focus brings can be dropped, and the Black that it took cannot."""
    game = gathering("black=1,green=8", focuses=["red"])
    uses = [use(game.icon("focus"), "red")]
    assert refused(game, "throw", uses=uses, drop={"black": 1}) == "TD-POOL-trim"
    assert refused(game, "throw", uses=uses, drop={"green": 2}) == "TD-POOL-limit"
    assert colours(game.play("throw", "running " * 8, uses=uses, drop={"red": 1})) == {"green": 8}


@pytest.mark.parametrize(("gathered", "daleks", "left"), [(10, 2, 6), (8, 1, 7), (5, 2, 3), (2, 5, 0)])
def test_each_marker_takes_a_die_after_the_trim(gathered, daleks, left):
    """TD-EXT-exterminate, TD-RULING-12."""
    game = gathering(f"green={gathered}", "tactics", daleks=daleks)
    assert refused(game, "throw", drop={"green": gathered - left - 1}) == "TD-EXT-exterminate"
    game.play("throw", *["running " * left] * bool(left), drop={"green": gathered - left})
    assert len(game.state.dice) == left


def test_a_pool_that_is_too_small_fails_unrolled():
    """TD-RULING-9, TD-RULING-22."""
    game = gathering("black=8", "science=9").play("throw")
    assert game.ended_by == "failure"
    assert not any(event.thrown for event in game.events)
