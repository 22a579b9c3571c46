from fractions import Fraction

import pytest

from tests.skirmish.fights import (
    SPARES,
    auton,
    end_turn,
    gun,
    hero,
    monster,
    offers,
    soldier,
    thug,
)
from tests.skirmish.scene import EAST, Scene, at, model
from timescoop.engine.decisions import Reply
from timescoop.engine.dice import ScriptedDice
from timescoop.engine.match import Match
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.position.moves import End, Move, Shoot
from timescoop.skirmish.position.things import Item

HIT, WOUND = ("to hit", 6), ("to wound", 6)


def under_fire(*heroes, **more):
    return Scene(*heroes, auton(15, 20), auton(15, 22, "second"), *SPARES, acting="monsters", **more)


def told(scene, state=None):
    """Each question's stake, its odds either way, and whether it is worth interrupting for."""
    return [(q.stake.text, q.outlook(0), q.outlook(1), SKIRMISH.is_vital(state or scene.state, q)) for q in scene.asked]


def test_luck_interrupts_the_other_sides_shot_and_survives_a_save():
    """SK-ABILITY-luck, SK-RULING-12"""
    scene = under_fire(model("liz", "Liz", 10, 20))
    match = Match(SKIRMISH, scene.state, ScriptedDice(HIT, WOUND))
    match.play("monsters", Shoot("auton", "blaster", "liz"))
    match.play("heroes", Reply(0))
    later = Match(SKIRMISH, scene.state, ScriptedDice(("to wound, again", 2)))
    assert (later.restore(match.save()), later.due()) == ([], ["heroes"])
    later.play("heroes", Reply(1))
    liz = later.state.models["liz"]
    assert (liz.hits, liz.spent, later.due()) == (2, ("SK-ABILITY-luck",), ["monsters"])


def test_the_odds_are_given_either_way_and_only_the_last_chance_is_vital():
    scene = under_fire(model("liz", "Liz", 10, 20))
    scene.play(Shoot("auton", "blaster", "liz"), HIT, WOUND)
    assert told(scene) == [
        ("liz is wounded", Fraction(2, 3), Fraction(1, 3), False),
        ("liz is wounded", 1, Fraction(2, 3), True),
    ]


@pytest.mark.parametrize("carrier", [False, True])
def test_an_ordinary_soldier_is_vital_only_while_carrying_the_prize(carrier):
    orb = Item("orb", "Orb", "prize", (0, 0), "soldier" if carrier else None)
    scene = under_fire(soldier(10, 20), model("liz", "Liz", 5, 20), prepare=lambda state: state.items.update(orb=orb))
    before = scene.state
    scene.play(Shoot("auton", "blaster", "soldier"), HIT, WOUND)
    assert told(scene, before)[-1] == ("soldier is removed", 1, Fraction(2, 3), carrier)


@pytest.mark.parametrize(
    ("who", "faces", "expected"),
    [
        ("Liz", (6, 6, 1), ("hero is removed", 1, Fraction(2, 3), True)),
        ("Liz", (6, 1, 1), ("hero is wounded", 1, Fraction(2, 3), True)),
        ("Doctor", (6, 6, 1), ("hero loses 2 Hits or more", 1, Fraction(1, 2), True)),
        ("Liz", (6, 6, 6), ("hero is wounded", 1, 1, False)),
    ],
)
def test_against_several_wounds_the_stake_is_the_hit_that_one_die_can_save(who, faces, expected):
    gunner = thug(15, 20, kind=monster(weapons=[gun(str=4, effects=["Burst"])]))
    scene = Scene(model("hero", who, 10, 20), gunner, *SPARES, acting="monsters")
    scene.play(Shoot("thug", "gun", "hero"), ("to hit", 6, 6, 6), ("to wound", *faces))
    assert told(scene)[-1] == expected


def test_luck_can_save_a_friend_from_ones_own_grenade():
    """SK-ABILITY-luck"""
    scene = Scene(soldier(10, 20, "Grenade"), model("liz", "Liz", 18, 21.2), auton(18, 20, facing=EAST), *SPARES)
    throw = Shoot("soldier", "grenade", at=at(18, 22.4))
    scene.play(throw, HIT, ("edge of the blast", 5), ("to wound", 4), ("to wound, again", 2), picks=["Re-roll the 4"])
    assert told(scene) == [
        ("liz is wounded", Fraction(2, 3), Fraction(1, 3), False),
        ("liz is wounded", 1, Fraction(2, 3), True),
    ]
    assert scene["liz"].hits == 2


def test_nobody_is_asked_to_reroll_a_friends_escape():
    scene = Scene(soldier(10, 20, "Grenade"), model("liz", "Liz", 18, 20), auton(30, 30), *SPARES)
    scene.play(Shoot("soldier", "grenade", at=at(17.3, 20)), HIT, ("to wound", 1))
    assert scene.asked == []


@pytest.mark.parametrize(("away", "state", "asked"), [(6, {}, 1), (6.01, {}, 0), (6, {"stunned_in": 1}, 1)])
def test_luck_reaches_a_friend_within_six_inches_even_from_a_stunned_model(away, state, asked):
    """SK-ABILITY-luck, SK-RULING-12"""
    scene = Scene(soldier(10, 20), model("liz", "Liz", 10, 21 + away, **state), auton(20, 20), *SPARES)
    scene.play(Shoot("soldier", "rifle", "auton"), ("to hit", 1))
    assert told(scene) == [("auton is removed", 0, Fraction(1, 24), False)] * asked


def test_luck_is_spent_once_a_turn_and_as_often_in_a_game_as_its_number():
    """SK-ABILITY-luck"""
    scene = Scene(
        model("lucky", hero(defence=7, abilities=["Luck (2)"]), 10, 20), auton(20, 20), auton(20, 22, "second")
    )
    asked = []
    for spends in (1, 1, 0):
        scene.play(End())
        scene.play(
            Shoot("auton", "blaster", "lucky"), HIT, *[("to hit, again", 1)] * spends, picks=["Re-roll"] * spends
        )
        asked.append(len(scene.asked))
        end_turn(scene)
    assert asked == [1, 1, 0]


def test_each_lucky_model_has_its_own_turn_limit_and_the_victims_luck_is_offered_first():
    """SK-RULING-12"""
    scene = under_fire(model("doctor", "Doctor", 6, 20), model("liz", "Liz", 10, 20))
    scene.play(Shoot("auton", "blaster", "liz"), HIT, ("to hit, again", 5), WOUND, picks=["liz's Luck"])
    assert [offers(question)[1:] for question in scene.asked] == [
        ["Re-roll the 6 with liz's Luck", "Re-roll the 6 with doctor's Luck"],
        ["Re-roll the 6 with doctor's Luck"],
    ]
    scene.play(Shoot("second", "blaster", "liz"), HIT, ("to wound", 1))
    assert [offers(question)[1:] for question in scene.asked] == [["Re-roll the 6 with doctor's Luck"]]


def test_luck_rerolls_one_die_of_a_morale_test():
    scene = Scene(model("liz", "Liz", 10, 20), thug(20, 20, kind=monster(defence=6, morale=0)), *SPARES)
    scene.play(Move("liz", at(14, 20)), ("Morale test", 4, 6), ("Morale test, again", 4), picks=["Re-roll the 6"])
    assert told(scene) == [("liz retreats", 1, Fraction(1, 3), True)]
    assert scene["liz"].at == at(14, 20)
