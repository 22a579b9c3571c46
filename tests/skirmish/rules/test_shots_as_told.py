"""Where shots and their hits go, and what the log says of them. Lengths are inches."""

import pytest

from tests.skirmish.abilities.stage import staged
from tests.skirmish.fights import gun, hero, locked, monster, needs, offers, soldier, thug
from tests.skirmish.rides import car, rider, table
from tests.skirmish.scene import EAST, NORTH, WEST, at, model
from tests.skirmish.sets import labels
from timescoop.skirmish.catalogue.house_rules import NO_MEASURING
from timescoop.skirmish.position.moves import Move, Shoot

FIRE, MISS = Shoot("me", "gun", "thug"), ("to hit", 1)
TWIN = gun(range=12, effects=["Shots (2)"])


def gunner(weapon, x=10, y=20, **stats):
    return model("me", hero(weapons=[weapon], morale=0, **stats), x, y)


def lines(scene, words):
    return [(event.rule, event.text) for event in scene.events if words in event.text]


@pytest.mark.parametrize(
    ("shot", "rule", "text"),
    [
        (Shoot("soldier", "rifle", "thug"), "SK-SHOOT-eligible", 'soldier fires the Rifle at thug, 5" away.'),
        (
            Shoot("soldier", "rifle", "thug", aim=True),
            "SK-SHOOT-aim",
            'soldier aims and fires the Rifle at thug, 5" away.',
        ),
    ],
)
def test_a_shot_is_told_with_its_weapon_its_target_and_the_distance_between_the_bases(shot, rule, text):
    """SK-RULING-1"""
    scene = staged(soldier(10, 20), thug(16, 20))
    scene.play(shot, MISS)
    assert lines(scene, " away") == [(rule, text)]


def test_a_grenade_is_thrown_at_the_ground_and_the_log_says_who_is_under_it_and_who_at_its_edge():
    """SK-WEAPON-blast, SK-WEAPON-blast-edge"""
    scene = staged(soldier(10, 20, "Grenade"), thug(16, 20.5), thug(16, 18.8, "brute"))
    scene.play(Shoot("soldier", "grenade", at=at(16, 20)), ("to hit", 6), ("to wound", 1), ("edge of the blast", 1))
    assert lines(scene, " away")[0][1] == 'soldier throws a Grenade at the ground, 5.5" away.'
    assert [text for _, text in lines(scene, " is ")] == [
        "thug is under the blast.",
        "brute is at the edge of the blast.",
    ]


@pytest.mark.parametrize(
    ("picks", "wounds", "told"),
    [
        ([], [(1, 1, 1)], []),
        (["brute"], [(1, 1), (1,)], ["thug takes 2 hits.", "brute takes 1 hit."]),
    ],
)
def test_the_log_shares_out_a_burst_only_if_it_was_spread(picks, wounds, told):
    """SK-WEAPON-burst-spread"""
    scene = staged(gunner(gun(effects=["Burst"])), thug(16, 20), thug(16, 22, "brute"))
    scene.play(FIRE, ("to hit", 4, 5, 6), *[("to wound", *faces) for faces in wounds], picks=picks)
    assert lines(scene, " takes ") == [("SK-WEAPON-burst-spread", text) for text in told]


def test_the_log_names_the_friend_who_takes_a_shot_into_melee():
    """SK-SHOOT-melee-monster"""
    cast = soldier(20, 21), thug(20, 20), thug(10, 21, "sniper", EAST, monster("Sniper", weapons=[gun()]))
    scene = staged(*cast, acting="monsters", prepare=locked(("soldier", "thug")))
    scene.play(Shoot("sniper", "gun", "soldier"), ("to hit", 4), ("who is struck", 6), ("to wound", 1))
    assert lines(scene, " takes ") == [("SK-SHOOT-melee-monster", "thug takes 1 hit.")]


def test_the_log_names_the_rider_who_takes_a_shot_at_a_vehicle():
    """SK-VEHICLE-hit-location"""
    scene = table(car(), rider(), thug(20, 20, kind=monster(weapons=[gun()])), acting="monsters")
    scene.play(Shoot("thug", "gun", "car"), ("to hit", 4), ("hit location", 1), ("Armour", 5))
    assert lines(scene, " takes ") == [("SK-VEHICLE-hit-location", "driver takes 1 hit.")]


def test_a_six_in_a_burst_is_one_hit_like_any_other_where_no_vent_is_showing():
    """SK-OWN-sontaran-vent: Str 3 needs 5+ against Def 4."""
    scene = staged(gunner(gun(effects=["Burst"])), thug(16, 20, kind=monster(defence=4, abilities=["Probic Vent"])))
    scene.play(FIRE, ("to hit", 6, 4, 1), ("to wound", 4, 4))
    assert (needs(scene, "to wound"), scene["thug"].hits) == (["5+"], 1)


