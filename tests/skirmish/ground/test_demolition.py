from fractions import Fraction

import pytest

from tests.skirmish.fights import club, gun, modifiers, needs
from tests.skirmish.ground.places import FENCE, foe, hero, hut, offered, seen, staged
from tests.skirmish.scene import at
from timescoop.skirmish.board.codes import CLEAR, HIDDEN
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.moves import Do, Move, Shoot
from timescoop.skirmish.position.saves import read_state, write_state
from timescoop.skirmish.rules import demolition, doors, survey

DOOR = "hut-door-1"
CANNON = gun("Cannon", str=6)
BOMBARD = Do("hero", "bombard:cannon", at(20, 21))


def left(scene, id="hut.1"):
    return demolition.hits_left(scene.state, scene.state.battle.terrain.sections[id])


def test_a_door_with_a_str_yields_only_to_a_won_opposed_test():
    """SK-CAST-RULING-27: Str 3 beats Str 4 when its die is 2 or more higher, 10 times in 36."""
    scene = staged(hero(19.3, 23), map=hut(state="locked", str=4))
    assert offered(scene)[f"force:{DOOR}"].chance() == Fraction(10, 36)
    assert f"strike:{DOOR}" not in offered(scene)
    scene.play(Do("hero", f"force:{DOOR}"), ("opposed test", 4), ("opposed test", 3))
    assert scene.state.doorways[DOOR].state == "locked"
    scene.play(Do("hero", f"force:{DOOR}"), ("opposed test", 5), ("opposed test", 3))
    assert scene.state.doorways[DOOR].state == "open"
    assert doors.near(scene.state, scene["hero"], 100) == []


def test_a_door_with_a_def_is_struck_without_a_miss_and_loses_hits_by_the_table():
    """SK-CAST-RULING-27, SK-BUILDING-hit: Str 4 wounds Def 3 on 3+."""
    weapons = [club(str=4, kind="blade"), gun(str=4)]
    scene = staged(hero(19.3, 23, weapons=weapons), map=two_hit_door())
    assert offered(scene)[f"strike:{DOOR}"].chance() == Fraction(4, 6)
    assert f"force:{DOOR}" not in offered(scene)
    scene.play(Do("hero", f"strike:{DOOR}"), ("to wound", 3))
    assert scene.state.doorways[DOOR].state == "locked"
    scene.refuses(Do("hero", f"strike:{DOOR}"), "SK-BUILDING-hit")
    scene.play(Do("hero", f"shoot:gun:{DOOR}"), ("to wound", 3))
    assert scene.state.doorways[DOOR].state == "open"


def two_hit_door():
    map = hut(state="locked", **{"def": 3})
    map["buildings"][0]["openings"][0]["hits"] = 2
    return map


def test_a_shot_at_a_door_is_the_models_shot_for_the_turn():
    """SK-SHOOT-eligible. At long range 4+ becomes 3+, and Str 3 wounds Def 4 on 5+."""
    scene = staged(hero(2, 23, weapons=[gun()]), foe(10, 30), map=hut(state="locked"))
    assert offered(scene)[f"shoot:gun:{DOOR}"].chance() == Fraction(4, 6) * Fraction(2, 6)
    scene.play(Do("hero", f"shoot:gun:{DOOR}"), ("to hit", 2))
    scene.refuses(Shoot("hero", "gun", "foe"), "SK-SHOOT-eligible")


def test_a_door_is_shot_only_from_the_side_that_sees_it():
    assert f"shoot:gun:{DOOR}" not in offered(staged(hero(30, 23, 180, weapons=[gun()]), map=hut(state="locked")))


@pytest.mark.parametrize(("face", "state"), [(3, "shut"), (4, "locked")])
def test_a_door_may_be_found_locked_as_the_game_is_set_up(face, state):
    scene = staged(
        hero(5, 5),
        map=hut(locked_on=4),
        prepare=lambda state: state.push(Moment("setup")),
        dice=[("the Hut door", face)],
    )
    assert scene.state.doorways[DOOR].state == state


def test_a_hole_torn_in_a_fence_lets_a_base_through():
    """SK-CAST-RULING-27: Str 5 against Str 5 wins 15 times in 36."""
    scene = staged(hero(19.3, 23, str=5), foe(40, 23), map=FENCE)
    assert seen(scene) == CLEAR
    scene.refuses(Move("hero", at(22, 23)), "SK-RULING-2")
    assert offered(scene)["force:fence.1.12"].chance() == Fraction(15, 36)
    scene.play(Do("hero", "force:fence.1.12"), ("opposed test", 2), ("opposed test", 1))
    assert survey.terrain(scene.state).fences == [(at(20, 0), at(20, 22)), (at(20, 24), at(20, 48))]
    scene.play(Move("hero", at(25, 23)))
    assert scene["hero"].at == at(25, 23)


