from fractions import Fraction

import pytest

from tests.skirmish.abilities.monsters.lair import MISS, beast, deed, lair, left, man, odds_of
from tests.skirmish.fights import (
    locked,
    strikers,
    thug,
)
from tests.skirmish.scene import at
from timescoop.engine.errors import BadInput
from timescoop.skirmish.abilities.monsters.programs import Program, install, program_of
from timescoop.skirmish.board.measure import gap, touching
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.moves import Do, End, FightNow, Move, Pose, Shoot
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules.stat_tests import stat

CABLES = {"weapons": ["Capture Cables"]}
SNARE = Shoot("it", "capture-cables", "man")
PASSES = ("Int test", 3, 4)


def running(program, *others, robot=None, **more):
    return lair(beast("Servitor", **robot or {}), *others, prepare=lambda state: install(state, "it", program), **more)


def test_a_servitor_has_two_weapons_at_most():
    """SK-OWN-servitor-weapons"""
    kits = ({}, CABLES, {"options": ["Cables for the Grapple"]})
    found = [{spec.name[0] for spec in lair(beast("Servitor", **each))["it"].card.kit} for each in kits]
    assert found == [{"G", "B"}, {"G", "C"}, {"B", "C"}]
    with pytest.raises(BadInput, match="3 weapons"):
        lair(beast("Servitor", changes={"weapons": [{"name": "Rifle"}]}))


def test_cables_capture_and_draw_the_captive_in():
    """SK-OWN-servitor-weapons, SK-CAST-RULING-19"""
    scene = lair(beast("Servitor", **CABLES), man(17, defence=9))
    assert odds_of(scene, "it", "capture-cables", "man").afflicted == Fraction(1, 2)
    scene.play(SNARE, ("to hit", 4))
    assert scene["man"].captor == "it"
    assert touching(scene["man"], scene["it"])


@pytest.mark.parametrize(("gains", "held"), [([], False), (["Holds Captives (4)"], True)])
def test_cables_hold_as_many_as_the_robot_can(gains, held):
    """SK-OWN-servitor-weapons"""
    scene = lair(
        beast("Servitor", changes={"gains": gains}, **CABLES), man(17), man(21, id="b", state={"captor": "it"})
    )
    if held:
        scene.play(SNARE, ("to hit", 4))
    else:
        scene.refuses(SNARE, "SK-OWN-servitor-weapons")
    assert (scene["man"].captor == "it") == held


def test_a_servitor_activates_for_nothing():
    """SK-OWN-servitor-autonomous"""
    scene = lair(beast("Servitor"))
    scene.play(Pose("it", 90))
    assert left(scene) == 2


def test_a_hunter_closes_on_its_quarry_and_shoots_nobody_else():
    """SK-OWN-servitor-hunt"""
    scene = running(Program("destroy", "man"), man(10), man(18, 24, id="b"))
    scene.refuses(Move("it", at(20, 23)), "SK-OWN-servitor-hunt")
    scene.refuses(Shoot("it", "blaster", "b"), "SK-OWN-servitor-hunt")
    scene.play(Move("it", at(17, 20)))
    scene.play(Shoot("it", "blaster", "man"), MISS)


def test_a_captor_takes_its_captive_back():
    """SK-OWN-servitor-hunt"""
    robot = {"options": ["Cables for the Grapple"]}
    scene = running(Program("capture", points=(at(40, 20),)), man(17), man(10, id="b"), robot=robot)
    assert "alive" in scene.refuses(Shoot("it", "blaster", "man"), "SK-OWN-servitor-hunt")
    scene.play(SNARE, ("to hit", 4))
    assert "captives" in scene.refuses(Move("it", at(17, 23)), "SK-OWN-servitor-hunt")
    scene.play(Move("it", at(25, 20)))
    assert touching(scene["man"], scene["it"])


def test_with_cables_and_a_ship_it_starts_on_capture():
    """SK-OWN-servitor-hunt"""
    ship = {"zones": [{"id": "ship", "name": "Ship", "at": [44, 4], "radius": 2}]}
    scene = lair(beast("Servitor", **CABLES), scenario=ship, prepare=lambda state: state.push(Moment("setup")))
    assert program_of(scene["it"]) == Program("capture", "", (at(44, 4),))


def test_a_protector_keeps_within_two_inches_and_attacks_anyone():
    """SK-OWN-servitor-protect"""
    scene = running(Program("protect", "thug"), thug(22, 20), man(10))
    scene.play(Shoot("it", "blaster", "man"), MISS)
    scene.refuses(Move("it", at(25.01, 20)), "SK-OWN-servitor-protect")
    scene.play(Move("it", at(25, 20)))


def test_an_idle_servitor_obeys_by_itself():
    """SK-OWN-servitor-program, SK-OWN-servitor-protect"""
    scene = running(Program("protect", "thug"), thug(28, 20))
    scene.play(End())
    assert gap(scene["it"], scene["thug"]) <= 200


