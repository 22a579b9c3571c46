"""Blasts and blows on buildings, and what differs upstairs. Lengths are inches."""

from fractions import Fraction

import pytest

from tests.skirmish.abilities.stage import run
from tests.skirmish.fights import WALL, club, gun, locked
from tests.skirmish.ground.places import FENCE, GANTRY, foe, hero, hut, offered, staged, tower
from tests.skirmish.scene import at, model
from timescoop.engine.dice import ScriptedDice
from timescoop.engine.run import play
from timescoop.skirmish.position.moves import Do, Move, Shoot
from timescoop.skirmish.rules import demolition, levels, shooting, survey, travel

UP = {"level": 1}
SHELL = gun(str=6, effects=['Blast 4"', "Scatter"])
BARN = {"buildings": [{"name": "Barn", "points": [[20, 20], [32, 26]], "hits": 2}]}


def hits_left(scene):
    return [demolition.hits_left(scene.state, each) for each in scene.state.battle.terrain.sections.values()]


@pytest.mark.parametrize(("x", "left"), [(18, 2), (18.02, 1)])
def test_a_blast_must_overlap_a_building_and_not_just_touch_it(x, left):
    """SK-BUILDING-damage, SK-WEAPON-blast"""
    scene = staged(hero(10, 21, weapons=[SHELL]), map=hut())
    scene.play(Shoot("hero", "gun", at=at(x, 21)), ("to hit", 6))
    assert hits_left(scene) == [left]


def test_a_blast_that_only_touches_a_locked_door_leaves_it_alone():
    """SK-WEAPON-blast"""
    scene = staged(hero(10, 23, weapons=[SHELL]), map=hut(state="locked"))
    scene.play(Shoot("hero", "gun", at=at(18, 23)), ("to hit", 6))
    assert scene.state.doorways["hut-door-1"].state == "locked"


@pytest.mark.parametrize(("level", "left"), [(1, [1, 2]), (2, [2, 2])])
def test_a_blast_on_a_roof_harms_only_the_section_under_it_and_one_higher_up_harms_none(level, left):
    """SK-RULING-16, SK-BUILDING-damage"""
    deck, up = {"decks": [{"points": [[20, 20], [32, 26]], "level": level}]}, {"level": level}
    scene = staged(hero(21, 23, weapons=[SHELL], state=up), foe(25.5, 23, hits=2, state=up), map=BARN | deck)
    scene.play(Shoot("hero", "gun", "foe"), ("to hit", 6), ("to wound", 1))
    assert hits_left(scene) == left


def test_a_blow_lands_on_the_nearer_of_two_sections_in_reach():
    """SK-BUILDING-sections: they meet at x = 26."""
    scene = staged(hero(26.2, 19.4, 90, weapons=[club(str=6, kind="blade")]), map=BARN)
    assert [id for id in offered(scene) if id.startswith("strike")] == ["strike:barn.2"]


def test_a_door_is_struck_with_the_strongest_blade():
    """SK-CAST-RULING-27: Str 5 wounds Def 3 on 2+."""
    blades = [club(name="Knife", str=3, kind="blade"), club(name="Axe", str=5, kind="blade")]
    scene = staged(hero(19.3, 23, weapons=blades), map=hut(state="locked", **{"def": 3}))
    assert offered(scene)["strike:hut-door-1"].chance() == Fraction(5, 6)


def test_a_door_in_a_south_wall_is_shot_from_the_south():
    """SK-SIGHT-blocked"""
    scene = staged(hero(23, 12, 90, weapons=[gun()]), map=hut(state="locked", at=[23, 20]))
    scene.play(Do("hero", "shoot:gun:hut-door-1"), ("to wound", 5))
    assert scene.state.doorways["hut-door-1"].state == "open"


def test_shells_fired_from_a_window_count_towards_its_two_firers():
    """SK-BUILDING-opening"""
    map = hut(kind="window", width=3)
    map["buildings"].append({"name": "Shed", "points": [[8, 20], [12, 26]], "hits": 6})
    crew = [hero(20.6, 22 + n, 180, f"gunner-{n}", weapons=[gun(str=6)]) for n in range(3)]
    scene = staged(*crew, map=map)
    for n in range(2):
        scene.play(Do(f"gunner-{n}", "bombard:gun", at(12, 23)))
    scene.refuses(Do("gunner-2", "bombard:gun", at(12, 23)), "SK-BUILDING-opening")


