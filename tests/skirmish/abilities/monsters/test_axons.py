from fractions import Fraction

import pytest

from tests.skirmish.abilities.monsters.lair import MISS, beast, deed, lair, left, man, odds_of
from tests.skirmish.fights import (
    end_turn,
    gun,
    soldier,
)
from tests.skirmish.scene import at
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.moves import Do, End, Move, Pose, Shoot
from timescoop.skirmish.position.things import Device, Item
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules.stat_tests import stat

HUMANOID, TENTACLED = "Axon (humanoid)", "Axon (tentacled)"
COPY = Do("it", "replace")


def form(scene, id="it"):
    return scene[id].card.profile.name


def test_an_axon_changes_form_once_before_it_acts():
    """SK-OWN-axon-change"""
    scene = lair(beast(HUMANOID), beast(HUMANOID, 30, id="b"), man(16))
    scene.play(Do("it", "form:tentacled"))
    assert (form(scene), act.open_for(scene.state, "it").actions) == (TENTACLED, 2)
    assert deed(scene, "it", "form:humanoid") is None
    scene.play(Shoot("it", "explosive-tentacle", "man"), MISS)
    scene.play(Move("b", at(31, 20)))
    assert deed(scene, "b", "form:tentacled") is None


@pytest.mark.parametrize(("lost", "value"), [(0, 9), (1, 9), (2, 8), (3, 8), (4, 7)])
def test_each_quarter_lost_costs_int_and_morale(lost, value):
    """SK-OWN-axon-group-mind, SK-CAST-RULING-13"""
    others = [
        beast(HUMANOID, 30, 2 + 2 * n, id=f"a{n}", status="casualty" if n < lost else "playing") for n in range(4)
    ]
    scene = lair(beast(HUMANOID), *others)
    assert [stat(scene.state, scene["it"], name) for name in ("Int", "Morale", "Str")] == [value, value, 3]


@pytest.mark.parametrize(("era", "wound"), [("primitive", 1), ("modern", 1), ("advanced", 3)])
def test_only_advanced_weapons_keep_their_str(era, wound):
    """SK-OWN-axon-invulnerable"""
    scene = lair(beast(HUMANOID), man(10, 20, gun() | {"era": era}))
    assert odds_of(scene, "man", "gun", "it").removed == Fraction(1, 2) * Fraction(wound, 6)


@pytest.mark.parametrize(("name", "dice"), [(HUMANOID, []), (TENTACLED, [("Morale test", 1, 1)])])
def test_only_the_true_form_frightens(name, dice):
    """SK-OWN-axon-fair-form"""
    scene = lair(beast(name), man(10, morale=7, abilities=["Fears Aliens"]), acting="heroes")
    scene.play(Move("man", at(15, 20)), *dice)
    assert ("SK-MORALE-fear" in scene.rules()) == bool(dice)


@pytest.mark.parametrize("weapon", ["explosive-tentacle", "explosive-tentacle-melee"])
def test_a_tentacle_can_be_dodged(weapon):
    """SK-OWN-axon-tentacle"""
    scene = lair(beast(TENTACLED), man(17, agi=2), man(17, 24, id="armoured", agi=2, abilities=["Force Field (4+)"]))
    # 2+ to hit, an Agi test failed on 3 or more, and 2+ to wound.
    plain = Fraction(5, 6) * Fraction(4, 6) * Fraction(5, 6)
    assert odds_of(scene, "it", weapon, "man").removed == plain
    assert odds_of(scene, "it", weapon, "armoured").removed == (plain if "melee" in weapon else plain / 2)


def test_a_passed_agi_test_avoids_the_tentacle():
    """SK-OWN-axon-tentacle"""
    scene = lair(beast(TENTACLED), man(17))
    scene.play(Shoot("it", "explosive-tentacle", "man"), ("to hit", 2), ("Agi test", 3))
    assert scene["man"].playing


def test_sixes_chain_free_activations():
    """SK-OWN-axon-chain"""
    scene = lair(*(beast(TENTACLED, 20, 10 + 2 * n, id=f"a{n}") for n in range(4)))
    for id, roll in (("a0", 6), ("a1", 6), ("a2", 5)):
        scene.play(Pose(id, 90), ("Natural Form", roll))
        assert left(scene) == 3
    assert act.cost_of(scene.state, scene["a3"]) == 1


def copying(**more):
    return lair(beast(HUMANOID, 40), beast(HUMANOID, 17, id="b"), soldier(10, 20), man(10, 30, gun(str=9)), **more)


@pytest.mark.parametrize(("roll", "shape"), [(4, HUMANOID), (5, "Axon Copy")])
def test_an_axon_may_copy_an_enemy_near_any_axon(roll, shape):
    """SK-OWN-axon-replace"""
    scene = copying()
    assert deed(scene, "it", "replace").chance() == Fraction(1, 3)
    scene.play(COPY, ("Replacement", roll))
    assert (form(scene), scene["it"].disguised, deed(scene, "it", "replace")) == (shape, roll == 5, None)
    assert [each.name for each in scene["it"].card.guns] == ["Rifle"] * (roll == 5)


def test_there_is_one_copy_and_one_that_reverts_never_copies_again():
    """SK-OWN-axon-replace, SK-OWN-axon-revert, SK-CAST-RULING-12"""
    scene = copying()
    scene.play(COPY, ("Replacement", 5))
    assert "only one" in scene.refuses(Do("b", "replace"), "SK-OWN-axon-replace")
    end_turn(scene)
    scene.play(End())
    scene.play(Do("it", "form:humanoid"))
    assert not scene["it"].disguised
    assert "again" in scene.refuses(COPY, "SK-OWN-axon-replace")


def test_jamming_a_copy_turns_it_tentacled():
    """SK-OWN-axon-revert, SK-INVENT-jammer"""

    def arm(state):
        state.items["jammer"] = Item(
            "jammer", "Jammer", "device", (0, 0), "man", device=Device("jammer", "Axon", 1500, 2)
        )

    scene = lair(beast("Axon Copy", disguised=False), man(10), acting="heroes", prepare=arm)
    scene.play(Shoot("man", "jammer", "it"), ("to hit", 2))
    assert (form(scene), scene["it"].jam) == (TENTACLED, "due")


def test_a_copy_in_the_force_picks_its_original():
    """SK-OWN-axon-replace"""
    scene = lair(beast("Axon Copy"), man(10, 20, gun()), prepare=lambda state: state.push(Moment("setup")))
    assert [each.name for each in scene["it"].card.guns] == ["Gun"]
