"""Walking about, changing scene, resting and tending, and what is refused on the way."""

import pytest

from tests.timelord.campaign import (
    HOUR,
    PLAYER,
    WEEK,
    Campaign,
    ace,
    attack,
    hero,
    ox,
    person,
    ready_made,
    refused,
    row,
)
from timescoop.engine.errors import BadInput
from timescoop.timelord.rules.clock import turns_to_live

PAT = hero("Ann", "First Aid 1", "Medicine 1", player=True, kit=["bandages"])
HACK = {"do": "use", "ability": "Computing"}


def test_a_player_walks_anywhere_that_there_is_a_way_to():
    game = Campaign(PAT, scene=row("easy", "extreme", "extreme", "easy", walls=[["3", "4"]]))
    assert game.do("place", seat=PLAYER, who="ann", area="3")["ann"].area == "3"
    with refused("TL-MOVE-terrain"):
        game.do("place", seat=PLAYER, who="ann", area="4")


@pytest.mark.parametrize(
    ("hinder", "rule"),
    [
        (lambda game: game.do("fight"), "TL-TURN-kinds"),
        (lambda game: game.set("ann", state="unconscious"), "TL-WOUND-falls"),
        (lambda game: game.set("ox", holding="ann"), "TL-TABLE"),
    ],
)
def test_nobody_strolls_out_of_a_fight_a_faint_or_a_hold(hinder, rule):
    with refused(rule):
        hinder(Campaign(PAT, ox())).do("place", seat=PLAYER, who="ann", area="2")


def test_the_party_goes_to_the_next_scenes_entrance_with_the_rolls_that_are_still_to_make():
    game = Campaign(PAT, hero("Bob"), ox()).do("scene", scene={"name": "Cave", **row("easy", "easy", entrance="2")})
    game.do("call", who=["ann"], ability="Control", difficulty=4).call("bob", "Control", 0)
    game.do("enter", scene="cave")
    assert [(each.id, each.area) for each in game.state.here()] == [("ann", "2"), ("bob", "2")]
    assert list(game.state.calls) == ["ann"]
    with refused("TL-TABLE", "the present scene"):
        game.do("enter", scene="cave")


def test_with_no_entrance_marked_the_party_comes_in_at_the_first_area_that_it_can_stand_in():
    game = Campaign(scene=row("impassable", "easy", "easy")).do("add", like="Leela", side="party")
    assert game["leela"].area == "2"


def test_a_character_can_be_handed_back_to_the_referee():
    assert Campaign(PAT).do("recast", who=["ann"], player="")["ann"].player is None


def test_wounds_heal_by_the_week_only_in_bed_even_for_one_who_is_busy():
    """TL-HEAL-natural. A poison that is too weak to matter keeps the clock ticking for Ox."""
    slow = {"name": "Bane", "rating": 1, "pace": "slow", "every": WEEK}
    game = Campaign(ox()).set("ox", wounds=2).do("poison", who=["ox"], poison=slow)
    assert game.wait(WEEK)["ox"].wounds == 2


@pytest.mark.parametrize(("wounds", "bleeds"), [(4, False), (5, True)])
def test_self_repair_stops_the_bleeding_only_once_the_wounds_are_light(wounds, bleeds):
    """TL-HEALTH-bleed, TL-RULING-26"""
    game = Campaign(hero("Ann", "Regenerative Powers 1")).set("ann", wounds=wounds).wait(1, ("repairs", 5))
    assert (game["ann"].wounds, game["ann"].bleeding is not None) == (wounds - 1, bleeds)


def test_two_poisons_each_keep_their_own_time():
    """TL-POISON-slow, TL-POISON-dosed, TL-RULING-27"""
    game = Campaign(ox())
    for name, pace, every in (("Arsenic", "dosed", 1), ("Mould", "slow", HOUR), ("Bane", "slow", 1)):
        game.do("poison", who=["ox"], poison={"name": name, "rating": 3, "pace": pace, "every": every})
    game.wait(HOUR)
    assert [[potency for potency, _ in game.tests(name)] for name in ("Arsenic", "Mould", "Bane")] == [
        [],
        [1],
        [1, 2, 3, 2],
    ]


@pytest.mark.parametrize("victim", [hero("First Doctor"), ready_made("First Doctor")])
def test_the_dead_and_the_regenerating_are_past_any_harm(victim):
    """TL-HEALTH-final"""
    game = Campaign(victim, ox()).do("hurt", who=["first-doctor"], wounds=20)
    with refused("TL-HEALTH-final"):
        game.do("hurt", who=["first-doctor"], wounds=1)
    assert "Doctor" not in game.do("hurt", who=["first-doctor", "ox"], wounds=1).text


def test_one_who_suffocates_is_dead_as_that_turn_ends_and_is_not_waited_for():
    """TL-AIR-overcome, TL-RULING-12"""
    game = Campaign(hero("Ann", strength=1)).set("ann", wounds=1, state="unconscious").do("air", who=["ann"])
    game.wait(1, ("wake", 0))
    assert (game["ann"].wounds, game["ann"].dead) == (1 + 3, True)


