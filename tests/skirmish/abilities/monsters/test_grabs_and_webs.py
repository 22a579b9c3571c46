"""The limits on snatching a part from a robot, and on what Yeti do."""

import pytest

from tests.skirmish.abilities.monsters.lair import MISS, beast, deed, lair, man, opposed
from tests.skirmish.abilities.story import log
from tests.skirmish.fights import club, end_turn, locked, needs, offers, strikers, thug
from tests.skirmish.scene import WEST, at
from timescoop.skirmish.position.moves import Do, End, FightNow, Move, Shoot
from timescoop.skirmish.position.things import Item
from timescoop.skirmish.rules import activation as act

GRAB = Do("man", "grab:it")
EMPTY = {"notes": (("no-sphere", 1),), "uncontrolled": True}
MELEE = {"acting": "heroes", "prepare": locked(("man", "it"))}


def test_a_grab_needs_contact_a_part_to_take_and_a_model_that_faces_it():
    """SK-OWN-yeti-sphere, SK-MELEE-arc"""
    assert deed(lair(beast("Yeti"), man(15), acting="heroes"), "man", GRAB.deed) is None
    assert deed(lair(beast("Yeti", **EMPTY), man(19), **MELEE), "man", GRAB.deed) is None
    lair(beast("Yeti"), man(19, state={"facing": WEST}), **MELEE).refuses(GRAB, "SK-OWN-yeti-sphere")


def test_a_grab_gives_a_disguise_away_even_if_it_fails():
    """SK-OWN-movellan-pack, SK-RULING-29"""
    scene = lair(beast("Movellan"), man(19, state={"disguised": True}), **MELEE)
    scene.play(GRAB, *opposed(1, 6))
    assert ("man grabs at the power pack of it." in log(scene), scene["man"].disguised) == (True, False)


def test_a_grab_is_the_first_choice_when_it_is_likelier_than_a_kill():
    """SK-OWN-movellan-pack: Agi 6 against 4 + 1 wins 21 times in 36, and a club kills 1 time in 12."""
    scene = lair(beast("Movellan"), man(19, 20, club(), agi=6), prepare=locked(("it", "man")))
    scene.play(FightNow("it"), *opposed(1, 6), MISS)
    assert ["Grab the power pack (58%)", "Strike (8% to remove it)"] in map(offers, scene.asked)


def test_a_movellan_that_lost_its_pack_while_down_gets_up_when_it_is_refitted():
    """SK-OWN-movellan-reprogram"""
    pack = Item("pack-of-it", "pack", "part", (0, 0), "thug")
    fallen = beast("Movellan", status="casualty", prone=True, stunned_in=1)
    scene = lair(fallen, thug(21, 20), prepare=lambda state: state.items.update({pack.id: pack}))
    scene.play(Do("thug", "refit-pack:it"))
    assert (scene["it"].free, scene["it"].prone, act.open_for(scene.state, "thug").actions) == (True, False, 1)


def test_an_inventor_is_seen_to_work_on_a_pack_and_other_parts_are_no_packs():
    """SK-OWN-movellan-reprogram"""
    parts = {id: Item(id, id, "part", (0, 0), "man") for id in ("cog", "pack-of-it")}
    cast = beast("Movellan", status="casualty"), man(19, abilities=["Invent"])
    scene = lair(*cast, acting="heroes", prepare=lambda state: state.items.update(parts))
    scene.play(Do("man", "alter-pack:it"), ("breakthrough", 6, 6, 6))
    assert "man works on the power pack." in log(scene)


@pytest.mark.parametrize(("state", "struck"), [({}, ["it", "man"]), (EMPTY, ["man"])])
def test_a_yeti_strikes_back_only_while_it_has_its_sphere(state, struck):
    """SK-OWN-yeti-sphere"""
    scene = lair(beast("Yeti", **state), man(19, 20, club(), agi=1), **MELEE)
    scene.play(FightNow("man"), *[MISS] * len(struck), picks=["Strike"] * (not state))
    assert strikers(scene) == struck


@pytest.mark.parametrize("holder", ["thug", "spare-monster-0"])
def test_fitting_a_sphere_takes_one_action_by_whoever_holds_it(holder):
    """SK-OWN-yeti-sphere"""
    ball = Item("ball", "Control Sphere", "artifact", (0, 0), holder, token="control-sphere")
    scene = lair(beast("Yeti", **EMPTY), thug(21, 20), prepare=lambda state: state.items.update(ball=ball))
    if holder == "thug":
        scene.play(Do("thug", "fit-sphere:it"))
        assert (scene["it"].uncontrolled, act.open_for(scene.state, "thug").actions) == (False, 1)
    else:
        assert deed(scene, "thug", "fit-sphere:it") is None


def test_one_roar_is_enough_for_a_turn():
    """SK-OWN-yeti-roar"""
    scene = lair(beast("Yeti"), beast("Yeti", 30, id="b"))
    scene.play(Do("it", "roar"))
    scene.refuses(Do("b", "roar"), "SK-OWN-yeti-roar")


def test_a_roar_is_worth_something_only_while_an_enemy_may_yet_have_to_test():
    """SK-OWN-yeti-roar"""

    def worth(x, morale=7, ended=False):
        cast = beast("Yeti"), beast("Yeti", 46, 4, id="b"), man(x, morale=morale)
        scene = lair(*cast, acting="heroes" if ended else "monsters")
        if ended:
            scene.play(End())
        return deed(scene, "it", "roar").gain.vp

    assert worth(16) > 0
    assert worth(10) == worth(16, morale=0) == worth(16, ended=True) == 0


def test_two_shots_at_one_spot_leave_one_web():
    """SK-OWN-yeti-web"""
    scene = lair(beast("Yeti"), beast("Yeti", 20, 22, id="b"), man(17))
    for id, laid in (("it", True), ("b", False)):
        scene.play(Shoot(id, "web-gun", "man"), ("to hit", 4), ("to wound", 1))
        assert ("leaves a patch of web" in log(scene), len(scene.state.scenery.patches)) == (laid, 1)


def test_each_move_through_a_web_is_another_hit():
    """SK-OWN-yeti-web, SK-CAST-RULING-20"""
    scene = lair(beast("Yeti"), man(17, hits=4))
    scene.play(Shoot("it", "web-gun", "man"), ("to hit", 4), ("to wound", 1))
    end_turn(scene)
    for y in (20.3, 19.7):
        scene.play(Move("man", at(17, y)), ("rough going", 6), ("to wound", 2))
    assert scene["man"].hits == 2


def test_a_web_hits_with_str_five():
    """SK-OWN-yeti-web: against Def 5 that needs 4+."""
    scene = lair(beast("Yeti"), man(17, defence=5))
    scene.play(Shoot("it", "web-gun", "man"), ("to hit", 4), ("to wound", 1))
    end_turn(scene)
    scene.play(Move("man", at(17, 20.3)), ("rough going", 6), ("to wound", 1))
    assert needs(scene, "to wound") == ["4+"]
