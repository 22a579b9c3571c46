"""Every example in the book, in its order."""

from fractions import Fraction as F

import pytest

from tests.timelord.campaign import (
    DAY,
    DODGE,
    REST,
    WEEK,
    Campaign,
    ace,
    at_area,
    attack,
    dash,
    evade,
    hero,
    ox,
    parry,
    person,
    ready_made,
    refused,
    row,
    steady_fire,
    sums_in,
    walk,
)
from timescoop.timelord.rules.arms import use_named
from timescoop.timelord.rules.attacks import group_attack

LEELA = ready_made("Leela")


def chance(game, who, ability, difficulty):
    (call,) = game.do("call", who=[who], ability=ability, difficulty=difficulty).show().calls[-1:]
    return F(call.chance.exact)


def sums(game, who, plan):
    """Each test of an attack, as the page sets it out before the roll."""
    return [sums_in(line) for line in game.ask("plan", who=who, plan=plan).workings]


@pytest.mark.parametrize(("faces", "result"), [((1, 6), 5), ((3, 4), 1), ((6, 6), 0)])
def test_the_result_is_the_higher_die_less_the_lower(faces, result):
    """TL-DICE-result"""
    game = Campaign(hero("Ann"))
    game.call("ann", "Control", 3, ("Control", *faces), hidden=True)
    assert f"a difference of {result}." in game.text


def test_tegan_leaps_the_chasm_and_nyssa_takes_off_her_shoes():
    game = Campaign(ready_made("Tegan"), ready_made("Nyssa"))
    assert game.call("tegan", "Control", 4, ("Control", 3, 1)) is True
    assert [chance(game, "nyssa", "Control", difficulty) for difficulty in (5, 4)] == [F(5, 9), F(5, 6)]


def test_move_three_goes_two_areas_freely_and_five_on_a_three_or_more():
    assert Campaign(hero("Ann")).turn(ann=walk(3))["ann"].area == "3"
    assert Campaign(hero("Ann")).do("fight").odds("ann", dash(6)) == {"get there": F(1, 3)}
    assert [Campaign(hero("Ann")).turn(("dash", result), ann=dash(6))["ann"].area for result in (3, 2)] == ["6", "3"]


def test_driving_one_in_a_move_five_car_makes_move_six():
    game = Campaign(hero("Ann", "Driving 1")).do("recast", who=["ann"], mount="car")
    assert game.turn(ann=dash(2)).test("dashes")[0] == 6


def test_two_areas_of_even_ground_and_one_of_scree_cost_four():
    game = Campaign(hero("Ann"), scene=row("easy", "easy", "easy", "obstructed"))
    assert game.turn(("dash", 2), ann=dash(4)).test("dashes")[1] == 4


def test_jo_jumps_for_the_window_and_wriggles_out_of_her_bonds():
    game = Campaign(ready_made("Jo Grant"))
    assert chance(game, "jo-grant", "Control", 4) == F(5, 9)
    game.call("jo-grant", "Escapology", 0)
    assert game.test("Escapology")[0] == 5


@pytest.mark.parametrize(("specials", "most"), [([], 6), (["Cheat Death 1"], 8)])
def test_strength_three_survives_six_wounds_or_eight_with_cheat_death(specials, most):
    game = Campaign(hero("Ann", *specials)).do("hurt", who=["ann"], wounds=most)
    assert not game["ann"].dead
    assert game.do("hurt", who=["ann"], wounds=1)["ann"].dead


@pytest.mark.parametrize(("use", "total", "wounds"), [("fists", 5, 2), ("knife", 7, 4), ("crossbow", 6, 4)])
def test_leela_attacks_with_fist_knife_and_crossbow(use, total, wounds):
    game = Campaign(LEELA, ox()).turn(leela=attack("ox", use))
    assert (game.test("to hit")[0], game["ox"].wounds) == (total, wounds)


@pytest.mark.parametrize(
    ("use", "away", "plan", "defence"),
    [
        ("sword", 0, REST, 3),
        ("sword", 0, parry("foe"), 10),
        ("sword", 0, evade("foe"), 8),
        ("sword", 0, DODGE, 8),
        ("rifle", 0, REST, 3),
        ("rifle", 2, REST, 5),
        ("rifle", 0, DODGE, 8),
        ("rifle", 2, DODGE, 10),
    ],
)
def test_leela_defends_against_a_blow_and_a_shot(use, away, plan, defence):
    game = Campaign(LEELA, person("Foe", at=1 + away, weapons=["Sword", "Rifle"])).declare(leela=plan)
    assert sums(game, "foe", attack("leela", use))[0][1] == defence


@pytest.mark.parametrize(("defence", "hits"), [(6, 1), (7, F(5, 6)), (8, F(5, 9))])
def test_leelas_knife_is_sure_below_defence_seven(defence, hits):
    assert Campaign(LEELA, ox(size=defence)).declare().odds("leela", attack("ox", "knife"))["hit"] == hits


