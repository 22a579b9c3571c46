"""What can be treated, mended or sabotaged, and from where."""

import pytest

from tests.skirmish.abilities.stage import offered, staged
from tests.skirmish.fights import end_turn, hero, monster, thug
from tests.skirmish.rides import car, rider, table, walker
from tests.skirmish.scene import at
from timescoop.skirmish.position.moves import Do
from timescoop.skirmish.position.things import Device, Item
from timescoop.skirmish.rules import mending

MEDIC = hero("Medic", hits=2, abilities=["Medic"])
FITTER = hero("Fitter", hits=2, abilities=["Repair"])
ROBOT = hero("Robot", hits=3, abilities=["Mechanoid"])
HURT = hero(hits=2)


def at_hand(scene, kind):
    return [deed.label for id, deed in offered(scene, "walker").items() if id.startswith(kind)]


def beside_the_car(kind, gap=0, condition=None, **state):
    scene = table(car(**state), walker(20, 20, kind=kind))
    scene.state.edit("walker", at=(1050 + scene["car"].radius + gap, 2000))
    scene.state.note("car", mending.CONDITION, condition)
    return scene


def test_a_medic_treats_a_friend_but_not_itself_an_enemy_or_a_captive():
    """SK-ABILITY-medic"""
    friends = walker(11, 20, "friend", HURT, hits=1), walker(10, 21, "held", HURT, hits=1, captor="guard")
    foes = thug(9, 20, kind=monster("Brute", hits=2), hits=1, stunned_in=1), thug(10, 22, "guard")
    assert at_hand(staged(walker(10, 20, kind=MEDIC, hits=1), *friends, *foes), "treat") == ["Treat friend"]


def test_a_medic_cannot_treat_a_vehicle():
    """SK-ABILITY-medic"""
    assert at_hand(beside_the_car(MEDIC, hits=1), "treat") == []


def test_one_who_is_brought_round_lies_on_the_ground_and_not_in_the_air():
    """SK-ABILITY-medic-revive"""
    scene = staged(walker(10, 20, kind=MEDIC), walker(11, 20, "friend", hits=0, status="down"))
    scene.play(Do("walker", "treat:friend"), ("first aid", 4))
    assert (scene["friend"].playing, scene["friend"].aloft) == (True, False)


@pytest.mark.parametrize(("x", "aloft", "found"), [(11, False, True), (12, False, False), (11, True, False)])
def test_a_device_on_the_ground_is_sabotaged_only_by_one_who_touches_it(x, aloft, found):
    """SK-ABILITY-sabotage, SK-CAST-RULING-19"""
    scene = staged(walker(10, 20, kind=FITTER, aloft=aloft))
    scene.state.items["ray"] = Item("ray", "Ray", "device", at(x, 20), device=Device("weapon", "Thug", 900, 4))
    assert at_hand(scene, "sabotage") == ["Sabotage the Ray"] * found


@pytest.mark.parametrize(
    ("gap", "condition", "deeds"),
    [
        (0, None, ["Sabotage car"]),
        (0, "broken", ["Mend car"]),
        (0, "ruined", []),
        (100, None, []),
        (100, "broken", []),
    ],
)
def test_a_vehicle_that_is_touched_is_sabotaged_if_it_works_and_mended_if_it_is_broken(gap, condition, deeds):
    """SK-ABILITY-sabotage, SK-ABILITY-repair, SK-CAST-RULING-19"""
    assert at_hand(beside_the_car(FITTER, gap, condition), ("sabotage", "mend")) == deeds


def test_nobody_sabotages_a_vehicle_from_a_seat():
    """SK-ABILITY-sabotage"""
    assert at_hand(table(car(), rider("walker", FITTER)), "sabotage") == []


@pytest.mark.parametrize(("faces", "condition"), [((3, 4), "working"), ((4, 4), "broken"), ((6, 6), "ruined")])
def test_mending_a_vehicle_is_an_int_test_and_a_twelve_ruins_it(faces, condition):
    """SK-ABILITY-repair"""
    scene = beside_the_car(FITTER, condition="broken")
    scene.play(Do("walker", "mend:car"), ("Int test", *faces))
    assert mending.condition(scene["car"]) == condition


def test_repair_is_for_damaged_mechanoids_and_one_may_mend_itself():
    """SK-ABILITY-repair-mechanoid"""
    me = walker(10, 20, kind=hero("Fitter", hits=2, abilities=["Repair", "Mechanoid"]), hits=1)
    robots = walker(11, 20, "dented", ROBOT, hits=2), walker(9, 20, "sound", ROBOT)
    scene = staged(me, *robots, walker(10, 21, "man", HURT, hits=1))
    assert at_hand(scene, "mend") == ["Mend itself", "Mend dented"]


@pytest.mark.parametrize(("faces", "again"), [((5, 6), ["Mend robot"]), ((6, 6), [])])
def test_a_mechanoid_can_be_tried_again_next_turn_unless_a_twelve_was_rolled(faces, again):
    """SK-ABILITY-repair, SK-ABILITY-repair-mechanoid"""
    scene = staged(walker(10, 20, kind=FITTER), walker(11, 20, "robot", ROBOT, hits=1))
    scene.play(Do("walker", "mend:robot"), ("Int test", *faces))
    end_turn(scene)
    assert (scene["robot"].hits, at_hand(scene, "mend")) == (1, again)
