"""Where a Cybermat may slip away to, and how a Cyber Slave runs."""

import pytest

from tests.skirmish.abilities.monsters.lair import MISS, beast, deed, lair, left, man, opposed
from tests.skirmish.abilities.story import log, shown
from tests.skirmish.fights import club, end_turn, locked, strikers, thug
from tests.skirmish.rides import car
from tests.skirmish.scene import NORTH, WEST, at, model
from tests.skirmish.sets import box
from timescoop.engine.errors import IllegalMove
from timescoop.skirmish.position.moves import Do, End, Move, Pose
from timescoop.skirmish.position.things import Item
from timescoop.skirmish.rules.stat_tests import stat

UNNOTICED = "SK-OWN-cybermat-unnoticed"
# It hides (25, 20) from the west, and from the bystanders in the north-west.
SHED = {"buildings": [{"name": "Shed", "points": box(20, 10, 22, 30)}]}
HIDE = Do("it", "relocate", at(25, 20))
FAILS = ("Morale test", 6, 6)


def lurking(*others, state=None, map=SHED, **more):
    return lair(beast("Cybermat", 10, 10, **{"facing": NORTH, **(state or {})}), *others, map=map, **more)


def test_cover_may_be_exactly_six_inches_from_an_enemy():
    """SK-OWN-cybermat-unnoticed, SK-RULING-1"""
    assert "closer" in lurking(man(18.01)).refuses(HIDE, UNNOTICED)
    scene = lurking(man(18))
    scene.play(HIDE)
    assert scene["it"].at == at(25, 20)


def test_cover_must_hide_it_from_every_enemy_and_a_friend_is_no_cover():
    """SK-OWN-cybermat-unnoticed"""
    assert "clear view" in lurking(man(10), man(40, id="b"), thug(30, 20)).refuses(HIDE, UNNOTICED)


def test_it_cannot_turn_up_on_top_of_a_friend():
    """SK-OWN-cybermat-unnoticed, SK-RULING-2"""
    with pytest.raises(IllegalMove, match="thug"):
        lurking(thug(25, 20)).play(HIDE)


@pytest.mark.parametrize(("asked", "facing"), [(None, WEST), (45, 45)])
def test_it_turns_up_facing_as_it_is_told_or_else_the_nearest_enemy(asked, facing):
    """SK-OWN-cybermat-unnoticed"""
    scene = lurking(man(10))
    scene.play(Do("it", "relocate", at(25, 20), facing=asked))
    assert scene["it"].facing == facing


def test_it_comes_down_from_a_gantry_picks_up_what_it_finds_and_is_seen_to_be_near():
    """SK-OWN-cybermat-unnoticed, SK-OWN-administrator-sceptical"""
    key, gantry = Item("key", "key", "prize", at(25, 20)), {**SHED, "decks": [{"points": box(4, 2, 8, 6)}]}
    cast = beast("Cybermat", 6, 4, level=1), model("boss", "Administrator", 15, 20, changes={"morale": 0})
    scene = lair(*cast, map=gantry, prepare=lambda state: state.items.update(key=key))
    scene.play(HIDE)
    assert (scene["it"].level, scene.state.items["key"].holder) == (0, "it")
    assert shown(scene, "boss").remarks == ["No longer sceptical"]


def test_it_leaves_a_stunned_foe_behind_but_cannot_leave_with_a_captive_or_from_a_vehicle():
    """SK-OWN-cybermat-unnoticed, SK-RULING-13"""
    scene = lurking(man(9, 10, state={"stunned_in": 1}), prepare=locked(("it", "man")))
    scene.play(HIDE)
    assert scene.state.contacts == ()
    assert "captive" in lurking(man(9, 10, state={"captor": "it"})).refuses(HIDE, UNNOTICED)
    assert "vehicle" in lurking(car(side="monsters"), state={"aboard": "car"}).refuses(HIDE, UNNOTICED)


