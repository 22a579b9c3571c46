from fractions import Fraction

import pytest

from tests.skirmish.abilities.monsters.lair import MISS, beast, card, lair, man, odds_of, rationed
from tests.skirmish.fights import (
    club,
    end_turn,
    gun,
    locked,
    needs,
    strikers,
)
from tests.skirmish.scene import WEST, at
from timescoop.skirmish.position.moves import Do, End, FightNow, Move, Pose, Shoot
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import morale

ARMOUR = "Dalekinium Armour"
SHOOT = Shoot("man", "gun", "it")
VIRUS = {"options": ["Movellan Virus"]}


def test_a_dalek_fires_twice_and_may_split_the_shots_but_cannot_aim():
    """SK-OWN-dalek-blaster"""
    scene = lair(beast("Dalek"), man(5), man(10, 24, id="other"))
    # Each shot hits on 4+ and wounds on the better of two dice at 3+: 1/2 * 8/9.
    assert odds_of(scene, "it", "dalek-blaster", "man", long_range=True).removed == 1 - Fraction(5, 9) ** 2
    scene.refuses(Shoot("it", "dalek-blaster", "man", aim=True), "SK-WEAPON-cannot-aim")
    scene.play(Shoot("it", "dalek-blaster", "man"), MISS, ("to hit", 4), ("to wound", 1, 3), picks=["other"])
    assert (scene["man"].lost, scene["other"].lost) == (False, True)


def test_a_trooper_fires_once_and_may_aim():
    """SK-OWN-dalek-blaster"""
    scene = lair(beast("Dalek Trooper"), man(5))
    scene.play(Shoot("it", "dalek-blaster", "man", aim=True), ("to hit", 2))
    assert needs(scene, "to hit") == ["3+"]


@pytest.mark.parametrize(
    ("strength", "removed"),
    # The hit, then a die that is no higher than the Str, then the table against Def 5.
    [(3, Fraction(1 * 3 * 1, 72)), (4, Fraction(4 * 2, 72)), (5, Fraction(5 * 3, 72)), (6, Fraction(6 * 4, 72))],
)
def test_dalekinium_stops_a_hit_on_more_than_its_str(strength, removed):
    """SK-OWN-dalek-armour, SK-CAST-RULING-5"""
    scene = lair(beast("Dalek"), man(10, 20, gun(str=strength), gun("Ray", str="none")))
    assert odds_of(scene, "man", "gun", "it").removed == removed
    assert odds_of(scene, "man", "ray", "it").removed == Fraction(1, 2)


def test_luck_can_make_a_dalek_roll_its_armour_again():
    """SK-OWN-dalek-armour, SK-ABILITY-luck"""
    scene = lair(beast("Dalek"), man(10, 20, gun(str=4), abilities=["Luck (1)"]), acting="heroes")
    scene.play(SHOOT, ("to hit", 4), (ARMOUR, 5), (f"{ARMOUR}, again", 4), ("to wound", 5), picks=["Re-roll"])
    assert scene["it"].lost


def test_a_dalek_is_never_prone_and_leaves_melee_freely():
    """SK-OWN-dalek-shell"""
    scene = lair(beast("Dalek"), man(19, 20, club()), prepare=locked(("man", "it")))
    scene.refuses(Move("it", at(24, 20), prone=True), "SK-OWN-dalek-shell")
    scene.play(Move("it", at(24, 20)))
    assert (scene["it"].at, scene.state.contacts, act.open_for(scene.state, "it").actions) == (at(24, 20), (), 1)


def test_a_force_has_one_engineer_for_six_ordinary_daleks():
    """SK-OWN-dalek-engineer"""
    engineer, dalek = card("Dalek Engineer"), card("Dalek")
    assert engineer.has("Invent")
    assert engineer.has("Repair")
    assert rationed(engineer, *[dalek] * 6) is None
    assert "5 ordinary" in rationed(engineer, card("Dalek Patrol Leader"), *[dalek] * 5)[0]


