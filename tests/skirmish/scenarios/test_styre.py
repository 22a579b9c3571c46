from dataclasses import replace
from fractions import Fraction
from math import dist

import pytest

from tests.skirmish.scenarios.staged import DEAD, HEROES_FIRST, Opening, Staged, battle, cards, numbered
from tests.skirmish.scene import at
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.position.moves import Deploy, Do, End, Move, Ready
from timescoop.skirmish.position.state import Contact
from timescoop.skirmish.rules import arms
from timescoop.skirmish.rules.attack import Clash
from timescoop.skirmish.rules.clash import damage
from timescoop.skirmish.script import aims

ID = "sontaran-experiment"
ROBOT, GONE = "servitor-robot", {"status": "escaped"}
SAVED = {**GONE, "notes": (("rescued", 1),)}
CREW = ("the-doctor", "sarah-jane", "harry")
# Nobody has Luck to offer, and the robot does nothing by itself.
QUIET = {ROBOT: DEAD}


def staged(changes=(), **more):
    def faced(state):
        state.sides["monsters"] = replace(state.sides["monsters"], losses_faced=1)

    return Staged(ID, QUIET | dict(changes), prepare=faced, **more)


def test_the_forces():
    """SK-SCEN-styre-forces"""
    assert [card.name for card in cards(ID, "heroes", companions=["Leela", "K9"])[:3]] == ["The Doctor", "Leela", "K9"]
    styre, robot = cards(ID, "monsters")
    assert (styre.profile.name, [each.name for each in robot.weapons]) == ("Sontaran Field Agent", ["Capture Cables"])
    assert robot.rating("Holds Captives") == 4


def test_the_moor_has_a_circle_and_a_ship_and_no_buildings():
    """SK-SCEN-styre-table"""
    moor = battle(ID)
    circle, ship = moor.zones["transmat"], moor.zones["ship"]
    assert (circle.at, 2 * circle.radius, moor.terrain.buildings) == ((24, 24), 6, [])
    assert dist(ship.at, (48, 0)) - ship.radius <= 4
    assert sum(area.kind == "outcrop" for area in moor.terrain.areas) == 8


def test_everyone_starts_in_their_place():
    """SK-SCEN-styre-setup"""
    scene = Opening(ID)
    assert {scene[f"prisoner-{n}"].at for n in range(1, 5)} == {at(24, 47), at(1, 24), at(47, 24), at(24, 1)}
    scene.refuses(Deploy("prisoner-1", at(3, 45)), "SK-SCEN-styre-setup")
    scene.refuses(Deploy("the-doctor", at(6.6, 47.5)), "SK-SCEN-styre-setup")
    scene.play(Ready())
    scene.refuses(Deploy("styre", at(44, 10.6)), "SK-SCEN-styre-setup")
    scene.play(Deploy("styre", at(44, 10.5)))
    scene.refuses(Deploy(ROBOT, at(24, 16.4)), "SK-SCEN-styre-setup")
    scene.play(Deploy(ROBOT, at(24, 16.5)))


def test_a_prisoner_is_out_of_play_until_freed_and_is_then_slow():
    """SK-SCEN-styre-prisoners, SK-SCEN-styre-rescue, SK-CAST-RULING-25"""
    scene = staged({"sarah-jane": (23, 47), "harry": (2.1, 24)})
    assert scene.state.stack[-1].total == 2
    assert scene["prisoner-1"].card.guns == ()
    scene.refuses(Move("prisoner-1", at(24, 44)), "SK-TURN-not-counted")
    assert scene.deed("harry", "scenario.rescue:prisoner-2") is None
    strength = scene["sarah-jane"].card.profile.strength
    assert scene.deed("sarah-jane", "scenario.rescue:prisoner-1").chance() == Fraction(strength, 6)
    scene.play(Do("sarah-jane", "scenario.rescue:prisoner-1"), ("Str test", strength + 1))
    assert scene["prisoner-1"].status == "bound"
    scene.play(Do("sarah-jane", "scenario.rescue:prisoner-1"), ("Str test", strength))
    scene.refuses(Move("prisoner-1", at(24, 39), run=True), "SK-ABILITY-slow")


def test_the_doctor_uses_repair_on_the_bonds():
    """SK-SCEN-styre-rescue"""
    scene = staged({"the-doctor": (23, 47)})
    assert scene.lures("the-doctor").keys() >= {f"Prisoner {n}" for n in range(1, 5)}
    scene.play(Do("the-doctor", "scenario.rescue:prisoner-1"), ("Int test", 4, 5))
    assert scene["prisoner-1"].playing


