"""The greedy bot gets where it is going: by vehicle, hatch, ladder, door and fence."""

from tests.skirmish.bots.playing import STATUE, WALKER, deeds_in, play_on, prize, shots_in, soldier
from tests.skirmish.scene import WEST, Scene, model, profile
from timescoop.skirmish.position.moves import Shoot

BRUTE = profile("Brute", "hero", str=6, int=2, morale=0)
FAR_OFF = model("foe", STATUE, 2, 46)


def test_it_boards_drives_to_a_far_prize():
    slow = profile("Plodder", "hero", morale=0, move=4, abilities=["Slow"])
    foe = model("foe", STATUE, 46, 2)
    scene = Scene(model("me", slow, 3, 21), model("car", "Bessie", 5, 24), foe, prepare=prize(None, 42, 24))
    done = deeds_in(play_on(scene, turns=5))
    assert [*dict.fromkeys(done)][:2] == ["board:car", "drive"]
    assert scene.state.items["prize"].holder == "me"


def test_a_driver_turns_round_for_what_lies_behind():
    car = model("car", "Bessie", 8, 24, WEST), model("me", WALKER, 8, 24, WEST, aboard="car")

    def prepare(state):
        prize(None, 44, 24)(state)
        state.note("car", "driver", "me")

    scene = Scene(*car, model("foe", STATUE, 46, 2), prepare=prepare)
    play_on(scene)
    assert scene["car"].at[0] >= 1900


def test_a_passenger_fires_the_tank_gun():
    crew = [model(id, "UNIT Soldier", 8, 24, aboard="tank") for id in ("driver", "gunner")]
    foe = model("foe", "Dalek", 28, 24, WEST)
    scene = Scene(
        model("tank", "Tank", 8, 24), *crew, foe, prepare=lambda state: state.note("tank", "driver", "driver")
    )
    assert shots_in(play_on(scene)) == [("tank-gun", "foe")]


def test_it_shoots_at_a_crewed_vehicle():
    car = model("car", "Bessie", 20, 24, side="monsters"), model("foe", STATUE, 20, 24, aboard="car")
    assert shots_in(play_on(Scene(soldier("me", 10, 24), *car))) == [("rifle", "foe")]


def test_it_takes_the_hatch_to_the_far_side_of_the_earth():
    map = {
        "areas": [{"kind": "solid", "points": [[0, 22], [48, 26]]}],
        "links": [{"kind": "hatch", "at": [20, 34], "to": [20, 14]}],
    }
    scene = Scene(model("me", WALKER, 10, 34), FAR_OFF, map=map, prepare=prize(None, 26, 12))
    assert "climb:hatch-1" in deeds_in(play_on(scene, turns=3))
    assert scene.state.items["prize"].holder == "me"


def test_it_climbs_a_ladder_to_get_at_an_enemy():
    map = {
        "decks": [{"kind": "gantry", "points": [[16, 20], [32, 23]]}],
        "links": [{"kind": "ladder", "at": [16, 21.5]}],
    }
    scene = Scene(model("me", BRUTE, 8, 21), model("foe", STATUE, 28, 21.5, level=1), map=map)
    assert "climb:ladder-1" in deeds_in(play_on(scene, turns=12))
    assert scene.match.result.winner == "heroes"


def test_a_brute_forces_a_locked_door():
    door = {"kind": "door", "at": [28, 24], "state": "locked", "str": 4}
    hut = {"name": "Hut", "points": [[20, 20], [28, 28]], "openings": [door]}
    scene = Scene(model("me", BRUTE, 34, 24), FAR_OFF, map={"buildings": [hut]}, prepare=prize(None, 22, 24))
    assert "force:hut-door-1" in deeds_in(play_on(scene, turns=4))
    assert scene.state.items["prize"].holder == "me"


def test_a_brute_tears_through_a_fence():
    map = {"barriers": [{"kind": "fence", "points": [[20, 0], [20, 48]], "str": 4}]}
    scene = Scene(model("me", BRUTE, 14, 24), FAR_OFF, map=map, prepare=prize(None, 26, 24))
    play_on(scene, turns=5)
    assert scene.state.items["prize"].holder == "me"


def test_a_gunman_shoots_through_a_fence_and_does_not_break_it():
    map = {"barriers": [{"kind": "fence", "points": [[20, 0], [20, 48]]}]}
    scene = Scene(soldier("me", 16, 24), model("foe", STATUE, 26, 24), map=map)
    assert play_on(scene)[0] == Shoot("me", "rifle", "foe", aim=True)
