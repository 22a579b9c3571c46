"""Armour, being overcome, and the limits of what can be lived through."""

import pytest

from tests.timelord.campaign import Campaign, ace, attack, hero, ox, person, refused, sums_in

CUT = attack("bob", "sword")


def armour_met(target, weapon="Sword", aim=None):
    """The Armour that a hit on Ox is tested against, as the page works it out, or None."""
    game = Campaign(ace(weapons=[weapon]), target).do("fight")
    plan = attack("ox", game["ace"].sheet.weapons[0].name, aim=aim)
    lines = [each for each in game.ask("plan", who="ace", plan=plan).workings if "pierce" in each]
    return sums_in(lines[0])[1] if lines else None


@pytest.mark.parametrize(("throws", "wounds"), [([("pierce", 1)], 0), ([("pierce", 2), ("overcome", 0)], 4)])
def test_armour_stops_all_of_a_hit_or_none_and_each_test_has_fresh_dice(throws, wounds):
    """TL-WOUND-pierce, TL-RULING-11"""
    game = Campaign(hero("Ann", weapons=["Sword"]), person("Bob", strength=4, armour=["Plate"]))
    game.turn(("to hit", 5), *throws, ann=CUT)
    assert (game.test("pierce"), game["bob"].wounds, game["bob"].out) == ((4, 5), wounds, False)


def test_each_material_has_the_books_value():
    """TL-ARMOUR-values"""
    materials = "Padded", "Soft leather", "Tough leather", "Mail", "Plate", "Plastic-fibre"
    assert [armour_met(ox(armour=[each])) for each in materials] == [1, 2, 3, 4, 5, 5]


def test_reflective_armour_is_one_better_against_lasers():
    """TL-ARMOUR-reflective"""
    assert [armour_met(ox(armour=["Reflective"]), gun) for gun in ("Blaster", "Laser")] == [5, 6]


def test_a_full_suit_counts_everywhere_but_at_a_weak_point():
    """TL-ARMOUR-full"""
    points = [{"name": "visor", "size": 7, "armour": 2}, {"name": "grille", "size": 7, "only": "gold"}]
    knight = ox(armour=[{"like": "Plate", "covers": "full"}], weak_points=points)
    assert [armour_met(knight, aim=aim) for aim in (None, "arm", "head", "visor", "grille")] == [5, 5, 5, 2, 5]
    assert armour_met(knight, {"like": "Knife", "harm": "gold"}, "grille") is None


def test_body_armour_counts_unless_the_aim_is_off_the_torso():
    """TL-ARMOUR-body"""
    aims = None, "torso", "arm", "head"
    assert [armour_met(ox(armour=["Mail"]), aim=aim) for aim in aims] == [4, 4, None, None]


def test_a_helmet_counts_only_when_the_head_is_aimed_at():
    """TL-ARMOUR-partial"""
    assert [armour_met(ox(armour=["Helmet"]), aim=aim) for aim in (None, "arm", "head")] == [None, None, 5]


def test_layers_of_armour_do_not_add():
    """TL-RULING-11"""
    assert armour_met(ox(armour=["Soft leather", "Mail", "Padded"])) == 4


def test_an_immunity_adds_to_armour_or_else_to_strength_and_only_against_its_own_harm():
    """TL-SPECIAL-immunity, TL-RULING-14"""
    immunity, torch = "Special Immunity 2 (heat)", {"like": "Sword", "harm": "heat"}
    mailed = ox(immunity, armour=["Mail"], weak_points=[{"name": "joint", "size": 7, "armour": 1}])
    assert [armour_met(mailed), armour_met(mailed, torch), armour_met(mailed, torch, "joint")] == [4, 6, 3]
    game = Campaign(person("Bare", immunity), person("Clad", immunity, armour=["Padded"]), person("Cold", immunity))
    assert game.do("hurt", ("Bare", 0), who=["bare", "clad"], wounds=4, harm="heat").tests("to overcome") == [
        (4, 5),
        (4, 3),
    ]
    assert game.do("hurt", who=["cold"], wounds=4, harm="cold").test("to overcome") == (4, 3)


@pytest.mark.parametrize(("result", "out"), [(1, False), (2, True)])
def test_wounds_are_recorded_whether_or_not_they_beat_strength(result, out):
    """TL-WOUND-overcome, TL-WOUND-record"""
    game = Campaign(ace(weapons=["Sword"]), person("Bob", strength=5)).set("bob", wounds=1)
    game.turn(("overcome", result), ace=CUT)
    assert (game["bob"].wounds, game["bob"].out) == (5, out)


