"""Group fire, strays, grenades and other blasts."""

import pytest

from tests.timelord.campaign import DODGE, REST, Campaign, ace, at_area, attack, hero, ox, person, refused, walk
from timescoop.timelord.duel import Duel
from timescoop.timelord.schema.sheet import Sheet

VOLLEY, SHOT = attack("ox", "rifle", together=True), attack("ox", "rifle")


def rifleman(name, *specials, **more):
    return hero(name, *specials, **{"weapons": ["Rifle"], **more})


def test_the_best_shot_directs_and_the_group_does_one_weapons_wounds_for_a_shot_each():
    """TL-GROUP-who, TL-GROUP-bonus, TL-GROUP-one-hit, TL-RULING-18"""
    game = Campaign(rifleman("Ann"), rifleman("Bob", "Marksmanship 1"), rifleman("Cy"), ox(at=2))
    game.reveal(ann=VOLLEY, bob=VOLLEY, cy=VOLLEY).do("resolve", who="cy")
    assert (game.test("Bob to hit"), game["ox"].wounds, game.state.fight.turn) == ((4 + 2, 4), 5, 2)
    assert [game[id].loads["Rifle"].spent for id in ("ann", "bob", "cy")] == [1, 1, 1]


def test_a_group_needs_one_area_and_one_type_of_ranged_weapon():
    """TL-GROUP-who"""
    cast = rifleman("Ann", control=9), rifleman("Bob", control=9, at=2), hero("Cy", control=9, weapons=["Blaster"])
    game = Campaign(*cast, ox(at=3)).turn(ann=VOLLEY, bob=VOLLEY, cy=VOLLEY | {"use": "blaster"})
    assert game.tests("to hit") == [(9, 5), (9, 4), (9, 5)]
    with refused("TL-GROUP-who"):
        game.declare(ann=attack("ox", together=True))


@pytest.mark.parametrize(("doubles", "total"), [(False, 3), (True, 4)])
def test_the_director_counts_towards_the_cap_unless_the_house_says_not(doubles, total):
    """TL-GROUP-bonus, TL-RULING-18"""
    names = "abcd"
    game = Campaign(*(rifleman(name, control=2) for name in names), ox(at=2, size=1), director_not_counted=doubles)
    assert game.turn(**dict.fromkeys(names, VOLLEY)).test("to hit") == (total, 2)


def test_a_firer_who_is_felled_first_adds_nothing_to_the_group():
    foe = ox("Fast Reactions 1", at=2, control=9, size=1, weapons=["Rifle"])
    game = Campaign(rifleman("Ann"), rifleman("Bob"), rifleman("Cy"), foe)
    game.turn(ann=VOLLEY, bob=VOLLEY, cy=VOLLEY, ox=attack("cy", "rifle"))
    assert game.test("to hit Ox") == (4, 2)


def melee(*more, control=3, **pal):
    """Ann shoots at Defence 4, with a friend beside the target."""
    return Campaign(rifleman("Ann", control=control), ox(at=2), ox(name="Pal", at=2, side="party", **pal), *more)


@pytest.mark.parametrize(("result", "wounds"), [(3, (5, 0)), (2, (0, 5)), (1, (0, 0))])
def test_a_shot_that_misses_only_because_of_a_friend_hits_the_friend_however_they_dodge(result, wounds):
    """TL-MELEE-friends, TL-MELEE-stray, TL-RULING-19"""
    game = melee(control=3).turn(("to hit", result), ann=SHOT, pal=DODGE)
    assert (game.test("to hit"), (game["ox"].wounds, game["pal"].wounds)) == ((3, 5), wounds)


def test_when_the_shot_would_have_been_sure_any_miss_strays_and_the_friends_armour_counts():
    """TL-RULING-19"""
    game = melee(control=5, armour=["Plate"]).turn(("to hit", 0), ("pierce Pal", 0), ann=SHOT)
    assert (game["ox"].wounds, game["pal"].wounds) == (0, 0)


def test_the_referee_picks_which_friend_is_nearest():
    """TL-MELEE-friends, TL-RULING-19"""
    game = melee(ox(name="Chum", at=2, side="party")).turn(("to hit", 3), ann=SHOT)
    assert game.test("to hit") == (3, 6)
    assert [each.label for each in game.match.question.choice.picks] == ["Pal", "Chum"]
    game.do("reply", pick=1)
    assert (game["pal"].wounds, game["chum"].wounds) == (0, 5)


def test_a_groups_shot_strays_once_and_its_own_members_are_never_in_the_way():
    """TL-RULING-19"""
    game = Campaign(rifleman("Ann"), rifleman("Bob"), ox(size=4), ox(name="Pal", side="party"))
    game.turn(("to hit", 1), ann=VOLLEY, bob=VOLLEY)
    assert (game.test("to hit"), game["pal"].wounds) == ((4, 5), 5)


def test_a_shot_to_disarm_can_stray_too():
    """TL-MELEE-stray"""
    game = Campaign(rifleman("Ann", control=6), ox(at=2, weapons=["Sword"]), ox(name="Pal", at=2, side="party"))
    game.turn(("to hit", 2), ann=SHOT | {"do": "disarm"})
    assert (game.test("to hit"), game["pal"].wounds) == ((6, 8), 5)


def test_a_shot_that_could_hit_nobody_is_not_rolled():
    assert "no roll is high enough" in melee(control=0).turn(ann=SHOT | {"aim": "arm"}).text


def landed(game):
    return [each.facts["area"] for each in game.log if each.facts and each.facts["kind"] == "blast"]


