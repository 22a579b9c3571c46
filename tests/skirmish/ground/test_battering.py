"""Blows and shots at doors and walls: how many there are, and what the players are told. Lengths are inches."""

from fractions import Fraction

import pytest

from tests.skirmish.fights import club, gun, needs
from tests.skirmish.ground.places import foe, hero, hut, offered, staged
from tests.skirmish.rides import car, rider, table
from tests.skirmish.scene import at
from timescoop.skirmish.position.moves import Do
from timescoop.skirmish.position.things import Item

DOOR = "hut-door-1"
STRIKE, SHOOT = Do("hero", f"strike:{DOOR}"), Do("hero", f"shoot:gun:{DOOR}")
BOMBARD = Do("hero", "bombard:gun", at(20, 21))
AXE, CANNON = club(name="Axe", kind="blade"), gun(str=6)
BARN = {"buildings": [{"name": "Barn", "points": [[20, 20], [32, 26]], "hits": 1}]}


def at_the_door(x=19.3, hits=1, defence=3, **stats):
    map = hut(state="locked", **{"def": defence})
    map["buildings"][0]["openings"][0]["hits"] = hits
    return staged(hero(x, 23, **{"weapons": [AXE, gun()], **stats}), map=map)


def lines(scene, words):
    return [(event.rule, event.text) for event in scene.events if words in event.text]


def stakes(scene):
    return [(each.stake.text, each.stake.harmful, each.outlook(0), each.outlook(1)) for each in scene.asked]


def test_tentacles_strike_a_door_a_dies_worth_of_times_but_shoot_it_once():
    """SK-OWN-nestene-tentacles, SK-BUILDING-hit. Each hit breaks it one time in two."""
    scene = at_the_door(abilities=["Tentacles"])
    holds = sum(Fraction(1, 2) ** blows for blows in range(1, 7)) / 6
    assert [offered(scene)[move.deed].chance() for move in (STRIKE, SHOOT)] == [1 - holds, Fraction(1, 2)]
    scene.play(SHOOT, ("to wound", 3))
    scene.play(STRIKE, ("number of attacks", 4), ("to wound", 3), ("to wound", 4))
    assert (len(lines(scene, "strikes")), scene.state.doorways[DOOR].state) == (2, "open")


@pytest.mark.parametrize(
    ("move", "text", "style"),
    [(STRIKE, "hero strikes the Hut door (Axe).", "melee"), (SHOOT, "hero fires on the Hut door (Gun).", "energy")],
)
def test_the_log_tells_a_blow_from_a_shot_and_gives_the_hits_that_a_door_has_left(move, text, style):
    """SK-BUILDING-hit, SK-CAST-RULING-27"""
    scene = at_the_door(hits=3)
    scene.play(move, ("to wound", 4))
    assert [event.facts["style"] for event in scene.events if event.text == text] == [style]
    assert lines(scene, "damaged") == [("SK-CAST-RULING-27", "The Hut door is damaged, with 2 Hits left.")]


def test_a_blow_that_does_no_harm_is_not_told_as_damage():
    scene = at_the_door()
    scene.play(STRIKE, ("to wound", 3))
    assert lines(scene, "damaged") == []


@pytest.mark.parametrize(("defence", "ways"), [(5, [STRIKE.deed, SHOOT.deed]), (6, [])])
def test_no_attack_is_offered_on_a_door_that_it_cannot_harm(defence, ways):
    """SK-DAMAGE-impossible: Str 3 needs a 6 against Def 5."""
    assert [id for id in offered(at_the_door(defence=defence)) if id.startswith(("strike", "shoot"))] == ways


@pytest.mark.parametrize(
    ("dice", "stake", "chance"),
    [
        ([("to hit", 2)], "the attack hits", Fraction(4, 6)),
        ([("to hit", 3), ("to wound", 3)], "the Hut door gives way", Fraction(1, 2)),
    ],
)
def test_luck_is_told_the_chance_of_hitting_a_door_or_of_breaking_it(dice, stake, chance):
    """SK-ABILITY-luck, SK-BUILDING-hit. At long range 4+ becomes 3+."""
    scene = at_the_door(x=2, abilities=["Luck (1)"])
    scene.play(SHOOT, *dice)
    assert stakes(scene) == [(stake, False, 0, chance)]


