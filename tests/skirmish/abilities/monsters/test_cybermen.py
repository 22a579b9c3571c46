from fractions import Fraction

import pytest

from tests.skirmish.abilities.monsters.lair import MISS, beast, card, deed, lair, left, man, odds_of, opposed
from tests.skirmish.fights import (
    HEROES_FIRST,
    HUT,
    end_turn,
    gun,
    locked,
    needs,
    strikers,
)
from tests.skirmish.scene import at
from timescoop.skirmish.position.moves import Do, End, FightNow, Move, Pose, Shoot
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules.stat_tests import stat

MONDASIAN = "Mondasian Cyberman"
TAKE = Do("it", "mind-control:man")


@pytest.mark.parametrize(("house_rules", "count"), [((), 4), (["no-cyber-director"], 3)])
def test_a_director_gives_the_side_one_more_activation(house_rules, count):
    """SK-OWN-cyber-director, SK-CAST-RULING-13"""
    assert left(lair(beast(MONDASIAN), beast("Early Cyberman", 24, id="b"), house_rules=house_rules)) == count


@pytest.mark.parametrize(("dice", "side"), [((3, 3), "monsters"), ((3, 4), "heroes")])
def test_mind_control_needs_a_win_and_works_on_the_unique(dice, side):
    """SK-OWN-cyber-mind-control, SK-CAST-RULING-15"""
    scene = lair(beast(MONDASIAN), man(15, unique=True))
    # Int 8 against 7 wins whenever its die is no lower.
    assert deed(scene, "it", TAKE.deed).chance() == Fraction(21, 36)
    scene.play(TAKE, *opposed(*dice))
    assert scene["man"].side == side


def test_mind_control_reaches_four_inches_and_holds_one_mind():
    """SK-OWN-cyber-mind-control"""
    scene = lair(beast(MONDASIAN), man(15), man(25.01, id="far"), man(20, 23, id="dummy", int=0), man(20, 17, id="b"))
    assert deed(scene, "it", "mind-control:far") is None
    assert "no mind" in scene.refuses(Do("it", "mind-control:dummy"), "SK-OWN-cyber-mind-control")
    scene.play(TAKE, *opposed(6, 1))
    assert "already" in scene.refuses(Do("it", "mind-control:b"), "SK-OWN-cyber-mind-control")


def test_a_controlled_leader_leads_cybermen_until_its_master_falls():
    """SK-OWN-cyber-mind-control, SK-ABILITY-leader"""
    cast = beast(MONDASIAN), beast(MONDASIAN, 15, 24, id="b"), man(15, abilities=["Leader (1)"])
    scene = lair(*cast, man(20, 10, gun(str=6), id="sniper", state={"facing": 90}))
    scene.play(TAKE, *opposed(6, 1))
    scene.play(Pose("man", 90))
    assert act.cost_of(scene.state, scene["b"]) == 0
    scene.play(End())
    scene.play(Shoot("sniper", "gun", "it"), ("to hit", 4), ("to wound", 2))
    assert scene["man"].side == "heroes"


def test_only_officers_have_grenades():
    """SK-OWN-cyber-officers"""
    cards = [card(name) for name in ("Cyberman", "Cyber Lieutenant", "Cyber Leader")]
    found = [(each.profile.unique, each.profile.hits, each.rating("Leader"), len(each.guns)) for each in cards]
    assert found == [(False, 1, 0, 1), (False, 1, 1, 2), (True, 2, 2, 2)]
    scene = lair(beast("Cyber Leader"), man(15), man(14, 20, id="b"))
    scene.play(
        Shoot("it", "cyber-grenade", "man"), ("to hit", 4), ("to wound", 3), ("edge of the blast", 4), ("to wound", 3)
    )
    assert scene["man"].lost
    assert scene["b"].lost


def test_the_controller_leads_two_anywhere():
    """SK-OWN-communicator"""
    scene = lair(beast("Cyber Controller"), *(beast("Cyberman", 45, 10 + 2 * n, id=f"c{n}") for n in range(3)))
    scene.play(Pose("it", 90))
    assert sorted(act.cost_of(scene.state, scene[f"c{n}"]) for n in range(3)) == [0, 0, 1]


