from fractions import Fraction

import pytest

from tests.skirmish.abilities.monsters.lair import MISS, beast, lair, left, man, odds_of
from tests.skirmish.fights import (
    club,
    gun,
    locked,
    strikers,
)
from tests.skirmish.scene import at
from timescoop.skirmish.board.measure import gap
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.moves import Do, End, FightNow, Interject, Pose, Shoot
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import deeds, victory

NESTENE = beast("Nestene", 30, id="nestene")
ANIMATE = Interject("nestene", "animate")
ON_SETUP = {"prepare": lambda state: state.push(Moment("setup"))}


def on_offer(scene):
    return [about.id for about, _ in deeds.interjections(scene.state, "monsters")]


def test_the_nestene_makes_a_die_of_attacks():
    """SK-OWN-nestene-tentacles"""
    scene = lair(NESTENE, man(28.5), prepare=locked(("man", "nestene")))
    # Each attack removes him 1/2 * 2/3 of the time.
    expected = 1 - sum(Fraction(2, 3) ** attacks for attacks in range(1, 7)) / 6
    assert odds_of(scene, "nestene", "tentacle-crush", "man").removed == expected
    scene.play(FightNow("nestene"), MISS, ("number of attacks", 3), MISS, MISS, MISS)
    assert strikers(scene) == ["man", *["nestene"] * 3]


def test_the_nestene_leads_only_autons_but_anywhere():
    """SK-OWN-nestene-leader"""
    cast = beast("Auton", 5), beast("Auton Copy", 5, 30, id="copy"), beast("Animated Plastic", 32, id="doll")
    scene = lair(NESTENE, *cast)
    scene.play(Do("nestene", "command"), picks=["it", "copy"])
    assert [act.cost_of(scene.state, scene[id]) for id in ("it", "copy", "doll")] == [0, 0, 1]


def test_the_nestenes_fall_stops_its_autons_and_ends_its_plastic():
    """SK-OWN-nestene-controller, SK-OWN-plastic-uncontrolled, SK-OWN-auton-uncontrolled"""
    cast = beast("Nestene", 30, id="nestene", hits=1), beast("Auton", 20, 30), beast("Animated Plastic", 5, id="doll")
    scene = lair(*cast, beast("Yeti", 40, id="yeti"), man(20, 20, gun(str=4), club()), acting="heroes")
    scene.play(Shoot("man", "gun", "nestene"), ("to hit", 4), ("to wound", 4))
    assert (scene["doll"].lost, scene["yeti"].uncontrolled) == (True, False)
    # It cannot be missed, Plastic fails on a 1, and Str 3 wounds Def 2 on 3+.
    assert odds_of(scene, "man", "club", "it").removed == Fraction(1, 6) * Fraction(2, 3)
    scene.play(End())
    scene.refuses(Pose("it", 90), "SK-ABILITY-controlled")


def test_jammed_plastic_is_removed():
    """SK-OWN-plastic-uncontrolled"""
    assert lair(beast("Animated Plastic", jam="due"))["it"].lost


@pytest.mark.parametrize(("name", "wound"), [("Nestene", 2), ("Auton", 3), ("Auton Copy", 3), ("Animated Plastic", 3)])
def test_every_auton_is_plastic(name, wound):
    """SK-OWN-auton-plastic"""
    scene = lair(beast(name), man(10, 20, club()))
    assert odds_of(scene, "man", "club", "it").wounded == Fraction(1, 2) * Fraction(1, 6) * Fraction(wound, 6)


def test_nobody_breaks_away_from_animated_plastic():
    """SK-OWN-plastic-grip"""
    scene = lair(beast("Animated Plastic"), man(19), acting="heroes", prepare=locked(("it", "man")))
    scene.refuses(Do("man", "break-away"), "SK-OWN-plastic-grip")


def test_an_activation_may_animate_plastic_near_an_enemy():
    """SK-OWN-plastic-animate, SK-CAST-RULING-13"""
    scene = lair(NESTENE, beast("Auton", 40), man(10, defence=2))
    scene.play(ANIMATE, ("animation", 3))
    assert (left(scene), len(scene.state.force("monsters"))) == (2, 5)
    scene.play(ANIMATE, ("animation", 4), ("distance", 3))
    doll = scene["animated-plastic-1"]
    assert (left(scene), doll.side, doll.at[0] < scene["man"].at[0]) == (1, "monsters", True)
    assert 295 <= gap(doll, scene["man"]) <= 300
    scene.refuses(Pose(doll.id, 90), "SK-TURN-once")
    scene.play(End())
    assert on_offer(scene) == []


def test_an_energy_unit_is_worth_a_point_and_helps_an_invention():
    """SK-OWN-nestene-energy-unit"""
    plain, scene = lair(beast("Auton")), lair(beast("Auton", options=["Nestene Energy Unit"]), **ON_SETUP)
    assert [item.invention_bonus for item in scene.state.held_by("it")] == [1]
    assert victory.points(scene.state, "monsters") == victory.points(plain.state, "monsters") + 1


def test_a_copy_in_reserve_replaces_an_ordinary_enemy_for_its_hits_in_points():
    """SK-OWN-auton-wax-copy, SK-CAST-RULING-12"""
    safe = man(5, 5, id="boss", unique=True), man(5, 10, id="giant", hits=3)
    cast = beast("Auton Copy", options=["In reserve"]), man(10, hits=2, state={"hits": 1}), man(10, 24, gun(), id="b")
    scene = lair(*cast, *safe, acting="heroes", **ON_SETUP)
    assert not scene["it"].present
    assert [id for id in on_offer(scene) if "spare" not in id] == ["man", "b"]
    scene.play(Interject("man", "wax-copy"), side="monsters")
    assert (scene["man"].lost, scene["it"].at, [each.id for each in scene["it"].card.guns]) == (
        True,
        at(10, 20),
        ["blaster"],
    )
    assert [each.vp for each in victory.scores(scene.state, "heroes") if each.rule == "SK-OWN-auton-wax-copy"] == [2]
    scene.refuses(Shoot("b", "gun", "it"), "SK-ABILITY-infiltrator")
    assert on_offer(scene) == []