def test_leelas_crossbow_is_sure_at_two_areas_and_must_beat_one_against_a_dodge_at_one():
    assert Campaign(LEELA, ox(at=3)).turn(leela=attack("ox", "crossbow")).test("to hit") == (6, 5)
    game = Campaign(LEELA, ox(at=2)).turn(("to hit", 1), leela=attack("ox", "crossbow"), ox=DODGE)
    assert (game.test("to hit"), game["ox"].wounds) == ((6, 7), 0)


def test_a_cyberman_is_immune_to_arrows():
    """Not even a 1 and a 6 would do, so no dice are thrown."""
    game, bolt = Campaign(LEELA, ready_made("Cyberman", 2, "foes")).declare(), attack("cyberman", "crossbow")
    assert game.odds("leela", bolt)["wound"] == 0
    assert (game.turn(leela=bolt).test("pierce"), game["cyberman"].wounds) == ((4, 9), 0)


def test_a_soldier_who_shows_only_head_and_shoulders_is_size_five():
    game = Campaign(LEELA, ox()).do("recast", who=["ox"], cover="head and shoulders")
    assert game.turn(leela=attack("ox", "crossbow")).test("to hit")[1] == 5


@pytest.mark.parametrize(
    ("faces", "outcome"),
    [
        ((6, 6), "explodes in Area 5"),
        ((3, 4), "lands in Area 4, and will explode as the next turn ends"),
        ((3, 5), "explodes in Area 3"),
        ((1, 4), "explodes in Area 4"),
    ],
)
def test_a_unit_soldier_throws_a_grenade_three_areas(faces, outcome):
    game = Campaign(hero("Soldier", weapons=["Grenade"])).turn(("to land", *faces), soldier=at_area(4))
    assert game.test("to land") == (3, 5)
    assert outcome in game.text


def test_a_cyber_lieutenant_and_four_cybermen_fire_at_attack_nine_and_a_fifth_adds_nothing():
    """Six in one area are a crowd, so the fifth is counted without being played."""
    game = Campaign(ready_made("Cyber-lieutenant"), ready_made("four Cybermen"), ox(at=2))
    plans = {id: attack("ox", "blaster", together=True) for id in game.state.characters if id != "ox"}
    assert game.turn(**plans).test("Cyber-lieutenant to hit")[0] == 9
    assert group_attack(game.state, use_named(game["cyber-lieutenant"], "blaster"), 6).total == 9


def test_a_strength_one_punch_does_no_wounds_but_may_knock_out():
    game = Campaign(ace(strength=1), person("Bob")).turn(("overcome", 1, 5), ace=attack("bob"))
    assert (game["bob"].wounds, game["bob"].out) == (0, True)


def test_a_cybermans_fist_does_six_wounds():
    """TL-WEAPON-hard"""
    game = Campaign(ready_made("Cyberman"), ox()).turn(("to hit", 1), cyberman=attack("ox", "fist"))
    assert game["ox"].wounds == 6


@pytest.mark.parametrize(
    ("weapon", "cycle"),
    [
        ("Bow", "Fl"),
        ("Crossbow", "Fll"),
        ("Flintlock", "Fll"),
        ("Musket", "Flll"),
        ("Shotgun", "Fl"),
        ("Double shotgun", "FFl"),
    ],
)
def test_each_weapon_has_its_rate_of_fire(weapon, cycle):
    """TL-RELOAD-bow, TL-RELOAD-muzzle, TL-RELOAD-breech"""
    assert steady_fire(weapon, 2 * len(cycle)) == 2 * cycle


def test_a_submachine_gun_rolls_for_three_targets_and_has_three_bursts():
    game = Campaign(ace(weapons=["Submachine-gun"]), *(ox(name=name, at=2) for name in "abc"))
    spray = at_area(2, "submachine-gun/spray")
    assert len(game.turn(ace=spray).tests("to hit")) == 3
    assert game.show().characters[0].weapons[0].state.startswith("20 of 30 shots")
    with refused("TL-WEAPON-smg-spray"):
        game.turn(ace=spray).turn(ace=spray).declare(ace=spray)
    assert game["a"].wounds == 15


def test_leelas_leather_covers_her_body_but_not_her_arm():
    """TL-RULING-13: the book misprints her Size as 4 here, having given it as 3."""
    game = Campaign(LEELA, person("Foe", weapons=["Sword"])).declare()
    assert sums(game, "foe", attack("leela", "sword")) == [(3, 3), (4, 3), (4, 5)]
    assert sums(game, "foe", attack("leela", "sword", aim="arm")) == [(3, 6), (4, 5)]


def test_strength_three_is_lightly_wounded_to_three_seriously_to_six_and_dead_at_seven():
    game = Campaign(hero("Ann"))
    bands = [game.set("ann", wounds=wounds).health("ann") for wounds in (1, 3, 4, 6, 7)]
    assert bands == ["lightly wounded"] * 2 + ["seriously wounded"] * 2 + ["dead"]


