import pytest

from tests.skirmish.fights import (
    SPARES,
    auton,
    end_turn,
    gun,
    hero,
    monster,
    needs,
    offers,
    soldier,
    throws,
    thug,
)
from tests.skirmish.scene import Scene, at, model
from timescoop.skirmish.position.moves import Move, Shoot


@pytest.mark.parametrize(
    ("kind", "saves"),
    [("bullet", 1), ("blunt", 1), ("unarmed", 1), ("blade", 0), ("explosive", 0), ("energy", 0)],
)
def test_plastic_stops_bullets_and_blunt_blows_on_two(kind, saves):
    """SK-OWN-auton-plastic, SK-CAST-RULING-4"""
    scene = Scene(model("gunner", hero(weapons=[gun(kind=kind)]), 10, 20), auton(20, 20), *SPARES)
    scene.play(Shoot("gunner", "gun", "auton"), ("to hit", 4), ("Plastic", 2) if saves else ("to wound", 4))
    assert (scene["auton"].free, needs(scene, "Plastic")) == (saves, ["2+"] * saves)


def test_each_hit_of_a_burst_meets_the_plastic_before_its_damage_roll():
    """SK-RULING-11"""
    scene = Scene(soldier(14, 20, "SMG"), auton(20, 20), *SPARES)
    scene.play(Shoot("soldier", "smg", "auton"), ("to hit", 4, 5, 6), ("Plastic", 1, 1, 2), ("to wound", 3, 4))
    assert (throws(scene, "Plastic")[0].seat, scene["auton"].hits) == ("monsters", 0)


def test_a_running_auton_uses_two_activations():
    """SK-OWN-auton-steady"""
    scene = Scene(soldier(5, 40), auton(30, 20), auton(30, 25, "second"), *SPARES, acting="monsters")
    scene.play(Move("auton", at(20, 20), run=True))
    scene.refuses(Move("second", at(20, 25), run=True), "SK-OWN-auton-steady")
    scene.play(Move("second", at(25, 25)))
    assert scene["second"].at == at(25, 25)


@pytest.mark.parametrize("ability", ["Slow", "Mechanoid"])
def test_the_slow_and_the_mechanical_cannot_run(ability):
    """SK-ABILITY-slow, SK-ABILITY-mechanoid"""
    scene = Scene(model("plod", hero(abilities=[ability]), 10, 20), thug(40, 20))
    assert "cannot run" in scene.refuses(Move("plod", at(20, 20), run=True), f"SK-ABILITY-{ability.lower()}")


@pytest.mark.parametrize("kind", ["Auton", monster(defence=9, abilities=["Mechanoid"])])
def test_the_sonic_stuns_outright_and_wears_off_on_five(kind):
    """SK-OWN-doctor-sonic-stun"""
    scene = Scene(
        model("doctor", "Doctor", 10, 20),
        thug(14, 20, kind=kind),
        thug(14, 24, "human", kind=monster("Guard")),
        *SPARES,
    )
    scene.refuses(Shoot("doctor", "sonic screwdriver", "human"), "SK-OWN-doctor-sonic-stun")
    scene.play(Shoot("doctor", "sonic screwdriver", "thug"), ("to hit", 4))
    end_turn(scene)
    end_turn(scene, ("recovery", 4))
    assert (scene["thug"].stunned, scene["thug"].hits) == (True, 1)
    end_turn(scene, ("recovery", 5))
    assert not scene["thug"].stunned


def test_the_brigadier_leads_two_lower_ranks_or_civilians_within_six_inches_for_free():
    """SK-ABILITY-leader, SK-OWN-unit-rank, SK-CAST-RULING-3"""
    near = [
        soldier(10, 27),
        soldier(10, 12.99, id="far"),
        model("liz", "Liz", 8, 20),
        model("general", hero("General", abilities=["UNIT Rank (5)"]), 8, 22),
        model("deputy", hero("Deputy", abilities=["UNIT Rank (4)"]), 8, 18),
        model("farmer", hero("Farmer", abilities=["Civilian"]), 6, 20),
    ]
    scene = Scene(model("brigadier", "Brigadier", 10, 20), *near, thug(40, 20))
    scene.play(Move("brigadier", at(12, 20)), picks=["soldier", "farmer"])
    assert (len(scene.asked), set(offers(scene.asked[0]))) == (2, {"soldier", "deputy", "farmer", "Nobody"})
    scene.play(Move("soldier", at(12, 27)))
    scene.play(Move("farmer", at(5, 20)))
    assert [frame.left for frame in scene.state.stack if frame.kind == "phase"] == [3]
