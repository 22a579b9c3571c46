import pytest

from tests.skirmish.fights import (
    HUT,
    SPARES,
    WALL,
    gun,
    locked,
    modifiers,
    monster,
    needs,
    offers,
    soldier,
    thug,
)
from tests.skirmish.scene import EAST, NORTH, WEST, Scene, at, model
from timescoop.engine.errors import IllegalMove
from timescoop.skirmish.position.moves import Move, Shoot

RIFLE = Shoot("soldier", "rifle", "thug")


def test_an_aimed_rifle_hits_on_three_and_a_long_burst_on_five():
    """Line 286. SK-SHOOT-hit, SK-SHOOT-aim, SK-SHOOT-long-range, SK-WEAPON-burst"""
    dalek = model("dalek", monster("Dalek", 5), 21, 20, WEST)
    scene = Scene(soldier(10, 20), soldier(21, 9, "SMG", id="gunner", facing=NORTH), dalek, *SPARES)
    scene.play(Shoot("soldier", "rifle", "dalek", aim=True), ("to hit", 3), ("to wound", 5))
    assert (needs(scene, "to hit"), modifiers(scene, "to hit")) == (["3+"], {"SK-SHOOT-aim": 1})
    scene.play(Shoot("gunner", "smg", "dalek"), ("to hit", 4, 5, 6), ("to wound", 1, 5))
    assert (needs(scene, "to hit"), modifiers(scene, "to hit")) == (["5+"], {"SK-SHOOT-long-range": -1})


@pytest.mark.parametrize(
    ("away", "aim", "needed"), [(12, False, "4+"), (12.01, False, "5+"), (24, False, "5+"), (24, True, "3+")]
)
def test_exactly_half_range_is_short_and_aiming_lifts_the_penalty(away, aim, needed):
    """SK-SHOOT-long-range, SK-SHOOT-aim, SK-RULING-10"""
    scene = Scene(soldier(10, 20), thug(11 + away, 20))
    scene.play(Shoot("soldier", "rifle", "thug", aim=aim), ("to hit", 1))
    assert needs(scene, "to hit") == [needed]


def test_a_target_a_hundredth_out_of_range_is_refused():
    """SK-SHOOT-range"""
    assert '24.01"' in Scene(soldier(10, 20), thug(35.01, 20)).refuses(RIFLE, "SK-SHOOT-range")


@pytest.mark.parametrize(
    ("target", "map", "expected"),
    [
        (thug(21, 20), WALL, {"SK-SHOOT-cover": -1}),
        (thug(21, 20, prone=True), None, {"SK-SHOOT-prone": -1}),
        (thug(21, 20, kind=monster(move=0)), None, {"SK-SHOOT-immobile": 1}),
        (thug(21, 20, prone=True, stunned_in=1), None, {"SK-SHOOT-prone": -1, "SK-SHOOT-immobile": 1}),
        (thug(21, 20, kind=monster(abilities=["Large"])), None, {"SK-ABILITY-large": 1}),
    ],
)
def test_each_modifier_is_listed_with_its_rule(target, map, expected):
    """SK-SHOOT-cover, SK-SHOOT-prone, SK-SHOOT-immobile, SK-ABILITY-large"""
    scene = Scene(soldier(10, 20), target, *SPARES, map=map)
    scene.play(RIFLE, ("to hit", 1))
    assert modifiers(scene, "to hit") == expected
    assert needs(scene, "to hit") == [f"{4 - sum(expected.values())}+"]


def test_a_six_misses_when_seven_is_needed():
    """SK-RULING-10"""
    scene = Scene(soldier(5, 20), thug(20.7, 20, prone=True), map={"areas": [COPSE]})
    scene.play(RIFLE, ("to hit", 6))
    assert (needs(scene, "to hit"), scene["thug"].hits) == (["7+"], 1)


COPSE = {"kind": "woods", "points": [[12, 15], [13, 15], [13, 25], [12, 25]]}


@pytest.mark.parametrize(("away", "needed"), [(6, "3+"), (6.01, "5+")])
def test_a_pistol_is_better_close_up(away, needed):
    """SK-WEAPON-pistol"""
    scene = Scene(model("brigadier", "Brigadier", 10, 20), thug(11 + away, 20))
    scene.play(Shoot("brigadier", "pistol", "thug"), ("to hit", 1))
    assert needs(scene, "to hit") == [needed]


