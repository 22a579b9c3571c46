"""Poison, falls and lack of air."""

import pytest

from tests.timelord.campaign import DAY, Campaign, ace, attack, hero, ox, person, refused

DOCTOR = hero("Doc", "Medicine 1")


def poison(rating, pace="quick", **more):
    return {"name": "Bane", "rating": rating, "pace": pace, **more}


def potencies(game):
    return [potency for potency, _ in game.tests("works on")]


def dose(game, what, *throws, who="ox"):
    return game.do("poison", *throws, who=[who], poison=what)


@pytest.mark.parametrize(("result", "wounds"), [(2, 4), (1, 0)])
def test_a_poison_that_beats_strength_overcomes_and_wounds_and_otherwise_does_nothing(result, wounds):
    """TL-POISON-attack"""
    game = Campaign(hero("Ann", strength=5, armour=["Plate"]))
    dose(game, "Snake venom", ("works on", result), who="ann")
    assert (game.test("works on"), game["ann"].wounds, game["ann"].out) == ((4, 5), wounds, bool(wounds))


def test_iron_constitution_and_an_immunity_resist_poison():
    """TL-SPECIAL-iron-constitution, TL-SPECIAL-immunity"""
    game = Campaign(hero("Ann", "Iron Constitution 1", "Special Immunity 2 (Bane)"))
    assert dose(game, poison(1), who="ann").test("works on") == (1, 6)


def test_a_quick_poison_attacks_one_lower_each_action_turn_until_it_is_gone():
    """TL-POISON-quick"""
    game = Campaign(ox())
    assert potencies(dose(game, poison(3))) == [3]
    assert [potencies(game.do("moment")) for _ in range(3)] == [[2], [1], []]
    assert game["ox"].poisons == ()


def test_a_bite_attacks_at_full_in_its_own_turn_and_runs_its_course_after_the_fight():
    """TL-POISON-quick, TL-RULING-27"""
    game = Campaign(ace(weapons=["Fangs"]), ox())
    assert potencies(game.turn(ace=attack("ox", "fangs"))) == [4]
    assert potencies(game.turn()) == [3]
    assert potencies(game.do("end-fight").wait(1)) == [2, 1]


def test_a_bite_that_armour_stops_delivers_no_poison():
    """TL-RULING-27"""
    game = Campaign(ace(weapons=["Fangs"]), ox(armour=["Mail"])).turn(("pierce", 1), ace=attack("ox", "fangs"))
    assert (potencies(game), game["ox"].poisons) == ([], ())


def test_another_dose_restores_the_rating_and_no_more():
    """TL-POISON-cap, TL-RULING-27"""
    game = dose(Campaign(ox()), poison(4)).do("moment")
    assert potencies(dose(game, poison(4))) == [4]
    assert potencies(game.wait(1)) == [3, 2, 1]


def test_poison_goes_on_wounding_the_unconscious():
    """TL-RULING-27"""
    game = dose(Campaign(hero("Ann")), "Snake venom", who="ann").do("moment", ("works on", 1))
    assert (game["ann"].wounds, game["ann"].dead) == (4 + 3, True)


def test_a_slow_poison_climbs_a_point_a_research_turn_and_falls_as_fast():
    """TL-POISON-slow, TL-RULING-27"""
    game = dose(Campaign(ox()), poison(3, "slow"))
    assert potencies(game.turn().do("end-fight").do("moment")) == []
    assert [potencies(game.wait(1)) for _ in range(6)] == [[1], [2], [3], [2], [1], []]


def test_a_cumulative_poison_climbs_only_by_doses_and_more_hold_its_peak():
    """TL-POISON-dosed, TL-POISON-cap"""
    game, bane = Campaign(ox()), poison(3, "dosed", every=DAY)
    assert potencies(dose(game, bane)) == [1]
    assert potencies(game.wait(5 * DAY)) == []
    for potency in (2, 3, 3):
        assert potencies(dose(game, bane)) == [potency]
        assert potencies(game.wait(DAY)) == []
    assert potencies(game.wait(5 * DAY)) == [2, 1]


@pytest.mark.parametrize(("holds", "course"), [(False, [1, 2, 3, 2, 1]), (True, [1, 2, 3, 3, 3, 3, 3, 3])])
def test_an_infection_steps_every_six_hours_to_three_and_fades_unless_the_house_holds_it(holds, course):
    """TL-POISON-infection, TL-RULING-27"""
    game = dose(Campaign(ox(), infection_holds=holds), "Infection")
    assert potencies(game.wait(23)) == []
    assert potencies(game.wait(2 * DAY - 23)) == course


