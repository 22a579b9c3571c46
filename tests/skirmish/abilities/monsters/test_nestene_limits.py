"""The limits on Animated Plastic, Wax Copies and orders from afar."""

import pytest

from tests.skirmish.abilities.monsters.lair import beast, deed, lair, man
from tests.skirmish.abilities.monsters.test_autons import ANIMATE, NESTENE, ON_SETUP, on_offer
from tests.skirmish.abilities.stage import run, scored
from tests.skirmish.abilities.story import log
from tests.skirmish.fights import gun, offers
from tests.skirmish.rides import car, rider
from tests.skirmish.scene import NORTH, Scene, at
from timescoop.skirmish.position.moves import Do, Interject, Move, Shoot
from timescoop.skirmish.position.things import Item
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import deeds, wounds

WAITING = beast("Auton Copy", 40, status="waiting", disguised=False)
REPLACE = Interject("man", "wax-copy")


def test_the_autons_keep_their_controller_when_someone_else_falls():
    """SK-OWN-nestene-controller"""
    scene = lair(NESTENE, beast("Auton"), man(10))
    scene.play(Shoot("it", "blaster", "man"), ("to hit", 6), ("to wound", 6))
    assert (scene["man"].lost, scene["it"].uncontrolled) == (True, False)


@pytest.mark.parametrize(("dolls", "offered"), [(11, ["nestene"]), (12, [])])
def test_there_are_twelve_pieces_of_animated_plastic_at_most(dolls, offered):
    """SK-OWN-plastic-animate"""
    scene = lair(NESTENE, *(beast("Animated Plastic", 40, 4 + 2 * n, id=f"d{n}") for n in range(dolls)))
    assert on_offer(scene) == offered


def test_plastic_is_offered_every_way_round_its_victim_from_behind_to_in_front():
    """SK-OWN-plastic-animate"""
    scene = lair(NESTENE, man(10, defence=2, state={"facing": NORTH}))
    scene.play(ANIMATE, ("animation", 4), ("distance", 1))
    ways = offers(scene.asked[1])
    assert (len(ways), ways[0], ways[-1]) == (8, '1" south', '1" north')
    assert "nestene reaches out for something made of plastic." in log(scene)


def test_animating_is_shown_to_cost_one_activation_which_is_missed_only_if_an_auton_could_use_it():
    """SK-OWN-plastic-animate"""

    def animating(*others):
        scene = Scene(NESTENE, man(5), *others, acting="monsters")
        return next(each for _, each in deeds.interjections(scene.state, "monsters"))

    assert (animating().activations, animating().actions, animating().anyway.vp) == (1, 0, 0)
    assert animating(beast("Auton")).anyway.vp < 0
    assert animating(beast("Auton", marks=(act.ACTIVATED,))).anyway.vp == 0


def test_a_copy_takes_its_victims_place_in_disguise_with_what_he_carried_and_ends_his_activation():
    """SK-OWN-auton-wax-copy, SK-CAST-RULING-12"""
    key = Item("key", "key", "prize", (0, 0), "man")
    scene = lair(WAITING, man(10), acting="heroes", prepare=lambda state: state.items.update(key=key))
    scene.play(Move("man", at(12, 20)))
    scene.play(REPLACE, side="monsters")
    assert (scene["it"].disguised, scene.state.items["key"].holder) == (True, "it")
    assert act.open_for(scene.state, "man") is None
    assert [scored(scene, side, "SK-OWN-auton-wax-copy") for side in ("heroes", "monsters")] == [1, 0]


def test_nobody_is_replaced_in_a_vehicle_or_in_the_air():
    """SK-OWN-auton-wax-copy"""
    flyer = man(30, 30, id="flyer", abilities=["Flyer"], state={"aloft": True})
    scene = lair(WAITING, car(), rider(), flyer, man(15))
    assert [id for id in on_offer(scene) if "spare" not in id] == ["man"]


@pytest.mark.parametrize(("other", "held_back"), [({"options": ["In reserve"]}, False), ({}, True)])
def test_copies_are_held_in_reserve_only_if_someone_else_stays_on_the_table(other, held_back):
    """SK-OWN-auton-wax-copy"""
    cast = beast("Auton Copy", options=["In reserve"]), beast("Auton Copy", 30, id="b", **other), man(10, 20, gun())
    assert Scene(*cast, **ON_SETUP)["it"].present != held_back


def test_giving_orders_takes_an_action_and_only_begins_an_activation():
    """SK-OWN-nestene-leader, SK-RULING-8"""
    scene = lair(NESTENE, *(beast("Auton", 5, 10 + 2 * n, id=f"a{n}") for n in range(4)))
    assert deed(scene, "nestene", "command").actions == 1
    scene.play(Do("nestene", "command"))
    assert "nestene gives its orders." in log(scene)
    scene.refuses(Do("nestene", "command"), "SK-TURN-once")


def test_orders_need_someone_to_lead_and_a_leader_that_can_move_has_no_use_for_them():
    """SK-OWN-nestene-leader, SK-OWN-communicator"""
    assert "nobody" in lair(NESTENE).refuses(Do("nestene", "command"), "SK-OWN-nestene-leader")
    assert deed(lair(beast("Dalek Supreme"), beast("Dalek", 40, id="b")), "it", "command") is None


def test_a_nestene_that_is_only_off_the_table_for_now_still_controls_its_autons():
    """SK-OWN-nestene-controller"""
    scene = lair(NESTENE, beast("Auton"))
    run(wounds.take_off(scene.state, "nestene", "away"))
    assert not scene["it"].uncontrolled