@pytest.mark.parametrize(("by_total", "tested"), [(False, [(4, 9), (4, 9)]), (True, [(6, 9), (10, 9)])])
def test_only_this_hits_wounds_overcome_unless_the_house_counts_them_all(by_total, tested):
    """TL-RULING-12"""
    cast = ace(weapons=["Sword"]), hero("Ann", control=9, weapons=["Sword"]), person("Bob", strength=9)
    game = Campaign(*cast, overcome_by_total=by_total).set("bob", wounds=2)
    game.turn(*[("overcome", 0)] * by_total, ace=CUT, ann=CUT)
    assert (game.tests("to overcome"), game["bob"].out) == (tested, by_total)


def test_someone_still_standing_dies_of_the_total_as_the_turn_ends():
    """TL-RULING-12"""
    game = Campaign(ace("Fast Reactions 1", strength=4), person("Bob", control=9)).set("bob", wounds=5)
    game.reveal(ace=attack("bob"), bob=attack("ace")).do("resolve", ("overcome Bob", 0), who="ace")
    assert (game["bob"].wounds, game["bob"].dead) == (7, False)
    game.do("resolve", ("overcome Ace", 0), who="bob")
    assert (game["bob"].dead, game["ace"].wounds) == (True, 1)


def test_the_badly_wounded_fight_as_well_as_ever():
    """TL-WOUND-no-penalty"""
    game = Campaign(hero("Ann", control=5), ox()).set("ann", wounds=6)
    assert game.turn(ann=attack("ox", guard="ox"), ox=attack("ann")).tests("to hit") == [(5, 3), (3, 8)]


def bands(character, *totals, **house):
    return [Campaign(character, **house).set("ann", wounds=each).health("ann").split()[0] for each in totals]


def test_wounds_are_light_up_to_strength_serious_up_to_twice_it_and_then_fatal():
    """TL-HEALTH-bands"""
    assert bands(hero("Ann", strength=4), 0, 4, 5, 8, 9) == ["unhurt", "lightly", "seriously", "seriously", "dead"]


def test_cheat_death_moves_the_death_limit_alone():
    """TL-SPECIAL-cheat-death, TL-RULING-14"""
    ann = hero("Ann", "Cheat Death 2")
    assert bands(ann, 4, 10, 11) == ["seriously", "seriously", "dead"]
    assert Campaign(ann).do("hurt", who=["ann"], wounds=4).test("to overcome") == (4, 3)


def test_iron_constitution_raises_both_limits_unless_the_house_says_not():
    """TL-SPECIAL-iron-constitution, TL-RULING-14"""
    ann = hero("Ann", "Iron Constitution 1")
    assert bands(ann, 4, 5, 8, 9) == ["lightly", "seriously", "seriously", "dead"]
    assert bands(ann, 4, 7, constitution_raises_limits=False) == ["seriously", "dead"]


def test_iron_constitution_and_pain_resistance_stack_against_being_overcome_and_add_nothing_to_a_punch():
    """TL-SPECIAL-iron-constitution, TL-SPECIAL-pain-resistance, TL-RULING-14"""
    game = Campaign(ace("Iron Constitution 1", "Pain Resistance 2"), ox())
    assert game.do("hurt", ("overcome", 0), who=["ace"], wounds=4).test("to overcome") == (4, 6)
    assert game.turn(ace=attack("ox"))["ox"].wounds == 1


def test_pain_resistance_is_no_help_in_waking_or_against_poison():
    """TL-SPECIAL-pain-resistance"""
    game = Campaign(hero("Ann", "Pain Resistance 2")).do("poison", who=["ann"], poison="Snake venom")
    assert game.test("works on") == (4, 3)
    assert game.set("ann", poisoned=False).wait(1, ("wake", 0)).test("wake") == (3, 4)


def test_the_dead_are_past_healing():
    """TL-HEALTH-final"""
    game = Campaign(hero("Ann"), hero("Doc", "First Aid 3", kit=["bandages"])).do("hurt", who=["ann"], wounds=7)
    with refused("TL-HEALTH-final"):
        game.treat("doc", "ann")
    assert (game.wait(2000, rest=["ann"])["ann"].wounds, game["ann"].dead) == (7, True)
