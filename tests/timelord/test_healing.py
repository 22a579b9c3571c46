"""Waking, bleeding, rest, treatment and regeneration."""

import pytest

from tests.timelord.campaign import DAY, HOUR, WEEK, Campaign, ace, attack, hero, person, ready_made, refused

NURSE = hero("Nurse", "First Aid 2", kit=["bandages"])
DOCTOR = hero("Doc", "Medicine 1", knowledge=4, kit=["drugs"])


def patient(wounds, *others, specials=(), state="conscious", **sheet):
    return Campaign(hero("Ann", *specials, **sheet), *others).set("ann", wounds=wounds, state=state)


def test_the_fallen_try_to_wake_as_each_later_turn_ends_and_keep_their_wounds():
    """TL-WAKE-test, TL-WAKE-in-fight, TL-RULING-24"""
    game = Campaign(ace(weapons=["Sword"]), person("Bob")).turn(ace=attack("bob", "sword"))
    assert game.turn(("wake", 1))["bob"].out
    assert game.turn(("wake", 2)).test("wake") == (3, 4)
    assert (game["bob"].out, game["bob"].wounds) == (False, 4)


def test_after_a_fight_there_is_one_try_a_research_turn_and_wounds_equal_to_strength_need_it():
    """TL-WAKE-after-fight, TL-RULING-24"""
    game = patient(3, state="unconscious").do("moment")
    assert game.wait(2, ("wake", 0), ("wake", 0))["ann"].out
    assert not game.wait(5, ("wake", 1))["ann"].out


def test_outside_a_fight_even_a_sure_waking_waits_for_the_research_turn():
    """TL-RULING-30"""
    game = patient(1, state="unconscious")
    assert game.do("moment")["ann"].out
    assert not game.wait(1)["ann"].out


def test_quick_recovery_adds_to_waking_and_to_a_weeks_healing():
    """TL-SPECIAL-quick-recovery, TL-RULING-14"""
    game = patient(6, specials=["Quick Recovery 2"], state="unconscious").set("ann", bleeding=False)
    assert game.wait(WEEK, ("wake", 2), rest=["ann"]).test("wake") == (5, 6)
    assert game["ann"].wounds == 1


def test_a_serious_wound_bleeds_hourly_from_when_it_was_taken_and_kills_without_overcoming():
    """TL-HEALTH-bleed, TL-RULING-24"""
    game = patient(3).wait(2).do("hurt", ("overcome", 0), who=["ann"], wounds=1)
    assert [game.wait(turns, rest=["ann"])["ann"].wounds for turns in (3, 1, 7, 1)] == [4, 5, 6, 7]
    assert game["ann"].dead
    assert not patient(4).wait(2 * HOUR)["ann"].out


def test_a_week_in_bed_heals_a_serious_wound_only_once_it_is_tended():
    """TL-HEALTH-bleed"""
    assert patient(6).wait(WEEK, rest=["ann"])["ann"].dead
    assert patient(6, NURSE).treat("nurse", "ann", ("First Aid", 0)).wait(WEEK, rest=["ann"])["ann"].wounds == 3


def test_bleeding_stops_when_a_new_sheet_makes_the_wounds_light():
    game = patient(4).do("edit", who="ann", sheet={"name": "Ann", "strength": 4})
    assert game.wait(DAY)["ann"].wounds == 4


def test_only_a_full_unbroken_week_in_bed_heals_and_never_below_nothing():
    """TL-HEAL-natural, TL-HEAL-floor"""
    game = patient(2).wait(WEEK).wait(WEEK - 1, rest=["ann"]).wait(1).wait(WEEK - 1, rest=["ann"])
    assert game["ann"].wounds == 2
    assert game.wait(1, rest=["ann"])["ann"].wounds == 0


@pytest.mark.parametrize(("result", "left"), [(2, 4), (1, 6)])
def test_first_aid_heals_its_own_value_and_even_a_failure_stops_the_bleeding(result, left):
    """TL-HEAL-first-aid, TL-HEAL-bandage, TL-RULING-25"""
    game = patient(6, NURSE).treat("nurse", "ann", ("First Aid", result))
    assert (game.test("First Aid"), game.show().time) == ((5, 6), "Day 1, 09:15")
    assert game.wait(DAY)["ann"].wounds == left