def test_str_6_takes_a_hit_from_a_section_with_no_roll_at_all_in_half_range():
    """SK-BUILDING-hit, SK-BUILDING-damage"""
    scene = staged(hero(10, 21, weapons=[CANNON]), map=hut())
    scene.play(BOMBARD)
    assert left(scene) == 1


def test_beyond_half_range_a_building_is_at_plus_two():
    """SK-BUILDING-hit"""
    scene = staged(hero(2, 21, weapons=[CANNON]), map=hut(hits=1))
    assert (
        "67% to damage it, 67% to bring it down" in offered(scene)["bombard:cannon"].perform.preview(BOMBARD.at).notes
    )
    scene.play(BOMBARD, ("to hit", 2))
    assert modifiers(scene, "to hit") == {"SK-SHOOT-long-range": -1, "SK-BUILDING-hit": 2}
    assert left(scene) == 1


def test_str_5_is_no_use_against_a_building():
    """SK-BUILDING-damage"""
    scene = staged(hero(19.3, 21, weapons=[gun(str=5), club(str=5)]), map=hut())
    assert not [id for id in offered(scene) if id.startswith(("bombard", "strike"))]


def test_a_strong_enough_blow_breaks_a_free_wall():
    """SK-BUILDING-sections"""
    wall = {"walls": [{"points": [[20, 0], [20, 48]], "hits": 1}]}
    scene = staged(hero(19.3, 21, weapons=[club(str=6, kind="blade")]), foe(30, 21), map=wall)
    assert seen(scene) == HIDDEN
    scene.play(Do("hero", "strike:wall.1.4"), ("Agi test", 1))
    assert (seen(scene), survey.terrain(scene.state).walls[0]) == (CLEAR, (at(20, 0), at(20, 18)))


def test_a_collapse_strikes_those_inside_and_near_and_leaves_rough_ground():
    """SK-BUILDING-collapse, SK-RULING-35: against Def 4, Str 6 needs 2+ and Str 4 needs 4+."""
    tough = {"def": 4, "hits": 2}
    others = [
        foe(23, 23, **tough),
        foe(28.5, 23, id="near", **tough),
        foe(23, 28.5, id="spry"),
        foe(23, 17.4, id="far"),
    ]
    scene = staged(hero(16, 21, weapons=[CANNON]), *others, map=hut(hits=1, state="locked"))
    assert offered(scene)["bombard:cannon"].perform.preview(BOMBARD.at).gain.vp > 0
    scene.play(BOMBARD, ("to wound", 2), ("Agi test", 4), ("to wound", 4), ("Agi test", 3))
    assert needs(scene, "to wound") == ["2+", "4+"]
    assert [scene[id].hits for id in ("foe", "near", "spry", "far")] == [1, 1, 1, 1]
    assert (seen(scene), scene.state.doorways[DOOR].state) == (CLEAR, "open")
    scene.play(Move("hero", at(21, 21)), ("rough going", 5))
    assert scene["hero"].at == at(21, 21)
    assert read_state(scene.state.battle, write_state(scene.state)).scenery == scene.state.scenery


def test_one_section_of_a_big_building_falls_alone():
    """SK-BUILDING-sections"""
    barn = {"buildings": [{"name": "Barn", "points": [[20, 20], [32, 26]], "hits": 1}]}
    scene = staged(hero(10, 21, weapons=[CANNON]), map=barn)
    scene.play(BOMBARD)
    terrain = survey.terrain(scene.state)
    assert list(terrain.sections) == ["barn.2"]
    assert terrain.walls == [(at(26, 20), at(32, 20)), (at(32, 20), at(32, 26)), (at(32, 26), at(26, 26))]


def test_a_model_on_the_roof_comes_down_with_it():
    roof = {"decks": [{"kind": "roof", "points": [[20, 20], [26, 26]]}]}
    scene = staged(hero(10, 21, weapons=[CANNON]), foe(23, 23, state={"level": 1}), map=hut(hits=1) | roof)
    scene.play(BOMBARD, ("Agi test", 1))
    assert (scene["foe"].level, scene["foe"].at) == (0, at(23, 23))


@pytest.mark.parametrize(("strength", "hits"), [(5, 2), (6, 1)])
def test_a_blast_of_str_6_damages_the_sections_under_it(strength, hits):
    """SK-BUILDING-damage"""
    shell = gun(str=strength, effects=['Blast 4"'])
    scene = staged(hero(10, 21, weapons=[shell]), foe(19, 21, hits=3), map=hut())
    scene.play(Shoot("hero", "gun", "foe"), ("to hit", 6), ("to wound", 1))
    assert left(scene) == hits