def test_a_model_fires_once_a_turn_at_an_enemy_with_a_weapon_that_it_has():
    """SK-SHOOT-eligible"""
    scene = Scene(soldier(10, 20), soldier(12, 25, id="friend"), thug(20, 20))
    scene.refuses(Shoot("soldier", "smg", "thug"), "SK-SHOOT-eligible")
    scene.refuses(Shoot("soldier", "brawl", "thug"), "SK-SHOOT-eligible")
    scene.refuses(Shoot("soldier", "rifle", "friend"), "SK-SHOOT-eligible")
    scene.refuses(Shoot("soldier", "rifle"), "SK-SHOOT-eligible")
    scene.play(RIFLE, ("to hit", 1))
    assert "already fired" in scene.refuses(RIFLE, "SK-SHOOT-eligible")


def test_aiming_needs_a_still_model_and_a_weapon_that_can_be_aimed():
    """SK-SHOOT-aim-still, SK-WEAPON-cannot-aim"""
    scene = Scene(soldier(10, 20), soldier(10, 25, "SMG", id="gunner"), thug(20, 20))
    scene.refuses(Shoot("gunner", "smg", "thug", aim=True), "SK-WEAPON-cannot-aim")
    scene.play(Move("soldier", at(11, 20)))
    scene.refuses(Shoot("soldier", "rifle", "thug", aim=True), "SK-SHOOT-aim-still")


def test_a_model_facing_away_spends_an_action_turning_to_shoot():
    """SK-SIGHT-arc"""
    scene = Scene(soldier(10, 20, facing=WEST), thug(20, 20), *SPARES)
    scene.refuses(RIFLE, "SK-SIGHT-arc")
    scene.play(Shoot("soldier", "rifle", "thug", turn=True), ("to hit", 1))
    assert scene["soldier"].facing == EAST
    with pytest.raises(IllegalMove):
        scene.play(Move("soldier", at(11, 20)))


def test_there_is_no_shot_through_a_building_or_a_model():
    """SK-SIGHT-blocked"""
    Scene(soldier(15, 20), thug(30, 20), map=HUT).refuses(RIFLE, "SK-SIGHT-blocked")
    Scene(soldier(15, 20), soldier(18, 20, id="friend"), thug(30, 20)).refuses(RIFLE, "SK-SIGHT-blocked")


def test_two_models_a_turn_fire_through_a_window():
    """SK-BUILDING-opening"""
    hut = {"buildings": [{**HUT["buildings"][0], "openings": [{"kind": "window", "at": [26, 20], "width": 4}]}]}
    squad = [soldier(25.37, y, id=id) for id, y in (("a", 18.8), ("b", 20), ("c", 21.2))]
    scene = Scene(*squad, thug(36, 20), *SPARES, map=hut)
    scene.play(Shoot("a", "rifle", "thug"), ("to hit", 1))
    scene.play(Shoot("b", "rifle", "thug"), ("to hit", 1))
    scene.refuses(Shoot("c", "rifle", "thug"), "SK-BUILDING-opening")


def test_a_bursts_extra_hits_may_go_on_enemies_within_two_inches():
    """SK-WEAPON-burst-spread, SK-RULING-14"""
    crowd = thug(16, 20), thug(16, 23, id="near"), thug(16, 16.99, id="far"), thug(18, 20, id="screened")
    scene = Scene(soldier(10, 20, "SMG"), *crowd, *SPARES)
    dice = ("to hit", 4, 5, 6), ("to wound", 1), ("to wound", 1, 4)
    scene.play(Shoot("soldier", "smg", "thug"), *dice, picks=["near", "near"])
    assert [offers(question) for question in scene.asked] == [["thug", "near"]] * 2
    assert (scene["thug"].hits, scene["near"].hits) == (1, 0)


def brawl(acting):
    ogron = model("ogron", monster("Ogron", 4), 20, 20)
    dalek = model("dalek", monster("Dalek", 5, weapons=[gun(str=5)]), 10, 20)
    squad = soldier(20, 21, id="first"), soldier(19, 20, id="second"), soldier(20, 10, facing=NORTH)
    return Scene(*squad, ogron, dalek, *SPARES, acting=acting, prepare=locked(("first", "ogron"), ("second", "ogron")))


@pytest.mark.parametrize(("face", "struck"), list(enumerate(["first"] * 2 + ["second"] * 2 + ["ogron"] * 2, 1)))
def test_a_monsters_shot_into_melee_strikes_a_random_fighter(face, struck):
    """Line 296. SK-SHOOT-melee-monster, SK-RULING-13"""
    scene = brawl("monsters")
    scene.play(Shoot("dalek", "gun", "second"), ("to hit", 4), ("who is struck", face), ("to wound", 6))
    assert [each.id for each in scene.state.models.values() if each.lost] == [struck]


def test_heroes_will_not_shoot_into_melee():
    """SK-SHOOT-melee-hero"""
    assert "melee" in brawl("heroes").refuses(Shoot("soldier", "rifle", "ogron"), "SK-SHOOT-melee-hero")