def test_a_patrol_leader_brings_one_dalek_along():
    """SK-OWN-dalek-patrol-leader"""
    scene = lair(beast("Dalek Patrol Leader"), beast("Dalek", 22, id="a"), beast("Dalek", 24, id="b"))
    scene.play(Pose("it", 90))
    assert [act.cost_of(scene.state, scene[id]) for id in "ab"] == [0, 1]


def test_a_guard_fires_both_guns_and_rerolls_one_miss():
    """SK-OWN-dalek-guard, SK-OWN-dalek-disintegrator"""
    scene = lair(beast("Emperor's Guard"), man(15, hits=3))
    scene.play(
        Shoot("it", "disintegrator", "man"),
        *(MISS, ("to hit, again", 4), ("number of hits", 3), ("to wound", 3, 2)),
        MISS,
    )
    assert scene["man"].hits == 2


@pytest.mark.parametrize(("abilities", "needed"), [([], 4), (["Mechanoid"], 3)])
def test_the_disintegrator_is_stronger_against_machines(abilities, needed):
    """SK-OWN-dalek-disintegrator"""
    scene = lair(beast("Emperor's Guard"), man(15, defence=4, abilities=abilities))
    assert odds_of(scene, "it", "disintegrator", "man").damage.needed == needed


def test_a_communicator_reaches_far_daleks_but_not_far_troopers():
    """SK-OWN-communicator"""
    scene = lair(beast("Dalek Supreme"), beast("Dalek", 45, id="far"), beast("Dalek Trooper", 45, 30, id="trooper"))
    scene.play(Pose("it", 90))
    assert [act.cost_of(scene.state, scene[id]) for id in ("far", "trooper")] == [0, 1]


def test_absolute_command_steadies_the_dalek_force_but_not_its_hirelings():
    """SK-OWN-emperor-command"""
    giant = man(5, defence=9, state={"facing": WEST})
    scene = lair(
        beast("Dalek Supreme", 45), beast("Dalek Trooper", 12, id="trooper"), beast("Ogron", 12, 23, id="ogron"), giant
    )
    scene.play(Move("trooper", at(10, 20)))
    assert "SK-OWN-emperor-command" in scene.rules()
    scene.play(Move("ogron", at(10, 22)), ("Morale test", 1, 1))
    assert "SK-OWN-emperor-command" not in scene.rules()


@pytest.mark.parametrize(("others", "wiped_out"), [([], True), ([beast("Dalek Emperor", 40, id="emperor")], False)])
def test_the_fall_of_the_last_commander_wipes_the_side_out(others, wiped_out):
    """SK-OWN-emperor-command, SK-CAST-RULING-16"""
    scene = lair(beast("Dalek Supreme", hits=1), *others, man(10, 20, gun(str=6)), acting="heroes")
    scene.play(SHOOT, ("to hit", 4), ("to wound", 3))
    assert morale.is_wiped_out(scene.state, "monsters") == wiped_out


@pytest.mark.parametrize("name", ["Dalek Emperor", "Davros"])
def test_the_emperor_and_davros_cannot_be_missed_in_melee(name):
    """SK-OWN-emperor-helpless"""
    scene = lair(beast(name), man(10, 20, club(hit=6), gun(hit=6)))
    assert odds_of(scene, "man", "club", "it").hit == 1
    assert odds_of(scene, "man", "gun", "it").hit < 1


def test_the_emperor_does_not_strike_back():
    """SK-OWN-emperor-helpless"""
    scene = lair(beast("Dalek Emperor"), man(18.5, 20, club(str=6)), acting="heroes", prepare=locked(("man", "it")))
    scene.play(FightNow("man"), ("to wound", 1))
    assert strikers(scene) == ["man"]


def test_the_emperor_gives_two_luck_a_turn_at_any_range():
    """SK-OWN-emperor-destiny"""
    scene = lair(beast("Dalek"), beast("Dalek", 20, 24, id="b"), beast("Dalek Emperor", 45, id="emperor"), man(10))
    again = MISS, ("to hit, again", 1)
    scene.play(Shoot("it", "dalek-blaster", "man"), *again, *again, picks=["Re-roll", "Re-roll"])
    scene.play(Shoot("b", "dalek-blaster", "man"), MISS, MISS)
    assert not [each for each in scene.asked if each.choice.topic == "reroll"]
    end_turn(scene)
    scene.play(End())
    scene.play(Shoot("b", "dalek-blaster", "man"), *again, MISS, picks=["Re-roll"])