def test_a_musket_can_burst_when_it_is_fired_at_a_door():
    """SK-WEAPON-gunpowder"""
    scene = at_the_door(x=2, weapons=[gun(effects=["Gunpowder"])])
    scene.play(SHOOT, ("to hit", 1), ("to wound", 4))
    assert (scene["hero"].hits, scene.state.doorways[DOOR].state) == (0, "locked")


def test_a_shell_that_misses_a_wall_does_not_go_off_on_it():
    """SK-RULING-16, SK-BUILDING-hit"""
    scene = staged(hero(2, 21, weapons=[gun(str=6, effects=['Blast 2"'])]), map=hut(hits=1))
    scene.play(BOMBARD, ("to hit", 2))
    assert (scene.state.scenery.fallen, "SK-WEAPON-blast" in scene.rules()) == ((), False)


@pytest.mark.parametrize(("map", "text"), [(hut(hits=1), "The Hut"), (BARN, "Part of the Barn")])
def test_the_log_says_whether_all_of_a_building_has_fallen(map, text):
    """SK-BUILDING-collapse"""
    shed = {"name": "Shed", "points": [[40, 30], [44, 34]]}
    scene = staged(hero(10, 21, weapons=[CANNON]), map={"buildings": [*map["buildings"], shed]})
    scene.play(BOMBARD)
    assert lines(scene, "collapses") == [("SK-BUILDING-collapse", f"{text} collapses.")]


def test_what_lay_on_the_fallen_part_of_a_roof_comes_down_and_whatever_is_on_the_rest_stays_up():
    """SK-BUILDING-collapse"""
    things = {id: Item(id, id, "prize", at(x, 23), level=1) for id, x in (("fallen", 23), ("safe", 30))}
    scene = staged(
        hero(10, 21, weapons=[CANNON]),
        foe(30, 25, state={"level": 1}),
        map=BARN | {"decks": [{"kind": "roof", "points": [[20, 20], [32, 26]]}]},
        prepare=lambda state: state.items.update(things),
    )
    scene.play(BOMBARD)
    assert ([item.level for item in scene.state.items.values()], scene["foe"].level) == ([0, 1], 1)


def test_a_bombardment_needs_a_point_on_the_table_and_a_blow_takes_none():
    scene = at_the_door(weapons=[AXE, CANNON])
    for point in (None, at(-1, 21)):
        assert "needs a point on the table" in scene.refuses(Do("hero", BOMBARD.deed, point), "SK-BUILDING-hit")
    assert "takes no point" in scene.refuses(Do("hero", STRIKE.deed, at(20, 23)), "SK-BUILDING-hit")


def test_a_model_between_two_locked_doors_may_pick_either():
    """SK-ACTION-standard"""
    shed = {"name": "Shed", "points": [[14, 20], [18.8, 26]]}
    map = hut(state="locked")
    map["buildings"].append(shed | {"openings": [{"kind": "door", "at": [18.8, 23], "state": "locked"}]})
    ways = [id for id in offered(staged(hero(19.4, 23), map=map)) if id.startswith("pick")]
    assert ways == [f"pick:{DOOR}", "pick:shed-door-2"]


def test_a_falling_roof_is_a_hit_of_str_6():
    """SK-BUILDING-collapse: 4+ against Def 6."""
    scene = staged(hero(10, 21, weapons=[CANNON]), foe(23, 23, **{"def": 6}), map=hut(hits=1))
    scene.play(BOMBARD, ("to wound", 3))
    assert (needs(scene, "to wound"), scene["foe"].hits) == (["4+"], 1)


def test_poison_is_no_use_against_a_door():
    """SK-OWN-leela-thorns"""
    assert SHOOT.deed not in offered(at_the_door(weapons=[gun(effects=["Janus Thorns"])]))


def test_a_rider_cannot_reach_a_door():
    """SK-ACTION-free"""
    scene = table(car(18.9, 23), rider("hero"), map=hut())
    assert [id for id in offered(scene) if DOOR in id] == []