def test_a_kaled_scientist_with_six_wounds_must_beat_three_to_wake():
    game = Campaign(ready_made("Kaled Scientist"), LEELA).do("hurt", who=["kaled-scientist"], wounds=6)
    assert game.turn(("wake", 3)).do("end-fight")["kaled-scientist"].out
    assert not game.wait(2, ("wake", 3), ("wake", 4))["kaled-scientist"].out


def test_five_wounds_are_two_after_a_week_in_bed_and_none_after_two():
    game = Campaign(hero("Ann")).set("ann", wounds=5, bleeding=False)
    assert [game.wait(WEEK, rest=["ann"])["ann"].wounds for _ in range(2)] == [2, 0]


def after_troy():
    cast = map(ready_made, ("Steven", "Katarina", "First Doctor"))
    return Campaign(*cast).do("hurt", who=["steven"], wounds=6)


@pytest.mark.parametrize(("faces", "waking", "left"), [((1, 4), [], 4), ((1, 3), [("wake", 0)], 6)])
def test_katarina_bandages_steven(faces, waking, left):
    """TL-RULING-25: the book misprints her Knowledge of 2 as Control. Her sheet's Control is 3."""
    game = after_troy().treat("katarina", "steven", ("First Aid", *faces), *waking)
    assert (game.test("First Aid"), game["steven"].wounds, game["steven"].bleeding) == ((4, 6), left, None)


def test_the_doctor_heals_steven_a_wound_a_day_once_he_has_the_drugs():
    game = after_troy().treat("katarina", "steven", ("First Aid", 3))
    with refused("TL-HEAL-medicine", "drugs"):
        game.treat("first-doctor", "steven", how="medicine")
    for left in (3, 2):
        game.treat("first-doctor", "steven", how="medicine", supplied=True)
        assert (game.test("Medicine"), game.wait(DAY - 1)["steven"].wounds) == ((7, left + 1), left)


def test_steven_wakes_after_a_research_turn_and_his_infection_attacks_every_six_hours():
    """TL-RULING-30"""
    game = after_troy().treat("katarina", "steven", ("First Aid", 3))
    assert (game.health("steven"), game["steven"].out, game.show().time) == ("lightly wounded", False, "Day 1, 09:15")
    infection = {"kind": "poison", "who": ["steven"], "poison": "Infection"}
    assert F(game.ask("forecast", move=infection).prospects[0].chance.exact) == F(1, 3)
    game.do(**infection).wait(2 * 24 + 23, ("works on", 0), ("works on", 0))
    assert (game.wait(1, ("works on", 3)).test("works on"), game["steven"].out) == ((3, 5), True)


def test_a_quick_poison_of_six_attacks_at_five_a_turn_later():
    game = Campaign(hero("Ann", strength=6)).do("poison", ("works on", 0), who=["ann"], poison="Deadly poison")
    assert (game.do("moment", ("works on", 2)).test("works on"), game["ann"].wounds) == ((5, 6), 5)


@pytest.mark.parametrize(("metres", "areas"), [(3, 1), (10, 4)])
def test_three_metres_are_one_area_and_ten_are_four(metres, areas):
    assert f"areas fallen {areas} " in Campaign(ox()).do("fall", who=["ox"], metres=metres).text


@pytest.mark.parametrize(("onto", "wounds"), [("rock", 6), ("water", 4)])
def test_a_fall_of_three_areas_onto_rock_or_into_water(onto, wounds):
    """TL-RULING-28: the book misprints 3 + 3 as 7."""
    assert Campaign(ox()).do("fall", who=["ox"], metres=9, onto=onto)["ox"].wounds == wounds


def test_turlough_holds_his_breath_for_four_turns_and_rolls_on_the_fifth():
    """TL-SPECIAL-iron-constitution"""
    game = Campaign(ready_made("Turlough")).do("air", who=["turlough"])
    assert [game.do("moment").test("no air") for _ in range(4)] == [(5, 1), (5, 2), (5, 3), (5, 4)]
    assert game.do("moment", ("no air", 1)).test("no air") == (5, 5)


def test_leelas_knife_against_defence_eight_and_strength_four():
    """Worked by hand, and not from the book."""
    odds = Campaign(LEELA, person("Bob", size=8, strength=4)).declare().odds("leela", attack("bob", "knife"))
    assert (odds["wound"], odds["overcome"]) == (F(5, 9), F(25, 54))


@pytest.mark.parametrize(
    ("weapon", "wound", "overcome"),
    [("Rifle", F(1, 18), F(5, 162)), ("Blaster", F(1, 6), F(5, 36)), ("Bazooka", F(5, 9), F(5, 9))],
)
def test_a_sure_hit_on_a_cyberman(weapon, wound, overcome):
    """Worked by hand, and not from the book."""
    game = Campaign(ace(weapons=[weapon]), ready_made("Cyberman", 2, "foes")).declare()
    assert game.odds("ace", attack("cyberman", weapon)) == {"hit": 1, "wound": wound, "overcome": overcome}
