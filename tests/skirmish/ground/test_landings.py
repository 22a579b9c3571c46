"""Where a fall, a climb or a stray blast ends, and what follows there. Lengths are inches."""

from tests.skirmish.fights import club, gun, locked
from tests.skirmish.ground.places import GANTRY, foe, hero, hut, offered, staged
from tests.skirmish.scene import SOUTH, at
from timescoop.skirmish.position.moves import Do, End, FightNow, Shoot
from timescoop.skirmish.position.scenery import Patch, disc
from timescoop.skirmish.position.things import Item

UP = {"level": 1}
DROP, LANDS_WELL = Do("hero", "drop"), ("Agi test", 1)


def lying_at(x, y, level=0):
    return lambda state: state.items.update(orb=Item("orb", "Orb", "prize", at(x, y), level=level))


def test_a_drop_from_one_deck_to_the_next_is_a_fall_of_one_level():
    """SK-MOVE-drop, SK-FALL-damage"""
    decks = [{"points": [[10, 20], [30, 23]], "level": 2}, {"points": [[10, 14], [30, 20]], "level": 1}]
    scene = staged(hero(15, 20.5, state={"level": 2}, hits=3), map={"decks": decks})
    scene.play(DROP, ("Agi test", 6), ("to wound", 6))
    assert (scene["hero"].level, scene["hero"].hits, scene["hero"].prone) == (1, 2, False)


def test_one_who_is_knocked_off_a_gantry_cannot_shoot_later_that_turn():
    """SK-SHOOT-eligible"""
    cast = (
        foe(16, 20.5, state=UP, weapons=[club(kind="blade")], agi=5),
        hero(15, 20.5, state=UP, str=0, weapons=[gun()]),
    )
    scene = staged(*cast, map=GANTRY, acting="monsters", prepare=locked(("foe", "hero")))
    scene.play(FightNow("foe"), ("to hit", 6), ("to wound", 1), ("Agi test", 6), ("Agi test", 6), ("to wound", 1))
    scene.play(End())
    assert "fallen" in scene.refuses(Shoot("hero", "gun", "foe"), "SK-MOVE-climb")


def test_one_who_drops_onto_a_prize_picks_it_up():
    """SK-ACTION-free"""
    scene = staged(hero(15, 20.5, state=UP), map=GANTRY, prepare=lying_at(15, 19.3))
    scene.play(DROP, LANDS_WELL)
    assert scene.state.items["orb"].holder == "hero"


def test_one_who_climbs_up_to_a_prize_picks_it_up():
    """SK-MOVE-climb, SK-ACTION-free"""
    scene = staged(hero(9, 21.5), map=GANTRY, prepare=lying_at(10.8, 21.5, level=1))
    scene.play(Do("hero", "climb:ladder-1"))
    assert scene.state.items["orb"].holder == "hero"


def test_one_who_drops_into_a_web_is_hit_by_it():
    """SK-CAST-RULING-20"""

    def webbed(state):
        state.scenery = state.scenery.laying(Patch("web-1", "Web", "web", disc(at(15, 19), 100)))

    scene = staged(hero(15, 20.5, state=UP, hits=2), map=GANTRY, prepare=webbed)
    scene.play(DROP, ("to wound", 6), LANDS_WELL)
    assert scene["hero"].hits == 1


def test_nobody_takes_a_ladder_from_the_air():
    """SK-MOVE-climb"""
    scene = staged(hero(9, 21.5, state={"aloft": True}, abilities=["Flyer"]), map=GANTRY)
    assert "climb:ladder-1" not in offered(scene)


def test_a_climber_steps_into_melee_if_the_only_room_is_beside_an_enemy():
    """SK-MOVE-climb, SK-MELEE-contact: the perch has room for two bases, side by side."""
    perch = {"decks": [{"points": [[10.15, 21.15], [12, 21.85]]}], "links": [{"kind": "ladder", "at": [10.5, 21.5]}]}
    scene = staged(hero(9.5, 21.5), foe(11.5, 21.5, state=UP), map=perch)
    scene.play(Do("hero", "climb:ladder-1"))
    assert [(each.entrant, each.other) for each in scene.state.contacts] == [("hero", "foe")]


def test_one_who_comes_out_of_a_hatch_beside_a_door_keeps_out_of_the_doorway():
    """SK-CAST-RULING-22"""
    map = hut(state="open") | {"links": [{"kind": "hatch", "at": [5, 5], "to": [19.8, 23]}]}
    scene = staged(hero(5, 6), map=map)
    scene.play(Do("hero", "climb:hatch-1"))
    assert abs(scene["hero"].at[0] - 2000) >= 50


def test_a_grenade_that_misses_a_gantry_goes_off_below_it():
    """SK-RULING-16, SK-WEAPON-scatter: it lands at (20, 19.5), an inch from one above and on one below."""
    grenade = gun(effects=['Blast 4"', "Scatter"])
    cast = hero(12, 20.5, state=UP, weapons=[grenade]), foe(20, 20.5, state=UP), foe(20, 19.5, id="below")
    scene = staged(*cast, map=GANTRY)
    scene.play(Shoot("hero", "gun", "foe"), ("to hit", 1), ("distance", 1), ("direction", SOUTH), ("to wound", 6))
    assert (scene["foe"].hits, scene["below"].hits) == (1, 0)


def test_a_blast_on_the_lower_of_two_decks_goes_off_on_that_one():
    """SK-RULING-16"""
    decks = [{"points": [[10, 20], [30, 23]], "level": level} for level in (1, 2)]
    cast = hero(12, 21, state=UP, weapons=[gun(effects=['Blast 2"'])]), foe(20, 21, state=UP)
    scene = staged(*cast, foe(20, 21, id="above", state={"level": 2}), map={"decks": decks})
    scene.play(Shoot("hero", "gun", "foe"), ("to hit", 6), ("to wound", 6))
    assert (scene["foe"].hits, scene["above"].hits) == (0, 1)
