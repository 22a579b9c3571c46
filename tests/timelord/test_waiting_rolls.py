"""Rolls that are called for and not yet made, and what has to wait for them, for peace or for air."""

import pytest

from tests.timelord.campaign import DAY, HOUR, WEEK, Campaign, ace, hero, ox, person, refused

MEDIC = hero("Doc", "First Aid 2", kit=["bandages"])
FALL = {"metres": 6, "avoid": "Control"}


def with_a_patient():
    return Campaign(MEDIC, hero("Ann", strength=9), ox()).set("ann", wounds=6)


def test_a_roll_that_no_die_could_change_is_settled_as_it_is_called():
    """TL-TEST-automatic"""
    call = Campaign(ace()).do("call", who=["ace"], ability="Control", difficulty=3).state.calls["ace"]
    assert (call.done, call.success) == (True, True)


def test_a_roll_at_a_difficulty_equal_to_the_ability_fails_on_a_double():
    """TL-TEST-beat"""
    game = Campaign(hero("Ann"))
    assert (game.call("ann", "Control", 3, ("Ann tries", 0)), game.log[0].rule) == (False, "TL-TEST-beat")


def test_a_further_special_ability_adds_by_any_of_its_names():
    """TL-RULING-2"""
    game = Campaign(hero("Ann", "Lockpicking 2"))
    game.call("ann", "Control", 1, also=["Lockpicking and Safecracking"])
    assert game.test("Ann tries") == (3 + 2, 1)


def test_a_lock_cannot_be_picked_in_a_fight_without_a_tool():
    """TL-SPECIAL-lockpicking"""
    with refused("TL-SPECIAL-lockpicking", "no tool"):
        Campaign(hero("Ann", "Lockpicking 2"), ox()).declare(ann={"do": "use", "ability": "Lockpicking"})


def test_research_on_a_lock_takes_the_tools_for_granted():
    """TL-RESEARCH-work. Control 3 and Lockpicking 2 are above 4."""
    game = Campaign(hero("Ann", "Lockpicking 2")).do("research", who="ann", name="the safe", ability="Lockpicking")
    assert "Ann has finished the safe." in game.wait(1).text


def test_work_stops_when_the_ability_that_it_needs_is_gone():
    """TL-RESEARCH-work, TL-SPECIAL-tardis"""
    game = Campaign(hero("Ann", "TARDIS 1")).do(
        "research", who="ann", name="the console", ability="TARDIS", difficulty=5
    )
    game.do("edit", who="ann", sheet={"name": "Ann"}).wait(1)
    assert (game.log[-1].text, game["ann"].work) == ("Ann can get no further with the console.", None)


def test_no_work_is_done_in_bed():
    """TL-RESEARCH-work, TL-HEAL-natural"""
    game = Campaign(hero("Ann")).set("ann", wounds=1).do("research", who="ann", name="a map", difficulty=0)
    assert game.wait(HOUR, rest=["ann"])["ann"].work.has == 0


def test_the_time_left_in_bed_counts_down_and_a_fight_starts_it_again():
    """TL-HEAL-natural"""
    game = Campaign(hero("Ann"), ox()).set("ann", wounds=1).wait(2 * DAY, rest=["ann"])
    assert [each.detail for each in game.show().characters[0].conditions] == ["Heals after another 5 days of rest."]
    game.do("fight").do("end-fight")
    assert game.wait(WEEK - 1, rest=["ann"])["ann"].wounds == 1
    assert game.wait(1, rest=["ann"])["ann"].wounds == 0


def test_time_goes_on_past_a_note_that_has_just_fallen_due():
    game = Campaign()
    start = game.state.clock
    game.do("note", note={"title": "Dawn", "due": start + 1})
    assert [game.wait(HOUR).state.clock - start for _ in range(2)] == [1, 1 + HOUR]


@pytest.mark.parametrize(
    ("kind", "move"), [("fall", {"who": ["ann"], **FALL}), ("explode", {"area": "9", "by": "ann"})]
)
def test_one_who_has_still_to_land_is_called_on_for_nothing_else(kind, move):
    """TL-FALL-avoid, TL-TURN-one-action"""
    game = Campaign(hero("Ann")).do("fall", who=["ann"], **FALL)
    with refused("TL-TURN-one-action", "Ann has still to roll"):
        game.do(kind, **move)


def test_a_charge_waits_for_its_roll_even_when_it_is_sure_to_work():
    """TL-BLAST-placed"""
    game = Campaign(hero("Ann", "Explosives 3")).do("explode", area="9", by="ann")
    assert "explodes" not in game.text
    assert "A charge explodes in Area 9." in game.do("roll", who="ann").text


def test_a_charge_that_is_badly_laid_fails_to_go_off():
    """TL-BLAST-placed. Knowledge 3 against 4 needs a 2."""
    game = Campaign(hero("Ann")).do("explode", area="1", by="ann").do("roll", ("Explosives", 1), who="ann")
    assert (game.log[-1].text, game["ann"].wounds) == ("Ann's charge fails to go off.", 0)


def test_what_is_found_in_a_pocket_is_told():
    """TL-SPECIAL-resourceful-pockets"""
    game = Campaign(hero("Ann", "Resourceful Pockets 2"))
    game.call("ann", "Resourceful Pockets", 4, why="a yo-yo")
    assert game.log[-1].text == "Ann finds a yo-yo in a pocket."


def test_only_someone_with_bench_thumping_has_a_second_try():
    """TL-SPECIAL-bench-thumping"""
    game = Campaign(hero("Ann"))
    game.call("ann", "Electronics", 4, ("Electronics", 0))
    with refused("TL-SPECIAL-bench-thumping"):
        game.do("thump", who="ann")