def test_a_guard_keeps_to_its_post_and_shoots_only_intruders():
    """SK-OWN-servitor-guard"""
    scene = running(Program("guard", points=(at(22, 20),)), man(15.5), man(15, 23, id="b"))
    scene.refuses(Shoot("it", "blaster", "b"), "SK-OWN-servitor-guard")
    scene.refuses(Move("it", at(19, 25.9)), "SK-OWN-servitor-guard")
    scene.play(Shoot("it", "blaster", "man"), MISS)
    scene.play(Move("it", at(20, 25.9)))


def test_a_patrol_takes_its_waypoints_in_order():
    """SK-OWN-servitor-patrol"""
    scene = lair(beast("Servitor"), man(14))
    scene.play(Do("it", "program:patrol", at(20, 25)))
    scene.play(Do("it", "waypoint", at(30, 25)))
    scene.refuses(Move("it", at(25, 20)), "SK-OWN-servitor-patrol")
    scene.play(Move("it", at(20, 25)))
    assert program_of(scene["it"]).points == (at(30, 25), at(20, 20), at(20, 25))
    scene.play(Shoot("it", "blaster", "man"), MISS)


@pytest.mark.parametrize(("roll", "kind"), [(3, "destroy"), (4, "guard")])
def test_a_change_of_program_takes_an_action_and_a_four(roll, kind):
    """SK-OWN-servitor-program"""
    scene = running(Program("destroy"))
    scene.play(Do("it", "program:guard", at(20, 20)), ("new program", roll))
    assert (program_of(scene["it"]).kind, act.open_for(scene.state, "it").actions) == (kind, 1)


def test_sabotage_shuts_it_down_and_repair_restarts_it_for_the_repairer():
    """SK-OWN-servitor-program, SK-CAST-RULING-19"""
    cast = (
        man(19, abilities=["Sabotage"]),
        man(21, id="b", abilities=["Repair"]),
        man(20, 21, id="c", state={"captor": "it"}),
    )
    scene = lair(beast("Servitor"), *cast, acting="heroes", prepare=locked(("man", "it")))
    assert deed(scene, "man", "mend:program:it") is None
    scene.play(Do("man", "sabotage:it"), PASSES)
    assert (act.unable(scene.state, scene["it"])[1], scene["c"].captor) == ("it is shut down.", None)
    scene.play(Do("b", "mend:program:it"), PASSES)
    assert scene["it"].owner == "heroes"
    scene.play(Do("it", "program:protect"), picks=["man"])
    assert program_of(scene["it"]) == Program("protect", "man")


def test_a_robot_of_death_strikes_only_machines():
    """SK-OWN-voc-principle"""
    for abilities, struck in (([], ["man"]), (["Mechanoid"], ["man", "it"])):
        scene = lair(beast("Voc"), man(19, abilities=abilities), prepare=locked(("man", "it")))
        scene.play(FightNow("it"), *[MISS] * len(struck))
        assert strikers(scene) == struck


@pytest.mark.parametrize(("roll", "done"), [(("Int test", 2, 3), True), (("Int test", 3, 3), False)])
def test_repair_at_minus_two_reprograms_a_robot_of_death(roll, done):
    """SK-OWN-voc-principle, SK-CAST-RULING-19"""
    scene = lair(beast("Voc"), man(19, abilities=["Repair"]), acting="heroes", prepare=locked(("man", "it")))
    assert deed(scene, "man", "mend:program:it").chance() == Fraction(10, 36)
    scene.play(Do("man", "mend:program:it"), roll)
    assert (scene["it"].owner == "heroes", scene["it"].card.has("First Principle")) == (done, not done)


def test_the_super_voc_leads_only_its_own_kind():
    """SK-OWN-voc-grades"""
    scene = lair(beast("Super Voc"), beast("Dum", 22, id="dum"), thug(24, 20))
    scene.play(Pose("it", 90))
    assert [act.cost_of(scene.state, scene[id]) for id in ("dum", "thug")] == [0, 1]
    assert [stat(scene.state, scene[id], "Int") for id in ("dum", "it")] == [6, 8]


@pytest.mark.parametrize("x", [16, 24])
def test_a_captor_with_room_for_more_may_hunt_on_or_go_back(x):
    """SK-OWN-servitor-hunt"""
    robot = {"changes": {"gains": ["Holds Captives (4)"]}, **CABLES}
    cast = man(20, 21, state={"captor": "it"}), man(10, id="b")
    scene = running(Program("capture", points=(at(40, 20),)), *cast, robot=robot)
    scene.refuses(Move("it", at(20, 15)), "SK-OWN-servitor-hunt")
    scene.play(Move("it", at(x, 20)))
    assert scene["it"].at == at(x, 20)
