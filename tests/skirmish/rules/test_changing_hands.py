"""What follows when a model is captured, taken over or let go. Lengths are inches."""

from fractions import Fraction

import pytest

from tests.skirmish.abilities.stage import run, staged
from tests.skirmish.fights import club, hero, locked, monster, soldier, thug
from tests.skirmish.scene import at, model
from timescoop.skirmish.position.model import Thrall
from timescoop.skirmish.position.moves import Do, Move
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import capture, control

RULE = "SK-ABILITY-hypnotise"
GAZE = Do("thug", "hypnotise:soldier")


def hypnotist(*abilities):
    return thug(20, 20, kind=monster(abilities=["Hypnotise", *abilities]))


def test_a_hypnotists_luck_may_reroll_its_victims_test_and_is_told_the_chance_of_control():
    """SK-ABILITY-luck, SK-ABILITY-hypnotise. Int 7 is passed on 1 and 6; with the 1 thrown again, 2+ fails it."""
    scene = staged(model("soldier", hero(), 18, 20), hypnotist("Luck (1)"), acting="monsters")
    scene.play(GAZE, ("Int test", 1, 6))
    (asked,) = scene.asked
    assert (asked.choice.seat, asked.stake.text, asked.stake.harmful) == ("monsters", "soldier is controlled", True)
    assert (asked.outlook(0), asked.outlook(1)) == (0, Fraction(5, 6))


def test_one_who_is_let_out_of_control_beside_the_hypnotist_is_in_melee_with_it():
    """SK-RULING-28, SK-MELEE-contact"""
    held = soldier(19, 20, side="monsters", thrall=Thrall("heroes", RULE, "thug"))
    scene = staged(held, hypnotist(), acting="monsters")
    scene.play(Do("thug", "unbind:soldier"))
    assert [(each.entrant, each.other) for each in scene.state.contacts] == [("soldier", "thug")]


@pytest.mark.parametrize(
    "befalls",
    [
        lambda state: control.seize(state, "soldier", "monsters", RULE),
        lambda state: control.convert(state, "soldier", "monsters", RULE),
        lambda state: capture.take(state, "thug", "soldier", "SK-CAPTURE-yield"),
    ],
    ids=["controlled", "converted", "captured"],
)
def test_a_model_that_is_taken_in_the_middle_of_its_activation_loses_the_rest_of_it(befalls):
    """SK-RULING-28, SK-CAPTURE-inactive"""
    scene = staged(soldier(10, 20), thug(20, 20))
    scene.play(Move("soldier", at(12, 20)))
    assert act.open_for(scene.state, "soldier")
    run(befalls(scene.state))
    assert act.open_for(scene.state, "soldier") is None


@pytest.mark.parametrize(
    "frees",
    [
        lambda state: control.release(state, "soldier", RULE),
        lambda state: control.seize(state, "soldier", "heroes", RULE),
    ],
    ids=["released", "won back"],
)
def test_a_model_that_returns_to_its_own_side_is_in_nobodys_thrall_and_stops_acting_for_the_other(frees):
    """SK-RULING-28"""
    held = soldier(10, 20, side="monsters", thrall=Thrall("heroes", RULE, "thug"))
    scene = staged(held, hypnotist(), acting="monsters")
    scene.play(Move("soldier", at(12, 20)))
    run(frees(scene.state))
    assert (scene["soldier"].side, scene["soldier"].thrall) == ("heroes", None)
    assert act.open_for(scene.state, "soldier") is None


def test_an_ambassador_who_hypnotises_takes_off_the_helmet():
    """SK-OWN-ambassador-helmet"""
    scene = staged(soldier(18, 20), hypnotist("Helmeted"), acting="monsters")
    scene.play(GAZE, ("Int test", 6, 6))
    assert "SK-OWN-ambassador-helmet" in scene.rules()


def test_an_ambassador_who_takes_a_captive_takes_off_the_helmet():
    """SK-OWN-ambassador-helmet"""
    cast = soldier(19, 20), thug(20, 20, kind=monster(abilities=["Helmeted"]))
    scene = staged(*cast, acting="monsters", prepare=locked(("thug", "soldier")))
    scene.play(Do("thug", "capture:soldier"), picks=["Yield"])
    assert "SK-OWN-ambassador-helmet" in scene.rules()


def test_the_attack_on_a_captive_who_breaks_free_cites_that_rule():
    """SK-CAPTURE-parting-attack"""
    scene = staged(soldier(19, 20, captor="thug"), thug(20, 20, kind=monster(weapons=[club(hit=2)])))
    scene.play(Do("soldier", "break-free"), ("opposed test", 6), ("opposed test", 1), ("to hit", 3))
    (blow,) = [each for each in scene.events if each.thrown and each.thrown.why == "to hit"]
    assert (blow.rule, blow.thrown.needs) == ("SK-CAPTURE-parting-attack", "4+")


def test_a_model_loses_its_controller_only_once():
    """SK-ABILITY-controlled"""
    scene = staged(thug(20, 20, kind=monster(abilities=["Controlled"]), uncontrolled=True))
    assert list(control.cut_off(scene.state, "thug", "SK-ABILITY-controlled")) == []