def test_earlier_wounds_count_outside_a_fight_too_if_the_house_counts_them():
    """TL-RULING-12"""
    game = Campaign(ox(), overcome_by_total=True).set("ox", wounds=2).do("hurt", who=["ox"], wounds=3)
    assert game.test("overcome") == (3 + 2, 30)


@pytest.mark.parametrize("claim", [{"supplied": True}, {"how": "antidote"}])
def test_only_the_referee_says_that_supplies_or_an_antidote_are_to_hand(claim):
    """TL-POISON-antidote, TL-HEAL-first-aid-once"""
    with refused("TL-POISON-antidote", "Only the referee"):
        Campaign(PAT).set("ann", wounds=1).do("treat", seat=PLAYER, who="ann", patient="ann", **claim)


def test_a_patient_has_one_first_aider_at_a_time_whose_roll_is_dropped_if_they_faint():
    """TL-HEAL-first-aid-once"""
    game = Campaign(PAT, hero("Bob", kit=["bandages"]), hero("Cy")).set("bob", wounds=2)
    game.do("treat", seat=PLAYER, who="ann", patient="bob")
    with refused("TL-HEAL-first-aid-once", "already being given"):
        game.do("treat", who="cy", patient="bob")
    assert game.set("ann", state="unconscious").state.calls == {}


def test_only_a_sense_adds_the_range_to_a_contest():
    """TL-RULING-4"""
    game = Campaign(hero("Ann", strength=9, awareness=9), person("Bob", at=3))
    for ability, difficulty in (("Strength", 3), ("Awareness", 3 + 2)):
        game.call("ann", ability, against="bob")
        assert game.test("tries") == (9, difficulty)


def test_a_rider_runs_on_their_own_legs_and_an_unfolded_contortionist_is_their_usual_size():
    """TL-MOVE-vehicle, TL-SPECIAL-contortionism"""
    game = Campaign(hero("Ann", "Running 1", "Riding 2", "Contortionism 2")).do("recast", who=["ann"], mount="horse")
    for ability, total in (("Riding", 4 + 2), ("Running", 3 + 1), ("Size", 3)):
        game.call("ann", ability, 0)
        assert game.test("tries")[0] == total


def test_a_passion_is_roused_by_either_of_two_who_bleeds_even_with_no_fight():
    """TL-SPECIAL-strong-passion"""
    lover = hero("Ann", "Strong Passion 2 (Bob)", "Strong Passion 2 (Cy)")
    game = Campaign(lover, hero("Bob"), hero("Cy")).set("bob", wounds=4)
    game.call("ann", "Determination", 0)
    assert game.test("tries")[0] == 3 + 2


def test_a_player_waits_for_the_referee_to_rate_an_ability_that_is_tried_in_a_fight():
    """TL-TEST-difficulty, TL-OPTION-act"""
    game = Campaign(PAT, ox()).reveal(ann=HACK)
    with refused("TL-TEST-difficulty", "yet to set"):
        game.do("resolve", seat=PLAYER, who="ann")
    assert game.do("rate", who="ann", difficulty=2).text == "The difficulty for Ann is 2."
    assert game.do("resolve", seat=PLAYER, who="ann").test("tries") == (3, 2)


@pytest.mark.parametrize(
    ("kind", "fields", "rule"),
    [
        ("fight", {}, "TL-TURN-kinds"),
        ("declare", {"who": "ox", "plan": HACK}, "TL-TURN-simultaneous"),
        ("rate", {"who": "ace", "difficulty": 2}, "TL-TEST-difficulty"),
    ],
)
def test_a_turn_that_is_under_way_takes_no_new_fight_declaration_or_needless_difficulty(kind, fields, rule):
    with refused(rule):
        Campaign(ace(), ox()).reveal(ace=attack("ox")).do(kind, **fields)


def test_only_a_gloater_gloats():
    """TL-SPECIAL-gloating"""
    with refused("TL-SPECIAL-gloating"):
        Campaign(ox()).do("gloat", who="ox")


def test_a_fight_in_the_scene_rouses_a_passion_only_for_someone_who_is_there():
    """TL-SPECIAL-strong-passion"""
    for here, total in ((True, 3 + 2), (False, 3)):
        game = Campaign(hero("Ann", "Strong Passion 2 (Bob)"), hero("Bob") | {"here": here}).do("fight")
        game.call("ann", "Determination", 0)
        assert game.test("tries")[0] == total


def test_an_ability_that_works_by_itself_adds_nothing_even_if_the_referee_asks():
    """TL-SPECIAL-cheat-death"""
    game = Campaign(hero("Ann", "Cheat Death 2"))
    game.call("ann", "Strength", 0, also=["Cheat Death"])
    assert game.test("tries") == (3, 0)
    with pytest.raises(BadInput, match="Cheet"):
        game.call("ann", "Strength", 0, also=["Cheet"])