@pytest.mark.parametrize("begun", [False, True])
@pytest.mark.parametrize(("first", "allowed"), [("spare-monster-2", True), ("b", False)])
def test_slipping_away_needs_a_whole_activation_and_not_the_half_that_another_left(first, allowed, begun):
    """SK-OWN-cybermat-unnoticed. Picking something up is free, but begins its activation."""
    key = Item("key", "key", "prize", at(10, 10))
    scene = lurking(beast("Cybermat", 14, 10, id="b"), prepare=lambda state: state.items.update(key=key))
    for id in ("spare-monster-0", "spare-monster-1", *[first] * (not allowed)):
        scene.play(Pose(id, 90))
    assert left(scene) == int(allowed)
    if begun:
        scene.play(Do("it", "take:key"))
    assert (deed(scene, "it", "relocate").refusal is None) == allowed


def test_a_cybermat_that_has_long_been_in_melee_surprises_nobody_when_others_move():
    """SK-OWN-cybermat-surprise"""
    scene = lair(beast("Cybermat"), man(19), thug(30, 30), prepare=locked(("it", "man")))
    scene.play(Move("thug", at(32, 30)))
    assert stat(scene.state, scene["man"], "Def") == 3


def test_a_mind_that_holds_out_is_said_to_resist():
    """SK-OWN-cyber-mind-control"""
    scene = lair(beast("Mondasian Cyberman"), man(16))
    scene.play(Do("it", "mind-control:man"), *opposed(1, 6))
    assert "it turns its sonic waves on man." in log(scene)
    assert "man resists." in log(scene)


def slave(x, y=24, **state):
    return beast("UNIT Soldier", x, y, options=["Cyber Slave"], **state)


def test_only_a_cyberman_keeps_a_slave_from_running_and_it_gets_up_to_run():
    """SK-OWN-slave-unwilling"""
    scene = lair(slave(20, prone=True), thug(22, 24))
    end_turn(scene, FAILS)
    assert (scene["it"].at[0] < 2000, scene["it"].prone) == (True, False)


@pytest.mark.parametrize(("x", "status"), [(6, "routed"), (7, "playing")])
def test_a_slave_is_lost_only_if_its_move_reaches_the_edge(x, status):
    """SK-OWN-slave-unwilling, SK-CAST-RULING-15"""
    scene = lair(slave(x))
    end_turn(scene, FAILS)
    assert scene["it"].status == status


def test_a_slave_that_is_stopped_by_water_goes_no_farther_than_the_shore():
    """SK-OWN-slave-unwilling"""
    scene = lair(slave(5), map={"areas": [{"kind": "water", "points": box(0, 10, 2, 40)}]})
    end_turn(scene, FAILS)
    assert (scene["it"].playing, 200 <= scene["it"].at[0] <= 300) == (True, True)


def test_a_slave_in_a_vehicle_stays_in_it():
    """SK-OWN-slave-unwilling"""
    scene = lair(car(side="monsters"), slave(0, aboard="car"))
    end_turn(scene)
    assert scene["it"].aboard.vehicle == "car"


def test_a_slave_that_runs_from_a_melee_takes_a_parting_blow():
    """SK-OWN-slave-unwilling, SK-MELEE-break"""
    cast = slave(20, facing=0), man(21, 24, club(), state={"facing": WEST})
    scene = lair(*cast, prepare=locked(("man", "it")))
    scene.play(End(), MISS, MISS)
    end_turn(scene, MISS, MISS, FAILS, MISS)
    assert (strikers(scene)[2:], scene["it"].at) == (["man"], at(14, 24))


def test_a_slave_that_runs_past_a_sceptic_convinces_him():
    """SK-OWN-slave-unwilling, SK-OWN-administrator-sceptical"""
    scene = lair(slave(20), model("boss", "Administrator", 3, 24))
    end_turn(scene, FAILS)
    assert "boss has seen a monster for himself." in log(scene)