def test_a_runner_falls_on_a_one_between_the_two_moves():
    """SK-SCEN-styre-footing"""
    run, start = Move("harry", at(14, 30.5), run=True), {"harry": (4, 30.5)}
    scene = staged(start)
    scene.play(run, ("footing", 2))
    assert scene["harry"].at == at(14, 30.5)
    scene = staged(start)
    scene.play(run, ("footing", 1), picks=["stunned"])
    assert (scene["harry"].at, scene["harry"].stunned) == (at(10, 30.5), True)
    scene = staged(start)
    scene.play(Move("harry", at(8, 30.5)))
    scene.play(Move("harry", at(12, 30.5)), ("footing", 1), ("to wound", 4), picks=["Str 2"])
    assert (scene["harry"].at, scene["harry"].stunned) == (at(12, 30.5), False)


def test_three_experiments_kill_a_prisoner():
    """SK-SCEN-styre-experiment, SK-SCEN-styre-victory"""
    scene = staged()
    for face, left in ((3, 3), (4, 2), (6, 1), (5, 0)):
        scene.play(End())
        scene.play(End(), ("Styre's experiment", face), *HEROES_FIRST, picks=["Prisoner 3"] * (face > 3))
        profile = scene["prisoner-3"].card.profile
        assert (profile.strength, profile.agility, scene["prisoner-3"].lost) == (left, left, left == 0)
    assert scene.vp() == (0, 2 + 1)


def test_the_ground_yields_a_rock_or_a_stick():
    """SK-SCEN-styre-scavenge"""
    scene = staged({"sarah-jane": (20, 30)})
    scene.play(Do("sarah-jane", "scenario.scavenge"), ("the attempt", 3))
    assert scene.state.items == {}
    scene.play(Do("sarah-jane", "scenario.scavenge"), ("the attempt", 4), picks=["rock"])
    (rock,) = arms.guns(scene.state, scene["sarah-jane"])
    assert (rock.strength, arms.uses_left(scene["sarah-jane"], rock)) == (3, 1)
    scene.play(Do("harry", "scenario.scavenge"), ("the attempt", 6), picks=["stick"])
    state, harry = scene.state.copy(), scene["harry"]
    for fresh, bonus in ((True, 1), (False, 0)):
        state.contacts = (Contact("harry", "styre", False, fresh),)
        blow = damage(Clash(state, harry, arms.blades(state, harry)[0]), scene["styre"])
        assert blow.strength == harry.card.profile.strength + bonus


def test_the_circle_is_the_only_way_out():
    """SK-SCEN-styre-exit"""
    scene = staged({"harry": (24, 31)})
    scene.refuses(Move("sarah-jane", at(0, 45), leave=True), "SK-RULING-5")
    assert scene.deed("harry", "leave:transmat") is None
    scene.play(Move("harry", at(24, 27.5)))
    scene.play(Do("harry", "leave:transmat"))
    assert scene["harry"].status == "escaped"


def test_the_game_ends_when_no_hero_is_at_large():
    """SK-SCEN-styre-end, SK-SCEN-styre-victory"""
    crew = {"the-doctor": GONE, "sarah-jane": DEAD, "harry": {"captor": "styre"}}
    scene = staged(crew | numbered("prisoner", 1, 3, SAVED))
    assert (scene.ended(), scene.vp()) == (("heroes", "moor-empty"), (3, 2))


def test_killing_styre_ends_it_and_scores_half_of_those_still_held():
    """SK-SCEN-styre-end, SK-SCEN-styre-victory"""
    scene = staged({"styre": DEAD, "prisoner-1": SAVED})
    assert (scene.ended(), scene.vp()) == (("heroes", "styre-dead"), (1 + 2 + 3 // 2, 0))


def test_holding_styre_captive_scores_as_killing_him():
    assert Staged(ID, {"styre": {"captor": "harry"}}).vp() == (2 + 4 // 2, 0)
    assert Staged(ID, {"styre": {"captor": "harry", "status": "away"}, "harry": GONE}).vp() == (2 + 4 // 2, 0)


@pytest.mark.parametrize(("saved", "gainful"), [(1, False), (3, True)])
def test_the_crew_gain_by_leaving_only_if_it_wins(saved, gainful):
    state = staged(numbered("prisoner", 1, saved, SAVED)).state
    assert [aims.exit_gain(state, state.models[id]) > 0 for id in CREW] == [gainful] * 3


def test_a_scavenged_weapon_is_shown_under_the_keys_that_the_schema_gives():
    """Routes write a view by its aliases, and sockets write it as it comes."""
    scene = staged({"sarah-jane": (20, 30)})
    scene.play(Do("sarah-jane", "scenario.scavenge"), ("the attempt", 4), picks=["rock"])

    assert SKIRMISH.show(scene.state, "heroes").model_dump()["items"][0]["weapon"]["str"] == 3
