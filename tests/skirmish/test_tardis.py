"""The TARDIS."""

import pytest

from tests.skirmish.fights import HEROES_FIRST, gun, monster, thug
from tests.skirmish.rides import area, car, drive, rider, table, walker
from tests.skirmish.scene import at
from timescoop.engine.errors import BadInput
from timescoop.skirmish.position.moves import Do, End, Move, Shoot

BOX = car(kind="The TARDIS")
DOCTOR = rider("doctor", "The Doctor")
FAR_DOCTOR = walker(40, 40, "doctor", "The Doctor")
BOARD = Do("walker", "board:car")


def test_a_tardis_needs_its_own_owner():
    """SK-ABILITY-tardis"""
    for models in ([BOX], [car(kind="The Master's TARDIS"), FAR_DOCTOR]):
        with pytest.raises(BadInput, match="only with its owner"):
            table(*models)
    master = walker(12, 20, kind="The Master")
    scene = table(car(kind="The Master's TARDIS", side="monsters"), master, acting="monsters")
    scene.play(BOARD)
    assert scene["walker"].aboard.sealed


def test_companions_have_keys_and_can_let_others_in():
    """SK-OWN-tardis-box"""
    table(BOX, FAR_DOCTOR, walker(12, 20)).refuses(BOARD, "SK-OWN-tardis-box")
    scene = table(BOX, FAR_DOCTOR, walker(12, 20), walker(8, 20, "jo", "Jo"))
    scene.play(Do("jo", "board:car"))
    scene.play(BOARD)
    assert len(scene.state.riders("car")) == 2
    master = walker(12, 20, kind="The Master")
    table(BOX, FAR_DOCTOR, master, acting="monsters").refuses(BOARD, "SK-OWN-tardis-box")


def test_it_holds_any_number_but_only_four_pass_the_door_in_a_turn():
    """SK-OWN-tardis-box"""
    scene = table(BOX, DOCTOR, *(rider(f"guest-{number}") for number in range(9)))
    for number, spot in enumerate([(12, 20), (8, 20), (10, 22), (10, 18)]):
        scene.play(drive(*spot, deed="leave", by=f"guest-{number}"))
    scene.refuses(drive(12, 22, deed="leave", by="guest-4"), "SK-OWN-tardis-box")
    scene.refuses(drive(12, 22, by="doctor"), "SK-ACTION-standard")


def test_nothing_harms_it_or_reaches_those_inside():
    """SK-OWN-tardis-box, SK-CAST-RULING-8"""
    bomb = {**gun("Bomb", effects=["Blast (4)", "Scatter", "Disintegrates"]), "str": "none"}
    scene = table(BOX, DOCTOR, thug(16, 20, kind=monster(morale=0, weapons=[gun(), bomb])), acting="monsters")
    scene.refuses(Shoot("thug", "gun", "car"), "SK-OWN-tardis-box")
    assert "out of all reach" in scene.refuses(Shoot("thug", "gun", "doctor"), "SK-RULING-34")
    scene.play(Shoot("thug", "bomb", at=at(11.2, 20)), ("to hit", 6))
    scene.play(Move("thug", at(11.5, 20)))
    assert scene["car"].hits == 1
    assert scene["doctor"].hits == scene["doctor"].card.profile.hits
    assert not scene.state.contacts


def test_nobody_shoots_from_inside():
    scene = table(BOX, DOCTOR, rider("soldier", "UNIT Soldier"), thug(16, 20))
    scene.refuses(Shoot("soldier", "rifle", "thug"), "SK-RULING-34")


def test_a_time_lord_takes_it_away_and_brings_it_back_on_a_five():
    """SK-OWN-tardis-flight, SK-CAST-RULING-8. The first legal spot, from the south-west, is past the water."""
    scene = table(BOX, DOCTOR, rider("jo", "Jo"), map={"areas": [area("water", 0, 20, 0, 10)]})
    scene.refuses(Do("jo", "dematerialise"), "SK-OWN-tardis-flight")
    scene.play(Do("doctor", "dematerialise"))
    assert {scene[id].status for id in ("car", "doctor", "jo")} == {"away"}
    scene.play(End())
    scene.play(End(), *HEROES_FIRST, ("landing", 4))
    scene.play(End())
    scene.play(End(), *HEROES_FIRST, picks=["Stay away"])
    scene.play(End())
    scene.play(End(), *HEROES_FIRST, ("landing", 5), ("landing place", 1))
    assert scene["car"].at == scene["jo"].at == at(21, 1)
    assert scene["car"].status == "vehicle"
    scene.refuses(drive(23, 2, deed="leave", by="doctor"), "SK-TURN-once")
    scene.play(drive(23, 2, deed="leave", by="jo"))
    assert scene["jo"].aboard is None