def test_a_grenade_is_thrown_against_the_areas_size_and_range_up_to_three():
    """TL-GRENADE-throw"""
    game = Campaign(hero("Ann", "Thrown Weapons 1", weapons=["Grenade"]))
    with refused("TL-GRENADE-throw"):
        game.declare(ann=at_area(5))
    game.turn(("to land", 2), ann=at_area(4))
    assert (game.test("to land"), landed(game)) == ((4, 2 + 3), ["4"])


@pytest.mark.parametrize(("result", "area"), [(0, "7"), (2, "5"), (3, "4"), (4, "3"), (5, "3")])
def test_a_miss_lands_one_minus_the_result_along_the_line_and_never_behind_the_thrower(result, area):
    """TL-GRENADE-scatter, TL-RULING-15"""
    game = Campaign(ox(at=3, control=0, weapons=["Grenade"])).turn(("to land", result), ox=at_area(6))
    assert landed(game) == [area]


def fizzing():
    cast = ox(name="Ann", weapons=["Grenade"]), ox(at=4), ox(name="Bob", at=4)
    return Campaign(*cast).turn(("to land", 1), ann=at_area(4))


def test_a_miss_by_a_result_of_one_goes_off_a_turn_late_on_whoever_has_stayed():
    """TL-GRENADE-delay"""
    game = fizzing()
    assert landed(game) == []
    game.turn(bob=walk(6))
    assert (landed(game), game["ox"].wounds, game["bob"].wounds) == (["4"], 6, 0)


@pytest.mark.parametrize(("result", "area"), [(3, "1"), (1, "1"), (2, "2")])
def test_a_grenade_thrown_back_goes_off_that_turn_wherever_it_lies(result, area):
    """TL-GRENADE-delay, TL-RULING-15"""
    back = {"do": "throw-back", "area": "1"}
    game = fizzing().turn(("Ox to land", result), ox=back, bob=back)
    assert (landed(game), game["ann"].wounds, game["ox"].wounds) == ([area], 6 if area == "1" else 3, 0)
    assert ("misses so narrowly" in game.text) == (result == 1)
    assert landed(game.turn()) == []


def test_a_live_grenade_goes_off_even_if_the_fight_is_ended():
    assert fizzing().do("end-fight")["ox"].wounds == 6


@pytest.mark.parametrize(
    ("weapon", "use", "wounds"),
    [
        ("Grenade", "grenade", [6, 3, 0]),
        ("Dynamite", "dynamite", [6, 3, 0]),
        ("Nitro-nine", "nitro-nine", [7, 4, 0]),
        ("Bazooka", "bazooka/blast", [6, 3, 0]),
    ],
)
def test_a_blast_cannot_be_dodged_and_does_half_rounded_up_next_door(weapon, use, wounds):
    """TL-BLAST-zones, TL-BLAST-values, TL-WEAPON-bazooka, TL-RULING-16"""
    game = Campaign(ace(weapons=[weapon]), *(ox(name=name, at=at) for name, at in (("A", 3), ("B", 4), ("C", 5))))
    game.turn(ace=at_area(3, use), a=DODGE, b=DODGE)
    assert [game[id].wounds for id in "abc"] == wounds


def test_a_shell_is_never_late():
    """TL-RULING-16"""
    game = Campaign(hero("Ann", weapons=["Bazooka"])).turn(("to land", 1), ann=at_area(4, "bazooka/blast"))
    assert landed(game) == ["4"]


def test_body_armour_counts_against_a_blast_and_a_helmet_does_not():
    """TL-RULING-16"""
    game = Campaign(person("A", armour=["Mail"]), person("B", armour=["Helmet"]))
    game.do("explode", ("pierce A", 0), area="1", wounds=4)
    assert [(game[id].wounds, game[id].out) for id in "ab"] == [(0, False), (4, True)]


def test_a_field_guns_shell_has_wider_zones():
    """TL-BLAST-values, TL-BLAST-zones"""
    game = Campaign(*(ox(name=name, at=at) for at, name in enumerate("abcd", 1)))
    game.do("explode", area="1", wounds=12, primary=1, secondary=2)
    assert [game[id].wounds for id in "abcd"] == [12, 12, 6, 0]


@pytest.mark.parametrize(("result", "wounds"), [(2, 6), (1, 0)])
def test_a_charge_is_placed_with_explosives(result, wounds):
    """TL-BLAST-placed"""
    game = Campaign(hero("Ann", "Explosives 2"), ox(at=4)).do("explode", area="4", by="ann", difficulty=6)
    game.do("roll", ("Explosives", result), who="ann")
    assert (game.test("Explosives"), game["ox"].wounds) == ((5, 6), wounds)


def test_a_blast_that_armour_stops_has_still_hit():
    thrower, tank = (
        Sheet(name="Ace", control=9, weapons=["Grenade"]),
        Sheet(name="Tank", armour=[{"name": "Hull", "value": 20}]),
    )
    chances = Duel(thrower, tank, "grenade", 3).chances()
    assert (chances["hit"], chances["wounded"]) == (1, 0)


def test_a_gas_grenade_poisons_those_whom_it_wounds():
    """TL-POISON-attack: potency 9 overcomes Strength 8 with no roll, and adds its Wounds to the blast's 1."""
    gas = {"name": "Gas", "kind": "grenade", "blast": 1, "range": 3, "poison": {"name": "Gas", "rating": 9}}
    game = Campaign(ace(weapons=[gas]), person("Bob", at=4, strength=8)).turn(ace=at_area(4, "gas"), bob=REST)
    assert (game["bob"].wounds, game["bob"].out) == (10, True)