@pytest.mark.parametrize(("kind", "move"), [("gloat", {"who": "bob"}), ("explode", {"area": "9", "by": "bob"})])
def test_the_unconscious_neither_gloat_nor_lay_charges(kind, move):
    """TL-WOUND-falls"""
    game = Campaign(person("Bob", "Gloating 2")).do("hurt", who=["bob"], wounds=4)
    with refused("TL-WOUND-falls"):
        game.do(kind, **move)


def test_the_dead_are_past_any_harm():
    """TL-HEALTH-final"""
    with refused("TL-HEALTH-final", "Bob is past any harm"):
        Campaign(person("Bob")).set("bob", wounds=7).do("hurt", who=["bob"], wounds=1)


def test_only_a_contortionist_folds_up():
    """TL-SPECIAL-contortionism"""
    game = Campaign(hero("Ann", "Contortionism 2"), ox())
    assert [game.do("contort", who="ann", on=on).text for on in (True, False)] == [
        "Ann folds up small.",
        "Ann unfolds.",
    ]
    with refused("TL-SPECIAL-contortionism", "Ox does not have Contortionism"):
        game.do("contort", who="ox")


@pytest.mark.parametrize(
    ("kind", "move"), [("treat", {"who": "doc", "patient": "ann"}), ("moment", {}), ("enter", {"scene": "cellar"})]
)
def test_first_aid_an_idle_moment_and_a_change_of_scene_wait_until_the_fight_is_over(kind, move):
    """TL-TURN-kinds, TL-RULING-25"""
    game = with_a_patient().do("scene", scene={"name": "Cellar"}).do("fight")
    with refused("TL-TURN-kinds", "cannot be done in a fight"):
        game.do(kind, **move)


def test_a_fight_breaks_off_first_aid_and_clears_away_old_rolls_but_not_one_that_is_awaited():
    """TL-RULING-25"""
    game = with_a_patient().do("treat", who="doc", patient="ann")
    game.do("call", who=["ox"], ability="Strength", difficulty=1).do(
        "call", who=["ann"], ability="Control", difficulty=4
    )
    assert list(game.do("fight").state.calls) == ["ann"]


@pytest.mark.parametrize(
    ("kind", "move", "rule", "words"),
    [
        ("recast", {"who": ["ann"], "here": False}, "TL-HEAL-first-aid", "Doc is not with Ann"),
        ("air", {"who": ["ox"]}, "TL-AIR-test", "Ox has no air"),
    ],
)
def test_first_aid_needs_the_patient_at_hand_and_a_quarter_of_an_hour_to_spare(kind, move, rule, words):
    """TL-HEAL-first-aid, TL-RULING-25"""
    game = with_a_patient().do(kind, **move)
    with refused(rule, words):
        game.do("treat", who="doc", patient="ann")


def test_the_unhurt_are_not_given_first_aid():
    """TL-HEAL-floor"""
    with refused("TL-HEAL-floor", "Ox has no Wounds"):
        with_a_patient().do("treat", who="doc", patient="ox")


@pytest.mark.parametrize("gone", ["doc", "ann"])
def test_first_aid_is_called_off_when_the_healer_or_the_patient_is_removed(gone):
    game = with_a_patient().do("treat", who="doc", patient="ann")
    assert game.do("discard", what="character", ids=[gone]).state.calls == {}


def test_first_aid_is_rolled_against_the_wounds_as_they_now_stand():
    """TL-HEAL-first-aid"""
    game = with_a_patient().do("call", who=["ox"], ability="Strength", difficulty=1)
    game.do("treat", who="doc", patient="ann").set("ann", wounds=8).do("roll", ("First Aid", 0), who="doc")
    assert game.test("Doc tries") == (3 + 2, 8)


def test_losing_air_is_marked_as_harm_and_getting_it_back_as_healing():
    game = Campaign(ox())
    assert [game.do("air", who=["ox"], airless=each).log[0].facts["kind"] for each in (True, False)] == ["harm", "heal"]


def test_a_poisoned_blade_is_no_secret():
    """TL-POISON-slow"""
    venom = {"name": "Venom", "rating": 3, "pace": "slow"}
    game = Campaign(ace(weapons=[{"like": "Knife", "poison": venom}]), ox())
    game.turn(ace={"do": "attack", "target": "ox", "use": "knife"})
    assert [each.seen_by for each in game.log if each.text == "Ox is poisoned: Venom."] == [None]


def test_a_cumulative_poison_starts_to_fall_in_the_second_research_turn_after_its_last_dose():
    """TL-POISON-dosed. The first is left for a further dose to hold the peak."""
    game, arsenic = Campaign(ox()), {"name": "Arsenic", "rating": 2, "pace": "dosed"}
    game.do("poison", who=["ox"], poison=arsenic).do("poison", who=["ox"], poison=arsenic)
    assert [game.wait(1)["ox"].poisons[0].potency for _ in range(2)] == [2, 1]


def test_harm_to_several_passes_over_the_dead():
    """TL-HEALTH-final"""
    game = Campaign(person("Bob"), ox()).set("bob", wounds=7).do("fall", who=["bob", "ox"], metres=3)
    assert ("Bob" in game.text, game["ox"].wounds) == (False, 1 + 2)


def test_a_rival_at_a_lock_counts_their_skill_with_no_tool_on_the_sheet():
    """TL-RULING-4"""
    game = Campaign(ace(kit=["lockpick"]), person("Bob", "Lockpicking 2"))
    game.call("ace", "Lockpicking", against="bob")
    assert game.test("Ace tries") == (20, 3 + 2)
