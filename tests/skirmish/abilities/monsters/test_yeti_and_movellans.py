from fractions import Fraction

import pytest

from tests.skirmish.abilities.monsters.lair import MISS, beast, deed, lair, man, odds_of, opposed
from tests.skirmish.fights import (
    club,
    end_turn,
    locked,
    needs,
    strikers,
    thug,
)
from tests.skirmish.scene import at
from timescoop.skirmish.position.moves import Do, End, FightNow, Move, Pose, Shoot
from timescoop.skirmish.position.things import Item
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import victory
from timescoop.skirmish.rules.stat_tests import stat

GRAB = Do("man", "grab:it")


def grappling(name, *others, **changes):
    return lair(beast(name), man(19, **changes), *others, acting="heroes", prepare=locked(("man", "it")))


def test_a_movellan_runs():
    """SK-OWN-movellan-run"""
    scene = lair(beast("Movellan"), beast("Cyberman", 20, 24, id="b"))
    scene.refuses(Move("b", at(32, 24), run=True), "SK-ABILITY-mechanoid")
    scene.play(Move("it", at(32, 20), run=True))
    assert scene["it"].at == at(32, 20)


@pytest.mark.parametrize("name", ["Movellan", "Ogron"])
def test_great_strength_adds_one_for_the_turn(name):
    """SK-OWN-great-strength, SK-CAST-RULING-17"""
    scene = lair(beast(name), man(10, defence=5))
    assert odds_of(scene, "it", "brawl", "man").damage.needed == 5
    scene.play(Do("it", "great-strength"))
    scene.refuses(Do("it", "great-strength"), "SK-OWN-great-strength")
    assert (odds_of(scene, "it", "brawl", "man").damage.needed, stat(scene.state, scene["it"], "Str")) == (4, 5)
    end_turn(scene)
    assert stat(scene.state, scene["it"], "Str") == 4


@pytest.mark.parametrize(("dice", "lost"), [((3, 1), True), ((2, 1), False)])
def test_a_power_pack_is_grabbed_on_the_better_of_str_and_agi(dice, lost):
    """SK-OWN-movellan-pack, SK-CAST-RULING-18"""
    scene = grappling("Movellan", agi=4)
    # Agi 4 against 4 + 1 needs the higher die by 2.
    assert deed(scene, "man", "grab:it").chance() == Fraction(10, 36)
    scene.play(GRAB, *opposed(*dice))
    assert (scene["it"].lost, len(scene.state.held_by("man"))) == (lost, lost)


def test_a_failed_grab_is_the_models_attack():
    """SK-OWN-movellan-pack"""
    scene = grappling("Movellan")
    scene.play(GRAB, *opposed(1, 1))
    scene.refuses(GRAB, "SK-OWN-movellan-pack")
    scene.play(FightNow("man"), MISS)
    assert strikers(scene) == ["it"]


def test_a_defender_may_grab_when_its_blow_is_due():
    """SK-OWN-movellan-pack"""
    scene = lair(beast("Movellan"), man(19, 20, club()), prepare=locked(("it", "man")))
    scene.play(FightNow("it"), MISS, *opposed(1, 1), picks=["Grab"])
    assert strikers(scene) == ["it"]


@pytest.mark.parametrize(("roll", "owner"), [((2, 2, 3), "heroes"), ((2, 3, 3), "monsters")])
def test_an_altered_pack_wins_the_movellan_over(roll, owner):
    """SK-OWN-movellan-reprogram"""
    scene = grappling("Movellan", abilities=["Invent"])
    scene.play(GRAB, *opposed(6, 1))
    # 3D6 comes to 7 or less in 35 ways.
    assert deed(scene, "man", "alter-pack:it").chance() == Fraction(35, 216)
    scene.play(Do("man", "alter-pack:it"), ("breakthrough", *roll))
    end_turn(scene)
    scene.play(Do("man", "refit-pack:it"))
    assert (scene["it"].playing, scene["it"].owner, scene.state.items) == (True, owner, {})


def test_a_yeti_without_its_sphere_stands_idle_and_the_heroes_score_one_in_all():
    """SK-OWN-yeti-sphere, SK-CAST-RULING-20"""
    second = beast("Yeti", 20, 30, id="b"), man(19, 30, id="other")
    scene = lair(beast("Yeti"), man(19), *second, acting="heroes", prepare=locked(("man", "it"), ("other", "b")))
    # 3 against Str 5 needs the higher die by 3.
    assert deed(scene, "man", "grab:it").chance() == Fraction(6, 36)
    scene.play(GRAB, *opposed(4, 1))
    scene.play(Do("other", "grab:b"), *opposed(4, 1))
    assert [item.invention_bonus for item in scene.state.items.values()] == [1, 1]
    assert sum(each.vp for each in victory.scores(scene.state, "heroes") if "Sphere" in each.text) == 1
    scene.play(End())
    scene.refuses(Pose("it", 90), "SK-OWN-yeti-sphere")


def test_a_friend_can_fit_a_sphere_and_monsters_score_nothing_for_one():
    """SK-OWN-yeti-sphere"""

    def prepare(state):
        state.items["ball"] = Item("ball", "Control Sphere", "artifact", (0, 0), "thug", token="control-sphere")

    scene = lair(beast("Yeti", notes=(("no-sphere", 1),)), thug(21, 20), prepare=prepare)
    assert not [each for each in victory.scores(scene.state, "monsters") if "Sphere" in each.text]
    scene.play(Do("thug", "fit-sphere:it"))
    scene.play(Move("it", at(16, 20)))
    assert scene.state.items == {}


def test_a_roar_makes_every_yeti_frightening_for_the_turn():
    """SK-OWN-yeti-roar"""
    scene = lair(beast("Yeti", 40), beast("Yeti", id="b"), man(10, morale=7))
    assert deed(scene, "it", "roar").gain.vp > 0
    scene.play(Do("it", "roar"))
    assert act.open_for(scene.state, "it") is None
    scene.play(Move("b", at(16, 20)), ("Morale test", 3, 4))
    assert "SK-MORALE-fear" in scene.rules()
    end_turn(scene)
    scene.play(Move("man", at(11, 20)))
    assert "SK-MORALE-fear" not in scene.rules()


def test_web_stays_as_rough_ground_and_hurts_all_but_yeti():
    """SK-OWN-yeti-web, SK-CAST-RULING-20"""
    scene = lair(beast("Yeti"), beast("Yeti", 17, 22, id="b"), man(17), man(17, 18, id="other", hits=2))
    scene.play(Shoot("it", "web-gun", "man"), ("to hit", 4), ("to wound", 2))
    scene.play(Move("b", at(17, 19.6)))
    assert "SK-TERRAIN-rough" not in scene.rules()
    scene.play(End())
    scene.play(Move("other", at(17.9, 20.4)), ("rough going", 6), ("to wound", 2))
    assert (scene["other"].hits, needs(scene, "to wound")) == (1, ["2+"])
