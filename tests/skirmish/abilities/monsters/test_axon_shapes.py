"""What an Axon keeps as it changes shape, and the edges of its other rules."""

from fractions import Fraction

import pytest

from tests.skirmish.abilities.monsters.lair import beast, deed, lair, man, odds_of
from tests.skirmish.abilities.story import log
from tests.skirmish.fights import gun, locked, offers
from tests.skirmish.scene import Scene
from timescoop.skirmish.position.moves import Do, End, Pose, Shoot
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules.stat_tests import stat

HUMANOID, TENTACLED = "Axon (humanoid)", "Axon (tentacled)"
COPY, TAKES = Do("it", "replace"), ("Replacement", 5)


def test_one_axon_lost_in_five_is_less_than_a_quarter():
    """SK-OWN-axon-group-mind"""
    scene = lair(beast(HUMANOID), beast(HUMANOID, 30, id="b", status="casualty"))
    assert stat(scene.state, scene["it"], "Int") == 9


def test_one_axon_lost_in_four_is_a_quarter():
    """SK-OWN-axon-group-mind"""
    others = (beast(HUMANOID, 30, 10 + 2 * n, id=f"a{n}", status="playing" if n else "casualty") for n in range(3))
    scene = Scene(beast(HUMANOID), *others, man(5))
    assert stat(scene.state, scene["it"], "Int") == 8


@pytest.mark.parametrize("victim", [{"state": {"stunned_in": 1}}, {"state": {"captor": "it"}}, {"agi": 0}])
def test_the_stunned_the_held_and_those_with_no_agi_cannot_dodge_a_tentacle(victim):
    """SK-OWN-axon-tentacle: a hit wounds on 2+."""
    found = odds_of(lair(beast(TENTACLED), man(19, **victim)), "it", "explosive-tentacle", "man")
    assert (found.damage.saves, found.removed / found.hit) == ((), Fraction(5, 6))


def test_a_chain_is_offered_first_to_an_axon_that_could_carry_it_on():
    """SK-OWN-axon-chain"""
    scene = lair(beast(TENTACLED), beast(HUMANOID, 24, id="fair"), beast(TENTACLED, 28, id="foul"))
    scene.play(Pose("it", 90), ("Natural Form", 6))
    assert offers(scene.asked[0]) == ["foul", "fair"]


def test_the_best_armed_enemy_is_offered_first_as_an_original():
    """SK-OWN-axon-replace"""
    arms = {"none": [], "weak": [gun(range=12, str=2)], "short": [gun(range=6, str=6)]}
    arms |= {"best": [gun("Toy", range=2, str=1), gun(range=24, str=4)]}
    scene = lair(beast(HUMANOID), *(man(16, 17 + 2 * n, *guns, id=id) for n, (id, guns) in enumerate(arms.items())))
    scene.play(COPY, TAKES)
    assert offers(scene.asked[0]) == ["best", "short", "weak", "none"]
    assert "it is the image of best, weapons and all." in log(scene)


def test_a_new_copy_is_out_of_its_melee_and_keeps_that_shape():
    """SK-OWN-axon-replace, SK-OWN-axon-change, SK-RULING-29"""
    scene = lair(beast(HUMANOID), man(19), man(5, 20, gun(), id="far"), prepare=locked(("man", "it")))
    scene.play(COPY, TAKES)
    assert (scene.state.contacts, deed(scene, "it", "form:tentacled")) == ((), None)
    scene.play(End())
    assert scene["it"].card.guns == ()


def test_a_copy_that_survives_an_ordinary_hit_is_still_a_copy():
    """SK-OWN-axon-revert"""
    scene = lair(beast("Axon Copy", disguised=False), man(10, 20, gun(str=5)), acting="heroes")
    scene.play(Shoot("man", "gun", "it"), ("to hit", 4), ("to wound", 1))
    assert scene["it"].card.profile.name == "Axon Copy"


def test_a_change_of_form_keeps_what_was_gained_and_drops_what_went_with_the_old_form():
    """SK-OWN-axon-change"""
    scene = lair(beast(HUMANOID))
    scene.state.edit("it", card=scene["it"].card.changed(gains=["Varga Poison"]))
    scene.play(Do("it", "form:tentacled"))
    assert [scene["it"].card.has(each) for each in ("Varga Poison", "Fair Form", "Slow")] == [True, False, True]


@pytest.mark.parametrize(("other", "number"), [(3, 2), (2, 1)])
def test_an_axon_that_is_named_for_its_form_keeps_its_number_unless_that_is_taken(other, number):
    """SK-OWN-axon-change"""
    scene = lair(beast(HUMANOID), beast(TENTACLED, 30, id="b", marks=("activated",)))
    for id, name in (("it", f"{HUMANOID} 2"), ("b", f"{TENTACLED} {other}")):
        scene.state.edit(id, card=scene[id].card.changed(name))
    scene.play(Do("it", "form:tentacled"))
    assert scene["it"].name == f"{TENTACLED} {number}"


def test_trying_to_become_a_copy_takes_no_action():
    """SK-OWN-axon-replace"""
    scene = lair(beast(HUMANOID), man(16))
    scene.play(COPY, ("Replacement", 4))
    assert act.open_for(scene.state, "it").actions == 2
