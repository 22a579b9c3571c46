"""Fire and High Explosive."""

from fractions import Fraction

import pytest

from tests.skirmish.fights import end_turn, monster, needs, throws, thug
from tests.skirmish.rides import area, car, deed, drive, rider, table, walker
from tests.skirmish.scene import at
from timescoop.skirmish.abilities.hazards import danger, fire
from timescoop.skirmish.position import saves
from timescoop.skirmish.position.moves import Do, FightNow, Move, Shoot
from timescoop.skirmish.rules import demolition, survey

TOUGH = monster("Tough", 5, hits=8, morale=0)
LODGE = {"buildings": [{"name": "Lodge", "hits": 6, "points": [[20, 18], [24, 18], [24, 22], [20, 22]]}]}
WOODS = {"areas": [area("woods", 20, 30)]}
PLANT, DOUSE = Do("walker", "plant:high-explosive"), Do("walker", "douse:fire-1")


def lit(markers, x=22, y=20):
    return lambda state: list(fire.light(state, at(x, y), markers))


def alight(markers, id="walker"):
    return lambda state: list(fire.ignite(state, id, markers))


def sizes(scene):
    return [each.markers for each in fire.fires(scene.state)]


def lodge_hits(scene):
    (section,) = survey.terrain(scene.state).sections.values()
    return demolition.hits_left(scene.state, section)


@pytest.mark.parametrize(("markers", "strength"), [(1, 3), (2, 4), (3, 5), (4, 6), (5, 7)])
def test_the_fire_table(markers, strength):
    """SK-FIRE-damage: it reaches an inch a marker from its centre."""
    scene = table(thug(22.5 + markers, 20, kind=TOUGH), thug(21.4 - markers, 20, "clear"), prepare=lit(markers))
    end_turn(scene, ("to wound", *[6] * markers), ("spread", 3))
    assert f"Str {strength} against" in throws(scene, "to wound")[0].needs
    assert (scene["thug"].hits, scene["clear"].hits) == (8 - markers, 1)


@pytest.mark.parametrize(("markers", "left"), [(3, 6), (4, 5), (5, 4)])
def test_a_building_burns_from_four_markers(markers, left):
    """SK-FIRE-building"""
    scene = table(map=LODGE, prepare=lit(markers))
    end_turn(scene, ("spread", 3))
    assert lodge_hits(scene) == left


@pytest.mark.parametrize(("face", "after"), [(1, [2]), (2, [2]), (3, [1]), (5, [1]), (6, [])])
def test_a_fire_spreads_or_dies(face, after):
    """SK-FIRE-spread, SK-RULING-37"""
    scene = table(prepare=lit(1))
    end_turn(scene, ("spread", face))
    assert sizes(scene) == after


def test_two_firefighters_add_two_and_a_third_is_no_help():
    """SK-FIRE-fight, SK-RULING-37: the fire's edge is 2" from its centre, so they stand within 4.5"."""
    crew = walker(26.5, 20), walker(17.5, 20, "second"), walker(22, 24, "third"), walker(22, 15.4, "far")
    scene = table(*crew, prepare=lit(2))
    scene.refuses(Do("far", "douse:fire-1"), "SK-ACTION-standard")
    assert deed(scene, "walker", "douse:fire-1").chance() == Fraction(1, 3)
    scene.play(DOUSE)
    assert scene.state.stack[-1].actions == 1
    scene.refuses(DOUSE, "SK-FIRE-fight")
    scene.play(Do("second", "douse:fire-1"))
    scene.refuses(Do("third", "douse:fire-1"), "SK-FIRE-fight")
    end_turn(scene, ("spread", 4))
    assert sizes(scene) == [1]
    end_turn(scene, ("spread", 4))
    assert sizes(scene) == [1]


@pytest.mark.parametrize("water", [{"map": {"areas": [area("water", 27, 30)]}}, {"flags": ["water-to-hand"]}])
def test_water_adds_one_more(water):
    """SK-FIRE-fight"""
    scene = table(walker(25, 20), prepare=lit(1), **water)
    scene.play(DOUSE)
    end_turn(scene, ("spread", 4))
    assert sizes(scene) == []


def test_a_fire_moves_with_its_model_and_burns_it_and_its_neighbours():
    """SK-FIRE-markers, SK-RULING-37"""
    scene = table(walker(10, 20), walker(16, 20, "friend"), prepare=alight(1))
    scene.play(Move("walker", at(15, 20)))
    end_turn(scene, ("to wound", 3), ("to wound", 4), ("spread", 3))
    assert [each.at for each in fire.fires(scene.state)] == [at(15, 20)]
    assert scene["walker"].playing
    assert scene["friend"].lost


@pytest.mark.parametrize(("map", "left"), [(None, []), (WOODS, [("spread", 3)])])
def test_the_fire_outlives_its_model_only_on_ground_that_burns(map, left):
    scene = table(walker(22, 20), prepare=alight(1), map=map)
    end_turn(scene, ("to wound", 4), *left)
    assert sizes(scene) == [1] * len(left)