@pytest.mark.parametrize(("x", "again"), [(23, [("Morale test, again", 4, 4)]), (23.01, [])])
def test_daleks_near_davros_reroll_failed_morale(x, again):
    """SK-OWN-davros-fanatic"""
    scene = lair(beast("Dalek", 12), beast("Davros", x, id="davros"), man(5, defence=9))
    scene.play(Move("it", at(10, 20)), ("Morale test", 4, 5), *again)
    assert ("SK-MORALE-retreat" in scene.rules()) == (not again)


def test_the_special_weapon_dalek_fires_with_both_actions_at_any_range_and_never_strikes():
    """SK-OWN-special-dalek-gun"""
    scene = lair(beast("Special Weapon Dalek"), man(7))
    for _ in range(2):
        scene.play(Shoot("it", "dalek-destructor", "man"), MISS)
        assert needs(scene, "to hit") == ["4+"]
    scene = lair(beast("Special Weapon Dalek"), man(19), prepare=locked(("man", "it")))
    scene.play(FightNow("it"), MISS)
    assert strikers(scene) == ["man"]


def test_the_virus_infects_daleks_and_davros_within_two_inches_and_nobody_else():
    """SK-OWN-movellan-virus, SK-CAST-RULING-18"""
    near = beast("Davros", 21.9, id="davros"), beast("Dalek Trooper", 20, 21.5, id="trooper")
    scene = lair(beast("Dalek"), *near, beast("Dalek", 20, 17.4, id="far"), man(14, state=VIRUS), acting="heroes")
    throw = Shoot("man", "movellan-virus", "it")
    scene.play(throw, ("to hit", 4), ("for effect", 3), ("for effect", 3))
    assert [each.id for each in scene.state.playing() if each.card.has("Infected")] == ["it", "davros"]
    end_turn(scene, ("virus", 2), ("virus", 3))
    assert (scene["it"].hits, scene["davros"].hits) == (1, 1)
    scene.refuses(throw, "SK-SHOOT-eligible")
    end_turn(scene, ("virus", 3), ("virus", 1))
    assert scene["it"].lost


def test_the_virus_gets_past_dalekinium():
    """SK-OWN-movellan-virus"""
    scene = lair(beast("Dalek"), man(14, state=VIRUS))
    found = odds_of(scene, "man", "movellan-virus", "it")
    assert (found.afflicted, found.wounded) == (Fraction(1, 2) * Fraction(2, 3), 0)


def test_the_emperor_can_give_orders_though_it_cannot_move():
    """SK-OWN-communicator"""
    scene = lair(beast("Dalek Emperor"), *(beast("Dalek", 45, 10 + 2 * n, id=f"d{n}") for n in range(3)))
    scene.play(Do("it", "command"))
    assert sorted(act.cost_of(scene.state, scene[f"d{n}"]) for n in range(3)) == [0, 0, 1]


def test_any_fall_destroys_a_dalek():
    """SK-OWN-dalek-shell"""
    gantry = {"decks": [{"points": [[18, 18], [22, 18], [22, 22], [18, 22]]}]}
    scene = lair(beast("Dalek Supreme", 21.4, level=1), map=gantry)
    scene.play(Do("it", "drop"))
    assert (scene["it"].lost, "SK-OWN-dalek-shell" in scene.rules()) == (True, True)


def test_one_guard_losing_a_gun_leaves_the_others_firing_both():
    """SK-OWN-dalek-guard"""
    whole = card("Emperor's Guard")
    disarmed = whole.changed(drops=["Disintegrator"])
    assert [gun.name for gun in disarmed.guns[0].salvo] == ["Dalek Blaster"]
    assert [gun.name for gun in whole.guns[0].salvo] == ["Dalek Blaster", "Disintegrator"]
