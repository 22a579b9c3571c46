"""The numbers that an author can change."""

import pytest

from timescoop.engine.errors import BadInput
from timescoop.lab import dials
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.script.conditions import clock


def start(scenario, name, value):
    setup = SKIRMISH.prepare({"scenario": scenario})
    return SKIRMISH.start(dials.turned(setup, dials.dial_named(setup, name), value))


def called(state, name):
    return [each for each in state.models.values() if each.name.rstrip(" 0123456789") == name]


@pytest.mark.parametrize(("name", "count"), [("Autons", 9), ("auton", 2), ("Auton, how many", 1)])
def test_a_count_goes_up_or_down_and_the_layouts_follow(name, count):
    state = start("swarm-leader", name, count)
    assert len(called(state, "Auton")) == count
    assert {len(layout.at) for layout in state.battle.sides["monsters"].layouts} == {count}


def test_more_soldiers_come_in_the_mix_that_the_squad_has():
    """Nine with five rifles, twice over."""
    guns = [each.card.guns[0].name for each in called(start("diving-bell", "Soldiers", 18), "Soldier")]
    assert (guns.count("Rifle"), guns.count("SMG")) == (10, 8)


def test_a_stat_changes_for_that_squad_alone_on_top_of_its_own_changes():
    state = start("mission-expendable", "guerrilla commander morale", 5)
    assert [called(state, name)[0].card.profile.morale for name in ("Guerrilla Commander", "Guerrilla")] == [5, 7]
    assert called(state, "Guerrilla Commander")[0].card.rating("Leader") == 2


def test_points_and_house_rules_are_numbers_too():
    assert start("diving-bell", "The Master escaped with his component VP", 5).battle.scenario.scoring[0].vp == 5
    assert start("swarm-leader", "no-quick-getaway", 0).battle.setup.house_rules == ("long-way-home",)


def test_a_clock_can_start_elsewhere():
    setup = SKIRMISH.prepare({"scenario": "sam-seeley"})
    setup["scenario"]["clocks"].append({"id": "dawn", "name": "Dawn", "start": 6, "counts_down": True})
    assert clock(SKIRMISH.start(dials.turned(setup, dials.dial_named(setup, "dawn clock"), 9)), "dawn") == 9


@pytest.mark.parametrize("scenario", list(library().scenarios))
def test_every_count_that_is_offered_can_be_raised_and_nothing_else_changes(scenario):
    setup = SKIRMISH.prepare({"scenario": scenario})
    before = {each.id: each.value for each in dials.dials(setup)}
    for dial in (each for each in dials.dials(setup) if each.kind == "count"):
        after = {each.id: each.value for each in dials.dials(dials.turned(setup, dial, dial.value + 1))}
        assert after == before | {dial.id: dial.value + 1}


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [("Auten", 3, "Did you mean 'auton'"), ("Auton", 0, "from 1 to 60"), ("The Doctor", 2, "no number to change")],
)
def test_what_cannot_be_done_is_refused(name, value, words):
    with pytest.raises(BadInput, match=words):
        start("swarm-leader", name, value)