@pytest.mark.parametrize(
    ("difficulty", "always", "throws", "rule"),
    [
        (2, False, [], "TL-TEST-automatic"),
        (2, True, [("tries", 0)], "TL-TEST-show-roll"),
        (8, False, [], "TL-TEST-beat"),
    ],
)
def test_a_sure_thing_and_a_hopeless_one_cite_their_rules(difficulty, always, throws, rule):
    game = Campaign(hero("Ann"))
    game.call("ann", "Control", difficulty, *throws, always=always)
    assert game.log[-1].rule == rule


def test_an_even_test_keeps_the_dice_that_decided_it_and_is_rolled_once():
    """TL-TEST-beat, TL-RULING-3"""
    game = Campaign(hero("Ann")).do("call", who=["ann"], ability="Control", difficulty=3)
    assert (game.log[0].rule, game.text) == (
        "TL-TEST-difficulty",
        "Ann is to try Control, needing a difference of 1 or more.",
    )
    assert game.do("roll", ("tries", 2, 5), who="ann").state.calls["ann"].dice == (2, 5)
    with refused("TL-TEST-difficulty", "no roll to make"):
        game.do("roll", who="ann")


def test_a_player_cannot_thump_after_a_hidden_failure_until_told_of_it():
    """TL-SPECIAL-bench-thumping, TL-TEST-secret"""
    game = Campaign(hero("Ann", "Bench-thumping 1", player=True))
    game.call("ann", "Electronics", 5, ("tries", 0), hidden=True)
    with refused("TL-SPECIAL-bench-thumping"):
        game.do("thump", seat=PLAYER, who="ann")
    assert game.do("thump", who="ann").state.calls["ann"].ability == "Bench-thumping"


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("treat", {"patient": "ox"}),
        ("research", {"name": "a cure"}),
        ("contort", {}),
    ],
)
def test_the_unconscious_tend_nobody_study_nothing_and_cannot_fold_up(kind, fields):
    """TL-WOUND-falls"""
    game = Campaign(hero("Ann", "Contortionism 1", kit=["bandages"]), ox()).set("ox", wounds=1)
    with refused("TL-WOUND-falls"):
        game.set("ann", state="unconscious").do(kind, who="ann", **fields)


@pytest.mark.parametrize(
    ("kind", "fields", "rule"),
    [
        ("gloat", {}, "TL-TURN-kinds"),
        ("contort", {}, "TL-SPECIAL-contortionism"),
        ("edit", {"seat": PLAYER, "sheet": {"name": "Ann", "control": 9}}, "TL-TURN-kinds"),
    ],
)
def test_nobody_gloats_folds_up_or_rewrites_a_sheet_in_the_middle_of_a_turn(kind, fields, rule):
    game = Campaign(hero("Ann", "Gloating 1", "Contortionism 1", player=True), ox()).reveal(ann=attack("ox"))
    with refused(rule):
        game.do(kind, who="ann", **fields)


def test_nobody_opposes_themselves_or_gets_an_antidote_for_nothing():
    """TL-RULING-4, TL-POISON-antidote"""
    with refused("TL-RULING-4"):
        Campaign(PAT).call("ann", "Strength", against="ann")
    with refused("TL-POISON-antidote", "not poisoned"):
        Campaign(PAT).do("treat", who="ann", patient="ann", how="antidote")


def test_a_fight_or_a_piece_of_work_gets_a_patient_out_of_bed():
    """TL-HEAL-natural"""
    for rouse in (lambda game: game.do("fight"), lambda game: game.do("research", who="ann", name="a cure")):
        assert not rouse(Campaign(PAT).set("ann", wounds=1).wait(1, rest=["ann"]))["ann"].resting


def test_the_time_left_to_one_who_bleeds_counts_down_by_the_quarter_hour():
    """TL-HEALTH-bleed. From 5 Wounds, Strength 3 dies of the second hour's."""
    game = Campaign(hero("Ann")).set("ann", wounds=5).wait(1)
    assert turns_to_live(game.state, game["ann"]) == 2 * HOUR - 1


def test_a_new_player_takes_over_only_one_of_the_party_who_is_free():
    game = Campaign(person("Leela")).do("player", name="Pat", character="Leela")
    assert [(each.name, each.side, each.player) for each in game.state.characters.values()] == [
        ("Leela", "foes", None),
        ("Leela 2", "party", PLAYER),
    ]


def test_an_area_can_be_named_by_its_label_and_nobody_is_put_in_an_impassable_one():
    game = Campaign(hero("Ann"), scene=row("easy", "easy", "impassable"))
    assert game.do("place", who="ann", area="B1")["ann"].area == "2"
    with pytest.raises(BadInput, match="C1 is impassable"):
        game.do("place", who="ann", area="3")


def test_the_dead_are_past_being_poisoned():
    game = Campaign(hero("Ann"), ox()).set("ann", wounds=7).wait(1)
    assert game["ann"].dead
    game.do("poison", who=["ann", "ox"], poison={"name": "Bane", "rating": 3, "pace": "slow", "every": HOUR})
    assert [len(game[id].poisons) for id in ("ann", "ox")] == [0, 1]
