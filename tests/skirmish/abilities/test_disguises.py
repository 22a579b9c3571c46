"""How an infiltrator shows its hand, and what becomes of the double that a secret one was passing as."""

import pytest

from tests.skirmish.abilities.stage import offered, run, staged
from tests.skirmish.abilities.test_minds import PASSES, SPY, planted
from tests.skirmish.fights import gun, hero, monster, soldier, thug
from tests.skirmish.ground.places import GANTRY
from tests.skirmish.scene import NORTH, Scene, at, model
from timescoop.skirmish.abilities.infiltrators import suspects
from timescoop.skirmish.board.measure import apart, touching
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.moves import Do, Interject, Move
from timescoop.skirmish.rules import wounds

WAKE = Interject("mate", "wake")


def infiltrated(*cast, draws=(1,), **more):
    dice = [("the spy", draw) for draw in draws]
    cast += (thug(40, 40, "ally"),)
    return Scene(
        *cast, house_rules=["secret-infiltrators"], prepare=lambda state: state.push(Moment("setup")), dice=dice, **more
    )


def test_dropping_a_disguise_is_free_and_engages_whoever_is_touching():
    """SK-RULING-29"""
    scene = staged(soldier(15, 20), thug(16, 20, kind=SPY), acting="monsters")
    assert offered(scene, "thug")["unmask"].label == "Drop the disguise and engage soldier"
    scene.play(Do("thug", "unmask"))
    assert (scene["thug"].disguised, len(scene.state.contacts), scene.state.stack[-1].actions) == (False, 1, 2)


@pytest.mark.parametrize(("deed", "dice"), [("hypnotise:soldier", [PASSES]), ("plant:mine", [])])
def test_even_a_failed_hypnosis_or_planting_a_charge_gives_a_disguise_away(deed, dice):
    """SK-RULING-29"""
    spy = monster("Spy", abilities=["Infiltrator", "Hypnotise"], weapons=[gun("Mine", "placed", effects=["Explosive"])])
    scene = staged(soldier(14, 20), thug(16, 20, kind=spy), acting="monsters")
    scene.play(Do("thug", deed), *dice)
    assert not scene["thug"].disguised


def test_the_extra_model_is_of_the_commonest_kind_and_stands_by_the_first_of_them():
    """SK-RULING-29"""
    first, others = soldier(15, 21.5, facing=NORTH, level=1), (soldier(5, 5, id="mate"), model("bob", hero(), 5, 9))
    scene = infiltrated(first, *others, thug(40, 20, kind=SPY), map=GANTRY)
    (extra,) = (each for each in scene.state.force("heroes") if each.id not in ("soldier", "mate", "bob"))
    assert (extra.card.profile.name, extra.level, extra.facing) == ("UNIT Soldier", 1, NORTH)
    assert touching(extra, scene["soldier"])


def test_a_spy_never_passes_as_one_who_is_in_disguise_or_in_a_vehicle():
    """SK-RULING-29"""
    riders = (soldier(0, 0, id=f"rider-{n}", aboard="car") for n in range(2))
    cast = model("car", "UNIT Land Rover", 10, 30), *riders, model("bob", hero(), 5, 9)
    scene = infiltrated(*cast, thug(16, 20, kind=SPY))
    assert [each.card.profile.name for each in suspects(scene.state, scene["thug"])] == ["Friend", "Friend"]


def test_two_spies_never_pass_as_the_same_model():
    """SK-RULING-29"""
    scene = infiltrated(soldier(10, 20), thug(30, 20, kind=SPY), thug(30, 25, "second", kind=SPY), draws=(1, 1))
    assert "soldier" in [each.id for each in suspects(scene.state, scene["thug"])]
    assert "soldier" not in [each.id for each in suspects(scene.state, scene["second"])]


def test_once_the_spy_is_shown_or_dead_nobody_is_under_suspicion():
    """SK-RULING-29"""
    shown, dead = planted(2), planted(2)
    assert len(suspects(shown.state, shown["thug"])) == 5
    shown.play(WAKE, side="monsters")
    run(wounds.wound(dead.state, "mate"))
    assert [suspects(scene.state, scene["thug"]) for scene in (shown, dead)] == [[], []]


def test_a_double_that_is_revealed_as_it_acts_loses_its_activation_and_leaves_its_melee():
    """SK-RULING-29, SK-CAST-RULING-6"""
    scene = planted(2)
    scene.state.edit("ally", at=at(14, 25))
    scene.play(Move("mate", at(13, 25)))
    assert len(scene.state.contacts) == 1
    scene.play(WAKE, side="monsters")
    assert (scene.state.contacts, scene.state.stack[-1].kind) == ((), "phase")


def test_a_double_that_is_revealed_lets_its_captive_go():
    """SK-RULING-29, SK-RULING-36"""
    scene = planted(2)
    scene.state.edit("ally", at=at(11, 25), captor="mate")
    scene.play(WAKE, side="monsters")
    assert scene["ally"].free


def test_a_spy_with_a_bigger_base_than_its_double_finds_room_nearby():
    """SK-RULING-29, SK-RULING-2"""
    big = monster("Big Spy", abilities=["Infiltrator"], large_base=True)
    scene = infiltrated(
        soldier(10, 20), soldier(10, 25, id="mate"), soldier(11, 25, id="next"), thug(30, 20, kind=big), draws=(2,)
    )
    scene.play(WAKE, side="monsters")
    assert apart(scene["thug"].at, scene["next"].at) >= scene["thug"].radius + scene["next"].radius


def test_a_spy_stays_on_the_table_when_the_side_that_it_hid_in_concedes():
    """SK-RULING-29"""
    scene = infiltrated(soldier(10, 20), thug(30, 20, kind=SPY), model("rebel", hero(), 30, 5, side="rebels"))
    scene.match.amend(lambda state: SKIRMISH.withdraw(state, "rebels"))
    assert (scene["thug"].playing, scene["thug"].at) == (True, at(30, 5))
