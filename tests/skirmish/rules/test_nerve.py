"""Morale at its edges: whose Morale counts, how often a model tests, and a side that has broken."""

import pytest

from tests.skirmish.fights import SPARES, end_turn, gun, hero, modifiers, monster, needs, soldier, throws, thug
from tests.skirmish.scene import Scene, at, model
from timescoop.skirmish.position.moves import End, Move, Shoot
from timescoop.skirmish.position.state import Side
from timescoop.skirmish.position.things import Device, Item
from timescoop.skirmish.rules.stat_tests import stat_roll

PASS, FAIL = ("Morale test", 1, 1), ("Morale test", 6, 6)
KILL = ("to hit", 6), ("to wound", 6)
TIMID, ALIEN = hero("Timid", abilities=["Fears Aliens"]), monster("Alien", abilities=["Alien"], morale=0)
ROBOT = monster("Robot", 6, morale=0)


def fallen(count):
    return [soldier(2 * n + 1, 5, id=f"dead-{n}", status="casualty", hits=0) for n in range(count)]


@pytest.mark.parametrize("morale", [1, 7])
def test_being_alone_is_tested_on_plain_morale_however_low(morale):
    """SK-MORALE-alone, SK-STAT-morale-zero"""
    mob = [thug(24, 18 + 2 * n, f"thug-{n}") for n in range(3)]
    scene = Scene(model("lone", hero(morale=morale), 20, 20), *mob, *SPARES)
    scene.play(End(), PASS)
    assert needs(scene, "Morale test") == [f"{morale} or less"]


@pytest.mark.parametrize(("leaders", "lent"), [((8, 10), {"SK-ABILITY-leader-morale": 3}), ((7,), {})])
def test_the_best_leaders_morale_is_lent_if_it_is_better_than_ones_own(leaders, lent):
    """SK-ABILITY-leader-morale, SK-RULING-8"""
    cast = [model(f"l{n}", hero(f"L{n}", morale=n, abilities=["Leader (1)"]), n, 20) for n in leaders]
    scene = Scene(model("me", TIMID, 13, 15), *cast, thug(20, 20, kind=ALIEN), *SPARES)
    scene.play(Move("me", at(13.5, 20)), PASS)
    assert modifiers(scene, "Morale test") == lent


def test_one_who_passes_goes_on_into_melee():
    """SK-MORALE-pass, SK-MORALE-fear"""
    scene = Scene(model("me", TIMID, 14, 20), thug(20, 20, kind=ALIEN), *SPARES)
    scene.play(Move("me", at(19, 20)), PASS)
    assert "SK-MELEE-contact" in scene.rules()


def test_a_monster_that_scares_one_model_off_still_engages_another():
    """SK-MORALE-fear, SK-MELEE-contact"""
    cast = model("me", TIMID, 15, 24), model("brave", hero(morale=0), 14, 20), thug(20, 20, kind=ALIEN)
    scene = Scene(*cast, *SPARES, acting="monsters")
    scene.play(Move("thug", at(15, 20)), FAIL)
    assert (scene["me"].at, "SK-MELEE-contact" in scene.rules()) == (at(15, 30), True)


def test_one_who_has_failed_is_not_frightened_again_that_turn():
    """SK-RULING-22"""
    cast = model("me", TIMID, 20, 20), thug(30, 20, kind=ALIEN), thug(4, 20, "second", kind=ALIEN)
    scene = Scene(*cast, *SPARES, acting="monsters")
    scene.play(Move("thug", at(25, 20)), FAIL)
    scene.play(Move("second", at(10, 20)))
    assert scene["me"].at == at(14, 20)


def test_an_infiltrator_neither_tests_nor_brings_a_test():
    """SK-RULING-29"""
    spy = monster("Spy", abilities=["Alien", "Infiltrator"])
    scene = Scene(model("me", TIMID, 20, 20), thug(30, 20, kind=spy), *SPARES, acting="monsters")
    scene.play(Move("thug", at(25, 20)))
    assert throws(scene, "Morale test") == []


def test_a_jammer_is_no_comfort_against_what_cannot_be_harmed():
    """SK-MORALE-cannot-harm"""
    jammer = Item("jammer", "Jammer", "device", (0, 0), "soldier", device=Device("jammer", "Robot", 900, 2))
    scene = Scene(
        soldier(10, 20), thug(20, 20, kind=ROBOT), *SPARES, prepare=lambda state: state.items.update(jammer=jammer)
    )
    scene.play(Move("soldier", at(14, 20)), PASS)
    assert "SK-MORALE-cannot-harm" in scene.rules()