def slave(x):
    return beast("UNIT Soldier", x, options=["Cyber Slave"])


def test_any_model_can_be_a_slave():
    """SK-OWN-slave-profile"""
    made = lair(slave(20))["it"].card
    assert (made.profile.strength, made.profile.defence, made.profile.morale, made.has("Controlled")) == (4, 4, 6, True)


@pytest.mark.parametrize(
    ("master", "dice", "x"), [(27, [], 20), (27.01, [("Morale test", 3, 3)], 20), (27.01, [("Morale test", 3, 4)], 14)]
)
def test_a_slave_with_no_cyberman_near_may_make_for_the_edge(master, dice, x):
    """SK-OWN-slave-unwilling"""
    scene = lair(beast("UNIT Soldier", 20, 24, options=["Cyber Slave"]), beast("Cyberman", master, 24, id="master"))
    end_turn(scene, *dice)
    assert scene["it"].at == at(x, 24)


def test_a_slave_that_reaches_the_edge_is_gone():
    """SK-OWN-slave-unwilling, SK-CAST-RULING-15"""
    scene = lair(slave(5))
    end_turn(scene, ("Morale test", 6, 6))
    assert scene["it"].status == "routed"


def test_a_cybermat_does_not_bite_a_mechanoid():
    """SK-OWN-cybermat-bite"""
    scene = lair(beast("Cybermat"), man(19, abilities=["Mechanoid"]), prepare=locked(("man", "it")))
    assert odds_of(scene, "it", "poisonous-bite", "man").wounded == 0
    scene.play(FightNow("it"), MISS)
    assert strikers(scene) == ["man"]


def test_a_cybermat_surprises_its_opponent_for_the_turn():
    """SK-OWN-cybermat-surprise"""
    scene = lair(beast("Cybermat", 22), man(19, defence=4))
    scene.play(Move("it", at(20, 20)))
    scene.play(FightNow("it"), ("to hit", 4), ("to wound", 2), MISS)
    assert needs(scene, "to wound") == ["3+"]
    scene.play(End())
    assert stat(scene.state, scene["man"], "Def") == 3
    scene.play(End(), MISS, MISS, *HEROES_FIRST)
    assert stat(scene.state, scene["man"], "Def") == 4


def mats(**more):
    return lair(*(beast("Cybermat", 15, 16 + 2 * n, id=f"m{n}") for n in range(3)), man(10), **more)


def test_two_cybermats_share_an_activation():
    """SK-OWN-cybermat-unnoticed"""
    scene, counts = mats(), []
    for n in range(3):
        scene.play(Pose(f"m{n}", 90))
        counts.append(left(scene))
    assert counts == [2, 2, 1]


def test_a_cybermat_relocates_to_cover_for_a_whole_activation():
    """SK-OWN-cybermat-unnoticed"""
    scene = mats(map=HUT)
    assert "clear view" in scene.refuses(Do("m0", "relocate", at(10, 40)), "SK-OWN-cybermat-unnoticed")
    assert "closer" in scene.refuses(Do("m0", "relocate", at(12, 24)), "SK-OWN-cybermat-unnoticed")
    for spot in deed(scene, "m0", "relocate").perform.spots():
        assert spot[0] > 2000
    scene.play(Do("m0", "relocate", at(28, 14)))
    assert (scene["m0"].at, left(scene)) == (at(28, 14), 2)
    scene.play(Pose("m1", 90))
    scene.play(Do("m2", "relocate", at(28, 16)))
    assert act.phase(scene.state).side == "heroes"


def test_yates_can_be_worked_on_twice():
    """SK-OWN-cyber-mind-control, SK-OWN-yates-convinced"""
    scene = lair(beast(MONDASIAN), beast("Yates", 16, id="man", side="heroes"))
    assert deed(scene, "it", TAKE.deed).chance() == 1 - Fraction(15, 36) ** 2