def test_two_markers_send_a_lone_model_a_whole_move_at_random_for_free():
    """SK-FIRE-panic"""
    scene = table(walker(10, 20), prepare=alight(2), dice=[("direction", 90)])
    assert scene["walker"].at == pytest.approx(at(10, 26), abs=5)
    assert scene.state.stack[-1].left == 2
    scene.play(Move("walker", at(12, 26)))
    assert table(walker(10, 20), prepare=alight(1))["walker"].at == at(10, 20)
    assert table(walker(10, 20), walker(11, 20, "friend"), prepare=alight(2))["walker"].at == at(10, 20)


def test_a_burning_vehicle_burns_its_riders_with_no_armour():
    scene = table(car(), rider(), prepare=alight(1, "car"))
    end_turn(scene, ("to wound", 6), ("to wound", 1), ("spread", 3))
    assert scene["car"].hits == 3


def test_a_petrol_bomb_lights_its_victim_and_the_woods():
    """SK-FIRE-markers"""
    scene = table(walker(15, 20, options=["Petrol Bomb"]), thug(20.2, 20, kind=TOUGH), map=WOODS)
    scene.play(Shoot("walker", "petrol-bomb", "thug"), ("to hit", 6), ("to wound", 1))
    assert [(each.on, each.markers) for each in fire.fires(scene.state)] == [("thug", 1), (None, 1)]


def test_a_torch_lights_a_foe_or_what_will_burn():
    """SK-FIRE-markers"""
    scene = table(walker(18.5, 20, options=["Flaming Torch"]), map=LODGE)
    scene.refuses(drive(18.5, 21, deed="kindle", by="walker"), "SK-FIRE-markers")
    scene.refuses(drive(23, 20, deed="kindle", by="walker"), "SK-FIRE-markers")
    scene.play(drive(20.2, 20, deed="kindle", by="walker"))
    scene.play(drive(20.2, 20.3, deed="kindle", by="walker"))
    assert sizes(scene) == [2]
    scene = table(walker(10, 20, options=["Flaming Torch"]), thug(13, 20, kind=TOUGH))
    scene.play(Move("walker", at(12, 20)))
    scene.play(FightNow("walker", "flaming-torch"), ("to hit", 4), ("to wound", 1), ("to hit", 1))
    assert fire.markers_on(scene.state, scene["thug"]) == 1


def sapper(x=18, y=20):
    return walker(x, y, options=["High Explosive"])


def test_a_charge_goes_off_at_the_end_of_the_next_turn():
    """SK-WEAPON-explosive, SK-RULING-17: 1D6 hits within 2", and 1D3 within 4"."""
    near, far, safe = (
        thug(18, 20 + away, id, kind=TOUGH) for id, away in (("near", 2.5), ("far", -4.5), ("safe", 4.6))
    )
    scene = table(sapper(), near, far, safe)
    scene.refuses(Shoot("walker", "high-explosive", "near"), "SK-SHOOT-eligible")
    scene.play(PLANT)
    scene.play(Move("walker", at(12, 20)))
    end_turn(scene)
    end_turn(scene, ("number of hits", 4), ("to wound", 3, 3, 3, 2), ("number of hits", 4), ("to wound", 3, 3))
    assert needs(scene, "to wound") == ["3+", "3+"]
    assert [scene[id].hits for id in ("near", "far", "safe")] == [5, 6, 8]
    assert not scene.state.hazards.charges


def test_a_short_fuse_goes_off_at_once_and_harms_vehicles_and_buildings_but_not_through_walls():
    """SK-RULING-17"""
    scene = table(sapper(19), car(19, 23), thug(21, 20), map=LODGE, house_rules=["short-fuse"])
    scene.play(PLANT)
    scene.play(Move("walker", at(13, 20)))
    end_turn(scene, ("number of hits", 2), ("Armour", 5, 1), ("to wound", 3), ("number of hits", 4))
    assert (scene["car"].hits, lodge_hits(scene), scene["thug"].hits) == (3, 2, 1)


def test_planting_is_worth_it_beside_what_cannot_get_away():
    statue = monster("Statue", move=0, morale=0)
    scene = table(sapper(), thug(20, 20, kind=statue))
    assert deed(scene, "walker", PLANT.deed).gain.share > 0.9
    alone = deed(table(sapper()), "walker", PLANT.deed).gain
    assert alone.vp < 0
    assert not alone.share


def test_the_loss_to_expect_at_many_points():
    """One marker wounds Def 3 on 4+. Str 6 needs 2+, so 1D3 hits spare it (1/6 + 1/36 + 1/216) / 3 of the time."""
    scene = table(sapper(10, 20), prepare=lit(1), house_rules=["short-fuse"])
    scene.play(PLANT)
    loss = danger.expected_loss(scene.state, scene["walker"], survey.spots([at(23, 20), at(14, 20), at(17, 20)]))
    assert loss.tolist() == pytest.approx([1 / 2, 1 - 43 / 648, 0])


def test_fires_charges_and_riders_are_saved():
    scene = table(sapper(), car(), rider(), prepare=lit(2))
    scene.play(PLANT)
    again = saves.read_state(scene.state.battle, saves.write_state(scene.state))
    assert again.hazards == scene.state.hazards
    assert again.hazards.charges
    assert again.models == scene.state.models