def test_a_dalek_under_absolute_command_closes_with_what_it_cannot_harm():
    """SK-OWN-emperor-command"""
    cast = model("supreme", "Dalek Supreme", 45, 20), model("dalek", "Dalek Trooper", 15, 20)
    scene = Scene(*cast, model("giant", hero(defence=9, morale=0), 10, 20), *SPARES, acting="monsters")
    scene.play(Move("dalek", at(11, 20)))
    assert (scene["dalek"].at, "SK-MELEE-contact" in scene.rules()) == (at(11, 20), True)


@pytest.mark.parametrize(
    ("left", "lost", "word", "needed", "rule"),
    [(2, 3, "Wiped Out", 6, "SK-MORALE-wiped-out-fail"), (1, 3, "Decimated", 5, "SK-MORALE-decimated")],
)
def test_three_of_five_lost_is_wiped_out_and_three_of_four_is_decimated(left, lost, word, needed, rule):
    """SK-MORALE-wiped-out, SK-MORALE-decimated"""
    scene = Scene(*[model(f"m{n}", hero(), 20, 20 + 2 * n) for n in range(left)], *fallen(lost), thug(40, 40))
    scene.play(End(), FAIL, *[PASS] * (left - 1))
    test = throws(scene, "Morale test")[0]
    assert (test.needs, [each.because for each in test.modifiers]) == (f"{needed} or less", [word])
    told = {event.text: event.rule for event in scene.events}
    assert f"Heroes: {word}, with {lost} of {lost + left} lost. All must test Morale." in told
    assert told["m0 flees the battle."] == rule


def test_a_side_that_loses_its_supreme_dalek_tests_once_and_not_every_turn():
    """SK-OWN-emperor-command, SK-MORALE-wiped-out-again"""
    cast = model("supreme", "Dalek Supreme", 20, 20, hits=1), thug(40, 40), *SPARES
    scene = Scene(model("gunner", hero(weapons=[gun(str=9)], morale=0), 10, 20), *cast)
    scene.play(Shoot("gunner", "gun", "supreme"), *KILL)
    end_turn(scene, PASS)
    assert needs(scene, "Morale test") == ["6 or less"]
    end_turn(scene)
    assert needs(scene, "Morale test") == []


def test_the_loss_that_wipes_his_side_out_sends_the_master_running():
    """SK-OWN-master-tricked"""
    cast = model("master", "Master", 40, 24), thug(20, 20)
    scene = Scene(model("gunner", hero(weapons=[gun()], morale=0), 10, 20), *cast)
    scene.play(Shoot("gunner", "gun", "thug"), *KILL)
    assert "SK-OWN-master-tricked" in scene.rules()


def test_by_the_house_rule_a_third_lost_in_one_turn_is_not_sudden_enough():
    """SK-RULING-24. One of six fell earlier, and two fall now."""
    dead = [thug(30, 2 * n + 2, f"dead-{n}", status=status, hits=0) for n, status in enumerate(("casualty", "down"))]
    cast = soldier(10, 20), thug(20, 20), *dead, *(thug(40, 30 + 2 * n, f"t{n}") for n in range(3))

    def prepare(state):
        state.sides["monsters"] = Side("monsters", lost_before_turn=1)

    scene = Scene(*cast, prepare=prepare, house_rules=["sudden-losses"])
    scene.play(Shoot("soldier", "rifle", "thug"), *KILL)
    end_turn(scene)
    assert throws(scene, "Morale test") == []


@pytest.mark.parametrize(
    ("name", "value", "needed"), [("Agi", 0, 1), ("Agi", 3, 3), ("Agi", 9, 5), ("Int", 1, 2), ("Int", 12, 11)]
)
def test_by_the_house_rule_the_lowest_roll_passes_any_test_and_the_highest_fails_it(name, value, needed):
    """SK-RULING-10"""
    scene = Scene(model("me", hero(**{name.lower(): value}), 10, 20), *SPARES, house_rules=["natural-rolls"])
    assert stat_roll(scene.state, scene["me"], name).needs == f"{needed} or less"
