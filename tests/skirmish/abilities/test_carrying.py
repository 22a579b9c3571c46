"""Who may lift a stunned model, who may help, and when it is put down."""

import pytest

from tests.skirmish.abilities.stage import offered, run, staged
from tests.skirmish.fights import hero, locked, thug
from tests.skirmish.rides import car, rider, table, walker
from tests.skirmish.scene import Scene, at, model
from timescoop.skirmish.board.measure import touching
from timescoop.skirmish.page.card import card
from timescoop.skirmish.position.moves import Do, End, Move
from timescoop.skirmish.position.things import Item
from timescoop.skirmish.rules import wounds

ALONE, TOGETHER = Do("walker", "carry:load:1"), Do("walker", "carry:load:2")
GIANT = hero("Giant", hits=2, abilities=["Large"])


def load(kind=None, x=11, **state):
    return model("load", kind or hero(), x, 20, stunned_in=1, prone=True, **state)


def lifts(scene):
    return [(deed.label, deed.rule) for id, deed in offered(scene, "walker").items() if id.startswith("carry")]


def test_a_model_of_human_size_needs_one_carrier_however_many_hits_it_has():
    """SK-STATUS-carry, SK-STATUS-carry-big"""
    scene = staged(walker(10, 20), load(hero(hits=3)), walker(12, 20, "mate"), walker(11, 21, "third"))
    assert lifts(scene) == [
        ("Carry load at half pace", "SK-STATUS-carry"),
        ("Carry load with mate at full pace", "SK-STATUS-carry"),
    ]


def test_a_team_goes_at_the_pace_of_its_slowest():
    """SK-RULING-35"""
    scene = staged(walker(10, 20), load(), walker(12, 20, "mate", hero("Plodder", move=4)))
    scene.play(TOGETHER)
    scene.refuses(Move("walker", at(5.99, 20)), "SK-MOVE-distance")
    scene.play(Move("walker", at(6, 20)))
    assert touching(scene["walker"], scene["load"])


def test_a_load_is_put_down_for_nothing_and_the_carrier_goes_on_alone():
    """SK-STATUS-carry"""
    scene = staged(walker(10, 20), load(), walker(12, 20, "mate"))
    scene.play(TOGETHER)
    scene.play(Do("walker", "put-down"))
    scene.play(Move("walker", at(10, 32), run=True))
    assert [scene[id].at for id in ("walker", "load", "mate")] == [at(10, 32), at(11, 20), at(12, 20)]


@pytest.mark.parametrize("then", [End(), Move("mate", at(5, 6))])
def test_a_load_is_held_only_until_the_carriers_activation_ends(then):
    """SK-RULING-35"""
    scene = staged(walker(10, 20), load(), walker(5, 5, "mate"))
    scene.play(ALONE)
    assert card(scene.state, scene["walker"]).remarks == ["Carrying load"]
    scene.play(then)
    assert card(scene.state, scene["walker"]).remarks == []


@pytest.mark.parametrize("lacks", ["move", "str"])
def test_one_with_no_move_or_no_str_neither_lifts_nor_helps(lacks):
    """SK-STAT-move-zero, SK-STAT-str-int-zero"""
    unfit = hero("Unfit", **{lacks: 0})
    assert lifts(staged(walker(10, 20, kind=unfit), load())) == []
    assert TOGETHER.deed not in offered(staged(walker(10, 20), load(), walker(12, 20, "mate", unfit)), "walker")


def test_a_rider_neither_lifts_nor_is_lifted():
    """SK-STATUS-carry"""
    scene = table(car(), rider("walker"), load(x=11.5))
    scene.state.edit("load", at=(1050 + scene["car"].radius, 2000))
    assert lifts(scene) == []
    scene = table(car(), rider("load", stunned_in=1), walker(12, 20))
    scene.state.edit("walker", at=(1050 + scene["car"].radius, 2000))
    assert lifts(scene) == []


def test_a_rider_cannot_help_to_carry_without_getting_out():
    """SK-RULING-35"""
    scene = table(car(), rider(), load(), walker(20, 20))
    scene.state.edit("load", at=(1050 + scene["car"].radius, 2000))
    scene.state.edit("walker", at=(1150 + scene["car"].radius, 2000))
    assert lifts(scene) == [("Carry load at half pace", "SK-STATUS-carry")]


def test_a_captive_cannot_be_carried_out_of_its_captors_hands():
    """SK-CAPTURE-escort"""
    assert lifts(staged(walker(10, 20), load(captor="thug"), thug(12, 20))) == []


@pytest.mark.parametrize(("state", "prepare"), [({}, locked(("thug", "mate"))), ({"captor": "mate"}, None)])
def test_one_who_is_fighting_or_holds_a_captive_cannot_help(state, prepare):
    """SK-RULING-35, SK-RULING-13"""
    scene = staged(walker(10, 20), load(), walker(12, 20, "mate"), thug(13, 20, **state), prepare=prepare)
    assert lifts(scene) == [("Carry load at half pace", "SK-STATUS-carry")]


def test_each_helper_needs_an_activation_of_its_own():
    """SK-RULING-35: three on their feet have two activations, so the third cannot join in."""
    scene = Scene(walker(10, 20), load(GIANT), walker(12, 20, "mate"), walker(11, 21, "third"), thug(40, 40))
    assert scene.state.stack[-1].left == 2
    assert lifts(scene) == [("Carry load with mate at half pace", "SK-STATUS-carry-big")]


def test_a_load_stays_on_the_table_when_its_carrier_is_killed_at_the_edge():
    """SK-STATUS-carry, SK-RULING-5"""
    scene = staged(walker(0.5, 20), load(x=1.5))
    scene.state.items["orb"] = Item("orb", "Orb", "prize", (0, 0), "load", exits=("west",))
    scene.play(ALONE)
    run(wounds.wound(scene.state, "walker"))
    assert scene["load"].playing


def test_carrying_is_worth_something_only_for_a_friend_under_an_enemys_hand():
    def worth(*others, prepare=None):
        return offered(staged(walker(10, 20), *others, prepare=prepare), "walker")[ALONE.deed].gain.share

    assert worth(load(), thug(12, 20), prepare=locked(("thug", "load"))) > 0
    assert worth(load()) == 0