def test_a_salvo_stops_once_the_door_has_given_way():
    """SK-OWN-dalek-blaster: the second shot is not rolled."""
    scene = staged(model("dalek", "Dalek", 12, 23), map=hut(state="locked"), acting="monsters")
    shot = next(id for id in offered(scene, "dalek") if id.startswith("shoot"))
    scene.play(Do("dalek", shot), ("to wound", 6, 6))
    assert scene.state.doorways["hut-door-1"].state == "open"


def test_nobody_takes_a_ladder_from_the_wrong_end():
    """SK-MOVE-climb"""
    below, above = staged(hero(9.4, 21.5), map=GANTRY), staged(hero(10.6, 21.5, state=UP), map=GANTRY)
    assert [[id for id in offered(each) if "ladder" in id] for each in (below, above)] == [
        ["climb:ladder-1"],
        ["return:ladder-1"],
    ]


def test_a_flyer_over_the_edge_of_a_deck_is_in_no_danger_of_falling():
    """SK-FALL-edge"""
    scene = staged(hero(15, 20.5, state=UP | {"aloft": True}), map=GANTRY)
    assert not levels.at_an_edge(scene.state, scene["hero"])


def test_a_fall_cannot_hurt_def_nought():
    """SK-STAT-def-zero"""
    scene = staged(hero(15, 20.5, state=UP, **{"def": 0}), map=GANTRY)
    assert offered(scene)["drop"].chance() == 1


def test_a_scenarios_own_drop_is_offered_beside_the_drop_from_a_deck():
    flare = {"id": "drop", "label": "Drop a flare", "by": {"who": "heroes"}, "then": [{"do": "confuse"}]}
    scene = staged(hero(15, 20.5, state=UP), map=GANTRY, scenario={"actions": [flare]})
    drops = [deed.label == "Drop a flare" for id, deed in offered(scene).items() if id.endswith("drop")]
    assert sorted(drops) == [False, True]


def test_a_wall_at_the_feet_of_one_is_no_barrier_to_a_model_upstairs():
    """SK-MELEE-barrier"""
    deck = {"decks": [{"points": [[10, 15], [30, 25]]}]}
    scene = staged(hero(15, 20, state=UP), foe(20.6, 20, state=UP), map=WALL | deck)
    scene.play(Move("hero", at(19.58, 20)))
    assert [each.barrier for each in scene.state.contacts] == [False]


def test_a_fence_divides_only_those_on_the_ground():
    scene = staged(hero(20.6, 21.5), foe(20.6, 21.5, state=UP), map=FENCE | GANTRY)
    beyond = survey.spots([at(19.5, 21.5)])
    assert [survey.fenced(scene.state, beyond, scene[id])[0] for id in ("hero", "foe")] == [True, False]


def test_a_throw_that_falls_short_under_a_high_deck_lands_on_the_ground():
    """SK-WEAPON-thrown-short: 8" from the edge of the base."""
    scene = staged(hero(15, 13, weapons=[gun(range=8)]), map=tower(1))
    spot = shooting.at_full_range(scene.state, scene["hero"], scene["hero"].card.guns[0], at(15, 40))
    assert (spot.at, spot.level) == (at(15, 21.5), 0)


def test_a_random_move_stops_at_the_first_base_in_its_way():
    """SK-RULING-5"""
    scene = staged(hero(10, 10), hero(13, 10, id="friend"))
    play(travel.wander(scene.state, scene["hero"], "SK-FIRE-panic", 600), ScriptedDice(("direction", 360)))
    assert scene["hero"].at == pytest.approx(at(12, 10), abs=10)


def test_a_model_that_is_dragged_off_leaves_its_melee():
    """SK-MELEE-contact"""
    scene = staged(hero(10, 10), foe(11, 10), hero(20, 10, id="friend"), prepare=locked(("hero", "foe")))
    run(travel.bring_beside(scene.state, "hero", scene["friend"], "SK-CAPTURE-escort"))
    assert scene.state.contacts == ()
