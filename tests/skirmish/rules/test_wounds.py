import pytest

from tests.skirmish.fights import (
    SPARES,
    end_turn,
    gun,
    hero,
    monster,
    needs,
    thug,
)
from tests.skirmish.scene import Scene, at, model
from timescoop.skirmish.position.moves import End, Move, Shoot
from timescoop.skirmish.position.things import Item

FIRE = Shoot("gunner", "gun", "thug")


def firing(weapon, target, **more):
    return Scene(model("gunner", hero(weapons=[weapon]), 10, 20), thug(20, 20, kind=target), *SPARES, **more)


@pytest.mark.parametrize(("strength", "needed"), [(9, 2), (7, 2), (6, 3), (5, 4), (4, 5), (3, 6)])
def test_the_damage_table_against_def_five(strength, needed):
    """SK-DAMAGE-table"""
    for face, left in ((needed - 1, 1), (needed, 0)):
        scene = firing(gun(str=strength), monster(defence=5))
        scene.play(FIRE, ("to hit", 4), ("to wound", face))
        assert scene["thug"].hits == left


@pytest.mark.parametrize(("defence", "rule"), [(6, "SK-DAMAGE-impossible"), (0, "SK-STAT-def-zero")])
def test_no_die_is_rolled_for_a_hit_that_cannot_hurt(defence, rule):
    """SK-DAMAGE-impossible, SK-STAT-def-zero"""
    scene = firing(gun(str=3), monster(defence=defence))
    scene.play(FIRE, ("to hit", 6))
    assert (scene.rules()[-1], scene["thug"].hits) == (rule, 1)


def test_a_bazookas_three_hits_blow_a_yeti_apart():
    """Line 404. SK-DAMAGE-multiple, SK-DAMAGE-casualty"""
    scene = firing(gun(str=6, effects=["D6 Hits"]), monster("Yeti", 5, hits=2))
    scene.play(FIRE, ("to hit", 4), ("number of hits", 3), ("to wound", 1, 3, 6))
    assert (needs(scene, "to wound"), scene["thug"].status) == (["3+"], "down")
    end_turn(scene)
    assert scene["thug"].status == "casualty"


def test_a_wound_lasts_and_slows_nothing():
    """SK-DAMAGE-wounded"""
    scene = firing(gun(), monster(hits=2))
    scene.play(FIRE, ("to hit", 4), ("to wound", 4))
    scene.play(End())
    scene.play(Move("thug", at(32, 20), run=True))
    end_turn(scene)
    assert (scene["thug"].hits, scene["thug"].at) == (1, at(32, 20))


def test_a_casualty_drops_what_it_holds():
    """SK-CAST-RULING-21"""
    scene = firing(
        gun(), monster(), prepare=lambda state: state.items.update(orb=Item("orb", "Orb", "prize", (0, 0), "thug"))
    )
    scene.play(FIRE, ("to hit", 4), ("to wound", 4))
    assert (scene.state.items["orb"].holder, scene.state.items["orb"].at) == (None, at(20, 20))


def test_a_stun_needs_its_damage_roll():
    """SK-RULING-19"""
    scene = firing(gun(effects=["Stuns"]), monster())
    scene.play(FIRE, ("to hit", 4), ("to stun", 3))
    assert not scene["thug"].stunned


def test_a_stunned_model_lies_helpless_until_a_later_turn_ends_on_a_six():
    """SK-WEAPON-stuns, SK-STATUS-stun-attack, SK-STATUS-stunned, SK-STATUS-not-yet, SK-STATUS-recover"""
    scene = firing(gun(effects=["Stuns"]), monster(hits=2))
    scene.play(FIRE, ("to hit", 4), ("to stun", 4))
    assert (scene["thug"].hits, scene["thug"].stunned, scene["thug"].prone) == (2, True, True)
    scene.play(End())
    scene.refuses(Move("thug", at(21, 20)), "SK-STATUS-stunned")
    end_turn(scene)
    end_turn(scene, ("recovery", 5, 5))
    assert scene["thug"].stunned
    end_turn(scene, ("recovery", 1, 6))
    assert (scene["thug"].stunned, scene["thug"].prone) == (False, True)