def test_first_aid_needs_supplies_and_is_given_once_until_there_are_fresh_wounds():
    """TL-HEAL-first-aid-once, TL-RULING-25"""
    game = patient(4, NURSE, hero("Bob", "First Aid 2"))
    with refused("TL-HEAL-first-aid-once", "no bandages"):
        game.treat("bob", "ann")
    game.treat("bob", "ann", supplied=True)
    with refused("TL-HEAL-first-aid-once", "has had"):
        game.treat("nurse", "ann")
    game.do("hurt", ("overcome", 0), who=["ann"], wounds=2)
    assert game.wait(HOUR)["ann"].wounds == 5
    assert game.treat("nurse", "ann", ("First Aid", 1))["ann"].wounds == 3


def test_the_unskilled_can_bandage_but_heal_nothing():
    """TL-RULING-25"""
    game = patient(4, hero("Bob", knowledge=6, kit=["bandages"])).treat("bob", "ann")
    assert game.wait(DAY)["ann"].wounds == 4


def test_treatment_is_rolled_against_the_wounds_as_they_stand_when_the_dice_fall():
    game = patient(4, NURSE).do("treat", who="nurse", patient="ann").wait(2 * HOUR)
    assert game.do("roll", ("First Aid", 1), who="nurse").test("First Aid") == (5, 6)


def test_two_treatments_begun_together_share_one_research_turn():
    game = patient(4, NURSE, DOCTOR).do("treat", who="nurse", patient="ann")
    game.treat("doc", "ann", how="medicine").do("roll", who="nurse")
    assert (game["ann"].wounds, game.show().time) == (1, "Day 1, 09:15")


def test_medicine_heals_its_own_value_given_the_drugs():
    """TL-HEAL-medicine"""
    game = patient(5, DOCTOR, hero("Bob", "Medicine 3"), hero("Cy", kit=["drugs"]))
    for who in ("bob", "cy"):
        with refused("TL-HEAL-medicine"):
            game.treat(who, "ann", how="medicine")
    game.treat("doc", "ann", ("Medicine", 1), how="medicine")
    assert (game.test("Medicine"), game["ann"].wounds) == ((5, 5), 4)


def test_failed_medicine_counts_as_attention_and_the_next_try_is_a_day_later():
    """TL-HEAL-medicine-daily, TL-RULING-25"""
    game = patient(5, DOCTOR).treat("doc", "ann", ("Medicine", 0), how="medicine").wait(DAY - 2)
    with refused("TL-HEAL-medicine-daily", "15 minutes"):
        game.treat("doc", "ann", how="medicine")
    assert game.wait(1).treat("doc", "ann", ("Medicine", 1), how="medicine")["ann"].wounds == 4


def test_regenerative_powers_are_tested_as_each_research_turn_ends():
    """TL-SPECIAL-regenerative-powers, TL-RULING-26"""
    game = patient(5, specials=["Regenerative Powers 2"]).wait(1, ("repairs", 0))
    assert (game.test("repairs"), game["ann"].wounds) == ((5, 5), 5)
    assert [game.wait(1, *throws)["ann"].wounds for throws in ([("repairs", 1)], [], [])] == [3, 1, 0]


def test_a_time_lord_who_would_die_wakes_whole_as_the_next_doctor_a_research_turn_later():
    """TL-RULING-26"""
    game = Campaign(ready_made("First Doctor")).do("hurt", who=["first-doctor"], wounds=20)
    assert (game["first-doctor"].dead, game["first-doctor"].out) == (False, True)
    doctor = game.wait(1)["first-doctor"]
    assert (doctor.name, doctor.wounds, doctor.out, doctor.sheet.regenerations) == ("Second Doctor", 0, False, 1)


@pytest.mark.parametrize(
    ("specials", "used", "allowed", "dies"),
    [
        (["Regenerative Powers 1"], 11, True, False),
        (["Regenerative Powers 1"], 12, True, True),
        (["Regenerative Powers 1"], 0, False, True),
        (["Regenerative Powers 1"], None, True, True),
        ([], 0, True, True),
    ],
)
def test_regeneration_needs_a_time_lord_with_the_power_a_life_left_and_the_house_rule(specials, used, allowed, dies):
    game = Campaign(hero("Ann", *specials, regenerations=used), regeneration=allowed)
    assert game.do("hurt", who=["ann"], wounds=20).wait(1)["ann"].dead is dies


def test_the_next_body_is_looked_for_in_the_campaign_before_the_ready_made_cast():
    next_body = hero("Second Doctor", strength=9) | {"here": False}
    game = Campaign(ready_made("First Doctor"), next_body).do("hurt", who=["first-doctor"], wounds=20)
    assert game.wait(1)["first-doctor"].sheet.strength == 9
