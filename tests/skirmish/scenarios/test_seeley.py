from dataclasses import replace

import pytest

from tests.skirmish.scenarios.staged import DEAD, Staged, battle, numbered
from tests.skirmish.scene import EAST, at
from timescoop.skirmish.position.moves import End, Move, Shoot
from timescoop.skirmish.script import aims
from timescoop.skirmish.script.conditions import clock

ID, SAM = "sam-seeley", "sam-seeley"
# The Autons are all in one corner, where a wood hides them from the far side of the farm.
FAR_OFF = {f"auton-{n}": (1.5 * n - 0.5, 1) for n in range(1, 5)} | {SAM: (44, 44)}


def test_sam_has_a_shotgun_and_the_unit_on_the_same_farm():
    """SK-SCEN-seeley-setup"""
    state = Staged(ID).state
    assert state.battle.scenario.map == battle("swarm-leader").scenario.map
    assert (state.models[SAM].card.profile.name, state.models[SAM].card.guns[0].name) == ("Civilian", "Shotgun")
    assert [item.name for item in state.held_by(SAM)] == ["Energy Unit"]
    assert all(1700 <= along <= 3100 for along in state.models[SAM].at)
    assert [min(*each.at, *(4800 - along for along in each.at)) for each in state.force("monsters")] == [650] * 4


@pytest.mark.parametrize(
    ("to", "dice", "detected"),
    [
        ([], [], 0),
        ([(47, 44)], [], 0),
        ([(47.01, 44)], [("detection", 3)], 0),
        ([(47.01, 44)], [("detection", 4)], 1),
        ([(45, 44), (45, 45)], [], 1),
    ],
)
def test_detection_goes_by_how_far_he_moved(to, dice, detected):
    """SK-SCEN-seeley-detection, SK-CAST-RULING-24"""
    scene = Staged(ID, FAR_OFF, clocks={"detected": 1})
    for each in to:
        scene.play(Move(SAM, at(*each)))
    scene.play(End(), *dice)
    assert clock(scene.state, "detected") == detected


def test_firing_or_being_seen_gives_him_away():
    """SK-SCEN-seeley-detection"""
    scene = Staged(ID, FAR_OFF | {"auton-1": (44, 20)})
    scene.play(End())
    assert clock(scene.state, "detected") == 1
    stunned = {"at": at(47, 44), "stunned_in": 1}
    scene = Staged(ID, FAR_OFF | {"auton-1": stunned, SAM: {"at": at(43, 44), "facing": EAST}})
    scene.play(Shoot(SAM, "shotgun", "auton-1"), ("to hit", 1))
    scene.play(End())
    assert clock(scene.state, "detected") == 1


def test_until_he_is_detected_autons_may_wander_and_cannot_attack():
    """SK-SCEN-seeley-wander, SK-SCEN-seeley-detection"""
    changes = FAR_OFF | {"auton-1": {"at": at(36, 44), "facing": EAST}, "auton-2": (24, 44)}
    scene = Staged(ID, changes, acting="monsters")
    scene.refuses(Shoot("auton-1", "blaster", SAM), "SK-SCEN-seeley-detection")
    scene.play(Move("auton-2", at(28, 44)), ("following the signal", 3), ("distance", 2), ("direction", 180))
    assert scene["auton-2"].at == at(22, 44)
    scene.refuses(Move("auton-2", at(23, 44)), "SK-TURN-once")
    scene.play(Move("auton-3", at(4, 3)), ("following the signal", 4))
    assert scene["auton-3"].at == at(4, 3)
    Staged(ID, changes, acting="monsters", clocks={"detected": 1}).play(Shoot("auton-1", "blaster", SAM), ("to hit", 1))


def test_sam_wins_by_any_edge_and_the_autons_by_taking_the_unit():
    """SK-SCEN-seeley-victory"""
    scene = Staged(ID, FAR_OFF)
    assert aims.price(scene.state, scene[SAM]) == aims.WIN
    scene.play(Move(SAM, at(48, 44), leave=True))
    assert scene.ended() == ("heroes", "got-away")

    def dropped(state):
        state.items["energy-unit"] = replace(state.items["energy-unit"], holder=None, at=at(1, 5))

    scene = Staged(ID, FAR_OFF, acting="monsters", clocks={"detected": 1}, prepare=dropped)
    scene.play(Move("auton-1", at(1, 4)))
    assert scene.ended() == ("monsters", "retrieved")
    assert Staged(ID, {SAM: DEAD}).ended() == ("monsters", "side-gone")
    assert Staged(ID, numbered("auton", 1, 4, DEAD)).ended() == ("heroes", "side-gone")
