"""Where the monsters' own rules meet each other, and the core's."""

import pytest

from tests.skirmish.abilities.stage import run, staged
from tests.skirmish.fights import end_turn, hero, locked, soldier, throws, thug
from tests.skirmish.scene import WEST, Scene, at, model
from timescoop.skirmish.abilities.monsters.programs import Program, duty, install
from timescoop.skirmish.position.frames import Activation, Moment
from timescoop.skirmish.position.model import Thrall
from timescoop.skirmish.position.moves import Do, End, Interject
from timescoop.skirmish.position.things import Item
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import deeds, hooks, wounds

GRAB = ("opposed test", 6), ("opposed test", 1)


def test_an_uncontrolled_auton_has_def_two_against_a_fall_as_well():
    """SK-OWN-auton-uncontrolled: Str 3 wounds Def 2 on 3+."""
    scene = staged(model("auton", "Auton", 20, 20, uncontrolled=True))

    assert wounds.mishap(scene.state, scene["auton"], 3).needed == 3


def test_a_side_whose_last_yeti_has_lost_its_sphere_is_beaten():
    """SK-OWN-yeti-sphere"""
    cast = model("man", hero(agi=6, morale=0), 19, 20), model("yeti", "Yeti", 20, 20, WEST)
    scene = Scene(*cast, prepare=locked(("man", "yeti")))
    scene.play(Do("man", "grab:yeti"), *GRAB)
    scene.play(End(), ("to hit", 1))

    assert scene.state.result.ended_by == "side-gone"


def test_a_side_whose_last_servitor_is_shut_down_is_beaten():
    """SK-OWN-servitor-program"""
    cast = model("man", hero(abilities=["Sabotage"], str=0, morale=0), 19, 20)
    scene = Scene(cast, model("robot", "Servitor", 20, 20, side="monsters"))
    scene.play(Do("man", "sabotage:robot"), ("Int test", 2, 3))
    scene.play(End())

    assert scene.state.result.ended_by == "side-gone"


@pytest.mark.parametrize("robot", ["Voc", "Servitor"])
def test_tampering_with_an_enemys_robot_gives_a_disguise_away(robot):
    """SK-OWN-voc-principle, SK-OWN-servitor-program"""
    scene = staged(model("spy", "Kettlewell", 19, 20, disguised=True), model("robot", robot, 20, 20), acting="monsters")
    scene.play(Do("spy", "mend:program:robot"), ("Int test", 5, 6))

    assert not scene["spy"].disguised


def test_a_wax_copy_that_is_led_away_captive_is_not_back_in_reserve():
    """SK-OWN-auton-wax-copy"""
    scene = staged(model("copy", "Auton Copy", 30, 30, options=["In reserve"]), soldier(10, 10), acting="monsters")
    run(hooks.announce(scene.state, Moment("setup")))
    scene.play(Interject("soldier", "wax-copy"))
    scene.state.edit("copy", captor="spare-hero-0", status="away")

    assert list(deeds.interjections(scene.state, "monsters")) == []


def test_a_wax_copy_cannot_replace_one_of_its_own_side_for_the_points():
    """SK-OWN-auton-wax-copy"""
    stolen = thug(10, 10, side="heroes", thrall=Thrall("monsters", "SK-ABILITY-hypnotise"))
    scene = staged(model("copy", "Auton Copy", 30, 30, status="waiting"), stolen, acting="monsters")

    assert "thug" not in {victim.id for victim, _ in deeds.interjections(scene.state, "monsters")}


def test_plastic_that_finds_no_room_is_not_left_waiting_to_arrive():
    """SK-OWN-plastic-animate"""
    walled_in = {"size": [48, 48], "areas": [{"kind": "solid", "points": [[0, 0], [48, 0], [48, 48], [0, 48]]}]}
    cast = model("nestene", "Nestene", 30, 30), model("auton", "Auton", 40, 40), soldier(10, 10)
    scene = Scene(*cast, acting="monsters", map=walled_in)
    scene.play(Interject("nestene", "animate"), ("animation", 4), ("distance", 1))

    assert set(scene.state.models) == {"nestene", "auton", "soldier"}


def test_a_model_that_arrives_late_still_brings_its_energy_unit_and_only_one():
    """SK-OWN-nestene-energy-unit"""
    scene = staged(model("auton", "Auton", 30, 30, options=["Nestene Energy Unit"]))
    assert [item.holder for item in scene.state.items.values()] == ["auton"]
    scene.state.items.clear()
    end_turn(scene)

    assert not scene.state.items


def test_an_axon_copy_that_arrives_late_still_takes_a_shape():
    """SK-OWN-axon-replace"""
    scene = staged(model("copy", "Axon Copy", 30, 30), soldier(10, 10))

    assert [gun.name for gun in scene["copy"].card.guns] == ["Rifle"]


def test_an_axon_cannot_pass_for_an_enemy_while_it_holds_a_captive():
    """SK-OWN-axon-replace"""
    cast = model("axon", "Humanoid Axon", 20, 20), soldier(19, 20, captor="axon"), soldier(15, 20, id="other")
    staged(*cast, acting="monsters").refuses(Do("axon", "replace"), "SK-OWN-axon-replace")


def test_a_cybermat_that_is_given_a_free_activation_has_none_to_share():
    """SK-OWN-cybermat-unnoticed"""
    scene = staged(model("one", "Cybermat", 20, 20), model("two", "Cybermat", 25, 20), acting="monsters")
    run(act.open_activation(scene.state, Activation("monsters", "one", extra=True)))

    assert act.cost_of(scene.state, scene["two"]) == 1


def test_a_varga_plant_that_is_off_the_table_pricks_nobody():
    """SK-OWN-varga-thorns"""
    scene = staged(model("plant", "Varga Plant", 20, 20, status="away"), soldier(21, 20))
    end_turn(scene)

    assert not throws(scene, "Agi test")


def test_a_nestene_that_is_alone_can_still_animate_plastic():
    """SK-OWN-plastic-animate"""
    scene = Scene(model("nestene", "Nestene", 30, 30), soldier(10, 10), acting="monsters")
    scene.play(Interject("nestene", "animate"), ("animation", 4), ("distance", 3))

    assert scene["animated-plastic-1"].playing


def test_a_servitor_protects_an_item_wherever_it_is_carried():
    """SK-OWN-servitor-protect"""
    scene = staged(model("robot", "Servitor", 20, 20), soldier(30, 20))
    install(scene.state, "robot", Program("protect", "box"))
    goals = []
    for holder in (None, "soldier"):
        scene.state.items["box"] = Item("box", "Box", "prize", at(10, 10), holder)
        goals += duty(scene.state, scene["robot"]).goals

    assert goals == [at(10, 10), at(30, 20)]