def test_a_second_shot_is_offered_only_at_those_in_front_and_in_range():
    """SK-CAST-RULING-16, SK-SIGHT-arc, SK-SHOOT-range"""
    others = thug(16, 24, "near"), thug(5, 20, "behind"), thug(24, 16, "far")
    scene = staged(gunner(TWIN), thug(16, 20), *others)
    scene.play(FIRE, MISS, MISS)
    (asked,) = scene.asked
    assert (asked.choice.prompt, offers(asked)) == ("Where does shot 2 go (Gun)?", ["thug", "near"])


def test_a_monster_magnet_is_rolled_for_once_however_many_shots_go_at_it():
    """SK-ABILITY-monster-magnet, SK-RULING-30"""
    cast = model("jo", hero(abilities=["Monster Magnet"]), 14, 20), thug(20, 20, kind=monster(weapons=[TWIN]))
    scene = staged(*cast, acting="monsters")
    scene.play(Shoot("thug", "gun", "jo"), ("Monster Magnet", 5), MISS, MISS)
    assert needs(scene, "to hit") == ["4+", "4+"]


@pytest.mark.parametrize(("moves", "facing"), [(True, 45), (False, EAST)])
def test_a_firer_turns_to_a_target_in_front_only_straight_after_a_move(moves, facing):
    """SK-RULING-4"""
    scene = staged(gunner(gun(), x=9 if moves else 10), thug(16, 26))
    if moves:
        scene.play(Move("me", at(10, 20), NORTH))
    scene.play(FIRE, MISS)
    assert scene["me"].facing == facing


@pytest.mark.parametrize("effects", [["Thrown"], ['Blast 2"'], []])
def test_an_unmeasured_shot_beyond_its_range_is_told_and_wasted(effects):
    """SK-SHOOT-range"""
    scene = staged(gunner(gun(range=8, effects=effects)), thug(20, 20), house_rules=[NO_MEASURING.id])
    scene.play(FIRE)
    assert len(lines(scene, 'at thug, 9" away.')) == 1
    assert lines(scene, "short") == [("SK-SHOOT-range", "The shot falls short.")]


def test_an_unmeasured_grenade_that_is_thrown_too_far_goes_off_at_full_range():
    """SK-WEAPON-thrown-short: Str 3 throws 8" from the edge of the base, to x = 18.5."""
    cast = soldier(10, 20, "Grenade"), thug(24, 20), thug(18.5, 20.7, "brute")
    scene = staged(*cast, house_rules=[NO_MEASURING.id])
    scene.play(Shoot("soldier", "grenade", "thug"), ("to hit", 6), ("to wound", 6))
    assert (scene["thug"].hits, scene["brute"].hits) == (1, 0)


def test_shots_are_offered_at_an_enemys_vehicle_and_an_expendable_friend_but_not_at_ones_own_vehicle():
    """SK-SHOOT-eligible, SK-OWN-lackey-in-the-way"""
    lackey = model("lackey", hero("Lackey", abilities=["In the Way"]), 14, 26)
    cars = car(20, 20, id="theirs", side="monsters", facing=WEST), car(14, 14, id="ours")
    scene = table(gunner(gun(range=12)), lackey, soldier(18, 25), *cars)
    shots = {label for label in labels(scene) if label.startswith("me: fire")}
    assert shots == {"me: fire the Gun at theirs", "me: fire the Gun at lackey"}


def test_the_sixes_that_find_a_vent_cannot_be_spread():
    """SK-OWN-sontaran-vent, SK-WEAPON-burst-spread: the six needs 3+ against Def 2."""
    vented = thug(16, 20, facing=EAST, kind=monster("Vented", defence=4, abilities=["Probic Vent"]))
    scene = staged(gunner(gun(effects=["Burst"])), vented, thug(16, 22, "brute"))
    scene.play(FIRE, ("to hit", 6, 4, 1), ("to wound", 2), ("to wound", 1), picks=["brute"])
    assert ([each.choice.prompt for each in scene.asked], needs(scene, "to wound")) == (
        ["Who takes hit 2 of 2?"],
        ["3+", "4+"],
    )


@pytest.mark.parametrize(("face", "text"), [(2, "For effect: no effect."), (3, "For effect: infected.")])
def test_a_roll_for_a_special_effect_says_what_it_left(face, text):
    """SK-OWN-movellan-virus"""
    scene = staged(gunner(gun(effects=["Infects Daleks"])), model("thug", "Dalek", 20, 20, WEST))
    scene.play(FIRE, ("to hit", 6), ("for effect", face))
    assert lines(scene, "For effect") == [("SK-OWN-movellan-virus", text)]