def test_an_antidote_from_someone_with_medicine_ends_a_poison_and_leaves_its_wounds():
    """TL-POISON-antidote"""
    game = dose(Campaign(hero("Ann"), DOCTOR, hero("Bob")), "Snake venom", who="ann")
    with refused("TL-HEAL-medicine"):
        game.do("treat", who="bob", patient="ann", how="antidote")
    game.do("treat", who="doc", patient="ann", how="antidote").do("moment")
    assert (potencies(game), game["ann"].wounds) == ([], 4)


def test_a_sleeping_drug_stops_at_the_death_limit_and_does_not_bleed():
    """TL-POISON-nonlethal, TL-RULING-27"""
    game = dose(Campaign(hero("Ann")), "Sleeping gas", who="ann").do("moment").set("ann", poisoned=False)
    game.wait(8, ("wake", 4))
    assert (game["ann"].wounds, game["ann"].dead) == (6, False)


def test_two_sleeping_darts_in_one_turn_do_not_kill():
    """TL-POISON-nonlethal"""
    dart = {"name": "Dart", "kind": "thrown", "wounds": 1, "range": 3, "poison": "Sleeping gas"}
    game = Campaign(ace(weapons=[dart]), hero("Ann", control=9, weapons=[dart]), person("Bob", at=2))
    game.turn(("overcome", 0), ("overcome", 0), ace=attack("bob", "dart"), ann=attack("bob", "dart"))
    assert (game["bob"].wounds, game["bob"].dead) == (6, False)


@pytest.mark.parametrize(
    ("metres", "onto", "wounds"),
    [(3, "soft", 2), (3.1, "soft", 3), (6, "water", 3), (6, "hard", 4), (6, "rock", 5), (6, "jagged", 6)],
)
def test_a_fall_does_a_wound_for_each_three_metres_plus_the_grounds(metres, onto, wounds):
    """TL-FALL-height, TL-FALL-wounds"""
    assert Campaign(ox()).do("fall", who=["ox"], metres=metres, onto=onto)["ox"].wounds == wounds


@pytest.mark.parametrize(("throws", "wounds"), [([("Swimming", 1)], 0), ([("Swimming", 0), ("overcome", 1)], 4)])
def test_a_good_dive_avoids_all_of_a_fall_and_armour_none_of_it(throws, wounds):
    """TL-FALL-avoid, TL-RULING-28"""
    game = Campaign(hero("Ann", "Swimming 1", strength=4, armour=["Plate"]))
    game.do("fall", who=["ann"], metres=9, onto="water", avoid="Swimming").do("roll", *throws, who="ann")
    assert (game.test("Swimming"), game["ann"].wounds, game["ann"].out) == ((4, 4), wounds, bool(wounds))


def test_a_fall_that_one_of_two_cannot_roll_for_is_refused_before_any_die():
    game = Campaign(hero("Ann", "TARDIS 1", knowledge=0, strength=9), hero("Bob"))
    with refused("TL-SPECIAL-tardis"):
        game.do("fall", who=["ann", "bob"], metres=15, avoid="TARDIS")


def breathless(**sheet):
    """Ann has Strength 3, and has been two turns without air."""
    return Campaign(hero("Ann", **sheet)).do("air", who=["ann"]).do("moment").do("moment")


def test_the_airless_turns_are_the_difficulty_and_a_failure_does_three_wounds_through_armour():
    """TL-AIR-test, TL-RULING-29"""
    game = breathless(armour=["Plate"]).do("moment", ("no air", 1))
    assert (game.test("no air"), game["ann"].wounds) == ((3, 3), 0)
    game.do("moment", ("no air", 1), ("overcome", 0))
    assert (game.test("no air"), game["ann"].wounds, game["ann"].out) == ((3, 4), 3, False)


def test_someone_overcome_by_lack_of_air_must_wake_or_take_three_more_wounds():
    """TL-AIR-overcome"""
    game = breathless().do("moment", ("no air", 0), ("overcome", 1)).do("moment", ("wake", 0))
    assert game["ann"].wounds == 6
    assert game.do("moment", ("wake", 3))["ann"].dead


def test_the_count_of_airless_turns_runs_on_after_waking_and_starts_again_after_a_breath():
    """TL-RULING-29"""
    game = breathless().do("moment", ("no air", 0), ("overcome", 1)).do("moment", ("wake", 1))
    assert game.turn(("no air", 3)).test("no air") == (3, 5)
    game.do("air", who=["ann"], airless=False).do("air", who=["ann"])
    assert (game.turn().test("no air"), game["ann"].wounds) == ((3, 1), 3)
