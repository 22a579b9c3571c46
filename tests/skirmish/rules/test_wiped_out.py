"""A side that is Wiped Out: when it tests again, and what hangs on the test."""

import pytest

from tests.skirmish.abilities.stage import scored
from tests.skirmish.fights import end_turn, gun, hero, monster, needs, thug
from tests.skirmish.scene import Scene, model
from timescoop.skirmish.position.moves import End, Shoot
from timescoop.skirmish.position.state import Side

PASS, FAIL = ("Morale test", 1, 1), ("Morale test", 4, 5)
KILL = ("to hit", 6), ("to wound", 6)
MARKSMAN = model("ben", hero(morale=0, weapons=[gun(str=6)]), 10, 20)
COMMANDER = thug(20, 20, kind=monster("Chief", abilities=["Absolute Command"]))


@pytest.mark.parametrize(("unique", "fate"), [(True, "ben retreats"), (False, "ben flees the battle")])
def test_luck_on_the_test_shows_what_failing_would_mean(unique, fate):
    """SK-MORALE-wiped-out-fail: a Unique model retreats, and any other is removed."""
    lucky = hero("Lucky", abilities=["Luck (1)"], unique=unique)
    scene = Scene(model("ben", lucky, 20, 20), model("fallen", hero(), 5, 5, status="casualty"), thug(40, 20))
    scene.play(End(), FAIL)

    assert [each.stake.text for each in scene.asked if each.stake] == [fate]


def test_reinforcements_can_lift_a_side_out_of_being_wiped_out():
    """SK-RULING-24, SK-VP-wiped-out: one lost is half of two, but not of three."""
    scene = Scene(MARKSMAN, thug(20, 20), thug(40, 40, "last"), thug(40, 10, "late", status="gone"))
    scene.play(Shoot("ben", "gun", "thug"), *KILL)
    end_turn(scene, PASS)
    assert scored(scene, "heroes", "SK-VP-wiped-out") == 2

    scene.state.edit("late", status="playing")
    assert scored(scene, "heroes", "SK-VP-wiped-out") == 0


def test_by_the_house_rule_a_side_once_shaken_tests_for_each_further_loss():
    """SK-RULING-24, SK-MORALE-wiped-out-again: the first test is for its commander, and the losses are never sudden."""
    earlier = [thug(30, 2 * n + 2, f"dead{n}", status="casualty") for n in range(2)]
    rest = thug(10, 30, "second"), thug(40, 40, "last")

    def prepare(state):
        state.sides["monsters"] = Side("monsters", lost_before_turn=2, losses_faced=2)

    scene = Scene(MARKSMAN, COMMANDER, *earlier, *rest, house_rules=["sudden-losses"], prepare=prepare)
    scene.play(Shoot("ben", "gun", "thug"), *KILL)
    end_turn(scene, PASS, PASS)
    scene.play(Shoot("ben", "gun", "second"), *KILL)
    end_turn(scene, PASS)

    assert len(needs(scene, "Morale test")) == 1


def test_the_fall_of_a_commander_sets_off_what_a_scenario_does_on_a_wiping_out():
    """SK-OWN-emperor-command: it is one model of four."""
    trigger = {"on": "wiped-out", "side": "monsters", "then": [{"do": "say", "text": "The ship takes off."}]}
    rest = [thug(40, 30 + 2 * n, f"t{n}") for n in range(3)]
    scene = Scene(MARKSMAN, COMMANDER, *rest, scenario={"triggers": [trigger]})
    events = scene.play(Shoot("ben", "gun", "thug"), *KILL)

    assert "The ship takes off." in [event.text for event in events]


def test_by_the_house_rule_losses_may_be_sudden_in_a_later_turn():
    """SK-RULING-24"""
    scene = Scene(MARKSMAN, thug(20, 20), thug(40, 40, "last"), house_rules=["sudden-losses"])
    end_turn(scene)
    scene.play(Shoot("ben", "gun", "thug"), *KILL)
    end_turn(scene, PASS)

    assert len(needs(scene, "Morale test")) == 1
